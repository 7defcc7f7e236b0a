//! Shuffled first ranks, and castling from them.

use doublepost::TurnErrorKind::Illegal;
use doublepost::internals::notation::{self, Language, write_fen};
use doublepost::internals::phrases::english;
use doublepost::internals::rules::{Game, Part, StartNumber, State, Step, Turn, perft};
use fastrand::Rng;

use crate::club::{ALICE, BOB, Club};
use crate::random::{OPEN_SHUFFLES, all_turns, describe, listable_games, random_turn};
use crate::support::{assert_refused, game, placement, read, rules};

/// White's first rank behind a few pawns, with the right to castle with each rook that it names.
fn first_rank(rules: &str, rank: &str, rooks: &str) -> Game {
    game(&format!("{rules} 960 @ 4k3/pppppppp/8/8/8/8/P6P/{rank} w {rooks} - 0 9"), "")
}

fn after(start: &Game, score: &str) -> Game {
    let mut game = start.clone();
    notation::play_score(&mut game, score, Language::En).unwrap();
    game
}

fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut count = 0;
    board.generate_moves(|moves| {
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            count += if depth == 1 { 1 } else { cozy_perft(&next, depth - 1) };
        }
        false
    });
    count
}

#[test]
#[ignore = "is slow without optimisation"]
fn all_960_starts_and_random_games_from_them_agree_with_cozy_chess() {
    let (mut rng, mut castlings) = (Rng::with_seed(960), 0);
    for (index, number) in (0..).zip(StartNumber::all()) {
        let mut ours = Game::from(State::shuffled(&rules("chess960"), number));
        let mut theirs = cozy_chess::Board::chess960_startpos(index);
        assert_eq!(notation::read_fen(ours.rules(), &format!("{theirs:#}")).unwrap(), ours);
        assert_eq!(perft(ours.state(), 3), cozy_perft(&theirs, 3), "position {index}");
        while ours.turns().len() < 60 && ours.outcome().is_none() {
            let depth = if ours.turns().len() % 20 == 19 { 2 } else { 1 };
            assert_eq!(perft(ours.state(), depth), cozy_perft(&theirs, depth), "{theirs:#}");
            let castles = |step: &Step| matches!(step, Step::Move(mv) if mv.wing().is_some());
            let castling = ours.state().steps(Part::Move).find(castles).filter(|_| rng.bool());
            castlings += usize::from(castling.is_some());
            let turn =
                castling.map_or_else(|| random_turn(ours.state(), &mut rng), |it| Turn::new(&[it]));
            theirs.play(notation::encode_turn(&ours, &turn).to_lowercase().parse().unwrap());
            ours.play(&turn);
        }
        assert!(theirs.to_string().starts_with(&placement(&ours)), "{theirs:#}");
    }
    assert!(castlings > 200, "{castlings}");
}

#[test]
fn a_published_position_has_its_counts() {
    let fen = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9";
    let game = game(&format!("chess960 @ {fen}"), "");
    assert_eq!([1, 2, 3, 4].map(|depth| perft(game.state(), depth)), [21, 528, 12_189, 326_672]);
    assert_eq!(write_fen(&game), fen.replace("HFhf", "KQkq"));
}

#[test]
fn position_518_is_the_orthodox_game_under_every_turn_rule() {
    let open = "r3k2r/p6p/8/8/8/8/P6P/R3K2R w KQkq - 0 9";
    for plain in listable_games() {
        let shuffled = Game::new(&rules(&format!("{plain} 960")));
        assert_eq!(shuffled.start_number(), "518".parse().ok());
        let count = |option| perft(game(&format!("{plain} {option} @ {open}"), "").state(), 2);
        assert_eq!(count("960"), count(""), "{plain}");
    }
}

#[test]
fn every_turn_that_castles_is_written_stored_and_remembered_in_every_game() {
    for (plain, fen) in
        listable_games().flat_map(|plain| OPEN_SHUFFLES.map(|fen| (plain.clone(), fen)))
    {
        let start = game(&format!("{plain} 960 @ {fen}"), "");
        let castles =
            |step: &Step| matches!(step, Step::Move(mv) | Step::Offer(mv) if mv.wing().is_some());
        let mut turns = all_turns(start.state());
        turns.retain(|turn| turn.steps().iter().any(castles));
        assert!(!turns.is_empty(), "{plain}");
        for turn in turns {
            let text = notation::write_turn(&start, &turn, Language::En);
            assert_eq!(read(&start, &text), text);
            let stored = notation::encode_turn(&start, &turn);
            assert_eq!(notation::decode_turn(&start, &stored).unwrap(), turn);
            let mut played = start.clone();
            played.play(&turn);
            let copy = notation::read_fen(start.rules(), &write_fen(&played)).expect(&text);
            assert_eq!(perft(copy.state(), 1), perft(played.state(), 1), "{}", describe(&played));
        }
    }
}

#[test]
fn castling_is_the_king_taking_its_rook_and_never_a_step() {
    let near = first_rank("chess", "1R3K1R", "HB");
    for text in ["O-O", "f1h1", "Kxh1", "Kh1", "6181"] {
        assert_eq!(read(&near, text), "O-O");
    }
    assert_eq!(read(&near, "Kg1"), "Kg1");
    assert_eq!(read(&near, "f1c1"), "O-O-O");
    assert_refused(&near, "Kxc1", Illegal, "nothing");
    assert_refused(&game("chess @ 4k3/8/8/8/8/8/8/4K2R w K", ""), "e1h1", Illegal, "cannot go");
}

#[test]
fn a_refused_castling_says_why_however_it_is_written() {
    for text in ["O-O-O", "Kxa1"] {
        assert_refused(&first_rank("chess", "RK1N4", "A"), text, Illegal, "d1 is in the way");
        assert_refused(&first_rank("chess", "RK6", "-"), text, Illegal, "has not moved");
    }
    assert_refused(&first_rank("chess", "qRK5", "B"), "O-O-O", Illegal, "check");
}

#[test]
fn the_facts_say_which_piece_moved() {
    let told = |rank, rook, castling| {
        english(
            &notation::facts(&after(&first_rank("chess", rank, rook), castling), Language::En)[0],
        )
    };
    assert_eq!(
        told("6KR", "H", "O-O"),
        "White castled: the king stayed on g1, and the rook went from h1 to f1."
    );
    assert_eq!(
        told("3RK3", "D", "O-O-O"),
        "White castled: the king went from e1 to c1, and the rook stayed on d1."
    );
    assert_eq!(
        told("5KR1", "G", "O-O"),
        "White castled: the king went from f1 to g1, and the rook from g1 to f1."
    );
}

#[test]
fn a_king_that_stays_has_moved_for_bennekom_and_has_no_echo() {
    let bennekom = first_rank("bennekom", "6KR", "H");
    assert_eq!(read(&bennekom, "O-O,Kh1"), "O-O,Kh1");
    assert_refused(&bennekom, "O-O,Rf2", Illegal, "the king on g1");
    assert_eq!(read(&first_rank("echo", "Q5KR", "H"), "O-O"), "O-O");
    assert_eq!(read(&first_rank("echo", "Q4KR1", "G"), "Qb1,O-O"), "Qb1,O-O");
}

#[test]
fn an_undo_puts_back_king_and_rook_with_their_right() {
    let undone = after(&first_rank("imaginary", "5KR1", "G"), "O-O,a3 a6,b6(undo O-O)");
    assert!(write_fen(&undone).contains("/P7/7P/5KR1 w K "), "{}", write_fen(&undone));
}

#[test]
fn a_lie_does_not_turn_a_step_of_the_king_into_castling() {
    let game = after(&first_rank("liars", "6KR", "H"), "a3 a6 h4 b6 Rh2 c6 Kh1 d6");
    assert_refused(&game, "change 11 a4, h5", Illegal, "Kh1");
}

#[test]
fn x_fen_names_a_file_only_for_an_inner_rook() {
    let field = |rank, rooks| {
        write_fen(&first_rank("chess", rank, rooks)).split(' ').nth(2).unwrap().to_owned()
    };
    assert_eq!(field("RR2K1RR", "HA"), "KQ");
    assert_eq!(field("RR2K1RR", "GB"), "GB");
    assert_eq!(field("RR2K1RR", "KB"), "KB");
    let error = |name, fen| notation::read_fen(&rules(name), fen).unwrap_err().to_string();
    assert!(error("chess960", "4k3/8/8/8/8/8/8/4K1RR w GH").contains("castling rights"));
    assert!(error("chess960", "4k3/8/8/8/8/8/8/4K1R1 w Q").contains("unmoved piece on a1"));
    assert!(error("chess", "4k3/8/8/8/8/8/8/4K1R1 w G").contains("unmoved piece on g1"));
    assert!(write_fen(&game("chess @ 4k3/8/8/8/8/8/8/R3K2R w HA", "")).contains(" KQ "));
}

#[test]
fn it_has_one_name_and_is_refused_with_other_pieces() {
    for name in ["chess960", "Chess 960", "960", "fischerandom"] {
        assert_eq!(rules(name).to_string(), "chess 960");
    }
    for other in ["black=rookies", "doublebarrel"] {
        let error =
            format!("echo 960 {other}").parse::<doublepost::RuleSet>().unwrap_err().to_string();
        assert!(error.contains(&format!("not go with \"{}", other.trim_start_matches("black="))));
    }
}

#[test]
fn two_players_castle_from_a_numbered_position_and_the_rematch_keeps_it() {
    let mut club = Club::default();
    club.begin(ALICE, BOB, "chess960 position 3");
    club.play(&["O-O", "Kxg8", "resign"]);
    club.replies(BOB, "rematch").to(ALICE).says("position 3 of").says("is rated");
    let castled = club.delivered.iter().find(|mail| mail.has("alice played O-O")).unwrap();
    castled.says("the king went from f1 to g1, and the rook from g1 to f1");
    let pgn = club.writes(ALICE, "pgn #1").only(ALICE).part("application/x-chess-pgn").unwrap();
    let tags = "[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1\"]";
    assert!(String::from_utf8(pgn).unwrap().replace('\r', "").contains(tags));
    club.writes(ALICE, "ratings chess960").only(ALICE).says("bob 1662");
    club.writes(ALICE, "explore chess 960 e4").only(ALICE).says("Chess960, after 1. e4");
}

#[test]
fn a_challenge_draws_the_position_that_its_game_then_has() {
    let mut club = Club::default();
    let mut drawn = std::collections::HashSet::new();
    for _ in 0..5 {
        let invited =
            club.writes(ALICE, "challenge bob@example.net bennekom 960 10d").to(BOB).clone();
        let number = invited.says("10 days").text.split_once("from position").unwrap().1;
        let number = number.split_whitespace().next().unwrap().to_owned();
        club.replies_to(&invited, "accept").to(BOB).says(&format!("position {number} of"));
        drawn.insert(number);
    }
    assert!(drawn.len() > 1);
    for terms in [
        "position 3",
        "960 position 960",
        "960 position",
        "960 position 3 fen 4k3/8/8/8/8/8/8/4K2R w",
    ] {
        club.writes(ALICE, &format!("challenge bob {terms}")).only(ALICE).says("from 0 to 959");
    }
}

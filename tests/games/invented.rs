//! Games that a rule set's text defines: their text, their pieces, and how players meet them.

use crate::club::{ALICE, BOB, Club};
use crate::random::{describe, invention, random_turn};
use crate::support::{assert_refused, game, placement, read, result, rules};
use doublepost::internals::notation::{self, Language, TurnErrorKind, TurnSource};
use doublepost::internals::notice::teaching;
use doublepost::internals::phrases::english;
use doublepost::internals::rules::{Color, Game, Kind, Move, MoveKind, RuleSet, perft};
use fastrand::Rng;

const NIGHTRIDERS: &str = "marseillais second=other-wing piece=J:NN white=RJBQKBJR black=RJBQKBJR";

#[test]
fn a_game_has_one_text_however_it_is_written() {
    for (written, text) in [
        ("Marseillais BLACK=rjbqkbjr white=RJBQKBJR Piece=j:NN SECOND=Other-Wing", NIGHTRIDERS),
        ("piece=M:gQ piece=A:mRcpR", "chess piece=A:mRcpR piece=M:gQ"),
        ("marseillais second=other-wing, no-capture", "marseillais second=no-capture,other-wing"),
        ("chess white=RNBQKBNR black=SWHCKHWS", "chess black=rookies"),
        ("chess white=ELFAKFLE", "chess white=ELFAKFLE"),
        ("marseillais unbalanced second=same-piece", "bennekom unbalanced"),
        ("marseillais second=one-pawn", "equal"),
        ("marseillais second=one-advance,one-capture,other-kind,other-piece", "moderate"),
        ("marseillais second=same-kind,other-piece", "two-fisted check-ends-turn"),
        (
            "marseillais second=same-kind,other-piece,same-way,captures-alike",
            "echo check-ends-turn",
        ),
    ] {
        assert_eq!((rules(written).to_string(), rules(written)), (text.into(), rules(text)));
    }
    assert_ne!(rules("chess piece=J:fB"), rules("chess piece=J:FB"));
}

const WRONG: [&str; 25] = [
    "chess piece=J:RfX",
    "chess piece=J:",
    "chess piece=J:nn",
    "chess piece=J:NfN",
    "chess piece=J:sK",
    "chess piece=J:nC",
    "chess piece=J:pN",
    "chess piece=J:pR3",
    "chess piece=J:R0",
    "chess piece=J:Né",
    "chess piece=J:WFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFW",
    "chess piece=N:NN",
    "chess piece=J",
    "chess piece=J:N piece=J:Z",
    "chess piece=W:NN black=rookies",
    "doublebarrel piece=D:NN",
    "chess piece=A:N piece=C:N piece=D:N piece=E:N piece=F:N piece=G:N piece=H:N piece=I:N piece=J:N",
    "chess white=RJBQKBNR",
    "chess white=RNBQQBNR",
    "chess black=RNBKKBNR",
    "chess white=RNBQKBN",
    "chess 960 white=RNBQKBNR",
    "marseillais second=same-piece,other-piece",
    "marseillais second=both-wings",
    "echo second=no-capture",
];

#[test]
fn a_wrong_definition_is_refused_with_its_place_its_cause_and_an_example() {
    let refusal = |text: &str| format!("{text}\n  {}\n", text.parse::<RuleSet>().unwrap_err());
    insta::assert_snapshot!(WRONG.map(refusal).concat());
}

#[test]
fn every_language_refuses_and_teaches_in_its_own_words() {
    let everything =
        "marseillais second=same-way,one-pawn piece=T:fhNmsR3cgQ piece=X:flFnDpB white=RTBQKXAD";
    let mut club = Club::default();
    let mut english = Vec::new();
    for code in ["en", "de", "nl", "fr", "es", "it"] {
        club.wait(crate::club::days(1));
        club.writes(ALICE, &format!("set language {code}"));
        for (index, rules) in [WRONG[0], WRONG[17], everything].into_iter().enumerate() {
            let text = club.writes(ALICE, &format!("rules {rules}")).only(ALICE).text.clone();
            let sentences = text
                .lines()
                .filter(|line| line.split(' ').filter(|word| word.len() > 2).count() > 7);
            match english.get(index) {
                None => english.push(text.clone()),
                Some(known) => {
                    sentences.for_each(|line| assert!(!known.contains(line), "{code}: {line}"))
                }
            }
            assert!(
                text.contains(["piece=J:fRcN", "piece=J:NN", "fhNmsR3cgQ"][index]),
                "{code}: {text}"
            );
        }
    }
    insta::assert_snapshot!(english[2]);
}

#[test]
fn an_invented_game_is_offered_played_stored_and_found() {
    let mut club = Club::default();
    club.begin(ALICE, BOB, NIGHTRIDERS);
    club.play(&["Jc3"]);
    club.replies(BOB, "Jf5,a6").only(BOB).is("rejected").says("No J-piece of yours can go to f5");
    let board = club.play(&["Jd4,h6"]);
    assert!(board.to(ALICE).part("image/png").is_some());
    insta::assert_snapshot!(club.transcript());
    club.replies(ALICE, "resign");
    club.writes(BOB, &format!("search variant={NIGHTRIDERS}")).only(BOB).says("#1");
    let position = "r1bqkbjr/ppppppp1/7p/8/3j4/2J5/PPPPPPPP/R1BQKBJR w";
    club.writes(BOB, &format!("search position={position}")).only(BOB).says("#1");
    club.writes(BOB, &format!("explore {NIGHTRIDERS} Jc3")).only(BOB).says("Jd4,h6");
    let pgn = club.writes(BOB, "pgn #1").only(BOB).part("application/x-chess-pgn").unwrap();
    assert!(String::from_utf8(pgn).unwrap().contains(&format!("[Variant \"{NIGHTRIDERS}\"]")));
}

#[test]
fn the_longest_definition_is_read_from_a_mail_and_from_its_own_pgn() {
    let pieces =
        "ACEFGHIJ".chars().map(|letter| format!(" piece={letter}:{}", "mfWcbF".repeat(5) + "fD"));
    let longest = rules(&format!(
        "chess{} white=ACEFKGHI black=JNBQKBNR scorpions",
        String::from_iter(pieces)
    ));
    let mut club = Club::playing(&longest.to_string());
    club.play(&["Aa3", "Ja6", "resign"]);
    club.writes(BOB, &format!("explore {longest} Aa3")).only(BOB).says("Ja6");
    let pgn = club.writes(BOB, "pgn #1").only(BOB).part("application/x-chess-pgn").unwrap();
    let record = notation::pgn::PgnReader::new(&pgn[..], Default::default()).next().unwrap();
    assert_eq!(record.ok().unwrap().play().ok().unwrap().game.rules(), &longest);
}

#[test]
fn a_piece_that_is_spelt_out_moves_as_the_built_in_one() {
    let spelt = "chess piece=J:fsRbK piece=M:FvN piece=T:fhNsWbK piece=V:fsRfhNK white=JMTVKTMJ";
    let count = |rules| perft(game(rules, "e4 e5 d4 d5 a4 h5").state(), 3);
    assert_eq!(count(spelt), count("chess white=knights"));
}

#[test]
fn a_king_castles_only_from_the_e_file_and_with_whatever_is_in_the_corner() {
    let open = "r3k2r/8/8/8/8/8/8/J3K2B w KQkq";
    let castled = game(&format!("chess piece=J:Z white=JNBQKRNB @ {open}"), "O-O-O");
    assert_eq!(placement(&castled), "r3k2r/8/8/8/8/8/8/2KJ3B");
    let aside = game("chess white=RKBQNBNR", "");
    assert!(notation::write_fen(&aside).ends_with(" w kq - 0 1"));
    let cornered = game("doublebarrel white=KNBQRBNR", "a3 a6 Ka2");
    assert!(placement(&cornered).ends_with("KPPPPPPP/DNBQRBNR"));
}

#[test]
fn a_letter_hides_a_built_in_piece_and_gives_way_to_the_readers_language() {
    let start = game("chess piece=A:Z piece=T:C white=RABQKBTR", "");
    assert_eq!(read(&start, "Ad4"), "Ad4");
    assert_refused(&start, "Ac3", TurnErrorKind::Illegal, "No A-piece");
    let turn = notation::read_turn(&start, "(T)f4", Language::De, TurnSource::Mail).unwrap();
    assert_eq!(notation::write_turn(&start, &turn, Language::De), "(T)f4");
    assert!(notation::read_turn(&start, "Tf4", Language::De, TurnSource::Mail).is_err());
}

#[test]
fn a_piece_called_x_is_not_the_sign_of_a_capture() {
    let rules = "chess piece=X:N white=RXBQKBXR";
    let passed = game(&format!("{rules} @ 1r2k3/P7/8/3pP3/2X5/8/8/4K3 w - d6"), "");
    for (written, meant) in [("Xd6", "Xd6+"), ("xd6", "exd6"), ("a8X", "a8=X"), ("ab8=X", "axb8=X")]
    {
        assert_eq!(read(&passed, written), meant);
    }
}

#[test]
fn material_decides_nothing_while_a_piece_of_the_games_own_stands() {
    let ending = game("chess piece=J:mW @ 7k/8/8/8/8/8/8/KJ6 w", "");
    assert_eq!(result(&ending), "*");
    assert!(ending.can_win(Color::White) && !ending.can_win(Color::Black));
    assert!(game("chess piece=J:mW @ 6jk/8/8/8/8/8/8/KN6 w", "").can_win(Color::White));
}

#[test]
fn the_house_ranks_new_pieces_as_players_do() {
    let pawns = |betza| {
        let text = english(&teaching::summary(&rules(&format!("chess piece=J:{betza}"))));
        text.split("at about ").nth(1).unwrap().split(' ').next().unwrap().parse::<f32>().unwrap()
    };
    let rising = ["fW", "gQ", "nN", "N", "NN", "Q", "QN"].map(pawns);
    assert!(rising.is_sorted() && rising[0] > 0.0 && pawns("mQcK") > pawns("K"), "{rising:?}");
}

/// Doublemove has no check, so its moves are all that the pieces can make.
#[test]
fn the_legal_moves_are_those_that_leave_the_king_safe() {
    let mut rng = Rng::with_seed(5);
    let is_plain = |mv: &Move| matches!(mv.move_kind, MoveKind::Plain | MoveKind::DoubleStep);
    for _ in 0..60 {
        let mut game = Game::new(&invention(&RuleSet::default(), &mut rng));
        let lawless = rules(&game.rules().to_string().replace("chess", "doublemove"));
        while game.outcome().is_none() && game.turns().len() < 80 {
            let position = game.state().position();
            let twin = notation::read_fen(&lawless, &notation::write_fen(&game)).unwrap();
            let is_safe = |&mv: &Move| {
                mv.captured != Some(Kind::King) && !position.after(mv).in_check(position.side)
            };
            let plain: Vec<_> = twin
                .state()
                .position()
                .moves()
                .into_iter()
                .filter(is_plain)
                .filter(is_safe)
                .collect();
            let fast: Vec<_> = position.moves().into_iter().filter(is_plain).collect();
            assert_eq!(fast, plain, "{}", describe(&game));
            game.play(&random_turn(game.state(), &mut rng));
        }
    }
}

#[test]
fn a_piece_that_moves_like_an_orthodox_one_is_worth_what_players_know() {
    for (betza, pawns) in [("N", 3.0), ("B", 3.0), ("R", 5.0), ("Q", 9.0)] {
        let text = english(&teaching::summary(&rules(&format!("chess piece=J:{betza}"))));
        let said = text.split_once("at about ").unwrap().1.split(' ').next().unwrap();
        assert!((said.parse::<f64>().unwrap() - pawns).abs() <= 0.5, "{text}");
    }
}

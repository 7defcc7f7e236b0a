//! Every game as its players meet it, in golden transcripts.

use doublepost::internals::notation::{self, Language};
use doublepost::internals::rules::{Game, RuleSet, Turn};

use crate::club::{ALICE, BOB, Club, Person, days};
use crate::random::random_turn;

/// Sends a turn that must be rejected with these words, and that changes nothing.
#[track_caller]
fn refused(club: &mut Club, player: Person, turn: &str, words: &str) {
    let board = club.last(player).header("X-Doublepost-FEN");
    let post = club.replies(player, turn);
    assert_eq!(post.only(player).is("rejected").says(words).header("X-Doublepost-FEN"), board);
}

/// After `opening`, a turn is refused by the game's own rule and then put right.
fn mistake(rules: &str, opening: &[&str], [wrong, words, right]: [&str; 3]) {
    let mut club = Club::playing(rules);
    club.play(opening);
    refused(&mut club, if opening.len().is_multiple_of(2) { ALICE } else { BOB }, wrong, words);
    club.play(&[right]);
    insta::assert_snapshot!(rules.replace([' ', '='], "_"), club.transcript());
}

#[test]
fn each_turn_rule_refuses_in_its_own_terms() {
    mistake("chess", &[], ["e4,d4", "move once", "e4"]);
    mistake("marseillais unbalanced", &["e4,Qh5"], ["f6,g6", "king in check", "g6,gxh5"]);
    mistake("doublemove", &["e4", "f6,g5"], ["Qh5+", "second move", "Qh5,Qxe8"]);
    mistake("bennekom", &["e4"], ["Nf6,e5", "the knight on f6", "Nf6,Nxe4"]);
    mistake("two-fisted", &["e4"], ["e5,Nf6", "another pawn", "e5,d5"]);
    mistake("echo", &["e4"], ["e5,d6", "as far as e7-e5", "e5,d5"]);
    mistake("mirrored-echo", &["e4"], ["Nc6,Nh6", "mirrored", "Nc6,Nf6"]);
    mistake("moderate", &["e4"], ["Nf6,e5", "may go forward", "Nf6,Rg8"]);
    mistake("equal", &["e4"], ["Nc6,Nf6", "must be a pawn's", "Nc6,e5"]);
    mistake("move-and-a-half", &["e4"], ["e5,d5", "holds only 1.5", "e5"]);
    mistake("progressive", &["e4", "e5,d5"], ["Nf3,Nc3", "has 3 moves", "Nf3,Bb5"]);
    mistake("imaginary", &["d4,Bg5"], ["Nc6,Nf6", "undo one", "Nc6,Nf6 (undo d4)"]);
}

#[test]
fn each_option_refuses_in_its_own_terms() {
    mistake("two-fisted check-ends-turn", &["e4", "f5,h6"], ["Qh5,Kd1", "ends the turn", "Qh5"]);
    mistake("echo black=rookies", &["Nc3"], ["Hc5,Hf6", "as far as c8-c5", "(HFD)c5,(HFD)f5"]);
    mistake("chess white=clobberers black=knights", &[], ["Lf3", "No waffle", "Le3"]);
    mistake(
        "doublebarrel",
        &["Nf3", "g6", "Rg1", "a6", "g3", "a5"],
        ["Dxb7", "Doublebarrel", "Dg2"],
    );
    mistake("progressive italian", &["e4", "e5,d5"], ["Nf3,Bb5", "only the last", "Nf3,a3,Bb5"]);
    mistake("marseillais second=other-wing", &["e4"], ["e5,Nf6", "files a to d", "e5,Nc6"]);
    mistake("marseillais second=no-capture", &["e4"], ["d5,dxe4", "may not capture", "d5,d4"]);
    mistake("chess scorpions", &[], ["e2-g4", "cannot go to g4", "e2-g3"]);
}

#[test]
fn a_player_looks_ahead_and_chooses_piece_letters() {
    let mut club = Club::playing("bennekom");
    club.replies(ALICE, "e4");
    club.replies(BOB, "moves Nf6").only(BOB).says("Nxe4");
    club.replies(BOB, "preview Nf6,Nxe4 d3,dxe4").only(BOB).is("answer");
    refused(&mut club, BOB, "Pf6,Pxe4", "piece letters");
    let board = club.last(BOB);
    club.writes(BOB, "set letters nl");
    club.replies_to(&board, "Pf6,Pxe4").to(ALICE).says("Nf6,Nxe4");
    insta::assert_snapshot!(club.outline());
}

/// A club whose transcript begins with the challenge.
fn challenged(terms: &str) -> Club {
    let mut club = Club::default();
    club.begin(ALICE, BOB, terms);
    club
}

#[track_caller]
fn ends_with(mut club: Club, turn: &str, words: &str) -> String {
    let post = club.play(&[turn]);
    post.to(ALICE).is("game-over").says(words);
    post.to(BOB).is("game-over").says(words);
    club.transcript()
}

#[test]
fn avalanche_is_lost_by_a_push() {
    let mut club = challenged("avalanche");
    refused(&mut club, ALICE, "e4", "push an enemy pawn");
    club.play(&["e4,e6", "Ke7,e5", "d4,a6", "h6,d5", "Nf3,b6"]);
    insta::assert_snapshot!(ends_with(club, "c6 (d5-d6)", "the loser's push into check"));
}

#[test]
fn a_pawn_pushed_to_the_end_is_named_by_its_owner() {
    let mut club = challenged("avalanche fen 7k/8/8/8/8/8/p7/6K1 w - - 0 40");
    club.play(&["Kh1,a1"]);
    refused(&mut club, BOB, "Kh7", "what your pushed pawn becomes");
    insta::assert_snapshot!(ends_with(club, "=Q", "push"));
}

#[test]
fn blizzard_ends_in_a_mate_with_a_pawn_put_down() {
    let mut club = challenged("blizzard");
    refused(&mut club, ALICE, "f3,@d2", "not empty");
    club.play(&["f3,@a6", "e5,@a3", "g4,@b6"]);
    insta::assert_snapshot!(ends_with(club, "Qh4,@a4", "checkmate"));
}

#[test]
fn twinkle_adds_and_removes_by_turns() {
    let mut club = challenged("twinkle");
    club.play(&["g4,@a6", "e5,@a3"]);
    refused(&mut club, ALICE, "f3,@b6", "take an enemy pawn off");
    club.play(&["f3,xa6"]);
    insta::assert_snapshot!(ends_with(club, "Qh4,xa3", "checkmate"));
}

#[test]
fn avalanche_remove_opens_the_way_to_the_king() {
    let mut club = challenged("avalanche-remove");
    club.play(&["e4,xf7", "g5,xa2"]);
    refused(&mut club, ALICE, "Qh5", "take an enemy pawn off");
    insta::assert_snapshot!(ends_with(club, "Qh5,xa7", "checkmate"));
}

#[test]
fn avalanche_retreat_never_pushes_a_pawn_to_its_first_rank() {
    let mut club = challenged("avalanche-retreat");
    refused(&mut club, ALICE, "e4,f7-f8", "ranks 2 to 7");
    club.play(&["e4", "f5,e4-e3", "a4,f5-f6", "a5,a4-a3", "h4,a5-a6", "g5,h4-h3"]);
    insta::assert_snapshot!(ends_with(club, "Qh5,a6-a7", "checkmate"));
}

#[test]
fn in_refusal_a_mate_is_refused_and_the_next_one_stands() {
    let mut club = challenged("refusal");
    club.play(&["f3", "e5", "g4", "Qh4", "refuse"]);
    refused(&mut club, BOB, "Qh4", "replaced by another");
    club.play(&["a6", "a3", "Qh4"]);
    insta::assert_snapshot!(ends_with(club, "accept", "checkmate"));
}

#[test]
fn a_replacement_given_in_advance_is_played_on_a_refusal_and_else_shows_nowhere() {
    let mut club = challenged("refusal");
    club.play(&["e4 else Nh3", "f5 else g5"]);
    club.replies(ALICE, "refuse").to(ALICE).is("your-turn").says("g5");
    club.replies(ALICE, "resign");
    for question in ["show #1", "pgn #1", "explore refusal", "search"] {
        club.writes(BOB, question).only(BOB).is("answer");
    }
    let pgn = club.writes(BOB, "pgn #1").only(BOB).part("application/x-chess-pgn").unwrap();
    assert!(String::from_utf8(pgn).unwrap().contains("1. e4 (f5)g5 "));
    for mail in &club.delivered {
        let html = String::from_utf8(mail.part("text/html").unwrap_or_default()).unwrap();
        let shown = [&mail.text, &mail.subject, &html, &mail.header("X-Doublepost-FEN")];
        assert!(
            shown.iter().all(|text| !text.contains("Nh3") && !text.contains("g1h3")),
            "{}",
            mail.text
        );
    }
    insta::assert_snapshot!(club.outline());
}

#[test]
fn compromise_ends_when_a_mate_is_picked() {
    let mut club = challenged("compromise");
    club.play(&["f3 or f4"]);
    refused(&mut club, BOB, "pick f3, e5", "offer a second move");
    club.play(&["pick f3, e5 or e6"]).to(ALICE).says("bob picked f3 and offered e5 or e6.");
    club.play(&["pick e5, g4 or a3", "pick g4, Qh4 or a6"]);
    insta::assert_snapshot!(ends_with(club, "pick Qh4", "checkmate"));
}

#[test]
fn in_liars_a_mate_is_escaped_by_a_lie() {
    let mut club = challenged("liars");
    club.play(&["f3", "e5", "g4", "Qh4"]).to(ALICE).is("your-turn").says("escape mate");
    refused(&mut club, ALICE, "change 1 g3, a3", "would no longer be legal");
    club.play(&["change 2 g3, gxh4"]).to(BOB).says("to g3 and played gxh4.").says("from g4 to g3");
    club.replies(BOB, "resign").to(ALICE).is("game-over");
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn every_game_has_plans_reminders_takebacks_and_an_archive() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in RuleSet::games() {
        let (mut game, mut turns) = (Game::new(&rules), Vec::new());
        for _ in 0..4 {
            let turn = Turn::new(random_turn(game.state(), &mut rng).steps());
            let text = notation::write_turn(&game, &turn, Language::En);
            // Two offers are written in a fixed order.
            game.play(
                &notation::read_turn(&game, &text, Language::En, notation::TurnSource::Score)
                    .unwrap(),
            );
            turns.push(text);
        }
        let fen_after = |count| notation::write_fen(&game.rewound(count));
        let mut club = Club::playing(rules.name());
        club.replies(ALICE, &format!("{}\n\nif {} then {}", turns[0], turns[1], turns[2]));
        assert_eq!(
            club.replies(BOB, &turns[1]).to(BOB).is("your-turn").header("X-Doublepost-FEN"),
            fen_after(3)
        );
        club.wait(days(4)).only(BOB).is("reminder");
        club.replies(BOB, &turns[3]).to(ALICE).is("your-turn");
        club.replies(BOB, "takeback");
        assert_eq!(
            club.replies(ALICE, "accept").to(BOB).header("X-Doublepost-FEN"),
            fen_after(3),
            "{rules}"
        );
        club.replies(BOB, "resign");
        club.writes(BOB, &format!("search variant={rules}")).only(BOB).says("#1");
        club.writes(BOB, &format!("explore {rules} {}", turns[0])).only(BOB).says(&turns[1]);
    }
}

#[test]
fn a_replacement_that_is_taken_back_is_not_played_again_by_itself() {
    let mut club = Club::playing("refusal");
    club.play(&["e4 else d4", "refuse"]);
    club.replies(ALICE, "takeback");
    club.replies(BOB, "accept").to(ALICE).is("your-turn");
    club.replies(ALICE, "c4").to(BOB).is("your-turn").says("c4");
}

#[test]
fn a_capital_is_asked_back_only_where_a_phone_may_have_set_it() {
    for answer in ["move Bxc3", "#1 play Bxc3", "Bd2xc3"] {
        let mut club = Club::playing("chess fen 4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 3");
        refused(
            &mut club,
            ALICE,
            "Bxc3",
            "1: Play Bxc3, with the bishop. - 2: Play bxc3, with the pawn.",
        );
        club.replies(ALICE, answer).to(BOB).is("your-turn").says("played Bxc3");
    }
}

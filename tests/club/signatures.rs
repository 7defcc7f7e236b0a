//! We learn what a player's phone or employer adds to every mail.

use crate::support::{ALICE, BOB, Club};

const AT_WORK: &str = "Acme makes tomorrow happen today\nThink of the trees before you print";

#[test]
fn a_footer_costs_one_question() {
    for footer in [AT_WORK, "Von meinem/meiner Galaxy gesendet"] {
        let mut club = Club::playing("chess");
        club.replies(ALICE, &format!("e4\n{footer}")).only(ALICE).is("confirm");
        club.replies(ALICE, &format!("yes\n{footer}")).to(BOB).says("played e4").omits("says:");
        club.replies(BOB, "e5");
        club.replies(ALICE, &format!("Nf3\n{footer}"))
            .to(ALICE)
            .is("receipt")
            .omits("not passed on");
        club.replies(ALICE, &format!("{footer}\nresign")).to(BOB).is("game-over");
    }
}

#[test]
fn the_second_choice_passes_on_the_words_and_not_the_signature() {
    let mut club = Club::playing("chess");
    let question = club.replies(ALICE, &format!("How is the garden?\ne4\n{AT_WORK}"));
    question.only(ALICE).says("1: Play e4.").says("2: Play e4, and pass my other words to bob");
    let post = club.replies(ALICE, &format!("2\n{AT_WORK}"));
    post.to(BOB).says("played e4").says("says: \"How is the garden?\"");
    post.to(ALICE).says("From now on");
    club.replies(BOB, "e5");
    club.replies(ALICE, &format!("Nf3\nMine is in bloom.\n{AT_WORK}"))
        .to(BOB)
        .says("\"Mine is in bloom.\"");
    club.replies(ALICE, &format!("Come and see it.\n{AT_WORK}"))
        .to(BOB)
        .says("\"Come and see it.\"");
}

#[test]
fn with_chat_on_the_closing_lines_of_two_mails_are_a_signature() {
    let mut club = Club::playing("chess");
    club.writes(ALICE, "set chat on");
    club.writes(ALICE, &format!("e4\nOne.\n{AT_WORK}")).to(BOB).says("trees");
    club.replies(BOB, "e5");
    club.replies(ALICE, &format!("Nf3\nTwo.\n{AT_WORK}")).to(BOB).says("\"Two.\"");
}

#[test]
fn a_responder_teaches_nothing() {
    for reply in ["I am abroad until March.\nBuilding\nC4", "Your mail has reached us.\nOK"] {
        let mut club = Club::playing("chess");
        club.replies(ALICE, "e4\nor so I think");
        for _ in 0..4 {
            club.replies(ALICE, reply).only(ALICE).is("confirm");
        }
    }
}

#[test]
fn a_footer_that_first_comes_with_the_answer_is_settled_by_confirm() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "resign?");
    club.replies(ALICE, &format!("yes\n{AT_WORK}"))
        .only(ALICE)
        .says("your signature, reply \"confirm\"");
    club.replies(ALICE, &format!("confirm\n{AT_WORK}")).to(BOB).is("game-over");
}

#[test]
fn a_turn_is_never_learnt_and_a_square_under_a_signature_is_not_played() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, &format!("my move is e4\n{AT_WORK}"));
    club.replies(ALICE, &format!("yes\n{AT_WORK}")).to(BOB).says("played e4");
    club.replies(BOB, "e5");
    club.replies(ALICE, &format!("{AT_WORK}\nC4")).only(ALICE).is("confirm");
}

#[test]
fn only_hashes_are_kept_and_forget_me_erases_them() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, &format!("e4\n{AT_WORK}"));
    club.replies(ALICE, &format!("1\n{AT_WORK}"));
    let kept = |club: &Club| -> Option<String> {
        let sql = "SELECT group_concat(hashes) FROM signatures";
        club.office.database().query_row(sql, [], |row| row.get(0)).unwrap()
    };
    assert!(kept(&club).is_some_and(|json| !json.contains("trees")));
    club.writes(ALICE, "forget me");
    club.replies(ALICE, "confirm");
    assert_eq!(kept(&club), None);
}

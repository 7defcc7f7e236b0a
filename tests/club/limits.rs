//! The limits of the club, each with its refusal.

use crate::support::{ALICE, BOB, CAROL, Club, Person, Post, days};

fn stranger(number: usize) -> Person {
    Person { name: "Sam", address: format!("sam{number}@example.org").leak() }
}

/// How many of so many mails are answered, the last answer saying that it is the last.
fn answered(count: usize, mut write: impl FnMut(usize) -> Post) -> usize {
    let answers: Vec<_> = (0..count).flat_map(|number| write(number).0).collect();
    let (last, others) = answers.split_last().unwrap();
    assert!(
        last.has("last")
            && others.iter().all(|mail| !mail.has("last answer") && !mail.has("the last for"))
    );
    answers.len()
}

#[test]
fn unproven_mail_gets_ten_answers_a_day_an_address() {
    let mut club = Club::playing("chess");
    let board = club.last(ALICE);
    assert_eq!(answered(12, |_| club.writes_unproven(ALICE, "resign")), 10);
    club.writes_unproven(Person { name: "", address: "alice+x@example.org" }, "help").is_nothing();
    club.replies_to(&board, "e4").to(BOB).is("your-turn");
    club.now += days(1);
    club.writes_unproven(ALICE, "help").only(ALICE);
}

#[test]
fn unproven_mail_gets_a_hundred_answers_a_day_in_all() {
    let mut club = Club::default();
    assert_eq!(answered(103, |number| club.writes_unproven(stranger(number), "help draw")), 100);
}

#[test]
fn mail_with_no_command_gets_three_answers_a_day_unless_it_is_a_members() {
    let mut club = Club::playing("chess");
    assert_eq!(answered(5, |_| club.writes_unproven(ALICE, "Thank you for your message")), 3);
    assert_eq!(answered(5, |_| club.writes(CAROL, "Thank you for your message")), 3);
    for _ in 0..5 {
        club.writes(ALICE, "Thank you for your message").only(ALICE);
    }
}

#[test]
fn a_player_past_the_days_answers_still_gets_turns_and_each_first_rejection_answered() {
    let mut club = Club::playing("chess");
    club.now += days(1);
    assert_eq!(answered(102, |_| club.writes(ALICE, "help draw")), 100);
    club.writes(ALICE, "challenge bob").is_nothing();
    club.writes(ALICE, "e5").only(ALICE).is("rejected");
    club.writes(ALICE, "e6").is_nothing();
    club.writes(ALICE, "e4").to(ALICE).is("receipt");
    club.replies(BOB, "e5").to(ALICE).is("your-turn");
    club.writes(ALICE, "e5").only(ALICE).is("rejected");
}

#[test]
fn talk_without_a_turn_is_limited_to_five_a_day_in_a_game() {
    let mut club = Club::playing("chess");
    club.play(&["e4"]);
    for talk in ["say One", "nudge", "takeback", "say Four", "give 1d"] {
        club.replies(ALICE, talk).to(BOB);
    }
    club.replies(ALICE, "say Six").only(ALICE).says("5 messages");
    club.replies(BOB, "e5");
    club.replies(ALICE, "Nf3\nsay With a turn").to(BOB).says("With a turn");
}

#[test]
fn what_one_mail_asks_is_limited() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, &format!("e4\n{}", "board\n".repeat(200)))
        .only(ALICE)
        .says("200 commands at most");
    club.replies(ALICE, &format!("say {}", "é".repeat(1001))).only(ALICE).says("1000 characters");
    club.replies(ALICE, &format!("say {}", "é".repeat(1000))).to(BOB);
    club.replies(ALICE, &format!("{}e4", "Hello.\n".repeat(3000))).only(ALICE).says("too long");
}

#[test]
fn the_operator_can_change_the_limits_on_steps_and_plans() {
    let mut club = Club::with(|settings| {
        (settings.club.limits.turn_steps, settings.club.limits.planned_turns) = (1, 2)
    });
    club.begin(ALICE, BOB, "marseillais unbalanced");
    club.replies(ALICE, "e4,d4").only(ALICE).says("1 step at most");
    club.begin(ALICE, CAROL, "chess");
    club.replies(ALICE, "e4\nif e5 then d4\nif e6 then d4\nif c6 then d4")
        .to(ALICE)
        .says("2 turns planned in a game at most")
        .says("You have 2 turns planned");
}

#[test]
fn a_player_invites_twenty_strangers_a_day_and_each_only_once() {
    let mut club = Club::default();
    let challenge = |number| format!("challenge {}", stranger(number).address);
    for number in 0..20 {
        club.writes(ALICE, &challenge(number)).to(stranger(number));
    }
    club.writes(ALICE, &challenge(20)).only(ALICE).says("try again tomorrow");
    let invitation = club.last(stranger(0));
    club.replies_to(&invitation, "decline");
    assert!(club.wait(days(20)).0.iter().all(|mail| mail.to == ALICE.address));
    club.writes(ALICE, &challenge(0)).only(ALICE).says("one invitation from each player");
    club.writes(ALICE, &challenge(20)).to(stranger(20));
}

#[test]
fn a_confirm_gives_its_writer_new_answers_to_unproven_mail() {
    let mut club = Club::default();
    for _ in 0..3 {
        for _ in 0..8 {
            club.writes_unproven(ALICE, "help").only(ALICE);
        }
        club.writes_unproven(ALICE, "set receipts off");
        club.replies(ALICE, "confirm");
    }
}

#[test]
fn a_stranger_gets_three_invitations_a_day() {
    let mut club = Club::default();
    for number in 0..3 {
        club.writes(stranger(number), "challenge carol@example.com").to(CAROL);
    }
    club.writes(ALICE, "challenge carol+again@example.com").only(ALICE).says("only a few a day");
}

#[test]
fn the_limits_on_invitations_tell_nobody_who_plays_here() {
    let answers = |carols_mail: Option<&str>| {
        let mut club = Club::default();
        // Some mail comes first in each case, so that the clocks agree.
        club.writes(carols_mail.map_or(stranger(3), |_| CAROL), carols_mail.unwrap_or("help"));
        let mut challenge = |from| {
            let post = club.writes(from, "challenge carol@example.com as white");
            (post.to(from).text.clone(), post.0.len() - 1)
        };
        let (texts, invitations): (Vec<_>, Vec<_>) =
            [ALICE, ALICE, BOB, stranger(1), stranger(2)].map(&mut challenge).into_iter().unzip();
        (texts, invitations.iter().sum::<usize>())
    };
    let [stranger, member, stopped] = [None, Some("settings"), Some("stop")].map(answers);
    assert_eq!([stranger.1, member.1, stopped.1], [3, 5, 0]);
    assert_eq!([&member.0, &stopped.0], [&stranger.0; 2]);
}

#[test]
fn opponents_are_told_of_five_changes_of_leave_a_day() {
    let mut club = Club::playing("chess");
    let post = club.replies(ALICE, &format!("{}leave 10d", "leave 1d\nback\n".repeat(20)));
    assert_eq!(post.0.iter().filter(|mail| mail.to == BOB.address).count(), 5);
    club.replies(BOB, "board").only(BOB).says("alice is on leave until Thu 14 Jan");
}

#[test]
fn one_mail_makes_no_more_challenges_than_a_day_has_answers() {
    let mut club = Club::with(|settings| settings.club.limits.answers = 4);
    club.writes(BOB, "settings");
    let post = club.writes(ALICE, &"challenge bob\n".repeat(9));
    assert_eq!(post.0.iter().filter(|mail| mail.to == BOB.address).count(), 4);
    assert!(post.0.iter().any(|mail| mail.has("today's limit of 4")));
}

#[test]
fn a_near_miss_is_answered_however_much_was_chatted() {
    let mut club = Club::with(|settings| settings.club.limits.answers = 5);
    club.begin(ALICE, BOB, "chess");
    let board = club.last(ALICE);
    answered(9, |_| club.writes(ALICE, "Thank you"));
    club.replies_to(&board, "My move is e4").only(ALICE).says("Play e4.");
    club.play(&["e4", "e5"]);
    club.replies(ALICE, "My move is Nf3").only(ALICE).says("Play Nf3.");
}

#[test]
fn a_non_member_is_not_told_that_commands_are_still_answered() {
    let members = Some(vec![BOB.address.parse().unwrap()]);
    let mut club = Club::with(|settings| settings.club.members = members);
    for _ in 0..3 {
        club.writes(ALICE, "help").only(ALICE).says("is for its members").omits("still answered");
    }
    club.writes(ALICE, "help").is_nothing();
}

#[test]
fn after_an_outage_mail_counts_against_the_day_on_which_it_arrived() {
    let mut club = Club::with(|settings| settings.club.limits.unproven_answers_in_all = 3);
    let mut waiting = Vec::new();
    for day in 0..21 {
        let spammer = format!("spam{day}@example.org");
        waiting.push(club.draft(ALICE, "Buy now").header("From", &spammer));
        club.outage(days(1));
    }
    for spam in &waiting {
        club.send(spam);
    }
    club.writes_unproven(ALICE, "challenge bob@example.net").only(ALICE).is("confirm");
}

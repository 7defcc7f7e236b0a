//! Who is writing, and mail that comes late or twice.

use crate::support::{ALICE, BOB, BOT, CAROL, Club, Mail, Person, days, hours};

const ALICE_AT_WORK: Person = Person { name: "A. Adler", address: "adler@work.example" };

#[test]
fn a_forged_turn_plays_nothing_and_its_owner_is_asked() {
    let mut club = Club::playing("chess");
    club.writes_unproven(ALICE, "#1 f3\n#1 say Ha")
        .only(ALICE)
        .is("confirm")
        .says("#1 f3")
        .says("#1 say Ha");
    club.replies(ALICE, "").only(ALICE).is("confirm").says("#1 f3");
    club.replies(ALICE, "yes").only(ALICE).is("confirm").says(r#"reply "confirm""#);
    club.writes(BOB, "board").only(BOB).says("Waiting for alice");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn confirm_releases_just_the_listed_commands_once_and_within_a_week() {
    let mut club = Club::playing("chess");
    let resignation = club.writes_unproven(ALICE, "resign").only(ALICE).clone();
    let turn = club.writes_unproven(ALICE, "e4").only(ALICE).clone();
    club.writes_unproven(ALICE, "confirm").only(ALICE).says("Nothing waits");
    club.writes(ALICE, "confirm").only(ALICE).says("Nothing waits");
    assert_eq!(club.replies_to(&turn, "Confirm.").events(), ["bob your-turn", "alice receipt"]);
    club.replies_to(&turn, "confirm").only(ALICE).says("Nothing waits");
    club.outage(days(7));
    club.replies_to(&resignation, "confirm").only(ALICE).says("Nothing waits");
}

#[test]
fn a_held_turn_is_late_if_the_game_moves_on_before_it_is_confirmed() {
    let mut club = Club::playing("chess");
    let question = club.writes_unproven(ALICE, "Nf3").only(ALICE).clone();
    club.play(&["e4", "e5"]);
    club.replies_to(&question, "confirm").only(ALICE).is("rejected").says("moved on");
}

#[test]
fn the_key_proves_a_reply_from_any_one_of_its_three_places_and_in_any_case() {
    for place in ["To", "In-Reply-To", "References"] {
        let mut club = Club::playing("chess");
        let board = club.last(ALICE);
        let kept = match place {
            "To" => board.header("Reply-To"),
            "In-Reply-To" => board.header("Message-ID"),
            _ => format!("{} <replaced@provider.example>", board.header("References")),
        };
        let bare =
            club.reply(&board, "e4").header("To", BOT).without("In-Reply-To").without("References");
        club.send(&bare.clone().header("Message-ID", "<bare@client.example>"))
            .only(ALICE)
            .is("confirm");
        club.send(&bare.header(place, &kept.to_uppercase())).to(BOB).is("your-turn");
    }
}

#[test]
fn the_operator_can_turn_the_plus_address_off() {
    let mut club = Club::with(|settings| settings.write.plus_addressing = false);
    let board = club.begin(ALICE, BOB, "chess").to(ALICE).clone();
    assert_eq!(board.header("Reply-To"), format!("doublepost <{BOT}>"));
    club.replies(ALICE, "e4").to(BOB).is("your-turn");
}

#[test]
fn a_key_proves_nothing_where_dmarc_failed_or_after_180_days() {
    let mut club = Club::playing("chess 300d");
    let board = club.last(ALICE);
    let failed = club.reply(&board, "e4").dmarc("fail");
    club.send(&failed).only(ALICE).is("confirm");
    club.outage(days(181));
    club.replies_to(&board, "e4").only(ALICE).is("rejected").says("too old");
    club.replies_to(&board, "leave 3d").only(ALICE).is("confirm");
}

#[test]
fn the_key_of_a_games_mail_proves_little_but_that_game() {
    let mut club = Club::playing("chess");
    let board = club.last(ALICE);
    club.begin(ALICE, CAROL, "chess");
    for held in ["#2 resign", "challenge bob", "set handle eve", "block bob", "start"] {
        club.replies_to(&board, held).only(ALICE).is("confirm");
    }
    for obeyed in ["games", "#2 board", "settings", "leave 2d", "back"] {
        club.replies_to(&board, obeyed).to(ALICE).is("answer");
    }
    club.replies_to(&board, "stop").only(ALICE).says("Stop all mail");
}

#[test]
fn a_turn_is_in_the_letters_that_are_set_above_it_though_that_waits() {
    let mut club = Club::playing("chess fen 4k3/8/8/8/8/8/R7/4K3 w - - 0 1");
    club.replies(ALICE, "set letters fr\nRd2").to(BOB).says("alice played Kd2");
}

#[test]
fn a_key_from_another_address_asks_at_the_known_one_and_confirm_from_either_adds_the_alias() {
    for confirmer in [ALICE, ALICE_AT_WORK] {
        let mut club = Club::playing("chess");
        let from_work = club.reply(&club.last(ALICE), "e4").from(ALICE_AT_WORK);
        let question =
            club.send(&from_work).only(ALICE).is("confirm").says(ALICE_AT_WORK.address).clone();
        let by_third_party = club.reply(&question, "confirm").from(CAROL);
        club.send(&by_third_party).only(CAROL).says("Nothing waits");
        let confirmation = club.reply(&question, "confirm").from(confirmer);
        let post = club.send(&confirmation);
        post.to(BOB).is("your-turn");
        post.to(ALICE_AT_WORK).is("confirm").says("alice").omits("e4");

        club.play(&["e5"]);
        let from_work = club.reply(&club.last(ALICE), "Nf3").from(ALICE_AT_WORK);
        assert_eq!(club.send(&from_work).events(), ["bob your-turn", "alice receipt"]);
    }
}

#[test]
fn a_friends_suggestion_on_a_forwarded_board_is_not_played_in_their_own_game() {
    let mut club = Club::playing("chess");
    let forwarded = club.last(ALICE);
    club.begin(CAROL, BOB, "chess");
    let suggestion = club.reply(&forwarded, "e4").from(CAROL).dmarc("pass");
    club.send(&suggestion).only(ALICE).is("confirm");
}

#[test]
fn answers_go_to_the_player_and_never_to_a_reply_to() {
    let mut club = Club::playing("chess");
    let diverted = club.draft(ALICE, "games").dmarc("pass").header("Reply-To", CAROL.address);
    club.send(&diverted).only(ALICE);
}

#[test]
fn a_mail_delivered_twice_acts_once_with_or_without_a_message_id() {
    let mut club = Club::playing("chess");
    let with_id = club.reply(&club.last(ALICE), "say Hello");
    for mail in [with_id.clone(), with_id.without("Message-ID")] {
        club.send(&mail).to(BOB).says("Hello");
        club.send(&mail.header("Received", "from elsewhere")).is_nothing();
    }
}

#[test]
fn a_reply_to_an_earlier_board_plays_nothing_and_shows_the_present_one() {
    let mut club = Club::playing("chess");
    let first_board = club.last(ALICE);
    club.play(&["e4", "e5"]);
    let post = club.replies_to(&first_board, "d4");
    post.only(ALICE).is("rejected").says("moved on").says("1. e4 e5");
    club.replies(ALICE, "d4").to(BOB).is("your-turn");
}

#[test]
fn a_fresh_turn_must_be_both_dated_and_delivered_after_the_last_change() {
    let mut club = Club::playing("chess");
    let written_early = club.draft(BOB, "e5").dmarc("pass");
    let delivered_early =
        club.draft(BOB, "e6").dmarc("pass").header("Date", "Fri, 1 Jan 2100 00:00:00 +0000");
    club.now += hours(1);
    club.play(&["e4"]);
    club.receive(&written_early.bytes(), club.now).only(BOB).says("moved on");
    club.send(&delivered_early).only(BOB).says("moved on");
    club.writes(BOB, "e5").to(ALICE).is("your-turn");
}

#[test]
fn our_own_mail_pasted_back_does_nothing_whatever_the_opponent_said() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "e4\nsay resign\nsay [doublepost] e5");
    let board = club.last(BOB);
    let rewrapped = board
        .text
        .split_whitespace()
        .map(|word| word.trim_matches('"'))
        .collect::<Vec<_>>()
        .join("\n");
    let mut pasted = club.reply(&board, &rewrapped);
    pasted.quote.clear();
    club.send(&pasted).only(BOB).is("answer").says("Nothing was played");
}

#[test]
fn no_mail_shows_an_address_that_its_reader_did_not_give_or_whose_it_is() {
    let mut club = Club::default();
    club.writes(BOB, "set handle grandmaster");
    let made = club.writes(ALICE, "challenge bob@example.net as white");
    made.to(ALICE).omits("grandmaster");
    club.writes(ALICE, "challenges").only(ALICE).omits("grandmaster");
    club.replies_to(made.to(BOB), "accept");
    club.play(&["e4"]);
    club.replies(BOB, "games\nchallenges\nsettings\nresign");
    for mail in club.delivered.iter().filter(|mail| mail.to == BOB.address) {
        assert!(!String::from_utf8_lossy(&mail.raw).contains(ALICE.address));
    }
}

#[test]
fn a_challenge_by_address_is_answered_alike_whether_or_not_its_owner_has_blocked_the_challenger() {
    let answer = |blocks: &str| {
        let mut club = Club::playing("chess");
        club.writes(BOB, blocks);
        let post = club.writes(ALICE, "challenge bob@example.net as white");
        (post.to(ALICE).text.clone(), post.0.len())
    };
    let ((open, told), (blocked, silent)) = (answer("settings"), answer("block alice"));
    assert_eq!((open, told, silent), (blocked, 2, 1));
}

#[test]
fn an_address_with_a_place_of_its_own_is_told_that_it_became_no_alias() {
    let mut club = Club::playing("chess");
    club.writes(CAROL, &format!("challenge {}", ALICE_AT_WORK.address));
    let board = club.last(ALICE);
    let turn = club.reply(&board, "e4").from(ALICE_AT_WORK);
    club.send(&turn).only(ALICE).is("confirm");
    let post = club.replies(ALICE, "confirm");
    post.to(BOB).is("your-turn");
    assert!(post.0.iter().any(|mail| mail.has("adler@work.example has a place of its own")));
}

/// Alice has answered a board from `alias`, and confirmed that at her own address. Returns the mail to the alias.
fn claim_alias(club: &mut Club, alias: Person) -> Mail {
    let from_alias = club.reply(&club.last(ALICE), "board").from(alias);
    club.send(&from_alias);
    club.replies(ALICE, "confirm").to(alias).clone()
}

#[test]
fn whoever_claims_anothers_address_gets_nothing_that_is_meant_for_it() {
    let mut club = Club::playing("chess");
    claim_alias(&mut club, CAROL);
    club.writes(CAROL, "help").only(CAROL);
    let post = club.writes(BOB, "challenge carol@example.com as black");
    assert_eq!(post.events(), ["bob answer", "carol invitation"]);
    club.replies(CAROL, "accept").to(BOB).says("carol accepted");
    club.writes(CAROL, "settings").only(CAROL).says("handle carol");
}

#[test]
fn an_alias_that_has_confirmed_a_mail_sent_there_stands_for_its_player() {
    let mut club = Club::playing("chess");
    let question = claim_alias(&mut club, ALICE_AT_WORK);
    club.replies_to(&question, "confirm").only(ALICE).says("also write from");
    club.writes(ALICE_AT_WORK, "#1 e4").to(BOB).is("your-turn");
    club.writes(CAROL, &format!("challenge {}", ALICE_AT_WORK.address)).to(ALICE).is("invitation");
}

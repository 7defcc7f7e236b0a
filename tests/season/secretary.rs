//! Who is a secretary, what they see, and what they are told unasked.

use doublepost::internals::command::SecretaryOrder;
use doublepost::internals::phrases::Templates;

use crate::people::{DAVE, FIVE, SUE, club_of};
use crate::support::{ALICE, BOB, CAROL, Club, Person, days, hours};

const SUE_AT_WORK: Person = Person { name: "Sue", address: "sue@work.example" };

fn changes(club: &Club) -> usize {
    club.rows("SELECT 1 FROM changes").len()
}

#[test]
fn look_ups_need_proof_and_changes_are_always_confirmed() {
    let mut club = club_of(&[ALICE]);
    club.writes_unproven(SUE, "members").only(SUE).is("confirm").omits("alice");
    club.replies(SUE, "confirm").only(SUE).says("alice");
    club.replies(SUE, "members").only(SUE).is("answer");

    let question = club.writes(SUE, "mute alice").only(SUE).is("confirm").clone();
    for forged in [
        club.reply(&question, "confirm").from(ALICE),
        club.reply(&question, "confirm").dmarc("fail"),
    ] {
        club.send(&forged);
    }
    club.replies_to(&question, "Thanks").only(SUE).is("confirm");
    assert_eq!(changes(&club), 0);
    club.replies_to(&question, "confirm").to(ALICE).says("muted");
    club.replies_to(&question, "confirm").only(SUE).is("rejected");
    club.writes(SUE, "unmute alice");
    club.replies(SUE, "no");
    assert_eq!(changes(&club), 1);
}

#[test]
fn nobody_else_has_the_role() {
    let mut club = club_of(&[ALICE, BOB]);
    for line in ["slow", "ban bob", "event open cup ladder", "announce\nFree beer"] {
        club.writes(ALICE, line).only(ALICE).is("rejected").says("only a secretary");
    }
    club.begin(ALICE, BOB, "chess");
    club.replies(ALICE, "e4\nrunning").only(ALICE).says("Play e4.");
    assert_eq!(changes(&club), 0);
}

#[test]
fn a_secretarys_alias_has_no_role_and_their_address_is_nobodys_alias() {
    let mut club = club_of(&[ALICE]);
    let from_work = club.reply(&club.last(SUE), "settings").from(SUE_AT_WORK);
    club.send(&from_work);
    let question = club.replies(SUE, "confirm").to(SUE_AT_WORK).clone();
    club.replies_to(&question, "confirm");
    club.writes(SUE_AT_WORK, "members").only(SUE).says("only a secretary");
    let question = club.writes(SUE, "mute alice").only(SUE).clone();
    let from_work = club.reply(&question, "confirm").from(SUE_AT_WORK);
    club.send(&from_work).only(SUE).says("only a secretary");

    let file = tempfile::NamedTempFile::new().unwrap();
    let mut club = Club::open(file.path(), |_| {});
    club.writes(ALICE, "settings");
    let claim = |club: &mut Club| {
        let as_sue = club.reply(&club.last(ALICE), "settings").from(SUE);
        club.send(&as_sue);
        club.replies(ALICE, "confirm")
    };
    let question = claim(&mut club).to(SUE).clone();
    club.replies_to(&question, "confirm");
    club.office =
        Club::open(file.path(), |it| it.club.secretaries = vec![SUE.address.parse().unwrap()])
            .office;
    assert!(claim(&mut club).0.iter().all(|mail| mail.to == ALICE.address));
    assert_eq!(club.rows("SELECT 1 FROM aliases UNION ALL SELECT 1 FROM claimed_aliases"), [""; 0]);
}

#[test]
fn a_secretary_cannot_act_on_themselves_their_games_or_a_present_opponent() {
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(SUE, ALICE, "chess");
    club.begin(ALICE, BOB, "chess");
    for line in ["decide #1 1-0", "undo #1", "reopen #1", "give #1 sue 5d"] {
        club.refuses(line, "is your own");
    }
    for line in ["ban HANDLE", "mute HANDLE", "remove HANDLE", "move HANDLE to x@example.org"] {
        club.refuses(&line.replace("HANDLE", "sue"), "to themselves");
        club.refuses(&line.replace("HANDLE", "alice"), "your opponent in game #1");
    }
    club.refuses("leave sue 5d", "to themselves");
    for line in ["decide #2 0-1", "decide #2 1-0", "undo #2", "give #2 bob 5d"] {
        club.refuses(line, "alice is your opponent");
    }
    club.orders("event open cup round-robin\nevent add cup sue alice");
    club.manage("decide 1 draw");
    club.refuses("reopen #1", "is your own");
    club.orders("mute alice");
}

#[test]
fn a_real_name_counts_in_the_mail_that_invites_its_member() {
    let mut club = club_of(&[ALICE]);
    club.orders(
        "invite eve@x.test Eve Adams\ninvite other@x.test Alice Fox\nevent open may round-robin\n\
         event add may Eve Adams, Alice Fox\nevent open cup match\nevent pair cup Alice Fox Eve Adams",
    );
    let entrants =
        "SELECT DISTINCT address FROM entries JOIN players ON players.id = player ORDER BY 1";
    let entrants = club.rows(entrants);
    assert!(
        entrants.len() == 2 && entrants.iter().all(|it| it.contains("@x.test")),
        "{entrants:?}"
    );
    assert_eq!(club.rows("SELECT id FROM games").len(), 1);
}

#[test]
fn a_secretarys_slip_in_a_new_mail_gets_its_example_and_a_polite_confirm_counts() {
    let mut club = club_of(&[ALICE]);
    club.writes_unproven(SUE, "tell alice Can you play on Saturday?").only(SUE).says("tell anna");
    club.writes_unproven(SUE, "mute alice");
    club.replies(SUE, "Confirm, thanks!").to(ALICE);
}

#[test]
fn a_secretary_can_help_an_opponent() {
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(SUE, ALICE, "no-clock");
    club.begin(ALICE, BOB, "2d");
    club.begin(BOB, ALICE, "2d");
    club.wait(days(3));
    club.refuses("reopen #3", "alice is your opponent");
    club.orders("reopen #2").with(ALICE, "reopened");
    club.orders("give #2 alice 5d").with(ALICE, "5 days");
    club.orders("leave alice 20d").with(ALICE, "27 Jan");
    club.refuses("leave alice 5d", "alice is your opponent");
    club.orders("leave alice 30d").with(ALICE, "6 Feb");
}

#[test]
fn a_secretary_can_rule_on_a_rivals_game_in_an_event() {
    let mut club = club_of(&[ALICE, BOB]);
    club.orders("event open cup round-robin\nevent add cup sue alice bob\nevent start cup");
    let game = club.rows("SELECT id FROM games WHERE 3 NOT IN (white, black)").remove(0);
    let number: String = game.matches(char::is_numeric).collect();
    club.orders(&format!("decide #{number} draw")).with(ALICE, "by decision");
}

#[test]
fn what_was_allowed_when_it_was_asked_is_checked_again_when_it_is_confirmed() {
    let mut club = club_of(&[ALICE]);
    let question = club.writes(SUE, "ban alice").only(SUE).clone();
    club.begin(SUE, ALICE, "chess");
    club.replies_to(&question, "confirm").only(SUE).is("rejected").says("your opponent");
}

#[test]
fn a_secretary_still_plays_with_the_words_that_they_share() {
    let mut club = club_of(&[ALICE]);
    club.begin(SUE, ALICE, "chess");
    club.replies(SUE, "move e4\ngive 3 days").to(ALICE).says("sue played e4").says("3 days more");
    for line in ["leave 10d", "leave until 3 Feb", "leave two weeks", "leave from 1 Jul to 9 Jul"] {
        club.writes(SUE, line).to(SUE).is("answer").says("leave");
    }
}

#[test]
fn the_lists_show_who_is_there_and_who_is_late_but_no_address() {
    let mut club = club_of(&FIVE);
    club.begin(ALICE, BOB, "4d private");
    club.begin(CAROL, DAVE, "no-clock");
    club.writes(ALICE, "set name Alice Adler");
    club.writes(CAROL, "leave 9d");
    club.writes(FIVE[4], "stop");
    club.dead.push(DAVE);
    club.orders("mute bob\nleave dave 3d\ninvite fay@example.org Fay Fox");
    club.office.ban(&"spam@example.org".parse().unwrap(), club.now).unwrap();
    club.wait(days(2) + hours(3));
    club.clear_transcript();
    club.writes(SUE, "members\nrunning\nslow\nlog").only(SUE).omits("example.");
    insta::assert_snapshot!(club.story());
}

#[test]
fn a_wrong_line_gets_its_cause_and_an_example_and_changes_nothing() {
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(ALICE, BOB, "chess");
    club.manage("event open cup round-robin\nevent open rungs ladder");
    club.clear_transcript();
    let lines = "invite fay\ninvite a@example.org b@example.org\nremove nobody\nban\ndecide #1\ndecide #1 2-0\n\
        decide #7 1-0\ngive #1 bob soon\nleave bob until soon\nmove bob to alice@example.org\nunban bob\n\
        event\nevent open Spring Cup round-robin\nevent open cup ladder\nevent open x round-robin chss\n\
        event open x round-robin 3h\nevent open x round-robin private\nevent open x round-robin size 1\n\
        event open x round-robin repeat\nevent open x round-robin tiebreaks buchholz\n\
        event open x round-robin opening e4 e4\nevent open x round-robin starts soon\n\
        event open x ladder double\nevent add cup alice nobody\nevent start cup\nevent start rungs\n\
        event close cap\nannounce Dinner is on Friday\nresign";
    club.writes(SUE, lines).only(SUE).is("rejected");
    insta::assert_snapshot!(club.story());
    assert_eq!((changes(&club), club.standings("cup").waiting.len()), (2, 0));
}

#[test]
fn every_verb_has_an_example_and_the_manuals_lines_are_all_read() {
    for verb in SecretaryOrder::VERBS {
        let name = format!("examples/{}", verb.replace(' ', "_"));
        assert!(Templates::built_in().variables(&name).is_some(), "{name}");
    }
    let manual = include_str!("../../docs/secretary.md");
    let shown = manual.lines().filter_map(|line| line.strip_prefix("    "));
    let orders: Vec<_> = shown
        .chain(manual.split('`').skip(1).step_by(2))
        .filter_map(SecretaryOrder::parse)
        .collect();
    let is_whole =
        |order: &&SecretaryOrder| order.lines[0].split(' ').count() > order.verb.split(' ').count();
    let wrong =
        Vec::from_iter(orders.iter().filter(is_whole).filter(|order| order.command.is_err()));
    assert!(orders.len() > 25 && wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_line_makes_the_grammar_panic() {
    let words = "event open add start x ladder round-robin round robin size 3 starts 3 Apr opening tiebreaks sb, \
        #1 # give leave move to a@b.org invite announce decide ½ undo é \" , : until at-once position 960";
    let (words, mut dice) = (Vec::from_iter(words.split(' ')), fastrand::Rng::with_seed(3));
    let mut orders = 0;
    for _ in 0..30_000 {
        let start = ["", "", "event open x round-robin ", "event "][dice.usize(..4)];
        let rest = Vec::from_iter((0..dice.usize(..6)).map(|_| words[dice.usize(..words.len())]));
        let order = SecretaryOrder::parse(&format!("{start}{}", rest.join(" ")));
        orders += u32::from(order.is_some_and(|order| order.command.is_ok()));
    }
    assert!(orders > 1000, "{orders}");
}

#[test]
fn the_subject_of_a_new_mail_can_be_the_line() {
    let mut club = club_of(&[ALICE]);
    let draft = club.draft(SUE, "").header("Subject", "Members").dmarc("pass");
    club.send(&draft).only(SUE).says("alice");
    let draft = club.draft(SUE, "We meet on Friday.").header("Subject", "announce").dmarc("pass");
    club.send(&draft);
    club.replies(SUE, "confirm").to(ALICE).says("We meet on Friday.");
}

#[test]
fn a_long_run_of_replies_is_no_loop() {
    let mut club = club_of(&[ALICE]);
    for line in ["members", "slow", "log", "running"].repeat(4) {
        club.replies(SUE, line).only(SUE).omits("same request");
    }
}

#[test]
fn a_week_in_which_something_happened_has_a_digest() {
    let mut club = club_of(&[ALICE, BOB, CAROL]);
    club.wait(days(20)).is_nothing();
    club.begin(ALICE, BOB, "1d");
    club.begin(CAROL, BOB, "no-clock");
    club.play(&["e4"]);
    let post = club.wait(days(30));
    let digests = Vec::from_iter(post.0.iter().filter(|mail| mail.to == SUE.address));
    let all: String = digests.iter().map(|mail| mail.is("news").text.clone()).collect();
    assert!(digests.len() <= 2 && all.contains("#1 alice - bob: 0-1 on time"), "{all}");
}

#[test]
fn trouble_is_told_once_until_all_has_been_well() {
    let mut club = club_of(&[ALICE, BOB]);
    let look = |club: &mut Club| {
        club.office.note_inbox_read(club.now).unwrap();
        club.office.tell_of_trouble(club.now).unwrap();
        club.deliver()
    };
    look(&mut club).is_nothing();
    for _ in 0..2 {
        let board = club.begin(ALICE, BOB, "no-clock").to(ALICE).clone();
        club.receive(&board.report("failed"), club.now);
        look(&mut club).only(SUE).says("A board came back").omits("example.");
        look(&mut club).is_nothing();
        club.wait(days(3));
        look(&mut club).is_nothing();
    }
}

#[test]
fn a_report_reaches_the_secretary_and_not_the_opponent_five_times_a_day() {
    let mut club = club_of(&[ALICE, BOB]);
    let board = club.begin(ALICE, BOB, "private").to(ALICE).clone();
    let post = club.replies_to(&board, "e4\nreport: Bob is rude <b>");
    post.to(SUE)
        .says("alice reports: \"Bob is rude <b>\"")
        .says("game #1")
        .says("private")
        .omits("e4");
    post.to(BOB).omits("rude");
    for number in 2..=5 {
        club.writes(ALICE, &format!("report number {number}")).to(SUE);
    }
    club.writes(ALICE, "report again").only(ALICE).is("rejected");
    club.writes_unproven(BOB, "report forged").only(BOB).is("confirm");
    Club::playing("chess").replies(ALICE, "report hello").only(ALICE).says("has no secretary");
}

#[test]
fn a_report_passes_over_a_secretary_who_is_the_opponent_unless_there_is_no_other() {
    for secretaries in [&[BOB, SUE][..], &[BOB]] {
        let addresses = secretaries.iter().map(|it| it.address.parse().unwrap()).collect();
        let mut club = Club::with(|settings| settings.club.secretaries = addresses);
        club.begin(ALICE, BOB, "chess");
        let post = club.replies(ALICE, "report Bob is rude");
        let readers = post.0.iter().filter(|mail| mail.has("alice reports")).map(|mail| &mail.to);
        assert_eq!(Vec::from_iter(readers), [secretaries.last().unwrap().address]);
    }
}

#[test]
fn a_game_against_the_house_is_hidden_from_the_secretary() {
    let mut club = club_of(&[ALICE]);
    club.writes(ALICE, "challenge house as white");
    for line in ["decide #1 0-1", "undo #1", "reopen #1"] {
        club.refuses(line, "no game #1");
    }
    club.manage("decide #1 void").to(ALICE).is("game-over");
}

#[test]
fn a_name_under_a_mail_joins_nothing() {
    let mut club = club_of(&[ALICE]);
    club.manage("event open smith ladder");
    club.writes(ALICE, "games\nJohn Smith").only(ALICE).omits("join");
}

#[test]
fn a_line_may_be_written_as_people_speak() {
    for (spoken, plain) in [
        ("Please invite dora@example.org", "invite dora@example.org"),
        ("invite Dora Diaz <dora@example.org>, please!", "invite dora@example.org Dora Diaz"),
        ("List members", "members"),
        ("memebers?", "members"),
        ("Anounce:", "announce"),
        ("reopen game 12", "reopen #12"),
        ("#12 decide 1:0", "decide #12 1-0"),
        ("decide 12 ½-½", "decide #12 draw"),
        ("Start event Spring.", "event start Spring"),
        ("event add cup Anna, Bob and Carl", "event add cup anna bob carl"),
        (
            "open event cup double Round Robin, 10/50, at once 3, size=8",
            "event open cup round-robin 10/50 double size 8 at-once 3",
        ),
    ] {
        let [spoken, plain] =
            [spoken, plain].map(|line| SecretaryOrder::parse(line).expect(line).command);
        assert_eq!(spoken, Ok(plain.unwrap()));
    }
    for prose in
        ["Invited them all", "Announced it", "Please resign", "move knight to f3", "undo", "please"]
    {
        assert_eq!(SecretaryOrder::parse(prose), None, "{prose}");
    }
}

#[test]
fn a_secretary_who_fumbles_is_shown_the_lines_every_time() {
    let mut club = club_of(&[]);
    for text in ["How do I start a tournament?", "add dora@example.org", "start cup", "who is late"]
    {
        club.writes(SUE, text).only(SUE).says("nothing was done").says("event start spring");
    }
}

#[test]
fn a_handle_that_the_secretary_cannot_expect_is_shown_before_it_is_used() {
    let mut club = club_of(&[ALICE]);
    let lines =
        "invite cole@example.org Alice Cole\ninvite fay@example.org Fay Fox\ninvite x@example.org";
    club.writes(SUE, lines)
        .only(SUE)
        .says("Alice Cole would get the handle alice2")
        .omits("handle fay");
}

#[test]
fn a_handle_that_is_one_letter_off_is_named_and_not_used() {
    let mut club = club_of(&[]);
    club.manage("invite voss@example.org Jürgen Voß");
    club.writes(SUE, "mute jurgen").only(SUE).says("was not done").says("Did you mean jürgen?");
}

/// A phrase that fails would set the mail aside, so each is filled at least once.
#[test]
fn the_rarer_answers_have_their_words() {
    let mut club = club_of(&FIVE);
    club.manage("event open empty ladder\nevent open soon round-robin no-clock size 2 repeat starts 1 Feb tiebreaks none");
    club.manage(
        "event open shut round-robin 9d+1d<20d gentle\nevent add shut alice bob\nevent close shut",
    );
    club.manage("event open many round-robin size 2\nevent add many alice bob carol dave");
    club.begin(ALICE, BOB, "no-clock");
    let asked = club.writes(CAROL, "join soon\nevents\nstandings empty\nstandings soon\nchallenge bob in shut\nwithdraw soon").only(CAROL).text.clone();
    let question = club
        .writes(
            SUE,
            "event start many\ndecide 1 void\ndecide 1 draw\ndecide 1 0-1\nremove erin\nban carol",
        )
        .only(SUE)
        .text
        .clone();
    let answer = club.replies(SUE, "confirm").with(SUE, "has started").text.clone();
    let refused = club.writes(SUE, "event open x swiss\ngive bob 5d\nevent start many\nevent close shut\ngive 1 bob 5d\nevent add empty erin").only(SUE).text.clone();
    insta::assert_snapshot!([asked, question, answer, refused].join("=====\n"));
}

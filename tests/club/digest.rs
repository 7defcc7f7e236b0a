//! `boards`, and one mail a day.

use crate::support::{ALICE, BOB, CAROL, Club, Mail, days, hours};

/// Alice has Black in so many games against Bob, and one mail a day at seven. It is Monday, soon after noon.
fn daily(games: usize, terms: &str) -> Club {
    let mut club = Club::with(|settings| settings.club.limits.answers = 1000);
    club.writes(BOB, "set format text");
    for _ in 0..games {
        club.begin(BOB, ALICE, terms);
    }
    club.writes(ALICE, "set mail daily").only(ALICE).says("one mail a day, at 7:00");
    club.clear_transcript();
    club
}

fn bob_opens(club: &mut Club, games: usize) {
    let lines: String = (1..=games).map(|game| format!("#{game} e4\n")).collect();
    assert!(club.writes(BOB, &lines).0.iter().all(|mail| mail.to == BOB.address));
}

fn next_digest(club: &mut Club) -> Mail {
    let mut all = club.wait(days(1)).0;
    all.retain(|mail| mail.to == ALICE.address);
    assert_eq!(all.len(), 1);
    all[0].is("digest").clone()
}

#[test]
fn a_day_s_boards_come_in_one_mail_and_turns_that_are_all_played_get_no_answer() {
    let mut club = daily(3, "7d");
    club.writes(BOB, "#1 e4\n#1 say Good luck!\n#2 d4\n#3 resign");
    let digest = next_digest(&mut club);
    assert_eq!(digest.at.to_string(), "2027-01-05T07:00:00Z");
    let post = club.replies_to(&digest, "#1 e5\n#2 d5");
    assert_eq!(post.events(), ["bob your-turn", "bob your-turn"]);
    club.wait(days(2)).is_nothing();
    club.writes(BOB, "#2 c4");
    next_digest(&mut club).says("You played e5.").says("You played d5. bob played c4.");
    insta::assert_snapshot!(digest.text);
}

#[test]
fn boards_shows_each_last_turn_and_words_the_most_urgent_first() {
    let mut club = Club::playing("chess 9d");
    club.begin(ALICE, BOB, "bennekom 3d");
    club.begin(ALICE, BOB, "chess");
    club.writes(ALICE, "#1 e4\n#1 say Have fun\n#2 d4");
    let mail = club.replies(BOB, "boards\nboards").only(BOB).is("digest").clone();
    mail.says("alice played e4.").says("Have fun").omits("#3");
    assert!(mail.text.find("Game #2").unwrap() < mail.text.find("Game #1").unwrap());
    club.replies_to(&mail, "#1 e5").to(ALICE).is("your-turn");
    // Its key is good for those boards, and for no more.
    club.writes(ALICE, "#1 Nf3");
    club.replies_to(&mail, "#1 Nc6").only(BOB).is("rejected");
    club.replies_to(&mail, "#3 resign").only(BOB).is("confirm");
    club.replies_to(&mail, "set handle eve").only(BOB).is("confirm");
    club.writes(CAROL, "boards").only(CAROL).says("No game waits");
}

#[test]
fn a_turn_under_its_quoted_board_needs_no_number_but_one_elsewhere_does() {
    let answer = |typed: &dyn Fn(&str) -> Option<&'static str>, above: &str, below: &str| {
        let mut club = daily(2, "7d");
        bob_opens(&mut club, 2);
        let digest = next_digest(&mut club);
        let mut reply = club.reply(&digest, above);
        let line = |line: &str| {
            format!("{line}\n{}", typed(line).map_or(String::new(), |it| format!("\n{it}\n\n")))
        };
        reply.quote = reply.quote.lines().map(line).collect::<String>() + below;
        let post = club.send(&reply);
        Vec::from_iter(
            post.0
                .iter()
                .filter(|it| it.to == BOB.address)
                .map(|it| it.placement()[..17].to_owned()),
        )
    };
    let under_each = |line: &str| match line {
        _ if line.ends_with("[#1]") => Some("a6"),
        _ if line.ends_with("[#2]") => Some("h6"),
        _ => None,
    };
    assert_eq!(answer(&under_each, "Hi Bob,", ""), ["rnbqkbnr/1ppppppp", "rnbqkbnr/ppppppp1"]);
    assert_eq!(answer(&|_| None, "", "\nh6"), [""; 0]);
    let above_each = |line: &str| line.ends_with("[#1]").then_some("h6");
    assert_eq!(answer(&above_each, "a6", ""), [""; 0]);
}

#[test]
fn what_cannot_wait_comes_at_once() {
    let mut club = daily(2, "7d");
    bob_opens(&mut club, 2);
    let digest = next_digest(&mut club);
    let post = club.replies_to(&digest, "#1 e5\n#2 Ke2");
    assert_eq!(post.events(), ["bob your-turn", "alice receipt", "alice rejected"]);
    club.replies_to(&digest, "#2 e5\nI am not sure of this.").only(ALICE).is("confirm");
    club.writes(ALICE, "games").only(ALICE).is("answer");
    club.begin(BOB, ALICE, "2d");
    club.writes(BOB, "#3 e4").to(ALICE).is("your-turn");
    club.writes(ALICE, "challenge house as white level 1").only(ALICE).is("your-turn");
}

#[test]
fn the_clock_starts_at_the_turn_and_the_final_warning_comes_by_itself() {
    let mut club = daily(1, "7d");
    bob_opens(&mut club, 1);
    let mails = club.wait(days(8)).0;
    let own = mails.iter().filter(|mail| mail.to == ALICE.address);
    let told =
        Vec::from_iter(own.map(|mail| format!("{} {}", mail.at.strftime("%a %H"), mail.event)));
    assert_eq!(told, ["Tue 07 digest", "Fri 07 digest", "Sun 02 reminder", "Tue 07 digest"]);
    assert!(
        mails
            .iter()
            .any(|mail| mail.event == "game-over"
                && mail.at.strftime("%a %H").to_string() == "Mon 12")
    );
    club.last(ALICE).is("digest").says("ran out of time");
}

#[test]
fn the_clock_stands_while_a_digest_is_overdue() {
    for is_daemon_down in [false, true] {
        let mut club = daily(1, "7d");
        bob_opens(&mut club, 1);
        let until_due =
            "2027-01-05T07:00:00Z".parse::<jiff::Timestamp>().unwrap().duration_since(club.now);
        club.smtp_is_up = false;
        match is_daemon_down {
            true => club.outage(until_due + days(2)),
            false => club.wait(until_due + days(2)).is_nothing(),
        }
        club.smtp_is_up = true;
        club.wait(hours(0)).only(ALICE).is("digest");
        club.writes(ALICE, "games").only(ALICE).says("by Wed 13 Jan 12:0");
    }
}

#[test]
fn a_digest_that_bounces_stops_its_clocks_and_comes_again() {
    let mut club = daily(2, "7d");
    bob_opens(&mut club, 2);
    let digest = club.wait(hours(19)).only(ALICE).clone();
    club.receive(&digest.report("failed"), club.now);
    let again = club.wait(hours(5)).only(ALICE).is("digest").clone();
    again.says("could not be delivered").says("bob played e4");
    club.writes(ALICE, "games").only(ALICE).says("by Mon 11 Jan 16:").omits("11 Jan 12:");
}

#[test]
fn the_hour_is_the_players_own_and_each_undoes_it_at_once() {
    let mut club = daily(2, "7d");
    club.writes(ALICE, "set timezone Europe/Berlin\nset mail daily at 7 pm")
        .only(ALICE)
        .says("19:00");
    club.writes(BOB, "#1 e4");
    assert_eq!(next_digest(&mut club).at.to_string(), "2027-01-04T18:00:00Z");
    club.writes(BOB, "#2 d4");
    club.writes(ALICE, "set mail each");
    club.wait(hours(0)).only(ALICE).says("bob played d4");
    club.replies(ALICE, "#2 d5").to(ALICE).is("receipt");
    for wrong in ["daily 25", "daily 7:30", "daily evenings", "weekly"] {
        club.writes(ALICE, &format!("set mail {wrong}"))
            .only(ALICE)
            .is("rejected")
            .says("set mail daily 7");
    }
}

#[test]
fn a_player_with_five_games_is_told_once() {
    let mut club = Club::default();
    let told: Vec<bool> =
        (0..6).map(|_| club.begin(ALICE, BOB, "7d").to(ALICE).has("set mail daily")).collect();
    assert_eq!(told, [false, false, false, false, true, false]);
}

#[test]
fn a_large_digest_stays_small_and_what_does_not_fit_comes_the_next_day() {
    let mut club = daily(23, "7d");
    let words = "<&>".repeat(100);
    let lines: String =
        (1..=23).map(|game| format!("#{game} e4\n#{game} say {words}{game}.\n")).collect();
    club.writes(BOB, &lines);
    let mut all = String::new();
    for mail in [next_digest(&mut club), club.writes(ALICE, "boards").only(ALICE).clone()] {
        let html = String::from_utf8(mail.part("text/html").unwrap()).unwrap();
        assert!(
            mail.raw.len() < 400_000 && html.len() < 70_000,
            "{} {}",
            mail.raw.len(),
            html.len()
        );
        assert_eq!(html.matches("<img").count(), 20);
        mail.says("#23 Chess, against bob");
        all += &mail.text;
    }
    for mail in club.wait(days(4)).0 {
        all += &mail.text;
    }
    all.retain(|c| !c.is_whitespace());
    assert!((1..=23).all(|game| all.contains(&format!("<&>{game}."))));
}

#[test]
fn stop_and_forget_me_leave_nothing_waiting() {
    for line in ["stop", "forget me"] {
        let mut club = daily(1, "7d");
        bob_opens(&mut club, 1);
        club.writes(ALICE, line);
        club.replies(ALICE, if line == "stop" { "yes" } else { "confirm" });
        assert!(club.wait(days(2)).0.iter().all(|mail| mail.to != ALICE.address));
        assert_eq!(
            club.office
                .database()
                .query_row("SELECT count(*) FROM held_news", [], |row| row.get(0)),
            Ok(0)
        );
    }
}

#[test]
fn pgn_running_has_only_ones_own_running_games() {
    let mut club = Club::playing("chess private");
    club.begin(ALICE, CAROL, "bennekom");
    club.begin(BOB, CAROL, "chess");
    club.begin(ALICE, BOB, "chess");
    club.writes(ALICE, "#1 e4\n#4 resign");
    let file =
        club.writes(ALICE, "pgn running").only(ALICE).part("application/x-chess-pgn").unwrap();
    let file = String::from_utf8(file).unwrap();
    assert!(
        file.matches("[White \"alice\"]").count() == 2
            && file.matches("[Event ").count() == 2
            && file.contains("1. e4")
    );
    club.writes_unproven(ALICE, "pgn running").only(ALICE).is("confirm");
}

/// Alice has a digest with two boards against Bob, and a third against Carol.
fn three_boards(settings: &str) -> (Club, Mail) {
    let mut club = daily(2, "7d");
    club.begin(CAROL, ALICE, "7d");
    club.writes(ALICE, settings);
    club.writes(CAROL, "e4");
    bob_opens(&mut club, 2);
    let digest = next_digest(&mut club);
    (club, digest)
}

#[test]
fn words_go_only_to_the_opponent_under_whose_turn_they_stand() {
    let (mut club, digest) = three_boards("set chat on");
    let post = club.replies_to(&digest, "#1 e5\nHow is your mother?\n#3 c5\nYou old rogue.");
    post.to(BOB).says("your mother").omits("rogue");
    post.to(CAROL).says("rogue").omits("mother");
    assert_eq!(post.0.len(), 2);
    for words in
        ["#3 Between us, I am broke.", "\nI am broke.", "Carol must not know that I am broke."]
    {
        let (mut club, digest) = three_boards("set chat on");
        let post = club.replies_to(&digest, &format!("#1 e5\n{words}"));
        post.to(BOB).omits("broke");
        post.to(ALICE).says("were not passed on");
    }
}

#[test]
fn turns_for_several_games_may_stand_on_one_line() {
    for (settings, line) in
        [("set chat off", "#1 e5, #2 d5; #3 Nf6"), ("set language de", "#1 e5 #2 d5 und #3 Sf6.")]
    {
        let (mut club, digest) = three_boards(settings);
        let post = club.replies_to(&digest, line);
        assert_eq!(post.events(), ["bob your-turn", "bob your-turn", "carol your-turn"], "{line}");
        post.to(CAROL).says("alice played Nf6");
    }
}

#[test]
fn other_words_beside_many_turns_cost_one_question() {
    for (answer, boards) in [("yes", 3), ("2", 3), ("No, I want to think again.", 0), ("", 3)] {
        let (mut club, digest) = three_boards("set chat off");
        let question = club
            .replies_to(&digest, "#1 e5\n#2 d5\n#3 c5\nI was at my daughter's.")
            .only(ALICE)
            .clone();
        question.is("confirm").says("#1 e5, #2 d5, #3 c5");
        let mut post =
            if answer.is_empty() { Default::default() } else { club.replies_to(&question, answer) };
        post.0.extend(club.wait(days(7)).0);
        assert_eq!(
            post.0.iter().filter(|mail| mail.event == "your-turn").count(),
            boards,
            "{answer}"
        );
        assert_eq!(
            post.0.iter().any(|mail| mail.to == CAROL.address && mail.has("daughter")),
            answer == "2"
        );
    }
}

#[test]
fn an_odd_line_spoils_no_numbered_one() {
    let (mut club, digest) = three_boards("set chat on");
    let post = club.replies_to(&digest, "#1 e5\nif Nf3 then Nc6\n#3 c5\nif Nf3 then d6\n2: d5");
    post.to(BOB).says("alice played e5");
    post.to(CAROL).says("alice played c5");
    assert!(
        post.0
            .iter()
            .any(|mail| mail.event == "confirm" && mail.subject.contains("#2") && mail.has("d5"))
    );
    club.writes(CAROL, "Nf3").to(CAROL).says("alice played d6");

    let (mut club, digest) = three_boards("set chat off");
    club.replies_to(&digest, "Bob: Nf6").only(ALICE).says("Which game");
    let post = club.replies_to(&digest, "#1 e5\n#3 c5\ndraw");
    let which = post.0.iter().find(|mail| mail.has("Which game")).unwrap();
    club.replies_to(which, "#3").to(CAROL).says("offers a draw");
}

#[test]
fn a_turn_typed_into_the_quote_is_not_passed_over_in_silence() {
    for (marks, typed) in [("> ", "[#2] d5"), ("", "[#2]\nd5")] {
        let (mut club, digest) = three_boards("set chat off");
        let mut reply = club.reply(&digest, "#1 e5");
        reply.quote = reply.quote.replace("\n> ", &format!("\n{marks}")).replace("[#2]", typed);
        let post = club.send(&reply);
        post.to(BOB).says("alice played e5");
        post.to(ALICE).says("was not read");
    }
}

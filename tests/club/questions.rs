//! In doubt we ask, and the answer finishes what the first mail began.

use crate::support::{ALICE, BOB, CAROL, Club, Post, days};

fn after(terms: &str, turns: &[&str]) -> Club {
    let mut club = Club::playing(terms);
    club.play(turns);
    club
}

fn has_ended(post: &Post) -> bool {
    post.0.iter().any(|mail| mail.event == "game-over")
}

#[test]
fn a_chatty_player_is_asked_and_finishes_the_conversation() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "Hi Bob, my move is e4").only(ALICE).is("confirm");
    club.replies(ALICE, "Yes please").to(BOB).is("your-turn");
    club.replies(BOB, "e5\nNo wait, c5 is better").only(BOB).is("confirm");
    club.replies(BOB, "yes").only(BOB).says("we ask again");
    club.replies(BOB, "2").to(ALICE).says("bob played c5");
    club.replies(ALICE, "Resign?\nNever!").only(ALICE).is("confirm");
    club.replies(ALICE, "no").only(ALICE).says("nothing has changed");
    club.replies(ALICE, "Sf3\ndraw").only(ALICE).says("set language de");
    club.replies(ALICE, "ok").to(BOB).says("alice played Nf3").says("A draw is on offer");
    club.replies(BOB, "Draw?\nHmm.").only(BOB).is("confirm");
    club.replies(BOB, "confirm").to(ALICE).is("game-over");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_question_about_a_turn_shows_the_board_that_it_would_make() {
    let mut club = Club::playing("bennekom");
    club.replies(ALICE, "I think I will play e4");
    insta::assert_snapshot!(club.story());
}

#[test]
fn an_answer_is_bound_to_its_mail_and_its_board() {
    let mut club = after("chess", &["e4"]);
    let receipt = club.last(ALICE);
    let question = club.replies(ALICE, "resign?").only(ALICE).clone();
    assert!(!has_ended(&club.replies_to(&receipt, "yes")));
    assert!(!has_ended(&club.writes(ALICE, "yes")));
    assert!(!has_ended(&club.writes(ALICE, "confirm")));
    club.replies(BOB, "e5");
    club.replies_to(&question, "yes").only(ALICE).says("moved on since we asked");
}

#[test]
fn a_question_is_answered_once_and_lapses() {
    let mut club = Club::playing("chess no-clock");
    let question = club.replies(ALICE, "abort?").only(ALICE).clone();
    club.replies_to(&question, "no");
    club.replies_to(&question, "yes").only(ALICE).says("already answered");
    let question = club.replies(ALICE, "abort?").only(ALICE).clone();
    club.wait(days(8));
    club.replies_to(&question, "yes").only(ALICE).says("more than seven days old");
}

#[test]
fn the_rule_for_doubt_holds_for_the_answer_too() {
    for answer in
        ["yes?", "yes\nno", "ok\nbut let me sleep on it", "yes 😂", "What do you mean", "3"]
    {
        let mut club = after("chess", &["e4", "e5"]);
        club.replies(ALICE, "resign?");
        club.replies(ALICE, answer).only(ALICE).says("we ask again");
        club.replies(ALICE, "Yes, I resign.").to(BOB).is("game-over");
    }
}

#[test]
fn resign_beside_a_turn_is_asked_back_and_the_turn_is_played() {
    let mut club = after("chess", &["e4", "e5"]);
    let post = club.replies(ALICE, "Nf3\nresign");
    post.to(BOB).is("your-turn").omits("resign. The game ends");
    post.to(ALICE).is("receipt").says("Resign. The game ends, and bob wins.");
    club.replies(ALICE, "yes").to(BOB).is("game-over");
}

#[test]
fn stop_is_asked_back_only_where_a_game_is_at_stake() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "stop\nThat was not for you").only(ALICE).says("Stop all mail from us");
    club.replies(ALICE, "yes").only(ALICE).says("no more mail");
    club.writes(CAROL, "stop\nI never asked for this").only(CAROL).says("no more mail");
}

#[test]
fn a_capital_that_may_be_a_piece_is_a_choice() {
    let mut club = after("chess", &["e4", "d5", "d3", "Nf6", "Qf3", "dxe4"]);
    let question = club.replies(ALICE, "Dxe4");
    question.only(ALICE).says("1: Play dxe4, with the pawn.").says("2: Play Qxe4, with the queen.");
    club.replies(ALICE, "2").to(BOB).says("alice played Qxe4");
}

#[test]
fn a_pinned_piece_is_never_quietly_read_as_a_pawn() {
    let mut club = Club::playing("chess fen 4r1k1/8/8/8/2p5/1P6/4B3/4K3 w - - 0 1");
    club.replies(ALICE, "Bxc4").only(ALICE).says("Play bxc4, with the pawn.");
    club.replies(ALICE, "bxc4").to(BOB).says("alice played bxc4");
}

#[test]
fn a_misspelt_command_is_carried_out_on_a_yes() {
    let mut club = Club::default();
    club.writes(ALICE, &format!("chalenge {} as white", BOB.address)).only(ALICE).is("confirm");
    club.replies(ALICE, "yes").to(BOB).is("invitation");
    club.replies(BOB, "Sure, I accept").only(BOB).says("Carry out the command \"accept\"");
    club.replies(BOB, "yes").to(ALICE).is("your-turn");
}

#[test]
fn a_question_about_who_wrote_needs_the_word_confirm() {
    let mut club = Club::playing("chess");
    club.writes_unproven(ALICE, "e4");
    club.replies(ALICE, "yes").only(ALICE).says("reply \"confirm\"");
    let asked = club.last(ALICE);
    club.replies(ALICE, "no").only(ALICE).says("dropped");
    club.replies_to(&asked, "confirm").only(ALICE).says("Nothing waits");
}

#[test]
fn a_confirmed_turn_for_another_game_is_not_late() {
    let mut club = Club::playing("chess");
    let first_board = club.last(ALICE);
    club.begin(ALICE, CAROL, "chess");
    club.replies_to(&first_board, "#2 d4").only(ALICE).is("confirm");
    club.replies(ALICE, "confirm").to(CAROL).says("alice played d4");
}

#[test]
fn a_move_in_a_sentence_never_meets_silence() {
    let mut club = Club::playing("chess");
    for sentence in [
        "my move is e4",
        "I said e4",
        "please play e5 now",
        "e4 or d4, I don't mind",
        "why not e4",
        "so: d4",
    ] {
        club.replies(ALICE, sentence).only(ALICE);
    }
}

#[test]
fn hints_use_the_readers_letters_and_the_games_own_syntax() {
    let mut club = after("bennekom", &["e4"]);
    club.replies(BOB, "set letters de");
    club.replies(BOB, "confirm");
    club.writes(BOB, "#1 board");
    club.replies(BOB, "not Sf6 but Sc6").only(BOB).says("like \"d5,d4\"").says("e8=D").omits("Nf3");
    Club::playing("compromise")
        .replies(ALICE, "not a3 but h3")
        .only(ALICE)
        .says(" or ")
        .omits("Nf3,Ne5");
}

#[test]
fn no_command_with_a_question_mark_or_in_prose_ends_a_game_without_a_question() {
    const WORDS: &str = "you must be joking never my wife thinks I should not now maybe later garden the a is what \
        Hi Bob thanks Alice regards game good No Hmm Tomorrow 😂 ! , ... Nf3 e5 yes ok";
    let words: Vec<&str> = WORDS.split_whitespace().collect();
    let mut random = fastrand::Rng::with_seed(13);
    let mut club = Club::with(|settings| settings.club.limits.answers = u32::MAX);
    club.begin(ALICE, BOB, "chess 1d gentle");
    club.replies(ALICE, "e4\ndraw");
    club.replies(BOB, "draw?");
    club.wait(days(3));
    let boards = [ALICE, BOB].map(|person| club.writes(person, "#1 board").to(person).clone());
    for _ in 0..150 {
        let command = random
            .choice(["resign", "abort", "claim win", "draw", "accept", "accept draw", "stop"])
            .unwrap();
        let command = match random.u8(..4) {
            0 => command.to_uppercase(),
            1 => format!("#1 {command}"),
            _ => command.to_owned(),
        };
        let mut lines = vec![command];
        if random.bool() {
            lines[0] += random.choice(["?", "??", " ?", "?!", "!?", "? 🙂", " ❓", "?\""]).unwrap();
        } else {
            let mut prose: Vec<&str> =
                (0..random.usize(..5)).map(|_| *random.choice(&words).unwrap()).collect();
            prose.insert(
                random.usize(..=prose.len()),
                random.choice(["joking", "wife", "never", "later"]).unwrap(),
            );
            lines.push(prose.join(" "));
        }
        lines.extend(
            random
                .choice(["Hi Bob,", "Thanks, Alice", "board"])
                .filter(|_| random.bool())
                .map(String::from),
        );
        random.shuffle(&mut lines);
        let post = club.replies_to(&boards[random.usize(..2)], &lines.join("\n"));
        let has_stopped = post.0.iter().any(|mail| mail.has("We will send you no more mail"));
        assert!(!post.0.is_empty() && !has_ended(&post) && !has_stopped, "{lines:?}");
    }
}

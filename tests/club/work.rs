//! One mail gets one budget of work.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use doublepost::internals::notation::{Language, encode_turn, play_score, write_turn};
use doublepost::internals::rules::{Budget, Game, Part, Square, Step, Turn};

use crate::support::{ALICE, BOB, CAROL, Club, days};

const TOO_MUCH: &str = "more work than we do for one mail";
const QUEENS: &str = "move-and-a-half fen kb5r/ppp5/8/8/8/8/QQQQQQQQ/1Q5K w - - 0 5 banks=900,900";
/// Only its last moves say which queens made the first ones, and it leaves the board as it was.
const VAGUE: &str = "Qd4,Qc4,Qa5,Qb5,Qh4,Qg5,Qb3,b3c2,g5d2,h4h2,b5b1,a5a2,c4e2,d4b2";

fn knights(moves: usize) -> String {
    "Nf3 Nf6 Ng1 Ng8 ".repeat(moves / 4)
}

fn vague_plans(lines: usize) -> String {
    format!("if Rg8 then {VAGUE} if Rh8 then {VAGUE}\n").repeat(lines)
}

#[test]
fn explore_reads_all_of_a_long_line() {
    let question = format!("explore liars {} e4", knights(1200));
    Club::default().writes_unproven(CAROL, &question).only(CAROL).says("601. e4");
}

#[test]
fn look_ups_share_one_budget_and_the_rest_is_refused() {
    let lies = "change 1 a4, Nf3 Nf6 change 1 a3, Ng1 Ng8 ".repeat(100);
    let question = format!("explore liars a3 a6 {lies}\n");
    let post = Club::default().writes_unproven(CAROL, &(question.repeat(12) + "ratings"));
    post.only(CAROL).says("No game in the archive").says(TOO_MUCH).omits("No rated game");
}

#[test]
#[ignore = "is slow without optimisation"]
fn costly_plans_leave_the_turn_played_and_name_the_game_that_had_to_wait() {
    let mut club = Club::playing(QUEENS);
    club.begin(ALICE, CAROL, "chess");
    let post = club.writes(ALICE, &format!("#1\nKg1\n{}#2 e4", vague_plans(40)));
    post.to(BOB).says("alice played Kg1");
    let answers: Vec<_> = post.0.iter().filter(|mail| mail.to == ALICE.address).collect();
    assert!(answers.iter().any(|mail| mail.has("2 turns planned") && mail.has(TOO_MUCH)));
    assert!(answers.iter().any(|mail| mail.has("Nothing was done in game #2")));
    club.writes(ALICE, "#2 e4").to(CAROL).says("alice played e4");
}

#[test]
#[ignore = "is slow without optimisation"]
fn a_turn_is_not_played_where_a_doubt_about_it_may_have_gone_unseen() {
    let mut club = Club::playing(QUEENS);
    let remarks = Square::ALL[..40].iter().map(|to| format!("I thought of {VAGUE},K{to}\n"));
    let text = format!("Kg1\n{}Or better Qd4", remarks.collect::<String>());
    assert!(club.replies(ALICE, &text).only(ALICE).says(TOO_MUCH).placement().ends_with("1Q5K"));
}

#[test]
fn a_player_over_the_days_limit_can_play_and_plan_but_not_at_great_cost() {
    let mut club = Club::with(|settings| settings.club.limits.answers = 2);
    club.begin(ALICE, BOB, QUEENS);
    let board = club.last(ALICE);
    club.writes(ALICE, "games");
    club.writes(ALICE, "settings").is_nothing();
    let text = format!("Kg1\nif a6 then Kh1\n{}if b6 then Kh1", vague_plans(5));
    club.replies_to(&board, &text).to(ALICE).says("You played Kg1").says(TOO_MUCH).omits("b6");
    club.replies(BOB, "a6").to(BOB).says("Kh1");
}

#[test]
fn the_same_score_costs_the_same_and_a_change_of_the_past_costs_by_its_length() {
    let cost = |score: &str| {
        let (budget, mut game) = (Budget::new(u64::MAX), Game::new(&"liars".parse().unwrap()));
        game.charge_to(&budget);
        play_score(&mut game, score, Language::En).unwrap();
        budget.spent()
    };
    let of_change = |moves| {
        let before = format!("a3 a6 {}", knights(moves));
        cost(&format!("{before} change 1 a4, e4")) - cost(&before)
    };
    assert_eq!(of_change(100), of_change(100));
    assert!(of_change(1_000) > 5 * of_change(100));
}

#[test]
fn a_writers_own_words_are_read_up_to_100_kb() {
    let chat = format!("{}\n", "Lovely weather. ".repeat(500)).repeat(13);
    Club::default()
        .writes(CAROL, &format!("{chat}ratings"))
        .only(CAROL)
        .says("too long")
        .omits("rated");
}

/// Puts turns into game 1 that nobody could wait to mail.
fn pad(club: &Club, turns: &[String]) {
    let sql = "UPDATE games SET turns = ?";
    club.office.database().execute(sql, [turns.join("\n")]).unwrap();
}

/// A game of so many turns that no rule of the board has ended, in the stored spelling.
fn endless(rules: &str, length: usize) -> (Game, Vec<String>) {
    let (mut game, mut stored) = (Game::new(&rules.parse().unwrap()), Vec::new());
    let mut dice = fastrand::Rng::with_seed(1);
    while stored.len() < length {
        let mut steps: Vec<Step> = game.state().steps(Part::Move).collect();
        dice.shuffle(&mut steps);
        let is_due = game.state().position().quiet_turns > 120;
        steps.sort_by_key(|step| matches!(step, Step::Move(mv) if mv.resets_count() != is_due));
        let goes_on = |step: &&Step| {
            let mut after = game.state().clone();
            after.play(&Turn::new(&[**step]));
            !after.position().in_check(after.actor()) && after.verdict().is_none()
        };
        let turn = Turn::new(&[*steps.iter().find(goes_on).unwrap_or(&steps[0])]);
        stored.push(encode_turn(&game, &turn));
        game.play(&turn);
    }
    (game, stored)
}

#[test]
fn the_longest_game_ends_in_a_draw_and_can_be_shown() {
    for (rules, most) in [("chess", 2_000), ("liars", 600)] {
        let mut club = Club::playing(rules);
        let (game, stored) = endless(rules, most);
        pad(&club, &stored[..most - 1]);
        let last = write_turn(&game.rewound(most - 1), &game.turns()[most - 1], Language::En);
        club.writes(BOB, &format!("#1 {last}")).to(ALICE).is("game-over").says("the most turns");
        club.writes(CAROL, "show #1").only(CAROL).is("answer").says("1/2-1/2");
    }
}

#[test]
fn lessons_share_the_budget_by_their_pieces() {
    let pieces = "JMTVXYZA".chars().map(|letter| format!(" piece={letter}:W")).collect::<String>();
    let lines = (1..=7)
        .flat_map(|n| ["R", "B"].map(|it| format!("rules chess{}{n}\n", pieces.clone() + it)));
    let post = Club::default().writes_unproven(ALICE, &lines.collect::<String>());
    assert_eq!(post.only(ALICE).says("another mail").text.matches("The rules of").count(), 12);
}

#[test]
fn reminders_and_leave_cost_the_database_as_much_for_each_further_game() {
    let steps_with = |games| {
        let mut club = Club::default();
        (0..games).for_each(|_| drop(club.begin(ALICE, BOB, "chess")));
        let steps = Arc::new(AtomicU64::new(0));
        let counter = steps.clone();
        let count = move || counter.fetch_add(1, Ordering::Relaxed) == u64::MAX;
        club.office.database_mut().progress_handler(1, Some(count)).unwrap();
        assert!(club.wait(days(4)).0.iter().any(|mail| mail.event == "reminder"));
        club.writes(ALICE, "leave 5d").to(ALICE).says("leave");
        steps.load(Ordering::Relaxed) as f64
    };
    let [few, more, most] = [20, 40, 60].map(steps_with);
    assert!(most - more < 1.1 * (more - few), "{few}, {more}, {most}");
}

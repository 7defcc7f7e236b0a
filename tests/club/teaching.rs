//! What the house teaches: reasons for hints, warnings, reviews and puzzles.

use doublepost::internals::engine::Solver;
use doublepost::internals::model::Level;
use doublepost::internals::notation::pgn::{FileOptions, PgnReader};
use doublepost::internals::notation::{self, Language};
use doublepost::internals::rules::Game;

use crate::support::{ALICE, BOB, Club, Mail};

fn club() -> Club {
    Club::with(|settings| settings.club.house.highest_level = Level::try_from(3).unwrap())
}

fn playing(terms: &str) -> Club {
    let mut club = club();
    club.writes(ALICE, &format!("challenge house as white {terms}")).only(ALICE).is("your-turn");
    club
}

fn pictures(mail: &Mail) -> usize {
    String::from_utf8_lossy(&mail.raw).matches("Content-Type: image/png").count()
}

#[test]
fn a_hint_says_what_it_wins_and_draws_it() {
    let mut club = playing("fen q3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 9");
    let plain = club.last(ALICE).part("image/png");
    let post = club.replies(ALICE, "hint");
    let hint = post.only(ALICE).says("try Nc7+, which wins the queen, as in 9. Nc7+ K");
    assert_eq!(pictures(hint), 1);
    assert_ne!(hint.part("image/png"), plain);
}

#[test]
fn a_hint_says_which_threat_it_meets() {
    let mut club = playing("fen 4r1k1/5ppp/8/8/8/1N6/5PPP/6K1 w - - 0 9");
    club.replies(ALICE, "hint").only(ALICE).says("meets the threat of Re1#, by which the house");
}

#[test]
fn only_the_two_lowest_levels_warn_of_a_mate_or_the_loss_of_the_queen() {
    let mate = "fen 4r2k/5ppp/6N1/8/8/8/5PPP/6K1 b - - 0 9";
    playing(&format!("level 2 {mate}")).last(ALICE).says("Careful: the house threatens mate.");
    playing(&format!("level 3 {mate}")).last(ALICE).omits("Careful");
    let fork = "fen 7k/8/8/8/3n4/8/7P/2Q3K1 b - - 0 9";
    playing(&format!("level 2 {fork}")).last(ALICE).says("Ne2+").says("threatens to win the queen");
    playing("easy").replies(ALICE, "e4").only(ALICE).omits("Careful");
}

#[test]
fn a_review_shows_the_askers_own_mistakes_with_pictures_lines_and_pgn() {
    let mut club = club();
    club.begin(ALICE, BOB, "");
    club.play(&["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7"]);
    let post = club.replies(BOB, "review");
    let review = post.only(BOB).says("turns of yours").says("punishes it: 3... Nf6 4. Qxf7#");
    review.says("The better line: 3... ").omits(", White:");
    assert_eq!(pictures(review), review.text.matches(", Black:").count());
    let file = review.part("application/x-chess-pgn").unwrap();
    let record = PgnReader::new(&file[..], FileOptions::default()).next().unwrap().unwrap();
    let read = record.play().ok().unwrap();
    assert!(read.annotations.comment_after(6).unwrap().contains("after Nf6 the game was lost"));
    let movetext = read.annotations.movetext(&read.game).unwrap();
    assert!(movetext.contains("Nf6 $4 {") && movetext.contains("} (3... "), "{movetext}");
}

fn board_of(rules: &str, mail: &Mail) -> Game {
    notation::read_fen(&rules.parse().unwrap(), &mail.header("X-Doublepost-FEN")).unwrap()
}

fn solutions(game: &Game, turns: u16) -> Vec<String> {
    let found = Solver::new(game, 1_000_000, &|| false).solve(turns, 9, &|_, _| ()).found;
    found.iter().map(|it| notation::write_turn(game, &it.turn, Language::En)).collect()
}

#[test]
fn a_puzzle_has_one_solution_and_a_wrong_turn_is_refuted_and_taken_back() {
    let mut club = club();
    let first = club.writes(ALICE, "puzzle").only(ALICE).is("your-turn").says("Puzzle").clone();
    let turns = if first.has("win in 2 turns") { 2 } else { 1 };
    let game = board_of("chess", &first);
    let [right] = &solutions(&game, turns)[..] else { panic!("{}", first.text) };
    let position = game.state().position();
    let mut moves = position
        .moves()
        .into_iter()
        .map(|mv| notation::Speller::short(Language::En).lone_move(position, mv));
    let wrong = moves.find(|mv| mv != right).unwrap();
    let post = club.replies(ALICE, &wrong);
    let refuted = post.only(ALICE).says(&format!("{wrong} does not solve it: the house answers"));
    assert_eq!(refuted.placement(), first.placement());
    club.replies(ALICE, "draw").only(ALICE).says("declined the draw");
    club.replies(ALICE, "hint").only(ALICE).says(&format!("try {right}, which wins"));
    club.replies(ALICE, right);
    if turns == 2 {
        let last = board_of("chess", club.last(ALICE).says("win in 1 turn."));
        club.replies(ALICE, &solutions(&last, 1)[0]);
    }
    club.last(ALICE).is("game-over").says("Solved!").says("\"puzzle\" for another");
}

#[test]
fn a_puzzle_counts_as_a_turn_and_takes_the_place_of_the_last() {
    let mut club =
        Club::with(|settings| (settings.club.house.turns, settings.club.house.games) = (3, 1));
    club.writes(ALICE, "puzzle bennekom").only(ALICE).says("Bennekom");
    club.replies(ALICE, "puzzle").only(ALICE).is("your-turn").says("Bennekom");
    club.writes(ALICE, "games").only(ALICE).says("#2").omits("#1");
    club.writes(ALICE, "challenge house as white").only(ALICE).is("your-turn");
    club.writes(ALICE, "puzzle").only(ALICE).says("3 turns a day");
    club.writes(BOB, "puzzle benekom").only(BOB).is("rejected").says("bennekom");
}

#[test]
fn a_game_in_which_nobody_can_win_has_no_puzzle() {
    let rules = "chess piece=Z:mW white=ZZZZKZZZ black=ZZZZKZZZ".parse().unwrap();
    assert!(doublepost::internals::engine::find_puzzle(&rules, 1, 3_000, &|| false).is_none());
}

#[test]
fn levels_have_names_and_a_rematch_can_have_another() {
    let mut club = playing("easy");
    assert!(club.last(ALICE).subject.contains("level 1"));
    club.writes(BOB, "challenge house hard").only(BOB).says("up to level 3");
    club.replies(ALICE, "resign");
    club.replies(ALICE, "rematch level 9").only(ALICE).says("a number from 1 to 8");
    club.writes(ALICE, "rematch level 2").only(ALICE).says("house (level 2) played");
    club.begin(ALICE, BOB, "");
    club.replies(ALICE, "resign");
    club.replies(ALICE, "rematch medium").only(ALICE).says("Only the house has levels");
}

#[test]
fn a_man_that_comes_back_is_no_promotion() {
    let mut club = playing("refusal fen 3r2k1/5ppp/8/8/8/8/5PPP/3Q2K1 b - - 0 9");
    club.last(ALICE).says("Rxd1");
    club.replies(ALICE, "hint").only(ALICE).says("try refuse").omits("promotion");
}

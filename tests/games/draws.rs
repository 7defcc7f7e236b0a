//! Draws by repetition, count and material.

use doublepost::internals::notation::TurnErrorKind;
use doublepost::internals::rules::{Color, Game, Reason};

use crate::support::{assert_refused, game};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

fn ending(game: &Game) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason)
}

#[test]
fn the_third_time_can_be_claimed_and_the_fifth_ends_the_game() {
    assert_eq!(game("chess", SHUFFLE).claimable_draw(), None);
    assert_eq!(
        game("chess", &SHUFFLE.repeat(2)).claimable_draw(),
        Some(Reason::ThreefoldRepetition)
    );
    assert_eq!(ending(&game("chess", &SHUFFLE.repeat(3))), None);
    assert_eq!(ending(&game("chess", &SHUFFLE.repeat(4))), Some(Reason::FivefoldRepetition));
}

#[test]
fn a_score_runs_past_a_draw_but_a_mailed_turn_does_not() {
    assert_eq!(game("chess", &(SHUFFLE.repeat(4) + "e4")).turns().len(), 17);
    assert_refused(
        &game("chess", &SHUFFLE.repeat(4)),
        "e4",
        TurnErrorKind::Illegal,
        "fivefold repetition",
    );
}

#[test]
fn a_position_includes_castling_rights_and_a_possible_en_passant() {
    assert_eq!(
        game("chess", &format!("e4 e5 {}", "Ke2 Ke7 Ke1 Ke8 ".repeat(2))).claimable_draw(),
        None
    );
    assert_eq!(game("chess", &format!("e4 a6 e5 d5 {}", SHUFFLE.repeat(2))).claimable_draw(), None);
    assert!(game("chess", &format!("e4 e5 {}", SHUFFLE.repeat(2))).claimable_draw().is_some());
}

#[test]
fn a_position_includes_the_banks() {
    assert_eq!(game("move-and-a-half", &SHUFFLE.repeat(5)).claimable_draw(), None);
}

#[test]
fn fifty_turns_each_can_be_claimed_and_seventy_five_end_the_game_unless_by_mate() {
    let after =
        |count, turn| game(&format!("marseillais @ 7k/8/6K1/8/8/8/8/R7 w - - {count} 90"), turn);
    assert_eq!(after(98, "Ra2,Ra3").claimable_draw(), None);
    assert_eq!(after(99, "Ra2,Ra3").claimable_draw(), Some(Reason::FiftyTurns));
    assert_eq!(ending(&after(149, "Ra2,Ra3")), Some(Reason::SeventyFiveTurns));
    assert_eq!(ending(&after(149, "Ra8")), Some(Reason::Checkmate));
}

#[test]
fn a_pawn_move_that_was_undone_does_not_reset_the_count() {
    let start = "imaginary @ 7k/r7/8/8/8/8/4P3/R6K w - - 98 90";
    assert_eq!(game(start, "e4,Rb1 Ra6,Ra5(b1-a1)").claimable_draw(), None);
    assert_eq!(game(start, "e4,Rb1 Ra6,Ra5(e4-e2)").claimable_draw(), Some(Reason::FiftyTurns));
}

#[test]
fn a_lone_minor_piece_draws_unless_a_win_stays_possible() {
    let lone_knight = |name| ending(&game(&format!("{name} @ 7k/8/8/8/8/8/8/N6K w"), ""));
    for name in ["chess", "marseillais", "imaginary", "avalanche", "refusal", "compromise", "liars"]
    {
        assert_eq!(lone_knight(name), Some(Reason::InsufficientMaterial), "{name}");
    }
    for name in ["doublemove", "blizzard", "twinkle"] {
        assert_eq!(lone_knight(name), None, "{name}");
    }
}

#[test]
fn a_capture_that_can_be_taken_back_is_no_draw_yet() {
    let after =
        |name, score| ending(&game(&format!("{name} @ 7k/8/8/8/8/8/1r6/2K5 w - - 0 9"), score));
    assert_eq!(after("chess", "Kxb2"), Some(Reason::InsufficientMaterial));
    assert_eq!(after("refusal", "Kxb2"), None);
    assert_eq!(after("refusal", "Kxb2 Kh7"), Some(Reason::InsufficientMaterial));
    assert_eq!(after("liars", "Kxb2"), None);
    let imaginary = game("imaginary @ 7k/8/8/8/8/8/1r6/N1K5 w - - 0 9", "Kxb2,Nb3");
    assert_eq!(ending(&imaginary), None);
}

/// The games in which a mate is the only way to win, and no man comes back.
const BY_MATE: [&str; 7] =
    ["chess", "marseillais", "bennekom", "two-fisted", "move-and-a-half", "refusal", "compromise"];

fn white_can_win(name: &str, fen: &str) -> bool {
    game(&format!("{name} @ {fen}"), "").can_win(Color::White)
}

#[test]
#[ignore = "is slow without optimisation"]
fn too_few_men_cannot_win() {
    for (placement, can_win) in [
        ("r6k/8/8/8/8/8/8/6K1", false),
        ("5b1k/8/8/8/8/8/8/2B3K1", false),
        ("q6k/8/8/8/8/8/8/2N3K1", false),
        ("r6k/8/8/8/8/8/8/2B3K1", false),
        ("2b4k/8/8/8/8/8/8/2B3K1", true),
        ("7k/p7/8/8/8/8/8/2B3K1", true),
    ] {
        for name in BY_MATE {
            let fen = format!("{placement} b - - 0 40");
            assert_eq!(white_can_win(name, &fen), can_win, "{name}: {placement}");
        }
    }
    assert!(white_can_win("chess", "r6k/8/8/8/8/8/8/2N3K1 b"));
    for name in ["doublemove", "blizzard"] {
        assert!(white_can_win(name, "r6k/8/8/8/8/8/8/2B3K1 b"), "{name}");
    }
}

#[test]
fn nobody_wins_behind_a_wall_of_pawns() {
    for name in ["chess", "marseillais", "bennekom"] {
        assert!(!white_can_win(name, "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b - - 0 40"), "{name}");
    }
    assert!(white_can_win("chess", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 b - - 0 40"));
}

#[test]
fn what_must_happen_next_counts() {
    let only_capture = "7k/6Q1/8/8/8/8/p7/4K3 b - - 0 40";
    assert!(!white_can_win("chess", only_capture) && !white_can_win("marseillais", only_capture));
    assert!(!white_can_win("chess", "7k/8/8/8/8/8/8/R3K3 b - - 149 90"));
    assert!(white_can_win("chess", "7k/8/6K1/8/8/8/8/R7 b - - 148 90"));
}

#[test]
fn a_lone_fairy_piece_wins_only_if_some_mate_has_it() {
    let with = |army, letter| {
        white_can_win(
            &format!("chess white={army}"),
            &format!("7k/8/8/8/8/8/8/2{letter}3K1 b - - 0 40"),
        )
    };
    assert!(!with("clobberers", 'L'));
    assert!(with("rookies", 'S'));
}

#[test]
fn refusal_and_compromise_count_only_the_moves_that_stand() {
    let refused = "(e4)Nf3 (e5)Nf6 (e4)Ng1 Ng8 ".repeat(2);
    assert_eq!(game("refusal", &refused).claimable_draw(), None);
    assert_eq!(
        game("refusal", &(refused + "e4")).claimable_draw(),
        Some(Reason::ThreefoldRepetition)
    );
    let picked = |times| {
        game("compromise", &("(e4)Nf3 (e5)Nf6 (d4)Ng1 (d5)Ng8 ".repeat(times) + "a3 or a4"))
    };
    assert_eq!(picked(1).claimable_draw(), None);
    assert_eq!(picked(2).claimable_draw(), Some(Reason::ThreefoldRepetition));
}

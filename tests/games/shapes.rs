//! Telling a turn from a slip and from prose, without a position.

use doublepost::internals::notation::{Language, Shape, mention, shape};

#[track_caller]
fn assert_shapes(expected: Shape, lines: &[&str]) {
    let differs = |line: &&&str| shape(line, Language::En) != expected;
    assert_eq!(lines.iter().filter(differs).collect::<Vec<_>>(), Vec::<&&str>::new());
}

#[test]
fn a_turn_of_any_game_is_a_turn() {
    assert_shapes(
        Shape::Turn,
        &[
            "e4",
            "E4!",
            "12. Nf3,Ne5",
            "12... O-O",
            "0-0",
            "OO",
            "e2 e4",
            "Nc6,Nf6(d4-d2)",
            "(HFD)c8-c5",
            "=Q,Nf3,a6",
            "e4,@c5",
            "Refuse.",
            "Qf3 else Qh5",
            "pick d4, Nf6 or d5",
            "change 3 Nf3, e4",
            "3. 5254",
        ],
    );
}

#[test]
fn what_may_be_a_name_or_a_number_is_set_apart() {
    assert_shapes(Shape::Word, &["Ed", "de", "ab", "Ooo"]);
    assert_shapes(Shape::Digits, &["5254", "1234 5678"]);
}

#[test]
fn a_slip_is_a_near_miss() {
    assert_shapes(
        Shape::NearMiss,
        &[
            "Nf9",
            "Nf3,,",
            "e4,Nff",
            "Nfx3",
            "e9",
            "i4",
            "N3f",
            "Pe4",
            "O-O-",
            "1. e4 2. d4",
            "Qh5# 1-0",
            "e4 or",
        ],
    );
}

#[test]
fn prose_is_prose() {
    assert_shapes(
        Shape::Prose,
        &[
            "",
            "e4 was brave",
            "Bob",
            "ok",
            "be",
            "ad",
            "Ben",
            "Dad",
            "Eve",
            "1975",
            "12.",
            "+49 30 1234 5678",
            "555-1234",
            "25/12/2026",
            "1-0",
            "pick me",
            "or else",
            "change of plan",
            "mp3",
            "Ed and Ben",
            "Room 4b",
            "--",
            "xx",
            ":)",
        ],
    );
    assert_eq!(shape(&"e4 ".repeat(300_000), Language::En), Shape::Prose);
}

#[test]
fn moves_are_found_inside_a_sentence() {
    let sure =
        |line| mention(line, Language::En).filter(|found| found.is_sure).map(|found| found.turn);
    for (line, turn) in [
        ("I think I'll play “Nf3”.", "Nf3"),
        ("My move is Nf3, Ne5 and good luck", "Nf3,Ne5"),
        ("O-O, I suppose", "O-O"),
        ("Bc4 & d3", "Bc4,d3"),
        ("Knight to f3", "Nf3"),
        ("N f3", "Nf3"),
        ("Springer f3", "Nf3"),
        ("g1 to f3", "g1-f3"),
        ("pawn to e4, then bishop takes f7+", "e4,Bxf7+"),
    ] {
        assert_eq!(sure(line).as_deref(), Some(turn), "{line}");
    }
    for line in [
        "f3 with the knight",
        "e8 queen",
        "pawn takes d5",
        "I take on d5 with my queen",
        "Nf3 followed by Ne5",
        "change 1 to d4, Nf3",
        "Ed will be back in 1975 - or 5254",
    ] {
        assert_eq!(sure(line), None, "{line}");
    }
    assert_eq!(mention("Knight to f3", Language::De).unwrap().turn, "Sf3");
}

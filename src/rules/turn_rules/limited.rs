//! The games that are Marseillais Chess with conditions on the second move.

use super::{Agenda, Duty, TurnRule, marseillais};
use crate::rules::Condition::{
    CapturesAlike, MirroredWay, OneAdvance, OneCapture, OnePawn, OtherKind, OtherPiece, SameKind,
    SamePiece, SameWay,
};
use crate::rules::{Conditions, Part, Situation, Tweak};

pub const BENNEKOM: TurnRule =
    TurnRule { name: "bennekom", second: Conditions::NONE.and(SamePiece), ..marseillais::RULE };

pub const EQUAL: TurnRule =
    TurnRule { name: "equal", second: Conditions::NONE.and(OnePawn), ..marseillais::RULE };

pub const MODERATE: TurnRule = TurnRule {
    name: "moderate",
    second: Conditions::NONE.and(OtherPiece).and(OtherKind).and(OneCapture).and(OneAdvance),
    ..marseillais::RULE
};

pub const TWO_FISTED: TurnRule = TurnRule {
    name: "two-fisted",
    tweaks: &[Tweak::Unbalanced, Tweak::CheckEndsTurn],
    agenda: may_go_on_after_check,
    second: Conditions::NONE.and(OtherPiece).and(SameKind),
    ..marseillais::RULE
};

pub const ECHO: TurnRule = TurnRule {
    name: "echo",
    second: TWO_FISTED.second.and(SameWay).and(CapturesAlike),
    ..TWO_FISTED
};

pub const MIRRORED_ECHO: TurnRule = TurnRule {
    name: "mirrored-echo",
    second: TWO_FISTED.second.and(MirroredWay).and(CapturesAlike),
    ..TWO_FISTED
};

fn may_go_on_after_check(now: &Situation) -> Agenda {
    let may_go_on = now.progress.moves == 1
        && !marseillais::is_single(now)
        && !now.options.has(Tweak::CheckEndsTurn);
    if may_go_on && now.position.gives_check() {
        &[(Part::Move, Duty::May)]
    } else {
        marseillais::agenda(now)
    }
}

//! What we ask where a mail can be meant in more than one way.

use serde::{Deserialize, Serialize};

use crate::model::Offer;

/// One of a question's choices, as its reader sees it.
#[derive(Clone, Debug, Serialize)]
pub struct Alternative {
    pub effect: EffectInWords,
    /// The lines that are obeyed after a turn.
    pub also: Vec<String>,
}

/// An [`Effect`] is stored under its own tag, so this names its phrase.
#[derive(Clone, Debug, Serialize)]
pub struct EffectInWords {
    #[serde(rename = "phrases/choices")]
    phrase: &'static str,
    #[serde(flatten)]
    pub of: Effect,
}

impl Alternative {
    pub fn new(effect: Effect, also: Vec<String>) -> Alternative {
        Alternative { effect: EffectInWords { phrase: (&effect).into(), of: effect }, also }
    }
}

/// What a choice would do. Each case has a phrase of its name in `phrases/choices.txt`.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    /// `piece` makes the first move, and is named where the choices differ in it.
    Play {
        turn: String,
        piece: Option<String>,
    },
    /// The same turn, and `set chat on`.
    PlayAndChat {
        turn: String,
    },
    Resign,
    Abort,
    ClaimWin,
    ClaimDraw,
    AgreeDraw,
    OfferDraw,
    AcceptTakeback,
    Decline {
        offer: Offer,
    },
    Stop,
    Withdraw {
        event: String,
    },
    /// It begins at once.
    Leave {
        line: String,
    },
    PassToOpponent,
    PassToSecretary,
    Command {
        line: String,
    },
}

/// Why we ask. Each case has a phrase of its name in `phrases/doubts.txt`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/doubts", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WhyAsked {
    QuestionMark {
        sent: String,
    },
    OtherWords {
        sent: String,
    },
    BesideTurn {
        sent: String,
    },
    OtherMove {
        sent: String,
        other: String,
    },
    /// A capital is a file, and a piece too.
    Capital {
        sent: String,
    },
    SeveralReadings {
        sent: String,
    },
    OtherLetters {
        sent: String,
        language: String,
    },
    NearMiss {
        sent: String,
        is_sentence: bool,
    },
    /// `stop` from somebody who has a game.
    GameAtStake,
    /// A line for the opponent looks like a plan, a note or a report.
    MayBePrivate,
    /// In a reminder.
    StillOpen,
    /// The answer to the question was none of its answers.
    Unanswered,
}

impl Effect {
    /// Whether it ends a game, or the mail that a game needs.
    pub fn is_final(&self) -> bool {
        use Effect::{Abort, AgreeDraw, ClaimDraw, ClaimWin, Resign, Stop, Withdraw};
        matches!(self, Resign | Abort | ClaimWin | ClaimDraw | AgreeDraw | Stop | Withdraw { .. })
    }

    pub fn is_turn(&self) -> bool {
        matches!(self, Effect::Play { .. } | Effect::PlayAndChat { .. })
    }
}

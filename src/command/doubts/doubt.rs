//! Why a line may not mean what it says. Reading finds these, and can only add one; the club weighs them.

use serde::{Deserialize, Serialize};

use crate::command::words::{excerpt, shows_doubt};
use crate::model::{GameId, LineHash, Signature};
use crate::notice::{Hint, WhyAsked};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    /// The line is no command, and we guess that it was meant as this one.
    NearMiss(Guess),
    /// It asks, jokes or trails off.
    QuestionMark,
    /// The lines around it take it back, or make it part of a sentence.
    TakenBack,
    /// The letter has these lines, which we do not understand.
    OtherWords(Vec<LineHash>),
    /// One of them has a word like "but".
    Objection,
    /// Sentences speak of these moves, each in the game that its line names.
    OtherMoves(Vec<(Option<GameId>, String)>),
    /// Another command speaks against it, or may run on into it.
    Contradicted,
    /// It would end a game in which the letter also plays.
    BesideTurn,
    /// `Stop!` is also what people cry after a slip.
    Outcry,
    /// Among words for the opponent is what looks like a plan, a note, a report or a key.
    Private,
    /// A guess about a game for which the letter has no proof.
    Unproven,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubts(Vec<Doubt>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// The line that may have meant the command.
    pub sent: String,
    pub meant: String,
    pub slip: Slip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    Misspelt,
    InSentence,
    /// `yes` or `ok`, where only a plain word will do.
    Vague,
}

impl Doubt {
    /// What the writer of this line is told.
    pub fn why(&self, line: &str) -> WhyAsked {
        let sent = excerpt(line);
        match self {
            Doubt::NearMiss(Guess { sent, slip, .. }) => WhyAsked::NearMiss {
                sent: sent.clone(),
                is_sentence: *slip == Slip::InSentence && sent.contains(' '),
            },
            Doubt::QuestionMark => WhyAsked::QuestionMark { sent },
            Doubt::BesideTurn => WhyAsked::BesideTurn { sent },
            Doubt::Outcry => WhyAsked::GameAtStake,
            Doubt::Private => WhyAsked::MayBePrivate,
            _ => WhyAsked::OtherWords { sent },
        }
    }
}

impl Doubts {
    pub fn add(&mut self, doubt: Doubt) {
        if !self.has(&doubt) {
            self.0.push(doubt);
        }
    }

    pub fn has(&self, doubt: &Doubt) -> bool {
        self.0.contains(doubt)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Doubt> {
        self.0.iter()
    }

    /// Those that an answer, or the board, has not settled.
    pub fn unless(&self, is_settled: impl Fn(&Doubt) -> bool) -> Doubts {
        Doubts(self.iter().filter(|doubt| !is_settled(doubt)).cloned().collect())
    }

    pub fn guess(&self) -> Option<&Guess> {
        self.iter()
            .find_map(|doubt| if let Doubt::NearMiss(guess) = doubt { Some(guess) } else { None })
    }

    pub fn other_words(&self) -> Option<&Doubt> {
        self.iter().find(|doubt| matches!(doubt, Doubt::OtherWords(_)))
    }

    pub fn disregard(&mut self, signature: &Signature) {
        self.0.retain_mut(|doubt| {
            let Doubt::OtherWords(lines) = doubt else { return true };
            lines.retain(|&line| !signature.has(line));
            !lines.is_empty()
        });
    }
}

impl Guess {
    /// What to say where the command could do nothing, or its writer cannot be asked.
    pub fn hint(&self) -> Hint {
        let meant = self.meant.clone();
        match self.slip {
            Slip::Misspelt => Hint::Misspelt { sent: self.sent.clone(), meant },
            Slip::InSentence => Hint::SendAlone { meant },
            Slip::Vague => Hint::SayWhich { meant },
        }
    }

    pub fn opens_with_yes(&self) -> bool {
        let first = self.sent.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        ["yes", "ok", "okay"].contains(&first.to_lowercase().as_str()) && !shows_doubt(&self.sent)
    }
}

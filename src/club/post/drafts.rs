//! Mails in the making.

use crate::command::Question;
use crate::model::{Awaited, Correspondent, GameId, QuestionId, Revision, Shown};
use crate::notice::{Answer, Body, Recipient};

/// A notice that may yet be dropped, by a limit or because its reader wants no mail.
pub struct Draft {
    pub to: Recipient,
    pub body: Body,
    pub in_reply_to: Option<String>,
    /// It goes to the writer of the letter in hand.
    pub answers_letter: bool,
    /// No daily limit may drop it.
    pub is_exempt: bool,
    /// It does not wait for a digest.
    pub is_urgent: bool,
    /// The clocks that wait for the mail server to take it.
    pub holds_clocks: Vec<(GameId, Revision, Awaited)>,
    /// Games that a reply to it is about, beside those in its body.
    pub also_shown: Vec<Shown>,
    /// Who gets the words of a reply to it.
    pub correspondent: Option<Correspondent>,
    /// What a reply to it can release.
    pub asks: Option<Asks>,
}

pub struct Asks {
    /// A new question has none, and is stored only if its mail is sent.
    pub id: Option<QuestionId>,
    pub question: Box<Question>,
}

impl Asks {
    pub fn new(question: Question) -> Asks {
        Asks { id: None, question: Box::new(question) }
    }
}

impl Draft {
    pub fn new(to: Recipient, body: Body) -> Draft {
        Draft {
            to,
            body,
            in_reply_to: None,
            answers_letter: false,
            is_exempt: false,
            is_urgent: false,
            holds_clocks: Vec::new(),
            also_shown: Vec::new(),
            correspondent: None,
            asks: None,
        }
    }

    /// Adds to what the mail tells its reader alone.
    pub fn answer(&mut self, answer: impl Into<Answer>) {
        if let Some(answers) = self.body.answers_mut() {
            answers.push(answer.into());
        }
    }
}

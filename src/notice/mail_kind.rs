//! The kinds of mail that we send.

use super::{Answer, Bulletin, WhyAsked};

/// The value of `X-Doublepost-Event`. Players filter on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Confirm,
    Invitation,
    YourTurn,
    Receipt,
    Rejected,
    Reminder,
    GameOver,
    Answer,
    /// What the opponent did other than play: an offer, a message, leave. Also news of the club.
    News,
}

impl Event {
    /// Of a mail that only answers its reader.
    pub fn of_answers(answers: &[Answer]) -> Event {
        let event = |answer: &Answer| match answer {
            Answer::Rejected { .. } | Answer::WrongLine { .. } => Some(Event::Rejected),
            // To the programs that read this header, a turn that cannot be played as written is rejected.
            Answer::Question { doubts, .. }
                if matches!(
                    doubts[..],
                    [WhyAsked::SeveralReadings { .. } | WhyAsked::OtherLetters { .. }]
                ) =>
            {
                Some(Event::Rejected)
            }
            _ if answer.is_in_doubt() => Some(Event::Confirm),
            Answer::TurnsPlayed { .. } => Some(Event::Receipt),
            Answer::Bulletin { bulletin } => Some(match **bulletin {
                Bulletin::Welcome { .. } => Event::Invitation,
                _ => Event::News,
            }),
            _ => None,
        };
        let events: Vec<Event> = answers.iter().filter_map(event).collect();
        [Event::Rejected, Event::Confirm, Event::Receipt, Event::Invitation, Event::News]
            .into_iter()
            .find(|event| events.contains(event))
            .unwrap_or(Event::Answer)
    }

    pub fn name(self) -> &'static str {
        match self {
            Event::Confirm => "confirm",
            Event::Invitation => "invitation",
            Event::YourTurn => "your-turn",
            Event::Receipt => "receipt",
            Event::Rejected => "rejected",
            Event::Reminder => "reminder",
            Event::GameOver => "game-over",
            Event::Answer => "answer",
            Event::News => "news",
        }
    }
}

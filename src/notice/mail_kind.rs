//! The kinds of mail that we send.

use super::{Answer, Bulletin, WhyAsked};

/// The value of `X-Doublepost-Event`. Players filter on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MailKind {
    Confirm,
    Invitation,
    YourTurn,
    Receipt,
    Rejected,
    Reminder,
    Digest,
    GameOver,
    Answer,
    /// What the opponent did other than play: an offer, a message, leave. Also news of the club.
    News,
}

impl MailKind {
    /// Of a mail that only answers its reader.
    pub fn of_answers(answers: &[Answer]) -> MailKind {
        let kind = |answer: &Answer| match answer {
            Answer::Rejected { .. } | Answer::WrongLine { .. } => Some(MailKind::Rejected),
            // To the programs that read this header, a turn that cannot be played as written is rejected.
            Answer::Question { doubts, .. }
                if matches!(
                    doubts[..],
                    [WhyAsked::SeveralReadings { .. } | WhyAsked::OtherLetters { .. }]
                ) =>
            {
                Some(MailKind::Rejected)
            }
            _ if answer.is_in_doubt() => Some(MailKind::Confirm),
            Answer::TurnsPlayed { .. } => Some(MailKind::Receipt),
            Answer::Bulletin { bulletin } => Some(match **bulletin {
                Bulletin::Welcome { .. } => MailKind::Invitation,
                _ => MailKind::News,
            }),
            _ => None,
        };
        let kinds: Vec<MailKind> = answers.iter().filter_map(kind).collect();
        [
            MailKind::Rejected,
            MailKind::Confirm,
            MailKind::Receipt,
            MailKind::Invitation,
            MailKind::News,
        ]
        .into_iter()
        .find(|kind| kinds.contains(kind))
        .unwrap_or(MailKind::Answer)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

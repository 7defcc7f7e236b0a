//! One acknowledgement for a letter that holds many turns or challenges.

use super::drafts::Draft;
use super::replies::Replies;
use crate::model::{Mailing, Preferences, Receipts};
use crate::notation;
use crate::notice::{
    Answer, Body, ChallengeLine, ChallengeStatus, GameReport, Happening, MailKind, PlayedLine,
    Recipient,
};

/// One or two are better told each in its game's thread, with its board.
const FEWEST: usize = 3;

/// Replaces the writer's plain receipts by a list. One that has more to say stays a mail of its own.
pub fn gather(replies: &mut Replies, writer: &Recipient) {
    // Whoever hears of one line that failed must also hear of the turns that did not.
    let mut answers =
        replies.drafts.iter().flat_map(|it| it.body.answers()).chain(&replies.answers);
    let has_fault = answers.any(Answer::says_nothing_was_done);
    for draft in replies.drafts.iter_mut().filter(|draft| draft.to.address == writer.address) {
        draft.is_urgent = has_fault;
    }
    let Preferences { receipts, mail, .. } = writer.preferences;
    let is_told_now = receipts == Receipts::On && (mail == Mailing::Each || has_fault);
    let played = |draft: &Draft| match &draft.body {
        Body::Game(report) if is_told_now => played(report, writer),
        _ => None,
    };
    if let Some(turns) = take(&mut replies.drafts, writer, played) {
        replies.answers.insert(0, Answer::TurnsPlayed { turns });
    }
    let made = |draft: &Draft| match &draft.body {
        Body::Challenge(report)
            if report.status == ChallengeStatus::Made && report.answers.is_empty() =>
        {
            Some(ChallengeLine::new(report.id, &report.terms, report.you, report.other.clone()))
        }
        _ => None,
    };
    if let Some(challenges) = take(&mut replies.drafts, writer, made) {
        replies.answers.insert(0, Answer::ChallengesMade { challenges });
    }
}

fn take<T>(
    drafts: &mut Vec<Draft>,
    writer: &Recipient,
    line: impl Fn(&Draft) -> Option<T>,
) -> Option<Vec<T>> {
    let own_line =
        |draft: &Draft| if draft.to.address == writer.address { line(draft) } else { None };
    let lines: Vec<T> = drafts.iter().filter_map(own_line).collect();
    (lines.len() >= FEWEST).then(|| {
        drafts.retain(|draft| own_line(draft).is_none());
        lines
    })
}

fn played(report: &GameReport, writer: &Recipient) -> Option<PlayedLine> {
    let GameReport { game, news, answers, .. } = report;
    let is_plain = |event: &Happening| {
        matches!(
            event,
            Happening::Played { .. } | Happening::Said { .. } | Happening::Offered { .. }
        )
    };
    let has_more = !answers.is_empty()
        || game.house.is_some()
        || news.iter().any(|news| news.by != game.you || !is_plain(&news.what));
    let (turn, earlier) = game
        .board()
        .turns()
        .split_last()
        .filter(|_| report.kind == MailKind::Receipt && !has_more)?;
    Some(PlayedLine {
        shown: game.shown(),
        event: game.event.as_ref().map(|event| event.name.clone()),
        opponent: game.opponent.clone(),
        turn: notation::write_turn(
            &game.board().rewound(earlier.len()),
            turn,
            writer.preferences.letters,
        ),
        your_offers: game.your_offers.clone(),
    })
}

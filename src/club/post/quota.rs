//! The daily limits on answers, which keep forgers and responders from making us flood anyone.

use super::drafts::Draft;
use crate::club::context::Context;
use crate::club::house::receipts;
use crate::club::people::members;
use crate::model::{Address, Receipts};
use crate::notice::{Answer, Body, GameReport, Happening, MailKind};
use crate::store::Result;
use crate::store::club::tallies::{self, DailyCount};

/// What kind of letter is being answered.
#[derive(Clone, Copy)]
pub struct LetterKind {
    pub proven: bool,
    /// It has a command, or is a member's.
    pub has_command: bool,
}

/// Drops the answers that their reader does not want, or has had enough of today.
pub fn apply(cx: Context, letter: LetterKind, drafts: Vec<Draft>) -> Result<Vec<Draft>> {
    let mut kept = Vec::new();
    let is_wanted = |draft: &Draft| !is_unwanted_receipt(draft) && !receipts::is_needless(draft);
    for mut draft in drafts.into_iter().filter(is_wanted) {
        let is_free = !draft.answers_letter || draft.is_exempt || draft.body.is_farewell();
        let is_owed = is_first_near_miss(cx, &draft)?;
        if is_free
            || (letter.proven || may_disturb(cx, &draft)?) && count_answer(cx, letter, &mut draft)?
            || is_owed
        {
            kept.push(draft);
        }
    }
    Ok(kept)
}

/// "My move is e5" is a rejected turn to its writer, who would take silence for a receipt. Counts it if it is one.
fn is_first_near_miss(cx: Context, draft: &Draft) -> Result<bool> {
    let [GameReport { game, answers, .. }] = draft.body.games() else { return Ok(false) };
    let has_hint = answers.iter().any(|answer| {
        matches!(answer, Answer::Hint { .. })
            || answer.choices().is_some() && answer.leaves_turn_unplayed()
    });
    let tally = DailyCount::NearMisses(game.id, game.revision);
    Ok(has_hint && game.your_turn() && tallies::admit(cx.db, tally, 1, cx.arrived)?)
}

fn is_unwanted_receipt(draft: &Draft) -> bool {
    let only_own_turns = |report: &GameReport| {
        report.kind == MailKind::Receipt
            && report.answers.iter().all(Answer::is_footnote)
            && report.news.iter().all(|news| {
                news.by == report.game.you
                    && !matches!(news.what, Happening::Accepted | Happening::Began)
            })
    };
    draft.to.preferences.receipts == Receipts::Off
        && matches!(&draft.body, Body::Game(report) if only_own_turns(report))
}

/// Someone who said `stop` hears of unproven mail only if it could be their own way back, or out.
fn may_disturb(cx: Context, draft: &Draft) -> Result<bool> {
    let orders = draft.asks.as_ref().map(|asks| asks.question.topic.orders()).unwrap_or_default();
    Ok(orders.iter().any(|order| order.command.properties().passes_stop)
        || !members::has_stopped(cx, &draft.to.address)?)
}

/// After a `confirm`, the unproven mail from this address is known to be no forger's.
pub fn forgive_unproven(cx: Context, address: &Address) -> Result<()> {
    tallies::clear(cx.db, DailyCount::UnprovenAnswers(address))
}

/// Whether an ordinary answer to such a letter would be dropped.
pub fn is_used_up(cx: Context, letter: LetterKind, address: &Address) -> Result<bool> {
    Ok(answers_left(cx, &quotas(cx, letter, address))? == 0)
}

/// Each limit that covers an answer.
fn quotas<'a>(cx: Context, letter: LetterKind, address: &'a Address) -> Vec<(DailyCount<'a>, u32)> {
    let limits = &cx.settings.limits;
    let mut quotas = Vec::new();
    if !letter.has_command {
        quotas.push((DailyCount::NoCommandAnswers(address), limits.no_command_answers));
    }
    if !letter.proven {
        quotas.push((DailyCount::UnprovenAnswers(address), limits.unproven_answers));
        quotas.push((DailyCount::AllUnprovenAnswers, limits.unproven_answers_in_all));
    } else if letter.has_command {
        quotas.push((DailyCount::ProvenAnswers(address), limits.answers));
    }
    quotas
}

fn answers_left(cx: Context, quotas: &[(DailyCount, u32)]) -> Result<u32> {
    let mut left = u32::MAX;
    for &(tally, most) in quotas {
        left = left.min(most.saturating_sub(tallies::count(cx.db, tally, cx.arrived)?));
    }
    Ok(left)
}

/// Counts an answer against each limit that covers it, unless one is used up. The last answer says that it is.
fn count_answer(cx: Context, letter: LetterKind, draft: &mut Draft) -> Result<bool> {
    let quotas = quotas(cx, letter, &draft.to.address);
    let left = answers_left(cx, &quotas)?;
    if left == 0 {
        return Ok(false);
    }
    quotas.into_iter().try_for_each(|(tally, _)| tallies::add(cx.db, tally, cx.arrived))?;
    // Its words promise answers to commands, which a non-member does not get.
    if let Some(answers) = draft.body.answers_mut().filter(|_| left == 1)
        && !matches!(answers[..], [.., Answer::MembersOnly])
    {
        answers.push(Answer::LastToday { proven: letter.proven, has_command: letter.has_command });
    }
    Ok(true)
}

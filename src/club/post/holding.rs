//! Which mail waits for its reader's digest.

use super::drafts::Draft;
use crate::club::context::Context;
use crate::model::Mailing;
use crate::notice::{Answer, Body, GameReport, Happening, Held, MailKind, Weight};
use crate::store::Result;
use crate::store::club::{digests, games, players};

/// With this many, a player is told that there is a digest.
const MANY_GAMES: u32 = 5;

/// Takes the draft into its reader's next digest, if it can wait. Its clocks start as if it had been sent.
pub fn hold(cx: Context, draft: &Draft) -> Result<Option<Held>> {
    let may_wait =
        draft.to.preferences.mail != Mailing::Each && !draft.is_urgent && draft.asks.is_none();
    let Some(weight) = may_wait.then(|| weight(&draft.body)).flatten() else { return Ok(None) };
    let Some(player) = players::by_address(cx.db, &draft.to.address)? else { return Ok(None) };
    let report = draft.body.games().first();
    // A board that did not arrive has stopped its clock, and must not do so for another day.
    let is_sent_again =
        report.is_some_and(|it| it.news.iter().any(|news| news.what.is_board_again()));
    let due = if is_sent_again { cx.now } else { player.preferences.next_mail(cx.now) };
    if weight != Weight::Receipt && digests::due(cx.db, player.id)?.is_none_or(|set| due < set) {
        digests::set_due(cx.db, player.id, Some(due))?;
    }
    for &(game, revision, mail) in draft.holds_clocks.iter().filter(|_| !is_sent_again) {
        games::change_clock(cx.db, game, revision, |clock| clock.mail_taken(mail, cx.now))?;
    }
    Ok(Some(Held { player: player.id, game: report.map(|it| it.game.id), weight }))
}

/// Nothing for what comes at once.
pub fn weight(body: &Body) -> Option<Weight> {
    match body {
        Body::Game(report) => weight_of_game(report),
        Body::Challenge(_) => (body.kind() == MailKind::News).then_some(Weight::News),
        Body::Answers(answers) => match &answers[..] {
            [Answer::Bulletin { bulletin }] if bulletin.can_wait() => Some(Weight::News),
            _ => None,
        },
        Body::Confirm(_) | Body::Reminders(_) | Body::Digest(_) => None,
    }
}

fn weight_of_game(GameReport { kind, game, news, answers, .. }: &GameReport) -> Option<Weight> {
    let has = |wanted: fn(&Happening) -> bool| news.iter().any(|news| wanted(&news.what));
    let is_urgent = game.house.is_some()
        || game.clock.is_hurried(game.you)
        || has(|it| matches!(it, Happening::Warned | Happening::RanOutOfTime))
        || !answers.iter().all(Answer::can_wait);
    match kind {
        _ if is_urgent => None,
        MailKind::YourTurn if has(Happening::is_board_again) => Some(Weight::News),
        MailKind::YourTurn => Some(Weight::Board),
        MailKind::Receipt if news.iter().all(|news| news.by == game.you) => Some(Weight::Receipt),
        MailKind::Receipt | MailKind::News | MailKind::GameOver => Some(Weight::News),
        MailKind::Reminder => Some(Weight::Reminder),
        _ => None,
    }
}

/// Adds a word on digests to a board, the first time that its reader has many games.
pub fn offer_digest(cx: Context, draft: &mut Draft) -> Result<()> {
    let may_want =
        draft.body.kind() == MailKind::YourTurn && draft.to.preferences.mail == Mailing::Each;
    if may_want && digests::note_if_busy(cx.db, &draft.to.address, MANY_GAMES)? {
        draft.answer(Answer::MayWantDigest);
    }
    Ok(())
}

//! The reply key that each mail gets, and what is remembered under it.

use super::drafts::{Asks, Draft};
use super::{digest, holding};
use crate::club::context::Context;
use crate::club::fairness::clocks;
use crate::club::people::members;
use crate::model::{Awaited, QuestionId, ReplyKey, Revision, Scope, Sent, Shown, Thread};
use crate::notice::{Answer, Body, Bulletin, Notice};
use crate::store::club::{games, keys, players, questions};
use crate::store::{Error, Result};

/// Makes a notice of each draft that is welcome at its address.
pub fn send(cx: Context, drafts: Vec<Draft>) -> Result<Vec<Notice>> {
    let mut notices = Vec::new();
    for mut draft in drafts {
        let key = ReplyKey::random().map_err(Error::Random)?;
        let is_welcome = is_welcome(cx, &draft)?;
        if is_welcome && let held @ Some(_) = holding::hold(cx, &draft)? {
            let Draft { to, in_reply_to, body, .. } = draft;
            notices.push(Notice { to, key, link: None, in_reply_to, body, held });
            continue;
        }
        digest::note_sent(cx, &draft)?;
        make_clocks_wait(cx, &draft, &key)?;
        if !is_welcome {
            // Or a player could stall a game by wanting no mail.
            clocks::mail_taken(cx.db, &key, cx.now)?;
            continue;
        }
        holding::offer_digest(cx, &mut draft)?;
        let question = match &draft.asks {
            Some(Asks { id: None, question }) => Some(questions::add(cx.db, question)?),
            asks => asks.as_ref().and_then(|asks| asks.id),
        };
        let sent = record(cx, &draft, question);
        if !draft.body.is_farewell() {
            keys::add(cx.db, &key, &sent)?;
        }
        let link = add_link(cx, &draft, sent)?;
        let Draft { to, in_reply_to, body, .. } = draft;
        notices.push(Notice { to, key, link, in_reply_to, body, held: None });
    }
    Ok(notices)
}

/// Links stand in the body, so they get a key of their own.
fn add_link(cx: Context, draft: &Draft, sent: Sent) -> Result<Option<ReplyKey>> {
    let link = draft.body.link();
    if link.answers.is_empty() && !(link.takes_turn && cx.settings.has_site) {
        return Ok(None);
    }
    let key = ReplyKey::random().map_err(Error::Random)?;
    keys::add(cx.db, &key, &Sent { link: Some(link), ..sent })?;
    Ok(Some(key))
}

fn make_clocks_wait(cx: Context, draft: &Draft, key: &ReplyKey) -> Result<()> {
    for &(game, revision, mail) in &draft.holds_clocks {
        if mail == Awaited::Rejection {
            games::change_clock(cx.db, game, revision, |clock| clock.await_rejection(cx.now))?;
        }
        keys::await_mail(cx.db, key, (game, revision, mail))?;
    }
    Ok(())
}

fn is_welcome(cx: Context, draft: &Draft) -> Result<bool> {
    let address = &draft.to.address;
    if draft.body.answers().iter().filter_map(Answer::bulletin).any(Bulletin::must_arrive) {
        return Ok(true);
    }
    Ok(!players::is_banned(cx.db, address)?
        && (draft.answers_letter || !members::has_stopped(cx, address)?))
}

fn record(cx: Context, draft: &Draft, question: Option<QuestionId>) -> Sent {
    let (scope, shown) = match &draft.body {
        Body::Game(_) | Body::Reminders(_) | Body::Digest(_) => {
            let boards = draft.body.games().iter().map(|report| report.game.shown());
            (Scope::ShownGames, boards.chain(draft.also_shown.iter().cloned()).collect())
        }
        Body::Challenge(report) => {
            let shown =
                Shown { game: report.id, revision: Revision::default(), offers: Vec::new() };
            (Scope::ShownGames, vec![shown])
        }
        Body::Answers(answers) => {
            let listed = answers.iter().find_map(Answer::games_listed);
            (Scope::Everything, listed.unwrap_or_else(|| draft.also_shown.clone()))
        }
        Body::Confirm(_) => (Scope::Everything, draft.also_shown.clone()),
    };
    let thread = Thread { correspondent: draft.correspondent, events: draft.body.events_to_join() };
    Sent {
        to: draft.to.address.clone(),
        written: cx.now,
        scope,
        shown,
        question,
        link: None,
        thread,
    }
}

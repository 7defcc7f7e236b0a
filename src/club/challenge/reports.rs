//! What each party to a challenge is told.

use crate::club::context::Context;
use crate::club::post::drafts::Draft;
use crate::model::{Challenge, Invitee, Player};
use crate::notice::ChallengeStatus::{TheyCancelled, TheyDeclined, YouCancelled, YouDeclined};
use crate::notice::{Body, ChallengeReport, ChallengeStatus};
use crate::store::Result;
use crate::store::club::{challenges, players, variants};

/// Closes a challenge and tells both. A stranger hears no more of it, unless as the answer to their own word.
/// `status` is the challenger's: [`YouCancelled`] or [`TheyDeclined`].
pub fn close(cx: Context, challenge: &Challenge, status: ChallengeStatus) -> Result<Vec<Draft>> {
    challenges::close(cx.db, challenge.id)?;
    let mut drafts = vec![to_challenger(cx, challenge, status)?];
    let for_invitee = if status == TheyDeclined { YouDeclined } else { TheyCancelled };
    let is_told = |invitee: &Player| for_invitee == YouDeclined || !invitee.stranger;
    if let Some(invitee) = invitee(cx, challenge)?.filter(is_told) {
        drafts.push(to_party(cx, challenge, &invitee, for_invitee)?);
    }
    Ok(drafts)
}

/// Cancels or declines every challenge that the player has a part in.
pub fn close_all(cx: Context, player: &Player) -> Result<Vec<Draft>> {
    let mut drafts = Vec::new();
    for challenge in challenges::made_by(cx.db, player.id)? {
        drafts.extend(close(cx, &challenge, YouCancelled)?);
    }
    for challenge in challenges::naming(cx.db, player)? {
        drafts.extend(close(cx, &challenge, TheyDeclined)?);
    }
    Ok(drafts)
}

pub fn invitee(cx: Context, challenge: &Challenge) -> Result<Option<Player>> {
    challenge.invitee.player().map(|id| players::get(cx.db, id)).transpose()
}

/// The invitee as the challenger may know them.
pub fn invitee_name(cx: Context, challenge: &Challenge) -> Result<Option<String>> {
    Ok(match &challenge.invitee {
        Invitee::Anyone => None,
        Invitee::ByHandle(id) => Some(players::get(cx.db, *id)?.handle.to_string()),
        Invitee::ByAddress(_, address) | Invitee::Unheard(address) => Some(address.to_string()),
    })
}

pub fn to_challenger(cx: Context, challenge: &Challenge, status: ChallengeStatus) -> Result<Draft> {
    to_party(cx, challenge, &players::get(cx.db, challenge.challenger)?, status)
}

pub fn to_party(
    cx: Context,
    challenge: &Challenge,
    to: &Player,
    status: ChallengeStatus,
) -> Result<Draft> {
    let side = challenge.challenger_side;
    let (you, other) = match to.id == challenge.challenger {
        true => (side, invitee_name(cx, challenge)?),
        false => (!side, Some(players::get(cx.db, challenge.challenger)?.handle.to_string())),
    };
    let report = ChallengeReport {
        id: challenge.id,
        terms: challenge.terms.clone(),
        variant: variants::of(cx.db, &challenge.terms.rules)?,
        lapses: challenge.lapses,
        status,
        you,
        other,
        is_newcomer: to.stranger,
        answers: Vec::new(),
    };
    Ok(Draft::new(to.into(), Body::Challenge(Box::new(report))))
}

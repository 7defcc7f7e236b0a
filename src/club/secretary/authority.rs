//! Who gives an order, and whom it may touch.

use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::post::drafts::Draft;
use crate::model::{GameId, Handle, Player, PlayerId};
use crate::notice::ClubFault;
use crate::store::Result;
use crate::store::club::changes::{self, Change};
use crate::store::club::{games, membership, pairings, players};

pub enum Authority {
    Operator,
    Secretary(Player),
}

/// One line while it is carried out: who gave it, and the mail that it has caused.
pub struct Deed<'a> {
    pub cx: Context<'a>,
    pub by: &'a Authority,
    pub drafts: Vec<Draft>,
}

impl Deed<'_> {
    pub fn record(&self, change: Change) -> Result<()> {
        changes::add(self.cx.db, self.by.secretary().map(|player| player.id), change, self.cx.now)
    }
}

/// What a change does to one player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearing {
    Helps,
    MayHarm,
}

impl Authority {
    pub fn secretary(&self) -> Option<&Player> {
        match self {
            Authority::Operator => None,
            Authority::Secretary(player) => Some(player),
        }
    }

    /// A secretary cannot act on themselves, and can only help an opponent, even if their game is still to start.
    pub fn check(&self, cx: Context, player: &Player, bearing: Bearing) -> CommandResult<()> {
        let Some(secretary) = self.secretary() else { return Ok(()) };
        reject_if(secretary.id == player.id, ClubFault::IsYou)?;
        if bearing == Bearing::Helps {
            return Ok(());
        }
        let own = games::seats(cx.db, secretary.id)?;
        let theirs = games::seats(cx.db, player.id)?;
        let handle = player.handle.clone();
        if let Some((game, _)) =
            theirs.into_iter().find(|&(game, side)| own.contains(&(game, !side)))
        {
            return Err(ClubFault::IsYourOpponent { handle, game }.into());
        }
        match pairings::waiting_between(cx.db, [secretary.id, player.id])? {
            Some(event) => Err(ClubFault::IsPairedWithYou { handle, event }.into()),
            None => Ok(()),
        }
    }

    /// A change to a game may harm each player but the one whom it is for.
    /// Somebody must run an event, so there a secretary may rule on their rivals' games.
    pub fn check_game(
        &self,
        cx: Context,
        game: GameId,
        players: [&Player; 2],
        helps: Option<PlayerId>,
    ) -> CommandResult<()> {
        let Some(secretary) = self.secretary() else { return Ok(()) };
        if players.iter().any(|player| player.id == secretary.id) {
            let helps_opponent = helps.is_some_and(|helped| helped != secretary.id);
            return reject_if(!helps_opponent, ClubFault::IsYourGame { game });
        }
        if pairings::of_game(cx.db, game)?.is_some() {
            return Ok(());
        }
        let mut others = players.into_iter().filter(|player| Some(player.id) != helps);
        others.try_for_each(|player| self.check(cx, player, Bearing::MayHarm))
    }
}

/// Somebody who has, or had, a place at the club.
pub fn known(cx: Context, handle: &Handle) -> CommandResult<Player> {
    let player = players::by_handle(cx.db, handle)?.filter(|it| !it.stranger && !it.is_forgotten());
    match player {
        Some(player) => Ok(player),
        None => {
            Err(ClubFault::NoSuchMember { handle: handle.clone(), near: near(cx, handle)? }.into())
        }
    }
}

/// A handle that is one letter off, as "jürgen" is from "jurgen".
fn near(cx: Context, handle: &Handle) -> Result<Option<Handle>> {
    for id in membership::named(cx.db)? {
        let player = players::get(cx.db, id)?;
        let is_near = strsim::damerau_levenshtein(player.handle.as_str(), handle.as_str()) == 1;
        if is_near && !player.is_forgotten() {
            return Ok(Some(player.handle));
        }
    }
    Ok(None)
}

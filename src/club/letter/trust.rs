//! Who wrote a letter, and which of its commands that proves.

use jiff::Timestamp;

use super::decide::Trust;
use crate::club::context::Context;
use crate::command::{Command, Need, Order, game_in_subject};
use crate::model::{Address, Letter, Link, Player, Provenance, ReplyContext, Scope, Sent};
use crate::store::Result;
use crate::store::club::{keys, players, questions};

/// A letter's writer, as far as we can tell.
pub struct Sender<'a> {
    pub letter: &'a Letter,
    /// Where answers go: the player's own address if `From` is an alias.
    pub address: Address,
    pub player: Option<Player>,
    pub proof: Proof,
    pub reply: ReplyContext,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    Full,
    /// Only the key of a game's mail.
    ShownGames,
    /// Only the key of a mail's links.
    Link(Link),
    /// A right key, which was sent to this other address.
    KeyOf(Address),
    None,
}

pub fn identify<'a>(cx: Context, letter: &'a Letter) -> Result<Sender<'a>> {
    let Context { db, now, .. } = cx;
    let find = |key| keys::find(db, key, letter.arrived).transpose();
    let answered: Vec<Sent> = letter.keys.iter().filter_map(find).collect::<Result<_>>()?;
    let claimant = |sent: &Sent| players::claimant(db, &sent.to, &letter.from);
    let player = match answered.first().map_or(Ok(None), claimant)? {
        None => players::by_address(db, &letter.from)?,
        claimant => claimant,
    };
    let address = player.as_ref().map_or(&letter.from, |player| &player.address).clone();
    let (own, others): (Vec<Sent>, Vec<Sent>) =
        answered.into_iter().partition(|sent| sent.to == address || sent.to == letter.from);
    let (proof, answered) = match (letter.provenance, own.first(), others.first()) {
        (Provenance::DmarcFail, own, _) => (Proof::None, own),
        (_, None, Some(other)) => (Proof::KeyOf(other.to.clone()), Some(other)),
        (Provenance::Operator | Provenance::DmarcPass, own, _) => (Proof::Full, own),
        (Provenance::Unknown, Some(own @ Sent { link: Some(link), .. }), _) => {
            (Proof::Link(link.clone()), Some(own))
        }
        (Provenance::Unknown, Some(own), _) if own.scope == Scope::Everything => {
            (Proof::Full, Some(own))
        }
        (Provenance::Unknown, Some(own), _) => (Proof::ShownGames, Some(own)),
        (Provenance::Unknown, None, None) => (Proof::None, None),
    };
    let mut reply = reply_context(letter, answered, now);
    let question = reply.question.map_or(Ok(None), |id| questions::get(db, id, reply.arrived))?;
    reply.asked = question.map(|it| it.reply.asked.unwrap_or(it.reply.arrived));
    Ok(Sender { letter, address, player, proof, reply })
}

fn reply_context(letter: &Letter, answered: Option<&Sent>, now: Timestamp) -> ReplyContext {
    let arrived = letter.arrived.min(now);
    let arrived = Timestamp::from_second(arrived.as_second()).unwrap_or(arrived);
    let dated = letter.dated.map_or(arrived, |dated| dated.min(arrived));
    let informed = if letter.provenance == Provenance::Operator { Timestamp::MAX } else { dated };
    let subject_game = game_in_subject(&letter.subject);
    let fresh = ReplyContext { subject_game, informed, ..ReplyContext::of_no_mail(arrived) };
    let Some(Sent { shown, scope, written, question, thread, .. }) = answered.cloned() else {
        return fresh;
    };
    ReplyContext { shown, scope, informed: written, dated: Some(dated), question, thread, ..fresh }
}

impl Sender<'_> {
    pub fn is_proven(&self) -> bool {
        matches!(self.proof, Proof::Full | Proof::ShownGames | Proof::Link(_))
    }

    /// Whose commands the letter's would be.
    pub fn speaks_for(&self) -> &Address {
        match &self.proof {
            Proof::KeyOf(owner) => owner,
            _ => &self.address,
        }
    }

    pub fn trust_in(&self, order: &Order) -> Trust {
        match (self.proves(order), self.is_proven()) {
            (_, false) if order.is_guess() => Trust::Unproven,
            (true, _) => Trust::Proven,
            (false, true) => Trust::Partial,
            (false, false) => Trust::Unproven,
        }
    }

    pub fn proves(&self, order: &Order) -> bool {
        let properties = order.command.properties();
        let is_shown = order.game.is_none_or(|game| self.reply.shown(game).is_some());
        let is_this = |answer: &String| Command::of_line(answer).as_ref() == Some(&order.command);
        match properties.need {
            Need::Nothing => true,
            // The key of a question proves its answer, whatever that releases.
            Need::AnyKey | Need::KeyOfItsGame | Need::FullProof if order.is_chosen => {
                self.is_proven()
            }
            _ if let Proof::Link(link) = &self.proof => {
                is_shown
                    && (link.answers.iter().any(is_this)
                        || link.takes_turn && properties.fits_a_link)
            }
            Need::AnyKey => self.is_proven(),
            Need::KeyOfItsGame if self.proof == Proof::ShownGames => is_shown,
            Need::KeyOfItsGame | Need::FullProof => self.proof == Proof::Full,
            Need::Confirmation => false,
        }
    }
}

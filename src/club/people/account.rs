//! A player's own affairs: name, addresses, settings, and leaving.

use jiff::Timestamp;

use super::members;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::events::entries;
use crate::club::fairness::leave;
use crate::club::letter::identity;
use crate::club::post::digest;
use crate::club::post::drafts::Draft;
use crate::club::post::replies::Replies;
use crate::club::{challenge, game, lists};
use crate::command::{AccountCommand, Claim, Setting};
use crate::model::{Address, EndReason, Handle, Player, PlayerId, ReplyContext, Verdict};
use crate::notation;
use crate::notice::{Answer, EventReport, Profile, Rejection};
use crate::rules::RuleSet;
use crate::store::Result;
use crate::store::club::{games, keys, leaves, membership, players, questions};

pub fn obey(
    cx: Context,
    player: &mut Player,
    command: AccountCommand,
    reply: &ReplyContext,
    replies: &mut Replies,
) -> CommandResult<()> {
    // Whoever goes or comes back wants to know what is due, and when.
    let lists_games =
        matches!(command, AccountCommand::Leave(_) | AccountCommand::Back | AccountCommand::Start);
    if matches!(
        command,
        AccountCommand::Leave(_) | AccountCommand::BookLeave { .. } | AccountCommand::Back
    ) {
        questions::settle_leave(cx.db, &player.address, Timestamp::MAX)?;
    }
    let answer = match command {
        AccountCommand::Set(setting) => {
            set(cx, player, setting)?;
            digest::follow_settings(cx, player)?;
            players::save(cx.db, player)?;
            // Several changes in one letter are answered once.
            replies.answers.retain(|answer| !matches!(answer, Answer::Settings { .. }));
            Answer::Settings { changed: true, profile: profile(cx, player)? }
        }
        AccountCommand::Move(address) => {
            replies.drafts.push(begin_move(cx, player, &address, reply)?);
            Answer::AskedNewAddress { address }
        }
        AccountCommand::Settings => {
            Answer::Settings { changed: false, profile: profile(cx, player)? }
        }
        AccountCommand::Block(handle) => {
            players::block(cx.db, player.id, other_player(cx, player, &handle)?)?;
            Answer::Blocked { handle }
        }
        AccountCommand::Unblock(handle) => {
            players::unblock(cx.db, player.id, other_player(cx, player, &handle)?)?;
            Answer::Unblocked { handle }
        }
        AccountCommand::Leave(end) => {
            leave::take(cx, player, end, reply.obeyable(), &mut replies.drafts)?
        }
        AccountCommand::BookLeave { first, last } => {
            leave::book(cx, player, (first, last), reply.obeyable(), &mut replies.drafts)?
        }
        AccountCommand::Back => leave::end(cx, player, reply.obeyable(), &mut replies.drafts)?,
        AccountCommand::Stop => {
            player.stopped = true;
            Answer::Stopped
        }
        AccountCommand::Start => {
            player.stopped = false;
            Answer::Started
        }
    };
    players::save(cx.db, player)?;
    replies.answers.push(answer);
    if player.stopped {
        let events = entries::leave_ladders(cx, player)?;
        replies
            .answers
            .extend((!events.is_empty()).then(|| EventReport::LeftLadders { events }.into()));
    }
    if lists_games {
        replies.answers.retain(|answer| !matches!(answer, Answer::Games { .. }));
        replies.answers.push(lists::games(cx, player)?);
    }
    Ok(())
}

fn set(cx: Context, player: &mut Player, setting: Setting) -> CommandResult<()> {
    match setting {
        Setting::Handle(handle) => {
            let others = players::other_handles(cx.db, player.id)?;
            if let Some(handle) = others.into_iter().find(|other| other.looks_like(&handle)) {
                return Err(Rejection::HandleIsTaken { handle }.into());
            }
            player.handle = handle;
        }
        Setting::Name(name) => players::set_real_name(cx.db, player.id, name.as_ref())?,
        Setting::Timezone(zone) => player.preferences.timezone = zone,
        Setting::Language(language) => {
            player.preferences.letters = cx.settings.letters_of(&language);
            player.preferences.language = language;
        }
        Setting::Letters(letters) => player.preferences.letters = letters,
        Setting::Receipts(receipts) => player.preferences.receipts = receipts,
        Setting::Format(format) => player.preferences.format = format,
        Setting::Mail(mailing) => player.preferences.mail = mailing,
        Setting::Chat(is_on) => player.preferences.chat = is_on,
    }
    Ok(())
}

fn profile(cx: Context, player: &Player) -> Result<Box<Profile>> {
    Ok(Box::new(Profile {
        handle: player.handle.clone(),
        name: players::real_name(cx.db, &player.handle)?,
        address: player.address.clone(),
        aliases: players::aliases(cx.db, player.id)?,
        timezone: player.preferences.timezone_name().to_owned(),
        language: player.preferences.language.clone(),
        letters_of: player.preferences.letters.to_string(),
        letters: notation::piece_letters(&RuleSet::default(), player.preferences.letters),
        receipts: player.preferences.receipts,
        format: player.preferences.format,
        chat: player.preferences.chat,
        digest_hour: player.preferences.mail.hour(),
        booked_leave: leaves::booked(cx.db, player.id)?,
        blocked: players::blocked_by(cx.db, player.id)?,
        on_leave_until: leaves::at(cx.db, player.id, cx.now)?.map(|leave| leave.until),
        leave_days_left: leave::days_left(cx, player.id, cx.now)?,
    }))
}

fn other_player(cx: Context, player: &Player, handle: &Handle) -> CommandResult<PlayerId> {
    let other = players::by_handle(cx.db, handle)?
        .ok_or_else(|| Rejection::UnknownHandle { handle: handle.clone() })?;
    reject_if(other.id == player.id, Rejection::NotYourself)?;
    Ok(other.id)
}

/// The old address has confirmed. The new one must too: a slip in it would send every game's mail astray.
fn begin_move(
    cx: Context,
    player: &Player,
    address: &Address,
    reply: &ReplyContext,
) -> CommandResult<Draft> {
    // An invitation is the player's, and moves with them.
    let is_invited = membership::is_invited(cx.db, &player.address)? == Some(true);
    reject_if(
        !is_invited && !members::admits(cx, address)?,
        Rejection::NotAMember { address: address.clone() },
    )?;
    members::count_invitation(cx, player, address)?;
    Ok(identity::ask_at(cx, address, Claim::Moving(player.id), reply)?)
}

pub fn finish_move(cx: Context, player: PlayerId, address: &Address) -> Result<Answer> {
    if players::by_address(cx.db, address)?.is_some_and(|other| other.id != player) {
        return Ok(Rejection::AddressIsTaken.into());
    }
    let mut player = players::get(cx.db, player)?;
    players::remove_alias(cx.db, address)?;
    keys::readdress(cx.db, &player.address, address)?;
    questions::readdress(cx.db, &player.address, address)?;
    player.address = address.clone();
    players::save(cx.db, &player)?;
    Ok(Answer::Settings { changed: true, profile: profile(cx, &player)? })
}

/// Resigns every game, withdraws from every challenge, and erases the player but for an anonymous handle.
pub fn forget(cx: Context, player: &Player, replies: &mut Replies) -> Result<()> {
    replies.drafts.extend(challenge::close_all(cx, player)?);
    let running = games::seats(cx.db, player.id)?;
    entries::withdraw_from_all(cx, player, &mut replies.drafts)?;
    for &(id, side) in &running {
        replies.drafts.extend(
            game::end(cx, id, Verdict::Win(!side), EndReason::Resignation)?.unwrap_or_default(),
        );
    }
    players::forget(cx.db, player)?;
    replies.drafts.retain(|draft| draft.to.address != player.address);
    replies.answers = vec![Answer::Forgotten { resigned: running.len() }];
    Ok(())
}

//! One letter, from its sender to the notices that it causes.

use super::context::Context;
use super::drafts::{Draft, Replies};
use super::quota::{self, LetterKind};
use super::request::Requester;
use super::trust::{self, Proof, Sender};
use super::{
    acknowledge, clocks, confirm, dispatch, flags, footnotes, holds, leave, lists, members,
    outgoing, questions, reading, repeats, secretary, unknown_mail, which_game, work,
};
use crate::command::{Command, Order, Script};
use crate::model::{Answer, Body, HoldReason, Letter, Notice, Rejection};
use crate::rules::Budget;
use crate::store::Result;
use crate::store::club::{self as stored, players};

pub fn receive(cx: Context, letter: &Letter) -> Result<Vec<Notice>> {
    let cx = Context { arrived: letter.arrived.min(cx.now), ..cx };
    let mut sender = trust::identify(cx, letter)?;
    // Even a mail that we ignore shows that its address is not lost.
    let objection = match sender.player.as_ref().filter(|_| sender.is_proven()) {
        Some(player) => secretary::moves::object(cx, player, &letter.from)?,
        None => Vec::new(),
    };
    let mut notices = outgoing::send(cx, objection)?;
    if players::is_banned(cx.db, &letter.from)? || players::is_banned(cx.db, sender.speaks_for())? {
        return Ok(notices);
    }
    if sender.is_proven()
        && let Some(player) = &mut sender.player
    {
        members::name_if_unnamed(cx, player, letter.display_name.as_deref())?;
    }
    notices.extend(outgoing::send(cx, leave::begin_booked(cx, cx.arrived)?)?);
    let mut script = reading::script(cx, letter, &mut sender)?;
    // A move in a sentence is a try at a turn, and must never meet silence.
    let has_try =
        !script.guesses.is_empty() || sender.is_proven() && !script.remarks.moves.is_empty();
    let mut kind = LetterKind {
        proven: sender.is_proven(),
        has_command: !script.orders.is_empty() || !script.secretary.is_empty() || has_try,
    };
    let cx = Context { budget: &budget(cx, &sender, kind)?, ..cx };
    let notes = footnotes::of(letter, &script, &sender);
    let request = repeats::request(cx, letter, &script)?;

    let mut replies = Replies::default();
    let is_open_to_all = !script.orders.is_empty()
        && script.orders.iter().all(|order| order.command.properties().is_open_to_all);
    let most = cx.settings.limits.commands;
    if !members::admits(cx, sender.speaks_for())? && !is_open_to_all {
        kind.has_command = false;
        replies.answers.push(Answer::MembersOnly);
    } else if script.orders.len() > most {
        replies.answers.push(Rejection::TooManyCommands { most }.into());
    } else if script.orders.is_empty() && script.guesses.is_empty() && script.secretary.is_empty() {
        replies = what_is_due(cx, letter, &sender)?;
    } else {
        unknown_mail::refuse(cx, letter, &sender, &mut script.orders, &mut replies)?;
        if script.orders.extract_if(.., |order| order.command == Command::Confirm).count() > 0 {
            kind.proven |= confirm::release(cx, letter, &sender, &mut replies)?;
        }
        if !replies.sender_is_forgotten() {
            obey_or_hold(cx, letter, &sender, script, &mut replies)?;
        }
    }

    // A fault that no game's mail answers may have been meant for any of the writer's games.
    if let Some(player) = sender.player.as_ref().filter(|_| sender.is_proven())
        && replies.answers.iter().any(Answer::says_nothing_was_done)
    {
        clocks::excuse_delay(cx, player.id, sender.reply.arrived)?;
        let asks_when = |answer: &Answer| {
            matches!(answer, Answer::Rejected { rejection: Rejection::LeaveStartsLater { .. }, .. })
        };
        if replies.answers.iter().any(asks_when) {
            clocks::lend_a_day(cx, player.id, |_| true)?;
        }
    }
    let unplaced = replies.unplaced.take();
    let mut drafts = address_answers(cx, letter, &sender, replies, notes)?;
    which_game::bind(unplaced, &mut drafts);
    questions::bind(cx, &sender.reply, &mut drafts);
    flags::hold(cx, &mut drafts, kind.proven)?;
    let answers = outgoing::send(cx, quota::apply(cx, kind, repeats::limit(&request, drafts))?)?;
    repeats::remember(cx, &request, &answers)?;
    notices.extend(answers);
    Ok(notices)
}

fn budget(cx: Context, sender: &Sender, kind: LetterKind) -> Result<Budget> {
    // What a reply confirms is proven by it, whoever writes.
    let may_confirm = sender.reply.hold.is_some() && !kind.proven;
    if may_confirm || !quota::is_used_up(cx, kind, &sender.address)? {
        return Ok(Budget::new(Budget::FOR_A_REQUEST));
    }
    work::for_unanswered_letter(cx, sender.player.as_ref().filter(|_| kind.proven))
}

fn requester<'a>(letter: &'a Letter, sender: &'a Sender) -> Requester<'a> {
    Requester {
        address: &sender.address,
        display_name: letter.display_name.as_deref(),
        reply: &sender.reply,
        proven: sender.is_proven(),
    }
}

fn obey_or_hold(
    cx: Context,
    letter: &Letter,
    sender: &Sender,
    script: Script,
    replies: &mut Replies,
) -> Result<()> {
    let (mut proven, doubted): (Vec<Order>, _) = sender.sort(script.orders);
    // A guess is only asked about, at the writer's own address, so it needs no more proof.
    proven.extend(script.guesses);
    dispatch::obey(cx, &requester(letter, sender), proven, replies)?;
    if !replies.sender_is_forgotten() {
        secretary::receive(cx, letter, sender, script.secretary, replies)?;
    }
    if !doubted.is_empty() {
        replies.drafts.push(holds::hold(cx, letter, sender, doubted)?);
    }
    Ok(())
}

/// The answer to a letter with no command.
fn what_is_due(cx: Context, letter: &Letter, sender: &Sender) -> Result<Replies> {
    let mut replies = Replies::default();
    if let Some(id) = sender.reply.hold.filter(|_| sender.is_proven())
        && let Some(hold) = stored::holds::get(cx.db, id, cx.now)?
    {
        match hold.reason {
            HoldReason::Question(question) => dispatch::obey(
                cx,
                &requester(letter, sender),
                vec![questions::again(question)],
                &mut replies,
            )?,
            HoldReason::WhichGame(ref games) if let Some(player) = &sender.player => {
                which_game::ask_again(cx, player, (id, &hold), games, &mut replies)?
            }
            _ => replies.drafts.push(holds::ask_again(cx, id, hold)?),
        }
        return Ok(replies);
    }
    let Some(player) = sender.player.as_ref().filter(|_| sender.is_proven()) else {
        replies.answers.extend([Answer::NoCommand, Answer::Help]);
        return Ok(replies);
    };
    match dispatch::show_game_in_hand(cx, player, &sender.reply)? {
        Some(drafts) => replies.drafts = drafts,
        None => replies.answers.extend([Answer::NoCommand, lists::games(cx, player)?]),
    }
    Ok(replies)
}

/// Puts the loose answers into a mail, and marks the mails that answer this letter.
fn address_answers(
    cx: Context,
    letter: &Letter,
    sender: &Sender,
    mut replies: Replies,
    notes: Vec<Answer>,
) -> Result<Vec<Draft>> {
    let reader =
        replies.recipient.take().map_or_else(|| members::recipient(cx, &sender.address), Ok)?;
    acknowledge::gather(&mut replies, &reader);
    let Replies { mut answers, mut drafts, looked_up, .. } = replies;
    let is_for_writer =
        |draft: &Draft| [&reader.address, sender.speaks_for()].contains(&&draft.to.address);
    let needs_a_mail =
        drafts.is_empty() || !answers.is_empty() || notes.iter().any(|note| !note.is_footnote());
    match drafts
        .iter_mut()
        .filter(|draft| is_for_writer(draft))
        .find_map(|draft| draft.body.answers_mut())
    {
        Some(own) => footnotes::add(own, notes),
        None if needs_a_mail => footnotes::add(&mut answers, notes),
        None => {}
    }
    if !answers.is_empty() {
        let is_receipt = answers.iter().any(|answer| matches!(answer, Answer::TurnsPlayed { .. }));
        let mut draft = Draft::new(reader.clone(), Body::Answers(answers));
        draft.is_exempt = is_receipt;
        if !matches!(sender.proof, Proof::KeyOf(_)) {
            // A reply to `help` in a game's thread is still about that game, but one to `show #2` is about #2.
            draft.also_shown =
                if looked_up.is_empty() { sender.reply.shown.clone() } else { looked_up };
        }
        drafts.insert(0, draft);
    }
    let usual =
        sender.player.as_ref().map_or(&cx.settings.language, |it| &it.preferences.language).clone();
    for draft in drafts.iter_mut().filter(|draft| is_for_writer(draft)) {
        draft.in_reply_to.clone_from(&letter.message_id);
        draft.answers_letter = true;
        if let Some(guessed) =
            sender.reply.language.as_ref().filter(|_| draft.to.preferences.language == usual)
        {
            draft.to.preferences.language = guessed.clone();
        }
    }
    Ok(drafts)
}

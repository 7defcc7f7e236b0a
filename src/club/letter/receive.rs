//! One letter, from its sender to the notices that it causes.

use super::decide::{Decision, Stake, Trust, decide};
use super::reading::{self, Heard};
use super::request::Requester;
use super::trust::{self, Proof, Sender};
use super::{confirmed, dispatch, identity, unknown_mail, unread, work};
use crate::club::context::Context;
use crate::club::fairness::{leave, protect};
use crate::club::people::members;
use crate::club::post::drafts::Draft;
use crate::club::post::quota::{self, LetterKind};
use crate::club::post::replies::Replies;
use crate::club::post::{acknowledge, footnotes, one_question, outgoing, repeats};
use crate::club::secretary;
use crate::command::{Command, Doubt, Order, Script};
use crate::model::{Correspondent, Letter, Provenance};
use crate::notice::{Answer, Body, Notice, Rejection};
use crate::rules::Budget;
use crate::store::Result;
use crate::store::club::{games, players, signatures};

pub fn receive(cx: Context, letter: &Letter) -> Result<Vec<Notice>> {
    let cx = Context { arrived: letter.arrived.min(cx.now), ..cx };
    let mut sender = trust::identify(cx, letter)?;
    // Even a mail that we ignore shows that its address is not lost.
    let objection = match sender.player.as_ref().filter(|_| sender.is_proven()) {
        Some(player) => secretary::new_address::object(cx, player, &letter.from)?,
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
    let mut heard = reading::read(cx, &mut sender)?;
    let is_admitted = members::admits(cx, sender.speaks_for())?;
    screen(&mut heard.script, &sender, is_admitted);
    let (script, signature) = (&heard.script, heard.signature.take());
    let is_member = sender.is_proven() && sender.player.as_ref().is_some_and(|it| !it.stranger);
    let is_empty = script.orders.is_empty() && script.secretary.is_empty();
    // A move in a sentence is a try at a turn, and must never meet silence.
    let has_command = !is_empty || is_member || sender.is_proven() && script.speaks_of_a_move;
    let mut kind = LetterKind { proven: sender.is_proven(), has_command };
    let cx = Context { budget: &budget(cx, &sender, kind)?, ..cx };
    let mut notes = footnotes::of(script, &sender);
    if heard.withholds_words {
        notes.retain(|note| !matches!(note, Answer::ProseNotPassedOn));
        notes.push(Answer::WordsWithheld);
    }
    let request = repeats::request(cx, letter, script)?;

    let mut replies = Replies::default();
    let is_open_to_all = !script.orders.is_empty()
        && script.orders.iter().all(|order| order.command.properties().is_open_to_all);
    let most = cx.settings.limits.commands;
    if !is_admitted && !is_open_to_all {
        kind.has_command = false;
        replies.answers.push(Answer::MembersOnly);
    } else if script.written().filter(|order| !order.is_chat()).count() > most {
        replies.answers.push(Rejection::TooManyCommands { most }.into());
    } else if is_empty {
        replies = unread::answer(cx, &sender, heard)?;
    } else {
        if let Some((_, question)) = &heard.confirmed {
            kind.proven = true;
            quota::forgive_unproven(cx, &question.owner)?;
        }
        obey(cx, &sender, heard, &mut replies)?;
    }
    if let Some((signature, writer)) =
        signature.zip(players::by_address(cx.db, sender.speaks_for())?)
    {
        signatures::save(cx.db, writer.id, &signature)?;
    }

    let mut drafts = address_answers(cx, &sender, replies, notes)?;
    protect::clocks(cx, &mut drafts, sender.reply.arrived, kind.proven)?;
    let drafts = quota::apply(cx, kind, repeats::limit(&request, drafts))?;
    let answers = outgoing::send(cx, one_question::gather(cx, &sender.reply, drafts)?)?;
    repeats::remember(cx, &request, &answers)?;
    notices.extend(answers);
    Ok(notices)
}

/// Takes out the orders that are neither obeyed nor asked about.
fn screen(script: &mut Script, sender: &Sender, is_admitted: bool) {
    for mut order in std::mem::take(&mut script.orders) {
        let trust = if is_admitted || !order.is_guess() {
            sender.trust_in(&order)
        } else {
            Trust::Unproven
        };
        match decide(Stake::of(&order), trust, &order.doubts) {
            Decision::Refuse(hint) => script.hints.push(hint),
            Decision::Ignore => {}
            decision => {
                if trust == Trust::Partial && decision != Decision::AskWho {
                    order.doubts.add(Doubt::Unproven);
                }
                script.orders.push(order);
            }
        }
    }
}

fn budget(cx: Context, sender: &Sender, kind: LetterKind) -> Result<Budget> {
    // What a reply confirms is proven by it, whoever writes.
    let may_confirm = sender.reply.question.is_some() && !kind.proven;
    if may_confirm || !quota::is_used_up(cx, kind, &sender.address)? {
        return Ok(Budget::new(Budget::FOR_A_REQUEST));
    }
    work::for_unanswered_letter(cx, sender.player.as_ref().filter(|_| kind.proven))
}

fn obey(cx: Context, sender: &Sender, heard: Heard, replies: &mut Replies) -> Result<()> {
    let Script { mut orders, secretary, .. } = heard.script;
    unknown_mail::refuse(cx, sender, &mut orders, replies)?;
    let confirms = orders.extract_if(.., |order| order.command == Command::Confirm).count() > 0;
    match (heard.confirmed, sender.letter.provenance) {
        (Some(confirmed), _) => confirmed::release(cx, sender, confirmed, replies)?,
        (None, Provenance::DmarcFail) if confirms => {
            replies.answers.push(Rejection::ConfirmLooksForged.into())
        }
        (None, _) => replies.answers.extend(confirms.then(|| Rejection::NothingToConfirm.into())),
    }
    if replies.sender_is_forgotten() {
        return Ok(());
    }
    let (held, orders): (Vec<Order>, _) = (orders.into_iter())
        .partition(|it| decide(Stake::of(it), sender.trust_in(it), &it.doubts) == Decision::AskWho);
    let requester = Requester {
        address: &sender.address,
        display_name: sender.letter.display_name.as_deref(),
        reply: &sender.reply,
        proven: sender.is_proven(),
    };
    dispatch::obey(cx, &requester, orders, replies)?;
    if !replies.sender_is_forgotten() {
        secretary::receive(cx, sender, secretary, replies)?;
    }
    if !held.is_empty() {
        replies.drafts.push(identity::hold(cx, sender, held)?);
    }
    Ok(())
}

/// Puts the loose answers into a mail, and marks the mails that answer this letter.
fn address_answers(
    cx: Context,
    sender: &Sender,
    mut replies: Replies,
    notes: Vec<Answer>,
) -> Result<Vec<Draft>> {
    let reader =
        replies.recipient.take().map_or_else(|| members::recipient(cx, &sender.address), Ok)?;
    acknowledge::gather(&mut replies, &reader);
    let Replies { mut answers, mut drafts, looked_up, unplaced: mut asks, asking, .. } = replies;
    let player = sender.player.as_ref().filter(|_| !asking.choices.is_empty());
    let has_games = !player.map_or(Ok(Vec::new()), |it| games::seats(cx.db, it.id))?.is_empty();
    if let Some((answer, new)) =
        asking.finish(cx, (&reader.address, &sender.reply), None, has_games)
    {
        // A mail has only one question.
        if asks.is_some() {
            let draft = Draft::new(reader.clone(), Body::Answers(vec![answer]));
            drafts.push(Draft { asks: Some(new), ..draft });
        } else {
            answers.push(answer);
            asks = Some(new);
        }
    }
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
        let has_reported = answers.iter().any(|answer| matches!(answer, Answer::Reported));
        let mut draft = Draft::new(reader.clone(), Body::Answers(answers));
        draft.correspondent = has_reported.then_some(Correspondent::Secretaries);
        (draft.is_exempt, draft.asks) = (is_receipt, asks);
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
        draft.in_reply_to.clone_from(&sender.letter.message_id);
        draft.answers_letter = true;
        if let Some(guessed) =
            sender.reply.language.as_ref().filter(|_| draft.to.preferences.language == usual)
        {
            draft.to.preferences.language = guessed.clone();
        }
    }
    Ok(drafts)
}

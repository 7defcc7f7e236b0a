//! A secretary's mail: look-ups are answered if it is proven, and changes always wait for `confirm`.

use super::authority::Authority;
use super::obey::{obey, wrong_line};
use crate::club::context::Context;
use crate::club::letter::identity;
use crate::club::letter::trust::{Proof, Sender};
use crate::club::people::members;
use crate::club::post::replies::Replies;
use crate::command::{
    Author, Claim, Command, Desk, Order, Overview, Script, SecretaryCommand, SecretaryOrder,
    Speech, Topic, excerpt,
};
use crate::model::{Address, Letter};
use crate::notice::{Answer, ClubFault, Hint, SecretaryReport};
use crate::store::club::players;
use crate::store::{self, Result};

/// As many as are read of any mail.
const MOST_LINES: usize = 2000;

/// No alias has the role.
fn is_a_secretarys(cx: Context, sender: &Sender) -> bool {
    cx.settings.is_secretary(&sender.letter.from) && *sender.speaks_for() == sender.letter.from
}

/// If a secretary wrote: their orders, and the letter without them.
pub fn read(
    cx: Context,
    sender: &Sender,
    Author { speech, own_names, .. }: Author,
) -> Result<Option<(Vec<SecretaryOrder>, Letter)>> {
    let letter = sender.letter;
    if !is_a_secretarys(cx, sender) {
        return Ok(None);
    }
    let mut desk = Desk::new(speech, players::names(cx.db)?);
    desk.own_names = own_names;
    let lines = &letter.lines[..letter.lines.len().min(MOST_LINES)];
    let (mut orders, mut rest) = desk.split(lines);
    let in_subject = desk.read(&letter.subject).filter(|it| it.command.is_ok());
    if in_subject.is_some() && !letter.is_reply && orders.is_empty() {
        (orders, rest) = desk.split(&[std::slice::from_ref(&letter.subject), lines].concat());
    }
    let asks_for_help = |line: &String| {
        let word = line.trim_end_matches(['.', '!', '?']);
        speech.words.lines.get(word).unwrap_or(word).eq_ignore_ascii_case("help")
    };
    if rest.iter().any(asks_for_help) || rest.is_empty() && asks_for_help(&letter.subject) {
        orders.insert(0, SecretaryOrder::help());
    }
    // The subject is no second command.
    let is_reply = letter.is_reply || !orders.is_empty();
    let cut_short = letter.cut_short || lines.len() < letter.lines.len();
    Ok(Some((orders, Letter { is_reply, cut_short, ..letter.reduced_to(rest) })))
}

/// A secretary who finds no line that we know gets help for the one that they tried, or the list, and not a few answers and then silence.
pub fn help_if_lost(cx: Context, sender: &Sender, speech: Speech, script: &mut Script) {
    let has_nothing = script.orders.is_empty() && script.secretary.is_empty();
    let is_about_nothing = sender.reply.shown.is_empty()
        && sender.reply.question.is_none()
        && !script.speaks_of_a_move;
    if is_a_secretarys(cx, sender) && has_nothing && is_about_nothing {
        let attempt = script.remarks.iter().find_map(|it| Desk::attempted(&it.text, speech));
        match attempt {
            Some(_) => script.hints.clear(),
            None => script.hints.insert(0, Hint::NoSecretarysLine),
        }
        script.secretary.push(attempt.unwrap_or_else(SecretaryOrder::help));
    }
}

/// For a letter with no other command, in which somebody else gives a secretary's order.
pub fn refusal(letter: &Letter, script: &Script) -> Option<Order> {
    if script.written().next().is_some() {
        return None;
    }
    let lines = letter.lines.iter().take(MOST_LINES);
    // A player who writes `undo` wants a takeback, and one who tried a turn must hear of that.
    let is_only_meaning = |order: &SecretaryOrder| {
        order.verb != "undo"
            && !script.speaks_of_a_move
            && !script.orders.iter().any(|order| order.is_turn())
    };
    let mut orders = lines.filter_map(|line| SecretaryOrder::parse(line));
    let line =
        orders.find(|order| order.command.is_ok()).filter(is_only_meaning)?.lines.swap_remove(0);
    let fault = ClubFault::NotASecretary { sent: excerpt(&line) };
    Some(Order::new(Command::Faulty(fault.into()), &line))
}

pub fn receive(
    cx: Context,
    sender: &Sender,
    mut orders: Vec<SecretaryOrder>,
    replies: &mut Replies,
) -> Result<()> {
    let is_help =
        |order: &mut SecretaryOrder| order.command == Ok(SecretaryCommand::Look(Overview::Help));
    replies
        .answers
        .extend(orders.extract_if(.., is_help).map(|it| SecretaryReport::help(it.verb).into()));
    if orders.is_empty() {
        return Ok(());
    }
    let mut answers = Vec::new();
    if matches!(sender.proof, Proof::Full | Proof::ShownGames) {
        let by = secretary(cx, sender.letter)?;
        // A look-up below a change waits with it, and shows what it did.
        let at_once = orders.iter().take_while(|order| order.only_looks()).count();
        for order in orders.drain(..at_once) {
            replies.answers.push(obey(cx, &by, &order, &mut replies.drafts)?);
        }
        answers = store::keep_if(cx.db, || rehearse(cx, &by, &mut orders), |_| false)??;
        if orders.iter().all(SecretaryOrder::only_looks) {
            for order in orders.drain(..) {
                answers.push(obey(cx, &by, &order, &mut replies.drafts)?);
            }
        }
    } else {
        for order in orders.extract_if(.., |order| order.command.is_err()) {
            answers.extend(order.command.clone().err().map(|why| wrong_line(&order, why)));
        }
    }
    if orders.is_empty() {
        replies.answers.extend(answers);
        return Ok(());
    }
    let topic = Topic::Identity { claim: Claim::Secretary(orders), orders: Vec::new() };
    let mut request = identity::ask_writer(cx, sender, topic)?;
    answers.into_iter().for_each(|answer| request.answer(answer));
    replies.drafts.push(request);
    Ok(())
}

/// Tries the changes, so that nobody is asked to confirm one that cannot be made. Those are taken out.
fn rehearse(cx: Context, by: &Authority, orders: &mut Vec<SecretaryOrder>) -> Result<Vec<Answer>> {
    let mut answers = Vec::new();
    for order in std::mem::take(orders) {
        match (!order.only_looks()).then(|| obey(cx, by, &order, &mut Vec::new())).transpose()? {
            Some(Answer::Secretary { report }) => {
                answers.extend(report.in_prospect().map(Answer::from))
            }
            Some(wrong) => {
                answers.push(wrong);
                continue;
            }
            None => {}
        }
        orders.push(order);
    }
    Ok(answers)
}

/// Obeys the lines that `letter` confirms. The role may have ended meanwhile.
pub fn release(
    cx: Context,
    letter: &Letter,
    owner: &Address,
    orders: &[SecretaryOrder],
    replies: &mut Replies,
) -> Result<()> {
    if letter.from != *owner || !cx.settings.is_secretary(owner) {
        let sent = orders
            .iter()
            .flat_map(|it| &it.lines)
            .map(|line| excerpt(line))
            .next()
            .unwrap_or_default();
        replies.answers.push(ClubFault::NotASecretary { sent }.into());
        return Ok(());
    }
    let by = secretary(cx, letter)?;
    for order in orders {
        let answer = obey(cx, &by, order, &mut replies.drafts)?;
        replies.answers.push(answer);
    }
    Ok(())
}

/// The record of changes needs their handle.
fn secretary(cx: Context, letter: &Letter) -> Result<Authority> {
    let mut player = members::find_or_add(cx, &letter.from)?;
    if player.stranger {
        members::welcome(cx, &mut player, letter.display_name.as_deref())?;
    }
    Ok(Authority::Secretary(player))
}

//! A letter's lines as orders, in the light of who wrote and which mail they answer.

use super::answers::{self, AnswerGiven, Circumstances};
use super::trust::{Proof, Sender};
use super::{identity, questions, route, short_answers, words};
use crate::club::context::Context;
use crate::club::people::members;
use crate::club::post::drafts::Asks;
use crate::club::secretary;
use crate::command::{
    Addressee, Author, Command, Order, Question, Script, Speech, Topic, excerpt, named_game,
};
use crate::model::{GameId, Handle, Letter, LineHash, Player, QuestionId, ReplyContext, Signature};
use crate::phrases::folded;
use crate::store::Result;
use crate::store::club::{challenges, games, players, questions as stored, signatures, variants};

/// A first mail with commands in another language is short.
const MOST_BYTES_TO_GUESS_BY: usize = 3_000;

#[derive(Default)]
pub struct Heard {
    pub script: Script,
    /// The order that passes on the letter's other words.
    pub words: Option<Order>,
    /// The writer has chat on, but we cannot tell which opponent some words are for.
    pub withholds_words: bool,
    /// A question about the writer or the game, which the letter leaves open.
    pub open: Option<Asks>,
    /// The question that its `confirm` answers, with the orders as they are released.
    pub confirmed: Option<(QuestionId, Question)>,
    /// If the letter has taught us more of it.
    pub signature: Option<Signature>,
}

pub fn read(cx: Context, sender: &mut Sender) -> Result<Heard> {
    let letter = sender.letter;
    let preferences = members::recipient(cx, sender.speaks_for())?.preferences;
    let owner = players::by_address(cx.db, sender.speaks_for())?;
    let known =
        owner.as_ref().map(|it| signatures::of(cx.db, it.id)).transpose()?.unwrap_or_default();
    let (own_names, other_names) = &names(cx, letter, owner.as_ref())?;
    let (variants, opponents) = (&variants::all(cx.db)?, &addressees(cx, sender, own_names)?);
    let speech = Speech { variants, ..cx.settings.speech(&preferences) };
    let writes_back = sender.reply.thread.correspondent.is_some()
        && sender.reply.shown.is_empty()
        && !matches!(sender.proof, Proof::Link(_));
    let author =
        Author { speech, own_names, other_names, opponents, signature: &known, writes_back };
    let hashes: Vec<LineHash> = letter
        .lines
        .iter()
        .rev()
        .take(Signature::MOST_LINES)
        .rev()
        .map(|it| LineHash::of(it))
        .collect();

    let mut heard = Heard { script: script(cx, sender, author)?, ..Heard::default() };
    // A sentence that we take for a move is no signature, even if it is written again.
    let guessed: Vec<&str> =
        heard.script.orders.iter().filter_map(|it| Some(&*it.doubts.guess()?.sent)).collect();
    let sources = heard.script.remarks.iter().filter(|it| guessed.contains(&&*excerpt(&it.text)));
    let sources: Vec<LineHash> = sources.map(|remark| remark.hash).collect();
    sender.reply.lines = hashes.iter().copied().filter(|line| !sources.contains(line)).collect();

    let mut signature = known.clone();
    let mut is_answer = false;
    if let Some((id, question)) = answered(cx, sender, &heard.script)? {
        let mut verdict = None;
        let repeated = repeated_lines(&heard.script, &hashes, &question.reply.lines);
        if !repeated.is_empty() && sender.is_proven() {
            let mut wider = known.clone();
            wider.learn(&repeated);
            let author = Author { signature: &wider, ..author };
            let mut trial = script(cx, sender, author)?;
            if let answer @ AnswerGiven::Released(_) =
                judge(cx, sender, &question, author, &mut trial)?
            {
                (heard.script, verdict, signature) = (trial, Some(answer), wider);
            }
        }
        let mut verdict = match verdict {
            Some(verdict) => verdict,
            None => judge(cx, sender, &question, author, &mut heard.script)?,
        };
        if let AnswerGiven::Released(orders) = &mut verdict {
            orders.iter_mut().for_each(|order| order.disregard(&signature));
        }
        is_answer = !matches!(verdict, AnswerGiven::Elsewhere);
        follow(cx, sender, (id, question), verdict, &mut heard)?;
    }
    let script = &mut heard.script;
    if !is_answer {
        short_answers::interpret(cx, sender, script)?;
    }
    if preferences.chat && sender.is_proven() {
        learn_closing_lines(script, &hashes, &mut signature);
    }
    if writes_back {
        script.orders.extend(script.letter(&letter.lines));
    } else if !is_answer && let Some(owner) = &owner {
        let words = words::share_out(cx, owner, &sender.reply, script, speech)?;
        heard.withholds_words = preferences.chat && words.are_withheld;
        heard.words = words.all;
    }
    secretary::help_if_lost(cx, sender, speech, script);
    heard.signature = Some(signature).filter(|signature| *signature != known);
    Ok(heard)
}

/// Notes a newcomer's language in the sender's `reply`.
fn script(cx: Context, sender: &mut Sender, author: Author) -> Result<Script> {
    let letter = sender.letter;
    if let Some((secretary, rest)) = secretary::read(cx, sender, author)? {
        return Ok(Script { secretary, ..Script::of_letter(&rest, author) });
    }
    let mut script = Script::of_letter(letter, author);
    let is_newcomer = sender.player.as_ref().is_none_or(|player| player.stranger)
        && *sender.speaks_for() == sender.address;
    let is_short = letter.lines.iter().map(String::len).sum::<usize>() <= MOST_BYTES_TO_GUESS_BY;
    if is_newcomer && is_short && script.written().next().is_none() {
        let mut readings = cx.settings.languages.iter().map(|other| {
            let speech = Speech { words: &other.words, ..author.speech };
            (other, Script::of_letter(letter, Author { speech, ..author }))
        });
        if let Some((language, reading)) = readings.find(|(_, it)| it.written().next().is_some()) {
            (script, sender.reply.language) = (reading, Some(language.code.clone()));
        }
    }
    Ok(match secretary::refusal(letter, &script).filter(|_| !author.writes_back) {
        Some(refusal) => Script { orders: vec![refusal], ..Script::default() },
        None => script,
    })
}

/// The open question of the answered mail. A proven `confirm` that answers no mail can only mean the one that waits.
fn answered(
    cx: Context,
    sender: &Sender,
    script: &Script,
) -> Result<Option<(QuestionId, Question)>> {
    let arrived = sender.reply.arrived;
    if let Some(id) = sender.reply.question {
        return Ok(stored::get(cx.db, id, arrived)?.map(|question| (id, question)));
    }
    let confirms = script.orders.iter().any(|order| order.command == Command::Confirm);
    if !confirms || !sender.letter.keys.is_empty() || sender.proof != Proof::Full {
        return Ok(None);
    }
    let mut open = stored::of(cx.db, &sender.address, arrived)?;
    open.retain(|(_, question)| matches!(question.topic, Topic::Identity { .. }));
    Ok(open.pop().filter(|_| open.is_empty()))
}

/// The lines that stand both in a letter and in the one that it was asked about. A responder only repeats itself.
fn repeated_lines(script: &Script, all: &[LineHash], earlier: &[LineHash]) -> Vec<LineHash> {
    let is_new = all.iter().any(|line| !earlier.contains(line));
    let remarks = script.remarks.iter().filter(|it| is_new && !it.is_second_thought);
    remarks.map(|remark| remark.hash).filter(|line| earlier.contains(line)).collect()
}

/// What closes two mails running, under their turns, is a signature.
fn learn_closing_lines(script: &mut Script, all: &[LineHash], signature: &mut Signature) {
    let (shared, written) = (signature.follow(all), script.written().count());
    if script.written().any(|order| order.is_turn() && !order.is_chosen) {
        let closing =
            script.remarks.iter().filter(|it| it.orders_above >= written && !it.is_second_thought);
        signature
            .learn(&Vec::from_iter(closing.map(|it| it.hash).filter(|it| shared.contains(it))));
        script.remarks.retain(|remark| !signature.has(remark.hash));
        script.orders.iter_mut().for_each(|order| order.disregard(signature));
    }
}

fn judge(
    cx: Context,
    sender: &Sender,
    question: &Question,
    author: Author,
    script: &mut Script,
) -> Result<AnswerGiven> {
    let (mut open, mut named) = (Vec::new(), None);
    if let Some(player) = &sender.player {
        open = route::opponents(cx.db, player)?;
        if let Topic::WhichGame { games, .. } = &question.topic {
            let invitations = challenges::made_to(cx.db, player.id)?;
            open.retain(|(game, _)| {
                games.contains(game) || invitations.iter().all(|it| it.id != *game)
            });
            named = named_game(&sender.letter.lines, &open, author).filter(|_| sender.is_proven());
        }
    }
    let known = Circumstances {
        named,
        running: &Vec::from_iter(open.into_iter().map(|(game, _)| game)),
        has_offer: sender.reply.shown.iter().any(|shown| !shown.offers.is_empty()),
        opens_with_no: script
            .remarks
            .first()
            .is_some_and(|it| author.speech.opens_with_no(&it.text)),
        has_chat_on: sender.player.as_ref().is_some_and(|player| player.preferences.chat),
    };
    Ok(answers::read(&question.topic, script, &known))
}

/// Puts what the answer asks for into the script, and closes the question if it is settled.
fn follow(
    cx: Context,
    sender: &mut Sender,
    (id, mut question): (QuestionId, Question),
    verdict: AnswerGiven,
    heard: &mut Heard,
) -> Result<()> {
    let orders = &mut heard.script.orders;
    match (verdict, &mut question.topic) {
        (AnswerGiven::Released(released), Topic::Identity { claim, orders }) => {
            *orders = released;
            heard.confirmed = identity::may_confirm(sender, claim).then_some((id, question));
        }
        (AnswerGiven::Released(released), topic) => {
            if let Topic::WhichGame { .. } = topic {
                // They are for the board that their writer saw then.
                let ReplyContext { arrived, scope, asked, .. } = sender.reply;
                sender.reply =
                    ReplyContext { arrived, scope, asked, question: None, ..question.reply };
            }
            orders.splice(0..0, released);
            if sender.is_proven() {
                stored::remove(cx.db, id)?;
            }
        }
        _ if !sender.is_proven() => {}
        (AnswerGiven::Dropped, topic) => {
            orders.push(answers::dropped(topic));
            // The questions of several games may have been put as one.
            if let Topic::Meaning { game: None, .. } = topic {
                let turns = topic.orders().into_iter().filter(|order| order.is_turn());
                turns
                    .filter_map(|it| it.game)
                    .try_for_each(|game| stored::settle_game(cx.db, game))?;
            }
            stored::remove(cx.db, id)?;
        }
        (AnswerGiven::Unclear, Topic::Meaning { game, choices }) => {
            orders.push(questions::again(*game, choices.clone()));
            let lines = &mut sender.reply.lines;
            lines.extend(question.reply.lines.iter().take(Signature::MOST_LINES));
        }
        (AnswerGiven::Unclear, _) => {
            heard.open = Some(Asks { id: Some(id), question: Box::new(question) })
        }
        (AnswerGiven::Elsewhere, _) => {}
    }
    Ok(())
}

/// The names that the writer may sign with, and those that they may greet.
fn names(cx: Context, letter: &Letter, owner: Option<&Player>) -> Result<(String, String)> {
    let mut own = format!(
        "{} {}",
        letter.display_name.as_deref().unwrap_or_default(),
        letter.from.untagged().local_part()
    );
    let mut others = String::new();
    if let Some(player) = owner {
        let real_name = players::real_name(cx.db, &player.handle)?;
        own.extend([
            " ",
            player.handle.as_str(),
            " ",
            real_name.as_ref().map_or("", |name| name.as_str()),
        ]);
        for game in games::running(cx.db, player.id)? {
            others.extend([" ", game.opponent.as_str()]);
        }
    }
    Ok((own, others))
}

/// A letter that begins "Hi Carl," may be meant for the game against Carl, whichever mail it answers.
fn addressees(cx: Context, sender: &Sender, own_names: &str) -> Result<Vec<Addressee>> {
    let Some(player) = &sender.player else { return Ok(Vec::new()) };
    let open = route::opponents(cx.db, player)?;
    let in_hand = sender.reply.game_in_hand();
    let opponent = open.iter().find(|(game, _)| Some(*game) == in_hand).map(|(_, handle)| handle);
    if in_hand.is_some() && opponent.is_none() {
        return Ok(Vec::new());
    }
    let own_names = folded(own_names);
    let addressee = |(game, handle): &(GameId, Handle)| {
        let folded_handle = folded(handle.as_str());
        // The club's second Carl is `carl2`, and is greeted as Carl.
        let is_in_hand = opponent.is_some_and(|opponent| {
            opponent == handle
                || opponent.as_str().trim_end_matches(char::is_numeric) == handle.as_str()
        });
        Addressee {
            is_namesake: own_names.split(' ').any(|name| name == folded_handle),
            has_several: open.iter().filter(|(_, other)| other == handle).count() > 1,
            other_game: (!is_in_hand).then_some(*game),
            folded_handle,
        }
    };
    Ok(open.iter().chain(&route::former_opponents(cx.db, player)?).map(addressee).collect())
}

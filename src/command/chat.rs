//! Which of a letter's other words may go to the opponent, or to a correspondent.

use std::collections::HashSet;

use super::doubts::courtesy::{Tone, has_contact};
use super::doubts::doubt::Doubt;
use super::doubts::remark::{Remark, holds_a_key};
use super::grammar::account::AccountCommand;
use super::grammar::club::ClubCommand;
use super::grammar::command::Command;
use super::grammar::game::{GameCommand, Words};
use super::order::Order;
use super::script::Script;
use super::speech::Speech;
use super::words::excerpt;
use crate::notation::{self, Language, Shape};
use crate::phrases::folded;

/// With `if`, one of these makes a plan of a sentence.
const IN_A_PLAN: [&str; 11] = [
    "then", "takes", "take", "castle", "castles", "king", "queen", "rook", "bishop", "knight",
    "pawn",
];

impl Script {
    /// The order that passes them to the writer of the letter that they answer. A greeting beside a command is none.
    pub fn letter(&self, all: &[String]) -> Option<Order> {
        let is_own = |it: &&Remark| {
            !(holds_a_key(&it.text) || it.tone == Tone::Signature && has_contact(&it.text))
        };
        let own: Vec<&Remark> = self.remarks.iter().filter(is_own).collect();
        let is_alone = self.orders.is_empty() && self.secretary.is_empty() && self.hints.is_empty();
        let first =
            own.iter().find(|it| is_alone || it.tone == Tone::OtherWords && !it.is_near_miss)?;
        // A command may be a part of a sentence, so it stays unless it has a secret.
        let has_secret = |order: &Order| {
            matches!(order.command, Command::Account(AccountCommand::Move(_)))
                || matches!(order.command, Command::Game(_))
                    && (order.is_turn() || !order.is_weighty())
        };
        let commands = self.orders.iter().filter(|it| !has_secret(it)).map(|it| &it.text);
        let kept: HashSet<&String> = own.iter().map(|it| &it.text).chain(commands).collect();
        let lines = all.iter().filter(|line| kept.contains(line)).cloned().collect();
        let is_report = |it: &Order| matches!(it.command, Command::Club(ClubCommand::Report(_)));
        (!self.orders.iter().any(is_report))
            .then(|| Order::new(Command::Club(ClubCommand::Letter(lines)), &excerpt(&first.text)))
    }

    /// The order that passes on those of them that are `for_reader`, if there are any.
    pub fn chat(&self, speech: Speech, for_reader: impl Fn(&Remark) -> bool) -> Option<Order> {
        let is_note = |order: &Order| matches!(order.command, Command::Game(GameCommand::Note(_)));
        let note = self.orders.iter().position(is_note).unwrap_or(usize::MAX);
        let is_left_out = |remark: &&Remark| {
            remark.tone == Tone::Signature
                || remark.is_near_miss
                || remark.orders_above > note
                || has_contact(&remark.text)
                || holds_a_key(&remark.text)
                || may_hold_a_move(&speech.english(&remark.text))
        };
        let (left_out, kept): (Vec<&Remark>, Vec<_>) =
            self.remarks.iter().filter(|it| for_reader(it)).partition(is_left_out);
        let lines = kept.iter().map(|remark| remark.text.clone()).collect();
        let words = Words { lines, is_partial: !left_out.is_empty() };
        let mut order = Order::new(Command::Game(GameCommand::Chat(words)), "");
        if self.remarks.iter().any(|it| holds_a_key(&it.text))
            || looks_private(&self.remarks, speech)
        {
            order.doubts.add(Doubt::Private);
        }
        (!kept.is_empty()).then_some(order)
    }
}

/// A sentence may be broken over lines, so they are read together.
fn looks_private(remarks: &[Remark], speech: Speech) -> bool {
    let (mut has_if, mut has_answer) = (false, false);
    let others = remarks.iter().filter(|remark| remark.tone != Tone::Courtesy);
    for word in others.flat_map(|remark| remark.text.split(|c: char| !c.is_alphabetic())) {
        let lexicon = speech.words;
        let noun = lexicon.verbs.get(&format!("{word}:")).or(lexicon.lines.get(word));
        let is = |list: &[&str], english: Option<&str>| {
            let mut forms = english.into_iter().chain([word]).map(|it| it.trim_end_matches(':'));
            forms.any(|form| list.iter().any(|entry| entry.eq_ignore_ascii_case(form)))
        };
        let is_private = |word: &str| {
            speech.languages.courtesies.private.contains(&folded(word.trim_end_matches(':')))
        };
        if is_private(word) || noun.is_some_and(is_private) || noun == Some("if") {
            return true;
        }
        has_if |= is(&["if"], lexicon.verbs.get(word));
        has_answer |= is(&IN_A_PLAN, lexicon.inside.get(word)) || is_a_capture(word);
    }
    has_if && has_answer
}

/// `NxB`, in the old notation.
fn is_a_capture(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z', b'x', b'A'..=b'Z', ..])
}

/// Wider than what is read as a move, since a mistyped plan is a secret too.
fn may_hold_a_move(line: &str) -> bool {
    let lower = line.to_lowercase();
    lower.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'0'..=b'9']))
        || ["o-o", "0-0", "castl"].iter().any(|sign| lower.contains(sign))
        || line
            .split([' ', ',', '.'])
            .any(|word| notation::shape(word, Language::En) == Shape::Digits)
}

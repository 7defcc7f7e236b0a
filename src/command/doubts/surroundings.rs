//! Whether the lines around a turn or an answer take it back, or make it part of a sentence.

use super::courtesy::Tone;
use super::doubt::Doubt;
use super::near_miss;
use super::remark::Remark;
use crate::command::grammar::club::ClubCommand;
use crate::command::grammar::command::Command;
use crate::command::grammar::game::GameCommand;
use crate::command::grammar::learn::Learn;
use crate::command::order::Order;
use crate::command::speech::Speech;
use crate::command::words::{without_closing_marks, without_emoji};
use crate::phrases::folded;

/// Alone on its line, such a verb is waiting for the next.
const VERBS_THAT_GO_ON: [&str; 5] = ["preview", "say", "note", "report", "if"];

/// What the last line means for the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Above {
    #[default]
    Nothing,
    /// "My move is", but also "I was thinking about".
    UnfinishedSentence,
    /// A turn under an unfinished sentence.
    TurnInSentence,
    /// "If you castle", or "preview".
    Condition,
    /// "say I think you should", whose last word may be on the next line.
    UnfinishedMessage,
}

#[derive(Default)]
pub struct Neighbours {
    above: Above,
    /// The place of the last turn, `yes` or `confirm`.
    last: Option<usize>,
}

impl Neighbours {
    /// Takes the last of the orders.
    pub fn take_order(&mut self, orders: &mut [Order], speech: Speech) {
        let above = std::mem::take(&mut self.above);
        let Some(order) = orders.last_mut() else { return };
        if above == Above::UnfinishedMessage {
            order.doubts.add(Doubt::Contradicted);
        }
        match &order.command {
            Command::No | Command::Game(GameCommand::Cancel) if order.game.is_none() => {
                self.doubt(orders)
            }
            command
                if order.is_turn() || order.is_short_answer() || *command == Command::Confirm =>
            {
                self.last = Some(orders.len() - 1);
                match above {
                    Above::Condition => self.doubt(orders),
                    Above::UnfinishedSentence => self.above = Above::TurnInSentence,
                    _ => {}
                }
            }
            Command::Game(GameCommand::Note(text)) if is_condition(text, speech) => {
                self.above = Above::Condition
            }
            Command::Game(GameCommand::Say(text) | GameCommand::Note(text))
            | Command::Club(ClubCommand::Report(text))
                if is_unfinished(text) && speech.objects(text) =>
            {
                self.above = Above::UnfinishedMessage
            }
            Command::Learn(Learn::Help) => self.above = Above::UnfinishedMessage,
            _ => {}
        }
    }

    pub fn take_remark(&mut self, remark: &Remark, orders: &mut [Order], speech: Speech) {
        let (above, line) = (std::mem::take(&mut self.above), remark.text.as_str());
        if remark.tone != Tone::OtherWords {
            return;
        }
        let ends_the_sentence =
            above == Above::TurnInSentence && line.starts_with(char::is_lowercase);
        if ends_the_sentence || remark.is_second_thought {
            self.doubt(orders);
        }
        let is_one_word = !without_closing_marks(line).trim_end_matches([' ', ':']).contains(' ');
        if is_one_word && VERBS_THAT_GO_ON.contains(&speech.opening_verb(line).as_str())
            || is_condition(line, speech)
            || only_wonders(line, speech)
        {
            self.above = Above::Condition;
        } else if is_unfinished(line) {
            self.above = Above::UnfinishedSentence;
        }
    }

    fn doubt(&mut self, orders: &mut [Order]) {
        if let Some(at) = self.last.take() {
            orders[at].doubts.add(Doubt::TakenBack);
        }
    }
}

fn is_unfinished(line: &str) -> bool {
    line.ends_with(char::is_alphanumeric) && without_emoji(line) == line
}

/// "If you castle, I play", or "What happens if I play".
fn is_condition(line: &str, speech: Speech) -> bool {
    let line = line.trim_end_matches([' ', ':', ',']);
    let is_if =
        |word: &str| word.chars().all(char::is_alphabetic) && speech.opening_verb(word) == "if";
    let words: Vec<&str> = line.split(' ').collect();
    let ends_in_play = words.last().is_some_and(|word| speech.opening_verb(word) == "play");
    is_unfinished(line) && (is_if(words[0]) || ends_in_play && words.iter().any(|word| is_if(word)))
}

/// "What happens after", or "Can I play this:".
fn only_wonders(line: &str, speech: Speech) -> bool {
    let last = line.trim_end_matches([' ', ':', '?']).rsplit([',', '.', '!']).next();
    last.is_some_and(|clause| speech.languages.courtesies.wonderings.contains(&folded(clause)))
}

/// One word counts only as a whole clause, so "I can't wait" takes nothing back. So does an entry with a full stop.
pub fn has_second_thoughts(line: &str, speech: Speech) -> bool {
    let is_a_stop = |c: char| !c.is_alphanumeric() && !" '’".contains(c);
    let clauses: Vec<String> = line.split(is_a_stop).map(folded).collect();
    let all = format!(" {} ", clauses.join(" ").replace("  ", " "));
    let is_said = |entry: &String| match entry.contains(' ') && !entry.ends_with('.') {
        true => all.contains(entry.as_str()) && all.contains(&format!(" {entry} ")),
        false => clauses.iter().any(|clause| clause == entry.trim_end_matches('.')),
    };
    // "No, Bc5 as the second move."
    let corrects =
        speech.means_no(&clauses[0]) && near_miss::own_mention(line, speech.letters).is_some();
    corrects || speech.languages.courtesies.second_thoughts.iter().any(is_said)
}

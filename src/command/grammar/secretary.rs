//! A secretary's commands, in English.

use serde::{Deserialize, Serialize};

use super::challenge;
use super::event_plan::{self, EventPlan};
use super::time::{self, LeaveEnd};
use super::variant::{self, VariantChange};
use crate::command::words::{excerpt, first_word, nearest, without_closing_marks};
use crate::model::{Address, Days, EventName, GameId, Handle, RealName, Verdict, verdict};
use crate::notice::{ClubFault, Rejection};

/// A longer line that begins with one of our verbs, and does not go on like a command, is a sentence.
const MOST_WORDS_OF_A_SLIP: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "HeldOrder", into = "HeldOrder")]
pub struct SecretaryOrder {
    /// The command, and below it a text or a reason.
    pub lines: Vec<String>,
    /// Names its example in `phrases/examples.txt`.
    #[serde(skip)]
    pub verb: &'static str,
    pub command: Result<SecretaryCommand, Rejection>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SecretaryCommand {
    Look(Overview),
    Member(Handle, MemberChange),
    Game(GameId, GameChange),
    Event(EventName, EventChange),
    Invite(Address, Option<RealName>),
    Announce(Option<EventName>),
    Tell(Handle),
    Open(Box<EventPlan>),
    Variant(VariantChange),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Overview {
    Help,
    Members,
    Running,
    Slow,
    Log,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MemberChange {
    Remove,
    Leave(LeaveEnd),
    Move(Address),
    Mute,
    Unmute,
    Ban,
    Unban,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameChange {
    Decide(Verdict),
    Reopen,
    Undo,
    Give(Handle, Days),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventChange {
    Add(Vec<Handle>),
    /// In the order of the boards.
    Team(String, Vec<Handle>),
    Pair(Handle, Handle),
    Start,
    Close,
    Cancel,
}

/// An order as it is stored. A faulty one never is.
#[derive(Serialize, Deserialize)]
struct HeldOrder {
    lines: Vec<String>,
    verb: String,
    command: Option<SecretaryCommand>,
}

impl From<SecretaryOrder> for HeldOrder {
    fn from(SecretaryOrder { lines, verb, command }: SecretaryOrder) -> HeldOrder {
        HeldOrder { lines, verb: verb.to_owned(), command: command.ok() }
    }
}

impl From<HeldOrder> for SecretaryOrder {
    fn from(HeldOrder { lines, verb, command }: HeldOrder) -> SecretaryOrder {
        let verb = SecretaryOrder::VERBS.into_iter().find(|&known| known == verb).unwrap_or("look");
        SecretaryOrder { lines, verb, command: command.ok_or(ClubFault::Unreadable.into()) }
    }
}

impl SecretaryOrder {
    pub const VERBS: [&str; 24] = [
        "look",
        "invite",
        "remove",
        "announce",
        "tell",
        "decide",
        "reopen",
        "undo",
        "give",
        "leave",
        "move",
        "mute",
        "unmute",
        "ban",
        "unban",
        "event",
        "event open",
        "event add",
        "event team",
        "event pair",
        "event start",
        "event close",
        "game add",
        "game remove",
    ];

    pub fn parse(line: &str) -> Option<SecretaryOrder> {
        let words = plain_words(line);
        let (verb, arguments) = (verb_of(words.first()?), &words[1..]);
        let command = command(&verb, arguments)?;
        let whole = format!("{verb} {}", first_word(arguments.first().unwrap_or(&"")).0);
        let known = |name: &str| Self::VERBS.into_iter().find(|&verb| verb == name);
        let topic = whole.strip_prefix("help ").unwrap_or(&whole);
        let verb = known(topic).or(known(&verb)).unwrap_or("look");
        let is_meant = command.is_ok()
            || words.len() <= MOST_WORDS_OF_A_SLIP
            || verb.contains(' ')
            || verb == "announce"
            || line.contains(['@', '#']);
        is_meant.then(|| SecretaryOrder { lines: vec![line.to_owned()], verb, command })
    }

    pub fn help() -> SecretaryOrder {
        SecretaryOrder {
            lines: vec!["help".to_owned()],
            verb: "look",
            command: Ok(SecretaryCommand::Look(Overview::Help)),
        }
    }

    /// All the lines below it are its text, even if it is faulty.
    pub fn takes_text(&self) -> bool {
        ["announce", "tell"].contains(&self.verb) && !self.only_looks()
    }

    /// The members whom it names.
    pub fn handles(&self) -> Vec<&Handle> {
        use SecretaryCommand::{Event, Game, Member, Tell};
        match &self.command {
            Ok(Member(handle, _) | Tell(handle) | Game(_, GameChange::Give(handle, _))) => {
                vec![handle]
            }
            Ok(Event(_, EventChange::Add(all) | EventChange::Team(_, all))) => all.iter().collect(),
            Ok(Event(_, EventChange::Pair(white, black))) => vec![white, black],
            _ => Vec::new(),
        }
    }

    pub fn only_looks(&self) -> bool {
        matches!(self.command, Ok(SecretaryCommand::Look(_)))
    }
}

/// The words in the order of our grammar, without those that people add.
/// This can be generous, as a secretary sees each change before it is made.
pub fn plain_words(line: &str) -> Vec<&str> {
    let mut words: Vec<&str> = without_closing_marks(line).split_whitespace().collect();
    let is = |word: Option<&&str>, other: &str| {
        word.is_some_and(|word| word.trim_end_matches(',').eq_ignore_ascii_case(other))
    };
    words.pop_if(|word| word.eq_ignore_ascii_case("please"));
    for filler in ["please", "list"] {
        words.drain(..usize::from(is(words.first(), filler)));
    }
    if is(words.get(1), "game") && words.get(2).is_some_and(|word| number(word).is_ok()) {
        words.remove(1);
    }
    // Players write a game's number in front, and `open event` is the English order.
    let is_turned = words.first().is_some_and(|word| GameId::parse(word).is_some())
        || is(words.get(1), "event")
            && ["open", "start", "close", "cancel", "pair"]
                .iter()
                .any(|verb| is(words.first(), verb))
        || is(words.get(1), "game") && ["add", "remove"].iter().any(|verb| is(words.first(), verb));
    if is_turned && words.len() > 1 {
        words.swap(0, 1);
    }
    words
}

/// Forgives a slip in a long verb. Below a misspelt `announce`, the text would be read as commands.
fn verb_of(word: &str) -> String {
    let (word, _) = first_word(word);
    let verb = nearest(&word, ["announce", "members", "running", "invite", "decide", "reopen"]);
    // `invited` and `announced` begin sentences.
    verb.filter(|verb| !word.starts_with(verb)).map_or(word, str::to_owned)
}

/// Nothing for what a player may write too, such as `give 3d` or `leave until 3 Apr`.
fn command(verb: &str, words: &[&str]) -> Option<Result<SecretaryCommand, Rejection>> {
    use SecretaryCommand::{Announce, Game, Look, Member};
    let member = |word, change| Ok(Member(handle(word)?, change));
    let game = |word, change| Ok(Game(number(word)?, change));
    Some(match (verb, words) {
        ("members", []) => Ok(Look(Overview::Members)),
        ("running", []) => Ok(Look(Overview::Running)),
        ("slow", []) => Ok(Look(Overview::Slow)),
        ("log", []) => Ok(Look(Overview::Log)),
        ("help", [topic]) if is_a_secretarys_topic(topic) => Ok(Look(Overview::Help)),
        ("invite", [_, ..]) => invite(words),
        ("announce", []) => Ok(Announce(None)),
        ("announce", [event]) => event_plan::name(event).map(Some).map(Announce),
        ("tell", [word]) => handle(word).map(SecretaryCommand::Tell),
        ("tell", [word, ..]) if handle(word).is_ok() => Err(ClubFault::Unreadable.into()),
        ("remove", [word]) => member(word, MemberChange::Remove),
        ("mute", [word]) => member(word, MemberChange::Mute),
        ("unmute", [word]) => member(word, MemberChange::Unmute),
        ("ban", [word]) => member(word, MemberChange::Ban),
        ("unban", [word]) => member(word, MemberChange::Unban),
        ("move", [word, .., to]) if to.contains('@') => challenge::address(&to.to_lowercase())
            .and_then(|address| member(word, MemberChange::Move(address))),
        ("leave", [word, length @ ..]) if is_for_another(word, length) => {
            let end = time::leave(&length.join(" ")).unwrap_or(Err(ClubFault::Unreadable.into()));
            end.and_then(|end| member(word, MemberChange::Leave(end)))
        }
        ("decide", [word, result]) => verdict(&result.replace('½', "1/2").replace(':', "-"))
            .ok_or_else(|| ClubFault::BadResult { sent: excerpt(result) }.into())
            .and_then(|verdict| game(word, GameChange::Decide(verdict))),
        ("reopen", [word]) => game(word, GameChange::Reopen),
        ("undo", [word]) if number(word).is_ok() => game(word, GameChange::Undo),
        ("give", [word, to, days @ ..]) if number(word).is_ok() && is_for_another(to, days) => {
            let gift =
                time::days(&days.join(" ")).and_then(|it| Ok(GameChange::Give(handle(to)?, it)));
            gift.and_then(|gift| game(word, gift))
        }
        ("give", [to, days @ ..])
            if is_for_another(to, days) && time::days(&days.join(" ")).is_ok() =>
        {
            Err(ClubFault::BadGame { sent: excerpt(to) }.into())
        }
        ("event", _) => event(words),
        ("game", _) => variant::parse(words)?.map(SecretaryCommand::Variant),
        (
            "invite" | "announce" | "remove" | "mute" | "unmute" | "ban" | "unban" | "decide"
            | "reopen",
            _,
        ) => Err(ClubFault::Unreadable.into()),
        _ => return None,
    })
}

fn is_a_secretarys_topic(word: &str) -> bool {
    let topics = "secretary members running slow log invite remove announce tell decide reopen undo \
                  mute unmute ban unban event";
    topics.split(' ').any(|topic| topic.eq_ignore_ascii_case(word))
}

/// Whether the word is a handle with a length of time behind it, and not the start of one.
fn is_for_another(word: &str, length: &[&str]) -> bool {
    let of_time = "until till for from a one two three on day days week weeks";
    Handle::parse(word).is_some()
        && !of_time.split(' ').any(|other| other.eq_ignore_ascii_case(word))
        && time::span(&[&[word], length].concat().join(" ")).is_none()
        && !length.is_empty()
}

fn handle(word: &str) -> Result<Handle, Rejection> {
    let fault = || ClubFault::BadHandle { sent: excerpt(word) }.into();
    Handle::parse(word.trim_end_matches([',', ':'])).ok_or_else(fault)
}

fn handles(words: &[&str]) -> Result<Vec<Handle>, Rejection> {
    let words = words.iter().flat_map(|word| word.split(','));
    words
        .filter(|word| !["", "and", "&", "-", "vs", "against"].contains(word))
        .map(handle)
        .collect()
}

/// With or without its `#`, at which a shell would end the line.
fn number(word: &str) -> Result<GameId, Rejection> {
    let digits = word.trim_start_matches('#').trim_end_matches([',', ':']);
    let fault = || ClubFault::BadGame { sent: excerpt(word) }.into();
    GameId::parse(&format!("#{digits}")).ok_or_else(fault)
}

/// An address book puts the name in front, and some clients repeat the address as a link.
fn invite(words: &[&str]) -> Result<SecretaryCommand, Rejection> {
    let (addresses, name): (Vec<&str>, Vec<&str>) = words.iter().partition(|it| it.contains('@'));
    let read = |word: &str| challenge::address(word.to_lowercase().trim_end_matches(','));
    let address = read(addresses.first().unwrap_or(&words[0]))?;
    if addresses.iter().any(|other| read(other).as_ref() != Ok(&address)) {
        return Err(ClubFault::Unreadable.into());
    }
    let name = Some(name.join(" ")).filter(|name| !name.is_empty());
    let checked =
        |name: String| RealName::parse(&name).ok_or(ClubFault::BadName { sent: excerpt(&name) });
    Ok(SecretaryCommand::Invite(address, name.map(checked).transpose()?))
}

fn event(words: &[&str]) -> Result<SecretaryCommand, Rejection> {
    let [verb, name, rest @ ..] = words else { return Err(ClubFault::Unreadable.into()) };
    let change = match (first_word(verb).0.as_str(), rest) {
        ("open", _) => {
            return Ok(SecretaryCommand::Open(Box::new(event_plan::parse(&words[1..])?)));
        }
        ("add", [_, ..]) => EventChange::Add(handles(rest)?),
        ("team", [_, _, ..]) => {
            // A name of several words ends with a colon.
            let length = rest[..rest.len() - 1]
                .iter()
                .take(5)
                .position(|word| word.ends_with(':'))
                .unwrap_or(0)
                + 1;
            let name = rest[..length].iter().map(|word| Ok(event_plan::name(word)?.to_string()));
            EventChange::Team(
                name.collect::<Result<Vec<_>, Rejection>>()?.join(" "),
                handles(&rest[length..])?,
            )
        }
        ("pair", _) if let [white, black] = &handles(rest)?[..] => {
            EventChange::Pair(white.clone(), black.clone())
        }
        ("start", []) => EventChange::Start,
        ("close", []) => EventChange::Close,
        ("cancel", []) => EventChange::Cancel,
        _ => return Err(ClubFault::Unreadable.into()),
    };
    Ok(SecretaryCommand::Event(event_plan::name(name)?, change))
}

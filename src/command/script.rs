//! A whole letter to the orders that it proposes, each with its doubts. Nothing later looks at its text.

use super::doubts::addressee::{self, Addressee, LineInLetter};
use super::doubts::contradictions;
use super::doubts::courtesy::{Courtesy, Tone};
use super::doubts::doubt::Doubt;
use super::doubts::misses::{self, Miss};
use super::doubts::prose::Prose;
use super::doubts::remark::{Remark, holds_a_key};
use super::doubts::surroundings::has_second_thoughts;
use super::grammar::account::AccountCommand;
use super::grammar::club::ClubCommand;
use super::grammar::command::Command;
use super::grammar::game::GameCommand;
use super::grammar::secretary::SecretaryOrder;
use super::grammar::time;
use super::line::{Line, game_mentioned, names_a_day};
use super::order::{Order, Rival};
use super::speech::{Speech, number_of};
use super::words::{excerpt, without_closing_marks};
use crate::model::{GameId, Letter, LineHash, Provenance, Signature};
use crate::notation::{self, Language, Shape};
use crate::notice::{Hint, Rejection};

/// A shorter line is not taken to run on into the next.
const SHORTEST_JOINED: usize = 64;
/// Nobody types this many lines of commands, and each line costs a parse.
const MOST_LINES: usize = 2000;
/// The same for their text, in which each word is tried as a move. The line that passes this is the last.
const MOST_BYTES: usize = 100_000;

/// What a letter asks for.
#[derive(Debug, Default)]
pub struct Script {
    /// As they were written, and then what near misses may have meant.
    pub orders: Vec<Order>,
    pub hints: Vec<Hint>,
    /// The club fills this in, as only it knows who is a secretary.
    pub secretary: Vec<SecretaryOrder>,
    /// The other lines, but for the writer's known signature.
    pub remarks: Vec<Remark>,
    pub speaks_of_a_move: bool,
    /// A sentence says that the writer is away for a time.
    pub speaks_of_absence: bool,
    /// The last game that a line speaks of.
    pub spoken_of: Option<Rival>,
    /// There were more lines than are read.
    pub cut_short: bool,
}

/// What we know of a letter's writer.
#[derive(Clone, Copy)]
pub struct Author<'a> {
    pub speech: Speech<'a>,
    /// The names that they may sign with, and those that they may greet.
    pub own_names: &'a str,
    pub other_names: &'a str,
    pub opponents: &'a [Addressee],
    pub signature: &'a Signature,
    /// They answer somebody's letter, so a `yes` or a sentence is for that reader.
    pub writes_back: bool,
}

impl<'a> Author<'a> {
    pub fn courtesy(&self) -> Courtesy<'a> {
        Courtesy::new(&self.speech.languages.courtesies, self.own_names, self.other_names)
    }
}

impl Script {
    pub fn of_letter(letter: &Letter, author: Author) -> Script {
        let mut builder = ScriptBuilder::new(author);
        let subject = Some(&letter.subject).filter(|_| !letter.is_reply);
        builder.script.spoken_of =
            subject.and_then(|text| builder.game_of_addressee(text, false)).map(Rival::ByOpponent);
        builder.take_lines(letter);
        let has_no_order = builder.script.orders.is_empty() && !names_a_day(&letter.subject);
        match subject.filter(|_| has_no_order).map(|text| author.speech.line(text)) {
            // A client's Unsubscribe button, which adds words of its own.
            Some(Line::Order(order))
                if order.command == Command::Account(AccountCommand::Stop)
                    && !letter.keys.is_empty() =>
            {
                return Script { orders: vec![order], ..Script::default() };
            }
            Some(Line::Order(order))
                if !matches!(order.command, Command::No | Command::Choose(_)) =>
            {
                builder.misses.clear();
                builder.script.orders.push(order);
            }
            Some(Line::NearMiss(game, hint)) if builder.misses.is_empty() => {
                builder.script.hints.push(hint.in_game(game))
            }
            _ => builder.subject = subject.map(String::as_str),
        }
        let mut script = builder.finish();
        if letter.provenance == Provenance::Operator {
            // Nobody cries `stop` on a command line, and a question would go to one who wants no mail.
            script
                .orders
                .iter_mut()
                .for_each(|it| it.doubts = it.doubts.unless(|it| *it == Doubt::Outcry));
        }
        script
    }

    /// Without the guesses.
    pub fn written(&self) -> impl Iterator<Item = &Order> {
        self.orders.iter().filter(|order| !order.is_guess())
    }

    /// For where no question waits for a `yes`, a `no` or a number. Only a plain `yes` says nothing.
    pub fn take_short_answers_as_prose(&mut self) {
        let said: Vec<Order> =
            self.orders.extract_if(.., |order| order.is_short_answer()).collect();
        let says_more = |order: &Order| {
            order.command != Command::Game(GameCommand::Agree)
                || order.doubts.has(&Doubt::QuestionMark)
        };
        if said.iter().any(says_more) {
            self.orders
                .iter_mut()
                .for_each(|it| it.doubts.add(Doubt::OtherWords(vec![LineHash::NONE])));
        }
    }

    /// The lines that are not a greeting or a signature, as far as others may see them.
    pub fn other_words(&self) -> Vec<&str> {
        let others = self.remarks.iter().filter(|it| it.tone == Tone::OtherWords);
        others.map(|it| it.text.as_str()).filter(|text| !holds_a_key(text)).collect()
    }
}

/// What lines mean for each other.
struct ScriptBuilder<'a> {
    script: Script,
    author: Author<'a>,
    /// It follows a change of language.
    speech: Speech<'a>,
    /// Of a new mail, if it is no command.
    subject: Option<&'a str>,
    heading: Option<GameId>,
    /// The last game that a line has named, if no order stands under that line yet.
    afterthought: Option<Rival>,
    misses: Vec<Miss>,
    prose: Prose<'a>,
    /// The place of the note or report whose paragraph goes on.
    open_text: Option<usize>,
    /// The game of the numbered order whose paragraph goes on.
    numbered_above: Option<GameId>,
}

impl<'a> ScriptBuilder<'a> {
    fn new(author: Author<'a>) -> Self {
        ScriptBuilder {
            script: Script::default(),
            author,
            speech: author.speech,
            subject: None,
            heading: None,
            afterthought: None,
            misses: Vec::new(),
            prose: Prose::new(author.courtesy()),
            open_text: None,
            numbered_above: None,
        }
    }

    fn take_lines(&mut self, letter: &Letter) {
        let (mut bytes, mut prompt) = (0, None);
        for (above, text) in letter.lines.iter().enumerate() {
            if above == MOST_LINES || bytes > MOST_BYTES {
                self.script.cut_short = true;
                break;
            }
            bytes += text.len();
            // Whoever wrote a turn above the first board may write each above its own.
            let is_placed = |order: &Order| order.game.is_some() || !order.is_turn();
            let own = letter.prompt_of(above).filter(|_| self.script.orders.iter().all(is_placed));
            if own != prompt {
                (self.heading, prompt) = (own, own);
            }
            if letter.paragraphs.binary_search(&above).is_ok() {
                (self.open_text, self.numbered_above) = (None, None);
            }
            let remarks = self.prose.remarks.len();
            if let Some(orders) = self.speech.several_orders(text) {
                orders.into_iter().for_each(|order| self.take_order(order));
                continue;
            }
            let line = self.speech.line(text);
            let line = match doubtful_shape(&line, self.speech.letters) {
                Some(Shape::Word | Shape::Digits) if above > 0 => Line::Prose,
                Some(Shape::Word) if letter.lines.len() > 1 => {
                    let meant = format!("play {}", without_closing_marks(text));
                    Line::NearMiss(None, Hint::SendAlone { meant })
                }
                _ => line,
            };
            let line = match line {
                Line::NearMiss(_, Hint::Misspelt { .. }) => line,
                Line::NearMiss(..) if self.author.writes_back => Line::Prose,
                Line::Order(order) if self.author.writes_back && order.only_answers() => {
                    Line::Prose
                }
                line => line,
            };
            match line {
                Line::Order(order) => self.take_order(order),
                Line::Heading(game) => {
                    (self.heading, self.afterthought) = (Some(game), Some(Rival::Numbered(game)))
                }
                _ if self.continues_note(text) => {}
                _ if self.author.signature.has(LineHash::of(text)) => self.pass_signature(text),
                Line::NearMiss(game, hint) => self.take_near_miss(text, game, hint),
                Line::Prose => self.take_prose(text),
            }
            if let Some(remark) = self.prose.remarks.get_mut(remarks) {
                let own = text.split(' ').next().and_then(number_of);
                remark.game = own.or(self.heading).or(self.numbered_above);
            }
        }
    }

    fn continues_note(&mut self, text: &str) -> bool {
        let is_note = |&at: &usize| matches!(self.script.orders[at].command, Command::Game(_));
        if !self.open_text.as_ref().is_some_and(is_note) {
            return false;
        }
        let goes_on = !self.author.signature.has(LineHash::of(text))
            && self.prose.courtesy.judge(text) == Tone::OtherWords
            && !has_second_thoughts(text, self.speech);
        self.open_text.take_if(|_| !goes_on);
        self.add_to_open_text(text)
    }

    fn add_to_open_text(&mut self, line: &str) -> bool {
        let Some(Command::Game(GameCommand::Note(text)) | Command::Club(ClubCommand::Report(text))) =
            self.open_text.map(|at| &mut self.script.orders[at].command)
        else {
            return false;
        };
        text.extend([if text.is_empty() { "" } else { " " }, line]);
        true
    }

    /// "Hi Carl" says whom a letter is for, however often it has stood there.
    fn pass_signature(&mut self, text: &str) {
        if self.prose.courtesy.pass_signature(text) {
            let by_name = self.game_of_addressee(text, false).map(Rival::ByOpponent);
            self.speak_of(by_name);
        }
    }

    fn take_prose(&mut self, text: &str) {
        self.script.speaks_of_absence |= self.speech.is_away(text);
        let by_name = self.game_of_addressee(text, false).map(Rival::ByOpponent);
        let game = game_mentioned(text);
        self.speak_of(game.map(Rival::Numbered).or(by_name));
        self.prose.take(text, None, game.or(self.heading), &mut self.script.orders, self.speech);
    }

    fn take_near_miss(&mut self, text: &str, game: Option<GameId>, hint: Hint) {
        let tells_of_leave =
            matches!(hint, Hint::Usage { verb: "leave", .. } | Hint::Misspelt { .. });
        self.script.speaks_of_absence |= !tells_of_leave && self.speech.is_away(text);
        let by_name = self.game_of_addressee(text, true);
        let game = game.or_else(|| self.number_without_sign(text));
        let rival = game.map(Rival::Numbered).or(by_name.map(Rival::ByOpponent));
        let mut several = self.author.opponents.iter().filter(|it| it.has_several);
        let game = game.or(by_name.filter(|_| several.all(|it| it.other_game != by_name)));
        let mention = notation::mention(&self.speech.english(text), self.speech.letters);
        // `#2 c4 thanks` is a try at a turn of its own, and says nothing of other lines.
        self.speak_of(rival.filter(|_| mention.is_none() || text.ends_with(':') || game.is_none()));
        let orders = &mut self.script.orders;
        self.prose.take(text, Some(&hint), game.or(self.heading), orders, self.speech);
        self.miss(game, hint, text, mention.filter(|it| it.is_alone).map(|it| it.turn));
    }

    /// Among lines like `#3 e4`, one like `5: d5` is for a game of its own.
    fn number_without_sign(&self, text: &str) -> Option<GameId> {
        let first = text.split(' ').next()?.trim_end_matches([':', ')']);
        let game = self.numbered_above.and(GameId::parse(&format!("#{first}")));
        game.filter(|_| self.author.opponents.iter().any(|it| it.other_game == game))
    }

    /// An opponent's name counts like the number of their game.
    fn game_of_addressee(&mut self, text: &str, is_near_miss: bool) -> Option<GameId> {
        let opens_letter = self.script.orders.is_empty() && self.prose.remarks.is_empty();
        let place = LineInLetter { opens_letter, is_near_miss };
        let game = addressee::named_in(text, place, self.speech, self.author.opponents)?.other_game;
        self.script.spoken_of = self.script.spoken_of.filter(|_| game.is_some());
        game
    }

    fn speak_of(&mut self, game: Option<Rival>) {
        self.script.spoken_of = game.or(self.script.spoken_of);
        self.afterthought = game.or(self.afterthought);
    }

    fn take_order(&mut self, mut order: Order) {
        order.letters = self.speech.letters;
        // In a note, a report or a letter, `Qh5` or `resign` may well be the end of a sentence.
        if order.game.is_none() && order.is_weighty() {
            if self.add_to_open_text(&order.text) {
                order.doubts.add(Doubt::TakenBack);
            } else if self.author.writes_back && matches!(order.command, Command::Game(_)) {
                order.doubts.add(Doubt::Contradicted);
            }
        } else {
            self.open_text = None;
        }
        if let Command::Game(GameCommand::Plan(_)) = order.command {
            order.game = order.game.or(self.numbered_above);
        }
        let Script { orders, spoken_of, .. } = &mut self.script;
        if let Command::Game(command) = &order.command {
            let named = order.game.filter(|_| !command.properties().only_looks);
            *spoken_of = named.map(Rival::Numbered).or(*spoken_of);
            order.game = order.game.or(self.heading);
            self.afterthought = None;
            // A game takes one turn, so a second is plainly for another.
            let has_turn =
                |other: &Order| other.is_turn() && other.game == spoken_of.map(Rival::game);
            if order.is_turn() && orders.iter().any(has_turn) {
                *spoken_of = None;
            }
            order.rival = spoken_of.filter(|_| order.game.is_none());
        }
        if let Command::Game(GameCommand::Say(words)) = &order.command
            && let Some(meant) = swallowed_order(words, self.speech)
        {
            self.miss(order.game, Hint::EndOfSay { meant }, words, None);
        }
        if let Command::Game(GameCommand::Note(_)) | Command::Club(ClubCommand::Report(_)) =
            order.command
        {
            self.open_text = Some(self.script.orders.len());
        }
        self.numbered_above = order.game;
        let speech = self.speech;
        self.speech.follow(&order.command);
        self.script.orders.push(order);
        self.prose.pass(&mut self.script.orders, speech);
    }

    fn miss(&mut self, game: Option<GameId>, hint: Hint, line: &str, moves: Option<String>) {
        let (game, orders_above) = (game.or(self.heading), self.script.orders.len());
        let (hint, sent) = (hint.in_game(game), excerpt(line));
        self.misses.push(Miss { game, hint, sent, moves, orders_above });
    }

    /// A complaint is a letter, with a greeting above it and paragraphs below.
    fn fill_report(&mut self) {
        let is_report =
            |order: &Order| matches!(order.command, Command::Club(ClubCommand::Report(_)));
        let Some(at) = self.script.orders.iter().position(is_report) else { return };
        let Command::Club(ClubCommand::Report(text)) = &mut self.script.orders[at].command else {
            return;
        };
        let remarks = self
            .prose
            .remarks
            .iter()
            .filter(|it| !holds_a_key(&it.text) && it.tone != Tone::Signature);
        let (above, below): (Vec<&Remark>, Vec<_>) = remarks.partition(|it| it.orders_above <= at);
        let own = Some(text.as_str()).filter(|text| !text.is_empty());
        let lines = above
            .iter()
            .map(|it| it.text.as_str())
            .chain(own)
            .chain(below.iter().map(|it| it.text.as_str()));
        *text = lines.collect::<Vec<_>>().join(" ");
        self.misses.clear();
    }

    /// "Back", and under it "11 January"; or "Away from 20 January" as the subject of `leave 2 weeks`.
    fn doubt_times(&mut self) {
        let speech = self.speech;
        let names_a_time = |text: &str| time::is_named_in(&speech.english(text));
        let subject =
            self.subject.filter(|text| game_mentioned(text).is_none() && names_a_time(text));
        let mut has_booking = false;
        for (at, order) in self.script.orders.iter_mut().enumerate() {
            match order.command {
                Command::Account(AccountCommand::Leave(_)) if subject.is_some() => {
                    order.doubts.add(Doubt::Contradicted)
                }
                Command::Account(AccountCommand::Back)
                    if (self.prose.remarks.iter().find(|it| it.orders_above == at + 1))
                        .is_some_and(|below| names_a_time(&below.text)) =>
                {
                    order.doubts.add(Doubt::TakenBack)
                }
                // A second booking would replace the first, though the writer wants both.
                Command::Account(AccountCommand::BookLeave { .. })
                    if std::mem::replace(&mut has_booking, true) =>
                {
                    order.command =
                        Command::Faulty(Rejection::SecondBooking { sent: excerpt(&order.text) })
                }
                _ => {}
            }
        }
    }

    fn finish(mut self) -> Script {
        self.fill_report();
        self.doubt_times();
        let ScriptBuilder { mut script, mut misses, prose, speech, .. } = self;
        for empty in script.orders.extract_if(.., |order| lacks_its_words(&order.command).is_some())
        {
            let verb = lacks_its_words(&empty.command).unwrap_or_default();
            script.hints.push(Hint::Usage { sent: excerpt(&empty.text), verb });
        }
        misses::add_second_turns(&mut script.orders, &mut misses);
        let (hints, guesses) = misses::hints_and_guesses(misses, &script.orders, speech.letters);
        script.hints.extend(hints);
        contradictions::cast_doubts(&mut script.orders, speech);
        // A number under the last order may be meant for those above it.
        for order in script.orders.iter_mut().filter(|order| order.game.is_none()) {
            order.rival = order.rival.or(self.afterthought);
        }
        let spoken_of = script.spoken_of;
        let with_rival =
            |guess: Order| Order { rival: spoken_of.filter(|_| guess.game.is_none()), ..guess };
        script.orders.extend(guesses.into_iter().map(with_rival));
        prose.cast_doubts(&mut script.orders, speech);
        Script { speaks_of_a_move: !prose.moves.is_empty(), remarks: prose.remarks, ..script }
    }
}

/// The page of help, for `note:` or `report:` with nothing under it.
fn lacks_its_words(command: &Command) -> Option<&'static str> {
    match command {
        Command::Game(GameCommand::Note(text)) if text.is_empty() => Some("notes"),
        Command::Club(ClubCommand::Report(text)) if text.is_empty() => Some("report"),
        _ => None,
    }
}

/// A turn or command at the end of a long `say`. It may have been typed on the next line, which we cannot tell.
fn swallowed_order(words: &str, speech: Speech) -> Option<String> {
    let is_order = |end: &&str| match speech.line(end) {
        Line::Order(order) if order.is_turn() => {
            notation::shape(end, speech.letters) == Shape::Turn
        }
        Line::Order(order) => {
            matches!(order.command, Command::Game(GameCommand::Draw | GameCommand::Resign))
        }
        _ => false,
    };
    let starts =
        words.rmatch_indices(' ').take(4).filter(|&(at, _)| at + "say ".len() >= SHORTEST_JOINED);
    starts.map(|(at, _)| &words[at + 1..]).filter(is_order).last().map(excerpt)
}

/// `Ed` is a pawn capture and `2143` a move in numbers, but among other lines they are a name and an extension.
fn doubtful_shape(line: &Line, language: Language) -> Option<Shape> {
    match line {
        Line::Order(order) if order.is_turn() && order.game.is_none() => {
            Some(notation::shape(without_closing_marks(&order.text), language))
        }
        _ => None,
    }
}

//! Fills the templates with a notice's values.

use std::collections::HashSet;

use jiff::Timestamp;
use minijinja::value::{Serde, merge_maps};
use minijinja::{Value, context};
use serde::Serialize;

use super::examples::Examples;
use super::page::{Button, Illustration, Page};
use super::{Error, Settings};
use crate::model::{
    ClockInWords, EndReason, Ending, GameId, GameView, ReplyKey, Side, Terms, TimeControl, TimeOut,
    Verdict,
};
use crate::notation::{self, Language, TurnArrow};
use crate::notice::{
    Answer, Attachment, Body, Brief, ChallengeReport, Digest, GameReport, Happening, HeldNews,
    HouseAnswer, MailKind, Recipient, teaching,
};
use crate::phrases::{Languages, Lexicon, Templates};
use crate::rules::{Game, Reason};

type Result<T> = std::result::Result<T, Error>;

/// The wording of one mail.
pub struct Wording<'a> {
    templates: &'a Templates,
    lexicon: &'a Lexicon,
    /// The values that every template and phrase of this mail can use.
    common: Value,
    language: Language,
    now: Timestamp,
    boards: Vec<Illustration>,
    attachments: Vec<Attachment>,
}

#[derive(Serialize)]
struct Label<'a> {
    #[serde(rename = "phrases/buttons")]
    of: &'a str,
}

#[derive(Serialize)]
struct EndingInWords {
    #[serde(rename = "phrases/endings")]
    cause: EndReason,
    won: bool,
    lost: bool,
    drawn: bool,
    result: &'static str,
    by: Option<Reason>,
    you_were_late: bool,
}

fn value(of: impl Serialize) -> Value {
    Value::from(Serde(of))
}

impl<'a> Wording<'a> {
    pub fn new(
        languages: &'a Languages,
        settings: &Settings,
        reader: &Recipient,
        now: Timestamp,
    ) -> Self {
        let translation = languages.get(&reader.preferences.language);
        let common = context! {
            languages => languages.choices(),
            your_language => translation.code.as_str(),
            symbols => value(reader.preferences.letters.symbols()),
            club => &settings.club_name,
            has_house => settings.has_house,
            bot => settings.address.as_str(),
            now => now.to_string(),
            timezone => reader.preferences.timezone_name(),
        };
        Wording {
            templates: translation.templates(),
            lexicon: &translation.words,
            common,
            language: reader.preferences.letters,
            now,
            boards: Vec::new(),
            attachments: Vec::new(),
        }
    }

    pub fn page(mut self, body: &Body) -> Result<Page> {
        let buttons = body
            .link()
            .answers
            .into_iter()
            .map(|line| self.button(line, body))
            .collect::<Result<_>>()?;
        let rendered = self.rendered(body)?;
        Ok(Page { attachments: self.attachments, buttons, ..Page::new(&rendered, self.boards) })
    }

    /// What a digest says in place of this mail.
    pub fn brief(mut self, body: &Body) -> Result<Brief> {
        let Body::Game(report) = body else {
            let whole = self.rendered(body)?;
            let text = whole.split_once('\n').map_or("", |(_, below_subject)| below_subject);
            return Ok(Brief { text: text.trim().to_owned(), ..Brief::default() });
        };
        let values = merge_maps([self.game(report)?, self.common.clone()]);
        let part = |name| self.templates.render(name, values.clone());
        Ok(Brief {
            heading: part("briefs/heading")?,
            text: part("briefs/game")?.replace('\n', " "),
        })
    }

    fn rendered(&mut self, body: &Body) -> Result<String> {
        let (template, values) = match body {
            Body::Digest(digest) => ("digest.txt", self.digest(digest)?),
            Body::Confirm(confirmation) => {
                let answers = self.answers(&confirmation.answers, None)?;
                ("confirm.txt", merge_maps([value(confirmation), context! { answers }]))
            }
            Body::Challenge(report) => ("challenge.txt", self.challenge(report)?),
            Body::Game(report) => ("game.txt", self.game(report)?),
            Body::Reminders(reports) => {
                let games =
                    reports.iter().map(|report| self.game(report)).collect::<Result<Vec<_>>>()?;
                ("reminders.txt", context! { games })
            }
            Body::Answers(answers) => {
                let topic = answers.iter().find(|answer| !answer.is_footnote()).map(<&str>::from);
                (
                    "answers.txt",
                    context! { topic, subject => self.subject(answers)?, answers => self.answers(answers, None)? },
                )
            }
        };
        Ok(self.templates.render(template, merge_maps([self.common.clone(), values]))?)
    }

    /// The news of a game stands in one place: with its board, or else above the boards.
    fn digest(&mut self, Digest { boards, listed, more, news }: &Digest) -> Result<Value> {
        let told = |game| {
            let own = news.iter().filter(|news| news.game == Some(game));
            Vec::from_iter(own.map(|news| news.brief.text.as_str())).join(" ")
        };
        let mut games = Vec::new();
        for report in boards {
            games.push(merge_maps([self.game(report)?, context! { told => told(report.game.id) }]));
        }
        let mut seen = HashSet::<GameId>::from_iter(boards.iter().map(|report| report.game.id));
        let (mut of_games, mut of_club) = (Vec::new(), Vec::new());
        for HeldNews { game, brief, .. } in news {
            match *game {
                Some(game) if seen.insert(game) => {
                    of_games.push(context! { heading => &brief.heading, text => told(game) })
                }
                Some(_) => {}
                None => of_club.push(brief.text.clone()),
            }
        }
        let count = boards.len() + listed.len() + more;
        Ok(context! { games, count, listed => value(listed), more, of_games, of_club })
    }

    /// A bulletin has a subject of its own.
    fn subject(&self, answers: &[Answer]) -> Result<Option<Value>> {
        let bulletin = answers.iter().find_map(Answer::bulletin);
        let subject = |it| self.templates.words_in("subjects", &value(it), &self.common);
        Ok(bulletin.map(subject).transpose()?)
    }

    /// The words of a value that names its phrase, which may use the variables of `around` too.
    fn words(&self, of: impl Serialize, around: Value) -> Result<String> {
        let outer = merge_maps([self.common.clone(), around]);
        Ok(self.templates.put_into_words(value(of), &outer)?.to_string())
    }

    /// The key stands in the fragment, which a browser sends to nobody.
    pub fn board_links(
        &self,
        body: &Body,
        url: &str,
        key: &ReplyKey,
    ) -> Result<Vec<(String, String)>> {
        let link = |GameReport { game, .. }: &GameReport| {
            let around = context! { number => game.id.0, is_only => body.games().len() == 1 };
            let label = self.words(Label { of: "board" }, around)?;
            Ok((label, format!("{url}/play/{}#{}", game.id.0, key.expose())))
        };
        body.games().iter().map(link).collect()
    }

    fn button(&self, line: String, body: &Body) -> Result<Button> {
        if let Some(game) = GameId::parse(&line) {
            let opponent = body.answers().iter().find_map(|answer| answer.opponent_in(game));
            let label = opponent.map_or_else(|| line.clone(), |handle| format!("{line} {handle}"));
            return Ok(Button { label, line });
        }
        let label = match line.strip_prefix("join ") {
            _ if line.parse::<usize>().is_ok() => line.clone(),
            Some(event) => self.words(Label { of: "join" }, context! { event })?,
            None => self.words(Label { of: &line.replace(' ', "_") }, context! {})?,
        };
        Ok(Button { label, line: self.lexicon.native(&line) })
    }

    fn board(&mut self, game: &Game, viewer: Side, arrows: &[TurnArrow]) -> String {
        self.boards.push(Illustration {
            game: game.clone(),
            viewer: viewer.color(),
            language: self.language,
            link: None,
            arrows: arrows.to_vec(),
        });
        Illustration::placeholder(self.boards.len() - 1)
    }

    /// `game` is set in a mail about one.
    fn answers(&mut self, answers: &[Answer], game: Option<&GameView>) -> Result<Vec<String>> {
        let (mut phrases, viewer) = (Vec::new(), game.map_or(Side::White, |game| game.you));
        for answer in answers {
            let board = answer.board().map(|board| self.board(board, viewer, &[]));
            let diagrams = answer.of_the_house().map_or(&[][..], HouseAnswer::diagrams).iter();
            let boards: Vec<_> = diagrams
                .map(|it| self.board(&it.game, it.game.actor().into(), &it.arrows))
                .collect();
            let opponent = game.map(|game| self.words(&game.opponent, context! {})).transpose()?;
            let house = game.is_some_and(|game| game.house.is_some());
            let examples = answer.shows_help().then(|| value(Examples::of(game, self.language)));
            let around = merge_maps(
                [context! { board, boards, opponent, house }].into_iter().chain(examples),
            );
            let phrase = self.words(answer, around)?;
            self.attachments.extend(answer.attachment().cloned());
            if !phrase.is_empty() && !phrases.contains(&phrase) {
                phrases.push(phrase);
            }
        }
        Ok(phrases)
    }

    fn challenge(&mut self, report: &ChallengeReport) -> Result<Value> {
        let ChallengeReport {
            is_newcomer,
            id,
            terms,
            lapses,
            status,
            you: reader,
            other,
            answers,
            variant,
        } = report;
        let is_unusual = terms.fen.is_some() || terms.rules.pieces().is_invented();
        let opening = is_unusual.then(|| terms.opening().ok()).flatten();
        Ok(context! {
            number => id.0,
            is_newcomer,
            stage => value(status),
            you => value(reader),
            other => other.clone(),
            // An address stays out of the subject, as the game's mails cannot repeat it.
            against => other.clone().filter(|other| !other.contains('@')),
            lapses => lapses.to_string(),
            terms => terms_of(terms),
            summary => value(teaching::in_club(teaching::summary(&terms.rules), variant.as_ref())),
            letters => value(notation::piece_letters(&terms.rules, self.language)),
            position => value(opening.as_ref().and_then(Game::start_number)),
            board => opening.map(|game| self.board(&game, *reader, &[])),
            answers => self.answers(answers, None)?,
        })
    }

    fn game(&mut self, report: &GameReport) -> Result<Value> {
        let game = &report.game;
        let (you, opponent, your_turn) =
            (game.you, self.words(&game.opponent, context! {})?, game.your_turn());
        let seat = context! { event => value(&game.event), opponent, you => value(you), gentle => game.terms.time_out == TimeOut::Gentle };
        let (mut happened, mut said) = (Vec::new(), Vec::new());
        for news in &report.news {
            let mine = context! { mine => news.by == you };
            let phrase = self.words(news, merge_maps([seat.clone(), mine]))?;
            if !phrase.is_empty() && happened.last() != Some(&phrase) {
                happened.push(phrase);
            }
            if let (Happening::Said { text }, false) = (&news.what, news.by == you) {
                said.push(text.clone());
            }
        }
        let task = your_turn.then(|| notation::task(game.board(), self.language)).flatten();
        let advice = report.answers.iter().filter_map(Answer::of_the_house);
        let arrows: Vec<_> = advice.flat_map(HouseAnswer::arrows).copied().collect();
        let values = context! {
            number => game.id.0,
            puzzle => game.puzzle_turns_left(),
            is_solved => game.puzzle.is_some() && game.ending.is_some_and(|it| it.verdict == Verdict::Win(you)),
            terms => terms_of(&game.terms),
            against => value(&game.opponent_in_subject),
            house => value(game.house),
            practised => report.is_practised,
            happened,
            said,
            warned => report.news.iter().any(|news| news.what == Happening::Warned),
            just_ended => report.kind == MailKind::GameOver,
            rejected => report.kind == MailKind::Rejected,
            nothing_played => report.answers.iter().any(Answer::leaves_turn_unplayed),
            answers => self.answers(&report.answers, Some(game))?,
            asks => report.kind != MailKind::Reminder && report.answers.iter().any(Answer::is_in_doubt),
            ending => game.ending.map(|it| self.words(ending_of(game, it), seat.clone())).transpose()?,
            ratings => report.ratings.map(|ratings| context! { yours => value(ratings[you]), theirs => value(ratings[!you]) }),
            your_turn,
            task => value(task),
            example => your_turn.then(|| notation::example_turn(game.board(), self.language)).flatten(),
            board => self.board(game.board(), you, &arrows),
            facts => value(notation::facts(game.board(), self.language)),
            score => notation::write_score(game.board(), self.language),
            rule => value(notation::one_line(&game.terms.rules)),
            can_claim_draw => game.ending.is_none() && game.board().claimable_draw().is_some(),
            their_offers => value(&game.their_offers),
            your_offers => value(&game.your_offers),
            planned => game.planned,
        };
        Ok(merge_maps([seat, values, self.clock(game, you)]))
    }

    fn clock(&self, game: &GameView, you: Side) -> Value {
        let (clock, now) = (&game.clock, self.now);
        context! {
            deadline => value(clock.deadline(now)),
            control_move => clock.turns_to_control(you).filter(|_| game.your_turn()).map(|turns| game.board().move_number() + turns - 1),
            overdue => clock.flag().is_some_and(|flag| flag <= now),
            your_time => value(clock.time_left(you, now)),
            their_time => value(clock.time_left(!you, now)),
            your_leave => value(clock.leave(you, now).map(|leave| leave.until)),
            their_leave => value(clock.leave(!you, now).map(|leave| leave.until)),
        }
    }
}

fn terms_of(terms: &Terms) -> Value {
    context! {
        title => value(notation::title(&terms.rules)),
        name => terms.rules.to_string(),
        clock => value(ClockInWords::from(terms.control)),
        timed => terms.control != TimeControl::NoClock,
        carries_time => matches!(terms.control, TimeControl::Bank { .. } | TimeControl::Blocks { .. }),
        gentle => terms.time_out == TimeOut::Gentle,
        private => terms.private,
        rated => terms.rated,
    }
}

fn ending_of(game: &GameView, Ending { cause, verdict, .. }: Ending) -> EndingInWords {
    EndingInWords {
        cause,
        won: verdict == Verdict::Win(game.you),
        lost: verdict == Verdict::Win(!game.you),
        drawn: verdict == Verdict::Draw,
        result: verdict.score(),
        by: match cause {
            EndReason::Claim => game.board().claimable_draw(),
            _ => game.board().outcome().map(|outcome| outcome.reason),
        },
        you_were_late: game.clock.waits_for() == game.you,
    }
}

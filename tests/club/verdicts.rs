//! What becomes of a reply: the table in `verdicts.tsv`, and seeded properties. Letters go to the club without MIME.

use crate::support::{ALICE, BOB, Club, Person};
use doublepost::internals::model::{GameId, Letter, Provenance};
use doublepost::internals::notation::{self, Language};
use doublepost::internals::notice::{Answer, Happening, MailKind, Notice};
use doublepost::internals::rules::{Game, RuleSet, Turn};
use doublepost::internals::store::club::games;
use doublepost::internals::{club, phrases};
use fastrand::Rng;

/// Alice has White against Bob in game 1.
struct Table {
    club: Club,
    sent: Vec<Notice>,
}

impl Table {
    /// `language` is a code, or `letters` and a code.
    fn new(rules: &str, language: &str, has_chat: bool) -> Table {
        let club = Club::with(|settings| settings.club.limits.answers = u32::MAX);
        let mut table = Table { club, sent: Vec::new() };
        table.write(ALICE, None, &format!("challenge {} as white {rules}", BOB.address));
        let setting = if language.contains(' ') { "" } else { "language" };
        let chat = if has_chat { "on" } else { "off" };
        for person in [ALICE, BOB] {
            table.write(person, None, &format!("set chat {chat}\nset {setting} {language}"));
        }
        table.write(BOB, None, "#1 accept");
        table
    }

    /// Returns the place of the first notice that it caused.
    fn write(&mut self, writer: Person, answered: Option<usize>, text: &str) -> usize {
        let letter = Letter {
            from: writer.address.parse().unwrap(),
            display_name: Some(writer.name.into()),
            subject: String::new(),
            message_id: None,
            dated: None,
            arrived: self.club.now,
            is_reply: answered.is_some(),
            keys: Vec::from_iter(answered.map(|at| self.sent[at].key.clone())),
            provenance: if answered.is_some() { Provenance::Unknown } else { Provenance::Operator },
            lines: text.split(['\n', '⏎']).filter(|it| !it.is_empty()).map(str::to_owned).collect(),
            paragraphs: Vec::new(),
            prompted: Vec::new(),
            is_typed_in_quote: false,
            cut_short: false,
            wrapping: None,
        };
        let first = self.sent.len();
        self.sent.extend(club::receive(self.club.office.context(self.club.now), &letter).unwrap());
        first
    }

    fn newest(&self, event: MailKind) -> usize {
        self.sent.iter().rposition(|notice| notice.body.kind() == event).unwrap()
    }

    fn board(&self) -> Game {
        games::get(self.club.office.database(), GameId(1)).unwrap().unwrap().board
    }

    /// Returns the verdict, and the question if one was asked.
    fn reply(&mut self, answered: usize, text: &str) -> (String, Option<usize>) {
        let writer =
            if self.sent[answered].to.address.as_str() == ALICE.address { ALICE } else { BOB };
        let before = self.board().turns().len();
        let first = self.write(writer, Some(answered), text);
        let (caused, board) = (&self.sent[first..], self.board());
        assert!(!caused.is_empty(), "{text:?} got no answer");
        let spell = |at| notation::write_turn(&board.rewound(at), &board.turns()[at], Language::En);
        let played = (before..board.turns().len()).map(spell).collect::<Vec<_>>().join(" ");
        let news = || caused.iter().flat_map(|it| it.body.games()).flat_map(|it| &it.news);
        let did = |wanted: fn(&Happening) -> bool| news().any(|news| wanted(&news.what));
        let answers =
            |notice: &Notice, wanted: fn(&Answer) -> bool| notice.body.answers().iter().any(wanted);

        let question = caused
            .iter()
            .position(|notice| answers(notice, Answer::is_in_doubt))
            .map(|at| first + at);
        let verdict = match played.as_str() {
            _ if caused.iter().any(|notice| notice.body.kind() == MailKind::GameOver) => "ends",
            _ if caused
                .iter()
                .any(|notice| answers(notice, |it| matches!(it, Answer::Stopped))) =>
            {
                "stops"
            }
            _ if did(|it| matches!(it, Happening::TookBack { .. })) => "takes back",
            _ if did(|it| matches!(it, Happening::Gave { .. })) => "gives",
            _ if did(|it| matches!(it, Happening::Left { .. })) => "rests",
            "" if question.is_some() => "asks",
            "" => "stands",
            _ if did(|it| matches!(it, Happening::Offered { .. })) => &format!("offers {played}"),
            _ => &format!("plays {played}"),
        };
        (verdict.to_owned(), question)
    }

    fn words_passed_on(&self, since: usize) -> String {
        let news = self.sent[since..].iter().flat_map(|it| it.body.games()).flat_map(|it| &it.news);
        news.filter_map(
            |it| if let Happening::Said { text } = &it.what { Some(&**text) } else { None },
        )
        .collect()
    }
}

#[test]
fn every_reply_has_its_verdict() {
    let rows = include_str!("verdicts.tsv").lines().filter(|row| row.contains('\t'));
    let (mut faults, mut count) = (Vec::new(), 0);
    for row in rows {
        let cells: Vec<&str> = row.split('\t').collect();
        let [rules, language, chat, before, to, ref replies @ ..] = cells[..] else {
            panic!("{row}")
        };
        let mut table = Table::new(rules, language, chat == "chat");
        for turn in before.split('|').filter(|&turn| turn != "-") {
            table.reply(table.newest(MailKind::YourTurn), turn);
        }
        let mut answered =
            table.newest(if to == "board" { MailKind::YourTurn } else { MailKind::Receipt });
        for pair in replies.chunks(2) {
            let (verdict, question) = table.reply(answered, pair[0]);
            // A question leaves the game standing too.
            if verdict != pair[1] && (verdict.as_str(), pair[1]) != ("asks", "stands") {
                faults.push(format!("{row}\n    {}: {verdict}", pair[0]));
            }
            answered = question.unwrap_or_else(|| table.newest(MailKind::YourTurn));
        }
        count += 1;
    }
    assert!(faults.is_empty() && count > 150, "\n{}", faults.join("\n"));
}

const WORDS: &str = "you must be my wife thinks I should now the a is what Hi Bob thanks Alice regards game good No \
    Hmm Tomorrow 😂 ! , ... yes ok please bitte Sonntag Gruß merci 12 Regards Sent";
const STRANGE_WORDS: [&str; 6] =
    ["draft", "garden", "yesterday", "vielleicht", "peut-être", "for mother"];

fn sentence(dice: &mut Rng, with: &str) -> String {
    let words: Vec<&str> = WORDS.split_whitespace().collect();
    let mut sentence: Vec<&str> =
        (0..dice.usize(..6)).map(|_| words[dice.usize(..words.len())]).collect();
    sentence.insert(dice.usize(..=sentence.len()), with);
    sentence.join(" ")
}

#[test]
fn with_chat_off_nothing_hard_to_undo_is_done_among_other_words() {
    let mut dice = Rng::with_seed(24);
    let mut table = Table::new("chess", "en", false);
    table.reply(table.newest(MailKind::YourTurn), "e4\ndraw\ntakeback");
    let board = table.newest(MailKind::YourTurn);
    let commands = [
        "e5",
        "1... Nf6",
        "play d5",
        "resign",
        "abort",
        "accept draw",
        "draw",
        "accept takeback",
        "give 3d",
        "stop",
        "leave 5d",
        "leave 1-7 Feb",
        "yes",
        "1",
    ];
    let mut question = None;
    for _ in 0..400 {
        let strange = dice.choice(STRANGE_WORDS).unwrap();
        // A line that came twice might be a signature.
        let mut lines =
            vec![dice.choice(commands).unwrap().to_owned(), sentence(&mut dice, strange)];
        lines[1].extend([" ", &"z".repeat(table.sent.len())]);
        lines.extend(
            dice.choice(["Hi Alice,", "Thanks", "Bob", "Best wishes, Bob"]).map(String::from),
        );
        dice.shuffle(&mut lines);
        let answered = question.filter(|_| dice.bool()).unwrap_or(board);
        let first = table.sent.len();
        let (verdict, asked) = table.reply(answered, &lines.join("\n"));
        let is_booked = |it: &Answer| matches!(it, Answer::LeaveBooked { .. });
        assert!(
            !table.sent[first..].iter().flat_map(|it| it.body.answers()).any(is_booked),
            "{lines:?}"
        );
        assert!(["asks", "stands"].contains(&verdict.as_str()), "{lines:?}: {verdict}");
        question = asked;
    }
}

#[test]
fn with_chat_on_no_plan_note_or_report_reaches_the_opponent_unasked() {
    let mut dice = Rng::with_seed(24);
    let private = [
        (
            "en",
            "if NxB then QxN|Private note:|(note:|I want to report that|my plan is|if you take it then",
        ),
        (
            "de",
            "wenn er nimmt dann|private Notiz:|eine Meldung über|mein Eventualzug ist|falls LxS",
        ),
        ("nl", "als je slaat dan|een notitie voor|mijn melding over"),
        ("fr", "si tu prends alors|une note pour|mon signalement sur"),
        ("es", "si comes entonces|un apunte para|una incidencia con"),
        ("it", "se prendi allora|un appunto per|una segnalazione su"),
    ];
    for (language, openings) in private {
        for opening in openings.split('|').cycle().take(12) {
            let mut table = Table::new("chess", language, true);
            let secret = format!("{opening} SECRET");
            let mut lines =
                [sentence(&mut dice, "garden"), "e4".to_owned(), format!("so {secret}")];
            lines.rotate_left(dice.usize(..3));
            let first = table.sent.len();
            table.reply(table.newest(MailKind::YourTurn), &lines.join("\n"));
            assert_eq!(table.words_passed_on(first), "", "{lines:?}");
        }
    }
}

fn random_turn(board: &Game, dice: &mut Rng) -> Turn {
    let (mut state, mut taken) = (board.state().clone(), Vec::new());
    loop {
        let steps: Vec<_> = state.open_parts().into_iter().flat_map(|it| state.steps(it)).collect();
        match dice.choice(steps).filter(|_| !state.may_end() || dice.bool()) {
            Some(step) => {
                state.take(step);
                taken.push(step);
            }
            None => return Turn::new(&taken),
        }
    }
}

#[test]
#[ignore = "is slow without optimisation"]
fn every_turn_that_we_spell_is_read_back_without_a_question() {
    let mut dice = Rng::with_seed(24);
    for (language, _) in phrases::built_in_words() {
        for (name, _) in notation::catalogue().games {
            let rules: RuleSet = name.parse().unwrap();
            let (mut table, letters) =
                (Table::new(&name, language, false), language.parse().unwrap());
            let mut board = Game::new(&rules);
            while board.turns().len() < 8 && board.outcome().is_none() {
                let turn = random_turn(&board, &mut dice);
                let text = match dice.bool() {
                    true => notation::example_turn(&board, letters).unwrap(),
                    false => notation::write_own_turn(&board, &turn, letters),
                };
                let (verdict, _) = table.reply(table.newest(MailKind::YourTurn), &text);
                assert!(
                    verdict.starts_with("plays") || verdict == "ends",
                    "{name}, {language}: {text}"
                );
                board = table.board();
            }
        }
    }
}

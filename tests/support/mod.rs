//! A club in memory, where named people exchange real MIME with the office.
//!
//! ```ignore
//! let mut club = Club::playing("bennekom");
//! club.replies(ALICE, "e4").to(BOB).is("your-turn").says("alice played e4");
//! insta::assert_snapshot!(club.transcript());
//! ```

mod mail;
mod wordless;

use std::fmt::Write;
use std::path::Path;
use std::sync::mpsc;

use doublepost::internals::notice::Notice;
use doublepost::internals::office::{self, Delivery, Office};
use doublepost::internals::{club, mail::read, mail::write, store};
use jiff::{SignedDuration, Timestamp};
use tempfile::NamedTempFile;

pub use mail::{Draft, Mail, Person, Post};

pub const BOT: &str = "bot@club.test";
pub const PROVIDER: &str = "mx.club.test";
pub const ALICE: Person = Person { name: "Alice Adler", address: "alice@example.org" };
pub const BOB: Person = Person { name: "Bob Brandt", address: "bob@example.net" };
pub const CAROL: Person = Person { name: "Carol Costa", address: "carol@example.com" };

pub fn days(count: i64) -> SignedDuration {
    hours(24 * count)
}

pub fn hours(count: i64) -> SignedDuration {
    SignedDuration::from_hours(count)
}

fn write_settings() -> write::Settings {
    write::Settings {
        address: BOT.parse().unwrap(),
        club_name: "doublepost".into(),
        plus_addressing: true,
        has_house: true,
        templates: None,
        site_url: None,
    }
}

pub struct Club {
    pub office: Office,
    /// Monday 4 January 2027, noon UTC, at first.
    pub now: Timestamp,
    /// While this is false, mail stays in the outbox.
    pub smtp_is_up: bool,
    /// While this is true, the house leaves its jobs queued.
    pub house_is_busy: bool,
    /// The mail server says that these addresses do not exist.
    pub dead: Vec<Person>,
    pub delivered: Vec<Mail>,
    events: Vec<Event>,
    drafted: u32,
    observed: mpsc::Receiver<(Notice, Timestamp)>,
    notices: std::cell::RefCell<Vec<(Notice, Timestamp)>>,
}

enum Event {
    Wrote { by: String, text: String, at: Timestamp },
    Delivered(usize),
    Note(String),
}

impl Default for Club {
    fn default() -> Club {
        Club::with(|_| {})
    }
}

impl Club {
    pub fn with(adjust: impl FnOnce(&mut office::Settings)) -> Club {
        Club::open(":memory:".as_ref(), adjust)
    }

    /// A club whose database is this file.
    pub fn open(database: &Path, adjust: impl FnOnce(&mut office::Settings)) -> Club {
        let mut settings = office::Settings {
            club: club::Settings::default(),
            read: read::Settings {
                address: BOT.parse().unwrap(),
                authserv_id: Some(PROVIDER.into()),
                limits: read::ReadLimits::default(),
            },
            write: write_settings(),
        };
        adjust(&mut settings);
        let (mut office, (observer, observed)) =
            (Office::open(database, settings).unwrap(), mpsc::channel());
        office.observer = Some(observer);
        Club {
            office,
            observed,
            notices: Default::default(),
            now: "2027-01-04T12:00:00Z".parse().unwrap(),
            smtp_is_up: true,
            house_is_busy: false,
            dead: Vec::new(),
            delivered: Vec::new(),
            events: Vec::new(),
            drafted: 0,
        }
    }

    /// A club in which game #1 has begun on these terms, Alice having White against Bob. The transcript is empty.
    pub fn playing(terms: &str) -> Club {
        let mut club = Club::default();
        club.begin(ALICE, BOB, terms);
        club.events.clear();
        club
    }

    /// Returns the mails that announce the game.
    pub fn begin(&mut self, white: Person, black: Person, terms: &str) -> Post {
        let invited = self.writes(white, &format!("challenge {} as white {terms}", black.address));
        self.replies_to(invited.to(black).is("invitation"), "accept")
    }

    /// Plays turns in the game of the latest "your turn" mail. Returns what the last one caused.
    pub fn play(&mut self, turns: &[&str]) -> Post {
        let mut post = Post::default();
        for turn in turns {
            let due =
                self.delivered.iter().rfind(|mail| mail.event == "your-turn").unwrap().clone();
            post = self.replies_to(&due, turn);
            assert!(
                post.0.iter().all(|mail| mail.event != "rejected"),
                "{turn} was rejected:\n{}",
                post.0[0].text
            );
        }
        post
    }

    /// A reply of `stop`, and the `yes` that it needs from somebody who has a game.
    pub fn stops(&mut self, person: Person) -> Post {
        self.replies(person, "stop").only(person).is("confirm");
        self.replies(person, "yes")
    }

    /// A fresh mail that passes DMARC.
    pub fn writes(&mut self, person: Person, text: &str) -> Post {
        let draft = self.draft(person, text).dmarc("pass");
        self.send(&draft)
    }

    /// A fresh mail that anybody could have sent.
    pub fn writes_unproven(&mut self, person: Person, text: &str) -> Post {
        let draft = self.draft(person, text);
        self.send(&draft)
    }

    /// A reply to the last mail that the person got. Only its key proves it.
    pub fn replies(&mut self, person: Person, text: &str) -> Post {
        self.replies_to(&self.last(person), text)
    }

    pub fn replies_to(&mut self, mail: &Mail, text: &str) -> Post {
        let draft = self.reply(mail, text);
        self.send(&draft)
    }

    pub fn draft(&mut self, person: Person, text: &str) -> Draft {
        self.drafted += 1;
        Draft::fresh(person, text, self.now, self.drafted)
    }

    pub fn reply(&mut self, mail: &Mail, text: &str) -> Draft {
        let known = [ALICE, BOB, CAROL].into_iter().find(|person| person.address == mail.to);
        let mut draft =
            self.draft(known.unwrap_or(Person { name: "", address: "" }), text).answering(mail);
        if known.is_none() {
            draft = draft.header("From", &mail.to);
        }
        draft
    }

    /// Sends a mail, which arrives when it was written, however long ago that is.
    pub fn send(&mut self, draft: &Draft) -> Post {
        self.events.push(Event::Wrote {
            by: draft.sender(),
            text: draft.text.clone(),
            at: draft.arrives,
        });
        self.receive(&draft.bytes(), draft.arrives)
    }

    pub fn receive(&mut self, raw: &[u8], arrived: Timestamp) -> Post {
        let handling = self.office.receive(raw, arrived, self.now).unwrap();
        assert!(!matches!(handling, office::Handling::Failed { .. }), "{handling:?}");
        let post = self.deliver();
        self.now += SignedDuration::from_mins(1);
        post
    }

    /// Lets time pass with the daemon running, and returns what it sent.
    pub fn wait(&mut self, duration: SignedDuration) -> Post {
        let end = self.now + duration;
        let mut post = self.deliver();
        loop {
            self.office.tick(self.now).unwrap();
            post.0.extend(self.deliver().0);
            let due = self.office.next_due().unwrap().unwrap_or(Timestamp::MAX);
            assert!(due > self.now, "a tick left something due");
            if self.now >= end {
                break;
            }
            // A longer silence would be an outage.
            self.now = due.min(end).min(self.now + days(3));
        }
        post
    }

    /// Lets time pass with the daemon down.
    pub fn outage(&mut self, duration: SignedDuration) {
        self.note(&format!("the daemon is down for {} hours", duration.as_hours()));
        self.now += duration;
    }

    /// Writes a backup, and returns its file.
    pub fn back_up(&self) -> NamedTempFile {
        let file = NamedTempFile::new().unwrap();
        store::back_up(self.office.database(), file.path()).unwrap();
        file
    }

    /// Goes on in the file of a backup.
    pub fn restore(&mut self, backup: &Path) {
        club::fairness::mishaps::restored(&store::open(backup).unwrap(), self.now).unwrap();
        self.restart(backup);
    }

    pub fn restart(&mut self, database: &Path) {
        let observer = self.office.observer.take();
        self.office = Club::open(database, |_| {}).office;
        self.office.observer = observer;
    }

    /// What has been queued since this was last asked.
    pub fn new_notices(&self) -> impl Iterator<Item = Notice> {
        self.observed.try_iter().map(|(notice, _)| notice)
    }

    pub fn clear_transcript(&mut self) {
        self.events.clear();
    }

    pub fn note(&mut self, text: &str) {
        self.events.push(Event::Note(text.into()));
    }

    pub fn deliver(&mut self) -> Post {
        let mut post = Post::default();
        if !self.house_is_busy {
            self.office.wait_for_house(None, self.now).unwrap();
        }
        while self.smtp_is_up
            && let Some(queued) = self.office.sendable(self.now, 1, [].into()).unwrap().pop()
        {
            let is_dead = self.dead.iter().any(|person| person.address == queued.to);
            let delivery =
                if is_dead { Delivery::NoSuchAddress("550 5.1.1".into()) } else { Delivery::Taken };
            self.office.record(&[(queued.id, delivery)], self.now).unwrap();
            if !is_dead {
                self.events.push(Event::Delivered(self.delivered.len()));
                self.delivered.push(Mail::parse(queued.bytes, self.now));
                post.0.extend(self.delivered.last().cloned());
            }
        }
        post
    }

    pub fn last(&self, person: Person) -> Mail {
        self.delivered
            .iter()
            .rfind(|mail| mail.to == person.address)
            .expect("a mail to that person")
            .clone()
    }

    /// All that was written, and each mail whole.
    pub fn transcript(&self) -> String {
        self.told(|mail| format!("{}\n{}", mail.subject, mail.text))
    }

    /// The same with keys in place of sentences, so that a better sentence changes no snapshot.
    pub fn story(&self) -> String {
        self.told(|mail| self.wordless(mail))
    }

    /// That, with each mail cut off at its board.
    pub fn outline(&self) -> String {
        self.told(|mail| {
            let text = self.wordless(mail);
            Vec::from_iter(text.split("\n\n").take_while(|it| !it.contains("+--"))).join("\n\n")
        })
    }

    fn wordless(&self, mail: &Mail) -> String {
        let (mut notices, id) = (self.notices.borrow_mut(), mail.header("Message-ID"));
        notices.extend(self.observed.try_iter());
        let (notice, written) =
            notices.iter().find(|(it, _)| id.contains(it.key.expose())).unwrap();
        wordless::text_of(notice, *written)
    }

    fn told(&self, body: impl Fn(&Mail) -> String) -> String {
        let time = |at: &Timestamp| at.strftime("%a %-d %b %H:%M").to_string();
        let mut told = String::new();
        for event in &self.events {
            let (heading, text) = match event {
                Event::Wrote { by, text, at } => {
                    (format!("{by} writes, {}", time(at)), text.clone())
                }
                Event::Note(note) => (note.clone(), String::new()),
                Event::Delivered(index) => {
                    let mail = &self.delivered[*index];
                    let (whole, Mail { to, at, event, .. }) = (body(mail), mail);
                    let (subject, text) = whole.split_once('\n').unwrap();
                    (format!("to {to}, {}, {event}: {subject}", time(at)), text.to_owned())
                }
            };
            writeln!(told, "=== {heading}\n{}\n", text.trim_end()).unwrap();
        }
        told
    }
}

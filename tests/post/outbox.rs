//! In which order, how fast and for how long mail is sent.

use std::sync::{Arc, Mutex, OnceLock};

use doublepost::internals::daemon::{Daemon, TimeSource, Transports};
use doublepost::internals::office::{Delivery, Office, QueuedMail, redact};
use doublepost::internals::transport::{self, InboxScope, MailSender};
use jiff::{SignedDuration, Timestamp};

use crate::support::eventually;
use crate::support::mail::Mail;
use crate::support::site::{MAILDIR_IN, MAILDIR_OUT, Site};

const HOUR: SignedDuration = SignedDuration::from_hours(1);

fn ask(office: &mut Office, user: &str, now: Timestamp) {
    office.submit(&format!("{user}@club.test").parse().unwrap(), "help", now).unwrap();
}

/// Tries all that can be sent, at a server that refuses `refused`. Returns whom it tried.
fn try_all(office: &mut Office, refused: &str, now: Timestamp) -> Vec<String> {
    let try_next = || {
        let QueuedMail { id, to, .. } = office.sendable(now, 1, [].into()).unwrap().pop()?;
        let user = to.replace("@club.test", "");
        let delivery =
            if user == refused { Delivery::Failed("450".into()) } else { Delivery::Taken };
        office.record(&[(id, delivery)], now).unwrap();
        Some(user)
    };
    std::iter::from_fn(try_next).collect()
}

#[test]
fn your_turn_goes_first_but_never_past_the_same_players_earlier_mail() {
    let site = Site::on_maildirs();
    let turn = site.start_games(0..1)[0].reply("e4");
    let (mut office, now) = (site.office(), Timestamp::now());
    ask(&mut office, "carol", now);
    ask(&mut office, "black0", now);
    office.receive(&turn.0, now, now).unwrap();

    let first = office.sendable(now, 1, [].into()).unwrap().remove(0);
    assert_eq!((first.to.as_str(), first.event.as_str()), ("black0@club.test", "answer"));
    assert!(
        office
            .sendable(now, 9, [first.to.clone()].into())
            .unwrap()
            .iter()
            .all(|next| next.to != first.to)
    );
    assert_eq!(try_all(&mut office, "", now), ["black0", "black0", "carol", "white0"]);
}

#[test]
fn a_refused_recipient_waits_longer_each_time_and_holds_up_nobody() {
    let (site, now) = (Site::on_maildirs(), Timestamp::now());
    let mut office = site.office();
    for user in ["bob", "bob", "carol"] {
        ask(&mut office, user, now);
    }
    assert_eq!(try_all(&mut office, "bob", now), ["bob", "carol"]);
    let is_tried = |second: &i64| {
        !try_all(&mut office, "bob", now + SignedDuration::from_secs(*second)).is_empty()
    };
    assert_eq!((1..40).filter(is_tried).collect::<Vec<_>>(), [5, 15, 35]);
    assert_eq!(try_all(&mut office, "", now + HOUR), ["bob", "bob"]);
}

/// A server on four connections, which answers as it is told.
#[derive(Clone)]
struct Server(Arc<dyn Fn(Mail) -> transport::Result<Delivery> + Send + Sync>);

impl MailSender for Server {
    fn send(&mut self, _to: &str, mail: &[u8]) -> transport::Result<Delivery> {
        std::thread::yield_now();
        self.0(Mail(mail.to_vec()))
    }

    fn open(&mut self) -> transport::Result<()> {
        Ok(())
    }

    fn close(&mut self) {}
}

impl Server {
    fn one_at_a_time(
        answer: impl FnMut(Mail) -> transport::Result<Delivery> + Send + 'static,
    ) -> Server {
        let answer = Mutex::new(answer);
        Server(Arc::new(move |mail| answer.lock().unwrap()(mail)))
    }

    /// Says whether the run went well.
    fn serves(&self, site: &Site, now: Timestamp) -> bool {
        let config = site.config();
        let transports = Transports {
            inbox: config.inbox.open(InboxScope { since: now, bytes: 1 << 20 }),
            senders: (0..4).map(|_| Box::new(self.clone()) as _).collect(),
            pace: config.sending.pace,
        };
        Daemon {
            office: site.office(),
            transports,
            clock: TimeSource::Stopped(now),
            stop: Arc::default(),
        }
        .run_once()
        .is_ok()
    }
}

#[test]
fn under_a_quota_a_slow_recipient_holds_up_nobody() {
    let (site, now) = (Site::with(&[MAILDIR_IN, MAILDIR_OUT, "per_day = 500\n"]), Timestamp::now());
    for user in ["bob", "bob", "bob", "bob", "carol"] {
        ask(&mut site.office(), user, now);
    }
    let carol_is_served = OnceLock::new();
    let server = Server(Arc::new(move |mail| {
        if mail.to().starts_with("carol") {
            carol_is_served.set(()).unwrap();
        }
        eventually("Carol's mail", || carol_is_served.get());
        Ok(Delivery::Taken)
    }));
    assert!(server.serves(&site, now));
    assert_eq!(site.status()["queued"], 0);
}

#[test]
fn on_several_connections_no_mail_overtakes_one_that_is_refused() {
    let (site, now) = (Site::on_maildirs(), Timestamp::now());
    let (mut office, mut dice) = (site.office(), fastrand::Rng::with_seed(1));
    (0..200).for_each(|_| ask(&mut office, &format!("user{}", dice.u8(..5)), now));
    let mut queued: Vec<Mail> = office
        .sendable(now, 200, [].into())
        .unwrap()
        .into_iter()
        .map(|it| Mail(it.bytes))
        .collect();
    let server = Server::one_at_a_time(move |mail: Mail| {
        let oldest = queued.iter().position(|other| other.to() == mail.to()).unwrap();
        assert_eq!(queued[oldest].id(), mail.id());
        if dice.u8(..10) == 0 {
            return Ok(Delivery::Failed("450 later".into()));
        }
        queued.remove(oldest);
        Ok(Delivery::Taken)
    });
    let is_done = |hours| server.serves(&site, now + HOUR * hours) && site.status()["queued"] == 0;
    assert!(matches!((0..30).position(is_done), Some(2..)));
}

#[test]
fn a_refused_login_is_not_tried_again_for_each_waiting_mail() {
    let (site, now) = (Site::on_maildirs(), Timestamp::now());
    let mut office = site.office();
    (0..100).for_each(|number| ask(&mut office, &format!("user{number}"), now));
    let (note_login, logins) = std::sync::mpsc::channel();
    let server = Server::one_at_a_time(move |_| {
        note_login.send(()).unwrap();
        Err(transport::Error::Login("535".into()))
    });
    assert!(!server.serves(&site, now));
    assert!((1..=12).contains(&logins.try_iter().count()));
    assert_eq!(site.status()["queued"], 100);
}

#[test]
fn mail_is_given_up_after_five_days_only_if_others_mail_flowed() {
    let (site, now) = (Site::on_maildirs(), Timestamp::now());
    let mut office = site.office();
    let mut queued_after = |hours: i32, writer: Option<&str>| {
        writer.into_iter().for_each(|user| ask(&mut office, user, now + HOUR * hours));
        try_all(&mut office, "bob", now + HOUR * hours);
        site.status()["queued"].as_u64().unwrap()
    };
    assert_eq!(queued_after(0, Some("bob")), 1);
    for hours in [70, 140, 200] {
        assert_eq!(queued_after(hours, None), 1);
    }
    assert_eq!(queued_after(201, Some("carol")), 1);
    assert_eq!(queued_after(202, None), 0);

    assert_eq!(queued_after(250, None), 0);
    assert_eq!(queued_after(300, Some("bob")), 1);
    assert_eq!(queued_after(310, Some("carol")), 1);
    assert_eq!(queued_after(360, None), 1);
    assert_eq!(queued_after(419, None), 1);
    assert_eq!(queued_after(420, None), 0);
}

#[test]
fn the_rate_and_the_quota_hold_across_runs() {
    let site = Site::with(&[MAILDIR_IN, MAILDIR_OUT, "per_minute = 2\nper_day = 5\n"]);
    let now = Timestamp::now();
    (0..8).for_each(|number| ask(&mut site.office(), &format!("user{number}"), now));
    let sent = [0, 30, 61, 122, 600, 86_401].map(|seconds| {
        site.ok(&[
            "run",
            "--once",
            "--now",
            &(now + SignedDuration::from_secs(seconds)).to_string(),
        ]);
        site.sent().len()
    });
    assert_eq!(sent, [2, 0, 2, 1, 0, 2]);
}

#[test]
fn a_sent_mail_leaves_no_trace_in_the_file() {
    let site = Site::on_maildirs();
    let id = site.exchange(&Mail::fresh("alice@club.test", "help"))[0].id();
    let file = std::fs::read(site.path("club.db")).unwrap();
    assert!(!site.path("club.db-wal").exists());
    assert!(!String::from_utf8_lossy(&file).contains(&id));
}

#[test]
fn a_servers_words_lose_keys_and_control_characters_on_their_way_to_the_log() {
    let words = "550 <dp.abcdefghij234567ABCD@x>\r\n\x1b[2J for bot+abcdefghij234567abcd@x";
    assert_eq!(redact(words), "550 <dp.KEY@x>   [2J for bot+KEY@x");
    assert_eq!(redact("[AUTHENTICATIONFAILED] no"), "[AUTHENTICATIONFAILED] no");
}

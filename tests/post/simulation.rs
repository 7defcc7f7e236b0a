//! A seeded club plays on while every step of fetch, commit, move and send fails now and then.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use doublepost::internals::daemon::{Daemon, Pace, TimeSource, Transports};
use doublepost::internals::office::Office;
use doublepost::internals::store::post::outbox;
use doublepost::internals::transport::{
    Delivery, Error, Folder, FoundMail, Inbox, MailSender, Result, Ticket, Waiting,
};
use jiff::{SignedDuration, Timestamp};

use crate::support::MATE_IN_THREE;
use crate::support::mail::Mail;
use crate::support::site::Site;

const GAMES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Fault {
    Survey,
    Fetch,
    FetchOfOneMail,
    CommitOfMail,
    Move,
    MoveUnacknowledged,
    Connect,
    Recipient,
    LostAcknowledgement,
    CommitOfDelivery,
    DoubleDelivery,
}
const KINDS_OF_FAULT: usize = Fault::DoubleDelivery as usize + 1;

struct World {
    dice: fastrand::Rng,
    /// How often in a hundred a step fails.
    risk: u8,
    faults: HashSet<Fault>,
    now: Timestamp,
    inbox: BTreeMap<Waiting, Mail>,
    last_uid: u32,
    /// Every mail that reached a player, by `Message-ID`.
    arrived: HashMap<String, Mail>,
    /// What each player got, in order and without repeats.
    events: BTreeMap<String, Vec<String>>,
}

impl World {
    fn strikes(&mut self, fault: Fault) -> bool {
        let strikes = self.dice.u8(..100) < self.risk;
        self.faults.extend(strikes.then_some(fault));
        strikes
    }

    fn risk(&mut self, fault: Fault) -> Result<()> {
        if self.strikes(fault) { Err(Error::Silent) } else { Ok(()) }
    }

    fn post(&mut self, mail: Mail) {
        for _ in 0..1 + usize::from(self.strikes(Fault::DoubleDelivery)) {
            self.last_uid += 1;
            let ticket = Ticket::Uid { validity: 1, uid: self.last_uid };
            let waiting =
                Waiting { arrived: Some(self.now), folder: Folder::Inbox, ticket, size: 1 };
            self.inbox.insert(waiting, mail.clone());
        }
    }

    /// The player reads a mail, and answers it if it is new and asks for that.
    fn reach_player(&mut self, mail: Mail) {
        if let Some(earlier) = self.arrived.insert(mail.id(), mail.clone()) {
            return assert_eq!(earlier, mail);
        }
        let events = self.events.entry(mail.to()).or_default();
        let played = events.iter().filter(|event| *event == "your-turn").count();
        events.push(mail.event());
        let words = match mail.event().as_str() {
            "confirm" => "confirm",
            "invitation" => "accept",
            "your-turn" => MATE_IN_THREE[2 * played + usize::from(mail.to().starts_with("black"))],
            _ => return,
        };
        self.post(mail.reply(words));
    }
}

#[derive(Clone)]
struct Network(Arc<Mutex<World>>);

impl Network {
    fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap()
    }
}

impl Inbox for Network {
    fn survey(&mut self) -> Result<Vec<Waiting>> {
        let mut world = self.world();
        world.risk(Fault::Survey)?;
        Ok(world.inbox.keys().cloned().collect())
    }

    fn fetch(&mut self, mails: &[Waiting]) -> Result<Vec<Option<Vec<u8>>>> {
        let mut world = self.world();
        world.risk(Fault::Fetch)?;
        let fetch =
            |mail| (!world.strikes(Fault::FetchOfOneMail)).then(|| world.inbox[mail].0.clone());
        Ok(mails.iter().map(fetch).collect())
    }

    fn put_away(&mut self, mails: &[Waiting]) -> Result<()> {
        let mut world = self.world();
        for mail in mails {
            world.risk(Fault::Move)?;
            world.inbox.remove(mail);
        }
        world.risk(Fault::MoveUnacknowledged)
    }

    fn pass_over(&mut self, mail: &Waiting) {
        panic!("{mail:?} was left in the inbox");
    }

    fn wait(&mut self, _at_most: Duration) -> Result<()> {
        Ok(())
    }

    fn find(&mut self, _word: &str) -> Result<Option<FoundMail>> {
        Ok(None)
    }
}

/// Holds what was sent until the run is over, so that the seed alone decides what happens.
struct Server {
    network: Network,
    taken: Arc<Mutex<Vec<Mail>>>,
    dice: fastrand::Rng,
}

impl Server {
    fn strikes(&mut self, fault: Fault) -> bool {
        let mut world = self.network.world();
        let strikes = self.dice.u8(..100) < world.risk / 2;
        world.faults.extend(strikes.then_some(fault));
        strikes
    }
}

impl MailSender for Server {
    fn send(&mut self, _to: &str, mail: &[u8]) -> Result<Delivery> {
        if self.strikes(Fault::Connect) {
            return Err(Error::Silent);
        }
        if self.strikes(Fault::Recipient) {
            return Ok(Delivery::Failed("450 later".into()));
        }
        self.taken.lock().unwrap().push(Mail(mail.to_vec()));
        let lost = self.strikes(Fault::LostAcknowledgement);
        Ok(if lost { Delivery::Failed("the connection broke".into()) } else { Delivery::Taken })
    }

    fn open(&mut self) -> Result<()> {
        Ok(())
    }

    fn close(&mut self) {}
}

/// Makes SQLite find its disk full at this write, late in the transaction.
fn fill_disk_at(office: &Office, write: &str) {
    let sql = format!(
        "CREATE TEMP TABLE IF NOT EXISTS ballast (bytes);
         CREATE TEMP TRIGGER \"{write}\" AFTER {write}
         BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END;
         PRAGMA temp.max_page_count = 20"
    );
    office.database().execute_batch(&sql).unwrap();
}

/// One life of the daemon. All that it held in memory is lost at its end, as in a crash.
fn run_daemon(site: &Site, network: &Network) {
    let office = site.office();
    let mut world = network.world();
    if world.strikes(Fault::CommitOfMail) {
        fill_disk_at(&office, "INSERT ON outbox_bytes");
    }
    if world.strikes(Fault::CommitOfDelivery) {
        fill_disk_at(&office, "DELETE ON outbox");
    }
    world.now += SignedDuration::from_mins(10);
    let (clock, dice, taken) = (TimeSource::Stopped(world.now), world.dice.fork(), Arc::default());
    drop(world);

    let server = Server { network: network.clone(), taken: Arc::clone(&taken), dice };
    let inbox = Box::new(network.clone());
    let transports = Transports { inbox, senders: vec![Box::new(server)], pace: Pace::default() };
    Daemon { office, transports, clock, stop: Arc::default() }.run_once().ok();
    taken.lock().unwrap().drain(..).for_each(|mail| network.world().reach_player(mail));
}

fn play(seed: u64, risk: u8) -> Network {
    let site = Site::on_maildirs();
    let network = Network(Arc::new(Mutex::new(World {
        dice: fastrand::Rng::with_seed(seed),
        risk,
        faults: HashSet::new(),
        now: Timestamp::now(),
        inbox: BTreeMap::new(),
        last_uid: 0,
        arrived: HashMap::new(),
        events: BTreeMap::new(),
    })));
    for game in 0..GAMES {
        let challenge = format!("challenge black{game}@club.test bennekom as white");
        network.world().post(Mail::fresh(&format!("white{game}@club.test"), &challenge));
    }
    let watcher = site.office();
    let is_over = |_: &u32| {
        run_daemon(&site, &network);
        network.world().inbox.is_empty() && outbox::backlog(watcher.database()).unwrap().mails == 0
    };
    (0..200).find(is_over).expect("the club never came to rest");
    assert_eq!(site.status()["set_aside"], 0);
    network
}

#[test]
#[ignore = "is slow without optimisation"]
fn under_any_failures_each_mail_acts_once_and_each_answer_has_one_id() {
    let undisturbed = play(0, 0).world().events.clone();
    assert_eq!(undisturbed.len(), 2 * GAMES);
    assert!(undisturbed.values().all(|events| events.last().unwrap() == "game-over"));

    let mut faults = HashSet::new();
    for seed in 1..=4 {
        let network = play(seed, 20);
        assert_eq!(network.world().events, undisturbed, "seed {seed}");
        faults.extend(network.world().faults.clone());
    }
    assert_eq!(faults.len(), KINDS_OF_FAULT, "{faults:?}");
}

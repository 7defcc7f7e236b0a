//! The floor: a bot with no database and no chess, on the daemon's own transports.
//!
//! It answers each of White's mails with copies of a real "your turn" mail and a real receipt.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use doublepost::internals::transport::{Delivery, Inbox, InboxScope, Result};
use jiff::Timestamp;

use crate::support::mail::{BOT, Mail};
use crate::support::site::{Site, the};

type Queue = Sender<(String, Mail)>;

pub struct Echo {
    inbox: Box<dyn Inbox>,
    queues: Vec<Queue>,
    threads: Vec<JoinHandle<()>>,
    answers: [(&'static str, Mail); 2],
}

impl Echo {
    pub fn new(site: &Site) -> Echo {
        let sample = Site::on_maildirs();
        let sent = sample.exchange(&sample.start_games(0..1)[0].reply("e4"));
        let answers = [("black", the("your-turn", sent.clone())), ("white", the("receipt", sent))];

        let config = site.config();
        let start_sender = |_| {
            let (queue, mails) = mpsc::channel::<(String, Mail)>();
            let mut sender = config.sending.destination.sender(BOT);
            let send = move |(to, mail): (String, Mail)| {
                assert_eq!(sender.send(&to, &mail.0).unwrap(), Delivery::Taken);
            };
            (queue, thread::spawn(move || mails.into_iter().for_each(send)))
        };
        let (queues, threads) = (0..config.sending.connections).map(start_sender).unzip();
        let inbox = config.inbox.open(InboxScope { since: Timestamp::UNIX_EPOCH, bytes: 1 << 20 });
        Echo { inbox, queues, threads, answers }
    }

    pub fn answer_sizes(&self) -> [usize; 2] {
        self.answers.each_ref().map(|(_, mail)| mail.0.len())
    }

    pub fn run_once(mut self) {
        self.answer_waiting().unwrap();
        drop(self.queues);
        self.threads.into_iter().for_each(|thread| thread.join().unwrap());
    }

    /// Until its server goes away.
    pub fn run(mut self) {
        while self.answer_waiting().and_then(|()| self.inbox.wait(Duration::MAX)).is_ok() {}
    }

    fn answer_waiting(&mut self) -> Result<()> {
        let mut queues = self.queues.iter().cycle();
        loop {
            let waiting = self.inbox.survey()?;
            if waiting.is_empty() {
                return Ok(());
            }
            for batch in waiting.chunks(100) {
                for raw in self.inbox.fetch(batch)?.into_iter().flatten() {
                    let white = Mail(raw).address("From");
                    for ((side, mail), queue) in self.answers.iter().zip(&mut queues) {
                        queue.send((white.replace("white", side), mail.clone())).unwrap();
                    }
                }
                self.inbox.put_away(batch)?;
            }
        }
    }
}

//! An operator's folder, and the program run in it.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};

use doublepost::internals::config::Config;
use doublepost::internals::office::{Delivery, Office};
use doublepost::internals::phrases::Languages;
use doublepost::internals::{store, web};
use jiff::Timestamp;
use tempfile::TempDir;

use super::eventually;
use super::mail::{BOT, Mail, files_in, take_from};

pub const MAILDIR_IN: &str = "[inbox]\nkind = \"maildir\"\npath = \"in\"\n";
pub const MAILDIR_OUT: &str = "[outbox]\nkind = \"maildir\"\npath = \"out\"\n";

pub struct Site {
    folder: TempDir,
}

pub struct Output {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Site {
    pub fn empty() -> Site {
        Site { folder: TempDir::new().unwrap() }
    }

    pub fn on_maildirs() -> Site {
        Site::with(&[MAILDIR_IN, MAILDIR_OUT])
    }

    pub fn with(tables: &[&str]) -> Site {
        let site = Site::empty();
        site.configure(tables);
        site
    }

    pub fn configure(&self, tables: &[&str]) {
        let text = format!("address = \"{BOT}\"\ndatabase = \"club.db\"\n{}", tables.concat());
        self.write("doublepost.toml", text);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn config(&self) -> Config {
        Config::load(&self.path("doublepost.toml")).unwrap()
    }

    pub fn office(&self) -> Office {
        let config = self.config();
        Office::open(&config.database, config.office).unwrap()
    }

    /// `DOUBLEPOST_BINARY` names another build to test, such as an installed one.
    pub fn command(&self, args: &[&str]) -> Command {
        let binary = std::env::var_os("DOUBLEPOST_BINARY");
        let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_doublepost").into()));
        command.args(args).current_dir(self.folder.path());
        command
    }

    pub fn call(&self, args: &[&str]) -> Output {
        let output = self.command(args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Returns the standard output of a call that must succeed.
    #[track_caller]
    pub fn ok(&self, args: &[&str]) -> String {
        let Output { status, out, err } = self.call(args);
        assert_eq!(status, Some(0), "{args:?} failed:\n{out}{err}");
        out
    }

    /// Returns all output of a call that must fail with status 1.
    #[track_caller]
    pub fn fails(&self, args: &[&str]) -> String {
        let Output { status, out, err } = self.call(args);
        assert_eq!(status, Some(1), "{args:?} did not fail:\n{out}{err}");
        out + &err
    }

    pub fn status(&self) -> serde_json::Value {
        serde_json::from_str(&self.call(&["status", "--json"]).out).unwrap()
    }

    /// Serves its web site on a thread, and returns where.
    pub fn serve(&self) -> SocketAddr {
        let config = self.config();
        let db = store::open_read_only(&config.database).unwrap();
        let site = web::Site::new(db, config.web, Languages::built_in(), web::Outlet::Server);
        web::serve(site, "127.0.0.1:0".parse().unwrap(), false).unwrap()
    }

    pub fn start(&self) -> Running {
        let running = Running::spawn(self.command(&["run"]), &self.path("log"));
        running.await_log(", reading ");
        running
    }

    pub fn deliver(&self, mail: &Mail) {
        self.deliver_at(mail, Timestamp::now());
    }

    pub fn deliver_at(&self, mail: &Mail, arrived: Timestamp) {
        // Mails of the same time are read in the order of their names.
        static DELIVERED: AtomicU64 = AtomicU64::new(0);
        let name = format!("{:09}", DELIVERED.fetch_add(1, Ordering::Relaxed));
        let draft = format!("in/tmp/{name}");
        self.write(&draft, &mail.0);
        File::open(self.path(&draft)).unwrap().set_modified(arrived.try_into().unwrap()).unwrap();
        fs::create_dir_all(self.path("in/new")).unwrap();
        fs::rename(self.path(&draft), self.path("in/new").join(name)).unwrap();
    }

    pub fn count(&self, folder: &str) -> usize {
        files_in(&self.path(folder)).len()
    }

    /// Empties the Maildir outbox.
    pub fn sent(&self) -> Vec<Mail> {
        std::iter::from_fn(|| take_from(&self.path("out"), |_| true)).collect()
    }

    /// Runs the daemon once, and returns what it sent.
    pub fn exchange(&self, mail: &Mail) -> Vec<Mail> {
        self.deliver(mail);
        self.ok(&["run", "--once"]);
        self.sent()
    }

    /// Starts a game of Bennekom Chess between `whiteN` and `blackN` for each N,
    /// and returns the mails that tell White to play.
    pub fn start_games(&self, numbers: impl Iterator<Item = usize>) -> Vec<Mail> {
        let mut office = self.office();
        office.database().execute_batch("PRAGMA synchronous = OFF").unwrap();
        let start_one = |number| {
            let white = format!("white{number}@club.test").parse().unwrap();
            let challenge = format!("challenge black{number}@club.test bennekom as white");
            office.submit(&white, &challenge, Timestamp::now()).unwrap();
            let accept = the("invitation", take_outbox(&mut office)).reply("accept");
            office.receive(&accept.0, Timestamp::now(), Timestamp::now()).unwrap();
            the("your-turn", take_outbox(&mut office))
        };
        numbers.map(start_one).collect()
    }
}

/// Empties the outbox as a server that takes everything would.
pub fn take_outbox(office: &mut Office) -> Vec<Mail> {
    let next = || {
        let queued = office.sendable(Timestamp::now(), 1, [].into()).unwrap().pop()?;
        office.record(&[(queued.id, Delivery::Taken)], Timestamp::now()).unwrap();
        Some(Mail(queued.bytes))
    };
    std::iter::from_fn(next).collect()
}

/// The one mail of this kind.
#[track_caller]
pub fn the(event: &str, mut mails: Vec<Mail>) -> Mail {
    let texts: String = mails.iter().map(Mail::text).collect();
    mails.retain(|mail| mail.event() == event);
    assert_eq!(mails.len(), 1, "wanted one {event} among:\n{texts}");
    mails.remove(0)
}

pub fn events(mails: &[Mail]) -> Vec<String> {
    let mut events: Vec<_> = mails.iter().map(Mail::event).collect();
    events.sort();
    events
}

/// A daemon. Dropping it is `kill -9`.
pub struct Running {
    child: Child,
    log: PathBuf,
}

impl Running {
    pub fn spawn(mut command: Command, log: &Path) -> Running {
        let child = command.stderr(File::create(log).unwrap()).spawn().unwrap();
        Running { child, log: log.to_owned() }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    #[track_caller]
    pub fn await_log(&self, words: &str) {
        eventually(words, || self.log().contains(words).then_some(()));
    }

    pub fn terminate(mut self) -> ExitStatus {
        let kill = format!("kill -TERM {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        eventually("the daemon to stop", || self.child.try_wait().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
        if std::thread::panicking() {
            eprintln!("The daemon's log:\n{}", self.log());
        }
    }
}

//! What IMAP servers do now and then, and Dovecot will not do on request.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use doublepost::internals::transport::{Error, Inbox, InboxScope};
use jiff::{SignedDuration, Timestamp};

use crate::support::mail::Mail;
use crate::support::script::serve;
use crate::support::site::{MAILDIR_OUT, Site, events, the};

const LOGIN: &str = "[inbox]\nkind = \"imap\"\nusername = \"bot\"\npassword = \"x\"\n";

fn inbox_at(server: &str) -> Box<dyn Inbox> {
    let scope = InboxScope { since: Timestamp::UNIX_EPOCH, bytes: 100 };
    Site::with(&[MAILDIR_OUT, LOGIN, server]).config().inbox.open(scope)
}

/// Holds two mails, of which the second cannot be fetched. It warns in SELECT and ends IDLE at once.
fn quirky_imap() -> Box<dyn Inbox> {
    let server = serve("* OK ready\r\n", |line| {
        let (tag, command) = line.split_once(' ').unwrap_or((line, ""));
        let data = match command {
            "CAPABILITY" => "* CAPABILITY IMAP4rev1 IDLE\r\n",
            "SELECT \"INBOX\"" => "* NO [ALERT] 95% full\r\n* OK [UIDVALIDITY 7] ok\r\n",
            "IDLE" => "* OK never mind\r\n",
            _ if command.starts_with("UID SEARCH") => "* SEARCH 1 2\r\n",
            _ if command.contains("INTERNALDATE") => {
                "* 1 FETCH (UID 1 INTERNALDATE \" 2-Jan-2030 00:00:00 +0000\" RFC822.SIZE 2)\r\n\
                 * 2 FETCH (UID 2 INTERNALDATE \"01-Jan-2030 00:00:00 +0000\" RFC822.SIZE 2)\r\n"
            }
            "UID FETCH 1 BODY.PEEK[]<0.100>" => "* 1 FETCH (UID 1 BODY[]<0> {9}\r\n* OK ä\r\n)\r\n",
            _ if command.starts_with("UID FETCH") => return format!("{tag} NO damaged\r\n"),
            _ => "",
        };
        format!("{data}{tag} OK done\r\n")
    });
    inbox_at(&server)
}

#[test]
fn a_warning_in_select_and_a_damaged_mail_keep_no_other_mail_back() {
    let mut inbox = quirky_imap();
    let waiting = inbox.survey().unwrap();
    assert_eq!(inbox.fetch(&waiting).unwrap(), [None, Some("* OK ä\r\n".into())]);
}

#[test]
fn idle_answered_with_ok_costs_only_the_connection() {
    let mut inbox = quirky_imap();
    inbox.survey().unwrap();
    assert!(matches!(inbox.wait(Duration::from_secs(1)), Err(Error::Broken(_))));
    assert_eq!(inbox.survey().unwrap().len(), 2);
}

#[test]
fn a_password_command_that_fails_or_hangs_is_named() {
    for (command, cause) in [
        ("exit 3", "failed (exit status: 3)"),
        ("true", "printed nothing"),
        ("exec sleep 30", "did not finish in 1 s"),
    ] {
        let inbox = format!(
            "[inbox]\nkind = \"imap\"\nusername = \"bot\"\npassword_command = \"{command}\"\n\
             timeout_seconds = 1\n{}",
            serve("* OK ready\r\n", |_| String::new())
        );
        let report = Site::with(&[MAILDIR_OUT, &inbox]).fails(&["run", "--once"]);
        assert!(report.contains(&format!("inbox: the password_command {cause}")), "{report}");
    }
}

/// An empty account. `special` may give its own answer to a command, with `TAG` for the tag.
fn empty_imap(
    capabilities: &'static str,
    special: impl Fn(&str) -> Option<&'static str> + Clone + Send + 'static,
) -> String {
    let mut tag = String::new();
    serve("* OK ready\r\n", move |line| {
        // A line with no tag goes on with the command before.
        let command = line.split_once(' ').map_or(line, |(new_tag, command)| {
            tag = new_tag.to_owned();
            command
        });
        let usual = match command {
            "CAPABILITY" => &format!("* CAPABILITY IMAP4rev1 {capabilities}\r\nTAG OK done\r\n"),
            "SELECT \"INBOX\"" => "* 3 EXISTS\r\nTAG OK ausgewählt\r\n",
            "AUTHENTICATE PLAIN" => "+ \r\n",
            _ => "TAG OK done\r\n",
        };
        special(command).unwrap_or(usual).replace("TAG", &tag)
    })
}

#[test]
fn no_password_is_sent_with_login_where_that_is_disabled() {
    for (capabilities, wanted) in [
        ("LOGINDISABLED AUTH=PLAIN", None),
        ("LOGINDISABLED STARTTLS", Some("only after STARTTLS")),
        ("LOGINDISABLED AUTH=XOAUTH2", Some("takes no passwords")),
    ] {
        let heard = Arc::new(Mutex::new(String::new()));
        let log = Arc::clone(&heard);
        let server = empty_imap(capabilities, move |command| {
            log.lock().unwrap().push_str(command);
            None
        });
        match (inbox_at(&server).survey(), wanted) {
            (Ok(_), None) => assert!(heard.lock().unwrap().contains("AUTHENTICATE PLAIN")),
            (Err(error), Some(words)) if error.to_string().contains(words) => {}
            other => panic!("{capabilities}: {other:?}"),
        }
        assert!(!heard.lock().unwrap().contains("LOGIN"));
    }
}

#[test]
fn news_before_the_plus_of_idle_is_heard_and_costs_no_connection() {
    for news in [
        "* 4 EXISTS\r\n+ idling\r\n",
        "* OK noch da\r\n* 3 EXISTS\r\n* 0 RECENT\r\n+ idling\r\n* 4 EXISTS\r\n",
    ] {
        let mut inbox = inbox_at(&empty_imap("IDLE", move |it| (it == "IDLE").then_some(news)));
        inbox.survey().unwrap();
        inbox.wait(Duration::MAX).unwrap();
        assert_eq!(inbox.survey().unwrap(), []);
    }
}

#[test]
fn a_refused_login_is_shown_in_any_language_but_cannot_steer_the_terminal() {
    let refusal = "TAG NO Ungültiges Passwort \x1b[2J\u{202e}!\r\n";
    let server = empty_imap("", move |command| command.starts_with("LOGIN").then_some(refusal));
    let site = Site::with(&[MAILDIR_OUT, LOGIN, &server]);
    for command in [&["run", "--once"][..], &["doctor"], &["status"]] {
        let report = site.fails(command);
        assert!(report.contains("the login was refused: Ungültiges Passwort  [2J !"), "{report}");
    }
}

#[test]
fn junk_is_found_under_a_local_name_and_doctor_names_it() {
    for (listed, setting, said) in [
        ("Ongewenst", "", "its Junk is \"Ongewenst\""),
        ("INBOX.Correo basura", "", "its Junk is \"INBOX.Correo basura\""),
        ("Posta Indesiderata", "", "its Junk is \"Posta Indesiderata\""),
        ("Courrier ind&AOk-sirable", "", "its Junk is \"Courrier indésirable\""),
        ("M&APw-ll", "junk_folder = \"Müll\"", "its Junk is \"Müll\""),
        ("M&APw-ll", "", "no Junk folder was found"),
    ] {
        let list = &*format!("* LIST () \".\" \"{listed}\"\r\nTAG OK done\r\n").leak();
        let server = empty_imap("", move |command| command.starts_with("LIST").then_some(list));
        let report = Site::with(&[MAILDIR_OUT, LOGIN, &server, setting]).ok(&["doctor"]);
        assert!(report.contains(said), "{report}");
    }
}

/// Mails with the times of their arrival. A FETCH of the first one fails if it asks for `refused`.
#[derive(Default)]
struct Account {
    mails: Vec<(Mail, Timestamp)>,
    moved: Vec<usize>,
    refused: Option<&'static str>,
}

impl Account {
    fn answer(&mut self, command: &str) -> Result<String, &'static str> {
        let set = command.split(' ').nth(2).unwrap_or_default();
        let uids: Vec<usize> = set.split(',').flat_map(str::parse).collect();
        let fetched = |&uid: &usize| {
            let (mail, arrived) = &self.mails[uid - 1];
            let (text, date) = (String::from_utf8_lossy(&mail.0), arrived.strftime("%d-%b-%Y %T"));
            let item = match command.contains("BODY") {
                true => format!("BODY[]<0> {{{}}}\r\n{text}", text.len()),
                false => format!("INTERNALDATE \"{date} +0000\" RFC822.SIZE {}", text.len()),
            };
            format!("* {uid} FETCH (UID {uid} {item})\r\n")
        };
        Ok(match command.get(..8).unwrap_or_default() {
            _ if uids.contains(&1) && self.refused.is_some_and(|item| command.contains(item)) => {
                return Err("Server Unavailable. 15");
            }
            "CAPABILI" => "* CAPABILITY IMAP4rev1 MOVE\r\n".into(),
            "UID FETC" => uids.iter().map(fetched).collect(),
            "UID SEAR" => {
                let present = (1..=self.mails.len()).filter(|uid| !self.moved.contains(uid));
                format!("* SEARCH{}\r\n", present.map(|uid| format!(" {uid}")).collect::<String>())
            }
            "UID MOVE" => {
                self.moved.extend(uids);
                String::new()
            }
            _ => String::new(),
        })
    }
}

/// White has a day for the first turn of a gentle game, and plays after 12 hours. Black claims the
/// win on the third day, and then Carol asks for help.
fn turn_and_claim(refused: &'static str) -> (Site, Arc<Mutex<Account>>) {
    let account = Arc::<Mutex<Account>>::default();
    let shared = Arc::clone(&account);
    let server = serve("* OK ready\r\n", move |line| {
        let (tag, command) = line.split_once(' ').unwrap();
        match shared.lock().unwrap().answer(command) {
            Ok(data) => format!("{data}{tag} OK done\r\n"),
            Err(refusal) => format!("{tag} NO {refusal}\r\n"),
        }
    });
    let site = Site::with(&[MAILDIR_OUT, LOGIN, &server]);
    site.ok(&[
        "submit",
        "--from",
        "white@club.test",
        "challenge black@club.test 1d gentle as white",
    ]);
    site.ok(&["submit", "--from", "black@club.test", "accept"]);
    site.ok(&["run", "--once"]);
    let mails = site.sent();
    let (board, receipt) = (the("your-turn", mails.clone()), the("receipt", mails));
    // The final warning goes out, as it would if the turn were a little later.
    site.ok(&["run", "--once", "--now", &hours_on(11).to_string()]);
    site.sent();
    *account.lock().unwrap() = Account {
        mails: vec![
            (board.reply("e4"), hours_on(12)),
            (receipt.reply("claim win"), hours_on(50)),
            (Mail::fresh("carol@club.test", "help"), hours_on(51)),
        ],
        moved: Vec::new(),
        refused: Some(refused),
    };
    (site, account)
}

fn hours_on(hours: i64) -> Timestamp {
    Timestamp::now() + SignedDuration::from_hours(hours)
}

#[test]
fn a_claim_waits_for_an_earlier_mail_that_the_server_holds_back() {
    for refused in ["INTERNALDATE", "BODY"] {
        let (site, account) = turn_and_claim(refused);
        let run = ["run", "--once", "--now", &hours_on(52).to_string()];
        assert!(site.fails(&run).contains("the server cannot read a mail"));
        assert_eq!(site.sent().iter().map(Mail::to).collect::<Vec<_>>(), ["carol@club.test"]);
        account.lock().unwrap().refused = None;
        site.ok(&run);
        assert_eq!(events(&site.sent()), ["receipt", "rejected", "your-turn"], "{refused}");
    }
}

#[test]
fn after_a_day_a_mail_without_a_date_is_read_and_one_without_a_body_is_given_up() {
    for (refused, event) in [("INTERNALDATE", "your-turn"), ("BODY", "game-over")] {
        let (site, _account) = turn_and_claim(refused);
        site.fails(&["run", "--once", "--now", &hours_on(52).to_string()]);
        site.ok(&["run", "--once", "--now", &hours_on(77).to_string()]);
        assert!(events(&site.sent()).contains(&event.to_owned()), "{refused}");
    }
}

//! `demo`: two people play through the daemon, with Maildirs in a temporary folder.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use lettre::Message;
use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use mailparse::{MailHeaderMap, ParsedMail};
use tracing::Level;

use super::failure::Failure;
use super::{log, run};
use crate::config::{self, Config};
use crate::daemon::TimeSource;

const ALICE: &str = "Alice <alice@example.org>";
const BOB: &str = "Bob <bob@example.org>";

const SCRIPT: [(&str, &str); 9] = [
    (ALICE, "challenge bob@example.org bennekom as white"),
    (ALICE, "confirm"),
    (BOB, "accept"),
    (ALICE, "e4"),
    (BOB, "e5,Nc6"),
    (BOB, "e6,e5"),
    (ALICE, "Be2,Bc4"),
    (BOB, "Nc6,Nd4"),
    (ALICE, "Qh5,Qxf7"),
];

pub fn play() -> Result<(), Failure> {
    log::start(Level::WARN);
    let folder = tempfile::tempdir()?;
    let config = Config::parse(config::EMBEDDED_DEFAULT, &folder.path().join("doublepost.toml"))?;
    let data = folder.path().join("doublepost-data");
    let run_daemon = || {
        Ok::<_, Failure>(
            run::assemble(&config, TimeSource::System, Default::default())?.run_once()?,
        )
    };
    run_daemon()?;

    // Each player answers the last mail that they got, as a person would.
    let mut last_ids: HashMap<String, String> = HashMap::new();
    for (number, (player, words)) in SCRIPT.into_iter().enumerate() {
        let player: Mailbox = player.parse()?;
        show(&format!("{player} writes"), words)?;
        let answered = last_ids.get(&player.email.to_string());
        let mail = compose(player, config.address().as_str().parse()?, answered, words)?;
        fs::write(data.join("in/new").join(number.to_string()), mail.formatted())?;
        run_daemon()?;
        for file in files_in(&data.join("out/new"))? {
            last_ids.extend([show_answer(&fs::read(&file)?)?]);
            fs::remove_file(file)?;
        }
    }
    Ok(())
}

fn compose(
    from: Mailbox,
    to: Mailbox,
    answered: Option<&String>,
    words: &str,
) -> Result<Message, Failure> {
    let id = format!("<{}@example.org>", Timestamp::now().as_nanosecond());
    let mail = Message::builder().from(from).to(to).message_id(Some(id));
    let mail = match answered {
        Some(id) => mail.subject("Re: A game").in_reply_to(id.clone()),
        None => mail.subject("A game"),
    };
    Ok(mail.header(ContentType::TEXT_PLAIN).body(words.to_owned())?)
}

/// Returns the mail's recipient and its `Message-ID`.
fn show_answer(raw: &[u8]) -> Result<(String, String), Failure> {
    let mail = mailparse::parse_mail(raw)?;
    let header = |name| mail.headers.get_first_value(name).unwrap_or_default();
    let to = header("To").parse::<Mailbox>()?.email.to_string();
    let text = mail.parts().find(|part| part.ctype.mimetype == "text/plain");
    let text = text.map(ParsedMail::get_body).transpose()?.unwrap_or_default();
    show(&format!("{to} gets: {}", header("Subject")), &text)?;
    Ok((to, header("Message-ID")))
}

fn show(title: &str, text: &str) -> io::Result<()> {
    let title = format!("== {title} ");
    writeln!(io::stdout(), "{title:=<72}\n\n{}\n", text.trim_end().replace("\r\n", "\n"))
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<io::Result<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

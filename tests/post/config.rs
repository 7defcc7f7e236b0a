//! The configuration file. Nothing here connects anywhere.

use std::fs;
use std::path::Path;

use doublepost::internals::config::Config;
use doublepost::internals::transport::InboxSettings;
use doublepost::internals::{club, mail};

use crate::support::site::Site;

const EXAMPLE: &str = include_str!("../../config.example.toml");

const GOOD: &str = r#"address = "bot@club.test"
database = "club.db"

[inbox]
kind = "imap"
host = "mail.club.test"
port = 993
username = "bot"
password = "hunter2"

[outbox]
kind = "maildir"
path = "out"

[limits]
mail_parts = 5
say_characters = 10

[club]
name = "Café"
timezone = "Europe/Oslo"
"#;

fn parse(text: &str) -> Result<Config, String> {
    Config::parse(text, Path::new("etc/club.toml")).map_err(|error| error.to_string())
}

#[test]
fn a_mistake_is_named_by_key_and_line_and_never_shows_the_password() {
    for (good, bad, wanted) in [
        ("bot@club.test", "bot", "line 1: `address`: \"bot\" is not a mail address"),
        ("bot@club.test", "bot+x@club.test", "line 1: `address`: has no room"),
        ("database", "databse", "line 2: `databse`: unknown key; did you mean `database`?"),
        ("\"imap\"", "\"pop\"", "line 5: `inbox.kind`: unknown variant `pop`"),
        ("host =", "Host =", "line 6: `inbox.Host`: unknown key; did you mean `host`?"),
        ("mail.club.test", "mail.club.test:993", "line 6: `inbox.host`: must be a bare name"),
        ("993", "\"993\"", "line 7: `inbox.port`: must be a number from 1 to 65535"),
        ("993", "70000", "line 7: `inbox.port`: must be a number"),
        ("port = 993", "tls = \"none\"", "line 7: `inbox.tls`: \"none\" would send the password"),
        ("username = \"bot\"\n", "", "line 4: `inbox.username`: this key is missing"),
        ("\"hunter2\"", "hunter2", "line 9: `password`: "),
        ("\"hunter2\"", "[\"hunter2\"]", "line 9: `inbox.password`: must be text in quotes"),
        (
            "port = 993",
            "password_command = \"x\"",
            "line 7: `inbox.password_command`: give this or",
        ),
        ("path = \"out\"", "host = \"x\"", "line 13: `outbox.host`: unknown key"),
        ("mail_parts = 5", "mail_parts = 0", "line 16: `limits.mail_parts`: must be a number"),
        ("= 10", "= -1", "line 17: `limits.say_characters`: invalid value"),
        ("say_characters", "shouts", "line 17: `limits.shouts`: unknown"),
        ("say_characters = 10", "commands = 0", "line 17: `limits.commands`: must be a number"),
        ("\"club.db", "\"~/club.db", "line 2: `database`: only a shell knows"),
        ("Café", "", "line 20: `club.name`: is empty"),
        ("name = \"Café\"", "members = []", "line 20: `club.members`: would admit nobody"),
        ("Europe/Oslo", "Mars", "line 21: `club.timezone`: "),
        ("name = \"Café\"", "members = [\n\"x\"]", "line 20: `club.members`: \"x\" is not"),
    ] {
        let error = parse(&GOOD.replacen(good, bad, 1)).err().expect(bad);
        assert!(error.starts_with(&format!("etc/club.toml, {wanted}")), "{error}");
        assert!(!error.contains("hunter2"), "{error}");
    }
}

#[test]
fn paths_are_relative_to_the_file_and_limits_reach_their_rooms() {
    let config = parse(GOOD).unwrap();
    assert_eq!(config.database, Path::new("etc/club.db"));
    assert_eq!(config.sending.destination.to_string(), "the Maildir etc/out");
    assert_eq!(config.office.read.limits.mail_parts, 5);
    assert_eq!(config.office.club.limits.say_characters, 10);
}

#[test]
fn a_file_from_windows_reads_like_a_clean_one() {
    let crlf = GOOD.replace('\n', "\r\n").replace("imap", "IMAP");
    let latin1 = crlf.chars().map(|c| c as u8).collect();
    let utf16 = format!("\u{feff}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{crlf}").into_bytes(), latin1, utf16] {
        let site = Site::empty();
        site.write("doublepost.toml", bytes);
        assert_eq!(site.config().office.club.name, "Café");
    }
}

#[test]
fn the_example_is_valid_and_lists_every_limit_with_its_default() {
    parse(EXAMPLE).unwrap();
    let (head, limits) = EXAMPLE.split_once("\n[limits]\n").unwrap();
    let limits = limits.replace("\n#", "\n").replace("\n ", "\n# ");
    let config = parse(&format!("{head}\n[limits]\n{limits}")).unwrap();
    let defaults =
        format!("{:#?}{:#?}", mail::read::ReadLimits::default(), club::Limits::default());
    assert_eq!(
        format!("{:#?}{:#?}", config.office.read.limits, config.office.club.limits),
        defaults
    );
    for (key, _) in defaults.lines().filter_map(|line| line.trim().split_once(':')) {
        assert!(limits.contains(&format!("\n{key} = ")), "{key} is not in the example");
    }
}

#[test]
fn init_writes_a_private_file_that_is_valid_once_filled_in() {
    for (provider, host, per_day) in [
        ("gmail", "imap.gmail.com", Some(450)),
        ("Fastmail", "imap.fastmail.com", Some(2000)),
        ("microsoft", "outlook.office365.com", Some(10_000)),
        ("own", "filled", None),
    ] {
        let site = Site::empty();
        site.ok(&["init", "--provider", provider, "--address", "bot@club.test"]);
        let file = site.path("doublepost.toml");
        let mode = std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap());
        assert_eq!(mode & 0o077, 0);
        let text = fs::read_to_string(file).unwrap();
        assert!(parse(&text).err().unwrap().contains("is empty: fill it in"));

        let config = parse(&text.replace("\"\"", "\"filled\"")).unwrap();
        assert!(matches!(config.inbox, InboxSettings::Imap(imap) if imap.server.host == host));
        assert_eq!(config.sending.pace.per_day, per_day);
        assert!(site.fails(&["init"]).contains("exists already"));
    }
}

#[test]
fn without_a_file_the_club_lives_in_a_folder_and_says_so() {
    let site = Site::empty();
    let output = site.call(&["submit", "--from", "alice@club.test", "help"]);
    assert!(output.err.contains("./doublepost-data/") && output.out.contains("challenge"));
    site.ok(&["run", "--once"]);
    assert_eq!(site.count("doublepost-data/out/new"), 1);
    assert!(
        site.fails(&["--config", "missing.toml", "run"]).contains("missing.toml: No such file")
    );
}

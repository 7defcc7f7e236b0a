//! `init` finds the settings. Every look-up goes to a stand-in on loopback.

use std::fs;
use std::io::{BufReader, Read, Write};
use std::net::UdpSocket;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;

use doublepost::internals::config::Config;
use doublepost::internals::transport::{Destination, InboxSettings, Security, Server};
use simple_dns::rdata::{MX, RData};
use simple_dns::{CLASS, Name, Packet, ResourceRecord};

use crate::support::site::Site;
use crate::support::web::{self, Response};

const OWN_HOST: &str = "/autoconfig.club.test/mail/config-v1.1.xml";
const WELL_KNOWN: &str = "/club.test/.well-known/autoconfig/mail/config-v1.1.xml";
const DATABASE: &str = "/autoconfig.thunderbird.net/v1.1";

struct Internet {
    port: String,
    certificate: String,
    /// Each path, and after a `?` the address that it was told.
    asked: Arc<Mutex<Vec<String>>>,
}

impl Internet {
    fn with(pages: Vec<(String, Response)>, mx: &'static [(u16, &str)]) -> Internet {
        let asked = Arc::<Mutex<Vec<_>>>::default();
        let log = asked.clone();
        let (port, certificate) = web::serve_with_tls(move |request| {
            log.lock().unwrap().push(format!("{}?{}", request.path, request.field("emailaddress")));
            let page = pages.iter().find(|(path, _)| *path == request.path);
            page.map_or((404, String::new()), |(_, response)| response.clone())
        });
        let names = UdpSocket::bind(("127.0.0.1", port)).unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 512];
            while let Ok((length, client)) = names.recv_from(&mut bytes) {
                let mut reply = Packet::parse(&bytes[..length]).unwrap().into_reply();
                for &(preference, host) in mx {
                    let data = RData::MX(MX { preference, exchange: Name::new_unchecked(host) });
                    reply.answers.push(ResourceRecord::new(
                        reply.questions[0].qname.clone(),
                        CLASS::IN,
                        60,
                        data,
                    ));
                }
                names.send_to(&reply.build_bytes_vec_compressed().unwrap(), client).unwrap();
            }
        });
        Internet { port: port.to_string(), certificate, asked }
    }

    fn of(path: &str, document: String) -> Internet {
        Internet::with(vec![(path.into(), (200, document))], &[])
    }

    fn trusted_by(&self, site: &Site, command: &mut Command) {
        site.write("ca.pem", &self.certificate);
        command.env("SSL_CERT_FILE", site.path("ca.pem"));
    }

    /// Whether it succeeded, what it said, and the configuration with its blanks filled.
    fn init(&self, flags: &[&str]) -> (bool, String, Config) {
        let site = Site::empty();
        let mut command =
            site.command(&["init", "--stand-in", &self.port, "--address", "bot@club.test"]);
        self.trusted_by(&site, command.args(flags));
        let output = command.output().unwrap();
        let text = fs::read_to_string(site.path("doublepost.toml")).unwrap();
        site.write("doublepost.toml", text.replace("\"\"", "\"blank\""));
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), said, site.config())
    }

    fn auto(&self) -> (bool, String, Config) {
        self.init(&["--provider", "auto"])
    }
}

fn server(kind: &str, host: &str, port: u16, socket: &str, username: &str) -> String {
    let tag = if kind == "smtp" { "outgoingServer" } else { "incomingServer" };
    format!(
        "<{tag} type=\"{kind}\"><hostname> {host} </hostname><port>{port}</port><socketType>{socket}</socketType>\
         <username>{username}</username><authentication>password-cleartext</authentication></{tag}>\r\n"
    )
}

fn document(servers: &[String]) -> String {
    format!(
        "\u{feff}<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<clientConfig version=\"1.1\">\
         <emailProvider id=\"host.test\"><!-- Ours. -->{}</emailProvider></clientConfig>",
        servers.concat()
    )
}

fn usual(imap_host: &str) -> String {
    document(&[
        server("pop3", "pop.host.test", 995, "SSL", "%EMAILADDRESS%"),
        server("imap", "plain.host.test", 143, "plain", "%EMAILADDRESS%"),
        server("imap", "upgraded.host.test", 143, "STARTTLS", "%EMAILADDRESS%"),
        server("imap", imap_host, 993, "SSL", "%EMAILLOCALPART%"),
        server("smtp", "smtp.%EMAILDOMAIN%", 587, "STARTTLS", "%EMAILADDRESS%"),
    ])
}

fn servers(config: &Config) -> [String; 2] {
    let (InboxSettings::Imap(imap), Destination::Smtp(smtp)) =
        (&config.inbox, &config.sending.destination)
    else {
        panic!("not IMAP and SMTP")
    };
    let told = |server: &Server| {
        let upgrade = if server.security == Security::Starttls { " starttls" } else { "" };
        format!("{} {server}{upgrade}", server.login.as_ref().unwrap().username)
    };
    [told(&imap.server), told(smtp)]
}

#[test]
fn each_place_is_asked_in_turn_and_only_the_domain_is_told_the_address() {
    let places = [
        format!("{OWN_HOST}?bot@club.test"),
        format!("{WELL_KNOWN}?bot@club.test"),
        format!("{DATABASE}/club.test?"),
        "/autoconfig.mail.host.test/mail/config-v1.1.xml?".to_owned(),
        "/autoconfig.host.test/mail/config-v1.1.xml?".to_owned(),
        format!("{DATABASE}/mail.host.test?"),
        format!("{DATABASE}/host.test?"),
    ];
    for (index, place) in places.iter().enumerate() {
        let path = place.split('?').next().unwrap();
        let mx = &[(20, "backup.other.test"), (10, "MX1.mail.host.test")];
        let internet = Internet::with(vec![(path.into(), (200, usual("imap.host.test")))], mx);
        let (succeeded, said, config) = internet.auto();
        assert!(succeeded && said.contains(&format!("Found at https:/{path}:")), "{said}");
        assert!(
            said.contains("IMAP imap.host.test:993 with TLS, as bot")
                && said.contains("`password`")
        );
        assert_eq!(
            servers(&config),
            ["bot imap.host.test:993", "bot@club.test smtp.club.test:587 starttls"]
        );
        assert_eq!(config.sending.pace.per_day, Some(200));
        assert_eq!(*internet.asked.lock().unwrap(), places[..=index]);
    }
}

#[test]
fn a_public_suffix_is_never_asked_for_settings() {
    let internet = Internet::with(Vec::new(), &[(10, "host.co.uk")]);
    internet.auto();
    let of_mx =
        ["/autoconfig.host.co.uk/mail/config-v1.1.xml?", &format!("{DATABASE}/host.co.uk?")];
    assert_eq!(internet.asked.lock().unwrap()[3..], of_mx);
}

#[test]
fn a_known_provider_behind_a_domain_gets_its_preset() {
    let (_, _, config) = Internet::of(OWN_HOST, usual("imap.gmail.com")).auto();
    assert_eq!(
        (config.sending.pace.per_day, config.office.read.authserv_id.as_deref()),
        (Some(450), Some("mx.google.com"))
    );
    let (_, said, config) = Internet::of(OWN_HOST, usual("outlook.office365.com")).auto();
    assert!(
        said.contains("`client_id`") && said.contains("doublepost login") && config.oauth.is_some(),
        "{said}"
    );
}

#[test]
fn what_is_unsafe_or_no_settings_is_passed_over_and_the_keys_to_fill_in_are_named() {
    let plain = web::serve(|_| (200, usual("imap.host.test")));
    let smtp = server("smtp", "smtp.host.test", 465, "SSL", "bot");
    let with_imap = |host, socket, name| {
        (200, document(&[server("imap", host, 993, socket, name), smtp.clone()]))
    };
    for (response, words) in [
        (with_imap("imap.host.test", "plain", "bot"), "no IMAP server with TLS"),
        (with_imap("a.test\"\npassword_command = \"x", "SSL", "bot"), "no IMAP server"),
        (with_imap("imap.host.test", "SSL", "bot&#10;x"), "no IMAP server"),
        ((302, format!("http://127.0.0.1:{plain}/")), "without TLS"),
        ((302, OWN_HOST.into()), "redirects"),
        ((200, "<html>Welcome!</html>".into()), "not a file of mail settings"),
        (
            (200, "<!DOCTYPE a [<!ENTITY b \"c\">]><clientConfig>&b;</clientConfig>".into()),
            "not a file of",
        ),
        ((200, "<a>".repeat(80_000)), "not a file of"),
        ((200, usual("imap.host.test") + &" ".repeat(1 << 20)), "too large"),
        ((500, String::new()), "HTTP status 500"),
    ] {
        let (succeeded, said, config) =
            Internet::with(vec![(OWN_HOST.into(), response)], &[]).auto();
        assert!(
            !succeeded && said.contains(words) && said.contains("`host` under [inbox]"),
            "{said}"
        );
        assert_eq!(servers(&config)[0], "bot@club.test blank:993");
    }
}

#[test]
fn a_certificate_that_is_not_trusted_gives_no_settings() {
    let mut internet = Internet::of(OWN_HOST, usual("imap.host.test"));
    internet.certificate = Internet::with(Vec::new(), &[]).certificate;
    let (succeeded, said, _) = internet.auto();
    assert!(!succeeded && said.contains("certificate"), "{said}");
}

#[test]
fn without_auto_nothing_is_looked_up() {
    let internet = Internet::of(OWN_HOST, usual("imap.host.test"));
    assert!(internet.init(&[]).0 && internet.init(&["--provider", "gmail"]).0);
    assert!(internet.asked.lock().unwrap().is_empty());
    assert_eq!(Site::empty().call(&["init", "--provider", "auto"]).status, Some(2));
}

#[test]
fn microsofts_limits_and_servers_depend_on_the_address() {
    for (address, smtp, per_day, accounts) in [
        ("bot@hotmail.co.uk", "smtp-mail.outlook.com", 250, "/consumers/"),
        ("bot@windowslive.com", "smtp-mail.outlook.com", 250, "/consumers/"),
        ("bot@club.onmicrosoft.com", "smtp.office365.com", 100, "/common/"),
        ("bot@live.club.test", "smtp.office365.com", 10_000, "/common/"),
    ] {
        let site = Site::empty();
        site.ok(&["init", "--provider", "microsoft", "--address", address]);
        let text = fs::read_to_string(site.path("doublepost.toml")).unwrap();
        site.write("doublepost.toml", text.replace("client_id = \"\"", "client_id = \"club\""));
        assert!(servers(&site.config())[1].contains(smtp));
        assert_eq!(site.config().sending.pace.per_day, Some(per_day));
        assert_eq!(text.matches(accounts).count(), 3, "{text}");
    }
}

#[test]
fn googles_oauth_lines_work_once_they_are_uncommented() {
    let site = Site::empty();
    site.ok(&["init", "--provider", "gmail", "--address", "bot@club.test"]);
    let text =
        fs::read_to_string(site.path("doublepost.toml")).unwrap().replace("password = \"\"\n", "");
    let (head, oauth) = text.split_once("# [oauth]").unwrap();
    site.write(
        "doublepost.toml",
        format!("{head}[oauth]{}", oauth.replace("\n# ", "\n").replace("\"\"", "\"x\"")),
    );
    assert!(
        site.config()
            .oauth
            .unwrap()
            .authorize_url
            .unwrap()
            .as_str()
            .contains("access_type=offline")
    );
}

#[test]
#[ignore = "needs util-linux's script, for a terminal"]
fn on_a_terminal_it_asks_until_the_answers_make_sense() {
    let (site, internet) = (Site::empty(), Internet::of(OWN_HOST, usual("imap.host.test")));
    let call = format!("'{}' init --stand-in {}", env!("CARGO_BIN_EXE_doublepost"), internet.port);
    let mut command = Command::new("script");
    command.args(["-qec", &call, "/dev/null"]).current_dir(site.path(""));
    internet.trusted_by(&site, &mut command);
    let mut terminal = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let screen = BufReader::new(terminal.stdout.take().unwrap());
    let mut screen = screen.bytes().map(|byte| char::from(byte.unwrap()));
    let mut seen = String::new();
    for (prompt, answer) in [
        ("uses: ", "bot"),
        ("uses: ", " Bot@club.test "),
        ("internet? [yes]: ", ""),
        ("shown): ", r#"a "b" \c'"#),
        ("[Chess club]: ", "The \"Rooks\""),
        ("[en]: ", "klingon"),
        ("[en]: ", "Deutsch"),
        ("]: ", "Berlin"),
        ("]: ", "europe/berlin"),
        ("nothing: ", "bot@club.test"),
        ("nothing: ", "sue@club.test"),
        ("mail. [yes]: ", "n"),
    ] {
        let start = seen.len();
        while !seen[start..].ends_with(prompt) {
            seen.push(screen.next().unwrap_or_else(|| panic!("no {prompt:?} in {seen}")));
        }
        writeln!(terminal.stdin.as_mut().unwrap(), "{answer}").unwrap();
    }
    assert!(terminal.wait().unwrap().success());
    let (config, text) = (site.config(), fs::read_to_string(site.path("doublepost.toml")).unwrap());
    let club = &config.office.club;
    assert_eq!(
        (club.name.as_str(), club.timezone.iana_name()),
        ("The \"Rooks\"", Some("Europe/Berlin"))
    );
    assert_eq!((club.language.as_str(), club.secretaries[0].as_str()), ("de", "sue@club.test"));
    assert_eq!(
        text.parse::<toml::Table>().unwrap()["outbox"]["password"].as_str(),
        Some(r#"a "b" \c'"#)
    );
    assert_eq!(servers(&config)[0], "bot imap.host.test:993");
}

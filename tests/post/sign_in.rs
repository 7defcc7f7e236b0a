//! `login`, and tokens that renew themselves.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Stdio};
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use doublepost::internals::transport::DeviceSignIn;

use crate::support::authority::Authority;
use crate::support::mail::Mail;
use crate::support::rig::Rig;
use crate::support::script::Smtp;
use crate::support::site::{MAILDIR_IN, MAILDIR_OUT, Site};
use crate::support::web::browse;

const TOKENS: &str = "club.db.tokens";

fn site_for(authority: &Authority) -> Site {
    Site::with(&[MAILDIR_IN, MAILDIR_OUT, &authority.table()])
}

/// A signed-in club whose SMTP server takes the tokens that the authority holds valid.
fn sending_with(authority: &Arc<Authority>) -> (Site, Smtp) {
    let checker = authority.clone();
    let smtp = Smtp::start(move |line| {
        if line.starts_with("EHLO") {
            return Some("250-ready\r\n250 AUTH XOAUTH2");
        }
        let said =
            String::from_utf8(BASE64_STANDARD.decode(line.strip_prefix("AUTH XOAUTH2 ")?).unwrap())
                .unwrap();
        let token = said.strip_prefix("user=bot\x01auth=Bearer ").unwrap().trim_end_matches('\x01');
        Some(if checker.state().takes(token) {
            "235 2.7.0 Accepted"
        } else {
            "535 5.7.3 Authentication unsuccessful"
        })
    });
    let site = Site::with(&[MAILDIR_IN, &smtp.table, "username = \"bot\"\n", &authority.table()]);
    site.ok(&["login"]);
    (site, smtp)
}

/// The program at the point where it waits, and the address to which the authority sends the browser.
fn in_browser(site: &Site) -> (Child, String) {
    let mut command = site.command(&["login", "--browser"]);
    let mut login = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(login.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let response = browse(&lines.find(|line| line.starts_with("http")).unwrap());
    let back =
        response.lines().find_map(|line| line.strip_prefix("Location: ")).unwrap().to_owned();
    (login, back)
}

#[test]
fn a_device_code_is_shown_and_the_tokens_are_kept_private() {
    let authority = Authority::start();
    let site = site_for(&authority);
    let said = site.ok(&["login"]);
    assert!(
        said.contains("open https://sign-in.test/device and enter the code WDJB-MJHT"),
        "{said}"
    );
    assert!(!said.contains("access-1") && !said.contains("refresh-1"));
    assert_eq!(authority.state().scopes, "mail offline_access");
    assert_eq!(site.path(TOKENS).metadata().unwrap().mode() & 0o777, 0o600);
    site.ok(&["run", "--once"]);
    site.ok(&["backup", "copy.db"]);
    assert!(
        !String::from_utf8_lossy(&fs::read(site.path("copy.db")).unwrap()).contains("refresh-1")
    );
    assert!(site.fails(&["backup", TOKENS]).contains("left as it is"));
}

#[test]
fn a_device_polls_as_slowly_as_it_is_told_and_not_for_ever() {
    let authority = Authority::start();
    let site = site_for(&authority);
    let oauth = site.config().oauth.unwrap();
    let poll = |delays| {
        authority.state().delays = delays;
        let (sign_in, mut waits) =
            (DeviceSignIn::begin(&oauth, oauth.device_url.as_ref().unwrap()).unwrap(), Vec::new());
        let outcome = sign_in.finish(&oauth, |wait| waits.push(wait.as_secs()));
        (outcome.map_err(|error| error.to_string()), waits)
    };
    assert_eq!(
        poll(vec!["authorization_pending", "slow_down", "authorization_pending"]),
        (Ok(()), vec![1, 1, 6, 6])
    );
    assert!(poll(vec!["authorization_declined"]).0.unwrap_err().contains("authorization_declined"));
    let (outcome, waits) = poll(vec!["authorization_pending"; 100]);
    assert!(outcome.unwrap_err().contains("ran out") && waits.len() == 60);
}

#[test]
fn the_browser_comes_back_with_a_code_and_no_other_page_can_stand_in_for_it() {
    let authority = Authority::start();
    let site = site_for(&authority);
    let (mut login, back) = in_browser(&site);
    drop(login.stdin.take());
    assert!(browse(&back.replace("state=", "state=x")).contains("404"));
    assert!(browse(&back).contains("You can close this page"));
    assert!(login.wait().unwrap().success() && site.path(TOKENS).exists());
}

#[test]
fn without_a_browser_the_address_is_pasted() {
    let authority = Authority::start();
    let site = site_for(&authority);
    let (mut login, back) = in_browser(&site);
    write!(login.stdin.take().unwrap(), "4/code\n\n  \"{back}\" \r\n").unwrap();
    let output = login.wait_with_output().unwrap();
    assert!(output.status.success() && site.path(TOKENS).exists());
    assert_eq!(
        String::from_utf8(output.stderr).unwrap().matches("Paste the whole address").count(),
        1
    );

    let (login, back) = in_browser(&site);
    browse(&back.replace("code=4%2Fcode", "error=access_denied"));
    assert!(
        String::from_utf8(login.wait_with_output().unwrap().stderr)
            .unwrap()
            .contains("access_denied")
    );
}

#[test]
fn a_sign_in_that_cannot_work_says_why_and_keeps_nothing() {
    let authority = Authority::start();
    for (good, bad, words) in [
        ("\"club\"", "\"other\"", "Application (client) ID"),
        (", \"offline_access\"", "", "offline_access"),
        ("127.0.0.1", "sign-in.test", "`oauth.token_url`: must start with https://"),
        ("[oauth]\n", "[oauth]\nscope = 1\n", "did you mean `scopes`"),
    ] {
        let site = Site::with(&[MAILDIR_IN, MAILDIR_OUT, &authority.table().replace(good, bad)]);
        let said = site.fails(&["login"]).replace('\n', " ");
        assert!(said.contains(words) && !site.path(TOKENS).exists(), "{said}");
    }
    assert!(Site::on_maildirs().fails(&["login"]).contains("has no [oauth]"));
}

#[test]
fn connections_that_find_the_token_refused_share_one_refresh() {
    let authority = Arc::new(Authority::start());
    let (site, _smtp) = sending_with(&authority);
    authority.state().access_is_revoked = true;
    // They share nothing but the file, as processes would.
    std::thread::scope(|threads| {
        for _ in 0..4 {
            threads.spawn(|| site.config().sending.destination.sender("bot").open().unwrap());
        }
    });
    assert_eq!(authority.state().grants, 2);
}

#[test]
fn doctor_finds_a_sign_in_that_will_fail_at_its_first_refresh() {
    let authority = Authority::start();
    let table = authority.table().replace("/token", "/common/oauth2/v2.0/token");
    let site = Site::with(&[MAILDIR_IN, MAILDIR_OUT, &table]);
    site.ok(&["login"]);
    assert!(site.ok(&["doctor"]).contains("it can be renewed"));
    authority.state().refresh_is_revoked = true;
    assert!(site.fails(&["doctor"]).contains("/consumers/"));
}

#[test]
fn a_token_is_used_until_it_is_old_and_an_outage_does_not_sign_out() {
    let authority = Arc::new(Authority::start());
    let (site, smtp) = sending_with(&authority);
    let ask = |name: &str| site.deliver(&Mail::fresh(&format!("{name}@club.test"), "help"));
    ask("alice");
    site.ok(&["run", "--once"]);
    assert_eq!(authority.state().grants, 1);

    authority.state().life = 0;
    site.ok(&["login"]);
    authority.state().life = 3600;
    ask("bob");
    authority.state().is_down = true;
    let said = site.fails(&["run", "--once"]);
    assert!(said.contains("HTTP status 503") && !said.contains("login`"), "{said}");
    authority.state().is_down = false;
    ["carol", "dave", "erin"].into_iter().for_each(ask);
    site.ok(&["run", "--once"]);
    assert_eq!((authority.state().grants, smtp.heard("RCPT").len()), (3, 5));
}

#[test]
fn after_a_revocation_mail_waits_and_status_says_to_sign_in() {
    let authority = Arc::new(Authority::start());
    let (site, smtp) = sending_with(&authority);
    site.deliver(&Mail::fresh("alice@club.test", "help"));
    authority.state().access_is_revoked = true;
    authority.state().refresh_is_revoked = true;
    let said = site.fails(&["run", "--once"]) + &site.fails(&["status"]);
    assert!(
        said.matches("run `doublepost login`").count() > 1 && !said.contains("refresh-1"),
        "{said}"
    );
    site.ok(&["login"]);
    site.ok(&["run", "--once"]);
    assert_eq!(smtp.heard("RCPT").len(), 1);
}

#[test]
fn tokens_go_to_no_other_authority_than_their_own() {
    let (authority, other) = (Arc::new(Authority::start()), Authority::start());
    let (site, smtp) = sending_with(&authority);
    site.configure(&[MAILDIR_IN, &smtp.table, "username = \"bot\"\n", &other.table()]);
    assert!(site.fails(&["doctor"]).contains("[oauth] has changed"));
}

#[test]
fn doctor_turns_a_providers_refusal_into_advice() {
    let refusal = "535 5.7.139 Authentication unsuccessful, SmtpClientAuthentication is disabled for the Tenant.";
    let smtp = Smtp::start(move |line| match line.split(' ').next()? {
        "EHLO" => Some("250-ready\r\n250 AUTH XOAUTH2"),
        "AUTH" => Some(refusal),
        _ => None,
    });
    let authority = Authority::start();
    let site = Site::with(&[MAILDIR_IN, &smtp.table, "username = \"bot\"\n", &authority.table()]);
    assert!(site.fails(&["doctor"]).contains("nobody has signed in yet"));
    site.ok(&["login"]);
    assert!(site.fails(&["doctor"]).contains("Microsoft has SMTP turned off"));
}

#[test]
#[ignore = "needs root, Postfix and Dovecot"]
fn dovecot_checks_the_tokens_and_no_flag_falls_while_signed_out() {
    let authority = Authority::start();
    let rig = Rig::new(&[("INTROSPECTION_URL", &authority.url("introspect"))]);
    let inbox = rig.table("imap", rig.imaps, "implicit");
    let site = Site::with(&[&inbox, &rig.table("smtp", rig.smtp, "starttls"), &authority.table()]);
    site.ok(&["login"]);
    assert!(site.ok(&["doctor"]).contains("All is well"));

    authority.state().access_is_revoked = true;
    rig.send(&Mail::fresh("alice@club.test", "help"));
    rig.await_count("", 2);
    site.ok(&["run", "--once"]);
    rig.await_mail("alice", "answer");
    assert_eq!(authority.state().grants, 3);

    site.start_games(0..1);
    site.configure(&[&inbox, MAILDIR_OUT, &authority.table()]);
    authority.state().refresh_is_revoked = true;
    authority.state().access_is_revoked = true;
    let in_days = |days: i64| {
        (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(24 * days)).to_string()
    };
    for days in (2..14).step_by(2) {
        assert!(
            site.fails(&["run", "--once", "--now", &in_days(days)]).contains("doublepost login")
        );
    }
    assert!(site.sent().is_empty() && site.fails(&["status"]).contains("run `doublepost login`"));
}

//! `doctor` against Postfix and Dovecot.

use crate::support::rig::{PASSWORD, Rig};
use crate::support::site::Site;

#[test]
#[ignore = "needs root, Postfix and Dovecot"]
fn doctor_passes_a_good_set_up_also_beside_the_daemon() {
    let rig = Rig::new(&[]);
    let site = rig.site();
    assert!(site.ok(&["doctor"]).contains("a mail to a plus-address came back"));
    let _daemon = site.start();
    assert!(site.ok(&["doctor"]).contains("All is well"));
    rig.await_count(".Handled", 2);
    assert_eq!(site.status()["last_sent"], serde_json::Value::Null);
}

#[test]
#[ignore = "needs root, Postfix and Dovecot"]
fn doctor_names_a_wrong_password_port_and_certificate() {
    let rig = Rig::new(&[]);
    let good = [rig.inbox(), rig.outbox()].join("timeout_seconds = 2\n") + "timeout_seconds = 2\n";
    let diagnose = |config: &str, cause: &str, advice: &str| {
        let report = Site::with(&[config]).fails(&["doctor"]);
        assert_eq!(report.matches(cause).count(), 2, "{report}");
        assert_eq!(report.matches(advice).count(), 2, "{report}");
    };
    let with_ports = |imap: u16, smtp: u16| {
        let line = |port| format!("port = {port}");
        let (inbox, outbox) = good.split_at(good.find("[outbox]").unwrap());
        inbox.replace(&line(rig.imaps), &line(imap))
            + &outbox.replace(&line(rig.smtps), &line(smtp))
    };
    diagnose(&good.replace("secret", "guess"), "the login was refused", "`password`");
    diagnose(&good.replace("ca_file", "# ca_file"), "its issuer is unknown", "`ca_file`");
    diagnose(&with_ports(rig.imap, rig.smtp), "answers in plain text", "`port`");
    diagnose(&with_ports(rig.smtps, rig.imaps), "speaks another protocol", "`port`");
    diagnose(&good.replace("implicit", "starttls"), "does not answer", "`tls`");
    rig.stop();
    diagnose(&good, "cannot connect", "`port`");
}

#[test]
#[ignore = "needs root, Postfix and Dovecot"]
fn doctor_names_a_handled_folder_that_cannot_be_used_and_a_login_without_tls() {
    let rig = Rig::new(&[]);
    let site = Site::with(&[&rig.inbox(), "handled_folder = \"a..b/\"\n", &rig.outbox()]);
    assert!(site.fails(&["doctor"]).contains("cannot be made"));
    let plain = Site::with(&[&rig.inbox(), &rig.table("smtp", rig.smtp, "none"), PASSWORD]);
    assert!(plain.fails(&["doctor"]).contains("only after STARTTLS"));
}

#[test]
#[ignore = "needs root, Postfix and Dovecot"]
fn doctor_fails_where_the_provider_makes_all_mail_look_like_a_machines() {
    let rig = Rig::new(&[("ADDED_HEADER", "List-Id: <all.club.test>")]);
    assert!(rig.site().fails(&["doctor"]).contains("came back looking like list mail"));
    let rig = Rig::new(&[("ADDED_HEADER", "X-Apple-Action: MOVE_TO_FOLDER/INBOX")]);
    rig.site().ok(&["doctor"]);
}

#[test]
#[ignore = "needs root, Postfix and Dovecot"]
fn doctor_prints_the_lines_to_set_for_plus_addresses_and_trust() {
    let results = "Authentication-Results: MX7.host.test (a comment); dmarc=none";
    let rig = Rig::new(&[("NO_PLUS", "yes"), ("ADDED_HEADER", results)]);
    let report = rig.site().fails(&["doctor", "--wait", "3"]);
    assert!(report.contains("\n      plus_addressing = false\n"), "{report}");
    assert!(report.contains("\n      authserv_id = \"host.test\"\n"), "{report}");
    let plain = |rig: &Rig| Site::with(&["plus_addressing = false\n", &rig.inbox(), &rig.outbox()]);
    assert!(!plain(&rig).ok(&["doctor", "--wait", "3"]).contains("plus_addressing"));

    let rig = Rig::new(&[]);
    let report = plain(&rig).ok(&["doctor"]);
    assert!(
        report.contains("plus_addressing = true") && !report.contains("authserv_id"),
        "{report}"
    );
}

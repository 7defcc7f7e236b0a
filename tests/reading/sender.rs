use doublepost::internals::mail::read::{
    Incoming, Settings, Unreadable, authserv_id, fingerprint, read,
};
use doublepost::internals::model::{Provenance, ReplyKey};
use jiff::Timestamp;

use crate::{HEAD, letter, reading, settings};

const PASS: &str = "dmarc=pass (p=NONE) header.from=example.org";

fn provenance(provider: &str, results: &[&str], head: &str) -> Provenance {
    let results: String =
        results.iter().map(|r| format!("Authentication-Results: {r}\n")).collect();
    let settings = Settings { authserv_id: Some(provider.to_owned()), ..settings() };
    match read(format!("{results}{head}\ne4").as_bytes(), Timestamp::UNIX_EPOCH, &settings) {
        Incoming::Letter(letter) => letter.provenance,
        other => panic!("not a letter: {other:?}"),
    }
}

#[test]
fn only_the_named_providers_topmost_header_is_believed() {
    let gmail = |results: &[&str]| provenance("mx.google.com", results, HEAD);
    let pass = format!("mx.google.com;\n dkim=pass header.i=@example.org;\n {PASS}");
    assert_eq!(gmail(&[&pass]), Provenance::DmarcPass);
    assert_eq!(gmail(&["mx.google.com; spf=none", &pass]), Provenance::Unknown);
    assert_eq!(gmail(&["mx.google.com; dmarc=fail", &pass]), Provenance::DmarcFail);
    assert_eq!(gmail(&[&format!("mx.google.com.example.org; {PASS}")]), Provenance::Unknown);
    assert_eq!(gmail(&[&format!("spf=pass; {PASS}")]), Provenance::Unknown);
    let unnamed = letter(format!("Authentication-Results: {pass}\n{HEAD}\ne4"));
    assert_eq!(unnamed.provenance, Provenance::Unknown);
}

#[test]
fn a_failure_counts_for_nothing_where_the_policy_is_stated_to_be_none() {
    let fails = |detail: &str, from: &str| {
        let results = format!("mx; spf=fail (p=none); dmarc=fail {detail} header.from=example.org");
        provenance("mx", &[&results], &format!("From: alice@{from}\n")) == Provenance::DmarcFail
    };
    for detail in ["(p=NONE sp=REJECT dis=NONE)", "(p=none,d=none)", "(policy=none)"] {
        assert!(!fails(detail, "example.org"), "{detail}");
    }
    for detail in ["", "action=none", "(p=REJECT sp=NONE dis=NONE)", "reason=\"(p=none)\""] {
        assert!(fails(detail, "example.org"), "{detail}");
    }
    assert!(fails("(p=NONE sp=REJECT dis=NONE)", "mail.example.org"));
    assert!(!fails("(p=REJECT sp=NONE dis=NONE)", "mail.example.org"));
}

#[test]
fn a_verdict_under_another_hosts_name_is_never_passed_over() {
    let (one, other) = ("atlas1.free.mail.ne1.yahoo.com", "atlas2.free.mail.bf1.yahoo.com");
    let planted = format!("{one}; {PASS}");
    for provider in [one, "yahoo.com"] {
        let under = |own: &str| provenance(provider, &[&format!("{other}; {own}"), &planted], HEAD);
        assert_eq!(under("dmarc=fail(p=REJECT) header.from=example.org"), Provenance::DmarcFail);
        assert_eq!(under("spf=none"), Provenance::Unknown);
    }
    assert_eq!(provenance("yahoo.com", &[&planted], HEAD), Provenance::DmarcPass);
    assert_eq!(provenance("hoo.com", &[&planted], HEAD), Provenance::Unknown);
}

#[test]
fn the_name_that_is_advised_covers_all_hosts_of_the_provider() {
    for (seen, advised) in [
        ("atlas1.free.mail.ne1.yahoo.com", "yahoo.com"),
        ("mta776.mail.djm.yahoo.co.jp", "yahoo.co.jp"),
        ("phl-mx-03.messagingengine.com", "messagingengine.com"),
        ("mx.google.com", "mx.google.com"),
        ("spf=pass", "mx.microsoft.com"),
        ("localhost", "localhost"),
    ] {
        let mail = format!("Authentication-Results: {seen}; {PASS}\n{HEAD}\ne4");
        assert_eq!(authserv_id(mail.as_bytes()).as_deref(), Some(advised));
    }
}

#[test]
fn microsoft_tells_a_policy_of_none_by_its_action_and_its_reason() {
    for (action, compauth, wanted) in [
        ("none", "fail reason=001", Provenance::Unknown),
        ("none", "pass reason=116", Provenance::Unknown),
        ("none", "fail reason=000", Provenance::DmarcFail),
        ("quarantine", "fail reason=000", Provenance::DmarcFail),
        ("oreject", "none reason=451", Provenance::DmarcFail),
    ] {
        let results = format!(
            "spf=softfail (sender IP is 192.0.2.1) smtp.mailfrom=example.org; dkim=none (message not \
             signed) header.d=none;dmarc=fail action={action}\n header.from=example.org;compauth={compauth}"
        );
        assert_eq!(provenance("mx.microsoft.com", &[&results], HEAD), wanted, "{results}");
    }
}

#[test]
fn a_result_inside_a_comment_or_a_quoted_address_is_none() {
    for results in
        [format!("spf=pass (x; {PASS} )"), format!("spf=pass smtp.mailfrom=\"; {PASS} \"@x")]
    {
        assert_eq!(provenance("mx", &[&format!("mx; {results}")], HEAD), Provenance::Unknown);
    }
}

#[test]
fn fastmails_verdict_is_in_the_fourth_header_from_any_of_its_hosts() {
    let other = "phl-mx-03.messagingengine.com; x-ptr=pass";
    let pass = format!("phl-mx-03.messagingengine.com; {PASS}");
    let fastmail = |results: &[&str]| provenance("messagingengine.com", results, HEAD);
    assert_eq!(fastmail(&[other, other, other, &pass]), Provenance::DmarcPass);
    assert_eq!(fastmail(&[other, other, other, other, &pass]), Provenance::Unknown);
}

#[test]
fn microsoft_may_leave_out_its_name() {
    let results = "spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=example.org;dmarc=pass \
                   action=none header.from=example.org;compauth=pass";
    assert_eq!(provenance("mx.microsoft.com", &[results], HEAD), Provenance::DmarcPass);
}

#[test]
fn a_pass_proves_only_its_one_sender_writing_to_the_bot() {
    for head in [
        "From: alice@notexample.org\nTo: bot@club.test\n",
        "From: alice@example.org, bob@example.org\nTo: bot@club.test\n",
        "From: alice@example.org\nFrom: bob@example.org\nTo: bot@club.test\n",
        "From: alice@example.org\nTo: mallory@example.net\nCc: bot@club.test\n",
    ] {
        assert_eq!(
            provenance("mx", &[&format!("mx; {PASS}")], head),
            Provenance::Unknown,
            "{head}"
        );
    }
}

#[test]
fn keys_are_found_in_three_places_the_nearest_first() {
    let keys = ["a", "b", "c", "d"].map(|letter| ReplyKey::parse(&letter.repeat(20)).unwrap());
    let [a, b, c, d] = &keys;
    let mail = format!(
        "From: alice@example.org\nTo: Club <BOT+{}@club.test>, bob+{}@example.org\n\
         In-Reply-To: {}\nReferences: {}{}\n {}\n\ne4",
        a.expose().to_uppercase(),
        "e".repeat(20),
        b.message_id("club.test"),
        d.message_id("club.test"),
        c.reference("club.test"),
        b.message_id("club.test"),
    );
    assert_eq!(letter(mail).keys, keys);
}

#[test]
fn headers_are_decoded() {
    let letter = letter(
        "From: =?iso-8859-1?q?J=F6rg?= <Joerg@Example.org>\nSubject: AW: =?utf-8?b?ZTQ=?=\n\
         Date: Mon, 4 Jan 2027 18:02:11 +0100 (CET)\nMessage-ID: <1@example.org>\n\n",
    );
    assert_eq!(letter.from.as_str(), "joerg@example.org");
    assert_eq!(letter.display_name.as_deref(), Some("Jörg"));
    assert_eq!((letter.subject.as_str(), letter.is_reply), ("AW: e4", true));
    assert_eq!(letter.dated, "2027-01-04T17:02:11Z".parse().ok());
    assert_eq!(letter.message_id.as_deref(), Some("<1@example.org>"));
}

#[test]
fn a_name_with_a_bare_comma_still_gives_its_address() {
    assert_eq!(letter("From: Smith, Al <al@example.org>\n\n").from.as_str(), "al@example.org");
}

#[test]
fn an_id_that_would_break_a_header_is_not_kept() {
    let mail = format!("{HEAD}Message-ID: =?utf-8?q?<a=0D=0ABcc:_b@c>?=\n\n");
    assert_eq!(letter(mail).message_id, None);
}

#[test]
fn without_a_sender_there_is_no_letter() {
    assert!(matches!(reading("Subject: e4\n\ne4"), Incoming::Unreadable(Unreadable::NoSender)));
    assert!(matches!(reading(""), Incoming::Unreadable(Unreadable::NoHeaders)));
}

#[test]
fn a_fingerprint_follows_the_message_and_not_its_route() {
    let print = |mail: &str| fingerprint(mail.as_bytes());
    for id in ["", "Message-ID: <1@example.org>\n"] {
        let mail = format!("{HEAD}{id}\ne4\n");
        assert_eq!(print(&mail), print(&format!("Received: by mx\n{mail}").replace('\n', "\r\n")));
        assert_ne!(print(&mail), print(&mail.replace("e4", "d4")));
        assert_ne!(print(&mail), print(&mail.replace("alice", "bob")));
    }
}

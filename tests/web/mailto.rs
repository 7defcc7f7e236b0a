//! Every kind of `mailto:` link, read by a parser of RFC 6068 that is not ours.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::board::ask;
use crate::support::{ALICE, BOB};
use crate::{Web, board_link, hrefs};

#[test]
#[ignore = "needs the packages of tests/web"]
fn every_link_is_in_the_grammar_and_reads_as_it_was_meant() {
    let mut web = Web::new();
    web.club.office.manage("event open Été/27 ladder chess", web.club.now).unwrap();
    web.club.begin(ALICE, BOB, "chess fen 4k3/P7/8/8/8/8/7p/K7 b - - 0 1");
    web.club.play(&["Kd7\ndraw"]);
    let board = web.newest_board();
    let mut pages =
        Vec::from(["/", "/events/%C3%A9t%C3%A9%2F27", "/rules/rookies"].map(|it| web.page(it)));
    pages.push(web.page("/invent?rules=marseillais+one-pawn,no-capture+piece=J:mRcpR"));
    pages.extend(ask(&web, "/try/echo+black=rookies", "house=white&level=2"));
    pages.extend(ask(&web, board_link(&board), "line=a7a8Q h2h1Q a8h1"));
    let mails = web.club.delivered.iter().filter_map(|mail| mail.part("text/html"));
    pages.extend(mails.map(|html| String::from_utf8(html).unwrap()));
    let links =
        pages.iter().flat_map(|page| hrefs(page)).filter(|link| link.starts_with("mailto:"));
    let links: String = links.map(|link| link + "\n").collect();

    let mut node = Command::new("node");
    let node = node.arg("tests/web/mailto.js").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut node = node.spawn().unwrap();
    node.stdin.take().unwrap().write_all(links.as_bytes()).unwrap();
    let output = String::from_utf8(node.wait_with_output().unwrap().stdout).unwrap();
    let read: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    assert_eq!(read.len(), links.lines().count());
    for mail in &read {
        let to = mail["to"][0].as_str().unwrap();
        assert!(mail["error"].is_null() && mail["to"][1].is_null(), "{mail}");
        assert!(
            to == "bot@club.test" || to.starts_with("bot+") && to.ends_with("@club.test"),
            "{mail}"
        );
    }
    for body in [
        "challenge house",
        "join Été/27",
        "challenge anyone chess white=rookies",
        "challenge house echo black=rookies level 2 as black",
        "balance marseillais second=no-capture,one-pawn piece=J:mRcpR",
        "a8=Q",
        "a8=Q\r\nif h1=Q+ then Qxh1",
        "accept draw",
        "decline",
    ] {
        assert!(read.iter().any(|mail| mail["body"] == body), "{body:?} is not in {output}");
    }
}

//! HTTP: headers and limits, and the program that serves.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, Stdio};

use crate::Web;

/// The whole response.
fn request(server: SocketAddr, head: &str, body: &str) -> String {
    let mut stream = TcpStream::connect(server).unwrap();
    let length = body.len();
    write!(stream, "{head} HTTP/1.1\r\nHost: club\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}").ok();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).ok();
    String::from_utf8(response).unwrap()
}

#[test]
fn a_page_comes_with_a_strict_policy_and_no_cookie() {
    let web = Web::new();
    let response = request(web.serve(), "GET /", "");
    for line in [
        "HTTP/1.1 200",
        "content-security-policy: default-src 'none'",
        "x-robots-tag: noindex",
        "referrer-policy: no-referrer",
    ] {
        assert!(response.contains(line), "{response}");
    }
    assert!(!response.contains("cookie") && !response.contains("unsafe"));
}

#[test]
fn what_is_too_much_or_unknown_gets_its_status() {
    let web = Web::new();
    let server = web.serve();
    let long = "x".repeat(33_000);
    for (head, body, status) in [
        ("POST /try/chess", "step=e2e4", 200),
        ("POST /try/chess", &long, 413),
        ("POST /try/liars", &format!("line={}", "g1f3+g8f6+f3g1+f6g8+".repeat(300)), 413),
        ("GET /explore?rules=liars&turns=Nf3", "", 200),
        ("POST /games", "", 404),
        ("DELETE /games/1", "", 405),
        ("GET /assets/../Cargo.toml", "", 404),
        ("GET /assets/%2e%2e%2fCargo.toml", "", 404),
        ("GET /games/99999999999999999999", "", 404),
        ("GET /games?page=18446744073709551615", "", 200),
        ("GET /players/%ff%00", "", 404),
    ] {
        let response = request(server, head, body);
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{head}: {response}");
    }
}

#[test]
fn a_visitor_who_floods_is_told_to_wait_and_the_next_behind_the_proxy_is_served() {
    let web = Web::new();
    let server = web.serve();
    let ask = |visitor: &str| {
        let mut stream = TcpStream::connect(server).unwrap();
        let head = format!("Host: club\r\nConnection: close\r\nX-Forwarded-For: {visitor}");
        stream.write_all(format!("DELETE / HTTP/1.1\r\n{head}\r\n\r\n").as_bytes()).unwrap();
        std::io::read_to_string(stream).unwrap()
    };
    let is_refusal = |response: &String| response.starts_with("HTTP/1.1 429");
    let refusal = (0..10_000).map(|_| ask("192.0.2.1")).find(is_refusal).unwrap();
    assert!(refusal.contains("retry-after: 2"), "{refusal}");
    assert!((0..100).all(|_| !is_refusal(&ask("192.0.2.2"))));
}

#[test]
fn idle_connections_shut_nobody_out() {
    let web = Web::new();
    let server = web.serve();
    let mut idle: Vec<_> = (0..300).map(|_| TcpStream::connect(server).unwrap()).collect();
    assert!(request(server, "GET /", "").starts_with("HTTP/1.1 200"));
    // The oldest made room. The visitor did not have to wait for their time-out, as the others are still open.
    assert_eq!(idle[0].read(&mut [0]).unwrap(), 0);
    idle[100].write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
    assert!(std::io::read_to_string(&idle[100]).unwrap().contains(" 200 OK"));
}

#[test]
fn the_demo_serves_a_club_and_prints_a_link_that_opens_a_board() {
    let mut demo = Command::new(env!("CARGO_BIN_EXE_doublepost"))
        .args(["demo", "--serve", "127.0.0.1:0"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(demo.stdout.take().unwrap()).lines().map(Result::unwrap);
    let link = lines.find(|line| line.contains("/play/")).unwrap_or_default();
    let responses = link.split_once("http://").and_then(|(_, link)| {
        let (server, (path, key)) = link
            .split_once('/')
            .and_then(|(server, rest)| Some((server.parse().ok()?, rest.split_once('#')?)))?;
        Some([
            request(server, "GET /", ""),
            request(server, &format!("POST /{path}"), &format!("key={key}")),
        ])
    });
    Command::new("kill").arg(demo.id().to_string()).status().unwrap();
    assert!(demo.wait().unwrap().success());
    let [home, board] = responses.unwrap();
    assert!(
        ["Round robin", "Ladder", "Games in play", "Recent games"]
            .iter()
            .all(|words| home.contains(words)),
        "{home}"
    );
    assert!(board.contains("Your turn"), "{board}");
}

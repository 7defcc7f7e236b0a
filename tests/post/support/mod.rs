//! A club in a temporary folder, real mail servers for it, and its players' mail.
//! The benchmarks use these too.

pub mod authority;
pub mod mail;
pub mod relay;
pub mod rig;
pub mod script;
pub mod site;
pub mod web;

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::{Duration, Instant};

/// A whole game of Bennekom Chess, which White wins.
pub const MATE_IN_THREE: [&str; 5] = ["e4", "e6,e5", "Be2,Bc4", "Nc6,Nd4", "Qh5,Qxf7"];

/// Waits for another process to bring something about.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// One request to the site. Each comes from another visitor, so that no rate is reached.
pub fn visit(server: SocketAddr, head: &str, body: &str) -> String {
    let mut stream = TcpStream::connect(server).unwrap();
    let (visitor, length) = (Ipv4Addr::from(fastrand::u32(..)), body.len());
    let headers = format!(
        "Host: club\r\nConnection: close\r\nX-Forwarded-For: {visitor}\r\nContent-Length: {length}"
    );
    stream.write_all(format!("{head} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1e3
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Prints one figure of a benchmark.
pub fn report(what: &str, figure: f64, unit: &str, goal: &str) {
    let goal = if goal.is_empty() { String::new() } else { format!("goal: {goal}") };
    println!("{}", format!("  {what:<44} {figure:>9.3} {unit:<8} {goal}").trim_end());
}

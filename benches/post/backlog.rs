//! How fast a backlog of turns clears. Needs root, Postfix and Dovecot.

pub mod echo;
#[path = "../../tests/post/support/mod.rs"]
pub mod support;

use std::time::Instant;

use echo::Echo;
use jiff::Timestamp;
use support::mail::{Mail, files_in};
use support::rig::Rig;
use support::site::Site;
use support::{eventually, report};

const TURNS: usize = 1000;
const PAIRS: usize = 50;

fn main() {
    println!(
        "{TURNS} turns wait, from {PAIRS} players. Timed: `run --once`, until the last of {} answers\n\
         is taken. The echo bot has the same transports and connections, and sends copies of real\n\
         answers ({:?} bytes). Postfix and Dovecot with TLS, one run.\n",
        2 * TURNS,
        Echo::new(&Site::on_maildirs()).answer_sizes()
    );
    let (ours, floor) = on_real_servers();
    report("doublepost", ours, "turns/s", "");
    report("echo bot", floor, "turns/s", "");
    report("ratio", ours / floor, "", "at least 0.85");
}

fn turns_at(site: &Site) -> Vec<Mail> {
    let your_turns = site.start_games((0..TURNS).map(|game| game % PAIRS));
    your_turns.iter().map(|mail| mail.reply("e4")).collect()
}

fn rate(clear: impl FnOnce()) -> f64 {
    // Or the first to sync would pay for writing the backlog.
    std::process::Command::new("sync").status().unwrap();
    let began = Instant::now();
    clear();
    TURNS as f64 / began.elapsed().as_secs_f64()
}

fn our_rate(site: &Site) -> f64 {
    let mut log = String::new();
    let rate = rate(|| log = site.call(&["run", "--once"]).err);
    assert_eq!(log.matches("sent your-turn").count(), TURNS, "{log}");
    assert_eq!(log.matches("sent receipt").count(), TURNS, "{log}");
    rate
}

fn echo_rate(site: &Site) -> f64 {
    let echo = Echo::new(site);
    rate(|| echo.run_once())
}

fn on_real_servers() -> (f64, f64) {
    let (rig, echo_rig) = (Rig::new(&[]), Rig::new(&[]));
    let site = rig.site();
    for turn in turns_at(&site) {
        rig.plant("", &turn, Timestamp::now());
        echo_rig.plant("", &turn, Timestamp::now());
    }
    let ours = our_rate(&site);
    await_deliveries(&rig);
    let floor = echo_rate(&echo_rig.site());
    await_deliveries(&echo_rig);
    (ours, floor)
}

fn await_deliveries(rig: &Rig) {
    for user in (0..PAIRS).flat_map(|pair| [format!("white{pair}"), format!("black{pair}")]) {
        let count = || files_in(&rig.maildir(&user).join("new")).len();
        eventually("all answers", || (count() == TURNS / PAIRS).then_some(()));
    }
}

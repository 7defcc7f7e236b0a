//! Import and look-ups as whole processes, beside pgn-extract scanning the same files.
//!
//! The first part uses the PGN files in `$DOUBLEPOST_CORPUS/pgn` if that is set, else made-up games.

mod games;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::TempDir;

const GAMES: usize = 12_810;
const NAJDORF: &str = "position=rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w";
const START: &str = "position=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";

fn main() {
    let folder = TempDir::new().unwrap();
    let [small, large] = ["small.pgn", "large.pgn"].map(|name| folder.path().join(name));
    games::write(&small, GAMES);
    games::write(&large, 10 * GAMES);
    beside_a_scan(&corpus().unwrap_or(vec![small.clone()]));
    at_ten_times(small, large);
}

fn corpus() -> Option<Vec<PathBuf>> {
    let folder = fs::read_dir(Path::new(&env::var_os("DOUBLEPOST_CORPUS")?).join("pgn")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path().canonicalize().unwrap());
    Some(paths.filter(|path| path.extension() == Some("pgn".as_ref())).collect())
}

fn beside_a_scan(files: &[PathBuf]) {
    println!("{} PGN file(s), wall time of whole processes, median of 5:", files.len());
    let scan =
        median(|| time(Command::new("/usr/games/pgn-extract").args(["-r", "-s"]).args(files)));
    let import_time = median(|| import(files).seconds);
    let club = import(files).club;
    let search = median(|| time(doublepost(&club).args(["archive", "search", NAJDORF])));
    println!("  pgn-extract -r -s  {:7.0} ms", scan * 1e3);
    println!(
        "  import             {:7.0} ms  {:.2} times the scan (goal: at most 1.2)",
        import_time * 1e3,
        import_time / scan
    );
    println!(
        "  position search    {:7.1} ms  {:.0} times faster (goal: at least 150)",
        search * 1e3,
        scan / search
    );
}

fn at_ten_times(small: PathBuf, large: PathBuf) {
    let (small, large) = (import(&[small]), import(&[large]));
    println!("Made-up distinct games, one import each:");
    println!("  {GAMES:6} games  {:5.2} s, {} MB", small.seconds, small.peak_mb);
    println!(
        "  {:6} games  {:5.2} s, {} MB: {:.1} times as long (goal: about 10, under 200 MB)",
        10 * GAMES,
        large.seconds,
        large.peak_mb,
        large.seconds / small.seconds
    );
    println!("Look-ups in the larger archive, whole processes, median of 5 (goal: under 50 ms):");
    let by_mail = |text| vec!["submit", "--from", "alice@example.org", text];
    let searches = ["page=1", "page=3000", "player=Player3", "result=1-0", "since=1990"]
        .into_iter()
        .chain([
            "variant=chess",
            "opening=a3",
            "opening=a3 a5 a4 b5 b3 b4 c3 c5 c4 d5 d3 d4 e3",
            NAJDORF,
            START,
        ])
        .map(|filter| vec!["archive", "search", filter]);
    let mails = ["explore chess", "explore chess a3 a5", "show #i100000", "pgn player=Player3"];
    for arguments in searches.chain(mails.map(by_mail)) {
        let seconds = median(|| time(doublepost(&large.club).args(&arguments)));
        println!("  {:5.1} ms  {}", seconds * 1e3, arguments.last().unwrap());
    }
}

struct Import {
    club: TempDir,
    seconds: f64,
    peak_mb: u64,
}

/// Into a new database. The peak is Linux's high-water mark of resident memory.
fn import(files: &[PathBuf]) -> Import {
    let club = TempDir::new().unwrap();
    let start = Instant::now();
    let mut child =
        quiet(doublepost(&club).args(["archive", "import"]).args(files)).spawn().unwrap();
    let mut peak_kb = 0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let mark = status
            .split("VmHWM:")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next()?.parse().ok());
        peak_kb = mark.unwrap_or(peak_kb);
        thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success(), "the import failed");
    Import { club, seconds: start.elapsed().as_secs_f64(), peak_mb: peak_kb / 1000 }
}

fn doublepost(club: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_doublepost"));
    command.current_dir(club);
    command
}

fn quiet(command: &mut Command) -> &mut Command {
    command.stdout(Stdio::null()).stderr(Stdio::null())
}

fn time(command: &mut Command) -> f64 {
    let start = Instant::now();
    let status = quiet(command).status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?} failed");
    start.elapsed().as_secs_f64()
}

fn median(mut measure: impl FnMut() -> f64) -> f64 {
    let mut seconds = [(); 5].map(|()| measure());
    seconds.sort_by(f64::total_cmp);
    seconds[2]
}

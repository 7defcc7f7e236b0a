//! A seeded year of a club whose players always answer in time, while all else fails now and then.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use cozy_chess::Board;
use cozy_chess::util::display_uci_move;
use jiff::Timestamp;

use crate::support::{ALICE, BOB, CAROL, Mail, days, hours};
use crate::world::{STEP, World};

/// Hours for each turn.
const CLOCK: i64 = 72;
/// White resigns at this move.
const LAST_MOVE: u16 = 16;

/// A game's number and a position in it.
type Position = (String, String);

/// The mail that a player is about to answer.
struct Task {
    mail: Mail,
    at: Timestamp,
    /// They will first send an illegal turn.
    slips: bool,
}

struct Players {
    world: World,
    /// By address and game.
    tasks: BTreeMap<(String, String), Task>,
    answered: HashSet<Position>,
    /// The positions that the turns sent should lead to, and when the answered board was sent.
    expected: BTreeMap<Position, Timestamp>,
    sent: Vec<Mail>,
}

fn position(mail: &Mail) -> Position {
    (mail.header("X-Doublepost-Game"), essence(&mail.header("X-Doublepost-FEN")))
}

/// The placement, the side to move and the number of the move.
fn essence(fen: &str) -> String {
    let fields: Vec<&str> = fen.split(' ').collect();
    [0, 1, 5].map(|field| *fields.get(field).unwrap_or(&"")).join(" ")
}

impl Players {
    fn new(seed: u64) -> Players {
        let mut world = World::new(seed);
        for person in [ALICE, BOB, CAROL] {
            world.club.writes(person, "set format text\nset receipts off");
        }
        Players {
            world,
            tasks: BTreeMap::new(),
            answered: HashSet::new(),
            expected: BTreeMap::new(),
            sent: Vec::new(),
        }
    }

    fn challenge(&mut self) {
        let mut people = [ALICE, BOB, CAROL];
        self.world.dice.shuffle(&mut people);
        let line = format!("challenge {} 3d as white", people[1].address);
        let draft = self.world.club.draft(people[0], &line).dmarc("pass");
        self.world.inbox.push((self.world.club.now, draft.bytes()));
    }

    /// A player answers each board once, within the time that the first mail of it gives.
    fn read(&mut self, mail: &Mail) {
        let seat = (mail.to.clone(), mail.header("X-Doublepost-Game"));
        let is_due = mail.event == "invitation" || mail.has("Your turn, by") && !seat.1.is_empty();
        if !is_due || self.answered.contains(&position(mail)) {
            return;
        }
        let has_all_time = mail.event == "your-turn" && !mail.has("could not be delivered");
        let delay = if has_all_time { self.world.dice.i64(0..CLOCK - STEP) } else { 0 };
        let slips = has_all_time && delay < CLOCK - 6 * STEP && self.world.dice.u8(..8) == 0;
        let mut task = Task { mail: mail.clone(), at: mail.at + hours(delay), slips };
        if let Some(earlier) =
            self.tasks.get(&seat).filter(|it| position(&it.mail) == position(mail))
        {
            (task.at, task.slips) = (earlier.at, earlier.slips);
        }
        self.tasks.insert(seat, task);
    }

    fn let_players_write(&mut self) {
        let now = self.world.club.now;
        for (_, task) in Vec::from_iter(self.tasks.extract_if(.., |_, task| task.at <= now)) {
            let text = match task.mail.event.as_str() {
                "invitation" => "accept".to_owned(),
                _ if task.slips => "a1h8".to_owned(),
                _ => self.choose_turn(&task.mail),
            };
            self.world.inbox.push((now, self.world.club.reply(&task.mail, &text).bytes()));
        }
    }

    fn choose_turn(&mut self, mail: &Mail) -> String {
        // A board from before the restore may come again, and is then answered again.
        self.answered.extend((mail.at >= self.world.restored).then(|| position(mail)));
        let mut board: Board = mail.header("X-Doublepost-FEN").parse().unwrap();
        if board.fullmove_number() >= LAST_MOVE {
            return "resign".into();
        }
        let mut moves = Vec::new();
        board.generate_moves(|more| {
            moves.extend(more);
            false
        });
        // Always the same on the same board, so that it does not matter which of two tries is played.
        let game = position(mail).0;
        let choice = board.hash() ^ self.world.seed ^ game.parse::<u64>().unwrap();
        let chosen = moves[choice as usize % moves.len()];
        let text = display_uci_move(&board, chosen).to_string();
        board.play(chosen);
        self.expected.insert((game, essence(&board.to_string())), mail.at);
        text
    }
}

/// Plays the year and the games that it began. Returns the world, and the time that the restore undid.
fn play(seed: u64) -> (Players, Range<Timestamp>) {
    let mut players = Players::new(seed);
    let (start, undone) = (players.world.club.now, players.world.undone.clone());
    while players.world.club.now < start + days(365 + 120) {
        let (now, world) = (players.world.club.now, &mut players.world);
        if now < start + days(365) {
            world.let_things_fail();
            if world.happens(16) {
                players.challenge();
            }
        }
        players.let_players_write();
        // The restore comes in this step, so what they have just written answers a lost board too.
        if (undone.end..undone.end + hours(STEP)).contains(&now) {
            players.answered.clear();
        }
        for (mail, has_arrived) in players.world.step() {
            let opening = mail.text.split("\n\n").next().unwrap().replace('\n', " ");
            println!(
                "{now} to {}, #{}, arrives {has_arrived}: {opening}",
                mail.to,
                position(&mail).0
            );
            if has_arrived {
                players.read(&mail);
            }
            players.sent.push(mail);
        }
    }
    (players, undone)
}

/// Returns how many turns were sent.
fn check(seed: u64) -> usize {
    let (players, undone) = play(seed);
    let boards = || players.sent.iter().filter(|mail| !mail.header("X-Doublepost-FEN").is_empty());
    let opening = essence(&Board::default().to_string());
    for mail in boards() {
        assert!(!mail.has("ran out of time"), "seed {seed}, {}:\n{}", mail.at, mail.text);
        let is_meant =
            position(mail).1 == opening || players.expected.contains_key(&position(mail));
        assert!(is_meant, "seed {seed}: nobody played this:\n{}", mail.text);
    }
    assert_eq!(
        players.world.club.office.next_due().unwrap(),
        None,
        "seed {seed}: a game is stalled"
    );

    let reached: HashSet<Position> = boards().map(position).collect();
    let mut before_backup = HashSet::new();
    before_backup
        .extend(boards().filter(|mail| mail.at < undone.start).map(|mail| position(mail).0));
    for (position, board_sent) in players.expected.iter().filter(|turn| !reached.contains(turn.0)) {
        assert!(*board_sent < undone.end, "seed {seed}: the turn to {position:?} was lost");
        assert!(
            !before_backup.contains(&position.0),
            "seed {seed}: {position:?} was not played again"
        );
    }
    players.expected.len()
}

#[test]
#[ignore = "is slow without optimisation"]
fn nobody_loses_on_time_and_no_turn_is_lost_or_played_on_another_board() {
    assert!(check(0) > 200);
}

#[test]
#[ignore = "slow; DOUBLEPOST_SEEDS says how many years"]
fn the_same_holds_for_many_years() {
    let seeds = std::env::var("DOUBLEPOST_SEEDS").map_or(3, |count| count.parse().unwrap());
    let first = std::env::var("DOUBLEPOST_FIRST_SEED").map_or(1, |seed| seed.parse().unwrap());
    let turns: usize = (first..first + seeds).map(check).sum();
    println!("{seeds} years, {turns} turns");
    assert!(turns as u64 > 200 * seeds);
}

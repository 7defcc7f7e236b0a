//! Pairings, sections, tie-breaks and rungs, apart from any club.

use std::collections::HashSet;

use doublepost::internals::events::standings::{self, Encounter, Entrant};
use doublepost::internals::events::{berger, schedule};
use doublepost::internals::model::{
    BySide, EndReason, Ending, GameId, Pairing, PairingId, PairingState, PlayerId, Side, Tiebreak,
    Verdict,
};

#[test]
fn six_players_meet_as_in_fides_table() {
    let games = berger::pairings(6, 1).map(|game| format!("{}-{}", game.white + 1, game.black + 1));
    let table = "1-6 2-5 3-4 6-4 5-3 1-2 2-6 3-1 4-5 6-5 1-4 2-3 3-6 4-2 5-1";
    assert_eq!(games.collect::<Vec<_>>().join(" "), table);
}

#[test]
fn everybody_meets_everybody_with_each_colour_and_once_a_round() {
    for players in 0..=50_usize {
        let games: Vec<_> = berger::pairings(players, 2).collect();
        let pairs: HashSet<_> = games.iter().map(|game| (game.white, game.black)).collect();
        let seats =
            games.iter().flat_map(|game| [(game.round, game.white), (game.round, game.black)]);
        let expected = players * players.saturating_sub(1);
        assert_eq!(
            [games.len(), pairs.len(), HashSet::<_>::from_iter(seats).len() / 2],
            [expected; 3]
        );
        for player in 0..players {
            let whites = berger::pairings(players, 1).filter(|game| game.white == player).count();
            assert!((2 * whites).abs_diff(players - 1) <= 1, "{player} of {players}");
        }
    }
}

#[test]
fn sections_are_even_and_leave_nobody_alone() {
    let sizes = |players: usize, size| {
        schedule::sections(&vec![(); players], size).iter().map(|it| it.len()).collect::<Vec<_>>()
    };
    assert_eq!(sizes(10, 10), [10]);
    assert_eq!(sizes(11, 10), [6, 5]);
    assert_eq!(sizes(22, 7), [6, 6, 5, 5]);
    assert_eq!(sizes(5, 2), [3, 2]);
}

#[test]
fn at_once_is_never_passed_and_every_game_starts_in_whatever_order_they_end() {
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let (players, at_once) = (dice.usize(2..10), dice.usize(1..5));
        let pairing = |(id, game): (i64, berger::Meeting)| Pairing {
            id: PairingId(id),
            round: game.round,
            players: BySide {
                white: PlayerId(game.white as i64),
                black: PlayerId(game.black as i64),
            },
            progress: PairingState::Waiting,
        };
        let mut games: Vec<_> =
            (0..).zip(berger::pairings(players, dice.usize(1..3))).map(pairing).collect();
        loop {
            let starting = schedule::startable(&games, Some(at_once));
            for id in Vec::from_iter(starting.iter().map(|game| game.id.0)) {
                games[id as usize].progress = PairingState::Running(GameId(id));
            }
            let is_running = |game: &&Pairing| matches!(game.progress, PairingState::Running(_));
            for player in (0..players as i64).map(PlayerId) {
                let own = games.iter().filter(|game| game.side_of(player).is_some());
                assert!(own.clone().filter(is_running).count() <= at_once);
                assert!(own.is_sorted_by_key(|game| game.progress == PairingState::Waiting));
            }
            let running = Vec::from_iter(games.iter().filter(is_running).map(|game| game.id.0));
            let Some(id) = dice.choice(running) else { break };
            let ending = Ending {
                is_forfeit: false,
                verdict: Verdict::Draw,
                cause: EndReason::Agreement,
                at: Default::default(),
            };
            games[id as usize].progress = PairingState::Ended(GameId(id), ending);
        }
        assert!(games.iter().all(|game| game.progress != PairingState::Waiting));
    }
}

/// Games like `a>b a=c`. Returns each player with their rank.
fn ranks(games: &str, tiebreaks: &str) -> String {
    let encounter = |game: &str| {
        let &[white, sign, black] = game.as_bytes() else { panic!("{game}") };
        let players = BySide { white: usize::from(white - b'a'), black: usize::from(black - b'a') };
        let verdict = if sign == b'>' { Verdict::Win(Side::White) } else { Verdict::Draw };
        Encounter { players, verdict: Some(verdict), is_forfeit: false }
    };
    let entrants = ["a", "b", "c", "d"].map(|name| Entrant { name: name.into(), withdrawn: false });
    let games: Vec<_> = games.split(' ').map(encounter).collect();
    let table =
        standings::round_robin(&entrants, &games, &Tiebreak::parse_list(tiebreaks).unwrap());
    table.rows.iter().map(|row| format!("{}{}", row.name, row.rank)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_order_of_the_tiebreaks_decides() {
    // Both have two points: a from two wins, and b from a win against a and two draws.
    let games = "b>a a>c a>d b=c b=d c=d";
    assert_eq!(ranks(games, "wins,sb,mutual"), "a1 b2 c3 d3");
    assert_eq!(ranks(games, "sb, wins"), "b1 a2 c3 d3");
    assert_eq!(ranks(games, "mutual"), "b1 a2 c3 d3");
    assert_eq!(ranks(games, "none"), "a1 b1 c3 d3");
}

#[test]
fn a_circle_of_wins_shares_the_place() {
    assert_eq!(ranks("a>b b>c c>a a>d b>d c>d", "wins,sb,mutual"), "a1 b1 c1 d4");
}

//! Points, tie-breaks and places. A forfeit counts like a game, as in FIDE's rules for round robins.

use std::collections::HashSet;

use crate::model::{BySide, Mark, RoundRobin, Side, Table, TableRow, Tiebreak, Verdict};

pub struct Entrant {
    pub name: String,
    pub withdrawn: bool,
}

/// A game between two entrants, who are named by their index.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    pub players: BySide<usize>,
    /// Nothing until it is over.
    pub verdict: Option<Verdict>,
    pub is_forfeit: bool,
}

/// Each entrant's games: the opponent, and how it went.
struct Results(Vec<Vec<(usize, Mark)>>);

/// Entrants who are level keep the order in which they are given.
pub fn round_robin(entrants: &[Entrant], games: &[Encounter], tiebreaks: &[Tiebreak]) -> Table {
    let results = Results::of(entrants.len(), games);
    let rows = results.rows(entrants);
    let mut places = split((0..rows.len()).collect(), |player| rows[player].points);
    for tiebreak in tiebreaks {
        let break_tie = |level: Vec<usize>| match tiebreak {
            Tiebreak::Wins => split(level, |player| rows[player].wins.into()),
            Tiebreak::Sb => split(level, |player| rows[player].sonneborn_berger),
            Tiebreak::Mutual => results.split_by_mutual(level),
        };
        places = places.into_iter().flat_map(break_tie).collect();
    }
    let mut ranked = Vec::new();
    for level in &places {
        let rank = ranked.len() + 1;
        ranked.extend(level.iter().map(|&player| TableRow { rank, ..rows[player].clone() }));
    }
    let crosstable = results.crosstable(&places.concat());
    Table { edition: None, section: None, rows: ranked, unfinished: unfinished(games), crosstable }
}

/// The first `rungs` entrants are on the ladder, from the top down. The others have left it.
pub fn ladder(entrants: &[Entrant], rungs: usize, games: &[Encounter]) -> Table {
    let mut rows = Results::of(entrants.len(), games).rows(entrants);
    rows.truncate(rungs);
    Table { edition: None, section: None, rows, unfinished: unfinished(games), crosstable: None }
}

fn unfinished(games: &[Encounter]) -> usize {
    games.iter().filter(|game| game.verdict.is_none()).count()
}

/// Groups of equal value, the highest first.
fn split(players: Vec<usize>, value: impl Fn(usize) -> f64) -> Vec<Vec<usize>> {
    let mut valued: Vec<_> = players.into_iter().map(|player| (value(player), player)).collect();
    valued.sort_by(|one, other| other.0.total_cmp(&one.0));
    let groups = valued.chunk_by(|one, other| one.0 == other.0);
    groups.map(|group| group.iter().map(|&(_, player)| player).collect()).collect()
}

fn points(mark: Mark) -> Option<f64> {
    match mark {
        Mark::Won | Mark::WonByForfeit => Some(1.0),
        Mark::Drawn => Some(0.5),
        Mark::Lost | Mark::LostByForfeit => Some(0.0),
        Mark::NoResult | Mark::Unfinished => None,
    }
}

impl Encounter {
    fn mark(&self, side: Side) -> Mark {
        match (self.verdict, self.is_forfeit) {
            (Some(Verdict::Win(winner)), false) if winner == side => Mark::Won,
            (Some(Verdict::Win(winner)), true) if winner == side => Mark::WonByForfeit,
            (Some(Verdict::Win(_)), false) => Mark::Lost,
            (Some(Verdict::Win(_)), true) => Mark::LostByForfeit,
            (Some(Verdict::Draw), _) => Mark::Drawn,
            (Some(Verdict::NoResult), _) => Mark::NoResult,
            (None, _) => Mark::Unfinished,
        }
    }
}

impl Results {
    fn of(entrants: usize, games: &[Encounter]) -> Results {
        let mut results = vec![Vec::new(); entrants];
        for (game, side) in games.iter().flat_map(|game| Side::BOTH.map(|side| (game, side))) {
            results[game.players[side]].push((game.players[!side], game.mark(side)));
        }
        Results(results)
    }

    /// The opponent and the points of each game with a result.
    fn scores(&self, player: usize) -> impl Iterator<Item = (usize, f64)> {
        self.0[player].iter().filter_map(|&(opponent, mark)| Some((opponent, points(mark)?)))
    }

    /// The player's points, each game's multiplied by the weight of its opponent.
    fn weighted(&self, player: usize, weight: impl Fn(usize) -> f64) -> f64 {
        self.scores(player).fold(0.0, |sum, (opponent, points)| sum + points * weight(opponent))
    }

    /// In the order given, and ranked so.
    fn rows(&self, entrants: &[Entrant]) -> Vec<TableRow> {
        let totals: Vec<f64> = (0..entrants.len()).map(|it| self.weighted(it, |_| 1.0)).collect();
        let row = |(player, entrant): (usize, &Entrant)| TableRow {
            name: entrant.name.clone(),
            display_name: entrant.name.clone(),
            rank: player + 1,
            points: totals[player],
            played: self.scores(player).count() as u32,
            wins: self.scores(player).filter(|&(_, points)| points == 1.0).count() as u32,
            sonneborn_berger: self.weighted(player, |opponent| totals[opponent]),
            withdrawn: entrant.withdrawn,
        };
        entrants.iter().enumerate().map(row).collect()
    }

    /// Those who stay level are compared again, among themselves (FIDE Handbook C.07, article 6.2).
    fn split_by_mutual(&self, level: Vec<usize>) -> Vec<Vec<usize>> {
        let (mut open, mut settled) = (vec![level], Vec::new());
        while let Some(level) = open.pop() {
            let among: HashSet<usize> = level.iter().copied().collect();
            let mutual = |player| self.weighted(player, |other| among.contains(&other).into());
            match split(level, mutual) {
                groups if groups.len() > 1 => open.extend(groups.into_iter().rev()),
                whole => settled.extend(whole),
            }
        }
        settled
    }

    fn crosstable(&self, order: &[usize]) -> Option<Vec<Vec<Vec<Mark>>>> {
        let cell = |player: usize, opponent: usize| {
            let games = self.0[player].iter().filter(|game| game.0 == opponent);
            Some(games.map(|game| game.1).collect::<Vec<_>>()).filter(|marks| marks.len() <= 2)
        };
        let row = |&player: &usize| order.iter().map(|&other| cell(player, other)).collect();
        (order.len() <= RoundRobin::LARGEST_SECTION).then(|| order.iter().map(row).collect())?
    }
}

//! A match of two teams, or games that a secretary pairs one by one.

use super::finish::{self, Finish};
use super::games;
use crate::archive::standings;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::people::members;
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::model::{
    BySide, ClubEvent, EventKind, GameId, Player, PlayerId, Section, Team, TeamMatch,
};
use crate::notice::{Bulletin, ClubFault, EventTerms, SecretaryReport};
use crate::store::Result;
use crate::store::club::{events, pairings, players};

const SECTION: Section = TeamMatch::SECTION;
/// All their games begin in one transaction.
const MOST_BOARDS: usize = 100;

/// Names a team, or replaces its line-up. Once the match has started, players can only be added, as substitutes.
/// Returns whether it can start.
pub fn name_team(
    cx: Context,
    event: &ClubEvent,
    name: &str,
    line_up: &[Player],
    drafts: &mut Vec<Draft>,
) -> CommandResult<bool> {
    let mut team_match = of(event)?.clone();
    let (ids, teams) = (Vec::from_iter(line_up.iter().map(|player| player.id)), &team_match.teams);
    reject_if(
        ids.len() > MOST_BOARDS,
        ClubFault::BadNumber { option: "team", least: 1, most: MOST_BOARDS },
    )?;
    let place = teams
        .iter()
        .position(|team| team.name.to_lowercase() == name.to_lowercase())
        .unwrap_or(teams.len());
    reject_if(
        place > 1,
        ClubFault::ThirdTeam { teams: teams.iter().map(|team| team.name.clone()).collect() },
    )?;
    let before = teams.get(place).map(|team| team.players.clone()).unwrap_or_default();
    reject_if(team_match.boards > 0 && !ids.starts_with(&before), ClubFault::LineUpIsFixed)?;
    for (board, player) in line_up.iter().enumerate() {
        let is_elsewhere = team_match.seat(player.id).is_some_and(|(team, _)| team != place);
        reject_if(
            is_elsewhere || ids[..board].contains(&player.id),
            ClubFault::NamedTwice { handle: player.handle.clone() },
        )?;
        if team_match.boards == 0 {
            events::enter(cx.db, event.id, Section::NONE, player.id)?;
        }
        if !before.contains(&player.id) {
            let event = EventTerms::of(event, player.preferences.letters);
            drafts.push(bulletins::to(player, Bulletin::Added { event, rung: None }));
        }
    }
    for &dropped in before.iter().filter(|id| !ids.contains(id)) {
        events::strike(cx.db, event.id, dropped)?;
    }
    let replaced = place..team_match.teams.len().min(place + 1);
    team_match.teams.splice(replaced, [Team { name: name.to_owned(), players: ids }]);
    let can_start = team_match.boards == 0 && line_ups(&team_match).is_some();
    events::set_kind(cx.db, event.id, &EventKind::Match(team_match))?;
    if pairings::any(cx.db, event.id)? {
        events::set_changed(cx.db, event.id, SECTION, true)?;
    }
    Ok(can_start)
}

fn of(event: &ClubEvent) -> CommandResult<&TeamMatch> {
    Ok(event.team_match().ok_or(ClubFault::NotAMatch { event: event.name.clone() })?)
}

fn line_ups(team_match: &TeamMatch) -> Option<[&[PlayerId]; 2]> {
    let [first, second] = &team_match.teams[..] else { return None };
    (first.players.len() == second.players.len()).then_some([&first.players, &second.players])
}

/// The first team has White on the first board.
pub fn start(
    cx: Context,
    event: &ClubEvent,
    drafts: &mut Vec<Draft>,
) -> CommandResult<SecretaryReport> {
    let team_match = of(event)?;
    reject_if(team_match.boards > 0, ClubFault::HasStarted { event: event.name.clone() })?;
    let [first, second] = line_ups(team_match).ok_or(ClubFault::TeamsNotReady)?;
    for &id in first.iter().chain(second) {
        let player = players::get(cx.db, id)?;
        let is_in = !events::sections_of(cx.db, event.id, id)?.is_empty();
        let can_play = is_in && !player.stopped && members::may_play(cx, &player)?;
        reject_if(!can_play, ClubFault::HasWithdrawn { handle: player.handle })?;
    }
    let (boards, rounds) = (first.len(), 1 + usize::from(team_match.double));
    for round in 0..rounds {
        for (board, (&one, &other)) in first.iter().zip(second).enumerate() {
            let (white, black) = if (board + round) % 2 == 0 { (one, other) } else { (other, one) };
            begin(cx, event, BySide { white, black }, round as u32 + 1, drafts)?;
        }
    }
    events::set_kind(
        cx.db,
        event.id,
        &EventKind::Match(TeamMatch { boards, ..team_match.clone() }),
    )?;
    let (players, games) = (2 * boards, rounds * boards);
    Ok(SecretaryReport::Started { event: event.name.clone(), players, sections: 1, games })
}

/// One more game, in the round after the last of either player.
pub fn pair(
    cx: Context,
    event: &ClubEvent,
    [white, black]: [&Player; 2],
    drafts: &mut Vec<Draft>,
) -> CommandResult<GameId> {
    of(event)?;
    reject_if(white.id == black.id, ClubFault::NamedTwice { handle: white.handle.clone() })?;
    let earlier = pairings::of(cx.db, event.id, SECTION)?;
    let theirs =
        earlier.iter().filter(|it| it.side_of(white.id).or(it.side_of(black.id)).is_some());
    let round = theirs.map(|pairing| pairing.round).max().unwrap_or(0) + 1;
    Ok(begin(cx, event, BySide { white: white.id, black: black.id }, round, drafts)?)
}

fn begin(
    cx: Context,
    event: &ClubEvent,
    players: BySide<PlayerId>,
    round: u32,
    drafts: &mut Vec<Draft>,
) -> Result<GameId> {
    events::add_section(cx.db, event.id, SECTION, false)?;
    for player in [players.white, players.black] {
        events::strike(cx.db, event.id, player)?;
        events::enter(cx.db, event.id, SECTION, player)?;
        events::set_withdrawn(cx.db, event.id, SECTION, player, false)?;
    }
    let terms = games::terms(cx, event, SECTION, players)?;
    let pairing = pairings::add(cx.db, event.id, SECTION, round, players)?;
    let update = games::begin(cx, event, pairing, players, terms)?;
    let game = update.game.id;
    drafts.extend(update.commit(cx)?);
    Ok(game)
}

pub fn advance(cx: Context, event: &ClubEvent, team_match: &TeamMatch) -> Result<Vec<Draft>> {
    let Finish::ToTell { is_corrected } = finish::of(cx, event, SECTION)? else {
        return Ok(Vec::new());
    };
    let sheet = standings::sheet(cx.db, event, team_match)?;
    let winner = match &sheet.teams[..] {
        [one, other] if one.points > other.points => Some(one.name.clone()),
        [one, other] if one.points < other.points => Some(other.name.clone()),
        _ => None,
    };
    let (name, has_teams) = (event.name.clone(), sheet.teams.len() == 2);
    let bulletin = Bulletin::MatchResult { event: name, sheet, winner, has_teams, is_corrected };
    finish::tell(cx, event, SECTION, &bulletin)
}

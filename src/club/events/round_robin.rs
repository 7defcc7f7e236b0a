//! A round robin from its start to its final table.

use super::finish::{self, Finish};
use super::games;
use crate::archive::{rating, standings};
use crate::club::context::Context;
use crate::club::people::members;
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::events::{berger, schedule};
use crate::model::{BySide, ClubEvent, Pairing, Player, RoundRobin, Section};
use crate::notice::{Bulletin, EventTerms, MailKind, PairingLine, SecretaryReport};
use crate::store::Result;
use crate::store::club::{events, pairings, players};

/// Those who can play, in the order in which they joined.
pub fn waiting(cx: Context, event: &ClubEvent) -> Result<Vec<Player>> {
    let mut field = Vec::new();
    for entry in events::entries(cx.db, event.id, Section::NONE)? {
        let player = players::get(cx.db, entry.player)?;
        field.extend(members::may_play(cx, &player)?.then_some(player));
    }
    Ok(field)
}

/// Starts a field of two or more. Its ratings decide the sections and the pairing numbers.
pub fn start(
    cx: Context,
    event: &ClubEvent,
    rules: &RoundRobin,
    field: Vec<Player>,
    drafts: &mut Vec<Draft>,
) -> Result<SecretaryReport> {
    let game = event.terms.rules.to_string();
    let rated = |player: Player| Ok((rating::of(cx.db, &game, player.id)?, player));
    let mut field = field.into_iter().map(rated).collect::<Result<Vec<_>>>()?;
    field.sort_by(|one, other| other.0.total_cmp(&one.0));
    let field: Vec<Player> = field.into_iter().map(|(_, player)| player).collect();

    events::clear_date(cx.db, event.id)?;
    if !rules.repeat {
        events::close(cx.db, event.id)?;
        // Also those who can no longer play.
        for entry in events::entries(cx.db, event.id, Section::NONE)? {
            events::strike(cx.db, event.id, entry.player)?;
        }
    }
    let sections = schedule::sections(&field, rules.section_size());
    let is_numbered = rules.repeat || sections.len() > 1;
    let first = events::sections(cx.db, event.id)?.len() as u32 + 1;
    let (count, mut games) = (sections.len(), 0);
    for (section, players) in (first..).map(Section).zip(sections) {
        events::add_section(cx.db, event.id, section, is_numbered)?;
        for player in players {
            events::strike(cx.db, event.id, player.id)?;
            events::enter(cx.db, event.id, section, player.id)?;
        }
        for meeting in berger::pairings(players.len(), if rules.double { 2 } else { 1 }) {
            let pair =
                BySide { white: players[meeting.white].id, black: players[meeting.black].id };
            pairings::add(cx.db, event.id, section, meeting.round, pair)?;
        }

        let boards = start_games(cx, event, rules, section)?;
        let pairings = pairings::of(cx.db, event.id, section)?;
        for player in players {
            drafts.push(bulletins::to(
                player,
                Bulletin::Pairings {
                    event: EventTerms::of(event, player.preferences.letters),
                    section: is_numbered.then_some(section),
                    games: pairings.iter().filter_map(|it| line(it, player, players)).collect(),
                },
            ));
        }
        games += pairings.len();
        drafts.extend(boards);
    }
    let (event, players) = (event.name.clone(), field.len());
    Ok(SecretaryReport::Started { event, players, sections: count, games })
}

fn line(pairing: &Pairing, reader: &Player, players: &[Player]) -> Option<PairingLine> {
    let you = pairing.side_of(reader.id)?;
    let opponent = players.iter().find(|player| player.id == pairing.players[!you])?.handle.clone();
    Some(PairingLine { round: pairing.round, you, opponent, game: pairing.progress.game() })
}

/// Returns the boards for those who are to move. The others have their pairings, and need no mail yet.
fn start_games(
    cx: Context,
    event: &ClubEvent,
    rules: &RoundRobin,
    section: Section,
) -> Result<Vec<Draft>> {
    let (pairings, mut drafts) = (pairings::of(cx.db, event.id, section)?, Vec::new());
    for pairing in schedule::startable(&pairings, rules.at_once) {
        let terms = games::terms(cx, event, section, pairing.players)?;
        drafts.extend(games::begin(cx, event, pairing.id, pairing.players, terms)?.commit(cx)?);
    }
    drafts.retain(|draft| draft.body.kind() == MailKind::YourTurn);
    Ok(drafts)
}

pub fn start_full_sections(
    cx: Context,
    event: &ClubEvent,
    rules: &RoundRobin,
) -> Result<Vec<Draft>> {
    let (mut field, mut drafts) = (waiting(cx, event)?, Vec::new());
    field.truncate(field.len() - field.len() % rules.section_size());
    if !field.is_empty() && event.starts.is_none() {
        start(cx, event, rules, field, &mut drafts)?;
    }
    Ok(drafts)
}

pub fn start_on_its_date(cx: Context, event: &ClubEvent, rules: &RoundRobin) -> Result<Vec<Draft>> {
    let (field, mut drafts) = (waiting(cx, event)?, Vec::new());
    if field.len() < 2 {
        let (waiting, takes_entries) = (field.len(), event.takes_entries);
        let bulletin = Bulletin::NotStarted { event: event.name.clone(), waiting, takes_entries };
        return bulletins::to_secretaries(cx, &bulletin);
    }
    start(cx, event, rules, field, &mut drafts).map(|_| drafts)
}

/// A result lets further games start, or is the last.
pub fn advance(
    cx: Context,
    event: &ClubEvent,
    rules: &RoundRobin,
    section: Section,
) -> Result<Vec<Draft>> {
    let is_corrected = match finish::of(cx, event, section)? {
        Finish::NotYet => return start_games(cx, event, rules, section),
        Finish::Told => return Ok(Vec::new()),
        Finish::ToTell { is_corrected } => is_corrected,
    };
    let is_numbered = events::sections(cx.db, event.id)?.contains(&(section, true));
    let table = standings::of_section(cx.db, event, section, &rules.tiebreaks)?;
    let bulletin = Bulletin::FinalTable {
        event: event.name.clone(),
        section: is_numbered.then_some(section),
        winners: table
            .rows
            .iter()
            .filter(|row| row.rank == 1)
            .map(|row| row.display_name.clone())
            .collect(),
        table,
        tiebreaks: rules.tiebreaks.clone(),
        is_corrected,
    };
    finish::tell(cx, event, section, &bulletin)
}

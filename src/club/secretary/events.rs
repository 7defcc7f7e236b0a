//! `event open`, `add`, `team`, `pair`, `start`, `close` and `cancel`.

use jiff::Timestamp;

use super::authority::{self, Deed};
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::events::{entries, reinstate, round_robin, team_match};
use crate::club::game::start::{winning_line, with_position};
use crate::club::people::members;
use crate::club::post::bulletins;
use crate::command::{CalendarDay, EventChange, EventPlan};
use crate::model::{ClubEvent, EventKind, EventName, Handle, Player};
use crate::notation::{self, Language};
use crate::notice::{Bulletin, ClubFault, EventTerms, Rejection, SecretaryReport};
use crate::rules::Game;
use crate::store::club::changes::Change;
use crate::store::club::{events, pairings, players};

pub fn open(deed: &mut Deed, plan: EventPlan) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    let EventPlan { name, terms, mut kind, starts, opening } = plan;
    if let Some(event) = events::by_name(cx.db, name.as_str())? {
        return Err(ClubFault::EventExists { event: event.name }.into());
    }
    let language =
        deed.by.secretary().map_or(cx.settings.newcomer().letters, |it| it.preferences.letters);
    let mut board =
        with_position(cx, terms.clone())?.opening().map_err(|why| Rejection::BadFen { why })?;
    if let (EventKind::RoundRobin(round_robin), Some(text)) = (&mut kind, opening) {
        reject_if(terms.lacks_position(), ClubFault::OpeningNeedsPosition)?;
        round_robin.opening = play_opening(&mut board, &text, language)?;
    }
    if let Some(line) = winning_line(cx, board, language) {
        return Err(Rejection::WinsAtOnce { line, is_event: true }.into());
    }
    let starts = starts.map(|day| start_of(cx, day).ok_or(ClubFault::DateIsPast)).transpose()?;
    let event = events::add(cx.db, &name, &terms, &kind, starts)?;
    if event.team_match().is_some() {
        events::close(cx.db, event.id)?;
    }
    deed.record(Change { verb: "event open", event: Some(name), ..Change::default() })?;
    Ok(SecretaryReport::Opened { event: EventTerms::of(&event, language) })
}

/// Returns its turns in the frozen spelling.
fn play_opening(board: &mut Game, text: &str, language: Language) -> CommandResult<Vec<String>> {
    let turns = notation::read_turns(board, text, language);
    let mut frozen = Vec::new();
    for turn in turns.map_err(|why| Rejection::BadScore { why })? {
        frozen.push(notation::encode_turn(board, &turn));
        board.play(&turn);
    }
    reject_if(board.outcome().is_some(), ClubFault::OpeningEndsGame)?;
    Ok(frozen)
}

/// When that day begins in the club's zone, if it is still to come.
fn start_of(cx: Context, day: CalendarDay) -> Option<Timestamp> {
    let zone = &cx.settings.timezone;
    let date = day.upcoming(cx.now.to_zoned_datetime(zone.clone()).date())?;
    Some(date.to_zoned_datetime(zone.clone()).ok()?.timestamp()).filter(|&start| start > cx.now)
}

pub fn change(
    deed: &mut Deed,
    name: &EventName,
    change: EventChange,
) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    let event = &entries::find(cx, name)?;
    let name = event.name.clone();
    let of_event = |verb| Change { verb, event: Some(event.name.clone()), ..Change::default() };
    let (record, report) = match change {
        EventChange::Add(handles) => return add(deed, event, handles),
        EventChange::Team(team, handles) => {
            let line_up =
                handles.iter().map(|it| entrant(cx, it)).collect::<CommandResult<Vec<_>>>()?;
            let can_start = team_match::name_team(cx, event, &team, &line_up, &mut deed.drafts)?;
            for player in line_up {
                let (player, detail) = (Some(player.id), Some(format!("({team})")));
                deed.record(Change { player, detail, ..of_event("event team") })?;
            }
            return Ok(SecretaryReport::TeamNamed { event: name, team, handles, can_start });
        }
        EventChange::Pair(white, black) => {
            let players = [&entrant(cx, &white)?, &entrant(cx, &black)?];
            let game = team_match::pair(cx, event, players, &mut deed.drafts)?;
            let record = Change { game: Some(game), ..of_event("event pair") };
            (record, SecretaryReport::Paired { event: name, game, white, black })
        }
        EventChange::Start => (of_event("event start"), start(deed, event)?),
        EventChange::Close => (of_event("event close"), close(cx, event)?),
        EventChange::Cancel => (of_event("event cancel"), cancel(deed, event)?),
    };
    deed.record(record)?;
    Ok(report)
}

fn entrant(cx: Context, handle: &Handle) -> CommandResult<Player> {
    let player = authority::known(cx, handle)?;
    reject_if(!members::may_play(cx, &player)?, ClubFault::IsNoMember { handle: handle.clone() })?;
    reject_if(player.stopped, ClubFault::HasStopped { handle: handle.clone() })?;
    Ok(player)
}

fn add(deed: &mut Deed, event: &ClubEvent, handles: Vec<Handle>) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    // Closed entries keep members from joining. They bind a secretary only once the event has started.
    let is_to_start = !event.is_ladder() && events::sections(cx.db, event.id)?.is_empty();
    let (mut added, mut reinstated) = (Vec::new(), Vec::new());
    for handle in handles {
        let player = entrant(cx, &handle)?;
        if reinstate::in_event(cx, event, &player, &mut deed.drafts)? {
            reinstated.push(handle);
        } else {
            reject_if(
                event.team_match().is_some(),
                ClubFault::IsAMatch { event: event.name.clone() },
            )?;
            if !is_to_start {
                entries::check_open(event)?;
            }
            let rung = entries::enter(cx, event, &player)?;
            let terms = EventTerms::of(event, player.preferences.letters);
            deed.drafts.push(bulletins::to(&player, Bulletin::Added { event: terms, rung }));
            added.push(handle);
        }
        let (event, player) = (Some(event.name.clone()), Some(player.id));
        deed.record(Change { verb: "event add", event, player, ..Change::default() })?;
    }
    Ok(SecretaryReport::Added {
        event: event.name.clone(),
        handles: added,
        reinstated,
        waits_for_you: is_to_start && event.waits_for_secretary(),
    })
}

fn start(deed: &mut Deed, event: &ClubEvent) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    if event.team_match().is_some() {
        return team_match::start(cx, event, &mut deed.drafts);
    }
    let name = event.name.clone();
    let rules = event.round_robin().ok_or(ClubFault::LadderNeedsNoStart { event: name.clone() })?;
    let has_started = !rules.repeat && pairings::any(cx.db, event.id)?;
    reject_if(has_started, ClubFault::HasStarted { event: name.clone() })?;
    let field = round_robin::waiting(cx, event)?;
    reject_if(field.len() < 2, ClubFault::TooFewToStart { event: name, waiting: field.len() })?;
    Ok(round_robin::start(cx, event, rules, field, &mut deed.drafts)?)
}

fn close(cx: Context, event: &ClubEvent) -> CommandResult<SecretaryReport> {
    entries::check_open(event)?;
    events::close(cx.db, event.id)?;
    let (is_ladder, waiting) = (event.is_ladder(), round_robin::waiting(cx, event)?.len());
    Ok(SecretaryReport::Closed { event: event.name.clone(), is_ladder, waiting })
}

fn cancel(deed: &mut Deed, event: &ClubEvent) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    reject_if(pairings::any(cx.db, event.id)?, ClubFault::HasGames { event: event.name.clone() })?;
    for player in events::players(cx.db, event.id)? {
        let bulletin = Bulletin::Cancelled { event: event.name.clone() };
        deed.drafts.push(bulletins::to(&players::get(cx.db, player)?, bulletin));
    }
    events::remove(cx.db, event.id)?;
    Ok(SecretaryReport::Cancelled { event: event.name.clone() })
}

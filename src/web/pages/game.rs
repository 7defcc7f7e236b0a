//! One game. It is replayed from its public score, so no secret of a running game can show.

use minijinja::context;

use super::{ending, listing};
use crate::archive;
use crate::model::{Ending, EventName, GameNumber, Viewer};
use crate::notation;
use crate::rules::Game;
use crate::store::archive::games::Archived;
use crate::store::archive::results;
use crate::store::club::events;
use crate::web::error::{Error, Result};
use crate::web::page::{Fields, PageContext};
use crate::web::replay;
use crate::web::route::Route;

/// All that the page takes from the database. An export makes it anew only if this has changed.
#[derive(Debug)]
pub struct Facts {
    archived: Archived,
    annotated_pgn: Option<String>,
    ending: Option<Ending>,
    /// If it is one of the club's.
    event: Option<EventName>,
}

impl Facts {
    pub fn of(page: &PageContext, number: GameNumber) -> Result<Facts> {
        let archived = public_game(page, number)?;
        let (mut ending, mut event) = (None, None);
        if let Some(id) = number.in_club() {
            ending = results::ending(page.db, id)?;
            event = events::by_name(page.db, archived.tags.or_unknown("Event"))?.map(|it| it.name);
        }
        let annotated_pgn = archive::annotated_pgn(page.db, &archived)?;
        Ok(Facts { archived, annotated_pgn, ending, event })
    }

    pub fn page(&self, page: &PageContext, query: &Fields) -> Result<String> {
        let Archived { number, ref tags, ref rules, .. } = self.archived;
        let game = archive::replay(&self.archived)?;
        let annotations = self.annotated_pgn.as_deref().and_then(archive::annotations_in);
        let tag = |name| tags.get(name).filter(|text| !["", "?", "-"].contains(text));
        let event = tag("Event").filter(|event| !event.ends_with(&number.to_string()));
        let event_link = || self.event.as_ref().map(|it| page.link(Route::Event(it.to_string())));
        let ending = match number {
            GameNumber::Club(_) => self.ending.map(|it| ending::of_club_game(&game, it)),
            GameNumber::Imported(_) => Some(ending::of_import(&game, tags)),
        };
        page.whole(
            "game",
            context! {
                number => number.to_string(),
                white => listing::player(page, number, tags.or_unknown("White")),
                black => listing::player(page, number, tags.or_unknown("Black")),
                ending,
                date => tag("Date").map(listing::date),
                event => event.map(|name| context! { name, link => event_link() }),
                round => tag("Round"),
                rules => listing::rules(page, rules)?,
                pgn => page.link(Route::Pgn(number)),
                opens_at => turns_to(&game, query.get("position")),
                replay => replay::of(page, &game, &annotations.unwrap_or_default())?,
            },
        )
    }
}

fn public_game(page: &PageContext, number: GameNumber) -> Result<Archived> {
    archive::game(page.db, number, Viewer::Anyone, &page.budget)?.ok_or(Error::Missing)
}

/// After how many turns the game first had this position.
fn turns_to(game: &Game, fen: &str) -> Option<usize> {
    let wanted = notation::hash_of_fen(fen).ok()?;
    let positions =
        game.played().map(|(state, _)| state).chain([game.state()]).map(|it| it.position());
    positions.map(|it| it.board.hash(it.side)).position(|hash| hash == wanted)
}

pub fn pgn(page: &PageContext, number: GameNumber) -> Result<String> {
    let game = public_game(page, number)?;
    Ok(archive::annotated_pgn(page.db, &game)?.map_or_else(|| archive::pgn(page.db, &game), Ok)?)
}

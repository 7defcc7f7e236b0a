//! A player's own board, and what others see who are given its address.

use jiff::Timestamp;
use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::send::Envelope;
use super::tapping::Tried;
use super::{ending, listing};
use crate::archive;
use crate::model::{GameId, GameNumber, GameView, Offer, ReplyKey, Viewer};
use crate::notation;
use crate::rules::Color;
use crate::store::club::{games, keys, players};
use crate::web::error::{Error, Result};
use crate::web::page::{Fields, PageContext, value};
use crate::web::route::Route;

/// It is the same for every number, so it tells nothing of any game.
pub fn shell(page: &PageContext) -> Result<String> {
    page.whole("play", context! { script => page.asset("play.js") })
}

pub fn panel(page: &PageContext, id: GameId, form: &Fields, now: Timestamp) -> Result<String> {
    if form.get("key").is_empty() {
        return shared(page, id, form);
    }
    let key = ReplyKey::parse(form.get("key")).ok_or(Error::Missing)?;
    let sent =
        keys::find(page.db, &key, now)?.filter(|sent| sent.link.is_some()).ok_or(Error::Missing)?;
    let shown = sent.shown.iter().find(|shown| shown.game == id).ok_or(Error::Missing)?;
    let (player, game) = players::by_address(page.db, &sent.to)?
        .zip(games::get(page.db, id)?)
        .ok_or(Error::Missing)?;
    let game = GameView::of(&game, game.side_of(player.id).ok_or(Error::Missing)?);
    let public = (!game.terms.private).then(|| page.link(Route::Game(GameNumber::Club(id))));
    // Board mails get forwarded, so an old link shows no later board.
    if shown.revision != game.revision {
        return page.fragment("moved-on", context! { public });
    }
    let page = &PageContext { letters: player.preferences.letters, ..page.clone() };
    let tried = match game.ending {
        Some(_) => Tried::closed(game.board().clone()),
        None => Tried::new(page, game.board().clone(), form, None)?,
    };
    let envelope = |key| Envelope::new(page, &game, key, sent.shown.len() > 1);
    let offer = |offer: &Offer| {
        // The key answers only the offers that its mail showed.
        let links = envelope(shown.offers.contains(offer).then_some(&key)).answers(*offer);
        context! { kind => value(offer), links }
    };
    let values = context! {
        kept => kept(game.board().turns().len(), game.you.color()),
        number => id.to_string(),
        opponent => page.words(&game.opponent)?,
        rules => listing::rules(page, &game.terms.rules.to_string())?,
        rule => page.words(notation::one_line(&game.terms.rules))?,
        public,
        your_turn => game.your_turn(),
        ending => game.ending.map(|it| ending::of_club_game(game.board(), it)),
        deadline => value(game.clock.deadline(now)),
        is_overdue => game.clock.flag().is_some_and(|flag| flag <= now),
        now => now.to_string(),
        timezone => player.preferences.timezone_name(),
        planned => game.planned,
        your_offers => value(&game.your_offers),
        their_offers => game.their_offers.iter().map(offer).collect::<Vec<_>>(),
        sending => envelope(Some(&key)).sending(&tried.line),
    };
    page.fragment("own-panel", merge_maps([tried.values(page, game.you.color())?, values]))
}

/// With no key it shows no more than the game's public page.
fn shared(page: &PageContext, id: GameId, form: &Fields) -> Result<String> {
    let number = GameNumber::Club(id);
    let public = archive::game(page.db, number, Viewer::Anyone, &page.budget)?;
    let public = public.ok_or(Error::Missing)?;
    let turns = form.get("at").parse().unwrap_or(usize::MAX).min(public.turns as usize);
    let viewer = form.side("side").unwrap_or(Color::White);
    let tried = Tried::new(page, archive::replay(&public)?.rewound(turns), form, None)?;
    let values = context! {
        kept => kept(turns, viewer),
        number => id.to_string(),
        players => value(["White", "Black"].map(|side| public.tags.or_unknown(side))),
        public => page.link(Route::Game(number)),
    };
    page.fragment("shared-panel", merge_maps([tried.values(page, viewer)?, values]))
}

/// What the address holds beside the line, so that it shows this position to anyone.
fn kept(turns: usize, viewer: Color) -> Value {
    value((("at", turns), ("side", viewer)))
}

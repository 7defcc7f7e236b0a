//! Questions to the archive. Anybody may ask; only a proven player sees their private games.

use super::context::Context;
use super::error::{CommandError, CommandResult, reject_if, unless_rejected};
use super::letter::request::Requester;
use super::letter::work;
use crate::archive::{self, SearchError};
use crate::command::Lookup;
use crate::model::{
    Filter, GameId, GameNumber, Handle, Player, ReplyContext, Revision, Shown, Viewer,
};
use crate::notation::{self, Language};
use crate::notice::{Answer, Attachment, Found, Rejection};
use crate::phrases::clipped;
use crate::rules::{Budget, Game, RuleSet};
use crate::store::archive::games::{self as archived, Archived};
use crate::store::archive::ratings;
use crate::store::archive::search::Hit;
use crate::store::club::{games, players};
use crate::store::{Connection, Result};

/// Each may read the whole archive, while all other mail waits.
const MOST_LOOKUPS: usize = 20;
/// The bytes of annotated games in one mail. Further games come without their annotations.
const MOST_ANNOTATED_BYTES: usize = 4 << 20;
/// How much PGN is loaded, written and packed for one unit of work.
const BYTES_FOR_A_UNIT: u64 = 20;
const LONGEST_COMMENT: usize = 3_000;
const BEST_OF_ONE_GAME: u32 = 50;
const BEST_OF_EACH_GAME: u32 = 5;
const WORK_OF_A_RANKING: u64 = 500;

/// Who asks, and what is left of one letter's allowance.
pub struct Inquiry<'a> {
    db: &'a Connection,
    budget: &'a Budget,
    player: Option<Player>,
    proven: bool,
    /// Of the look-up in hand.
    pub letters: Language,
    reply: &'a ReplyContext,
    /// The asker's own running games among those shown.
    pub looked_up: Vec<Shown>,
    lookups_left: usize,
    pgn_games: usize,
    pgn_games_left: usize,
    annotated_bytes: usize,
}

impl<'a> Inquiry<'a> {
    pub fn new(cx: Context<'a>, requester: &Requester<'a>) -> Result<Self> {
        let Context { db, settings, budget, .. } = cx;
        Ok(Inquiry {
            db,
            budget,
            player: players::by_address(db, requester.address)?.filter(|_| requester.proven),
            letters: Language::default(),
            proven: requester.proven,
            reply: requester.reply,
            looked_up: Vec::new(),
            lookups_left: MOST_LOOKUPS,
            pgn_games: settings.limits.pgn_games,
            pgn_games_left: settings.limits.pgn_games,
            annotated_bytes: 0,
        })
    }

    /// `named` is the game whose number stood in front of the command.
    pub fn answer(&mut self, lookup: Lookup, named: Option<GameId>) -> CommandResult<Answer> {
        reject_if(self.lookups_left == 0, Rejection::TooManyLookups { most: MOST_LOOKUPS })?;
        reject_if(self.budget.is_spent(), Rejection::TooMuchWork)?;
        self.lookups_left -= 1;
        self.budget.spend(work::OF_A_BOARD);
        let in_hand = named.or(self.reply.game_in_hand()).map(GameNumber::Club);
        let found = match lookup {
            Lookup::Search(filter) => {
                let page = archive::page(self.db, self.find(&filter)?, filter.page)?;
                Found::Search { page, mine: filter.is_mine() }
            }
            Lookup::Show { game, turns } => self.show(game.or(in_hand), turns)?,
            Lookup::PgnOfGame(game) => {
                let archived = self.game(game.or(in_hand))?;
                self.note_if_own(archived.number, true)?;
                self.attach(&[archived], 1)?
            }
            Lookup::PgnOfSearch(filter) => self.pgn(&filter)?,
            Lookup::PgnOfRunning => self.running_games()?,
            Lookup::Explore { rules, turns } => self.explore(&rules, &turns)?,
            Lookup::Ratings(rules) => self.ratings(rules.as_ref())?,
            Lookup::Player(handle) => self.profile(handle)?,
        };
        Ok(Answer::Found { found: Box::new(found) })
    }

    fn viewer(&self) -> Viewer {
        self.player.as_ref().map_or(Viewer::Anyone, |player| Viewer::Player(player.id))
    }

    fn find(&self, filter: &Filter) -> CommandResult<Vec<Hit>> {
        archive::find(self.db, filter, self.letters, self.viewer(), self.budget).map_err(|error| {
            match error {
                SearchError::Filter(why) => Rejection::BadFilter { why }.into(),
                SearchError::Store(error) => CommandError::from(error),
            }
        })
    }

    /// A private game is refused in the same words as one that does not exist.
    fn game(&self, number: Option<GameNumber>) -> CommandResult<Archived> {
        let number = number.ok_or(Rejection::NameAGame)?;
        let rejection = Rejection::NoGameToShow { game: number, proven: self.proven };
        Ok(archive::game(self.db, number, self.viewer(), self.budget)?.ok_or(rejection)?)
    }

    /// A turn in reply to the answer is then meant for this game, and is late if an earlier board was shown.
    fn note_if_own(&mut self, number: GameNumber, is_present: bool) -> Result<()> {
        let Some(player) = &self.player else { return Ok(()) };
        let running = games::running(self.db, player.id)?;
        if let Some(game) = running.iter().find(|game| Some(game.id) == number.in_club()) {
            let revision = if is_present { game.revision } else { Revision::default() };
            let offers = self.reply.shown(game.id).map(|shown| shown.offers.clone());
            self.looked_up.retain(|shown| shown.game != game.id);
            self.looked_up.push(Shown {
                game: game.id,
                revision,
                offers: offers.unwrap_or_default(),
            });
        }
        Ok(())
    }

    /// The game is replayed from its public score, so no secret of a running one can show.
    fn show(&mut self, number: Option<GameNumber>, turns: Option<usize>) -> CommandResult<Found> {
        let archived = self.game(number)?;
        let whole = archive::replay(&archived).map_err(|why| {
            tracing::error!("{why}");
            Rejection::CannotReplay { game: archived.number }
        })?;
        self.budget.spend(whole.work());
        let length = whole.turns().len();
        let turns = turns.unwrap_or(length);
        reject_if(turns > length, Rejection::NoSuchTurn { game: archived.number, turns: length })?;
        self.note_if_own(archived.number, turns == length)?;
        let board = whole.rewound(turns);
        Ok(Found::Game {
            title: notation::title(whole.rules()),
            score: notation::write_score(&board, self.letters),
            facts: notation::facts(&board, self.letters),
            comment: archive::annotated_pgn(self.db, &archived)?
                .as_deref()
                .and_then(archive::annotations_in)
                .and_then(|notes| notes.comment_after(turns))
                .map(|words| clipped(&words, LONGEST_COMMENT)),
            has_ended: !archived.is_running(),
            game: archive::listing(archived),
            after: (turns < length).then_some(turns),
            position: board,
        })
    }

    fn pgn(&mut self, filter: &Filter) -> CommandResult<Found> {
        let hits = self.find(filter)?;
        let total = hits.len();
        let slots = archive::newest(hits, filter.page.unwrap_or(1), self.pgn_games);
        let games = slots.into_iter().rev().map(|slot| archived::load(self.db, slot));
        self.attach(&games.collect::<Result<Vec<_>>>()?, total)
    }

    fn running_games(&mut self) -> CommandResult<Found> {
        let seats =
            self.player.as_ref().map_or(Ok(Vec::new()), |it| games::seats(self.db, it.id))?;
        let mut games = Vec::new();
        for &(id, _) in seats.iter().take(self.pgn_games).take_while(|_| !self.budget.is_spent()) {
            games.extend(unless_rejected(self.game(Some(GameNumber::Club(id))))?);
        }
        self.attach(&games, seats.len())
    }

    fn attach(&mut self, games: &[Archived], total: usize) -> CommandResult<Found> {
        let left = self.pgn_games_left.checked_sub(games.len());
        self.pgn_games_left = left.ok_or(Rejection::TooMuchPgn { most: self.pgn_games })?;
        let name = match games {
            [only] => format!("game-{}.pgn", only.number.to_string().trim_start_matches('#')),
            _ => "games.pgn".to_owned(),
        };
        let (mut text, mut lacks_annotations) = (String::new(), false);
        for game in games {
            lacks_annotations |= self.annotated_bytes > MOST_ANNOTATED_BYTES;
            let annotated =
                if lacks_annotations { None } else { archive::annotated_pgn(self.db, game)? };
            self.annotated_bytes += annotated.as_ref().map_or(0, String::len);
            text += &annotated.map_or_else(|| archive::pgn(self.db, game), Ok)?;
        }
        self.budget.spend(text.len() as u64 / BYTES_FOR_A_UNIT);
        let file = (!games.is_empty()).then_some(Attachment { name, text });
        Ok(Found::Pgn { games: games.len(), total, file, lacks_annotations })
    }

    fn explore(&self, rules: &RuleSet, turns: &str) -> CommandResult<Found> {
        let mut game = Game::new(rules);
        game.charge_to(self.budget);
        notation::play_score(&mut game, turns, self.letters)
            .map_err(|why| Rejection::BadScore { why })?;
        Ok(Found::Explored {
            title: notation::title(rules),
            score: notation::write_score(&game, self.letters),
            played: archive::explore(self.db, &game, self.letters, self.viewer())?,
            position: game,
        })
    }

    fn ratings(&self, only: Option<&RuleSet>) -> Result<Found> {
        let (rule_sets, most) = match only {
            Some(rules) => (vec![rules.to_string()], BEST_OF_ONE_GAME),
            None => (archived::rule_sets(self.db, self.viewer())?, BEST_OF_EACH_GAME),
        };
        let mut lists = Vec::new();
        for rules in &rule_sets {
            self.budget.spend(WORK_OF_A_RANKING);
            lists.push(ratings::best(self.db, rules, most, self.viewer())?);
        }
        lists.retain(|list| !list.is_empty());
        Ok(Found::Ratings { rules: only.map(RuleSet::to_string), lists })
    }

    /// Somebody who has only been invited is no player yet.
    fn profile(&self, handle: Handle) -> CommandResult<Found> {
        let player = players::by_handle(self.db, &handle)?.filter(|player| !player.stranger);
        let player = player.ok_or(Rejection::NoSuchPlayer { handle })?;
        let standings = ratings::of_player(self.db, player.id, self.viewer())?;
        Ok(Found::Player { handle: player.handle, standings })
    }
}

//! Which game a command is about.

use crate::club::error::{CommandResult, reject_if, unless_rejected};
use crate::command::{Command, GameCommand, GameOrder, Order, Rival, excerpt};
use crate::model::{Challenge, GameId, Handle, Player, ReplyContext, Scope, Summary};
use crate::notice::Rejection;
use crate::store::club::{challenges, games, players};
use crate::store::{Connection, Result};

/// Enough to choose from in a question.
const MOST_CHOICES: u32 = 10;

/// Finds the game of each of a letter's commands, in the order written.
pub struct Router<'a> {
    db: &'a Connection,
    player: &'a Player,
    reply: &'a ReplyContext,
    /// The games of the commands so far.
    found: Vec<GameId>,
    has_accepted: bool,
    has_challenged: bool,
}

impl<'a> Router<'a> {
    pub fn new(
        db: &'a Connection,
        player: &'a Player,
        reply: &'a ReplyContext,
        orders: &[Order],
    ) -> Self {
        let has_challenged =
            orders.iter().any(|order| matches!(order.command, Command::Challenge(_)));
        Router { db, player, reply, found: Vec::new(), has_accepted: false, has_challenged }
    }

    pub fn game_of(&mut self, order: &GameOrder) -> CommandResult<GameId> {
        let (named, rival, command) = (order.game, order.rival, &order.command);
        let game = match named.or(self.companion(command)).or(self.in_hand(command)) {
            Some(game) => game,
            None => self.only_fit(order)?,
        };
        // Whoever rewrites the subject of a game's mail may think that it counts.
        let is_reply_to_game = self.reply.scope == Scope::ShownGames && self.reply.shown.len() == 1;
        let in_subject = self.reply.subject_game.filter(|_| is_reply_to_game && named.is_none());
        if let Some(rival) = rival.or(in_subject.map(Rival::Numbered))
            && rival.game() != game
            && !command.properties().only_looks
        {
            // The first is the answer's example, which people copy.
            let mut games = self.games_meant_by(rival)?;
            let is_other = !games.is_empty() && !games.contains(&game);
            games.truncate(MOST_CHOICES as usize - 1);
            games.push(game);
            reject_if(is_other, Rejection::WhichGame { sent: excerpt(&order.text), games })?;
        }
        self.has_accepted |=
            matches!(command, GameCommand::Accept(None) | GameCommand::Agree) && !order.is_guess();
        if !self.found.contains(&game) {
            self.found.push(game);
        }
        Ok(game)
    }

    fn games_meant_by(&self, rival: Rival) -> Result<Vec<GameId>> {
        let open = opponents(self.db, self.player)?;
        let Some((_, opponent)) = open.iter().find(|(game, _)| *game == rival.game()) else {
            // "I won game 2" is chat, but "Hi Carl" is for Carl even if his game is over.
            return Ok(Vec::from_iter(matches!(rival, Rival::ByOpponent(_)).then(|| rival.game())));
        };
        Ok(match rival {
            Rival::Numbered(game) => vec![game],
            Rival::ByOpponent(_) => {
                open.iter().filter(|(_, other)| other == opponent).map(|(game, _)| *game).collect()
            }
        })
    }

    /// What comes with a turn or an acceptance is about the same game, even where it would fit others.
    fn companion(&self, command: &GameCommand) -> Option<GameId> {
        let [game] = self.found[..] else { return None };
        let shows_one = self.reply.shown.len() == 1;
        let follows = match self.has_accepted {
            true if shows_one && self.reply.scope == Scope::ShownGames => false,
            true => command.properties().hangs_on_turn || matches!(command, GameCommand::Turn(..)),
            false => command.properties().hangs_on_turn && !shows_one,
        };
        follows.then_some(game)
    }

    /// The game of the answered mail, or of the subject.
    fn in_hand(&self, command: &GameCommand) -> Option<GameId> {
        let reply = self.reply;
        // Had it been clear that this game was meant, a held command would have been given its number.
        let is_held = reply.confirmed.is_some();
        // `accept` under a list of one game may be for an invitation.
        let is_list = reply.scope != Scope::ShownGames && !reply.shown.is_empty();
        reply
            .game_in_hand()
            .filter(|_| !(is_held || is_list && command.properties().fits_a_challenge))
    }

    /// Whether a turn is legal is never asked here, or a slip in one game could be played in another.
    fn only_fit(&self, order: &GameOrder) -> CommandResult<GameId> {
        let reply = self.reply;
        let is_talk = matches!(order.command, GameCommand::Say(_));
        reject_if(is_talk && self.has_challenged, Rejection::SayBeforeGame)?;
        let mut games = fitting(self.db, self.player, reply, &order.command)?;
        let was_shown = |game: &GameId| reply.shown(*game).is_some();
        if reply.scope == Scope::ShownGames || games.iter().any(was_shown) {
            games.retain(was_shown);
        }
        games.truncate(MOST_CHOICES as usize);
        let sent = excerpt(&order.text);
        match games[..] {
            [] => Err(Rejection::NoGame { sent }.into()),
            // A held command was given its number if its game was clear then. What fits now says nothing.
            [only] if reply.confirmed.is_none() => Ok(only),
            _ => Err(Rejection::WhichGame { sent, games }.into()),
        }
    }
}

/// The player's running games and invitations, each with its opponent. Games that wait for the player come first.
pub fn opponents(db: &Connection, player: &Player) -> Result<Vec<(GameId, Handle)>> {
    let mut running = games::running(db, player.id)?;
    running.sort_by_key(|game| !game.my_turn());
    let mut all: Vec<_> = running.into_iter().map(|game| (game.id, game.opponent)).collect();
    for invitation in challenges::made_to(db, player.id)? {
        all.push((invitation.id, players::get(db, invitation.challenger)?.handle));
    }
    Ok(all)
}

/// The player's last finished games, each with its opponent.
pub fn former_opponents(db: &Connection, player: &Player) -> Result<Vec<(GameId, Handle)>> {
    let mut all = Vec::new();
    for game in games::finished(db, player.id, MOST_CHOICES)? {
        for other in
            games::players_of(db, game)?.into_iter().flatten().filter(|&id| id != player.id)
        {
            all.push((game, players::get(db, other)?.handle));
        }
    }
    Ok(all)
}

/// Gives a number to each command whose game is clear, so that it means the same when it is confirmed.
pub fn number(
    db: &Connection,
    player: &Player,
    reply: &ReplyContext,
    orders: &mut [Order],
) -> Result<()> {
    let mut router = Router::new(db, player, reply, orders);
    for written in orders {
        let Some(order) = written.in_game() else { continue };
        written.game = unless_rejected(router.game_of(&order))?.or(written.game);
    }
    Ok(())
}

fn fitting(
    db: &Connection,
    player: &Player,
    reply: &ReplyContext,
    command: &GameCommand,
) -> Result<Vec<GameId>> {
    let running = games::running(db, player.id)?;
    // In a reply to a list, what counts is the list: a game that has moved on since is found, and answered as late.
    let had_the_turn = |game: &Summary| {
        game.my_turn() || reply.shown(game.id).is_some_and(|shown| shown.revision != game.revision)
    };
    let ids = |fits: &dyn Fn(&Summary) -> bool| {
        running.iter().filter(|game| fits(game)).map(|game| game.id).collect::<Vec<_>>()
    };
    let numbers = |challenges: Vec<Challenge>| {
        challenges.into_iter().map(|challenge| challenge.id).collect::<Vec<_>>()
    };
    let invitations = numbers(challenges::made_to(db, player.id)?);
    let best = match command {
        GameCommand::Cancel => return Ok(numbers(challenges::made_by(db, player.id)?)),
        GameCommand::Rematch | GameCommand::RematchAt(_) => {
            return games::finished(db, player.id, MOST_CHOICES);
        }
        GameCommand::Agree => return Ok(invitations),
        GameCommand::Accept(None) | GameCommand::Decline(None) => {
            [invitations.clone(), ids(&|game| !game.offers.is_empty())].concat()
        }
        GameCommand::Accept(Some(offer)) | GameCommand::Decline(Some(offer)) => {
            ids(&|game| game.offers.contains(offer))
        }
        GameCommand::Turn(..) | GameCommand::Moves(_) => ids(&had_the_turn),
        GameCommand::Nudge | GameCommand::ClaimWin => ids(&|game| !game.my_turn()),
        _ => Vec::new(),
    };
    // Where none fits well, the game itself can best say why.
    let all_running = ids(&|_| true);
    let ended_since: Vec<GameId> = (reply.shown.iter().map(|shown| shown.game))
        .filter(|game| !all_running.contains(game) && !command.properties().fits_a_challenge)
        .collect();
    let mut games = [best, all_running, invitations]
        .into_iter()
        .find(|games| !games.is_empty())
        .unwrap_or_default();
    games.extend(ended_since);
    // A game that cannot be read may be the one that is meant.
    let damaged = games::unlisted(db, player.id)?;
    games.retain(|game| !damaged.contains(game));
    games.extend(damaged);
    Ok(games)
}

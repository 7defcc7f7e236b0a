//! The one reader of answers to our questions: `yes`, `no`, a number, a game or `confirm`.

use super::decide::{Stake, doubt_at};
use super::questions::{default_of, is_an_offer};
use crate::command::{
    Choice, Claim, Command, Doubt, GameCommand, Guess, Order, Rival, Script, Slip, Topic,
};
use crate::model::GameId;
use crate::notice::{Effect, Hint};

const YES: Command = Command::Game(GameCommand::Agree);
const ACCEPT: Command = Command::Game(GameCommand::Accept(None));

pub enum AnswerGiven {
    /// These orders are to be obeyed.
    Released(Vec<Order>),
    Dropped,
    /// The letter tries to answer, or says nothing else.
    Unclear,
    /// The letter is about something else.
    Elsewhere,
}

/// What the club knows of the letter beside its script.
pub struct Circumstances<'a> {
    /// The game that it names, if it says nothing else.
    pub named: Option<GameId>,
    pub running: &'a [GameId],
    /// The answered mail showed an offer of the opponent's.
    pub has_offer: bool,
    pub opens_with_no: bool,
    pub has_chat_on: bool,
}

/// Takes the answer out of the script.
pub fn read(topic: &Topic, script: &mut Script, known: &Circumstances) -> AnswerGiven {
    match topic {
        Topic::Meaning { game, choices } => meaning(*game, choices, script, known),
        Topic::WhichGame { games, orders } => which_game(games, orders, script, known.named),
        Topic::Identity { claim, orders } => identity(claim, orders, script),
    }
}

fn says_only_no(said: &[Order]) -> bool {
    !said.is_empty() && said.iter().all(|order| order.command == Command::No)
}

fn meaning(
    game: Option<GameId>,
    choices: &[Choice],
    script: &mut Script,
    known: &Circumstances,
) -> AnswerGiven {
    if let [only] = &mut script.orders[..] {
        if only.command == ACCEPT
            && only.game.is_none()
            && choices.iter().any(|it| it.effect.is_turn())
        {
            // `Akkoord` and "Yes, that's right" read as `accept`, but are hardly meant for a draw.
            if known.has_offer {
                let guess =
                    Guess { sent: only.text.clone(), meant: "accept".into(), slip: Slip::Vague };
                if !only.is_guess() {
                    only.doubts.add(Doubt::NearMiss(guess));
                }
                return AnswerGiven::Unclear;
            }
            *only = as_yes(only);
        } else if only.doubts.guess().is_some_and(Guess::opens_with_yes)
            && default_of(choices).is_some_and(|choice| choice.orders[0].text == only.text)
        {
            // "Yes, I resign."
            *only = as_yes(only);
        }
    }
    let is_answer =
        |order: &mut Order| order.is_short_answer() || order.command == Command::Confirm;
    let said: Vec<Order> = script.orders.extract_if(.., is_answer).collect();
    // Above a turn for the same game, `ok` or `no` only says that the question was read.
    if script.written().any(|it| it.is_turn() && (it.game.is_none() || it.game == game)) {
        return AnswerGiven::Elsewhere;
    }
    if says_only_no(&said) || said.is_empty() && known.opens_with_no && !is_an_offer(choices) {
        // "Resign" above the `no` only repeats the question.
        let asked = || choices.iter().flat_map(|choice| &choice.orders);
        script
            .orders
            .retain(|order| !asked().any(|it| order.ends_like(&Order { game, ..it.clone() })));
        return AnswerGiven::Dropped;
    }
    if said.is_empty() {
        let is_silent =
            script.orders.is_empty() && script.secretary.is_empty() && !is_an_offer(choices);
        return if is_silent { AnswerGiven::Unclear } else { AnswerGiven::Elsewhere };
    }
    let Some(choice) = chosen(game, choices, &said, known) else { return AnswerGiven::Unclear };
    let orders: Vec<Order> =
        choice.orders.iter().map(|it| Order { game: it.game.or(game), ..it.clone() }).collect();
    // `ok` above `decline` too.
    let is_contradicted =
        orders.iter().any(|chosen| script.written().any(|it| it.contradicts(chosen)));
    if choice.effect.is_final() && is_contradicted {
        AnswerGiven::Elsewhere
    } else {
        AnswerGiven::Released(orders)
    }
}

fn as_yes(order: &Order) -> Order {
    let mut yes = order.with(YES);
    yes.doubts =
        order.doubts.unless(|doubt| matches!(doubt, Doubt::NearMiss(_) | Doubt::OtherMoves(_)));
    if order.doubts.has(&Doubt::Objection) {
        yes.doubts.add(Doubt::TakenBack);
    }
    yes
}

/// An answer is weighed like the order that it would release.
fn chosen<'c>(
    game: Option<GameId>,
    choices: &'c [Choice],
    said: &[Order],
    known: &Circumstances,
) -> Option<&'c Choice> {
    let mut number = None;
    for order in said {
        let spoken_of = order.rival.map(Rival::game).filter(|id| known.running.contains(id));
        let is_for_another =
            order.game.or(spoken_of).zip(game).is_some_and(|(named, asked)| named != asked);
        match order.command {
            _ if is_for_another || order.doubts.has(&Doubt::QuestionMark) => return None,
            Command::No => return None,
            Command::Choose(this) if *number.get_or_insert(this) != this => return None,
            _ => {}
        }
    }
    let choice =
        number.map_or_else(|| default_of(choices), |number| choices.get(number.checked_sub(1)?))?;
    let stake = match choice.effect {
        Effect::PlayAndChat { .. } => Stake::TurnAmidChat,
        Effect::Play { .. } if known.has_chat_on => Stake::TurnAmidChat,
        Effect::AcceptTakeback => Stake::Final,
        _ if choice.effect.is_final() => Stake::Final,
        _ => Stake::of(&choice.orders[0]),
    };
    said.iter().all(|order| doubt_at(stake, &order.doubts).is_none()).then_some(choice)
}

fn which_game(
    games: &[GameId],
    waiting: &[Order],
    script: &mut Script,
    named: Option<GameId>,
) -> AnswerGiven {
    // "Yes, Carl" looks like `accept`, and "Ok, game 2" like a yes in that game.
    let only_answers = |order: &Order| match order.is_guess() {
        true => named.is_some() && order.command == ACCEPT,
        false => order.is_short_answer() && (order.game.is_none() || order.game == named),
    };
    if !script.orders.iter().all(only_answers) {
        return AnswerGiven::Elsewhere;
    }
    let said = std::mem::take(&mut script.orders);
    match named.filter(|game| games.contains(game)) {
        Some(game) => {
            *script = Script::default();
            let place =
                |it: &Order| Order { game: Some(game), rival: None, is_chosen: true, ..it.clone() };
            AnswerGiven::Released(waiting.iter().map(place).collect())
        }
        None if says_only_no(&said) => AnswerGiven::Dropped,
        None => AnswerGiven::Unclear,
    }
}

/// It says who wrote, and not what they meant. So the orders keep their doubts, and get those of the answer.
fn identity(claim: &Claim, held: &[Order], script: &mut Script) -> AnswerGiven {
    let Some(at) = script.orders.iter().position(|order| order.command == Command::Confirm) else {
        if says_only_no(&script.orders) {
            script.orders.clear();
            return AnswerGiven::Dropped;
        }
        if !script.orders.is_empty() && script.orders.iter().all(|order| order.command == YES) {
            script.hints.push(Hint::SayWhich { meant: "confirm".into() });
        }
        script.take_short_answers_as_prose();
        return if script.orders.is_empty() {
            AnswerGiven::Unclear
        } else {
            AnswerGiven::Elsewhere
        };
    };
    let doubts = script.orders[at].doubts.clone();
    script.take_short_answers_as_prose();
    // A secretary's lines touch other people's games, so "confirm, but not the second" must do nothing.
    let objects = matches!(claim, Claim::Secretary(_)) && doubts.has(&Doubt::Objection);
    if objects || doubts.has(&Doubt::QuestionMark) || doubts.has(&Doubt::TakenBack) {
        script.orders.retain(|order| order.command != Command::Confirm);
        script.hints.push(Hint::ConfirmAlone);
        return AnswerGiven::Unclear;
    }
    let release = |order: &Order| {
        let mut order =
            Order { doubts: order.doubts.unless(|it| *it == Doubt::Outcry), ..order.clone() };
        doubts.other_words().into_iter().for_each(|doubt| order.doubts.add(doubt.clone()));
        order
    };
    AnswerGiven::Released(held.iter().map(release).collect())
}

/// The order that says "very well" in the question's own thread.
pub fn dropped(topic: &Topic) -> Order {
    match topic {
        Topic::Meaning { game: game @ Some(_), .. } => {
            Order { game: *game, ..Order::new(Command::Game(GameCommand::Drop), "") }
        }
        _ => Order::new(Command::No, ""),
    }
}

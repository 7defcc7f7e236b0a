//! Putting what the engine has found for a player into notices: hints, warnings and reviews.

use crate::archive;
use crate::club::context::Context;
use crate::club::post::drafts::Draft;
use crate::engine::{Blunder, DECISIVE, Prize, Purpose, Threat, Tip};
use crate::model::{HouseJob, Revision, Shown};
use crate::notation::pgn::Annotations;
use crate::notation::{self, Language, TurnArrow};
use crate::notice::{
    Attachment, Body, HintReason, HouseAnswer, PrizeInWords, ReviewedTurn, TurnDiagram,
};
use crate::phrases::english;
use crate::rules::{Game, Turn};
use crate::store::Result;
use crate::store::archive::games::Archived;
use crate::store::club::players;

/// From this loss in centipawns on, a mistake gets `??` in place of `?`.
const BLUNDER: i32 = 300;

fn in_words(prize: Prize) -> PrizeInWords {
    match prize {
        Prize::Game => PrizeInWords::TheGame,
        Prize::Man(piece) => PrizeInWords::Man { piece },
        Prize::Promotion => PrizeInWords::Promotion,
        Prize::Material => PrizeInWords::Material,
    }
}

/// Some turns from a position on, with their numbers.
fn score(game: &Game, line: &[Turn], letters: Language) -> String {
    let mut ahead = Game::from(game.state().clone());
    line.iter().for_each(|turn| ahead.play(turn));
    notation::write_score(&ahead, letters)
}

pub fn hint(game: &Game, Tip { turn, purpose }: &Tip, letters: Language) -> HouseAnswer {
    let spelt = |it: &Threat| notation::write_turn(&it.after_pass, &it.turn, letters);
    let mut arrows = Vec::new();
    let why = match purpose {
        &Purpose::WinsIn(1) => HintReason::WinsAtOnce,
        &Purpose::WinsIn(turns) => HintReason::WinsByForce { turns },
        Purpose::Loses => HintReason::LosesAnyway,
        Purpose::Gains { prize, line } if line.len() == 1 => {
            HintReason::Gains { prize: in_words(*prize) }
        }
        Purpose::Gains { prize, line } => {
            HintReason::GainsLater { prize: in_words(*prize), line: score(game, line, letters) }
        }
        Purpose::LeavesCheck => HintReason::LeavesCheck,
        Purpose::Parries(threat) => {
            arrows.extend(TurnArrow::against(&threat.turn));
            HintReason::Parries { threat: spelt(threat), prize: in_words(threat.prize) }
        }
        Purpose::Threatens(threat) => {
            HintReason::Threatens { threat: spelt(threat), prize: in_words(threat.prize) }
        }
        Purpose::Trades => HintReason::Trades,
        Purpose::Castles => HintReason::Castles,
        Purpose::Develops => HintReason::Develops,
        Purpose::Improves => HintReason::Improves,
    };
    arrows.extend(TurnArrow::in_favour_of(turn));
    HouseAnswer::Suggestion { turn: notation::write_turn(game, turn, letters), why, arrows }
}

pub fn warning(game: &Game, prize: Prize) -> HouseAnswer {
    match prize {
        Prize::Game if game.state().position().has_check_rule() => HouseAnswer::ThreatensMate,
        prize => HouseAnswer::ThreatensToWin { prize: in_words(prize) },
    }
}

/// A finished game, and the worst turns in it.
pub struct Reviewed {
    pub archived: Archived,
    pub game: Game,
    /// Only the asker's turns were looked at.
    pub is_own: bool,
    pub mistakes: Vec<Blunder>,
}

pub fn review(cx: Context, job: HouseJob, reviewed: &Reviewed) -> Result<Draft> {
    let Reviewed { archived, game, is_own, mistakes } = reviewed;
    let player = players::get(cx.db, job.player)?;
    let movetext = annotations(game, mistakes).movetext(game);
    let text = archive::pgn_with(cx.db, archived, movetext.as_ref().unwrap_or(&archived.score))?;
    let name = format!("review-{}.pgn", job.game.to_string().trim_start_matches('#'));
    let answer = HouseAnswer::Review {
        game: job.game,
        is_own: *is_own,
        mistakes: mistakes.iter().map(|it| told(game, it, player.preferences.letters)).collect(),
        diagrams: mistakes.iter().map(|it| diagram(game, it)).collect(),
        file: Attachment { name, text },
    };
    // `review` or `show` in a reply is about this game.
    let shown = |game| Shown { game, revision: Revision::default(), offers: Vec::new() };
    let draft = Draft::new((&player).into(), Body::Answers(vec![answer.into()]));
    Ok(Draft { also_shown: Vec::from_iter(job.game.in_club().map(shown)), ..draft })
}

fn told(game: &Game, mistake: &Blunder, letters: Language) -> ReviewedTurn {
    let before = game.rewound(mistake.index);
    ReviewedTurn {
        number: before.state().move_number(),
        side: before.actor().into(),
        played: notation::write_turn(&before, &mistake.punishment[0], letters),
        better: notation::write_turn(&before, &mistake.better[0], letters),
        punishment: score(&before, &mistake.punishment, letters),
        better_line: score(&before, &mistake.better, letters),
        pawns: f64::from((mistake.lead_before - mistake.lead_after + 5) / 10) / 10.0,
        was_winning: mistake.lead_before >= DECISIVE,
        is_lost: mistake.lead_after <= -DECISIVE,
    }
}

fn diagram(game: &Game, mistake: &Blunder) -> TurnDiagram {
    let played = TurnArrow::against(&mistake.punishment[0]);
    let arrows = played.chain(TurnArrow::in_favour_of(&mistake.better[0])).collect();
    TurnDiagram { game: game.rewound(mistake.index), arrows }
}

fn annotations(game: &Game, mistakes: &[Blunder]) -> Annotations {
    let mut notes = Annotations::default();
    for mistake in mistakes {
        let (before, letters) = (game.rewound(mistake.index), Language::default());
        let glyph = if mistake.lead_before - mistake.lead_after >= BLUNDER { 4 } else { 2 };
        // Other games have brackets of their own in a score, so the comment alone holds their lines.
        let variation =
            game.rules().has_only_moves().then(|| score(&before, &mistake.better, letters));
        let comment = english(&told(game, mistake, letters));
        notes.judge(mistake.index, glyph, &comment, variation.as_deref());
    }
    notes
}

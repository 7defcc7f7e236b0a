//! What holds of every turn of every rule set.

use doublepost::internals::notation::{self, Language, Shape, TurnErrorKind, TurnSource};
use doublepost::internals::rules::{Game, Memory, Part, RuleSet, Step, Turn, perft};
use fastrand::Rng;

use crate::random::{
    LANGUAGES, all_turns, describe, for_each_turn, random_turn, rule_sets, starts,
};
use crate::support::mailed;

/// Whether two turns are the same, secrets and the order of an offer aside.
fn alike(one: &Turn, other: &Turn) -> bool {
    let agree = |(mine, theirs): (&Step, &Step)| match mine {
        Step::Offer(_) => other.steps().contains(mine),
        _ => mine == theirs,
    };
    one.steps().len() == other.steps().len() && one.steps().iter().zip(other.steps()).all(agree)
}

#[test]
fn a_written_turn_is_read_back_in_every_language() {
    for_each_turn(1, 40, |game, turn, rng| {
        let language = rng.choice(LANGUAGES).unwrap();
        let text = notation::write_turn(game, turn, language);
        let read = |source| {
            notation::read_turn(game, &text, language, source).map(|read| alike(&read, turn))
        };
        assert_eq!(read(TurnSource::Score), Ok(true), "{text} in {}", describe(game));
        match read(TurnSource::Mail) {
            Ok(is_same) => assert!(is_same, "{text}"),
            Err(error) => assert!(
                error.kind() == TurnErrorKind::Ambiguous
                    && text.starts_with(|c| ('A'..='H').contains(&c)),
                "{text}: {error}"
            ),
        }
        assert_eq!(notation::shape(&text, language), Shape::Turn, "{text}");
    });
}

#[test]
fn a_stored_turn_is_read_back_with_its_secret() {
    for_each_turn(2, 40, |game, turn, _| {
        assert_eq!(
            notation::decode_turn(game, &notation::encode_turn(game, turn)).as_ref(),
            Ok(turn)
        );
    });
}

#[test]
fn a_fen_is_read_back_and_the_game_goes_on_alike() {
    for_each_turn(3, 40, |game, turn, _| {
        let fen = notation::write_fen(game);
        let mut copy = notation::read_fen(game.rules(), &fen)
            .unwrap_or_else(|e| panic!("{}: {e}", describe(game)));
        assert_eq!(notation::write_fen(&copy), fen);
        assert_eq!(notation::hash_of_fen(&fen), Ok(game.position_hash()));
        if !matches!(game.state().memory(), Memory::Past(_)) {
            let mut original = game.clone();
            original.play(turn);
            copy.play(&notation::decode_turn(&copy, &notation::encode_turn(game, turn)).unwrap());
            assert_eq!(notation::write_fen(&copy), notation::write_fen(&original), "after {fen}");
        }
    });
}

fn assert_score_is_read_back(game: &Game, language: Language) {
    let (score, mut copy) = (notation::write_score(game, language), game.rewound(0));
    let start = describe(&copy);
    notation::play_score(&mut copy, &score, language)
        .unwrap_or_else(|error| panic!("{start}: {score}: {error}"));
    assert_eq!(copy.turns().len(), game.turns().len(), "{score}");
    assert!(copy.turns().iter().zip(game.turns()).all(|(a, b)| alike(a, b)), "{score}");
    assert_eq!(notation::write_score(&copy, language), score);
}

#[test]
#[ignore = "is slow without optimisation"]
fn a_score_is_read_back_wherever_it_starts_and_stops() {
    for_each_turn(4, 24, |game, _, rng| {
        if rng.u8(..3) == 0 {
            let language = rng.choice(LANGUAGES).unwrap();
            assert_score_is_read_back(game, language);
            let mut sequel = notation::read_fen(game.rules(), &notation::write_fen(game)).unwrap();
            while sequel.turns().len() < 3 && sequel.outcome().is_none() {
                sequel.play(&random_turn(sequel.state(), rng));
                assert_score_is_read_back(&sequel, language);
            }
        }
    });
}

#[test]
fn counting_turns_agrees_with_listing_them_and_each_is_accepted() {
    for_each_turn(5, 12, |game, _, rng| {
        let is_rich =
            matches!(game.state().memory(), Memory::Banks(b) if b.0.iter().any(|bank| bank.0 > 2));
        if rng.u8(..8) == 0 && !is_rich && game.state().series() < Some(3) {
            let turns = all_turns(game.state());
            assert_eq!(perft(game.state(), 1), turns.len() as u64, "{}", describe(game));
            for turn in rng.choose_multiple(turns, 40) {
                let text = notation::write_turn(game, &turn, Language::En);
                let read = notation::read_turn(game, &text, Language::En, TurnSource::Score);
                assert!(alike(&read.unwrap(), &turn), "{text}");
            }
        }
    });
}

#[test]
fn the_example_turn_can_be_mailed_and_no_line_of_a_diagram_can() {
    for_each_turn(6, 8, |game, _, rng| {
        let example = notation::example_turn(game, Language::En).unwrap();
        assert!(mailed(game, &example).is_ok(), "{example} in {}", describe(game));
        let language = rng.choice(LANGUAGES).unwrap();
        let diagram = notation::diagram(game, game.actor(), language);
        assert!(diagram.is_ascii());
        assert!(
            diagram.lines().all(|line| notation::shape(line, language) == Shape::Prose),
            "{diagram}"
        );
    });
}

#[test]
fn orthodox_moves_agree_with_cozy_chess() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..40 {
        let mut game = Game::new(&RuleSet::default());
        while game.outcome().is_none() && game.state().position().quiet_turns < 100 {
            let board: cozy_chess::Board = notation::write_fen(&game).parse().unwrap();
            let mut theirs = Vec::new();
            board.generate_moves(|moves| {
                let uci = |mv| cozy_chess::util::display_uci_move(&board, mv).to_string();
                theirs.extend(moves.into_iter().map(uci));
                false
            });
            let uci = |step| notation::encode_turn(&game, &Turn::new(&[step])).to_lowercase();
            let mut ours: Vec<_> = game.state().steps(Part::Move).map(uci).collect();
            ours.sort();
            theirs.sort();
            assert_eq!(ours, theirs, "{}", describe(&game));
            game.play(&random_turn(game.state(), &mut rng));
        }
    }
}

#[test]
fn a_rule_set_is_read_back_in_any_letter_case() {
    for rules in rule_sets() {
        let shout = |word: &str| {
            let (head, betza) = word.split_at(word.find(':').unwrap_or(word.len()));
            head.to_uppercase() + betza + " "
        };
        assert_eq!(rules.to_string().split(' ').map(shout).collect::<String>().parse(), Ok(rules));
    }
}

/// The text with a few characters dropped, or put in from those that mean something to a parser.
fn garbled(text: &str, rng: &mut Rng) -> String {
    let mut symbols: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..3) {
        let at = rng.usize(..symbols.len());
        let noise = "abeh1238KQNPDpkx-=:,;/()@. …♘é".chars().collect::<Vec<_>>();
        match rng.u8(..3) {
            0 if symbols.len() > 1 => drop(symbols.remove(at)),
            1 => symbols[at] = rng.choice(noise).unwrap(),
            _ => symbols.insert(at, rng.choice(noise).unwrap()),
        }
    }
    symbols.into_iter().collect()
}

#[test]
fn a_garbled_turn_is_refused_or_is_legal() {
    for_each_turn(8, 12, |game, turn, rng| {
        let text = garbled(&notation::write_turn(game, turn, Language::En), rng);
        if let Ok(read) = mailed(game, &text) {
            assert_eq!(
                notation::decode_turn(game, &notation::encode_turn(game, &read)),
                Ok(read),
                "{text}"
            );
            assert_ne!(notation::shape(&text, Language::En), Shape::Prose, "{text}");
        }
    });
}

#[test]
fn a_garbled_fen_is_refused_or_can_be_played_on() {
    let mut rng = Rng::with_seed(9);
    for mut game in starts() {
        game.play(&random_turn(game.state(), &mut rng));
        for _ in 0..60 {
            let fen = garbled(&notation::write_fen(&game), &mut rng);
            let Ok(mut copy) = notation::read_fen(game.rules(), &fen) else { continue };
            if copy.outcome().is_none() {
                copy.play(&random_turn(copy.state(), &mut rng));
            }
            let written = notation::write_fen(&copy);
            assert!(notation::read_fen(game.rules(), &written).is_ok(), "{fen} led to {written}");
        }
    }
}

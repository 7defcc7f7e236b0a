//! The picture of the board, judged by its pixels.

use std::collections::HashMap;
use std::io::Cursor;

use doublepost::internals::config::{Config, EMBEDDED_DEFAULT};
use doublepost::internals::mail::picture::{SIZE, draw};
use doublepost::internals::notation::{Language, continuations, picture_facts, play_score};
use doublepost::internals::office::Office;
use doublepost::internals::rules::{Color, Game};
use jiff::Timestamp;

const SQUARE: usize = 80;
const MARGIN: usize = (SIZE - 8 * SQUARE) / 2;

fn game(rules: &str, score: &str) -> Game {
    let mut game = Game::new(&rules.parse().unwrap());
    play_score(&mut game, score, Language::En).unwrap();
    game
}

/// Red, green and blue of each pixel.
struct Pixels(Vec<u8>);

impl Pixels {
    fn of(game: &Game, viewer: Color) -> Pixels {
        let png = draw(game, viewer);
        assert!(png.len() < 24_000, "{} bytes would crowd a mail", png.len());
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut pixels = vec![0; 3 * SIZE * SIZE];
        let mut reader = decoder.read_info().unwrap();
        reader.next_frame(&mut pixels).unwrap();
        reader.finish().unwrap();
        Pixels(pixels)
    }

    fn patch(&self, left: usize, top: usize, size: usize) -> Vec<u8> {
        let rows = self.0.chunks(3 * SIZE).skip(top).take(size);
        rows.flat_map(|row| &row[3 * left..3 * (left + size)]).copied().collect()
    }

    /// Counted from the top left.
    fn square(&self, column: usize, row: usize) -> Vec<u8> {
        self.patch(MARGIN + column * SQUARE, MARGIN + row * SQUARE, SQUARE)
    }

    fn ground(&self, column: usize, row: usize) -> Vec<u8> {
        // Off the diagonal, which the path of a check may cross.
        self.square(column, row)[3 * 12..][..3].to_vec()
    }
}

#[test]
fn black_sees_the_board_and_its_coordinates_turned_round() {
    let game = game("chess", "e4 c5 Nf3");
    let (white, black) = (Pixels::of(&game, Color::White), Pixels::of(&game, Color::Black));
    for (column, row) in (0..64).map(|index| (index % 8, index / 8)) {
        assert!(white.square(column, row) == black.square(7 - column, 7 - row));
    }
    let rank = |pixels: &Pixels, row: usize| pixels.patch(0, MARGIN + row * SQUARE + 24, MARGIN);
    assert!(rank(&white, 0) == rank(&black, 7) && rank(&white, 0) != rank(&black, 0));
    assert!(white.ground(0, 7) < white.ground(7, 7), "a1 is dark");
}

#[test]
fn only_the_last_turn_and_a_king_in_check_are_marked() {
    let plain = Pixels::of(&game("chess", ""), Color::White);
    let marked = Pixels::of(&game("chess", "e4 f5 Qh5+"), Color::White);
    let squares = (0..64).map(|index| (index % 8, index / 8));
    let changed =
        squares.filter(|&(column, row)| plain.ground(column, row) != marked.ground(column, row));
    assert_eq!(changed.collect::<Vec<_>>(), [(4, 0), (7, 3), (3, 7)], "e8, h5 and d1");
}

#[test]
fn no_two_pieces_of_any_army_look_alike() {
    let mut seen = HashMap::new();
    for (army, corner) in [("fide", 'R'), ("rookies", 'S'), ("clobberers", 'E'), ("knights", 'G')] {
        let rules = format!("chess white={army} black={army} doublebarrel");
        let leaves = if corner == 'E' {
            "b3 b6 Eb2 Eb7".into()
        } else {
            format!("a4 a5 {corner}a2 {corner}a7")
        };
        for game in [game(&rules, ""), game(&rules, &leaves)] {
            let pixels = Pixels::of(&game, Color::White);
            for figure in picture_facts(&game).figures {
                let square =
                    pixels.square(figure.square.0.into(), usize::from(7 - figure.square.1));
                let piece = (figure.kind.letter(), figure.color);
                assert_eq!(*seen.entry(square).or_insert(piece), piece);
            }
        }
    }
    let mut letters: Vec<char> = seen.values().map(|piece| piece.0).collect();
    letters.sort_unstable();
    letters.dedup();
    assert_eq!(String::from_iter(letters), "ABCDEFGHIKLNOPQRSUW");
}

#[test]
fn a_doublebarrel_waits_in_the_frame_until_it_enters() {
    let beside_a1 = |rules, score| {
        Pixels::of(&game(rules, score), Color::White).patch(0, SIZE - MARGIN, MARGIN)
    };
    assert!(beside_a1("doublebarrel", "a4 a5") != beside_a1("chess", ""));
    assert!(beside_a1("doublebarrel", "a4 a5 Ra3") == beside_a1("chess", ""));
}

#[test]
fn a_board_mail_stays_under_40_kb_through_a_long_game_of_any_army() {
    let mut dice = fastrand::Rng::with_seed(1);
    let settings = Config::parse(EMBEDDED_DEFAULT, "doublepost.toml".as_ref()).unwrap().office;
    for rules in
        ["chess doublebarrel", "chess white=rookies black=clobberers", "chess white=knights"]
    {
        let mut office = Office::open(":memory:".as_ref(), settings.clone()).unwrap();
        let mut write = |side: Color, text: &str| {
            let from = format!("{side:?}@club.test").parse().unwrap();
            let mails = office.submit(&from, text, Timestamp::now()).unwrap();
            let largest = mails.iter().map(|mail| mail.bytes.len()).max().unwrap();
            assert!(largest < 40_000, "{largest} bytes after {text}");
            largest
        };
        write(Color::White, &format!("challenge black@club.test {rules} as white"));
        write(Color::Black, "accept");
        let mut game = game(rules, "");
        while game.turns().len() < 60 && game.outcome().is_none() {
            let turn = dice.choice(continuations(&game, "", Language::En).unwrap().steps).unwrap();
            assert!(write(game.actor(), &format!("#1 {turn}")) > 15_000, "it has no picture");
            play_score(&mut game, &turn, Language::En).unwrap();
        }
        assert!(game.turns().len() >= 20);
    }
}

#[test]
fn a_line_shows_the_path_of_a_check_with_its_bend() {
    let fen = "4k3/4p3/8/8/8/8/8/K6D b";
    let game = doublepost::internals::notation::read_fen(&"doublebarrel".parse().unwrap(), fen);
    let pixels = Pixels::of(&game.unwrap(), Color::White);
    let centre = |&(column, row): &(usize, usize)| {
        pixels.patch(MARGIN + column * SQUARE + SQUARE / 2, MARGIN + row * SQUARE + SQUARE / 2, 1)
    };
    let squares = (0..64).map(|index| (index % 8, index / 8));
    let red: Vec<_> = squares.filter(|square| centre(square) == pixels.ground(4, 0)).collect();
    // e6, e5, e4, f3 and g2.
    assert_eq!(red, [(4, 2), (4, 3), (4, 4), (5, 5), (6, 6)]);
}

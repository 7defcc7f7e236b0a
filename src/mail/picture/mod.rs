//! The board as a PNG, for phones, which show text in a proportional font.
//!
//! Each piece is painted and compressed once on each ground, so a board costs only some copying.

mod deflate;
mod mosaic;
mod paint;
mod palette;
mod shapes;

use std::sync::{LazyLock, OnceLock};

use crate::notation::{self, Figure, Picture};
use crate::rules::{Color, Game};
use mosaic::{Mosaic, Tile};
use palette::Ground;

const SQUARE: usize = 80;
const MARGIN: usize = 32;
/// The width and height in pixels: twice what a phone has room for, so that it is crisp there.
pub const SIZE: usize = 8 * SQUARE + 2 * MARGIN;

/// The present board with `viewer` at the bottom, the last turn marked, and a king in check on red.
pub fn draw(game: &Game, viewer: Color) -> Vec<u8> {
    let picture = notation::picture_facts(game);
    let (mut files, mut ranks) = ([0, 1, 2, 3, 4, 5, 6, 7], [0, 1, 2, 3, 4, 5, 6, 7]);
    match viewer {
        Color::White => ranks.reverse(),
        Color::Black => files.reverse(),
    }
    let frame = &*FRAME;
    let corner = |tiles: &'static [Tile; 3], square| {
        let waiting = picture.waiting.iter().find(|figure| figure.square == square);
        &tiles[waiting.map_or(0, |figure| 1 + figure.color as usize)]
    };
    let edge = |rank, between: [&'static Tile; 8]| {
        let left = corner(&frame.left_corners, (files[0], rank));
        [&[left], &between[..], &[corner(&frame.right_corners, (files[7], rank))]].concat()
    };

    let mut mosaic = Mosaic::new();
    mosaic.lay(&edge(ranks[0], [&frame.top; 8]));
    for rank in ranks {
        let squares = files.map(|file| square_tile(&picture, (file, rank)));
        mosaic.lay(&[&[&frame.ranks[usize::from(rank)]], &squares[..], &[&frame.right]].concat());
    }
    mosaic.lay(&edge(ranks[7], files.map(|file| &frame.files[usize::from(file)])));
    png(&mosaic.finish()).expect("a picture of a fixed size can be written to memory")
}

fn fen_letter(figure: &Figure) -> char {
    if figure.color == Color::White { figure.letter } else { figure.letter.to_ascii_lowercase() }
}

fn ground(picture: &Picture, square: (u8, u8)) -> Ground {
    let is_dark = (square.0 + square.1).is_multiple_of(2);
    match (picture.marked.contains(&square), is_dark) {
        _ if picture.checked_king == Some(square) => Ground::Check,
        (true, true) => Ground::MarkedDark,
        (true, false) => Ground::MarkedLight,
        (false, true) => Ground::Dark,
        (false, false) => Ground::Light,
    }
}

fn square_tile(picture: &Picture, square: (u8, u8)) -> &'static Tile {
    static TILES: [[OnceLock<Tile>; palette::GROUNDS.len()]; 128] =
        [const { [const { OnceLock::new() }; palette::GROUNDS.len()] }; 128];
    let piece = picture.figures.iter().find(|figure| figure.square == square).map(fen_letter);
    let ground = ground(picture, square);
    let by_ground = &TILES[piece.map_or(0, |letter| letter as usize % TILES.len())];
    by_ground[ground as usize].get_or_init(|| Tile::new(&paint::square(piece, ground)))
}

struct Frame {
    top: Tile,
    right: Tile,
    files: [Tile; 8],
    ranks: [Tile; 8],
    /// Empty, and with each side's waiting Doublebarrel.
    left_corners: [Tile; 3],
    right_corners: [Tile; 3],
}

static FRAME: LazyLock<Frame> = LazyLock::new(|| {
    let (lying, upright) = ((SQUARE, MARGIN), (MARGIN, SQUARE));
    let corners = [None, Some('D'), Some('d')].map(paint::corner);
    Frame {
        top: Tile::new(&paint::frame(lying, None)),
        right: Tile::new(&paint::frame(upright, None)),
        files: b"abcdefgh".map(|file| Tile::new(&paint::frame(lying, Some(file.into())))),
        ranks: b"12345678".map(|rank| Tile::leftmost(&paint::frame(upright, Some(rank.into())))),
        left_corners: corners.each_ref().map(Tile::leftmost),
        right_corners: corners.each_ref().map(Tile::new),
    }
});

fn png(compressed_pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, SIZE as u32, SIZE as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(palette::COLOURS.as_flattened());
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, compressed_pixels)?;
    writer.finish()?;
    Ok(bytes)
}

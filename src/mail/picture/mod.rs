//! The board as a PNG, for phones, which show text in a proportional font.

mod palette;
mod tile;

use std::cell::RefCell;

use crate::notation::{self, Figure, Picture};
use crate::rules::{Color, Game};
use palette::Ground;
use tile::{MARGIN, SQUARE, Tile};

/// The width and height in pixels: twice what a phone has room for, so that it is crisp there.
pub const SIZE: usize = 8 * SQUARE + 2 * MARGIN;

/// The width of a path in pixels.
const LINE: usize = 8;

/// The present board with `viewer` at the bottom, the last turn marked, and a king in check on red.
/// A line shows the path of each check, and of a Doublebarrel's capture.
pub fn draw(game: &Game, viewer: Color) -> Vec<u8> {
    thread_local! {
        /// The start of an event sends one board hundreds of times, and a PNG is most of a mail's cost.
        static LAST: RefCell<Option<(Picture, Color, Vec<u8>)>> = const { RefCell::new(None) };
    }
    let picture = notation::picture_facts(game);
    LAST.with_borrow_mut(|last| {
        last.take_if(|last| (&last.0, last.1) != (&picture, viewer));
        let (.., png) =
            last.get_or_insert_with(|| (picture.clone(), viewer, paint(&picture, viewer).png()));
        png.clone()
    })
}

/// The same at half the size, which a phone can still show square by square. It takes a third of the bytes.
pub fn draw_small(game: &Game, viewer: Color) -> Vec<u8> {
    paint(&notation::picture_facts(game), viewer).halved().png()
}

fn paint(picture: &Picture, viewer: Color) -> Canvas {
    let column = |file: u8| usize::from(if viewer == Color::White { file } else { 7 - file });
    let row = |rank: u8| 7 - column(rank);
    let offset = |squares: usize| MARGIN + squares * SQUARE;
    let mut canvas = Canvas::new();
    for square @ (file, rank) in (0..64).map(|index| (index % 8, index / 8)) {
        let figure = picture.figures.iter().find(|figure| figure.square == square);
        let tile = Tile::Square(ground(picture, square), figure.map(|it| (it.kind, it.color)));
        canvas.paste(tile, offset(column(file)), offset(row(rank)));
    }
    let centre =
        |&(file, rank): &(u8, u8)| [column(file), row(rank)].map(|at| offset(at) + SQUARE / 2);
    for leg in picture.paths.iter().flat_map(|path| path.windows(2)) {
        canvas.line(centre(&leg[0]), centre(&leg[1]));
    }
    let middle = (SQUARE - MARGIN) / 2;
    for index in 0..8 {
        canvas.paste(Tile::File(index), offset(column(index)) + middle, SIZE - MARGIN);
        canvas.paste(Tile::Rank(index), 0, offset(row(index)) + middle);
    }
    let edge = |squares: usize| if squares == 0 { 0 } else { SIZE - MARGIN };
    for &Figure { square: (file, rank), kind, color } in &picture.waiting {
        canvas.paste(Tile::Waiting((kind, color)), edge(column(file)), edge(row(rank)));
    }
    canvas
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

/// Colours of the palette, two pixels to a byte.
struct Canvas(Vec<u8>);

impl Canvas {
    fn new() -> Canvas {
        let frame = palette::nearest(palette::FRAME, Ground::Light);
        Canvas(vec![frame << 4 | frame; SIZE * SIZE / 2])
    }

    fn paste(&mut self, tile: Tile, left: usize, top: usize) {
        for (y, row) in tile.pixels().chunks_exact(tile.size() / 2).enumerate() {
            let start = ((top + y) * SIZE + left) / 2;
            self.0[start..start + row.len()].copy_from_slice(row);
        }
    }

    /// A red line that passes behind the pieces.
    fn line(&mut self, from: [usize; 2], to: [usize; 2]) {
        let length = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1]));
        for step in 0..length {
            let [x, y] =
                [0, 1].map(|axis| (from[axis] * (length - step) + to[axis] * step) / length);
            for row in y - LINE / 2..y + LINE / 2 {
                let start = (row * SIZE + x - LINE / 2) / 2;
                for pair in &mut self.0[start..start + LINE / 2] {
                    *pair = palette::reddened(*pair >> 4) << 4 | palette::reddened(*pair & 15);
                }
            }
        }
    }

    fn halved(&self) -> Canvas {
        let pairs = self.0.chunks_exact(SIZE / 2).step_by(2).flat_map(|row| row.chunks_exact(2));
        Canvas(pairs.map(|pair| pair[0] & 0xf0 | pair[1] >> 4).collect())
    }

    fn png(&self) -> Vec<u8> {
        self.encoded().expect("a square picture can be written to memory")
    }

    fn encoded(&self) -> Result<Vec<u8>, png::EncodingError> {
        let (mut bytes, size) = (Vec::new(), (2 * self.0.len()).isqrt() as u32);
        let mut encoder = png::Encoder::new(&mut bytes, size, size);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Four);
        encoder.set_palette(palette::COLOURS.as_flattened());
        // Higher levels take twice as long, and save a tenth.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.0)?;
        writer.finish()?;
        Ok(bytes)
    }
}

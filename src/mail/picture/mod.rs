//! The board as a PNG, for phones, which show text in a proportional font.

mod palette;
mod tile;

use std::cell::RefCell;

use crate::notation::{self, Figure, Picture, TurnArrow};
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
        let (.., png) = last
            .get_or_insert_with(|| (picture.clone(), viewer, paint(&picture, viewer, &[]).png()));
        png.clone()
    })
}

/// The same at half the size, which a phone can still show square by square. It takes a third of the bytes.
pub fn draw_small(game: &Game, viewer: Color) -> Vec<u8> {
    paint(&notation::picture_facts(game), viewer, &[]).halved().png()
}

/// The same, with arrows over the pieces.
pub fn draw_with(game: &Game, viewer: Color, arrows: &[TurnArrow]) -> Vec<u8> {
    match arrows {
        [] => draw(game, viewer),
        _ => paint(&notation::picture_facts(game), viewer, arrows).png(),
    }
}

fn paint(picture: &Picture, viewer: Color, arrows: &[TurnArrow]) -> Canvas {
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
    for TurnArrow { ends: [from, to], is_advised } in arrows {
        canvas.arrow(centre(from), centre(to), palette::of_arrow(*is_advised));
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

    /// It starts and ends short of the centres, so that both pieces can still be told.
    fn arrow(&mut self, from: [usize; 2], to: [usize; 2], colour: u8) {
        let [gap, shaft, head, head_length] = [0.22, 0.07, 0.2, 0.3].map(|it| it * SQUARE as f32);
        let [dx, dy] = [0, 1].map(|axis| to[axis] as f32 - from[axis] as f32);
        let length = (dx * dx + dy * dy).sqrt();
        let span = |at: usize| from[at].min(to[at]) - SQUARE / 4..from[at].max(to[at]) + SQUARE / 4;
        for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))) {
            let (right, down) = (x as f32 - from[0] as f32, y as f32 - from[1] as f32);
            let (along, across) =
                ((right * dx + down * dy) / length, (down * dx - right * dy) / length);
            let to_tip = length - gap / 2.0 - along;
            let width = if to_tip < head_length { head * to_tip / head_length } else { shaft };
            if along >= gap && across.abs() <= width {
                let (pair, shift) =
                    (&mut self.0[(y * SIZE + x) / 2], if x % 2 == 0 { 4 } else { 0 });
                *pair = *pair & !(15 << shift) | colour << shift;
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
        // The next level takes twice as long, and saves a fortieth.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.0)?;
        writer.finish()?;
        Ok(bytes)
    }
}

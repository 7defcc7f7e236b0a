//! The parts of a board's picture. Each is drawn from `art/` once, and kept.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{self, Pixmap, Transform};
use resvg::usvg;

use super::palette::{self, FRAME, GROUNDS, Ground};
use crate::notation::drawing_of;
use crate::rules::{Color, Kind};

pub const SQUARE: usize = 80;
pub const MARGIN: usize = 32;

/// A drawing fills a square of this many units.
const UNITS: f32 = 100.0;

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/art");

pub type KindAndColor = (Kind, Color);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Square(Ground, Option<KindAndColor>),
    /// In a corner of the frame.
    Waiting(KindAndColor),
    File(u8),
    Rank(u8),
}

impl Tile {
    /// Its width and height in pixels.
    pub fn size(self) -> usize {
        if matches!(self, Tile::Square(..)) { SQUARE } else { MARGIN }
    }

    /// Colours of the palette, row by row, two to a byte.
    pub fn pixels(self) -> Arc<[u8]> {
        static DRAWN: LazyLock<Mutex<HashMap<Tile, Arc<[u8]>>>> = LazyLock::new(Mutex::default);
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(drawn.entry(self).or_insert_with(|| self.draw()))
    }

    fn draw(self) -> Arc<[u8]> {
        let (ground, [red, green, blue]) = match self {
            Tile::Square(ground, _) => (ground, GROUNDS[ground as usize]),
            _ => (Ground::Light, FRAME),
        };
        let size = self.size() as u32;
        let mut pixmap = Pixmap::new(size, size).expect("a tile has a size");
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        let fit = Transform::from_scale(size as f32 / UNITS, size as f32 / UNITS);
        for (drawing, place) in self.layers() {
            resvg::render(&drawing, fit.pre_concat(place), &mut pixmap.as_mut());
        }
        // Most pixels are like the one before.
        let mut indices = Vec::new();
        for run in pixmap.pixels().chunk_by(|one, other| one == other) {
            let index = palette::nearest([run[0].red(), run[0].green(), run[0].blue()], ground);
            indices.extend(std::iter::repeat_n(index, run.len()));
        }
        indices.chunks_exact(2).map(|pair| pair[0] << 4 | pair[1]).collect()
    }

    fn layers(self) -> Vec<(usvg::Tree, Transform)> {
        let whole = Transform::identity();
        let piece = |(kind, color)| drawing(&format!("pieces/{}.svg", drawing_of(kind)), color);
        let coordinate = |place: u8| {
            let shift = Transform::from_translate(-UNITS * f32::from(place), 0.0);
            vec![(drawing("coordinates.svg", Color::White), shift)]
        };
        match self {
            Tile::Square(_, standing) => Vec::from_iter(standing.map(|it| (piece(it), whole))),
            Tile::Waiting(waiting) => vec![
                (drawing("disc.svg", Color::White), whole),
                (piece(waiting), Transform::from_translate(8.0, 6.0).pre_scale(0.84, 0.84)),
            ],
            Tile::File(file) => coordinate(file),
            Tile::Rank(rank) => coordinate(8 + rank),
        }
    }
}

fn drawing(name: &str, color: Color) -> usvg::Tree {
    let text = |name: &str| {
        ART.get_file(name).and_then(|file| file.contents_utf8()).expect("art/ has every piece")
    };
    let style_sheet = (color == Color::Black).then(|| text("black.css").to_owned());
    let options = usvg::Options { style_sheet, ..Default::default() };
    usvg::Tree::from_str(text(name), &options, &usvg::Resolvers::default())
        .expect("our drawings are valid SVG")
}

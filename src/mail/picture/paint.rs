//! Draws squares, pieces and the frame in palette colours.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::palette::{self, FRAME, GROUNDS, Ground, INK, IVORY, Rgb};
use super::shapes::{self, Drawing};
use super::{MARGIN, SQUARE};

/// A small picture of an even width, two pixels to a byte.
pub struct Pixels {
    width: usize,
    bytes: Vec<u8>,
}

impl Pixels {
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.bytes.chunks_exact(self.width / 2)
    }
}

/// A piece by its letter in FEN: White's are capitals.
pub fn square(piece: Option<char>, ground: Ground) -> Pixels {
    paint((SQUARE, SQUARE), GROUNDS[ground as usize], ground, |pen| {
        piece.into_iter().for_each(|piece| pen.piece(piece))
    })
}

/// A corner of the frame, where a piece may wait on a disc.
pub fn corner(piece: Option<char>) -> Pixels {
    paint((MARGIN, MARGIN), FRAME, Ground::Light, |pen| {
        if let Some(piece) = piece {
            pen.fill("O 50 50 48", GROUNDS[Ground::Light as usize]);
            pen.place = pen.place.pre_translate(8.0, 6.0).pre_scale(0.84, 0.84);
            pen.piece(piece);
        }
    })
}

/// A stretch of the frame, of this width and height.
pub fn frame(size: (usize, usize), label: Option<char>) -> Pixels {
    paint(size, FRAME, Ground::Light, |pen| {
        if let Some(label) = label {
            pen.place = pen.place.pre_translate(50.0, 50.0).pre_scale(2.6, 2.6);
            pen.stroke(shapes::character(label), IVORY, 2.8);
        }
    })
}

/// The pen draws in a square of 100 units, as large as fits in the middle.
fn paint(
    (width, height): (usize, usize),
    background: Rgb,
    ground: Ground,
    draw: impl FnOnce(&mut Pen),
) -> Pixels {
    let mut pixmap = Pixmap::new(width as u32, height as u32).expect("a tile has a size");
    let [red, green, blue] = background;
    pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
    let side = width.min(height);
    let [left, top] = [width, height].map(|length| (length - side) as f32 / 2.0);
    let scale = side as f32 / 100.0;
    let mut pen =
        Pen { pixmap, place: Transform::from_translate(left, top).pre_scale(scale, scale) };
    draw(&mut pen);
    // Most pixels are like the one before.
    let mut indices = Vec::with_capacity(width * height);
    for run in pen.pixmap.pixels().chunk_by(|one, other| one == other) {
        let index = palette::nearest([run[0].red(), run[0].green(), run[0].blue()], ground);
        indices.extend(std::iter::repeat_n(index, run.len()));
    }
    Pixels { width, bytes: indices.chunks_exact(2).map(|pair| pair[0] << 4 | pair[1]).collect() }
}

struct Pen {
    pixmap: Pixmap,
    place: Transform,
}

impl Pen {
    fn piece(&mut self, piece: char) {
        let (body, contrast) = if piece.is_ascii_uppercase() { (IVORY, INK) } else { (INK, IVORY) };
        let letter = piece.to_ascii_uppercase();
        let find = |table: &'static [(char, Drawing)]| table.iter().find(|entry| entry.0 == letter);
        let orthodox = find(&shapes::ORTHODOX);
        if orthodox.is_none() {
            self.shape(shapes::PEDESTAL, body);
        }
        if let Some((_, drawing)) = orthodox.or(find(&shapes::EMBLEMS)) {
            drawing.shapes.iter().for_each(|shape| self.shape(shape, body));
            self.stroke(drawing.lines, contrast, 3.0);
        }
        if orthodox.is_none() {
            self.place = self.place.pre_translate(50.0, 71.5);
            self.stroke(shapes::character(letter), contrast, 4.4);
        }
    }

    fn shape(&mut self, data: &str, colour: Rgb) {
        self.fill(data, colour);
        self.stroke(data, INK, 3.2);
    }

    fn fill(&mut self, data: &str, colour: Rgb) {
        if let Some(path) = path(data) {
            self.pixmap.fill_path(&path, &solid(colour), FillRule::Winding, self.place, None);
        }
    }

    fn stroke(&mut self, data: &str, colour: Rgb, width: f32) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = path(data) {
            self.pixmap.stroke_path(&path, &solid(colour), &stroke, self.place, None);
        }
    }
}

fn solid([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// Reads SVG's `M`, `L`, `Q`, `C` and `Z`, and `O x y radius` for a circle.
fn path(data: &str) -> Option<Path> {
    let mut builder = PathBuilder::new();
    let mut words = data.split_whitespace();
    while let Some(command) = words.next() {
        let mut next = || words.next()?.parse::<f32>().ok();
        match command {
            "M" => builder.move_to(next()?, next()?),
            "L" => builder.line_to(next()?, next()?),
            "Q" => builder.quad_to(next()?, next()?, next()?, next()?),
            "C" => builder.cubic_to(next()?, next()?, next()?, next()?, next()?, next()?),
            "O" => builder.push_circle(next()?, next()?, next()?),
            _ => builder.close(),
        }
    }
    builder.finish()
}

//! A PNG's pixels, put together from tiles that were compressed one by one.
//!
//! A row of the picture crosses ten tiles. Each row of a tile is compressed so that it refers
//! only to its own tile, and so means the same wherever the tile is laid.

use super::SIZE;
use super::deflate::{Bits, SHORTEST_COPY, Stream, Sums};
use super::paint::Pixels;

/// How far back the row above is. A row opens with a byte that names its filter.
const ABOVE: usize = 1 + SIZE / 2;
const NO_FILTER: u8 = 0;

pub struct Tile {
    /// In bytes.
    width: usize,
    strips: Vec<Strip>,
}

/// One row of a tile.
struct Strip {
    /// How many bytes at each end are as in the row above. They are kept out of `middle`, so that
    /// one copy can run on through several tiles.
    lead: usize,
    trail: usize,
    middle: Vec<Bits>,
    sums: Sums,
}

impl Tile {
    pub fn new(pixels: &Pixels) -> Tile {
        Tile::of_rows(&pixels.rows().collect::<Vec<_>>())
    }

    /// A tile for the picture's left edge.
    pub fn leftmost(pixels: &Pixels) -> Tile {
        Tile::of_rows(&pixels.rows().map(|row| [&[NO_FILTER], row].concat()).collect::<Vec<_>>())
    }

    fn of_rows(rows: &[impl AsRef<[u8]>]) -> Tile {
        let rows = || rows.iter().map(AsRef::as_ref);
        let aboves = [&[][..]].into_iter().chain(rows());
        let strips = rows().zip(aboves).map(|(row, above)| Strip::new(row, above)).collect();
        Tile { width: rows().next().map_or(0, <[u8]>::len), strips }
    }
}

impl Strip {
    fn new(row: &[u8], above: &[u8]) -> Strip {
        let lead = copyable(row, above);
        let trail = copyable(row[lead..].iter().rev(), above.iter().rev());
        let inner = &row[..row.len() - trail];
        let (mut middle, mut at) = (Vec::<Bits>::new(), lead);
        while at < inner.len() {
            let sources = [
                (ABOVE, above.get(at..)),
                (1, at.checked_sub(1).map(|before| &row[before..])),
                (ABOVE - 1, above.get(at + 1..)),
                (ABOVE + 1, at.checked_sub(1).and_then(|before| above.get(before..))),
            ];
            let copies = sources.map(|(distance, source)| {
                (copyable(&inner[at..], source.unwrap_or_default()), distance)
            });
            let best = copies.into_iter().max_by_key(|&(length, distance)| (length, distance == 1));
            let (length, bits) = match best {
                Some((length @ 1.., distance)) => (length, Bits::of_copy(length, distance)),
                _ => (1, Bits::of_byte(inner[at])),
            };
            match middle.last_mut().and_then(|last| Some((last.join(bits)?, last))) {
                Some((joined, last)) => *last = joined,
                None => middle.push(bits),
            }
            at += length;
        }
        Strip { lead, trail, middle, sums: Sums::of(row) }
    }
}

/// How many bytes at the start are the same in both, or 0 if they are too few for a copy.
fn copyable<'a>(
    one: impl IntoIterator<Item = &'a u8>,
    other: impl IntoIterator<Item = &'a u8>,
) -> usize {
    let same = one.into_iter().zip(other).take_while(|(one, other)| one == other).count();
    if same < SHORTEST_COPY { 0 } else { same }
}

pub struct Mosaic {
    stream: Stream,
    sums: Sums,
    /// A copy that is not written yet, as it may grow.
    copy_length: usize,
    copy_distance: usize,
}

impl Mosaic {
    pub fn new() -> Mosaic {
        Mosaic { stream: Stream::new(), sums: Sums::default(), copy_length: 0, copy_distance: 0 }
    }

    /// Adds tiles of one height, which reach from edge to edge.
    pub fn lay(&mut self, tiles: &[&Tile]) {
        let twins: Vec<_> = (0..tiles.len()).map(|at| distance_to_twin(&tiles[..=at])).collect();
        for row in 0..tiles.first().map_or(0, |tile| tile.strips.len()) {
            for (tile, twin) in tiles.iter().zip(&twins) {
                let strip = &tile.strips[row];
                self.sums = self.sums.then(strip.sums);
                match *twin {
                    _ if strip.middle.is_empty() => self.copy(tile.width, ABOVE),
                    Some(distance) => self.copy(tile.width, distance),
                    None => self.write(strip),
                }
            }
        }
    }

    /// The content of the PNG's `IDAT` chunk.
    pub fn finish(mut self) -> Vec<u8> {
        self.end_copy();
        self.stream.finish(self.sums)
    }

    fn write(&mut self, strip: &Strip) {
        self.copy(strip.lead, ABOVE);
        self.end_copy();
        strip.middle.iter().for_each(|&bits| self.stream.put(bits));
        self.copy_length = strip.trail;
    }

    fn copy(&mut self, length: usize, distance: usize) {
        if distance != self.copy_distance {
            self.end_copy();
            self.copy_distance = distance;
        }
        self.copy_length += length;
    }

    fn end_copy(&mut self) {
        self.stream.copy(std::mem::take(&mut self.copy_length), self.copy_distance);
    }
}

/// How many bytes before the last tile the same one stands, as in a row of pawns.
fn distance_to_twin(tiles: &[&Tile]) -> Option<usize> {
    let (last, before) = tiles.split_last()?;
    let twin = before.iter().rposition(|tile| std::ptr::eq(*tile, *last))?;
    Some(before[twin..].iter().map(|tile| tile.width).sum())
}

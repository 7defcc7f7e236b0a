//! Writes the bits of a zlib stream (RFC 1950 and 1951).
//!
//! Compressors take bytes, and search them for repeats anew each time. This takes bits that were
//! prepared earlier, which no crate does, and is several times as fast for it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::LazyLock;

pub const SHORTEST_COPY: usize = 3;
const LONGEST_COPY: usize = 258;

const END_OF_BLOCK: usize = 256;
const FIRST_LENGTH: usize = 257;
const SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;

/// Up to 56 bits, the first in the lowest place.
#[derive(Clone, Copy, Default)]
pub struct Bits {
    value: u64,
    count: u32,
}

impl Bits {
    const MOST: u32 = 56;

    pub fn of_byte(byte: u8) -> Bits {
        CODE.symbols[usize::from(byte)]
    }

    /// "The next `length` bytes are those that began `distance` bytes ago."
    pub fn of_copy(length: usize, distance: usize) -> Bits {
        let (symbol, extra) = match length {
            LONGEST_COPY => (SYMBOLS - 1 - FIRST_LENGTH, Bits::default()),
            _ => range_of(length - SHORTEST_COPY, 4),
        };
        let (far, extra_far) = range_of(distance - 1, 2);
        CODE.symbols[FIRST_LENGTH + symbol].then(extra).then(CODE.distances[far]).then(extra_far)
    }

    /// Both as one, if they fit.
    pub fn join(self, next: Bits) -> Option<Bits> {
        (self.count + next.count <= Bits::MOST).then(|| self.then(next))
    }

    fn then(self, next: Bits) -> Bits {
        Bits { value: self.value | next.value << self.count, count: self.count + next.count }
    }

    fn of_number(number: usize, count: u32) -> Bits {
        Bits { value: number as u64 & ((1 << count) - 1), count }
    }

    /// Huffman codes alone are written from their highest bit.
    fn of_code(code: usize, count: u32) -> Bits {
        Bits::of_number(code.reverse_bits() >> (usize::BITS - count), count)
    }
}

/// Section 3.2.5: the range that a number is in, and its place there. There are `alike` ranges
/// of each width.
fn range_of(number: usize, alike: usize) -> (usize, Bits) {
    let width = (number / alike).max(1).ilog2();
    (alike * width as usize + (number >> width), Bits::of_number(number, width))
}

/// What Adler-32 needs to know of some bytes.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    length: u64,
    plain: u64,
    running: u64,
}

impl Sums {
    pub fn of(bytes: &[u8]) -> Sums {
        let of_byte = |&byte: &u8| Sums { length: 1, plain: byte.into(), running: byte.into() };
        bytes.iter().map(of_byte).fold(Sums::default(), Sums::then)
    }

    pub fn then(self, next: Sums) -> Sums {
        Sums {
            length: self.length + next.length,
            plain: self.plain + next.plain,
            running: self.running + self.plain * next.length + next.running,
        }
    }

    fn adler32(self) -> u32 {
        const PRIME: u64 = 65_521;
        ((((self.running + self.length) % PRIME) << 16) | ((self.plain + 1) % PRIME)) as u32
    }
}

/// A stream of one block.
pub struct Stream {
    bytes: Vec<u8>,
    /// Fewer than eight.
    loose: Bits,
}

impl Stream {
    pub fn new() -> Stream {
        const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
        let mut stream = Stream { bytes: ZLIB_HEADER.into(), loose: Bits::default() };
        let mut field = |number, count| stream.put(Bits::of_number(number, count));
        // Section 3.2.7: the last block, with a code of its own.
        field(0b101, 3);
        field(SYMBOLS - 257, 5);
        field(DISTANCE_SYMBOLS - 1, 5);
        // That code is given by its lengths, in four bits each. The three shorthands go unused.
        field(19 - 4, 4);
        [0; 3].into_iter().chain([4; 16]).for_each(|length| field(length, 3));
        for code in CODE.symbols.iter().chain(&CODE.distances) {
            stream.put(Bits::of_code(code.count as usize, 4));
        }
        stream
    }

    pub fn put(&mut self, bits: Bits) {
        let Bits { value, count } = self.loose.then(bits);
        let end = self.bytes.len() + count as usize / 8;
        // Eight bytes are written faster than fewer.
        self.bytes.extend_from_slice(&value.to_le_bytes());
        self.bytes.truncate(end);
        self.loose = Bits { value: value >> (count & !7), count: count % 8 };
    }

    /// A copy of any length but 1 and 2.
    pub fn copy(&mut self, mut length: usize, distance: usize) {
        while length > 0 {
            let part = match length {
                ..=LONGEST_COPY => length,
                _ => LONGEST_COPY.min(length - SHORTEST_COPY),
            };
            self.put(Bits::of_copy(part, distance));
            length -= part;
        }
    }

    /// `sums` are those of all that the stream stands for.
    pub fn finish(mut self, sums: Sums) -> Vec<u8> {
        self.put(CODE.symbols[END_OF_BLOCK]);
        self.put(Bits::of_number(0, 7));
        self.bytes.extend(sums.adler32().to_be_bytes());
        self.bytes
    }
}

struct Code {
    symbols: [Bits; SYMBOLS],
    distances: [Bits; DISTANCE_SYMBOLS],
}

/// One for all pictures, from a guess at how often a board needs each symbol.
static CODE: LazyLock<Code> = LazyLock::new(|| Code {
    symbols: huffman_code(|symbol| match symbol {
        ..END_OF_BLOCK => super::palette::frequency(symbol as u8),
        END_OF_BLOCK => 1,
        FIRST_LENGTH..274 => 80,
        _ => 16,
    }),
    // The byte before, and the row above.
    distances: huffman_code(|symbol| match symbol {
        0 => 30,
        16 => 100,
        _ => 1,
    }),
});

/// Section 3.2.2. The weights must be even enough for codes of at most 15 bits.
fn huffman_code<const N: usize>(weight: impl Fn(usize) -> u32) -> [Bits; N] {
    let mut lengths = [0; N];
    let mut trees: BinaryHeap<_> =
        (0..N).map(|symbol| (Reverse(weight(symbol)), vec![symbol])).collect();
    while let (Some(one), Some(other)) = (trees.pop(), trees.pop()) {
        let symbols = [one.1, other.1].concat();
        symbols.iter().for_each(|&symbol| lengths[symbol] += 1);
        trees.push((Reverse(one.0.0 + other.0.0), symbols));
    }
    let (mut code, mut next) = ([Bits::default(); N], 0);
    for length in 1..=15 {
        for symbol in (0..N).filter(|&symbol| lengths[symbol] == length) {
            code[symbol] = Bits::of_code(next, length);
            next += 1;
        }
        next *= 2;
    }
    code
}

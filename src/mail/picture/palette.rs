//! Sixteen colours, so that two pixels share a byte and there is little to compress.

pub type Rgb = [u8; 3];

const INK: Rgb = [0x22, 0x22, 0x26];
const IVORY: Rgb = [0xff, 0xfd, 0xf6];
/// Dark enough to frame the board on a white page, light enough to show on a black one.
pub const FRAME: Rgb = mix(INK, IVORY, 1);

/// What a piece stands on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ground {
    Light,
    Dark,
    MarkedLight,
    MarkedDark,
    Check,
}

pub const GROUNDS: [Rgb; 5] = [
    [0xee, 0xdf, 0xc2],
    [0xb4, 0x8e, 0x6a],
    [0xb5, 0xd8, 0xe6],
    [0x6f, 0xa6, 0xc0],
    [0xe8, 0x5c, 0x4c],
];

/// Six greys from ink to ivory, then each ground with a shade that smooths an outline on it.
pub const COLOURS: [Rgb; 16] = {
    let mut colours = [INK; 16];
    let mut index = 0;
    while index < GROUNDS.len() {
        colours[1 + index] = mix(INK, IVORY, index as u16 + 1);
        colours[6 + 2 * index] = GROUNDS[index];
        colours[7 + 2 * index] = mix(INK, GROUNDS[index], 3);
        index += 1;
    }
    colours
};

const fn mix(from: Rgb, to: Rgb, fifths: u16) -> Rgb {
    const fn channel(from: u8, to: u8, fifths: u16) -> u8 {
        ((from as u16 * (5 - fifths) + to as u16 * fifths) / 5) as u8
    }
    [
        channel(from[0], to[0], fifths),
        channel(from[1], to[1], fifths),
        channel(from[2], to[2], fifths),
    ]
}

/// The nearest of the greys and of the shades of `ground`; another ground's would fringe the piece.
pub fn nearest(colour: Rgb, ground: Ground) -> u8 {
    let distance = |index: &u8| -> u32 {
        let channels = COLOURS[usize::from(*index)].into_iter().zip(colour);
        channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    let own = 6 + 2 * ground as u8;
    (0..6).chain([own, own + 1]).min_by_key(distance).unwrap_or(0)
}

/// A ground or its shade becomes that of a check. The greys of the pieces stay.
pub fn reddened(index: u8) -> u8 {
    if index < 6 { index } else { 6 + 2 * Ground::Check as u8 + index % 2 }
}

/// The darkest blue for a turn that we advise, and the red of a check for any other.
pub fn of_arrow(is_advised: bool) -> u8 {
    if is_advised { 7 + 2 * Ground::MarkedDark as u8 } else { 6 + 2 * Ground::Check as u8 }
}

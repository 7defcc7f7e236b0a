//! The `key=value` fields after the sixth. Each is written only when it says something.

use super::error::{BadFen, LARGEST};
use crate::notation::stored::Squares;
use crate::notation::words::shortened;
use crate::rules::{
    Banks, BitBoard, HalfMoves, Kind, Memory, Move, MoveKind, Pieces, Setup, Square, Trace,
};

/// `homes` are the unmoved pieces that the castling field has told of.
pub fn write(setup: &Setup, homes: BitBoard) -> Vec<String> {
    let moves = |moves: &[Option<Move>]| {
        moves.iter().flatten().map(|&mv| Squares::from(mv).to_string()).collect()
    };
    let traces = setup.memory.traces().map(write_trace).collect();
    let memory: (&str, Vec<String>) = match setup.memory {
        Memory::Banks(banks) if banks != Banks::default() => {
            ("banks", banks.0.iter().map(|bank| (f32::from(bank.0) / 2.0).to_string()).collect())
        }
        Memory::Undoable(_) => ("undo", traces),
        Memory::Refusable(_) => ("refusable", traces),
        Memory::Refused(mv) => ("refused", moves(&[Some(mv)])),
        Memory::Offered(first, second) => ("offered", moves(&[Some(first), second])),
        Memory::Stalemated => ("ended", vec!["stalemate".into()]),
        Memory::Nothing | Memory::Banks(_) | Memory::Past(_) => ("", Vec::new()),
    };
    let fields = [
        ("ep", setup.en_passant.iter().skip(1).map(|square| square.to_string()).collect()),
        ("unmoved", (setup.unmoved - homes).iter().map(|square| square.to_string()).collect()),
        memory,
    ];
    let given = fields.into_iter().filter(|(_, values)| !values.is_empty());
    given.map(|(key, values)| format!("{key}={}", values.join(","))).collect()
}

/// `MOVE[xCAPTURED]:COUNT[:SQUARE]...`, as in `g7h8QxR:4:h8`.
fn write_trace(Trace { mv, rights, quiet_turns }: Trace) -> String {
    let captured = mv.captured.filter(|_| mv.move_kind != MoveKind::EnPassant);
    let captured = captured.map(|kind| format!("x{}", kind.letter())).unwrap_or_default();
    let rights: String = rights.iter().map(|square| format!(":{square}")).collect();
    format!("{}{captured}:{quiet_turns}{rights}", Squares::from(mv))
}

pub fn read<'a>(
    setup: &mut Setup,
    pieces: &Pieces,
    mut fields: impl Iterator<Item = &'a str>,
) -> Result<(), BadFen> {
    fields.try_for_each(|field| {
        read_field(setup, pieces, field)
            .ok_or_else(|| BadFen::BadFurtherField { text: shortened(field) })
    })
}

fn read_field(setup: &mut Setup, pieces: &Pieces, field: &str) -> Option<()> {
    let (key, values) = field.split_once('=')?;
    let values: Vec<_> = values.split(',').collect();
    match key {
        "ep" => setup.en_passant |= read_squares(values)?,
        "unmoved" => setup.unmoved |= read_squares(values)?,
        _ if setup.memory == Memory::Nothing => {
            setup.memory = read_memory(setup, pieces, key, &values)?
        }
        _ => return None,
    }
    Some(())
}

fn read_memory(setup: &Setup, pieces: &Pieces, key: &str, values: &[&str]) -> Option<Memory> {
    let trace = |text| read_trace(setup, pieces, text);
    let pending = |text| {
        let Squares { from, to, kind } = Squares::parse(text, pieces)?;
        let (board, from, to) = (&setup.board, from?, to?);
        let mv = match board.side(setup.side).has(to) {
            true => Move::shuffled_castling(from, to),
            false => Move::new(board.kind_on(from)?, from, to, board.kind_on(to)),
        };
        Some(Move { promotion: kind, ..mv })
    };
    Some(match (key, values) {
        ("banks", [white, black]) => Memory::Banks(Banks([read_bank(white)?, read_bank(black)?])),
        ("ended", ["stalemate"]) => Memory::Stalemated,
        ("undo", [only]) => Memory::Undoable([Some(trace(only)?), None]),
        ("undo", [first, second]) => Memory::Undoable([Some(trace(first)?), Some(trace(second)?)]),
        ("refusable", [last]) => Memory::Refusable(trace(last)?),
        ("refused", [mv]) => Memory::Refused(pending(mv)?),
        ("offered", [sole]) => Memory::Offered(pending(sole)?, None),
        ("offered", [first, second]) => Memory::Offered(pending(first)?, Some(pending(second)?)),
        _ => return None,
    })
}

fn read_squares<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<BitBoard> {
    texts.into_iter().map(|text| text.parse::<Square>().ok()).collect()
}

fn read_bank(text: &str) -> Option<HalfMoves> {
    let (whole, half) = match text.split_once('.') {
        None => (text, 0),
        Some((whole, "0")) => (whole, 0),
        Some((whole, "5")) => (whole, 1),
        Some(_) => return None,
    };
    let whole: u16 = whole.parse().ok().filter(|&whole| whole <= LARGEST)?;
    Some(HalfMoves(2 * whole + half))
}

fn read_trace(setup: &Setup, pieces: &Pieces, text: &str) -> Option<Trace> {
    let mut parts = text.split(':');
    let written = parts.next()?;
    let (squares, captured) = match written.split_once('x') {
        Some((squares, captured)) => (squares, Some(pieces.kind_lettered(captured.parse().ok()?)?)),
        None => (written, None),
    };
    let Squares { from, to, kind: promotion } = Squares::parse(squares, pieces)?;
    let (from, to) = (from?, to?);
    let (quiet_turns, rights) = (parts.next()?.parse().ok()?, read_squares(parts)?);
    // Only a king that castles in Chess960 goes to an unmoved piece without capturing it.
    let mv = if rights.has(to) && captured.is_none() && from.rank() == to.rank() {
        Move::shuffled_castling(from, to)
    } else {
        let kind = if promotion.is_some() { Kind::Pawn } else { setup.board.kind_on(to)? };
        Move::new(kind, from, to, captured)
    };
    Some(Trace { mv: Move { promotion, ..mv }, quiet_turns, rights })
}

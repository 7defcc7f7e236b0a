//! What was mended in a game that is taken. Only the operator reads this.

#[derive(Debug)]
pub struct PgnWarning {
    pub line: u64,
    pub mend: Mend,
}

#[derive(Debug, thiserror::Error)]
pub enum Mend {
    #[error("the tag {0} is not written like [White \"Name\"], and was read as if it were")]
    LooseTag(String),
    #[error("\"{0}\" is not a tag like [White \"Name\"], and was left out")]
    NoTag(String),
    #[error("the tag {0} was cut off at {1} characters")]
    LongTag(String, usize),
    #[error("a \")\" that closes no variation was left out")]
    StrayBracket,
    #[error("a \"}}\" that closes no comment was left out")]
    StrayBrace,
    #[error("the result \"{0}\" cannot be scored, so the game has no result")]
    Unscored(String),
    #[error("the moves end in {ending}, but the Result tag says {tagged}, and the tag counts")]
    TwoResults { tagged: &'static str, ending: &'static str },
    #[error("the FEN gives a right to castle without its king or rook, and that right was dropped")]
    StaleCastling,
    #[error("the FEN gives an en passant square that no pawn has passed, and it was dropped")]
    StaleEnPassant,
    #[error("the FEN is a starting position of Chess960, so the game was read as Chess960")]
    Untagged960,
    #[error("the first turn does not fit the Variant tag, so the game was read as \"{0}\"")]
    OtherBalance(String),
    #[error("the date \"{0}\" was not understood, so since= and until= will not find the game")]
    NoDate(String),
    #[error("\"{0}\" captures nothing, and was read without its capture sign")]
    NoCapture(String),
}

//! What a secretary is told of the club's names for games.

use serde::Serialize;

use crate::model::ClubVariant;

#[derive(Clone, Debug, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/variants", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VariantReport {
    VariantAdded { variant: ClubVariant },
    WouldAddVariant { variant: ClubVariant },
    VariantRemoved { variant: ClubVariant },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/variants", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VariantFault {
    BadVariantName { sent: String, most: usize },
    NameHasAMeaning { name: String },
    NameIsInUse { name: String, rules: String },
    HasAName { name: String },
    NoSuchVariant { sent: String },
    TooManyVariants { most: usize },
    NoSuchOwnPiece { letter: char },
    PieceNameTooLong { letter: char, most: usize },
    DescriptionTooLong { most: usize },
}

//! Values that are stored in JSON as they are written.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::GameNumber;
use crate::model::Address;
use crate::notation::Language;
use crate::rules::RuleSet;

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

as_text!(Address, GameNumber, Language, RuleSet);

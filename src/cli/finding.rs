//! What one of `doctor`'s checks finds.

use crate::transport;

/// What was seen. Its further lines are for the operator to copy.
pub type Checkup = Result<String, Fault>;

pub struct Fault {
    pub cause: String,
    pub advice: &'static str,
}

impl From<transport::Error> for Fault {
    fn from(error: transport::Error) -> Self {
        Fault { cause: error.to_string(), advice: error.advice() }
    }
}

pub fn fault<E: ToString>(advice: &'static str) -> impl Fn(E) -> Fault {
    move |error| Fault { cause: error.to_string(), advice }
}

//! One letter: who wrote it, what it proposes, whether we act or ask, and where each order goes. Start at `receive`.

pub mod answers;
pub mod confirmed;
pub mod decide;
pub mod dispatch;
pub mod identity;
pub mod questions;
pub mod reading;
pub mod receive;
pub mod request;
pub mod route;
pub mod short_answers;
pub mod trust;
pub mod unknown_mail;
pub mod unread;
pub mod which_game;
pub mod words;
pub mod work;

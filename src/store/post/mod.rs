//! The tables of the post: handled mail, failed mail and the outbox.

pub mod failed_mail;
pub mod handled_mail;
pub mod health;
pub mod house_share;
pub mod left_mail;
pub mod mail_log;
pub mod outbox;

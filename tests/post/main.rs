//! The post: configuration, transports, the daemon and the operator's commands.

mod config;
mod daemon;
mod doctor;
mod house;
mod imap_quirks;
mod init;
mod loops;
mod mishaps;
mod operator;
mod outbox;
mod real_servers;
mod recovery;
mod season;
mod sign_in;
mod simulation;
mod smtp;
pub mod support;
mod trace;

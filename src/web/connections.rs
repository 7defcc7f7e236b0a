//! The open connections. A new one always gets in, so nobody can shut others out by holding many.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::task::JoinHandle;

const MOST: usize = 256;

pub struct Connection {
    pub peer: IpAddr,
    /// It has sent a whole request, and we owe it the answer.
    pub is_owed: Arc<AtomicBool>,
    pub task: JoinHandle<()>,
}

/// The oldest first.
#[derive(Default)]
pub struct Connections(Vec<Connection>);

impl Connections {
    pub fn add(&mut self, new: Connection) {
        self.0.retain(|connection| !connection.task.is_finished());
        if self.0.len() >= MOST {
            self.close_one();
        }
        self.0.push(new);
    }

    /// Of the peer that has most, the oldest that is owed nothing.
    fn close_one(&mut self) {
        let mut counts = HashMap::<IpAddr, usize>::new();
        self.0.iter().for_each(|connection| *counts.entry(connection.peer).or_default() += 1);
        let rank = |&index: &usize| {
            let Connection { peer, is_owed, .. } = &self.0[index];
            (counts[peer], !is_owed.load(Ordering::Relaxed))
        };
        if let Some(index) = (0..self.0.len()).rev().max_by_key(rank) {
            self.0.remove(index).task.abort();
        }
    }
}

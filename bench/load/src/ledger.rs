//! The schedule of guesses, and the account of who received which.
//!
//! Messages carry no benchmark tag: the n-th broadcast naming a player is that player's n-th guess
//! that was not refused.

use anyhow::{Result, ensure};
use std::time::{Duration, Instant};

/// Guesses go round the rooms, then round the seats. Player `p` is in room `p / size`.
#[derive(Clone, Copy)]
pub struct Load {
    pub rooms: usize,
    pub size: usize,
    /// Guesses a second over all rooms.
    pub rate: usize,
    pub seconds: usize,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// On schedule, whatever the replies.
    Steady,
    /// As many guesses, but every player guesses at once, and again when all have been delivered.
    Waves,
}

impl Load {
    pub fn players(self) -> usize {
        self.rooms * self.size
    }

    pub fn guesses(self) -> usize {
        self.rate * self.seconds
    }

    /// Who makes the `index`-th guess, and its letter.
    pub fn guess(self, index: usize) -> (usize, char) {
        let (turn, room) = (index / self.rooms, index % self.rooms);
        let letter = b'a' + ((turn + room) % 26) as u8;
        (room * self.size + turn % self.size, letter.into())
    }

    /// The index of `player`'s `turn`-th guess.
    fn index(self, player: usize, turn: usize) -> usize {
        (turn * self.size + player % self.size) * self.rooms + player / self.size
    }

    /// Each guess has a fixed scattered offset in its slot, so as not to beat with kernel ticks.
    fn offset(self, index: usize) -> Duration {
        let hash = (index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (hash ^ (hash >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let jitter = hash as f64 / u64::MAX as f64;
        Duration::from_secs_f64((index as f64 + jitter) / self.rate as f64)
    }
}

pub struct Ledger {
    load: Load,
    start: Instant,
    /// Guesses received, per receiver and sender's seat.
    seen: Vec<u32>,
    /// Per player: how many of their guesses were answered, and which of those were refused.
    answers: Vec<(usize, Vec<usize>)>,
    /// The sender, which of their broadcasts it was, and microseconds from the start.
    deliveries: Vec<[u32; 3]>,
    pub sent: usize,
    pub refused: usize,
    pub bytes: usize,
}

impl Ledger {
    pub fn new(load: Load) -> Self {
        Self {
            load,
            seen: vec![0; load.players() * load.size],
            answers: vec![(0, Vec::new()); load.players()],
            deliveries: Vec::with_capacity(load.guesses() * load.size),
            sent: 0,
            refused: 0,
            bytes: 0,
            start: Instant::now(),
        }
    }

    pub fn due(&self, index: usize) -> Instant {
        self.start + self.load.offset(index)
    }

    /// Rejects strays and repeats.
    pub fn record(&mut self, receiver: usize, sender: usize, now: Instant) -> Result<()> {
        let size = self.load.size;
        ensure!(sender / size == receiver / size, "a guess reached another room");
        let seen = &mut self.seen[receiver * size + sender % size];
        ensure!(
            self.load.index(sender, *seen as usize) < self.sent,
            "a guess arrived twice or was never sent"
        );
        self.deliveries.push([sender as u32, *seen, (now - self.start).as_micros() as u32]);
        *seen += 1;
        Ok(())
    }

    pub fn answer(&mut self, player: usize, refused: bool) {
        let (answered, refusals) = &mut self.answers[player];
        refusals.extend(refused.then_some(*answered));
        *answered += 1;
        self.refused += usize::from(refused);
    }

    pub fn missing(&self) -> usize {
        ((self.sent - self.refused) * self.load.size).saturating_sub(self.deliveries.len())
    }

    /// Microseconds, one per delivery. With none missing, success means that every member of a
    /// room got each of its counted guesses once.
    pub fn latencies(&self) -> Result<Vec<u32>> {
        let latency = |&[sender, broadcast, time]: &[u32; 3]| {
            let refusals = self.answers[sender as usize].1.iter();
            let turn = refusals
                .fold(broadcast as usize, |turn, &refused| turn + usize::from(refused <= turn));
            let index = self.load.index(sender as usize, turn);
            ensure!(index < self.sent, "a refused guess was broadcast");
            Ok(time.saturating_sub(self.load.offset(index).as_micros() as u32))
        };
        self.deliveries.iter().map(latency).collect()
    }
}

//! Everything that one player may know about a room.

use crate::{
    Code, Eligibility, Glyph, Label, Letter, Millis, Mode, Name, Refusal, Sentence, Settings, Word,
};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// Names a seat within its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

/// Counts a room's rounds across matches, so that a late guess cannot land in the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Who {
    pub id: PlayerId,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub room: RoomInfo,
    pub phase: Phase,
    pub pace: Pace,
    pub me: Me,
    pub standings: Standings,
    /// The round being played, or the last one.
    pub round: Option<Round>,
    /// The latest one, which may be of an earlier round.
    pub summary: Option<Summary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomInfo {
    pub kind: RoomKind,
    pub host: Option<Who>,
    pub settings: Settings,
    /// The pack or list that words come from.
    pub words: Label,
    pub chat: bool,
    pub locked: bool,
    pub paused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomKind {
    Open(Name),
    Hosted(Code),
    Solo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Lobby,
    Playing,
    /// Between two rounds of a match.
    Break,
    /// After a match.
    Finished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// Whether two or more are playing, so that the fair-play rules hold.
    pub contested: bool,
    /// When the round or the break ends, while its clock runs.
    pub deadline: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Me {
    pub standing: Standing,
    /// Set in a room too large to list everybody.
    pub rank: Option<u32>,
    /// This round's guesses by letter, in the order first guessed.
    pub counts: Vec<(Letter, u32)>,
    pub tries_used: u32,
    pub ready_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub who: Who,
    pub status: Status,
    /// In this match.
    pub reward: i64,
    /// Spent on finishing words in this match. Less wins a tie; it stays 0 in a race.
    pub time: Millis,
    /// The rest is of this round.
    pub gain: i64,
    pub guesses: u32,
    pub misses: u32,
    /// Cells that this player's own moves uncovered.
    pub found: u32,
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Playing,
    Bot,
    Watching,
    /// The connection dropped and the seat is held.
    Away,
    Left,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    /// Every player in the order of joining, or in a large room the leaders.
    pub rows: Vec<Standing>,
    /// Whether events keep the rows current. If not, they are replaced on a tick.
    pub live: bool,
    pub players: u32,
    pub watchers: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub id: RoundId,
    /// Within the match, from 1.
    pub number: u32,
    pub category: Label,
    pub hint: Option<Sentence>,
    pub cells: Vec<Cell>,
    /// The letters to offer, one character each. Others are legal too.
    pub alphabet: Sentence,
    pub tried: Vec<Tried>,
    /// Each player's allowance, if there is one.
    pub tries: Option<u32>,
    /// The host, when they chose the word and sit the round out.
    pub setter: Option<PlayerId>,
    /// Set once the round is over.
    pub word: Option<Word>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    Hidden,
    Letter(Glyph),
    /// A digit or punctuation, shown from the start.
    Mark(Glyph),
    Space,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tried {
    pub letter: Letter,
    pub hit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub round: RoundId,
    /// Rank and standing, best first. In a large room, the leaders and oneself.
    pub rows: Vec<(u32, Standing)>,
    /// Whether these are the final standings of a match.
    pub last: bool,
    pub saved: Saved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Saved {
    Yes,
    Failed,
    /// This game keeps no results.
    NotKept,
}

impl Standing {
    pub fn new(who: Who, status: Status) -> Self {
        Self {
            who,
            status,
            reward: 0,
            time: 0,
            gain: 0,
            guesses: 0,
            misses: 0,
            found: 0,
            solved: false,
        }
    }

    /// Sorts best first, and numbers the rows from 1. Equals share a rank; who left comes last.
    pub fn ranked<'a>(rows: impl IntoIterator<Item = &'a Self>) -> Vec<(u32, &'a Self)> {
        let order = |row: &Self| (row.status == Status::Left, Reverse(row.reward), row.time);
        let mut ranked: Vec<(u32, &Self)> = rows.into_iter().map(|row| (1, row)).collect();
        ranked.sort_by_key(|(_, row)| order(row));
        for index in 1..ranked.len() {
            let (rank_above, above) = ranked[index - 1];
            let tied = order(above) == order(ranked[index].1);
            ranked[index].0 = if tied { rank_above } else { index as u32 + 1 };
        }
        ranked
    }
}

impl Round {
    /// How many cells are letters, hidden or not.
    pub fn letters(&self) -> usize {
        self.cells.iter().filter(|cell| matches!(cell, Cell::Hidden | Cell::Letter(_))).count()
    }

    pub fn hidden(&self) -> usize {
        self.cells.iter().filter(|cell| **cell == Cell::Hidden).count()
    }

    /// The alphabet, then any other letters that have been tried.
    pub fn keys(&self) -> impl Iterator<Item = char> {
        let tried = self.tried.iter().map(|tried| tried.letter.get());
        self.alphabet.chars().chain(tried.filter(|&letter| !self.alphabet.contains(letter)))
    }

    /// Whether `letter` hit, if it has been tried.
    pub fn outcome(&self, letter: char) -> Option<bool> {
        self.tried.iter().find(|tried| tried.letter.get() == letter).map(|tried| tried.hit)
    }
}

impl View {
    pub fn my_id(&self) -> PlayerId {
        self.me.standing.who.id
    }

    pub fn is_host(&self) -> bool {
        self.room.host.as_ref().is_some_and(|host| host.id == self.my_id())
    }

    pub fn is_watching(&self) -> bool {
        self.me.standing.status == Status::Watching
    }

    pub fn round_id(&self) -> RoundId {
        self.round.as_ref().map(|round| round.id).unwrap_or_default()
    }

    pub fn tries_left(&self) -> Option<u32> {
        Some(self.round.as_ref()?.tries?.saturating_sub(self.me.tries_used))
    }

    pub fn cooldown_left(&self, now: Millis) -> Millis {
        if self.pace.contested { self.me.ready_at.saturating_sub(now) } else { 0 }
    }

    /// How often I guessed `letter` in this round.
    pub fn count(&self, letter: char) -> u32 {
        self.me
            .counts
            .iter()
            .find(|(counted, _)| counted.get() == letter)
            .map_or(0, |entry| entry.1)
    }

    /// Why any guess at `now` would be refused, as far as this view shows.
    pub fn obstacle(&self, now: Millis) -> Option<Refusal> {
        Eligibility::of(self, None, now).obstacle()
    }

    /// Whether each player has a board to themselves. If not, all share one.
    pub fn has_own_boards(&self) -> bool {
        self.room.settings.mode == Mode::Class
    }

    /// The summary of the round on the board, once it has come.
    pub fn current_summary(&self) -> Option<&Summary> {
        self.summary.as_ref().filter(|summary| summary.round == self.round_id())
    }

    /// Whether a host with this many players should hear of the class mode.
    pub fn suits_class_mode(&self) -> bool {
        !self.has_own_boards() && self.standings.players > 8
    }

    /// Ranks and standings, best first, with my own row current and always present.
    pub fn scoreboard(&self) -> Vec<(u32, &Standing)> {
        let mine = &self.me.standing;
        let is_mine = |row: &Standing| row.who.id == mine.who.id;
        let rows = self.standings.rows.iter().map(|row| if is_mine(row) { mine } else { row });
        let mut ranked = Standing::ranked(rows);
        if let Some(rank) = self.me.rank
            && !self.standings.rows.iter().any(is_mine)
        {
            ranked.push((rank, mine));
        }
        ranked
    }
}

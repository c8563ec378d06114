//! The podium's awards. Each holder is kept as the match goes, so that its length costs nothing.

use super::SMALL_ROOM;
use crate::round::Round;
use crate::seats::{Seat, Seats};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wordrace_protocol::{Award, Feat, Millis, PlayerId, Standing, Word};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Awards {
    fastest: Option<Fastest>,
    boldest: Option<Boldest>,
    /// Each player's lowest place after a round that she played in, and her place now.
    places: BTreeMap<PlayerId, (u32, u32)>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Fastest {
    player: PlayerId,
    word: Word,
    time: Millis,
}

#[derive(Clone, Serialize, Deserialize)]
struct Boldest {
    player: PlayerId,
    typed: Option<Word>,
    hidden: u32,
    letters: u32,
}

impl Awards {
    pub(crate) fn add(&mut self, round: &Round, seats: &Seats) {
        if let Some(solve) = round.log.first_finish()
            && self.fastest.as_ref().is_none_or(|best| solve.at < best.time)
        {
            let word = round.secret.disclose();
            self.fastest = Some(Fastest { player: solve.player, word, time: solve.at });
        }
        let letters = round.secret.letters() as u32;
        if let Some(miss) = &round.log.boldest_miss
            && (self.boldest.as_ref())
                .is_none_or(|best| miss.hidden * best.letters > best.hidden * letters)
        {
            let (player, typed, hidden) = (miss.player, miss.typed.clone(), miss.hidden);
            self.boldest = Some(Boldest { player, typed, hidden, letters });
        }
        self.note_places(seats);
    }

    /// Only among those who have played every round: passing somebody who has left, or who came
    /// later, is no comeback.
    fn note_places(&mut self, seats: &Seats) {
        let is_first_round = self.places.is_empty();
        let is_in = |seat: &&Seat| {
            seat.is_listed() && (is_first_round || self.places.contains_key(&seat.id()))
        };
        let rows: Vec<&Standing> = seats.iter().filter(is_in).map(Seat::standing).collect();
        let has_lost_somebody = rows.len() < self.places.len();
        let place = |(rank, row): (u32, &Standing)| {
            let earlier = self.places.get(&row.who.id).filter(|_| !has_lost_somebody);
            (row.who.id, (earlier.map_or(rank, |(lowest, _)| rank.max(*lowest)), rank))
        };
        let ranked = Standing::ranked(rows).into_iter().take(SMALL_ROOM);
        self.places = ranked.map(place).collect();
    }

    pub(crate) fn shown(&self, seats: &Seats) -> Vec<Award> {
        let fastest = self
            .fastest
            .clone()
            .map(|Fastest { player, word, time }| (player, Feat::FastestSolve { word, time }));
        let boldest = self.boldest.clone().map(|Boldest { player, typed, hidden, letters }| {
            (player, Feat::BoldestMiss { typed, hidden, letters })
        });
        let climbers = self.places.iter().filter(|(_, (from, to))| from > to);
        let comeback = climbers
            .min_by_key(|(_, (from, to))| (std::cmp::Reverse(from - to), *to))
            .map(|(&player, &(from, to))| (player, Feat::BestComeback { from, to }));
        let award = |(player, feat)| Some(Award { who: seats.to_be_named(player)?.clone(), feat });
        [fastest, boldest, comeback].into_iter().flatten().filter_map(award).collect()
    }

    /// Leaves nothing that the player has typed.
    pub(crate) fn erase(&mut self, player: PlayerId) {
        self.boldest.take_if(|boldest| boldest.player == player);
    }
}

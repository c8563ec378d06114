//! The podium's awards. Each holder is kept as the match goes, so that its length costs nothing.

use crate::round::Round;
use crate::seats::{Seat, Seats};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wordrace_protocol::{Award, Feat, Millis, PlayerId, Standing, Word};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Awards {
    fastest: Option<Fastest>,
    boldest: Option<Boldest>,
    places: BTreeMap<PlayerId, Places>,
}

/// As the results of each round have shown them.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Places {
    lowest: u32,
    latest: u32,
    /// How many have left since the lowest. Passing those is no comeback.
    leavers: u32,
}

impl Places {
    fn gained(self) -> u32 {
        self.lowest.saturating_sub(self.latest + self.leavers)
    }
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

    fn note_places(&mut self, seats: &Seats) {
        let ranked =
            Standing::ranked(seats.iter().filter(|seat| seat.is_in_results()).map(Seat::standing));
        let stayed = ranked.iter().filter(|(_, row)| self.places.contains_key(&row.who.id)).count();
        let left = (self.places.len() - stayed) as u32;
        let places = |(latest, row): (u32, &Standing)| {
            let places = match self.places.get(&row.who.id) {
                Some(earlier) if earlier.lowest > latest => {
                    Places { latest, leavers: earlier.leavers + left, ..*earlier }
                }
                _ => Places { lowest: latest, latest, leavers: 0 },
            };
            (row.who.id, places)
        };
        self.places = ranked.into_iter().map(places).collect();
    }

    pub(crate) fn shown(&self, seats: &Seats) -> Vec<Award> {
        let fastest = self
            .fastest
            .clone()
            .map(|Fastest { player, word, time }| (player, Feat::FastestSolve { word, time }));
        let boldest = self.boldest.clone().map(|Boldest { player, typed, hidden, letters }| {
            (player, Feat::BoldestMiss { typed, hidden, letters })
        });
        let climbers = self.places.iter().filter(|(_, places)| places.gained() > 0);
        let comeback = climbers
            .min_by_key(|(_, places)| (std::cmp::Reverse(places.gained()), places.latest))
            .map(|(&player, places)| {
                (player, Feat::BestComeback { from: places.lowest, to: places.latest })
            });
        let award = |(player, feat)| Some(Award { who: seats.to_be_named(player)?.clone(), feat });
        [fastest, boldest, comeback].into_iter().flatten().filter_map(award).collect()
    }

    /// Leaves nothing that those players have typed.
    pub(crate) fn unquote(&mut self, is_meant: impl Fn(PlayerId) -> bool) {
        self.boldest
            .iter_mut()
            .filter(|boldest| is_meant(boldest.player))
            .for_each(|boldest| boldest.typed = None);
    }
}

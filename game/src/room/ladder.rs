//! A room in which one player climbs the ladder of bots.

use super::Room;
use crate::bots::Ladder;
use wordrace_protocol::Rules;
use wordrace_words::packs;

impl Room {
    /// A rung is the same on every server: the usual rules, and words that the bots may know.
    pub(super) fn open_ladder(&mut self, climbed: u32) {
        let pack = packs::named(&self.deck.words.label).unwrap_or(packs::english());
        self.use_words(pack.words(), false);
        self.state.rules = Rules::default();
        self.groups.shared.ladder = Some(Ladder::new(climbed));
    }

    /// At the start of each match.
    pub(super) fn seat_the_rungs_bots(&mut self) {
        let Some(levels) = self.groups.shared.ladder.as_mut().map(Ladder::start_match) else {
            return;
        };
        if !self.bots.0.iter().map(|(_, bot)| &bot.level).eq(levels) {
            let earlier: Vec<_> = self.bots.0.iter().map(|(player, _)| *player).collect();
            self.remove_bots();
            // Or the new ones would get their names with a number.
            self.seats.retain(|seat| !earlier.contains(&seat.id()));
            levels.iter().for_each(|&level| self.add_bot(level));
        }
    }
}

//! Help for a board that stands still: first the hint, then a free letter now and then.

use super::{Countdown, Play, is_due};
use crate::seats::Seat;
use wordrace_protocol::{Event, Letter, PlayerId};

impl Play<'_> {
    /// Helps each board that has stood still for the stall time, and notes when to look again.
    pub(crate) fn help_if_due(&mut self) {
        let (now, stall) = (self.now, self.group.mode.stall(&self.state.rules));
        let round = self.group.playing_round_mut();
        let Some(round) = round.filter(|round| is_due(round.stall, now)) else { return };
        // Guesses that wait to be judged were made against the board as it stands.
        if let Some(window) = &round.window {
            round.stall = Some(Countdown::new(window.closes - now));
            return;
        }
        let age = round.age.elapsed(now);
        let boards = if round.boards.is_shared() { 1 } else { usize::MAX };
        let waiting = self.seats.of(self.id).filter(|seat| round.waits_for(seat)).take(boards);
        let (mut stuck, mut next_look) = (Vec::new(), stall);
        for player in waiting.map(Seat::id).collect::<Vec<_>>() {
            let board = round.boards.of_mut(player);
            match (board.still_since + stall).saturating_sub(age) {
                0 => {
                    board.still_since = age;
                    stuck.push(player);
                }
                left => next_look = next_look.min(left),
            }
        }
        round.stall = Some(Countdown::new(next_look));
        // Everybody gets the hint at once, so that being stuck is no advantage.
        if !stuck.is_empty() && !self.show_hint() {
            stuck.into_iter().for_each(|player| self.give_letter(player));
        }
    }

    /// Returns `false` if there is none, or it shows already.
    pub(super) fn show_hint(&mut self) -> bool {
        let Some(round) = &mut self.group.round else { return false };
        let Some(hint) = round.secret.hint().filter(|_| !round.hint_shown).cloned() else {
            return false;
        };
        (round.hint_shown, round.log.hint_at) = (true, Some(round.age.elapsed(self.now)));
        self.tell_group(Event::Hint(hint));
        true
    }

    fn give_letter(&mut self, player: PlayerId) {
        let Some(round) = &mut self.group.round else { return };
        if let Some(letter) = round.secret.spare_letter(round.boards.of(player)) {
            self.show_letter(player, letter);
        }
    }

    /// Unless it has been tried, or is the last: finishing a word is the player's part.
    pub(super) fn show_letter(&mut self, player: PlayerId, letter: Letter) {
        let Some(round) = &mut self.group.round else { return };
        let (board, age) = (round.boards.of_mut(player), round.age.elapsed(self.now));
        if board.has(letter) || round.secret.hidden_letters(board).all(|hidden| hidden == letter) {
            return;
        }
        board.tried.push((letter, None));
        let revealed = round.secret.occurrences(letter);
        if !revealed.is_empty() {
            board.still_since = age;
        }
        round.log.free_letters.push((age, letter, player));
        self.tell_board_of(player, Event::FreeLetter { letter, revealed });
    }
}

//! Help for a board that stands still: first the hint, then a free letter now and then.

use super::Room;
use super::countdown::Countdown;
use super::groups::GroupId;
use wordrace_protocol::{Event, PlayerId};

impl Room {
    /// Helps each board that has stood still for the stall time, and notes when to look again.
    pub(super) fn help(&mut self, id: GroupId) {
        let (now, stall) = (self.now, self.state.settings.stall);
        let Some(round) = &mut self.groups[id].round else { return };
        // Guesses that wait to be judged were made against the board as it stands.
        if let Some(window) = &round.window {
            round.stall = Some(Countdown::new(window.closes - now));
            return;
        }
        let age = round.age.elapsed(now);
        let boards = if round.boards.is_shared() { 1 } else { usize::MAX };
        let waiting = self.seats.of(id).filter(|seat| round.waits_for(seat)).take(boards);
        let (mut stuck, mut next_look) = (Vec::new(), stall);
        for player in waiting.map(|seat| seat.id()).collect::<Vec<PlayerId>>() {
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
        if !stuck.is_empty() && !self.show_hint(id) {
            stuck.into_iter().for_each(|player| self.give_letter(id, player));
        }
    }

    /// Returns `false` if there is none, or it shows already.
    pub(super) fn show_hint(&mut self, id: GroupId) -> bool {
        let Some(round) = &mut self.groups[id].round else { return false };
        let Some(hint) = round.secret.hint().filter(|_| !round.hint_shown).cloned() else {
            return false;
        };
        round.hint_shown = true;
        self.send(self.audience_of(id), Event::Hint(hint));
        true
    }

    fn give_letter(&mut self, id: GroupId, player: PlayerId) {
        let Some(round) = &mut self.groups[id].round else { return };
        let board = round.boards.of_mut(player);
        if let Some(letter) = round.secret.spare_letter(board) {
            board.tried.push((letter, None));
            let revealed = round.secret.occurrences(letter);
            self.send(self.at_the_board_of(player), Event::FreeLetter { letter, revealed });
        }
    }
}

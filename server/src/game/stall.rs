//! Help for a board that stands still: first the hint, then a free letter now and then.

use super::Room;
use super::countdown::Countdown;
use super::groups::GroupId;
use wordrace_protocol::{Event, PlayerId};

impl Room {
    pub(super) fn help(&mut self, id: GroupId) {
        let Some(round) = &mut self.groups[id].round else { return };
        round.stall = Countdown::for_rule(self.state.settings.stall);
        // Guesses that wait to be judged were made against the board as it stands.
        if round.window.is_some() {
            return;
        }
        if let Some(hint) = round.secret.hint().filter(|_| !round.hint_shown).cloned() {
            round.hint_shown = true;
            return self.send(self.audience_of(id), Event::Hint(hint));
        }
        let boards = if round.boards.is_shared() { 1 } else { usize::MAX };
        let stuck = self.seats.of(id).filter(|seat| round.waits_for(seat)).take(boards);
        for player in stuck.map(|seat| seat.id()).collect::<Vec<PlayerId>>() {
            self.give_letter(id, player);
        }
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

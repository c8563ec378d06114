//! Help for a board that stands still: first the hint, then a free letter now and then.

use super::countdown::Countdown;
use super::{Audience, Room};
use wordrace_protocol::{Event, PlayerId};

impl Room {
    pub(super) fn help(&mut self) {
        let Some(round) = &mut self.round else { return };
        round.stall = Countdown::for_rule(self.info.settings.stall);
        // Guesses that wait to be judged were made against the board as it stands.
        if round.window.is_some() {
            return;
        }
        if let Some(hint) = round.secret.hint().filter(|_| !round.hint_shown).cloned() {
            round.hint_shown = true;
            return self.send(Audience::All, Event::Hint(hint));
        }
        let stuck = self.seats.iter().filter(|seat| round.waits_for(seat));
        for player in stuck.map(|seat| seat.id()).collect::<Vec<PlayerId>>() {
            self.give_letter(player);
            if self.at_the_board_of(player) == Audience::All {
                break;
            }
        }
    }

    fn give_letter(&mut self, player: PlayerId) {
        let Some(round) = &mut self.round else { return };
        let board = round.play.board_mut(player);
        if let Some(letter) = round.secret.spare_letter(board) {
            board.tried.push((letter, None));
            let revealed = round.secret.occurrences(letter);
            self.send(self.at_the_board_of(player), Event::FreeLetter { letter, revealed });
        }
    }
}

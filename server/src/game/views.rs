//! What one player may see of the room.

use super::Room;
use super::board::Board;
use super::round::Round;
use wordrace_protocol::{self as protocol, Phase, PlayerId, View};

impl Room {
    pub(super) fn view_for(&self, player: PlayerId) -> Option<View> {
        Some(View {
            room: self.info.clone(),
            phase: self.phase,
            pace: self.told.1,
            me: self.seats.get(player)?.me.clone(),
            standings: self.standings_view(),
            round: self.round.as_ref().map(|round| self.round_view(round, Some(player))),
            summary: self.results.summary_for(player),
        })
    }

    pub(super) fn round_view(&self, round: &Round, player: Option<PlayerId>) -> protocol::Round {
        const FULL: &Board = &Board { tried: Vec::new(), solved: true };
        let (secret, board) = (&round.secret, round.play.board(player));
        let is_over = self.phase != Phase::Playing;
        protocol::Round {
            id: round.id,
            number: round.number,
            category: secret.category.clone(),
            hint: secret.hint().filter(|_| round.hint_shown).cloned(),
            cells: secret.cells(if is_over { FULL } else { board }),
            alphabet: secret.offered.clone(),
            tried: secret.tried(board),
            tries: round.tries,
            setter: round.setter,
            word: is_over.then(|| secret.disclose()),
        }
    }
}

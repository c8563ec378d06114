//! What one player may see of the room.

use super::Room;
use super::board::Board;
use super::round::Round;
use wordrace_protocol::extra::Details;
use wordrace_protocol::{self as wire, Phase, PlayerId, View};

impl Room {
    pub(super) fn view_for(&self, player: PlayerId) -> Option<View> {
        let seat = self.seats.get(player)?;
        let group = &self.groups[seat.group];
        // Until a new group's first round, its player still sees the room's last.
        let round = group.round.as_ref().or(self.groups.shared.round.as_ref());
        let is_over = group.phase != Phase::Playing;
        Some(View {
            room: self.state.info(),
            phase: group.phase,
            pace: group.told_pace,
            me: seat.me(),
            standings: self.standings_view(),
            round: round.map(|round| round_view(round, round.boards.of(player), is_over)),
            summary: self.summary_for(player),
        })
    }

    pub(super) fn details_for(&self, player: PlayerId) -> Details {
        let mut details = Details::default();
        details.setup = self.state.setup();
        details.stage = self.groups[self.group_of(player)].told_stage.clone();
        details
    }
}

pub(super) fn round_view(round: &Round, board: &Board, is_over: bool) -> wire::Round {
    const FULL: &Board = &Board { tried: Vec::new(), solved: true, still_since: 0 };
    let secret = &round.secret;
    wire::Round {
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

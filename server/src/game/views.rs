//! What one player may see of the room.

use super::Room;
use super::board::Board;
use super::groups::GroupId;
use super::moves::Act;
use super::round::Round;
use super::standings::SMALL_ROOM;
use wordrace_protocol::extra::{Beat, Details, Own, Stage};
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
            round: round.map(|round| {
                let mut shown = round_view(round, round.boards.of(player), is_over);
                if seat.score.solved {
                    shown.cells = round.secret.cells(Board::FULL);
                }
                shown
            }),
            summary: self.summary_for(player),
        })
    }

    pub(super) fn details_for(&self, player: PlayerId) -> Details {
        let mut details = Details::default();
        details.setup = self.state.setup();
        details.stage = self.groups[self.group_of(player)].told_stage.clone();
        details.teams.clone_from(&self.teams.told);
        if self.is_host(player) {
            details.class.clone_from(&self.classroom.told);
        }
        details.own = self.own_details(player);
        details.ssh_port = self.config.ssh_port;
        details
    }

    pub(super) fn own_details(&self, player: PlayerId) -> Own {
        let mut own = Own::default();
        let Some(seat) = self.seats.get(player) else { return own };
        (own.solve_ready_at, own.is_idle) = (seat.solve_ready_at, seat.is_idle);
        own.awaits_approval = seat.awaits_approval();
        own.teacher_key = self.classroom.teacher_key.filter(|_| self.is_host(player));
        own.team = seat.team.map(|team| team as u32);
        self.groups[seat.group].mode.own(player, &mut own);
        let round = self.groups[seat.group].playing_round();
        let in_beat =
            round.filter(|round| round.window.as_ref().is_some_and(|window| window.is_beat));
        if let Some(Act::Letter(letter)) = in_beat.and_then(|round| round.pending(player)) {
            own.pick = Some(letter);
        }
        own
    }

    /// What the mode shows, and what any round can.
    pub(super) fn stage(&self, id: GroupId) -> Stage {
        let mut stage = self.groups[id].mode.stage();
        let Some(round) = self.groups[id].playing_round() else { return stage };
        stage.last_call = round.first_solve.is_some();
        if let Some((window, (picked, players))) = round.window.as_ref().zip(self.beat_count(id)) {
            let beat = stage.beat.insert(Beat::default());
            beat.closes = window.closes;
            // In a large room, telling everybody of each pick would grow with its square.
            if players <= SMALL_ROOM {
                (beat.picked, beat.players) = (picked as u32, players as u32);
            }
        }
        stage
    }
}

pub(super) fn round_view(round: &Round, board: &Board, is_over: bool) -> wire::Round {
    let secret = &round.secret;
    wire::Round {
        id: round.id,
        number: round.number,
        category: secret.category.clone(),
        hint: secret.hint().filter(|_| round.hint_shown).cloned(),
        cells: secret.cells(if is_over { Board::FULL } else { board }),
        alphabet: secret.offered.clone(),
        tried: secret.tried(board),
        tries: round.tries,
        setter: round.setter,
        word: is_over.then(|| secret.disclose()),
    }
}

//! Whether a guess or a solve is accepted. `judging` decides when it counts.

use super::groups::GroupId;
use super::moves::Act;
use super::round::Round;
use super::seats::Seat;
use super::{Handled, Room};
use wordrace_protocol::{Eligibility, Letter, NotALetter, Phase, PlayerId, Refusal, RoundId};

/// Unicode has more letters than a view has room for, so foreign misses stop counting here.
const MAX_TRIED: usize = 200;

impl Room {
    pub(super) fn guess(
        &mut self,
        player: PlayerId,
        id: RoundId,
        typed: &str,
    ) -> Result<Handled, Refusal> {
        let letter: Letter = typed.parse().map_err(Refusal::NotALetter)?;
        let round = self.round_to_play(player, id, Eligibility::obstacle)?;
        if round.pending(player).is_some() {
            return Err(Refusal::GuessPending);
        }
        let (secret, board) = (&round.secret, round.boards.of(player));
        if secret.alphabet.ligature(letter.get()).is_some() {
            return Err(Refusal::NotALetter(NotALetter::Ligature));
        }
        let key = secret.alphabet.key(letter);
        if board.tried.len() >= MAX_TRIED
            && !secret.offered.contains(key.get())
            && !secret.contains(key)
        {
            return Err(Refusal::because(
                "Too many foreign letters have been tried. Try one of this word's alphabet.",
            ));
        }
        self.accept(player, Act::Letter(key))
    }

    pub(super) fn solve(
        &mut self,
        player: PlayerId,
        id: RoundId,
        attempt: &str,
    ) -> Result<Handled, Refusal> {
        let round = self.round_to_play(player, id, Eligibility::obstacle_to_solve)?;
        let is_last_try = self.seats.get(player).and_then(|seat| round.tries_left(seat)) == Some(1);
        match round.pending(player) {
            Some(Act::Solve { .. }) => return Err(Refusal::GuessPending),
            Some(Act::Letter(_)) if is_last_try => return Err(Refusal::GuessPending),
            _ => {}
        }
        let right = round.secret.is_solved_by(attempt, round.boards.of(player));
        let takes_any = self.state.settings.mode.about().takes_any_spelling
            && attempt.contains(char::is_alphabetic);
        let right = right.or(takes_any.then_some(false)).ok_or(Refusal::CannotFit)?;
        if !right {
            self.ask_mode(self.group_of(player), |mode, _, _| mode.wrong_solve(player, attempt));
        }
        self.accept(player, Act::Solve { right })
    }

    /// Whether two or more are active, which is when the fair-play rules hold.
    pub(super) fn is_contested(&self, id: GroupId) -> bool {
        self.groups[id]
            .playing_round()
            .is_some_and(|round| self.seats.active(id, round.setter).nth(1).is_some())
    }

    /// The same facts that a client reads from its view.
    pub(super) fn eligibility(&self, seat: &Seat) -> Eligibility {
        let group = &self.groups[seat.group];
        let round = group.round.as_ref();
        let others_turn = group.told_stage.turn.as_ref().filter(|who| who.id != seat.id());
        let mut facts = Eligibility::default();
        facts.is_watching = !seat.is_playing();
        facts.has_round = group.phase == Phase::Playing;
        facts.is_paused = self.state.paused;
        facts.set_the_word = round.and_then(|round| round.setter) == Some(seat.id());
        facts.has_finished = seat.score.solved;
        facts.tries_left = round.and_then(|round| round.tries_left(seat));
        facts.waits_for = others_turn.map(|who| who.name.clone());
        if self.is_contested(seat.group) {
            facts.cooldown_left = seat.ready_at.saturating_sub(self.now);
            facts.solve_wait = seat.solve_ready_at.saturating_sub(self.now);
        }
        facts
    }

    /// The round that a move names, if `player` may make one in it now.
    pub(super) fn round_to_play(
        &self,
        player: PlayerId,
        id: RoundId,
        obstacle: fn(&Eligibility) -> Option<Refusal>,
    ) -> Result<&Round, Refusal> {
        let seat = self.seats.get(player).ok_or(Refusal::NotPlaying)?;
        let group = &self.groups[seat.group];
        let round = group.playing_round().filter(|round| round.id == id);
        let is_under_way = matches!(group.phase, Phase::Playing | Phase::Break);
        match (round, obstacle(&self.eligibility(seat))) {
            (None, _) if is_under_way && seat.is_playing() => Err(Refusal::OldRound),
            (_, Some(obstacle)) => Err(obstacle),
            (round, None) => round.ok_or(Refusal::NoRound),
        }
    }
}

//! Accepting guesses, and the tie window in which they are judged together.

use super::groups::GroupId;
use super::moves::{Act, Attempt};
use super::round::{Round, TieWindow};
use super::seats::Seat;
use super::{Audience, Handled, Room};
use wordrace_protocol::{
    Cooldown, Eligibility, Event, Letter, NotALetter, Phase, PlayerId, Refusal, RoundId,
};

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
        let round = self.round_to_play(player, id)?;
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
        let round = self.round_to_play(player, id)?;
        let right = round.secret.is_solved_by(attempt, round.boards.of(player));
        self.accept(player, Act::Solve { right: right.ok_or(Refusal::CannotFit)? })
    }

    pub(super) fn close_window(&mut self, id: GroupId) {
        if let Some(window) = self.groups[id].round.as_mut().and_then(|round| round.window.take()) {
            self.judge(id, window.attempts);
            self.answers.extend(window.waiting.into_iter().map(|player| (player, Event::Done)));
        }
    }

    /// Whether two or more are playing, which is when the fair-play rules hold.
    pub(super) fn is_contested(&self, id: GroupId) -> bool {
        self.groups[id].playing_round().is_some_and(|round| {
            self.seats.of(id).filter(|seat| round.includes(seat)).nth(1).is_some()
        })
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
        }
        facts
    }

    /// The round that a move names, if `player` may make one in it now.
    fn round_to_play(&self, player: PlayerId, id: RoundId) -> Result<&Round, Refusal> {
        let seat = self.seats.get(player).ok_or(Refusal::NotPlaying)?;
        let group = &self.groups[seat.group];
        let round = group.playing_round().filter(|round| round.id == id);
        let is_under_way = matches!(group.phase, Phase::Playing | Phase::Break);
        match (round, self.eligibility(seat).obstacle()) {
            (None, _) if is_under_way && seat.is_playing() => Err(Refusal::OldRound),
            (_, Some(obstacle)) => Err(obstacle),
            (Some(round), None) if round.is_judging(player) => Err(Refusal::GuessPending),
            (round, None) => round.ok_or(Refusal::NoRound),
        }
    }

    fn accept(&mut self, player: PlayerId, act: Act) -> Result<Handled, Refusal> {
        let (now, settings, id) = (self.now, self.state.settings, self.group_of(player));
        let (contested, group) = (self.is_contested(id), &self.groups[id]);
        let round = group.round.as_ref().ok_or(Refusal::NoRound)?;
        let cooldown = match settings.cooldown {
            _ if !contested => 0,
            Cooldown::Fixed(cooldown) => cooldown,
            Cooldown::Auto => {
                group.mode.cooldown(self.seats.of(id).filter(|seat| round.includes(seat)).count())
            }
        };
        let seat = self.seats.get_mut(player).ok_or(Refusal::NotPlaying)?;
        let attempt = Attempt { who: seat.who.clone(), act };
        if cooldown > 0 {
            seat.ready_at = now + cooldown;
            self.send(Audience::One(player), Event::ReadyAt(now + cooldown));
        }
        let round = self.groups[id].round.as_mut().ok_or(Refusal::NoRound)?;
        let opens_window = contested && settings.tie_window > 0 && round.boards.is_shared();
        if round.window.is_none() && !opens_window {
            self.judge(id, vec![attempt]);
            return Ok(Handled::Now);
        }
        let closes = now + settings.tie_window;
        let window = round.window.get_or_insert(TieWindow {
            closes,
            attempts: Vec::new(),
            waiting: Vec::new(),
        });
        window.attempts.push(attempt);
        window.waiting.push(player);
        Ok(Handled::Later)
    }

    fn judge(&mut self, id: GroupId, attempts: Vec<Attempt>) {
        let (mode, Some(round), mut context) = self.with_context(id) else { return };
        let mut moves = round.make_moves(attempts);
        mode.pay(&mut moves, round, &mut context);
        for played in moves.iter().filter(|played| !played.revealed.is_empty()) {
            round.boards.of_mut(played.who.id).still_since = round.age.elapsed(context.now);
        }
        for played in moves {
            if let Some(seat) = self.seats.get_mut(played.who.id) {
                seat.score.record(&played);
            }
            self.standings.note_scores();
            self.send(self.at_the_board_of(played.who.id), Event::Played(played));
        }
    }
}

//! Accepting guesses, and the tie window in which they are judged together.

use super::countdown::Countdown;
use super::modes::{self, Act, Attempt};
use super::round::{Round, TieWindow};
use super::{Audience, Handled, Room};
use wordrace_protocol::{Cooldown, Event, Letter, NotALetter, Phase, PlayerId, Refusal, RoundId};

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
        let round = self.turn(player, id)?;
        let (secret, board) = (&round.secret, round.play.board(Some(player)));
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
        let round = self.turn(player, id)?;
        let right = round.secret.is_solved_by(attempt, round.play.board(Some(player)));
        self.accept(player, Act::Solve { right: right.ok_or(Refusal::CannotFit)? })
    }

    pub(super) fn close_window(&mut self) {
        if let Some(window) = self.round.as_mut().and_then(|round| round.window.take()) {
            self.judge(window.attempts);
            self.answers.extend(window.waiting.into_iter().map(|player| (player, Event::Done)));
        }
    }

    /// The round, if `player` may guess in it now.
    fn turn(&self, player: PlayerId, id: RoundId) -> Result<&Round, Refusal> {
        let seat =
            self.seats.get(player).filter(|seat| seat.is_playing()).ok_or(Refusal::NotPlaying)?;
        let round = match (&self.round, self.phase) {
            (Some(round), Phase::Playing) if round.id == id => round,
            (_, Phase::Playing | Phase::Break) => return Err(Refusal::OldRound),
            (_, Phase::Lobby | Phase::Finished) => return Err(Refusal::NoRound),
        };
        let is_in_window =
            |window: &TieWindow| window.attempts.iter().any(|attempt| attempt.who.id == player);
        Err(match seat.me.ready_at.saturating_sub(self.now) {
            _ if self.info.paused => Refusal::Paused,
            _ if !round.includes(seat) => Refusal::NotPlaying,
            _ if seat.me.standing.solved => Refusal::Finished,
            _ if !round.has_tries_for(seat) => Refusal::OutOfTries,
            wait @ 1.. if self.is_contested() => Refusal::Cooldown(wait),
            _ if round.window.as_ref().is_some_and(is_in_window) => Refusal::GuessPending,
            _ => return Ok(round),
        })
    }

    fn accept(&mut self, player: PlayerId, act: Act) -> Result<Handled, Refusal> {
        let (now, settings, contested) = (self.now, self.info.settings, self.is_contested());
        let round = self.round.as_mut().ok_or(Refusal::NoRound)?;
        let cooldown = match settings.cooldown {
            _ if !contested => 0,
            Cooldown::Fixed(cooldown) => cooldown,
            Cooldown::Auto => round.play.cooldown(self.seats.count(|seat| round.includes(seat))),
        };
        let seat = self.seats.get_mut(player).ok_or(Refusal::NotPlaying)?;
        let attempt = Attempt { who: seat.me.standing.who.clone(), act };
        if cooldown > 0 {
            seat.me.ready_at = now + cooldown;
            self.outputs
                .push(super::Output::Send(Audience::One(player), Event::ReadyAt(now + cooldown)));
        }
        let opens_window =
            contested && settings.tie_window > 0 && modes::shares_board(settings.mode);
        if round.window.is_none() && !opens_window {
            self.judge(vec![attempt]);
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

    fn judge(&mut self, attempts: Vec<Attempt>) {
        let Some(round) = &mut self.round else { return };
        let moves =
            round.play.judge(attempts, &round.secret, self.now - round.started, &mut self.rng);
        if moves.iter().any(|played| !played.revealed.is_empty()) {
            round.stall = Countdown::for_rule(self.info.settings.stall);
        }
        for played in moves {
            if let Some(seat) = self.seats.get_mut(played.who.id) {
                seat.me.record(&played);
            }
            self.standings.note_scores();
            self.send(self.at_the_board_of(played.who.id), Event::Played(played));
        }
    }

    /// Those who see what happens on `player`'s board.
    pub(super) fn at_the_board_of(&self, player: PlayerId) -> Audience {
        if modes::shares_board(self.info.settings.mode) {
            Audience::All
        } else {
            Audience::One(player)
        }
    }

    /// Whether two or more are playing, which is when the fair-play rules hold.
    pub(super) fn is_contested(&self) -> bool {
        self.playing_round().is_some_and(|round| {
            self.seats.iter().filter(|seat| round.includes(seat)).nth(1).is_some()
        })
    }
}

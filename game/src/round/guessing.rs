//! Whether a guess or a solve is accepted. `judging` decides when it counts.

use super::{Act, Play, Round, quoted};
use crate::modes::Answer;
use crate::{Handled, require};
use wordrace_protocol::{Eligibility, Letter, NotALetter, Phase, PlayerId, Refusal, RoundId};

/// Unicode has more letters than a view has room for, so foreign misses stop counting here.
const MAX_TRIED: usize = 200;

impl Round {
    /// The letter that a guess counts as on the player's board.
    pub(crate) fn key_for(&self, letter: Letter, player: PlayerId) -> Result<Letter, Refusal> {
        let (secret, board) = (&self.secret, self.boards.of(player));
        if secret.alphabet.ligature(letter.get()).is_some() {
            return Err(Refusal::NotALetter(NotALetter::Ligature));
        }
        let key = secret.alphabet.key(letter);
        let is_foreign = || !secret.offered.contains(key.get()) && !secret.contains(key);
        require(board.tried.len() < MAX_TRIED || !is_foreign(), Refusal::TooManyForeignLetters)?;
        Ok(key)
    }
}

impl Play<'_> {
    pub(crate) fn guess(
        &mut self,
        player: PlayerId,
        id: RoundId,
        typed: &str,
    ) -> Result<Handled, Refusal> {
        if self.state.mode().marks_spelling {
            self.round_to_play(player, id, Eligibility::obstacle)?;
            return self.answer(player, Answer { text: typed, as_letter: typed.parse().ok() });
        }
        let letter: Letter = typed.parse().map_err(Refusal::NotALetter)?;
        let round = self.round_to_play(player, id, Eligibility::obstacle)?;
        require(round.pending(player).is_none(), Refusal::GuessPending)?;
        self.accept(player, Act::Letter(round.key_for(letter, player)?), None)
    }

    /// If it is wrong, others are shown it afterwards, provided that the room `may_quote` it.
    pub(crate) fn solve(
        &mut self,
        player: PlayerId,
        id: RoundId,
        text: &str,
        may_quote: bool,
    ) -> Result<Handled, Refusal> {
        let round = self.round_to_play(player, id, Eligibility::obstacle_to_solve)?;
        if self.state.mode().marks_spelling {
            return self.answer(player, Answer { text, as_letter: None });
        }
        let is_last_try = self.seats.get(player).and_then(|seat| round.tries_left(seat)) == Some(1);
        match round.pending(player) {
            Some(Act::Solve { .. }) => return Err(Refusal::GuessPending),
            Some(Act::Letter(_)) if is_last_try => return Err(Refusal::GuessPending),
            _ => {}
        }
        let right = round.secret.is_solved_by(text, round.boards.of(player));
        let right = right.ok_or(Refusal::CannotFit)?;
        // It is a way to talk to the room, so it goes as chat does.
        let typed = quoted(text, &round.secret.disclose())
            .filter(|_| !right && may_quote && self.state.chat);
        self.accept(player, Act::Solve { right }, typed)
    }

    fn answer(&mut self, player: PlayerId, answer: Answer) -> Result<Handled, Refusal> {
        self.answer_once_stored(player, |play| {
            play.ask_mode(|mode, round, context| {
                let seat = context.seats.get(player).ok_or(Refusal::NotPlaying)?;
                mode.answer(seat, answer, round.ok_or(Refusal::NoRound)?, context)
            })
        })
    }

    /// The round that a move names, if `player` may make one in it now.
    fn round_to_play(
        &self,
        player: PlayerId,
        id: RoundId,
        obstacle: fn(&Eligibility) -> Option<Refusal>,
    ) -> Result<&Round, Refusal> {
        let seat = self.seats.get(player).ok_or(Refusal::NotPlaying)?;
        let round = self.group.playing_round().filter(|round| round.id == id);
        let is_under_way = matches!(self.group.phase, Phase::Playing | Phase::Break);
        let eligibility = self.group.eligibility(seat, self.seats, self.state.paused, self.now);
        match (round, obstacle(&eligibility)) {
            (None, _) if is_under_way && seat.is_playing() => Err(Refusal::OldRound),
            (_, Some(obstacle)) => Err(obstacle),
            (round, None) => round.ok_or(Refusal::NoRound),
        }
    }
}

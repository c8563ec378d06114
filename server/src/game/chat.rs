//! Who hears whom.

use super::hints::blanked;
use super::seats::Seat;
use super::{Audience, Room, require};
use wordrace_protocol::{Event, PlayerId, Refusal, Sentence, Word};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum To {
    Room,
    Team,
}

impl Room {
    pub(super) fn chat(&mut self, player: PlayerId, text: Sentence, to: To) -> Result<(), Refusal> {
        let speaker = self.seats.get(player).ok_or(Refusal::NotSeated)?;
        if !self.state.chat {
            return Err(Refusal::because("Chat is off in this room."));
        }
        require(!speaker.awaits_approval(), "The host has not let you in yet.")?;
        if text.is_empty() {
            return Err(Refusal::because("There is nothing to say."));
        }
        if self.words_known_to(speaker).any(|word| blanked(&text, &word) != *text) {
            return Err(Refusal::because("That gives the word away, so it was not sent."));
        }
        let team = speaker.team.filter(|_| to == To::Team);
        require(to == To::Room || team.is_some(), "You are on no team.")?;
        // Who has finished knows the word, and is heard only by others who do.
        let solved = self.groups[speaker.group].playing_round().filter(|_| speaker.score.solved);
        let hears = |seat: &&Seat| {
            solved.is_none_or(|round| seat.score.solved || round.setter == Some(seat.id()))
                && team.is_none_or(|team| seat.team == Some(team))
        };
        let audience = match (solved, team) {
            (None, None) => Audience::All,
            _ => Audience::Some(self.seats.iter().filter(hears).map(Seat::id).collect()),
        };
        let text = if to == To::Team { format!("(team) {text}").into() } else { text };
        self.send(audience, Event::Chat { from: speaker.name().clone(), text });
        Ok(())
    }

    /// Words that others have yet to guess. A guesser's lines are never looked at: a line that was
    /// held back would tell them for free that they are right.
    fn words_known_to(&self, speaker: &Seat) -> impl Iterator<Item = Word> {
        let watches_own_list =
            speaker.watches() && self.is_host(speaker.id()) && self.hosting.has_own_list;
        let round = self.groups[speaker.group].playing_round();
        let set = round.filter(|round| watches_own_list || round.setter == Some(speaker.id()));
        let next = self.hosting.next_word.iter().filter(|(_, setter)| *setter == speaker.id());
        next.map(|(word, _)| word.clone()).chain(set.map(|round| round.secret.disclose()))
    }
}

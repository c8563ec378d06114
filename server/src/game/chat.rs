//! Who hears whom.

use super::seats::Seat;
use super::{Audience, Room};
use wordrace_protocol::{Event, PlayerId, Refusal, Sentence};

impl Room {
    pub(super) fn chat(&mut self, player: PlayerId, text: Sentence) -> Result<(), Refusal> {
        let speaker = self.seats.get(player).ok_or(Refusal::NotSeated)?;
        if !self.state.chat {
            return Err(Refusal::because("Chat is off in this room."));
        }
        if text.is_empty() {
            return Err(Refusal::because("There is nothing to say."));
        }
        let audience = match self.groups[speaker.group].playing_round() {
            // Who has finished knows the word, and is heard only by others who do.
            Some(round) if speaker.score.solved => {
                let knows = |seat: &&Seat| seat.score.solved || round.setter == Some(seat.id());
                Audience::Some(self.seats.iter().filter(knows).map(Seat::id).collect())
            }
            _ => Audience::All,
        };
        self.send(audience, Event::Chat { from: speaker.name().clone(), text });
        Ok(())
    }
}

//! Who hears whom.

use super::hints::blanked;
use super::seats::Seat;
use super::{Audience, Complaint, Output, Room, require};
use wordrace_protocol::extra::News;
use wordrace_protocol::{Event, Label, Name, PlayerId, Refusal, Sentence, Word};

const LINES_REPORTED: usize = 20;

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
        let from = speaker.name().clone();
        self.recent_chat.drain(..self.recent_chat.len().saturating_sub(LINES_REPORTED - 1));
        self.recent_chat.push_back((from.clone(), text.clone()));
        self.send(audience, Event::Chat { from, text });
        Ok(())
    }

    /// Somebody who has said their piece and left can be reported too.
    pub(super) fn report(
        &mut self,
        player: PlayerId,
        accused: &Name,
        reason: Sentence,
    ) -> Result<(), Refusal> {
        require(
            self.config.takes_reports,
            "This game has no operator to report to. Tell its host.",
        )?;
        let reporter = self.seats.get(player).ok_or(Refusal::NotSeated)?.name().clone();
        let mut known =
            self.seats.iter().map(Seat::name).chain(self.recent_chat.iter().map(|(from, _)| from));
        let accused = known
            .find(|name| name.folded() == accused.folded())
            .cloned()
            .ok_or_else(|| Refusal::because(format!("Nobody here is called {accused}.")))?;
        let chat = self.recent_chat.iter().cloned().collect();
        self.announce(&Audience::One(player), News::Reported { name: Label::new(&accused) });
        self.outputs.push(Output::Report(Box::new(Complaint { reporter, accused, reason, chat })));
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

//! Who hears whom, and the last lines, for a report.

use super::{Seat, Seats, is_called};
use crate::ChatLine;
use crate::room::Outputs;
use crate::round::{Round, blanked};
use crate::{Audience, Complaint, Output, require};
use std::collections::VecDeque;
use wordrace_protocol::{Event, Label, Name, News, Refusal, Sentence, Word};

const LINES_REPORTED: usize = 20;

#[derive(Default)]
pub(crate) struct Chat {
    recent: VecDeque<ChatLine>,
}

/// Somebody who wants to say a line.
pub(crate) struct Speaker<'a> {
    pub seat: &'a Seat,
    /// The one that their group is playing.
    pub round: Option<&'a Round>,
    /// Words that they were given, and others have yet to guess. A guesser's lines are never looked
    /// at: a line that was held back would tell them for free that they are right.
    pub secrets: Vec<Word>,
}

impl Chat {
    pub(crate) fn say(
        &mut self,
        Speaker { seat: speaker, round, secrets }: Speaker,
        text: Sentence,
        to_team: bool,
        seats: &Seats,
        out: &mut Outputs,
    ) -> Result<(), Refusal> {
        require(!speaker.awaits_approval(), Refusal::NotLetIn)?;
        require(!text.is_empty(), Refusal::NothingToSay)?;
        require(secrets.iter().all(|word| blanked(&text, word) == *text), Refusal::GivesWordAway)?;
        require(!to_team || (speaker.team.is_some() && speaker.is_listed()), Refusal::OnNoTeam)?;
        // Who has finished knows the word, and is heard only by others who do.
        let solved = round.filter(|_| speaker.standing().solved);
        let hears = |seat: &Seat| {
            solved.is_none_or(|round| seat.standing().solved || round.setter == Some(seat.id()))
                && (!to_team || (seat.team == speaker.team && seat.is_listed()))
        };
        let is_for_all = solved.is_none() && !to_team;
        let audience = if is_for_all { Audience::All } else { Audience::Some(seats.ids(hears)) };
        let from = speaker.name().clone();
        self.recent.drain(..self.recent.len().saturating_sub(LINES_REPORTED - 1));
        self.recent.push_back(ChatLine { from: from.clone(), text: text.clone(), to_team });
        out.send(audience, Event::Chat { from, text, to_team });
        Ok(())
    }

    /// Somebody who has said their piece and left can be reported too.
    pub(crate) fn report(
        &self,
        reporter: &Seat,
        accused: Name,
        reason: Sentence,
        seats: &Seats,
        out: &mut Outputs,
    ) -> Result<(), Refusal> {
        let mut known =
            seats.iter().map(Seat::name).chain(self.recent.iter().map(|line| &line.from));
        let found = known.find(|name| name.folded() == accused.folded());
        let accused = found.cloned().ok_or(Refusal::NobodyCalled(accused))?;
        out.tell(reporter.id(), News::Reported { name: Label::new(&accused) }.into());
        let (reporter, chat) = (reporter.name().clone(), self.recent.iter().cloned().collect());
        out.push(Output::Report(Box::new(Complaint { reporter, accused, reason, chat })));
        Ok(())
    }

    pub(crate) fn erase(&mut self, name: &Name) {
        self.recent.retain(|line| !is_called(&line.from, name));
    }
}

//! What a room has to say and to ask for, collected while it takes one input.

use crate::seats::Seat;
use crate::{Audience, Handled, Output};
use wordrace_protocol::{Event, PlayerId, Refusal};

#[derive(Default)]
pub(crate) struct Outputs {
    /// In the order in which they are to be carried out.
    pub(super) list: Vec<Output>,
    /// Sent last, so that an answer follows everything that its request caused.
    pub(super) answers: Vec<(PlayerId, Event)>,
    /// Those who are due their own part of the view, once it has settled.
    pub(super) changed_own: Vec<PlayerId>,
    pub(super) changed_exercises: Vec<PlayerId>,
    /// Those whom no event can bring up to date, and who are due a whole view.
    pub(super) changed_views: Vec<PlayerId>,
}

impl Outputs {
    pub(crate) fn push(&mut self, output: Output) {
        self.list.push(output);
    }

    pub(crate) fn send(&mut self, audience: Audience, event: Event) {
        self.push(Output::Send(audience, event));
    }

    pub(crate) fn tell(&mut self, player: PlayerId, event: Event) {
        self.send(Audience::One(player), event);
    }

    pub(crate) fn answer(&mut self, player: PlayerId, outcome: Result<Handled, Refusal>) {
        match outcome {
            Ok(Handled::Now) => self.answers.push((player, Event::Done)),
            Ok(Handled::Later) => {}
            Err(refusal) => self.answers.push((player, Event::Refused(refusal))),
        }
    }

    pub(super) fn send_answers(&mut self) {
        let to_asker = |(player, answer)| Output::Send(Audience::One(player), answer);
        self.list.extend(self.answers.drain(..).map(to_asker));
    }

    pub(crate) fn own_changed(&mut self, player: PlayerId) {
        self.changed_own.push(player);
    }

    pub(crate) fn exercises_changed<'a>(&mut self, seats: impl IntoIterator<Item = &'a Seat>) {
        self.changed_exercises.extend(seats.into_iter().map(Seat::id));
    }

    pub(crate) fn view_changed(&mut self, player: PlayerId) {
        self.changed_views.push(player);
    }
}

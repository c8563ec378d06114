//! What Enter does with the line, and how a line that did not count comes back.

use super::draft::{Draft, Purpose};
use super::game::Game;
use crate::player::{Command, Effect, Tone};
use crate::wording::Worded;
use wordrace_protocol::{HostCommand, Millis, Phase, Request, Word};

/// A server that has said nothing for so long after a request may be out of reach.
const PATIENCE: Millis = 2_000;

/// The requests that the server has yet to answer.
#[derive(Default)]
pub(super) struct Unanswered {
    count: usize,
    /// The line that made the latest, and how many guesses its player had made before it.
    line: Option<(Draft, u32)>,
    /// Unless any has been answered since.
    since: Option<Millis>,
}

impl Unanswered {
    pub(super) fn add(&mut self, now: Millis) {
        self.count += 1;
        self.since.get_or_insert(now);
    }

    pub(super) fn heard(&mut self) {
        self.since = None;
    }

    /// Returns the line that this answer is to.
    pub(super) fn answered(&mut self) -> Option<Draft> {
        self.count = self.count.saturating_sub(1);
        self.line.take_if(|_| self.count == 0).map(|(draft, _)| draft)
    }

    pub(super) fn overdue_at(&self) -> Option<Millis> {
        self.since.map(|since| since + PATIENCE)
    }
}

impl Game {
    /// What a line that is begun now is for. In a match it is never chat unasked, for it may be
    /// the word.
    pub(super) fn usual_purpose(&self) -> Purpose {
        let Some(view) = self.view() else { return Purpose::Chat };
        match view.phase {
            _ if view.is_chooser() => Purpose::Choose,
            _ if view.is_watching() => Purpose::Chat,
            Phase::Playing if view.is_setter() => Purpose::Chat,
            Phase::Playing => Purpose::Move(Some(view.round_id())),
            Phase::Break => Purpose::Move(None),
            _ if self.chooser().is_some() => Purpose::Move(None),
            _ => Purpose::Chat,
        }
    }

    pub(super) fn purpose(&self) -> Purpose {
        self.draft.purpose.unwrap_or_else(|| self.usual_purpose())
    }

    /// Whether the line is for a round or a choice that is over.
    pub(super) fn is_too_late(&self) -> bool {
        let Some(view) = self.view().filter(|_| !self.draft.is_command()) else { return false };
        let playing = (view.phase == Phase::Playing).then(|| view.round_id());
        match self.draft.purpose {
            Some(Purpose::Move(round)) => round != playing || view.is_chooser(),
            Some(Purpose::Choose) => !view.is_chooser(),
            _ => false,
        }
    }

    /// Whether Enter on an empty line starts a match.
    pub(super) fn may_start(&self, now: Millis) -> bool {
        let is_between_matches = self.is_in_lobby() || self.shows_podium(now);
        self.view().is_some_and(|view| view.is_host() && view.stage.daily.is_none())
            && is_between_matches
            && self.pupils().is_empty()
            && self.chooser().is_none()
    }

    pub(super) fn enter(&mut self, now: Millis) -> Vec<Effect> {
        if self.draft.is_empty() {
            return self.enter_on_empty_line(now);
        }
        self.overlay = None;
        let t = self.player.t;
        if self.is_too_late() && self.draft.text().trim() != "?" {
            let is_choice = std::mem::take(&mut self.draft).purpose == Some(Purpose::Choose);
            return vec![Tone::Refusal.say(if is_choice {
                t.choice_ran_out()
            } else {
                t.too_late()
            })];
        }
        let effects = match self.read_draft() {
            Ok(_) if self.draft.is_move() && self.spin.position(now).is_some() => {
                vec![Tone::Refusal.say(t.wheel_still_turning())]
            }
            Ok(command) => self.command(command, now),
            Err(complaint) => vec![Tone::Refusal.say(complaint)],
        };
        let draft = std::mem::take(&mut self.draft);
        match effects.last() {
            Some(Effect::Say(line)) if line.tone == Tone::Refusal => self.restore(draft),
            Some(Effect::Send(_)) if !self.connected => self.restore(draft),
            Some(Effect::Send(_)) => {
                self.unanswered.line = self.view().map(|view| (draft, view.me.standing.guesses))
            }
            _ => {}
        }
        effects
    }

    fn enter_on_empty_line(&mut self, now: Millis) -> Vec<Effect> {
        let only_closes = self.overlay.take().is_some() | self.draft.purpose.take().is_some();
        let request = match () {
            // A second Enter, before the first has had its effect, asks for nothing new.
            _ if only_closes || self.unanswered.count > 0 => return Vec::new(),
            _ if self.may_start(now) => HostCommand::Start.into(),
            _ if self.may_spin() && self.spin.position(now).is_none() => Request::Spin,
            _ => return Vec::new(),
        };
        vec![Effect::Send(request)]
    }

    fn read_draft(&self) -> Result<Command, String> {
        let (text, view, t) = (self.draft.text().trim(), self.view(), self.player.t);
        let is_chat = self.purpose() == Purpose::Chat && !self.draft.is_command();
        match text {
            "?" => Command::parse("/help", view, t),
            _ if is_chat => match text.parse() {
                Ok(text) => Ok(Command::Send(Request::Chat { text, to_team: false })),
                Err(invalid) => Err(t.sorry(invalid.worded(t))),
            },
            _ => Command::parse(text, view, t),
        }
    }

    /// Unless the player has begun another. A word is there to be mended, and anything else to be
    /// sent again or typed over.
    pub(super) fn restore(&mut self, mut draft: Draft) {
        if self.draft.is_empty() {
            let is_word = draft.purpose != Some(Purpose::Chat)
                && !draft.is_command()
                && draft.text().chars().count() > 1;
            draft.is_selected = !is_word;
            self.draft = draft;
        }
    }

    /// After a `Welcome` to the same seat: says what became of a line that was never answered.
    pub(super) fn settle_lost_line(&mut self, lost: Unanswered, now: Millis) {
        let Some(((draft, guesses_before), view)) = lost.line.zip(self.view()) else { return };
        let has_counted = match draft.purpose {
            _ if draft.is_command() => None,
            Some(Purpose::Move(round)) if round == Some(view.round_id()) => {
                Some(view.me.standing.guesses > guesses_before || view.own.pick.is_some())
            }
            Some(Purpose::Choose) => Some(!view.is_chooser()),
            _ => None,
        };
        let t = self.player.t;
        let news = match has_counted {
            Some(true) => return,
            Some(false) => t.did_not_count(Word::new(draft.text())),
            None => t.may_not_have_arrived(),
        };
        self.say(Tone::Bad.line(&news));
        self.flash_up(Tone::Refusal.line(news), now);
        self.restore(draft);
    }
}

//! What Enter does with the line, and how a line that did not count comes back.

use super::draft::{Draft, Purpose};
use super::game::Game;
use crate::player::{Command, Effect, Tone};
use crate::wording::{Worded, listed};
use std::collections::VecDeque;
use wordrace_protocol::{HostCommand, Level, Millis, Phase, Request, Word};

/// A server that has said nothing for so long after a request may be out of reach.
const PATIENCE: Millis = 2_000;

/// An Enter that follows another so soon is a slip, or a key that is held down.
const DOUBLE_ENTER: Millis = 500;

/// The requests that the server has yet to answer.
#[derive(Default)]
pub(super) struct Unanswered {
    /// For each, the line that made it, and how many guesses its player will have made before it.
    lines: VecDeque<Option<(Draft, u32)>>,
    /// When the wait began. Any answer clears it.
    since: Option<Millis>,
    has_picked: bool,
    /// Whether the first is a letter that has been picked. It is answered when its beat closes, and
    /// later requests before it.
    first_awaits_beat: bool,
}

impl Unanswered {
    pub(super) fn add(&mut self, now: Millis) {
        self.lines.push_back(None);
        self.since.get_or_insert(now);
    }

    /// For the latest request. `guesses` are those that have been answered.
    fn note_line(&mut self, draft: Draft, guesses: u32) {
        let earlier = self.lines.iter().flatten().filter(|(line, _)| line.is_move()).count() as u32;
        if let Some(last) = self.lines.back_mut() {
            *last = Some((draft, guesses + earlier));
        }
    }

    pub(super) fn heard(&mut self) {
        self.since = None;
    }

    /// Returns the line that this answer is to, unless a later one is under way.
    pub(super) fn answered(&mut self) -> Option<Draft> {
        let place = usize::from(self.first_awaits_beat);
        let (draft, _) = self.lines.remove(place)??;
        (self.lines.len() == place).then_some(draft)
    }

    pub(super) fn note_pick(&mut self, has_picked: bool) {
        if std::mem::replace(&mut self.has_picked, has_picked) != has_picked {
            self.first_awaits_beat = has_picked && !self.lines.is_empty();
        }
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
            _ if view.is_watching() || self.chooser().is_some() => Purpose::Chat,
            Phase::Playing if view.is_setter() => Purpose::Chat,
            Phase::Playing => Purpose::Move(Some(view.round_id())),
            Phase::Break => Purpose::Move(None),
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

    /// Whether Enter on an empty line brings the next word, which cuts nobody short.
    pub(super) fn may_go_on_with_class(&self) -> bool {
        !self.pupils().is_empty() && self.view().is_some_and(|view| view.phase == Phase::Break)
    }

    /// Notes an Enter. Returns whether it is the second of two, which must not start or end anything.
    pub(super) fn note_enter(&mut self, now: Millis) -> bool {
        self.entered_at.replace(now).is_some_and(|last| now < last + DOUBLE_ENTER)
    }

    /// Returns what is left for the caller to do.
    pub(super) fn enter(&mut self, now: Millis) -> Vec<Effect> {
        if self.note_enter(now) && (self.draft.is_empty() || self.draft.is_selected) {
            return Vec::new();
        }
        // What she has typed under the right spelling is for no word.
        if self.question().is_some_and(|question| question.waits) && self.draft.is_move() {
            self.draft = Draft::default();
        }
        if self.draft.is_empty() {
            let effects = self.enter_on_empty_line(now);
            return self.absorb(effects, now);
        }
        self.overlay = None;
        let is_too_late = self.is_too_late();
        let effects = self.play_draft(now);
        let is_refused = match effects.last() {
            Some(Effect::Say(line)) => line.tone == Tone::Refusal,
            last => matches!(last, Some(Effect::Send(_))) && !self.connected,
        };
        let (rest, draft) = (self.absorb(effects, now), std::mem::take(&mut self.draft));
        if is_refused && !is_too_late {
            self.restore(draft);
        } else if matches!(rest.last(), Some(Effect::Send(_))) {
            let guesses = self.view().map_or(0, |view| view.me.standing.guesses);
            self.unanswered.note_line(draft, guesses);
        }
        rest
    }

    fn play_draft(&mut self, now: Millis) -> Vec<Effect> {
        let t = self.player.t;
        let complaint = match self.read_draft() {
            _ if !self.draft.pasted_list.is_empty() => {
                return self.player.upload(self.draft.pasted_list.as_bytes());
            }
            _ if self.is_too_late() && self.purpose() == Purpose::Choose => t.choice_ran_out(),
            _ if self.is_too_late() => t.too_late(),
            _ if self.draft.is_move() && self.spin.position(now).is_some() => {
                t.wheel_still_turning()
            }
            Ok(command) => return self.command(command, now),
            Err(complaint) => complaint,
        };
        vec![Tone::Refusal.say(complaint)]
    }

    fn enter_on_empty_line(&mut self, now: Millis) -> Vec<Effect> {
        let only_closes =
            self.overlay.take().is_some() | std::mem::take(&mut self.draft).purpose.is_some();
        let request = match () {
            _ if !only_closes && self.player.is_looking() => {
                self.player.cover();
                return Vec::new();
            }
            _ if only_closes || !self.unanswered.lines.is_empty() => return Vec::new(),
            _ if self.question().is_some_and(|question| question.waits) => Request::Next,
            _ if self.may_go_on_with_class() => HostCommand::Skip.into(),
            _ if self.may_start(now) => HostCommand::Start.into(),
            _ if self.may_spin() && self.spin.position(now).is_none() => Request::Spin,
            _ if self.may_call_bots() => {
                return [Level::Easy, Level::Medium]
                    .map(|level| Effect::Send(HostCommand::AddBot(level).into()))
                    .into();
            }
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
            _ => self.player.read(text),
        }
    }

    /// Unless the player has begun another. At the wheel a letter does not come back, for the next
    /// Enter is meant to spin.
    pub(super) fn restore(&mut self, mut draft: Draft) {
        if self.draft.is_empty() && !(draft.is_letter() && self.wheel().is_some()) {
            draft.is_selected = true;
            self.draft = draft;
        }
    }

    /// After a `Welcome` to the same seat: says what became of the lines that were never answered.
    pub(super) fn settle_lost_lines(&mut self, lost: Unanswered, now: Millis) {
        let (t, Some(view)) = (self.player.t, self.view()) else { return };
        let guesses = view.me.standing.guesses + u32::from(view.own.pick.is_some());
        let (mut not_counted, mut last) = (Vec::new(), None);
        for (draft, guesses_before) in lost.lines.into_iter().flatten() {
            let has_counted = match draft.purpose {
                _ if draft.is_command() => None,
                Some(Purpose::Move(round)) if round == Some(view.round_id()) => {
                    Some(guesses > guesses_before)
                }
                Some(Purpose::Choose) => Some(!view.is_chooser()),
                _ => None,
            };
            not_counted.extend((has_counted == Some(false)).then(|| Word::new(draft.text())));
            last = (has_counted != Some(true)).then_some(draft).or(last);
        }
        let Some(last) = last else { return };
        let news = match not_counted.is_empty() {
            true => t.may_not_have_arrived(),
            false => t.did_not_count(listed(not_counted)),
        };
        self.say(Tone::Bad.line(&news));
        self.flash_up(Tone::Refusal.line(news), now);
        self.restore(last);
    }
}

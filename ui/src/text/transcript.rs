//! What a line dialogue prints, beyond the released lines, in place of a screen.

use super::{clock::time_left, commands::is_chooser, daily, guidance, lesson};
use wordrace_protocol::dialect::{Effect, Follower, Style, Tone};
use wordrace_protocol::extra::{Daily, ExtraEvent};
use wordrace_protocol::{Event, Label, Letter, Millis, Phase, Round, View};

/// How the released dialect's line of instructions starts.
const INSTRUCTIONS: &str = "Type a letter to guess it";

/// What has been said already.
#[derive(Debug)]
pub(super) struct Transcript {
    mode: Label,
    pick: Option<Letter>,
    /// Whether this round's clock has been mentioned.
    told_time: bool,
    hidden_cells: usize,
    headcount: String,
    spoken: bool,
}

impl Transcript {
    pub(super) fn new(style: Style) -> Self {
        Self {
            mode: Label::default(),
            pick: None,
            told_time: false,
            hidden_cells: 0,
            headcount: String::new(),
            spoken: style == Style::Spoken,
        }
    }

    /// `effects` are the follower's for `event`, which it has taken in.
    pub(super) fn add_to(
        &mut self,
        effects: &mut Vec<Effect>,
        event: &Event,
        follower: &Follower,
        now: Millis,
    ) {
        let Some(view) = follower.view() else { return };
        let is_my_time = view.phase == Phase::Playing || is_chooser(follower);
        let deadline = view.pace.deadline.filter(|_| is_my_time);
        let time = deadline.map(|end| time_left(end.saturating_sub(follower.room_time(now))));
        let in_turns = follower.details().is_some_and(|details| details.stage.turn.is_some());
        let in_beat = follower.details().is_some_and(|details| details.stage.beat.is_some());
        let hidden = view.round.as_ref().map_or(0, Round::hidden);
        let was_hidden = std::mem::replace(&mut self.hidden_cells, hidden);
        let is_daily = follower.details().is_some_and(|details| details.stage.daily.is_some());
        match event {
            Event::Welcome(_) if let Some(daily) = daily::result(follower) => {
                let word =
                    view.round.as_ref().and_then(|round| round.word.as_deref()).unwrap_or_default();
                let played = [
                    "You have played today's word. Come back tomorrow.".into(),
                    format!("The word was {word}"),
                ];
                *effects = played.into_iter().chain(self.share(daily)).map(say).collect();
            }
            // A table of one player says nothing that the lines to share do not.
            Event::Summary(_) if is_daily => effects.clear(),
            Event::Welcome(_) => {
                self.mode = Label::default();
                let instructions = "Type a letter to guess it, the whole word to solve it, /help for more, quit to leave.";
                if let Some(index) = line_starting(effects, INSTRUCTIONS) {
                    let lines = [instructions.into()].into_iter().chain(self.new_mode(follower));
                    effects.splice(index..=index, lines.map(say));
                }
                self.told_time = time.is_some();
                before_the_board(effects, time);
                effects.extend(guidance(follower, "Enter").map(say));
            }
            Event::RoundStarted(_) | Event::RoundEnded(_) => self.told_time = false,
            Event::Pace(_) if !self.told_time => {
                self.told_time = time.is_some();
                effects.extend(time.map(say));
            }
            // In turns, a move starts the clock again.
            Event::Played(played)
                if played.who.id == view.my_id() && played.finished.is_none() && !in_turns =>
            {
                before_the_board(effects, time);
            }
            // A beat is many moves at once, and most of them leave the board as it was.
            Event::Played(played)
                if in_beat && played.who.id != view.my_id() && hidden == was_hidden =>
            {
                effects.retain(|effect| !starts_with(effect, "Board: "));
            }
            Event::Extra(extra) => {
                effects.extend(self.extra(extra, follower, now).into_iter().map(say))
            }
            _ => {}
        }
    }

    fn extra(&mut self, event: &ExtraEvent, follower: &Follower, now: Millis) -> Vec<String> {
        match event {
            ExtraEvent::Setup(_) => self.new_mode(follower).into_iter().collect(),
            ExtraEvent::Stage(_) if let Some(daily) = daily::result(follower) => self.share(daily),
            ExtraEvent::Stage(stage) if let Some(lesson) = &stage.lesson => {
                let is_pupil = follower.view().is_some_and(|view| !view.is_watching());
                (lesson.is_over && is_pupil).then(|| lesson::outcome(lesson)).into_iter().collect()
            }
            ExtraEvent::Class(class) if !class.pupils.is_empty() => {
                let headcount = lesson::headcount(&class.pupils, follower.room_time(now));
                let is_new = std::mem::replace(&mut self.headcount, headcount.clone()) != headcount;
                is_new
                    .then(|| format!("Class: {headcount}. /class shows who."))
                    .into_iter()
                    .collect()
            }
            ExtraEvent::Stage(stage) => {
                let is_mine =
                    stage.turn.as_ref().map(|who| who.id) == follower.view().map(View::my_id);
                guidance(follower, "Enter").filter(|_| is_mine).into_iter().collect()
            }
            ExtraEvent::Own(own) if !own.offer.is_empty() => {
                guidance(follower, "Enter").into_iter().collect()
            }
            ExtraEvent::Own(own) if std::mem::replace(&mut self.pick, own.pick) != own.pick => {
                let picked =
                    |letter| format!("You picked '{letter}'. Everybody's letters turn together.");
                own.pick.map(picked).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn share(&self, daily: &Daily) -> Vec<String> {
        [String::new()]
            .into_iter()
            .chain(daily::lines_to_share(daily, self.spoken))
            .chain([String::new()])
            .collect()
    }

    /// How the mode is played, unless that has been said.
    fn new_mode(&mut self, follower: &Follower) -> Option<String> {
        let mode = &follower.details()?.setup.mode;
        (std::mem::replace(&mut self.mode, mode.name.clone()) != mode.name)
            .then(|| mode.summary.to_string())
    }
}

/// The board stays the last thing before the prompt.
fn before_the_board(effects: &mut Vec<Effect>, line: Option<String>) {
    if let Some((index, line)) = line_starting(effects, "Board: ").zip(line) {
        effects.insert(index, say(line));
    }
}

fn line_starting(effects: &[Effect], start: &str) -> Option<usize> {
    effects.iter().position(|effect| starts_with(effect, start))
}

fn starts_with(effect: &Effect, start: &str) -> bool {
    matches!(effect, Effect::Say(line) if line.text.starts_with(start))
}

fn say(text: String) -> Effect {
    Effect::Say(Tone::Info.line(text))
}

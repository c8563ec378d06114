//! The home of new commands and sentences, around those that `wordrace_protocol::dialect` released.

mod clock;
mod commands;
pub(crate) mod daily;
mod guidance;
mod help;
mod invitation;
pub(crate) mod lesson;
mod marks;
mod news;
pub(crate) mod teaching;
pub(crate) mod teams;
#[cfg(test)]
mod tests;
mod transcript;

pub(crate) use guidance::guidance;
pub use invitation::{Address, Invitation, code_in_link, quit_warning};
pub use marks::{Marks, MarksGrid};
pub use news::sentence;
pub use teaching::parse_teacher_key;

use std::borrow::Cow;
use teaching::Teaching;
use transcript::Transcript;
use wordrace_protocol::dialect::{Due, Effect, Follower, Interpret, Line, Profile, Style, Tone};
use wordrace_protocol::extra::{ExtraEvent, News};
use wordrace_protocol::{Event, Millis, PlayerId, RoundId, View};

/// Gives typed lines their meaning, and events their words, for one player.
#[derive(Debug)]
pub struct Interpreter {
    follower: Follower,
    /// `None` beside a screen, which shows by itself what a transcript has to say.
    transcript: Option<Transcript>,
    /// The caller's clock, at the latest event.
    heard_at: Millis,
    teaching: Teaching,
}

impl Interpreter {
    pub fn new(profile: Profile, style: Style) -> Self {
        let transcript = (style != Style::Feed).then(|| Transcript::new(style));
        Self {
            follower: Follower::new(profile, style),
            transcript,
            heard_at: 0,
            teaching: Teaching::default(),
        }
    }

    /// Whether `line` would solve, which a front end need not make wait for an earlier answer.
    pub fn is_solve(&self, line: &str) -> bool {
        self.spelled_out(line).trim_start().to_lowercase().starts_with("/solve ")
    }

    /// A bare line, as the command that it stands for just now.
    fn spelled_out<'a>(&self, line: &'a str) -> Cow<'a, str> {
        commands::implied_by(line, &self.follower).map_or(line.into(), Cow::Owned)
    }

    /// How today's word went, once that is settled, in lines that give nothing away.
    #[cfg(feature = "screen")]
    pub(crate) fn daily_result(&self) -> Option<[String; 3]> {
        daily::result(&self.follower).map(|daily| daily::lines_to_share(daily, false))
    }

    /// The key to the marks of the room's latest lesson, for its host.
    #[cfg(feature = "screen")]
    pub(crate) fn lesson_key(&self) -> Option<wordrace_protocol::Token> {
        self.teaching.lesson_key()
    }
}

impl Interpret for Interpreter {
    fn follower(&self) -> &Follower {
        &self.follower
    }

    fn hear(&mut self, event: &Event, now: Millis) -> Vec<Effect> {
        let mut effects = self.follower.hear(event, now);
        self.heard_at = now;
        lesson::reword(&mut effects, event, &self.follower);
        // News can answer a question that was asked from outside any room.
        let reader = self.follower.view().map_or(PlayerId(u32::MAX), View::my_id);
        if let Event::Extra(extra) = event
            && let ExtraEvent::News(news) = &**extra
            && (self.transcript.is_some() || !matches!(news, News::TimeLeft { .. }))
        {
            let mut line = sentence(news, reader);
            // As in the released lines, a star keeps a name from passing for a line of ours.
            let starts_with_name = |line: &&mut Line| {
                self.transcript.is_some()
                    && news::subject(news).is_some_and(|who| line.text.starts_with(&*who.name))
            };
            line.iter_mut().filter(starts_with_name).for_each(|line| line.text.insert_str(0, "* "));
            effects.extend(line.map(Effect::Say));
        }
        if let Event::Extra(extra) = event {
            effects.extend(self.teaching.hear(extra));
            if let ExtraEvent::News(news) = &**extra {
                effects.extend(teaching::assigned(news).map(Effect::Show));
                // A screen may be projected, so there the key waits for /report.
                let key = self
                    .teaching
                    .lesson_key()
                    .filter(|_| *news == News::LessonOver && self.transcript.is_some());
                effects.extend(
                    key.map(|key| Effect::Say(Tone::Info.line(format!("Teacher key: {key}")))),
                );
            }
        }
        if let Some(transcript) = &mut self.transcript {
            transcript.add_to(&mut effects, event, &self.follower, now);
        }
        effects
    }

    fn read(&mut self, line: &str, round: RoundId) -> Vec<Effect> {
        if let Some(effect) = self.teaching.read(line, lesson::of(&self.follower).is_some()) {
            return vec![effect];
        }
        let line = self.spelled_out(line);
        let mut effects = commands::read(&line, &self.follower, self.heard_at)
            .unwrap_or_else(|| self.follower.read(&line, round));
        help::add_to(&mut effects, &self.follower);
        effects
    }

    fn upload(&mut self, list: &[u8]) -> Vec<Effect> {
        self.follower.upload(list)
    }

    fn due(&self, line: &str, now: Millis) -> Due {
        // A host is waited for while a match can be started, but not while a word is being chosen.
        let is_choosing =
            self.follower.details().is_some_and(|details| details.stage.chooser.is_some());
        let is_bare = !line.trim_start().starts_with('/');
        let awaits_approval =
            self.follower.details().is_some_and(|details| details.own.awaits_approval);
        if (awaits_approval || (is_choosing && !commands::is_chooser(&self.follower)))
            && (is_bare || self.is_solve(line))
        {
            return Due::Later;
        }
        // A spin or a pass waits for its turn as a letter does.
        let is_move = ["/spin", "/pass"].iter().any(|verb| line.trim().eq_ignore_ascii_case(verb));
        self.follower.due(&self.spelled_out(if is_move { "a" } else { line }), now)
    }

    fn prompt(&self) -> &'static str {
        if commands::is_chooser(&self.follower) { "Your word: " } else { self.follower.prompt() }
    }
}

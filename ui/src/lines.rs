//! Prompts and turn-taking: what the plain client and the line door have in common.

use crate::player::{Command, Effect, Player};
use crate::wording::Worded;
use std::collections::VecDeque;
use wordrace_protocol::{Closing, Event, Millis, Mode, Refusal, Request, View, clean};

/// So many empty lines push a word out of sight, with no escape code.
const COVERING_LINES: usize = 80;
/// After the server has refused what the dialogue asks by itself.
const ROUTINE_RETRY: Millis = 500;

/// Who wrote a line, which decides whether it waits and how it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typist {
    /// Typed at this terminal, which has shown it.
    Keyboard,
    /// Typed at the far end of a connection, which may or may not have shown it.
    Remote,
    /// Written before it was asked for. It waits out answers, cooldowns and pauses.
    Pipe,
}

/// What the driver is to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Lines end in `\n`; a prompt does not.
    Print(String),
    Send(Request),
    /// Read this file and pass it to [`Dialogue::upload`].
    ReadList(String),
    Save {
        path: Option<String>,
        csv: String,
    },
    Quit,
}

/// Feed it events and lines, then call [`Dialogue::next_step`] until that returns `None`.
#[derive(Debug)]
pub struct Dialogue {
    player: Player,
    steps: VecDeque<Step>,
    /// Requests sent and not yet answered.
    unanswered: usize,
    /// A piped line that is waiting its turn.
    held: Option<Piped>,
    /// The piped line being answered, in case it has to be played again.
    in_flight: Option<Piped>,
    not_before: Millis,
    /// The request that is being answered is one of the dialogue's own.
    is_routine_in_flight: bool,
    /// The prompt at the end of the output, if it ends in one.
    open_prompt: Option<String>,
    /// A round has ended and its summary has not come.
    summary_due: bool,
    connected: bool,
}

#[derive(Debug)]
struct Piped {
    line: String,
    shown: bool,
}

impl Dialogue {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            steps: VecDeque::new(),
            unanswered: 0,
            held: None,
            in_flight: None,
            not_before: 0,
            is_routine_in_flight: false,
            open_prompt: None,
            summary_due: false,
            connected: true,
        }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    /// What `line` would mean just now.
    pub fn command(&self, line: &str) -> Result<Command, String> {
        self.player.read(line)
    }

    /// Whether a piped line is waiting its turn, so that a later line would overtake it.
    pub fn holds_a_line(&self) -> bool {
        self.held.is_some()
    }

    /// Whether every line so far has been played and answered.
    pub fn is_idle(&self) -> bool {
        self.unanswered == 0 && self.held.is_none()
    }

    /// Whether a held guess waits for a round to begin or go on, which may take any time.
    pub fn awaits_round(&self, now: Millis) -> bool {
        self.held.is_some()
            && self.unanswered == 0
            && !self.summary_due
            && self.wake_at(now).is_none()
    }

    /// Whether the output ends in a prompt.
    pub fn is_prompting(&self) -> bool {
        self.open_prompt.is_some()
    }

    pub fn say(&mut self, text: &str) {
        let close_prompt = if self.open_prompt.take().is_some() { "\n" } else { "" };
        self.steps.push_back(Step::Print(format!("{close_prompt}{text}\n")));
    }

    pub fn send(&mut self, request: Request) {
        self.unanswered += 1;
        self.steps.push_back(Step::Send(request));
    }

    pub fn upload(&mut self, list: &[u8]) {
        let effects = self.player.upload(list);
        self.perform(effects);
    }

    /// Until the next `Welcome`. A line in flight is not played again: it may have counted.
    pub fn disconnected(&mut self) {
        (self.connected, self.summary_due) = (false, false);
        (self.unanswered, self.in_flight, self.is_routine_in_flight) = (0, None, false);
    }

    /// A line from a pipe may be passed only while [`Dialogue::is_idle`].
    pub fn read(&mut self, line: String, typist: Typist, now: Millis) {
        if typist == Typist::Pipe {
            self.held = Some(Piped { line, shown: false });
            return;
        }
        // Answers carry no id, so from here on none can be taken for the piped line's.
        self.in_flight = None;
        if self.open_prompt.take().is_some() && typist == Typist::Remote {
            self.steps.push_back(Step::Print("\n".into()));
        }
        let is_answer = matches!(self.command(&line), Ok(Command::Guess(_) | Command::Solve(_)));
        // What is typed under the word is only copied. Whether a far end has shown it cannot be known.
        if is_answer
            && self.player.is_looking()
            && (typist == Typist::Keyboard || line.trim().is_empty())
        {
            return self.cover();
        }
        self.play(&line, now);
    }

    fn cover(&mut self) {
        self.player.cover();
        let question = self.player.view().and_then(View::question);
        let sentence =
            question.map(|question| &question.sentence).filter(|sentence| !sentence.is_empty());
        let lines: Vec<String> = sentence
            .map(|sentence| self.player.t.sentence_is(sentence))
            .into_iter()
            .chain([self.player.t.word_is_covered()])
            .collect();
        self.say(&("\n".repeat(COVERING_LINES) + &lines.join("\n")));
    }

    /// What a pupil here need not ask for. The right spelling stays in sight after she has gone on.
    fn routine_request(&self) -> Option<Request> {
        let is_free = self.unanswered == 0 && !self.summary_due && self.connected;
        let question = self.player.view().filter(|_| is_free)?.question()?;
        question.waits.then_some(Request::Next).or_else(|| self.player.report_of_look())
    }

    pub fn hear(&mut self, event: &Event, now: Millis) {
        match event {
            Event::Welcome(_) => {
                self.disconnected();
                self.connected = true;
            }
            Event::Closed(closing) => {
                self.disconnected();
                if *closing != Closing::Left {
                    self.say(&closing.worded(self.player.t));
                }
            }
            Event::RoundEnded(_) => self.summary_due = true,
            Event::Summary(_) => self.summary_due = false,
            Event::Done | Event::Refused(_) => {
                self.unanswered = self.unanswered.saturating_sub(1);
                if std::mem::take(&mut self.is_routine_in_flight)
                    && matches!(event, Event::Refused(_))
                {
                    self.not_before = now.saturating_add(ROUTINE_RETRY);
                    return;
                }
                if let Some(piped) = self.in_flight.take()
                    && let Some(wait) = retry_after(event)
                {
                    (self.held, self.not_before) = (Some(piped), now.saturating_add(wait));
                    return;
                }
            }
            _ => {}
        }
        let effects = self.player.hear(event, now);
        self.perform(effects);
    }

    pub fn next_step(&mut self, now: Millis) -> Option<Step> {
        if let Some(request) =
            self.routine_request().filter(|_| self.steps.is_empty() && now >= self.not_before)
        {
            self.is_routine_in_flight = true;
            self.send(request);
        }
        if self.steps.is_empty() && self.wake_at(now) == Some(now) {
            self.play_held(now);
        }
        if self.steps.is_empty() && self.is_idle() && !self.summary_due && self.connected {
            self.prompt();
        }
        self.steps.pop_front()
    }

    /// When the held line is due, or a request of the dialogue's own, unless it waits for an event.
    pub fn wake_at(&self, now: Millis) -> Option<Millis> {
        if self.routine_request().is_some() {
            return Some(now.max(self.not_before));
        }
        let held = self.held.as_ref().filter(|_| self.unanswered == 0 && !self.summary_due)?;
        let wait = match self.command(&held.line) {
            Ok(Command::Quit) => 0,
            _ if !self.connected => return None,
            Ok(command) => self.player.wait_for(&command, now)?,
            Err(_) => 0,
        };
        Some(now.saturating_add(wait).max(self.not_before))
    }

    fn play_held(&mut self, now: Millis) {
        let Some(Piped { line, shown }) = self.held.take() else { return };
        // A script needs no covering, though it may send the empty line that a person would.
        let only_covers = self.player.is_looking() && line.trim().is_empty();
        self.player.cover();
        if only_covers {
            return;
        }
        if !shown {
            self.prompt();
            self.open_prompt = None;
            self.steps.push_back(Step::Print(format!("{}\n", clean(&line))));
        }
        self.play(&line, now);
        if self.unanswered == 1 {
            self.in_flight = Some(Piped { line, shown: true });
        }
    }

    fn play(&mut self, line: &str, now: Millis) {
        let round = self.player.view().map(View::round_id).unwrap_or_default();
        match self.command(line).map(|command| self.player.perform(command, round, now)) {
            Ok(effects) => self.perform(effects),
            Err(complaint) => self.say(&complaint),
        }
    }

    fn prompt(&mut self) {
        let prompt = match self.player.view() {
            None => self.player.t.prompt_code(),
            Some(view) if view.is_chooser() => self.player.t.prompt_word(),
            _ if self.player.eligibility(Millis::MAX).obstacle().is_some() => "> ".into(),
            _ if self.player.is_looking() => self.player.t.prompt_cover(),
            Some(view) if view.room.rules.mode == Mode::Lesson => self.player.t.prompt_answer(),
            _ => self.player.t.prompt_letter(),
        };
        match self.open_prompt.replace(prompt.clone()) {
            Some(open) if open == prompt => {}
            Some(_) => self.steps.push_back(Step::Print(format!("\n{prompt}"))),
            None => self.steps.push_back(Step::Print(prompt)),
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Say(line) => self.say(&line.text),
                Effect::Show(report) => {
                    self.say(&format!("{}\n{}", report.title, report.lines.join("\n")))
                }
                Effect::Send(_) if !self.connected => self.say(&self.player.t.not_sent()),
                Effect::Send(request) => self.send(request),
                Effect::ReadList(path) => self.steps.push_back(Step::ReadList(path)),
                Effect::Save { path, csv } => self.steps.push_back(Step::Save { path, csv }),
                Effect::Quit | Effect::Back => self.steps.push_back(Step::Quit),
                Effect::Bell => {}
            }
        }
    }
}

/// How long to wait before playing a line again, if it was refused only for its timing.
fn retry_after(answer: &Event) -> Option<Millis> {
    match answer {
        Event::Refused(Refusal::Cooldown(wait) | Refusal::TooFast(wait)) => Some(*wait),
        Event::Refused(Refusal::OldRound) => Some(0),
        _ => None,
    }
}

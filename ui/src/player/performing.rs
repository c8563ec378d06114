//! What a player's command leads to, and when it can be given.

use super::{Command, Destination, Download, Effect, Player, Report, Style, Subject, Tone};
use super::{command::is_typed_as, lesson, recap, reports, teams};
use crate::{Locale, wording::Worded};
use wordrace_protocol::*;

/// A server keeps these for its netcat and ssh players.
const MAX_MUTED: usize = 200;

impl Player {
    /// What a typed line means. The error is for the player.
    pub fn read(&self, line: &str) -> Result<Command, String> {
        match line.trim().parse() {
            // It is her choice from that list, and must not cost her a try.
            Ok(number) if self.has_just_seen_tasks => Ok(Command::Work(number)),
            _ => Command::parse(line, self.view(), self.t),
        }
    }

    /// A guess or solve names `round`, the one in which the player began it.
    pub fn perform(&mut self, command: Command, round: RoundId, now: Millis) -> Vec<Effect> {
        let t = self.t;
        let in_lesson = self.view().is_some_and(|view| view.stage.lesson.is_some());
        self.has_just_seen_tasks = false;
        let effect = match command {
            Command::Guess(letter) => Effect::Send(Request::Guess { round, letter }),
            Command::Solve(word) => Effect::Send(Request::Solve { round, word }),
            Command::Help(help) => Effect::Send(Request::Help { round, help }),
            Command::Look => return self.look().into_iter().collect(),
            Command::Send(Request::Host(HostCommand::Set { rule, value })) => {
                Effect::Send(HostCommand::set(&rule, self.value_meant(&rule, &value)).into())
            }
            Command::Send(request) => Effect::Send(request),
            Command::Enter { target, watch } => {
                Effect::Send(Request::Enter(self.profile.entry(target, watch)))
            }
            Command::Show(subject) => return self.show(subject, now),
            Command::Work(number) => {
                let card = self.view().and_then(View::card);
                match card.zip(self.tasks.get(number.wrapping_sub(1))) {
                    Some((card, &task)) => {
                        Effect::Send(self.profile.enter(Target::Classwork { card, task }))
                    }
                    None => Tone::Refusal.say(t.usage_work()),
                }
            }
            Command::Mute(_) if self.muted.len() >= MAX_MUTED => {
                Tone::Refusal.say(t.muted_too_many())
            }
            Command::Mute(name) => {
                self.muted.insert(name.folded());
                Tone::Info.say(t.muted(name))
            }
            Command::Unmute(name) => {
                self.muted.remove(&name.folded());
                Tone::Info.say(t.unmuted(name))
            }
            Command::ListFile(path) => Effect::ReadList(path),
            Command::ListText(words) => return self.upload(words.as_bytes()),
            Command::Column(column) => self.read_list(false, |list| list.column = column),
            Command::Header(header) => self.read_list(false, |list| list.header = header),
            Command::Language(language) => self.read_list(false, |list| list.language = language),
            Command::Encoding(encoding) => self.read_list(false, |list| list.encoding = encoding),
            Command::Sheet(sheet) => self.read_list(false, |list| list.sheet = sheet),
            Command::Reverse => self.read_list(false, |list| list.is_reversed ^= true),
            Command::UseList => self.read_list(true, |_| {}),
            Command::Save(path) => match self.teacher_key.filter(|_| in_lesson) {
                Some(key) => self.download(Download::marks(key), Destination::File(path)),
                None => self.download(Download::Results(Vec::new()), Destination::File(path)),
            },
            Command::Marks(key, destination) if let Some(key) = key.or(self.teacher_key) => {
                self.teacher_key = Some(key);
                self.download(Download::marks(key), destination)
            }
            Command::ChangeHomework(change) if let Some(key) = self.teacher_key => {
                Effect::Send(Request::ChangeHomework { key, change })
            }
            Command::Marks(..) | Command::ChangeHomework(_) => Tone::Refusal.say(t.no_marks_yet()),
            Command::Quit => Effect::Quit,
        };
        vec![effect]
    }

    /// The server knows a pack or a rule's value by its English name, and she may type the one that she reads.
    fn value_meant(&self, rule: &str, typed: &str) -> String {
        let mut known: Vec<(&str, String)> = match rule.parse::<Rule>() {
            Ok(rule) => rule
                .usual_values()
                .iter()
                .map(|value| (*value, self.t.rule_setting(value)))
                .collect(),
            Err(_) => {
                self.server.packs.iter().map(|pack| (&**pack, self.t.pack_name(pack))).collect()
            }
        };
        known.retain(|(_, shown)| is_typed_as(shown, typed));
        known.first().map_or(typed, |(value, _)| value).into()
    }

    /// Sends a word list, and asks for its preview.
    pub fn upload(&mut self, list: &[u8]) -> Vec<Effect> {
        if !self.view().is_some_and(View::is_host) {
            return vec![Tone::Refusal.say(Refusal::NotHost.worded(self.t))];
        }
        if list.len() > MAX_LIST_BYTES {
            return vec![Tone::Refusal.say(Refusal::ListTooLarge.worded(self.t))];
        }
        let own = Some(self.t.locale).filter(|locale| *locale != Locale::default());
        let likely_language = own.map(|locale| Label::new(locale.tag()));
        self.list =
            ListOptions { size: list.len() as u32, likely_language, ..ListOptions::default() };
        let send = |(part, offset): (&[u8], u32)| {
            Effect::Send(HostCommand::ListPart { offset, bytes: part.to_vec() }.into())
        };
        let parts = list.chunks(LIST_PART_BYTES).zip((0..).step_by(LIST_PART_BYTES)).map(send);
        parts.chain([self.read_list(false, |_| {})]).collect()
    }

    /// How long a command that was written before it was asked for has to wait. `None` means until
    /// something happens in the room.
    pub(crate) fn wait_for(&self, command: &Command, now: Millis) -> Option<Millis> {
        let (Some(view), may) = (self.view(), self.eligibility(now)) else { return Some(0) };
        let obstacle = match command {
            Command::Guess(_)
            | Command::Help(_)
            | Command::Look
            | Command::Send(Request::Spin | Request::Pass) => may.obstacle(),
            Command::Solve(_) => may.obstacle_to_solve(),
            _ => return Some(0),
        };
        match obstacle {
            _ if view.own.awaits_approval
                || (view.stage.chooser.is_some() && !view.is_chooser()) =>
            {
                None
            }
            // A pupil's line is for the next word that she is asked.
            None | Some(Refusal::Finished)
                if view.stage.lesson.is_some()
                    && view.question().is_none_or(|question| question.is_done) =>
            {
                None
            }
            Some(Refusal::Cooldown(wait)) => Some(wait),
            // A host who waited for these would be waiting for themselves.
            Some(Refusal::NoRound) if view.is_host() && view.phase != Phase::Break => Some(0),
            Some(Refusal::Paused) if view.is_host() => Some(0),
            Some(Refusal::NoRound | Refusal::Paused) => None,
            // Only a try at a move gets a player who is skipped a turn again.
            Some(Refusal::NotYourTurn(_)) if !view.own.is_idle => None,
            _ => Some(0),
        }
    }

    /// A screen draws the word by itself.
    fn look(&mut self) -> Option<Effect> {
        let (t, view) = (self.t, self.view.as_ref());
        if view.is_some_and(|view| view.is_watching() && view.is_host()) {
            self.shows_dictation ^= true;
            return None;
        }
        let question = view.and_then(View::question).filter(|question| question.may_look);
        let Some(say) = question.and_then(|question| question.say.as_ref()) else {
            return Some(Tone::Refusal.say(Refusal::NothingToLookAt.worded(t)));
        };
        self.covered = None;
        (self.narrator.style != Style::Feed).then(|| Tone::Info.say(t.look_at(&say.word)))
    }

    fn read_list(&mut self, play: bool, change: impl FnOnce(&mut ListOptions)) -> Effect {
        change(&mut self.list);
        Effect::Send(HostCommand::ReadList { options: self.list.clone(), play }.into())
    }

    fn download(&mut self, download: Download, destination: Destination) -> Effect {
        Effect::Send(self.download.insert((download, destination)).0.first_request())
    }

    fn show(&self, subject: Subject, now: Millis) -> Vec<Effect> {
        let t = self.t;
        let Some((view, token)) = self.view().zip(self.token) else {
            return vec![Effect::Show(reports::help(None, t))];
        };
        vec![match subject {
            Subject::Help => Effect::Show(reports::help(Some(view), t)),
            Subject::Scores if view.room.rules.mode == Mode::Lesson => {
                Tone::Info.say(t.lesson_has_no_scores())
            }
            Subject::Scores => Effect::Show(reports::scores(view, t)),
            Subject::Rules => Effect::Show(reports::rules(view, &self.server, t)),
            Subject::Teams => Effect::Show(teams::report(view, t)),
            Subject::Class => lesson::class_report(view, self.room_time(now), t)
                .map_or_else(|| Tone::Refusal.say(t.no_lesson_on()), Effect::Show),
            Subject::Counts => Tone::Info.say(reports::counts(view, t)),
            Subject::Seat => Tone::Info.say(t.seat_key(token)),
            Subject::Board if let Some(question) = view.question() => match &question.cells[..] {
                [] => Tone::Refusal.say(t.lesson_has_no_board()),
                cells => Tone::Info.say(self.narrator.board(cells)),
            },

            Subject::Board if let Some(setter) = &view.own.as_setter => Effect::Show(Report {
                title: t.your_word_is(&setter.word),
                lines: reports::table(
                    setter.boards.iter().map(|board| recap::guessers_board(board, t)),
                ),
            }),
            Subject::Board => match &view.round {
                Some(round) => {
                    let lines = self
                        .narrator
                        .missed_letters(round)
                        .into_iter()
                        .chain([self.narrator.board(&round.cells)]);
                    return lines.map(|line| Tone::Info.say(line)).collect();
                }
                None => Tone::Refusal.say(t.no_round()),
            },
        }]
    }
}

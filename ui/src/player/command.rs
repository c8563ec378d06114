//! All that a player can ask for, and the one parser of a typed line.

use super::Destination;
use crate::{Catalogue, wording::Worded};
use std::str::FromStr;
use wordrace_protocol::*;

/// A line of this many letters is no slip of the finger, so it is taken for a word.
const SHORTEST_SOLVE: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// The server says whether it is a letter.
    Guess(Word),
    Solve(Word),
    Help(Help),
    /// Uncovers a lesson's word.
    Look,
    /// A request that needs nothing added.
    Send(Request),
    Enter {
        target: Target,
        watch: bool,
    },
    Show(Subject),
    /// Opens what was listed as due under this number, from 1.
    Work(usize),
    Mute(Name),
    Unmute(Name),
    ListFile(String),
    ListText(String),
    /// These six read the list again in another way. `None` leaves it to be detected.
    Column(Option<Label>),
    Header(Option<bool>),
    Language(Option<Label>),
    Encoding(Option<Label>),
    Sheet(Option<Label>),
    Reverse,
    UseList,
    /// The match's results, or in a lesson its marks.
    Save(Option<String>),
    /// Without a key, those of the latest one.
    Marks(Option<Token>, Destination),
    ChangeHomework(HomeworkChange),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Help,
    Board,
    Counts,
    Scores,
    Rules,
    Seat,
    Teams,
    Class,
}

impl From<HostCommand> for Command {
    fn from(command: HostCommand) -> Self {
        Self::Send(command.into())
    }
}

impl Command {
    /// What a line without a slash means depends on the `view`. The error is for the player.
    pub fn parse(raw: &str, view: Option<&View>, t: Catalogue) -> Result<Self, String> {
        let line = clean(raw);
        if line.eq_ignore_ascii_case("quit") && !view.is_some_and(View::takes_quit_as_an_answer) {
            return Ok(Self::Quit);
        }
        let (verb, rest) = match (line.strip_prefix('/'), view) {
            (Some(line), _) => first_word(line),
            (None, Some(view)) => return Ok(Self::implied_by(&line, view)),
            // Outside a room the one thing that a bare line can be is a code.
            (None, None) => ("join", &*line),
        };
        // A file's name is used as typed: cleaning could change it.
        let path = first_word(raw.trim()).1.trim().trim_matches(['"', '\'']);
        let path = (!path.is_empty()).then(|| path.to_owned());
        Argument { verb: &verb.to_lowercase(), rest, t }.command(path, view)
    }

    /// Reads `2`, `WORD` or `WORD: HINT`.
    fn choose(text: &str, view: Option<&View>) -> Self {
        let (word, hint) = text.split_once(':').unwrap_or((text, ""));
        let index = word.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let offered = index.and_then(|index| view?.own.offer.get(index).cloned());
        let word = offered.unwrap_or_else(|| Word::new(word));
        Self::Send(Request::Choose { word, hint: Sentence::new(hint) })
    }

    fn implied_by(line: &str, view: &View) -> Self {
        let letters = line.chars().filter(|c| c.is_alphabetic()).count();
        let fills_board = view.round.as_ref().is_some_and(|round| round.letters() == letters);
        match letters {
            _ if view.is_chooser() => Self::choose(line, Some(view)),
            _ if line.is_empty() && view.stage.wheel.is_some() => Self::Send(Request::Spin),
            _ if view.stage.lesson.is_some() && line.chars().count() > 1 => {
                Self::Solve(Word::new(line))
            }
            SHORTEST_SOLVE.. => Self::Solve(Word::new(line)),
            2 if fills_board => Self::Solve(Word::new(line)),
            _ => Self::Guess(Word::new(line)),
        }
    }
}

/// It may stand at the end of a link.
pub fn parse_teacher_key(text: &str) -> Result<Token, Invalid> {
    let key = text.rsplit_once("key=").map_or(text, |(_, key)| key);
    let is_code = key.parse::<Code>().is_ok();
    key.parse().map_err(|_| if is_code { Invalid::CodeForKey } else { Invalid::TeacherKey })
}

/// Whatever the case and the accents.
pub(super) fn is_typed_as(word: &str, typed: &str) -> bool {
    alphabetical(word) == alphabetical(typed)
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// A line that starts with a slash.
struct Argument<'a> {
    verb: &'a str,
    rest: &'a str,
    t: Catalogue,
}

impl Argument<'_> {
    fn command(&self, path: Option<String>, view: Option<&View>) -> Result<Command, String> {
        let (rest, enter) = (self.rest, |target, watch| Command::Enter { target, watch });
        let chat = |text, to_team| Command::Send(Request::Chat { text, to_team });
        Ok(match self.verb {
            "solve" => Command::Solve(self.read("word")?),
            "spin" => Command::Send(Request::Spin),
            "pass" => Command::Send(Request::Pass),
            "length" => Command::Help(Help::Length),
            "letter" => Command::Help(Help::Letter),
            "bank" => Command::Help(Help::Bank),
            "look" => Command::Look,
            "again" => match view.and_then(View::way_to_work) {
                Some(target) => enter(target, false),
                None => HostCommand::Start.into(),
            },
            "due" => {
                let card = view.and_then(View::card);
                Command::Send(Request::Due { card: card.ok_or_else(|| self.t.usage_due())? })
            }
            "work" => {
                Command::Work(rest.trim_end_matches('.').parse().map_err(|_| self.t.usage_work())?)
            }
            "choose" => Command::choose(rest, view),
            "word" if view.is_some_and(View::is_chooser) => Command::choose(rest, view),
            "say" => chat(self.read("text")?, false),
            "t" | "tsay" => chat(self.read("text")?, true),
            "mute" => Command::Mute(self.read("name")?),
            "unmute" => Command::Unmute(self.read("name")?),
            "report" => self.report()?,
            "quit" => Command::Quit,
            "help" | "?" => Command::Show(Subject::Help),
            "board" => Command::Show(Subject::Board),
            "counts" => Command::Show(Subject::Counts),
            "scores" => Command::Show(Subject::Scores),
            "rules" => Command::Show(Subject::Rules),
            "seat" => Command::Show(Subject::Seat),
            "class" => Command::Show(Subject::Class),
            "team" if !rest.is_empty() => {
                // A name may hold spaces, and a team's does not.
                let (player, team) = rest.rsplit_once(' ').unwrap_or(("", rest));
                let player = (!player.is_empty()).then(|| Name::fitted(player, ""));
                Command::Send(Request::JoinTeam { team: self.team_called(team, view), player })
            }
            "team" | "teams" => Command::Show(Subject::Teams),
            "rooms" => Command::Send(Request::Rooms),
            "top" => Command::Send(Request::Top),
            "stats" => Command::Send(Request::Stats),
            "resume" => Command::Send(Request::Resume(self.read("key")?)),
            "room" => enter(Target::Open(self.read("name")?), false),
            "join" => enter(Target::Code(self.read("code")?), false),
            "watch" => enter(Target::Code(self.read("code")?), true),
            "create" if rest.is_empty() => enter(Target::Create, false),
            "create" => enter(
                Target::CreateAsStaff {
                    secret: rest.parse().map_err(|_| self.t.wrong_staff_secret())?,
                },
                false,
            ),
            "daily" => enter(Target::daily(), false),
            "ladder" => enter(Target::Ladder, false),
            "challenge" => Command::Send(Request::Challenge),
            "ghosts" => Command::Send(Request::Ghosts),
            "play" => Command::Send(Request::TakeSeat),
            "me" => {
                let code = view.and_then(|view| view.homework()?.code.parse().ok());
                let (code, personal_code) =
                    code.zip(rest.parse().ok()).ok_or_else(|| self.t.usage_me())?;
                enter(Target::Homework { code, personal_code }, false)
            }
            "list" => Command::ListFile(path.ok_or_else(|| self.t.usage(self.verb, "file"))?),
            "words" => Command::ListText(self.read_with("words", |text| Ok(text.into()))?),
            "column" => Command::Column(self.unless_auto("column", str::parse)?),
            "header" => Command::Header(self.unless_auto("on|off|auto", parse_switch)?),
            "language" => Command::Language(self.unless_auto("language", str::parse)?),
            "encoding" => Command::Encoding(self.unless_auto("encoding", str::parse)?),
            "sheet" => Command::Sheet(self.unless_auto("name", str::parse)?),
            "reverse" => Command::Reverse,
            "use" => Command::UseList,
            "save" => Command::Save(path),
            "marks" => Command::Marks(None, Destination::File(path)),
            "homework" => Command::ChangeHomework(match &*rest.to_lowercase() {
                "close" => HomeworkChange::Close,
                "reopen" => HomeworkChange::Reopen,
                "delete" => HomeworkChange::Delete,
                _ => return Err(self.t.usage_homework()),
            }),
            _ => self.host_command()?.into(),
        })
    }

    fn host_command(&self) -> Result<HostCommand, String> {
        let rest = self.rest;
        Ok(match self.verb {
            "start" => HostCommand::Start,
            "pause" => HostCommand::Pause(true),
            "continue" => HostCommand::Pause(false),
            "skip" | "next" => HostCommand::Skip,
            "end" => HostCommand::End,
            "lock" => HostCommand::Lock(true),
            "unlock" => HostCommand::Lock(false),
            "chat" => HostCommand::Chat(self.read_with("on|off", parse_switch)?),
            "kick" => HostCommand::Kick(self.read("name")?),
            "approve" if rest.is_empty() || rest.eq_ignore_ascii_case("all") => {
                HostCommand::Approve(None)
            }
            "approve" => HostCommand::Approve(Some(Name::fitted(rest, ""))),
            "rename" => renaming(rest).ok_or_else(|| self.t.usage(self.verb, "rename"))?,
            "word" => HostCommand::NextWord(self.read("word")?),
            "pack" => HostCommand::set("pack", self.read::<Label>("name")?),
            "set" => self.read_with("rule", |text| {
                Ok(HostCommand::set(first_word(text).0, first_word(text).1))
            })?,
            "shuffle" => HostCommand::ShuffleTeams,
            "bot" if rest.is_empty() => HostCommand::AddBot(Level::Medium),
            "bot" => HostCommand::AddBot(self.read("easy|medium|hard")?),
            "nobots" => HostCommand::RemoveBots,
            "assign" => HostCommand::Assign { due: self.due_day(), zone: Label::default() },
            verb => return Err(self.t.no_such_command(Label::new(verb))),
        })
    }

    /// The server knows a team by its English name, and the player may type the one that she reads.
    fn team_called(&self, typed: &str, view: Option<&View>) -> Label {
        let mut names = view.iter().flat_map(|view| &view.teams).map(|team| &team.name);
        let meant = names.find(|name| is_typed_as(&self.t.team_name(name), typed));
        meant.cloned().unwrap_or_else(|| Label::new(typed))
    }

    /// Likewise.
    fn due_day(&self) -> Label {
        let (own, english) = (self.t.due_days(), Catalogue::ENGLISH.due_days());
        let meant =
            own.split(' ').zip(english.split(' ')).find(|(day, _)| is_typed_as(day, self.rest));
        self.date_as_shown()
            .map_or_else(|| Label::new(meant.map_or(self.rest, |(_, day)| day)), Label::from)
    }

    /// Such as `15.1.2027`, as `2027-01-15`.
    fn date_as_shown(&self) -> Option<String> {
        let (form, numbers) = (self.t.date_form('y', 'm', 'd'), self.rest.split(['.', '/', '-']));
        let parts: Vec<_> = form.chars().filter(char::is_ascii_lowercase).zip(numbers).collect();
        let part = |wanted| parts.iter().find(|(name, _)| *name == wanted)?.1.parse::<u32>().ok();
        Some(format!(
            "{}-{:02}-{:02}",
            part('y').filter(|year| *year > 999)?,
            part('m')?,
            part('d')?
        ))
    }

    /// The marks that a key opens, or a report of `NAME: WHY` to the operator.
    fn report(&self) -> Result<Command, String> {
        match parse_teacher_key(self.rest) {
            _ if self.rest.is_empty() => Ok(Command::Marks(None, Destination::Screen)),
            Ok(key) => Ok(Command::Marks(Some(key), Destination::Screen)),
            // No name is this long, so it is a key that was mistyped.
            Err(invalid) if !self.rest.contains(':') && self.rest.parse::<Name>().is_err() => {
                Err(self.t.sorry(invalid.worded(self.t)))
            }
            Err(_) => {
                let (player, reason) = self.rest.split_once(':').unwrap_or((self.rest, ""));
                let (player, reason) = (Name::fitted(player, ""), Sentence::new(reason));
                Ok(Command::Send(Request::Report { player, reason }))
            }
        }
    }

    /// `form` says what is missing, if nothing was given.
    fn read<T: FromStr<Err = Invalid>>(&self, form: &str) -> Result<T, String> {
        self.read_with(form, str::parse)
    }

    fn read_with<T>(
        &self,
        form: &str,
        read: impl Fn(&str) -> Result<T, Invalid>,
    ) -> Result<T, String> {
        if self.rest.is_empty() {
            return Err(self.t.usage(self.verb, form));
        }
        read(self.rest).map_err(|invalid| self.t.bad_argument(self.verb, invalid.worded(self.t)))
    }

    fn unless_auto<T>(
        &self,
        form: &str,
        read: impl Fn(&str) -> Result<T, Invalid>,
    ) -> Result<Option<T>, String> {
        if self.rest.eq_ignore_ascii_case("auto") {
            Ok(None)
        } else {
            self.read_with(form, read).map(Some)
        }
    }
}

/// Reads `OLD = NEW`, or two names of one word each.
fn renaming(text: &str) -> Option<HostCommand> {
    let two_words = || text.split_once(' ').filter(|(_, new)| !new.contains(' '));
    let (old, new) = text.rsplit_once('=').or_else(two_words)?;
    Some(HostCommand::Rename { player: old.parse().ok()?, name: new.parse().ok()? })
}

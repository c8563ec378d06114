//! Reads one typed line.

use crate::{HostCommand, Label, Level, Name, Request, Setting, Target, Word, clean, parse_switch};
use std::{fmt::Display, str::FromStr};

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    /// Any line that is no command. The server says whether it is a letter.
    Guess(Word),
    Solve(Word),
    Send(Request),
    Enter {
        target: Target,
        watch: bool,
    },
    Show(Topic),
    Mute(Name),
    Unmute(Name),
    ListFile(String),
    ListText(String),
    Column(Option<Label>),
    Header(Option<bool>),
    Language(Option<Label>),
    UseList,
    Save(Option<String>),
    Quit,
}

#[derive(Debug, PartialEq)]
pub(super) enum Topic {
    Help,
    Board,
    Counts,
    Scores,
    Rules,
    Seat,
}

/// The error is a sentence for the player.
pub(super) fn parse(raw: &str) -> Result<Command, String> {
    let line = clean(raw);
    if line.eq_ignore_ascii_case("quit") {
        return Ok(Command::Quit);
    }
    let Some(line) = line.strip_prefix('/') else {
        return Ok(Command::Guess(Word::new(&line)));
    };
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let verb = verb.to_lowercase();
    let argument = Argument { verb: &verb, rest };
    // A file's name is used as typed: cleaning could change it.
    let path = raw
        .trim()
        .split_once(' ')
        .map(|(_, path)| path.trim().trim_matches(['"', '\'']).to_owned());
    let enter = |target, watch| Command::Enter { target, watch };
    Ok(match &*verb {
        "solve" => Command::Solve(argument.read("WORD")?),
        "say" => Command::Send(Request::Chat(argument.read("TEXT")?)),
        "quit" => Command::Quit,
        "help" | "?" => Command::Show(Topic::Help),
        "board" => Command::Show(Topic::Board),
        "counts" => Command::Show(Topic::Counts),
        "scores" => Command::Show(Topic::Scores),
        "rules" => Command::Show(Topic::Rules),
        "seat" => Command::Show(Topic::Seat),
        "mute" => Command::Mute(argument.read("NAME")?),
        "unmute" => Command::Unmute(argument.read("NAME")?),
        "rooms" => Command::Send(Request::Rooms),
        "top" => Command::Send(Request::Top),
        "stats" => Command::Send(Request::Stats),
        "resume" => Command::Send(Request::Resume(argument.read("KEY")?)),
        "room" => enter(Target::Open(argument.read("NAME")?), false),
        "join" => enter(Target::Code(argument.read("CODE")?), false),
        "watch" => enter(Target::Code(argument.read("CODE")?), true),
        "create" => enter(Target::Create, false),
        "list" => Command::ListFile(path.ok_or_else(|| argument.usage("FILE"))?),
        "words" => Command::ListText(argument.read("WORD, WORD, ...")?),
        "column" => Command::Column(argument.unless_auto("NAME|NUMBER|auto", str::parse)?),
        "header" => Command::Header(argument.unless_auto("on|off|auto", parse_switch)?),
        "language" => Command::Language(argument.unless_auto("CODE|auto", str::parse)?),
        "use" => Command::UseList,
        "save" => Command::Save(path),
        _ => Command::Send(Request::Host(host_command(&argument)?)),
    })
}

fn host_command(argument: &Argument) -> Result<HostCommand, String> {
    Ok(match argument.verb {
        "start" => HostCommand::Start,
        "pause" => HostCommand::Pause(true),
        "continue" => HostCommand::Pause(false),
        "skip" => HostCommand::Skip,
        "end" => HostCommand::End,
        "lock" => HostCommand::Lock(true),
        "unlock" => HostCommand::Lock(false),
        "chat" => HostCommand::Chat(argument.read_with("on|off", parse_switch)?),
        "kick" => HostCommand::Kick(argument.read("NAME")?),
        "word" => HostCommand::NextWord(argument.read("WORD")?),
        "pack" => HostCommand::Set(Setting::Pack(argument.read("NAME")?)),
        "bot" if argument.rest.is_empty() => HostCommand::AddBot(Level::Medium),
        "bot" => HostCommand::AddBot(argument.read("easy|medium|hard")?),
        "nobots" => HostCommand::RemoveBots,
        "set" => HostCommand::Set(argument.read_with("RULE VALUE", |text| {
            let (rule, value) = text.split_once(' ').unwrap_or((text, ""));
            Setting::parse(rule, value)
        })?),
        verb => {
            return Err(format!(
                "There is no command /{}. Type /help to list them.",
                Label::new(verb)
            ));
        }
    })
}

struct Argument<'a> {
    verb: &'a str,
    rest: &'a str,
}

impl Argument<'_> {
    fn usage(&self, form: &str) -> String {
        format!("Type /{} {form}", self.verb)
    }

    fn read<T: FromStr<Err: Display>>(&self, form: &str) -> Result<T, String> {
        self.read_with(form, str::parse)
    }

    fn read_with<T, E: Display>(
        &self,
        form: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, String> {
        if self.rest.is_empty() {
            return Err(self.usage(form));
        }
        read(self.rest).map_err(|error| format!("/{}: {error}.", self.verb))
    }

    fn unless_auto<T, E: Display>(
        &self,
        form: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        if self.rest.eq_ignore_ascii_case("auto") {
            return Ok(None);
        }
        self.read_with(form, read).map(Some)
    }
}

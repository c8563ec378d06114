//! A request as a frame, and back.

use super::rooms::Boards;
use super::{Fields, FrameError, Frames, MAX_REQUEST_BYTES, from_json, unknown_variant};
use crate::*;
use serde::{Deserialize, Serialize};

const HOST: u32 = 7;
const EXTRA: u32 = 12;

/// A missing field is empty, unless it has no such value.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[rustfmt::skip]
enum Extra {
    SetRule { #[serde(default)] name: Label, #[serde(default)] value: Sentence },
    Spin,
    Choose { #[serde(default)] word: Word, #[serde(default)] hint: Sentence },
    JoinTeam { #[serde(default)] team: Label, player: Option<Name> },
    ShuffleTeams,
    TeamChat { #[serde(default)] text: Sentence },
    Daily { name: Name, identity: Identity, #[serde(default)] date: Label },
    Ladder { name: Name, identity: Identity },
    TakeSeat,
    StatsOf { identity: Identity },
    Pass,
    Help { round: RoundId, help: Help },
    Next,
    Approve { player: Option<Name> },
    Rename { player: Name, name: Name },
    Assign { #[serde(default)] due: Label, #[serde(default)] zone: Label },
    CreateAsStaff { secret: Code, name: Name, identity: Identity, #[serde(default)] watch: bool },
    Classwork { card: Code, task: Task, name: Name, identity: Identity },
    Teach { key: Token, assignment: Id, name: Name, identity: Identity },
    Due { card: Code },
    MoveHomework { code: Code, personal_code: Code, name: Name, identity: Identity },
    Marks { key: Token, #[serde(default)] page: u64 },
    ChangeHomework { key: Token, change: HomeworkChange },
    Report { player: Name, #[serde(default)] reason: Sentence },
    ReadList { #[serde(flatten)] options: ListOptions, #[serde(default)] play: bool },
    ShowList,
    Challenge,
    Ghosts,
    Locale { #[serde(default)] tag: Label, #[serde(default)] words: Label },
    #[serde(other)]
    Unknown,
}

/// The whole frame.
pub fn encode_request(request: &Request) -> Result<Vec<u8>, FrameError> {
    let mut frames = Frames::new(MAX_REQUEST_BYTES);
    let out = &mut frames;
    match request.clone() {
        Request::Enter(entry) => write_entry(out, entry),
        Request::Resume(token) => out.add(1, token),
        Request::Leave => out.add(2, ()),
        Request::Pong => out.add(3, ()),
        Request::Guess { round, letter } => out.add(4, (round, letter)),
        Request::Solve { round, word } => out.add(5, (round, word)),
        Request::Chat { text, to_team: false } => out.add(6, text),
        Request::Host(command) => write_host_command(out, command),
        Request::Rooms => out.add(8, ()),
        Request::Top => out.add(9, ()),
        Request::Stats => out.add(10, ()),
        Request::Understands(understood) => out.add(11, understood.names()),
        Request::Locale(ChosenLanguages { interface, words }) => {
            extra(out, Extra::Locale { tag: interface, words })
        }
        Request::Spin => extra(out, Extra::Spin),
        Request::Challenge => extra(out, Extra::Challenge),
        Request::Ghosts => extra(out, Extra::Ghosts),
        Request::TakeSeat => extra(out, Extra::TakeSeat),
        Request::StatsOf(identity) => extra(out, Extra::StatsOf { identity }),
        Request::Choose { word, hint } => extra(out, Extra::Choose { word, hint }),
        Request::Pass => extra(out, Extra::Pass),
        Request::Help { round, help } => extra(out, Extra::Help { round, help }),
        Request::Next => extra(out, Extra::Next),
        Request::Chat { text, .. } => extra(out, Extra::TeamChat { text }),
        Request::JoinTeam { team, player } => extra(out, Extra::JoinTeam { team, player }),
        Request::Report { player, reason } => extra(out, Extra::Report { player, reason }),
        Request::Marks { key, page } => extra(out, Extra::Marks { key, page }),
        Request::ChangeHomework { key, change } => {
            extra(out, Extra::ChangeHomework { key, change })
        }
        Request::Due { card } => extra(out, Extra::Due { card }),
        Request::Unknown => extra(out, Extra::Unknown),
    }?;
    Ok(frames.bytes)
}

fn extra(frames: &mut Frames, request: Extra) -> Result<(), FrameError> {
    frames.add_json(EXTRA, request)
}

fn write_entry(out: &mut Frames, entry: Entry) -> Result<(), FrameError> {
    let Entry { name, identity, target, watch } = entry;
    match target {
        Target::Open(room) => out.add(0, (name, identity, (0u32, room), watch)),
        Target::Code(code) => out.add(0, (name, identity, (1u32, code), watch)),
        Target::Create => out.add(0, (name, identity, 2u32, watch)),
        Target::Solo => out.add(0, (name, identity, 3u32, watch)),
        Target::CreateAsStaff { secret } => {
            extra(out, Extra::CreateAsStaff { secret, name, identity, watch })
        }
        Target::Classwork { card, task } => {
            extra(out, Extra::Classwork { card, task, name, identity })
        }
        Target::Teach { key, assignment } => {
            extra(out, Extra::Teach { key, assignment, name, identity })
        }
        Target::Ladder => extra(out, Extra::Ladder { name, identity }),
        Target::Daily { date } => extra(out, Extra::Daily { name, identity, date }),
        Target::Homework { code, personal_code } => {
            extra(out, Extra::MoveHomework { code, personal_code, name, identity })
        }
    }
}

fn write_host_command(out: &mut Frames, command: HostCommand) -> Result<(), FrameError> {
    match command {
        HostCommand::Start => out.add(HOST, 0u32),
        HostCommand::Pause(paused) => out.add(HOST, (1u32, paused)),
        HostCommand::Skip => out.add(HOST, 2u32),
        HostCommand::End => out.add(HOST, 3u32),
        HostCommand::Lock(locked) => out.add(HOST, (4u32, locked)),
        HostCommand::Chat(is_on) => out.add(HOST, (5u32, is_on)),
        HostCommand::Kick(player) => out.add(HOST, (6u32, player)),
        HostCommand::AddBot(level) => out.add(HOST, (8u32, level)),
        HostCommand::RemoveBots => out.add(HOST, 9u32),
        HostCommand::NextWord(word) => out.add(HOST, (10u32, word)),
        HostCommand::ListPart { offset, bytes } => out.add(HOST, (11u32, offset, bytes)),
        HostCommand::ReadList { options, play } if is_numbered(&options) => {
            let ListOptions { size, column, header, language, .. } = options;
            out.add(HOST, (if play { 13u32 } else { 12 }, size, column, header, language))
        }
        HostCommand::Results(page) => out.add(HOST, (14u32, page)),
        HostCommand::ReadList { options, play } => extra(out, Extra::ReadList { options, play }),
        HostCommand::Set { rule, value } => extra(out, Extra::SetRule { name: rule, value }),
        HostCommand::ShowList => extra(out, Extra::ShowList),
        HostCommand::ShuffleTeams => extra(out, Extra::ShuffleTeams),
        HostCommand::Approve(player) => extra(out, Extra::Approve { player }),
        HostCommand::Rename { player, name } => extra(out, Extra::Rename { player, name }),
        HostCommand::Assign { due, zone } => extra(out, Extra::Assign { due, zone }),
    }
}

/// Whether the numbered message has a field for each option that is set.
fn is_numbered(options: &ListOptions) -> bool {
    let ListOptions { size, column, header, language, .. } = options.clone();
    *options == ListOptions { size, column, header, language, ..ListOptions::default() }
}

/// Reads a frame's payload.
pub fn decode_request(payload: &[u8]) -> Result<Request, FrameError> {
    let mut fields = Fields(payload);
    let request = match fields.number()? {
        0 => {
            let (name, identity) = fields.take()?;
            let target = match fields.number()? {
                0 => Target::Open(fields.take()?),
                1 => Target::Code(fields.take()?),
                2 => Target::Create,
                3 => Target::Solo,
                number => return Err(unknown_variant(number)),
            };
            Request::Enter(Entry { name, identity, target, watch: fields.take()? })
        }
        1 => Request::Resume(fields.take()?),
        2 => Request::Leave,
        3 => Request::Pong,
        4 => Request::Guess { round: fields.take()?, letter: fields.take()? },
        5 => Request::Solve { round: fields.take()?, word: fields.take()? },
        6 => Request::Chat { text: fields.take()?, to_team: false },
        HOST => read_host_command(&mut fields)?.into(),
        8 => Request::Rooms,
        9 => Request::Top,
        10 => Request::Stats,
        11 => Request::Understands(Understood::from_names(&fields.take::<Vec<Label>>()?)),
        EXTRA => read_extra(from_json(&fields.take::<String>()?)?),
        _ => return Ok(Request::Unknown),
    };
    fields.end(request)
}

fn read_host_command(fields: &mut Fields) -> Result<HostCommand, FrameError> {
    Ok(match fields.number()? {
        0 => HostCommand::Start,
        1 => HostCommand::Pause(fields.take()?),
        2 => HostCommand::Skip,
        3 => HostCommand::End,
        4 => HostCommand::Lock(fields.take()?),
        5 => HostCommand::Chat(fields.take()?),
        6 => HostCommand::Kick(fields.take()?),
        7 => read_setting(fields)?,
        8 => HostCommand::AddBot(fields.take()?),
        9 => HostCommand::RemoveBots,
        10 => HostCommand::NextWord(fields.take()?),
        11 => HostCommand::ListPart { offset: fields.take()?, bytes: fields.take()? },
        number @ (12 | 13) => {
            let (size, column, header, language) = fields.take()?;
            let options = ListOptions { size, column, header, language, ..ListOptions::default() };
            HostCommand::ReadList { options, play: number == 13 }
        }
        14 => HostCommand::Results(fields.take()?),
        number => return Err(unknown_variant(number)),
    })
}

fn read_setting(fields: &mut Fields) -> Result<HostCommand, FrameError> {
    let (rule, value) = match fields.number()? {
        0 => (Rule::Mode, fields.take::<Boards>()?.mode("").to_string()),
        1 => (Rule::Rounds, fields.take::<u32>()?.to_string()),
        2 => (Rule::Tries, fields.take::<Tries>()?.to_string()),
        3 => (Rule::Cooldown, fields.take::<Cooldown>()?.to_string()),
        4 => (Rule::TieWindow, format_duration(fields.take()?)),
        5 => (Rule::RoundTime, format_duration(fields.take()?)),
        6 => (Rule::Pause, format_duration(fields.take()?)),
        7 => (Rule::Stall, format_duration(fields.take()?)),
        8 => (Rule::Accents, fields.take::<Accents>()?.to_string()),
        9 => return Ok(HostCommand::set("pack", fields.take::<Label>()?)),
        number => return Err(unknown_variant(number)),
    };
    Ok(HostCommand::set(rule.name(), value))
}

fn read_extra(request: Extra) -> Request {
    let enter =
        |name, identity, target| Request::Enter(Entry { name, identity, target, watch: false });
    match request {
        Extra::SetRule { name, value } => HostCommand::Set { rule: name, value }.into(),
        Extra::Spin => Request::Spin,
        Extra::Challenge => Request::Challenge,
        Extra::Ghosts => Request::Ghosts,
        Extra::Choose { word, hint } => Request::Choose { word, hint },
        Extra::JoinTeam { team, player } => Request::JoinTeam { team, player },
        Extra::ShuffleTeams => HostCommand::ShuffleTeams.into(),
        Extra::TeamChat { text } => Request::Chat { text, to_team: true },
        Extra::Daily { name, identity, date } => enter(name, identity, Target::Daily { date }),
        Extra::Ladder { name, identity } => enter(name, identity, Target::Ladder),
        Extra::TakeSeat => Request::TakeSeat,
        Extra::StatsOf { identity } => Request::StatsOf(identity),
        Extra::Pass => Request::Pass,
        Extra::Help { round, help } => Request::Help { round, help },
        Extra::Next => Request::Next,
        Extra::Approve { player } => HostCommand::Approve(player).into(),
        Extra::Rename { player, name } => HostCommand::Rename { player, name }.into(),
        Extra::Assign { due, zone } => HostCommand::Assign { due, zone }.into(),
        Extra::CreateAsStaff { secret, name, identity, watch } => Request::Enter(Entry {
            name,
            identity,
            target: Target::CreateAsStaff { secret },
            watch,
        }),
        Extra::Classwork { card, task, name, identity } => {
            enter(name, identity, Target::Classwork { card, task })
        }
        Extra::Teach { key, assignment, name, identity } => {
            enter(name, identity, Target::Teach { key, assignment })
        }
        Extra::Due { card } => Request::Due { card },
        Extra::MoveHomework { code, personal_code, name, identity } => {
            enter(name, identity, Target::Homework { code, personal_code })
        }
        Extra::Marks { key, page } => Request::Marks { key, page },
        Extra::ChangeHomework { key, change } => Request::ChangeHomework { key, change },
        Extra::Report { player, reason } => Request::Report { player, reason },
        Extra::ReadList { options, play } => HostCommand::ReadList { options, play }.into(),
        Extra::ShowList => HostCommand::ShowList.into(),
        Extra::Locale { tag, words } => Request::Locale(ChosenLanguages { interface: tag, words }),
        Extra::Unknown => Request::Unknown,
    }
}

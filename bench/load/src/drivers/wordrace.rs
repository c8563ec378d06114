//! The release binary as shipped, its store on. Flags turn off the waits and raise the limits.

use super::{Driver, Event};
use crate::wire::Conn;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::net::SocketAddr;
use std::process::Command;
use tempfile::TempDir;
use wordrace_protocol::Name;
use wordrace_protocol::handshake::{ACCEPTED, GREETING, VERSION, hello};
use wordrace_protocol::{Entry, Event as Told, Identity, Refusal, Request, RoundId, Target, frame};

#[derive(Default)]
pub struct Wordrace {
    data: Option<TempDir>,
    /// The round that each player last heard of.
    rounds: Vec<RoundId>,
}

pub fn server(data: &TempDir) -> Result<Command> {
    server_on(([127, 0, 0, 1], 0).into(), data)
}

/// All players come from one address, so the limits on an address are raised.
pub fn server_on(address: SocketAddr, data: &TempDir) -> Result<Command> {
    let binary = std::env::var_os("WORDRACE_BINARY").context("WORDRACE_BINARY is not set")?;
    let mut command = Command::new(binary);
    command.args(["--listen", &address.to_string(), "--log", "warn", "--data"]).arg(data.path());
    command.args(["--max-per-address", "100000", "--max-rooms-per-address", "100000"]);
    Ok(command)
}

/// Beside the generator, so on a real disk and not in a temporary folder that may be memory.
pub fn data_folder() -> Result<TempDir> {
    Ok(TempDir::new_in(std::env::current_exe()?.parent().context("no folder")?)?)
}

/// For the comparison: no waits, and no limit on the rate.
pub fn server_without_waits(data: &TempDir) -> Result<Command> {
    let mut command = server(data)?;
    command.args(["--cooldown", "0", "--tie-window", "0", "--pause", "0"]);
    command.args(["--message-rate", "100000"]);
    Ok(command)
}

pub fn entry(player: usize, room: usize) -> Request {
    Request::Enter(Entry {
        name: Name::fitted(&format!("p{player}"), ""),
        identity: Identity((player as u128).to_le_bytes()),
        target: Target::Open(Name::fitted(&format!("r{room}"), "")),
        watch: false,
    })
}

/// All that a player sends before their first guess.
pub fn opening(player: usize, room: usize) -> Result<Vec<u8>> {
    Ok([&hello(VERSION)[..], &request_frame(&entry(player, room))?].concat())
}

pub fn split(input: &[u8]) -> Option<(usize, &[u8])> {
    let end = 2 + usize::from(u16::from_be_bytes(*input.first_chunk()?));
    Some((end, input.get(2..end)?))
}

/// The generator asks for no extra messages, so each payload is a whole event.
pub fn read_event(payload: &[u8]) -> Result<Told> {
    let event = frame::EventDecoder::default().decode(payload);
    event.map_err(|error| anyhow!("{error:?}"))?.context("an unknown event")
}

pub fn request_frame(request: &Request) -> Result<Vec<u8>> {
    frame::encode_request(request).map_err(|error| anyhow!("{error:?}"))
}

impl Wordrace {
    pub fn take_seat(&mut self, mut conn: Conn, room: usize, player: usize) -> Result<Conn> {
        const LINES: usize = GREETING.len() + ACCEPTED.len();
        conn.send(&opening(player, room)?)?;
        let lines = conn.receive(|input| Some((LINES, input.get(..LINES)?)))?;
        ensure!(lines.ends_with(ACCEPTED.as_bytes()), "handshake refused");
        let Told::Welcome(welcome) = read_event(&conn.receive(split)?)? else {
            bail!("join refused")
        };
        self.rounds.push(welcome.view.round_id());
        Ok(conn)
    }
}

impl Driver for Wordrace {
    fn command(&mut self) -> Result<Command> {
        server_without_waits(self.data.insert(data_folder()?))
    }

    fn join(&mut self, server: SocketAddr, room: usize, player: usize) -> Result<Conn> {
        self.take_seat(Conn::open(server)?, room, player)
    }

    fn guess(&mut self, player: usize, letter: char, out: &mut Vec<u8>) {
        let guess =
            Request::Guess { round: self.rounds[player], letter: letter.to_string().into() };
        out.extend(request_frame(&guess).expect("a guess fits a frame"));
    }

    fn decode(&mut self, player: usize, input: &[u8]) -> Result<Option<(usize, Event)>> {
        let Some((len, payload)) = split(input) else { return Ok(None) };
        let event = match read_event(payload)? {
            Told::Played(played) => Event::Guess(played.who.name[1..].parse()?),
            Told::Done => Event::Accepted,
            Told::Refused(Refusal::OldRound) => Event::Refused,
            Told::Ping => Event::Reply(request_frame(&Request::Pong)?),
            Told::RoundStarted(round) => {
                self.rounds[player] = round.id;
                Event::Other
            }
            Told::Summary(summary) if summary.saved != wordrace_protocol::Saved::Yes => {
                bail!("a round was not saved")
            }
            failure @ (Told::Refused(_) | Told::Closed(_)) => bail!("{failure:?}"),
            _ => Event::Other,
        };
        Ok(Some((len, event)))
    }
}

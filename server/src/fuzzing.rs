//! Ways in for the fuzz targets. No promise is made about them.

use crate::doors::lines::codec::{Typed, TypedLines};
use crate::doors::ssh::{self, keyboard::Keyboard};
use crate::filter::Filter;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::sync::{Arc, LazyLock};
use tokio_util::{bytes::BytesMut, codec::Decoder};
use wordrace_game::{Arrival, Audience, IdentityHash, Input, Output, Room, RoomConfig};
use wordrace_game::{Snapshot, Source};
use wordrace_protocol::{Event, Millis, Name, PlayerId, Request, RoomKind, ServerInfo, Understood};
use wordrace_ui::{Catalogue, wording::reading_report};
use wordrace_words::reading::{self, Choices};
use wordrace_words::{Alphabet, playable};

/// Panics if a list loads with an entry that cannot be played or shown.
pub fn read_list(bytes: &[u8], column: Option<&str>, header: Option<bool>) {
    let choices =
        Choices { column: column.map(wordrace_protocol::Label::new), header, ..Choices::default() };
    let Ok(reading) = reading::read(bytes, &choices) else { return };
    for entry in reading.list.iter() {
        assert!(playable(entry.word).is_ok(), "{entry:?}");
        assert!(
            Alphabet::LOOSE.pieces(entry.word).iter().any(|piece| piece.key().is_some()),
            "{entry:?}"
        );
    }
    let printed =
        reading_report(&reading.notes, &reading.skipped, 1, 1, Catalogue::OPERATOR).concat();
    assert!(!printed.contains(char::is_control), "{printed:?}");
}

/// The lines that the line door would make of `bytes`.
pub fn split_lines(bytes: &[u8]) -> Vec<String> {
    let (mut codec, mut input) =
        (TypedLines::new(crate::Limits::default().line_bytes), BytesMut::from(bytes));
    let typed = std::iter::from_fn(|| codec.decode_eof(&mut input).ok()?);
    typed
        .filter_map(|typed| if let Typed::Line(line) = typed { Some(line) } else { None })
        .collect()
}

/// Reads `bytes` as ssh's command, and as chat for the filter and as a line of its list.
pub fn read_text(bytes: &[u8]) {
    static FILTER: LazyLock<Filter> = LazyLock::new(|| Filter::with(""));
    if let Err(complaint) = ssh::command::read(bytes, Catalogue::default()) {
        assert!(!complaint.contains(char::is_control), "{complaint:?}");
    }
    let text = String::from_utf8_lossy(bytes);
    assert!(!FILTER.passes(&text) || FILTER.masked(&text) == text);
    Filter::with(&text).masked(&text);
}

/// The keys that the ssh door would make of `bytes`.
pub fn read_keys(bytes: &[u8]) -> Vec<wordrace_ui::screen::Input> {
    let mut keyboard = Keyboard::default();
    [keyboard.read(bytes), keyboard.give_up_waiting()].concat()
}

/// Reads `body` as a snapshot whose checksum is right.
pub fn read_snapshot(body: &[u8]) {
    let bytes = [&[1][..], &crc32fast::hash(body).to_be_bytes(), body].concat();
    Snapshot::may_mention(&bytes, &Name::fitted("Ann", ""));
}

/// A hosted room with its host and two more players.
pub struct HostedRoom {
    room: Room,
    players: Vec<PlayerId>,
    pub now: Millis,
}

impl HostedRoom {
    /// Also returns what the host has heard so far.
    #[expect(clippy::unwrap_used, reason = "nothing here comes from outside")]
    pub fn open() -> (Self, Vec<Event>) {
        let config = RoomConfig {
            preset: crate::RuleFlags::default().load().unwrap().0,
            info: ServerInfo { ssh_port: Some(22), ..ServerInfo::default() },
            chat: true,
            keeps_results: false,
            keeps_homework: false,
            takes_reports: true,
            max_people: 100,
            hold_time: 120_000,
            is_standing: false,
        };
        let kind = RoomKind::Hosted("K7PXM".parse().unwrap());
        let room = Room::new(kind, Arc::new(config), ChaCha8Rng::seed_from_u64(1));
        let (mut hosted, mut heard) = (Self { room, players: Vec::new(), now: 0 }, Vec::new());
        for (number, name) in [(3, "Ann"), (4, "Bob"), (7, "Cy")] {
            heard.extend(hosted.step(Input::Enter(Arrival {
                name: Name::fitted(name, ""),
                identity: IdentityHash([number; 32]),
                source: Source(1),
                token: number.to_string().repeat(24).parse().unwrap(),
                watch: false,
                takes_over: false,
                understood: Understood::ALL,
                prepared: None,
            })));
        }
        (hosted, heard)
    }

    /// Lets a second pass, and returns what the host hears. Player 0 is the host.
    pub fn request(&mut self, player: usize, request: Request) -> Vec<Event> {
        self.now += 1_000;
        let player = self.players[player % self.players.len()];
        [self.step(Input::Tick), self.step(Input::Request(player, request))].concat()
    }

    fn step(&mut self, input: Input) -> Vec<Event> {
        let (mut outputs, mut heard) = (Vec::new(), Vec::new());
        self.room.handle(self.now, input, &mut outputs);
        for output in outputs {
            match output {
                Output::Seated(player) => self.players.push(player),
                Output::ReadList(job) => heard.extend(self.step(Input::ListRead(job.run().into()))),
                Output::Send(audience, event) => {
                    assert!(
                        crate::delivery::Preferences::usual().frames_of(&event).is_ok(),
                        "{event:?}"
                    );
                    let is_host = |player: &PlayerId| self.players.first() == Some(player);
                    let reaches_host = match &audience {
                        Audience::All => true,
                        Audience::One(player) => is_host(player),
                        Audience::Some(players) => players.iter().any(is_host),
                    };
                    heard.extend(reaches_host.then_some(event));
                }
                _ => {}
            }
        }
        heard
    }
}

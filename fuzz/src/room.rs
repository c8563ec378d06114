//! A room for the targets to play in.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::sync::Arc;
use wordrace_game::{Arrival, IdentityHash, Input, Output, Room, RoomConfig, Source};
use wordrace_protocol::frame::encode_event;
use wordrace_protocol::{
    Event, HostCommand, Millis, Name, PlayerId, Request, RoomKind, ServerInfo, Understood,
};
use wordrace_ui::{Catalogue, wording::Worded};

/// A hosted room with its host and two more players.
pub struct HostedRoom {
    room: Room,
    players: Vec<PlayerId>,
    pub now: Millis,
}

impl HostedRoom {
    /// Also returns what the host has heard so far.
    pub fn open() -> (Self, Vec<Event>) {
        let config = RoomConfig {
            preset: wordrace_server::RuleFlags::default().load().unwrap().0,
            info: ServerInfo { ssh_port: Some(22), ..ServerInfo::default() },
            chat: true,
            keeps_results: false,
            keeps_marks: false,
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
                role: Default::default(),
                prepared: None,
                recent_words: Vec::new(),
                languages: Default::default(),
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

    /// Starts a match, and takes `entries` for what follows the start of its journal.
    pub fn replay(mut self, entries: &[u8]) {
        self.request(0, HostCommand::Start.into());
        self.room.start_journal(self.now);
        let journal = [self.room.journal().unwrap(), entries].concat();
        self.room.replay(&journal, 0);
    }

    fn step(&mut self, input: Input) -> Vec<Event> {
        let (mut outputs, mut heard) = (Vec::new(), Vec::new());
        self.room.handle(self.now, input, &mut outputs);
        for output in outputs {
            match output {
                Output::Seated(player) => self.players.push(player),
                Output::ReadList(job) => heard.extend(self.step(Input::ListRead(job.run().into()))),
                Output::Send(audience, event) => {
                    let frames = encode_event(&event, Understood::ALL, &|fact| {
                        fact.worded(Catalogue::ENGLISH)
                    });
                    assert!(frames.is_ok(), "{event:?}");
                    let reaches_host =
                        self.players.first().is_some_and(|host| audience.includes(*host));
                    heard.extend(reaches_host.then_some(event));
                }
                _ => {}
            }
        }
        heard
    }
}

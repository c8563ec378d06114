//! People in one room, each at every front end at once.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use ratatui::{Frame, Terminal, backend::TestBackend};
use std::sync::Arc;
use wordrace_game::{Arrival, Audience, IdentityHash, Output, Preset, Room, RoomConfig, Source};
use wordrace_game::{NewChallenge, Prepared, Role};
use wordrace_protocol::*;
use wordrace_ui::Catalogue;
use wordrace_ui::lines::{Dialogue, Step, Typist};
use wordrace_ui::player::{Address, Player, Profile, Style};
use wordrace_ui::screen::{Game, Input, Key, Menu, Theme, draw_game, draw_menu};
use wordrace_words::{Words, reading};

const THEME: Theme = Theme { has_colour: true };
const LIST: &str = "γάτα - νιαουρίζει\nσκύλος - γαβγίζει\nψάρι - κολυμπά";

/// One person, at all the front ends at once.
struct Person {
    screen: Game,
    lines: [Dialogue; 2],
}

pub(crate) struct Party {
    room: Room,
    now: Millis,
    people: Vec<Person>,
    reader: Reader,
    pub shown: Shown,
    pub challenge: Option<NewChallenge>,
}

#[derive(Clone, Copy)]
pub(crate) struct Reader {
    pub t: Catalogue,
    /// In columns and rows.
    pub size: (u16, u16),
}

/// All that anybody has been shown.
#[derive(Default)]
pub(crate) struct Shown {
    pub lines: String,
    pub screens: Vec<String>,
}

fn drawn((width, height): (u16, u16), draw: impl FnOnce(&mut Frame)) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(draw).unwrap();
    let buffer = terminal.backend().buffer();
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>() + "\n"
    };
    buffer.content.chunks(width.into()).map(row).collect()
}

impl Party {
    pub(crate) fn new(reader: Reader, kind: RoomKind, rules: Rules) -> Self {
        let list = Arc::new(reading::read(LIST.as_bytes(), &Default::default()).unwrap().list);
        let words = Words::new(list, None, Label::new("ζώα"));
        let config = RoomConfig {
            preset: Preset {
                rules,
                words,
                words_follow_player: false,
                first_word: None,
                bots: Vec::new(),
                seed: None,
            },
            info: ServerInfo {
                web: Some(WebAddress::Port(80)),
                has_challenges: true,
                ..ServerInfo::default()
            },
            chat: true,
            keeps_results: false,
            keeps_marks: false,
            takes_reports: false,
            max_people: 10,
            hold_time: 120_000,
            is_standing: false,
        };
        let room = Room::new(kind, Arc::new(config), ChaCha8Rng::seed_from_u64(1));
        Self { room, now: 0, people: Vec::new(), reader, shown: Shown::default(), challenge: None }
    }

    pub(crate) fn seat(&mut self, name: &str, watch: bool) {
        self.seat_as(name, watch, Role::Player, None);
    }

    pub(crate) fn seat_as(
        &mut self,
        name: &str,
        watch: bool,
        role: Role,
        prepared: Option<Prepared>,
    ) {
        let t = self.reader.t;
        let profile = Profile { name: name.parse().unwrap(), identity: Identity([0; 16]) };
        let address = Address::new("192.0.2.1".into(), DEFAULT_PORT, false);
        let lines = [Style::Transcript, Style::Spoken]
            .map(|style| Dialogue::new(Player::new(profile.clone(), style, t)));
        self.people.push(Person {
            screen: Game::new(profile.clone(), vec![address], true, &[], t),
            lines,
        });
        self.input(wordrace_game::Input::Enter(Arrival {
            name: profile.name,
            identity: IdentityHash([self.people.len() as u8; 32]),
            source: Source(1),
            token: self.people.len().to_string().repeat(24).parse().unwrap(),
            watch,
            takes_over: false,
            understood: Understood::ALL,
            role,
            recent_words: Vec::new(),
            languages: Default::default(),
            prepared: prepared.map(Box::new),
        }));
    }

    fn input(&mut self, input: wordrace_game::Input) {
        let mut outputs = Vec::new();
        self.room.handle(self.now, input, &mut outputs);
        for output in outputs {
            let (audience, event) = match output {
                Output::Send(audience, event) => (audience, event),
                Output::StoreChallenge(challenge, _) => {
                    self.challenge = Some(*challenge);
                    continue;
                }
                _ => continue,
            };
            for (person, id) in self.people.iter_mut().zip((0..).map(PlayerId)) {
                let is_for_them = match &audience {
                    Audience::All => true,
                    Audience::One(one) => *one == id,
                    Audience::Some(some) => some.contains(&id),
                };
                if is_for_them {
                    person.screen.hear(event.clone(), self.now);
                    person.lines.iter_mut().for_each(|lines| lines.hear(&event, self.now));
                }
            }
        }
    }

    /// The line goes to the room once, however many front ends it is typed at.
    pub(crate) fn type_line(&mut self, person: usize, line: &str) {
        self.people[person].lines[0].read(line.into(), Typist::Keyboard, self.now);
        for request in self.read_lines() {
            self.input(wordrace_game::Input::Request(PlayerId(person as u32), request));
        }
    }

    fn read_lines(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        for lines in self.people.iter_mut().flat_map(|person| &mut person.lines) {
            while let Some(step) = lines.next_step(self.now) {
                match step {
                    Step::Print(text) => self.shown.lines += &text,
                    Step::Send(request) => requests.push(request),
                    _ => {}
                }
            }
        }
        requests
    }

    pub(crate) fn wait_and_look(&mut self, time: Millis) {
        self.now += time;
        self.input(wordrace_game::Input::Tick);
        self.read_lines();
        for Person { screen, .. } in &mut self.people {
            screen.tick(self.now);
            let draw = |frame: &mut Frame| draw_game(frame, screen, THEME, self.now);
            self.shown.screens.push(drawn(self.reader.size, draw));
        }
    }

    /// At the first person's screen.
    pub(crate) fn press(&mut self, key: Key) {
        self.people[0].screen.press(&Input::Key(key), self.now);
        self.wait_and_look(0);
    }
}

/// Every row of both its pages, with a complaint.
pub(crate) fn menu_screens(Reader { t, size }: Reader, is_on_a_server: bool) -> Vec<String> {
    let mut menu = Menu::new(&"Άννα".parse().unwrap(), [], t);
    if is_on_a_server {
        menu = menu.on_a_server();
        menu.offer_held_seat(t.place_solo());
    }
    let to_join =
        [Key::Down; 3].into_iter().skip(usize::from(!is_on_a_server)).chain([Key::Enter; 2]);
    let keys = to_join.chain([Key::Char('7'), Key::Enter, Key::Esc]).chain([Key::Down; 12]);
    let press = |key| {
        menu.press(&Input::Key(key));
        drawn(size, |frame| draw_menu(frame, &menu, THEME))
    };
    keys.map(press).collect()
}

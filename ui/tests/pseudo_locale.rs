//! Plays every mode through every front end in the pseudo-locale, which has no plain letter. Names
//! and words are Greek, so a word in plain letters has come from outside the catalogue.
#![allow(clippy::unwrap_used)]

use rand::{SeedableRng, rngs::ChaCha8Rng};
use ratatui::{Frame, Terminal, backend::TestBackend};
use std::{collections::BTreeSet, sync::Arc};
use wordrace_game::{Arrival, Audience, IdentityHash, Output, Preset, Room, RoomConfig, Source};
use wordrace_protocol::*;
use wordrace_ui::lines::{Dialogue, Step, Typist};
use wordrace_ui::player::{Address, Player, Profile, Style};
use wordrace_ui::screen::{Game, Input, Key, Menu, Theme, draw_game, draw_menu};
use wordrace_ui::{Catalogue, Controls, Locale};
use wordrace_words::{Words, reading};

const T: Catalogue = Catalogue { locale: Locale::PSEUDO, controls: Controls::Commands };
const THEME: Theme = Theme { has_colour: true };
const LIST: &str = "γάτα - νιαουρίζει\nσκύλος - γαβγίζει\nψάρι - κολυμπά";
const CODE: &str = "34679";
/// What is typed, or is a name, in every language.
const UNTRANSLATED: &str = "wordrace join nc http code words bots main";

/// One person, at all the front ends at once.
struct Person {
    screen: Game,
    lines: [Dialogue; 2],
}

struct Party {
    room: Room,
    now: Millis,
    people: Vec<Person>,
    /// All that anybody has been shown.
    shown: String,
}

fn drawn(width: u16, height: u16, draw: impl FnOnce(&mut Frame)) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(draw).unwrap();
    let buffer = terminal.backend().buffer();
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>() + "\n"
    };
    buffer.content.chunks(width.into()).map(row).collect()
}

impl Party {
    fn new(mode: Mode, teams: usize) -> Self {
        let list = Arc::new(reading::read(LIST.as_bytes(), &Default::default()).unwrap().list);
        let words = Words::new(list, None, Label::new("ζώα"));
        let rules = Rules { mode, teams, rounds: 2, round_time: 40_000, ..Rules::default() };
        let config = RoomConfig {
            preset: Preset { rules, words, first_word: None, bots: Vec::new(), seed: None },
            info: ServerInfo { web: Some(WebAddress::Port(80)), ..ServerInfo::default() },
            chat: true,
            keeps_results: false,
            keeps_marks: false,
            takes_reports: false,
            max_people: 10,
            hold_time: 120_000,
            is_standing: false,
        };
        let kind = RoomKind::Hosted(CODE.parse().unwrap());
        let room = Room::new(kind, Arc::new(config), ChaCha8Rng::seed_from_u64(1));
        Self { room, now: 0, people: Vec::new(), shown: String::new() }
    }

    fn seat(&mut self, name: &str, watch: bool) {
        let profile = Profile { name: name.parse().unwrap(), identity: Identity([0; 16]) };
        let address = Address::new("192.0.2.1".into(), DEFAULT_PORT, false);
        let lines = [Style::Transcript, Style::Spoken]
            .map(|style| Dialogue::new(Player::new(profile.clone(), style, T)));
        self.people.push(Person {
            screen: Game::new(profile.clone(), vec![address], true, &[], T),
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
            role: Default::default(),
            recent_words: Vec::new(),
            prepared: None,
        }));
    }

    fn input(&mut self, input: wordrace_game::Input) {
        let mut outputs = Vec::new();
        self.room.handle(self.now, input, &mut outputs);
        for output in outputs {
            let Output::Send(audience, event) = output else { continue };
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
    fn type_line(&mut self, person: usize, line: &str) {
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
                    Step::Print(text) => self.shown += &text,
                    Step::Send(request) => requests.push(request),
                    _ => {}
                }
            }
        }
        requests
    }

    fn wait_and_look(&mut self, time: Millis) {
        self.now += time;
        self.input(wordrace_game::Input::Tick);
        self.read_lines();
        for Person { screen, .. } in &mut self.people {
            screen.tick(self.now);
            self.shown += &drawn(110, 36, |frame| draw_game(frame, screen, THEME, self.now));
        }
    }
}

/// Commands aside.
fn plain_words(text: &str) -> BTreeSet<&str> {
    let words =
        text.split(|c: char| !c.is_alphabetic() && c != '/').filter(|word| !word.starts_with('/'));
    let words = words.flat_map(|word| word.split('/'));
    words.filter(|word| word.chars().filter(char::is_ascii_alphabetic).count() > 1).collect()
}

#[test]
fn nothing_that_a_player_reads_comes_from_outside_the_catalogue() {
    let mut shown = String::new();
    for (mode, teams) in
        [(Mode::Race, 0), (Mode::Class, 2), (Mode::Wheel, 2), (Mode::Setters, 0), (Mode::Lesson, 0)]
    {
        let mut party = Party::new(mode, teams);
        [("Άννα", false), ("Νίκος", false), ("Ζωή", true)]
            .into_iter()
            .for_each(|(name, watch)| party.seat(name, watch));
        party.wait_and_look(0);
        for line in
            ["/help", "/rules", "/teams", "/δεν", "/set rounds 0", "/lock", "/start", "/say γεια"]
        {
            party.type_line(0, line);
        }
        for line in
            ["/spin", "α", "ξ", "7", "γάτα", "/who", "/pass", "σκύλος", "ψάρι", "/class"].repeat(2)
        {
            (0..2).for_each(|person| party.type_line(person, line));
            party.wait_and_look(3_500);
        }
        party.type_line(0, "/end");
        party.wait_and_look(0);
        for key in [Key::Char('?'), Key::Enter, Key::Esc, Key::Esc, Key::Esc, Key::Tab, Key::Down] {
            party.people[0].screen.press(&Input::Key(key), party.now);
            party.wait_and_look(0);
        }
        shown += &party.shown;
    }
    let mut menu = Menu::new(&"Άννα".parse().unwrap(), Vec::new(), T);
    for key in [Key::Down, Key::Down, Key::Enter, Key::Enter, Key::Enter] {
        shown += &drawn(110, 36, |frame| draw_menu(frame, &menu, THEME));
        menu.press(&Input::Key(key));
    }

    assert!(shown.contains(&T.spoken_blank()) && shown.contains(&T.title_scores()));
    let values = Rule::ALL.iter().flat_map(|rule| rule.usual_values());
    let typed: BTreeSet<&str> = Rule::NAMES
        .iter()
        .chain(values)
        .chain([&UNTRANSLATED])
        .flat_map(|text| plain_words(text))
        .collect();
    assert_eq!(&plain_words(&shown) - &typed, BTreeSet::new());
}

use super::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::collections::BTreeMap;
use std::io::{BufWriter, Write};
use ts_rs::{TS, TypeVisitor};
use wordrace_game::{Arrival, Audience, IdentityHash, Input, Output, Room, RoomConfig, Source};
use wordrace_protocol::{Request, RoomKind, RoundId, Understood, View};

/// The declaration of each type that it has visited, and of all that those name.
struct Declarations(ts_rs::Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some()
            && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_current() {
    let mut found = Declarations(ts_rs::Config::new().with_large_int("number"), BTreeMap::new());
    found.visit::<Event>();
    found.visit::<Request>();
    found.visit::<PageMessage>();
    found.visit::<crate::doors::web::classes::ClassRequest>();
    found.visit::<crate::doors::web::classes::ClassAnswer>();
    let mut text = "// Made from Rust's types. To make it again: UPDATE_EXPECT=1 cargo test -p wordrace-server --lib types\n".to_owned();
    text.extend(found.1.values().map(|declaration| format!("\nexport {declaration}\n")));
    expect_test::expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/page/model/messages.d.ts")]
        .assert_eq(&text);
}

/// `web-tools/tests/view.test.js` runs this on the events of simulated matches, and holds the page's
/// script to what it writes: each message, and the view that follows from it.
#[test]
#[ignore = "it only turns the file that WORDRACE_EVENTS names into that of WORDRACE_PAGE_TRACE"]
fn write_trace() {
    let events = std::fs::read(std::env::var("WORDRACE_EVENTS").unwrap()).unwrap();
    let file = std::fs::File::create(std::env::var("WORDRACE_PAGE_TRACE").unwrap()).unwrap();
    let mut out = BufWriter::new(file);
    for events in serde_json::from_slice::<Vec<Vec<Event>>>(&events).unwrap() {
        let mut view: Option<View> = None;
        for event in &events {
            if let Event::Welcome(welcome) = event {
                view = Some(welcome.view.clone());
            }
            view.iter_mut().for_each(|view| view.apply(event));
            writeln!(out, "[{},{}]", message_for(event, Catalogue::default()), json(&view))
                .unwrap();
        }
    }
}

#[test]
fn another_players_guess_costs_a_page_at_most_200_bytes() {
    const WEBSOCKET_HEADER: usize = 2;
    for size in [2, 8] {
        let mut preset = crate::RuleFlags::default().load().unwrap().0;
        preset.first_word = Some((Word::new("mississippi mud"), None));
        let config = RoomConfig {
            preset,
            info: Default::default(),
            chat: true,
            keeps_results: false,
            keeps_marks: false,
            takes_reports: false,
            max_people: 8,
            hold_time: 0,
            is_standing: true,
        };
        let kind = RoomKind::Open("main".parse().unwrap());
        let mut room = Room::new(kind, config.into(), ChaCha8Rng::seed_from_u64(1));
        let mut step = |now, input| {
            let mut outputs = Vec::new();
            room.handle(now, input, &mut outputs);
            outputs
        };
        for number in 0..size {
            step(
                0,
                Input::Enter(Arrival {
                    name: format!("Twenty letters long{number}").parse().unwrap(),
                    identity: IdentityHash([number as u8; 32]),
                    source: Source(1),
                    token: format!("{number:024}").parse().unwrap(),
                    watch: false,
                    takes_over: false,
                    understood: Understood::ALL,
                    role: Default::default(),
                    prepared: None,
                    recent_words: Vec::new(),
                    languages: Default::default(),
                }),
            );
        }
        let guess = || Request::Guess { round: RoundId(1), letter: Word::new("s") };
        let guesses = (1..size).map(|number| (0, Input::Request(PlayerId(number), guess())));
        let outputs =
            guesses.chain([(3_000, Input::Tick)]).flat_map(|(now, input)| step(now, input));
        let heard = outputs.filter_map(|output| match output {
            Output::Send(Audience::All | Audience::One(PlayerId(0)), event) => Some(event),
            Output::Send(Audience::Some(some), event) if some.contains(&PlayerId(0)) => Some(event),
            _ => None,
        });
        let (heard, guesses): (Vec<Event>, _) = (heard.collect(), size as usize - 1);
        assert_eq!(heard.iter().filter(|event| matches!(event, Event::Played(_))).count(), guesses);
        let cost = |event| message_for(event, Catalogue::default()).len() + WEBSOCKET_HEADER;
        let each = heard.iter().map(cost).sum::<usize>() / guesses;
        println!("{size} players: {each} bytes a guess");
        assert!(each <= 200);
    }
}

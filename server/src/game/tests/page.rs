//! What the page is sent in simulated matches.

use super::{simulation::Simulation, *};
use crate::doors::web::message_for;
use std::io::{BufWriter, Write};

/// `web-tools/tests/view.test.js` runs this, and holds the page's script to what it writes: each
/// message, and the view that follows from it. The table has checked those views against the room's.
#[test]
#[ignore = "it only writes the file that WORDRACE_PAGE_TRACE names"]
fn write_trace() {
    let file = std::fs::File::create(std::env::var("WORDRACE_PAGE_TRACE").unwrap()).unwrap();
    let mut out = BufWriter::new(file);
    // In the odd seeds every client asks for the details, as the page does.
    for seed in (1..120).step_by(2) {
        for events in Simulation::new(seed).run().heard.values().take(3) {
            let (mut view, mut details) = (None::<View>, Details::default());
            for event in events {
                match event {
                    Event::Welcome(welcome) => view = Some(welcome.view.clone()),
                    Event::Extra(extra) => details.apply(extra),
                    _ => {}
                }
                view.iter_mut().for_each(|view| view.apply(event));
                let expected = serde_json::to_string(&(&view, &details)).unwrap();
                writeln!(out, "[{},{expected}]", message_for(event)).unwrap();
            }
            writeln!(out, "null").unwrap();
        }
    }
}

#[test]
fn another_players_guess_costs_a_page_at_most_200_bytes() {
    const WEBSOCKET_HEADER: usize = 2;
    for size in [2, 8] {
        let mut table = Table::new(open(), config(rules("--word mississippi+mud")), 1);
        let players: Vec<PlayerId> =
            (0..size).map(|n| table.join(&format!("Twenty letters long{n}"))).collect();
        let before = table.heard[&players[0]].len();
        for player in &players[1..] {
            let round = table.view(*player).round_id();
            table.input(Input::Request(*player, Request::Guess { round, letter: Word::new("s") }));
        }
        table.wait(3_000);
        let heard = &table.heard[&players[0]][before..];
        assert_eq!(
            heard.iter().filter(|event| matches!(event, Event::Played(_))).count(),
            size - 1
        );
        let bytes: usize =
            heard.iter().map(|event| message_for(event).len() + WEBSOCKET_HEADER).sum();
        println!("{size} players: {} bytes a guess", bytes / (size - 1));
        assert!(bytes / (size - 1) <= 200);
    }
}

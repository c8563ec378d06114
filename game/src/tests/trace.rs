//! Simulated matches, for the test of the page's `apply`.

use super::simulation::Simulation;

/// `web-tools/tests/view.test.js` runs this. Each list is all that one player was sent.
#[test]
#[ignore = "it only writes the file that WORDRACE_EVENTS names"]
fn write_events() {
    let heard = |seed| Simulation::new(seed).run().heard.into_values().take(3);
    let events: Vec<_> = (0..60).flat_map(heard).collect();
    let path = std::env::var("WORDRACE_EVENTS").unwrap();
    std::fs::write(path, serde_json::to_vec(&events).unwrap()).unwrap();
}

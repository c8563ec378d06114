//! What the released binaries stored, opened by today's.

use super::Version::{Released, Today};
use crate::proxy::Proxy;
use crate::support::*;

/// The rows of a player's `/stats` and of `/top`.
fn record_and_leaders(player: &mut Process) -> [String; 2] {
    player.say("/stats").expect("Your record");
    let record = player.out.expect("All-time place");
    player.say("/top").expect("All time");
    player.out.expect("1.");
    [record, player.out.expect("round")]
}

#[test]
#[ignore = "needs the released binaries"]
fn results_and_identities_open_whole() {
    let home = Home::new();
    let mut server = Released.server(&home, &format!("--word cat --rounds 1 {NO_WAITS}"));
    // An identity belongs to an address, so both servers must be reached at the same one.
    let proxy = Proxy::to(server.address);
    let mut ann = Released.join(&home, proxy.address, "--name Ann");
    let mut bob = Released.join(&home, proxy.address, "--name Bob");
    bob.say("z").expect("not in the word");
    ann.say("c\na\nt").expect("Final reward");
    let shown = record_and_leaders(&mut ann);
    assert!(shown[0].contains("Guesses         3") && shown[1].contains("Ann"), "{shown:?}");
    assert!(ann.finish().success && bob.finish().success);
    server.process.kill();
    let exported = Released.output(&home, "wordrace-server", "export --data data");
    assert!(exported.contains("cat,Ann,yes,3,0") && exported.contains("cat,Bob,no,1,1"));

    let server = Today.server(&home, "");
    proxy.plan.lock().unwrap().server = server.address;
    let mut ann = Today.join(&home, proxy.address, "--name Ann");
    assert_eq!(record_and_leaders(&mut ann), shown);
    assert_eq!(Today.output(&home, "wordrace-server", "export --data data"), exported);
}

//! Which rounds are stored, and which of them count for the leaders.

use super::*;

fn table<const N: usize>() -> (Table, [PlayerId; N]) {
    let mut table =
        Table::new(hosted(), RoomConfig { keeps_results: true, ..config(rules("")) }, 1);
    let players = std::array::from_fn(|index| table.join(&format!("P{index}")));
    (table, players)
}

#[test]
fn only_the_servers_own_pace_ranks() {
    for (rule, ranks) in [
        (None, true),
        (Some(("rounds", "3")), true),
        (Some(("cooldown", "0")), false),
        (Some(("pause", "0")), false),
    ] {
        let (mut table, [ann, bob]) = table();
        if let Some((name, value)) = rule {
            table.ask(ann, HostCommand::set(name, value).into()).unwrap();
        }
        table.host(ann, HostCommand::Start).unwrap();
        table.guess(bob, "q").unwrap();
        table.solve(ann, &table.word(ann)).unwrap();
        table.wait(3_500);
        assert_eq!(table.records[0].ranked, ranks, "{rule:?}");
    }
}

#[test]
fn a_skipped_round_stores_no_row_for_a_seat_that_did_not_move() {
    let (mut table, players) = table::<30>();
    table.host(players[0], HostCommand::Start).unwrap();
    table.guess(players[1], "e").unwrap();
    for _ in 0..3 {
        table.wait(5_000);
        table.host(players[0], HostCommand::Skip).unwrap();
    }
    let stored: Vec<_> =
        table.records.iter().map(|record| (record.rows.len(), record.ranked)).collect();
    assert_eq!(stored, [(1, false)]);
}

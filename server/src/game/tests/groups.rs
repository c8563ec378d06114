//! Self-paced matches, in which each player is a group of their own.

use super::*;

const PRACTICE: &str = "--mode practice --pack pizza --rounds 2 --pause 1s";

fn finish_word(table: &mut Table, player: PlayerId) {
    let word = table.word(player);
    table.solve(player, &word).unwrap();
}

#[test]
fn each_player_has_a_word_a_timer_and_a_break_of_their_own() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), PRACTICE);
    table.host(ann, HostCommand::Start).unwrap();
    assert_ne!(table.word(ann), table.word(bob));
    table.wait(4_000);
    finish_word(&mut table, ann);
    assert_eq!([ann, bob].map(|player| table.view(player).phase), [Phase::Break, Phase::Playing]);
    table.wait(6_000);
    assert_eq!((table.round(ann).number, table.ending(bob)), (2, Some(Ending::OutOfTime)));
    let late = table.join("Cat");
    assert_eq!(table.round(late).number, 1);
}

#[test]
fn the_match_lasts_until_the_last_player_is_through_and_then_all_share_again() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), PRACTICE);
    table.host(ann, HostCommand::Start).unwrap();
    for player in [ann, bob] {
        assert!(table.host(ann, HostCommand::Set(Setting::Mode(Mode::Race))).is_err());
        finish_word(&mut table, player);
        table.wait(1_000);
        finish_word(&mut table, player);
        assert_eq!((table.view(player).phase, table.reward(player)), (Phase::Finished, 2_000));
    }
    table.host(ann, HostCommand::Set(Setting::Mode(Mode::Race))).unwrap();
    table.host(ann, HostCommand::Start).unwrap();
    assert_eq!(table.round(ann), table.round(bob));
}

#[test]
fn the_host_ends_a_match_in_a_break_too() {
    for flags in [PRACTICE, "--mode class"] {
        let (mut table, [ann]) = Table::seat(hosted(), flags);
        table.host(ann, HostCommand::Start).unwrap();
        finish_word(&mut table, ann);
        table.host(ann, HostCommand::End).unwrap();
        let summary = table.view(ann).current_summary().unwrap();
        assert!(summary.last && summary.rows[0].1.reward == 1_000);
        assert_eq!(table.host(ann, HostCommand::Start), Ok(()));
    }
}

//! What a match leaves behind stays true, whatever happens to the room afterwards.

use super::*;

fn kick(table: &mut Table, host: PlayerId, name: &str) {
    table.host(host, HostCommand::Kick(name.parse().unwrap())).unwrap();
}

fn places(table: &Table, viewer: PlayerId) -> Vec<(u32, String)> {
    let rows = &table.view(viewer).summary.as_ref().unwrap().rows;
    rows.iter().map(|(rank, row)| (*rank, row.who.name.to_string())).collect()
}

#[test]
fn a_player_who_is_kicked_before_or_after_the_end_has_no_place() {
    for is_early in [true, false] {
        let flags = format!("--word kookaburra --rounds 1 {NO_WAITS}");
        let (mut table, [ann, bob, cat]) = Table::seat(hosted(), &flags);
        table.host(ann, HostCommand::Start).unwrap();
        table.guess_all(cat, "kora");
        table.guess_all(bob, "b");
        if is_early {
            kick(&mut table, ann, "Cat");
        }
        table.host(ann, HostCommand::End).unwrap();
        if !is_early {
            kick(&mut table, ann, "Cat");
        }
        assert_eq!(places(&table, bob), [(1, "Bob".into()), (2, "Ann".into())]);
    }
}

#[test]
fn whom_the_host_has_put_out_can_be_let_back_after_her_reload_and_in_the_next_match() {
    let (mut table, [ann, _, _]) = Table::seat(hosted(), "");
    kick(&mut table, ann, "Cat");
    table.host(ann, HostCommand::Start).unwrap();
    table.drop_out(ann);
    table.resume(ann).unwrap();
    assert_eq!(table.view(ann).class.removed, [Label::new("Cat")]);
    assert_eq!(table.arrive("Cat", "Cat", false), Err(Refusal::Banned));
    table.host(ann, HostCommand::Approve("Cat".parse().ok())).unwrap();
    assert!(table.view(ann).class.removed.is_empty());
    let cat = table.join("Cat");
    assert!(!table.view(cat).is_watching());
}

#[test]
fn teams_that_change_after_a_match_do_not_change_who_won_it() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "--teams 2 --mode class --rounds 1");
    table.host(ann, HostCommand::Start).unwrap();
    table.solve(bob, &table.word(bob)).unwrap();
    table.host(ann, HostCommand::End).unwrap();
    let result = table.view(ann).stage.final_teams.clone();
    assert_eq!(
        (&*result[0].name, result[0].total, &*result[0].members),
        ("Blue", 1_000, &[bob][..])
    );
    table.ask(bob, Request::JoinTeam { team: Label::new("red"), player: None }).unwrap();
    table.host(ann, HostCommand::set("teams", 3)).unwrap();
    table.wait(1_000);
    assert_eq!(table.view(ann).stage.final_teams, result);
    table.host(ann, HostCommand::Start).unwrap();
    assert!(table.view(ann).stage.final_teams.is_empty());
}

#[test]
fn a_tie_that_time_has_broken_is_known_for_one() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "--mode class --word cat --rounds 1");
    table.host(ann, HostCommand::Start).unwrap();
    for player in [bob, ann] {
        table.wait(2_000);
        table.solve(player, "cat").unwrap();
    }
    let (above, below) = table.view(ann).summary.as_ref().unwrap().tie_broken_by_time().unwrap();
    assert_eq!((above.who.id, below.time - above.time), (bob, 2_000));
}

#[test]
fn a_new_match_of_setters_opens_on_no_scores_and_offers_a_round_for_each() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "--word cat --rounds 1 --cooldown 0");
    table.host(ann, HostCommand::Start).unwrap();
    table.solve(bob, "cat").unwrap();
    table.wait(1_000);
    table.host(ann, HostCommand::set("mode", "setters")).unwrap();
    let rewards = |table: &Table| -> Vec<i64> {
        table.view(bob).scoreboard().iter().map(|(_, row)| row.reward).collect()
    };
    assert!(rewards(&table)[0] > 0);
    assert_eq!(table.view(ann).usual_values(Rule::Rounds)[..3], ["1", "2", "3"]);
    table.host(ann, HostCommand::Start).unwrap();
    assert_eq!((rewards(&table), table.view(bob).current_summary()), (vec![0, 0], None));
}

#[test]
fn the_saved_results_have_the_bots_and_the_teams() {
    let (mut table, [ann]) = Table::seat(hosted(), "--word cat --teams 2 --bots 1");
    table.host(ann, HostCommand::Start).unwrap();
    table.host(ann, HostCommand::End).unwrap();
    table.host(ann, HostCommand::Results(0)).unwrap();
    let page = table.heard[&ann].iter().find_map(|event| match event {
        Event::Results(page) => Some(page.clone()),
        _ => None,
    });
    let ResultsPage { rows, teams, .. } = page.unwrap();
    let team_of = |row: &ResultRow| teams.iter().find(|(name, _)| *name == row.player).unwrap();
    let players: Vec<_> = rows.iter().map(team_of).map(|(name, team)| (&**name, &**team)).collect();
    assert_eq!(players, [("Pixel (bot)", "Red"), ("Ann", "Blue")]);
}

#[test]
fn a_rematch_that_is_ended_before_its_first_word_loses_no_results() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "--word cat --rounds 1 --cooldown 0");
    table.host(ann, HostCommand::Start).unwrap();
    table.solve(bob, "cat").unwrap();
    table.wait(1_000);
    for command in [HostCommand::set("mode", "setters"), HostCommand::Start, HostCommand::End] {
        table.host(ann, command).unwrap();
    }
    assert_eq!(table.host(ann, HostCommand::Results(0)), Ok(()));
}

#[test]
fn a_team_whose_one_member_was_kicked_does_not_win() {
    let (mut table, [ann, _, cat]) = Table::seat(hosted(), "--teams 3 --word cat --pause 1h");
    table.host(ann, HostCommand::Start).unwrap();
    table.solve(cat, "cat").unwrap();
    table.wait(1_000);
    kick(&mut table, ann, "Cat");
    table.host(ann, HostCommand::End).unwrap();
    let totals: Vec<i64> =
        table.view(ann).stage.final_teams.iter().map(|team| team.total).collect();
    assert_eq!(totals, [0, 0]);
}

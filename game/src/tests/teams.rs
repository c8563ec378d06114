use super::*;

const TEAMS: &str = "--teams 2 --mode class --word zebra --cooldown 0 --pause 1s --rounds 2";

fn line_up(table: &mut Table, viewer: PlayerId) -> Vec<Vec<u32>> {
    table.wait(1_000);
    let teams = table.view(viewer).teams.iter();
    teams.map(|team| team.members.iter().map(|player| player.0).collect()).collect()
}

fn join_team(table: &mut Table, asker: PlayerId, team: &str, name: &str) -> Result<(), Refusal> {
    table.ask(asker, Request::JoinTeam { team: Label::new(team), player: name.parse().ok() })
}

#[test]
fn teams_are_dealt_evenly_changed_in_the_lobby_and_a_latecomer_joins_the_smallest() {
    let (mut table, [ann, bob, _, _]) = Table::seat(hosted(), TEAMS);
    assert_eq!(line_up(&mut table, ann), [[0, 2], [1, 3]]);
    assert!(
        join_team(&mut table, bob, "blue", "Cat").is_err()
            && join_team(&mut table, bob, "green", "").is_err()
    );
    join_team(&mut table, bob, "RED", "").unwrap();
    join_team(&mut table, ann, "red", "dan").unwrap();
    table.host(ann, HostCommand::Start).unwrap();
    assert!(join_team(&mut table, bob, "blue", "").is_err());
    table.join("Eve");
    table.join("Fay");
    table.arrive("Spy", "spy", true).unwrap();
    assert_eq!(line_up(&mut table, ann), [vec![0, 1, 2, 3], vec![4, 5]]);
    table.host(ann, HostCommand::End).unwrap();
    table.ask(ann, HostCommand::ShuffleTeams.into()).unwrap();
    assert!(line_up(&mut table, ann).iter().all(|team| team.len() == 3));
}

#[test]
fn a_total_is_fair_to_a_small_team_and_to_one_with_a_latecomer() {
    let (mut table, [ann, bob, cat]) = Table::seat(hosted(), TEAMS);
    table.host(ann, HostCommand::Start).unwrap();
    for (player, letters) in [(ann, "zebra"), (bob, "xzebra"), (cat, "xyqjzebra")] {
        table.guess_all(player, letters);
    }
    let dan = table.join("Dan");
    table.wait(1_000);
    for player in [ann, bob, cat, dan] {
        table.solve(player, &table.word(player)).unwrap();
    }
    // Red gained 3,600 in four player-rounds, and Blue 2,900 in three.
    let totals = vec![(Label::new("Blue"), 1_933), (Label::new("Red"), 1_800)];
    assert!(table.heard[&ann].contains(&Event::from(News::TeamTotals { totals, last: true })));
    assert_eq!(table.reward(ann), 2_000);
}

#[test]
fn team_chat_reaches_the_team_alone() {
    let (mut table, [ann, bob, cat]) = Table::seat(hosted(), TEAMS);
    table.ask(ann, Request::Chat { text: Sentence::new("try vowels"), to_team: true }).unwrap();
    assert!(matches!(table.heard[&cat].last(), Some(Event::Chat { to_team: true, .. })));
    assert!(!table.was_sent(bob, "try vowels"));
}

#[test]
fn an_open_room_evens_its_teams_for_each_match() {
    let (mut table, [ann, bob, cat, dan]) = Table::seat(open(), "--teams 2 --word cat --rounds 1");
    table.quit(bob);
    table.quit(dan);
    table.solve(ann, "cat").unwrap();
    table.wait(15_000);
    assert_eq!(line_up(&mut table, ann), [[ann.0], [cat.0]]);
}

#[test]
fn a_member_who_comes_back_as_a_big_screen_hears_no_team_chat() {
    let (mut table, [ann, _, cat]) = Table::seat(hosted(), TEAMS);
    table.drop_out(cat);
    assert_eq!(table.arrive("Cat", "Cat", true), Ok(cat));
    table.ask(ann, Request::Chat { text: Sentence::new("try vowels"), to_team: true }).unwrap();
    assert!(!table.was_sent(cat, "try vowels"));
}

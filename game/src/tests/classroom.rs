use super::*;

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

#[test]
fn after_a_kick_newcomers_wait_unseen_until_the_host_lets_them_in() {
    let (mut table, [ann, bob, _]) = Table::seat(hosted(), "");
    table.host(ann, HostCommand::Kick(name("Cat"))).unwrap();
    table.host(ann, HostCommand::Start).unwrap();
    let again = table.join("Rude");
    assert_eq!(table.guess(again, "e"), Err(Refusal::NotPlaying));
    assert!(
        table.ask(again, Request::Chat { text: Sentence::new("boo"), to_team: false }).is_err()
    );
    assert!(table.was_sent(ann, "rude") && !table.was_sent(bob, "rude"));
    assert_eq!(table.ask(bob, HostCommand::Approve(None).into()), Err(Refusal::NotHost));
    table.ask(ann, HostCommand::Rename { player: name("rude"), name: name("Bob") }.into()).unwrap();
    table.ask(ann, HostCommand::Approve(None).into()).unwrap();
    assert_eq!(
        (table.guess(again, "e"), &*table.view(again).me.standing.who.name),
        (Ok(()), "Bob 2")
    );
    table.host(ann, HostCommand::Lock(false)).unwrap();
    let free = table.join("Dan");
    assert!(!table.view(free).is_watching() && !table.was_sent(bob, "rude"));
}

#[test]
fn generated_names_are_all_that_a_class_sees() {
    let (mut table, [ann]) = Table::seat(hosted(), "--names generated");
    let pupils: Vec<PlayerId> =
        (0..30).map(|number| table.join(&format!("typed{number}"))).collect();
    let rows = &table.view(ann).standings.rows;
    assert!(rows[1..].iter().all(|row| row.who.name.split(' ').count() == 2), "{rows:?}");
    assert!(!table.was_sent(pupils[0], "typed"));
}

#[test]
fn a_round_waits_ten_seconds_for_those_whose_connections_have_just_broken() {
    let (mut table, [ann, bob]) = Table::seat(open(), "--mode class --word cat");
    table.guess(bob, "x").unwrap();
    table.solve(ann, "cat").unwrap();
    table.drop_out(ann);
    table.drop_out(bob);
    table.wait(500);
    table.resume(ann).unwrap();
    table.wait(9_499);
    assert_eq!(table.view(ann).phase, Phase::Playing);
    table.wait(1);
    assert_eq!(table.view(ann).phase, Phase::Break);
}

use super::*;

fn started<const N: usize>(flags: &str) -> (Table, [PlayerId; N]) {
    let flags = format!("--mode setters --cooldown 0 --stall 0 --pause 1s {flags}");
    let (mut table, players) = Table::seat(hosted(), &flags);
    table.host(players[0], HostCommand::Start).unwrap();
    (table, players)
}

fn choose(table: &mut Table, player: PlayerId, word: &str, hint: &str) -> Result<(), Refusal> {
    table.ask(player, Request::Choose { word: Word::new(word), hint: Sentence::new(hint) })
}

fn chooser(table: &Table) -> Option<PlayerId> {
    table.room.groups.shared.told_stage.chooser.as_ref().map(|who| who.id)
}

#[test]
fn each_in_turn_types_a_word_or_takes_one_of_three_that_nobody_else_sees() {
    let (mut table, [ann, bob]) = started("");
    assert!(
        choose(&mut table, bob, "zebra", "").is_err() && choose(&mut table, ann, "42", "").is_err()
    );
    choose(&mut table, ann, "zebra", "A zebra has stripes").unwrap();
    assert_eq!(table.round(bob).hint.as_deref(), Some("A _____ has stripes"));
    assert_eq!(table.guess(ann, "z"), Err(Refusal::NotPlaying));
    table.guess_all(bob, "zebra");
    table.wait(1_000);
    let offer = table.view(bob).own.offer.clone();
    assert!(offer.len() == 3 && !table.was_sent(ann, &offer[1].to_lowercase()));
    choose(&mut table, bob, &offer[1], "").unwrap();
    assert!(table.word(ann) == offer[1] && !table.round(ann).category.is_empty());
}

#[test]
fn a_setter_earns_most_for_a_word_that_is_hard_but_solved_and_nothing_for_an_impossible_one() {
    const OUT: &str = "cdfghijk";
    let prize = |moves: [&str; 3]| {
        let (mut table, [ann, guessers @ ..]) = started::<4>("");
        choose(&mut table, ann, "zebra", "").unwrap();
        guessers
            .into_iter()
            .zip(moves)
            .for_each(|(player, letters)| table.guess_all(player, letters));
        assert_eq!(table.view(ann).phase, Phase::Break);
        assert_eq!(table.reward(guessers[2]) == 300, moves == [OUT; 3]);
        table.reward(ann)
    };
    let prizes =
        [["zebra"; 3], ["cdzebra", "cdfghzebra", OUT], ["cdzebra", OUT, OUT], [OUT; 3]].map(prize);
    assert_eq!(prizes, [200, 850, 550, 0]);
}

#[test]
fn a_chooser_who_is_too_slow_or_leaves_holds_nobody_up() {
    let (mut table, [ann, bob, cat]) = started("");
    let offer = table.view(ann).own.offer.clone();
    table.wait(40_000);
    assert!(table.round(bob).setter.is_none() && !offer.contains(&table.word(bob)));
    table.host(ann, HostCommand::Skip).unwrap();
    table.wait(1_000);
    assert_eq!(chooser(&table), Some(bob));
    table.drop_out(bob);
    table.wait(10_000);
    assert_eq!(chooser(&table), Some(cat));
    table.host(ann, HostCommand::End).unwrap();
    assert_eq!((chooser(&table), table.view(cat).phase), (None, Phase::Finished));
}

#[test]
fn bots_choose_and_a_client_without_extras_only_guesses() {
    let (mut table, []) = Table::seat(open(), "--mode setters --bots 1");
    table.understood = Understood::default();
    let plain = table.join("Plain");
    table.wait(1_500);
    assert!(table.round(plain).setter.is_some_and(|setter| setter != plain));
}

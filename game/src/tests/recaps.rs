//! What is told of how a round and a match went.

use super::*;

fn wrong_solves(table: &Table, player: PlayerId) -> Vec<(String, Option<String>)> {
    let wrong = table.view(player).stage.recap.iter().filter(|solve| !solve.is_right);
    wrong
        .map(|solve| (solve.who.name.to_string(), solve.typed.as_deref().map(Into::into)))
        .collect()
}

#[test]
fn wrong_solves_are_shown_once_the_round_is_over_and_not_before() {
    let (mut table, [ann, bob, cat]) = Table::seat(open(), &format!("{NO_WAITS} --word cat"));
    table.solve(bob, "cow").unwrap();
    table.input(Input::PrivateSolve(cat, table.view(cat).round_id(), Word::new("pig")));
    table.wait(1_500);
    assert!(!table.was_sent(ann, "cow"));

    table.solve(ann, "cat").unwrap();
    assert_eq!(
        wrong_solves(&table, ann),
        [("Bob".into(), Some("cow".into())), ("Cat".into(), None)]
    );
    let right = table.view(bob).stage.recap.last().unwrap();
    assert_eq!((right.who.id, right.at, right.is_right), (ann, 1_500, true));
    assert!(!table.was_sent(ann, "pig"));

    table.input(Input::Order(Order::Forget("Bob".parse().unwrap())));
    assert_eq!(wrong_solves(&table, ann), [("Cat".into(), None)]);
    assert!(!table.room.snapshot(table.now).bytes.windows(3).any(|bytes| bytes == b"cow"));
    table.wait(4_000);
    assert_eq!(table.view(ann).stage.recap, []);
}

#[test]
fn with_the_chat_off_a_wrong_solve_is_no_way_to_talk() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), &format!("{NO_WAITS} --word cat"));
    table.host(ann, HostCommand::Start).unwrap();
    table.solve(bob, "cow").unwrap();
    table.host(ann, HostCommand::Chat(false)).unwrap();
    table.solve(bob, "pig").unwrap();
    table.solve(ann, "cat").unwrap();
    assert_eq!(wrong_solves(&table, ann), vec![("Bob".into(), None); 2]);
}

#[test]
fn only_words_are_quoted_and_those_that_do_not_fit_are_counted() {
    let (mut table, [ann, bob]) =
        Table::seat(hosted(), &format!("{NO_WAITS} --word cat --tries 20"));
    table.host(ann, HostCommand::Start).unwrap();
    for typed in ["cow?!", "c 555-0100 ow"].into_iter().chain(["dog"; 9]) {
        table.solve(bob, typed).unwrap();
    }
    table.solve(ann, "cat").unwrap();
    assert_eq!(
        wrong_solves(&table, ann)[..2],
        [("Bob".into(), Some("cow".into())), ("Bob".into(), None)]
    );
    let stage = &table.view(ann).stage;
    assert_eq!((stage.recap.len(), stage.more_solves), (9, 3));
}

#[test]
fn a_comeback_gives_the_places_that_were_shown_and_passing_a_leaver_is_none() {
    for passes_bob in [false, true] {
        let (mut table, [ann, bob, cat]) =
            Table::seat(hosted(), &format!("{NO_WAITS} --mode class --rounds 2 --word cat"));
        table.host(ann, HostCommand::Start).unwrap();
        table.guess_all(ann, "xy");
        table.guess(bob, "x").unwrap();
        [cat, bob, ann].into_iter().for_each(|player| table.solve(player, "cat").unwrap());
        table.quit(cat);
        table.wait(4_000);
        table.guess_all(bob, if passes_bob { "абвгд" } else { "" });
        [bob, ann].into_iter().for_each(|player| table.solve(player, &table.word(ann)).unwrap());
        let comeback = table.view(ann).stage.awards.iter().find(|award| award.who.id == ann);
        let expected = passes_bob.then_some(Feat::BestComeback { from: 3, to: 1 });
        assert_eq!(comeback.map(|award| award.feat.clone()), expected);
    }
}

#[test]
fn a_setter_sees_her_word_and_every_board_and_nobody_else_does() {
    let (mut table, [ann, bob, cat]) =
        Table::seat(hosted(), &format!("{NO_WAITS} --mode setters --tries 20"));
    table.host(ann, HostCommand::Start).unwrap();
    table
        .ask(ann, Request::Choose { word: Word::new("quartz"), hint: Sentence::default() })
        .unwrap();
    table.guess_all(bob, "ae");
    (0..8).for_each(|_| table.solve(bob, "snails").unwrap());
    table.solve(bob, "snacks").unwrap();

    let seen = table.view(ann).own.as_setter.clone().unwrap();
    let [bobs, cats] = &seen.boards[..] else { panic!("{seen:?}") };
    assert_eq!((&*seen.word, bobs.wrong_solve.as_deref()), ("quartz", Some("snacks")));
    assert_eq!((&bobs.cells, &cats.cells), (&table.round(bob).cells, &table.round(cat).cells));
    assert_eq!(bobs.missed, ["e".parse().unwrap()]);
    assert!(!table.was_sent(cat, "quartz") && !table.was_sent(cat, "snacks"));
}

#[test]
fn a_host_who_chose_the_word_may_be_at_a_projector_and_is_not_shown_it() {
    let (mut table, [ann, _]) = Table::seat(hosted(), "--mode class");
    table.host(ann, HostCommand::NextWord(Word::new("quartz"))).unwrap();
    table.host(ann, HostCommand::Start).unwrap();
    assert!(table.view(ann).is_setter() && !table.was_sent(ann, "quartz"));
}

/// Each of `rounds` has the seconds and the misses that Ann and Bob take for its word.
fn play(table: &mut Table, players: [PlayerId; 2], rounds: [[(Millis, usize); 2]; 2]) {
    table.host(players[0], HostCommand::Start).unwrap();
    for round in rounds {
        let word = table.word(players[0]);
        for (player, (seconds, misses)) in players.into_iter().zip(round) {
            table.wait(seconds * 1_000);
            table.guess_all(player, &"абвг".chars().take(misses).collect::<String>());
            table.solve(player, &word).unwrap();
        }
        table.wait(4_000);
    }
}

#[test]
fn the_awards_are_true_and_the_tally_follows_a_person_who_left_and_came_back() {
    let (mut table, [ann, bob]) =
        Table::seat(hosted(), &format!("{NO_WAITS} --mode class --rounds 2"));
    play(&mut table, [ann, bob], [[(5, 0), (1, 1)], [(2, 3), (1, 0)]]);
    let word = table.word(ann);
    let awards = |table: &Table| -> Vec<_> {
        table
            .view(ann)
            .stage
            .awards
            .iter()
            .map(|award| (award.who.id, award.feat.clone()))
            .collect()
    };
    let fastest = Feat::FastestSolve { word, time: 2_000 };
    assert_eq!(awards(&table), [(ann, fastest), (bob, Feat::BestComeback { from: 2, to: 1 })]);
    assert_eq!(table.view(ann).stage.tally, []);

    table.quit(bob);
    table.host(ann, HostCommand::Start).unwrap();
    table.host(ann, HostCommand::End).unwrap();
    assert_eq!(awards(&table), []);
    let bob = table.join("Bob");
    play(&mut table, [ann, bob], [[(1, 2), (1, 0)]; 2]);
    assert_eq!(awards(&table).len(), 1, "who led all along made no comeback");
    assert_eq!(table.view(ann).stage.tally, [(table.view(bob).me.standing.who.clone(), 2)]);
}

#[test]
fn the_boldest_miss_is_the_one_with_most_of_its_word_hidden() {
    let (mut table, [ann, bob]) =
        Table::seat(hosted(), &format!("{NO_WAITS} --word cart --rounds 1"));
    table.host(ann, HostCommand::Start).unwrap();
    table.guess(ann, "c").unwrap();
    table.solve(bob, "cows").unwrap();
    table.guess(ann, "a").unwrap();
    table.solve(ann, "cave").unwrap();
    table.host(ann, HostCommand::Skip).unwrap();
    let [award] = &table.view(ann).stage.awards[..] else { panic!("nobody solved it") };
    let feat = Feat::BoldestMiss { typed: Some(Word::new("cows")), hidden: 3, letters: 4 };
    assert_eq!((award.who.id, &award.feat), (bob, &feat));
}

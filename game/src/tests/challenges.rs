//! Making a challenge of a match, and taking it.

use super::*;

pub(super) fn code() -> Code {
    "K7PXM34".parse().unwrap()
}

/// As the store would give it to somebody who has had no part in it.
pub(super) fn opened(new: &NewChallenge) -> OpenedChallenge {
    let ghosts = vec![(new.challenger.name.clone(), new.challenger.run.clone())];
    let (name, run) = ghosts[0].clone();
    let row = ChallengeRow {
        rank: Some(1),
        name,
        reward: run.reward(),
        time: run.time(),
        is_mine: false,
        is_challenger: true,
        reply: None,
    };
    OpenedChallenge {
        code: code(),
        words: new.words.clone(),
        ghosts,
        own: Run::default(),
        is_witness: false,
        table: vec![row],
    }
}

/// On a server whose own rules are nothing like the challenge's.
pub(super) fn take(challenge: OpenedChallenge, seed: u64) -> (Table, PlayerId) {
    let mut table = Table::new(
        RoomKind::Solo,
        config(rules("--mode wheel --bots 2 --teams 2 --word hund")),
        seed,
    );
    table.role = Role::Taker(Box::new(challenge));
    let taker = table.join("Tess");
    (table, taker)
}

/// Ann finds the a, Bob the n and a miss, and then `solver` solves it. Ann solves the second word at once.
pub(super) fn race_for_banana(solver: usize) -> NewChallenge {
    let (mut table, players @ [ann, bob]) =
        Table::seat(hosted(), "--word banana --rounds 2 --tie-window 0");
    table.host(ann, HostCommand::Start).unwrap();
    for (wait, player, letter) in [(1_000, ann, "a"), (1_000, bob, "z"), (2_000, bob, "n")] {
        table.wait(wait);
        table.guess(player, letter).unwrap();
    }
    table.wait(2_000);
    table.solve(players[solver], "banana").unwrap();
    assert_eq!(table.ask(ann, Request::Challenge), Err(Refusal::NothingToChallengeWith));
    table.wait(8_000);
    table.solve(ann, &table.word(ann)).unwrap();
    table.wait(3_000);
    table.ask(ann, Request::Challenge).unwrap();
    assert!(table.heard[&ann].contains(&News::Challenge { code: code() }.into()));
    table.challenges.pop().unwrap()
}

fn ghost(table: &Table, player: PlayerId) -> (i64, u32, bool) {
    let ghost = &table.view(player).ghosts()[0];
    assert_eq!((&*ghost.who.name, ghost.status), ("Ann", Status::Ghost));
    (ghost.reward, ghost.found, ghost.solved)
}

#[test]
fn the_ghost_moves_as_she_did_and_only_her_rivals_letters_come() {
    let new = race_for_banana(0);
    assert_eq!(new.witnesses.len(), 1);
    let (mut table, tess) = take(opened(&new), 1);
    table.wait(60_000);
    assert_eq!((table.view(tess).phase, &table.run), (Phase::Lobby, &None));

    table.host(tess, HostCommand::Start).unwrap();
    table.wait(999);
    assert_eq!(ghost(&table, tess), (0, 0, false));
    table.wait(1);
    assert_eq!((ghost(&table, tess), &*table.board(tess)), ((300, 3, false), "______"));
    table.wait(2_999);
    assert_eq!((table.round(tess).outcome('z'), &*table.board(tess)), (Some(false), "______"));
    table.wait(1);
    assert_eq!(table.board(tess), "__n_n_");
    table.wait(2_000);
    assert_eq!(ghost(&table, tess), (400, 4, true));
    let second_word = new.words.words[1].item.word.to_lowercase();
    assert!(!table.was_sent(tess, "banana") && !table.was_sent(tess, &second_word));

    // The challenger was first, so nobody takes the word from a slower taker either.
    table.wait(60_000);
    table.solve(tess, "banana").unwrap();
    let played = table.last_move(tess);
    assert_eq!(played.change, 100 * played.revealed.len() as i32);
}

#[test]
fn the_same_moves_at_the_same_moments_make_the_same_run_whatever_the_seed() {
    let new = race_for_banana(0);
    for seed in 0..3 {
        let (mut table, tess) = take(opened(&new), seed);
        table.host(tess, HostCommand::Start).unwrap();
        table.wait(1_000);
        table.guess(tess, "a").unwrap();
        assert_eq!(table.guess(tess, "b"), Err(Refusal::Cooldown(2_000)));
        table.wait(5_000);
        table.solve(tess, "banana").unwrap();
        table.wait(5_000);
        table.solve(tess, &table.word(tess)).unwrap();
        assert_eq!(table.run.as_ref(), Some(&new.challenger.run));
        let ranks: Vec<u32> = table.view(tess).scoreboard().iter().map(|(rank, _)| *rank).collect();
        assert_eq!((table.view(tess).phase, ranks), (Phase::Finished, vec![1, 1]));
    }
}

#[test]
fn a_word_that_a_rival_took_from_the_challenger_ends_as_soon_for_the_taker() {
    let (mut table, tess) = take(opened(&race_for_banana(1)), 1);
    table.host(tess, HostCommand::Start).unwrap();
    table.wait(5_999);
    assert_eq!(table.view(tess).pace.deadline, None, "the challenger did not know it either");
    table.wait(1);
    assert!(table.view(tess).stage.last_call);
    table.wait(3_000);
    assert_eq!((table.view(tess).phase, table.reward(tess)), (Phase::Break, 0));
}

#[test]
fn leaving_takes_back_no_miss_and_brings_no_word_again() {
    let new = race_for_banana(0);
    let (mut table, tess) = take(opened(&new), 1);
    table.host(tess, HostCommand::Start).unwrap();
    table.guess(tess, "x").unwrap();
    table.quit(tess);

    let (mut table, tess) = take(OpenedChallenge { own: table.run.unwrap(), ..opened(&new) }, 1);
    assert_eq!(table.view(tess).stage.challenge.as_ref().unwrap().words_left, 1);
    table.host(tess, HostCommand::Start).unwrap();
    assert_eq!((table.round(tess).number, table.reward(tess)), (2, -100));
    assert_eq!(
        (table.word(tess), ghost(&table, tess).0),
        (new.words.words[1].item.word.clone(), 400)
    );
    table.solve(tess, &table.word(tess)).unwrap();
    assert_eq!(table.run.as_ref().unwrap().reward(), table.reward(tess));
}

#[test]
fn who_knows_the_words_can_only_challenge_back_and_no_rule_can_be_changed() {
    let new = race_for_banana(0);
    let (mut table, tess) = take(OpenedChallenge { is_witness: true, ..opened(&new) }, 1);
    for command in [
        HostCommand::set("mode", "race"),
        HostCommand::AddBot(Level::Easy),
        HostCommand::Pause(true),
    ] {
        assert_eq!(table.host(tess, command), Err(Refusal::RulesAreFixed));
    }
    table.host(tess, HostCommand::Start).unwrap();
    for _ in 0..2 {
        assert!(
            table.view(tess).ghosts().is_empty()
                && !["banana", "hund"].contains(&&*table.word(tess))
        );
        table.solve(tess, &table.word(tess)).unwrap();
        table.wait(4_000);
    }
    let [answer] = &table.challenges[..] else { panic!("one challenge back") };
    assert_eq!(
        (answer.answers, answer.challenger.run.reward(), &table.run),
        (Some(code()), table.reward(tess), &None)
    );
    assert!(table.heard[&tess].contains(&News::Challenge { code: code() }.into()));
}

#[test]
fn a_word_that_she_set_herself_is_no_part_of_her_challenge() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), &format!("{NO_WAITS} --rounds 2"));
    table.host(ann, HostCommand::NextWord(Word::new("quartz"))).unwrap();
    table.host(ann, HostCommand::Start).unwrap();
    table.solve(bob, "quartz").unwrap();
    table.wait(4_000);
    table.solve(ann, &table.word(ann)).unwrap();
    [ann, bob].into_iter().for_each(|player| table.ask(player, Request::Challenge).unwrap());
    let first_words = table.challenges.iter().map(|new| &new.words.words[0].item.word);
    assert!(first_words.eq([&table.word(ann), &Word::new("quartz")]));
}

#[test]
fn an_open_rooms_match_can_be_sent_until_the_next_has_had_a_word() {
    let (mut table, [ann]) = Table::seat(open(), "--word cat --rounds 1");
    table.solve(ann, "cat").unwrap();
    table.wait(12_000);
    assert_eq!(table.view(ann).phase, Phase::Playing);
    table.ask(ann, Request::Challenge).unwrap();
    assert_eq!(&*table.challenges[0].words.words[0].item.word, "cat");
}

#[test]
fn a_forgotten_name_leaves_the_ghosts_and_the_snapshot() {
    let (mut table, tess) = take(opened(&race_for_banana(0)), 1);
    table.host(tess, HostCommand::Start).unwrap();
    let ann: Name = "ann".parse().unwrap();
    assert!(Snapshot::may_mention(&table.room.snapshot(0).bytes, &ann));
    table.input(Input::Order(Order::Forget(ann.clone())));
    assert!(table.view(tess).ghosts().is_empty());
    assert!(!Snapshot::may_mention(&table.room.snapshot(0).bytes, &ann));
}

#[test]
fn a_second_tab_gives_no_second_go() {
    let new = race_for_banana(0);
    let [(mut first, tess), (mut waiting, _), (mut racing, _)] =
        [1; 3].map(|seed| take(opened(&new), seed));
    racing.host(tess, HostCommand::Start).unwrap();
    racing.guess(tess, "a").unwrap();
    first.host(tess, HostCommand::Start).unwrap();
    let stored = |table: &Table| {
        Input::RunRead(Some(Box::new(OpenedChallenge {
            own: table.run.clone().unwrap(),
            ..opened(&new)
        })))
    };
    let earlier = stored(&first);
    first.guess(tess, "x").unwrap();
    first.input(earlier);
    assert_eq!(first.view(tess).phase, Phase::Playing, "a store that lags stops nothing");

    racing.input(stored(&first));
    assert!(racing.heard[&tess].contains(&News::RunWentOn.into()));
    assert!(racing.solve(tess, "banana").is_err() && racing.challenges.is_empty());
    waiting.input(stored(&first));
    for table in [&mut racing, &mut waiting] {
        table.host(tess, HostCommand::Start).unwrap();
        assert_eq!((table.round(tess).number, table.reward(tess)), (2, -100));
        assert!(table.run.as_ref().unwrap().goes_on_from(first.run.as_ref().unwrap()));
    }
}

#[test]
fn a_taker_can_repeat_quick_turns_at_the_wheel() {
    let (mut table, [ann]) = Table::seat(hosted(), "--mode wheel --word strength --rounds 1");
    table.host(ann, HostCommand::Start).unwrap();
    for letter in ["s", "t", "r"] {
        while table.round(ann).outcome(letter.chars().next().unwrap()).is_none() {
            table.wait(500);
            table.guess(ann, letter).unwrap();
        }
    }
    table.wait(500);
    table.solve(ann, "strength").unwrap();
    table.ask(ann, Request::Challenge).unwrap();
    let new = table.challenges.pop().unwrap();

    let (mut table, tess) = take(opened(&new), 1);
    table.host(tess, HostCommand::Start).unwrap();
    for (step, typed) in new.challenger.run.0[0].iter().zip(["s", "t", "r", "strength"]) {
        table.wait(step.at - table.now);
        if typed.len() == 1 { table.guess(tess, typed) } else { table.solve(tess, typed) }.unwrap();
    }
    assert_eq!(table.run, Some(new.challenger.run));
}

#[test]
fn the_witnesses_are_those_who_saw_a_word_and_one_that_was_broken_off_is_left_out() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), &format!("{NO_WAITS} --word cat"));
    table.host(ann, HostCommand::Start).unwrap();
    table.solve(ann, "cat").unwrap();
    table.quit(bob);
    table.wait(4_300);
    table.guess(ann, "e").unwrap();
    table.host(ann, HostCommand::End).unwrap();
    table.join("Cat");
    table.ask(ann, Request::Challenge).unwrap();
    let NewChallenge { witnesses, words, .. } = &table.challenges[0];
    assert!(witnesses.iter().map(|identity| &identity.0[..3]).eq([b"Bob"]));
    assert!(words.words.iter().map(|word| &*word.item.word).eq(["cat"]));
}

#[test]
fn one_that_has_gone_is_not_passed_on() {
    let (mut table, tess) = take(opened(&race_for_banana(0)), 1);
    table.ask(tess, Request::Challenge).unwrap();
    table.input(Input::TableRead(code(), Vec::new()));
    assert_eq!(table.ask(tess, Request::Challenge), Err(Refusal::WrongChallengeCode));
}

use super::*;

fn send_list(table: &mut Table, host: PlayerId, list: &str) -> ListOptions {
    table.host(host, HostCommand::ListPart { offset: 0, bytes: list.into() }).unwrap();
    ListOptions { size: list.len() as u32, ..ListOptions::default() }
}

pub(crate) fn every_command() -> Vec<HostCommand> {
    use HostCommand::*;
    let list = ListOptions { size: 15, ..ListOptions::default() };
    vec![
        Start,
        Pause(true),
        Pause(false),
        Skip,
        End,
        Lock(true),
        Lock(false),
        Chat(false),
        Kick("Bob".parse().unwrap()),
        HostCommand::set("mode", Mode::Class),
        HostCommand::set("mode", Mode::Race),
        HostCommand::set("pack", "german"),
        AddBot(Level::Hard),
        RemoveBots,
        NextWord(Word::new("quartz")),
        ListPart { offset: 0, bytes: b"zebra\nyak\nquail".to_vec() },
        ReadList { options: list.clone(), play: false },
        ReadList { options: list, play: true },
        Results(0),
    ]
}

#[test]
fn only_a_host_commands_and_open_rooms_have_none() {
    for (kind, asker) in [(hosted(), 1), (open(), 0)] {
        let (mut table, players @ [_, _]) = Table::seat(kind, "");
        for command in every_command() {
            let is_for_a_lone_visitor =
                asker == 0 && matches!(command, HostCommand::AddBot(_) | HostCommand::RemoveBots);
            let refusal = if is_for_a_lone_visitor { Refusal::NotAlone } else { Refusal::NotHost };
            assert_eq!(table.host(players[asker], command), Err(refusal));
        }
    }
}

#[test]
fn the_role_passes_on_a_quit_but_not_on_a_drop() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "--word cat --round-time 0");
    assert_eq!(table.view(bob).phase, Phase::Lobby);
    table.host(ann, HostCommand::Start).unwrap();
    table.drop_out(ann);
    table.guess_all(bob, "c");
    table.wait(600_000);
    assert!(!table.view(bob).is_host());
    table.resume(ann).unwrap();
    assert!(table.view(ann).is_host());
    table.quit(ann);
    assert!(table.view(bob).is_host());
    assert_eq!(table.view(bob).phase, Phase::Playing);
}

#[test]
fn a_hosts_list_is_previewed_in_private_dealt_once_each_and_does_not_rank() {
    let config = RoomConfig {
        keeps_results: true,
        ..config(rules(&format!("--rounds 3 --pause 0 {NO_WAITS}")))
    };
    let mut table = Table::new(hosted(), config, 1);
    let [ann, bob] = ["Ann", "Bob"].map(|name| table.join(name));
    let list = send_list(&mut table, ann, "English;Français\nzebra;zèbre\nyak;yack\nquail;caille");
    let refusal = table.host(ann, HostCommand::ReadList { options: list.clone(), play: false });
    assert!(
        matches!(refusal, Err(Refusal::Unreadable(why)) if matches!(*why, ListError::WhichColumn { .. }))
    );
    let list = ListOptions { column: Some(Label::new("english")), ..list };
    table.host(ann, HostCommand::ReadList { options: list.clone(), play: false }).unwrap();
    table.host(ann, HostCommand::ReadList { options: list, play: true }).unwrap();
    assert!(table.was_sent(ann, "zebra") && !table.was_sent(bob, "zebra"));
    table.host(ann, HostCommand::Start).unwrap();
    for _ in 0..3 {
        table.guess_all(ann, "x");
        table.guess_all(bob, "x");
        table.host(ann, HostCommand::Skip).unwrap();
    }
    let mut words: Vec<&str> = table.records.iter().map(|record| &*record.word).collect();
    words.sort_unstable();
    assert_eq!(words, ["quail", "yak", "zebra"]);
    assert!(table.records.iter().all(|record| !record.ranked));

    table.host(ann, HostCommand::set("pack", "pizza")).unwrap();
    table.host(ann, HostCommand::Start).unwrap();
    assert_eq!((&*table.round(bob).category, &table.view(bob).room.kind), ("pizza", &hosted()));
}

#[test]
fn a_list_with_a_part_missing_or_too_many_is_refused() {
    let (mut table, [ann]) = Table::seat(hosted(), "");
    let list = send_list(&mut table, ann, "zebra\n");
    assert!(table.host(ann, HostCommand::ListPart { offset: 7, bytes: b"yak".into() }).is_err());
    assert!(
        table
            .host(
                ann,
                HostCommand::ReadList { options: ListOptions { size: 9, ..list }, play: true }
            )
            .is_err()
    );
    let part = |index: usize| HostCommand::ListPart {
        offset: (index * LIST_PART_BYTES) as u32,
        bytes: vec![b'a'; LIST_PART_BYTES],
    };
    assert_eq!((0..20).position(|index| table.host(ann, part(index)).is_err()), Some(16));
}

#[test]
fn rules_change_between_matches_only_and_within_range() {
    let (mut table, [ann]) = Table::seat(hosted(), "");
    for (rule, value) in
        [(Rule::Rounds, "0"), (Rule::RoundTime, "1ms"), (Rule::Pause, "2days"), (Rule::Tries, "0")]
    {
        assert_eq!(
            table.host(ann, HostCommand::set(rule.name(), value)),
            Err(Refusal::BadValue(rule))
        );
    }
    assert!(matches!(
        table.host(ann, HostCommand::set("pack", "none")),
        Err(Refusal::UnknownPack(_))
    ));
    table.host(ann, HostCommand::Start).unwrap();
    assert!(table.host(ann, HostCommand::set("rounds", 2)).is_err());
    table.host(ann, HostCommand::End).unwrap();
    table.host(ann, HostCommand::set("rounds", 2)).unwrap();
    assert_eq!(table.view(ann).room.rules, Rules { rounds: 2, ..Rules::default() });
}

#[test]
fn a_pause_stops_guesses_and_the_clock() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "--bots 1");
    table.host(ann, HostCommand::Start).unwrap();
    table.host(ann, HostCommand::Pause(true)).unwrap();
    table.wait(900_000);
    assert_eq!(table.guess(bob, "e"), Err(Refusal::Paused));
    table.host(ann, HostCommand::Pause(false)).unwrap();
    assert_eq!(table.view(bob).pace.deadline, Some(1_020_000));
    assert!(!table.log.iter().any(|event| matches!(event, Event::Played(_))));
}

#[test]
fn a_host_who_types_the_word_sits_that_round_out() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "--pause 0");
    assert!(table.host(ann, HostCommand::NextWord(Word::new("1984"))).is_err());
    table.host(ann, HostCommand::NextWord(Word::new("zebra"))).unwrap();
    table.host(ann, HostCommand::Start).unwrap();
    assert_eq!(table.guess(ann, "z"), Err(Refusal::NotPlaying));
    table.guess_all(bob, "zebr");
    assert!(!table.was_sent(bob, "zebra"));
    table.guess_all(bob, "a");
    assert_eq!(table.guess(ann, "e"), Ok(()));
}

#[test]
fn the_kicked_stay_out_and_a_lock_keeps_out_newcomers_only() {
    let (mut table, [ann, bob, cat]) = Table::seat(hosted(), "");
    table.host(ann, HostCommand::Kick("BOB".parse().unwrap())).unwrap();
    assert_eq!(table.heard[&bob].last(), Some(&Event::Closed(Closing::Kicked)));
    assert_eq!(table.resume(bob), Err(Refusal::Banned));
    table.host(ann, HostCommand::Start).unwrap();
    assert_eq!(table.arrive("Robert", "Bob", true), Err(Refusal::Banned));
    table.host(ann, HostCommand::Lock(true)).unwrap();
    table.drop_out(cat);
    assert_eq!(table.arrive("Dan", "dan", false), Err(Refusal::Locked));
    assert_eq!(table.join("Cat"), cat);
}

#[test]
fn bots_that_come_and_go_leave_no_seats_behind() {
    let (mut table, [ann]) = Table::seat(hosted(), "");
    for removal in [HostCommand::Kick("Pixel (bot)".parse().unwrap()), HostCommand::RemoveBots] {
        table.host(ann, HostCommand::AddBot(Level::Easy)).unwrap();
        table.host(ann, removal).unwrap();
        assert_eq!(table.room.seats.iter().len(), 1);
    }
}

#[test]
fn chat_that_the_operator_turned_off_stays_off() {
    let mut table = Table::new(hosted(), RoomConfig { chat: false, ..config(rules("")) }, 1);
    let ann = table.join("Ann");
    assert!(table.host(ann, HostCommand::Chat(true)).is_err());
    assert!(
        table.ask(ann, Request::Chat { text: Sentence::new("hello"), to_team: false }).is_err()
    );
}

#[test]
fn rules_are_set_by_name_in_any_case() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "");
    let mut set = |player, rule, value| table.host(player, HostCommand::set(rule, value));
    assert_eq!(set(bob, "mode", "class"), Err(Refusal::NotHost));
    assert_eq!(set(ann, "mode", "daily"), Err(Refusal::BadValue(Rule::Mode)));
    assert_eq!(set(ann, "colour", "red"), Err(Refusal::UnknownRule(Label::new("colour"))));
    set(ann, "pack", "pizza").unwrap();
    assert_eq!(set(ann, "stall", "1s"), Err(Refusal::BadValue(Rule::Stall)));
    set(ann, "Mode", "LESSON").unwrap();
    assert_eq!(table.view(bob).room.rules.mode, Mode::Lesson);
}

#[test]
fn whoever_set_the_word_cannot_say_it_and_a_guesser_can_say_anything() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "");
    table.host(ann, HostCommand::NextWord(Word::new("zebra"))).unwrap();
    let says = |table: &mut Table, player, text| {
        table.ask(player, Request::Chat { text: Sentence::new(text), to_team: false }).is_ok()
    };
    assert!(!says(&mut table, ann, "it will be zebra"));
    table.host(ann, HostCommand::Start).unwrap();
    for giveaway in ["Zebra!", "z e b r a", "two zébras"] {
        assert!(!says(&mut table, ann, giveaway), "{giveaway}");
    }
    assert!(says(&mut table, ann, "it has stripes") && !table.was_sent(bob, "bra"));
    assert!(says(&mut table, bob, "is it zebra?"));
}

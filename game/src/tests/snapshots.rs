use super::simulation::Simulation;
use super::*;
use rand::RngExt;
use serde_bytes::ByteBuf;
use std::collections::BTreeSet;
use wordrace_words::WordList;

fn list_of(snapshot: &Snapshot) -> String {
    String::from_utf8(snapshot.list.as_ref().unwrap().content().into()).unwrap()
}

fn restore(
    bytes: &[u8],
    list: &str,
    upload: Option<Vec<u8>>,
    config: Arc<RoomConfig>,
) -> Result<Room, String> {
    Room::restore(bytes, WordList::from_lines(list).map(Arc::new), upload, config)
}

impl Table {
    /// Returns `false` if there is nothing to save, or half an upload, which is not saved.
    fn save_and_restore(&mut self) -> bool {
        let snapshot = self.room.snapshot(0);
        let upload = snapshot.upload.as_ref().map(|upload| upload.content().into_owned());
        let Some(list) = snapshot.list.as_ref().map(|_| list_of(&snapshot)) else { return false };
        let mut room = restore(&snapshot.bytes, &list, upload, self.room.config.clone()).unwrap();
        if room.list_bytes() != self.room.list_bytes() {
            return false;
        }
        // As their connections would give them again.
        for (seat, old) in room.seats.iter_mut().zip(self.room.seats.iter()) {
            seat.person
                .iter_mut()
                .zip(&old.person)
                .for_each(|(person, old)| person.token = old.token);
        }
        self.room = room;
        true
    }
}

fn daily_table() -> (Table, PlayerId) {
    let progress = DailyProgress {
        language: wordrace_words::Language::english(),
        identity: IdentityHash([0; 32]),
        source: Source(1),
        name: "Ann".parse().unwrap(),
        day: 20_000,
        moves: "e".into(),
        solved: false,
        is_late: false,
    };
    let mut table = Table::new(RoomKind::Solo, config(rules("")), 1);
    table.prepared = Some(Box::new(Prepared::daily(
        progress,
        "2024-10-04",
        DailyRecord { streak: 3, ..Default::default() },
    )));
    let ann = table.join("Ann");
    (table, ann)
}

/// `WORDRACE_SEEDS` is as for the simulation.
#[test]
fn a_match_that_is_saved_and_restored_at_random_moments_comes_out_the_same() {
    let seeds = std::env::var("WORDRACE_SEEDS").unwrap_or("0..40".into());
    let ((first, end), mut modes) = (seeds.split_once("..").unwrap(), BTreeSet::new());
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let interrupted = Simulation::new(seed).run_with(|table| {
            if rng.random_ratio(1, 8) && table.save_and_restore() && table.room.is_in_match() {
                modes.insert(table.room.mode().name());
            }
        });
        assert!(interrupted.heard == Simulation::new(seed).run().heard, "seed {seed}");
    }
    let [whole, interrupted] = [false, true].map(|is_restored| {
        let (mut table, ann) = daily_table();
        modes.extend((is_restored && table.save_and_restore()).then(|| table.room.mode().name()));
        table.guess_all(ann, "aq");
        (table.heard, table.daily)
    });
    assert_eq!(whole, interrupted);
    assert_eq!(modes.len(), Mode::ALL.len(), "{modes:?}");
}

#[test]
fn a_snapshot_and_its_journal_give_the_room_as_it_stands() {
    let mut replayed = 0;
    for seed in 0..60 {
        let mut latest = Snapshot::default();
        Simulation::new(seed).run_with(|table| {
            let Some(journal) = table.room.journal() else {
                latest = table.room.start_journal(table.now);
                return;
            };
            let upload = latest.upload.as_ref().map(|upload| upload.content().into_owned());
            let config = table.room.config.clone();
            let mut room = restore(&latest.bytes, &list_of(&latest), upload, config).unwrap();
            room.replay(journal, 0);
            let [theirs, ours] = [&room, &table.room].map(|room| room.snapshot(table.now).bytes);
            assert!(theirs == ours, "seed {seed}");
            replayed += usize::from(journal.len() > 10);
        });
    }
    assert!(replayed > 500, "{replayed}");
}

#[test]
fn a_journal_keeps_guesses_and_ends_with_anything_that_could_not_be_made_again() {
    let flags = format!("--word cat {NO_WAITS}");
    let (mut table, [ann, bob]) = Table::seat(open(), &flags);
    table.wait(2_000);
    let first = table.room.start_journal(table.now);
    table.guess_all(ann, "cx");
    let journal = table.room.journal().unwrap().to_vec();
    assert_eq!(journal[5..], *b"\x94\0\0\x01\xa1c\x94\0\0\x01\xa1x");

    let config = table.room.config.clone();
    let guesses_after = |snapshot: &Snapshot, journal: &[u8]| {
        let mut room = restore(&snapshot.bytes, &list_of(snapshot), None, config.clone()).unwrap();
        room.replay(journal, 0);
        room.view_for(ann).unwrap().me.standing.guesses
    };
    assert_eq!(guesses_after(&first, &journal), 2);
    assert_eq!(guesses_after(&first, &journal[..journal.len() - 1]), 1);
    assert_eq!(guesses_after(&table.room.start_journal(table.now), &journal), 2);

    table.guess_all(bob, "at");
    assert_eq!(table.room.journal(), None);
    table.room.start_journal(table.now);
    table.wait(10_000);
    assert_eq!((table.round(ann).number, table.room.journal()), (2, None));
}

#[test]
fn a_restored_room_hands_in_its_unsaved_round_again_and_reuses_no_round_id() {
    let mut table =
        Table::new(open(), RoomConfig { keeps_results: true, ..config(rules("--word cat")) }, 1);
    let ann = table.join("Ann");
    table.solve(ann, "cat").unwrap();
    assert!(table.save_and_restore());
    table.input(Input::Order(Order::GoOn));
    assert_eq!(table.records.iter().map(|record| record.id).collect::<Vec<_>>(), [RoundId(1); 2]);
    table.wait(4_000);
    assert!(table.round(ann).id.0 > 1_000 && table.round(ann).number == 2);
}

#[test]
fn a_snapshot_holds_no_token_and_a_damaged_or_newer_one_is_refused() {
    let (table, [ann]) = Table::seat(hosted(), "");
    let snapshot = table.room.snapshot(0);
    assert!(
        !String::from_utf8_lossy(&snapshot.bytes).contains(&table.tokens[&ann].to_string()[..6])
    );
    for index in 0..snapshot.bytes.len() {
        let mut bytes = snapshot.bytes.clone();
        bytes[index] ^= 1;
        let refusal = restore(&bytes, "", None, table.room.config.clone()).err().unwrap();
        assert!(refusal.contains(if index == 0 { "version is 3" } else { "damaged" }), "{refusal}");
    }
}

#[test]
fn a_forgotten_name_is_in_no_byte_of_the_next_snapshot() {
    let name: Name = "ottoline".parse().unwrap();
    for flags in ["--mode race", "--mode wheel", "--mode setters", "--mode class --teams 2"] {
        let mut table =
            Table::new(hosted(), config(rules(&format!("--word cat {flags} {NO_WAITS}"))), 1);
        let [otto, _, _] = ["Ottoline", "Bob", "Cy"].map(|name| table.join(name));
        table.host(otto, HostCommand::Start).unwrap();
        table.solve(otto, "cat").unwrap();
        table.wait(130_000);
        assert!(Snapshot::may_mention(&table.room.snapshot(0).bytes, &name));
        table.input(Input::Order(Order::Forget(name.clone())));
        let bytes = table.room.snapshot(0).bytes;
        assert!(
            !Snapshot::may_mention(&bytes, &name)
                && !String::from_utf8_lossy(&bytes).contains("Otto"),
            "{flags}"
        );
    }
}

/// The lists, and each snapshot with the index of its list and what one of its players saw.
type Sample = (Vec<String>, Vec<(ByteBuf, usize, Seen)>);

/// A view, as the samples hold it.
type Seen = (SeenRoom, Phase, Pace, Scorecard, Standings, Option<Round>, Option<Summary>);
type SeenRoom = (RoomKind, Option<Who>, SeenRules, Label, bool, bool, bool);
type SeenRules = (Mode, u32, Tries, Cooldown, Millis, Millis, Millis, Millis, Accents);

fn seen(view: View) -> Seen {
    let boards = if view.has_own_boards() { Mode::Class } else { Mode::Race };
    let RoomInfo { kind, host, rules, words, chat, locked, paused } = view.room;
    let Rules { rounds, tries, cooldown, tie_window, round_time, pause, stall, accents, .. } =
        rules;
    let rules = (boards, rounds, tries, cooldown, tie_window, round_time, pause, stall, accents);
    let words = match words {
        WordSource::Named(name) => name,
        WordSource::HostsList(entries) => format!("the host's list of {entries}").into(),
    };
    let room = (kind, host, rules, words, chat, locked, paused);
    (room, view.phase, view.pace, view.me, view.standings, view.round, view.summary)
}

#[test]
fn the_snapshots_of_version_1_are_read_and_play_on() {
    let (lists, rooms): Sample =
        rmp_serde::from_slice(include_bytes!("../../tests/samples/rooms-1")).unwrap();
    let mut modes = BTreeSet::new();
    for (bytes, list, mut view) in rooms {
        let mut room = restore(&bytes, &lists[list], None, Arc::new(config(rules("")))).unwrap();
        // A lesson has lost its board, its tries and the clock that never ran, and nothing else.
        if let Some(now) =
            room.view_for(view.3.standing.who.id).filter(|now| now.room.rules.mode == Mode::Lesson)
        {
            view.0.2.5 *= u64::from(now.room.rules.together);
            if let Some(round) = view.5.as_mut().filter(|_| now.stage.lesson.is_some()) {
                (round.cells, round.tries) = (Vec::new(), None);
            }
            assert!(now.phase != Phase::Playing || now.is_watching() || now.question().is_some());
        }
        assert_eq!(room.view_for(view.3.standing.who.id).map(seen), Some(view));
        modes.insert(room.mode().name());
        for _ in 0..20 {
            room.handle(room.next_deadline().unwrap_or(0), Input::Tick, &mut Vec::new());
        }
    }
    assert_eq!(modes.len(), 6);
}

/// The lists, and each snapshot with its journal, the index of its list, and what one of its players saw after both.
type SampleWithJournals = (Vec<String>, Vec<(ByteBuf, ByteBuf, usize, Seen)>);

#[test]
fn the_snapshots_of_version_2_are_read_with_their_journals_and_play_on() {
    let (lists, rooms): SampleWithJournals =
        rmp_serde::from_slice(include_bytes!("../../tests/samples/rooms-2")).unwrap();
    assert!(rooms.iter().filter(|(_, journal, ..)| journal.len() > 10).count() > 5);
    let mut modes = BTreeSet::new();
    for (bytes, journal, list, view) in rooms {
        let mut room = restore(&bytes, &lists[list], None, Arc::new(config(rules("")))).unwrap();
        room.replay(&journal, 0);
        assert_eq!(room.view_for(view.3.standing.who.id).map(seen), Some(view));
        modes.insert(room.mode().name());
        for _ in 0..20 {
            room.handle(room.next_deadline().unwrap_or(0), Input::Tick, &mut Vec::new());
        }
    }
    assert_eq!(modes.len(), Mode::ALL.len());
}

#[test]
#[ignore = "it writes a sample for a new version, into the file that WORDRACE_SAMPLE names"]
fn write_a_sample() {
    let (mut lists, mut rooms): SampleWithJournals = Default::default();
    let (mut kinds, mut snapshot) = (BTreeSet::new(), Snapshot::default());
    let mut add = |table: &mut Table| {
        if table.room.journal().is_none() {
            snapshot = table.room.start_journal(table.now);
        }
        let view = table.views.values().next().filter(|view| view.standings.players < 10);
        let Some((view, journal)) = view.zip(table.room.journal()) else { return };
        let round = table.room.groups.shared.round.as_ref();
        let has_window = round.is_some_and(|round| round.window.is_some());
        let traits = [has_window, view.summary.is_some(), journal.len() > 10];
        // A bot's moves would tie the sample to today's bots.
        if (journal.len() == 5 || table.room.bots.len() == 0)
            && kinds.insert(format!("{} {:?} {traits:?}", table.room.mode().name(), view.phase))
        {
            let list = list_of(&snapshot);
            lists.extend((!lists.contains(&list)).then(|| list.clone()));
            let list = lists.iter().position(|other| *other == list).unwrap();
            let (bytes, journal) = (snapshot.bytes.clone().into(), journal.to_vec().into());
            rooms.push((bytes, journal, list, seen(view.clone())));
        }
    };
    (0..120).for_each(|seed| drop(Simulation::new(seed).run_with(&mut add)));
    add(&mut daily_table().0);
    std::fs::write(
        std::env::var("WORDRACE_SAMPLE").unwrap(),
        rmp_serde::to_vec(&(lists, rooms)).unwrap(),
    )
    .unwrap();
}

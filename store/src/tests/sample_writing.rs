//! Writes a database with a row in each table, which `samples.rs` then holds later releases to.

use super::samples::{LIST, TODAY, desk_key, name, teacher_key};
use super::*;
use crate::calendar::{Day, Zone};
use crate::classes::{self, one_off};
use crate::moderation::Kind;
use crate::rooms::{NOBODY, RoomRow};
use wordrace_game::{Attachment, Draft, Snapshot};
use wordrace_protocol::{Capitals, Label, Mode, RoomKind, Rules, Sentence};
use wordrace_words::{Language, WordList, Words};

/// `wordrace-server migrate` and `pg_dump --inserts --no-owner` make the other sample from this
/// one. Its comments and its lines for psql are left out.
#[test]
#[ignore = "it writes a sample for a new format, into the folder that WORDRACE_SAMPLE names"]
fn write_a_sample() {
    let database = &mut *connect(Path::new(&std::env::var("WORDRACE_SAMPLE").unwrap()));
    let list = Arc::new(WordList::from_lines(LIST).unwrap());
    let snapshot = Snapshot {
        bytes: b"snapshot".into(),
        list: Some(Attachment::List(list.clone())),
        ..Snapshot::default()
    };
    let (kind, place) = (RoomKind::Open(name("main")), "127.0.0.1:7878".into());
    let row = RoomRow { kind, place, saved: MONDAY * 1_000, players: 2, snapshot };
    let (code, played) = round("cat", true, &[("Jürgen", 900), ("Ann", -300)]);
    let change = Some((NOBODY, Change::Snapshot(row)));
    let save = Save {
        room: RoomId(1 << 40),
        code,
        rounds: vec![UnsavedRound { record: played, ended: MONDAY }],
        change,
    };
    let change = Some((NOBODY, Change::Journal(b"journal".into())));
    let journal = Save { room: save.room, code, rounds: Vec::new(), change };
    writing::save(database, &[&save, &journal], MONDAY, 100).unwrap();

    let (ann, source) = (identity("Ann"), Source(1));
    let (day, moves) = (TODAY.0, "e?!".into());
    let progress = DailyProgress {
        language: wordrace_words::Language::english(),
        identity: ann,
        source,
        name: name("Ann"),
        day,
        moves,
        solved: true,
        is_late: false,
    };
    daily::save(database, &[&progress], 100).unwrap();

    let words = Words::new(list, Language::parse("fr").ok(), Label::new("week 3"));
    let pupils = Vec::new();
    let rules = Rules { capitals: Capitals::Fold, ..Rules::for_mode(Mode::Lesson) };
    let draft = Draft { words, rules, source, pupils };
    let homework =
        one_off::New { draft, is_homework: true, due: Some(Day(TODAY.0 + 4)), zone: Zone::UTC };
    let created = one_off::create(database, &homework, super::classes::PLACES, MONDAY).unwrap();
    classes::replace_key(database, created.key, teacher_key()).unwrap();
    for (typed, is_right) in [("pere", false), ("père", true)] {
        super::classes::spell(database, ann, created.edition.id, 1, typed, is_right, MONDAY)
            .unwrap();
    }

    let ban = Sanction {
        kind: Kind::Ban,
        subject: Label::new("Eve"),
        identity: Some(identity("Eve")),
        address: "192.0.2.1".parse().ok(),
        until: Some(MONDAY + 60),
    };
    moderation::replace_sanctions(database, Kind::Ban, "Eve", &[ban], MONDAY).unwrap();
    let complaint = Complaint {
        reporter: name("Ann"),
        accused: name("Eve"),
        reason: Sentence::new("rude"),
        chat: vec![ChatLine { from: name("Eve"), text: Sentence::new("boo"), to_team: false }],
    };
    moderation::add_report(database, "main", &complaint, MONDAY).unwrap();
    database.execute("INSERT INTO secrets VALUES ('ssh', ?1)", values![[7_u8; 32]]).unwrap();

    let french = ChosenLanguages { interface: Label::new("fr"), words: Label::new("en") };
    languages::save(database, ann, &french).unwrap();
    let challenge = super::challenges::by("Ann", "first");
    let code = crate::challenges::add(database, &challenge, MONDAY).unwrap();
    super::challenges::take(database, code, "Bob", &[100, 900]);

    let mut teacher = super::classes::Teacher::new(database, "island rhythm");
    let work = teacher.set("test", false);
    teacher.spell(0, work, 0, "island", true);
    teacher.spell(1, work, 0, "iland", false);
    classes::replace_key(teacher.database, teacher.key, desk_key()).unwrap();
}

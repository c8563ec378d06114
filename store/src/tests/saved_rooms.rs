use super::*;
use crate::rooms::{self, NOBODY, RecentLists, RoomKey, RoomRow};
use wordrace_game::Snapshot;
use wordrace_protocol::RoomKind;

fn snapshot(room: i64, owner: i64, bytes: &[u8], rounds: &[(Code, RoundRecord)]) -> Save {
    let snapshot = Snapshot { bytes: bytes.into(), ..Snapshot::default() };
    let row = RoomRow {
        kind: RoomKind::Solo,
        place: "here".into(),
        saved: MONDAY * 1_000,
        players: 1,
        snapshot,
    };
    let rounds = rounds
        .iter()
        .map(|(_, round)| UnsavedRound { record: round.clone(), ended: MONDAY })
        .collect();
    Save {
        room: RoomId(room),
        code: "K7PXM".parse().unwrap(),
        rounds,
        change: Some((owner, Change::Snapshot(row))),
    }
}

pub(super) fn a_round_that_is_handed_in_twice_is_stored_and_paid_once(database: &mut Database) {
    let save = snapshot(7, 1, b"x", &[round("cat", true, &[("Ann", 100)])]);
    assert_eq!(writing::save(database, &[&save, &save], MONDAY, 100).unwrap(), [true; 2]);
    assert_eq!(writing::save(database, &[&save], MONDAY, 100).unwrap(), [true]);
    assert_eq!(
        (
            count(database, "results"),
            leaders(&queries::leaders(database, MONDAY).unwrap().all_time)
        ),
        (1, vec![("Ann", 100)])
    );
}

pub(super) fn a_room_has_one_owner_and_the_last_one_can_write_no_more(database: &mut Database) {
    writing::save(database, &[&snapshot(7, 1, b"first", &[])], MONDAY, 100).unwrap();
    let journal = |owner, inputs: &[u8]| Save {
        change: Some((owner, Change::Journal(inputs.into()))),
        ..snapshot(7, owner, b"", &[])
    };
    let journals = [&journal(1, b"a"), &journal(1, b"ab"), &journal(2, b"another's")];
    assert_eq!(writing::save(database, &journals, MONDAY, 100).unwrap(), [true, true, false]);
    let claim = |database: &mut Database, owner| {
        let listed = rooms::find(database, &RoomKey::Code("K7PXM".parse().unwrap())).unwrap();
        rooms::claim(database, listed, owner, "there", &mut RecentLists::default()).unwrap().pop()
    };
    assert!(claim(database, 2).is_none());
    rooms::release(database, 1, MONDAY * 1_000 + 900).unwrap();
    let saved = claim(database, 2).unwrap();
    assert_eq!((&*saved.snapshot, saved.idle, saved.listed.owner), (&b"first"[..], 900, NOBODY));
    assert_eq!(saved.journal, b"ab");
    let late = snapshot(7, 1, b"late", &[round("cat", true, &[("Ann", 100)])]);
    assert_eq!(writing::save(database, &[&late], MONDAY, 100).unwrap(), [false]);
    assert_eq!(
        (claim(database, 2).unwrap().snapshot, count(database, "results")),
        (b"first".into(), 0)
    );
    let left = [3_599, 3_601].map(|age| {
        rooms::erase_expired(database, MONDAY + age).map(|()| count(database, "rooms")).unwrap()
    });
    assert_eq!((left, count(database, "journals")), ([1, 0], 0));
}

pub(super) fn bans_and_reports_are_kept_until_they_expire(database: &mut Database) {
    use crate::moderation::Kind;
    let ban = Sanction {
        kind: Kind::Ban,
        subject: "Eve".to_owned().into(),
        identity: None,
        address: None,
        until: Some(MONDAY + 60),
    };
    let both = [ban.clone(), Sanction { identity: Some(identity("Eve")), until: None, ..ban }];
    assert!(!moderation::replace_sanctions(database, Kind::Ban, "Eve", &both, MONDAY).unwrap());
    assert_eq!(
        [0, 60].map(|later| moderation::sanctions(database, MONDAY + later).unwrap().len()),
        [2, 1]
    );
    assert!(moderation::replace_sanctions(database, Kind::Ban, "EVE", &[], MONDAY).unwrap());
    let [reporter, accused]: [Name; 2] = ["Ann", "Eve"].map(|name| name.parse().unwrap());
    let complaint = Complaint {
        chat: vec![ChatLine {
            from: accused.clone(),
            text: "boo".to_owned().into(),
            to_team: false,
        }],
        reporter,
        accused,
        reason: Default::default(),
    };
    [0, 31].into_iter().for_each(|day| {
        moderation::add_report(database, "main", &complaint, MONDAY + day * 86_400).unwrap()
    });
    let reports = moderation::reports(database).unwrap();
    assert_eq!(
        (reports.len(), &*reports[0].1.time, count(database, "sanctions")),
        (1, "2026-02-05 00:00:00", 0)
    );
}

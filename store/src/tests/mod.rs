//! One suite for both databases, and beside it the tests of each alone.

mod backlog;
mod limits;
#[cfg(unix)]
mod postgres_only;
mod results;
mod samples;
mod saved_rooms;
mod sqlite_file;
mod teaching;
#[cfg(unix)]
#[path = "../../tests/support/postgres.rs"]
mod test_postgres;

use super::rooms::RoomId;
use super::sql::values;
use super::*;
use std::path::Path;
use tempfile::TempDir;
use wordrace_game::{ChatLine, Complaint, DailyProgress, PlayerRow, RoundRecord, Source};
use wordrace_protocol::{Code, ResultRow, RoundId, Word};

macro_rules! on_both {
    ($($file:ident::$case:ident,)*) => {
        $(#[test]
        fn $case() {
            $file::$case(&mut *fresh().1);
        })*

        #[cfg(unix)]
        #[test]
        fn all_of_these_hold_on_postgresql() {
            let Some(postgres) = test_postgres::TestPostgres::start() else { return };
            let cases: &[fn(&mut Database)] = &[$($file::$case),*];
            for (number, case) in cases.iter().enumerate() {
                let backend: postgres::Postgres = postgres.create(&format!("case{number}")).parse().unwrap();
                let mut database = backend.connect(Access::Maintain).unwrap();
                [1, 2].into_iter().for_each(|owner| postgres::nodes::register(&mut *database, owner, "here").unwrap());
                case(&mut *database);
            }
        }
    };
}

on_both! {
    results::only_ranked_rounds_lead_and_the_week_starts_on_monday,
    results::a_round_that_waited_past_monday_is_not_the_new_weeks,
    results::the_export_opens_in_a_spreadsheet_and_holds_no_formula,
    results::old_rows_and_then_absent_players_are_pruned_but_totals_stay,
    teaching::a_streak_is_of_solved_days_in_a_row_and_no_move_is_taken_back,
    teaching::homework_is_limited_in_number_marks_late_work_and_expires,
    teaching::a_pupil_moves_to_another_device_and_lessons_make_way_for_newer,
    teaching::a_hoard_of_unused_homework_and_lessons_gives_way_and_work_does_not,
    limits::one_source_cannot_evict_the_results_of_the_others,
    limits::leaders_stay_however_many_visitors_come,
    limits::a_low_rank_is_looked_up_and_is_right,
    saved_rooms::a_round_that_is_handed_in_twice_is_stored_and_paid_once,
    saved_rooms::a_room_has_one_owner_and_the_last_one_can_write_no_more,
    saved_rooms::bans_and_reports_are_kept_until_they_expire,
}

/// Monday 2026-01-05, 00:00 UTC.
const MONDAY: i64 = 1_767_571_200;

fn identity(name: &str) -> IdentityHash {
    IdentityHash(<sha2::Sha256 as sha2::Digest>::digest(name).into())
}

fn round(word: &str, ranked: bool, rewards: &[(&str, i64)]) -> (Code, RoundRecord) {
    let row = |&(name, reward): &(&str, i64)| {
        let player: Name = name.parse().unwrap();
        let result =
            ResultRow { player: player.clone(), solved: reward > 0, guesses: 3, misses: 1, reward };
        PlayerRow {
            identity: identity(name),
            source: Source(1),
            own_name: player,
            may_rank: true,
            result,
        }
    };
    let record = RoundRecord {
        id: RoundId(1),
        first: RoundId(1),
        mode: wordrace_protocol::Mode::Race,
        room: "main".into(),
        number: 1,
        word: Word::new(word),
        ranked,
        rows: rewards.iter().map(row).collect(),
    };
    ("K7PXM".parse().unwrap(), record)
}

fn in_a_new_room((code, round): &(Code, RoundRecord), ended: i64) -> Save {
    static ROOMS: std::sync::atomic::AtomicI64 = std::sync::atomic::AtomicI64::new(1);
    Save {
        room: RoomId(ROOMS.fetch_add(1, Ordering::Relaxed)),
        code: *code,
        rounds: vec![UnsavedRound { record: round.clone(), ended }],
        change: None,
    }
}

fn store(
    database: &mut Database,
    rounds: &[&(Code, RoundRecord)],
    now: i64,
    max_rows: u32,
) -> Result<Vec<bool>> {
    let saves: Vec<Save> = rounds.iter().map(|round| in_a_new_room(round, now)).collect();
    writing::save(database, &saves.iter().collect::<Vec<_>>(), now, max_rows)
}

fn connect(folder: &Path) -> Box<Database> {
    Sqlite::in_folder(folder).unwrap().connect(Access::Maintain).unwrap()
}

fn fresh() -> (TempDir, Box<Database>) {
    let folder = TempDir::new().unwrap();
    let database = connect(folder.path());
    (folder, database)
}

fn exported(database: &mut Database) -> String {
    let mut csv = Vec::new();
    maintenance::export(database, &mut csv).unwrap();
    String::from_utf8(csv).unwrap()
}

fn count(database: &mut Database, table: &str) -> u32 {
    database.value(&format!("SELECT count(*) FROM {table}"), values![]).unwrap()
}

fn leaders(list: &[wordrace_protocol::Leader]) -> Vec<(&str, i64)> {
    list.iter().map(|leader| (&*leader.name, leader.reward)).collect()
}

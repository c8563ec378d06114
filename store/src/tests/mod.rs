//! One suite for both databases, and beside it the tests of each alone.

mod backlog;
mod challenges;
mod classes;
mod daily_words;
mod limits;
mod one_offs;
#[cfg(unix)]
mod postgres_only;
mod records;
mod results;
mod sample_writing;
mod samples;
mod saved_rooms;
mod sqlite_file;
mod term;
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
    daily_words::a_streak_is_of_solved_days_in_a_row_and_no_move_is_taken_back,
    records::a_rating_settles_where_the_bots_put_it_and_the_leaders_take_twenty_rounds,
    records::bests_only_get_better_and_recent_words_come_latest_first,
    challenges::everybody_is_in_the_table_and_later_players_race_the_best,
    challenges::the_words_of_one_match_are_raced_once_whoever_sends_them,
    challenges::they_expire_and_whoever_makes_most_gives_way_first,
    challenges::a_visitor_gets_ghosts_that_she_has_not_met_and_a_struck_name_leaves_none,
    challenges::forgetting_takes_a_takers_row_and_a_challengers_whole_challenge,
    classes::a_key_changes_and_reads_nothing_of_another_desk,
    classes::a_card_is_her_only_way_in_and_a_new_one_ends_the_old,
    classes::a_correction_marks_again_and_drops_no_marks_unasked,
    classes::a_word_that_is_added_after_the_due_day_makes_nobody_late,
    classes::a_mended_spelling_reaches_past_work_and_a_new_word_does_not,
    classes::a_lesson_admits_its_people_until_it_ends_and_one_that_is_left_is_over,
    classes::merged_rows_keep_every_attempt_and_a_newcomer_gets_what_is_still_due,
    classes::a_missed_word_comes_back_but_not_from_a_test_that_is_still_on,
    classes::a_class_is_kept_for_a_year_after_its_last_use_and_then_nothing_is,
    one_offs::pages_hold_every_mark_once_and_homework_expires,
    one_offs::a_pupil_moves_to_another_device_and_nobody_erases_or_crowds_out_a_row,
    one_offs::empty_things_give_way_and_work_never_does,
    one_offs::the_result_rows_of_old_lessons_expire_with_their_names,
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
            solve_time: None,
            outcome: None,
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
        is_rated: false,
        bots: Vec::new(),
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

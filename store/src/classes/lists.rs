//! A teacher's lists, and corrections to work that was set from them.

use super::assignment::{Assignment, columns_of, words_of};
use super::class::Class;
use super::teachers::{self, Teacher};
use super::{attempts, require};
use crate::sql::{Database, Result, values};
use std::collections::BTreeSet;
use wordrace_game::Correcting;
use wordrace_protocol::desk::ListPlace;
use wordrace_protocol::{Id, Progress, Refusal, Token};
use wordrace_words::Words;

pub(super) fn find(database: &mut Database, teacher: &Teacher, id: Id) -> Result<Words> {
    let query =
        "SELECT name, entries, language, hint_language FROM lists WHERE teacher = ?1 AND id = ?2";
    let row: Option<(String, String, _, _)> = database.first(query, values![teacher.id, id.0])?;
    let (name, entries, language, hint_language) = row.ok_or(Refusal::NoLongerThere)?;
    words_of(name, &entries, [language, hint_language])
}

/// Of a list, or of an assignment.
pub fn words_at(database: &mut Database, key: Token, place: &ListPlace) -> Result<Words> {
    let teacher = teachers::find(database, key)?;
    match place {
        ListPlace::New { .. } => Err(Refusal::NoList.into()),
        ListPlace::List { id, .. } => find(database, &teacher, *id),
        ListPlace::Assignment(id) => Ok(Assignment::of_teacher(database, teacher.id, *id)?.1.words),
    }
}

/// Returns the list's id. It takes `drops_marks` to take out a word that has attempts, or to make a
/// right one wrong.
pub fn save(
    database: &mut Database,
    key: Token,
    place: &ListPlace,
    words: &Words,
    drops_marks: bool,
    now: i64,
) -> Result<Option<Id>> {
    wordrace_game::check_list_fits(wordrace_protocol::Mode::Lesson, words)?;
    database.atomically(|database| {
        let teacher = teachers::find_to_change(database, key, now)?;
        let (list, to_correct) = match place {
            ListPlace::New { name } => {
                require(teacher.has_desk, Refusal::KeyOpensNoDesk)?;
                require(!name.is_empty(), Refusal::NameIsMissing)?;
                let insert = "INSERT INTO lists (teacher, name, entries, language, hint_language)
                    VALUES (?1, ?2, ?3, ?4, ?5) RETURNING id";
                let id = database
                    .value(insert, [values![teacher.id, &**name], columns_of(words)].concat())?;
                (Some(id), Vec::new())
            }
            ListPlace::List { id, name, corrects } => {
                require(!name.is_empty(), Refusal::NameIsMissing)?;
                find(database, &teacher, *id)?;
                database
                    .execute("UPDATE lists SET name = ?2 WHERE id = ?1", values![id.0, &**name])?;
                replace(database, "lists", id.0, words)?;
                (
                    Some(id.0),
                    if *corrects {
                        out_from(database, &teacher, Some(id.0), now)?
                    } else {
                        Vec::new()
                    },
                )
            }
            ListPlace::Assignment(id) => {
                let (_, own) = Assignment::of_teacher(database, teacher.id, *id)?;
                let is_same = |other: &Words| other.list.hash() == own.words.list.hash();
                if let Some(list) = own.list
                    && is_same(&find(database, &teacher, Id(list))?)
                {
                    replace(database, "lists", list, words)?;
                }
                // She may see her slip only in the marks, when the other work from that list is past.
                let mut all = match only_respells(&own, words) {
                    true => Assignment::all(database, "list = ?1", values![own.list])?,
                    false => out_from(database, &teacher, own.list, now)?,
                };
                all.retain(|other| other.id != own.id && is_same(&other.words));
                (own.list, [all, vec![own]].concat())
            }
        };
        for assignment in to_correct {
            correct(database, &assignment, words, drops_marks, now)?;
        }
        teachers::check_size(database, &teacher).map(|()| list.map(Id))
    })
}

/// Whether no word is added or taken out.
fn only_respells(assignment: &Assignment, new: &Words) -> bool {
    let correcting = Correcting::new(&assignment.words, new, &assignment.rules);
    new.list.len() == assignment.len()
        && (0..assignment.len() as u32).all(|word| correcting.place_of(word).is_some())
}

fn out_from(
    database: &mut Database,
    teacher: &Teacher,
    list: Option<i64>,
    now: i64,
) -> Result<Vec<Assignment>> {
    let classes = Class::all(database, "teacher = ?1", values![teacher.id])?;
    let mut out = teachers::out(database, &classes, teacher, now)?;
    out.retain(|assignment| assignment.list == list);
    Ok(out)
}

fn replace(database: &mut Database, table: &str, id: i64, words: &Words) -> Result<()> {
    let statement =
        format!("UPDATE {table} SET entries = ?2, language = ?3, hint_language = ?4 WHERE id = ?1");
    database.execute(&statement, [values![id], columns_of(words)].concat()).map(drop)
}

/// Its attempts follow their words, and are marked again.
fn correct(
    database: &mut Database,
    assignment: &Assignment,
    new: &Words,
    drops_marks: bool,
    now: i64,
) -> Result<()> {
    if columns_of(&assignment.words) == columns_of(new) {
        return Ok(());
    }
    require(!assignment.is_on(now), Refusal::LessonIsOn)?;
    let id = assignment.id.0;
    // First, so that no attempt that was marked by the old list can follow.
    database.execute(
        "UPDATE assignments SET revision = revision + 1, room = NULL WHERE id = ?1",
        values![id],
    )?;
    replace(database, "assignments", id, new)?;

    let correcting = Correcting::new(&assignment.words, new, &assignment.rules);
    let kept = (0..assignment.len() as u32).filter_map(|word| correcting.place_of(word));
    if new.list.len() > kept.count() {
        spare_those_who_were_in_time(database, assignment, now)?;
    }

    let tried = "SELECT word FROM attempts WHERE assignment = ?1 UNION SELECT word FROM rulings WHERE assignment = ?1";
    let tried: Vec<u32> =
        database.all(tried, values![id])?.into_iter().map(|(word,)| word).collect();
    let dropped = tried.iter().filter(|word| correcting.place_of(**word).is_none());
    let dropped: Vec<&str> = dropped.filter_map(|word| assignment.answer(*word)).collect();
    let spelt =
        "SELECT id, word, typed, is_right FROM attempts WHERE assignment = ?1 AND deed = 'spelt'";
    let spelt: Vec<(i64, u32, String, bool)> = database.all(spelt, values![id])?;
    let (mut verdicts, mut no_longer_right) = (Vec::new(), BTreeSet::new());
    for (attempt, word, typed, was_right) in &spelt {
        // What was right and has no text was the old answer.
        let text =
            if typed.is_empty() { assignment.answer(*word).unwrap_or_default() } else { typed };
        if let Some(is_right) = correcting.is_right(*word, text) {
            verdicts.push(values![*attempt, is_right, text.to_owned()]);
            no_longer_right.extend((*was_right && !is_right).then_some(text));
        }
    }
    let is_harmless = dropped.is_empty() && no_longer_right.is_empty();
    let no_longer_right = Vec::from_iter(no_longer_right).join(", ").into();
    require(
        is_harmless || drops_marks,
        Refusal::WordsHaveMarks { taken_out: dropped.join(", ").into(), no_longer_right },
    )?;
    database
        .execute_each("UPDATE attempts SET is_right = ?2, typed = ?3 WHERE id = ?1", &verdicts)?;

    // Through places below zero, so that two words that change places do not run together.
    const GONE: i64 = i64::MIN + 1;
    let place = |word: u32| correcting.place_of(word).map_or(GONE, |place| -1 - i64::from(place));
    let moved = tried.iter().filter(|word| correcting.place_of(**word) != Some(**word));
    let moves: Vec<_> = moved.map(|word| values![id, *word, place(*word)]).collect();
    for table in ["attempts", "rulings"] {
        database.execute_each(
            &format!("UPDATE {table} SET word = ?3 WHERE assignment = ?1 AND word = ?2"),
            &moves,
        )?;
        database.execute(
            &format!("DELETE FROM {table} WHERE assignment = ?1 AND word = ?2"),
            values![id, GONE],
        )?;
        database.execute(
            &format!("UPDATE {table} SET word = -1 - word WHERE assignment = ?1 AND word < 0"),
            values![id],
        )?;
    }
    Ok(())
}

/// A word that is added after the due day cannot be done in time. So whoever had finished by then is
/// let catch up, and is not late for it.
fn spare_those_who_were_in_time(
    database: &mut Database,
    assignment: &Assignment,
    now: i64,
) -> Result<()> {
    let Some(class) = Class::find(database, "id = ?1", values![assignment.class])? else {
        return Ok(());
    };
    if assignment.is_live || assignment.due.is_none_or(|due| due >= class.zone.day_at(now)) {
        return Ok(());
    }
    let id = assignment.id.0;
    let works =
        attempts::works(database, &class.zone, "assignment = ?1 AND set_aside = 0", values![id])?;
    let in_time = works.iter().filter(|(_, work)| {
        let score = assignment.score(work, false);
        score.progress == Progress::Finished && !score.is_late
    });
    let pupils: Vec<_> = in_time.map(|(pupil, _)| values![id, *pupil]).collect();
    let statement = "UPDATE assignees SET may_catch_up = 1 WHERE assignment = ?1 AND pupil = ?2";
    database.execute_each(statement, &pupils).map(drop)
}

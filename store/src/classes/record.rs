//! A class over the weeks: each pupil's results, the hardest words and the commonest wrong spellings.

use super::assignment::Assignment;
use super::class::Class;
use super::due::Workload;
use super::roster::Pupil;
use super::{attempts, teachers};
use crate::sql::{Database, Result, values};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use wordrace_game::{Occasion, Work};
use wordrace_protocol::desk::*;
use wordrace_protocol::{Id, Progress, Refusal, Spelling, Token, Word};

/// Of the hardest words, and of the wrong spellings.
const MOST_NAMED: usize = 15;

pub fn record(database: &mut Database, key: Token, id: Id, now: i64) -> Result<ClassRecord> {
    let teacher = teachers::find(database, key)?;
    let class = Class::find(database, "teacher = ?1 AND id = ?2", values![teacher.id, id.0])?
        .ok_or(Refusal::NoLongerThere)?;
    let (pupils, assignments) =
        (Pupil::of_class(database, &class)?, Assignment::of_class(database, &class)?);
    let of_class = "pupil IN (SELECT id FROM pupils WHERE class = ?1)";
    let given = format!("SELECT assignment, pupil, may_catch_up FROM assignees WHERE {of_class}");
    let given = database.all(&given, values![id.0])?.into_iter();
    let given: HashMap<(i64, i64), bool> =
        given.map(|(assignment, pupil, may)| ((assignment, pupil), may)).collect();
    let mut works = attempts::works(
        database,
        &class.zone,
        &format!("{of_class} AND set_aside = 0"),
        values![id.0],
    )?;
    let works: Vec<Work> =
        pupils.iter().map(|pupil| works.remove(&pupil.id).unwrap_or_default()).collect();
    let let_again = "pupil IN (SELECT pupil FROM assignees JOIN pupils ON pupils.id = pupil
        WHERE class = ?1 AND may_catch_up = 1) AND set_aside = 1";
    let earlier_works = attempts::works(database, &class.zone, let_again, values![id.0])?;

    let of_pupil = |(pupil, work): (&Pupil, &Work)| {
        let hers =
            assignments.iter().filter_map(|one| Some((one, *given.get(&(one.id.0, pupil.id))?)));
        let workload = Workload { class: &class, assignments: hers.collect(), work, now };
        PupilRecord {
            id: Id(pupil.id),
            name: pupil.name.clone(),
            code: pupil.code,
            pictures: pupil.pictures.clone(),
            to_practise: workload
                .missed_words()
                .iter()
                .map(|missed| Word::new(&missed.answer))
                .collect(),
        }
    };
    let of_assignment = |one: &Assignment| {
        let result = |(pupil, work): (&Pupil, &Work)| {
            let may_catch_up = *given.get(&(one.id.0, pupil.id))?;
            let earlier = earlier_works.get(&pupil.id).map(|work| one.score(work, false));
            let earlier = earlier.filter(|score| score.progress != Progress::NotBegun);
            Some(PupilResult { score: one.score(work, may_catch_up), may_catch_up, earlier })
        };
        let is_begun = |work: &Work| work.on(one.id, Occasion::First).next().is_some();
        AssignmentRecord {
            id: Id(one.id.0),
            name: one.words.label.clone(),
            words: one.len() as u32,
            is_test: one.rules.is_test(),
            is_live: one.is_live,
            is_on: one.is_on(now),
            is_closed: one.is_closed || (one.has_lapsed(now) && works.iter().any(is_begun)),
            set: class.zone.day_at(one.made).to_string().into(),
            due: one.due.map(|due| due.to_string().into()),
            results: pupils.iter().zip(&works).map(result).collect(),
        }
    };
    let (hardest, misspellings) = difficulties(&assignments, &works);
    Ok(ClassRecord {
        about: teachers::summary(&class, &pupils, now),
        pupils: pupils.iter().zip(&works).map(of_pupil).collect(),
        assignments: assignments.iter().map(of_assignment).collect(),
        hardest,
        misspellings,
    })
}

/// Both go by the first time that a word is asked in each assignment.
fn difficulties(assignments: &[Assignment], works: &[Work]) -> (Vec<HardWord>, Vec<Misspelling>) {
    let mut tallies: BTreeMap<&str, (u32, u32)> = BTreeMap::new();
    let mut spellers: BTreeMap<(&str, &str), BTreeSet<usize>> = BTreeMap::new();
    for (pupil, work) in works.iter().enumerate() {
        for assignment in assignments {
            for (asking, tries) in work.on(assignment.id, Occasion::First) {
                let Some(word) = assignment.answer(asking.word) else { continue };
                let is_right = tries.mark(asking).is_right();
                if tries.is_finished() {
                    let (right, asked) = tallies.entry(word).or_default();
                    (*right, *asked) = (*right + u32::from(is_right), *asked + 1);
                }
                for typed in tries.wrong_spellings().filter(|_| !is_right) {
                    spellers.entry((word, typed)).or_default().insert(pupil);
                }
            }
        }
    }
    let mut missed: Vec<_> =
        tallies.into_iter().filter(|(_, (right, asked))| right < asked).collect();
    // As if each had been right once more, so that a word which one pupil has tried does not lead.
    missed.sort_by_key(|(_, (right, asked))| 1_000 * (right + 1) / (asked + 1));
    let mut spellings: Vec<_> = spellers.into_iter().collect();
    spellings.sort_by_key(|(_, pupils)| Reverse(pupils.len()));
    let hard = |(word, (right, asked))| HardWord { word: Word::new(word), right, asked };
    let misspelling = |((word, typed), pupils): (_, BTreeSet<usize>)| Misspelling {
        word: Word::new(word),
        typed: Spelling::new(typed),
        pupils: pupils.len() as u32,
    };
    (
        missed.into_iter().take(MOST_NAMED).map(hard).collect(),
        spellings.into_iter().take(MOST_NAMED).map(misspelling).collect(),
    )
}

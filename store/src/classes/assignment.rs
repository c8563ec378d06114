//! An assignment: a copy of a list with its rules, and for a live one its room.

use super::{class::Class, require};
use crate::StoreError;
use crate::calendar::Day;
use crate::sql::{Database, Result, Value, values};
use std::sync::Arc;
use wordrace_game::{AssignmentId, Edition, Work};
use wordrace_protocol::{Classwork, Code, Id, Label, Mode, Refusal, Rule, Rules, Score, Task};
use wordrace_words::{Language, WordList, Words};

/// Those that a lesson has, beside how a room names its newcomers.
pub(super) const RULES: [Rule; 8] = [
    Rule::Kind,
    Rule::Ask,
    Rule::Pace,
    Rule::Order,
    Rule::RoundTime,
    Rule::Pause,
    Rule::Accents,
    Rule::Capitals,
];
/// A live lesson that nobody has ended counts as on for so long after its teacher was last there.
const LESSON_SECONDS: i64 = 3 * 60 * 60;

#[derive(Clone)]
pub(super) struct Assignment {
    pub id: AssignmentId,
    pub class: i64,
    pub list: Option<i64>,
    /// Its label is the assignment's name.
    pub words: Words,
    pub revision: u32,
    pub rules: Rules,
    /// Held in class, not homework. `is_on` says whether it is being held now.
    pub is_live: bool,
    pub opened: Option<i64>,
    pub room: Option<Code>,
    pub made: i64,
    pub due: Option<Day>,
    pub is_closed: bool,
}

/// From the columns `name, entries, language, hint_language`, which a list has too.
pub(super) fn words_of(
    name: String,
    entries: &str,
    languages: [Option<String>; 2],
) -> Result<Words> {
    let list = Arc::new(WordList::from_lines(entries).ok_or(StoreError::Unexpected)?);
    let [language, hint_language] = languages.map(|code| Language::parse(&code?).ok());
    Ok(Words { list, language, hint_language, label: name.into() })
}

/// For the columns `entries, language, hint_language`.
pub(super) fn columns_of(words: &Words) -> Vec<Value<'static>> {
    let code = |language: Option<&'static Language>| language.map(|language| language.code);
    values![words.list.to_lines(), code(words.language), code(words.hint_language)]
}

fn rules_of(text: &str) -> Option<Rules> {
    let mut rules = Rules::for_mode(Mode::Lesson);
    for line in text.lines() {
        let (name, value) = line.split_once(' ')?;
        rules.set(name.parse().ok()?, value).ok()?;
    }
    Some(rules)
}

impl Assignment {
    pub(super) fn new(class: &Class, words: Words, rules: Rules, now: i64) -> Self {
        Self {
            id: AssignmentId(rand::random_range(1..i64::MAX)),
            class: class.id,
            list: None,
            words,
            revision: 0,
            rules,
            is_live: false,
            opened: None,
            room: None,
            made: now,
            due: None,
            is_closed: false,
        }
    }

    /// Oldest first.
    pub(super) fn all(
        database: &mut Database,
        condition: &str,
        values: Vec<Value>,
    ) -> Result<Vec<Self>> {
        type Text = Option<String>;
        type Columns = (
            i64,
            i64,
            Option<i64>,
            String,
            String,
            Text,
            Text,
            u32,
            String,
            bool,
            Option<i64>,
            Text,
            i64,
            Option<i32>,
            bool,
        );
        let query = format!(
            "SELECT id, class, list, name, entries, language, hint_language, revision, rules, is_live, opened,
                room, made, due, closed FROM assignments WHERE {condition} ORDER BY made, name, id"
        );
        let read = |row: Columns| {
            let (
                id,
                class,
                list,
                name,
                entries,
                language,
                hints,
                revision,
                rules,
                is_live,
                opened,
                room,
                made,
                due,
                is_closed,
            ) = row;
            Ok(Self {
                id: AssignmentId(id),
                class,
                list,
                words: words_of(name, &entries, [language, hints])?,
                revision,
                rules: rules_of(&rules).ok_or(StoreError::Unexpected)?,
                is_live,
                opened,
                room: room.and_then(|code| code.parse().ok()),
                made,
                due: due.map(Day),
                is_closed,
            })
        };
        database.all(&query, values)?.into_iter().map(read).collect()
    }

    pub(super) fn of_class(database: &mut Database, class: &Class) -> Result<Vec<Self>> {
        Self::all(database, "class = ?1", values![class.id])
    }

    /// With its class, if that is this teacher's.
    pub(super) fn of_teacher(
        database: &mut Database,
        teacher: i64,
        id: Id,
    ) -> Result<(Class, Self)> {
        let condition = "teacher = ?1 AND id = (SELECT class FROM assignments WHERE id = ?2)";
        let class = Class::find(database, condition, values![teacher, id.0])?;
        let assignment = Self::all(database, "id = ?1", values![id.0])?.pop();
        Ok(class.zip(assignment).ok_or(Refusal::NoLongerThere)?)
    }

    /// For these pupils of its class, or else for all, even those who are added before it is due.
    pub(super) fn insert(&self, database: &mut Database, pupils: Option<&[Id]>) -> Result<()> {
        let rules: String =
            RULES.iter().map(|rule| format!("{rule} {}\n", self.rules.get(*rule))).collect();
        let statement = "INSERT INTO assignments (id, class, list, name, rules, is_for_all, is_live, opened, made,
            due, entries, language, hint_language, revision, closed)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, 0, 0)";
        let (id, name, due) = (self.id.0, &*self.words.label, self.due.map(|due| due.0));
        let row = values![
            id,
            self.class,
            self.list,
            name,
            rules,
            pupils.is_none(),
            self.is_live,
            self.opened,
            self.made,
            due
        ];
        database.execute(statement, [row, columns_of(&self.words)].concat())?;

        let give = "INSERT INTO assignees SELECT ?1, id, 0 FROM pupils WHERE class = ?2 AND (?3 = 0 OR id = ?3)
            ON CONFLICT DO NOTHING";
        let sets: Vec<_> = match pupils {
            Some(pupils) => pupils
                .iter()
                .filter(|pupil| pupil.0 != 0)
                .map(|pupil| values![id, self.class, pupil.0])
                .collect(),
            None => vec![values![id, self.class, 0]],
        };
        let count: u64 = database.execute_each(give, &sets)?.iter().sum();
        require(count > 0 || pupils.is_none(), Refusal::NoPupils)
    }

    pub(super) fn len(&self) -> usize {
        self.words.list.len()
    }

    pub(super) fn edition(&self) -> Edition {
        Edition { id: self.id, revision: self.revision }
    }

    pub(super) fn is_on(&self, now: i64) -> bool {
        !self.is_closed && self.opened.is_some_and(|opened| now < opened + LESSON_SECONDS)
    }

    /// A live lesson that was opened, and left without an end.
    pub(super) fn has_lapsed(&self, now: i64) -> bool {
        self.opened.is_some() && !self.is_on(now)
    }

    /// Homework that pupils may still be working on.
    pub(super) fn is_out(&self, today: Day) -> bool {
        !self.is_closed && self.due.is_none_or(|due| due >= today)
    }

    /// Work that her teacher has let her catch up on is not late.
    pub(super) fn score(&self, work: &Work, may_catch_up: bool) -> Score {
        work.score(self.id, self.len(), self.due.filter(|_| !may_catch_up).map(|due| due.0))
    }

    pub(super) fn answer(&self, word: u32) -> Option<&str> {
        ((word as usize) < self.len()).then(|| self.words.list.get(word as usize).answer())
    }

    pub(super) fn classwork(&self, class: &Class) -> Classwork {
        Classwork {
            name: self.words.label.clone(),
            task: Task::Assignment(Id(self.id.0)),
            ..classwork(class)
        }
    }
}

pub(super) fn classwork(class: &Class) -> Classwork {
    let class_code = class.code.map(|code| Label::from(code.to_string())).unwrap_or_default();
    Classwork { class: class.name.clone(), class_code, ..Classwork::default() }
}

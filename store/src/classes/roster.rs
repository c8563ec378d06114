//! A class's pupils and their cards. Only its teacher adds, renames, merges or removes one.

use super::class::{Class, Kind};
use super::{pasted, require};
use crate::chance::unpredictable;
use crate::sql::{Database, Result, Value, values};
use std::collections::HashSet;
use wordrace_game::{IdentityHash, MAX_PUPILS};
use wordrace_protocol::desk::PupilChange;
use wordrace_protocol::{
    Code, Id, Name, Opens, PICTURE_COUNT, PICTURES_ON_A_CARD, Refusal, Roster, alphabetical,
};

#[derive(Clone)]
pub(super) struct Pupil {
    pub id: i64,
    pub class: i64,
    pub name: Name,
    pub code: Code,
    pub pictures: Vec<u8>,
    pub has_opened: bool,
}

impl Pupil {
    /// By name.
    pub(super) fn all(
        database: &mut Database,
        condition: &str,
        values: Vec<Value>,
    ) -> Result<Vec<Self>> {
        let query = format!(
            "SELECT id, class, name, code, pictures, has_opened FROM pupils WHERE {condition}"
        );
        let read =
            |(id, class, name, code, pictures, has_opened): (_, _, String, String, String, _)| {
                let pictures =
                    pictures.split(' ').filter_map(|number| number.parse().ok()).collect();
                Some(Self {
                    id,
                    class,
                    name: Name::fitted(&name, ""),
                    code: code.parse().ok()?,
                    pictures,
                    has_opened,
                })
            };
        let pupils: Option<Vec<Self>> =
            database.all(&query, values)?.into_iter().map(read).collect();
        let mut pupils = pupils.ok_or(crate::StoreError::Unexpected)?;
        pupils.sort_by_cached_key(|pupil| (alphabetical(&pupil.name), pupil.id));
        Ok(pupils)
    }

    pub(super) fn of_class(database: &mut Database, class: &Class) -> Result<Vec<Self>> {
        Self::all(database, "class = ?1", values![class.id])
    }
}

/// A code, and pictures as they are stored.
fn new_card() -> (Code, String) {
    let mut left: Vec<u8> = (0..PICTURE_COUNT).collect();
    let pictures =
        [(); PICTURES_ON_A_CARD].map(|()| left.swap_remove(unpredictable(left.len())).to_string());
    (Code::random(Opens::Card, unpredictable), pictures.join(" "))
}

/// For the pupil who has the code `?2`.
pub(super) const ADD_CREDENTIAL: &str = "INSERT INTO credentials (class, identity, pupil)
    SELECT class, ?3, id FROM pupils WHERE class = ?1 AND code = ?2";

/// They are given what the whole class has to do, unless that is past.
pub(super) fn add(database: &mut Database, class: &Class, text: &str, now: i64) -> Result<()> {
    let (names, others) = (pasted::names(text)?, Pupil::of_class(database, class)?);
    require(!names.is_empty(), Refusal::NoPupils)?;
    require(
        names.len() + others.len() <= MAX_PUPILS,
        Refusal::TooManyPupils { most: MAX_PUPILS as u32 },
    )?;
    let mut taken: HashSet<String> = others.iter().map(|other| other.name.folded()).collect();
    let (mut rows, mut cards) = (Vec::new(), Vec::new());
    for name in &names {
        require(taken.insert(name.folded()), Refusal::NameIsTaken(name.clone()))?;
        let (card, pictures) = new_card();
        rows.push(values![class.id, &**name, card.to_string(), pictures]);
        cards.push(values![class.id, card.to_string(), IdentityHash::of_card(card).0]);
    }
    let insert = "INSERT INTO pupils (class, name, code, pictures, is_listed, has_opened) VALUES (?1, ?2, ?3, ?4, 1, 1)";
    database.execute_each(insert, &rows)?;
    database.execute_each(ADD_CREDENTIAL, &cards)?;
    let give = "INSERT INTO assignees SELECT assignments.id, pupils.id, 0 FROM assignments JOIN pupils USING (class)
        WHERE class = ?1 AND pupils.id > ?2 AND is_for_all = 1 AND closed = 0 AND coalesce(due, ?3) >= ?3";
    let latest = others.iter().map(|other| other.id).max().unwrap_or(0);
    database.execute(give, values![class.id, latest, class.zone.day_at(now).0]).map(drop)
}

pub(super) fn change(
    database: &mut Database,
    class: &Class,
    id: Id,
    change: &PupilChange,
) -> Result<()> {
    let pupils = Pupil::of_class(database, class)?;
    match change {
        PupilChange::Rename(name) => {
            let is_taken =
                pupils.iter().any(|other| other.id != id.0 && other.name.folded() == name.folded());
            require(!is_taken, Refusal::NameIsTaken(name.clone()))?;
            database.execute(
                "UPDATE pupils SET name = ?2, is_listed = 1 WHERE id = ?1",
                values![id.0, &**name],
            )?;
        }
        PupilChange::NewCard => {
            require(class.kind == Kind::Class, Refusal::KeyOpensNoDesk)?;
            let (card, pictures) = new_card();
            let statement = "UPDATE pupils SET code = ?2, pictures = ?3 WHERE id = ?1";
            database.execute(statement, values![id.0, card.to_string(), pictures])?;
            database.execute("DELETE FROM credentials WHERE pupil = ?1", values![id.0])?;
            database.execute(
                ADD_CREDENTIAL,
                values![class.id, card.to_string(), IdentityHash::of_card(card).0],
            )?;
        }
        PupilChange::MergeInto(other) => {
            require(
                *other != id && pupils.iter().any(|pupil| pupil.id == other.0),
                Refusal::NoLongerThere,
            )?;
            merge(database, class, id, *other)?;
        }
        PupilChange::Remove => {
            _ = database.execute("DELETE FROM pupils WHERE id = ?1", values![id.0])?
        }
    }
    Ok(())
}

/// Where both rows have done a word, the earlier attempts count.
fn merge(database: &mut Database, class: &Class, from: Id, into: Id) -> Result<()> {
    let statements = [
        "INSERT INTO assignees SELECT assignment, ?2, may_catch_up FROM assignees WHERE pupil = ?1 ON CONFLICT DO NOTHING",
        "UPDATE attempts SET pupil = ?2 WHERE pupil = ?1",
        "UPDATE rulings SET pupil = ?2 WHERE pupil = ?1 AND NOT EXISTS (SELECT 1 FROM rulings AS own WHERE own.pupil = ?2
            AND (own.assignment, own.word, own.set_aside) = (rulings.assignment, rulings.word, rulings.set_aside))",
        "UPDATE pupils SET has_opened = 1, is_listed = 1 WHERE id IN (?1, ?2)",
    ];
    // Her devices go on working. In a class one card does.
    let devices =
        (class.kind != Kind::Class).then_some("UPDATE credentials SET pupil = ?2 WHERE pupil = ?1");
    for statement in statements.into_iter().chain(devices) {
        database.execute(statement, values![from.0, into.0])?;
    }
    database.execute("DELETE FROM pupils WHERE id = ?1", values![from.0]).map(drop)
}

pub fn roster(database: &mut Database, code: Code) -> Result<Roster> {
    let class = Class::by_code(database, code)?
        .filter(|class| class.kind == Kind::Class)
        .ok_or(Refusal::WrongCode)?;
    let pupils =
        Pupil::of_class(database, &class)?.into_iter().map(|pupil| (Id(pupil.id), pupil.name));
    Ok(Roster { class: class.name, pupils: pupils.collect() })
}

/// The code of her card, if these are its pictures.
pub fn card_for(database: &mut Database, class: Code, pupil: Id, pictures: &[u8]) -> Result<Code> {
    let condition =
        "id = ?2 AND class = (SELECT id FROM classes WHERE code = ?1 AND kind = 'class')";
    let pupil = Pupil::all(database, condition, values![class.to_string(), pupil.0])?
        .pop()
        .ok_or(Refusal::WrongCode)?;
    require(pupil.pictures == pictures, Refusal::WrongPictures).map(|()| pupil.code)
}

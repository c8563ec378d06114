//! What a server's operator can do about classes. None of it shows a pupil's name or work.

use super::class::Class;
use crate::chance::unpredictable;
use crate::sql::{Database, Result, values};
use serde::Serialize;
use wordrace_game::IdentityHash;
use wordrace_protocol::{Code, Opens, Token};

const STAFF_SECRET: &str = "staff";

#[derive(Serialize)]
pub struct ListedClass {
    pub id: i64,
    /// Classes with the same one have the same link.
    pub desk: i64,
    pub kind: &'static str,
    pub name: String,
    pub code: Option<Code>,
    pub pupils: u32,
    pub assignments: u32,
    pub has_work: bool,
    /// The same for all that were made from one address.
    pub source: u16,
    pub kept_until: String,
}

pub fn list(database: &mut Database) -> Result<Vec<ListedClass>> {
    let query = format!(
        "SELECT {}, source, (SELECT count(*) FROM pupils WHERE class = classes.id),
            (SELECT count(*) FROM assignments WHERE class = classes.id) FROM classes ORDER BY id",
        super::class::COLUMNS
    );
    let listed = |(class, (source, pupils, assignments))| {
        let Class { id, teacher, kind, name, code, expires, has_work, .. } = Class::read(class);
        let (kind, name, kept_until) = (kind.name(), name.to_string(), expires.to_string());
        ListedClass {
            id,
            desk: teacher,
            kind,
            name,
            code,
            pupils,
            assignments,
            has_work,
            source,
            kept_until,
        }
    };
    Ok(database.all_in_two(&query, values![])?.into_iter().map(listed).collect())
}

/// `wanted` is a class's number or its code.
pub fn find(database: &mut Database, wanted: &str) -> Result<Option<ListedClass>> {
    let (all, code) = (list(database)?, wanted.parse().ok());
    let by_code = all.iter().position(|class| class.code.is_some() && class.code == code);
    let index = by_code.or_else(|| all.iter().position(|class| Ok(class.id) == wanted.parse()));
    Ok(index.and_then(|index| all.into_iter().nth(index)))
}

pub fn delete(database: &mut Database, class: i64) -> Result<()> {
    Class::find(database, "id = ?1", values![class])?.map_or(Ok(()), |class| class.delete(database))
}

/// The old one opens nothing any more.
pub fn new_key(database: &mut Database, desk: i64) -> Result<Token> {
    let key = Token::random_key(unpredictable);
    let statement = "UPDATE teachers SET key_hash = ?2 WHERE id = ?1";
    database.execute(statement, values![desk, IdentityHash::of_token(key).0]).map(|_| key)
}

/// `None` until the operator has asked for one.
pub fn staff_secret(database: &mut Database) -> Result<Option<Code>> {
    let stored = crate::secrets::get(database, STAFF_SECRET)?;
    Ok(stored.and_then(|bytes| String::from_utf8(bytes).ok()?.parse().ok()))
}

pub fn new_staff_secret(database: &mut Database) -> Result<Code> {
    let secret = Code::random(Opens::Card, unpredictable);
    crate::secrets::set(database, STAFF_SECRET, secret.to_string().as_bytes()).map(|()| secret)
}

//! How many desks, classes, homework and lessons the store takes, and what gives way to a new one.

use super::class::{Kind, erase_expired};
use super::require;
use crate::sql::{Database, Result, values};
use wordrace_game::Source;
use wordrace_protocol::Refusal;

/// Who asks for a place, and how many there are.
#[derive(Clone, Copy)]
pub struct Places {
    pub source: Source,
    /// Of each of the four sorts.
    pub most: u32,
    /// Whether anybody can ask. If so, no address gets more than a share.
    pub is_public: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Desk,
    Of(Kind),
}

/// Any address may have so many, as long as there is a place at all.
const FEW: u32 = 10;

impl Sort {
    /// A table with a condition, and the further condition for one in which nobody has worked.
    fn rows(self) -> (String, &'static str) {
        match self {
            Self::Of(kind) => (format!("classes WHERE kind = '{}'", kind.name()), "has_work = 0"),
            Self::Desk => (
                "teachers WHERE has_desk = 1".into(),
                "id NOT IN (SELECT teacher FROM classes UNION SELECT teacher FROM lists)",
            ),
        }
    }
}

impl Places {
    /// An address may have a quarter as many as are left. So each that fills its share leaves most of
    /// the rest, where a fixed share would let a few take everything.
    pub(super) fn take(self, database: &mut Database, sort: Sort, now: i64) -> Result<()> {
        let counts =
            format!("SELECT count(*), count(*) FILTER (WHERE source = ?1) FROM {}", sort.rows().0);
        // Whether there is a free place, and whether this address would be given it.
        let standing = |database: &mut Database| -> Result<(bool, bool)> {
            let (count, own): (u32, u32) =
                database.first(&counts, values![self.source.0])?.unwrap_or_default();
            let free = self.most.saturating_sub(count);
            Ok((free > 0, !self.is_public || own < FEW || own < free / 4))
        };
        if standing(database)? == (true, true) {
            return Ok(());
        }
        erase_expired(database, now)?;
        let has_place = match standing(database)? {
            (true, true) => true,
            // An address that has had its share costs nobody else a class or homework.
            (_, false) if sort != Sort::Of(Kind::Lesson) => false,
            _ => self.erase_empty(database, sort)?,
        };
        require(has_place, Refusal::ServerHoldsAllHomework)
    }

    /// The oldest in which nobody has worked, of the address that has most such. Returns whether one went.
    ///
    /// Homework that nobody has begun may be next week's. So an address keeps more than a school sets
    /// ahead, and never loses one to its own next. An empty lesson is worth nothing to anybody.
    fn erase_empty(self, database: &mut Database, sort: Sort) -> Result<bool> {
        let (rows, is_empty) = sort.rows();
        let by_source = format!(
            "SELECT source, count(*) FROM {rows} AND {is_empty} GROUP BY source ORDER BY 2 DESC, 1"
        );
        let empty: Vec<(u16, u32)> = database.all(&by_source, values![])?;
        let own = empty
            .iter()
            .find(|(source, _)| *source == self.source.0)
            .map_or(0, |(_, count)| *count);
        let hoards = |&&(source, count): &&(u16, u32)| match sort {
            Sort::Of(Kind::Lesson) => count >= FEW.min(self.most),
            _ => source != self.source.0 && count > (self.most / 20).max(own + 1).max(FEW / 2),
        };
        let Some(&(source, _)) = empty.iter().find(hoards) else { return Ok(false) };
        tracing::warn!(
            source,
            reason = "the store is full, and its address hoards",
            "erased something empty"
        );
        let oldest = |column| {
            format!(
                "SELECT {column} FROM {rows} AND {is_empty} AND source = ?1 ORDER BY id LIMIT 1"
            )
        };
        let statement = match sort {
            Sort::Of(Kind::Class) => format!("DELETE FROM classes WHERE id = ({})", oldest("id")),
            Sort::Of(_) => format!("DELETE FROM teachers WHERE id = ({})", oldest("teacher")),
            Sort::Desk => format!("DELETE FROM teachers WHERE id = ({})", oldest("id")),
        };
        Ok(database.execute(&statement, values![source])? > 0)
    }
}

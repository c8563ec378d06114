//! The languages that ssh visitors have chosen.

use super::sql::{Database, Result, values};
use wordrace_game::IdentityHash;
use wordrace_protocol::ChosenLanguages;

/// Keys cost nothing to make, so the earliest choices give way.
const MAX_ROWS: u32 = 100_000;

pub(super) fn of(database: &mut Database, visitor: IdentityHash) -> Result<ChosenLanguages> {
    let query = "SELECT interface, words FROM languages WHERE identity = ?1";
    let (interface, words): (String, String) =
        database.first(query, values![visitor.0])?.unwrap_or_default();
    Ok(ChosenLanguages { interface: interface.into(), words: words.into() })
}

pub(super) fn save(
    database: &mut Database,
    visitor: IdentityHash,
    chosen: &ChosenLanguages,
) -> Result<()> {
    database.transaction(|database| {
        database.execute("DELETE FROM languages WHERE identity = ?1", values![visitor.0])?;
        let insert = "INSERT INTO languages (identity, interface, words) VALUES (?1, ?2, ?3)";
        database.execute(insert, values![visitor.0, &*chosen.interface, &*chosen.words])?;
        let prune = "DELETE FROM languages WHERE id <= (SELECT max(id) FROM languages) - ?1";
        database.execute(prune, values![MAX_ROWS]).map(drop)
    })
}

//! The commands that copy or change what is stored.

use super::{admin::counted, deployment::Deployment};
use crate::{admin::Command, config::StoreFlags};
use anyhow::{Context, Result, ensure};
use std::{io::Write, path::Path};
use wordrace_protocol::Name;
use wordrace_store::{Sqlite, backup, maintenance, postgres};
use wordrace_store::{classes::operator, sql::Database};

/// In the data folder. The package's daily backups go there.
const BACKUPS: &str = "backups";

pub(super) fn back_up(file: &Path, deployment: &Deployment, out: &mut impl Write) -> Result<()> {
    let written = backup::write(file, |empty| match deployment {
        Deployment::Folder(data) => Sqlite::existing(data)?.copy_into(empty),
        Deployment::Cluster(postgres) => {
            postgres::back_up(&mut *postgres.connect_without_migrating()?, empty)
        }
    });
    written.with_context(|| format!("cannot back up {deployment} into {}", file.display()))?;
    Ok(writeln!(out, "Backed up {deployment} in {}.", file.display())?)
}

/// `None` stands for everybody of that name, in a class or not.
fn class_meant(database: &mut Database, name: &Name, given: Option<&str>) -> Result<Option<i64>> {
    match given {
        Some("all") => Ok(None),
        Some(given) => Ok(Some(super::admin::find_class(database, given)?.id)),
        None => {
            let (ids, mut classes) =
                (maintenance::rosters_with(database, name)?, operator::list(database)?);
            classes.retain(|class| ids.contains(&class.id));
            let named: Vec<String> =
                classes.iter().map(|class| format!("{} ({})", class.id, class.name)).collect();
            ensure!(
                ids.len() < 2,
                "nothing is erased: the classes {} each have a pupil called {name}; say which with --class, or give --class all",
                named.join(", ")
            );
            Ok(None)
        }
    }
}

pub(super) fn forget(
    name: &Name,
    class: Option<&str>,
    flags: &StoreFlags,
    out: &mut impl Write,
) -> Result<()> {
    let deployment = flags.deployment()?;
    let mut database = deployment.database()?;
    let class = class_meant(&mut *database, name, class)?;
    let erase = |database: &mut Database| match class {
        Some(class) => maintenance::forget_in_class(database, name, class),
        None => maintenance::forget(database, name),
    };
    let only = class
        .map(|class| maintenance::identities_in_class(&mut *database, name, class))
        .transpose()?;
    let rooms = deployment.ask(&Command::Forget { name: name.clone(), only })?.unwrap_or_default();
    let seats = rooms.iter().map(|room| room.players.len()).max().unwrap_or(0);
    let mut players = erase(&mut *database)?.max(seats);
    let mut unreached = String::new();
    if let Some(folder) = flags.folder_of_the_store().map(|data| data.join(BACKUPS)) {
        let files = backup::files_under(&folder)
            .with_context(|| format!("cannot look for the name in {}", folder.display()))?;
        for path in files {
            match backup::open(&path).and_then(|mut copy| erase(&mut *copy)) {
                Ok(count) => players = players.max(count),
                Err(error) => unreached += &format!("\n  {}: {error}", path.display()),
            }
        }
    }
    ensure!(
        unreached.is_empty(),
        "{name} is erased from the store, but not erased yet from these among its backups; delete them, or mend the cause and run this again:{unreached}"
    );
    ensure!(
        players > 0,
        "no player is called {name}, or is any longer; `wordrace-server export` shows the names"
    );
    Ok(writeln!(out, "Erased {} called {name}.", counted(players, "player"))?)
}

pub(super) fn migrate(flags: &StoreFlags, out: &mut impl Write) -> Result<()> {
    let to = Deployment::of_url(
        flags.database.as_deref().context("name the PostgreSQL database with --database")?,
    )?;
    let from = Deployment::Folder(flags.folder()?);
    ensure!(
        from.ask(&Command::Database)?.is_none(),
        "a server is running on {from}; stop it first, and its rooms move too"
    );
    for (table, rows) in postgres::import(&mut *from.database()?, &mut *to.database()?)? {
        writeln!(out, "{table:<12} {rows:>9}")?;
    }
    Ok(writeln!(out, "Copied {from} into {to}. The folder still holds all that it did.")?)
}

//! The commands that copy or change what is stored.

use super::{admin::counted, deployment::Deployment, flags::StoreFlags};
use crate::admin::Command;
use crate::store::sql::{Access, Backend};
use crate::store::{Sqlite, backup, maintenance, postgres};
use anyhow::{Context, Result, ensure};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use wordrace_protocol::Name;

/// In the data folder. The package's daily backups go there.
const BACKUPS: &str = "backups";

pub(super) fn back_up(file: &Path, deployment: &Deployment, out: &mut impl Write) -> Result<()> {
    let written = backup::write(file, |empty| match deployment {
        Deployment::Folder(data) => Sqlite::existing(data)?.copy_into(empty),
        Deployment::Cluster(postgres) => postgres::back_up(
            &mut *postgres.connect_without_migrating()?,
            &mut *empty.connect(Access::Maintain)?,
        ),
    });
    written.with_context(|| format!("cannot back up into {}", file.display()))?;
    Ok(writeln!(out, "Backed up {deployment} in {}.", file.display())?)
}

pub(super) fn forget(name: &Name, flags: &StoreFlags, out: &mut impl Write) -> Result<()> {
    let deployment = flags.deployment()?;
    let mut database = deployment.database()?;
    let rooms = deployment.ask(&Command::Forget(name.clone()))?.unwrap_or_default();
    let seats = rooms.iter().map(|room| room.players.len()).max().unwrap_or(0);
    let mut players = maintenance::forget(&mut *database, name)?.max(seats);
    for path in flags.folder().map_or(Ok(Vec::new()), |data| backups_in(&data))? {
        let backup = Sqlite { path };
        let erased = backup
            .connect(Access::Maintain)
            .and_then(|mut copy| maintenance::forget(&mut *copy, name));
        players = players.max(
            erased
                .with_context(|| format!("{name} is erased, but not from the backup {backup}"))?,
        );
    }
    ensure!(
        players > 0,
        "no player is called {name}, or is any longer; `wordrace-server export` shows the names"
    );
    Ok(writeln!(out, "Erased {} called {name}.", counted(players, "player"))?)
}

fn backups_in(data: &Path) -> Result<Vec<PathBuf>> {
    let folder = data.join(BACKUPS);
    let paths: io::Result<Vec<PathBuf>> = match folder.read_dir() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()),
    };
    let mut backups = Vec::new();
    for path in
        paths.with_context(|| format!("cannot look for the name in {}", folder.display()))?
    {
        ensure!(
            !backup::is_unfinished(&path),
            "not erased yet from the unfinished backup {}; let it finish, or delete it, and run this again",
            path.display()
        );
        if backup::is_database(&path)
            .with_context(|| format!("cannot look for the name in {}", path.display()))?
        {
            backups.push(path);
        }
    }
    Ok(backups)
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

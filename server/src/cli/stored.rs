//! The commands that change what is stored.

use super::{admin::counted, deployment::Deployment, flags::StoreFlags};
use crate::admin::Command;
use crate::store::{maintenance, postgres};
use anyhow::{Context, Result, ensure};
use std::io::Write;
use wordrace_protocol::Name;

pub(super) fn forget(name: &Name, deployment: &Deployment, out: &mut impl Write) -> Result<()> {
    let mut database = deployment.database()?;
    let rooms = deployment.ask(&Command::Forget(name.clone()))?.unwrap_or_default();
    let seats = rooms.iter().map(|room| room.players.len()).max().unwrap_or(0);
    let players = maintenance::forget(&mut *database, name)?.max(seats);
    ensure!(players > 0, "no player is called {name}; `wordrace-server export` shows the names");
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

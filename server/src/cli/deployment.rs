//! Where an operator's command finds the store, and the servers that use it.

use crate::admin::{Answer, Command, RoomReport, channel};
use crate::{cluster, config::StoreFlags};
use anyhow::{Context, Error, Result, bail};
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};
use wordrace_store::sql::{Access, Backend, Database};
use wordrace_store::{Sqlite, create_folder, postgres::Postgres};

/// A file in the data folder of a server whose last start that succeeded had `--database`.
const NODE_MARK: &str = "uses-postgresql";

pub(super) enum Deployment {
    Folder(PathBuf),
    Cluster(Box<Postgres>),
}

impl Deployment {
    /// A node that runs on the folder says which database it uses.
    pub(super) fn of_folder(data: PathBuf) -> Result<Self> {
        let answers = ask_folder(&data, &Command::Database)?;
        let is_running = !answers.is_empty();
        match answers.into_iter().flatten().find_map(|reply| reply.database) {
            Some(url) => Self::of_url(&url),
            None if !is_running && Self::is_a_nodes_folder(&data) => bail!(
                "the server of {} keeps everything in PostgreSQL, and is not running; name that with --database",
                data.display()
            ),
            None => Ok(Self::Folder(data)),
        }
    }

    pub(super) fn is_a_nodes_folder(data: &Path) -> bool {
        data.join(NODE_MARK).exists()
    }

    /// So that no command takes a file from before `migrate` for the store while its node is away.
    pub(super) fn mark_folder(data: &Path, is_node: bool) -> io::Result<()> {
        let mark = data.join(NODE_MARK);
        if is_node {
            create_folder(data).and_then(|()| fs::write(mark, ""))
        } else if mark.exists() {
            fs::remove_file(mark)
        } else {
            Ok(())
        }
    }

    pub(super) fn of_url(url: &str) -> Result<Self> {
        Ok(Self::Cluster(Box::new(url.parse().map_err(Error::msg)?)))
    }

    pub(super) fn database(&self) -> Result<Box<Database>> {
        Ok(match self {
            Self::Folder(data) => Sqlite::existing(data)?.connect(Access::Maintain)?,
            Self::Cluster(postgres) => postgres.connect(Access::Maintain)?,
        })
    }

    /// Asks every server. `None` if none runs.
    pub(super) fn ask(&self, command: &Command) -> Result<Option<Vec<RoomReport>>> {
        let answers = match self {
            Self::Folder(data) => ask_folder(data, command)?,
            Self::Cluster(_) => cluster::ask_all(&mut *self.database()?, command)?,
        };
        let problems: Vec<&str> =
            answers.iter().filter_map(|answer| answer.as_ref().err().map(String::as_str)).collect();
        if !problems.is_empty() {
            bail!("{}", problems.join("\n"));
        }
        Ok((!answers.is_empty())
            .then(|| answers.into_iter().flatten().flat_map(|reply| reply.rooms).collect()))
    }

    pub(super) fn ask_running(&self, command: &Command) -> Result<Vec<RoomReport>> {
        let advice = if cfg!(unix) {
            "name its folder with --data"
        } else {
            "here only --database reaches one"
        };
        self.ask(command)?.with_context(|| format!("no server is running on {self}; {advice}"))
    }
}

impl fmt::Display for Deployment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Folder(data) => data.display().fmt(f),
            Self::Cluster(postgres) => postgres.fmt(f),
        }
    }
}

fn ask_folder(data: &Path, command: &Command) -> Result<Vec<Answer>> {
    match channel::ask_all(data, command) {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(Vec::new()),
        answers => answers.with_context(|| {
            format!("cannot reach the servers of {}; run this as the server's user", data.display())
        }),
    }
}

impl StoreFlags {
    pub(super) fn deployment(&self) -> Result<Deployment> {
        self.database
            .as_deref()
            .map_or_else(|| Deployment::of_folder(self.folder()?), Deployment::of_url)
    }

    /// Beside a database, the usual folder may be another server's.
    pub(super) fn folder_of_the_store(&self) -> Option<PathBuf> {
        let is_named = self.data.is_some() || self.database.is_none();
        self.folder().ok().filter(|data| is_named || Deployment::is_a_nodes_folder(data))
    }
}

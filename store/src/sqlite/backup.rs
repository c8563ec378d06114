//! A backup: one SQLite file, which has its name only once it is whole and on the disk.

use super::{Sqlite, file, private};
use crate::StoreError;
use crate::sql::{Access, Backend, Database, Result};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// At any depth, and without those that SQLite keeps beside a database. `folder` need not exist.
pub fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if folder.try_exists()? {
        for entry in folder.read_dir()? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                files.extend(files_under(&entry.path())?);
            } else {
                files.push(entry.path());
            }
        }
    }
    let beside: HashSet<PathBuf> =
        files.iter().flat_map(|path| file::with_side_files(path).into_iter().skip(1)).collect();
    files.retain(|path| !beside.contains(path));
    Ok(files)
}

/// To change it. Its name may be any.
pub fn open(path: &Path) -> Result<Box<Database>> {
    const START: &[u8] = b"SQLite format 3\0";
    if path.extension() == Some("part".as_ref()) {
        return Err(StoreError::Other("it is unfinished".into()));
    }
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)?.take(START.len() as u64).read_to_end(&mut start)?;
    }
    if start != START {
        return Err(StoreError::Other("it is compressed, or is no backup".into()));
    }
    Sqlite { path: path.into() }.connect(Access::Maintain)
}

/// `fill` is given an empty file.
pub fn write(path: &Path, fill: impl FnOnce(&Sqlite) -> Result<()>) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(StoreError::Other("it exists already; name a new file".into()));
    }
    let draft =
        Sqlite { path: path.with_added_extension(format!("{:08x}.part", rand::random::<u32>())) };
    private::create_file(&draft.path)?;
    let outcome = fill(&draft)
        .and_then(|()| file::inspect(&draft.path))
        .and_then(|()| Ok(put_in_place(&draft.path, path)?));
    for leftover in file::with_side_files(&draft.path) {
        let _ = fs::remove_file(leftover);
    }
    outcome
}

fn put_in_place(draft: &Path, path: &Path) -> io::Result<()> {
    File::options().write(true).open(draft)?.sync_all()?;
    fs::rename(draft, path)?;
    #[cfg(unix)]
    if let Some(folder) = std::path::absolute(path)?.parent() {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

impl Sqlite {
    /// As it is at one moment. No save waits for it.
    pub fn copy_into(&self, empty: &Self) -> Result<()> {
        let path = std::path::absolute(&empty.path)?;
        let path =
            path.to_str().ok_or_else(|| StoreError::Other("its name is not Unicode".into()))?;
        Ok(file::open_to_read(&self.path)?.execute("VACUUM INTO ?1", [path]).map(drop)?)
    }
}

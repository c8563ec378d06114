//! The store holds keys and marks, so its files are for their owner alone. On Windows they have the
//! permissions of their folder.

use std::fs::{DirBuilder, OpenOptions};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::{io, path::Path};

pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// An empty one, which SQLite takes for a new database. It gives its other files the same mode.
pub(super) fn create_file(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true).create_new(true).open(path).map(drop)
}

/// For a database that an earlier release made, or that was restored by a plain copy.
#[cfg(unix)]
pub(super) fn restrict(database: &Path) {
    for path in super::file::with_side_files(database) {
        let mode = std::fs::metadata(&path).map_or(0, |file| file.permissions().mode());
        if mode & 0o077 != 0
            && let Err(error) =
                std::fs::set_permissions(&path, PermissionsExt::from_mode(mode & 0o700))
        {
            tracing::warn!(
                "others can read {}, and that cannot be changed: {error}",
                path.display()
            );
        }
    }
}

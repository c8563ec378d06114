//! The files that a host reads and writes. Errors are sentences for the player.

use crate::catalogue;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use wordrace_protocol::{MAX_LIST_BYTES, clean};

/// Reads one byte more than may be sent, so that a longer list is refused and not cut.
pub(crate) fn read_list(path: &str) -> Result<Vec<u8>, String> {
    let mut list = Vec::new();
    let read = File::open(expand(path))
        .and_then(|file| file.take(MAX_LIST_BYTES as u64 + 1).read_to_end(&mut list));
    read.map(|_| list).map_err(|error| catalogue().cannot_read_file(clean(path), error))
}

/// Never overwrites. Without a path it takes the first free name in the current folder. `again` is how to
/// name another file.
pub(crate) fn save_results(path: Option<&str>, csv: &str, again: &str) -> Result<String, String> {
    let numbered = (1..).map(|number| PathBuf::from(format!("wordrace-results-{number}.csv")));
    let path = path
        .map(expand)
        .or_else(|| numbered.into_iter().find(|path| !path.exists()))
        .unwrap_or_default();
    let shown = clean(&path.to_string_lossy()).into_owned();
    match File::create_new(&path).and_then(|mut file| file.write_all(csv.as_bytes())) {
        Ok(()) => Ok(catalogue().results_saved(shown)),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Err(catalogue().file_exists(shown, again))
        }
        Err(error) => Err(catalogue().cannot_save_file(shown, error, again)),
    }
}

/// No shell has seen a path that is typed into the game.
fn expand(path: &str) -> PathBuf {
    path.strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

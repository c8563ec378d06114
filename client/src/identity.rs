//! The random secret that names a player's record: one for each server and name.

use sha2::{Digest, Sha256};
use std::fs::{self, DirBuilder, OpenOptions};
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;
use wordrace_protocol::{Identity, Name};

/// Reads the secret from `data_folder`, or makes it there. `dana` and `Dana` have the same one.
pub(crate) fn load(data_folder: &Path, server: &str, name: &Name) -> io::Result<Identity> {
    let folder = data_folder.join("identities");
    let file_of = |spelling: &str| {
        let key = Sha256::digest(format!("{server}\n{spelling}"));
        folder.join(key.iter().take(16).map(|byte| format!("{byte:02x}")).collect::<String>())
    };
    // A secret that is stored under a spelling with capitals keeps its record.
    let folded = name.folded();
    let spellings = [name.to_string(), folded.clone(), capitalised(&folded), name.to_uppercase()];
    let stored = spellings.iter().map(|spelling| file_of(spelling)).find(|path| path.exists());
    let stored = stored.map(|path| read(&path)).transpose()?;
    let for_all_spellings = file_of(&folded);
    if !for_all_spellings.exists() {
        create(&folder, &for_all_spellings, stored.unwrap_or(Identity(rand::random())))?;
    }
    stored.map_or_else(|| read(&for_all_spellings), Ok)
}

fn capitalised(name: &str) -> String {
    let word = |word: &str| -> String {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    name.split_inclusive(' ').map(word).collect()
}

fn read(path: &Path) -> io::Result<Identity> {
    let secret = fs::read(path)?.try_into();
    secret
        .map(Identity)
        .map_err(|_| io::Error::other(crate::catalogue().identity_is_damaged(path.display())))
}

pub(crate) fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    folders.mode(0o700);
    folders.recursive(true).create(folder)
}

/// Two clients may do this at the same moment. The first whole file wins, and both read it.
fn create(folder: &Path, path: &Path, secret: Identity) -> io::Result<()> {
    let mut files = OpenOptions::new();
    #[cfg(unix)]
    files.mode(0o600);
    make_private_folder(folder)?;
    let draft = folder.join(format!("draft-{}", rand::random::<u64>()));
    let mut file = files.write(true).create_new(true).open(&draft)?;
    let placed = file.write_all(&secret.0).and_then(|()| file.sync_all()).and_then(|()| {
        match fs::hard_link(&draft, path) {
            // Some file systems have no links.
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => fs::rename(&draft, path),
            _ => Ok(()),
        }
    });
    let _ = fs::remove_file(&draft);
    placed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_player_however_it_is_spelled_and_keeps_a_secret_stored_with_capitals() {
        let folder = tempfile::tempdir().unwrap();
        let of = |name: &str| load(folder.path(), "host:7878", &name.parse().unwrap()).unwrap();
        assert_eq!(of("dana"), of("Dana"));
        assert_ne!(of("dana"), of("Dan"));

        let key = Sha256::digest("host:7878\nMary Lou");
        let file: String = key[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        fs::write(folder.path().join("identities").join(file), [7; 16]).unwrap();
        assert_eq!(["mary lou", "MARY lou", "Mary Lou"].map(of), [Identity([7; 16]); 3]);
    }
}

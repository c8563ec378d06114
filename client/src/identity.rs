//! The random secret that names a player's record: one for each server and name.

use sha2::{Digest, Sha256};
use std::fs::{self, DirBuilder, OpenOptions};
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;
use wordrace_protocol::{Identity, Name};

/// Reads the secret from `data_folder`, or makes it there.
pub(crate) fn load(data_folder: &Path, server: &str, name: &Name) -> io::Result<Identity> {
    let folder = data_folder.join("identities");
    let key = Sha256::digest(format!("{server}\n{name}"));
    let path =
        folder.join(key.iter().take(16).map(|byte| format!("{byte:02x}")).collect::<String>());
    if !path.exists() {
        create(&folder, &path)?;
    }
    let secret = fs::read(&path)?.try_into();
    secret
        .map(Identity)
        .map_err(|_| io::Error::other(crate::catalogue().identity_is_damaged(path.display())))
}

/// Two clients may do this at the same moment. The first whole file wins, and both read it.
fn create(folder: &Path, path: &Path) -> io::Result<()> {
    let (mut folders, mut files) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        folders.mode(0o700);
        files.mode(0o600);
    }
    folders.recursive(true).create(folder)?;
    let draft = folder.join(format!("draft-{}", rand::random::<u64>()));
    let mut file = files.write(true).create_new(true).open(&draft)?;
    let placed =
        file.write_all(&rand::random::<[u8; 16]>()).and_then(|()| file.sync_all()).and_then(|()| {
            match fs::hard_link(&draft, path) {
                // Some file systems have no links.
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                    fs::rename(&draft, path)
                }
                _ => Ok(()),
            }
        });
    let _ = fs::remove_file(&draft);
    placed
}

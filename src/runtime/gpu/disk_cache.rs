//! Compiled kernels on disk. The cache is disposable: whatever goes wrong with it, the kernel is compiled again.
//!
//! A file is named by the SHA-256 of its key. It holds a SHA-256 of that name and the binary, and then the binary.
//!
//! Whoever can write an entry can run code in the process. So a folder or a file counts only if no one can write it but
//! this user, root, or the owner of the library itself. Within any other folder, each user keeps a private one.

use invar_base::loader::Object;
use sha2::{Digest, Sha256};
use std::ffi::OsStr;
use std::fs::{DirBuilder, File, Metadata, Permissions, TryLockError};
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How long to wait for another process that is compiling the same kernel, and how often to look.
const PATIENCE: Duration = Duration::from_secs(60);
const PAUSE: Duration = Duration::from_millis(50);

fn this_user() -> u32 {
    // SAFETY: it takes no argument, and cannot fail.
    unsafe { libc::geteuid() }
}

fn owner_of_library() -> Option<u32> {
    let library = Object::ours()?;
    // SAFETY: this library is never unloaded.
    let path = unsafe { library.path() };
    Some(std::fs::metadata(OsStr::from_bytes(path.to_bytes())).ok()?.uid())
}

fn is_trusted(metadata: &Metadata) -> bool {
    const ROOT: u32 = 0;
    const GROUP_OR_OTHERS_WRITE: u32 = 0o022;
    let owner = metadata.uid();
    metadata.mode() & GROUP_OR_OTHERS_WRITE == 0
        && (owner == this_user() || owner == ROOT || Some(owner) == owner_of_library())
}

fn is_trusted_folder(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_dir() && is_trusted(&metadata))
}

/// While it lives, other processes wait for this one's entry.
pub struct Claim {
    path: PathBuf,
    file: File,
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Unlocked by hand, since the child of a `fork` may share the file.
        let _ = std::fs::remove_file(&self.path).and(self.file.unlock());
    }
}

pub struct Entry {
    /// The cache's folder, and this user's within it.
    folders: [PathBuf; 2],
    file: String,
}

impl Entry {
    /// The entry for `source` as built by `compiler`, which names the options and the target too.
    pub fn new(folder: &Path, compiler: &str, source: &str) -> Self {
        let key = Sha256::new().chain_update(compiler).chain_update([0]).chain_update(source).finalize();
        Self { folders: [folder.into(), folder.join(format!("user-{}", this_user()))], file: format!("{key:x}.bin") }
    }

    /// It covers the name, so that one kernel's file cannot be passed off as another's.
    fn digest(&self, binary: &[u8]) -> sha2::digest::Output<Sha256> {
        Sha256::new().chain_update(&self.file).chain_update(binary).finalize()
    }

    pub fn read(&self) -> Option<Vec<u8>> {
        self.folders.iter().filter(|folder| is_trusted_folder(folder)).find_map(|folder| self.read_from(folder))
    }

    fn read_from(&self, folder: &Path) -> Option<Vec<u8>> {
        // The flag keeps a named pipe from blocking. The open file is checked, so it cannot be swapped afterwards.
        let mut file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(folder.join(&self.file)).ok()?;
        file.metadata().ok().filter(|metadata| metadata.is_file() && is_trusted(metadata))?;
        let mut contents = Vec::new();
        file.read_to_end(&mut contents).ok()?;
        let (digest, binary) = contents.split_at_checked(Sha256::output_size())?;
        (self.digest(binary)[..] == *digest).then(|| binary.to_vec())
    }

    /// The first of the folders that is trusted, once it has been made.
    fn folder_to_write(&self) -> io::Result<&Path> {
        for folder in &self.folders {
            DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
            if is_trusted_folder(folder) {
                return Ok(folder);
            }
        }
        Err(io::ErrorKind::PermissionDenied.into())
    }

    /// Waits for a process that has claimed the entry, so that the ranks of a job compile each kernel once. A claim
    /// only saves work: without one, the entry is just as safe to write.
    pub fn claim(&self) -> io::Result<Claim> {
        let entry = self.folder_to_write()?.join(&self.file);
        let (path, start) = (entry.with_extension("lock"), Instant::now());
        let flags = libc::O_NOFOLLOW | libc::O_NONBLOCK;
        let file =
            File::options().write(true).create(true).truncate(false).mode(0o600).custom_flags(flags).open(&path)?;
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if start.elapsed() < PATIENCE && !entry.exists() => {
                    std::thread::sleep(PAUSE);
                }
                Err(TryLockError::WouldBlock) => return Err(io::ErrorKind::WouldBlock.into()),
                // A file system may have no locks, and the file must still go.
                _ => return Ok(Claim { path, file }),
            }
        }
    }

    /// Other processes see the whole file or none of it. Whoever may enter the folder may read it.
    pub fn write(&self, binary: &[u8]) -> io::Result<()> {
        let folder = self.folder_to_write()?;
        let mut file = tempfile::Builder::new().permissions(Permissions::from_mode(0o644)).tempfile_in(folder)?;
        file.write_all(&self.digest(binary))?;
        file.write_all(binary)?;
        file.persist(folder.join(&self.file))?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder that does not depend on the umask.
    fn private_folder() -> tempfile::TempDir {
        tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir().unwrap()
    }

    #[test]
    fn an_entry_is_found_only_under_its_own_key() {
        let folder = private_folder();
        let folder = folder.path().join("made/on/demand");
        let (entry, other) = (Entry::new(&folder, "compiler", "source"), Entry::new(&folder, "compiler", "source 2"));
        entry.write(b"binary").unwrap();
        assert_eq!(entry.read().unwrap(), b"binary");
        assert_eq!(Entry::new(&folder, "compiler 2", "source").read(), None);
        assert_eq!(other.read(), None);
        std::fs::rename(folder.join(&entry.file), folder.join(&other.file)).unwrap();
        assert_eq!(other.read(), None);
    }

    #[test]
    fn a_truncated_or_altered_entry_is_a_miss() {
        let folder = private_folder();
        let entry = Entry::new(folder.path(), "compiler", "source");
        entry.write(b"binary").unwrap();
        let path = folder.path().join(&entry.file);
        let whole = std::fs::read(&path).unwrap();
        for at in 0..whole.len() {
            std::fs::write(&path, &whole[..at]).unwrap();
            assert_eq!(entry.read(), None);
            let mut altered = whole.clone();
            altered[at] ^= 1;
            std::fs::write(&path, altered).unwrap();
            assert_eq!(entry.read(), None);
        }
    }
}

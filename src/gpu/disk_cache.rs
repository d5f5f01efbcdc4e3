//! Compiled kernels on disk. The cache is disposable: whatever goes wrong with it, the kernel is compiled again.
//!
//! A file is named by the SHA-256 of its key, and holds the SHA-256 of the binary followed by the binary.

use sha2::{Digest, Sha256};
use std::fs::{DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How long to wait for another process that is compiling the same kernel, and how often to look.
const PATIENCE: Duration = Duration::from_secs(60);
const PAUSE: Duration = Duration::from_millis(50);

/// While it lives, other processes wait for this one's entry.
pub struct Claim(PathBuf, File);

impl Drop for Claim {
    fn drop(&mut self) {
        // Unlocked by hand, since the child of a `fork` may share the file.
        let _ = std::fs::remove_file(&self.0).and(self.1.unlock());
    }
}

pub struct Entry {
    folder: PathBuf,
    file: String,
}

impl Entry {
    /// The entry for `source` as built by `compiler`, which names the options and the target too.
    pub fn new(folder: &Path, compiler: &str, source: &str) -> Self {
        let key = Sha256::new().chain_update(compiler).chain_update([0]).chain_update(source).finalize();
        Self { folder: folder.into(), file: format!("{key:x}.bin") }
    }

    pub fn read(&self) -> Option<Vec<u8>> {
        let contents = std::fs::read(self.folder.join(&self.file)).ok()?;
        let (digest, binary) = contents.split_at_checked(Sha256::output_size())?;
        (Sha256::digest(binary)[..] == *digest).then(|| binary.to_vec())
    }

    /// Waits for a process that has claimed the entry, so that the ranks of a job compile each kernel once. A claim
    /// only saves work: without one, the entry is just as safe to write.
    pub fn claim(&self) -> io::Result<Claim> {
        self.make_folder()?;
        let (path, start) = (self.folder.join(&self.file).with_extension("lock"), Instant::now());
        let file = File::create(&path)?;
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock)
                    if start.elapsed() < PATIENCE && !self.folder.join(&self.file).exists() =>
                {
                    std::thread::sleep(PAUSE);
                }
                Err(TryLockError::WouldBlock) => return Err(io::ErrorKind::WouldBlock.into()),
                // A file system may have no locks, and the file must still go.
                _ => return Ok(Claim(path, file)),
            }
        }
    }

    fn make_folder(&self) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(&self.folder)
    }

    /// Other processes see the whole file or none of it.
    pub fn write(&self, binary: &[u8]) -> io::Result<()> {
        self.make_folder()?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(&Sha256::digest(binary))?;
        file.write_all(binary)?;
        file.persist(self.folder.join(&self.file))?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_found_only_under_its_own_key() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path().join("made/on/demand");
        Entry::new(&folder, "compiler", "source").write(b"binary").unwrap();
        assert_eq!(Entry::new(&folder, "compiler", "source").read().unwrap(), b"binary");
        assert_eq!(Entry::new(&folder, "compiler 2", "source").read(), None);
        assert_eq!(Entry::new(&folder, "compiler", "source 2").read(), None);
    }

    #[test]
    fn a_truncated_or_altered_entry_is_a_miss() {
        let folder = tempfile::tempdir().unwrap();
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

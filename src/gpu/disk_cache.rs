//! Compiled kernels on disk. The cache is disposable: whatever goes wrong with it, the kernel is compiled again.
//!
//! A file is named by the SHA-256 of its key, and holds the SHA-256 of the binary followed by the binary.

use sha2::{Digest, Sha256};
use std::fs::DirBuilder;
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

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

    /// Other processes see the whole file or none of it.
    pub fn write(&self, binary: &[u8]) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(&self.folder)?;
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

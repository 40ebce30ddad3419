//! Writing a set of files, all or none, without overwriting any.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The files and folders that a command has made so far. Unless `keep` is called, dropping this
/// removes them again, so that a failure leaves nothing to block a second try.
#[derive(Default)]
pub struct NewFiles(Vec<PathBuf>);

impl NewFiles {
    /// Makes the folder and those above it, where they are missing.
    pub fn folder(&mut self, path: &Path) -> Result<()> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
        let missing: Vec<&Path> = path.ancestors().take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            let made = fs::create_dir(folder).map(|()| self.0.push(folder.into()));
            // A path such as `new/..` exists as soon as `new` does, so that failure is no error.
            if !folder.is_dir() {
                made.with_context(|| format!("cannot create the folder {}", path.display()))?;
            }
        }
        Ok(())
    }

    /// Writes a file, and makes any missing folder. The file gets its name only once it is whole,
    /// in one step that fails if the name is taken.
    pub fn file(&mut self, path: &Path, content: &[u8]) -> Result<()> {
        let folder = path.parent().unwrap_or(path);
        self.folder(folder)?;
        let write = || -> io::Result<()> {
            let mut draft =
                tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
            draft.as_file_mut().write_all(content)?;
            draft.persist_noclobber(path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        self.0.push(path.into());
        Ok(())
    }

    pub fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        for path in self.0.iter().rev() {
            _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

/// Whether anything has this name, even a dangling link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

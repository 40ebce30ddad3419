//! Finding the puzzles in a folder, and their answers.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// Lists, in order, the files in and below `folder` that have one of these extensions and are not
/// hidden. An unreadable subfolder is listed too, so that reading it later reports the error.
pub fn list_files(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let is_wanted = |path: &Path| extensions.iter().any(|extension| has_extension(path, extension));
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut puzzles = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name())) {
        match entry {
            Ok(entry) if !entry.file_type().is_dir() && is_wanted(entry.path()) => {
                puzzles.push(entry.into_path());
            }
            // A loop of links adds no file, and a dangling link matters only with a puzzle's name.
            Err(error) if error.loop_ancestor().is_none() => {
                let path = error.path().unwrap_or(folder);
                if path.is_dir() || is_wanted(path) {
                    puzzles.push(path.to_owned());
                }
            }
            _ => {}
        }
    }
    let (folder, extensions) = (folder.display(), extensions.join(" or ."));
    ensure!(!puzzles.is_empty(), "{folder} holds no puzzle: no file there ends in .{extensions}");
    Ok(puzzles)
}

/// Gives `path` another extension. It is in capitals if only that spelling exists.
pub fn with_extension(path: &Path, extension: &str) -> PathBuf {
    let [as_given, capitals] = [extension, &extension.to_ascii_uppercase()]
        .map(|extension| path.with_extension(extension));
    if !as_given.exists() && capitals.exists() { capitals } else { as_given }
}

/// Refuses anything but a plain file, since opening a named pipe could block for ever.
pub fn ensure_plain(path: &Path) -> Result<()> {
    // A missing file passes, since the attempt to read it gives the better message.
    let Ok(metadata) = path.metadata() else { return Ok(()) };
    if metadata.is_dir() {
        path.read_dir().with_context(|| format!("cannot list {}", path.display()))?;
    }
    ensure!(metadata.is_file(), "cannot read {} as a plain file", path.display());
    Ok(())
}

/// Whether a name starts with a dot, or is the `__MACOSX` folder that macOS adds to an archive.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// Whether `path` has this extension, in small letters or capitals.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

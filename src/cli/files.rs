//! Opening, finding and creating files, with errors that name them.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::text::TextError;

pub const STDIN: &str = "-";

/// A file that was read, but is no valid puzzle.
#[derive(Debug)]
pub struct BadPuzzle {
    pub name: String,
    pub error: TextError,
    pub hint: Option<String>,
}

impl fmt::Display for BadPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.error)
    }
}

impl std::error::Error for BadPuzzle {}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == STDIN
}

pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { path.display().to_string() }
}

/// Runs `read` on the file, or on stdin for `-`.
pub fn read_with<T>(path: &Path, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> Result<T> {
    let result = if is_stdin(path) {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    result.with_context(|| format!("cannot read {}", name(path)))
}

/// Every `.in` file in and below `folder`, sorted. A subfolder that cannot be listed stands in for
/// its files, so that the attempt to read it is reported in its turn.
pub fn puzzles_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let keep = |entry: Result<walkdir::DirEntry, walkdir::Error>| match entry {
        Ok(entry) => {
            (!entry.file_type().is_dir() && is_puzzle_name(entry.path())).then(|| entry.into_path())
        }
        // A loop holds nothing new, and a dangling link matters only if it should be a puzzle.
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) => Some(error.path().unwrap_or(folder).to_owned())
            .filter(|path| path.is_dir() || is_puzzle_name(path)),
    };
    let puzzles: Vec<_> = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_map(keep)
        .collect();
    ensure!(!puzzles.is_empty(), "{} holds no puzzle: no file there ends in .in", folder.display());
    Ok(puzzles)
}

fn is_puzzle_name(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "in")
}

/// Whether anything has this name, even a dangling link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create the folder {}", path.display()))
}

/// Never overwrites.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    let result = File::create_new(path).and_then(|mut file| file.write_all(content));
    result.with_context(|| format!("cannot write {}", path.display()))
}

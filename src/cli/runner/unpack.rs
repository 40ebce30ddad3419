//! Reads a folder or a zip into memory, without hidden files and the folders of tools.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::job::MB;
use crate::cli::files::{has_extension, is_hidden};

/// The most that a folder or a zip may hold, with all the zips inside it.
const MAX_FILES: usize = 5000;
const MAX_MB: u64 = 128;
const MAX_ZIP_DEPTH: usize = 4;
/// The largest file that is read from a folder, unless it is a zip. A larger one is probably a
/// video or a build's output, so only its name is kept.
const MAX_FILE_MB: u64 = 16;

/// The folders of tools that are recognised by name, since they hold no marker file.
const TOOL_FOLDERS: [&str; 3] = ["CMakeFiles", "node_modules", "site-packages"];
/// The folders that a virtualenv keeps beside `pyvenv.cfg`. Others there may be the user's work.
const ENVIRONMENT_FOLDERS: [&str; 4] = ["bin", "Scripts", "lib64", "share"];

/// The bytes of each file, by its path within a folder or a zip.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Reads one submission, and counts how much it has read so far.
#[derive(Clone, Copy, Default)]
pub struct Unpacker {
    files: usize,
    bytes: u64,
}

/// Reads a zip, and leaves any zip inside it packed.
pub fn unzip(path: &Path) -> Result<Files> {
    Unpacker::default().zip(BufReader::new(File::open(path)?))
}

impl Unpacker {
    /// Reads a folder. A link that leads out of it is followed only if `follows_all_links`.
    pub fn folder(&mut self, folder: &Path, follows_all_links: bool) -> Result<Files> {
        let real_folder = folder.canonicalize()?;
        let is_wanted = |entry: &walkdir::DirEntry| {
            let file = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            let is_inside =
                || entry.path().canonicalize().is_ok_and(|it| it.starts_with(&real_folder));
            !is_ignored(file, |marker| folder.join(marker).exists())
                && (follows_all_links || !entry.path_is_symlink() || is_inside())
        };
        let mut files = Files::new();
        let walk = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
        for entry in walk.filter_entry(is_wanted) {
            let entry = match entry {
                Ok(entry) if entry.file_type().is_file() => entry,
                // A link that dangles or loops holds nothing.
                Err(error) if !error.path().is_some_and(Path::is_symlink) => {
                    let file = error.path().and_then(|path| path.strip_prefix(folder).ok());
                    let kind = error.io_error().map_or(ErrorKind::Other, io::Error::kind);
                    bail!("cannot read ./{}: {kind}", file.unwrap_or(Path::new("")).display());
                }
                _ => continue,
            };
            let file = entry.path().strip_prefix(folder)?;
            let length = entry.metadata()?.len();
            let mut bytes = Vec::new();
            if length <= MAX_FILE_MB * MB || has_extension(file, "zip") && length <= MAX_MB * MB {
                self.count(length)?;
                bytes = fs::read(entry.path()).with_context(|| file.display().to_string())?;
            }
            files.insert(file.into(), bytes);
        }
        Ok(files)
    }

    /// Reads a zip. No path in the result leads out of a folder.
    pub fn zip(&mut self, zip: impl Read + Seek) -> Result<Files> {
        let mut zip = ZipArchive::new(zip).context("it is damaged, or is not a zip")?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            let name = with_slashes(&entry.name()?, str::from_utf8(entry.name_raw()).is_ok());
            let file = enclosed_path(&name)?;
            if !entry.is_symlink() && !name.ends_with('/') {
                entries.push((index, file, entry.size()));
            }
        }
        let paths: HashSet<PathBuf> = entries.iter().map(|(_, file, _)| file.clone()).collect();
        entries.retain(|(_, file, _)| {
            !file.ancestors().any(|path| is_ignored(path, |marker| paths.contains(marker)))
        });
        for &(_, _, size) in &entries {
            self.count(size)?;
        }
        let mut files = Files::new();
        for (index, file, size) in entries {
            // A zip may state a false size, so we read one byte more and compare.
            let mut content = zip.by_index(index)?.take(size + 1);
            let mut bytes = Vec::new();
            content.read_to_end(&mut bytes).with_context(|| file.display().to_string())?;
            ensure!(
                bytes.len() as u64 == size,
                "{} is not of the size that the zip states",
                file.display()
            );
            files.insert(file, bytes);
        }
        Ok(files)
    }

    /// Replaces each zip among `files` by a folder of the same name, up to `MAX_ZIP_DEPTH` deep.
    /// Returns the name of each zip that cannot be read, with the reason.
    pub fn inner_zips(&mut self, files: &mut Files) -> Vec<String> {
        let mut errors = Vec::new();
        for _ in 0..MAX_ZIP_DEPTH {
            let zips: Vec<_> = files.extract_if(.., |file, _| has_extension(file, "zip")).collect();
            for (zip, bytes) in zips {
                // From now on the zip's files count in its place.
                self.bytes = self.bytes.saturating_sub(bytes.len() as u64);
                let before = *self;
                match self.zip(Cursor::new(bytes)) {
                    // People hand in a zip beside the work that it holds, so a copy is dropped.
                    Ok(inner) if is_copy(&inner, files) => {}
                    Ok(inner) => {
                        files.extend(inner.into_iter().map(|(it, bytes)| (zip.join(it), bytes)))
                    }
                    Err(error) => {
                        *self = before;
                        errors.push(format!("{}: {error:#}", zip.display()));
                    }
                }
            }
        }
        errors
    }

    fn count(&mut self, bytes: u64) -> Result<()> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        ensure!(self.files <= MAX_FILES, "it holds more than {MAX_FILES} files");
        ensure!(self.bytes <= MAX_MB * MB, "it holds more than {MAX_MB} MB, unpacked");
        Ok(())
    }
}

/// Whether `files` already have every file of a zip, under the same name and with the same content.
fn is_copy(zip: &Files, files: &Files) -> bool {
    zip.iter().all(|(file, bytes)| {
        files.iter().any(|other| other.1 == bytes && other.0.file_name() == file.file_name())
    })
}

/// Whether `path` itself is hidden or a tool's folder. `exists` tells whether a file is there.
fn is_ignored(path: &Path, exists: impl Fn(&Path) -> bool) -> bool {
    let Some(name) = path.file_name() else { return false };
    let holds = |marker| exists(&path.join(marker));
    let is_one_of = |names: &[&str]| names.iter().any(|&other| name == other);
    is_hidden(name)
        || is_one_of(&TOOL_FOLDERS)
        || is_one_of(&ENVIRONMENT_FOLDERS) && exists(&path.with_file_name("pyvenv.cfg"))
        || holds("conda-meta/history")
        || holds("CACHEDIR.TAG") && !holds("pyvenv.cfg")
        // With its `CMakeLists.txt`, a folder is a project that was built in place.
        || holds("CMakeCache.txt") && !holds("CMakeLists.txt")
}

/// Turns into slashes the backslashes that some Windows tools put between folders in a zip.
fn with_slashes(name: &str, is_utf8: bool) -> String {
    let mut result = String::new();
    for c in name.chars() {
        // In Shift-JIS, GBK and Big5, the second byte of a letter can be that of a backslash.
        let is_second_byte = !is_utf8 && result.ends_with(|last: char| !last.is_ascii());
        result.push(match c {
            '\\' if is_second_byte => '_',
            '\\' => '/',
            ':' if cfg!(windows) => '_',
            _ => c,
        });
    }
    result
}

/// Turns a name in a zip into a relative path, and fails if that could lead out of the zip.
fn enclosed_path(name: &str) -> Result<PathBuf> {
    let parts = name.split('/').filter(|&part| !part.is_empty() && part != ".");
    // Windows drops the spaces at the end of a name.
    let leads_out = parts.clone().any(|part| part.trim_end() == ".." || part.contains('\0'));
    ensure!(!leads_out, "the name {name} leads out of the zip");
    Ok(parts.collect())
}

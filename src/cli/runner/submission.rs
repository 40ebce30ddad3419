//! What somebody hands in: a file, a folder or a zip, copied into a temporary folder of ours.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::job::{MB, no_temporary_files};
use super::language::Language;
use super::program::CannotRun;
use super::sources::Sources;
use crate::cli::files::{has_ending, is_hidden};

/// The most that a folder or a zip may hold.
const MAX_FILES: usize = 5000;
const MAX_MB: u64 = 128;
/// Tools keep sources of their own under these names.
const TOOL_NAMES: [&str; 4] = ["CMakeFiles", "venv", "site-packages", "activate_this.py"];

/// The bytes of each file, by its path within a folder or a zip.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

pub struct Submission {
    /// As the user wrote it.
    pub path: PathBuf,
    pub folder: Arc<TempDir>,
    /// An executable has none, and is not copied.
    pub sources: Option<Sources>,
}

impl Submission {
    /// Fails with `CannotRun` unless `path` holds exactly one program.
    pub fn open(path: &Path) -> Result<Self> {
        let refuse = |error: anyhow::Error, hint| CannotRun {
            is_no_program: true,
            hint,
            ..CannotRun::new(format!("cannot run {}: {error:#}", path.display()))
        };
        let folder =
            Arc::new(TempDir::with_prefix("gridpuzzle-").with_context(no_temporary_files)?);
        let files = read(path).map_err(|error| refuse(error, naming_hint(path)))?;
        let Some(mut files) = files else {
            return Ok(Self { path: path.into(), folder, sources: None });
        };
        let sources = Sources::find(&mut files)
            .map_err(|error| refuse(error, files.keys().find_map(|file| renaming_hint(file))))?;
        for (file, bytes) in &files {
            let Err(error) = write(&folder.path().join(file), bytes) else { continue };
            // A zip can hold a name that is too long, or a file and a folder of one name.
            use ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory};
            if let AlreadyExists | InvalidFilename | IsADirectory | NotADirectory = error.kind() {
                let error = anyhow::Error::new(error).context(file.display().to_string());
                bail!(refuse(error, None));
            }
            return Err(error).with_context(no_temporary_files);
        }
        Ok(Self { path: path.into(), folder, sources: Some(sources) })
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.sources.as_ref().map(|sources| sources.language)
    }
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

/// `None` for an executable.
fn read(path: &Path) -> Result<Option<Files>> {
    let about = path.metadata()?;
    ensure!(about.is_dir() || about.is_file(), "it is not a plain file");
    let mut files = if about.is_dir() {
        read_folder(path)?
    } else if has_ending(path, "zip") {
        unzip(path)?
    } else if Language::of(path).is_some() {
        Files::from([(path.file_name().unwrap_or_default().into(), fs::read(path)?)])
    } else if is_executable(path) {
        return Ok(None);
    } else {
        bail!("it is no source file ({}), folder, zip or executable", Language::usual_endings());
    };
    // A course's website gives each student a folder, with whatever was uploaded inside.
    let zips: Vec<_> = files.keys().filter(|file| has_ending(file, "zip")).collect();
    if let [zip] = zips[..]
        && about.is_dir()
        && !files.keys().any(|file| Language::of(file).is_some())
    {
        files = unzip(&path.join(zip)).with_context(|| zip.display().to_string())?;
    }
    // Messages are shorter without the folders that hold everything, and Go must start beside go.mod.
    let top = common_folder(files.keys());
    let below_top = |file: PathBuf| file.strip_prefix(&top).unwrap_or(&file).to_owned();
    Ok(Some(files.into_iter().map(|(file, bytes)| (below_top(file), bytes)).collect()))
}

fn read_folder(folder: &Path) -> Result<Files> {
    let (mut files, mut size) = (Files::new(), 0);
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !is_ignored(entry.file_name().as_ref())) {
        let entry = match entry {
            Ok(entry) if entry.file_type().is_file() => entry,
            // A link that dangles or loops holds nothing.
            Err(error) if !error.path().is_some_and(Path::is_symlink) => bail!("{error}"),
            _ => continue,
        };
        let file = entry.path().strip_prefix(folder)?;
        // A larger file is a video or a build's output, so only its name matters.
        let length = entry.metadata()?.len();
        let mut bytes = Vec::new();
        if length <= 16 * MB {
            size += length;
            ensure_within_limits(files.len() + 1, size)?;
            bytes = fs::read(entry.path()).with_context(|| file.display().to_string())?;
        }
        files.insert(file.into(), bytes);
    }
    Ok(files)
}

/// Reads a zip into memory, without its hidden files. No path in the result leads out of a folder.
pub fn unzip(path: &Path) -> Result<Files> {
    let mut zip =
        ZipArchive::new(BufReader::new(File::open(path)?)).context("it is damaged, or no zip")?;
    let (mut wanted, mut stated_size) = (Vec::new(), 0_u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        let Some(file) = entry.enclosed_name() else {
            bail!("the name {} leads out of the zip", entry.name()?);
        };
        // Some Windows tools end a folder's name with a backslash.
        let is_file = entry.is_file() && !entry.name_raw().ends_with(b"\\");
        if is_file && !is_ignored(&file) {
            stated_size = stated_size.saturating_add(entry.size());
            wanted.push((index, file));
            ensure_within_limits(wanted.len(), stated_size)?;
        }
    }
    let mut files = Files::new();
    for (index, file) in wanted {
        let (entry, mut bytes) = (zip.by_index(index)?, Vec::new());
        // The size that a zip states may be a lie.
        let size = entry.size();
        entry.take(size + 1).read_to_end(&mut bytes).with_context(|| file.display().to_string())?;
        ensure!(bytes.len() as u64 == size, "{} has not the size that it states", file.display());
        files.insert(file, bytes);
    }
    Ok(files)
}

fn ensure_within_limits(files: usize, bytes: u64) -> Result<()> {
    ensure!(files <= MAX_FILES, "it holds more than {MAX_FILES} files");
    ensure!(bytes <= MAX_MB * MB, "it holds more than {MAX_MB} MB, unpacked");
    Ok(())
}

/// The deepest folder that holds all of `paths`.
pub fn common_folder<'a>(mut paths: impl Iterator<Item = &'a PathBuf>) -> PathBuf {
    let mut folder = paths.next().cloned().unwrap_or_default();
    folder.pop();
    for path in paths {
        while !path.parent().unwrap_or(path).starts_with(&folder) {
            // On Windows, paths on two drives share no folder at all.
            if !folder.pop() {
                return PathBuf::new();
            }
        }
    }
    folder
}

fn is_ignored(file: &Path) -> bool {
    file.iter().any(|name| is_hidden(name) || TOOL_NAMES.iter().any(|&tool| name == tool))
}

#[cfg(windows)]
fn is_executable(path: &Path) -> bool {
    has_ending(path, "exe")
}

/// Every file from a Windows disk may be marked executable, so one with an ending must also start
/// as a script or a binary does.
#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    const OPENINGS: [&[u8]; 5] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed", b"\xca\xfe\xba"];
    let mut opening = Vec::new();
    _ = File::open(path).and_then(|file| file.take(4).read_to_end(&mut opening));
    path.metadata().is_ok_and(|about| about.mode() & 0o111 != 0)
        && (path.extension().is_none() || OPENINGS.iter().any(|start| opening.starts_with(start)))
}

fn naming_hint(path: &Path) -> Option<String> {
    if path.exists() {
        return renaming_hint(path);
    }
    let has_space = path.to_string_lossy().contains(' ');
    has_space.then(|| "under `stress`, a command goes after --, with no quotes around it".into())
}

/// Notepad adds `.txt` to a name, and Explorer then hides it.
fn renaming_hint(file: &Path) -> Option<String> {
    let (name, stem) = (file.file_name()?, Path::new(file.file_stem()?));
    let is_text = has_ending(file, "txt") && Language::of(stem).is_some();
    is_text.then(|| format!("rename {} to {}", name.display(), stem.display()))
}

//! What somebody hands in: a source file, a folder, a zip or an executable.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::cannot_run::CannotRun;
use super::hints::{path_hint, renaming_hint};
use super::language::Language;
use super::settings::Settings;
use super::sources::{ProgramFile, SourceFile};
use super::unpack::{Files, Unpacker};
use crate::cli::files::has_extension;

/// With more candidates than this, only those named `main` are tried.
const MAX_CANDIDATES: usize = 20;
pub const HOW_TO_CHOOSE: &str =
    "choose one with --main or, if this is a class's export, unpack it and give its folders";

#[derive(Default)]
pub struct Submission {
    /// Its path, as the user wrote it.
    pub path: PathBuf,
    /// All its files. An executable has none, since it runs where it lies.
    pub files: Files,
    pub sources: Vec<SourceFile>,
    /// The sources to try as the program.
    pub candidates: Vec<SourceFile>,
    /// Whether anything but its one candidate could have been the program.
    has_choice: bool,
    /// Why each of the zips inside it could not be read.
    pub zip_errors: Vec<String>,
    /// If only the candidates named `main` are tried, the reason.
    pub why_untried: Option<String>,
}

impl Submission {
    /// Reads the submission at `path`. Fails with `CannotRun` if it holds nothing to try.
    pub fn open(path: &Path, settings: &Settings) -> Result<Self> {
        let mut submission = Self { path: path.into(), ..Self::default() };
        match submission.read(settings) {
            Ok(()) => Ok(submission),
            Err(error) => {
                let hint = submission.files.keys().find_map(|file| renaming_hint(file));
                let hint = hint.or_else(|| path_hint(path));
                bail!(CannotRun { hint, ..CannotRun::no_program(format!("{error:#}")) })
            }
        }
    }

    pub fn is_executable(&self) -> bool {
        self.files.is_empty()
    }

    pub fn program_file(&self, source: &SourceFile) -> ProgramFile {
        ProgramFile { path: source.path.clone(), was_chosen: self.has_choice }
    }

    fn read(&mut self, settings: &Settings) -> Result<()> {
        let path = &self.path;
        let metadata = path.metadata()?;
        ensure!(metadata.is_dir() || metadata.is_file(), "it is not a plain file");
        let mut unpacker = Unpacker::default();
        if metadata.is_dir() {
            self.files = unpacker.folder(path, !settings.is_confined)?;
        } else if has_extension(path, "zip") {
            self.files = unpacker.zip(BufReader::new(File::open(path)?))?;
        } else if Language::of(path).is_some() {
            self.files.insert(path.file_name().unwrap_or_default().into(), fs::read(path)?);
        } else if is_executable(path) {
            return Ok(());
        } else {
            let extensions = Language::usual_extensions();
            bail!("it is not a source file ({extensions}), folder, zip or executable");
        }
        self.zip_errors = unpacker.inner_zips(&mut self.files);
        self.sources = SourceFile::all(&self.files);
        if self.sources.is_empty() {
            ensure!(self.zip_errors.is_empty(), "{}", self.zip_errors[0]);
            ensure!(!self.files.is_empty(), "it is empty");
            bail!("it holds no source file, only {}", listed(self.files.keys()));
        }
        self.find_candidates(settings.main)
    }

    fn find_candidates(&mut self, pattern: Option<&glob::Pattern>) -> Result<()> {
        let mains = self.sources.iter().filter(|source| source.may_have_main).count();
        self.has_choice = self.sources.len() > 1 && mains != 1 || !self.zip_errors.is_empty();
        let mut candidates = self.sources.clone();
        if let Some(pattern) = pattern.filter(|_| self.has_choice) {
            candidates.retain(|source| source.matches(pattern));
            let sources = listed(self.sources.iter().map(|source| &source.path));
            ensure!(!candidates.is_empty(), "--main {pattern} matches no source; found {sources}");
            self.zip_errors.clear();
        }
        // If no source shows a `main`, a header may have it, so all stay candidates.
        if candidates.iter().any(|source| source.may_have_main) {
            candidates.retain(|source| source.may_have_main);
        }
        let count = candidates.len();
        if count > MAX_CANDIDATES {
            let reason = format!(
                "{count} files could be the program, and at most {MAX_CANDIDATES} are tried"
            );
            let all_candidates = candidates.clone();
            candidates.retain(|source| {
                source.is_named_main() && !source.looks_like_one_of_a_class(all_candidates.iter())
            });
            ensure!((1..=MAX_CANDIDATES).contains(&candidates.len()), "{reason}; {HOW_TO_CHOOSE}");
            self.why_untried = Some(reason);
        }
        self.candidates = candidates;
        Ok(())
    }
}

/// Lists the first few of `paths`, for a message.
pub fn listed<'a>(paths: impl ExactSizeIterator<Item = &'a PathBuf>) -> String {
    const SHOWN: usize = 4;
    let more = if paths.len() > SHOWN { ", ..." } else { "" };
    let names: Vec<_> = paths.take(SHOWN).map(|path| path.to_string_lossy()).collect();
    names.join(", ") + more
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

#[cfg(windows)]
fn is_executable(path: &Path) -> bool {
    has_extension(path, "exe")
}

/// Whether `path` is an executable. Every file from a Windows disk may be marked as one, so a file
/// with an extension must also start as a script or a binary does.
#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::io::Read;
    use std::os::unix::fs::MetadataExt;

    const OPENINGS: [&[u8]; 5] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed", b"\xca\xfe\xba"];
    let mut opening = Vec::new();
    _ = File::open(path).and_then(|file| file.take(4).read_to_end(&mut opening));
    path.metadata().is_ok_and(|metadata| metadata.mode() & 0o111 != 0)
        && (path.extension().is_none() || OPENINGS.iter().any(|start| opening.starts_with(start)))
}

//! From a source file, an executable or a command to something that can be run.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;

use super::cause::{excerpt, first_error};
use super::job::{Ending, Job, Limits, MB, Place, launch, no_temporary_files};
use super::language::{JVM_FLAGS, Language, flags_for_each};
use super::{java, system, tree};

const COMPILER_LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(120), memory_mb: Some(4096) };
/// How much of a compiler's output is passed on.
const COMPILER_LINES: usize = 60;
const COMPILER_LINE_LENGTH: usize = 400;
/// The JVM does not start with less.
const MIN_HEAP_MB: u64 = 8;

pub struct Program {
    /// As the user wrote it.
    name: String,
    /// The executable, then its arguments.
    command: Vec<OsString>,
    /// Holds what was compiled, and the folder of each run. A command has none.
    folder: Option<TempDir>,
    /// What its runtime may use beyond the memory limit.
    allowance_mb: u64,
}

/// The program's fault or the user's, not ours.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct CannotRun {
    pub message: String,
    /// The start of what the compiler said, safe to show.
    pub compiler_output: String,
    /// The line of it that says most.
    pub first_error: Option<String>,
    pub hint: Option<String>,
}

impl CannotRun {
    fn new(message: String) -> Self {
        Self { message, compiler_output: String::new(), first_error: None, hint: None }
    }
}

impl Program {
    pub fn from_command(command: &[OsString]) -> Self {
        let name = command[0].display().to_string();
        Self { name, command: command.to_vec(), folder: None, allowance_mb: 0 }
    }

    /// Compiles a source file. Any other file must be an executable.
    pub fn from_file(
        path: &Path,
        flags: &[String],
        limits: Limits,
        interrupted: &AtomicBool,
    ) -> Result<Self> {
        let name = path.display().to_string();
        let language = Language::of(path);
        if let Some(objection) = objection(path, language.is_some()) {
            let hint = (!path.exists() && name.contains(' '))
                .then(|| "a command goes after --, with no quotes around it".into());
            bail!(CannotRun { hint, ..CannotRun::new(format!("cannot run {name}: {objection}")) });
        }
        let folder = TempDir::with_prefix("gridpuzzle-").with_context(no_temporary_files)?;
        let Some(language) = language else {
            let command = vec![path::absolute(path)?.into()];
            return Ok(Self { name, command, folder: Some(folder), allowance_mb: 0 });
        };
        let bytes = fs::read(path)
            .map_err(|error| CannotRun::new(format!("cannot read {name}: {error}")))?;
        // Some editors start a file with a byte order mark, which javac refuses.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let text = String::from_utf8_lossy(bytes);
        let copy = language.name_of_copy(path, &text);
        fs::write(folder.path().join(&copy), bytes).with_context(no_temporary_files)?;

        let blanks = Blanks { folder: folder.path(), copy: &copy, text: &text, flags, limits };
        compile(&name, blanks.fill(language.compile), folder.path(), interrupted)?;
        let (command, allowance_mb) = (blanks.fill(language.run), language.memory_allowance_mb());
        Ok(Self { name, command, folder: Some(folder), allowance_mb })
    }

    pub(super) fn job(&self, limits: Limits, input: &[u8], max_output: usize) -> Job {
        let place = match &self.folder {
            Some(folder) => Place::FreshIn(folder.path().into()),
            None => Place::Here,
        };
        let memory_mb = limits.memory_mb.map(|limit| limit + self.allowance_mb);
        Job {
            command: self.command.clone(),
            place,
            limits: Limits { memory_mb, ..limits },
            input_bytes: input.len() as u64,
            max_output,
        }
    }

    /// A `CannotRun`, unless our own folder is at fault.
    pub fn cannot_start(&self, reason: &str, is_missing: bool) -> anyhow::Error {
        let (name, path) = (&self.name, Path::new(&self.command[0]));
        if let Some(folder) = self.folder.as_ref().map(TempDir::path)
            && path.starts_with(folder)
            && system::forbids_programs(folder)
        {
            let parent = folder.parent().unwrap_or(folder).display();
            return anyhow!("no program may run in {parent}; set TMPDIR to another folder");
        }
        let is_bare = path.parent() == Some(Path::new(""));
        let mut error = CannotRun::new(format!("cannot run {name}: {reason}"));
        if !is_bare && path.is_file() && is_missing {
            error.message = format!(
                "cannot run {name}: its interpreter is missing, or its #! line has a Windows line end"
            );
        } else if self.folder.is_some() {
            if is_bare {
                error.message =
                    format!("cannot run {}, which {name} needs: {reason}", path.display());
            }
        } else if name.contains(char::is_whitespace) && !path.exists() {
            error.hint = Some("no shell reads the command, so put no quotes around it".into());
        } else if Language::of(path).is_some() {
            error.hint = Some(format!("to run the source file {name}, leave out the --"));
        } else if is_bare && path.is_file() {
            error.hint = Some(format!("write ./{name} for the file in this folder"));
        }
        error.into()
    }
}

/// The limits and flags that cannot be applied, in words.
pub fn warnings(programs: &[PathBuf], flags: &[String], limits: Limits) -> Vec<String> {
    let mut warnings = Vec::from_iter(system::stack_warning(limits));
    if !flags.is_empty() && !flags_for_each(programs, flags).contains(&flags) {
        warnings.push("--compile-flags does nothing for Python or for an executable".into());
    }
    if limits.memory_mb.is_some() && !tree::is_visible() {
        warnings.push("on this system memory is judged after a run, but cannot stop one".into());
    }
    warnings
}

fn objection(path: &Path, is_source: bool) -> Option<String> {
    let about = match path.metadata() {
        Ok(about) => about,
        Err(error) => return Some(error.to_string()),
    };
    #[cfg(unix)]
    let is_executable = std::os::unix::fs::MetadataExt::mode(&about) & 0o111 != 0;
    #[cfg(windows)]
    let is_executable = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"));
    if about.is_dir() {
        Some("it is a folder; name the files in it".into())
    } else if !about.is_file() {
        Some("it is not a plain file".into())
    } else if !is_source && !is_executable {
        Some(format!("it is no executable, and no source file ({})", Language::usual_endings()))
    } else {
        None
    }
}

/// What the blanks in a language's commands stand for.
struct Blanks<'a> {
    folder: &'a Path,
    copy: &'a str,
    text: &'a str,
    flags: &'a [String],
    limits: Limits,
}

impl Blanks<'_> {
    fn fill(&self, template: &str) -> Vec<OsString> {
        let heap = self.limits.memory_mb.map(|limit| format!("-Xmx{}m", limit.max(MIN_HEAP_MB)));
        let mut words: Vec<OsString> = Vec::new();
        for word in template.replace("{source}", self.copy).split(' ') {
            match word {
                "{flags}" => words.extend(self.flags.iter().map(OsString::from)),
                "{jvm}" => words.extend(JVM_FLAGS.split(' ').map(OsString::from)),
                "{heap}" => words.extend(heap.iter().map(OsString::from)),
                "{class}" => {
                    words.push(java::outline(self.text).main_class.unwrap_or("Main".into()).into());
                }
                "{folder}" => words.push(self.folder.into()),
                _ => match word.strip_prefix("{folder}/") {
                    Some(file) => words.push(self.folder.join(file).into()),
                    None => words.push(word.into()),
                },
            }
        }
        words
    }
}

fn compile(
    name: &str,
    command: Vec<OsString>,
    folder: &Path,
    interrupted: &AtomicBool,
) -> Result<()> {
    let compiler = command[0].display().to_string();
    let (place, limits) = (Place::In(folder.into()), COMPILER_LIMITS);
    let job = Job { command, place, limits, input_bytes: 0, max_output: MB as usize };
    let run = launch(&job, &[], interrupted)?;
    let message = match run.ending {
        Ending::Finished => return Ok(()),
        Ending::Interrupted => bail!("interrupted while compiling"),
        Ending::NotStarted { reason, .. } => {
            format!("cannot run {compiler}, which {name} needs: {reason}")
        }
        Ending::Crashed(_) if system::is_nearly_full(folder) => {
            bail!("{}: the disk is full", no_temporary_files())
        }
        Ending::Crashed(_) | Ending::Flooded => format!("{name} does not compile"),
        Ending::OverTime | Ending::Stalled => format!("{compiler} takes too long over {name}"),
        Ending::OverMemory => format!("{compiler} takes too much memory for {name}"),
    };
    // The linker spells out our folder, which is about to go.
    let output = String::from_utf8_lossy(&[run.stderr, run.stdout].concat())
        .replace(&folder.join("").display().to_string(), "");
    let compiler_output = excerpt(output.as_bytes(), COMPILER_LINES, COMPILER_LINE_LENGTH);
    bail!(CannotRun {
        compiler_output,
        first_error: first_error(&output),
        ..CannotRun::new(message)
    })
}

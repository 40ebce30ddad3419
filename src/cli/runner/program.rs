//! From a submission or a command to something that can be run.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Result, anyhow, bail, ensure};
use tempfile::TempDir;

use super::cause::{compiler_hint, excerpt, first_error};
use super::job::{Ending, Job, Limits, MB, Place, launch};
use super::language::{Compiler, JVM_FLAGS, Language};
use super::sources::{Sources, folder_hint};
use super::submission::Submission;
use super::{map_with_bar, system, tree};
use crate::cli::ui::Console;

const COMPILER_LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(120), memory_mb: Some(4096) };
/// How much of a compiler's output is passed on.
const COMPILER_LINES: usize = 60;
const COMPILER_LINE_LENGTH: usize = 400;
/// The JVM does not start with less.
const MIN_HEAP_MB: u64 = 8;

/// What the user has chosen about compiling and running.
pub struct Settings<'a> {
    pub compilers: &'a [Compiler],
    pub flags: Vec<String>,
    pub limits: Limits,
    pub jobs: usize,
}

pub struct Program {
    /// As the user wrote it.
    pub path: PathBuf,
    /// Whether `--compile-flags` went to its compiler.
    pub has_flags: bool,
    /// The executable, then its arguments.
    command: Vec<OsString>,
    /// Holds what was compiled, and the folder of each run. A command has none.
    folder: Option<Arc<TempDir>>,
    /// What its runtime may use beyond the memory limit.
    allowance_mb: u64,
}

/// The program's fault or the user's, not ours.
#[derive(Clone, Debug, Default, thiserror::Error)]
#[error("{message}")]
pub struct CannotRun {
    pub message: String,
    /// Whether there was nothing to give a compiler.
    pub is_no_program: bool,
    /// The start of what the compiler said, safe to show.
    pub compiler_output: String,
    /// The line of it that says most.
    pub first_error: Option<String>,
    pub hint: Option<String>,
}

impl CannotRun {
    pub(super) fn new(message: String) -> Self {
        Self { message, ..Self::default() }
    }

    /// Separates an error that concerns one program from an error that stops everything.
    pub fn catch<T>(result: Result<T>) -> Result<Result<T, Self>> {
        match result {
            Ok(value) => Ok(Ok(value)),
            Err(error) => error.downcast().map(Err),
        }
    }
}

/// Opens and compiles each submission, and warns of any setting that cannot be applied.
pub fn prepare(
    paths: &[PathBuf],
    settings: &Settings,
    interrupted: &AtomicBool,
    console: Console,
) -> Result<Vec<Result<Program, CannotRun>>> {
    let mut submissions = Vec::new();
    for path in paths {
        ensure!(!interrupted.load(Ordering::Relaxed), "interrupted");
        submissions.push(CannotRun::catch(Submission::open(path))?);
    }
    let opened = || submissions.iter().flatten().map(Submission::language);
    // No flag suits every compiler, so where languages are mixed the flags are for C and C++.
    let has_c = opened().flatten().any(Language::is_c_or_cpp);
    let takes_flags = |language: &Language| {
        language.compile.contains("{flags}") && (language.is_c_or_cpp() || !has_c)
    };
    if !settings.flags.is_empty()
        && opened().next().is_some()
        && !opened().flatten().any(takes_flags)
    {
        console.warn("--compile-flags does nothing for Python or for an executable");
    }
    let all_compiled = opened().all(|language| language.is_some_and(|language| !language.is("py")));
    warn_of_limits(settings.limits, all_compiled, console);

    map_with_bar("compiling", settings.jobs, &submissions, |submission| {
        ensure!(!interrupted.load(Ordering::Relaxed), "interrupted");
        let submission = match submission {
            Ok(submission) => submission,
            Err(error) => return Ok(Err(error.clone())),
        };
        let language = submission.language();
        let has_flags = language.is_some_and(takes_flags);
        CannotRun::catch(build(submission, settings, has_flags, interrupted).map(|command| {
            Program {
                path: submission.path.clone(),
                has_flags,
                command,
                folder: Some(submission.folder.clone()),
                allowance_mb: language.map_or(0, Language::memory_allowance_mb),
            }
        }))
    })
}

/// `all_compiled` says whether we link every program ourselves.
pub fn warn_of_limits(limits: Limits, all_compiled: bool, console: Console) {
    if let Some(warning) = system::stack_warning(limits, all_compiled) {
        console.warn(&warning);
    }
    if limits.memory_mb.is_some() && !tree::is_visible() {
        console.warn("on this system memory is judged after a run, but cannot stop one");
    }
}

impl Program {
    pub fn from_command(command: &[OsString]) -> Self {
        let (path, command) = (PathBuf::from(&command[0]), command.to_vec());
        Self { path, has_flags: false, command, folder: None, allowance_mb: 0 }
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

    /// Explains why the program did not start. The error is a `CannotRun`, unless our own folder is
    /// at fault.
    pub fn cannot_start(&self, reason: &str, is_missing: bool) -> anyhow::Error {
        let (name, path) = (self.path.display().to_string(), Path::new(&self.command[0]));
        if let Some(folder) = self.folder.as_deref().map(TempDir::path)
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
        } else if self.folder.is_some() && is_bare {
            error.message = format!("cannot run {}, which {name} needs: {reason}", path.display());
        } else if self.folder.is_some() {
            // The hints below are for a command after `--`.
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

/// Compiles a submission, and returns the command that runs it.
fn build(
    submission: &Submission,
    settings: &Settings,
    has_flags: bool,
    interrupted: &AtomicBool,
) -> Result<Vec<OsString>> {
    let Submission { path, folder, sources: Some(sources) } = submission else {
        return Ok(vec![path::absolute(&submission.path)?.into()]);
    };
    let (name, folder, language) = (path.display(), folder.path(), sources.language);
    let Some(compiler) = language.compiler(settings.compilers) else {
        let reason = "none of python3, python and py starts Python 3";
        bail!(CannotRun::new(format!("cannot run python3, which {name} needs: {reason}")));
    };
    let does_not_compile = format!("{name} does not compile");
    if language.is("py")
        && let Some(error) = encoding_error(&fs::read(folder.join(&sources.main))?)
    {
        bail!(failed_compile(does_not_compile, &error, path));
    }
    let flags = if has_flags { &settings.flags[..] } else { &[] };
    let blanks = Blanks { compiler: &compiler, folder, sources, flags, limits: settings.limits };
    // Python's own compiler would import a module of the user's in place of one that it needs.
    let place = if language.is("py") { Place::FreshIn } else { Place::In }(folder.into());
    let (command, limits) = (blanks.fill(language.compile), COMPILER_LIMITS);
    let job = Job { command, place, limits, input_bytes: 0, max_output: MB as usize };
    let run = launch(&job, &[], interrupted)?;
    let compiler = &compiler[0];
    let message = match run.ending {
        Ending::Finished => return Ok(blanks.fill(language.run)),
        Ending::Interrupted => bail!("interrupted while compiling"),
        Ending::NotStarted { reason, .. } => {
            format!("cannot run {compiler}, which {name} needs: {reason}")
        }
        Ending::Crashed(_) | Ending::Flooded => does_not_compile,
        Ending::OverTime | Ending::Stalled => format!("{compiler} takes too long over {name}"),
        Ending::OverMemory => format!("{compiler} takes too much memory for {name}"),
    };
    // Some messages spell out our folder, which is about to go.
    let output = String::from_utf8_lossy(&[run.stderr, run.stdout].concat())
        .replace(&folder.join("").display().to_string(), "");
    bail!(failed_compile(message, &output, path))
}

fn failed_compile(message: String, output: &str, submission: &Path) -> CannotRun {
    CannotRun {
        compiler_output: excerpt(output.as_bytes(), COMPILER_LINES, COMPILER_LINE_LENGTH),
        first_error: first_error(output),
        hint: folder_hint(submission, output).or_else(|| compiler_hint(output)),
        ..CannotRun::new(message)
    }
}

/// Python runs no script with a byte that is not UTF-8, unless its first two lines name another
/// encoding. `py_compile` overlooks such a byte in a comment.
fn encoding_error(script: &[u8]) -> Option<String> {
    let valid = &script[..str::from_utf8(script).err()?.valid_up_to()];
    let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
    let names_encoding = |line: &str| line.contains("coding:") || line.contains("coding=");
    let is_declared = String::from_utf8_lossy(script).lines().take(2).any(names_encoding);
    (!is_declared).then(|| {
        format!(
            "SyntaxError: line {line} is not UTF-8; save the file as UTF-8, or declare its encoding"
        )
    })
}

/// What the blanks in a language's commands stand for.
struct Blanks<'a> {
    compiler: &'a [String],
    folder: &'a Path,
    sources: &'a Sources,
    flags: &'a [String],
    limits: Limits,
}

impl Blanks<'_> {
    fn fill(&self, template: &str) -> Vec<OsString> {
        let mut words: Vec<OsString> = Vec::new();
        for word in template.split(' ') {
            match word {
                "{compiler}" => words.extend(system::compiler_command(self.compiler)),
                "{flags}" => words.extend(self.flags.iter().map(OsString::from)),
                "{sources}" => {
                    words.extend(self.sources.compiled.iter().map(|file| self.source(file)))
                }
                // Unlike `-I`, this lets no header of the user's hide one of the system's.
                "{headers}" => {
                    for folder in &self.sources.header_folders {
                        let folder: PathBuf = Path::new(".").iter().chain(folder).collect();
                        words.extend(["-idirafter".into(), folder.into()]);
                    }
                }
                "{main}" => words.push(self.folder.join(&self.sources.main).into()),
                "{java}" => words.extend(self.java()),
                "{class}" => words.push(self.sources.main_class.clone().into()),
                "{folder}" => words.push(self.folder.into()),
                _ => match word.strip_prefix("{folder}/") {
                    Some(file) => words.push(self.folder.join(file).into()),
                    None => words.push(word.into()),
                },
            }
        }
        words
    }

    /// A short path makes short messages, but `-x.c` or `@x.c` would be taken for an option.
    fn source(&self, file: &Path) -> OsString {
        let is_plain = file.to_string_lossy().starts_with(char::is_alphanumeric);
        if is_plain && !self.sources.language.is("py") {
            file.into()
        } else {
            self.folder.join(file).into()
        }
    }

    fn java(&self) -> Vec<OsString> {
        // Classes from a chosen JDK may be too new for the `java` on the PATH.
        let beside =
            Path::new(&self.compiler[0]).with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
        let java = if beside.is_absolute() && beside.is_file() { beside } else { "java".into() };
        let mut words = vec![java.into()];
        words.extend(JVM_FLAGS.split(' ').map(OsString::from));
        words.extend(
            self.limits.memory_mb.map(|limit| format!("-Xmx{}m", limit.max(MIN_HEAP_MB)).into()),
        );
        words
    }
}

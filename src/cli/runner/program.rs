//! A program that is ready to run, or the reason why there is none.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, anyhow};

use super::job::{Job, Limits};
use super::language::Language;
use super::settings::Settings;
use super::system;
use super::toolchain::Toolchain;
use super::workspace::Workspace;

#[derive(Default)]
pub struct Program {
    /// The submission or the command, as the user wrote it.
    pub path: PathBuf,
    pub file: ProgramFile,
    /// Whether `--compile-flags` went to its compiler.
    pub has_flags: bool,
    /// The executable, then its arguments.
    pub(super) command: Vec<OsString>,
    /// Where it runs. A command after `--` has no workspace, and runs in the user's folder.
    pub(super) workspace: Option<Workspace>,
    /// What its runtime may use beyond the memory limit.
    pub(super) allowance_mb: u64,
    /// How to compile it again, if it is in C or C++.
    pub(super) c_build: Option<CBuild>,
}

/// The file of a submission that is its program.
#[derive(Clone, Debug, Default)]
pub struct ProgramFile {
    /// Its path in the submission.
    pub path: PathBuf,
    /// Whether another file could have been the program.
    pub was_chosen: bool,
}

/// The command that compiled a C or C++ program.
pub struct CBuild {
    pub command: Vec<OsString>,
    pub is_cpp: bool,
    /// Our copy of the main source, by its path in the workspace. It may have another name.
    pub copy: PathBuf,
}

/// Why a submission cannot be run, when that is its own fault or the user's. No text in it has a
/// path of the user's, so it can go to a student.
#[derive(Clone, Debug, Default, thiserror::Error)]
#[error("{message}")]
pub struct CannotRun {
    pub message: String,
    /// Whether no file could be told to be the program, so that a person must look.
    pub is_no_program: bool,
    /// The file that does not compile.
    pub file: Option<ProgramFile>,
    /// The start of what the compiler said, safe to show.
    pub compiler_output: String,
    /// The line of it that says most.
    pub first_error: Option<String>,
    pub hint: Option<String>,
}

impl CannotRun {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub(super) fn no_program(message: String) -> Self {
        Self { is_no_program: true, ..Self::new(message) }
    }

    /// Separates an error that concerns one program from an error that stops everything.
    pub fn catch<T>(result: Result<T>) -> Result<Result<T, Self>> {
        match result {
            Ok(value) => Ok(Ok(value)),
            Err(error) => error.downcast().map(Err),
        }
    }
}

impl Program {
    pub fn from_command(command: &[OsString]) -> Self {
        Self { path: PathBuf::from(&command[0]), command: command.to_vec(), ..Self::default() }
    }

    pub(super) fn from_executable(path: &Path, settings: &Settings) -> Result<Self> {
        let executable = path::absolute(path)?;
        let toolchain = Toolchain::for_executable(&executable, settings)?;
        let mut workspace = Workspace::new(&toolchain, settings)?;
        // The other submissions must not read it, so it was among the private paths.
        workspace.share(&executable);
        let name = path.file_name().unwrap_or_default();
        workspace.hide(executable.clone(), &name.to_string_lossy());
        let file = ProgramFile { path: name.into(), was_chosen: false };
        let command = vec![executable.into()];
        Ok(Self { path: path.into(), file, command, workspace: Some(workspace), ..Self::default() })
    }

    pub(super) fn is_confined(&self) -> bool {
        self.workspace.as_ref().is_some_and(|workspace| workspace.rights.is_some())
    }

    pub(super) fn job(&self, limits: Limits) -> Job {
        let memory_mb = limits.memory_mb.map(|limit| limit + self.allowance_mb);
        let place = self.workspace.as_ref().map(Workspace::place_to_run);
        Job::new(self.command.clone(), place, Limits { memory_mb, ..limits })
    }

    /// Explains why the program did not start. The error is a `CannotRun`, unless our own folder is
    /// at fault.
    pub(super) fn cannot_start(&self, reason: &str, is_missing: bool) -> anyhow::Error {
        let path = Path::new(&self.command[0]);
        let name = path.display().to_string();
        let is_bare = path.parent() == Some(Path::new(""));
        let mut error = CannotRun::new(reason);
        if !is_bare && path.is_file() && is_missing {
            error.message =
                "its interpreter is missing, or its #! line has a Windows line end".into();
        } else if let Some(Workspace { files, .. }) = &self.workspace {
            if path.starts_with(files) && system::forbids_programs(files) {
                let folder = std::env::temp_dir();
                return anyhow!(
                    "no program may run in {}; set TMPDIR to another folder",
                    folder.display()
                );
            }
            error.hint = super::cause::sandbox_hint(reason).filter(|_| self.is_confined());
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

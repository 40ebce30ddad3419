//! A program that is ready to run.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, anyhow};

use super::cannot_run::CannotRun;
use super::hints::{command_hint, sandbox_hint};
use super::job::{Job, Limits};
use super::settings::Settings;
use super::sources::ProgramFile;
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

/// The command that compiled a C or C++ program.
pub struct CBuild {
    pub command: Vec<OsString>,
    pub is_cpp: bool,
    /// Our copy of the main source, by its path in the workspace. It may have another name.
    pub copy: PathBuf,
}

impl Program {
    pub fn from_command(command: &[OsString]) -> Self {
        Self { path: PathBuf::from(&command[0]), command: command.to_vec(), ..Self::default() }
    }

    pub(super) fn from_executable(path: &Path, settings: &Settings) -> Result<Self> {
        let executable = path::absolute(path)?;
        let toolchain = Toolchain::for_executable(&executable, settings)?;
        let mut workspace = Workspace::new(&toolchain, settings)?;
        // It is private, so that other submissions cannot read it, but it must read itself.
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
            error.hint = sandbox_hint(reason).filter(|_| self.is_confined());
        } else {
            error.hint = command_hint(path);
        }
        error.into()
    }
}

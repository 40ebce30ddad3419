//! What the user has chosen about finding, compiling and running programs.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::job::Limits;
use super::language::Compiler;
use super::{system, tree};
use crate::cli::ui::Console;

pub struct Settings<'a> {
    pub compilers: &'a [Compiler],
    pub flags: Vec<String>,
    /// The pattern of `--main`.
    pub main: Option<&'a glob::Pattern>,
    pub limits: Limits,
    /// Whether the memory limit is the user's, and not the default.
    pub is_memory_limit_chosen: bool,
    pub jobs: usize,
    pub is_confined: bool,
    /// The paths that a confined program may not read, even inside a folder that it may read.
    pub private: Vec<PathBuf>,
    pub interrupted: &'a AtomicBool,
}

impl Settings<'_> {
    pub fn is_private(&self, path: &Path) -> bool {
        let path = path.canonicalize().unwrap_or_default();
        self.private.iter().flat_map(|it| it.canonicalize()).any(|it| path.starts_with(it))
    }

    /// Warns of each limit that this system cannot apply as a judge does. `compiles_all` says
    /// whether we compile every program ourselves.
    pub fn warn_of_limits(&self, compiles_all: bool, console: Console) {
        if self.is_memory_limit_chosen && !tree::can_see_children() {
            console.warn("on this system memory is judged after a run, but cannot stop one");
        }
        if let Some(warning) = system::stack_warning(self.limits, compiles_all) {
            console.warn(&warning);
        }
    }
}

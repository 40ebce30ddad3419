//! What the user has chosen about finding, compiling and running programs.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};

use super::job::Limits;
use super::language::Compiler;

pub struct Settings<'a> {
    pub compilers: &'a [Compiler],
    pub flags: Vec<String>,
    /// The pattern of `--main`.
    pub main: Option<&'a glob::Pattern>,
    pub limits: Limits,
    pub jobs: usize,
    pub is_confined: bool,
    /// What a confined program may never read, even inside a folder that it may.
    pub private: Vec<PathBuf>,
    pub interrupted: &'a AtomicBool,
}

impl Settings<'_> {
    pub fn is_private(&self, path: &Path) -> bool {
        let path = path.canonicalize().unwrap_or_default();
        self.private.iter().flat_map(|it| it.canonicalize()).any(|it| path.starts_with(it))
    }

    pub fn ensure_uninterrupted(&self) -> Result<()> {
        ensure!(!self.interrupted.load(Ordering::Relaxed), "interrupted");
        Ok(())
    }
}

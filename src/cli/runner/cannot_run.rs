//! The error that concerns only one submission, so that the others can still be graded.

use anyhow::Result;

use super::sources::ProgramFile;

/// Why a submission cannot be run, when the fault is the submission's or the user's. Its texts name
/// none of the user's paths, so they can be shown to a student.
#[derive(Clone, Debug, Default, thiserror::Error)]
#[error("{message}")]
pub struct CannotRun {
    pub message: String,
    /// Whether no file could be chosen as the program.
    pub is_no_program: bool,
    /// The file that does not compile.
    pub file: Option<ProgramFile>,
    /// The start of what the compiler said, safe to show.
    pub compiler_output: String,
    /// The first error in that output.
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

    /// Moves a `CannotRun` into the inner result. Any other error stays in the outer one.
    pub fn catch<T>(result: Result<T>) -> Result<Result<T, Self>> {
        match result {
            Ok(value) => Ok(Ok(value)),
            Err(error) => error.downcast().map(Err),
        }
    }
}

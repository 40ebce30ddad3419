//! Running a foreign program on many puzzles, and shrinking its failure.

mod cases;
mod hunt;
mod process;
mod shrink;
mod trial;

pub use cases::{Case, generated_case};
pub use hunt::{Catch, Tally, hunt};
pub use process::Program;
pub use shrink::{reruns_that_fail, shrink};
pub use trial::{Failure, Symptom};

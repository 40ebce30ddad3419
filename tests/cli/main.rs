//! Tests of the real binary, as its users run it.

mod checking;
mod chess_variants;
#[cfg(unix)]
mod choosing;
mod committed;
#[cfg(unix)]
mod completing;
#[cfg(target_os = "linux")]
mod confining;
mod folders;
mod generating;
#[cfg(unix)]
mod grading;
mod json;
mod judges;
mod packaging;
mod panel;
mod pictures;
mod pretty;
mod reading;
#[cfg(unix)]
mod readme;
#[cfg(unix)]
mod running;
mod solving;
#[cfg(unix)]
mod stressing;
mod support;
#[cfg(unix)]
mod terminal;
mod usage;
mod validating;

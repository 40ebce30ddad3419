//! Stands in for `sandbox.rs` on a system where we cannot confine a program.

use std::fs::File;

use anyhow::{Result, bail};

use super::job::Rights;

const REASON: &str = "the sandbox needs Linux on x86-64, ARM64 or RISC-V";

pub fn ensure_available() -> Result<()> {
    bail!(REASON)
}

pub fn confined<T>(_: &Rights, _: &File, _: impl FnOnce() -> T) -> Result<T> {
    bail!(REASON)
}

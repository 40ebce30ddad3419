//! The panels to time: the user's own, or large sparse boards.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Clone, Default, Deserialize)]
pub struct Case {
    pub id: String,
    pub text: String,
    /// What is known of the panel, if anything.
    pub solvable: Option<bool>,
    pub solutions: Option<u64>,
}

/// A folder with a panel in each file, or a file with a code or a JSON object on each line.
pub fn read(path: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    if path.is_dir() {
        for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
            let entry = entry?;
            let id = entry.file_name().display().to_string();
            if entry.file_type().is_file() && !id.ends_with(".ans") {
                cases.push(Case { id, text: fs::read_to_string(entry.path())?, ..Case::default() });
            }
        }
    } else {
        for (number, line) in (1..).zip(fs::read_to_string(path)?.lines()) {
            let id = format!("line-{number}");
            if line.starts_with('{') {
                cases.push(serde_json::from_str(line).context(id)?);
            } else if !line.trim().is_empty() {
                cases.push(Case { id, text: line.into(), ..Case::default() });
            }
        }
    }
    ensure!(!cases.is_empty(), "it holds no panel");
    Ok(cases)
}

/// Boards with squares on some of the cells: white above a jagged boundary, and black below it.
pub fn sparse() -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [10, 20, 40] {
        for seed in 0..15 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let percent = [10, 30, 60][seed as usize % 3];
            let depths: Vec<u32> = (0..side).map(|_| rng.u32(1..side)).collect();
            let mut text = format!("{side} {side}\n");
            for row in 0..side {
                for &depth in &depths {
                    let colour = if row < depth { 'W' } else { 'B' };
                    text.push(if rng.u32(..100) < percent { colour } else { '.' });
                }
                text.push('\n');
            }
            text += &format!("{side} 0 0 {side}\n");
            let id = format!("sparse-{side}-{seed}");
            cases.push(Case { id, text, solvable: Some(true), solutions: None });
        }
    }
    cases
}

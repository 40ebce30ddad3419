//! The puzzles to test with: the user's own, or those of a test set.

use std::path::Path;

use anyhow::Result;

use crate::cli::commands::folder::read_cases;
use crate::cli::files::name;
use crate::cli::ui::Console;
use crate::puzzles::generate::{GenOptions, Generate, GenerateError, Test, TestSet};

pub struct Case<P> {
    pub puzzle: P,
    /// Where it came from: a file's path, or a description.
    pub origin: String,
    /// The kind of a random puzzle. No other puzzle has one.
    pub kind: Option<&'static str>,
}

pub struct Cases<'a, P> {
    pub sequence: Box<dyn Iterator<Item = Result<Case<P>, GenerateError>> + Send + 'a>,
    /// How many of the first cases are planned tests, which a complete pass must run.
    pub planned: u64,
}

impl<'a, P: Generate> Cases<'a, P> {
    /// The puzzles that `--cases` names.
    pub fn given(path: &Path, console: Console) -> Result<Self> {
        let files = read_cases::<P>(path, console)?;
        let planned = files.len() as u64;
        let cases = files.into_iter();
        let cases =
            cases.map(|(path, puzzle)| Ok(Case { puzzle, origin: name(&path), kind: None }));
        Ok(Self { sequence: Box::new(cases), planned })
    }

    pub fn generated(seed: u64, options: GenOptions<'a, P::Params>) -> Result<Self> {
        let set = TestSet::small_first(seed, options)?;
        Ok(Self {
            planned: set.queued() as u64,
            sequence: Box::new(set.map(|test| test.map(case))),
        })
    }
}

fn case<P>(Test { puzzle, purpose, is_sample, kind }: Test<P>) -> Case<P> {
    let origin = match kind {
        Some(kind) => format!("kind {kind}"),
        None if is_sample => "a sample".into(),
        None => format!("test \"{purpose}\""),
    };
    Case { puzzle, origin, kind }
}

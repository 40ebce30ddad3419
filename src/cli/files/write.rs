//! Writing files: never over another, and all of a set or none.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::generate::{GenerateError, Manifest, Test, test_name};
use crate::puzzle::{Puzzle, right_answer};

/// Whether anything has this name, even a dangling link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create the folder {}", path.display()))
}

/// Never overwrites. The file gets its name only once it is whole.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.as_file_mut().write_all(content)?;
        draft.persist_noclobber(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes the first `count` of `tests`, or on failure none, so that a second try can succeed.
pub fn write_test_set<P: Puzzle>(
    folder: &Path,
    count: usize,
    tests: impl Iterator<Item = Result<Test<P>, GenerateError>>,
) -> Result<()> {
    let names = || (0..count).map(|index| test_name::<P>(index, count));
    let paths = |name: &str| ["in", "ans"].map(|ending| folder.join(format!("{name}.{ending}")));
    if let Some(taken) = names().flat_map(|name| paths(&name)).find(|path| is_taken(path)) {
        bail!("{} already exists, so nothing was written; choose another --out", taken.display());
    }
    let mut created = Vec::new();
    let mut save = |path: PathBuf, content: &[u8]| {
        if created.is_empty() {
            create_folder(folder)?;
        }
        create(&path, content).map(|()| created.push(path))
    };
    let write_all = || {
        let mut manifest = Manifest::new();
        for (name, test) in names().zip(tests) {
            let test = test?;
            let answer = right_answer(&test.puzzle);
            let [input_path, answer_path] = paths(&name);
            save(input_path, &test.puzzle.to_text())?;
            save(answer_path, &answer)?;
            manifest.add(&name, &test, &answer);
        }
        save(manifest_path(folder, P::NAME), &manifest.into_csv())
    };
    let result = write_all();
    if result.is_err() {
        for path in created {
            _ = fs::remove_file(path);
        }
    }
    result
}

/// A manifest that has outlived its tests is no reason to refuse new ones.
fn manifest_path(folder: &Path, puzzle: &str) -> PathBuf {
    let (mut path, mut number) = (folder.join(format!("{puzzle}-manifest.csv")), 1);
    while is_taken(&path) {
        number += 1;
        path = folder.join(format!("{puzzle}-manifest-{number}.csv"));
    }
    path
}

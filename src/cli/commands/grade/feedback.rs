//! `grade --feedback`: a folder for each failing submission, and the marks beside them.

use std::collections::HashSet;
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Result, bail};

use super::results::{Outcome, ProgramResult, write_csv};
use super::{Entrant, Test};
use crate::cli::args::GradeArgs;
use crate::cli::commands::stress::{StressReport, reduce, write_into};
use crate::cli::files::{NewFiles, is_taken};
use crate::cli::runner::{common_folder, lock, map_with_bar};
use crate::cli::ui::{Console, Spinner};
use crate::draw::Draw;
use crate::generate::Generate;
use crate::shrink::Shrink;

const MARKS: &str = "marks.csv";
const REPORT: &str = "report.txt";

pub struct Feedback<'a> {
    args: &'a GradeArgs,
    folder: &'a Path,
    /// What the folder of each submission is called.
    names: Vec<String>,
    files: NewFiles,
}

impl<'a> Feedback<'a> {
    /// Refuses a folder that will not do before any time goes into grading.
    pub fn start(folder: &'a Path, args: &'a GradeArgs) -> Result<Self> {
        let names = names(&args.programs);
        let paths = names.iter().map(|name| folder.join(name));
        if let Some(taken) = paths.chain([folder.join(MARKS)]).find(|path| is_taken(path)) {
            bail!("{} already exists; choose another folder for --feedback", taken.display());
        }
        let mut files = NewFiles::default();
        files.folder(folder)?;
        Ok(Self { args, folder, names, files })
    }

    /// `entrants` are those of `results` that have run.
    pub fn write<P: Draw + Generate + Shrink>(
        mut self,
        results: &[ProgramResult],
        entrants: &[Entrant<P>],
        tests: &[Test<P>],
        console: Console,
    ) -> Result<()> {
        let reports = map_with_bar("shrinking", self.args.run.jobs(), entrants, |entrant| {
            let Entrant { runner, first_failure } = entrant;
            let Some((test, mut failure)) = lock(first_failure).take() else { return Ok(None) };
            let found = format!("on {} ({})", tests[test].name, failure.puzzle.size());
            let notes = reduce(*runner, &mut failure, None, self.args.shrink_time, Spinner::OFF);
            Ok(Some((StressReport { failure, found, notes }, runner.program)))
        })?;
        let mut reports = reports.into_iter();
        for (result, name) in results.iter().zip(&self.names) {
            let path = self.folder.join(name).join(REPORT);
            let report = if result.has_run() { reports.next().flatten() } else { None };
            if let Some((report, program)) = report {
                write_into(&mut self.files, &path, &report, program, &self.args.run)?;
            } else if !result.is_ok() {
                let Outcome { verdict, reason, compiler_output, .. } = result.decisive();
                let text = format!("{}: {reason}\n\n{compiler_output}", verdict.label());
                self.files.file(&path, format!("{}\n", text.trim_end()).as_bytes())?;
            }
        }
        // Excel takes a file for UTF-8 only if it starts with a byte order mark.
        let mut marks = Vec::from("\u{feff}");
        write_csv(&mut marks, results, tests.len())?;
        self.files.file(&self.folder.join(MARKS), &marks)?;
        self.files.keep();
        console.note(&format!("the marks and the reports are in {}", self.folder.display()));
        Ok(())
    }
}

/// Each submission's path below the folder that holds them all, as one name: `ann/Main.java` and
/// `bob/Main.java` give `ann-Main.java` and `bob-Main.java`. No two differ only in capitals.
fn names(submissions: &[PathBuf]) -> Vec<String> {
    let absolute = |path: &PathBuf| path::absolute(path).unwrap_or_default();
    let paths: Vec<PathBuf> = submissions.iter().map(absolute).collect();
    let top = common_folder(paths.iter());
    let (mut names, mut taken) = (Vec::new(), HashSet::from([MARKS.into(), String::new()]));
    for path in &paths {
        let parts = path.strip_prefix(&top).unwrap_or(path).components();
        let parts = parts.filter(|part| matches!(part, Component::Normal(_)));
        let plain =
            parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("-");
        let (mut name, mut number) = (plain.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{plain}-{number}");
        }
        names.push(name);
    }
    names
}

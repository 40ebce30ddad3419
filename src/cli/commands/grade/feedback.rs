//! `grade --feedback`: a folder for each failing submission, and the marks beside them.

use std::path::Path;

use anyhow::{Result, bail};

use super::results::{ProgramResult, RunResult, write_csv};
use super::{Contestant, NamedPuzzle, names};
use crate::cli::args::GradeArgs;
use crate::cli::commands::stress::{StressReport, write_into};
use crate::cli::files::{NewFiles, is_taken};
use crate::cli::ui::{Console, Spinner};
use crate::cli::workers::{lock, map_with_bar};
use crate::puzzles::generate::Generate;
use crate::puzzles::scene::ToScene;
use crate::puzzles::shrink::Shrink;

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
    /// Makes the folder, and fails now, before the grading, if any file would be overwritten.
    pub fn start(folder: &'a Path, args: &'a GradeArgs) -> Result<Self> {
        let names = names::of_folders(&args.programs, MARKS);
        let paths = names.iter().map(|name| folder.join(name));
        if let Some(taken) = paths.chain([folder.join(MARKS)]).find(|path| is_taken(path)) {
            bail!("{} already exists; choose another folder for --feedback", taken.display());
        }
        let mut files = NewFiles::default();
        files.folder(folder)?;
        Ok(Self { args, folder, names, files })
    }

    /// Writes the reports and the marks. `contestants` are the programs in `results` that ran.
    pub fn write<P: ToScene + Generate + Shrink>(
        mut self,
        results: &[ProgramResult],
        contestants: &[Contestant<P>],
        tests: &[NamedPuzzle<P>],
        console: Console,
    ) -> Result<()> {
        let reports = map_with_bar("shrinking", self.args.run.jobs(), contestants, |contestant| {
            let Contestant { runner, first_failure } = contestant;
            let Some((test, failure)) = lock(first_failure).take() else { return Ok(None) };
            // A lone test's name is the coach's path, whose folders a student must not see.
            let mut name = Path::new(&tests[test].name);
            if self.args.cases.as_deref() == Some(name) {
                name = name.file_name().unwrap_or_default().as_ref();
            }
            let found = format!("on {} ({})", name.display(), failure.puzzle.size());
            let time = self.args.shrink_time;
            Ok(Some(StressReport::investigate(*runner, failure, found, None, time, Spinner::OFF)))
        })?;
        let mut reports = reports.into_iter();
        for (result, name) in results.iter().zip(&self.names) {
            let path = self.folder.join(name).join(REPORT);
            let report = if result.has_run() { reports.next().flatten() } else { None };
            if let Some(report) = report {
                write_into(&mut self.files, &path, &report, &self.args.run)?;
            } else if !result.is_ok() {
                let RunResult { verdict, compiler_output, .. } = result.decisive();
                let text = format!("{}: {}\n\n{compiler_output}", verdict.label(), result.remark());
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

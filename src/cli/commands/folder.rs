//! Judging every puzzle of a folder on all cores, and listing what fails.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

use crate::cli::exit::Exit;
use crate::cli::files::{ensure_plain, fail_verdict, list_puzzles};
use crate::cli::ui::Console;
use crate::cli::ui::progress::counting_bar;
use crate::render::json;
use crate::render::terminal::verdict_line;
use crate::text::{count_of, escape};
use crate::verdict::{Judgement, Verdict};

pub struct FolderReport {
    entries: Vec<Entry>,
}

struct Entry {
    /// The puzzle's path below the folder.
    file: String,
    judgement: Judgement,
    warning: Option<String>,
}

impl FolderReport {
    /// `judge` gets each puzzle's path below `folder`. It may add a warning to its judgement.
    pub fn new(
        folder: &Path,
        judge: impl Fn(&Path) -> Result<(Judgement, Option<String>)> + Sync,
        console: Console,
    ) -> Result<Self> {
        let puzzles = list_puzzles(folder)?;
        let bar = counting_bar(puzzles.len() as u64, "checking");
        let entries = puzzles.par_iter().map(|path| {
            let name = path.strip_prefix(folder).unwrap_or(path);
            let result = ensure_plain(path).and_then(|()| judge(name));
            let (judgement, warning) = result.unwrap_or_else(|error| (fail_verdict(&error), None));
            bar.inc(1);
            Entry { file: name.display().to_string(), judgement, warning }
        });
        let entries: Vec<_> = entries.collect();
        drop(bar);
        for warning in entries.iter().filter_map(|entry| entry.warning.as_ref()) {
            console.warn(warning);
        }
        Ok(Self { entries })
    }

    pub fn exit(&self) -> Exit {
        self.verdicts().max().unwrap_or(Verdict::Ok).into()
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        for Entry { file, judgement, .. } in &self.entries {
            json::judgement(out, Some(file), judgement)?;
        }
        Ok(())
    }

    /// The failures, and then how many of the things called `noun` got each verdict.
    pub fn write_text(&self, out: &mut dyn Write, noun: &str, use_colour: bool) -> io::Result<()> {
        for Entry { file, judgement, .. } in &self.entries {
            if judgement.verdict != Verdict::Ok {
                writeln!(out, "{}: {}", escape(file), verdict_line(judgement, use_colour))?;
            }
        }
        let mut counts = Vec::new();
        for verdict in [Verdict::Ok, Verdict::WrongAnswer, Verdict::WrongFormat, Verdict::Fail] {
            let count = self.verdicts().filter(|&given| given == verdict).count();
            if count > 0 || verdict == Verdict::Ok {
                counts.push(format!("{count} {}", verdict.label()));
            }
        }
        writeln!(out, "checked {}: {}", count_of(self.entries.len(), noun), counts.join(", "))
    }

    fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.entries.iter().map(|entry| entry.judgement.verdict)
    }
}

//! The arguments of `panel`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args, ValueEnum, ValueHint};

use super::puzzle::{Check, CheckDir, Solve, check, check_dir, only_input, starts_with_folder};
use super::values;
use super::view::ViewArgs;
use crate::panel::answer;
use crate::panel_data::Rules;

const USAGE: &str = "\
gridpuzzle panel [VIEW] [--count | --unique] [INPUT]
       gridpuzzle panel [VIEW] --check INPUT OUTPUT [JURY]
       gridpuzzle panel --convert [INPUT]";

const HELP: &str = "\
Input:
  A Windmill code or link, the JSON of witnesspuzzles.com, the contest's layout
  with . for a blank cell, or text with a word for each vertex, edge and cell:

    + - +  -   + -  E      S E  start, exit       B     square
    | B |  .   | *R |      o    dot               *R    star
    + - o  -   + x  +      x    broken edge       2     triangles
    | W |  1   | *R |      _    missing edge      [##]  piece; -[##] is hollow
    + - +  -   + -  +      .    blank cell        (##)  rotatable piece
    | . | (##) | !  |                             !     eraser
    S - +  -   + -  +      Colours: B W R G Y O P C, U for blue, or <a-name>

Output:
  NO; or YES, then the start's row and column and the moves, such as 3 0 RRUULU.
  Vertices count from 0 0, at the upper left. A small letter is half a step.
  If the time runs out: nothing, \"undecided\" on stderr, and exit 3.

Examples:
  gridpuzzle panel --pretty panel.txt             solve it, or show why nothing does
  gridpuzzle panel --check panel.txt 3 0 RRUURU   say why a line is refused
  gridpuzzle panel --unique panel.txt             is there exactly one solution?
  gridpuzzle panel --svg WINDMILL_LINK > panel.svg";

#[derive(Args)]
#[command(override_usage = USAGE, after_help = HELP)]
#[command(group = ArgGroup::new("view"), group = ArgGroup::new("job"))]
pub struct PanelArgs {
    /// The panel: a file, or a Windmill code or link; with --check, also a folder; - or nothing reads stdin
    #[arg(value_hint = ValueHint::FilePath)]
    input: Option<PathBuf>,
    /// With --check: the line itself, a file that holds it, - for stdin, or a folder of answers
    #[arg(value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// With --check: the jury's answer, which must agree with us
    #[arg(value_hint = ValueHint::FilePath)]
    jury: Vec<PathBuf>,

    /// Judge the answer in OUTPUT, and say which symbols it leaves unhappy
    #[arg(long, group = "job")]
    check: bool,
    /// Count the solutions
    #[arg(long, group = "job")]
    count: bool,
    /// Say whether there is exactly one solution, and give two if there are more
    #[arg(long, group = "job")]
    unique: bool,
    /// Print the panel in the text format
    #[arg(long, group = "job", conflicts_with_all = ["view", "moves", "rules", "search_time"])]
    convert: bool,
    /// Which reading of the rules for pieces
    #[arg(long, value_name = "RULES")]
    rules: Option<RulesName>,
    /// How long to search on one panel
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = values::seconds, value_hint = ValueHint::Other)]
    search_time: Duration,
    /// The ending of the answers in a folder [default: out]
    #[arg(long, value_name = "EXT", value_parser = values::extension, value_hint = ValueHint::Other)]
    answer_ext: Option<String>,

    #[command(flatten)]
    views: ViewArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum RulesName {
    /// As on witnesspuzzles.com
    Standard,
    /// Pieces cancel by area alone, and a loose end of the line may cross a piece
    Game,
    /// As on The Windmill, where erasers count mistakes
    Windmill,
}

pub struct PanelTask {
    pub job: PanelJob,
    pub rules: Option<Rules>,
    pub search_time: Duration,
}

pub enum PanelJob {
    Solve(Solve),
    Count(Solve),
    Unique(Solve),
    Convert(PathBuf),
    Check(Check),
    CheckDir(CheckDir),
}

impl PanelArgs {
    pub fn into_task(self) -> Result<PanelTask> {
        let options = self.views.into_options()?;
        let files: Vec<_> = self.input.into_iter().chain(self.output).chain(self.jury).collect();
        let checks_folders = self.check && starts_with_folder(&files);
        ensure!(
            self.answer_ext.is_none() || checks_folders,
            "--answer-ext goes with --check on folders"
        );
        let job = if checks_folders {
            PanelJob::CheckDir(check_dir(check(&files, options)?, self.answer_ext)?)
        } else if self.check {
            PanelJob::Check(check(&join_typed_line(files), options)?)
        } else if self.convert {
            PanelJob::Convert(only_input(&files)?)
        } else if self.count {
            PanelJob::Count(Solve { input: only_input(&files)?, options })
        } else if self.unique {
            PanelJob::Unique(Solve { input: only_input(&files)?, options })
        } else {
            PanelJob::Solve(Solve { input: only_input(&files)?, options })
        };
        let rules = self.rules.map(|name| match name {
            RulesName::Standard => Rules::STANDARD,
            RulesName::Game => Rules::GAME,
            RulesName::Windmill => Rules::WINDMILL,
        });
        Ok(PanelTask { job, rules, search_time: self.search_time })
    }
}

/// A line that is typed without quotes arrives as several arguments.
fn join_typed_line(files: Vec<PathBuf>) -> Vec<PathBuf> {
    let [input, rest @ ..] = files.as_slice() else { return files };
    let words: Vec<_> = rest.iter().map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    // Two words may instead be an answer and a jury's answer.
    let has_jury = matches!(rest, [first, _] if first.exists() || answer::parse(&answer::flat(), &words[0]).is_ok());
    if answer::is_typed(&line) && !has_jury {
        return vec![input.clone(), line.into()];
    }
    files
}

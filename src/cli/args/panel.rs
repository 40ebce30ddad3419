//! The arguments of `panel`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::{ArgGroup, Args, ValueEnum, ValueHint};

use super::puzzle::{Check, CheckDir, Solve, check, check_dir, only_input, starts_with_folder};
use super::values;
use super::view::{ViewArgs, ViewOptions};
use crate::cli::files::is_stdin;
use crate::panel::answer;
use crate::panel_data::Rules;

const USAGE: &str = "\
gridpuzzle panel [VIEW] [--count | --unique | --all] [INPUT]
       gridpuzzle panel [VIEW] --hint INPUT [LINE]
       gridpuzzle panel [VIEW] --check INPUT OUTPUT [JURY]
       gridpuzzle panel --convert | --link [INPUT]";

const HELP: &str = "\
Input:
  A Windmill code or link, a saved page or the JSON of witnesspuzzles.com, the
  contest's layout with . for a blank cell, or text with a word for each vertex,
  edge and cell:

    + - +  -   + -  E      S E  start, exit       B     square
    | B |  .   | *R |      o    dot               *R    star
    + - o  -   + x  +      x    broken edge       2     triangles
    | W |  1   | *R |      _    missing edge      [##]  piece; -[##] is hollow
    + - +  -   + -  +      .    blank cell        (##)  rotatable piece
    | . | (##) | !  |                             !     eraser
    S - +  -   + -  +

  Colours: B black, W white, R red, G green, Y yellow, O orange, P purple,
  C cyan, U blue, or <a-name>.
  Above the rows may stand: pillar, symmetry NAME, rules NAME.
  For a blank panel to fill in: gridpuzzle generate panel --symbols none

Output:
  NO; or YES, then the start's row and column and the moves, such as 3 0 RRUULU.
  Vertices count from 0 0, at the upper left. A small letter is half a step.
  If the time runs out: nothing, \"undecided\" on stderr, and exit 3.

Examples:
  gridpuzzle panel --pretty panel.txt             solve it, or show why not
  gridpuzzle panel --hint panel.txt 3 0 RR        give away one more move
  gridpuzzle panel --check panel.txt 3 0 RRUURU   say why a line is refused
  gridpuzzle panel --unique panel.txt             is there just one solution?
  gridpuzzle panel --svg WINDMILL_LINK > panel.svg";

#[derive(Args)]
#[command(override_usage = USAGE, after_help = HELP)]
#[command(group = ArgGroup::new("view"), group = ArgGroup::new("job"))]
pub struct PanelArgs {
    /// The panel: a file, a Windmill code or link, or a folder of panels; - or nothing reads stdin
    #[arg(value_hint = ValueHint::FilePath)]
    input: Option<PathBuf>,
    /// With --check or --hint: the line itself, a file that holds it, - for stdin, or a folder of answers
    #[arg(value_parser = values::any_path(), value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// With --check: the jury's answer, which must agree with us
    #[arg(value_hint = ValueHint::FilePath)]
    jury: Vec<PathBuf>,

    /// Judge the answer in OUTPUT, and say which symbols it leaves unhappy
    #[arg(long, group = "job")]
    check: bool,
    /// Keep as much of LINE as leads to a solution, and give the next move
    #[arg(long, group = "job")]
    hint: bool,
    /// Count the solutions
    #[arg(long, group = "job")]
    count: bool,
    /// Say whether there is exactly one solution, and give two if there are more
    #[arg(long, group = "job")]
    unique: bool,
    /// Print every solution, one to a line
    #[arg(long, group = "job")]
    all: bool,
    /// Print the panel in the text format
    #[arg(long, group = "job", conflicts_with_all = ["view", "moves", "search_time"])]
    convert: bool,
    /// Print a link that opens the panel on The Windmill
    #[arg(long, group = "job", conflicts_with_all = ["view", "moves"])]
    link: bool,
    /// Whose rules to follow [default: the panel's own, or else standard]
    #[arg(long, value_name = "RULES")]
    rules: Option<RulesName>,
    /// How long to search on one panel
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = values::seconds, value_hint = ValueHint::Other)]
    search_time: Duration,
    /// The extension of the answers in a folder [default: out]
    #[arg(long, value_name = "EXT", value_parser = values::extension, value_hint = ValueHint::Other)]
    answer_ext: Option<String>,

    #[command(flatten)]
    views: ViewArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum RulesName {
    /// As on witnesspuzzles.com
    Standard,
    /// As in the game: pieces cancel by area, and a loose end of the line may cross one
    Game,
    /// As on The Windmill, where erasers count mistakes; the default for its codes and links
    Windmill,
}

pub struct PanelTask {
    pub job: PanelJob,
    pub rules: Option<Rules>,
    pub search_time: Duration,
}

pub enum PanelJob {
    /// Solves a panel or a folder of them. `Count` and `Unique` take a folder too.
    Solve(Solve),
    Count(Solve),
    Unique(Solve),
    /// Gives a hint for the player's line, if there is one.
    Hint(Solve, Option<PathBuf>),
    All(Solve),
    Convert(PathBuf),
    Link(PathBuf),
    Check(Check),
    CheckDir(CheckDir),
}

impl PanelArgs {
    pub fn into_task(self) -> Result<PanelTask> {
        let options = self.views.into_options()?;
        let files: Vec<_> = self.input.into_iter().chain(self.output).chain(self.jury).collect();
        let is_folder = starts_with_folder(&files);
        ensure!(
            self.answer_ext.is_none() || (self.check && is_folder),
            "--answer-ext goes with --check on folders"
        );
        ensure!(
            !is_folder || !(self.hint || self.all || self.convert || self.link),
            "INPUT is a folder, but --hint, --all, --convert and --link take one panel"
        );
        ensure!(
            options.moves != Some(0..0) || !(self.count || self.unique || self.hint),
            "--moves 0 draws the panel without a search, so not with --count, --unique or --hint"
        );
        let job = if self.check && is_folder {
            PanelJob::CheckDir(check_dir(check(&files, options)?, self.answer_ext)?)
        } else if self.check {
            ensure!(files.iter().all(|file| !file.as_os_str().is_empty()), "OUTPUT is empty");
            let files = if has_jury(&files) { files } else { join_typed_line(files) };
            PanelJob::Check(check(&files, options)?)
        } else if self.hint {
            hint(&join_typed_line(files), options)?
        } else if self.convert {
            PanelJob::Convert(only_input(&files)?)
        } else if self.link {
            PanelJob::Link(only_input(&files)?)
        } else if self.all {
            ensure!(!options.view.draws(), "--all goes with --judge or --json only");
            PanelJob::All(Solve { input: only_input(&files)?, options })
        } else {
            ensure!(
                !is_folder || !options.view.draws(),
                "a folder goes with --judge or --json only"
            );
            let solve = Solve { input: only_input(&files)?, options };
            match (self.count, self.unique) {
                (true, _) => PanelJob::Count(solve),
                (_, true) => PanelJob::Unique(solve),
                _ => PanelJob::Solve(solve),
            }
        };
        let rules = self.rules.map(|name| match name {
            RulesName::Standard => Rules::STANDARD,
            RulesName::Game => Rules::GAME,
            RulesName::Windmill => Rules::WINDMILL,
        });
        Ok(PanelTask { job, rules, search_time: self.search_time })
    }
}

fn hint(files: &[PathBuf], options: ViewOptions) -> Result<PanelJob> {
    if let Some(extra) = files.get(2) {
        bail!("unexpected argument '{}' after INPUT LINE", extra.display());
    }
    let input = only_input(&files[..files.len().min(1)])?;
    // A script that feeds each hint back as the next LINE starts with an empty LINE.
    let line = files.get(1).filter(|line| !line.as_os_str().is_empty()).cloned();
    ensure!(
        !is_stdin(&input) || !line.as_deref().is_some_and(is_stdin),
        "only one file can be - (stdin)"
    );
    Ok(PanelJob::Hint(Solve { input, options }, line))
}

/// Whether the two arguments after INPUT are an answer and a jury's answer.
fn has_jury(files: &[PathBuf]) -> bool {
    let [_, first, second] = files else { return false };
    [first, second].iter().any(|file| file.exists() || is_stdin(file))
        || answer::are_two_answers(&first.to_string_lossy(), &second.to_string_lossy())
}

/// Joins a line that was typed without quotes, and so arrives as several arguments.
fn join_typed_line(files: Vec<PathBuf>) -> Vec<PathBuf> {
    let [input, rest @ ..] = files.as_slice() else { return files };
    let words: Vec<_> = rest.iter().map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    if answer::is_typed(&line) { vec![input.clone(), line.into()] } else { files }
}

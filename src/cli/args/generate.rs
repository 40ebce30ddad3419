//! The arguments of `generate`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, ValueHint, value_parser};

use super::{PuzzleName, PuzzleTask, Task, help, values};
use crate::grid::Size;
use crate::panel::generate::{ClueKind, Request};
use crate::panel_data::Symmetry;
use crate::puzzles::chess::Piece;

const EXAMPLES: &str = "
Examples:
  gridpuzzle generate witness --kind two-crossings --size 8x6
  gridpuzzle generate chess --piece N --verdict no --seed 7
  gridpuzzle generate amoeba --count 50 --out tests/
  gridpuzzle generate panel --size 5 --symbols stars,pieces";

const PANEL_HELP: &str = "\
A panel has exactly one solution, the same under every rule set, and needs each
of its dots, gaps and symbols. Gaps are added if the symbols alone fall short.
hollow brings pieces, and erasers alone bring one kind to erase.

Examples:
  gridpuzzle generate panel --symbols stars | gridpuzzle panel --svg --moves 0
  gridpuzzle generate panel --symbols none > mine.txt";

#[derive(Args)]
#[command(after_help = help::all_kinds() + EXAMPLES, disable_help_subcommand = true)]
#[command(subcommand_value_name = "PUZZLE", subcommand_help_heading = "Puzzles")]
pub struct GenerateCommand {
    #[command(subcommand)]
    puzzle: PuzzleChoice,
    #[command(flatten)]
    args: GenerateArgs,
}

#[derive(Subcommand)]
enum PuzzleChoice {
    /// A body and its target; --kind and --verdict choose among them
    #[command(after_help = help::kinds("amoeba"), mut_arg("kind", help::only_kinds_of("amoeba")))]
    Amoeba(Choice),
    /// Black and white squares; --kind and --verdict choose among them
    #[command(after_help = help::kinds("witness"), mut_arg("kind", help::only_kinds_of("witness")))]
    Witness(Choice),
    /// Pieces on a board; --kind, --verdict and --piece choose among them
    #[command(after_help = help::kinds("chess"), mut_arg("kind", help::only_kinds_of("chess")))]
    Chess {
        #[command(flatten)]
        choice: Choice,
        /// The piece [default: any]
        #[arg(long, ignore_case = true, value_parser = values::piece())]
        piece: Option<Piece>,
    },
    /// A panel of the game; --symbols, --symmetry and --pillar shape it
    #[command(after_help = PANEL_HELP)]
    Panel(PanelChoice),
}

// These are global, so that `generate --help` and completion know them before the puzzle's name.
#[derive(Args)]
#[command(next_display_order = 10)]
pub struct GenerateArgs {
    /// The same seed gives the same puzzles [default: a fresh one, shown on stderr]
    #[arg(long, global = true, value_hint = ValueHint::Other)]
    pub seed: Option<u64>,
    /// RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest's limit; 4x4 for a panel]
    #[arg(long, global = true, value_parser = values::size, value_hint = ValueHint::Other)]
    pub size: Option<Size>,
    /// How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]
    #[arg(long, global = true, value_name = "N", requires = "out", value_hint = ValueHint::Other)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub count: Option<u64>,
    /// Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Choice {
    /// One of the kinds listed below [default: any]
    #[arg(long, hide_possible_values = true)]
    pub kind: Option<String>,
    /// Whether the puzzle can be solved
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["yes", "no"]).map(|word| word.eq_ignore_ascii_case("yes")))]
    pub verdict: Option<bool>,
}

#[derive(Args)]
struct PanelChoice {
    /// The kinds that it needs, or none for a blank one [default: two or three]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = symbols())]
    symbols: Vec<Option<ClueKind>>,
    /// How a twin follows the line
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = symmetry())]
    symmetry: Option<Symmetry>,
    /// Join its left and right sides
    #[arg(long)]
    pillar: bool,
}

impl GenerateCommand {
    pub fn into_task(self) -> Result<Task> {
        let (name, piece, choice) = match self.puzzle {
            PuzzleChoice::Amoeba(choice) => (PuzzleName::Amoeba, None, choice),
            PuzzleChoice::Witness(choice) => (PuzzleName::Witness, None, choice),
            PuzzleChoice::Chess { choice, piece } => (PuzzleName::Chess, piece, choice),
            PuzzleChoice::Panel(choice) => return choice.into_task(self.args),
        };
        let task = PuzzleTask::Generate(choice, self.args);
        Ok(Task::Puzzle { name, piece, task, warning: None })
    }
}

impl PanelChoice {
    fn into_task(self, args: GenerateArgs) -> Result<Task> {
        let size = args.size.unwrap_or(Size::square(4));
        // The order of the list makes no difference to the panel.
        let is_asked = |kind: &ClueKind| self.symbols.contains(&Some(*kind));
        let kinds = ClueKind::ALL.into_iter().filter(is_asked).collect();
        let request = Request { size, is_pillar: self.pillar, symmetry: self.symmetry, kinds };
        if !self.symbols.contains(&None) {
            return Ok(Task::GeneratePanel(request, args));
        }
        ensure!(request.kinds.is_empty(), "--symbols none goes with no other kind");
        ensure!(
            args.out.is_none(),
            "a blank panel has no single answer for --out to write; use > FILE"
        );
        Ok(Task::BlankPanel(request))
    }
}

/// Parses a kind of symbol, or the word `none` as `None`.
fn symbols() -> impl TypedValueParser<Value = Option<ClueKind>> {
    PossibleValuesParser::new(ClueKind::NAMES.into_iter().chain(["none"]))
        .map(|name| ClueKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(&name)))
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.map(Symmetry::name))
        .map(|name| Symmetry::from_name(&name).expect("each names a symmetry"))
}

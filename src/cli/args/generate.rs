//! The arguments of `generate`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint, value_parser};

use super::{PuzzleName, Task, help, values};
use crate::grid::Size;
use crate::panel::generate::{ClueKind, Request};
use crate::panel_data::Symmetry;
use crate::puzzles::chess::Piece;

pub const PUZZLES_ONLY: [&str; 3] = ["kind", "verdict", "piece"];
pub const PANEL_ONLY: [&str; 3] = ["symbols", "symmetry", "pillar"];

const EXAMPLES: &str = "\
Panels:
  A panel has exactly one solution, the same under every rule set, and needs each
  of its dots, gaps and symbols. Gaps are added if the symbols alone fall short.
  hollow brings pieces, and erasers alone bring one kind to erase.

Examples:
  gridpuzzle generate witness --kind two-crossings --size 8x6
  gridpuzzle generate chess --piece N --verdict no --seed 7
  gridpuzzle generate amoeba --count 50 --out tests/
  gridpuzzle generate panel --size 5 --symbols stars,pieces | gridpuzzle panel --svg --moves 0
  gridpuzzle generate panel --symbols none > mine.txt";

#[derive(Args)]
#[command(after_help = help::families() + EXAMPLES)]
pub struct GenerateArgs {
    /// The puzzle to make
    #[arg(value_parser = ["amoeba", "witness", "chess", "panel"])]
    puzzle: String,
    /// The same seed gives the same puzzles [default: a fresh one, shown on stderr]
    #[arg(long, value_hint = ValueHint::Other)]
    pub seed: Option<u64>,
    /// RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest's limit; 4x4 for a panel]
    #[arg(long, value_parser = values::size, value_hint = ValueHint::Other)]
    pub size: Option<Size>,
    /// One of the kinds listed below [default: any]
    #[arg(long, value_parser = help::family_names(), hide_possible_values = true)]
    pub kind: Option<String>,
    /// Whether the puzzle can be solved
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["yes", "no"]).map(|word| word.eq_ignore_ascii_case("yes")))]
    pub verdict: Option<bool>,
    /// For chess: the piece
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = values::piece())]
    pub piece: Option<Piece>,
    /// For a panel: the kinds that it needs, or none for a blank one [default: two or three]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = symbols())]
    symbols: Vec<Option<ClueKind>>,
    /// For a panel: how a twin follows the line
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = symmetry())]
    symmetry: Option<Symmetry>,
    /// For a panel: join its left and right sides
    #[arg(long)]
    pillar: bool,
    /// How many puzzles to write; 50 hold every sample, extreme and kind [default: 1]
    #[arg(long, value_name = "N", requires = "out", value_parser = value_parser!(u64).range(1..=1_000_000), value_hint = ValueHint::Other)]
    pub count: Option<u64>,
    /// Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
}

impl GenerateArgs {
    /// `None` for a panel. Refuses the flags that are meant for the other.
    pub fn contest_puzzle(&self) -> Result<Option<PuzzleName>> {
        let puzzle = PuzzleName::from_str(&self.puzzle, false).ok();
        let (flags, given) = match puzzle {
            Some(_) => {
                (PANEL_ONLY, [!self.symbols.is_empty(), self.symmetry.is_some(), self.pillar])
            }
            None => {
                (PUZZLES_ONLY, [self.kind.is_some(), self.verdict.is_some(), self.piece.is_some()])
            }
        };
        for (flag, is_given) in flags.into_iter().zip(given) {
            ensure!(!is_given, "--{flag} does not go with generate {}", self.puzzle);
        }
        Ok(puzzle)
    }

    pub fn into_panel_task(self) -> Result<Task> {
        let size = self.size.unwrap_or(Size::square(4));
        // The order of the list makes no difference to the panel.
        let is_asked = |kind: &ClueKind| self.symbols.contains(&Some(*kind));
        let kinds = ClueKind::ALL.into_iter().filter(is_asked).collect();
        let request = Request { size, is_pillar: self.pillar, symmetry: self.symmetry, kinds };
        if !self.symbols.contains(&None) {
            return Ok(Task::GeneratePanel(request, self));
        }
        ensure!(request.kinds.is_empty(), "--symbols none goes with no other kind");
        ensure!(
            self.out.is_none(),
            "a blank panel has no one answer for --out to write; use > FILE"
        );
        Ok(Task::BlankPanel(request))
    }
}

/// `none` is `None`.
fn symbols() -> impl TypedValueParser<Value = Option<ClueKind>> {
    PossibleValuesParser::new(ClueKind::NAMES.into_iter().chain(["none"]))
        .map(|name| ClueKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(&name)))
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.map(Symmetry::name))
        .map(|name| Symmetry::from_name(&name).expect("each names a symmetry"))
}

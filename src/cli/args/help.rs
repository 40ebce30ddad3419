//! The formats and examples at the end of each `--help`.

use clap::Arg;
use clap::builder::PossibleValuesParser;

use crate::puzzles;

pub const MAIN: &str = "\
Examples:
  gridpuzzle amoeba < in.txt                  solve, in the judge's format
  gridpuzzle chess --pretty in.txt            show each move
  gridpuzzle witness --check in.txt out.txt   judge an answer
  gridpuzzle stress witness mine.cpp          find a puzzle that breaks it
  gridpuzzle grade chess class/*.cpp          judge a class's programs
  gridpuzzle package amoeba --out amoeba.zip  write a problem for a judge
  gridpuzzle panel --pretty panel.txt         solve a panel of the game

Exit codes:
  0  solved (YES or NO), answer accepted, or no failure found
  1  wrong answer, or a failure found
  2  the answer is malformed
  3  the job could not be done: usage, an invalid puzzle, a failed write,
     a search left undecided";

pub const AMOEBA: &str = "\
Rules:
  A move lifts one cell of the body and places it on another free cell. The
  body must stay connected, also between the lifting and the placing.

Input:
  ROWS COLS, the start, a blank line, then the target.
  In the boards, * is the body, X a rock and . a free cell.

Output:
  NO; or YES, the number of moves, then R1 C1 R2 C2 for each move.
  Rows and columns count from 1.

Examples:
  echo '1 3 **. .**' | gridpuzzle amoeba --pretty
  gridpuzzle amoeba --shortest in.txt
  ./mine < in.txt | gridpuzzle amoeba --check --pretty in.txt -";

pub const WITNESS: &str = "\
Rules:
  Draw a path along the grid lines from the start to the end, never visiting a
  vertex twice, so that no region that it leaves has both colours.

Input:
  ROWS COLS, the rows of B and W, then the row and column of the start and of
  the end. Both are vertices on the border.

Output:
  NO; or YES, the number of vertices, then R C for each vertex of the path.
  Vertices count from 0 0, at the upper left.

Examples:
  echo '3 3 BBB BWB WWW 3 0 0 3' | gridpuzzle witness --pretty
  gridpuzzle witness --svg in.txt > panel.svg
  gridpuzzle witness --check in.txt out.txt";

pub const CHESS: &str = "\
Rules:
  Every move captures a piece, and pieces jump over each other. Leave exactly
  one piece. A board with no piece gives NO.

Input:
  N and the piece (K, Q, R, B or N), then N rows of that letter and dots.

Output:
  NO; or YES, then R1 C1 R2 C2 for each capture, with no count.
  Rows and columns count from 1.

Examples:
  echo '2 K K. KK' | gridpuzzle chess --pretty
  gridpuzzle chess --animate in.txt
  gridpuzzle chess --check tests/ answers/";

pub const MAN: &str = "\
Examples:
  gridpuzzle man | man -l -
  gridpuzzle man > ~/.local/share/man/man1/gridpuzzle.1";

pub const COMPLETIONS: &str = "\
Examples:
  bash, in ~/.bashrc:       eval \"$(gridpuzzle completions bash)\"
  zsh, in ~/.zshrc:         eval \"$(gridpuzzle completions zsh)\"
  fish, in config.fish:     gridpuzzle completions fish | source
  PowerShell, in $PROFILE:  gridpuzzle completions powershell | Out-String | iex
  elvish, in rc.elv:        eval (gridpuzzle completions elvish | slurp)";

pub fn usage(puzzle: &str) -> String {
    let forms = ["[VIEW] [INPUT]", "[VIEW] --check INPUT OUTPUT [JURY]", "--validate [INPUT]"];
    forms.map(|form| format!("gridpuzzle {puzzle} {form}")).join("\n       ")
}

pub fn kinds(puzzle: &str) -> String {
    let mut text = format!("Kinds of {puzzle}:\n");
    for (name, description) in kinds_of(puzzle) {
        text += &format!("  {name:<14} {description}\n");
    }
    text
}

pub fn all_kinds() -> String {
    puzzles::ALL.map(|puzzle| kinds(puzzle.name)).join("\n")
}

/// Makes `--kind` take only the kinds of this puzzle.
pub fn only_kinds_of(puzzle: &str) -> impl FnOnce(Arg) -> Arg {
    let names = PossibleValuesParser::new(kinds_of(puzzle).into_iter().map(|(name, _)| name));
    |kind| kind.value_parser(names)
}

fn kinds_of(puzzle: &str) -> Vec<(&'static str, &'static str)> {
    let chosen = puzzles::ALL.iter().filter(|entry| entry.name == puzzle);
    chosen.flat_map(|entry| (entry.kinds)()).collect()
}

/// A parser that accepts the kinds of every puzzle.
pub fn kind_names() -> PossibleValuesParser {
    puzzles::ALL.iter().flat_map(|puzzle| (puzzle.kinds)()).map(|(name, _)| name).into()
}

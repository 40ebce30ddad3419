//! The arguments of `package`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint, value_parser};

use super::{PuzzleName, values};
use crate::package::{FEWEST_TESTS, PackageFormat};

const EXAMPLES: &str = "\
The validators are a copy of gridpuzzle, which should be static. In its source
folder, this builds target/x86_64-unknown-linux-gnu/release/gridpuzzle:
  RUSTFLAGS='-C target-feature=+crt-static' \\
    cargo build --locked --release --target x86_64-unknown-linux-gnu

Examples:
  gridpuzzle package chess --out chess.zip                     for DOMjudge
  gridpuzzle package amoeba --out amoeba                       for Kattis
  gridpuzzle package witness --out witness --format 2025-09    for BAPCtools";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct PackageArgs {
    /// The puzzle to set
    pub puzzle: PuzzleName,
    /// A new or empty folder, or a new .zip file; nothing is overwritten
    #[arg(long, value_name = "DIR|FILE.zip", value_hint = ValueHint::AnyPath)]
    pub out: PathBuf,
    /// The version of the problem package format
    #[arg(long, default_value = "legacy", value_parser = format())]
    pub format: PackageFormat,
    /// The same seed gives the same tests [default: a fresh one]
    #[arg(long, value_hint = ValueHint::Other)]
    pub seed: Option<u64>,
    /// How many tests, samples included; from 10 to 1000
    #[arg(long, value_name = "N", default_value = "50", value_hint = ValueHint::Other)]
    #[arg(value_parser = value_parser!(u16).range(i64::from(FEWEST_TESTS)..=1000))]
    pub count: u16,
    /// The time limit for one test
    #[arg(long, value_name = "SECONDS", default_value = "2", value_hint = ValueHint::Other)]
    #[arg(value_parser = values::positive_seconds)]
    pub time_limit: Duration,
    /// The memory limit
    #[arg(long, value_name = "MIB", default_value = "1024", value_hint = ValueHint::Other)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub memory_limit: u32,
    /// The Linux build of gridpuzzle that the judge will run [default: this one]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    pub validator_binary: Option<PathBuf>,
}

fn format() -> impl TypedValueParser<Value = PackageFormat> {
    let names = [
        PossibleValue::new("legacy").help("for Kattis, problemtools and DOMjudge"),
        PossibleValue::new("2025-09").help("for BAPCtools"),
    ];
    PossibleValuesParser::new(names).map(|name| {
        if name == "legacy" { PackageFormat::Legacy } else { PackageFormat::September2025 }
    })
}

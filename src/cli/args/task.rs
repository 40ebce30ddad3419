//! What the arguments ask for. Each task holds only its own fields, already checked.

use std::path::PathBuf;
use std::time::Duration;

use clap_complete::Shell;

use super::PuzzleName;
use super::generate::GenerateArgs;
use super::grade::GradeArgs;
use super::package::PackageArgs;
use super::stress::StressArgs;
use super::view::ViewOptions;
use crate::cli::protocol::ProtocolName;
use crate::panel_data::Rules;
use crate::puzzles::chess::Piece;

pub enum Task {
    Puzzle {
        name: PuzzleName,
        piece: Option<Piece>,
        task: PuzzleTask,
        warning: Option<&'static str>,
    },
    Shortest {
        solve: Solve,
        search_time: Duration,
    },
    Panel(PanelTask),
    Completions(Shell),
    Man,
}

/// A task that every contest puzzle can do.
pub enum PuzzleTask {
    Solve(Solve),
    Check(Check),
    CheckDir(CheckDir),
    Validate(PathBuf),
    JudgeSystem(JudgeSystem),
    Generate(GenerateArgs),
    Stress(StressArgs),
    Grade(GradeArgs),
    Package(PackageArgs),
}

pub struct PanelTask {
    pub job: PanelJob,
    pub rules: Rules,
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

pub struct Solve {
    pub input: PathBuf,
    pub options: ViewOptions,
}

pub struct Check {
    pub input: PathBuf,
    pub output: PathBuf,
    pub jury: Option<PathBuf>,
    pub options: ViewOptions,
}

pub struct CheckDir {
    pub inputs: PathBuf,
    pub outputs: PathBuf,
    pub answer_ext: String,
    pub is_json: bool,
}

pub struct JudgeSystem {
    pub protocol: ProtocolName,
    pub role: Role,
    /// For the protocol to make its own sense of.
    pub arguments: Vec<PathBuf>,
}

pub enum Role {
    Checker,
    Validator,
}

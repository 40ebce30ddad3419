//! The commands, each generic over the puzzle. `show` and `folder` are what several of them share.

mod check;
mod folder;
mod generate;
mod grade;
mod help;
mod judge_system;
mod package;
mod panel;
mod show;
mod solve;
mod stress;

use anyhow::Result;

use super::args::{PuzzleName, PuzzleTask, Task};
use super::exit::{Exit, exit_when_out_of_memory};
use super::ui::Console;
use crate::puzzles::amoeba::Amoeba;
use crate::puzzles::chess::Chess;
use crate::puzzles::generate::Generate;
use crate::puzzles::scene::ToScene;
use crate::puzzles::shrink::Shrink;
use crate::puzzles::witness::Witness;

pub fn run(task: Task, console: Console) -> Result<Exit> {
    exit_when_out_of_memory();
    match task {
        Task::Puzzle { name, piece, task, warning } => {
            if let Some(warning) = warning {
                console.warn(warning);
            }
            match name {
                PuzzleName::Amoeba => run_on::<Amoeba>(&task, (), console),
                PuzzleName::Witness => run_on::<Witness>(&task, (), console),
                PuzzleName::Chess => run_on::<Chess>(&task, piece, console),
            }
        }
        Task::Shortest { solve, search_time } => solve::shortest(&solve, search_time, console),
        Task::Panel(task) => panel::run(&task, console),
        Task::GeneratePanel(request, args) => generate::panels(&request, &args, console),
        Task::BlankPanel(request) => generate::print_panel(&request.blank()?, console),
        Task::Man => help::man(console),
        Task::Completions(shell) => help::completions(shell, console),
    }
}

fn run_on<P: ToScene + Generate + Shrink>(
    task: &PuzzleTask,
    params: P::Params,
    console: Console,
) -> Result<Exit> {
    match task {
        PuzzleTask::Solve(task) => solve::run::<P>(task, console),
        PuzzleTask::Check(task) => check::one::<P>(task, console),
        PuzzleTask::CheckDir(task) => check::folder::<P>(task, console),
        PuzzleTask::Validate(input) => check::validate::<P>(input, console),
        PuzzleTask::JudgeSystem(task) => judge_system::run::<P>(task, console),
        PuzzleTask::Generate(choice, args) => generate::run::<P>(choice, args, params, console),
        PuzzleTask::Stress(args) => stress::run::<P>(args, params, console),
        PuzzleTask::Grade(args) => grade::run::<P>(args, console),
        PuzzleTask::Package(args) => package::run::<P>(args, console),
    }
}

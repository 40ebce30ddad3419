//! `--count` and `--unique`.

use super::question::{Output, Reply};
use crate::budget::GaveUp;
use crate::cli::args::View;
use crate::panel::answer::spell;
use crate::panel::search::Search;
use crate::panel::solve::Count;
use crate::panel::{draw, json};

pub fn all(search: &Search, view: View) -> Result<Reply, GaveUp> {
    let count = search.count(None);
    let number = format!("{}{}", if count.is_exact { "" } else { "at least " }, count.found);
    let noun = if count.found == 1 { "solution" } else { "solutions" };
    let output = match view {
        View::Judge => Output::Text(number),
        View::Json => Output::Text(json::count(search, &count).to_string()),
        _ => drawn(search, &count, &format!("{number} {noun}")),
    };
    Ok(Reply { output, is_unsolvable: count.is_exact && count.found == 0 })
}

pub fn unique(search: &Search, view: View) -> Result<Reply, GaveUp> {
    let count = search.count(Some(2));
    let how_many = match (count.found, count.is_exact) {
        (0, true) => "no solution",
        (1, true) => "exactly one solution",
        (2.., _) => "more than one solution",
        (_, false) => return Err(GaveUp),
    };
    let output = match view {
        View::Judge => {
            let lines: String =
                count.lines.iter().map(|line| format!("\n{}", spell(line))).collect();
            Output::Text(format!("{how_many}{lines}"))
        }
        View::Json => Output::Text(json::count(search, &count).to_string()),
        _ => drawn(search, &count, how_many),
    };
    Ok(Reply { output, is_unsolvable: count.found == 0 })
}

fn drawn(search: &Search, count: &Count, how_many: &str) -> Output {
    let mut scene = match count.lines.as_slice() {
        [] if count.is_exact => return Output::Drawn(draw::no_solution(search).into()),
        [] => draw::unsolved(search.panel),
        [line] => draw::solution(search, line),
        [first, second, ..] => draw::two_solutions(search.panel, first, second),
    };
    scene.final_frame.sentence.insert_str(0, &format!("The panel has {how_many}. "));
    Output::Drawn(scene.into())
}

//! One solution, or the reason why there is none.

use super::question::{Output, Reply};
use crate::budget::GaveUp;
use crate::cli::args::View;
use crate::panel::answer::spell;
use crate::panel::search::Search;
use crate::panel::{draw, json};

pub fn reply(search: &Search, view: View) -> Result<Reply, GaveUp> {
    let line = search.solve()?;
    let output = match (view, &line) {
        (View::Judge, Some(line)) => Output::Text(format!("YES\n{}", spell(line))),
        (View::Judge, None) => Output::Text("NO".into()),
        (View::Json, Some(line)) => Output::Text(json::solution(line).to_string()),
        (View::Json, None) => Output::Text(json::no_solution(search).to_string()),
        (_, Some(line)) => Output::Drawn(draw::solution(search, line).into()),
        (_, None) => Output::Drawn(draw::no_solution(search).into()),
    };
    Ok(Reply { output, is_unsolvable: line.is_none() })
}

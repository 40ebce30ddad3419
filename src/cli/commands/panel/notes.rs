//! The notes on stderr that follow a verdict. Most say that other rules would change it.

use std::time::Duration;

use super::search_for;
use crate::budget::GaveUp;
use crate::cli::args::PanelTask;
use crate::cli::ui::{Console, Spinner};
use crate::panel::answer::spell;
use crate::panel::rules::LineChecker;
use crate::panel::search::Search;
use crate::panel_data::{Panel, Rules, Spot};

/// The time limit for a search that the user has not asked for.
const SHORT_SEARCH: Duration = Duration::from_secs(1);
const HOLLOW_PIECES: &str = "The Windmill is unreliable with hollow pieces: it may refuse a right line, \
                             accept a wrong one, or hang";

/// The result that was printed, which decides what notes to look for.
pub enum Reported {
    NoSolution,
    Refused(Vec<Spot>),
    /// A hint in the judge's format that undoes some of the player's moves. The text says how many.
    ShorterLine(String),
    Link,
    Other,
}

/// Finds the notes, under a spinner, and prints them.
pub fn print(reported: &Reported, panel: &Panel, task: &PanelTask, console: Console) {
    let spinner = Spinner::start("trying other rules");
    let notes = find(reported, panel, task.search_time);
    drop(spinner);
    for note in notes {
        console.note(&note);
    }
}

pub fn find(reported: &Reported, panel: &Panel, search_time: Duration) -> Vec<String> {
    let time = search_time.min(SHORT_SEARCH);
    let mut notes = match reported {
        Reported::NoSolution => other_rules(panel, time, "the panel has a solution", |search| {
            Ok(search.solve()?.is_some())
        }),
        Reported::Refused(line) => {
            other_rules(panel, time, "the line passes", |search| accepts(search, line))
        }
        Reported::ShorterLine(advice) => vec![advice.clone()],
        Reported::Link => Vec::from_iter(on_the_windmill(panel, search_time)),
        Reported::Other => Vec::new(),
    };
    // This is a bug of one site, not a rule, so it has no switch in `Rules`.
    let is_for_site = panel.rules == Rules::WINDMILL || matches!(reported, Reported::Link);
    if is_for_site && panel.pieces().any(|(_, piece)| piece.hollow) {
        notes.push(HOLLOW_PIECES.into());
    }
    notes
}

/// Returns notes that name the other rule sets under which `test` passes. A rule set that cannot
/// differ on this panel is not searched.
fn other_rules(
    panel: &Panel,
    time: Duration,
    claim: &str,
    test: impl Fn(&Search) -> Result<bool, GaveUp>,
) -> Vec<String> {
    let (mut passed, mut unsettled) = (Vec::new(), Vec::new());
    for rules in Rules::ALL.into_iter().filter(|&rules| panel.may_differ_under(rules)) {
        let flag = format!("--rules {}", rules.name);
        match test(&search_for(time, &panel.with_rules(rules))) {
            Ok(true) => passed.push(flag),
            Ok(false) => {}
            Err(GaveUp) => unsettled.push(flag),
        }
    }
    let mut notes = Vec::new();
    if !passed.is_empty() {
        notes.push(format!("{claim} under other rules: add {}", passed.join(" or ")));
    }
    if !unsettled.is_empty() {
        let flags = unsettled.join(" or ");
        notes.push(format!(
            "a short search did not settle whether {claim} under other rules: try {flags}"
        ));
    }
    notes
}

fn accepts(search: &Search, line: &[Spot]) -> Result<bool, GaveUp> {
    LineChecker::new(search.panel, &search.budget).accepts(line)
}

/// Says how The Windmill's rules would change the verdict, if they would.
fn on_the_windmill(panel: &Panel, search_time: Duration) -> Option<String> {
    if !panel.may_differ_under(Rules::WINDMILL) {
        return None;
    }
    let on_site = panel.with_rules(Rules::WINDMILL);
    let change = "The Windmill's rules change the verdict";
    match difference(&search_for(search_time, panel), &search_for(search_time, &on_site)) {
        Ok(how) => how.map(|how| format!("{change}: {how}; see --rules windmill")),
        Err(GaveUp) => Some(format!("the search did not settle whether {change}")),
    }
}

fn difference(ours: &Search, theirs: &Search) -> Result<Option<String>, GaveUp> {
    let (here, there) = (ours.count_to_two(), theirs.count_to_two());
    let (how_many_here, how_many_there) = (here.in_words()?, there.in_words()?);
    if how_many_here != how_many_there {
        return Ok(Some(format!("the panel has {how_many_here} here, but {how_many_there} there")));
    }
    for line in &here.lines {
        if !accepts(theirs, line)? {
            return Ok(Some(format!("the solution {} is refused there", spell(ours.panel, line))));
        }
    }
    Ok(None)
}

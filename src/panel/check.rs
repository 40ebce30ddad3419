//! Reads an answer to a panel and checks its line. `crate::verdict` then gives the final verdict.

pub use super::answer::is_line;
use super::answer::{self, TypedLine};
use super::formats::SourceText;
use super::rules::{self, Illegal, Report};
use super::search::Search;
use super::sentences;
use crate::budget::GaveUp;
use crate::panel_data::{Panel, Spot, SymbolKind};
use crate::verdict::{CheckResult, Checker, Claim, Judgement, Reading, Verdict};

impl Checker for Search<'_> {
    const NOUN: &'static str = "panel";

    type Moves = TypedLine;
    type Finding = Result<Report, Illegal>;
    type Solution = Vec<Spot>;
    type NoSolution = ();
    type Undecided = GaveUp;

    fn outcome(&self) -> Result<Result<Vec<Spot>, ()>, GaveUp> {
        Ok(self.solve()?.ok_or(()))
    }
}

pub fn read_answer<'a>(search: &Search<'a>, text: &str) -> Result<Reading<Search<'a>>, GaveUp> {
    let error = match answer::parse(search.panel, text) {
        Ok(Some(line)) => return Ok(Reading::Judged(check_line(search, line)?)),
        Ok(None) => return Ok(Reading::No { line: None, junk: None }),
        Err(error) => error,
    };
    let message = format!("line {}, column {}: {}", error.line, error.column, error.cause);
    let judgement =
        Judgement { line: Some(error.line), ..Judgement::new(Verdict::WrongFormat, message) };
    let source = SourceText::new(text);
    Ok(if source.body().is_empty() {
        Reading::Empty(judgement)
    } else if answer::begins_with(source.body(), "NO") {
        Reading::No { line: None, junk: Some(judgement) }
    } else if source.body().eq_ignore_ascii_case("YES") {
        Reading::BareYes(CheckResult::unreadable(judgement))
    } else {
        Reading::Judged(CheckResult::unreadable(judgement))
    })
}

fn check_line<'a>(search: &Search<'a>, line: TypedLine) -> Result<CheckResult<Search<'a>>, GaveUp> {
    let panel = search.panel;
    if let Err(illegal) = rules::legal(panel, &line.spots) {
        let message = sentences::illegal(panel, &line, illegal);
        let mut judgement = Judgement::new(Verdict::WrongAnswer, message);
        judgement.unhappy = Some(Vec::new());
        if (1..line.spots.len()).contains(&illegal.drawn) {
            judgement.move_number = Some(line.move_numbers[illegal.drawn]);
        }
        return Ok(CheckResult { judgement, claim: Claim::Yes(line, Err(illegal)) });
    }
    let report = search.report(&line.spots)?;
    let mut judgement = if report.unhappy.is_empty() {
        Judgement::new(Verdict::Ok, "the line solves the panel")
    } else {
        Judgement::new(Verdict::WrongAnswer, sentences::unhappy(panel, &report))
    };
    judgement.faults = sentences::faults(panel, &report);
    judgement.unhappy =
        Some(report.unhappy.iter().map(|item| (kind(panel, item.spot), item.spot)).collect());
    Ok(CheckResult { judgement, claim: Claim::Yes(line, Ok(report)) })
}

/// The `kind` of a dot or a symbol in JSON.
fn kind(panel: &Panel, spot: Spot) -> &'static str {
    match panel.kind(spot) {
        None => "dot",
        Some(SymbolKind::Square) => "square",
        Some(SymbolKind::Star) => "star",
        Some(SymbolKind::Triangles(_)) => "triangle",
        Some(SymbolKind::Piece(piece)) if piece.hollow => "hollow",
        Some(SymbolKind::Piece(_)) => "piece",
        Some(SymbolKind::Eraser) => "eraser",
    }
}

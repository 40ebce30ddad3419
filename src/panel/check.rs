//! Judging an answer. The solver is called only for a claimed NO.

use super::answer::{self, Claim, TypedLine};
use super::formats::Source;
use super::rules::{self, Illegal, Obstacle, Report};
use super::search::Search;
use super::sentences;
use crate::budget::GaveUp;
use crate::panel_data::Spot;
use crate::verdict::{Judgement, Verdict};

/// A judgement, and what is needed to draw it.
pub struct CheckResult {
    pub judgement: Judgement,
    pub basis: Basis,
}

pub enum Basis {
    Illegal(TypedLine, Illegal),
    Legal(TypedLine, Report),
    /// A NO, and the solution that refutes it.
    WrongNo(Vec<Spot>),
    RightNo,
    Nothing,
}

impl CheckResult {
    pub fn bare(judgement: Judgement) -> Self {
        Self { judgement, basis: Basis::Nothing }
    }
}

pub fn check(search: &Search, text: &str) -> Result<CheckResult, GaveUp> {
    match answer::parse(text) {
        Ok(Claim::Line(line)) => check_line(search, line),
        Ok(Claim::No) => check_no(search),
        Err(error) => {
            let message = format!("line {}, column {}: {}", error.line, error.column, error.cause);
            let judgement = Judgement::new(Verdict::WrongFormat, message);
            Ok(CheckResult::bare(Judgement { line: Some(error.line), ..judgement }))
        }
    }
}

/// The `FAIL` that the jury's answer earns, unless it is right, empty, or a true bare YES.
pub fn check_jury(search: &Search, text: &str) -> Result<Option<Judgement>, GaveUp> {
    let source = Source::new(text);
    let objection = if source.body().is_empty() {
        None
    } else if source.body().eq_ignore_ascii_case("YES") {
        search.solve()?.is_none().then(|| "it says YES, but no solution exists".into())
    } else {
        let judgement = check(search, text)?.judgement;
        (judgement.verdict != Verdict::Ok).then_some(judgement.message)
    };
    Ok(objection.as_deref().map(Judgement::wrong_jury))
}

fn check_line(search: &Search, line: TypedLine) -> Result<CheckResult, GaveUp> {
    let panel = search.panel;
    if let Err(illegal) = rules::legal(panel, &line.spots) {
        let message = sentences::illegal(panel, &line, illegal);
        let mut judgement = Judgement::new(Verdict::WrongAnswer, message);
        if illegal.drawn > 0 && illegal.obstacle != Obstacle::NoExit {
            judgement.move_number = Some(line.move_numbers[illegal.drawn]);
        }
        return Ok(CheckResult { judgement, basis: Basis::Illegal(line, illegal) });
    }
    let report = search.report(&line.spots)?;
    let judgement = if report.unhappy.is_empty() {
        Judgement::new(Verdict::Ok, "the line solves the panel")
    } else {
        Judgement::new(Verdict::WrongAnswer, sentences::verdict(panel, &report))
    };
    Ok(CheckResult { judgement, basis: Basis::Legal(line, report) })
}

fn check_no(search: &Search) -> Result<CheckResult, GaveUp> {
    let (verdict, message, basis) = match search.solve()? {
        Some(line) => {
            (Verdict::WrongAnswer, "says NO, but a solution exists", Basis::WrongNo(line))
        }
        None => (Verdict::Ok, "NO is right: the panel has no solution", Basis::RightNo),
    };
    Ok(CheckResult { judgement: Judgement::new(verdict, message), basis })
}

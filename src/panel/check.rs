//! Reading an answer to a panel, and following its line. `crate::check` judges the reading.

use super::answer::{self, TypedLine};
use super::formats::Source;
use super::rules::{self, Illegal, Report};
use super::search::Search;
use super::sentences;
use crate::budget::GaveUp;
use crate::check::{self, Checker, Claim, Reading};
use crate::panel_data::Spot;
use crate::verdict::{Judgement, Verdict};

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

/// Text after a NO is a wrong format, whether or not the NO is right.
pub fn read_answer<'a>(search: &Search<'a>, text: &str) -> Result<Reading<Search<'a>>, GaveUp> {
    let error = match answer::parse(search.panel, text) {
        Ok(answer::Claim::Line(line)) => return Ok(Reading::Judged(follow(search, line)?)),
        Ok(answer::Claim::No) => return Ok(Reading::No { line: None, junk: None }),
        Err(error) => error,
    };
    let message = format!("line {}, column {}: {}", error.line, error.column, error.cause);
    let judgement =
        Judgement { line: Some(error.line), ..Judgement::new(Verdict::WrongFormat, message) };
    let source = Source::new(text);
    Ok(if source.body().is_empty() {
        Reading::Empty(judgement)
    } else if source.body().eq_ignore_ascii_case("YES") {
        Reading::BareYes(check::CheckResult::unreadable(judgement))
    } else {
        Reading::Judged(check::CheckResult::unreadable(judgement))
    })
}

/// Whether the text is a start and at least one move.
pub fn is_line(text: &str) -> bool {
    matches!(answer::parse(&answer::flat(), text), Ok(answer::Claim::Line(line)) if line.spots.len() > 1)
}

fn follow<'a>(
    search: &Search<'a>,
    line: TypedLine,
) -> Result<check::CheckResult<Search<'a>>, GaveUp> {
    let panel = search.panel;
    if let Err(illegal) = rules::legal(panel, &line.spots) {
        let message = sentences::illegal(panel, &line, illegal);
        let mut judgement = Judgement::new(Verdict::WrongAnswer, message);
        if (1..line.spots.len()).contains(&illegal.drawn) {
            judgement.move_number = Some(line.move_numbers[illegal.drawn]);
        }
        return Ok(check::CheckResult { judgement, claim: Claim::Yes(line, Err(illegal)) });
    }
    let report = search.report(&line.spots)?;
    let judgement = if report.unhappy.is_empty() {
        Judgement::new(Verdict::Ok, "the line solves the panel")
    } else {
        Judgement::new(Verdict::WrongAnswer, sentences::verdict(panel, &report))
    };
    Ok(check::CheckResult { judgement, claim: Claim::Yes(line, Ok(report)) })
}

/// A `check::CheckResult`, in the form that `draw::checked` takes.
pub struct CheckResult {
    pub judgement: Judgement,
    pub basis: Basis,
}

pub enum Basis {
    Illegal(TypedLine, Illegal),
    Legal(TypedLine, Report),
    WrongNo(Vec<Spot>),
    RightNo,
    Nothing,
}

impl From<check::CheckResult<Search<'_>>> for CheckResult {
    fn from(result: check::CheckResult<Search>) -> Self {
        let basis = match result.claim {
            Claim::Yes(line, Err(illegal)) => Basis::Illegal(line, illegal),
            Claim::Yes(line, Ok(report)) => Basis::Legal(line, report),
            Claim::No(Ok(line)) => Basis::WrongNo(line),
            Claim::No(Err(())) => Basis::RightNo,
            Claim::Unreadable => Basis::Nothing,
        };
        Self { judgement: result.judgement, basis }
    }
}

//! The first thing wrong with an answer, and its place.

use crate::verdict::{Grade, Verdict};

pub struct Fault<B> {
    pub verdict: Box<Verdict>,
    pub breach: Option<B>,
}

impl<B> Fault<B> {
    /// A rule that is broken by the answer as a whole.
    pub fn at_end(breach: B, message: String) -> Self {
        Self { verdict: Box::new(Verdict::new(Grade::WrongAnswer, message)), breach: Some(breach) }
    }

    pub fn on_line(mut self, line: usize) -> Self {
        self.verdict.line = Some(line);
        self
    }
}

/// A place in an answer.
#[derive(Clone, Copy)]
pub struct Place {
    pub move_number: Option<usize>,
    pub line: usize,
}

impl Place {
    /// A broken rule. `deed` continues the sentence "move 3 (line 5) ...".
    pub fn breach<B>(self, breach: B, deed: String) -> Fault<B> {
        Fault { breach: Some(breach), ..self.fault(Grade::WrongAnswer, deed) }
    }

    #[cold]
    pub(super) fn fault<B>(self, grade: Grade, deed: String) -> Fault<B> {
        let Self { move_number, line } = self;
        let message = match move_number {
            Some(number) => format!("move {number} (line {line}) {deed}"),
            None => format!("line {line} {deed}"),
        };
        let verdict = Box::new(Verdict { grade, message, move_number, line: Some(line) });
        Fault { verdict, breach: None }
    }
}

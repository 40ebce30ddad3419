//! JSON for scripts: one object a line. `docs/json.md` is the contract.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::grid::{Move, Play, Pos};
use crate::verdict::{Grade, Verdict};

/// Streams the moves, which can run to millions.
pub fn solution(out: &mut dyn Write, play: &Play, lower_bound: Option<usize>) -> io::Result<()> {
    let comma = |index| if index == 0 { "" } else { "," };
    match play {
        Play::Moves(moves) => {
            write!(out, r#"{{"solvable":true,"moves":["#)?;
            for (index, Move { from, to }) in moves.iter().enumerate() {
                write!(out, "{}[{},{},{},{}]", comma(index), from.row, from.col, to.row, to.col)?;
            }
        }
        Play::Path(path) => {
            write!(out, r#"{{"solvable":true,"path":["#)?;
            for (index, Pos { row, col }) in path.iter().enumerate() {
                write!(out, "{}[{row},{col}]", comma(index))?;
            }
        }
    }
    match lower_bound {
        Some(bound) => writeln!(out, r#"],"lower_bound":{bound}}}"#),
        None => writeln!(out, "]}}"),
    }
}

pub fn refutation(out: &mut dyn Write, kind: &str, sentence: &str, at: &[Pos]) -> io::Result<()> {
    let at: Value = at.iter().map(|pos| json!([pos.row, pos.col])).collect();
    let object =
        json!({"solvable": false, "reason": sentence, "evidence": {"kind": kind, "at": at}});
    writeln!(out, "{object}")
}

pub fn verdict(out: &mut dyn Write, file: Option<&str>, verdict: &Verdict) -> io::Result<()> {
    let grade = match verdict.grade {
        Grade::Ok => "ok",
        Grade::WrongAnswer => "wrong_answer",
        Grade::WrongFormat => "wrong_format",
        Grade::Fail => "fail",
    };
    let fields = [
        ("file", file.map(Value::from)),
        ("verdict", Some(grade.into())),
        ("message", Some(verdict.message.as_str().into())),
        ("move", verdict.move_number.map(Value::from)),
        ("line", verdict.line.map(Value::from)),
    ];
    let object: Value = fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
    writeln!(out, "{object}")
}

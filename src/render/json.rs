//! JSON for scripts: one object a line. `docs/json.md` is the contract.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::grid::{Move, Moves, Pos};
use crate::panel::json::place;
use crate::panel_data::Spot;
use crate::verdict::{Judgement, Verdict};

/// Writes a solution. The moves can run to millions, so it streams them without a `Value`.
pub fn solution(out: &mut dyn Write, moves: &Moves, lower_bound: Option<usize>) -> io::Result<()> {
    let comma = |index| if index == 0 { "" } else { "," };
    match moves {
        Moves::List(moves) => {
            write!(out, r#"{{"solvable":true,"moves":["#)?;
            for (index, Move { from, to }) in moves.iter().enumerate() {
                write!(out, "{}[{},{},{},{}]", comma(index), from.row, from.col, to.row, to.col)?;
            }
        }
        Moves::Path(path) => {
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

pub fn explanation(out: &mut dyn Write, kind: &str, sentence: &str, at: &[Pos]) -> io::Result<()> {
    let at: Value = at.iter().map(|pos| json!([pos.row, pos.col])).collect();
    let object =
        json!({"solvable": false, "reason": sentence, "evidence": {"kind": kind, "at": at}});
    writeln!(out, "{object}")
}

pub fn judgement(out: &mut dyn Write, file: Option<&str>, judgement: &Judgement) -> io::Result<()> {
    let verdict = match judgement.verdict {
        Verdict::Ok => "ok",
        Verdict::WrongAnswer => "wrong_answer",
        Verdict::WrongFormat => "wrong_format",
        Verdict::Fail => "fail",
    };
    let fault = |&(kind, spot): &(&str, Spot)| json!({"kind": kind, "at": place(spot)});
    let fields = [
        ("file", file.map(Value::from)),
        ("verdict", Some(verdict.into())),
        ("message", Some((judgement.message.clone() + &judgement.inline_faults()).into())),
        ("move", judgement.move_number.map(Value::from)),
        ("line", judgement.line.map(Value::from)),
        ("faults", judgement.unhappy.as_ref().map(|faults| faults.iter().map(fault).collect())),
    ];
    let object: Value = fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
    writeln!(out, "{object}")
}

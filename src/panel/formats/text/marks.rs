//! The word for a vertex or an edge, such as `+` or `So1`.

use crate::panel_data::{Dot, Gap, Marks, Spot};

const DOTS: [(&str, Dot); 3] = [("o1", Dot::Drawn), ("o2", Dot::Twin), ("o", Dot::Either)];
const GAPS: [(&str, Gap); 2] = [("x", Gap::Broken), ("_", Gap::Missing)];

pub fn read(word: &str) -> Option<Marks> {
    if matches!(word, "+" | "-" | "|") {
        return Some(Marks::default());
    }
    let mut rest = word;
    let start = take(&mut rest, &[("S", ())]).is_some();
    let exit = take(&mut rest, &[("E", ())]).is_some();
    let dot = take(&mut rest, &DOTS);
    let gap = take(&mut rest, &GAPS);
    rest.is_empty().then_some(Marks { start, exit, dot, gap })
}

/// Removes the first of `choices` that `rest` begins with.
fn take<T: Copy>(rest: &mut &str, choices: &[(&str, T)]) -> Option<T> {
    let &(prefix, value) = choices.iter().find(|(prefix, _)| rest.starts_with(prefix))?;
    *rest = &rest[prefix.len()..];
    Some(value)
}

pub fn write(marks: Marks, spot: Spot) -> String {
    if marks == Marks::default() {
        let plain = match (spot.row % 2, spot.col % 2) {
            (0, 0) => "+",
            (0, _) => "-",
            _ => "|",
        };
        return plain.into();
    }
    let start = if marks.start { "S" } else { "" };
    let exit = if marks.exit { "E" } else { "" };
    [start, exit, spelling(marks.dot, &DOTS), spelling(marks.gap, &GAPS)].concat()
}

fn spelling<T: Copy + PartialEq>(mark: Option<T>, choices: &[(&'static str, T)]) -> &'static str {
    choices.iter().find(|choice| Some(choice.1) == mark).map_or("", |choice| choice.0)
}

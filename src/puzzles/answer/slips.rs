//! The usual ways to misprint a right answer, and how to undo them.

use crate::grid::{Move, Moves, Pos, Size};

/// One mistake in how an answer is printed, rather than in its moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    ExtraCount,
    MissingCount,
    FromZero,
    FromOne,
    ColumnFirst,
    BackwardPath,
    ReverseOrder,
    DestinationFirst,
}

impl Slip {
    /// Whether the slip adds or drops the count, which shifts every other number by one place.
    pub fn is_in_count(self) -> bool {
        matches!(self, Self::ExtraCount | Self::MissingCount)
    }

    /// Describes the slip, in words that continue the sentence "the answer ...".
    fn words(self) -> &'static str {
        match self {
            Self::ExtraCount => "has a count after YES, where none belongs",
            Self::MissingCount => "lacks the count that must follow YES",
            Self::FromZero => "counts rows and columns from 0 instead of 1",
            Self::FromOne => "counts rows and columns from 1 instead of 0",
            Self::ColumnFirst => "has rows and columns swapped",
            Self::BackwardPath => "gives the path backwards, from the end to the start",
            Self::ReverseOrder => "gives the moves in reverse order",
            Self::DestinationFirst => "gives where each move ends before where it starts",
        }
    }
}

/// A set of slips that together turn a right answer into a wrong one.
pub type Misprint = Vec<Slip>;

/// Lists each misprint under which the `numbers` after YES stay on the board, with the moves that
/// the author would then have meant.
pub fn undo(
    numbers: &[i32],
    is_path: bool,
    has_count: bool,
    size: Size,
) -> impl Iterator<Item = (Misprint, Moves)> {
    let per_line = if is_path { 2 } else { 4 };
    let (count, numbers) = numbers.split_at(numbers.len() % per_line);
    let mut misprints = match count {
        [] if has_count => vec![vec![Slip::MissingCount]],
        [] => vec![Vec::new()],
        &[count] if count as usize != numbers.len() / per_line => Vec::new(),
        [_] if has_count => vec![Vec::new()],
        [_] => vec![vec![Slip::ExtraCount]],
        _ => Vec::new(),
    };
    let others: &[Slip] = if is_path {
        &[Slip::FromOne, Slip::ColumnFirst, Slip::BackwardPath]
    } else {
        &[Slip::FromZero, Slip::ColumnFirst, Slip::ReverseOrder, Slip::DestinationFirst]
    };
    for &slip in others {
        for index in 0..misprints.len() {
            misprints.push([&misprints[index][..], &[slip]].concat());
        }
    }
    misprints.into_iter().filter_map(move |misprint| {
        let moves = read(numbers, &misprint, is_path, size)?;
        Some((misprint, moves))
    })
}

/// Returns the moves that `numbers` stand for under this `misprint`, if they are on the board.
fn read(numbers: &[i32], misprint: &[Slip], is_path: bool, size: Size) -> Option<Moves> {
    let has = |slip| misprint.contains(&slip);
    let shift = i16::from(has(Slip::FromZero)) - i16::from(has(Slip::FromOne));
    let coordinate = |number| i16::try_from(number).ok()?.checked_add(shift);
    let mut places = Vec::new();
    for &[first, second] in numbers.as_chunks().0 {
        let (row, col) = if has(Slip::ColumnFirst) { (second, first) } else { (first, second) };
        let place = Pos::new(coordinate(row)?, coordinate(col)?);
        places.push(size.has_vertex(place).then_some(place)?);
    }
    if is_path {
        if has(Slip::BackwardPath) {
            places.reverse();
        }
        return Some(Moves::Path(places));
    }
    let mut moves = Vec::new();
    for &[first, second] in places.as_chunks().0 {
        let (from, to) =
            if has(Slip::DestinationFirst) { (second, first) } else { (first, second) };
        moves.push(Move { from, to });
    }
    if has(Slip::ReverseOrder) {
        moves.reverse();
    }
    Some(Moves::List(moves))
}

/// Writes the message for an answer whose first `fault` any of the `misprints` would explain. It
/// names the misprints with the fewest slips.
pub fn explain(fault: String, misprints: &[Misprint]) -> String {
    let Some(fewest) = misprints.iter().map(Vec::len).min() else { return fault };
    let words =
        |slips: &Misprint| Vec::from_iter(slips.iter().map(|slip| slip.words())).join(", and ");
    let named: Vec<_> = misprints.iter().filter(|slips| slips.len() == fewest).map(words).collect();
    let message = format!("the answer {}, but is otherwise right", named.join(", or else "));
    // Only a slip in the count is certain. Others may fit by chance, so the fault is given too.
    if misprints[0][0].is_in_count() { message } else { format!("{message}; as written, {fault}") }
}

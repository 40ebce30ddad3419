//! A line as text: `ROW COL MOVES`. A capital letter is a whole step, and a small one half a step.

use super::formats::{MAX_BYTES, Source};
use crate::grid::Direction;
use crate::panel_data::{Panel, Spot};
use crate::text::{ParseError, quote};

/// In the order of `Direction::ALL`.
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];
/// More than any panel has, so a line that is cut here has already broken a rule.
const MAX_SPOTS: usize = 20_000;
/// Far off any panel, and small enough that no line from there overflows a `Spot`.
const MAX_COORDINATE: f64 = 5000.0;

#[derive(Debug, PartialEq)]
pub enum Claim {
    No,
    Line(TypedLine),
}

/// A line that follows the grammar. It may still break any rule, or leave the panel.
#[derive(Debug, Default, PartialEq)]
pub struct TypedLine {
    /// Every spot, edges included.
    pub spots: Vec<Spot>,
    /// For each spot, the number of the move that reaches it. The start has 0.
    pub move_numbers: Vec<usize>,
}

impl TypedLine {
    /// Each move ends at a vertex, or where the line does.
    pub fn of(spots: &[Spot]) -> Self {
        let mut move_numbers = vec![0];
        for index in 1..spots.len() {
            let is_new = index == 1 || spots[index - 1].is_vertex();
            move_numbers.push(move_numbers[index - 1] + usize::from(is_new));
        }
        Self { spots: spots.to_vec(), move_numbers }
    }

    /// How many spots are drawn before the first move, and after each.
    pub fn lengths(&self) -> Vec<usize> {
        let mut length = 0;
        let mut lengths = Vec::new();
        for step in self.move_numbers.chunk_by(|a, b| a == b) {
            length += step.len();
            lengths.push(length);
        }
        lengths
    }
}

/// `line` lists every spot, edges included, and is not empty.
pub fn spell(panel: &Panel, line: &[Spot]) -> String {
    let [row, col] = line[0].coordinates();
    let mut moves = String::new();
    for &[before, after] in TypedLine::of(line).lengths().array_windows() {
        let Some(direction) = panel.direction(line[before - 1], line[before]) else { break };
        let letter = LETTERS[direction as usize];
        moves.push(if after - before == 2 { letter } else { letter.to_ascii_lowercase() });
    }
    format!("{row} {col} {moves}").trim_end().into()
}

/// For text that is read before its panel is.
pub fn flat() -> Panel {
    Panel::new(crate::grid::Size::new(0, 0))
}

fn is_move(letter: char) -> bool {
    LETTERS.contains(&letter.to_ascii_uppercase())
}

/// Whether a command-line argument is meant as an answer, and not as a file's name.
pub fn is_typed(argument: &str) -> bool {
    let words: Vec<&str> = argument.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_moves = |word: &str| word.chars().all(is_move);
    let is_number = |word: &str| word.trim_end_matches(char::is_alphabetic).parse::<f64>().is_ok();
    match words[..] {
        [first, ..] if ["YES", "NO"].contains(&first.to_uppercase().as_str()) => true,
        [first, second, ..] if is_number(first) => is_number(second),
        [first, ..] => is_moves(first),
        [] => false,
    }
}

/// Reads `NO`, or a line with or without `YES`. Brackets, commas and spaces may part anything.
pub fn parse(panel: &Panel, text: &str) -> Result<Claim, ParseError> {
    let source = Source::new(text);
    if text.len() > MAX_BYTES {
        let cause = format!("the answer is over {} MB, more than any line needs", MAX_BYTES >> 20);
        return Err(source.error(source.text(), cause));
    }
    let mut rest = skip_separators(source.body());
    if rest.is_empty() {
        return Err(source.error(source.text(), "the answer is empty"));
    }
    let (word, after) = split_run(rest, |c| c.is_ascii_alphabetic());
    if word.eq_ignore_ascii_case("NO") {
        if !after.is_empty() {
            return Err(unexpected(&source, after, "nothing after NO"));
        }
        return Ok(Claim::No);
    }
    let mut wanted = "YES, NO or a line such as 3 0 RRUU";
    if word.eq_ignore_ascii_case("YES") {
        (rest, wanted) = (after, "the row of the start");
    }
    if rest.starts_with(is_move) {
        wanted = "the start's row and column before the moves, as in 3 0 RRUU";
    }
    let (row, rest) = read_coordinate(&source, rest, wanted)?;
    let (col, rest) = read_coordinate(&source, rest, "the column of the start")?;
    Ok(Claim::Line(read_moves(panel, &source, Spot::new(row, col), rest)?))
}

/// The number in half steps, and the text after it.
fn read_coordinate<'a>(
    source: &Source,
    text: &'a str,
    wanted: &str,
) -> Result<(i16, &'a str), ParseError> {
    let (number, rest) = split_run(text, |c| c.is_ascii_digit() || c == '.' || c == '-');
    let value: f64 = number.parse().map_err(|_| unexpected(source, text, wanted))?;
    if value.abs() > MAX_COORDINATE || (2.0 * value).fract() != 0.0 {
        return Err(unexpected(source, text, "a place on the panel, in whole or half steps"));
    }
    Ok(((2.0 * value) as i16, rest))
}

fn read_moves(
    panel: &Panel,
    source: &Source,
    start: Spot,
    text: &str,
) -> Result<TypedLine, ParseError> {
    let mut line = TypedLine { spots: vec![start], move_numbers: vec![0] };
    let mut head = start;
    let letters = text.char_indices().filter(|&(_, c)| !is_separator(c));
    for (number, (at, letter)) in (1..).zip(letters) {
        let Some(way) = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter)) else {
            let found = quote(letter.to_string().as_bytes());
            let cause = format!("move {number} is {found}, but a move is U, D, L or R");
            return Err(source.error(&text[at..], cause));
        };
        let halves = if letter.is_uppercase() { 2 } else { 1 };
        for _ in 0..halves.min(MAX_SPOTS - line.spots.len()) {
            head = panel.step(head, Direction::ALL[way]);
            line.spots.push(head);
            line.move_numbers.push(number);
        }
    }
    Ok(line)
}

/// The leading characters that pass `test`, and what follows them and any separators.
fn split_run(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    let (run, rest) = text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()));
    (run, skip_separators(rest))
}

fn skip_separators(text: &str) -> &str {
    text.trim_start_matches(is_separator)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:()[]\"'`".contains(c)
}

fn unexpected(source: &Source, text: &str, wanted: &str) -> ParseError {
    match text.split(is_separator).next().filter(|word| !word.is_empty()) {
        Some(word) => {
            source.error(word, format!("expected {wanted}, found {}", quote(word.as_bytes())))
        }
        None => source.error_after(source.body(), format!("the answer ends before {wanted}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spots(text: &str) -> Vec<Spot> {
        match parse(&flat(), text).unwrap() {
            Claim::Line(line) => line.spots,
            Claim::No => panic!("{text} is no line"),
        }
    }

    #[test]
    fn a_line_is_spelled_in_whole_steps_from_vertex_to_vertex() {
        assert_eq!(
            spots("1 0.5 rU"),
            [(2, 1), (2, 2), (1, 2), (0, 2)].map(|(r, c)| Spot::new(r, c))
        );
        for text in ["3 0 RRULD", "1 0.5 rUl", "0.5 2 d", "0 0"] {
            assert_eq!(spell(&flat(), &spots(text)), text);
        }
        assert_eq!(spell(&flat(), &spots("0 0.5 RR")), "0 0.5 rRr");
    }

    #[test]
    fn a_line_is_read_as_people_type_it() {
        for text in
            ["YES\r\n3 0 RU\r\n\x1a", "yes: (3,0) R, U", "```\n3.0\u{a0}0\nR\nU\n```", "3 0RU"]
        {
            assert_eq!(spell(&flat(), &spots(text)), "3 0 RU", "{text:?}");
        }
        assert_eq!(parse(&flat(), " no\n").unwrap(), Claim::No);
        assert_eq!(spots(&format!("5000 0 {}", "D".repeat(40_000))).len(), MAX_SPOTS);
    }

    #[test]
    fn a_fault_has_its_place() {
        for (text, error) in [
            ("\n", "1:1: the answer is empty"),
            ("YES\n3", "2:2: the answer ends before the column of the start"),
            ("maybe", "1:1: expected YES, NO or a line such as 3 0 RRUU, found 'maybe'"),
            (
                "YES UR",
                "1:5: expected the start's row and column before the moves, as in 3 0 RRUU, found 'UR'",
            ),
            ("NO 3 0", "1:4: expected nothing after NO, found '3'"),
            ("3 0.3 R", "1:3: expected a place on the panel, in whole or half steps, found '0.3'"),
            ("3 0 RR N", "1:8: move 3 is 'N', but a move is U, D, L or R"),
        ] {
            assert_eq!(parse(&flat(), text).unwrap_err().to_string(), error);
        }
    }
}

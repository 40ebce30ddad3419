//! A line as text: `ROW COL MOVES`. A capital letter is a whole step, and a small one half a step.
//! The reader also takes the other forms that people give: bare moves, a list of coordinates, and
//! our own JSON.

use serde_json::Value;

use super::formats::{MAX_BYTES, SourceText};
use super::sentences;
use crate::grid::Direction;
use crate::panel_data::{Panel, Spot};
use crate::text::{ParseError, quote};

/// The letters of the moves, in the order of `Direction::ALL`.
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];
/// Arrows that may stand between moves, longest first. `is_separator` has the one-character arrow.
const ARROWS: [&str; 3] = ["-->", "->", "=>"];
/// A line is cut off at this many spots. No panel is that large, so the line is already illegal.
const MAX_SPOTS: usize = 20_000;
/// The largest coordinate that is read. A line that starts there still cannot overflow a `Spot`.
const MAX_COORDINATE: f64 = 5000.0;

/// A line that follows the grammar. It may still break any rule, or leave the panel.
#[derive(Debug, Default, PartialEq)]
pub struct TypedLine {
    /// Every spot, edges included.
    pub spots: Vec<Spot>,
    /// For each spot, the number of the move that reaches it. The start has 0.
    pub move_numbers: Vec<usize>,
    /// Some small letter was read as half a step, which the player may not have meant.
    pub has_half_letter: bool,
}

impl TypedLine {
    /// Splits spots into moves, each of which ends at a vertex or at the end of the line.
    pub fn of(spots: &[Spot]) -> Self {
        let mut move_numbers = vec![0];
        for index in 1..spots.len() {
            let begins_move = index == 1 || spots[index - 1].is_vertex();
            move_numbers.push(move_numbers[index - 1] + usize::from(begins_move));
        }
        Self { spots: spots.to_vec(), move_numbers, has_half_letter: false }
    }

    /// Adds one move, which is `half_steps` long.
    fn push(&mut self, panel: &Panel, way: Direction, half_steps: usize) {
        let number = self.move_count() + 1;
        for _ in 0..half_steps.min(MAX_SPOTS - self.spots.len()) {
            self.spots.push(panel.step(self.head(), way));
            self.move_numbers.push(number);
        }
    }

    fn head(&self) -> Spot {
        self.spots[self.spots.len() - 1]
    }

    pub fn move_count(&self) -> usize {
        self.move_numbers.last().copied().unwrap_or(0)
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

/// Writes a line as `ROW COL MOVES`. `line` lists every spot, edges included, and is not empty.
pub fn spell(panel: &Panel, line: &[Spot]) -> String {
    let [row, col] = line[0].coordinates();
    let mut text = format!("{row} {col} ");
    let mut rest = line;
    while let [from, to, ..] = *rest
        && let Some(direction) = panel.direction(from, to)
    {
        let is_whole = from.is_vertex() && rest.len() > 2;
        let letter = LETTERS[direction as usize];
        text.push(if is_whole { letter } else { letter.to_ascii_lowercase() });
        rest = &rest[if is_whole { 2 } else { 1 }..];
    }
    text.trim_end().into()
}

fn direction(letter: char) -> Option<Direction> {
    let way = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
    Some(Direction::ALL[way])
}

/// The text with spaces for its arrows, so that its columns stay as they were.
fn without_arrows(text: &str) -> String {
    ARROWS.iter().fold(text.into(), |text, arrow| text.replace(arrow, &" ".repeat(arrow.len())))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_moves(text: &str) -> bool {
    text.chars().all(|c| is_separator(c) || direction(c).is_some())
}

fn is_number(word: &str) -> bool {
    word.trim_end_matches(char::is_alphabetic).parse::<f64>().is_ok()
}

pub fn begins_with(text: &str, word: &str) -> bool {
    words(text).next().is_some_and(|first| first.eq_ignore_ascii_case(word))
}

/// Whether an argument has a folder or an extension. JSON can look that way, so rule it out first.
pub fn is_file_name(argument: &str) -> bool {
    let has_extension = argument.split('.').skip(1).any(|end| end.starts_with(char::is_alphabetic));
    has_extension || argument.contains(['/', '\\'])
}

/// Whether a command-line argument is an answer, and not a file's name. After any YES, it is JSON,
/// or NO, or moves alone, or it begins with a row and a column.
pub fn is_typed(argument: &str) -> bool {
    let text = without_arrows(argument);
    let has_yes = begins_with(&text, "YES");
    match words(&text).skip(has_yes.into()).collect::<Vec<_>>()[..] {
        [] => has_yes,
        [first, ..] if first.starts_with('{') => true,
        _ if is_file_name(argument) => false,
        [word] if word.eq_ignore_ascii_case("NO") => true,
        [row, col, ..] if is_number(row) => is_number(col),
        ref words => words.iter().all(|word| is_moves(word)),
    }
}

/// Whether a text is a start and at least one move, or a path in JSON. Other lists of numbers could
/// as well be a panel in the contest's layout.
pub fn is_line(text: &str) -> bool {
    let text = &without_arrows(text);
    let words: Vec<&str> = words(text).skip(begins_with(text, "YES").into()).take(3).collect();
    matches!(words[..], [row, col, moves] if is_number(row) && is_number(col) && is_moves(moves))
        || (text.starts_with("[[") && text.trim_end().ends_with("]]"))
}

/// Whether two arguments are an answer and a jury's answer, rather than two parts of one line.
pub fn are_two_answers(first: &str, second: &str) -> bool {
    let (first, second) = (&without_arrows(first), &without_arrows(second));
    let has_verdict = begins_with(second, "YES") || begins_with(second, "NO");
    let is_whole = is_line(first) || (is_moves(first) && is_line(second));
    has_verdict || begins_with(first, "NO") || (is_whole && !is_moves(second))
}

/// Reads a line, with or without `YES`, or returns `None` for `NO`. Brackets, commas, arrows and
/// spaces may stand between any two of its parts.
pub fn parse(panel: &Panel, text: &str) -> Result<Option<TypedLine>, ParseError> {
    let source = SourceText::new(&without_arrows(text));
    if text.len() > MAX_BYTES {
        let cause = format!("the answer is over {} MB, more than any line needs", MAX_BYTES >> 20);
        return Err(source.error(source.text(), cause));
    }
    let mut rest = skip_separators(source.body());
    if rest.is_empty() {
        return Err(source.error(source.text(), "the answer is empty"));
    }
    if rest.starts_with('{') {
        return parse_json(panel, rest).map_err(|cause| source.error(rest, cause));
    }
    let (word, after) = split_run(rest, |c| c.is_ascii_alphabetic());
    if word.eq_ignore_ascii_case("NO") {
        if !after.is_empty() {
            return Err(unexpected(&source, after, "nothing after NO"));
        }
        return Ok(None);
    }
    let mut wanted = "YES, NO or a line such as 3 0 RRUU";
    if word.eq_ignore_ascii_case("YES") {
        rest = after;
        wanted = "the row of the start";
    }
    let start = if words(rest).next().is_some_and(is_moves) {
        only_start(panel).map_err(|cause| source.error(rest, cause))?
    } else {
        read_place(&source, &mut rest, [wanted, "the column of the start"])?
    };
    if rest.starts_with(|c: char| c.is_ascii_digit()) {
        return read_path(panel, &source, start, rest).map(Some);
    }
    read_moves(panel, &source, start, rest).map(Some)
}

/// Reads an object such as `--json` prints.
fn parse_json(panel: &Panel, text: &str) -> Result<Option<TypedLine>, String> {
    let object: Value = serde_json::from_str(text).map_err(|_| "the JSON is malformed")?;
    let answer = match (&object["line"], &object["path"], &object["solvable"]) {
        // JSON inside `line` is refused, because it could make the parser recurse very deeply.
        (Value::String(line), ..) if !line.contains('{') => line.clone(),
        (_, path @ Value::Array(_), _) => path.to_string(),
        (.., Value::Bool(false)) => return Ok(None),
        _ => return Err("the JSON has no \"line\" or \"path\"".into()),
    };
    parse(panel, &answer).map_err(|error| error.cause)
}

fn only_start(panel: &Panel) -> Result<Spot, String> {
    match panel.starts().collect::<Vec<_>>()[..] {
        [start] => Ok(start),
        _ => Err(format!(
            "{}, so give a row and column before the moves, as in 3 0 RRUU",
            sentences::starts(panel)
        )),
    }
}

/// Reads a row and a column, and advances `text` past them. `wanted` names the two in errors.
fn read_place(source: &SourceText, text: &mut &str, wanted: [&str; 2]) -> Result<Spot, ParseError> {
    let mut half_steps = [0; 2];
    for (result, wanted) in half_steps.iter_mut().zip(wanted) {
        let (number, rest) = split_run(text, |c| c.is_ascii_digit() || c == '.' || c == '-');
        let value: f64 = number.parse().map_err(|_| unexpected(source, text, wanted))?;
        if value.abs() > MAX_COORDINATE || (2.0 * value).fract() != 0.0 {
            return Err(unexpected(source, text, "a place on the panel, in whole or half steps"));
        }
        *result = (2.0 * value) as i16;
        *text = rest;
    }
    Ok(Spot::new(half_steps[0], half_steps[1]))
}

/// Reads the places after the start, each a step or half a step from the last.
fn read_path(
    panel: &Panel,
    source: &SourceText,
    start: Spot,
    mut text: &str,
) -> Result<TypedLine, ParseError> {
    let mut line = TypedLine::of(&[start]);
    while !text.is_empty() && line.spots.len() < MAX_SPOTS {
        let from = line.head();
        let at = text;
        let to = read_place(source, &mut text, ["the next row", "the column after that row"])?;
        let mut moves = Vec::new();
        for way in Direction::ALL {
            let half = panel.step(from, way);
            if half == to {
                moves.push((way, 1));
            } else if panel.step(half, way) == to {
                moves.push((way, 2));
            }
        }
        let cause = match moves[..] {
            [(way, half_steps)] => {
                line.push(panel, way, half_steps);
                continue;
            }
            [] => format!("{to} is not one step from {from}; list every vertex of the line"),
            _ => format!(
                "the step from {from} to {to} is ambiguous: on a pillar of two columns it may go \
                 left or right; give the line as moves"
            ),
        };
        return Err(source.error(at, cause));
    }
    Ok(line)
}

/// Reads moves as letters. A small letter is half a step, unless every letter is small and no start
/// or exit is on an edge: half steps are then of no use, so each letter is a whole one.
fn read_moves(
    panel: &Panel,
    source: &SourceText,
    start: Spot,
    text: &str,
) -> Result<TypedLine, ParseError> {
    let has_end_on_edge = panel.starts().chain(panel.exits()).any(Spot::is_edge);
    let small_is_half = has_end_on_edge || text.contains(char::is_uppercase);
    let mut line = TypedLine::of(&[start]);
    let letters = text.char_indices().filter(|&(_, c)| !is_separator(c));
    for (number, (at, letter)) in (1..).zip(letters) {
        let Some(way) = direction(letter) else {
            let found = quote(letter.to_string().as_bytes());
            let cause = format!("move {number} is {found}, but a move is U, D, L or R");
            return Err(source.error(&text[at..], cause));
        };
        let is_half = small_is_half && letter.is_lowercase();
        // A line that starts on an edge must begin with half a step, so the player meant that one.
        line.has_half_letter |= is_half && (number > 1 || !start.is_edge());
        line.push(panel, way, if is_half { 1 } else { 2 });
    }
    Ok(line)
}

/// Splits off the leading characters that pass `test`, and skips any separators after them.
fn split_run(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    let (run, rest) = text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()));
    (run, skip_separators(rest))
}

fn skip_separators(text: &str) -> &str {
    text.trim_start_matches(is_separator)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:()[]\"'`→".contains(c)
}

fn unexpected(source: &SourceText, text: &str, wanted: &str) -> ParseError {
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
    use crate::panel::formats;

    const BLANK: &str = "3 3 ... ... ... 3 0 0 3";
    const PILLAR: &str = "pillar\n+ - E - + -\n| . | . | .\nS - + - + -";

    /// The line as we would spell it, or the error.
    fn read(panel: &str, text: &str) -> String {
        let panel = formats::read(panel).unwrap();
        match parse(&panel, text) {
            Ok(line) => line.map_or("NO".into(), |line| spell(&panel, &line.spots)),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn a_line_is_spelled_in_whole_steps_from_vertex_to_vertex() {
        let panel = formats::read(BLANK).unwrap();
        let spots = |text: &str| parse(&panel, text).unwrap().unwrap().spots;
        assert_eq!(
            spots("1 0.5 rU"),
            [(2, 1), (2, 2), (1, 2), (0, 2)].map(|(r, c)| Spot::new(r, c))
        );
        assert_eq!(spots(&format!("5000 0 {}", "D".repeat(40_000))).len(), MAX_SPOTS);
        for text in ["3 0 RRULD", "1 0.5 rUl", "0 0", "NO"] {
            assert_eq!(read(BLANK, text), text);
        }
        assert_eq!(read(BLANK, "0 0.5 RR"), "0 0.5 rRr");
    }

    #[test]
    fn a_line_is_read_as_people_type_it() {
        for text in [
            "YES\r\n3 0 RU\r\n\x1a",
            "yes: (3,0) R, U",
            "```\n3.0\u{a0}0\nR\nU\n```",
            "3 0RU",
            "RU",
            "YES r u",
            "[[3,0],[3,1],[2,1]]",
            "(3, 0) -> (3, 0.5) -> (3, 1) → (2, 1)",
            r#"{"solvable":true,"line":"3 0 RU"}"#,
            r#"{"path":[[3,0],[3,1],[2,1]]}"#,
        ] {
            assert_eq!(read(BLANK, text), "3 0 RU", "{text:?}");
        }
        assert_eq!(read(BLANK, " no\n"), "NO");
        assert_eq!(read(PILLAR, "1,0 1,2 0,2 0,1"), "1 0 LUL");
    }

    #[test]
    fn a_letter_means_the_same_whether_or_not_the_line_is_legal() {
        for panel in ["S - + - E", "S - E - E", "S - E - +"] {
            assert_eq!(read(panel, "rr"), "0 0 RR");
            assert_eq!(read(panel, "Rr"), "0 0 Rr");
        }
        for panel in ["S - + E E", "S E + - E", "S - E E +"] {
            assert_eq!(read(panel, "rr"), "0 0 R");
            assert_eq!(read(panel, "Rr"), "0 0 Rr");
        }
        assert_eq!(read("+ S + - E", "r"), "0 0.5 r");
    }

    #[test]
    fn an_argument_is_a_line_or_a_file_by_its_form() {
        for line in ["U->R->U", "u --> r", "3,0=>2,0", "3 0.5 rX", "yes", "YES R U", "No", "{.a/"] {
            assert!(is_typed(line), "{line}");
        }
        for file in ["no answer.txt", "no answer", "yes sir", "1 2.out", "d:\\a", "u 1", "r/d", "-"]
        {
            assert!(!is_typed(file), "{file}");
        }
    }

    #[test]
    fn a_fault_has_its_place() {
        for (panel, text, error) in [
            (BLANK, "\n", "1:1: the answer is empty"),
            (BLANK, "YES\n3", "2:2: the answer ends before the column of the start"),
            (BLANK, "maybe", "1:1: expected YES, NO or a line such as 3 0 RRUU, found 'maybe'"),
            (BLANK, "NO 3 0", "1:4: expected nothing after NO, found '3'"),
            (BLANK, "3 0.3 R", "1:3: expected a place on the panel, in whole or half steps"),
            (BLANK, "3 0 RR N", "1:8: move 3 is 'N', but a move is U, D, L or R"),
            (BLANK, "3,0 2,1", "1:5: (2,1) is not one step from (3,0)"),
            (BLANK, r#"{"line":"{\"line\":\"R\"}"}"#, "1:1: the JSON has no \"line\" or \"path\""),
            (BLANK, "3,0 2", "1:6: the answer ends before the column"),
            ("S - E - S", "YES R", "1:5: the starts are at (0,0) and (0,2), so give a row"),
            ("pillar\nS - E -", "0,0 0,1", "1:5: the step from (0,0) to (0,1) is ambiguous"),
        ] {
            assert!(read(panel, text).starts_with(error), "{}", read(panel, text));
        }
    }
}

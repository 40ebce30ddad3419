//! The rules that make mutants. Each is applied wherever it fits, and makes one edit.

use std::ops::Range;

use crate::source::{CppFile, Mutant, is_word};

/// Operators with two operands, and what may stand in their place.
const OPERATORS: [(&str, &[&str]); 13] = [
    ("<", &["<=", ">", "!=", "+ 1 <", "+ 2 <"]),
    ("<=", &["<", ">=", "- 1 <=", "+ 2 <="]),
    (">", &[">=", "<", "!=", "- 1 >"]),
    (">=", &[">", "<=", "==", "+ 1 >="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["==", "<", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("/", &["%"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("|=", &["="]),
    ("?", &["|| true ?", "&& false ?"]),
];

/// Words that are easily taken for each other.
const TWINS: [[&str; 2]; 13] = [
    ["&&", "||"],
    ["++", "--"],
    ["true", "false"],
    ["break", "continue"],
    ["rows", "cols"],
    ["row", "col"],
    ["from", "to"],
    ["start", "finish"],
    ["first", "last"],
    ["near", "far"],
    ["nearDoors", "farDoors"],
    ["front", "back"],
    ["min", "max"],
];

/// A loop may stop after so many rounds.
const ROUND_LIMITS: [usize; 6] = [1, 2, 3, 10, 100, 1000];

/// What ends an operand of `&&` or `||`.
const CONDITION_ENDS: [&str; 8] = ["&&", "||", "?", ":", ",", ";", "=", "return"];

pub fn mutants(source: &CppFile) -> Vec<Mutant> {
    let mut rules = Rules { source, mutants: Vec::new() };
    for body in &source.bodies {
        for at in body.start + 1..body.end - 1 {
            rules.wrong_token(at);
            rules.off_by_one(at);
            rules.dropped_condition(at);
            rules.dropped_statement(at);
            rules.dropped_item(at);
            rules.short_loop(at);
        }
    }
    rules.mutants
}

struct Rules<'a> {
    source: &'a CppFile,
    mutants: Vec<Mutant>,
}

impl Rules<'_> {
    fn add(&mut self, span: Range<usize>, replacement: impl Into<String>) {
        self.mutants.push(Mutant { span, replacement: replacement.into() });
    }

    fn wrong_token(&mut self, at: usize) {
        let token = &self.source.tokens[at];
        for (old, replacements) in OPERATORS {
            if token.text == old && token.follows_space {
                for &new in replacements {
                    self.add(at..at + 1, new);
                }
            }
        }
        for twins in TWINS {
            if let Some(index) = twins.iter().position(|&word| word == token.text) {
                self.add(at..at + 1, twins[1 - index]);
            }
        }
    }

    /// Adds or subtracts 1 at a number, or at the end of an index, an argument or a value.
    fn off_by_one(&mut self, at: usize) {
        let (text, next) = (self.source.text(at), self.source.text(at + 1));
        let ends_value = is_word(text) || text == ")" || text == "]";
        if text.parse::<u32>().is_ok() || ends_value && ["]", ")", ",", ";"].contains(&next) {
            for (sign, outside) in [('+', "end"), ('-', "begin")] {
                // An iterator outside its container is undefined behaviour that the driver cannot see.
                if text != ")" || self.source.text(at - 2) != outside {
                    self.add(at..at + 1, format!("{text} {sign} 1"));
                }
            }
        }
    }

    fn dropped_condition(&mut self, at: usize) {
        let source = self.source;
        match source.text(at) {
            "!" => self.add(at..at + 1, ""),
            "if" => {
                self.add(at + 2..source.partner(at + 1), "true");
                self.add(at + 2..source.partner(at + 1), "false");
            }
            "&&" | "||" => {
                self.add(at..source.next_stop(at + 1, &CONDITION_ENDS), "");
                let before = source.previous_stop(at - 1, &CONDITION_ENDS);
                if source.text(before) != source.text(at) {
                    self.add(before + 1..at + 1, "");
                }
            }
            _ => {}
        }
    }

    /// Drops a statement that begins a line. One under an `if` is dropped with its condition.
    fn dropped_statement(&mut self, at: usize) {
        let source = self.source;
        let begins_line = source.tokens[at - 1].line < source.tokens[at].line;
        if begins_line && !["if", "for", "while", "return", "}"].contains(&source.text(at)) {
            self.add(at..source.next_stop(at, &[";"]), "");
        }
    }

    /// Drops one item of a list in braces, such as a direction.
    fn dropped_item(&mut self, at: usize) {
        let source = self.source;
        if source.text(at) != "," {
            return;
        }
        let opening = source.previous_stop(at, &[";"]);
        let is_list =
            source.text(opening) == "{" && ["return", ":", "="].contains(&source.text(opening - 1));
        if is_list {
            self.add(at..source.next_stop(at + 1, &[","]), "");
            if source.previous_stop(at - 1, &[","]) == opening {
                self.add(opening + 1..at + 1, "");
            }
        }
    }

    /// Makes a loop stop early, or leave out its first, its second or its last round.
    fn short_loop(&mut self, at: usize) {
        let source = self.source;
        if !["for", "while"].contains(&source.text(at)) {
            return;
        }
        let close = source.partner(at + 1);
        let header = source.join(at..close + 1);
        let mut with_guard = |guard: String| {
            self.add(at..close + 1, format!("if (int round = 0; true) {header} {guard}; else"));
        };
        for limit in ROUND_LIMITS {
            with_guard(format!("if (++round > {limit}) break"));
        }
        if source.text(at) == "while" {
            return self.add(at..at + 1, "if");
        }
        for skipped in [1, 2] {
            with_guard(format!("if (++round == {skipped}) continue"));
        }
        // A counting loop loses its last round when its comparison is off by one.
        let colon = source.next_stop(at + 2, &[":"]);
        if colon < close {
            self.add(colon + 1..close, format!("withoutLast({})", source.join(colon + 1..close)));
        }
    }
}

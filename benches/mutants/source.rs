//! A C++ solution as a list of tokens, and the program that holds many mutants of it at once.
//!
//! This is no parser. It knows only the plain style of the accepted solutions, and leaves it to
//! the compiler to refuse an edit that makes no sense.

use std::fmt::Write;
use std::ops::Range;

/// The operators of two characters.
const OPERATORS: [&str; 15] =
    ["::", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=", "-=", "|="];

/// The helper that one of the rules calls.
const WITHOUT_LAST: &str = "template <class Items> Items withoutLast(Items items) {
    if (!items.empty()) items.pop_back();
    return items;
}
";

pub struct Token {
    pub text: String,
    pub line: usize,
    /// An operator with two operands has a space before it, unlike the `<` of a template.
    pub follows_space: bool,
}

pub struct CppFile {
    /// The `#include` lines, and the helper.
    prelude: String,
    pub tokens: Vec<Token>,
    /// The body of each function, with its braces.
    pub bodies: Vec<Range<usize>>,
}

/// Some tokens of one function, and what stands in their place.
pub struct Mutant {
    pub span: Range<usize>,
    pub replacement: String,
}

impl CppFile {
    pub fn new(text: &str) -> Self {
        let mut source =
            Self { prelude: WITHOUT_LAST.into(), tokens: Vec::new(), bodies: Vec::new() };
        for (line, mut rest) in (1..).zip(text.lines()) {
            if rest.starts_with('#') {
                writeln!(source.prelude, "{rest}").unwrap();
                continue;
            }
            while !rest.trim().is_empty() && !rest.trim().starts_with("//") {
                let follows_space = rest.starts_with(' ');
                let (text, after) = rest.trim().split_at(token_length(rest.trim()));
                source.tokens.push(Token { text: text.into(), line, follows_space });
                rest = after;
            }
        }
        let mut at = 1;
        while at < source.tokens.len() {
            if source.text(at) == "{" && [")", "const"].contains(&source.text(at - 1)) {
                source.bodies.push(at..source.partner(at) + 1);
                at = source.partner(at);
            }
            at += 1;
        }
        source
    }

    pub fn text(&self, at: usize) -> &str {
        &self.tokens[at].text
    }

    pub fn join(&self, span: Range<usize>) -> String {
        let mut text = String::new();
        for token in &self.tokens[span] {
            text += if token.follows_space || text.ends_with(['}', ';']) { " " } else { "" };
            text += &token.text;
        }
        text
    }

    /// The bracket that matches the one `at`, or `at` itself if that is no bracket.
    pub fn partner(&self, mut at: usize) -> usize {
        let mut depth = 0;
        loop {
            match self.text(at) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                return at;
            }
            at = if depth > 0 { at + 1 } else { at - 1 };
        }
    }

    /// The first token from `at` on that is one of `stops`, or closes the brackets around `at`.
    pub fn next_stop(&self, mut at: usize, stops: &[&str]) -> usize {
        while !stops.contains(&self.text(at)) && self.partner(at) >= at {
            at = self.partner(at) + 1;
        }
        at
    }

    /// Like `next_stop`, but searches backwards.
    pub fn previous_stop(&self, mut at: usize, stops: &[&str]) -> usize {
        while !stops.contains(&self.text(at)) && self.partner(at) <= at {
            at = self.partner(at) - 1;
        }
        at
    }

    pub fn describe(&self, Mutant { span, replacement }: &Mutant) -> String {
        let line = self.tokens[span.start].line;
        let first = self.tokens.partition_point(|token| token.line < line);
        let (before, old) = (self.join(first..span.start), self.join(span.clone()));
        // A guard on a loop repeats the loop's header, which would only be noise here.
        let new = replacement.replace(&format!("if (int round = 0; true) {old}"), "...");
        format!("line {line}: {} [{} => {}]", before.trim(), old.trim(), new.trim())
    }

    pub fn alone(&self, Mutant { span, replacement }: &Mutant) -> String {
        let (before, after) = (self.join(0..span.start), self.join(span.end..self.tokens.len()));
        format!("{}{before} {replacement} {after}\n", self.prelude)
    }

    /// One program in which the variable `mutant` picks the mutant by its number in `all`. Each
    /// function starts with a copy of its body for each of the `chosen` that change it.
    pub fn with_mutants(&self, all: &[Mutant], chosen: &[usize]) -> String {
        let (mut program, mut done) = (self.prelude.clone(), 0);
        for body in &self.bodies {
            writeln!(program, "{} {{ switch (mutant) {{", self.join(done..body.start)).unwrap();
            for &number in chosen.iter().filter(|&&number| body.contains(&all[number].span.start)) {
                let Mutant { span, replacement } = &all[number];
                let (before, after) =
                    (self.join(body.start..span.start), self.join(span.end..body.end));
                // The compiler then names the mutant in any error.
                writeln!(program, "#line 1 \"mutant-{number}\"").unwrap();
                writeln!(program, "case {number}: {before} {replacement} {after} break;").unwrap();
            }
            writeln!(program, "#line 1 \"original\"").unwrap();
            // The driver renames `main`, which then no longer returns 0 by itself.
            let ending = if self.text(body.start - 3) == "main" { "return 0;" } else { "" };
            writeln!(program, "default: {} }} {ending} }}", self.join(body.clone())).unwrap();
            done = body.end;
        }
        let resets: String = self.globals().iter().map(|name| format!("{name} = {{}}; ")).collect();
        program + &format!("void resetGlobals() {{ {resets}}}\n")
    }

    /// The global variables. None has an initial value, so each name ends at `,` or `;`.
    fn globals(&self) -> Vec<&str> {
        let (mut names, mut at, mut has_value) = (Vec::new(), 0, false);
        while at + 1 < self.tokens.len() {
            has_value = self.text(at) == "=" || has_value && self.text(at) != ";";
            let is_type = || self.text(self.next_stop(at, &["<", ">", ";"])) == ">";
            let is_name = is_word(self.text(at)) && [",", ";"].contains(&self.text(at + 1));
            if is_name && !has_value && !is_type() {
                names.push(self.text(at));
            }
            at = self.partner(at) + 1;
        }
        names
    }
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_alphabetic())
}

/// The length of the token that `text` starts with.
fn token_length(text: &str) -> usize {
    let word = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    match (word, &text[..1]) {
        (None, _) => text.len(),
        (Some(1..), _) => word.unwrap(),
        (_, quote @ ("\"" | "'")) => text[1..].find(quote).expect("a quote is closed") + 2,
        _ if OPERATORS.iter().any(|operator| text.starts_with(operator)) => 2,
        _ => 1,
    }
}

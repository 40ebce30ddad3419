//! Each puzzle's statement and solutions. The texts are in `fixtures/problems`.

use super::{File, PackageSettings};
use crate::puzzles::generate::{Generate, literal};
use crate::puzzles::right_answer;

pub struct Problem {
    puzzle: &'static str,
    pub origin: &'static str,
    /// LaTeX that begins with `\problemname{TITLE}`.
    statement: &'static str,
    accepted: &'static str,
    mistakes: [Mistake; 3],
}

/// One edit that turns the accepted solution into a wrong one, which neither crashes nor is slow.
struct Mistake {
    name: &'static str,
    description: &'static str,
    right: &'static str,
    wrong: &'static str,
}

static PROBLEMS: [Problem; 3] = [
    Problem {
        puzzle: "amoeba",
        origin: "Amanda the Amoeba, problem J of the ICPC European Championship 2024",
        statement: include_str!("../../fixtures/problems/amoeba/statement.tex"),
        accepted: include_str!("../../fixtures/problems/amoeba/accepted.cpp"),
        mistakes: [
            Mistake {
                name: "must_move",
                description: "says NO to a body that is already on its target",
                right: "if (road.empty())",
                wrong: "if (road.empty() || body == target)",
            },
            Mistake {
                name: "one_patch",
                description: "never lifts a cell that start and target share",
                right: "while (isFixed[toLift[next]])",
                wrong: "while (target[toLift[next]] == '*')",
            },
            Mistake {
                name: "short_road",
                description: "gives up on a road of more than 100 cells, as if there were no rocks",
                right: "if (road.empty())",
                wrong: "if (road.empty() || road.size() > 100)",
            },
        ],
    },
    Problem {
        puzzle: "chess",
        origin: "Excavation, problem D of CERC 2020",
        statement: include_str!("../../fixtures/problems/chess/statement.tex"),
        accepted: include_str!("../../fixtures/problems/chess/accepted.cpp"),
        mistakes: [
            Mistake {
                name: "first_found_first",
                description: "moves a piece away before those that it found have captured it",
                right: "for (size_t i = pieces - 1; i > 0; i--)",
                wrong: "for (size_t i = 1; i < pieces; i++)",
            },
            Mistake {
                name: "lone_piece",
                description: "says NO to a board with one piece",
                right: "if (found.empty() ||",
                wrong: "if (found.size() < 2 ||",
            },
            Mistake {
                name: "short_slide",
                description: "slides at most 98 squares",
                right: "? 1 : side - 1;",
                wrong: "? 1 : 98;",
            },
        ],
    },
    Problem {
        puzzle: "witness",
        origin: "The Witness, problem H of CCPC Zhengzhou 2024",
        statement: include_str!("../../fixtures/problems/witness/statement.tex"),
        accepted: include_str!("../../fixtures/problems/witness/accepted.cpp"),
        mistakes: [
            Mistake {
                name: "any_gap",
                description: "may cross a field and come back in a later gap, which skips a bay",
                right: " && rim.gapAt(near[last + 1]) == rim.gapAt(near[first])",
                wrong: "",
            },
            Mistake {
                name: "crosses_once",
                description: "never crosses a field twice",
                right: "routes[near], crossTwice(rim));",
                wrong: "routes[near], {});",
            },
            Mistake {
                name: "forgets_islands",
                description: "does not look for a loop of walls",
                right: "hasCross() || hasIsland(ring)",
                wrong: "hasCross()",
            },
        ],
    },
];

/// The plain text for each piece of LaTeX markup that the statements use.
const PLAIN: [(&str, &str); 6] = [
    (r"\problemname{", ""),
    (r"\section*{", ""),
    (r"\texttt{", ""),
    (r"\le", "<="),
    ("}", ""),
    ("$", ""),
];

impl Problem {
    pub fn of(puzzle: &str) -> &'static Self {
        let problem = PROBLEMS.iter().find(|problem| problem.puzzle == puzzle);
        problem.expect("every contest puzzle has a problem")
    }

    pub fn title(&self) -> &'static str {
        self.statement.split(['{', '}']).nth(1).expect("a statement begins with its title")
    }

    /// Returns the statement and its origin. The tools that typeset it add the limits and samples.
    pub fn latex(&self) -> String {
        format!("{}\n\\section*{{Origin}}\n\nAfter {}.\n", self.statement, self.origin)
    }

    /// Returns the statement with its limits and samples as plain text, which DOMjudge shows.
    pub fn plain_text<P: Generate>(&self, settings: &PackageSettings) -> Vec<u8> {
        let mut words = self.latex();
        for (markup, plain) in PLAIN {
            words = words.replace(markup, plain);
        }
        words += &format!("\nLimits\n\nTime: {} s. ", settings.seconds());
        words += &format!("Memory: {} MiB.\n", settings.memory_mib);
        let mut text = words.into_bytes();
        for (number, sample) in (1..).zip(P::SAMPLE_INPUTS) {
            text.extend(format!("\nSample input {number}\n\n{sample}").bytes());
            text.extend(format!("\nSample output {number}\n\n").bytes());
            text.extend(right_answer(&literal::<P>(sample)));
        }
        text
    }

    pub fn submissions(&self) -> Vec<File> {
        let mut files = vec![File::new("submissions/accepted/solution.cpp", self.accepted)];
        for Mistake { name, description, right, wrong } in &self.mistakes {
            let source = format!(
                "// WRONG ON PURPOSE: this {description}.\n\
                 // In all else, and in its comments, it is the accepted solution.\n\n{}",
                self.accepted.replace(right, wrong)
            );
            files.push(File::new(format!("submissions/wrong_answer/{name}.cpp"), source));
        }
        files
    }
}

#[test]
fn each_mistake_edits_exactly_one_place() {
    for problem in &PROBLEMS {
        for mistake in &problem.mistakes {
            assert_eq!(problem.accepted.matches(mistake.right).count(), 1, "{}", mistake.name);
        }
    }
}

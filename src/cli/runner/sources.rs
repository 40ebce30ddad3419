//! The sources of a submission, and which of them could be its program.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::language::Language;
use super::tokens::tokens;
use super::unpack::Files;
use crate::cli::files::has_extension;

#[derive(Clone)]
pub struct SourceFile {
    /// Its path in the submission. A zip inside the submission counts as a folder.
    pub path: PathBuf,
    pub language: &'static Language,
    /// Whether it may have a `main`. Any Python file but `__init__.py` counts, as it needs none.
    pub may_have_main: bool,
}

/// The file of a submission that is its program.
#[derive(Clone, Debug, Default)]
pub struct ProgramFile {
    /// Its path in the submission.
    pub path: PathBuf,
    /// Whether another file could have been the program.
    pub was_chosen: bool,
}

impl SourceFile {
    /// Finds the sources among `files`.
    pub fn all(files: &Files) -> Vec<Self> {
        let mut sources = Vec::new();
        for (path, bytes) in files {
            let Some(language) = Language::of(path) else { continue };
            // Eclipse writes this file, which describes a module and holds no code.
            if path.ends_with("module-info.java") {
                continue;
            }
            let text = String::from_utf8_lossy(bytes);
            let may_have_main = match language.name() {
                "py" => !path.ends_with("__init__.py"),
                // A macro may stand between `main` and its bracket.
                "c" | "cpp" => tokens(&text).contains(&"main"),
                _ => tokens(&text).windows(2).any(|pair| {
                    pair[1] == "main" && ["void", "fn", "fun", "func"].contains(&pair[0])
                }),
            };
            sources.push(Self { path: path.clone(), language, may_have_main });
        }
        sources
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn is_named_main(&self) -> bool {
        self.stem().trim_matches('_').eq_ignore_ascii_case("main")
    }

    /// Whether the pattern of `--main` matches its path, or the end of its path.
    pub fn matches(&self, pattern: &glob::Pattern) -> bool {
        let options =
            glob::MatchOptions { require_literal_separator: true, ..glob::MatchOptions::default() };
        let names: Vec<_> = self.path.iter().map(|name| name.to_string_lossy()).collect();
        (0..names.len()).any(|start| pattern.matches_with(&names[start..].join("/"), options))
    }

    pub fn is_beside(&self, other: &Self) -> bool {
        self.path.parent() == other.path.parent()
    }

    /// Whether `others` lie in several folders outside this file's, as classmates' programs would.
    pub fn looks_like_one_of_a_class<'a>(&self, others: impl Iterator<Item = &'a Self>) -> bool {
        let own = self.path.parent().unwrap_or(&self.path);
        let outside = others.filter(|other| !other.path.starts_with(own));
        outside.map(|other| other.path.parent()).collect::<HashSet<_>>().len() > 1
    }

    /// Whether the compiler should be given `other` too, when this source is the program.
    pub fn may_need(&self, other: &Self) -> bool {
        let is_near = match self.language.name() {
            // These find their modules by themselves.
            "py" | "rs" => false,
            "go" => self.is_beside(other),
            _ => innermost_zip(&other.path) == innermost_zip(&self.path),
        };
        is_near && other.path != self.path
    }
}

/// The path of the zip that holds `file`, or an empty path.
pub fn innermost_zip(file: &Path) -> &Path {
    file.ancestors().skip(1).find(|folder| has_extension(folder, "zip")).unwrap_or(Path::new(""))
}

//! Hints for the failures whose messages do not tell a user what to do.

use std::fs;
use std::path::{Path, PathBuf};

use super::compiler_errors::missing_name;
use super::language::Language;
use super::tokens::has_word;
use crate::cli::files::has_extension;

/// The files of build systems, which we do not read.
const BUILD_FILES: [&str; 6] =
    ["Cargo.toml", "CMakeLists.txt", "pom.xml", "build.gradle", "build.gradle.kts", "Makefile"];

/// Suggests giving the folder, if `errors` say that a lone source file needs something beside it.
pub fn folder_hint(file: &Path, errors: &str) -> Option<String> {
    let language = Language::of(file).filter(|_| file.is_file())?;
    let missing = missing_name(errors)?;
    let is_needed = |other: &PathBuf| {
        let name = other.file_name().unwrap_or_default();
        if other.is_dir() {
            return missing.split('.').any(|package| name == package);
        }
        if !other.is_file() || Language::of(other) != Some(language) {
            return name == missing;
        }
        // A module or a class is named after its file, but a function may be in any.
        let text = fs::read(other).unwrap_or_default();
        let may_define = !language.is("py") && !language.is("java") && !has_word(&text, "main");
        name == missing
            || other.file_stem().is_some_and(|stem| stem == missing)
            || may_define && has_word(&text, missing)
    };
    let beside = fs::read_dir(Path::new(".").join(file).parent()?).ok()?.flatten();
    let others = beside.map(|entry| entry.path()).filter(|it| it.file_name() != file.file_name());
    let needed = others.filter(is_needed).min()?;
    let needed = needed.file_name()?.display();
    Some(format!("it needs {needed}, which lies beside it, so give its folder instead"))
}

/// Suggests `--no-sandbox`, if a program's `messages` look as though the sandbox refused something.
pub fn sandbox_hint(messages: &str) -> Option<String> {
    let messages = messages.to_lowercase();
    let refusals = ["permission denied", "permissiondenied", "not permitted", "accessdenied"];
    let hint = "the sandbox may have refused this, and --no-sandbox turns it off";
    refusals.iter().any(|words| messages.contains(words)).then(|| hint.into())
}

/// Explains a few well-known errors in a compiler's `output`.
pub fn compiler_hint(output: &str) -> Option<String> {
    if output.contains("'bits/stdc++.h' file not found") {
        let hint = "this compiler is clang, which has no bits/stdc++.h; run `brew install gcc`, and \
                    name its version, as in --compiler cpp='g++-15 -O2 -std=gnu++20'";
        Some(hint.into())
    } else if output.contains("relocation truncated to fit") {
        Some("its global arrays are too large: they take more than 2 GB".into())
    } else if output.contains("unmappable character") || output.contains(r"stray ‘\377’") {
        // A file in UTF-16 starts with the byte 255, which GCC prints in octal.
        Some("save the file as UTF-8, or name its encoding in --compiler".into())
    } else {
        None
    }
}

/// Says that build files are ignored, if a submission that does not compile has one.
pub fn build_file_hint<'a>(mut files: impl Iterator<Item = &'a PathBuf>) -> Option<String> {
    let name = files.find_map(|file| BUILD_FILES.iter().find(|name| file.ends_with(name)))?;
    Some(format!("gridpuzzle does not read its {name}, so the program may not be at fault"))
}

/// Guesses the user's mistake, for a path that holds no program.
pub fn path_hint(path: &Path) -> Option<String> {
    if path.exists() {
        return renaming_hint(path);
    }
    let has_space = path.to_string_lossy().contains(' ');
    has_space.then(|| "under `stress`, a command goes after --, with no quotes around it".into())
}

/// Suggests renaming a file such as `a.cpp.txt`. Notepad adds `.txt`, and Explorer hides it.
pub fn renaming_hint(file: &Path) -> Option<String> {
    let stem = Path::new(file.file_stem()?);
    let name = file.file_name()?;
    let is_text = has_extension(file, "txt") && Language::of(stem).is_some();
    is_text.then(|| format!("rename {} to {}", name.display(), stem.display()))
}

/// Guesses the user's mistake, for a command after `--` whose first word, `path`, does not start.
pub fn command_hint(path: &Path) -> Option<String> {
    let name = path.display().to_string();
    if name.contains(char::is_whitespace) && !path.exists() {
        Some("no shell reads the command, so put no quotes around it".into())
    } else if Language::of(path).is_some() {
        Some(format!("to run the source file {name}, leave out the --"))
    } else if path.parent() == Some(Path::new("")) && path.is_file() {
        Some(format!("write ./{name} for the file in this folder"))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_encoding_gets_a_hint() {
        for error in [r"error: stray ‘\377’ in program", "error: unmappable character (0xE9)"] {
            assert!(compiler_hint(error).unwrap().contains("UTF-8"));
        }
    }
}

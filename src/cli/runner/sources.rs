//! Finds the program among a submission's files, from a rough reading of the sources.
//!
//! A source with a `main` could be the program. So could a module with a self-test, so the program
//! is the one that uses all the others, directly or not. If none does, we do not guess.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::language::Language;
use super::submission::Files;
use crate::cli::files::has_ending;

/// What a compiler or Python prints just before the name of something that it cannot find.
const MISSING_MARKERS: [&str; 9] = [
    "fatal error: ",
    "undefined reference to ",
    "symbol: ",
    "error: package ",
    "file not found for module ",
    "No module named ",
    "undefined: ",
    "unresolved reference",
    "couldn't read ",
];

/// Paths are relative to the submission's folder.
pub struct Sources {
    pub language: &'static Language,
    /// The source where the program starts.
    pub main: PathBuf,
    /// The sources that the compiler must be given.
    pub compiled: Vec<PathBuf>,
    pub header_folders: BTreeSet<PathBuf>,
    /// For Java, the class to run.
    pub main_class: String,
}

impl Sources {
    /// Also renames the main source in `files`, if its language needs that.
    pub fn find(files: &mut Files) -> Result<Self> {
        ensure!(!files.is_empty(), "it is empty");
        let mut all = Vec::new();
        for (path, bytes) in files.iter_mut() {
            let Some(language) = Language::of(path) else { continue };
            // Some editors start a file with a byte order mark, which javac refuses.
            if bytes.starts_with("\u{feff}".as_bytes()) {
                bytes.drain(..3);
            }
            all.push(Source::new(path, language, bytes));
        }
        ensure!(!all.is_empty(), "it holds no source file, only {}", listed(files.keys()));
        if all.iter().any(|source| source.has_main && !is_test(&source.path)) {
            all.retain(|source| !is_test(&source.path));
        }
        let main = main_source(&all)?;
        let others = main.compiled_with(&all, files);
        // A mix of C and C++ is compiled as C++.
        let cpp = others.iter().map(|other| other.language).find(|language| language.is("cpp"));
        let language = cpp.unwrap_or(main.language);

        let outline = outline(&main.text, &main.stem);
        let name = main.language.name_of_copy(&main.path, outline.public_class, all.len() == 1);
        let mut path = main.path.with_file_name(name);
        if files.contains_key(&path) {
            path = main.path.clone();
        }
        let bytes = files.remove(&main.path).expect("it was found there");
        files.insert(path.clone(), bytes);

        let mut compiled = vec![path.clone()];
        compiled.extend(others.iter().map(|other| other.path.clone()));
        let headers = files.keys().filter(|file| is_header(file));
        let header_folders = headers.filter_map(|file| Some(file.parent()?.into())).collect();
        let main_class =
            outline.main_class.unwrap_or(outline.public_class.unwrap_or("Main").into());
        Ok(Self { language, main: path, compiled, header_folders, main_class })
    }
}

struct Source {
    path: PathBuf,
    stem: String,
    language: &'static Language,
    text: String,
    /// For Python: whether it does more than define things.
    has_main: bool,
    /// Holds the stem of every other source that this one imports or includes.
    uses: HashSet<String>,
}

impl Source {
    fn new(path: &Path, language: &'static Language, bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes).into_owned();
        let stem = stem(path);
        let tokens = tokens(&text);
        let after =
            |word| tokens.windows(2).filter(move |pair| pair[0] == word).map(|pair| pair[1]);
        let (has_main, uses): (bool, Vec<&str>) = match language.name() {
            "c" | "cpp" => {
                let included = includes(&text).filter(|file| Language::of(file).is_some());
                (
                    has_c_main(&tokens),
                    included.filter_map(|file| file.file_stem()?.to_str()).collect(),
                )
            }
            "py" => {
                let is_import = |line: &&str| words(line).any(|word| word == "import");
                let imported = text.lines().filter(is_import).flat_map(words);
                (stem != "__init__" && text.lines().any(is_python_action), imported.collect())
            }
            "java" => {
                let declared: Vec<_> = after("class").collect();
                let named = tokens.iter().copied().filter(|token| !declared.contains(token));
                (outline(&text, &stem).main_class.is_some(), named.collect())
            }
            _ => {
                let mut functions = after("fn").chain(after("fun")).chain(after("func"));
                (functions.any(|name| name == "main"), after("mod").collect())
            }
        };
        let uses = uses.into_iter().map(String::from).collect();
        Self { path: path.into(), stem, language, text, has_main, uses }
    }

    /// Itself, the sources that it uses, those that they use, and so on.
    fn reaches<'a>(&'a self, all: &'a [Self]) -> HashSet<&'a Path> {
        let (mut reached, mut waiting) = (HashSet::from([self.path.as_path()]), vec![self]);
        while let Some(user) = waiting.pop() {
            let is_used = |other: &&Self| {
                user.language.mixes_with(other.language)
                    && user.stem != other.stem
                    && user.uses.contains(&other.stem)
            };
            waiting.extend(all.iter().filter(is_used).filter(|other| reached.insert(&other.path)));
        }
        reached
    }

    /// The other sources that the compiler must be given beside this main one.
    fn compiled_with<'a>(&'a self, all: &'a [Self], files: &Files) -> Vec<&'a Self> {
        let mut others: Vec<_> = all.iter().filter(|other| other.path != self.path).collect();
        others.retain(|other| self.language.mixes_with(other.language));
        match self.language.name() {
            "c" | "cpp" => {
                let included = included_names(files);
                others.retain(|other| !included.contains(&file_name(&other.path)));
            }
            // Python never opens a file that nothing imports, so a broken draft does no harm.
            "py" => {
                let imported = self.reaches(all);
                others.retain(|other| imported.contains(other.path.as_path()));
            }
            // The compilers of Rust and Go find the other modules or packages by themselves.
            "rs" => others.clear(),
            "go" => others.retain(|other| other.path.parent() == self.path.parent()),
            _ => {}
        }
        others
    }
}

/// The one source with a `main` that uses all the others that have one.
fn main_source(all: &[Source]) -> Result<&Source> {
    let mut rivals: Vec<_> = all.iter().filter(|source| source.has_main).collect();
    let is_main_seen = !rivals.is_empty();
    if !is_main_seen {
        // A macro may hide `main` from us. If there really is none, the linker will say so.
        if all.iter().all(|source| source.language.is_c_or_cpp()) {
            return Ok(&all[0]);
        }
        rivals.extend(all);
    }
    let mut chosen = rivals.clone();
    // A script that drives `main.py` is more likely a tester than the program.
    let is_named_main = |source: &&Source| source.stem.eq_ignore_ascii_case("main");
    if chosen.iter().any(is_named_main) {
        chosen.retain(is_named_main);
    }
    chosen.retain(|source| {
        let reached = source.reaches(all);
        rivals.iter().all(|rival| reached.contains(rival.path.as_path()))
    });
    let names = listed(rivals.iter().map(|source| &source.path));
    match chosen[..] {
        [main] => Ok(main),
        _ if is_main_seen => bail!("it holds more than one program: {names}"),
        _ => bail!("there is no main function in {names}"),
    }
}

/// A hint for a lone source file, if `errors` tell of something missing that lies beside it.
pub fn folder_hint(file: &Path, errors: &str) -> Option<String> {
    let language = Language::of(file).filter(|_| file.is_file())?;
    let folder = file.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."));
    let complaint = errors.lines().find_map(|line| {
        MISSING_MARKERS.iter().find_map(|marker| Some(line.split_once(marker)?.1))
    })?;
    // A file, a package or a symbol, such as `util/board.h`, `chess.util` or `solve`.
    let mut names = complaint.split(|c| !is_letter(c) && !"./-".contains(c));
    let name = names.find(|name| !["", ".", "class", "variable"].contains(name))?;
    let missing = name.trim_start_matches("./").split('/').next()?.trim_end_matches('.');
    let is_needed = |other: &PathBuf| {
        if other.is_dir() {
            return missing.split('.').any(|package| package == file_name(other));
        }
        if !other.is_file() || Language::of(other) != Some(language) {
            return file_name(other) == missing;
        }
        let source = Source::new(other, language, &fs::read(other).unwrap_or_default());
        // A module or a class is named after its file, but a function may be in any.
        let may_define = !language.is("py") && !language.is("java") && !source.has_main;
        file_name(other) == missing
            || source.stem == missing
            || may_define && words(&source.text).any(|word| word == missing)
    };
    let beside = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let needed =
        beside.filter(|other| file_name(other) != file_name(file)).filter(is_needed).min()?;
    let (needed, folder) = (file_name(&needed), folder.display());
    Some(format!("it needs {needed}, which lies beside it, so give its folder instead: {folder}"))
}

/// The first few names.
fn listed<'a>(paths: impl ExactSizeIterator<Item = &'a PathBuf>) -> String {
    const SHOWN: usize = 4;
    let more = if paths.len() > SHOWN { ", ..." } else { "" };
    let names: Vec<_> = paths.take(SHOWN).map(|path| path.to_string_lossy()).collect();
    names.join(", ") + more
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_header(file: &Path) -> bool {
    ["h", "hh", "hpp", "hxx"].iter().any(|ending| has_ending(file, ending))
}

/// Whether it is named as unit tests are.
fn is_test(file: &Path) -> bool {
    let stem = stem(file);
    let ends_in = |ending: &&str| stem.strip_suffix(ending).is_some_and(|rest| !rest.is_empty());
    stem.starts_with("test_")
        || ["_test", "Test", "Tests"].iter().any(ends_in)
        || file.iter().any(|folder| folder == "test" || folder == "tests")
}

/// The names of the files that a header or a source includes. Unit tests do not count.
fn included_names(files: &Files) -> HashSet<String> {
    let mut names = HashSet::new();
    for (file, bytes) in files {
        if is_header(file) || Language::of(file).is_some() && !is_test(file) {
            names.extend(includes(&String::from_utf8_lossy(bytes)).map(file_name));
        }
    }
    names
}

fn includes(c_source: &str) -> impl Iterator<Item = &Path> {
    c_source.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        rest.split(['"', '<', '>']).nth(1).map(Path::new)
    })
}

/// A `main` under `#ifdef` is taken for a self-test that is switched off.
fn has_c_main(tokens: &[&str]) -> bool {
    // For each open `#if`, whether its code is switched off.
    let mut conditions = Vec::new();
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["#", "ifdef", name, ..] => conditions.push(name != "ONLINE_JUDGE"),
            ["#", "if", "0" | "defined", ..] | ["#", "ifndef", "ONLINE_JUDGE", ..] => {
                conditions.push(true)
            }
            ["#", "if" | "ifndef", ..] => conditions.push(false),
            ["#", "else", ..] => _ = conditions.last_mut().map(|is_off| *is_off = false),
            ["#", "endif", ..] => _ = conditions.pop(),
            ["main", "(", ..] if !conditions.contains(&true) => return true,
            _ => {}
        }
    }
    false
}

/// Whether an unindented line runs something, as a loop or a call does.
fn is_python_action(line: &str) -> bool {
    match words(line).next().filter(|&first| line.starts_with(first)) {
        None | Some("def" | "class") => false,
        Some("import" | "from") => line.split(';').skip(1).map(str::trim).any(is_python_action),
        Some("if" | "for" | "while" | "with" | "try") => true,
        Some(_) => {
            line.split_once('(').is_some_and(|(called, _)| !called.trim_end().contains([' ', '=']))
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_letter(c)).filter(|word| !word.is_empty())
}

/// The names that `javac` and `java` must be told.
#[derive(Default)]
struct Outline<'a> {
    /// The file must be named after it.
    public_class: Option<&'a str>,
    /// The class with `main`, as `java` spells it.
    main_class: Option<String>,
}

fn outline<'a>(source: &'a str, stem: &str) -> Outline<'a> {
    let tokens = tokens(source);
    let mut outline = Outline::default();
    let mut package = String::new();
    // For each open brace, the class whose body it starts.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    // Of several classes with `main`, the public one is run, or else the one that the file is named
    // after, or else `Main`, or else the first.
    let mut best_rank = None;
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["package", ref rest @ ..] => {
                package = rest.iter().copied().take_while(|&token| token != ";").collect();
                package.push('.');
            }
            ["public", ..] if open.is_empty() => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..] if is_word(name) => {
                declared = Some(name);
                if is_public {
                    (outline.public_class, is_public) = (Some(name), false);
                }
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => _ = open.pop(),
            ["void", "main", "(", ref rest @ ..] if takes_strings(rest) => {
                let classes: Vec<_> = open.iter().flatten().copied().collect();
                let rank = (open == [outline.public_class], classes == [stem], classes == ["Main"]);
                if best_rank < Some(rank) {
                    best_rank = Some(rank);
                    outline.main_class = Some(package.clone() + &classes.join("$"));
                }
            }
            _ => {}
        }
    }
    outline
}

fn takes_strings(parameters: &[&str]) -> bool {
    parameters.iter().take_while(|&&token| token != ")").any(|&token| token == "String")
}

fn is_word(text: &str) -> bool {
    text.starts_with(is_letter)
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and single characters, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        // An apostrophe also marks a lifetime in Rust, and parts the digits of a number in C++.
        let is_lone =
            first == '\'' && !rest[1..].starts_with('\\') && rest.chars().nth(2) != Some('\'');
        if !is_lone
            && let Some((start, end)) = SKIPPED.iter().find(|(start, _)| rest.starts_with(start))
        {
            rest = after(&rest[start.len()..], end, start == end);
            continue;
        }
        let word_length = rest.find(|c| !is_letter(c)).unwrap_or(rest.len());
        let (token, others) = rest.split_at(word_length.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        rest = others;
    }
    tokens
}

/// What follows the first `end` in `text`, or nothing if there is none.
fn after<'a>(text: &'a str, end: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.chars();
    while !characters.as_str().starts_with(end) {
        match characters.next() {
            Some('\\') if has_escapes => _ = characters.next(),
            Some(_) => {}
            None => return "",
        }
    }
    &characters.as_str()[end.len()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_and_the_main_class_are_found() {
        let cases = [
            ("public final class A { MAIN }", Some("A"), "A"),
            ("class Pair { public int x; } class B { public class C {} MAIN }", None, "B"),
            ("package a.b; class Test { MAIN } public class É { MAIN }", Some("É"), "a.b.É"),
            ("// public class X {\n/* public class Y \\*/ class Z { MAIN }", None, "Z"),
            (r#"class S { char c = '{', d = '\''; String s = "\"}"; MAIN }"#, None, "S"),
            ("public class O { Object o = O.class; static class I { MAIN } }", Some("O"), "O$I"),
            ("class Test { MAIN } class Main { MAIN } class Solution { MAIN }", None, "Solution"),
            ("class Helper { MAIN } class Main { MAIN }", None, "Main"),
            ("public class A { MAIN } class Main { MAIN }", Some("A"), "A"),
            ("class S { void main(int x) {} } class T { MAIN }", None, "T"),
            ("class Solver { void main() {} } class Main { MAIN }", None, "Main"),
        ];
        for (source, public_class, main_class) in cases {
            let source = source.replace("MAIN", "public static void main(String[] args) {}");
            let found = outline(&source, "Solution");
            assert_eq!(found.public_class, public_class, "{source}");
            assert_eq!(found.main_class.unwrap(), main_class, "{source}");
        }
    }
}

//! How a judge compiles and runs each language, and what the user may put in its place.

use std::path::{self, Path};

/// What every compiler is told to call its output.
pub const EXECUTABLE: &str = "main.exe";

/// One language, with its commands.
#[derive(PartialEq)]
pub struct Language {
    /// The extensions of its sources. The first is also the language's name.
    extensions: &'static [&'static str],
    /// The compiler or interpreter with its flags: the part that `--compiler` replaces.
    pub compiler: &'static str,
    /// The commands that compile and run a program, with placeholders in braces.
    pub compile: &'static str,
    pub run: &'static str,
}

#[rustfmt::skip]
static LANGUAGES: [Language; 7] = [
    Language { extensions: &["c"], compiler: "gcc -O2 -g -std=gnu17 -DONLINE_JUDGE",
        compile: "{compiler} -o main.exe {headers} {sources} {flags} -lm",
        run: "{folder}/main.exe" },
    Language { extensions: &["cpp", "cc", "cxx", "c++", "C"],
        compiler: "g++ -O2 -g -std=gnu++20 -DONLINE_JUDGE",
        compile: "{compiler} -o main.exe {headers} {sources} {flags}",
        run: "{folder}/main.exe" },
    Language { extensions: &["py"], compiler: "python3",
        compile: "{compiler} -m py_compile {sources}",
        run: "{compiler} {main}" },
    Language { extensions: &["java"], compiler: "javac -J-XX:-UsePerfData -encoding UTF-8",
        compile: "{compiler} -d . {flags} {sources}",
        run: "{java} -cp {folder} {class}" },
    Language { extensions: &["kt"], compiler: "kotlinc -J-XX:-UsePerfData",
        compile: "{compiler} -include-runtime -d main.jar {flags} {sources}",
        run: "{java} -jar {folder}/main.jar" },
    Language { extensions: &["rs"], compiler: "rustc -O --edition 2021 --cfg ONLINE_JUDGE",
        compile: "{compiler} -o main.exe {flags} {sources}",
        run: "{folder}/main.exe" },
    Language { extensions: &["go"], compiler: "go build -tags ONLINE_JUDGE",
        compile: "{compiler} -o main.exe {flags} {sources}",
        run: "{folder}/main.exe" },
];

/// The flags of `java`. The heap starts small, so that garbage does not count as memory. Most of it
/// is the old generation, so that one large array fits.
pub const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -XX:NewRatio=5 -Xms8m -Xss64m \
                             -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=true";

/// One `--compiler EXTENSION=COMMAND`.
#[derive(Clone)]
pub struct Compiler {
    pub language: &'static Language,
    pub words: Vec<String>,
}

impl Compiler {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (extension, command) =
            text.split_once('=').ok_or("expected EXTENSION=COMMAND, such as py=pypy3")?;
        let language =
            Language::from_extension(extension.trim_start_matches('.')).ok_or_else(|| {
                format!("the extension must be one of {}", Language::usual_extensions())
            })?;
        // On Windows a backslash is part of a path, and escapes nothing.
        let command = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
        let mut words = shlex::split(&command).ok_or("a quote is not closed")?;
        let program = words.first_mut().ok_or("the command is empty")?;
        // The compiler will run in another folder, so a relative path is made absolute.
        if program.contains('/')
            && let Ok(absolute) = path::absolute(&program)
        {
            *program = absolute.display().to_string();
        }
        Ok(Self { language, words })
    }
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        Self::from_extension(path.extension()?.to_str()?)
    }

    fn from_extension(extension: &str) -> Option<&'static Self> {
        let find =
            |extension: &str| LANGUAGES.iter().find(|entry| entry.extensions.contains(&extension));
        find(extension).or_else(|| find(&extension.to_ascii_lowercase()))
    }

    pub fn usual_extensions() -> String {
        LANGUAGES.each_ref().map(|language| format!(".{}", language.name())).join(" ")
    }

    pub fn name(&self) -> &'static str {
        self.extensions[0]
    }

    pub fn is(&self, name: &str) -> bool {
        self.name() == name
    }

    pub fn is_c_or_cpp(&self) -> bool {
        self.is("c") || self.is("cpp")
    }

    /// Whether this language's compiler takes sources in the `other` language.
    pub fn compiles(&self, other: &Self) -> bool {
        self == other || self.is("cpp") && other.is("c")
    }

    pub fn runs_on_jvm(&self) -> bool {
        self.run.contains("{java}")
    }

    /// Chooses the name for our copy of the main source. It keeps the original name where that is
    /// safe, so that messages point to the user's file.
    pub fn name_of_copy(
        &self,
        original: &Path,
        public_class: Option<&str>,
        is_only_source: bool,
    ) -> String {
        let is_plain = |stem: &&str| {
            stem.starts_with(char::is_alphanumeric)
                && stem.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        let own_stem = original.file_stem().and_then(|stem| stem.to_str());
        let stem = match self.name() {
            "java" => public_class.or(own_stem.filter(is_plain)),
            // A name can change the program: `random.py` would import itself, and Go skips
            // `a_test.go`. Among other sources it stays, since they may import it.
            "py" | "go" | "kt" => own_stem.filter(|_| !is_only_source),
            _ => own_stem.filter(is_plain),
        };
        format!("{}.{}", stem.unwrap_or("main"), self.name())
    }

    /// How much the language's runtime may use beyond the memory limit.
    pub fn memory_allowance_mb(&self) -> u64 {
        match self.name() {
            // The JVM holds its heap to the limit by itself. Its code and its stack come on top.
            "java" | "kt" => 128,
            // Go reports an endless recursion only when it has used a little more than 1 GB.
            "go" => 16,
            _ => 0,
        }
    }
}

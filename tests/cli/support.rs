//! Running the binary in a scratch folder.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridpuzzle");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PUZZLES: [&str; 3] = ["amoeba", "witness", "chess"];

/// The path of the right and wrong solutions in `fixtures/solutions`.
pub static SOLUTION: LazyLock<String> = LazyLock::new(|| {
    let built = escargot::CargoBuild::new().example("solution").run().unwrap();
    built.path().display().to_string()
});

/// A chess puzzle, and an answer of each grade.
pub const KINGS: &str = "2 K\nK.\nKK\n";
pub const RIGHT: &str = "YES\n2 2 2 1\n2 1 1 1\n";
pub const WRONG: &str = "YES\n2 2 2 1\n2 1 1 2\n";
pub const MALFORMED: &str = "YES\n2 2 <é>\n";
/// A chess puzzle whose answer is NO.
pub const KNIGHTS: &str = "2 N\nNN\nNN\n";

/// Says that a test leaves something out. It writes past the capture of a passing test's output.
pub fn skip(what: &str) {
    io::stderr().write_all(format!("skipped: {what}\n").as_bytes()).unwrap();
}

/// Whether this system can confine a program. If not, it says once what the tests leave out.
pub fn can_confine() -> bool {
    static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
        #[cfg(target_os = "linux")]
        {
            use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
            let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            if ruleset.handle_access(AccessFs::ReadFile).is_ok() {
                return true;
            }
        }
        skip("the sandbox, since this system has no Landlock; programs run with --no-sandbox");
        false
    });
    *CAN_CONFINE
}

/// `arguments`, with `--no-sandbox` if they grade and this system could not otherwise.
pub fn for_this_system(arguments: &str) -> String {
    let is_grade = arguments.trim_start_matches("gridpuzzle ").starts_with("grade ");
    if is_grade && !arguments.contains("--no-sandbox") && !can_confine() {
        return arguments.replacen("grade ", "grade --no-sandbox ", 1);
    }
    arguments.into()
}

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(self, words: &str) -> Self {
        assert!(self.stdout.contains(words), "expected {words:?} in {}", self.stdout);
        self
    }

    #[track_caller]
    pub fn tells(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "expected {words:?} in {}", self.stderr);
        self
    }

    #[track_caller]
    pub fn refuses(self, words: &str) {
        assert_eq!(self.exits(3).tells(words).stdout, "");
    }
}

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, content) in files {
            folder.write(name, content);
        }
        folder
    }

    /// `in`, `right`, `wrong`, `malformed` and `empty`.
    pub fn with_kings() -> Self {
        Self::with(&[
            ("in", KINGS),
            ("right", RIGHT),
            ("wrong", WRONG),
            ("malformed", MALFORMED),
            ("empty", ""),
        ])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Writes an executable script. Without a `#!` line, it is one for `sh`.
    pub fn script(&self, name: &str, script: &str) {
        let first_line = if script.starts_with("#!") { "" } else { "#!/bin/sh\n" };
        self.write(".draft", format!("{first_line}{script}\n"));
        self.install(name, self.path(".draft"));
    }

    /// Copies an executable. A file that this process has had open for writing may be too busy to
    /// run, so another process writes it.
    pub fn install(&self, name: &str, from: impl AsRef<Path>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        let status = Command::new("install").arg(from.as_ref()).arg(self.path(name)).status();
        assert!(status.unwrap().success());
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(shlex::split(&for_this_system(arguments)).unwrap()).current_dir(self.0.path());
        command.env_remove("NO_COLOR").env_remove("COLUMNS").env_remove("RUST_BACKTRACE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, stdin: impl AsRef<[u8]>) -> Output {
        self.stream(arguments, stdin.as_ref())
    }

    /// `stdin` may be endless.
    pub fn stream(&self, arguments: &str, mut stdin: impl Read + Send) -> Output {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(move || io::copy(&mut stdin, &mut pipe));
            child.wait_with_output().unwrap().into()
        })
    }
}

impl From<std::process::Output> for Output {
    fn from(output: std::process::Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().expect("killed by a signal"), stdout, stderr }
    }
}

pub fn run(arguments: &str, stdin: impl AsRef<[u8]>) -> Output {
    Folder::with(&[]).feed(arguments, stdin)
}

/// The text of `fixtures/PUZZLE/NAME.in`.
pub fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/fixtures/{name}.in")).unwrap()
}

/// Each fixture of a puzzle, as its name and text.
pub fn fixtures(puzzle: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(ROOT).join("fixtures").join(puzzle))
        .unwrap()
        .map(|entry| entry.unwrap());
    let found: Vec<_> = entries
        .map(|entry| {
            (entry.file_name().display().to_string(), fs::read_to_string(entry.path()).unwrap())
        })
        .collect();
    assert!(!found.is_empty());
    found
}

//! Finds where a language's compiler and runtime are installed.
//!
//! The name on the `PATH` is often a shim, such as pyenv's, which reads the user's settings and
//! then starts the real tool. A confined shim could not do that. So each tool is asked once,
//! unconfined and in an empty folder, where it is installed.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::access::{installation, named_paths};
use super::cannot_run::CannotRun;
use super::job::{Ending, Job, Limits, Place, Variables, no_temporary_files};
use super::language::Language;
use super::launch::launch;
use super::settings::Settings;
use super::system;

const QUESTION_LIMITS: Limits = Limits { cpu_time: Duration::from_secs(10), memory_mb: None };

/// A script that prints Python's executable and then its module path. It fails on Python 2.
const PYTHON_QUESTION: &str = "import sys; print('\\n'.join([sys.executable] + sys.path)); \
                               sys.exit(sys.version_info[0] != 3)";
/// The names to try for Python. On Windows, `python3` is often a stub that only opens the Store.
const PYTHON_NAMES: [&str; 3] = ["python3", "python", "py"];

/// The commands of one language, and what they need when they are confined.
#[derive(Clone, Default)]
pub struct Toolchain {
    /// The compiler or interpreter, then its flags.
    pub compiler: Vec<OsString>,
    /// The `java` command, for Java and Kotlin.
    pub java: OsString,
    /// The files and folders that these need.
    pub paths: Vec<PathBuf>,
    /// The folders to put first on the `PATH`, so that a script finds the real tools by name.
    pub bin_folders: Vec<PathBuf>,
    pub variables: Variables,
}

impl Toolchain {
    /// Finds the tools of `language`. Fails with `CannotRun` if one is missing.
    pub fn find(language: &Language, settings: &Settings) -> Result<Self> {
        let chosen = settings.compilers.iter().rfind(|choice| choice.language == language);
        if chosen.is_none() && language.is("py") {
            return Self::find_python(settings);
        }
        let mut words = match chosen {
            Some(choice) => choice.words.clone(),
            None => language.compiler.split(' ').map(String::from).collect(),
        };
        let mut toolchain = Self { paths: named_paths(&words[1..]), ..Self::default() };
        let (compiler, _) = toolchain.add(&words, language.name(), settings)?;
        if language.runs_on_jvm() {
            // Classes from a chosen JDK may be too new for the `java` on the `PATH`.
            let beside = Path::new(&words[0]).with_file_name(format!("java{EXE_SUFFIX}"));
            let is_beside = beside.is_absolute() && beside.is_file();
            let java = if is_beside { beside.display().to_string() } else { "java".into() };
            toolchain.java = toolchain.add(&[java], "jvm", settings)?.0.into();
        }
        // `+nightly` was meant for rustup's shim, which has now chosen the toolchain.
        words.retain(|word| !(language.is("rs") && word.starts_with('+')));
        toolchain.compiler = system::compiler_command(compiler, &words[1..]);
        Ok(toolchain)
    }

    fn find_python(settings: &Settings) -> Result<Self> {
        for name in PYTHON_NAMES {
            let mut toolchain = Self::default();
            if let Ok((python, true)) =
                CannotRun::catch(toolchain.add(&[name.into()], "py", settings))?
            {
                return Ok(Self { compiler: vec![python.into()], ..toolchain });
            }
        }
        bail!(CannotRun::new("none of python3, python and py starts Python 3"))
    }

    /// Finds what an executable needs: itself, an active conda environment's libraries and, for a
    /// script, the interpreter that its `#!` line names.
    pub fn for_executable(executable: &Path, settings: &Settings) -> Result<Self> {
        let mut line = Vec::new();
        if let Ok(file) = File::open(executable) {
            _ = BufReader::new(file.take(256)).read_until(b'\n', &mut line);
        }
        let line = String::from_utf8_lossy(line.strip_prefix(b"#!").unwrap_or_default());
        let is_interpreter = |word: &&str| !word.ends_with("/env") && !word.starts_with('-');
        let name = line.split_whitespace().find(is_interpreter).unwrap_or_default();

        // Asking runs a tool unconfined, and the script chose this name, so we ask only a Python.
        let mut toolchain = Self::default();
        if PYTHON_NAMES.contains(&name) {
            _ = CannotRun::catch(toolchain.add(&[name.into()], "py", settings))?;
        } else if let Ok(interpreter) = which::which(name)
            && !settings.is_private(&interpreter)
        {
            toolchain.add_installation(&interpreter);
        }
        toolchain.paths.push(executable.into());
        let conda = env::var_os("CONDA_PREFIX");
        toolchain.paths.extend(conda.map(|prefix| Path::new(&prefix).join("lib")));
        Ok(toolchain)
    }

    /// Adds the tool that `words` start. Its `kind` is a language's name, or `jvm` for `java`.
    /// Returns the file to run, and whether the tool said where it lives.
    fn add(
        &mut self,
        words: &[String],
        kind: &str,
        settings: &Settings,
    ) -> Result<(PathBuf, bool)> {
        let name = Path::new(&words[0]).file_name().unwrap_or_default();
        let Ok(found) = which::which(&words[0]).map(path::absolute) else {
            bail!(CannotRun::new(format!("it needs {}, which was not found", name.display())));
        };
        let mut tool = found?;
        let (paths, has_answered) = ask_where_installed(&tool, &words[1..], kind, settings)?;
        // Python names its executable first, and the others their home folder.
        let real = match paths.first() {
            Some(python) if kind == "py" => python.clone(),
            Some(home) => home.join("bin").join(name),
            None => PathBuf::new(),
        };
        if real.is_file() {
            self.add_installation(&real);
            self.bin_folders.extend(real.parent().map(PathBuf::from));
            // Only a shim is bypassed, since any other wrapper may add flags.
            if is_shim(&tool) {
                tool = real;
            }
        }
        self.add_installation(&tool);
        self.paths.push(tool.clone());
        // Rust's sysroot may be all of `/usr` or of a conda environment, so it is not added whole.
        if kind != "rs" {
            self.paths.extend(paths);
        }
        if let Some(home) = env::home_dir().filter(|_| kind == "py") {
            // A confined Python has another `HOME`, so it is told where the user's packages are.
            let base = env::var_os("PYTHONUSERBASE").unwrap_or(home.join(".local").into());
            self.variables.push(("PYTHONUSERBASE".into(), base));
        }
        Ok((tool, has_answered))
    }

    /// Adds the installation whose `bin` holds `tool`, and the one that `tool` links into.
    fn add_installation(&mut self, tool: &Path) {
        for tool in [tool, &tool.canonicalize().unwrap_or_default()] {
            let bin = tool.parent().filter(|folder| folder.ends_with("bin"));
            self.paths.extend(bin.and_then(Path::parent).into_iter().flat_map(installation));
        }
    }
}

/// Asks a tool where it is installed. Returns the paths that it names, and whether it succeeded.
fn ask_where_installed(
    tool: &Path,
    flags: &[String],
    kind: &str,
    settings: &Settings,
) -> Result<(Vec<PathBuf>, bool)> {
    let (flags, question): (_, &[&str]) = match kind {
        "py" => (flags, &["-c", PYTHON_QUESTION]),
        "rs" => (flags, &["--print", "sysroot"]),
        "go" => (&[], &["env", "GOROOT"]),
        "java" => (&[], &["-J-XshowSettings:properties", "-version"]),
        "jvm" => (&[], &["-XshowSettings:properties", "-version"]),
        _ => return Ok((Vec::new(), false)),
    };
    let mut command = vec![tool.into()];
    command.extend(flags.iter().map(OsString::from));
    command.extend(question.iter().map(OsString::from));
    let folder = system::private_folder().with_context(no_temporary_files)?;
    let place = Place { parent: folder.path().into(), ..Place::default() };
    let run = launch(&Job::new(command, Some(place), QUESTION_LIMITS), &[], settings.interrupted)?;

    let [stdout, stderr] = [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let java_home = stderr.lines().filter_map(|line| line.trim().strip_prefix("java.home = "));
    let paths = stdout.lines().chain(java_home).map(PathBuf::from);
    Ok((paths.filter(|path| path.is_absolute()).collect(), run.ending == Ending::Finished))
}

/// Whether `tool` belongs to rustup, or to a version manager such as pyenv, jenv, asdf or mise.
fn is_shim(tool: &Path) -> bool {
    tool.with_file_name(format!("rustup{EXE_SUFFIX}")).exists()
        || tool.parent().is_some_and(|folder| folder.ends_with("shims"))
}

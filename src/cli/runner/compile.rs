//! Compiles one source of a submission as its program.
//!
//! We do not work out which other sources the program needs. The compiler is given every source
//! that has no `main`. If it blames some, such as a unit test or an old draft, they are left out
//! and it tries again.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::cannot_run::CannotRun;
use super::compiler_errors::{encoding_error, errors_in, first_error, lacks_main, missing_name};
use super::hints::{build_file_hint, compiler_hint, folder_hint, sandbox_hint};
use super::java::JavaClasses;
use super::job::{COMPILER_LIMITS, Ending, Job, no_temporary_files};
use super::language::{EXECUTABLE, JVM_FLAGS, Language};
use super::launch::launch;
use super::precompiled::Precompiled;
use super::program::{CBuild, Program};
use super::settings::Settings;
use super::sources::{SourceFile, innermost_zip};
use super::submission::{Submission, common_folder};
use super::system;
use super::tokens::has_word;
use super::toolchain::Toolchain;
use super::workspace::Workspace;
use crate::cli::files::has_extension;
use crate::cli::ui::excerpt;

/// How much of a compiler's output is passed on.
const COMPILER_LINES: usize = 60;
const COMPILER_LINE_LENGTH: usize = 400;
/// The smallest heap with which the JVM starts.
const MIN_HEAP_MB: u64 = 8;

/// What all programs in one language are compiled with.
pub struct Tools {
    pub language: &'static Language,
    pub toolchain: Toolchain,
    /// The words of `--compile-flags`, if they are for this language.
    pub flags: Vec<String>,
    pub precompiled: Option<Precompiled>,
}

/// The tools of each language that is needed, by the language's name.
pub type AllTools = HashMap<&'static str, Result<Tools, CannotRun>>;

/// The other sources that went into a program, or else the compiler's errors.
type Compiled<'a> = Result<Vec<&'a SourceFile>, String>;

/// One source on its way to being a program.
struct Compilation<'a> {
    submission: &'a Submission,
    main: &'a SourceFile,
    language: &'static Language,
    tools: &'a Tools,
    settings: &'a Settings<'a>,
    workspace: Workspace,
    /// The folder of the submission that is copied into the workspace.
    top: PathBuf,
    /// Our copy of the main source, by its path in the workspace.
    copy: PathBuf,
    /// For Java, the class to run.
    class: String,
    /// The option that names a folder of headers. It is `-iquote` at first, so that a submitted
    /// header cannot replace a system header that is included in angle brackets.
    header_option: &'static str,
}

/// Lists the languages in which to try `main`. C is tried as C++ too if it may need a C++ source.
pub fn languages_of(submission: &Submission, main: &SourceFile) -> Vec<&'static Language> {
    let is_cpp_helper = |other: &&SourceFile| {
        main.language.is("c") && other.language.is("cpp") && !other.may_have_main
    };
    let cpp = submission.sources.iter().find(is_cpp_helper).map(|helper| helper.language);
    [main.language].into_iter().chain(cpp).collect()
}

/// Compiles `main` as the program, and fails with `CannotRun` if it does not compile. Its second
/// language is tried only if the compiler reports a missing file or symbol.
pub fn compile(
    submission: &Submission,
    main: &SourceFile,
    tools: &AllTools,
    settings: &Settings,
) -> Result<Program> {
    let mut error = CannotRun::default();
    for language in languages_of(submission, main) {
        let tools = tools[language.name()].as_ref().map_err(CannotRun::clone)?;
        match CannotRun::catch(compile_with(submission, main, tools, settings))? {
            Ok(program) => return Ok(program),
            Err(latest) => error = latest,
        }
        if missing_name(&error.compiler_output).is_none() {
            break;
        }
    }
    bail!(error)
}

fn compile_with(
    submission: &Submission,
    main: &SourceFile,
    tools: &Tools,
    settings: &Settings,
) -> Result<Program> {
    let mut compilation = Compilation::start(submission, main, tools, settings)?;
    let mut result = compilation.compile()?;
    if let Err(errors) = &result
        && compilation.language.is_c_or_cpp()
        && !compilation.header_folders().is_empty()
    {
        // The program may include its own headers in angle brackets, as a build system would allow.
        let lacks_header = errors.contains("fatal error: ");
        compilation.header_option = "-I";
        let second = compilation.compile()?;
        result = if lacks_header { second } else { second.or(result) };
    }
    let others = result.map_err(|errors| compilation.does_not_compile(&errors))?;
    let Compilation { language, ref copy, .. } = compilation;
    // A confined linker cannot change the mode of its own output.
    system::make_executable(&compilation.workspace.files.join(EXECUTABLE));
    let c_build = language.is_c_or_cpp().then(|| CBuild {
        command: compilation.fill(language.compile, &others),
        is_cpp: language.is("cpp"),
        copy: copy.clone(),
    });
    Ok(Program {
        path: submission.path.clone(),
        file: submission.program_file(main),
        has_flags: !tools.flags.is_empty(),
        command: compilation.fill(language.run, &others),
        allowance_mb: language.memory_allowance_mb(),
        c_build,
        workspace: Some(compilation.workspace),
    })
}

impl<'a> Compilation<'a> {
    /// Copies the files that lie in the same zip or folder as `main` into a new workspace.
    fn start(
        submission: &'a Submission,
        main: &'a SourceFile,
        tools: &'a Tools,
        settings: &'a Settings,
    ) -> Result<Self> {
        let is_in_same_zip = |file: &Path| innermost_zip(file) == innermost_zip(&main.path);
        let files = || submission.files.iter().filter(|(file, _)| is_in_same_zip(file));
        // Dropping the folders above `top` shortens messages, and starts Go beside `go.mod`.
        let top = common_folder(files().map(|(file, _)| file));

        let text = String::from_utf8_lossy(&submission.files[&main.path]);
        let classes = JavaClasses::read(&text, &main.stem());
        let is_only_source =
            submission.sources.iter().filter(|it| is_in_same_zip(&it.path)).count() == 1;
        let name =
            main.language.name_of_copy(&main.path, classes.public.as_deref(), is_only_source);
        let mut copy = main.path.with_file_name(name);
        if submission.files.contains_key(&copy) {
            copy = main.path.clone();
        }
        let copy = copy.strip_prefix(&top)?.to_owned();

        let mut workspace = Workspace::new(&tools.toolchain, settings)?;
        for (file, bytes) in files() {
            let path = if *file == main.path { &copy } else { file.strip_prefix(&top)? };
            write_copy(&workspace.files, path, bytes)?;
        }
        let own_name = main.path.strip_prefix(&top)?.to_string_lossy();
        workspace.hide(workspace.files.join(&copy), &own_name);
        if let Some(precompiled) = &tools.precompiled {
            precompiled.share_with(&mut workspace)?;
        }
        let class = classes.main.or(classes.public).unwrap_or("Main".into());
        let language = tools.language;
        Ok(Self {
            submission,
            main,
            language,
            tools,
            settings,
            workspace,
            top,
            copy,
            class,
            header_option: "-iquote",
        })
    }

    /// Compiles with the sources that have no `main`. If a name is then missing, adds the others.
    fn compile(&self) -> Result<Compiled<'a>> {
        if self.language.is("py")
            && let Some(error) = encoding_error(&self.submission.files[&self.main.path])
        {
            return Ok(Err(error));
        }
        let mut usable = Vec::from_iter(&self.submission.sources);
        usable.retain(|other| self.main.may_need(other) && self.language.compiles(other.language));
        // A compiler blames the later of two definitions, so the likelier sources go first.
        usable.sort_by_key(|other| (!self.main.is_beside(other), other.may_have_main));
        let helpers: Vec<_> = usable.iter().copied().filter(|other| !other.may_have_main).collect();
        let has_other_mains = helpers.len() < usable.len();
        let mut result = self.compile_without_blamed(helpers)?;
        // What is missing may be in a source whose `main` is only a self-test.
        if let Err(errors) = &result
            && has_other_mains
            && missing_name(errors).is_some()
            && !lacks_main(errors)
        {
            result = self.compile_without_blamed(usable)?.or(result);
        }
        Ok(result)
    }

    /// Compiles with `others`, and leaves out those that the compiler blames until it blames none.
    fn compile_without_blamed(&self, mut others: Vec<&'a SourceFile>) -> Result<Compiled<'a>> {
        let Some(first_errors) = self.run_compiler(&others)? else { return Ok(Ok(others)) };
        let mut errors = first_errors.clone();
        let mut all_errors = String::new();
        let mut left_out = Vec::new();
        loop {
            let is_blamed = |other: &&SourceFile| {
                errors_in(&errors, self.in_workspace(&other.path)).count() > 0
            };
            if !others.iter().any(is_blamed) {
                break;
            }
            all_errors += &errors;
            left_out.extend(others.extract_if(.., |other| is_blamed(other)));
            match self.run_compiler(&others)? {
                Some(next_errors) => errors = next_errors,
                None if self.has_rivals(&left_out, &others, &all_errors) => {
                    return Ok(Err(first_errors));
                }
                None => return Ok(Ok(others)),
            }
        }
        // If a source that was left out is needed after all, its own errors are the ones to show.
        let missing = missing_name(&errors).filter(|_| !lacks_main(&errors));
        let is_needed = missing.is_some_and(|name| {
            left_out.iter().any(|source| has_word(&self.submission.files[&source.path], name))
        });
        Ok(Err(if is_needed { first_errors } else { errors }))
    }

    /// Whether a source that was left out is another version of a `kept` one, and might be the
    /// right one. The kept one wins only if it lies beside the main source and the other does not.
    fn has_rivals(&self, left_out: &[&SourceFile], kept: &[&SourceFile], errors: &str) -> bool {
        let are_rivals = |out: &SourceFile, kept: &SourceFile| {
            let place = format!("{}:", self.in_workspace(&kept.path).display());
            let is_clash = |line: &str| {
                [&place, "duplicate class", "redeclared"].iter().any(|it| line.contains(it))
            };
            let are_versions = out.path.file_name() == kept.path.file_name()
                || errors_in(errors, self.in_workspace(&out.path)).any(is_clash);
            are_versions && (self.main.is_beside(out) || !self.main.is_beside(kept))
        };
        let mut helpers = left_out.iter().filter(|source| !source.may_have_main);
        helpers.any(|out| kept.iter().any(|kept| are_rivals(out, kept)))
    }

    /// Runs the compiler once, and returns what it said if it failed.
    fn run_compiler(&self, others: &[&SourceFile]) -> Result<Option<String>> {
        let mut place = self.workspace.place_to_compile();
        if self.language.is("py") {
            // Among the sources, Python could import one of them in place of a standard module.
            place.working = None;
        }
        let job = Job::new(self.fill(self.language.compile, others), Some(place), COMPILER_LIMITS);
        let run = launch(&job, &[], self.settings.interrupted)?;
        let compiler = Path::new(&job.command[0]).file_name().unwrap_or_default().display();
        let problem = match run.ending {
            Ending::Finished => return Ok(None),
            Ending::Crashed(_) | Ending::Flooded => {
                let output = self.workspace.without_paths(&[run.stderr, run.stdout].concat());
                return Ok(Some(String::from_utf8_lossy(&output).into_owned()));
            }
            Ending::NotStarted { reason, .. } => format!("does not start: {reason}"),
            Ending::OverTime | Ending::Stalled => "takes too long to compile it".into(),
            Ending::OverMemory => "takes too much memory to compile it".into(),
        };
        let hint = sandbox_hint(&problem).filter(|_| self.settings.is_confined);
        bail!(CannotRun { hint, ..CannotRun::new(format!("{compiler} {problem}")) })
    }

    fn does_not_compile(&self, errors: &str) -> CannotRun {
        let build_hint = build_file_hint(self.submission.files.keys());
        let hint = sandbox_hint(errors)
            .filter(|_| self.settings.is_confined)
            .or_else(|| folder_hint(&self.submission.path, errors))
            .or_else(|| compiler_hint(errors));
        let hints: Vec<_> = hint.into_iter().chain(build_hint).collect();
        CannotRun {
            compiler_output: excerpt(errors.as_bytes(), COMPILER_LINES, COMPILER_LINE_LENGTH),
            first_error: first_error(errors),
            hint: Some(hints.join("; ")).filter(|hint| !hint.is_empty()),
            ..CannotRun::new("it does not compile")
        }
    }

    /// Fills in the placeholders of a language's command, and splits it into words.
    fn fill(&self, template: &str, others: &[&SourceFile]) -> Vec<OsString> {
        let folder = &self.workspace.files;
        let mut words: Vec<OsString> = Vec::new();
        for word in template.split(' ') {
            match word {
                "{compiler}" => words.extend_from_slice(&self.tools.toolchain.compiler),
                "{flags}" => words.extend(self.tools.flags.iter().map(OsString::from)),
                "{sources}" => {
                    words.push(self.source_argument(&self.copy));
                    let paths = others.iter().map(|other| self.in_workspace(&other.path));
                    words.extend(paths.map(|path| self.source_argument(path)));
                }
                "{headers}" => {
                    for folder in self.header_folders() {
                        words.extend([self.header_option.into(), folder]);
                    }
                    words.extend(self.tools.precompiled.iter().flat_map(Precompiled::header_flags));
                }
                "{java}" => {
                    words.push(self.tools.toolchain.java.clone());
                    words.extend(JVM_FLAGS.split(' ').map(OsString::from));
                    let heap_mb =
                        self.settings.limits.memory_mb.map(|limit| limit.max(MIN_HEAP_MB));
                    words.extend(heap_mb.map(|heap_mb| format!("-Xmx{heap_mb}m").into()));
                }
                "{main}" => words.push(folder.join(&self.copy).into()),
                "{class}" => words.push(self.class.clone().into()),
                "{folder}" => words.push(folder.into()),
                _ => match word.strip_prefix("{folder}/") {
                    Some(file) => words.push(folder.join(file).into()),
                    None => words.push(word.into()),
                },
            }
        }
        words
    }

    /// Returns a source's path for the compiler. A relative path makes short messages, but `-x.c`
    /// or `@x.c` would look like an option, and Python runs in another folder.
    fn source_argument(&self, file: &Path) -> OsString {
        let is_plain = file.to_string_lossy().starts_with(char::is_alphanumeric);
        if is_plain && !self.language.is("py") {
            file.into()
        } else {
            self.workspace.files.join(file).into()
        }
    }

    /// Lists every folder that has a header in or below it, nearest to the main source first.
    fn header_folders(&self) -> Vec<OsString> {
        let is_header =
            |file: &Path| ["h", "hh", "hpp", "hxx"].iter().any(|it| has_extension(file, it));
        let files = self.submission.files.keys().flat_map(|file| file.strip_prefix(&self.top));
        let folders =
            files.filter(|file| is_header(file)).flat_map(|file| file.ancestors().skip(1));
        let mut folders = Vec::from_iter(BTreeSet::from_iter(folders));
        folders.sort_by_key(|folder| {
            Reverse(folder.iter().zip(&self.copy).take_while(|(a, b)| a == b).count())
        });
        folders.iter().map(|folder| Path::new(".").join(folder).into()).collect()
    }

    fn in_workspace<'p>(&self, file: &'p Path) -> &'p Path {
        file.strip_prefix(&self.top).unwrap_or(file)
    }
}

fn write_copy(folder: &Path, file: &Path, mut bytes: &[u8]) -> Result<()> {
    if Language::of(file).is_some() {
        // Some editors start a file with a byte order mark, which javac refuses.
        bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    }
    let path = folder.join(file);
    let written = fs::create_dir_all(path.parent().unwrap_or(folder)).and(fs::write(&path, bytes));
    // These errors are the zip's fault: a name is too long, or is both a file and a folder.
    use ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory};
    if let Err(error) = &written
        && let AlreadyExists | InvalidFilename | IsADirectory | NotADirectory = error.kind()
    {
        bail!(CannotRun::no_program(format!("{}: {error}", file.display())));
    }
    written.with_context(no_temporary_files)
}

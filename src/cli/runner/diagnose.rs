//! Looks for the line of a C or C++ program that explains a failure.
//!
//! The program is compiled again with the sanitizers and the library's assertions, and run on the
//! failing puzzle. If they find nothing, the compiler is asked for its warnings.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use super::crash::stated_cause;
use super::job::{COMPILER_LIMITS, Ending, Job, Limits};
use super::language::EXECUTABLE;
use super::launch::launch;
use super::program::CBuild;
use super::system;
use super::trial::{Failure, FailureKind, Runner};
use super::workspace::Workspace;
use crate::puzzles::Puzzle;
use crate::text::{escape, shorten};

const SANITIZER_FLAGS: &str = "-O0 -g -w -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
/// The settings under which a failed assertion and undefined behaviour print their call stack too.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:detect_stack_use_after_return=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
const SANITIZED: &str = "sanitized.exe";
/// The stack for this run. An endless recursion must overflow it before it breaks another limit.
const STACK_MB: u64 = 256;

/// Warnings for faults that the sanitizers miss, the most likely cause first. Some need `-O2`.
const WARNINGS: &str = "uninitialized return-type format sizeof-pointer-memaccess sequence-point \
                        overflow bool-compare empty-body maybe-uninitialized";

/// Undefined behaviour that a program often gets away with.
const MILD_FAULTS: [&str; 3] = ["integer overflow", "shift ", "variable length array"];

/// What the sanitizers' names for a fault mean.
const MEANINGS: [(&str, &str); 6] = [
    ("stack-overflow", "the stack overflows, so the recursion may be endless"),
    ("overflow", "it reads or writes outside an array"),
    ("underflow", "it reads or writes outside an array"),
    ("use-after", "it uses memory that has been freed"),
    ("SEGV", "it uses a bad pointer or index"),
    ("__n < this->size()", "an index is outside its container"),
];

/// What stands before a finding that may have nothing to do with the failure.
const UNCERTAIN: &str = "perhaps the cause";

/// A fault on one line of the user's source. Its texts are safe to show.
pub struct Fault {
    pub file: String,
    pub line: usize,
    pub message: String,
    /// The text of that line.
    pub code: String,
}

/// Looks for the line at fault. It finds none if the program is in another language, or if the
/// sanitizers are not installed.
pub fn diagnose<P: Puzzle>(runner: Runner, failure: &Failure<P>) -> Option<Fault> {
    let program = runner.program;
    let (build, workspace) = program.c_build.as_ref().zip(program.workspace.as_ref())?;
    let diagnosis = Diagnosis { runner, build, workspace };
    diagnosis.compile(SANITIZER_FLAGS)?;
    diagnosis.sanitizer_fault(failure).or_else(|| diagnosis.warning())
}

struct Diagnosis<'a> {
    runner: Runner<'a>,
    build: &'a CBuild,
    workspace: &'a Workspace,
}

impl Diagnosis<'_> {
    /// Compiles with more `flags`, and returns what the compiler said if it succeeded.
    fn compile(&self, flags: &str) -> Option<String> {
        let mut command = self.build.command.clone();
        // The sanitizers cannot be linked statically.
        command.retain(|word| word != "-static");
        for word in command.iter_mut().filter(|word| *word == EXECUTABLE) {
            *word = SANITIZED.into();
        }
        command.extend(flags.split_whitespace().map(OsString::from));
        let job = Job::new(command, Some(self.workspace.place_to_compile()), COMPILER_LIMITS);
        let run = launch(&job, &[], self.runner.interrupted).ok()?;
        (run.ending == Ending::Finished).then(|| String::from_utf8_lossy(&run.stderr).into_owned())
    }

    fn sanitizer_fault<P: Puzzle>(&self, failure: &Failure<P>) -> Option<Fault> {
        let executable = self.workspace.files.join(SANITIZED);
        system::make_executable(&executable);
        let mut place = self.workspace.place_to_run();
        place.variables.extend(SANITIZER_OPTIONS.map(|(name, value)| (name.into(), value.into())));
        // The sanitizers take time and memory of their own.
        let cpu_time = 2 * self.runner.limits.cpu_time + Duration::from_secs(2);
        let memory_mb = self.runner.limits.memory_mb.map(|limit| limit + 1024);
        let mut job =
            Job::new(vec![executable.into()], Some(place), Limits { cpu_time, memory_mb });
        job.stack_mb = STACK_MB;
        job.max_output = failure.stdout.len().max(job.max_output) * 2;
        let run = launch(&job, &failure.puzzle.to_text(), self.runner.interrupted).ok()?;

        let report = String::from_utf8_lossy(&run.stderr);
        let lines: Vec<_> = report.lines().collect();
        let is_start =
            |line: &&str| line.contains("runtime error: ") || line.contains("ERROR: Address");
        // A hash that wraps round is often harmless, so it must not hide a later fault.
        let is_mild = |line: &&str| MILD_FAULTS.iter().any(|words| line.contains(words));
        let serious = lines.iter().position(|line| is_start(line) && !is_mild(line));
        let start = serious.or(lines.iter().position(is_start))?;
        let message = match lines[start].split_once("runtime error: ") {
            Some((_, message)) => message.to_owned(),
            None => {
                let (_, kind) = lines[start].rsplit_once("Sanitizer: ")?;
                let kind = kind.split(" on ").next()?.split(": ").next()?;
                // An assertion or an exception has said more than that the program aborted.
                let stated = stated_cause(lines[..start].join("\n").as_bytes());
                let text =
                    stated.filter(|_| kind == "ABRT").map_or(kind.into(), |cause| cause.text);
                explained(text.find("Assertion").map_or(&text, |at| &text[at..]))
            }
        };
        // The sanitizers enlarge stack frames, so ignore an overflow if the normal build had none.
        let ran_to_end = matches!(
            failure.kind,
            FailureKind::WrongMoves | FailureKind::WrongNo | FailureKind::Malformed
        );
        if ran_to_end && message.contains("stack-overflow") {
            return None;
        }
        let message = if serious.is_some() { message } else { format!("{UNCERTAIN}: {message}") };
        lines[start..].iter().find_map(|line| self.fault_at(line, &message))
    }

    fn warning(&self) -> Option<Fault> {
        let flags: Vec<_> = WARNINGS.split_whitespace().map(|name| format!("-W{name}")).collect();
        let output = self.compile(&format!("-O2 -Wno-error {}", flags.join(" ")))?;
        let lines: Vec<_> = output.lines().collect();
        // In C++ the sanitizers catch a missing `return`, so one that they missed was not reached.
        for flag in flags.iter().filter(|&flag| !(self.build.is_cpp && flag == "-Wreturn-type")) {
            for line in &lines {
                let Some((_, warning)) = line.split_once(": warning: ") else { continue };
                let Some((text, name)) = warning.rsplit_once(" [") else { continue };
                // Printing an integer with the format of another size does no harm to small
                // numbers.
                let is_harmless = flag == "-Wformat"
                    && !["*", "double", "matching"].iter().any(|word| text.contains(word));
                if name.trim_end_matches([']', '=']) == flag
                    && !is_harmless
                    && let Some(fault) =
                        self.fault_at(line, &format!("{UNCERTAIN}, the compiler warns: {text}"))
                {
                    return Some(fault);
                }
            }
        }
        None
    }

    /// Returns the fault, if this `line` of a tool's report names a place in the user's sources.
    fn fault_at(&self, line: &str, message: &str) -> Option<Fault> {
        // The place is at the start of the line, except in a call stack, which has full paths.
        let folder = self.workspace.files.join("").display().to_string();
        let place = match line.split_once(&folder) {
            Some((_, place)) => place,
            None if line.trim_start().starts_with('#') => line.rsplit(' ').next()?,
            None => line,
        };
        let mut parts = place.split(':');
        let file = Path::new(parts.next()?.trim_start_matches("./"));
        let line: usize = parts.next()?.parse().ok()?;
        // A `#line` can name any file, and we are not confined, so we read only in the workspace.
        let path = self.workspace.files.join(file).canonicalize().ok()?;
        let text = fs::read(&path).ok().filter(|_| path.starts_with(&self.workspace.files))?;
        let code =
            String::from_utf8_lossy(text.split(|&byte| byte == b'\n').nth(line.checked_sub(1)?)?);
        let own_name =
            self.runner.program.file.path.file_name().filter(|_| file == self.build.copy);
        let file = own_name.map_or(file.into(), |name| file.with_file_name(name));
        Some(Fault {
            file: escape(&file.to_string_lossy()),
            line,
            message: shorten(&self.workspace.without_paths(message.as_bytes()), 200),
            code: shorten(code.trim().replace('\t', " ").as_bytes(), 200),
        })
    }
}

/// Puts the plain meaning, if we know one, in front of a sanitizer's name for a fault.
fn explained(name: &str) -> String {
    match MEANINGS.iter().find(|(part, _)| name.contains(part)) {
        Some((_, meaning)) => format!("{meaning} ({name})"),
        None => name.into(),
    }
}

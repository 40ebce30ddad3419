//! The launcher is a second `gridpuzzle` process, started for each run (`mod.rs` says why). It
//! starts the program, enforces its limits and reports back.

use std::fs::{self, File};
use std::io::{self, BufRead, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;
use wait4::{ResUse, Wait4};

use super::capture::{Capture, END_BYTES};
use super::job::{Ending, Job, Limits, NO_PROCESS, Run, Usage, no_temporary_files};
use super::launch::{LAUNCHER_FLAG, pause_after};
use super::{sandbox, system, tree};
use crate::cli::exit::Exit;
use crate::puzzles::answer::starts_like_answer;

/// How often the program's use of time and memory is looked at.
const TICK: Duration = Duration::from_millis(10);
/// The wall time in which a program is runnable is divided by this, so that waiting for a core or
/// the disk causes no time-out. It still counts a little, in case we cannot see the CPU time.
const WAITING_DISCOUNT: u32 = 100;

pub fn is_launcher() -> bool {
    env::args_os().skip(1).eq([LAUNCHER_FLAG])
}

/// Does the work of a launcher. The report goes to stdout, which is a temporary file, and any
/// trouble of our own to stderr.
pub fn serve() -> Exit {
    match run_job().and_then(|run| send(&run).with_context(no_temporary_files)) {
        Ok(()) => Exit::Done,
        Err(error) => {
            _ = writeln!(io::stderr(), "{error:#}");
            Exit::Error
        }
    }
}

fn send(run: &Run) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", serde_json::to_string(run)?)?;
    out.write_all(&run.stdout)?;
    out.write_all(&run.stderr)?;
    out.flush()
}

fn run_job() -> Result<Run> {
    system::become_launcher()?;
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line)?;
    let (job, input_bytes): (Job, u64) = serde_json::from_str(&line)?;
    let mut input = store_input(input_bytes).with_context(no_temporary_files)?;
    // `find_answer_file` compares this with files' times. Their clock lags, so it comes from a
    // file.
    let started = input.metadata()?.modified()?;
    // Nothing more comes on stdin, so this thread ends when our parent closes it or dies.
    let parent_watcher =
        thread::Builder::new().spawn(|| io::stdin().read(&mut [0])).context(NO_PROCESS)?;

    let not_started = |error: io::Error| {
        let is_missing = error.kind() == ErrorKind::NotFound;
        let ending = Ending::NotStarted { reason: error.to_string(), is_missing };
        Ok(Run { ending, ..Run::default() })
    };
    let temporary = match &job.place {
        None => None,
        Some(place) => match tempfile::tempdir_in(&place.parent) {
            Ok(temporary) => Some(temporary),
            // An earlier run must have removed or locked our folder, so the program is to blame.
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied) =>
            {
                return not_started(error);
            }
            Err(error) => return Err(error).with_context(no_temporary_files),
        },
    };
    let folder = temporary.as_ref().map(TempDir::path);
    let mut child = match start(&job, folder, &input)? {
        Ok(child) => child,
        // A machine that has run out of processes or memory is not the program's fault.
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::OutOfMemory) => {
            return Err(error).context(NO_PROCESS);
        }
        Err(error) => return not_started(error),
    };
    let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    let stdout = Capture::start(stdout, job.max_output).context(NO_PROCESS)?;
    let stderr = Capture::start(stderr, END_BYTES).context(NO_PROCESS)?;
    let (ending, usage) = watch(child, &stdout, job.limits, || parent_watcher.is_finished())?;
    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    // The program's stdin and `input` are one open file, with one position.
    let has_read_input = input.stream_position()? > 0;
    let stdout_bytes = stdout.len();
    let mut run =
        Run { ending, usage, answer_file: None, has_read_input, stdout_bytes, stdout, stderr };
    if run.ending == Ending::Finished && run.stdout_bytes > job.max_output {
        run.ending = Ending::Flooded;
    } else if run.ending == Ending::Finished && run.stdout.trim_ascii().is_empty() {
        run.answer_file = find_answer_file(folder.unwrap_or(Path::new(".")), started);
    }
    if let Some(folder) = temporary.map(TempDir::keep)
        && fs::remove_dir_all(&folder).is_err()
    {
        // The program has made a folder that its own user may not list.
        _ = Command::new("chmod").args(["-R", "u+rwx"]).arg(&folder).output();
        _ = fs::remove_dir_all(&folder);
    }
    Ok(run)
}

/// Copies the input from stdin into a real file, which a program may measure, map or seek in.
fn store_input(length: u64) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    io::copy(&mut io::stdin().take(length), &mut file)?;
    file.rewind()?;
    Ok(file)
}

/// Starts the program. The outer error is our own failure. The inner one means that the program
/// could not be started.
fn start(job: &Job, temporary: Option<&Path>, input: &File) -> Result<io::Result<Child>> {
    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).stdin(input.try_clone()?);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let Some((place, temporary)) = job.place.as_ref().zip(temporary) else {
        return Ok(system::spawn_limited(&mut command, job));
    };
    if place.rights.is_some() {
        command.env_clear().env("HOME", temporary);
    }
    command.current_dir(place.working.as_ref().map_or(temporary, Path::new));
    command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, temporary);
    command.envs(place.variables.iter().cloned());
    let mut spawn = || system::spawn_limited(&mut command, job);
    let Some(mut rights) = place.rights.clone() else { return Ok(spawn()) };
    rights.writable.push(temporary.into());
    sandbox::confined(&rights, input, spawn)
}

/// Waits for the program to end or to break a limit. Nothing of it is left running afterwards.
fn watch(
    mut child: Child,
    stdout: &Capture,
    limits: Limits,
    is_abandoned: impl Fn() -> bool,
) -> io::Result<(Ending, Usage)> {
    let started = Instant::now();
    let mut last_tick = started;
    let mut usage = Usage::default();
    // The wall time that counts towards the wall limit, besides the CPU time.
    let mut uncharged_time = Duration::ZERO;
    let (stopped_for, ResUse { status, rusage }) = loop {
        if let Some(exit) = child.try_wait4()? {
            break (None, exit);
        }
        thread::sleep(pause_after(started.elapsed()));
        if last_tick.elapsed() < TICK {
            continue;
        }
        // Over ten ticks mean that we were suspended, and the program with us, so the step is
        // capped.
        let step = last_tick.elapsed().min(10 * TICK);
        last_tick = Instant::now();
        let snapshot = tree::snapshot();
        usage = usage.max(snapshot.usage);
        uncharged_time += if snapshot.is_runnable { step / WAITING_DISCOUNT } else { step };
        let reason = if stdout.is_over_limit() {
            Some(Ending::Flooded)
        } else if uncharged_time + usage.cpu_time > limits.wall_time() {
            Some(Ending::Stalled)
        } else {
            limits.broken_by(usage)
        };
        // Nobody reads the report of an abandoned run, so it needs no reason.
        if reason.is_some() || is_abandoned() {
            child.kill()?;
            break (reason, child.wait4()?);
        }
    };
    system::kill_descendants(is_abandoned());
    let exact =
        Usage { cpu_time: rusage.utime + rusage.stime, memory_bytes: rusage.maxrss, ..usage };
    usage = usage.max(exact);
    let exit =
        if status.success() { Ending::Finished } else { Ending::Crashed(system::crash(status)) };
    // A broken limit outranks our reason for stopping the program, which outranks its exit status.
    Ok((limits.broken_by(usage).or(stopped_for).unwrap_or(exit), usage))
}

/// Finds a file to which the program wrote its answer instead of printing it, and returns its name.
fn find_answer_file(folder: &Path, started: SystemTime) -> Option<String> {
    let holds_answer = |path: &Path| -> io::Result<bool> {
        let metadata = path.metadata()?;
        let mut opening = Vec::new();
        if metadata.is_file() && metadata.modified()? >= started {
            File::open(path)?.take(64).read_to_end(&mut opening)?;
        }
        Ok(starts_like_answer(&opening))
    };
    let mut entries = fs::read_dir(folder).ok()?.flatten();
    let entry = entries.find(|entry| holds_answer(&entry.path()).unwrap_or(false))?;
    Some(entry.file_name().display().to_string())
}

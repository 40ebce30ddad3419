//! Our side of a run: starts a launcher, hands it the job, and reads its report.

use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};

use super::job::{Crash, Ending, Job, NO_PROCESS, Run, no_temporary_files};
use super::system::{self, Group};

/// The only argument of a launcher.
pub const LAUNCHER_FLAG: &str = "--internal-launcher";

/// Runs a job. It fails on Ctrl-C or on trouble of our own, such as a full disk, and never because
/// of what the program does.
pub fn launch(job: &Job, input: &[u8], interrupted: &AtomicBool) -> Result<Run> {
    let mut report = tempfile::tempfile().with_context(no_temporary_files)?;
    let (errors, stderr) = io::pipe().context(NO_PROCESS)?;
    // This path still works if the binary is upgraded, and `killall gridpuzzle` does not match it.
    let launcher =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
    let mut command = Command::new(launcher);
    command.arg(LAUNCHER_FLAG).stdin(Stdio::piped()).stdout(report.try_clone()?).stderr(stderr);
    let (mut group, mut pipe) = Group::spawn(command).context(NO_PROCESS)?;
    // If this write fails, so has the launcher, and its stderr says why.
    _ = pipe.write_all(&[&serde_json::to_vec(&(job, input.len()))?, &b"\n"[..], input].concat());

    // The launcher kills the program when this pipe closes, which happens even if we are killed.
    let mut pipe = Some(pipe);
    let started = Instant::now();
    let status = loop {
        if let Some(status) = group.try_wait()? {
            break status;
        }
        if interrupted.load(Ordering::Relaxed) {
            drop(pipe.take());
        }
        thread::sleep(pause_after(started.elapsed()));
    };
    drop(group);
    ensure!(!interrupted.load(Ordering::Relaxed), "interrupted");
    if status.success() {
        report.rewind()?;
        let run = read_report(BufReader::new(report))?;
        // A crash on a full disk may not be the program's fault, so it is reported as our error.
        if matches!(run.ending, Ending::Crashed(_))
            && job.place.is_some()
            && system::is_nearly_full(&env::temp_dir())
        {
            bail!("{}: the disk is full, or out of inodes", no_temporary_files());
        }
        return Ok(run);
    }
    let error = io::read_to_string(errors)?;
    if !error.is_empty() {
        bail!("{}", error.trim());
    }
    ensure!(status.code().is_none(), "the process that watches a run ended with {status}");
    // A program can kill its launcher, for instance with `kill -9 0`.
    let status = format!("its parent was killed by {status}");
    let ending = Ending::Crashed(Crash { status, is_sudden: true, meaning: None });
    Ok(Run { ending, ..Run::default() })
}

/// How long to sleep before polling a process again. The pause grows with the process's `age`.
pub fn pause_after(age: Duration) -> Duration {
    (age / 32).clamp(Duration::from_micros(100), Duration::from_millis(2))
}

fn read_report(mut report: BufReader<impl Read>) -> Result<Run> {
    let mut line = String::new();
    report.read_line(&mut line)?;
    let mut run: Run = serde_json::from_str(&line)?;
    report.read_to_end(&mut run.stdout)?;
    run.stderr = run.stdout.split_off(run.stdout_bytes);
    Ok(run)
}

//! How a program is compiled, limited and stopped. `.ci/languages` tries the other compilers.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{BINARY, Folder, KINGS, Output, RIGHT, run};

/// Limits so far away that no result depends on the machine's speed.
pub const PATIENT: &str = "--time-limit 600 --shrink-time 600";

/// Stresses a shell script, in which `SOLVE` is a right solution.
pub fn shell(folder: &Folder, options: &str, script: &str) -> Output {
    folder.write("script.sh", script.replace("SOLVE", &format!("'{BINARY}' chess")));
    folder.run(&format!("stress chess {options} -- sh script.sh"))
}

/// A Rust program that runs `statements`, and then gives the right answer to `KINGS`.
pub fn source(statements: &str) -> String {
    format!("use std::hint::black_box;\nfn main() {{ {statements}; print!({RIGHT:?}) }}")
}

fn rust(options: &str, statements: &str) -> Output {
    Folder::with(&[("in", KINGS), ("my try.rs", &source(statements))])
        .run(&format!("stress chess 'my try.rs' --cases in --shrink-time 0 {options}"))
}

/// Starts `stress` on a script, through `wrapper`, and waits for the line that the script writes
/// to `started`. A read of `resume` blocks until the test writes to it.
fn start(folder: &Folder, wrapper: &str, options: &str, script: &str) -> (Child, String) {
    folder.write("script.sh", script.replace("SOLVE", &format!("'{BINARY}' chess")));
    let pipes = ["started", "resume"].map(|name| folder.path(name));
    assert!(Command::new("mkfifo").args(pipes).status().unwrap().success());
    let line = format!("{wrapper} '{BINARY}' stress chess --runs 1 {options} -- sh script.sh");
    let mut command = Command::new("sh");
    command.args(["-c", &line]).current_dir(folder.path(""));
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(File::open(folder.path("started")).unwrap()).lines();
    (child, lines.next().unwrap().unwrap())
}

fn finish(stress: Child) -> Output {
    stress.wait_with_output().unwrap().into()
}

fn send(signal: Signal, pid: impl ToString) {
    kill(Pid::from_raw(pid.to_string().parse().unwrap()), signal).unwrap();
}

/// Waits for the process to die. A zombie counts as dead, since reaping an orphan is not our job.
fn assert_dies(pid: &str) {
    let is_dead = || {
        sleep(Duration::from_millis(10));
        let stat = fs::read_to_string(format!("/proc/{}/stat", pid.trim())).unwrap_or_default();
        stat.contains(") Z") || kill(Pid::from_raw(pid.trim().parse().unwrap()), None).is_err()
    };
    assert!((0..3000).any(|_| is_dead()));
}

#[test]
fn a_source_file_gets_online_judge_its_flags_and_a_real_file_as_stdin() {
    let statements = r#"
        assert!(cfg!(ONLINE_JUDGE) && cfg!(mine));
        assert_eq!(std::fs::metadata("/dev/stdin").unwrap().len(), 10);
        assert_eq!(std::fs::read_dir(".").unwrap().count(), 0)"#;
    rust("--time-limit 600 --compile-flags '--cfg mine'", statements).exits(0);
}

#[test]
fn a_compile_error_shows_the_compilers_words_and_a_missing_compiler_is_named() {
    rust("", "absent()").tells("cannot find function `absent`").refuses("does not compile");
    let folder = Folder::with(&[("mine.cpp", "")]);
    let output = folder.command("stress chess mine.cpp").env("PATH", "/absent").output().unwrap();
    Output::from(output).refuses("cannot run mine.cpp: it needs g++");
}

#[test]
#[cfg(target_os = "linux")]
fn a_recursion_may_take_100_mb_of_stack() {
    let statements = "
        fn descend(depth: u32) {
            let frame = [0_u8; 1000];
            if black_box(depth) > 0 { descend(depth - 1) }
            black_box(&frame);
        }
        descend(100_000)";
    let output = rust("--time-limit 600", statements);
    // The hard limit of whoever runs the tests may forbid it, and then that must be said.
    let is_forbidden = output.stderr.contains("allows a stack of only");
    assert!(output.code == 0 || is_forbidden, "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_recursion_is_explained_as_one_under_any_memory_limit() {
    let statements =
        "fn descend() { if black_box(true) { descend() } black_box([0_u8; 1000]); } descend()";
    for options in ["", "--memory-limit 100"] {
        let report = rust(&format!("--time-limit 600 {options}"), statements).exits(1).stdout;
        assert!(
            report.contains("recursion is endless") || report.contains("stack overflow"),
            "{report}"
        );
    }
}

#[test]
fn the_default_memory_limit_is_that_of_our_packages() {
    let report = rust("--time-limit 600", "black_box(vec![1_u8; 1040 << 20])").exits(1);
    assert!(!report.prints("more than 1024 MB").stderr.contains("memory"));
}

#[test]
fn only_memory_that_is_touched_counts() {
    let options = "--time-limit 600 --memory-limit 64";
    rust(options, "black_box(Vec::<u8>::with_capacity(500 << 20))").exits(0);
    rust(options, "black_box(vec![1_u8; 80 << 20])").exits(1).prints("memory limit exceeded");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_is_stopped_once_it_is_over_the_memory_limit() {
    let statements = "let _held = black_box(vec![1_u8; 80 << 20]); loop { std::thread::park() }";
    rust("--time-limit 600 --memory-limit 64", statements).exits(1).prints("more than 64 MB");
}

#[test]
fn the_time_limit_is_cpu_time_and_waiting_has_a_later_stop() {
    let folder = Folder::with(&[]);
    let options = |limit| format!("--runs 1 --shrink-time 0 --time-limit {limit}");
    shell(&folder, &options(0.2), "while :; do :; done").exits(1).prints("0.2 s of CPU time");
    shell(&folder, &options(0.2), "sleep 600").exits(1).prints("had not ended after 1.4 s");
    assert_eq!(shell(&folder, &options(1.0), "sleep 1.1; SOLVE").exits(0).stderr, "");
}

#[test]
fn a_paused_machine_causes_no_time_out() {
    let folder = Folder::with(&[]);
    let script = "echo $PPID $$ > started; read line < resume; SOLVE";
    let (stress, others) = start(&folder, "exec", "--time-limit 1", script);
    let everyone = format!("{} {others}", stress.id());
    // Again and again, since `stress` wakes a stopped launcher until it has stopped itself.
    for _ in 0..8 {
        for pid in everyone.split(' ') {
            send(Signal::SIGSTOP, pid);
        }
        sleep(Duration::from_millis(500));
    }
    for pid in everyone.split(' ') {
        send(Signal::SIGCONT, pid);
    }
    folder.write("resume", "\n");
    assert_eq!(finish(stress).exits(0).stderr, "");
}

#[test]
fn a_crash_shows_its_cause_and_both_ends_of_stderr_are_saved() {
    let folder = Folder::with(&[]);
    let script = "{ echo \"a.c:4: Assertion 'n < 9' failed.\"; seq 300000; } >&2; exit 1";
    let report = shell(&folder, "--runs 1 --time-limit 600 --shrink-time 0", script).exits(1);
    assert_eq!(report.stdout.lines().nth(1), Some("a.c:4: Assertion 'n < 9' failed."));
    let saved = folder.read("chess-fail-1.err");
    assert!(saved.starts_with("a.c:4") && saved.ends_with("\n300000\n"));
    assert!(saved.contains("bytes left out") && saved.len() < 1_000_100);
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_outlives_a_sigkill_even_in_a_session_of_its_own() {
    let folder = Folder::with(&[]);
    let script = "setsid sh -c \"echo $$ \\$\\$ > started; exec sleep 600\" & sleep 600";
    let (mut stress, pids) = start(&folder, "exec", PATIENT, script);
    stress.kill().unwrap();
    stress.wait().unwrap();
    for pid in pids.split(' ') {
        assert_dies(pid);
    }
}

#[test]
fn a_hangup_that_is_ignored_as_under_nohup_stops_nothing() {
    let folder = Folder::with(&[]);
    let script = "echo > started; read line < resume; SOLVE";
    let (stress, _) = start(&folder, "trap '' HUP; exec", PATIENT, script);
    send(Signal::SIGHUP, stress.id());
    folder.write("resume", "\n");
    finish(stress).exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn threads_that_the_system_refuses_are_done_without() {
    let folder = Folder::with(&[]);
    let options = format!("--jobs 256 {PATIENT}");
    let (stress, _) = start(&folder, "ulimit -v 1000000; exec", &options, "echo > started; SOLVE");
    finish(stress).exits(0);
}

#[test]
fn unruly_programs_time_out_and_leave_nothing_running() {
    for script in [
        "sleep 600 & echo $! > pid; wait",
        "echo $$ > pid; exec yes >&2",
        "echo $$ > pid; exec sleep 600 >&- 2>&-",
    ] {
        let folder = Folder::with(&[]);
        shell(&folder, "--runs 1 --time-limit 0.5 --shrink-time 0", script)
            .exits(1)
            .prints("time-out");
        assert_dies(&folder.read("pid"));
    }
}

#[test]
fn a_child_that_holds_the_pipes_is_killed_and_the_answer_still_counts() {
    let folder = Folder::with(&[]);
    shell(&folder, &format!("--runs 1 {PATIENT}"), "sleep 600 & echo $! > pid; cat | SOLVE")
        .exits(0);
    assert_dies(&folder.read("pid"));
}

#[test]
fn a_program_that_never_reads_a_large_input_does_not_block() {
    let folder = Folder::with(&[(
        "big.in",
        &run("generate chess --size 600 --kind full --piece B --seed 1", "").stdout,
    )]);
    shell(&folder, &format!("--cases big.in {PATIENT}"), "echo NO").exits(0);
}

#[test]
fn ctrl_c_kills_the_program_and_keeps_the_best_failure_so_far() {
    for (first_run, code) in [("", 3), ("mkdir once && exit 1;", 1)] {
        let folder = Folder::with(&[]);
        let script = format!("{first_run} sleep 600 & echo $! > started; wait");
        let (stress, pid) = start(&folder, "exec", PATIENT, &script);
        send(Signal::SIGINT, stress.id());
        finish(stress).exits(code);
        assert_eq!(folder.path("chess-fail-1.in").exists(), code == 1);
        assert_dies(&pid);
    }
}

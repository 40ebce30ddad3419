//! What a confined submission cannot do, each beside the same program under `--no-sandbox`.

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::support::{BINARY, Folder, KNIGHTS, Output, can_confine, skip};

const NOBODY: u32 = 65534;

fn grade(folder: &Folder, user: Option<u32>, arguments: &str) -> Output {
    run_as(folder, user, &format!("grade chess --cases n.in --time-limit 600 {arguments}"))
}

/// Runs a command as `user`, with a secret in the environment and a file left open as number 7.
fn run_as(folder: &Folder, user: Option<u32>, arguments: &str) -> Output {
    let line = format!("./gridpuzzle {arguments} 7<marks");
    let mut shell = Command::new("sh");
    shell.args(["-c", &line]).current_dir(folder.path("")).env("SECRET", "hush");
    if let Some(user) = user {
        shell.uid(user).gid(user).env("PATH", "/usr/bin:/bin");
    }
    shell.output().unwrap().into()
}

/// A coach's folder, which belongs to `user`.
fn coach(user: Option<u32>) -> Folder {
    let folder = Folder::with(&[("n.in", KNIGHTS), ("marks", "hush"), ("class/bob.rs", "hush")]);
    folder.install("gridpuzzle", BINARY);
    if let Some(user) = user {
        let mut chown = Command::new("chown");
        assert!(
            chown.args(["-R", &user.to_string()]).arg(folder.path("")).status().unwrap().success()
        );
    }
    folder
}

fn assert_refusals(user: Option<u32>) {
    let folder = coach(user);
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let mut other = Command::new("sleep");
    other.arg("600").env("SECRET", "hush");
    if let Some(user) = user {
        other.uid(user).gid(user);
    }
    let mut other = other.spawn().unwrap();
    let actions = [
        "cat $D/marks",
        "cat $D/n.in",
        "cat $D/class/bob.rs",
        "ls $D",
        "cat <&7",
        "$D/gridpuzzle --version",
        "echo more >> $D/marks",
        "truncate -s 9 $D/marks",
        "touch -c $D/marks",
        "chmod 640 $D/marks",
        "mkdir $D/new",
        "ln $D/marks mine",
        "mv $D/class $D/gone",
        "mkdir ../for-the-next-run",
        "touch ../files/for-the-next-run",
        "rm $(mktemp -p /dev/shm)",
        "ipcrm -q $(ipcmk -Q | tr -dc 0-9)",
        "printenv SECRET",
        "grep hush /proc/$OTHER/environ",
        "grep hush /proc/$PPID/environ",
        "kill -CONT $OTHER",
        "kill -CONT $PPID",
        "prlimit --pid $OTHER --core=0:",
        "renice 1 $OTHER",
        "echo hi > /dev/tcp/127.0.0.1/$TCP",
        "echo hi > /dev/udp/127.0.0.1/$UDP",
    ];
    let names = format!(
        "D='{}' OTHER={} TCP={} UDP={}",
        folder.path("").display(),
        other.id(),
        tcp.local_addr().unwrap().port(),
        udp.local_addr().unwrap().port()
    );
    let mut wrong = Vec::new();
    for action in actions {
        folder.script("program", &format!("#!/bin/bash\n{names}\n({action}) >&2 && echo NO"));
        let [confined, free] =
            ["", "--no-sandbox"].map(|flag| grade(&folder, user, &format!("program {flag}")));
        if !confined.stdout.contains(" crash ") || free.code != 0 {
            wrong.push((action, confined, free));
        }
    }
    other.kill().unwrap();
    other.wait().unwrap();
    assert!(wrong.is_empty(), "{wrong:#?}");

    // What a program may do with its own files and processes, and that it leaves nothing behind.
    let script = "set -e; cat /dev/stdin /etc/passwd > mine; mv mine $HOME/kept; mktemp >/dev/null
                  (umask 477; mkdir unlisted); : > unlisted/file; echo NO > /dev/stdout";
    folder.script("program", script);
    fs::create_dir(folder.path("tmp")).unwrap();
    fs::set_permissions(folder.path("tmp"), Permissions::from_mode(0o777)).unwrap();
    folder.script("gridpuzzle2", "TMPDIR=$PWD/tmp exec ./real \"$@\"");
    fs::rename(folder.path("gridpuzzle"), folder.path("real")).unwrap();
    fs::rename(folder.path("gridpuzzle2"), folder.path("gridpuzzle")).unwrap();
    grade(&folder, user, "program").exits(0);
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_program_is_refused_what_it_can_do_without_the_sandbox() {
    if can_confine() {
        assert_refusals(None);
    }
}

#[test]
fn root_also_tries_that_as_an_ordinary_user() {
    if !rustix::process::getuid().is_root() {
        skip("the refusals as root, since the tests run as an ordinary user");
    } else if can_confine() {
        assert_refusals(Some(NOBODY));
    }
}

#[test]
fn a_compiler_reads_only_the_submission_and_the_folders_that_are_named() {
    if !can_confine() {
        return;
    }
    let folder = coach(None);
    let program = |text: &str| format!("fn main() {{ _ = {text}; println!(\"NO\") }}");
    let including = |file| program(&format!("include_str!({:?})", folder.path(file)));
    folder.write("class/copies.rs", including("class/bob.rs"));
    folder.write("class/peeks.rs", program("env!(\"SECRET\")"));
    folder.write("class/links/main.rs", program("include_str!(\"link\")"));
    symlink(folder.path("marks"), folder.path("class/links/link")).unwrap();
    let all = "class/copies.rs class/peeks.rs class/links";
    grade(&folder, None, all).prints("0 of 3").prints("the sandbox may have refused this");
    grade(&folder, None, &format!("{all} --no-sandbox")).exits(0);

    // A named folder is readable, but not the other submissions in it.
    folder.write("class/library.txt", "");
    folder.write("class/uses.rs", including("class/library.txt"));
    let flags = format!("--compile-flags '-L{}'", folder.path("class").display());
    let table = grade(&folder, None, &format!("class/*.rs {flags}")).prints("1 of 4").stdout;
    assert!(table.lines().any(|row| row.starts_with("class/uses.rs") && row.contains(" ok ")));
}

#[test]
fn a_shim_is_asked_where_its_tool_lives_and_that_tool_runs_confined() {
    if !can_confine() {
        return;
    }
    let folder = Folder::with(&[("n.in", KNIGHTS), ("a.py", ""), ("python/lib/answer", "NO")]);
    let home = folder.path("python").display().to_string();
    folder.script("shims/python3", &format!("echo {home}/bin/python3"));
    folder.script("python/bin/python3", &format!("cat {home}/lib/answer && ! cat {home}/notes"));
    folder.write("python/notes", "");
    let mut grade = folder.command("grade chess --cases n.in a.py");
    grade.env("PATH", format!("{}:/usr/bin:/bin", folder.path("shims").display()));
    Output::from(grade.output().unwrap()).exits(0);
}

#[test]
fn without_landlock_grade_runs_nothing_and_stress_runs_on() {
    let folder = Folder::with(&[("n.in", KNIGHTS)]);
    folder.script("program", "echo NO");
    let without_landlock = || {
        let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(rules, SeccompAction::Allow, missing, processor).unwrap();
        if seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).is_err() {
            return skip("hiding Landlock, since this kernel has no seccomp");
        }
        let run = |arguments: &str| {
            let mut command = Command::new(BINARY);
            command.args(arguments.split(' ')).current_dir(folder.path(""));
            Output::from(command.output().unwrap())
        };
        run("grade chess --cases n.in program").tells("no Landlock").refuses("--no-sandbox");
        run("grade chess --cases n.in program --no-sandbox").exits(0);
        run("stress chess --cases n.in program").exits(0).tells("not confined");
    };
    thread::scope(|scope| scope.spawn(without_landlock).join().unwrap());
}

#[test]
fn a_folder_of_tests_that_cannot_be_listed_is_an_error() {
    // Root can list any folder.
    let user = rustix::process::getuid().is_root().then_some(NOBODY);
    let folder = coach(user);
    folder.script("program", "echo NO");
    folder.write("tests/1.in", KNIGHTS);
    folder.write("tests/secret/2.in", KNIGHTS);
    let set_mode =
        |mode| fs::set_permissions(folder.path("tests/secret"), Permissions::from_mode(mode));
    set_mode(0o000).unwrap();
    let output = run_as(&folder, user, "grade chess --no-sandbox --cases tests program");
    set_mode(0o755).unwrap();
    let message = "cannot list tests/secret: Permission denied";
    assert!(output.code == 3 && output.stderr.contains(message), "{output:?}");
}

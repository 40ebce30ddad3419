//! Confines a program on Linux, with no root and no set-up.
//!
//! Landlock decides which files the program may open and which processes it may signal. A seccomp
//! filter refuses other system calls that reach beyond the run; `docs/sandbox.md` says what is
//! left. Both bind the calling thread and all that it starts, so a new thread confines itself and
//! then starts the program.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::{env, thread};

use anyhow::{Context, Result, anyhow, bail};
use landlock::{
    ABI, Access, AccessFs, LandlockStatus, PathBeneath, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use libc::c_long;
use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, apply_filter, sock_filter,
};

use super::job::{NO_PROCESS, Rights};

/// The newest version of Landlock whose rights we use. An older kernel enforces those that it has.
const LANDLOCK: ABI = ABI::V6;

/// The calls that change a file's mode. Landlock does not cover them.
#[rustfmt::skip]
const CHMOD_CALLS: &[c_long] = &[
    #[cfg(target_arch = "x86_64")] libc::SYS_chmod,
    libc::SYS_fchmod, libc::SYS_fchmodat, SYS_FCHMODAT2,
];
/// The number of `fchmodat2`. The `libc` crate lacks it on some processors, though it is the same
/// on all.
const SYS_FCHMODAT2: c_long = 452;

/// The calls that are always refused.
#[rustfmt::skip]
const REFUSED_CALLS: &[c_long] = &[
    // These open a connection. `io_uring` would make calls that the filter never sees.
    libc::SYS_socket, libc::SYS_io_uring_setup,
    // These change a file without opening it for writing.
    #[cfg(target_arch = "x86_64")] libc::SYS_chown,
    #[cfg(target_arch = "x86_64")] libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")] libc::SYS_utime,
    #[cfg(target_arch = "x86_64")] libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")] libc::SYS_futimesat,
    libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat, libc::SYS_truncate,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // These reach memory, queues and keys that other processes share and that outlast a run.
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl,
    libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl,
    libc::SYS_semget, libc::SYS_semop, libc::SYS_semtimedop, libc::SYS_semctl,
    libc::SYS_mq_open, libc::SYS_mq_unlink,
    libc::SYS_add_key, libc::SYS_request_key, libc::SYS_keyctl,
    // These can slow other processes down.
    libc::SYS_setpriority, libc::SYS_ioprio_set,
];

/// The calls that are allowed only with a process ID of 0, which means the caller.
#[rustfmt::skip]
const CALLS_ON_ITSELF: &[c_long] = &[
    libc::SYS_prlimit64, libc::SYS_sched_setaffinity, libc::SYS_sched_setattr,
    libc::SYS_sched_setparam, libc::SYS_sched_setscheduler,
];

/// The calls that are refused where Landlock cannot tell whose process is signalled. `tgkill` and
/// `tkill` are not among them, because `abort` needs one of the two.
#[rustfmt::skip]
const SIGNAL_CALLS: &[c_long] = &[
    libc::SYS_kill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_pidfd_send_signal,
];

/// The number of `setxattrat`. It and all later calls get "not implemented", so that a new kernel
/// opens no new way out. That also refuses the x32 interface, whose numbers are higher still.
const FIRST_UNKNOWN_CALL: u32 = 463;

/// Fails with the reason if this system cannot confine a program.
pub fn ensure_available() -> Result<()> {
    on_new_thread(|| confine(&Rights::default(), None))
}

/// Calls `start`, and confines every process that it starts. `input` is their stdin.
pub fn confined<T: Send>(
    rights: &Rights,
    input: &File,
    start: impl FnOnce() -> T + Send,
) -> Result<T> {
    // The program must neither inherit a file that the user's shell left open, nor trace the thread
    // that starts it.
    close_fds::set_fds_cloexec(3, &[]);
    set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    on_new_thread(|| {
        confine(rights, Some(input)).context("cannot confine the program")?;
        Ok(start())
    })
}

fn on_new_thread<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, work).context(NO_PROCESS)?;
        thread.join().map_err(|_| anyhow!("the thread that confines a program has failed"))?
    })
}

/// Confines the calling thread for good.
fn confine(rights: &Rights, input: Option<&File>) -> Result<()> {
    let version = restrict_files(rights, input)?;
    // Root drops every capability but that of ignoring file permissions, which it needs to reach a
    // toolchain in another user's home. Landlock still applies.
    let kept = capabilities(None)?.effective & CapabilitySet::DAC_OVERRIDE;
    let inheritable = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: kept, permitted: kept, inheritable })?;

    apply_filter(&refusals(version)?).context("seccomp is not available")?;
    if rights.ignores_chmod {
        // With the error number 0, `chmod` succeeds and does nothing. This filter is the later one,
        // so it overrides the refusal.
        let rules = CHMOD_CALLS.iter().map(|&call| (call, Vec::new())).collect();
        apply_filter(&filter(rules, 0)?)?;
    }
    Ok(())
}

/// Applies Landlock, and returns the version that the kernel has.
fn restrict_files(rights: &Rights, input: Option<&File>) -> Result<ABI> {
    let write = AccessFs::from_all(LANDLOCK) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let rules = |paths: &[OsString], access| path_beneath_rules(paths.to_vec(), access);
    let mut ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(rules(&rights.readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(rules(&rights.listable, AccessFs::ReadDir.into()))?
        .add_rules(rules(&rights.writable, write))?;
    if let Some(input) = input {
        // A program that opens `/dev/stdin` opens this file anew.
        ruleset = ruleset.add_rule(PathBeneath::new(input, AccessFs::ReadFile))?;
    }
    match ruleset.restrict_self()?.landlock {
        LandlockStatus::Available { effective_abi, .. } => Ok(effective_abi),
        LandlockStatus::NotEnabled => bail!("Landlock is switched off in this kernel"),
        LandlockStatus::NotImplemented => bail!("this kernel has no Landlock (new in Linux 5.13)"),
    }
}

/// Builds the filter of refused calls, for a kernel with this version of Landlock.
fn refusals(version: ABI) -> Result<BpfProgram> {
    let argument = |index, test, value| {
        SeccompRule::new(vec![SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value)?])
    };
    let signal_calls = if version < ABI::V6 { SIGNAL_CALLS } else { &[] };
    let mut rules = BTreeMap::new();
    for call in [REFUSED_CALLS, CHMOD_CALLS, signal_calls].concat() {
        rules.insert(call, Vec::new());
    }
    for &call in CALLS_ON_ITSELF {
        rules.insert(call, vec![argument(0, SeccompCmpOp::Ne, 0)?]);
    }
    // A pair of datagram sockets could send to any other socket. Other pairs reach only each other.
    let datagram = libc::SOCK_DGRAM as u64;
    let is_datagram = argument(1, SeccompCmpOp::MaskedEq(datagram), datagram)?;
    rules.insert(libc::SYS_socketpair, vec![is_datagram]);
    // The second byte of an `ioctl` request names its group. These groups can set a file's
    // attributes: `f` is for all file systems, `X` began in XFS, and 0x94 in Btrfs.
    let in_group = |group| argument(1, SeccompCmpOp::MaskedEq(0xff00), u64::from(group) << 8);
    rules.insert(libc::SYS_ioctl, vec![in_group(b'f')?, in_group(b'X')?, in_group(0x94)?]);

    // `seccompiler` has no rule for a range of calls, so three instructions come first. They load
    // the call's number, and return ENOSYS if it is `FIRST_UNKNOWN_CALL` or more.
    use libc::{BPF_ABS, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET};
    let not_implemented = libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32;
    let mut program = vec![
        sock_filter { code: (BPF_LD | BPF_ABS) as u16, jt: 0, jf: 0, k: 0 },
        sock_filter { code: (BPF_JMP | BPF_JGE) as u16, jt: 0, jf: 1, k: FIRST_UNKNOWN_CALL },
        sock_filter { code: BPF_RET as u16, jt: 0, jf: 0, k: not_implemented },
    ];
    program.extend(filter(rules, libc::EPERM as u32)?);
    Ok(program)
}

/// A filter that answers each call in `rules` with the error number `errno`, and allows the rest.
fn filter(rules: BTreeMap<c_long, Vec<SeccompRule>>, errno: u32) -> Result<BpfProgram> {
    let processor = env::consts::ARCH.try_into()?;
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, SeccompAction::Errno(errno), processor)?;
    Ok(filter.try_into()?)
}

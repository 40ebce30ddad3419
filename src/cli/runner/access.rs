//! What a confined submission may read, and the environment that it gets. `sandbox.rs` enforces it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::job::{Rights, Variables};

/// What every program may read, besides the software installed in `SYSTEM_PREFIXES`. The rest of
/// `/etc` is left out, because it holds secrets that root could read.
const SYSTEM_PATHS: &str = "\
    /usr/share /usr/local/share /nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew \
    /proc /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm /dev/zero /dev/random /dev/urandom \
    /etc/ld* /etc/localtime /etc/timezone /etc/passwd /etc/group /etc/nsswitch.conf /etc/os-release \
    /etc/java* /etc/python* /etc/pypy* /etc/perl /etc/clang /etc/ssl/openssl.cnf /etc/crypto-policies";
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];

/// The parts of an installation, such as a JDK or a conda environment. Only these are readable,
/// since the folder that holds them may hold the user's files too.
const INSTALLATION_PARTS: &str =
    "bin sbin lib lib32 lib64 libexec include *-linux-* conf jre release build.txt pyvenv.cfg";

/// The user's variables that are passed on. The folders that they name are readable.
const PATH_VARIABLES: &str = "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH LD_LIBRARY_PATH \
                              PYTHONPATH CLASSPATH JAVA_HOME GOROOT";

/// The options that may have a path joined to them, as in `-I/opt/include`.
const PATH_OPTIONS: [&str; 8] =
    ["-I", "-L", "-B", "-isystem", "-iquote", "-idirafter", "-include", "@"];

/// Builds the rights to read the system's files and `paths`, except for anything `private`.
pub fn read_rights(paths: &[PathBuf], private: &[PathBuf]) -> Rights {
    let mut pending = paths.to_vec();
    pending.extend(SYSTEM_PATHS.split(' ').flat_map(matching_paths));
    pending.extend(SYSTEM_PREFIXES.iter().flat_map(|prefix| installation(Path::new(prefix))));
    pending = real_paths(&pending);
    // The temporary folder holds other workspaces, and our binary is a solver, so both are private.
    let ours = [env::temp_dir(), env::current_exe().unwrap_or_default()];
    let private = real_paths(&[private, &ours].concat());

    let mut rights = Rights { writable: vec!["/dev/null".into()], ..Rights::default() };
    while let Some(path) = pending.pop() {
        if !private.iter().any(|private| private.starts_with(&path)) {
            rights.readable.push(path.into());
        } else if !private.contains(&path) {
            // A right covers a whole folder, so this folder's entries are granted one by one.
            let entries = fs::read_dir(&path).into_iter().flatten().flatten();
            pending.extend(entries.map(|entry| entry.path()).filter(|path| !path.is_symlink()));
            rights.listable.push(path.into());
        }
    }
    rights
}

/// The parts of the software that is installed in `prefix`.
pub fn installation(prefix: &Path) -> Vec<PathBuf> {
    let prefix = glob::Pattern::escape(&prefix.join("").to_string_lossy());
    let parts = INSTALLATION_PARTS.split(' ');
    parts.flat_map(|part| matching_paths(&format!("{prefix}{part}"))).collect()
}

/// The files and folders that the user has named in `flags` or in `PATH_VARIABLES`.
pub fn named_paths(flags: &[String]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for (_, value) in passed_variables() {
        paths.extend(env::split_paths(&value));
    }
    for flag in flags.iter().filter(|flag| !flag.starts_with("-D")) {
        let value = PATH_OPTIONS.iter().find_map(|option| flag.strip_prefix(option));
        paths.extend(value.unwrap_or(flag).split([',', ':', '=']).map(PathBuf::from));
    }
    paths.retain(|path| path.is_absolute());
    // Java writes `lib/*` for all the jars in a folder.
    for path in paths.iter_mut().filter(|path| path.ends_with("*")) {
        path.pop();
    }
    paths
}

/// Builds the environment of a confined program. Its `PATH` has the `bin_folders`, and then the
/// folders of the user's `PATH` that it may read.
pub fn environment(bin_folders: &[PathBuf], rights: &Rights) -> Variables {
    let is_readable = |folder: &PathBuf| {
        let real = folder.canonicalize().unwrap_or_default();
        rights.readable.iter().any(|readable| real.starts_with(readable))
            || rights.listable.contains(&real.into())
    };
    let mut folders = bin_folders.to_vec();
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()).filter(is_readable));
    let mut variables = passed_variables();
    // Some of conda's tools are scripts that find the real tool by this variable.
    variables.extend(env::var_os("CONDA_PREFIX").map(|prefix| ("CONDA_PREFIX".into(), prefix)));
    variables.push(("PATH".into(), env::join_paths(folders).unwrap_or_default()));
    variables
}

fn passed_variables() -> Variables {
    PATH_VARIABLES.split(' ').filter_map(|name| Some((name.into(), env::var_os(name)?))).collect()
}

fn matching_paths(pattern: &str) -> Vec<PathBuf> {
    glob::glob(pattern).into_iter().flatten().flatten().collect()
}

/// Returns the `paths` that exist, with links resolved and without repeats.
fn real_paths(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut real: Vec<_> = paths.iter().flat_map(|path| path.canonicalize()).collect();
    real.sort();
    real.dedup();
    real
}

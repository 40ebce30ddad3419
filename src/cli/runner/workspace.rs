//! The private folder in which one program is compiled and run, with its rights and environment.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use bstr::ByteSlice;
use tempfile::TempDir;

use super::job::{Place, Rights, Variables, no_temporary_files};
use super::settings::Settings;
use super::toolchain::Toolchain;
use super::{access, system};

/// The sanitizers' settings, unless the user has set others. Leaks are ignored, as by a judge, and
/// undefined behaviour stops the program so that it is reported.
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0"), ("UBSAN_OPTIONS", "halt_on_error=1")];

pub struct Workspace {
    /// Holds `files`, and beside it the temporary folder of each run.
    root: TempDir,
    /// The folder of the sources and of what is compiled from them. A run can only read it.
    pub files: PathBuf,
    /// What a run may read, if it is confined.
    pub rights: Option<Rights>,
    variables: Variables,
    /// The paths to keep out of reports, longest first, each with what to show in its place.
    hidden: Vec<(PathBuf, String)>,
}

impl Workspace {
    pub fn new(toolchain: &Toolchain, settings: &Settings) -> Result<Self> {
        let root = system::private_folder().with_context(no_temporary_files)?;
        let files = root.path().join("files");
        fs::create_dir(&files).with_context(no_temporary_files)?;

        let mut paths = access::named_paths(&settings.flags);
        paths.extend_from_slice(&toolchain.paths);
        let mut variables = Variables::new();
        let mut rights =
            settings.is_confined.then(|| access::read_rights(&paths, &settings.private));
        if let Some(rights) = &mut rights {
            rights.readable.push(files.clone().into());
            variables = access::environment(&toolchain.bin_folders, rights);
            variables.extend_from_slice(&toolchain.variables);
        }
        variables.push(("ONLINE_JUDGE".into(), "1".into()));
        // Under another locale, Java cannot open a Cyrillic file name, and GCC translates "error".
        if cfg!(target_os = "linux") {
            variables.extend([("LC_ALL".into(), "C.UTF-8".into()), ("LANGUAGE".into(), "".into())]);
        }
        for (name, default) in SANITIZER_OPTIONS {
            variables.push((name.into(), env::var_os(name).unwrap_or(default.into())));
        }

        let mut workspace = Self { root, files, rights, variables, hidden: Vec::new() };
        workspace.hide(workspace.files.join(""), "");
        workspace.hide(workspace.root.path().into(), "...");
        paths.retain(|path| !path.starts_with("/usr"));
        let parents = paths.iter().filter_map(|path| path.parent().map(PathBuf::from));
        for folder in parents.chain(env::home_dir()).filter(|folder| folder.parent().is_some()) {
            workspace.hide(folder.join(""), ".../");
        }
        Ok(workspace)
    }

    /// Where a program runs: in an empty folder, which is all that it may change.
    pub fn place_to_run(&self) -> Place {
        let parent = self.root.path().into();
        let variables = self.variables.clone();
        Place { parent, working: None, variables, rights: self.rights.clone() }
    }

    /// Where a compiler runs: among the files, which it may change.
    pub fn place_to_compile(&self) -> Place {
        let mut place = Place { working: Some(self.files.clone().into()), ..self.place_to_run() };
        if let Some(rights) = &mut place.rights {
            rights.writable.push(self.files.clone().into());
            rights.ignores_chmod = true;
            place.variables.push(("GOCACHE".into(), self.go_cache().into()));
        }
        place
    }

    /// The build cache of a confined Go. The user's cache holds the user's code, so it is not used.
    pub fn go_cache(&self) -> PathBuf {
        self.files.join(".go-cache")
    }

    /// Lets the compiler and the program read `path`, which reports then leave out.
    pub fn share(&mut self, path: &Path) {
        if let Some(rights) = &mut self.rights {
            rights.readable.push(OsString::from(path));
        }
        self.hide(path.join(""), "");
    }

    /// Makes reports show `shown` in place of `path`.
    pub fn hide(&mut self, path: PathBuf, shown: &str) {
        self.hidden.push((path, shown.into()));
        self.hidden.sort_by_key(|(path, _)| Reverse(path.as_os_str().len()));
    }

    /// Removes the user's folders and ours from a tool's or a program's messages.
    pub fn without_paths(&self, messages: &[u8]) -> Vec<u8> {
        self.replace_paths(messages, "")
    }

    /// Removes those folders from a program's answer. Each leaves a mark, so that a wrong answer
    /// cannot become right.
    pub fn answer_without_paths(&self, answer: &[u8]) -> Vec<u8> {
        self.replace_paths(answer, "./")
    }

    fn replace_paths(&self, text: &[u8], mark: &str) -> Vec<u8> {
        let mut text = text.to_vec();
        for (path, shown) in &self.hidden {
            let path = path.as_os_str().as_encoded_bytes();
            if text.contains_str(path) {
                let mark = if shown.starts_with("...") { "" } else { mark };
                text = text.replace(path, format!("{mark}{shown}"));
            }
        }
        text
    }
}

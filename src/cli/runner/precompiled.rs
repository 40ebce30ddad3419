//! Precompiles the part of a standard library that many programs would each have to compile.

use std::ffi::OsString;
use std::fs;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::job::{COMPILER_LIMITS, Ending, Job, no_temporary_files};
use super::language::Language;
use super::launch::launch;
use super::settings::Settings;
use super::toolchain::Toolchain;
use super::workspace::Workspace;

pub const CPP_HEADER: &str = "bits/stdc++.h";
/// The fewest programs for which precompiling the header saves as much time as it takes.
const MIN_CPP_PROGRAMS: usize = 5;
const GO_PACKAGES: &str = "bufio container/heap container/list fmt math os sort strconv strings";

/// GCC's precompiled `bits/stdc++.h`, or Go's cache with the usual packages.
pub struct Precompiled(Workspace);

impl Precompiled {
    /// Precompiles for the programs, or returns `None` if they are too few or the compiler fails.
    pub fn new(
        language: &Language,
        program_count: usize,
        toolchain: &Toolchain,
        flags: &[String],
        settings: &Settings,
    ) -> Result<Option<Self>> {
        let arguments = match language.name() {
            "cpp" if program_count >= MIN_CPP_PROGRAMS => {
                format!("-x c++-header precompiled.h -o {CPP_HEADER}.gch")
            }
            "go" if program_count > 1 && settings.is_confined => GO_PACKAGES.into(),
            _ => return Ok(None),
        };
        let workspace = Workspace::new(toolchain, settings)?;
        // GCC uses the `.gch` beside a header only where that cannot change the program. Otherwise
        // it reads our header, which includes the real one.
        let files = &workspace.files;
        fs::create_dir(files.join("bits"))
            .and(fs::write(files.join(CPP_HEADER), format!("#include_next <{CPP_HEADER}>\n")))
            .and(fs::write(files.join("precompiled.h"), format!("#include <{CPP_HEADER}>\n")))
            .with_context(no_temporary_files)?;
        let mut command = toolchain.compiler.clone();
        command.extend(flags.iter().map(OsString::from));
        command.extend(arguments.split(' ').map(OsString::from));
        let job = Job::new(command, Some(workspace.place_to_compile()), COMPILER_LIMITS);
        // A failure is ignored: with no room for this large file, the programs may still compile.
        let run = launch(&job, &[], settings.interrupted);
        Ok(run.is_ok_and(|run| run.ending == Ending::Finished).then_some(Self(workspace)))
    }

    pub fn header_flags(&self) -> [OsString; 2] {
        ["-isystem".into(), self.0.files.clone().into()]
    }

    /// Lets the compiler in `workspace` use what was precompiled.
    pub fn share_with(&self, workspace: &mut Workspace) -> Result<()> {
        workspace.share(&self.0.files);
        // Go adds each program to its cache, so each gets a cache of its own, made of links.
        for entry in WalkDir::new(self.0.go_cache()).into_iter().flatten() {
            let link = workspace.go_cache().join(entry.path().strip_prefix(self.0.go_cache())?);
            if entry.file_type().is_dir() {
                fs::create_dir(link).with_context(no_temporary_files)?;
            } else {
                fs::hard_link(entry.path(), link).with_context(no_temporary_files)?;
            }
        }
        Ok(())
    }
}

//! `gridpuzzle package`: a problem for a judge system, as a folder or a zip file.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};

use crate::cli::args::PackageArgs;
use crate::cli::exit::Exit;
use crate::cli::files::{NewFiles, ensure_plain, has_extension, is_taken};
use crate::cli::ui::{Console, InterruptGuard, Spinner};
use crate::package::{self, File, PackageFormat, PackageSettings, Validator};
use crate::puzzles::generate::Generate;
use crate::rng::Rng;
use crate::text::escape;

const REMEDY: &str = "give --validator-binary a static Linux build (`package --help` says how)";

pub fn run<P: Generate>(args: &PackageArgs, console: Console) -> Result<Exit> {
    let out = &args.out;
    let is_zip = has_extension(out, "zip");
    ensure_free(out, is_zip)?;
    let validator = load_validator(args.validator_binary.as_deref())?;
    let settings = PackageSettings {
        format: args.format,
        seed: args.seed.unwrap_or_else(Rng::fresh_seed),
        count: args.count.into(),
        time_limit: args.time_limit,
        memory_mib: args.memory_limit,
    };

    let spinner = Spinner::start("packaging");
    let files = package::build::<P>(&settings, &validator)?;
    write(out, is_zip, &files)?;
    drop(spinner);

    if validator.is_dynamic {
        let risk =
            "the validator is linked dynamically, so a judge with other libraries may not run it";
        console.warn(&format!("{risk}; {REMEDY}"));
    }
    if !validator.is_x86_64 {
        console.warn("the validator is not built for x86-64, which most judges run on");
    }
    if !is_zip && !is_problem_id(out) {
        console.warn("problem tools want a folder's name to have only a-z and 0-9; rename it");
    }
    if is_zip && args.format == PackageFormat::September2025 {
        console.warn(
            "DOMjudge takes a 2025-09 zip without its time limit, and DOMjudge 8.3 also without \
             its checker; for DOMjudge, use --format legacy",
        );
    }
    let PackageSettings { count, seed, .. } = settings;
    let summary =
        format!("wrote {}, with {count} tests from seed {seed}, to {}", P::NAME, out.display());
    console.print(|out| writeln!(out, "{}", escape(&summary)))?;
    Ok(Exit::Done)
}

fn load_validator(chosen: Option<&Path>) -> Result<Validator> {
    let path = match chosen {
        Some(path) => path.into(),
        None => env::current_exe().context("cannot find our own binary")?,
    };
    ensure_plain(&path)?;
    let binary = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    Validator::new(binary)
        .map_err(|reason| anyhow!("{} cannot be the validator: {reason}; {REMEDY}", path.display()))
}

fn ensure_free(out: &Path, is_zip: bool) -> Result<()> {
    let is_empty_folder = out.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        !is_taken(out) || is_empty_folder && !is_zip,
        "{} already exists, so nothing was written; choose another --out",
        out.display()
    );
    Ok(())
}

/// Writes all of the package, or none of it.
fn write(out: &Path, is_zip: bool, files: &[File]) -> Result<()> {
    let archive = is_zip.then(|| package::zip(files)).transpose()?;
    let guard = InterruptGuard::start()?;
    let mut written = NewFiles::default();
    written.folder(out.parent().unwrap_or(out))?;
    // A path such as `new/../old` resolves only now that `new` exists, so it is checked again.
    ensure_free(out, is_zip)?;
    if let Some(archive) = archive {
        written.file(out, &archive)?;
    } else {
        // `problem.yaml` is written last, so that what a killed run leaves is not a valid package.
        for file in files.iter().rev() {
            guard.ensure_uninterrupted()?;
            let path = out.join(&file.path);
            written.file(&path, &file.content)?;
            #[cfg(unix)]
            if file.is_executable {
                fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
                    .with_context(|| format!("cannot make {} executable", path.display()))?;
            }
        }
    }
    guard.ensure_uninterrupted()?;
    written.keep();
    Ok(())
}

fn is_problem_id(folder: &Path) -> bool {
    let folder = folder.canonicalize().unwrap_or_default();
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

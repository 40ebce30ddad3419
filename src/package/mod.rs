//! A problem package for a judge system, as a list of files.

mod problems;

use std::io::{self, Cursor, Write};
use std::time::Duration;

use elf::ElfBytes;
use elf::abi::{ELFOSABI_LINUX, ELFOSABI_SYSV, EM_X86_64, PT_INTERP};
use elf::endian::AnyEndian;
use uuid::Uuid;
use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

use self::problems::Problem;
use crate::puzzles::generate::{GenOptions, Generate, GenerateError, Manifest, TestSet, test_name};
use crate::puzzles::right_answer;

/// Judges' tools demand that each wrong solution fails, which is ensured from this many tests on.
pub const FEWEST_TESTS: u16 = 10;

/// A version of the Kattis problem package format. No one version suits every tool.
#[derive(Clone, Copy, PartialEq)]
pub enum PackageFormat {
    Legacy,
    September2025,
}

pub struct PackageSettings {
    pub format: PackageFormat,
    pub seed: u64,
    /// The number of tests, samples included.
    pub count: usize,
    pub time_limit: Duration,
    pub memory_mib: u32,
}

impl PackageSettings {
    /// The time limit in seconds. `as_secs_f64` would turn 1.14 into 1.1400000000000001.
    fn seconds(&self) -> f64 {
        self.time_limit.as_nanos() as f64 / 1e9
    }
}

pub struct File {
    /// The path below the package's root, with `/` between folders.
    pub path: String,
    pub content: Vec<u8>,
    pub is_executable: bool,
}

impl File {
    fn new(path: impl Into<String>, content: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), content: content.into(), is_executable: false }
    }
}

pub fn build<P: Generate>(
    settings: &PackageSettings,
    validator: &Validator,
) -> Result<Vec<File>, GenerateError> {
    let problem = Problem::of(P::NAME);
    let (statement_folder, checker_folder) = match settings.format {
        PackageFormat::Legacy => ("problem_statement", "output_validators/gridpuzzle"),
        PackageFormat::September2025 => ("statement", "output_validator"),
    };
    let mut files = metadata(problem, settings);
    files.push(File::new(format!("{statement_folder}/problem.en.tex"), problem.latex()));
    files.push(File::new("problem.txt", problem.plain_text::<P>(settings)));
    files.extend(validator.files("input_validators/gridpuzzle", P::NAME, "--validate"));
    files.extend(validator.files(checker_folder, P::NAME, "--check"));
    files.extend(problem.submissions());
    files.extend(tests::<P>(settings)?);
    Ok(files)
}

fn tests<P: Generate>(settings: &PackageSettings) -> Result<Vec<File>, GenerateError> {
    let mut files = Vec::new();
    let mut manifest = Manifest::new();
    let set = TestSet::<P>::new(settings.seed, GenOptions::default())?;
    for (index, test) in set.take(settings.count).enumerate() {
        let test = test?;
        let name = test_name(P::NAME, index, settings.count);
        let stem = format!("data/{}/{name}", if test.is_sample { "sample" } else { "secret" });
        let answer = right_answer(&test.puzzle);
        manifest.add(&name, &test, &answer);
        files.push(File::new(format!("{stem}.in"), test.puzzle.to_text()));
        files.push(File::new(format!("{stem}.ans"), answer));
        if settings.format == PackageFormat::Legacy {
            files.push(File::new(format!("{stem}.desc"), test.purpose + "\n"));
        }
    }
    files.push(File::new("manifest.csv", manifest.into_csv()));
    Ok(files)
}

/// Makes `problem.yaml`, and the other files that state the limits.
fn metadata(problem: &Problem, settings: &PackageSettings) -> Vec<File> {
    let PackageSettings { seed, count, memory_mib, .. } = settings;
    let seconds = settings.seconds();
    let version = env!("CARGO_PKG_VERSION");
    let title = problem.title();
    let origin = problem.origin;
    let uuid = Uuid::new_v4();
    let common = format!(
        "# Made by gridpuzzle {version} with --seed {seed} --count {count}
name: {title}
uuid: {uuid}
source: After {origin}
license: unknown
"
    );
    let limits = format!("limits:\n  memory: {memory_mib}\n");
    match settings.format {
        // This format has no key for the time limit. DOMjudge reads the ini file, and problemtools
        // prints `.timelimit` in the statement.
        PackageFormat::Legacy => vec![
            File::new("problem.yaml", format!("{common}validation: custom\n{limits}")),
            File::new("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
            File::new(".timelimit", format!("{seconds}\n")),
        ],
        PackageFormat::September2025 => {
            let mut yaml = format!(
                "problem_format_version: 2025-09\ntype: pass-fail\n{common}{limits}  time_limit: {seconds}\n"
            );
            // The limit must be a multiple of the resolution, which is otherwise one second.
            if seconds.fract() != 0.0 {
                yaml += &format!("  time_resolution: {seconds}\n");
            }
            vec![File::new("problem.yaml", yaml)]
        }
    }
}

const BUILD_SCRIPT: &str = "\
#!/bin/sh
# DOMjudge drops the binary's execute bit, and builds as a user who may change only a copy's mode.
set -e
cd \"$(dirname \"$0\")\"
cp gridpuzzle.bin gridpuzzle
chmod 755 gridpuzzle
# A binary for another machine should fail here, not on a submission.
./gridpuzzle --version
";

/// A build of gridpuzzle, to be shipped as both of the package's validators.
pub struct Validator {
    binary: Vec<u8>,
    pub is_dynamic: bool,
    pub is_x86_64: bool,
}

impl Validator {
    /// Checks that `binary` is gridpuzzle for Linux. The error says why it is not.
    pub fn new(binary: Vec<u8>) -> Result<Self, &'static str> {
        const NOT_LINUX: &str = "it is not a Linux binary";
        let elf = ElfBytes::<AnyEndian>::minimal_parse(&binary).or(Err(NOT_LINUX))?;
        let segments = elf.segments().ok_or(NOT_LINUX)?;
        if ![ELFOSABI_SYSV, ELFOSABI_LINUX].contains(&elf.ehdr.osabi) {
            return Err(NOT_LINUX);
        }
        if !binary.array_windows().any(|bytes| bytes == b"gridpuzzle") {
            return Err("it is not a build of gridpuzzle");
        }
        let is_dynamic = segments.iter().any(|segment| segment.p_type == PT_INTERP);
        let is_x86_64 = elf.ehdr.e_machine == EM_X86_64;
        Ok(Self { binary, is_dynamic, is_x86_64 })
    }

    /// Makes the files of one validator's folder. `job` is `--check` or `--validate`.
    fn files(&self, folder: &str, puzzle: &str, job: &str) -> [File; 3] {
        let run = format!(
            "#!/bin/sh\nexec \"$(dirname \"$0\")/gridpuzzle\" {puzzle} {job} --protocol kattis -- \"$@\"\n"
        );
        let script = |name, text| File {
            is_executable: true,
            ..File::new(format!("{folder}/{name}"), text)
        };
        let binary = File::new(format!("{folder}/gridpuzzle.bin"), self.binary.clone());
        [script("build", BUILD_SCRIPT), script("run", &run), binary]
    }
}

/// Packs the files into a zip with no top folder, as DOMjudge wants it.
pub fn zip(files: &[File]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        let mode = if file.is_executable { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default().system(System::Unix).unix_permissions(mode);
        archive.start_file(&file.path, options)?;
        archive.write_all(&file.content)?;
    }
    Ok(archive.finish()?.into_inner())
}

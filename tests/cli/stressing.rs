//! What `stress` finds, and how it reports it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::running::{PATIENT, shell};
use crate::support::{BINARY, Folder, KINGS, Output, PUZZLES, SOLUTION, fixtures, run};

/// Stresses a solution that passes the samples. Returns the report and the saved puzzle's cells.
fn catch(puzzle: &str, mistake: &str, options: &str) -> (Output, usize) {
    let folder = Folder::with(&[]);
    fixtures(puzzle)
        .iter()
        .filter(|(name, _)| name.starts_with("sample"))
        .for_each(|(name, text)| folder.write(&format!("samples/{name}"), text));
    let solution = format!("-- '{}' {puzzle} {mistake}", *SOLUTION);
    folder.run(&format!("stress {puzzle} --cases samples {PATIENT} {solution}")).exits(0);
    let report = folder.run(&format!("stress {puzzle} {options} {solution}")).exits(1);
    folder.run(&format!("{puzzle} --validate {puzzle}-fail-1.in")).exits(0);
    folder.run(&format!("{puzzle} --check {puzzle}-fail-1.in {puzzle}-fail-1.ans")).exits(0);
    let saved = folder.read(&format!("{puzzle}-fail-1.in"));
    let sides: Vec<usize> =
        saved.split_whitespace().take(2).filter_map(|word| word.parse().ok()).collect();
    (report, sides[0] * sides[sides.len() - 1])
}

#[test]
fn every_logic_fault_is_caught_and_shrunk_to_64_cells() {
    let mistakes = [
        ("amoeba", &["split-in-between", "direct-only", "cuts-corners", "must-move"][..]),
        ("witness", &["crosses-once", "any-gap", "forgets-islands"]),
        ("chess", &["row-order", "short-sight", "lone-piece", "half-knight"]),
    ];
    for (puzzle, mistakes) in mistakes {
        for mistake in mistakes {
            // This one would take minutes over the first full-size board.
            let size = if *mistake == "split-in-between" { "--size 10" } else { "" };
            let options = format!("--seed 1 --runs 300 {size} {PATIENT}");
            let (report, cells) = catch(puzzle, mistake, &options);
            assert!(cells <= 64, "{mistake}");
            report.prints("\nwrong answer: ").prints("A right answer");
        }
    }
}

#[test]
fn failures_on_the_largest_generated_boards_shrink_too() {
    let cases = [
        ("amoeba", "ring", 50, "split-in-between"),
        ("witness", "two-crossings", 40, "crosses-once"),
        ("witness", "gaps-differ", 40, "any-gap"),
        ("chess", "chain", 100, "row-order"),
    ];
    for (puzzle, kind, side, mistake) in cases {
        let set = Folder::with(&[]);
        set.run(&format!(
            "generate {puzzle} --kind {kind} --size {side} --count 6 --out . --seed 1"
        ))
        .exits(0);
        assert!(
            catch(puzzle, mistake, &format!("--cases '{}' {PATIENT}", set.path("").display())).1
                <= 64,
            "{mistake}"
        );
    }
}

#[test]
fn a_fault_at_the_maximum_size_only_is_caught() {
    for puzzle in PUZZLES {
        catch(puzzle, "small-array", "--seed 1 --runs 300 --time-limit 600 --shrink-time 0")
            .0
            .prints("crash")
            .prints("out of bounds");
    }
}

#[test]
fn a_case_past_the_contest_limit_is_cropped_into_it() {
    let folder =
        Folder::with(&[("big.in", &run("generate witness --size 60x3 --seed 1", "").stdout)]);
    let options = format!("--cases '{}' {PATIENT}", folder.path("big.in").display());
    assert_eq!(catch("witness", "small-array", &options).1, 40);
}

#[test]
fn backtracking_is_caught_as_a_time_out() {
    catch("witness", "backtracks", "--seed 1 --runs 300 --time-limit 1 --shrink-time 0")
        .0
        .prints("time-out");
}

#[test]
fn right_programs_pass() {
    for puzzle in PUZZLES {
        for program in [format!("'{BINARY}' {puzzle}"), format!("'{}' {puzzle} none", *SOLUTION)] {
            run(&format!("stress {puzzle} --seed 2 --runs 150 {PATIENT} -- {program}"), "")
                .exits(0)
                .prints("no failure in 150 runs")
                .prints("slowest");
        }
    }
}

#[test]
fn the_seed_fixes_the_failure_whatever_the_jobs() {
    let report = |jobs| {
        catch("chess", "short-sight", &format!("--seed 3 --runs 300 --jobs {jobs} {PATIENT}"))
            .0
            .stdout
    };
    assert_eq!(report(1), report(8));
}

#[test]
fn the_repeat_command_repeats_it_and_nothing_is_overwritten() {
    let folder = Folder::with(&[("my saves/chess-fail-1.out", "mine")]);
    let report = shell(&folder, &format!("--save 'my saves' {PATIENT}"), "echo NO")
        .exits(1)
        .prints("chess-fail-2.in");
    let repeat = report.stdout.lines().last().unwrap().trim().strip_prefix("gridpuzzle ").unwrap();
    folder.run(repeat).exits(1);
    assert_eq!(
        [folder.read("my saves/chess-fail-1.out"), folder.read("my saves/chess-fail-2.out")],
        ["mine", "NO\n"]
    );
}

#[test]
fn the_ways_to_fail_are_told_apart() {
    let cases = [
        ("echo debug; SOLVE", "malformed output on run 1"),
        ("SOLVE; printf 'last \\033words' >&2; kill -SEGV $$", "SIGSEGV"),
        ("SOLVE; printf 'last \\033words' >&2; exit 7", r"last \u{1b}words"),
        ("yes", "floods stdout"),
    ];
    for (script, words) in cases {
        shell(&Folder::with(&[]), "--time-limit 600 --shrink-time 0", script)
            .exits(1)
            .prints(words);
    }
    run("stress chess -- ./absent", "").refuses("cannot run ./absent");
}

#[test]
fn a_time_out_that_passes_alone_is_only_a_warning() {
    shell(&Folder::with(&[]), "--runs 1 --time-limit 2", "mkdir once && sleep 600; SOLVE")
        .exits(0)
        .tells("1 run timed out");
}

#[test]
fn a_program_that_fails_only_sometimes_is_reported_as_such() {
    let folder = Folder::with(&[]);
    shell(&folder, &format!("--runs 1 {PATIENT}"), "mkdir once && exit 1; SOLVE")
        .exits(1)
        .prints("fails only sometimes");
    assert_eq!(folder.read("chess-fail-1.in"), KINGS);
}

#[test]
fn a_full_board_comes_in_the_first_ten_runs() {
    for puzzle in PUZZLES {
        catch(puzzle, "small-array", "--seed 1 --runs 10 --time-limit 600 --shrink-time 0");
    }
}

#[test]
fn a_pass_that_was_cut_short_says_what_it_lacks() {
    let pass =
        |options| shell(&Folder::with(&[]), &format!("{options} {PATIENT}"), "SOLVE").exits(0);
    pass("--runs 5").prints("planned tests never ran, so raise --runs");
    pass("--duration 0.000001").prints("planned tests never ran, so raise --duration");
    pass("--runs 30 --size 9").prints("up to 9x9").prints("leave out --size");
    assert_eq!(pass("--runs 150").prints("peak memory").stdout.lines().count(), 1);
}

#[test]
fn a_slow_program_meets_every_planned_test() {
    // Its first run outlasts the usual ten seconds, and it fails only on a full board of rooks.
    let script = "mkdir once && sleep 11; tee in | SOLVE; [ $(tr -cd R < in | wc -c) -le 10000 ]";
    shell(&Folder::with(&[]), "--seed 1 --jobs 1 --time-limit 600 --shrink-time 0", script)
        .exits(1)
        .prints("100x100");
}

#[test]
fn size_kind_and_piece_steer_every_puzzle() {
    let folder = Folder::with(&[]);
    let options = format!("--runs 12 --jobs 1 --size 6 --kind full --piece N {PATIENT}");
    shell(&folder, &options, "tee -a seen | SOLVE").exits(0);
    assert_eq!(folder.read("seen"), format!("6 N\n{}", "NNNNNN\n".repeat(6)).repeat(12));
    run("stress chess --kind ring -- cat", "").refuses("no kind 'ring'");
    run("stress amoeba --piece Q -- cat", "").refuses("chess only");
}

#[test]
fn a_failure_is_saved_even_if_the_program_can_no_longer_start() {
    let folder = Folder::with(&[]);
    std::os::unix::fs::symlink("/bin/sh", folder.path("gone")).unwrap();
    folder
        .run(&format!("stress chess --jobs 1 {PATIENT} -- ./gone -c 'rm gone; echo NO'"))
        .exits(1)
        .prints("shrinking stopped, since a run did not start");
    assert_eq!(folder.read("chess-fail-1.in"), KINGS);
}

#[test]
fn a_shell_reads_the_repeat_command_back_to_the_same_words() {
    for word in ["two\nlines", "-it's \"100%\"!\t\\n $HOME `é`", "\x1b[2J\n\n", "\n", "a b", ""] {
        let folder = Folder::with(&[]);
        let mut stress = folder.command(&format!("stress chess --runs 1 --save=-x {PATIENT} --"));
        stress.args(["sh", "-c", "printf %s \"$0\"", word]);
        let report = Output::from(stress.output().unwrap()).exits(1).stdout;
        assert!(!report.contains('\x1b'));
        let (_, arguments) = report.split_once("To repeat:\n  gridpuzzle").unwrap();
        let mut repeat = Command::new("sh");
        repeat.args(["-c", &format!("'{BINARY}'{arguments}")]).current_dir(folder.path(""));
        Output::from(repeat.output().unwrap()).exits(1);
        assert_eq!(folder.read("-x/chess-fail-2.out"), word);
    }
}

#[test]
fn usual_slips_get_a_hint() {
    let folder = Folder::with(&[("a.out", ""), ("mine.cpp", "")]);
    folder.run("stress chess -- a.out").refuses("hint: write ./a.out");
    folder.run("stress chess -- 'python3 mine.py'").refuses("no quotes around it");
    folder.run("stress chess 'python3 mine.py'").refuses("a command goes after --");
    folder.run("stress chess -- mine.cpp").refuses("leave out the --");
    shell(&folder, &format!("--runs 1 {PATIENT}"), "SOLVE > output.txt")
        .exits(1)
        .prints("hint: it wrote its answer to output.txt");
}

#[test]
fn a_large_board_leaves_the_report_short_with_the_cause_first_and_last() {
    let options = "--size 100 --kind full --piece K --runs 1 --time-limit 600 --shrink-time 0";
    for script in ["echo NO", "SOLVE | head -n 99", "SOLVE; seq 999 >&2; exit 1"] {
        let report = shell(&Folder::with(&[]), options, script).exits(1).stdout;
        let lines: Vec<_> = report.lines().collect();
        assert!(lines.len() <= 40, "{report}");
        assert!(lines[lines.len() - 4].ends_with(lines[1]), "{report}");
    }
}

/// The reports of `stress` and of `grade --feedback` on a script, which has `$PUZZLE` and its `$ANSWER`.
fn reports(puzzle: &str, script: &str) -> [String; 2] {
    let script = format!(
        "#!/bin/sh\nPUZZLE=$(cat)\nANSWER=$(echo \"$PUZZLE\" | '{BINARY}' {puzzle})\n{script}\n"
    );
    let folder = Folder::with(&[("mine", &script)]);
    fs::set_permissions(folder.path("mine"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.run(&format!("grade {puzzle} mine --feedback out --no-sandbox {PATIENT}")).exits(1);
    let stress =
        folder.run(&format!("stress {puzzle} mine --seed 1 --no-sandbox {PATIENT}")).exits(1);
    [stress.stdout, folder.read("out/mine/report.txt")]
}

#[test]
fn a_report_names_the_slip_that_the_program_makes_and_no_other() {
    let reversed = "awk 'NF == 1; NF > 1 { rest = $0 RS rest } END { printf rest }'";
    let swapped = "awk 'NF == 1; NF > 1 { print $2, $1, $4, $3 }'";
    for (puzzle, filter, slip) in [
        ("witness", reversed, "gives the path backwards, from the end to the start"),
        ("witness", swapped, "has rows and columns swapped"),
        ("chess", reversed, "gives the moves in reverse order"),
        ("amoeba", reversed, "gives the moves in reverse order"),
    ] {
        for report in reports(puzzle, &format!("echo \"$ANSWER\" | {filter}")) {
            assert!(report.contains(&format!("the answer {slip}, but is otherwise")), "{report}");
            assert!(!report.contains("or else"), "{report}");
        }
    }
}

#[test]
fn a_slip_that_fits_a_small_board_by_chance_is_not_named() {
    // With two moves, as in the first sample or after shrinking, each is the reverse order.
    let first_two_exchanged = "awk 'NR == 2 { held = $0; next } 1; NR == 3 { print held } \
                               END { if (NR == 2) print held }'";
    let row_order = format!("'{}' chess row-order", *SOLUTION);
    for script in [
        format!("echo \"$ANSWER\" | {first_two_exchanged}"),
        format!("echo \"$PUZZLE\" | {row_order}"),
    ] {
        for report in reports("chess", &script) {
            assert!(report.contains("wrong answer: move "), "{report}");
            assert!(!report.contains("otherwise right"), "{report}");
        }
    }
}

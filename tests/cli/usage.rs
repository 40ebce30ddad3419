use crate::support::{Folder, run};

#[test]
fn combinations_that_make_no_sense_exit_3() {
    let folder = Folder::with_kings();
    let cases = [
        "",
        "chess --nonsense",
        "chess in right",
        "chess --check in",
        "chess --check - -",
        "chess --check in right right right",
        "chess --check in right right --nonsense",
        "chess --pretty --json in",
        "chess --validate --pretty in",
        "chess --validate --check in right",
        "chess --protocol testlib in",
        "chess --check --protocol testlib --json in right right",
        "chess --check --testset a in right",
        "chess --moves 1..2 in",
        "chess --pretty --moves 2..1 in",
        "chess --pretty --moves 0..1 in",
        "chess --check --answer-ext ans in right",
        "chess --shortest in",
        "amoeba --search-time 1 in",
        "amoeba --shortest --check in right",
        "stress chess",
        "stress chess --runs 1 --duration 1 -- cat",
        "stress chess --time-limit nan -- cat",
    ];
    for arguments in cases {
        let output = folder.run(arguments).exits(3);
        assert!(output.stdout.is_empty() && !output.stderr.is_empty(), "{arguments}");
    }
}

#[test]
fn every_subcommand_has_help_with_examples() {
    for subcommand in ["", "amoeba", "witness", "chess", "generate", "stress", "completions"] {
        run(&format!("{subcommand} --help"), "").exits(0).prints("Examples:");
    }
}

#[test]
fn a_file_name_cannot_drive_the_terminal() {
    for arguments in [
        "chess '\x1b[2Jx'",
        "chess '--\x1b[2Jx'",
        "generate chess --size '\x1b[2Jx' --color always",
    ] {
        assert!(!run(arguments, "").exits(3).stderr.contains("\x1b[2J"), "{arguments}");
    }
}

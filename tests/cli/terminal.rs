//! The binary on a real pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::pretty::{PILLAR, panel};
use crate::support::{BINARY, Folder, fixture, run};

/// Only so that a broken test fails instead of hanging.
const GIVE_UP: Duration = Duration::from_secs(120);
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    shell: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    emulator: vt100::Parser,
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    /// Runs a shell line in which `gp` is the binary, and gives its exit code and the tty's state.
    pub fn open(folder: &Folder, line: &str) -> Self {
        let pair = native_pty_system().openpty(size(24, 80)).unwrap();
        let script = format!(
            r#"gp() {{ '{BINARY}' "$@"; }}; before=$(stty -g); {line}; echo "exit $?"
               [ "$before" = "$(stty -g)" ] && echo restored; read -r _"#
        );
        let mut command = CommandBuilder::from_argv(["sh", "-c", &script].map(Into::into).into());
        command.cwd(folder.path(""));
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let shell = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                _ = sender.send(chunk[..length].to_vec());
            }
        });
        let emulator = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            shell,
            output,
            bytes: Vec::new(),
            emulator,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(rows, cols)).unwrap();
        self
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let deadline = Instant::now() + GIVE_UP;
        while !self.emulator.screen().contents().contains(words) {
            let Ok(chunk) =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                panic!("expected {words:?} on\n{}", self.emulator.screen().contents());
            };
            self.emulator.process(&chunk);
            self.bytes.extend(chunk);
        }
        self
    }

    #[track_caller]
    fn is_restored(&mut self, code: i32) {
        self.shows(&format!("exit {code}\nrestored"));
        assert!(
            !self.emulator.screen().alternate_screen() && !self.emulator.screen().hide_cursor()
        );
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(text)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.shell.kill();
        _ = self.shell.wait();
    }
}

fn queens() -> Folder {
    Folder::with(&[("in", &fixture("chess/full-Q.yes"))])
}

#[test]
fn the_player_obeys_every_key_with_the_puzzle_on_stdin() {
    let folder = queens();
    let mut terminal = Terminal::open(&folder, "cat in | gp chess --color never --animate");
    terminal
        .shows("playing")
        .shows("q quit")
        .press(" ")
        .shows("paused")
        .press(HOME)
        .shows("move 0/9999 paused");
    terminal
        .press(&RIGHT.repeat(3))
        .shows("Move 3 of 9999")
        .press(LEFT)
        .shows("Move 2 of 9999")
        .shows("[Q]");
    terminal.press("+").shows("32/s").press("--").shows(" 8/s");
    terminal
        .press(END)
        .shows("one queen is left")
        .press(&LEFT.repeat(2))
        .shows("Move 9998 of 9999")
        .shows("[Q]");
    terminal.press(" ").shows("move 9999/9999 end");
    assert!(!terminal.has_written("\x1b[2J"), "clearing the screen flickers");
    terminal.press("q").is_restored(0);
}

#[test]
fn the_player_survives_any_resize() {
    let folder = queens();
    let mut terminal =
        Terminal::open(&folder, "gp chess --color never --animate --moves 7312..7320 in");
    terminal
        .shows("q quit")
        .press(HOME)
        .shows("Before move 7312")
        .resize(2, 12)
        .press(RIGHT)
        .shows("move 7312/");
    terminal
        .resize(50, 140)
        .press(RIGHT)
        .shows("Move 7313 of")
        .shows("[Q]")
        .shows("q quit")
        .press("q")
        .is_restored(0);
}

#[test]
fn the_player_pans_to_every_corner_and_then_follows_the_moves_again() {
    let folder = queens();
    let mut terminal = Terminal::open(&folder, "gp chess --color never --animate in");
    terminal.shows("w a s d pan").press(END).shows("one queen is left");
    terminal.press("SSS").shows("\n 100 ").press("DDDD").shows(" 100\n");
    terminal.press("WWW").shows("\n   1  ┆ ").press("s").shows("⋮\n   5  ┆ ");
    terminal.press("AAAA").shows("⋮\n   5  ·").press("SSS").shows("\n 100 ");
    terminal.press("f").shows("\n   1  Q  ·").press("q").is_restored(0);
}

#[test]
fn the_player_shows_move_0_alone() {
    let folder = Folder::with_kings();
    let mut terminal = Terminal::open(&folder, "gp chess --animate --moves 0 in");
    terminal.shows("The puzzle").shows("q quit").press(END).press("q").is_restored(0);
    assert!(!["YES", "move 0/", " pan"].iter().any(|words| terminal.has_written(words)));
}

#[test]
fn a_long_transcript_on_a_terminal_keeps_its_ends_and_says_how_to_see_more() {
    let folder = queens();
    let mut terminal = Terminal::open(&folder, "gp chess --pretty in");
    terminal.shows("--moves 1.. shows every move").is_restored(0);
    for words in ["Move 1 of", " are left out", "Move 9999 of", "YES: "] {
        assert!(terminal.has_written(words), "{words}");
    }
    assert!((1500..2050).contains(&terminal.bytes.iter().filter(|&&byte| byte == b'\n').count()));

    let mut terminal = Terminal::open(&folder, "gp chess --pretty --moves 1..20 in");
    terminal.is_restored(0);
    assert!(terminal.has_written("Move 10 of") && !terminal.has_written("left out"));
}

#[test]
fn a_terminal_gets_every_move_of_an_ordinary_board() {
    let folder = Folder::with(&[("in", &format!("8 Q {}", "QQQQQQQQ ".repeat(8)))]);
    let mut terminal = Terminal::open(&folder, "gp chess --pretty in");
    terminal.is_restored(0);
    assert!((1..=63).all(|number| terminal.has_written(&format!("Move {number} of 63"))));
    assert!(!terminal.has_written("--moves"));
}

#[test]
fn the_player_plays_a_pillar_across_its_seam() {
    let folder = Folder::with(&[("in", PILLAR)]);
    let mut terminal = Terminal::open(&folder, "gp panel --color never --animate in");
    terminal.shows("q quit").press(HOME).shows("move 0/4 paused");
    terminal.press(&RIGHT.repeat(2)).shows("Move 2 of 4").shows("→━●───┼─x─┏━━━●─");
    terminal.press(END).shows("The line is 2 2 URRU.").press("q").is_restored(0);
}

#[test]
fn a_terminal_shows_a_solved_panel_whole_and_with_little_before_it() {
    for side in [5, 7, 10] {
        let piece = |row, col| if (row, col) == (0, 1) { "[#/#/#/#]" } else { "." }.to_string();
        let folder = Folder::with(&[("in", &panel(side, piece))]);
        let mut terminal = Terminal::open(&folder, "gp panel --color never --pretty in");
        terminal.shows("--moves 1..").is_restored(0);
        assert!(terminal.has_written("Solved") && terminal.has_written(&format!(" {side} ")));
        assert!(!["Move ", "⋮", "┆"].iter().any(|words| terminal.has_written(words)));

        let mut terminal = Terminal::open(&folder, "gp panel --color never --animate in");
        terminal.shows("q quit").press(END).shows("Solved").press("q").is_restored(0);
        assert!(!["⋮", "┆", " pan "].iter().any(|words| terminal.has_written(words)));
    }
}

#[test]
fn the_player_shows_all_of_a_large_panel_or_else_all_of_its_text() {
    let stars = panel(10, |row, col| if row + col == 0 { "*R" } else { "." }.into());
    let folder = Folder::with(&[("in", &stars)]);
    let mut terminal = Terminal::open(&folder, "gp panel --color never --animate in");
    terminal.shows("q quit").shows("!★R!").shows("\n 10 ").shows("column").shows("? text");
    terminal.press("?").shows("A panel of 10x10").shows("★ star").shows("Nothing can pair up");
    terminal.shows("? board").press("?").shows("!★R!").press("q").is_restored(0);
}

#[test]
fn ctrl_c_restores_the_terminal_and_keeps_the_verdict() {
    let folder = Folder::with_kings();
    let mut terminal = Terminal::open(&folder, "gp chess --check --animate in - < wrong");
    terminal.shows("q quit").press(END).shows("the illegal capture").press("\x03").is_restored(1);
    terminal.shows("wrong answer: move 2");
}

#[test]
fn the_player_can_be_stopped_and_brought_back() {
    let folder = Folder::with_kings();
    // This sends the player a signal, once the file `now` exists.
    let with = |signal| format!("(until [ -e now ]; do sleep 0.1; done; kill -{signal} $$) &");
    for (name, stopper) in [("Z", String::new()), ("TSTP", with("TSTP")), ("STOP", with("STOP"))] {
        _ = std::fs::remove_file(folder.path("now"));
        folder.write("play", format!("{stopper}\nexec '{BINARY}' chess --animate in"));
        let mut terminal = Terminal::open(&folder, "PS1='ready ' bash --norc --noprofile -i");
        terminal.shows("ready").press("sh play\n").shows("move 2/2 end");
        if name == "Z" {
            terminal.press("\x1a");
        }
        folder.write("now", "");
        terminal.shows("Stopped");
        let screen = terminal.emulator.screen();
        // SIGSTOP leaves a program no time to tidy up.
        assert!(name == "STOP" || !screen.alternate_screen() && !screen.hide_cursor(), "{name}");
        terminal.press("printf '\\033[2Jwi''ped'\n").shows("wiped").press("fg\n");
        terminal.shows("move 2/2 end").press(HOME).shows("move 0/2 paused");
        terminal.press("q").shows("ready").press("exit\n").is_restored(0);
    }
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_player() {
    let folder = Folder::with_kings();
    let mut terminal = Terminal::open(&folder, "gp chess --animate in");
    terminal.shows("move 2/2 end").press("\x1a").press(HOME).shows("move 0/2 paused");
    terminal.press("q").is_restored(0);
}

#[test]
fn a_dumb_terminal_gets_no_escape_code() {
    let folder = Folder::with_kings();
    for (command, code) in [
        ("chess --animate in", 3),
        ("chess --check --animate in wrong", 3),
        ("generate panel --seed 1 | gp panel --animate", 3),
        ("generate chess --count 3 --out set", 0),
    ] {
        let mut terminal = Terminal::open(&folder, &format!("export TERM=dumb; gp {command}"));
        terminal.is_restored(code);
        assert!(!terminal.has_written("\x1b"), "{command}");
        assert_eq!(terminal.has_written("--pretty"), code == 3, "{command}");
    }
}

#[test]
fn stress_shows_how_much_of_the_plan_is_left() {
    Terminal::open(&Folder::with(&[]), "trap : INT; gp stress chess --time-limit 600 -- sleep 600")
        .shows(" of the plan left")
        .press("\x03")
        .is_restored(3);
}

#[test]
fn the_player_without_a_terminal_points_to_pretty() {
    run("chess --animate", "1 K K").refuses("--pretty");
}

#[test]
fn ctrl_c_ends_the_search_for_fewest_moves_with_the_best_answer() {
    let folder = Folder::with(&[("in", &fixture("amoeba/snake-flip.yes"))]);
    let mut terminal =
        Terminal::open(&folder, "trap : INT; gp amoeba --shortest --search-time 600 in > out");
    terminal.shows("searching: ").press("\x03").shows("needed").is_restored(0);
    folder.run("amoeba --check in out").exits(0);
}

#[test]
fn a_terminal_on_stdin_is_told_what_is_awaited() {
    let folder = Folder::with(&[]);
    Terminal::open(&folder, "gp chess")
        .shows("waiting for the chess puzzle")
        .press("1 K K\n\x04")
        .shows("YES")
        .is_restored(0);
}

#[test]
fn colour_is_decided_for_each_stream_and_obeys_no_color() {
    let folder = Folder::with_kings();
    let cases = [
        ("gp chess --pretty in", true),
        ("NO_COLOR= gp chess --pretty in", true),
        ("NO_COLOR=1 gp chess --pretty in", false),
        ("gp chess --pretty --color never in", false),
    ];
    for (line, is_coloured) in cases {
        assert_eq!(
            Terminal::open(&folder, line).shows("restored").has_written("\x1b["),
            is_coloured,
            "{line}"
        );
    }
    Terminal::open(&folder, "gp chess empty 2> log").is_restored(3);
    assert!(folder.read("log").starts_with("error: "));
}

#[test]
fn slow_work_shows_progress_but_never_under_a_protocol() {
    let folder = Folder::with_kings();
    let slowly = "{ read -r _ < /dev/tty; cat right; } |";
    Terminal::open(&folder, &format!("{slowly} gp chess --check in -"))
        .shows("checking")
        .press("\n")
        .is_restored(0);
    let mut terminal = Terminal::open(
        &folder,
        "{ sleep 1; cat right; } | gp chess --check --protocol testlib in - right",
    );
    assert!(!terminal.shows("exit 0").has_written("\x1b"));
    let mut terminal = Terminal::open(&folder, "gp generate chess --count 3 --out set");
    assert!(terminal.shows("exit 0").has_written("generating ["));
}

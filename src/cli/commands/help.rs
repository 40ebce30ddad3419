//! `gridpuzzle completions` and `gridpuzzle man`, which are both made from the clap definitions.

use std::io::{self, Write};
use std::sync::LazyLock;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, Resettable};
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::args::{Cli, PANEL_ONLY, PUZZLES_ONLY};
use crate::cli::exit::Exit;
use crate::cli::ui::Console;
use crate::puzzle::Puzzle;
use crate::puzzles::{self, chess::Chess};

/// For an empty word clap offers only flags, which keeps bash from falling back on files.
const BASH_FLAGS_ON_REQUEST: &str = r#"
_gridpuzzle_flags_on_request() {
    local index
    _gridpuzzle "$@"
    for index in "${!COMPREPLY[@]}"; do
        [[ -z $2 && ${COMPREPLY[index]} == -* ]] && unset 'COMPREPLY[index]'
    done
    COMPREPLY=("${COMPREPLY[@]}")
}
"#;

/// clap's script would take the word before the `--` for a command's name too.
const ZSH_COMMAND_THEN_FILES: &str =
    r#"{if [[ ${LBUFFER%$PREFIX} == *" -- " ]]; then _command_names -e; else _files; fi}"#;

/// Static, because clap takes only `&'static` names, and `offered` borrows them from here.
static DEFINITION: LazyLock<Command> = LazyLock::new(Cli::command);

/// clap's script for `shell`, with its gaps filled.
pub fn completions(shell: Shell, console: Console) -> Result<Exit> {
    let mut command = offered(&DEFINITION, None);
    // The generator panics on a failed write, so it gets a buffer.
    let mut buffer = Vec::new();
    clap_complete::generate(shell, &mut command, "gridpuzzle", &mut buffer);
    let script = String::from_utf8(buffer)?;
    let script = match shell {
        Shell::Bash => {
            script.replace("-F _gridpuzzle ", "-F _gridpuzzle_flags_on_request ")
                + BASH_FLAGS_ON_REQUEST
        }
        Shell::Zsh => script
            .replace("'*::command ", "'*:command ")
            .replace("_cmdambivalent", ZSH_COMMAND_THEN_FILES),
        Shell::Fish => {
            script + &command.get_subcommands().filter_map(fish_first_word).collect::<String>()
        }
        _ => script,
    };
    console.print(|out| out.write_all(script.as_bytes()))?;
    Ok(Exit::Done)
}

/// A copy of `command` that holds only what is worth offering. A puzzle's name becomes a
/// subcommand, because only then can a script tell which `puzzle` was chosen.
fn offered(command: &'static Command, puzzle: Option<&'static str>) -> Command {
    let name = puzzle.unwrap_or(command.get_name());
    let mut copy = Command::new(name).disable_help_subcommand(true);
    if let Some(about) = DEFINITION.find_subcommand(name).and_then(Command::get_about) {
        copy = copy.about(about.clone());
    }
    if let Some(version) = command.get_version() {
        copy = copy.version(version);
    }
    let arguments = command.get_arguments().filter(|argument| !argument.is_hide_set());
    let takes_puzzle = command.get_positionals().any(|argument| argument.get_id() == "puzzle");
    for argument in arguments {
        copy = match (argument.get_id().as_str(), puzzle) {
            (_, None) if takes_puzzle && argument.is_positional() => copy,
            // zsh would go on offering these after the puzzle's name.
            ("puzzle", _) | ("kind" | "piece", None) => copy,
            ("piece", Some(puzzle)) if puzzle != Chess::NAME => copy,
            (flag, Some("panel")) if PUZZLES_ONLY.contains(&flag) => copy,
            (flag, _) if PANEL_ONLY.contains(&flag) && puzzle != Some("panel") => copy,
            ("kind", Some(puzzle)) => {
                let chosen = puzzles::ALL.iter().filter(|entry| entry.name == puzzle);
                let names = chosen.flat_map(|entry| (entry.families)()).map(|(name, _)| name);
                copy.arg(unconstrained(argument).value_parser(PossibleValuesParser::new(names)))
            }
            _ => copy.arg(unconstrained(argument)),
        };
    }
    if takes_puzzle && puzzle.is_none() {
        let panel = (name == "generate").then_some("panel");
        let names = puzzles::ALL.iter().map(|puzzle| puzzle.name).chain(panel);
        return copy.subcommands(names.map(|puzzle| offered(command, Some(puzzle))));
    }
    copy.subcommands(command.get_subcommands().map(|subcommand| offered(subcommand, None)))
}

/// A copy of `argument` without its ties to other arguments, which the copy may not have.
fn unconstrained(argument: &'static Arg) -> Arg {
    Arg::new(argument.get_id().clone())
        .long(argument.get_long().map_or(Resettable::Reset, |long| Resettable::Value(long.into())))
        .help(argument.get_help().cloned().unwrap_or_default())
        .value_names(argument.get_value_names().unwrap_or_default().iter().cloned())
        .value_parser(argument.get_value_parser().clone())
        .value_hint(argument.get_value_hint())
        .action(argument.get_action().clone())
        .num_args(argument.get_num_args().map_or(Resettable::Reset, Resettable::Value))
        .global(argument.is_global_set())
        .last(argument.is_last_set())
}

/// clap's fish script leaves out the choices for a positional argument.
fn fish_first_word(subcommand: &Command) -> Option<String> {
    let values = subcommand.get_positionals().next()?.get_possible_values();
    let choices = values.iter().map(|value| value.get_name()).collect::<Vec<_>>().join(" ");
    let name = subcommand.get_name();
    let condition = format!(
        "__fish_gridpuzzle_using_subcommand {name}; and not __fish_seen_subcommand_from {choices}"
    );
    (!values.is_empty())
        .then(|| format!("complete -c gridpuzzle -n \"{condition}\" -f -a \"{choices}\"\n"))
}

/// One page for every command.
pub fn man(console: Console) -> Result<Exit> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    console.print(|out| {
        let page = Man::new(root.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        write_examples(out, &root)?;
        root.get_subcommands().try_for_each(|command| write_command(out, command))
    })?;
    Ok(Exit::Done)
}

/// A command is a section, so its own sections go down one level.
fn write_command(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    let page = Man::new(command.clone().mut_args(|argument| {
        // These two stand once, at the top.
        let is_common = argument.is_global_set() || argument.get_id() == "help";
        if is_common { argument.hide(true) } else { argument }
    }));
    let mut text = Vec::new();
    page.render_description_section(&mut text)?;
    page.render_synopsis_section(&mut text)?;
    page.render_options_section(&mut text)?;
    let text = String::from_utf8_lossy(&text).replace("\n.SH ", "\n.SS ");
    let heading = format!(".SH GRIDPUZZLE {}", command.get_name().to_uppercase());
    out.write_all(text.replace(".SS DESCRIPTION", &heading).as_bytes())?;
    write_examples(out, command)
}

/// The end of `--help`, with its lines as they are.
fn write_examples(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []).text([roman(text)]).control("fi", []);
    roff.to_writer(out)
}

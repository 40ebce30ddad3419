//! `gridpuzzle completions` and `gridpuzzle man`, which are both made from the clap definitions.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Command, CommandFactory, ValueHint, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::args::Cli;
use crate::cli::exit::Exit;
use crate::cli::ui::Console;
use crate::puzzles;

/// A wrapper round clap's function for bash. It drops the replies that do not fit, and with no
/// reply bash completes a path by itself, with spaces and slashes right.
const BASH_REFINED: &str = r#"
_gridpuzzle_refined() {
    local option=$3 typed=" ${COMP_WORDS[*]:0:COMP_CWORD} " replies reply
    # Bash splits --rules=game into three words.
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
    # Only generate knows which kinds a puzzle has.
    [[ $option == --kind ]] && local COMP_WORDS=("${COMP_WORDS[@]/#stress/generate}")
    _gridpuzzle "$1" "$2" "$option"
    replies=("${COMPREPLY[@]}")
    COMPREPLY=()
    for reply in "${replies[@]}"; do
        case $reply in
            -*) [[ $2 ]] || continue ;;
            amoeba | witness | chess) [[ $typed =~ \ (amoeba|witness|chess)\  ]] && continue ;;
        esac
        COMPREPLY+=("$reply")
    done
}
"#;

/// Completes a command's name only after `--`. clap's script would do so before it too.
const ZSH_COMMAND_THEN_FILES: &str =
    r#"{if [[ ${LBUFFER%$PREFIX} == *" -- " ]]; then _command_names -e; else _files; fi}"#;
const ZSH_START_COMPLETION: &str =
    "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }\n    compdef _";

/// Prints clap's completion script for `shell`, with our corrections.
pub fn completions(shell: Shell, console: Console) -> Result<Exit> {
    // The kinds of `stress` depend on its puzzle, which clap cannot express.
    let no_kinds = |stress: Command| {
        stress.mut_arg("kind", |kind| {
            kind.value_parser(value_parser!(String)).value_hint(ValueHint::Other)
        })
    };
    let mut command =
        Cli::command().disable_help_subcommand(true).mut_subcommand("stress", no_kinds);
    // The generator panics on a failed write, so it gets a buffer.
    let mut buffer = Vec::new();
    clap_complete::generate(shell, &mut command, "gridpuzzle", &mut buffer);
    let script = String::from_utf8(buffer)?;
    let script = match shell {
        Shell::Bash => {
            let script = script.replace(r#"$(compgen -f "${cur}")"#, "");
            script.replace("-F _gridpuzzle ", "-F _gridpuzzle_refined ") + BASH_REFINED
        }
        Shell::Zsh => {
            let cases = for_each_puzzle(|puzzle, kinds| format!("({puzzle}) compadd {kinds};; "));
            script
                .replace(":KIND:'", &format!(":KIND:{{case $line[1] in {cases}esac}}'"))
                .replace("'*::", "'*:")
                .replace("_cmdambivalent", ZSH_COMMAND_THEN_FILES)
                .replace("compdef _", ZSH_START_COMPLETION)
        }
        Shell::Fish => {
            let kinds = for_each_puzzle(|puzzle, kinds| {
                let condition = format!(
                    "__fish_gridpuzzle_using_subcommand stress; and __fish_seen_subcommand_from {puzzle}"
                );
                format!("complete -c gridpuzzle -n \"{condition}\" -l kind -x -a \"{kinds}\"\n")
            });
            script
                + &kinds
                + &command.get_subcommands().filter_map(fish_first_word).collect::<String>()
        }
        _ => script,
    };
    console.print(|out| out.write_all(script.as_bytes()))?;
    Ok(Exit::Done)
}

/// Calls `text` with each puzzle's name and the names of its kinds, and joins the results.
fn for_each_puzzle(text: impl Fn(&str, &str) -> String) -> String {
    let mut joined = String::new();
    for puzzle in puzzles::ALL {
        let kinds: Vec<_> = (puzzle.kinds)().into_iter().map(|(name, _)| name).collect();
        joined += &text(puzzle.name, &kinds.join(" "));
    }
    joined
}

/// The fish completion for a subcommand's first argument, which clap's script leaves out.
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

/// Prints one manual page that covers every command.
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

/// Writes a command as a section of the page, so its own sections go down one level.
fn write_command(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    let page = Man::new(command.clone().mut_args(|argument| {
        // These two are described once, at the top of the page.
        let is_common = argument.get_id() == "color" || argument.get_id() == "help";
        if is_common { argument.hide(true) } else { argument }
    }));
    let mut text = Vec::new();
    page.render_description_section(&mut text)?;
    page.render_synopsis_section(&mut text)?;
    page.render_options_section(&mut text)?;
    let text = String::from_utf8_lossy(&text).replace("\n.SH ", "\n.SS ");
    let heading = format!(".SH {}", command.get_bin_name().unwrap_or_default().to_uppercase());
    out.write_all(text.replace(".SS DESCRIPTION", &heading).as_bytes())?;
    write_examples(out, command)?;
    command.get_subcommands().try_for_each(|command| write_command(out, command))
}

/// Writes the end of `--help`, with its lines as they are.
fn write_examples(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []).text([roman(text)]).control("fi", []);
    roff.to_writer(out)
}

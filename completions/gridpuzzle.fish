# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_gridpuzzle_global_optspecs
    string join \n color= h/help V/version
end

function __fish_gridpuzzle_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_gridpuzzle_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_gridpuzzle_using_subcommand
    set -l cmd (__fish_gridpuzzle_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -s V -l version -d 'Print version'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "amoeba" -d 'Move a connected body to a target shape'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "witness" -d 'Draw a path that parts black from white squares'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "chess" -d 'Capture until one piece is left'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "generate" -d 'Make a hard puzzle, or a test set'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "stress" -d 'Find a small puzzle that breaks your program'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "completions" -d 'Print a completion script for your shell'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l moves -d 'Show only these moves: 5..9, 5.., ..9 or 5' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l protocol -d 'Follow a judge system\'s arguments and exit codes' -r -f -a "testlib\t''
kattis\t''
cms\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l answer-ext -d 'The ending of the answers in a folder [default: out]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l testset -d 'What testlib passes about a test\'s place in its set, which changes no verdict' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l search-time -d 'How long to search' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l judge -d 'Print exactly the judge\'s format (the default)'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l pretty -d 'Show each move on the board, the reason for a NO, or the fault'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l animate -d 'Play the moves in the terminal'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l svg -d 'Write an animated picture to stdout'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l json -d 'Print JSON, for scripts'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l check -d 'Judge the answer in OUTPUT'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l validate -d 'Hold the puzzle to the contest\'s exact layout and limits'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l shortest -d 'Search for the fewest moves, and say on stderr what is proved'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l moves -d 'Show only these moves: 5..9, 5.., ..9 or 5' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l protocol -d 'Follow a judge system\'s arguments and exit codes' -r -f -a "testlib\t''
kattis\t''
cms\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l answer-ext -d 'The ending of the answers in a folder [default: out]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l testset -d 'What testlib passes about a test\'s place in its set, which changes no verdict' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l judge -d 'Print exactly the judge\'s format (the default)'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l pretty -d 'Show each move on the board, the reason for a NO, or the fault'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l animate -d 'Play the moves in the terminal'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l svg -d 'Write an animated picture to stdout'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l json -d 'Print JSON, for scripts'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l check -d 'Judge the answer in OUTPUT'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l validate -d 'Hold the puzzle to the contest\'s exact layout and limits'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l moves -d 'Show only these moves: 5..9, 5.., ..9 or 5' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l protocol -d 'Follow a judge system\'s arguments and exit codes' -r -f -a "testlib\t''
kattis\t''
cms\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l answer-ext -d 'The ending of the answers in a folder [default: out]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l testset -d 'What testlib passes about a test\'s place in its set, which changes no verdict' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l judge -d 'Print exactly the judge\'s format (the default)'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l pretty -d 'Show each move on the board, the reason for a NO, or the fault'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l animate -d 'Play the moves in the terminal'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l svg -d 'Write an animated picture to stdout'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l json -d 'Print JSON, for scripts'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l check -d 'Judge the answer in OUTPUT'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l validate -d 'Hold the puzzle to the contest\'s exact layout and limits'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate" -l seed -d 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate" -l size -d 'RxC or N, up to 5000 a side [default: any within the contest\'s limit]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate" -l kind -d 'One of the kinds listed below [default: any]' -r -f -a "apart\t''
touching\t''
overlapping\t''
equal\t''
maze\t''
combs\t''
ring\t''
snake\t''
walled\t''
path\t''
fingers\t''
fords\t''
two-crossings\t''
too-narrow\t''
gaps-differ\t''
cross\t''
island\t''
nested-bays\t''
shortcut\t''
thin\t''
corners\t''
chord-ends\t''
full\t''
scattered\t''
sparse\t''
chain\t''
bridge\t''
near-miss\t''
single\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate" -l verdict -d 'Whether the puzzle can be solved' -r -f -a "yes\t''
no\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate" -l piece -d 'For chess: the piece' -r -f -a "K\t''
Q\t''
R\t''
B\t''
N\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate" -l count -d 'How many puzzles to write [default: 1]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate" -l out -d 'Write NAME.in and NAME.ans files here; nothing is overwritten' -r -f -a "(__fish_complete_directories)"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l duration -d 'How long to look for a failure' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l runs -d 'Stop after so many runs instead' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l seed -d 'Fixes the puzzles, and so the first failure [default: a fresh one]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l cases -d 'Run this puzzle, or the .in files in this folder, instead of generated ones' -r -F
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l time-limit -d 'The time limit for one run' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l shrink-time -d 'How long to shrink a failure; 0 leaves it as found' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l jobs -d 'How many runs at once [default: one for each core]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l save -d 'Where to save a failure [default: the current folder]' -r -f -a "(__fish_complete_directories)"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand completions" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand completions" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand help; and not __fish_seen_subcommand_from amoeba witness chess generate stress completions help" -f -a "amoeba" -d 'Move a connected body to a target shape'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand help; and not __fish_seen_subcommand_from amoeba witness chess generate stress completions help" -f -a "witness" -d 'Draw a path that parts black from white squares'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand help; and not __fish_seen_subcommand_from amoeba witness chess generate stress completions help" -f -a "chess" -d 'Capture until one piece is left'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand help; and not __fish_seen_subcommand_from amoeba witness chess generate stress completions help" -f -a "generate" -d 'Make a hard puzzle, or a test set'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand help; and not __fish_seen_subcommand_from amoeba witness chess generate stress completions help" -f -a "stress" -d 'Find a small puzzle that breaks your program'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand help; and not __fish_seen_subcommand_from amoeba witness chess generate stress completions help" -f -a "completions" -d 'Print a completion script for your shell'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand help; and not __fish_seen_subcommand_from amoeba witness chess generate stress completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess" -f -a "amoeba witness chess"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress; and not __fish_seen_subcommand_from amoeba witness chess" -f -a "amoeba witness chess"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand completions; and not __fish_seen_subcommand_from bash elvish fish powershell zsh" -f -a "bash elvish fish powershell zsh"

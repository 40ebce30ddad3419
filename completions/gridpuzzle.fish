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
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "witness" -d 'Draw a path that separates black from white squares'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "chess" -d 'Capture until one piece is left'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "panel" -d 'Solve, check and draw a panel of the game The Witness'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "generate" -d 'Make a hard puzzle, a test set, or a panel with one solution'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "grade" -d 'Run programs on a set of tests, and tabulate their verdicts'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "package" -d 'Write a problem that a judge system can import'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "completions" -d 'Print a completion script for your shell'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "man" -d 'Print the manual page'
complete -c gridpuzzle -n "__fish_gridpuzzle_needs_command" -f -a "stress" -d 'Find a small puzzle that breaks your program'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l search-time -d 'How long --shortest searches [default: 5]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l moves -d 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l answer-ext -d 'The extension of the answers in a folder [default: out]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l protocol -d 'Follow a judge system\'s arguments and exit codes' -r -f -a "testlib\t''
kattis\t''
cms\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l shortest -d 'Search for the fewest moves, and say on stderr what is proved'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l judge -d 'Print exactly the judge\'s format (the default)'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l pretty -d 'Show each move on the board, the reason for a NO, or the fault'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l animate -d 'Play the moves in the terminal'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l svg -d 'Write an animated picture to stdout'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l json -d 'Print JSON, for scripts'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l still -d 'With --svg: no animation and no captions, for print'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l check -d 'Judge the answer in OUTPUT'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -l validate -d 'Hold the puzzle to the contest\'s exact layout and limits'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand amoeba" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l moves -d 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l answer-ext -d 'The extension of the answers in a folder [default: out]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l protocol -d 'Follow a judge system\'s arguments and exit codes' -r -f -a "testlib\t''
kattis\t''
cms\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l judge -d 'Print exactly the judge\'s format (the default)'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l pretty -d 'Show each move on the board, the reason for a NO, or the fault'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l animate -d 'Play the moves in the terminal'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l svg -d 'Write an animated picture to stdout'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l json -d 'Print JSON, for scripts'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l still -d 'With --svg: no animation and no captions, for print'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l check -d 'Judge the answer in OUTPUT'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -l validate -d 'Hold the puzzle to the contest\'s exact layout and limits'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand witness" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l moves -d 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l answer-ext -d 'The extension of the answers in a folder [default: out]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l protocol -d 'Follow a judge system\'s arguments and exit codes' -r -f -a "testlib\t''
kattis\t''
cms\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l judge -d 'Print exactly the judge\'s format (the default)'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l pretty -d 'Show each move on the board, the reason for a NO, or the fault'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l animate -d 'Play the moves in the terminal'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l svg -d 'Write an animated picture to stdout'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l json -d 'Print JSON, for scripts'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l still -d 'With --svg: no animation and no captions, for print'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l check -d 'Judge the answer in OUTPUT'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -l validate -d 'Hold the puzzle to the contest\'s exact layout and limits'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand chess" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l rules -d 'Whose rules to follow [default: the panel\'s own, or else standard]' -r -f -a "standard\t'As on witnesspuzzles.com'
game\t'As in the game: pieces cancel by area, and a loose end of the line may cross one'
windmill\t'As on The Windmill, where erasers count mistakes; the default for its codes and links'"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l search-time -d 'How long to search on one panel' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l answer-ext -d 'The extension of the answers in a folder [default: out]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l moves -d 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l check -d 'Judge the answer in OUTPUT, and say which symbols it leaves unhappy'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l hint -d 'Keep as much of LINE as leads to a solution, and give the next move'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l count -d 'Count the solutions'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l unique -d 'Say whether there is exactly one solution, and give two if there are more'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l all -d 'Print every solution, one to a line'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l convert -d 'Print the panel in the text format'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l link -d 'Print a link that opens the panel on The Windmill'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l judge -d 'Print exactly the judge\'s format (the default)'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l pretty -d 'Show each move on the board, the reason for a NO, or the fault'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l animate -d 'Play the moves in the terminal'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l svg -d 'Write an animated picture to stdout'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l json -d 'Print JSON, for scripts'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -l still -d 'With --svg: no animation and no captions, for print'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand panel" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -l seed -d 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -l size -d 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest\'s limit; 4x4 for a panel]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -l count -d 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -l out -d 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten' -r -f -a "(__fish_complete_directories)"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -f -a "amoeba" -d 'A body and its target; --kind and --verdict choose among them'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -f -a "witness" -d 'Black and white squares; --kind and --verdict choose among them'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -f -a "chess" -d 'Pieces on a board; --kind, --verdict and --piece choose among them'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and not __fish_seen_subcommand_from amoeba witness chess panel" -f -a "panel" -d 'A panel of the game; --symbols, --symmetry and --pillar shape it'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from amoeba" -l verdict -d 'Whether the puzzle can be solved' -r -f -a "yes\t''
no\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from amoeba" -l kind -d 'One of the kinds listed below [default: any]' -r -f -a "apart\t''
touching\t''
overlapping\t''
equal\t''
maze\t''
combs\t''
ring\t''
snake\t''
walled\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from amoeba" -l seed -d 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from amoeba" -l size -d 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest\'s limit; 4x4 for a panel]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from amoeba" -l count -d 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from amoeba" -l out -d 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten' -r -f -a "(__fish_complete_directories)"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from amoeba" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from amoeba" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from witness" -l verdict -d 'Whether the puzzle can be solved' -r -f -a "yes\t''
no\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from witness" -l kind -d 'One of the kinds listed below [default: any]' -r -f -a "path\t''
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
chord-ends\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from witness" -l seed -d 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from witness" -l size -d 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest\'s limit; 4x4 for a panel]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from witness" -l count -d 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from witness" -l out -d 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten' -r -f -a "(__fish_complete_directories)"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from witness" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from witness" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from chess" -l verdict -d 'Whether the puzzle can be solved' -r -f -a "yes\t''
no\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from chess" -l piece -d 'The piece [default: any]' -r -f -a "K\t''
Q\t''
R\t''
B\t''
N\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from chess" -l kind -d 'One of the kinds listed below [default: any]' -r -f -a "scattered\t''
near-miss\t''
single\t''
bridge\t''
sparse\t''
chain\t''
full\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from chess" -l seed -d 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from chess" -l size -d 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest\'s limit; 4x4 for a panel]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from chess" -l count -d 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from chess" -l out -d 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten' -r -f -a "(__fish_complete_directories)"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from chess" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from chess" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from panel" -l symbols -d 'The kinds that it needs, or none for a blank one [default: two or three]' -r -f -a "dots\t''
gaps\t''
squares\t''
stars\t''
triangles\t''
pieces\t''
hollow\t''
erasers\t''
none\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from panel" -l symmetry -d 'How a twin follows the line' -r -f -a "left-right\t''
up-down\t''
half-turn\t''
parallel\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from panel" -l seed -d 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from panel" -l size -d 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest\'s limit; 4x4 for a panel]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from panel" -l count -d 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from panel" -l out -d 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten' -r -f -a "(__fish_complete_directories)"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from panel" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from panel" -l pillar -d 'Join its left and right sides'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand generate; and __fish_seen_subcommand_from panel" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l cases -d 'Use the .in files in this folder or zip [default: a fixed set of generated tests]' -r -F
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l time-limit -d 'The CPU time for one run' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l memory-limit -d 'The peak memory for one run [default: 1024]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l main -d 'Where several files could be the program, try only those that match, as in \'sol*.py\'' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l compiler -d 'Replaces the compiler or interpreter and its flags for one language, as in py=pypy3 or cpp=\'g++-14 -O2\'; may be repeated' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l compile-flags -d 'More flags for the compiler, such as \'-fsanitize=address -DDEBUG\'' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l jobs -d 'How many runs at once [default: one for each core]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l feedback -d 'Write marks.csv here, and for each failing submission a report with a small failing puzzle' -r -f -a "(__fish_complete_directories)"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l shrink-time -d 'How long to shrink each failure for --feedback; 0 leaves it as found' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l no-sandbox -d 'Compile and run with your own rights, files and environment'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l json -d 'Print a JSON object for each program and test'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -l csv -d 'Print a CSV row for each program'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package" -l out -d 'A new or empty folder, or a new .zip file; nothing is overwritten' -r -F
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package" -l format -d 'The version of the problem package format' -r -f -a "legacy\t'for Kattis, problemtools and DOMjudge'
2025-09\t'for BAPCtools'"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package" -l seed -d 'The same seed gives the same tests [default: a fresh one]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package" -l count -d 'How many tests, samples included; from 10 to 1000' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package" -l time-limit -d 'The time limit for one test' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package" -l memory-limit -d 'The memory limit' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package" -l validator-binary -d 'The Linux build of gridpuzzle that the judge will run [default: this one]' -r -F
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand completions" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand completions" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand man" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand man" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l duration -d 'How long to look for a failure [default: every planned test, and at least 10 seconds]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l runs -d 'Stop after so many runs instead' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l seed -d 'Fixes the puzzles, and so the first failure [default: a fresh one]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l size -d 'Only boards of this size, as RxC or N' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l piece -d 'For chess: only this piece' -r -f -a "K\t''
Q\t''
R\t''
B\t''
N\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l cases -d 'Run this puzzle, or the .in files in this folder or zip, instead of generated ones' -r -F
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l time-limit -d 'The CPU time for one run' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l memory-limit -d 'The peak memory for one run [default: 1024]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l main -d 'Where several files could be the program, try only those that match, as in \'sol*.py\'' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l compiler -d 'Replaces the compiler or interpreter and its flags for one language, as in py=pypy3 or cpp=\'g++-14 -O2\'; may be repeated' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l compile-flags -d 'More flags for the compiler, such as \'-fsanitize=address -DDEBUG\'' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l jobs -d 'How many runs at once [default: one for each core]' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l shrink-time -d 'How long to shrink a failure; 0 leaves it as found' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l save -d 'Where to save a failure [default: the current folder]' -r -f -a "(__fish_complete_directories)"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l kind -d 'Only this kind of puzzle; `generate --help` lists them' -r -f
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l color -d 'When to use colour; auto also obeys NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -l no-sandbox -d 'Compile and run with your own rights, files and environment'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress" -s h -l help -d 'Print help'
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress; and __fish_seen_subcommand_from amoeba" -l kind -x -a "apart touching overlapping equal maze combs ring snake walled"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress; and __fish_seen_subcommand_from witness" -l kind -x -a "path fingers fords two-crossings too-narrow gaps-differ cross island nested-bays shortcut thin corners chord-ends"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress; and __fish_seen_subcommand_from chess" -l kind -x -a "scattered near-miss single bridge sparse chain full"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand grade; and not __fish_seen_subcommand_from amoeba witness chess" -f -a "amoeba witness chess"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand package; and not __fish_seen_subcommand_from amoeba witness chess" -f -a "amoeba witness chess"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand completions; and not __fish_seen_subcommand_from bash elvish fish powershell zsh" -f -a "bash elvish fish powershell zsh"
complete -c gridpuzzle -n "__fish_gridpuzzle_using_subcommand stress; and not __fish_seen_subcommand_from amoeba witness chess" -f -a "amoeba witness chess"

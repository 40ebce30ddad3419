
use builtin;
use str;

set edit:completion:arg-completer[gridpuzzle] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'gridpuzzle'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'gridpuzzle'= {
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
            cand -V 'Print version'
            cand --version 'Print version'
            cand amoeba 'Move a connected body to a target shape'
            cand witness 'Draw a path that parts black from white squares'
            cand chess 'Capture until one piece is left'
            cand generate 'Make a hard puzzle, or a test set'
            cand stress 'Find a small puzzle that breaks your program'
            cand completions 'Print a completion script for your shell'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'gridpuzzle;amoeba'= {
            cand --moves 'Show only these moves: 5..9, 5.., ..9 or 5'
            cand --protocol 'Follow a judge system''s arguments and exit codes'
            cand --answer-ext 'The ending of the answers in a folder [default: out]'
            cand --testset 'What testlib passes about a test''s place in its set, which changes no verdict'
            cand --search-time 'How long to search'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --judge 'Print exactly the judge''s format (the default)'
            cand --pretty 'Show each move on the board, the reason for a NO, or the fault'
            cand --animate 'Play the moves in the terminal'
            cand --svg 'Write an animated picture to stdout'
            cand --json 'Print JSON, for scripts'
            cand --check 'Judge the answer in OUTPUT'
            cand --validate 'Hold the puzzle to the contest''s exact layout and limits'
            cand --shortest 'Search for the fewest moves, and say on stderr what is proved'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;witness'= {
            cand --moves 'Show only these moves: 5..9, 5.., ..9 or 5'
            cand --protocol 'Follow a judge system''s arguments and exit codes'
            cand --answer-ext 'The ending of the answers in a folder [default: out]'
            cand --testset 'What testlib passes about a test''s place in its set, which changes no verdict'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --judge 'Print exactly the judge''s format (the default)'
            cand --pretty 'Show each move on the board, the reason for a NO, or the fault'
            cand --animate 'Play the moves in the terminal'
            cand --svg 'Write an animated picture to stdout'
            cand --json 'Print JSON, for scripts'
            cand --check 'Judge the answer in OUTPUT'
            cand --validate 'Hold the puzzle to the contest''s exact layout and limits'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;chess'= {
            cand --moves 'Show only these moves: 5..9, 5.., ..9 or 5'
            cand --protocol 'Follow a judge system''s arguments and exit codes'
            cand --answer-ext 'The ending of the answers in a folder [default: out]'
            cand --testset 'What testlib passes about a test''s place in its set, which changes no verdict'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --judge 'Print exactly the judge''s format (the default)'
            cand --pretty 'Show each move on the board, the reason for a NO, or the fault'
            cand --animate 'Play the moves in the terminal'
            cand --svg 'Write an animated picture to stdout'
            cand --json 'Print JSON, for scripts'
            cand --check 'Judge the answer in OUTPUT'
            cand --validate 'Hold the puzzle to the contest''s exact layout and limits'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;generate'= {
            cand --seed 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]'
            cand --size 'RxC or N, up to 5000 a side [default: any within the contest''s limit]'
            cand --kind 'One of the kinds listed below [default: any]'
            cand --verdict 'Whether the puzzle can be solved'
            cand --piece 'For chess: the piece'
            cand --count 'How many puzzles to write [default: 1]'
            cand --out 'Write NAME.in and NAME.ans files here; nothing is overwritten'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;stress'= {
            cand --duration 'How long to look for a failure'
            cand --runs 'Stop after so many runs instead'
            cand --seed 'Fixes the puzzles, and so the first failure [default: a fresh one]'
            cand --cases 'Run this puzzle, or the .in files in this folder, instead of generated ones'
            cand --time-limit 'The time limit for one run'
            cand --shrink-time 'How long to shrink a failure; 0 leaves it as found'
            cand --jobs 'How many runs at once [default: one for each core]'
            cand --save 'Where to save a failure [default: the current folder]'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;completions'= {
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;help'= {
            cand amoeba 'Move a connected body to a target shape'
            cand witness 'Draw a path that parts black from white squares'
            cand chess 'Capture until one piece is left'
            cand generate 'Make a hard puzzle, or a test set'
            cand stress 'Find a small puzzle that breaks your program'
            cand completions 'Print a completion script for your shell'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'gridpuzzle;help;amoeba'= {
        }
        &'gridpuzzle;help;witness'= {
        }
        &'gridpuzzle;help;chess'= {
        }
        &'gridpuzzle;help;generate'= {
        }
        &'gridpuzzle;help;stress'= {
        }
        &'gridpuzzle;help;completions'= {
        }
        &'gridpuzzle;help;help'= {
        }
    ]
    $completions[$command]
}

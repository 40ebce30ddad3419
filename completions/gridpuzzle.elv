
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
            cand witness 'Draw a path that separates black from white squares'
            cand chess 'Capture until one piece is left'
            cand panel 'Solve, check and draw a panel of the game The Witness'
            cand generate 'Make a hard puzzle, a test set, or a panel with one solution'
            cand grade 'Run programs on a set of tests, and tabulate their verdicts'
            cand package 'Write a problem that a judge system can import'
            cand completions 'Print a completion script for your shell'
            cand man 'Print the manual page'
            cand stress 'Find a small puzzle that breaks your program'
        }
        &'gridpuzzle;amoeba'= {
            cand --search-time 'How long --shortest searches [default: 5]'
            cand --moves 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle'
            cand --answer-ext 'The extension of the answers in a folder [default: out]'
            cand --protocol 'Follow a judge system''s arguments and exit codes'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --shortest 'Search for the fewest moves, and say on stderr what is proved'
            cand --judge 'Print exactly the judge''s format (the default)'
            cand --pretty 'Show each move on the board, the reason for a NO, or the fault'
            cand --animate 'Play the moves in the terminal'
            cand --svg 'Write an animated picture to stdout'
            cand --json 'Print JSON, for scripts'
            cand --still 'With --svg: no animation and no captions, for print'
            cand --check 'Judge the answer in OUTPUT'
            cand --validate 'Hold the puzzle to the contest''s exact layout and limits'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;witness'= {
            cand --moves 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle'
            cand --answer-ext 'The extension of the answers in a folder [default: out]'
            cand --protocol 'Follow a judge system''s arguments and exit codes'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --judge 'Print exactly the judge''s format (the default)'
            cand --pretty 'Show each move on the board, the reason for a NO, or the fault'
            cand --animate 'Play the moves in the terminal'
            cand --svg 'Write an animated picture to stdout'
            cand --json 'Print JSON, for scripts'
            cand --still 'With --svg: no animation and no captions, for print'
            cand --check 'Judge the answer in OUTPUT'
            cand --validate 'Hold the puzzle to the contest''s exact layout and limits'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;chess'= {
            cand --moves 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle'
            cand --answer-ext 'The extension of the answers in a folder [default: out]'
            cand --protocol 'Follow a judge system''s arguments and exit codes'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --judge 'Print exactly the judge''s format (the default)'
            cand --pretty 'Show each move on the board, the reason for a NO, or the fault'
            cand --animate 'Play the moves in the terminal'
            cand --svg 'Write an animated picture to stdout'
            cand --json 'Print JSON, for scripts'
            cand --still 'With --svg: no animation and no captions, for print'
            cand --check 'Judge the answer in OUTPUT'
            cand --validate 'Hold the puzzle to the contest''s exact layout and limits'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;panel'= {
            cand --rules 'Whose rules to follow [default: the panel''s own, or else standard]'
            cand --search-time 'How long to search on one panel'
            cand --answer-ext 'The extension of the answers in a folder [default: out]'
            cand --moves 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --check 'Judge the answer in OUTPUT, and say which symbols it leaves unhappy'
            cand --hint 'Keep as much of LINE as leads to a solution, and give the next move'
            cand --count 'Count the solutions'
            cand --unique 'Say whether there is exactly one solution, and give two if there are more'
            cand --all 'Print every solution, one to a line'
            cand --convert 'Print the panel in the text format'
            cand --link 'Print a link that opens the panel on The Windmill'
            cand --judge 'Print exactly the judge''s format (the default)'
            cand --pretty 'Show each move on the board, the reason for a NO, or the fault'
            cand --animate 'Play the moves in the terminal'
            cand --svg 'Write an animated picture to stdout'
            cand --json 'Print JSON, for scripts'
            cand --still 'With --svg: no animation and no captions, for print'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'gridpuzzle;generate'= {
            cand --seed 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]'
            cand --size 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]'
            cand --count 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]'
            cand --out 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
            cand amoeba 'A body and its target; --kind and --verdict choose among them'
            cand witness 'Black and white squares; --kind and --verdict choose among them'
            cand chess 'Pieces on a board; --kind, --verdict and --piece choose among them'
            cand panel 'A panel of the game; --symbols, --symmetry and --pillar shape it'
        }
        &'gridpuzzle;generate;amoeba'= {
            cand --verdict 'Whether the puzzle can be solved'
            cand --kind 'One of the kinds listed below [default: any]'
            cand --seed 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]'
            cand --size 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]'
            cand --count 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]'
            cand --out 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;generate;witness'= {
            cand --verdict 'Whether the puzzle can be solved'
            cand --kind 'One of the kinds listed below [default: any]'
            cand --seed 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]'
            cand --size 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]'
            cand --count 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]'
            cand --out 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;generate;chess'= {
            cand --verdict 'Whether the puzzle can be solved'
            cand --piece 'The piece [default: any]'
            cand --kind 'One of the kinds listed below [default: any]'
            cand --seed 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]'
            cand --size 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]'
            cand --count 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]'
            cand --out 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;generate;panel'= {
            cand --symbols 'The kinds that it needs, or none for a blank one [default: two or three]'
            cand --symmetry 'How a twin follows the line'
            cand --seed 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]'
            cand --size 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]'
            cand --count 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]'
            cand --out 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --pillar 'Join its left and right sides'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;grade'= {
            cand --cases 'Use the .in files in this folder or zip [default: a fixed set of generated tests]'
            cand --time-limit 'The CPU time for one run'
            cand --memory-limit 'The peak memory for one run [default: 1024]'
            cand --main 'Where several files could be the program, try only those that match, as in ''sol*.py'''
            cand --compiler 'Replaces the compiler or interpreter and its flags for one language, as in py=pypy3 or cpp=''g++-14 -O2''; may be repeated'
            cand --compile-flags 'More flags for the compiler, such as ''-fsanitize=address -DDEBUG'''
            cand --jobs 'How many runs at once [default: one for each core]'
            cand --feedback 'Write marks.csv here, and for each failing submission a report with a small failing puzzle'
            cand --shrink-time 'How long to shrink each failure for --feedback; 0 leaves it as found'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --no-sandbox 'Compile and run with your own rights, files and environment'
            cand --json 'Print a JSON object for each program and test'
            cand --csv 'Print a CSV row for each program'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;package'= {
            cand --out 'A new or empty folder, or a new .zip file; nothing is overwritten'
            cand --format 'The version of the problem package format'
            cand --seed 'The same seed gives the same tests [default: a fresh one]'
            cand --count 'How many tests, samples included; from 10 to 1000'
            cand --time-limit 'The time limit for one test'
            cand --memory-limit 'The memory limit'
            cand --validator-binary 'The Linux build of gridpuzzle that the judge will run [default: this one]'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'gridpuzzle;completions'= {
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;man'= {
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'gridpuzzle;stress'= {
            cand --duration 'How long to look for a failure [default: every planned test, and at least 10 seconds]'
            cand --runs 'Stop after so many runs instead'
            cand --seed 'Fixes the puzzles, and so the first failure [default: a fresh one]'
            cand --size 'Only boards of this size, as RxC or N'
            cand --piece 'For chess: only this piece'
            cand --cases 'Run this puzzle, or the .in files in this folder or zip, instead of generated ones'
            cand --time-limit 'The CPU time for one run'
            cand --memory-limit 'The peak memory for one run [default: 1024]'
            cand --main 'Where several files could be the program, try only those that match, as in ''sol*.py'''
            cand --compiler 'Replaces the compiler or interpreter and its flags for one language, as in py=pypy3 or cpp=''g++-14 -O2''; may be repeated'
            cand --compile-flags 'More flags for the compiler, such as ''-fsanitize=address -DDEBUG'''
            cand --jobs 'How many runs at once [default: one for each core]'
            cand --shrink-time 'How long to shrink a failure; 0 leaves it as found'
            cand --save 'Where to save a failure [default: the current folder]'
            cand --kind 'Only this kind of puzzle; `generate --help` lists them'
            cand --color 'When to use colour; auto also obeys NO_COLOR'
            cand --no-sandbox 'Compile and run with your own rights, files and environment'
            cand -h 'Print help'
            cand --help 'Print help'
        }
    ]
    $completions[$command]
}

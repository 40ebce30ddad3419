
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'gridpuzzle' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'gridpuzzle'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'gridpuzzle' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('amoeba', 'amoeba', [CompletionResultType]::ParameterValue, 'Move a connected body to a target shape')
            [CompletionResult]::new('witness', 'witness', [CompletionResultType]::ParameterValue, 'Draw a path that separates black from white squares')
            [CompletionResult]::new('chess', 'chess', [CompletionResultType]::ParameterValue, 'Capture until one piece is left')
            [CompletionResult]::new('panel', 'panel', [CompletionResultType]::ParameterValue, 'Solve, check and draw a panel of the game The Witness')
            [CompletionResult]::new('generate', 'generate', [CompletionResultType]::ParameterValue, 'Make a hard puzzle, a test set, or a panel with one solution')
            [CompletionResult]::new('grade', 'grade', [CompletionResultType]::ParameterValue, 'Run programs on a set of tests, and tabulate their verdicts')
            [CompletionResult]::new('package', 'package', [CompletionResultType]::ParameterValue, 'Write a problem that a judge system can import')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for your shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            [CompletionResult]::new('stress', 'stress', [CompletionResultType]::ParameterValue, 'Find a small puzzle that breaks your program')
            break
        }
        'gridpuzzle;amoeba' {
            [CompletionResult]::new('--search-time', '--search-time', [CompletionResultType]::ParameterName, 'How long --shortest searches [default: 5]')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle')
            [CompletionResult]::new('--answer-ext', '--answer-ext', [CompletionResultType]::ParameterName, 'The extension of the answers in a folder [default: out]')
            [CompletionResult]::new('--protocol', '--protocol', [CompletionResultType]::ParameterName, 'Follow a judge system''s arguments and exit codes')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--shortest', '--shortest', [CompletionResultType]::ParameterName, 'Search for the fewest moves, and say on stderr what is proved')
            [CompletionResult]::new('--judge', '--judge', [CompletionResultType]::ParameterName, 'Print exactly the judge''s format (the default)')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Show each move on the board, the reason for a NO, or the fault')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Play the moves in the terminal')
            [CompletionResult]::new('--svg', '--svg', [CompletionResultType]::ParameterName, 'Write an animated picture to stdout')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, for scripts')
            [CompletionResult]::new('--still', '--still', [CompletionResultType]::ParameterName, 'With --svg: no animation and no captions, for print')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Judge the answer in OUTPUT')
            [CompletionResult]::new('--validate', '--validate', [CompletionResultType]::ParameterName, 'Hold the puzzle to the contest''s exact layout and limits')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;witness' {
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle')
            [CompletionResult]::new('--answer-ext', '--answer-ext', [CompletionResultType]::ParameterName, 'The extension of the answers in a folder [default: out]')
            [CompletionResult]::new('--protocol', '--protocol', [CompletionResultType]::ParameterName, 'Follow a judge system''s arguments and exit codes')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--judge', '--judge', [CompletionResultType]::ParameterName, 'Print exactly the judge''s format (the default)')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Show each move on the board, the reason for a NO, or the fault')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Play the moves in the terminal')
            [CompletionResult]::new('--svg', '--svg', [CompletionResultType]::ParameterName, 'Write an animated picture to stdout')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, for scripts')
            [CompletionResult]::new('--still', '--still', [CompletionResultType]::ParameterName, 'With --svg: no animation and no captions, for print')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Judge the answer in OUTPUT')
            [CompletionResult]::new('--validate', '--validate', [CompletionResultType]::ParameterName, 'Hold the puzzle to the contest''s exact layout and limits')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;chess' {
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle')
            [CompletionResult]::new('--answer-ext', '--answer-ext', [CompletionResultType]::ParameterName, 'The extension of the answers in a folder [default: out]')
            [CompletionResult]::new('--protocol', '--protocol', [CompletionResultType]::ParameterName, 'Follow a judge system''s arguments and exit codes')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--judge', '--judge', [CompletionResultType]::ParameterName, 'Print exactly the judge''s format (the default)')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Show each move on the board, the reason for a NO, or the fault')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Play the moves in the terminal')
            [CompletionResult]::new('--svg', '--svg', [CompletionResultType]::ParameterName, 'Write an animated picture to stdout')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, for scripts')
            [CompletionResult]::new('--still', '--still', [CompletionResultType]::ParameterName, 'With --svg: no animation and no captions, for print')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Judge the answer in OUTPUT')
            [CompletionResult]::new('--validate', '--validate', [CompletionResultType]::ParameterName, 'Hold the puzzle to the contest''s exact layout and limits')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;panel' {
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'Whose rules to follow [default: the panel''s own, or else standard]')
            [CompletionResult]::new('--search-time', '--search-time', [CompletionResultType]::ParameterName, 'How long to search on one panel')
            [CompletionResult]::new('--answer-ext', '--answer-ext', [CompletionResultType]::ParameterName, 'The extension of the answers in a folder [default: out]')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Judge the answer in OUTPUT, and say which symbols it leaves unhappy')
            [CompletionResult]::new('--hint', '--hint', [CompletionResultType]::ParameterName, 'Keep as much of LINE as leads to a solution, and give the next move')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Count the solutions')
            [CompletionResult]::new('--unique', '--unique', [CompletionResultType]::ParameterName, 'Say whether there is exactly one solution, and give two if there are more')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Print every solution, one to a line')
            [CompletionResult]::new('--convert', '--convert', [CompletionResultType]::ParameterName, 'Print the panel in the text format')
            [CompletionResult]::new('--link', '--link', [CompletionResultType]::ParameterName, 'Print a link that opens the panel on The Windmill')
            [CompletionResult]::new('--judge', '--judge', [CompletionResultType]::ParameterName, 'Print exactly the judge''s format (the default)')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Show each move on the board, the reason for a NO, or the fault')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Play the moves in the terminal')
            [CompletionResult]::new('--svg', '--svg', [CompletionResultType]::ParameterName, 'Write an animated picture to stdout')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, for scripts')
            [CompletionResult]::new('--still', '--still', [CompletionResultType]::ParameterName, 'With --svg: no animation and no captions, for print')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'gridpuzzle;generate' {
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]')
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('amoeba', 'amoeba', [CompletionResultType]::ParameterValue, 'A body and its target; --kind and --verdict choose among them')
            [CompletionResult]::new('witness', 'witness', [CompletionResultType]::ParameterValue, 'Black and white squares; --kind and --verdict choose among them')
            [CompletionResult]::new('chess', 'chess', [CompletionResultType]::ParameterValue, 'Pieces on a board; --kind, --verdict and --piece choose among them')
            [CompletionResult]::new('panel', 'panel', [CompletionResultType]::ParameterValue, 'A panel of the game; --symbols, --symmetry and --pillar shape it')
            break
        }
        'gridpuzzle;generate;amoeba' {
            [CompletionResult]::new('--verdict', '--verdict', [CompletionResultType]::ParameterName, 'Whether the puzzle can be solved')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'One of the kinds listed below [default: any]')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]')
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;generate;witness' {
            [CompletionResult]::new('--verdict', '--verdict', [CompletionResultType]::ParameterName, 'Whether the puzzle can be solved')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'One of the kinds listed below [default: any]')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]')
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;generate;chess' {
            [CompletionResult]::new('--verdict', '--verdict', [CompletionResultType]::ParameterName, 'Whether the puzzle can be solved')
            [CompletionResult]::new('--piece', '--piece', [CompletionResultType]::ParameterName, 'The piece [default: any]')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'One of the kinds listed below [default: any]')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]')
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;generate;panel' {
            [CompletionResult]::new('--symbols', '--symbols', [CompletionResultType]::ParameterName, 'The kinds that it needs, or none for a blank one [default: two or three]')
            [CompletionResult]::new('--symmetry', '--symmetry', [CompletionResultType]::ParameterName, 'How a twin follows the line')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'RxC or N, up to 5000 a side, or 8 for a panel [default: any within the contest''s limit; 4x4 for a panel]')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many to write; 50 contest puzzles hold every sample, extreme and kind [default: 1]')
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'Write NAME.in, NAME.ans and, but for panels, a manifest here; nothing is overwritten')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--pillar', '--pillar', [CompletionResultType]::ParameterName, 'Join its left and right sides')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;grade' {
            [CompletionResult]::new('--cases', '--cases', [CompletionResultType]::ParameterName, 'Use the .in files in this folder or zip [default: a fixed set of generated tests]')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'The CPU time for one run')
            [CompletionResult]::new('--memory-limit', '--memory-limit', [CompletionResultType]::ParameterName, 'The peak memory for one run [default: 1024]')
            [CompletionResult]::new('--main', '--main', [CompletionResultType]::ParameterName, 'Where several files could be the program, try only those that match, as in ''sol*.py''')
            [CompletionResult]::new('--compiler', '--compiler', [CompletionResultType]::ParameterName, 'Replaces the compiler or interpreter and its flags for one language, as in py=pypy3 or cpp=''g++-14 -O2''; may be repeated')
            [CompletionResult]::new('--compile-flags', '--compile-flags', [CompletionResultType]::ParameterName, 'More flags for the compiler, such as ''-fsanitize=address -DDEBUG''')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'How many runs at once [default: one for each core]')
            [CompletionResult]::new('--feedback', '--feedback', [CompletionResultType]::ParameterName, 'Write marks.csv here, and for each failing submission a report with a small failing puzzle')
            [CompletionResult]::new('--shrink-time', '--shrink-time', [CompletionResultType]::ParameterName, 'How long to shrink each failure for --feedback; 0 leaves it as found')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--no-sandbox', '--no-sandbox', [CompletionResultType]::ParameterName, 'Compile and run with your own rights, files and environment')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print a JSON object for each program and test')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print a CSV row for each program')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;package' {
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'A new or empty folder, or a new .zip file; nothing is overwritten')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The version of the problem package format')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same tests [default: a fresh one]')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many tests, samples included; from 10 to 1000')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'The time limit for one test')
            [CompletionResult]::new('--memory-limit', '--memory-limit', [CompletionResultType]::ParameterName, 'The memory limit')
            [CompletionResult]::new('--validator-binary', '--validator-binary', [CompletionResultType]::ParameterName, 'The Linux build of gridpuzzle that the judge will run [default: this one]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'gridpuzzle;completions' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;man' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;stress' {
            [CompletionResult]::new('--duration', '--duration', [CompletionResultType]::ParameterName, 'How long to look for a failure [default: every planned test, and at least 10 seconds]')
            [CompletionResult]::new('--runs', '--runs', [CompletionResultType]::ParameterName, 'Stop after so many runs instead')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Fixes the puzzles, and so the first failure [default: a fresh one]')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'Only boards of this size, as RxC or N')
            [CompletionResult]::new('--piece', '--piece', [CompletionResultType]::ParameterName, 'For chess: only this piece')
            [CompletionResult]::new('--cases', '--cases', [CompletionResultType]::ParameterName, 'Run this puzzle, or the .in files in this folder or zip, instead of generated ones')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'The CPU time for one run')
            [CompletionResult]::new('--memory-limit', '--memory-limit', [CompletionResultType]::ParameterName, 'The peak memory for one run [default: 1024]')
            [CompletionResult]::new('--main', '--main', [CompletionResultType]::ParameterName, 'Where several files could be the program, try only those that match, as in ''sol*.py''')
            [CompletionResult]::new('--compiler', '--compiler', [CompletionResultType]::ParameterName, 'Replaces the compiler or interpreter and its flags for one language, as in py=pypy3 or cpp=''g++-14 -O2''; may be repeated')
            [CompletionResult]::new('--compile-flags', '--compile-flags', [CompletionResultType]::ParameterName, 'More flags for the compiler, such as ''-fsanitize=address -DDEBUG''')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'How many runs at once [default: one for each core]')
            [CompletionResult]::new('--shrink-time', '--shrink-time', [CompletionResultType]::ParameterName, 'How long to shrink a failure; 0 leaves it as found')
            [CompletionResult]::new('--save', '--save', [CompletionResultType]::ParameterName, 'Where to save a failure [default: the current folder]')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'Only this kind of puzzle; `generate --help` lists them')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--no-sandbox', '--no-sandbox', [CompletionResultType]::ParameterName, 'Compile and run with your own rights, files and environment')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}

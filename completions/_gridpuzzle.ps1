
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
            [CompletionResult]::new('witness', 'witness', [CompletionResultType]::ParameterValue, 'Draw a path that parts black from white squares')
            [CompletionResult]::new('chess', 'chess', [CompletionResultType]::ParameterValue, 'Capture until one piece is left')
            [CompletionResult]::new('generate', 'generate', [CompletionResultType]::ParameterValue, 'Make a hard puzzle, or a test set')
            [CompletionResult]::new('stress', 'stress', [CompletionResultType]::ParameterValue, 'Find a small puzzle that breaks your program')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for your shell')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'gridpuzzle;amoeba' {
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Show only these moves: 5..9, 5.., ..9 or 5')
            [CompletionResult]::new('--protocol', '--protocol', [CompletionResultType]::ParameterName, 'Follow a judge system''s arguments and exit codes')
            [CompletionResult]::new('--answer-ext', '--answer-ext', [CompletionResultType]::ParameterName, 'The ending of the answers in a folder [default: out]')
            [CompletionResult]::new('--testset', '--testset', [CompletionResultType]::ParameterName, 'What testlib passes about a test''s place in its set, which changes no verdict')
            [CompletionResult]::new('--search-time', '--search-time', [CompletionResultType]::ParameterName, 'How long to search')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--judge', '--judge', [CompletionResultType]::ParameterName, 'Print exactly the judge''s format (the default)')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Show each move on the board, the reason for a NO, or the fault')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Play the moves in the terminal')
            [CompletionResult]::new('--svg', '--svg', [CompletionResultType]::ParameterName, 'Write an animated picture to stdout')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, for scripts')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Judge the answer in OUTPUT')
            [CompletionResult]::new('--validate', '--validate', [CompletionResultType]::ParameterName, 'Hold the puzzle to the contest''s exact layout and limits')
            [CompletionResult]::new('--shortest', '--shortest', [CompletionResultType]::ParameterName, 'Search for the fewest moves, and say on stderr what is proved')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;witness' {
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Show only these moves: 5..9, 5.., ..9 or 5')
            [CompletionResult]::new('--protocol', '--protocol', [CompletionResultType]::ParameterName, 'Follow a judge system''s arguments and exit codes')
            [CompletionResult]::new('--answer-ext', '--answer-ext', [CompletionResultType]::ParameterName, 'The ending of the answers in a folder [default: out]')
            [CompletionResult]::new('--testset', '--testset', [CompletionResultType]::ParameterName, 'What testlib passes about a test''s place in its set, which changes no verdict')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--judge', '--judge', [CompletionResultType]::ParameterName, 'Print exactly the judge''s format (the default)')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Show each move on the board, the reason for a NO, or the fault')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Play the moves in the terminal')
            [CompletionResult]::new('--svg', '--svg', [CompletionResultType]::ParameterName, 'Write an animated picture to stdout')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, for scripts')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Judge the answer in OUTPUT')
            [CompletionResult]::new('--validate', '--validate', [CompletionResultType]::ParameterName, 'Hold the puzzle to the contest''s exact layout and limits')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;chess' {
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Show only these moves: 5..9, 5.., ..9 or 5')
            [CompletionResult]::new('--protocol', '--protocol', [CompletionResultType]::ParameterName, 'Follow a judge system''s arguments and exit codes')
            [CompletionResult]::new('--answer-ext', '--answer-ext', [CompletionResultType]::ParameterName, 'The ending of the answers in a folder [default: out]')
            [CompletionResult]::new('--testset', '--testset', [CompletionResultType]::ParameterName, 'What testlib passes about a test''s place in its set, which changes no verdict')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('--judge', '--judge', [CompletionResultType]::ParameterName, 'Print exactly the judge''s format (the default)')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Show each move on the board, the reason for a NO, or the fault')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Play the moves in the terminal')
            [CompletionResult]::new('--svg', '--svg', [CompletionResultType]::ParameterName, 'Write an animated picture to stdout')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, for scripts')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Judge the answer in OUTPUT')
            [CompletionResult]::new('--validate', '--validate', [CompletionResultType]::ParameterName, 'Hold the puzzle to the contest''s exact layout and limits')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;generate' {
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same puzzles [default: a fresh one, shown on stderr]')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'RxC or N, up to 5000 a side [default: any within the contest''s limit]')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'One of the kinds listed below [default: any]')
            [CompletionResult]::new('--verdict', '--verdict', [CompletionResultType]::ParameterName, 'Whether the puzzle can be solved')
            [CompletionResult]::new('--piece', '--piece', [CompletionResultType]::ParameterName, 'For chess: the piece')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many puzzles to write [default: 1]')
            [CompletionResult]::new('--out', '--out', [CompletionResultType]::ParameterName, 'Write NAME.in and NAME.ans files here; nothing is overwritten')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;stress' {
            [CompletionResult]::new('--duration', '--duration', [CompletionResultType]::ParameterName, 'How long to look for a failure')
            [CompletionResult]::new('--runs', '--runs', [CompletionResultType]::ParameterName, 'Stop after so many runs instead')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Fixes the puzzles, and so the first failure [default: a fresh one]')
            [CompletionResult]::new('--cases', '--cases', [CompletionResultType]::ParameterName, 'Run this puzzle, or the .in files in this folder, instead of generated ones')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'The time limit for one run')
            [CompletionResult]::new('--shrink-time', '--shrink-time', [CompletionResultType]::ParameterName, 'How long to shrink a failure; 0 leaves it as found')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'How many runs at once [default: one for each core]')
            [CompletionResult]::new('--save', '--save', [CompletionResultType]::ParameterName, 'Where to save a failure [default: the current folder]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;completions' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; auto also obeys NO_COLOR')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'gridpuzzle;help' {
            [CompletionResult]::new('amoeba', 'amoeba', [CompletionResultType]::ParameterValue, 'Move a connected body to a target shape')
            [CompletionResult]::new('witness', 'witness', [CompletionResultType]::ParameterValue, 'Draw a path that parts black from white squares')
            [CompletionResult]::new('chess', 'chess', [CompletionResultType]::ParameterValue, 'Capture until one piece is left')
            [CompletionResult]::new('generate', 'generate', [CompletionResultType]::ParameterValue, 'Make a hard puzzle, or a test set')
            [CompletionResult]::new('stress', 'stress', [CompletionResultType]::ParameterValue, 'Find a small puzzle that breaks your program')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for your shell')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'gridpuzzle;help;amoeba' {
            break
        }
        'gridpuzzle;help;witness' {
            break
        }
        'gridpuzzle;help;chess' {
            break
        }
        'gridpuzzle;help;generate' {
            break
        }
        'gridpuzzle;help;stress' {
            break
        }
        'gridpuzzle;help;completions' {
            break
        }
        'gridpuzzle;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}

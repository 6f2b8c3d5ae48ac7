## The command line

cli-error = error
cli-warning = warning
cli-note = note
cli-standard-input = standard input
cli-share-code = share code
cli-waiting = Paste a board, then press Ctrl+D on an empty line (on Windows, Ctrl+Z and Enter).
cli-no-such-file = { $file }: there is no such file
cli-is-folder = { $file }: this is a folder, not a level
cli-cannot-read = { $file }: it cannot be read ({ $reason })
cli-cannot-write = the output cannot be written ({ $reason })
cli-passed-over =
    { $file }, { $count ->
        [one] line
       *[other] lines
    } { $lines }: passed over numbers that are no board
cli-several-levels = { $file }: it holds { $count } levels, but this command takes one
cli-in-level = level { $number }: { $message }
solve-board = Board { $number }
solve-meal = second { $second }: { $eats }, fish { $fish }, distance { $distance }, size { $size }
solve-meal-tied = second { $second }: { $eats }, fish { $fish }, distance { $distance }, tied with { $others }, size { $size }
solve-eats = eats { $cell }
solve-shark-eats = the shark eats { $cell }
solve-sister-eats = the sister eats { $cell }
solve-end = The shark calls for help at second { $second }, with { $fish } fish left.
convert-drops-pack = the pack's title and author are dropped
convert-drops-side = which levels are off the main path is dropped
pack-already-there = This pack is in My levels already.
convert-single-cell = a 1×1 board can be read from judge text only when it is alone
convert-too-large = the result would be larger than { $max } MiB, and could not be read back

## The check command

check-level = { $file } "{ $name }"
check-passed = ok    { $level }: { $figures }
check-failed = FAIL  { $level }: { $figures }
check-watch = hunt { $seconds } s
check-puzzle = puzzle, hunt { $seconds } s, { $best }, { $counts }
check-puzzle-unsolved = puzzle, hunt { $seconds } s, { $counts }
check-counts = solved by { $solutions } of { $layouts } layouts
check-counts-stopped = solved by { $solutions } of { $layouts } layouts examined (stopped early; there are { $total })
check-race = race, hunt { $seconds } s, { $best }
check-race-unbeatable = race, hunt { $seconds } s, which cannot be beaten
check-race-meals = race, hunt { $seconds } s for { $meals ->
        [one] 1 meal
       *[other] { $meals } meals
    }, { $best } for { $most } meals
check-duel = duel, hunt { $seconds } s with a lead of { $lead }, { $best } with a lead of { $greatest }
check-race-stopped = { $figures } (stopped early)
check-best = best { $seconds } s
check-best-known = best known { $seconds } s
check-totals = { $passed } passed, { $failed } failed
check-needs-no-pieces = { $level }: the puzzle is solved with no pieces
check-no-solution = { $level }: the puzzle has no solution
check-duel-lost = { $level }: the duel cannot be won
check-none-found = { $level }: no solution was found before the search stopped
check-spare = { $level }: the puzzle has more pieces than any solution needs; spare: { $pieces }
check-remark = { $level }: { $remark }
check-unlisted = { $file }: pack.ron does not list this file
check-no-levels = { $file }: there are no levels in this folder

## Generated levels

generate-easy = Easy
generate-medium = Medium
generate-hard = Hard
generate-title-watch = Reef { $seed }
generate-title-puzzle = { $difficulty } puzzle { $seed }
generate-title-race = { $difficulty } race { $seed }
generate-size = --size must be from { $min } to { $max } for this kind of board
generate-judge-challenge = judge text holds no challenge, so --judge goes only with --mode watch
generate-failed = no level came of this seed; try another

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
check-race-stopped = race, hunt { $seconds } s, { $best } (stopped early)
check-best = best { $seconds } s
check-best-known = best known { $seconds } s
check-totals = { $passed } passed, { $failed } failed
check-needs-no-pieces = { $level }: the puzzle is solved with no pieces
check-no-solution = { $level }: the puzzle has no solution
check-none-found = { $level }: no solution was found before the search stopped
check-spare = { $level }: the puzzle has more pieces than any solution needs; spare: { $pieces }
check-unlisted = { $file }: pack.ron does not list this file
check-no-levels = { $file }: there are no levels in this folder

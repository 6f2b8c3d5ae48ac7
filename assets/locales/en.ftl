# This language's own name for itself, as the settings list it.
language-name = English
verbatim = { $text }

## What can be wrong with a level

problem-board-size = the board is { $rows }×{ $cols }, but boards go from 1×1 to { $max }×{ $max }
problem-fish-size = the fish at { $cell } must have a size from 1 to { $max }
problem-no-shark = the board has no shark
problem-shark-size = the shark's size is { $size }, but must be from 1 to { $max }
problem-no-pieces = a puzzle needs at least one piece
problem-too-many-pieces = the puzzle has { $count } pieces, but the most is { $max }
problem-bait-size = bait has size { $size }, but must be from 1 to { $max }
problem-no-goals = a puzzle needs at least one goal
problem-too-many-goals = the puzzle has { $count } goals, but the most is { $max }
problem-goal-off-board = goal { $goal } names { $cell }, which is off the board
problem-goal-needs-fish = goal { $goal } names { $cell }, where there is no fish
problem-goal-needs-water = goal { $goal } names { $cell }, but needs water other than the shark's start
problem-order-too-short = goal { $goal } needs at least two fish to put in order
problem-order-repeats = goal { $goal } names { $cell } twice

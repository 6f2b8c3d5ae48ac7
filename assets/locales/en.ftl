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

## Why that fish?

choice-none = No fish small enough to eat can be reached.
choice-only = This fish is the nearest food, { $steps } { $steps ->
        [one] step
       *[other] steps
    } away.
choice-topmost = { $tied } fish are { $steps } { $steps ->
        [one] step
       *[other] steps
    } away. This one is topmost.
choice-leftmost = { $tied } fish are { $steps } { $steps ->
        [one] step
       *[other] steps
    } away. { $topmost ->
        [2] Two are topmost; this one is further left.
       *[other] { $topmost } are topmost; this one is furthest left.
    }
ring-start = The search starts where the shark is.
ring-empty = No food { $steps } { $steps ->
        [one] step
       *[other] steps
    } away, so the search spreads on.
reason-too-big = Too big: it is size { $fish } and the shark is { $shark }, so it blocks the way.
reason-same-size = It is size { $fish }, like the shark, which can swim through it but not eat it.
reason-out-of-reach = Small enough to eat, but there is no way to reach it.
reason-further = It is { $steps } steps away, and the nearest food is only { $nearest }.
reason-lower = Just as near ({ $steps }), but the other fish is higher up.
reason-further-right = Just as near ({ $steps }) and as high, but the other fish is further left.
hunt-status = Second { $second }  ·  Size { $size }  ·  { $fish } fish left
hunt-total = { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }  ·  { $meals } { $meals ->
        [one] meal
       *[other] meals
    }  ·  size { $size }
hunt-call = Mum! There's nothing left I can eat!
picture-failed = The picture could not be made: { $cause }

## Pieces and goals

piece-rock = Rock
piece-bait = Bait of size { $size }
goal-eat-all = Eat every fish
goal-reach-size = Grow to size { $size }
goal-within = Finish within { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }
goal-spare = Spare the fish at { $cell }
goal-last-meal = Eat the fish at { $cell } last
goal-in-order = Eat the { $count } flagged fish in order
goal-visit = Fetch the pearl at { $cell }
goal-avoid = Miss the jellyfish at { $cell }
broke-at = At second { $second }: { $how }
broke-eat-all = the hunt ended with { $fish } fish uneaten.
broke-reach-size = the hunt ended at size { $size }, short of { $wanted }.
broke-within = time ran out. The hunt takes { $seconds } seconds, and { $limit } are allowed.
broke-spare = the fish at { $cell } was eaten.
broke-last-meal-early = dessert was eaten too early.
broke-last-meal-uneaten = the hunt ended with dessert uneaten.
broke-order = a flagged fish was eaten out of turn.
broke-order-uneaten = the hunt ended with a flagged fish uneaten.
broke-visit = the hunt ended without the pearl at { $cell }.
broke-avoid = the shark swam into the jellyfish at { $cell }.

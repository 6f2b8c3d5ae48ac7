## What can be wrong with a level

problem-board-size = the board is { $rows }×{ $cols }, but boards go from 1×1 to { $max }×{ $max }
problem-fish-size = the fish at { $cell } must have a size from 1 to { $max }
problem-gap-size = the gap at { $cell } must have a size from 1 to { $max }
problem-no-shark = the board has no shark
problem-shark-size = the shark's size is { $size }, but must be from 1 to { $max }
problem-sister-start = the sister at { $cell } needs water other than the shark's start
problem-sister-size = the sister's size is { $size }, but must be from 1 to { $max }
problem-second-sister = this puzzle has the sister twice; she may be on the board or be one piece, but no more
problem-no-pieces = a puzzle needs at least one piece
problem-too-many-pieces = the puzzle has { $count } pieces, but the most is { $max }
problem-bait-size = bait has size { $size }, but must be from 1 to { $max }
problem-gap-piece-size = a gap has size { $size }, but must be from 1 to { $max }
problem-no-goals = a puzzle needs at least one goal
problem-too-many-goals = the puzzle has { $count } goals, but the most is { $max }
problem-goal-off-board = { $goal } at { $cell } is off the board
problem-goal-needs-fish = { $goal } is missing: there is no fish at { $cell }
problem-goal-needs-water = { $goal } at { $cell } needs water other than a shark's start
problem-order-too-short = an order of meals needs at least two fish
problem-order-repeats = the order of meals names { $cell } twice
subject-spare = the fish to spare
subject-last-meal = the fish to eat last
subject-in-order = a fish to eat in order
subject-visit = the pearl
subject-avoid = the jellyfish
subject-goal = the goal

## Reading a level in any form

# The internet domain of this language's speakers, in lower case, or `com` if they have no single one.
# It is not shown: it hints at the encoding of a file that is not Unicode.
language-domain = com
read-at-place = { $file }, line { $line }, column { $column }: { $cause }
read-in-file = { $file }: { $cause }
read-cancelled = reading was cancelled
read-empty = there is nothing in it
read-too-large = it is larger than { $max } MiB, the most a level or pack may be
read-not-text = this is not text
read-too-deep = brackets are nested more than { $max } deep
read-newer-version = this was made by a newer version of Sharkling; upgrade to open it
read-row-length =
    row { $row } has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, the others have { $others }
read-second-shark = this is a second shark, but a board has exactly one
read-second-sister = this is a second sister, but a board has at most one

## Reading RON

ron-expected-symbol = expected `{ $symbol }` here
ron-expected-name = expected a name here, without quotes
ron-expected-number = expected a whole number here
ron-expected-text = expected text in straight double quotes here
ron-expected-cell = expected two numbers here, a row and a column
ron-expected-end = expected nothing after the last `)`
ron-expected-something-else = this does not belong here
ron-unclosed = this `{ $opening }` is never closed
ron-bad-escape = this is not an escape; write `\\` for a backslash
ron-number-out-of-range = this number is negative or too large
ron-unknown-field = there is no field `{ $found }`; { $advice }
ron-unknown-name = `{ $found }` is not known here; { $advice }
ron-did-you-mean = did you mean `{ $name }`?
ron-choices = the choices are { $names }
ron-missing-field = the field `{ $field }` is missing
ron-repeated-field = the field `{ $field }` is given twice
ron-unknown-version = the version must be a number from 1 to { $newest }
ron-needs-version = `{ $what }` came with version { $version }; write `version: { $version }` to use it
ron-level-newer-than-pack = a level in this pack needs version { $version }; write `version: { $version }` here too
ron-list-too-long = this list has more than { $max } entries
ron-unknown-symbol = `{ $symbol }` is not a symbol for a cell; use . for water, ~ for deep water, 1-8 for fish, S for the shark, Z for the sister, # for rock, ^ < > v for currents, a-i for gaps, and + or x for gates
ron-empty-pack = the pack has no levels
ron-only-manifest = this only lists a pack's files; open the folder that it is in
ron-not-a-file-name = `{ $name }` is not the name of a file in the pack's own folder
ron-side-not-listed = `{ $name }` is in `side` but not in `levels`; a side level goes in both
ron-side-out-of-pack = `side` takes the numbers of the pack's levels, from 1 to { $levels }

## Reading bare grids

grid-quoting-or-currents = every row starts with `>`, which may be quoting or a current; delete the quoting, or put each row in double quotes to keep the currents

## Reading and writing BOJ text, which messages call judge text

boj-no-board = no board was found; expected a RON level, a share code, or N rows of N numbers
boj-not-a-cell = `{ $word }` is not a cell; use 0 for water, 1-8 for fish and 9 for the shark
boj-empty-cell = this cell is empty; write 0 for water, or give the spreadsheet as many rows as columns
boj-side-out-of-range = the board's size is out of range; boards go from 1×1 to { $max }×{ $max }
boj-side-differs = N is { $side }, but the rows have { $cells } cells
boj-missing-rows =
    a row is missing: the board ends here after { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }, but needs { $side }
boj-extra-row = this row is one too many for a { $side }×{ $side } board
boj-not-square = these { $numbers } numbers make no square board; a board on one line is N×N cells, with or without N first
boj-count-differs =
    this counts { $count ->
        [one] 1 board
       *[other] { $count } boards
    }, but the text holds { $boards }
boj-loose-number = this number is not a board's N, a count of boards or an answer; cells need spaces or commas between them
boj-refuses-shape = judge text holds only square boards, and this one is { $rows }×{ $cols }
boj-refuses-rock = judge text has no rocks, and there is one at { $cell }
boj-refuses-current = judge text has no currents, and there is one at { $cell }
boj-refuses-gap = judge text has no gaps, and there is one at { $cell }
boj-refuses-gate = judge text has no gates, and there is one at { $cell }
boj-refuses-sister = judge text has only one shark, and the sister is at { $cell }
boj-refuses-shark-size = in judge text the shark starts at size { $usual }, and this one starts at { $size }
boj-drops-name = judge text drops the level's name
boj-drops-author = judge text drops the author
boj-drops-intro = judge text drops the intro
boj-drops-hint = judge text drops the hint
boj-drops-habitat = judge text drops `water`, the level's look
boj-drops-challenge = judge text drops the challenge
boj-drops-deep = judge text turns deep water into plain water

## Reading share codes

code-cut-short = the share code is cut short; copy all of it again
code-damaged = the share code is damaged or incomplete; copy it again
code-too-large = the share code expands to more than { $max } MiB, the most a level may be

# This language's own name for itself, as the settings list it.
language-name = English
verbatim = { $text }

## What can be wrong with a level

problem-board-size = the board is { $rows }×{ $cols }, but boards go from 1×1 to { $max }×{ $max }
problem-fish-size = the fish at { $cell } must have a size from 1 to { $max }
problem-gap-size = the gap at { $cell } must have a size from 1 to { $max }
problem-no-shark = the board has no shark
problem-shark-size = the shark's size is { $size }, but must be from 1 to { $max }
problem-no-pieces = a puzzle needs at least one piece
problem-too-many-pieces = the puzzle has { $count } pieces, but the most is { $max }
problem-bait-size = bait has size { $size }, but must be from 1 to { $max }
problem-gap-piece-size = a gap has size { $size }, but must be from 1 to { $max }
problem-no-goals = a puzzle needs at least one goal
problem-too-many-goals = the puzzle has { $count } goals, but the most is { $max }
problem-goal-off-board = { $goal } at { $cell } is off the board
problem-goal-needs-fish = { $goal } is missing: there is no fish at { $cell }
problem-goal-needs-water = { $goal } at { $cell } needs water other than the shark's start
problem-order-too-short = an order of meals needs at least two fish
problem-order-repeats = the order of meals names { $cell } twice
subject-spare = the fish to spare
subject-last-meal = the fish to eat last
subject-in-order = a fish to eat in order
subject-visit = the pearl
subject-avoid = the jellyfish
subject-goal = the goal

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
reason-cut-off = Cut off by { $by }.
barrier-current = a current that flows the wrong way
barrier-gap = a gap that takes size { $size }: the shark is { $shark }
barrier-gate = a gate that is shut until the next meal
barrier-fish = a fish of size { $size }, which is too big to pass
barrier-rock = rock
reason-further = It is { $steps } steps away, and the nearest food is only { $nearest }.
reason-lower = Just as near ({ $steps }), but the other fish is higher up.
reason-further-right = Just as near ({ $steps }) and as high, but the other fish is further left.
hunt-status = Move { $second }  ·  Size { $size }  ·  { $fish } fish left
hunt-total = { $seconds } { $seconds ->
        [one] move
       *[other] moves
    }  ·  { $meals } { $meals ->
        [one] meal
       *[other] meals
    }  ·  size { $size }
picture-failed = The picture could not be made: { $cause }
render-no-challenge = { $level }: the level has no challenge, so there is no solution to draw
render-race-search = { $level }: a race's solution is steered, so there is no search for --search to show
render-best-known = { $level }: the search stopped early, so this is only the best solution known

## Pieces and goals

piece-rock = Rock
piece-bait = Bait of size { $size }
piece-current-up = Current up
piece-current-left = Current left
piece-current-right = Current right
piece-current-down = Current down
piece-gap = Gap { $size }
piece-gate-open = Open gate
piece-gate-shut = Shut gate
race-score = { $meals ->
    [one] 1 meal
   *[other] { $meals } meals
} in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
goal-eat-all = Eat every fish
goal-reach-size = Grow to size { $size }
goal-within = Finish within { $seconds } { $seconds ->
        [one] move
       *[other] moves
    }
goal-spare = Spare the fish at { $cell }
goal-last-meal = Eat the fish at { $cell } last
goal-in-order = Eat the { $count } flagged fish in order
goal-visit = Fetch the pearl at { $cell }
goal-avoid = Miss the jellyfish at { $cell }
goals-spare = { $count ->
    [one] Spare the friend
   *[other] Spare all { $count } friends
}
goals-last-meal = Eat dessert last
goals-visit = { $count ->
    [one] Fetch the pearl
   *[other] Pearls { $met }/{ $count }
}
goals-avoid = { $count ->
    [one] Miss the jellyfish
   *[other] Miss all { $count } jellyfish
}
broke-at = At move { $second }, { $how }
broke-eat-all = the hunt ended with { $fish } fish uneaten.
broke-reach-size = the hunt ended at size { $size }, short of { $wanted }.
broke-within = time ran out. The hunt takes { $seconds } moves, and the limit is { $limit }.
broke-spare = the shark ate a friend.
broke-last-meal-early = dessert was eaten too early.
broke-last-meal-uneaten = the hunt ended with dessert uneaten.
broke-order = a flagged fish was eaten out of turn.
broke-order-uneaten = the hunt ended with a flagged fish uneaten.
broke-visit = the hunt ended with a pearl left behind.
broke-avoid = the shark swam into a jellyfish.

## Reading a level in any form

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
ron-unknown-version = the version must be the number 1 or 2
ron-needs-version-2 = `{ $what }` is not in version 1; write `version: 2` to use it
ron-level-newer-than-pack = a level in this pack needs version 2; write `version: 2` here too
ron-list-too-long = this list has more than { $max } entries
ron-unknown-mark = `{ $mark }` is not a mark; use . for water, ~ for deep water, 1-8 for fish, S for the shark, # for rock, ^ < > v for currents, a-i for gaps, and + or x for gates
ron-empty-pack = the pack has no levels
ron-only-manifest = this only lists a pack's files; open the folder that it is in
ron-not-a-file-name = `{ $name }` is not the name of a file in the pack's own folder
ron-side-not-listed = `{ $name }` is in `side` but not in `levels`; a side level goes in both
ron-side-out-of-pack = `side` takes the numbers of the pack's levels, from 1 to { $levels }

## Reading and writing judge text

judge-no-board = no board was found; expected a RON level, a share code, or N rows of N numbers
judge-not-a-cell = `{ $word }` is not a cell; use 0 for water, 1-8 for fish and 9 for the shark
judge-empty-cell = this cell is empty; write 0 for water, or give the spreadsheet as many rows as columns
judge-side-out-of-range = the board's size is out of range; boards go from 1×1 to { $max }×{ $max }
judge-side-differs = N is { $side }, but the rows have { $cells } cells
judge-missing-rows =
    a row is missing: the board ends here after { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }, but needs { $side }
judge-extra-row = this row is one too many for a { $side }×{ $side } board
judge-not-square = these { $numbers } numbers make no square board; a board on one line is N×N cells, with or without N first
judge-count-differs =
    this counts { $count ->
        [one] 1 board
       *[other] { $count } boards
    }, but the text holds { $boards }
judge-loose-number = this number is not a board's N, a count of boards or an answer; cells need spaces or commas between them
judge-refuses-shape = judge text holds only square boards, and this one is { $rows }×{ $cols }
judge-refuses-rock = judge text has no rocks, and there is one at { $cell }
judge-refuses-current = judge text has no currents, and there is one at { $cell }
judge-refuses-gap = judge text has no gaps, and there is one at { $cell }
judge-refuses-gate = judge text has no gates, and there is one at { $cell }
judge-refuses-shark-size = in judge text the shark starts at size { $usual }, and this one starts at { $size }
judge-drops-name = judge text drops the level's name
judge-drops-author = judge text drops the author
judge-drops-intro = judge text drops the intro
judge-drops-hint = judge text drops the hint
judge-drops-water = judge text drops `water`, the level's look
judge-drops-challenge = judge text drops the challenge
judge-drops-deep = judge text turns deep water into plain water

## Reading share codes

code-cut-short = the share code is cut short; copy all of it again
code-damaged = the share code is damaged or incomplete; copy it again
code-too-large = the share code expands to more than { $max } MiB, the most a level may be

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
solve-meal = second { $second }: eats { $cell }, fish { $fish }, distance { $distance }, size { $size }
solve-meal-tied = second { $second }: eats { $cell }, fish { $fish }, distance { $distance }, tied with { $others }, size { $size }
solve-end = The shark calls for help at second { $second }, with { $fish } fish left.
convert-drops-pack = the pack's title and author are dropped
convert-drops-side = which levels are off the main path is dropped
pack-already-there = This pack is in My levels already.
convert-single-cell = a 1×1 board can be read from judge text only when it is alone
convert-too-large = the result would be larger than { $max } MiB, and could not be read back

## The judge command

program-unknown-language = { $file } is not a .c, .cpp, .java, .py or .js file; for any other program, write its command after --, as in: sharkling judge -- ./mine
program-no-tool = the compiler or interpreter for this file is not on the PATH (looked for { $tools }); install it, or write your own command after --
program-no-command = { $program }: there is no such program, or it is not executable; one in this folder is written ./NAME
program-cannot-run = { $program }: it cannot be run ({ $reason })
program-no-temporary = a temporary file cannot be written ({ $reason })
program-no-interrupt = Ctrl+C could not be made to stop the program, so it was not run ({ $reason })
program-cancelled = interrupted
program-bad-limit = it must be a number of seconds from 0.01 to 3600
judging-compile = Compiling
judging-boards = Trying { $boards } boards
judging-failure = It failed. Shrinking the board, and looking for the mistake
judged-accepted = Accepted: right on all { $boards } boards. The slowest took { $slowest } s, of the { $limit } s allowed.
judged-compile-error = Compile error:
judged-visual-cpp = This looks like code for Visual C++. Use scanf, int main and standard headers, or build it there and give its command: sharkling judge -- mine.exe
judged-wrong-answer = Wrong answer
judged-time-limit = Time limit exceeded
judged-memory = Out of memory
judged-crash = Crash
judged-on-board = { $verdict } on this board:
judged-on-minimal = { $verdict } on this board, from which no fish, row or column can go:
judged-answer = The answer is { $answer }. Cells are (row, col), from 0:
judged-answer-none = The answer is 0: the shark can reach nothing that it can eat.
judged-watch = The board is saved. To watch the hunt on it:
judged-watch-ghost = The board is saved. To watch a ghost make this mistake beside the true shark:
fault-number = Your program printed { $got }.
fault-no-output = Your program printed nothing. The answer goes to standard output, even when it is 0.
fault-extra = Your program printed the right answer, but other things too. Remove the debug prints, or send them to standard error:
fault-text = Your program must print one whole number and nothing else, so remove any debug prints. It printed:
fault-flood = Your program kept printing, and was stopped. Look for a debug print in a loop that never ends. It began:
fault-crash = Your program crashed ({ $status }). Its standard error ends:
fault-crash-silent = Your program crashed ({ $status }), and wrote nothing to standard error. Check array bounds and the depth of recursion, and that main returns 0.
fault-crash-after = Your program printed the right answer, but then failed ({ $status }). Check that main returns 0, and that it reads nothing after the board.
fault-late = Your program is too slow: it took { $took } s, and the limit is { $limit } s.
fault-slow = Your program is too slow: it was stopped at the limit of { $limit } s, though it finishes easier boards.
fault-slow-advice = Search once for each meal, not once for each fish, and mark a cell as visited when it joins the queue.
fault-endless = Your program seems never to end: it was still at work after { $after } s.
fault-idle = Your program had not ended after { $after } s, and was hardly using the processor. It may be asleep, or waiting for more input or for another process.
fault-memory = Your program ran out of memory, of which it may use up to { $mebibytes } MiB. A queue may be growing without end: mark a cell as visited when it joins the queue.
explain-mistake =
    The mistake: { $name }.
    A program with this mistake does exactly as yours did on all { $boards } boards tried.
explain-none = No known mistake explains all its answers. It failed like this on { $failed } of { $boards } boards.
explain-always = It passed none at all. Check that it reads standard input, and not a file such as input.txt.
explain-always-busy = It passed none at all. Check that the search marks the cells that it has visited, that the hunt stops when the search finds nothing, and that it reads nothing after the board.
explain-nothing-shared = Nothing plain sets those boards apart from the ones that it passed.
explain-shared = On every board that it failed:
explain-passed-alike = That is true of { $alike ->
        [0] none
       *[other] { $alike }
    } of the { $passed } that it passed.
pattern-same = Each time, it printed { $number }.
pattern-over-by = Each time, its answer was { $by } too large.
pattern-under-by = Each time, its answer was { $by } too small.
pattern-over = Each time, its answer was too large.
pattern-under = Each time, its answer was too small.
alike-no-fish = there are no fish
alike-no-meal = the shark eats nothing
alike-meals = the shark eats at least { $least } fish
alike-starts-first = the shark starts in the first row or column
alike-starts-last = the shark starts in the last row or column
alike-first-row = the shark swims in the first row
alike-first-column = the shark swims in the first column
alike-last-row = the shark swims in the last row
alike-last-column = the shark swims in the last column
alike-first-edge = the shark swims in the first row or column
alike-last-edge = the shark swims in the last row or column
alike-tie = { $least } or more fish tie for nearest
alike-tie-in-row = two fish in one row tie for nearest
alike-prey-left = the hunt ends with a smaller fish that cannot be reached
alike-prey-walled-in = at some point, a smaller fish cannot be reached
alike-fish-left = some fish are never eaten
alike-through-equal = the shark swims through a fish of its own size
alike-detour = the shark has to swim round larger fish
alike-through-start = the shark swims back through its starting cell
alike-size = the shark grows to size { $least } or more
alike-largest-meal = the shark eats a fish of size { $least } or more
alike-side = N is { $least } or more (is an array or a queue too small?)
alike-route = a meal is { $least } or more steps away
alike-answer = the answer is { $least } or more
alike-fish = there are { $least } or more fish

## Known mistakes in a solution, and their fixes

mistake-first-found = Taking the first fish found
fix-first-found = Finish the whole ring at the shortest distance, then take the smallest (row, col). No order of directions does that for you.
mistake-left-before-top = Leftmost before topmost
fix-left-before-top = Compare rows first. Check that x and y are not swapped.
mistake-straight-line = Straight-line distance
fix-straight-line = Use the length of the route, not the difference of the coordinates.
mistake-chosen-by-straight-line = Choosing by straight line
fix-chosen-by-straight-line = Choose the fish by the length of its route too, not by the difference of the coordinates.
mistake-eating-an-equal = Eating an equal fish
fix-eating-an-equal = A fish is food when 0 < fish < size.
mistake-blocked-by-an-equal = Being blocked by an equal fish
fix-blocked-by-an-equal = A cell can be entered when fish <= size.
mistake-leftover-nine = The starting 9 left on the board
fix-leftover-nine = Set the starting cell to 0 when reading the board.
mistake-eating-itself = The shark eating itself past size 9
fix-eating-itself = Keep the shark's position in a variable, not as a 9 on the board.
mistake-count-not-reset = The meal count not reset
fix-count-not-reset = Set the count to 0 each time the shark grows.
mistake-growing-late = Growing a meal late
fix-growing-late = Count the meal, then grow at once if the count equals the size, before the next search.
mistake-out-of-reach = Waiting for prey that cannot be reached
fix-out-of-reach = Stop when the search finds nothing, whatever is left on the board.
mistake-giving-up = Giving up when any prey is out of reach
fix-giving-up = Pass over a fish that cannot be reached, and stop only when none can be.
mistake-missing-the-edge = Missing the first row and column
fix-missing-the-edge = Counted from 0, a cell is on the board when 0 <= row < N and 0 <= col < N.
mistake-small-infinity = A small number used as infinity
fix-small-infinity = A fish { $steps } or more steps away is overlooked. Routes can be over 200 steps long, so start the nearest distance above N × N.
fix-small-type = A fish { $steps } or more steps away is overlooked. Routes can be over 200 steps long: keep distances in an int, not a char or a byte, and start the nearest above N × N.
mistake-joined-coordinates = Joined-up coordinates that collide
fix-joined-times-ten = As row × 10 + col, (0, 10) and (1, 0) are the same key. Mark visited cells in a two-dimensional array.
fix-joined-text = Joined as text, (1, 11) and (11, 1) are the same key. Mark visited cells in a two-dimensional array.
mistake-unknown = no such mistake; the known ones are { $ids }

## Starting up

launch-no-display = There is no display to open a window on, but solve, check, convert, generate and render work without one.
launch-no-adapter = No graphics adapter could draw the game. { $advice }
launch-advice-windows = Update the graphics driver, from Windows Update or from the website of Intel, AMD or NVIDIA.
launch-advice-macos = Restart the Mac, and install any updates to macOS. The game needs Metal, which some virtual machines lack.
launch-advice-linux = Install your graphics card's Vulkan or OpenGL driver, such as mesa-vulkan-drivers on Debian and Ubuntu.
launch-crashed = Sharkling has crashed. Your progress is saved, and unsaved work in the editor will be offered at the next start.
launch-graphics-lost = The graphics adapter stopped working. Your progress is saved, so start the game again. If this keeps happening: { $advice }
launch-with-log = { $message } The details are in { $log }
task-failed = Something went wrong, and that could not be finished. The details are in { $log }
launch-not-built = This copy was built without the "game" feature, so it has no window. See --help for what it can do.
language-needs-font = This computer has no font for the language "{ $code }", so the game stays in English. For Korean, install a Hangul font such as fonts-nanum or fonts-noto-cjk, then start the game again.

## Buttons and notices

button-ok = OK
button-cancel = Cancel
button-clear = Clear
button-open = Open…
button-paste = Paste
notice-problem = That didn't work
mode-watch = Watch
mode-puzzle = Puzzle
mode-race = Race

## The title screen and level select

title-play = Play
title-editor = Editor
title-quit = Quit
title-welcome = A hungry little shark is waiting for you.
title-next-up = Next up: { $name }
title-all-solved = Every level is solved. Try Endless!
title-side-left = The path is done. Off it, { $count ->
        [one] 1 harder level
       *[other] { $count } harder levels
    } to go!
levels-title = Levels
levels-mine = My levels
levels-solved = { $count } of { $of } solved
levels-perfect = { $count } perfect
levels-side = { $count } of { $of } off the path
levels-broken = Can't be played yet. Click to see why.
levels-empty = Nothing here yet. Build a level in the editor, paste one from a friend, or put level files in this folder:
levels-empty-pack = This pack is empty. Choose New level, move a level here from its menu, or put level files in the pack's folder:
level-untitled = Untitled level
level-by = by { $author }
level-in-pack = { $pack }  ·  { $number }/{ $of }
level-off-path = { $pack }  ·  off the path
card-best = { $mode }  ·  { $seconds } { $seconds ->
        [one] move
       *[other] moves
    }
card-best-race = { $meals } fish  ·  { $moves } moves
card-side = Off the path · harder
for-programmers = For programmers
levels-paste-judge = Paste judge text
map-title = Map
map-scene = Watch this chapter's scene
looks-title = Looks
looks-about = A perfect result earns a star, and stars unlock looks. You have { $stars }.
looks-at-the-end = At the end
looks-earned = New look: { $look }! Try it on under Looks, on the map.
look-plain = Just me
look-sailor = Sailor
look-tiger = Tiger
look-pirate = Pirate
look-blossom = Blossom
look-scholar = Scholar
look-glow = Glow
look-gold = Gold
look-crown = Crown

## My levels

mine-manage = Edit, rename, move or delete
mine-shared-file = Its file holds { $count } boards. Moving or deleting it takes them all.
mine-rename = Rename
mine-duplicate = Duplicate
mine-earlier = Move earlier
mine-later = Move later
mine-off-path = Take off the main path
mine-on-path = Put back on the main path
mine-move-to = Move to { $pack }
mine-delete = Delete
mine-deleted = "{ $name }" is now in Recently deleted.
mine-new-pack = New pack
mine-delete-pack = Delete pack
mine-export-pack = Export pack
mine-copy-pack = Copy pack
mine-manage-pack = More
mine-set-author = Set the author
mine-trash = Recently deleted
mine-trash-empty = Nothing has been deleted.
mine-trash-restore = Choose one to bring it back.
folder-open = Open folder
folder-not-opened = No file manager could be started. The folder is { $path }
saved-title = Saved

## Bringing and sharing levels

paste-reading = Reading…
paste-empty = Copy a board, a level or a share code first, then paste it here.
paste-failed = The pasted text is not a level: { $cause }
paste-failed-at =
    Pasted text, line { $line }, column { $column }: { $cause }

    { $text }
pack-importing = Adding the pack to My levels…
pack-imported = The pack is in My levels, with { $count } { $count ->
        [one] level
       *[other] levels
    }.
update-title = You have this pack already
update-ask = This is another edition of "{ $title }". Updating keeps your marks and your own changes.
update-nothing-new = This has nothing new for "{ $title }". Keep both to have a fresh copy beside the one you have changed.
update-yes = Update
update-keep-both = Keep both
update-working = Updating the pack…
update-done = The pack is updated
update-updated = • Updated: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-new-boards = • Of those, with a new board or challenge, and so no mark yet: { $count }
update-added = • New: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-removed = • Taken out by the author: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-both-changed = • Changed by both of you, and kept in both versions: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-both-unrecorded = • Kept in both versions, as there is no record of who changed what: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-own-kept = • Kept as yours: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-left-out = • Removed by you, and left out: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-rearranged = • A new order, or other levels off the path
update-retitled = • A new title or author
update-trashed = What was replaced or taken out is in Recently deleted.
send-checking = Checking that every level can be won…
send-warning = Before you share this pack
send-no-solution = "{ $name }" cannot be won.
send-none-found = "{ $name }" may have no solution: the search stopped before it found one.
send-not-valid = "{ $name }" is not a valid level, and will be left out.
send-more = And { $count } more.
send-export-anyway = Export anyway
send-copy-anyway = Copy anyway
choose-board = Which board?
choose-board-number = Board { $number }
file-dialog-missing = This desktop has no file dialog. Use My levels instead, or install xdg-desktop-portal or zenity.
file-filter-levels = Levels and boards
file-filter-all = All files
file-reloaded = The file changed, and has been reloaded.
share-code = Copy share code
share-ron = Copy as RON
share-judge = Copy as judge text
share-keep = Keep in My levels
share-no-clipboard = The clipboard could not be used: { $cause }
shared-code = Share code copied. Paste it into any chat.
shared-ron = Copied as RON.
shared-judge = Copied as judge text.
shared-pack = Pack copied. A friend adds it with Paste.
shared-kept = Kept in My levels.
export-title = Export a picture
export-gif = Animated GIF
export-gif-search = Animated GIF, with the search
export-png = PNG of the whole route
export-png-search = PNG of this moment's search
export-working = Drawing the hunt…

## Endless and the ending

endless-title = Endless
endless-about = A new level every time. Every puzzle has a solution, and every race can be won.
endless-daily = Today's puzzle
endless-daily-about = The same for everyone, with a new one at midnight UTC.
endless-making = Making a level…
endless-failed = No level came of that. Please try again.
ending-title = All grown up
ending-story = The little shark who once called for help after every snack now knows every current of the sea, and so do you. Thank you for playing!
ending-tally = You have solved { $solved } of the { $levels } levels on the path, { $perfect } of them perfectly.
ending-side = Of the { $levels } harder ones off the path, you have solved { $solved }.
story-chapter = Chapter { $number }
story-next = Next
story-skip = Skip
story-shark = Sharkling
host-lagoon = Mum
story-lagoon-1 = Time to catch your own supper, little one. Call me when there's nothing left.
story-lagoon-2 = Easy! I just swim at the nearest snack. Every single time.
story-lagoon-3 = That is what worries me. Someone had better move a few rocks for you.
host-coral = Mr. Puff, the doorman
story-coral-1 = Halt! In Coral Town, a fish your own size is a door. A bigger one is a wall.
story-coral-2 = What if I hold my breath and look bigger?
story-coral-3 = I have tried that for years. You will simply have to eat.
host-kelp = Otto, who is not lost
story-kelp-1 = Ah, a traveller! Take it from me: in this forest, what looks near is often far.
story-kelp-2 = Which way is the Old King's palace? They say he's the biggest meal in the sea.
story-kelp-3 = Left, left, left, and left again. I have been on my way there for three years.
host-stream = Postmaster Shelly
story-stream-1 = Mind the currents, youngster! They only go one way.
story-stream-2 = But how do I get back?
story-stream-3 = By another road. I once took forty years to return a parcel next door.
host-wreck = Inky, the locksmith
story-wreck-1 = Eight arms, eighty keys, and not one of them fits. Down here the locks are fish.
story-wreck-2 = Then what are the keys?
story-wreck-3 = Lunch. Grow at just the right moment, and anything opens.
host-ice = Dumpling, the seal
story-ice-1 = Don't mind me. I fitted through this gap before breakfast.
story-ice-2 = But bigger is always better. Isn't it?
story-ice-3 = Go through first, and eat second. And send help.
host-ruins = Captain Tock, the gatekeeper
story-ruins-1 = Tick! With every meal the tide turns. Open gates shut, and shut gates open.
story-ruins-2 = Every meal? Even a very small one?
story-ruins-3 = Tock! Especially those. Be on the right side when you swallow.
host-vents = Chef Fuzz
story-vents-1 = Currents, gaps and gates, all in one pot! My finest stew.
story-vents-2 = Phew, it's hot. Is it much further to the King?
story-vents-3 = Just downstairs. Finish all this, and you will be nearly his size.
host-palace = The Old King
story-palace-1 = Who dares to swim in Our deep? We have been the biggest for three hundred years.
story-palace-2 = I'm Sharkling. I came all the way from the Shallows, and I've been eating.
story-palace-3 = Then find your way through Our palace, if you can. Why are you looking at Us like that?
story-ending-1 = I did it. I ate the Old King. He is… very wriggly. Hic!
story-ending-2 = Ptoo! Three hundred years, and never once have We been dessert.
story-ending-3 = You read the sea better than We ever did. Catch! It is Our second-best crown.
story-ending-4 = You didn't call, so I came anyway. Look at you! When did you get bigger than me?
story-ending-5 = There's nothing left to eat, Mum, and I don't need any help. Shall we just go for a swim?

## Watching

stat-size = Size { $size }
stat-hunger = { $meals } { $meals ->
        [one] meal
       *[other] meals
    } to grow
stat-seconds = { $seconds } { $seconds ->
        [one] move
       *[other] moves
    }
stat-fish-left = { $fish } fish left
caption-watch = The shark goes for the nearest fish that is smaller than itself. Point at any fish to ask about it.
study-ring = Ring
mistake-about = A bug that many programs have: the ghost takes the first fish it finds, looking up, left, right, down.
mistake-totals = Right: { $right }  ·  Ghost: { $wrong }
mistake-totals-endless = Right: { $right }  ·  Ghost: never ends
mistake-jump = They part at meal { $meal }
mistake-harmless = On this board it picks the same fish every time.
mistake-parting = Visiting cells in this order, the ghost finds { $first } first. But { $target } is just as near, and higher or further left.
log-title = Meals: { $eaten } of { $meals }
log-second = Move { $second }
log-grew = grew to { $size }
log-earlier = Earlier meals
log-later = Later meals
menu-watch = Watch it
menu-puzzle = Play the puzzle
menu-race = Race it
watch-autoplay = Go on to the next board
cinema-leave = Press { $key } or click to bring the interface back.

## Puzzles and races

goals-title = Goals
tray-bait = Bait { $size }
caption-place = Click the water to put a piece there. The arrows show where the shark will go first.
caption-place-keys = Move the frame, and press { $key } to put a piece there or take it back.
caption-placed = Click to take this piece back, or drag it somewhere else.
caption-release = Ready? Press { $key } to release the shark, or keep moving pieces.
caption-deep = Deep water: the shark can swim here, but no piece can go here.
caption-current = A current is one-way: the shark leaves it only the way it flows.
caption-gap = This gap takes a shark of size { $size } or smaller.
caption-gap-tight = Too tight: this gap takes size { $size }, and the shark is { $shark }.
caption-gate-open = This gate is open. The next meal will shut it.
caption-gate-shut = This gate is shut. The next meal will open it.
caption-race = Steer with { $keys }, or click where to swim. There is no hurry: the ghost moves when you do.
caption-race-steps = Click to swim there in { $steps } { $steps ->
        [one] move
       *[other] moves
    }.
caption-race-behind = The ghost has finished. Undo some moves, or restart.
caption-race-over = Nothing is left to eat.
caption-race-ended = That move ended the race, with food left. { $why }
race-goal = Do better than the ghost's { $score }
race-meals-first = More meals win, however long they take. With as many, fewer moves win.
race-yours = You: { $score }
race-ghosts = Ghost: { $score }
hint-thinking = Thinking…
hint-can-work = The pieces you have placed can still work.
hint-cannot-work = The pieces you have placed can't all stay where they are.
hint-place-first = Place a piece and I'll say if it can work, or ask again to see one.
hint-no-solution = This puzzle has no solution.
hint-unknown = There are too many layouts to tell in time.
hint-piece = { $piece }: try { $cell }.
hint-piece-starred = { $piece }: try the starred cell.
hint-all = The stars mark a whole solution.
hint-race = Eat the starred fish next. From here, the best finish is { $score }.
hint-race-unproven = Try the starred fish next. That can make { $score }, though there may be a better way.
result-perfect = Perfect!
result-solved = Solved!
result-unsolved = Not yet
result-best = { $result }, and nothing is better.
result-can-improve = { $result }. For a star: { $best }.
result-checking = { $result }. Checking for a better way…
result-unproven = { $result }. This board is too large to prove a best.
result-beaten = You made { $result }, and the ghost { $hunt }.
result-watched = The shark ate all it could, then called for help.
result-again = Try again
result-next = Next level
result-next-chapter = Next chapter
result-another = Another one
result-ending = The end
result-to-editor = Back to the editor
act-call-1 = Mum! There's nothing left I can eat!
act-call-2 = Mum! I finished!
act-call-3 = Mum? Is there any more?
act-cheer-1 = Did you see that?
act-cheer-2 = All part of the plan!
act-cheer-3 = Ta-da!
act-rumble-1 = But I'm still hungry…
act-rumble-2 = I can SEE it from here!
act-rumble-3 = That wasn't me. That was my tummy.
act-puff-1 = Am I big enough now?
act-puff-2 = Hnnng! Nearly… there…
act-puff-3 = I'm big on the inside.
act-pant-1 = Just… five more… minutes…
act-pant-2 = Who made the sea so long?
act-pant-3 = I took the scenic route.
act-gulp-1 = Oh no. That was Gerald.
act-gulp-2 = Friend? What friend?
act-gulp-3 = I only meant to say hello!
act-hiccup-1 = Hic! Dessert first was a mistake.
act-hiccup-2 = Don't tell Mum. Hic!
act-hiccup-3 = It was just so… cherry. Hic!
act-reel-1 = One, three… two?
act-reel-2 = I can't count on an empty stomach!
act-reel-3 = The flags were wiggling.
act-wonder-1 = Pearl? What pearl?
act-wonder-2 = I knew I forgot something.
act-wonder-3 = But you can't even eat them!
act-sting-1 = Ow! Ow! Spicy jelly!
act-sting-2 = That was NOT pudding!
act-sting-3 = By dose! By boor dose!

## How to play

how-title = How to play
how-rules = The hunt
how-challenges = Puzzles and races
how-passages = Currents, gaps, gates
how-food = A smaller fish is food. Its number sits in a circle.
how-door = A fish of the same size is a door: the shark swims through it. Its number sits in a diamond.
how-wall = A bigger fish is a wall, like a rock. Its number sits in a square.
how-nearest = The shark goes for the nearest food, one cell a move. In a tie it takes the highest, then the leftmost. Of equal routes it prefers up, then left, right, down.
how-grow = It grows after as many meals as its size. Then walls become doors, and doors become food.
how-end = When it can't reach any food, it calls for its mother and the hunt is over.
how-current = A current is one-way. The shark can enter from behind or either side, and leaves only the way it flows.
how-gap = A gap takes a shark no bigger than its number.
how-gap-tight = Growing closes a gap for good, so the order of meals matters.
how-gate = Every meal turns the tide: open gates shut, and shut gates open.
how-tide-shuts = This mark on a gate says that the next meal will shut it.
how-tide-opens = This mark says that the next meal will open it.
how-puzzle = In a puzzle, place pieces as they come, unturned, and then release the shark. A rock makes it take another way.
how-bait = Bait is an ordinary fish that you put there, marked by a float. It can lure the shark, feed it, or stand in its way.
how-deep = Deep water can be swum through, but takes no piece.
how-race = In a race, you steer. Eat more than the ghost, which always takes the nearest fish, or as much in fewer moves.
how-solved = Meet every goal, or beat the ghost, and the level is solved.
how-perfect = Get the best result there is, and it is perfect.
how-eat-all = Eat every fish, bait included.
how-reach-size = Grow to at least a given size.
how-within = Finish the hunt in time.
how-spare = The fish with a heart must not be eaten.
how-last-meal = The fish with cherries is dessert: it must be the last meal.
how-in-order = Flagged fish must be eaten in order. Other meals may come between.
how-visit = The shark must swim over the pearl.
how-avoid = The shark must never touch the jellyfish. It won't dodge by itself!

## Settings and controls

settings-title = Settings
settings-language = Language
settings-auto = Auto
settings-on = On
settings-off = Off
settings-music = Music
settings-effects = Sound effects
settings-mute = Mute everything
settings-fullscreen = Fullscreen
settings-scale = Interface size
settings-scale-held = This window has room for { $percent }%. A larger one has room for more.
settings-speed = Starting speed
settings-reduced-motion = Reduced motion
settings-plain-view = Plain, high-contrast board
controls-title = Controls
controls-how = Choose a key to change it.
controls-keyboard = Keyboard
controls-gamepad = Gamepad
controls-mouse = The mouse wheel or a pinch zooms. Drag with the middle button, or use the right stick, to pan.
controls-press = Press one…
controls-reset = Reset all
controls-conflict = Same binding as: { $other }
context-menu = Menus
context-watch = Watching
context-place = Puzzles
context-race = Races
context-edit = Editor
action-up = Up
action-left = Left
action-right = Right
action-down = Down
action-confirm = Choose or place
action-play-pause = Play or pause
action-step-back = Back one move
action-step-forward = Forward one move
action-previous-meal = Previous meal
action-next-meal = Next meal
action-to-start = To the start
action-to-end = To the end
action-slower = Slower
action-faster = Faster
action-search = Why that fish?
action-previous-ring = Previous ring
action-next-ring = Next ring
action-next-fish = Ask about the next fish
action-mistake = A buggy program
action-parting = Where the mistake first shows
action-cinema = Hide the interface
action-study = Study
action-distances = Distances
action-release = Release the shark
action-next-piece = Next piece
action-erase = Remove
action-clear-pieces = Take back all pieces
action-hint = Hint
action-restart = Restart
action-undo = Undo
action-redo = Redo
action-playtest = Playtest
action-brush = Brush
action-line = Line
action-rectangle = Rectangle
action-fill = Fill
action-picker = Picker
action-select = Select and move
action-water = Water
action-deep-water = Deep water, which takes no piece
action-rock = Rock
action-current = Current
action-gap = Gap
action-gate = Gate
action-mirror = Mirror painting
action-fish-1 = Fish of size 1
action-fish-2 = Fish of size 2
action-fish-3 = Fish of size 3
action-fish-4 = Fish of size 4
action-fish-5 = Fish of size 5
action-fish-6 = Fish of size 6
action-fish-7 = Fish of size 7
action-fish-8 = Fish of size 8
action-shark = The shark
action-flip-across = Flip left to right
action-flip-over = Flip top to bottom
action-rotate = Rotate clockwise
action-scatter = Fill at random
action-select-all = Select all
action-cut = Cut
action-save = Save
action-save-as = Save as…
action-new = New level
action-edit = Open in the editor
action-export = Export…
action-copy = Copy
action-paste = Paste a board, level or share code
action-open = Open a file…
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-fit = Fit the board
action-follow = Follow the shark
action-pan-up = Pan up
action-pan-left = Pan left
action-pan-right = Pan right
action-pan-down = Pan down
action-back = Back
action-next-control = Next button
action-previous-control = Previous button
action-more = More
action-controls = Controls
action-mute = Mute
action-fullscreen = Fullscreen

## The editor

editor-unsaved = Unsaved changes
editor-saved = Saved
editor-no-file = Not in My levels yet
editor-previous-level = Previous level in the pack
editor-next-level = Next level in the pack
editor-new-in-pack = New level in this pack
editor-no-neighbour = No level further that way can be edited in place.
editor-copied = Selection copied. Paste it with the Paste button.
editor-goals-cropped = { $count ->
        [one] A goal was on a cell that has gone, and went with it.
       *[other] Goals were on { $count } cells that have gone, and went with them.
    } Undo brings everything back.
editor-not-valid = Not yet: { $problem }.
tab-board = Board
tab-challenge = Challenge
tab-design = Design
tab-text = Text
tool-brush = Drag to paint. Right-click to erase.
tool-line = Drag to draw a line.
tool-outline = Drag to draw an outline. Choose the tool again for a filled one.
tool-filled = Drag to draw a filled rectangle. Choose the tool again for an outline.
tool-fill = Click to fill a whole area.
tool-picker = Click a cell to paint with what is in it.
tool-select = Drag to select, then drag the selection to move it.
tool-paste = Click where the copy's top left corner should go.
tool-goal-water = Click the water that this goal is about.
tool-goal-fish = Click the fish that this goal is about.
tool-order = Click the fish in order. Click one again to finish.
tool-piece = Click the water to try this piece there. Orange cells are where it stands in a win.
tool-lock = Click or drag to lock cells, which Surprise me then leaves alone.
mirror-none = Mirror
mirror-left-right = Left, right
mirror-top-bottom = Up, down
mirror-both = Four ways
board-whole = The whole board
board-selection = The selection
board-clear = Clear the board
board-shark-size = Shark's size
board-water = Water
water-lagoon = Lagoon
water-coral = Coral
water-kelp = Kelp
water-stream = Stream
water-wreck = Wreck
water-ice = Ice
water-ruins = Ruins
water-vents = Vents
water-palace = Palace
board-top = Rows, at top
board-bottom = Rows, at bottom
board-left = Columns, at left
board-right = Columns, at right
board-resize = Set the size…
board-resize-rule = Give rows and columns from 1 to { $max }, like 8 x 12.
challenge-watch = With no challenge, the level is for watching.
challenge-add-piece = Add a piece
challenge-add-goal = Add a goal
challenge-tray = The player gets
challenge-remove = Remove
challenge-number = Change the number
challenge-mute = Switch this goal off for a moment, or on again
challenge-not-a-number = "{ $text }" is not a whole number.
text-name = Name
text-author = Author
text-intro = Intro
text-hint = Hint
verdict-uneaten = { $fish ->
        [0] Unaided, it eats every fish.
       *[other] Unaided, it never gets { $fish } fish (×).
    }
verdict-route = Show or hide the route
verdict-problem = To fix: { $problem }.
verdict-solving = Solving… { $percent }%
verdict-stopped = Stopped before the solver had finished.
verdict-go-on = Go on solving
verdict-solvable = { $solutions } of { $layouts } layouts { $solutions ->
        [one] wins
       *[other] win
    }. Best: { $best } moves.
verdict-solvable-early = Solvable. The search stopped early: { $solutions } of the first { $layouts } layouts win, the best so far in { $best } moves.
verdict-unsolvable = None of the { $layouts } layouts wins.
verdict-unknown = The search stopped early, with no win in the first { $layouts } layouts.
verdict-needs-no-pieces = It is won with no pieces at all.
verdict-step-through = See the wins
verdict-hunt = Hunt { $number } of { $of }
verdict-own-layout = Your layout
verdict-earlier = The winning hunt before
verdict-later = The next winning hunt
verdict-pin = Pin these pieces as the intended solution
verdict-unpin = Unpin the intended solution
verdict-clear = Take the trial pieces off
verdict-muted = { $count ->
        [one] A goal is
       *[other] { $count } goals are
    } switched off, here but not in a playtest.
trial-wins = These pieces win.
trial-loses = These pieces lose. { $how }
pinned-broken = The pinned solution is broken. { $how }
pinned-displaced = One of its pieces has lost its cell, or is no longer offered.
trial-idea = { $layouts ->
        [one] No other layout makes this hunt.
       *[other] { $layouts } winning layouts make this same hunt.
    }
verdict-hunts = { $hunts ->
        [one] They all make the same hunt.
       *[other] They make { $hunts } different hunts.
    }
verdict-hunts-shown = They make { $hunts } different hunts. The arrows step through the quickest { $shown }.
verdict-census-early = The hunts and heat maps cover only the layouts that there was time for.
verdict-see-design = The Design tab says why.
design-no-puzzle = Sketch a board, and let Surprise me make a puzzle of it. Or add pieces and goals under Challenge, and come back to tighten it.
design-try = Try a piece
design-time-limit = Set the time limit to the best time
design-show-miss = Show the nearest miss
design-muted = Switched off: { $goal }
tighten = Tighten
tighten-tip = Suggests edits that keep the pinned solution and remove others
tighten-thinking = Weighing edits… { $percent }%
tighten-needs-pin = Pin a solution for Tighten to keep.
tighten-leaves = Leaves { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }
tighten-leaves-spare = Leaves { $solutions }, and a piece to spare
tighten-done = Only one solution is left.
tighten-nothing = No single edit keeps the pinned solution and removes another. Try pinning a different one.
tighten-same-hunt = The solutions that are left make one hunt, and no single edit tells them apart. If two pieces can change places, make them alike or take one away.
surprise-me = Surprise me
surprise-tip = Climbs from this board towards a tight, deep puzzle
surprise-lock = Lock cells, for Surprise me to leave alone
surprise-climbing = Looking for puzzles near this board…
surprise-nothing = No puzzle came of this board. Add a few fish, unlock some cells or make it smaller, and try again.
surprise-title = Some puzzles near your board
surprise-about = Choose one to go on with. Undo brings your own board back.
surprise-solutions = { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }
surprise-deep = Needs a plan
surprise-shallow = Gives way to tinkering
surprise-again = Look for others
verdict-race = It can be beaten: { $best }, against the hunt's { $hunt }.
verdict-race-early = It can be beaten: { $best }, against { $hunt }. The search stopped early, so there may be better.
verdict-race-unbeatable = It cannot be beaten: the hunt is already the best way.
verdict-race-unknown = The search stopped early without beating the hunt.
verdict-best-route = Show the best route
unsaved-title = Unsaved changes
unsaved-ask = The level in the editor has changes that are not saved.
unsaved-discard = Discard
open-elsewhere = Open another file…
save-as-title = Save as
save-as-name = Name the level. It will be saved as a new file in { $pack }.
save-elsewhere = Somewhere else…
save-failed = Not saved, but your work is still here
save-overwrite = Replace it, keeping a backup
saved-as = Saved as { $file }
saved-with-backup = Saved. The old file is kept as { $backup }
conflict-title = The file has changed
conflict-ask = Another program changed this level's file, and you have changed it here too. If you load the file, Undo brings your version back.
conflict-mine = Keep mine
conflict-theirs = Load the file
recover-title = Unsaved work was found
recover-ask = The game closed while "{ $name }" had changes that were not saved.
recover-yes = Recover it
recover-later = Ask me later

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
check-race-meals = race, hunt { $seconds } s for { $meals ->
        [one] 1 meal
       *[other] { $meals } meals
    }, { $best } for { $most } meals
check-race-stopped = { $figures } (stopped early)
check-best = best { $seconds } s
check-best-known = best known { $seconds } s
check-totals = { $passed } passed, { $failed } failed
check-needs-no-pieces = { $level }: the puzzle is solved with no pieces
check-no-solution = { $level }: the puzzle has no solution
check-none-found = { $level }: no solution was found before the search stopped
check-spare = { $level }: the puzzle has more pieces than any solution needs; spare: { $pieces }
check-remark = { $level }: { $remark }
check-unlisted = { $file }: pack.ron does not list this file
check-no-levels = { $file }: there are no levels in this folder

## A puzzle's design, in the editor and in `check`

design-fewer-pieces = It can be won with only { $fewest } of its { $offered } pieces.
design-deep = It is deep: its pieces only make sense together.
design-shallow = It gives way to tinkering: one improvement at a time will solve it.
design-idle-cells = { $count ->
        [one] The same layouts win without this
       *[other] The same layouts win without these
    }: { $things }.
design-idle-goal = The same layouts win without the goal { $goal }.
design-meeting = { $goal } is met by { $count } of { $layouts } layouts.
design-conflict = These goals can each be met, but never together: { $goals }.
design-nearest-miss = The nearest miss is { $pieces }. It fails { $goals }.
design-nearest-miss-unaided = The nearest miss uses no pieces. It fails { $goals }.
design-stopped = The study of this puzzle stopped early, so there may be more to say.
design-add-goal = Add the goal { $goal }
design-set-goal = Change a goal to { $goal }
design-add-tile = New at { $cell }: { $new }
design-remove-tile = Remove: { $old }
design-change-tile = { $old } becomes: { $new }
design-fish = Fish of size { $size }
design-water = Water
design-deep-water = Deep water
design-placed = { $piece } at { $cell }
design-goal = “{ $goal }”
design-list = { $list }, { $next }
design-list-more = { $list } and { $more } more

## Files that cannot be read or written

storage-no-home = cannot find your home folder, so there is nowhere to save
storage-changed-outside = { $file } has been changed by another program since it was opened
storage-cannot-read = cannot read { $file }: { $cause }
storage-cannot-save = cannot save { $file }: { $cause }
storage-cannot-move = cannot move { $file }: { $cause }
storage-cannot-remove = cannot remove { $file }: { $cause }

## The causes, which end those messages

storage-disk-full = the disk is full
storage-read-only = it is read-only
storage-forbidden = you do not have permission, or its folder is read-only
storage-missing = there is no such file or folder
storage-bad-name = that name cannot be used
storage-not-a-file = it is not an ordinary file
storage-not-a-folder = a file is in the way where a folder should be
storage-not-a-pack = it is not a pack's own folder
storage-busy = another copy of Sharkling is using it
storage-garbled = what was written did not read back the same
storage-too-large = the limit for a file is { $max } MiB
storage-not-one-level = it holds several levels; keep a copy of the one you want and change that
storage-not-ron = it is not a RON level, and saving would change its format; save a copy instead
storage-no-levels = the pack has no playable levels

## Saved data

storage-damaged-set-aside = { $file } was damaged, so it has been set aside as { $kept }
storage-newer-set-aside = { $file } is from a newer Sharkling, so it has been set aside as { $kept }

## The judge command

program-unknown-language = { $file } is not a .c, .cpp, .java, .py or .js file; for any other program, write its command after --, as in: sharkling judge -- ./mine
program-other-language =
    this language has to be built first; type these two commands:
    { $commands }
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
judged-filled-array = Baekjoon's GCC accepts this, and only this compiler refuses it. Give the array a constant size, such as 20, and judge it again.
judged-cpp-named-as-c = This is C++, but its name ends in .c. Name it .cpp, and submit it as C++.
judged-wrong-answer = Wrong answer
judged-time-limit = Time limit exceeded
judged-memory = Out of memory
judged-crash = Crash
judged-as-saved = { $verdict }, as the program is saved.
judged-on-board = { $verdict } on this board:
judged-on-minimal = { $verdict } on this board, from which no fish, row or column can go:
judged-answer = The answer is { $answer }. Cells are (row, col), from 0:
judged-answer-none = The answer is 0: the shark can reach nothing that it can eat.
judged-watch = The board is saved. To watch the hunt on it:
judged-watch-ghost = The board is saved. To watch a ghost make this mistake beside the true shark:
judged-watch-one-of-pair = The board is saved. To watch a ghost make one of these mistakes beside the true shark:
habit-local-file = It opens a file of your own, such as input.txt. Remove that, and use standard input and output.
habit-test-count = It reads a count of cases first, and this problem has none. Remove that, with its loop and any "#1" before the answer.
habit-debug-prints = It prints more than the answer. Remove the debug prints, or send them to standard error.
habit-line = line { $line }: { $code }
habit-output = On one board, it printed:
habit-hunt-right = With that set aside, its hunt is right on all { $boards } boards.
habit-hunt-wrong = With that set aside, its hunt is wrong too.
habit-hunt-unknown = Whether its hunt is right cannot be told until that is mended, since it may cause this failure too.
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
explain-pair = It makes two mistakes. A program with both does exactly as yours did on all { $boards } boards tried.
explain-one-of-pair = One mistake: { $name }.
explain-none = No known mistake explains all its answers. It failed like this on { $failed } of { $boards } boards.
explain-only-number = It printed { $number } whatever the board. Check that it reads standard input, and not a file such as input.txt, and that it finds the shark.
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
fix-passable-nine = The shark swims over the 9, but at size 10 it eats it as a fish. Set the starting cell to 0 when reading the board.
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

## Reading a level in any form

read-at-place = { $file }, line { $line }, column { $column }: { $cause }
read-in-file = { $file }: { $cause }
read-empty = there is nothing in it
read-too-large = it is larger than { $max } MiB, the most a level or pack may be
read-not-text = this is not text in UTF-8, UTF-16 or CP949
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
ron-unknown-version = the version must be the number 1
ron-list-too-long = this list has more than { $max } entries
ron-unknown-mark = `{ $mark }` is not a mark; use . for water, ~ for deep water, 1-8 for fish, S for the shark and # for rock
ron-empty-pack = the pack has no levels
ron-only-manifest = this only lists a pack's files; open the folder that it is in
ron-not-a-file-name = `{ $name }` is not the name of a file in the pack's own folder

## Reading and writing judge text

judge-no-board = no board was found; expected a RON level, a share code, or N rows of N numbers
judge-not-a-cell = `{ $word }` is not a cell; use 0 for water, 1-8 for fish and 9 for the shark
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
judge-refuses-shark-size = in judge text the shark starts at size { $usual }, and this one starts at { $size }
judge-drops-name = judge text drops the level's name
judge-drops-author = judge text drops the author
judge-drops-intro = judge text drops the intro
judge-drops-hint = judge text drops the hint
judge-drops-challenge = judge text drops the challenge
judge-drops-deep = judge text turns deep water into plain water

## Reading share codes

code-cut-short = the share code is cut short; copy all of it again
code-damaged = the share code is damaged or incomplete; copy it again
code-too-large = the share code expands to more than { $max } MiB, the most a level may be

## The command line

cli-error = error
cli-warning = warning
cli-standard-input = standard input
cli-share-code = share code
cli-waiting = Paste a board, then press Ctrl+D on an empty line (on Windows, Ctrl+Z and Enter).
cli-no-such-file = { $file }: there is no such file
cli-is-folder = { $file }: this is a folder, not a level
cli-cannot-read = { $file }: it cannot be read ({ $reason })
cli-cannot-write = the output cannot be written ({ $reason })
cli-several-levels = { $file }: it holds { $count } levels, but this command takes one
cli-in-level = level { $number }: { $message }
solve-board = Board { $number }
solve-meal = second { $second }: eats { $cell }, fish { $fish }, distance { $distance }, size { $size }
solve-meal-tied = second { $second }: eats { $cell }, fish { $fish }, distance { $distance }, tied with { $others }, size { $size }
solve-end = The shark calls for help at second { $second }, with { $fish } fish left.
convert-drops-pack = the pack's title and author are dropped
convert-single-cell = a 1×1 board can be read from judge text only when it is alone
convert-too-large = the result would be larger than { $max } MiB, and could not be read back

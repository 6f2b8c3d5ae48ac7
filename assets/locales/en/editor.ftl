## The editor

editor-unsaved = Unsaved changes
editor-saved = Saved
editor-no-file = Not saved yet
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
tool-goal-nowhere = No cell here makes a puzzle that needs a piece and can be won. Click anyway, or press Esc.
tool-order-places = Click the fish in order. The orange ones can come next. Click one again to finish.
tool-goal-places = Orange cells are where this goal can be met, with the number of different hunts that would win. Click one.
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
board-sister-size = Sister's size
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
board-top = Top row
board-bottom = Bottom row
board-left = Left column
board-right = Right column
board-resize = Set the size…
board-size = Size: { $rows } × { $cols }…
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
verdict-solvable = { $solutions } of { $layouts } { $layouts ->
        [one] layout
       *[other] layouts
    } { $solutions ->
        [one] wins
       *[other] win
    }. Best: { $best } { $best ->
        [one] move
       *[other] moves
    }.
verdict-solvable-early = Solvable. The search stopped early: { $solutions } of the first { $layouts } { $layouts ->
        [one] layout
       *[other] layouts
    } { $solutions ->
        [one] wins
       *[other] win
    }, the best so far in { $best } { $best ->
        [one] move
       *[other] moves
    }.
verdict-unsolvable = { $layouts ->
        [one] The only layout does not win.
       *[other] None of the { $layouts } layouts wins.
    }
verdict-unknown = The search stopped early, with no win in the first { $layouts } { $layouts ->
        [one] layout
       *[other] layouts
    }.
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
verdict-goes-on = The hunt ends after meal { $meals }, but the best route goes on to the fish in green.
verdict-parts = The two part at meal { $meal }: the hunt takes the fish in orange, and the best route the one in green.
verdict-idle = { $count ->
        [one] One thing changes nothing. It has a warning sign on the board.
       *[other] { $count } things change nothing. They have warning signs on the board.
    }
verdict-census-early = The hunts and heat maps cover only the layouts that there was time for.
verdict-see-design = The Design tab says why.
design-no-puzzle = Sketch a board, and let Surprise me make a puzzle of it. Or add pieces and goals under Challenge, and come back to tighten it.
design-try = Try a piece
design-time-limit = Set the time limit to the best time
design-show-miss = Show the nearest miss
design-muted = Switched off: { $goal }
tighten = Tighten
tighten-tip = Suggests edits that keep the pinned solution and its order of meals, and remove other hunts
tighten-race-tip = Suggests edits that put the best route further ahead of the hunt
tighten-race = Widen the gap
tighten-thinking = Weighing edits… { $percent }%
tighten-needs-pin = Pin a solution for Tighten to keep.
tighten-leaves = { $hunts ->
        [one] Leaves 1 hunt
       *[other] Leaves { $hunts } hunts
    }
tighten-gap = Best: { $best }. The hunt: { $hunt }
tighten-retimes = { $leaves }. Yours goes from { $before } to { $after } moves
tighten-leaves-spare = { $hunts ->
        [one] Leaves 1 hunt
       *[other] Leaves { $hunts } hunts
    }, and a piece to spare
tighten-done = Only one hunt wins.
tighten-nothing = No single edit keeps the pinned solution and its order of meals, and removes another hunt. Try pinning a different one.
tighten-race-nothing = No single edit was found that widens the gap.
surprise-me = Surprise me
surprise-tip = Climbs from this board towards a tight, deep puzzle
surprise-moves-shark = Moves a shark or a goal.
surprise-moves = { $count ->
        [one] Moves 1 thing.
       *[other] Moves { $count } things.
    }
surprise-removes = Removes: { $things }.
surprise-adds = Adds: { $things }.
surprise-gates = Let Surprise me add gates
surprise-gaps = Let Surprise me add gaps
surprise-currents = Let Surprise me add currents
surprise-may-add = It may add
surprise-lock = Lock cells, for Surprise me to leave alone
surprise-climbing = Looking for puzzles near this board…
surprise-nothing = No puzzle came of this board. Add a few fish, unlock some cells or make it smaller, and try again.
surprise-blocked = No puzzle came of this board. { $obstacle } Change that, or switch a goal off, and try again.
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
verdict-duel = The duel can be won by { $lead } in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
verdict-duel-early = The duel can be won by { $lead }. The search stopped early, so there may be better.
verdict-duel-lost = The duel cannot be won: the sister always eats at least as many.
verdict-duel-unknown = The search stopped early without beating the sister.
verdict-duel-greedy = Always going for the nearest fish wins it too.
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

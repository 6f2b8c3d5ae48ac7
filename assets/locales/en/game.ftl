# This language's own name for itself, as the settings list it.
language-name = English
verbatim = { $text }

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
reason-too-big = Too big: it is size { $fish }, so it blocks a shark of size { $shark }.
reason-same-size = It is size { $fish }, so a shark of that size can swim through it but not eat it.
reason-cut-off = Cut off by { $by }.
barrier-current = a current that flows the wrong way
barrier-gap = a gap that takes size { $size }, but not { $shark }
barrier-gate = a gate that is shut until the next meal
barrier-fish = a fish of size { $size }, which is too big to pass
barrier-rock = rock
reason-further = It is { $steps } steps away, and the nearest food is only { $nearest }.
reason-lower = Just as near ({ $steps }), but the other fish is higher up.
reason-further-right = Just as near ({ $steps }) and as high, but the other fish is further left.

leg-further = { $choice } The ringed fish is { $steps } steps away.
leg-waiting = The ringed fish must wait. { $why }
leg-missed = The ringed fish is left over. { $why }
about-sister = For the sister: { $sentence }
strip-meal = Meal { $number }, at move { $second }
strip-end = { $fish ->
    [0] Done
   *[other] { $fish } left
}
hunt-status = Move { $second }  ·  Size { $size }  ·  { $fish } fish left
hunt-total = { $seconds } { $seconds ->
        [one] move
       *[other] moves
    }  ·  { $meals } { $meals ->
        [one] meal
       *[other] meals
    }  ·  size { $size }
hunt-total-shared = { $seconds } { $seconds ->
        [one] move
       *[other] moves
    }  ·  the shark ate { $meals }, and the sister { $hers }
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
piece-sister = The sister
race-score = { $meals ->
    [one] 1 meal
   *[other] { $meals } meals
} in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
duel-score = { $meals }–{ $hers } in { $moves ->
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
broke-within = time ran out. The hunt takes { $seconds } { $seconds ->
        [one] move
       *[other] moves
    }, and the limit is { $limit }.
broke-spare = the shark ate a friend.
broke-spare-sister = the sister ate a friend.
broke-last-meal-early = dessert was eaten too early.
broke-last-meal-uneaten = the hunt ended with dessert uneaten.
broke-order = a flagged fish was eaten out of turn.
broke-order-uneaten = the hunt ended with a flagged fish uneaten.
broke-visit = the hunt ended with a pearl left behind.
broke-avoid = the shark swam into a jellyfish.
broke-avoid-sister = the sister swam into a jellyfish.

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

wait-files = Working on your files…
wait-clipboard = Waiting for the clipboard…
button-ok = OK
button-cancel = Cancel
button-clear = Clear
button-release = Go
button-play = Play
button-pause = Pause
button-open = Open…
button-paste = Paste
notice-problem = That didn't work
mode-watch = Watch
mode-puzzle = Puzzle
mode-race = Race
mode-duel = Duel

## The title screen and level select

title-play = Play
title-editor = Editor
title-more = More
title-quit = Quit
menu-edit = Edit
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
levels-empty = Nothing here yet. Build a level in the editor, or paste one from a friend.
levels-folder = Level files that you put in this folder appear here too: { $folder }
levels-only-packs = Your packs are in the list, each under its own name. Levels that are in no pack appear here.
levels-empty-pack = This pack is empty. Choose New level, or move a level here from its menu.
level-untitled = Untitled level
level-by = by { $author }
level-in-pack = { $pack }  ·  { $number }/{ $of }
level-off-path = { $pack }  ·  off the path
card-best = { $mode }  ·  { $seconds } { $seconds ->
        [one] move
       *[other] moves
    }
card-best-race = { $meals } fish  ·  { $moves } { $moves ->
        [one] move
       *[other] moves
    }
card-best-duel = { $meals }–{ $hers }  ·  { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
card-side = Off the path · harder
for-programmers = For programmers
levels-paste-judge = Paste judge text
map-title = Map
map-chapter = { $number }. { $title }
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

## Endless and the ending

endless-title = Endless
endless-about = A new level every time. Every puzzle has a solution, and every race and duel can be won.
endless-sister-puzzle = Puzzle for two
endless-sister-watch = Watch both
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
story-sister = Big Sister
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
story-wreck-1 = A shark! I don't get many down here. And now another, coming up fast behind you.
story-wreck-2 = Found you, squirt. Mum heard that you're off to eat a king, and sent me to keep an eye on you.
story-wreck-3 = I don't need looking after! And you'll eat all my fish.
story-wreck-4 = First come, first served. I just swim at the nearest snack. Every single time.
story-wreck-5 = It runs in the family, then. Well, I always say that two keys open more locks than one.
host-ice = Dumpling, the seal
story-ice-1 = Don't mind me. I fitted through this gap before breakfast.
story-ice-2 = But bigger is always better. Isn't it?
story-ice-3 = Go through first, and eat second. And send help.
host-ruins = Captain Tock, the gatekeeper
story-ruins-1 = Tick! With every meal the tide turns. Open gates shut, and shut gates open.
story-ruins-2 = Every meal? Even a very small one?
story-ruins-3 = Tock! Especially those. Be on the right side when you swallow.
host-vents = Chef Fuzz
story-vents-1 = Two cooks in my kitchen! You may taste everything, if you can do it without a squabble.
story-vents-2 = I never squabble. He just gets in the way.
story-vents-3 = Only when I mean to. You go that way, and I'll get the door.
story-vents-4 = Now you're cooking! The King is just downstairs, so build up an appetite.
host-palace = The Old King
story-palace-1 = Who dares to swim in Our deep? We have been the biggest for three hundred years.
story-palace-2 = I'm Sharkling, from the Shallows. I'm not as big as you. Not yet.
story-palace-3 = He's my little brother, and nobody laughs at him but me.
story-palace-4 = There are but three larders between this gate and Our throne. Why are you looking at Us like that?
story-ending-1 = I did it. I ate the Old King. He is… very wriggly. Hic!
story-ending-2 = Ptoo! Three hundred years, and never once have We been dessert.
story-ending-3 = You read the sea better than We ever did. Catch! It is Our second-best crown.
story-ending-4 = Not bad, squirt. I suppose I'm the little one now. Don't you dare say it.
story-ending-5 = Neither of you called, so I came anyway. Look at you! When did you get bigger than me?
story-ending-6 = There's nothing left to eat, Mum, and I don't need any help. Shall we just go for a swim?
story-ending-7 = All the way home, my dears. And for once, we shall take the long way round.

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
caption-watch = The shark goes for the nearest fish that is smaller than itself. Tap or point at a fish to ask about it.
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
menu-duel = Duel her
watch-autoplay = Go on to the next board
cinema-leave = Press { $key } or click to bring the interface back.

## Puzzles and races

goals-title = Goals
tray-bait = Bait { $size }
tray-sister = Sister { $size }
tray-gate-open = Gate (open)
tray-gate-shut = Gate (shut)
caption-place = Click the water to put a piece there. The arrows show where the shark will go first.
caption-place-keys = Move the frame, and press { $key } to put a piece there or take it back.
caption-forecast = Below are the meals that your pieces lead to. Choose one to see the board at that meal.
caption-tie = A tie goes to the higher fish, then to the one further left. { $advice }
caption-placed = Click to take this piece back, or drag it somewhere else.
caption-release = Ready? Release the shark, or keep moving pieces.
caption-deep = Deep water: the shark can swim here, but no piece can go here.
caption-current = A current is one-way: the shark can't swim against it, or out of its sides.
caption-gap = This gap takes a shark of size { $size } or smaller.
caption-gap-tight = Too tight: this gap takes size { $size }, but not { $shark }.
caption-gate-open = This gate is open. The next meal will shut it.
caption-gate-shut = This gate is shut. The next meal will open it.
caption-race = Steer with { $keys }, or click where to swim. There is no hurry: the ghost moves when you do.
caption-race-steps = Click to swim there in { $steps } { $steps ->
        [one] move
       *[other] moves
    }.
caption-race-behind = The ghost has finished. Undo some moves, or restart.
caption-race-over = No food is left in reach.
caption-race-ended = That was the last move, and food is left. { $why }
caption-duel = Steer, click a cell, or wait. She moves when you do, along the pink arrows.
caption-duel-stuck = She can't reach any food for now. Steer, or click where to swim.
caption-duel-lost = There are too few fish left to get ahead of her. Undo some moves, or restart.
caption-duel-wait = Click to wait here while she moves.
caption-duel-no-food = No food is in your reach just now, but she is still hunting. Swim, or wait.
duel-goal = Eat more fish than your sister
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
hint-duel-step = Swim to the starred cell.
hint-duel-wait = Wait one move.
hint-duel = { $advice } From here, the best finish is { $score }.
hint-duel-unproven = { $advice } That can make { $score }, though there may be a better way.
hint-duel-lost = The duel can't be won from here: the best finish is { $score }. Undo some moves, or restart.
result-perfect = Perfect!
result-solved = Solved!
result-unsolved = Not yet
result-best = { $result }, and nothing is better.
result-can-improve = { $result }. For a star: { $best }.
result-checking = { $result }. Checking for a better way…
result-unproven = { $result }. This board is too large to prove a best.
result-beaten = You made { $result }, and the ghost { $hunt }.
result-duel-lost = You ate { $meals }, and your sister { $hers }. To win, eat more than she does.
result-duel-hopeless = You ate { $meals }, and your sister { $hers }. Nobody can beat her on this board.
result-watched = The shark ate all it could, then called for help.
result-chapter = Chapter complete!
result-journey = Journey complete!
result-replay = Again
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
act-sulk-1 = Mum! She's doing it again!
act-sulk-2 = That is SO not fair.
act-sulk-3 = Who invited her, anyway?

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
how-gate-round = Round blue gates begin open, and all swing together.
how-gate-square = Square red gates begin shut, and are open whenever the blue ones are not. In the row of meals under the board, a blue or red frame shows which were open.
how-sister = The sister hunts by the same rules, and grows by her own meals. The shark moves first, so it wins a tie. They swim past each other.
how-sister-food = Her route is pink and dashed. A pink fin marks each fish that is small enough for her, and each gap that she fits, whether or not she can get there.
how-sister-tide = Her meals turn the tide too. A shark with no food in reach waits, and sets off again when a way opens. A gate that shuts on a shark lets it leave.
how-sister-goals = Goals count them both: either may eat a fish, fetch a pearl or touch a jellyfish. Only growing is the shark's own job.
how-duel = In a duel you steer or wait, and she answers each move. It ends when neither of you can reach food. Eat more fish than she does.
how-puzzle = In a puzzle, place pieces as they come, unturned, and then release the shark. A rock makes it take another way.
how-bait = Bait is an ordinary fish that you put there. It can lure the shark, feed it, or stand in its way.
how-deep = Deep water can be swum through, but takes no piece.
how-race = In a race, you steer. Eat more than the ghost, which always takes the nearest fish, or as much in fewer moves.
how-solved = Meet every goal, or beat the ghost or the sister, and the level is solved.
how-perfect = Get the best result there is, and it is perfect.
how-eat-all = Eat every fish, bait included.
how-reach-size = Grow to at least a given size.
how-within = Finish the hunt in time.
how-spare = The fish with a heart must not be eaten.
how-last-meal = The fish with cherries is dessert: it must be the last meal.
how-in-order = Flagged fish must be eaten in order. Other meals may come between.
how-visit = A shark must swim over the pearl.
how-avoid = No shark may touch the jellyfish, and none will dodge by itself!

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
context-race = Races and duels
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
action-earlier-meal = Look at the meal before
action-later-meal = Look at the meal after
action-release = Release the shark
action-next-piece = Next piece
action-erase = Remove
action-clear-pieces = Take back all pieces
action-wait = Wait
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
action-sister = The sister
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

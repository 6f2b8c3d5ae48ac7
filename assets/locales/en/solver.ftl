## Generated levels

generate-easy = Easy
generate-medium = Medium
generate-hard = Hard
generate-title-watch = Reef { $seed }
generate-title-puzzle = { $difficulty } puzzle { $seed }
generate-title-race = { $difficulty } race { $seed }
generate-title-watch-sister = Shared reef { $seed }
generate-title-puzzle-sister = { $difficulty } puzzle for two { $seed }
generate-title-duel = { $difficulty } duel { $seed }
generate-size = --size must be from { $min } to { $max } for this kind of board
generate-judge-challenge = judge text holds no challenge, so --judge goes only with --mode watch
generate-failed = no level came of this seed; try another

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
design-sentences = { $first } { $then }
design-unmet = No layout meets { $goal }.
design-close-call = Meal { $meal } of the quickest win is a close call, { $one } moves against { $other }, so players will have to count.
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
design-times = { $thing } ×{ $count }
design-list = { $list }, { $next }
design-list-more = { $list } and { $more } more

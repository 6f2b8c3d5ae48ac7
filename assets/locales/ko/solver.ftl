## Generated levels

generate-easy = 쉬움
generate-medium = 보통
generate-hard = 어려움
generate-title-watch = 산호초 { $seed }
generate-title-puzzle = 퍼즐 { $seed } ({ $difficulty })
generate-title-race = 경주 { $seed } ({ $difficulty })
generate-title-watch-sister = 남매의 산호초 { $seed }
generate-title-puzzle-sister = 남매 퍼즐 { $seed } ({ $difficulty })
generate-title-duel = 대결 { $seed } ({ $difficulty })
generate-size = 이 종류의 보드에서 --size 값은 { $min } 이상 { $max } 이하여야 합니다
generate-judge-challenge = 백준 형식에는 도전 과제를 담을 수 없으므로, --judge 옵션은 --mode watch에서만 쓸 수 있습니다
generate-failed = 이 시드로는 레벨을 만들지 못했습니다. 다른 시드를 써 보세요

## A puzzle's design, in the editor and in `check`

design-fewer-pieces = 아이템 { $offered }개 중 { $fewest }개만으로도 풀려요.
design-deep = 깊이 있는 퍼즐이에요. 아이템을 함께 놓아야 비로소 길이 보여요.
design-shallow = 이것저것 해 보면 풀려요. 한 번에 하나씩 고쳐 나가면 해답에 닿아요.
design-idle-cells = 없어도 해답이 똑같은 것 { $count }개: { $things }.
design-idle-goal = { $goal } 목표가 없어도 해답은 똑같아요.
design-meeting = { $goal }: 배치 { $layouts }가지 중 { $count }가지가 달성해요.
design-conflict = 따로는 달성할 수 있지만 함께는 안 되는 목표: { $goals }.
design-nearest-miss = 가장 아까운 배치: { $pieces }. 놓친 목표: { $goals }.
design-nearest-miss-unaided = 아이템을 놓지 않을 때가 해답에 가장 가까워요. 놓친 목표: { $goals }.
design-stopped = 분석을 도중에 멈춰서 빠진 내용이 있을 수 있어요.
design-sentences = { $first } { $then }
design-unmet = { $goal } 목표를 이루는 배치가 없어요.
design-close-call = 가장 빠른 풀이의 { $meal }번째 먹이는 { $one }칸 대 { $other }칸이라 플레이어가 칸을 세어야 해요.
design-add-goal = { $goal } 목표 추가
design-set-goal = 목표 바꾸기: { $goal }
design-add-tile = { $cell }에 { $new } 놓기
design-remove-tile = { $old } 없애기
design-change-tile = { $old } 대신 { $new } 놓기
design-fish = 크기 { $size } 물고기
design-water = 물
design-deep-water = 깊은 물
design-placed = { $cell }의 { $piece }
design-goal = “{ $goal }”
design-times = { $thing } ×{ $count }
design-list = { $list }, { $next }
design-list-more = { $list } 외 { $more }개

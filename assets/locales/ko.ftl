# This translation was written by a language model. Corrections are welcome.
#
# The game speaks in 해요체, buttons are nouns, and errors and the command line use 합니다체.
# A particle that changes with the sound before it (이/가, 을/를, 은/는, 로/으로) never follows a
# variable: put a counter or a noun between them.
#
# board 보드, cell 칸, second 초, size 크기, hunt 사냥, food 먹이, meal 식사, route 경로,
# piece 아이템, bait 미끼, rock 바위, pearl 진주, jellyfish 해파리, dessert 디저트, ghost 유령,
# goal 목표, layout 배치, solution 해답, puzzle 퍼즐, race 경주, watch 구경, level 레벨, pack 팩,
# solved 성공, perfect 완벽, judge text 백준 형식

language-name = 한국어
verbatim = { $text }

## What can be wrong with a level

problem-board-size = 보드가 { $rows }×{ $cols }입니다. 보드는 1×1부터 { $max }×{ $max }까지만 가능합니다
problem-fish-size = { $cell }에 있는 물고기의 크기는 1 이상 { $max } 이하여야 합니다
problem-gap-size = { $cell }에 있는 틈의 크기는 1 이상 { $max } 이하여야 합니다
problem-no-shark = 보드에 상어가 없습니다
problem-shark-size = 상어의 크기가 { $size }입니다. 1 이상 { $max } 이하여야 합니다
problem-no-pieces = 퍼즐에는 아이템이 하나 이상 필요합니다
problem-too-many-pieces = 퍼즐의 아이템이 { $count }개입니다. 최대 { $max }개까지만 가능합니다
problem-bait-size = 미끼의 크기가 { $size }입니다. 1 이상 { $max } 이하여야 합니다
problem-gap-piece-size = 틈의 크기가 { $size }입니다. 1 이상 { $max } 이하여야 합니다
problem-no-goals = 퍼즐에는 목표가 하나 이상 필요합니다
problem-too-many-goals = 퍼즐의 목표가 { $count }개입니다. 최대 { $max }개까지만 가능합니다
problem-goal-off-board = { $goal }가 있는 { $cell } 칸이 보드 밖입니다
problem-goal-needs-fish = { $goal }가 { $cell } 칸에 없습니다
problem-goal-needs-water = { $goal }가 있는 { $cell } 칸은 상어의 시작 칸이 아닌 물이어야 합니다
problem-order-too-short = 먹는 순서를 정하려면 물고기가 두 마리 이상 필요합니다
problem-order-repeats = 먹는 순서에 { $cell } 칸이 두 번 나옵니다
# Each is followed by the particle 가, so it ends in a vowel.
subject-spare = 지킬 물고기
subject-last-meal = 마지막에 먹을 물고기
subject-in-order = 순서대로 먹을 물고기
subject-visit = 진주
subject-avoid = 해파리
subject-goal = 목표

## Why that fish?

choice-none = 갈 수 있는 곳에 먹을 수 있는 물고기가 없어요.
choice-only = { $steps }칸 거리에 있는 이 물고기가 가장 가까운 먹이예요.
choice-topmost = { $steps }칸 거리에 { $tied }마리가 있어요. 이 물고기가 가장 위에 있어요.
choice-leftmost = { $steps }칸 거리에 { $tied }마리가 있어요. 가장 위의 { $topmost }마리 중 이 물고기가 { $topmost ->
        [2] 더
       *[other] 가장
    } 왼쪽이에요.
ring-start = 탐색은 상어가 있는 칸에서 시작해요.
ring-empty = { $steps }칸 거리에는 먹이가 없어서 더 멀리 찾아봐요.
reason-too-big = 너무 커요. 크기 { $fish } 물고기는 크기 { $shark } 상어의 길을 막아요.
reason-same-size = 상어와 같은 크기 { $fish } 물고기예요. 지나갈 수는 있지만 먹을 수는 없어요.
reason-cut-off = 닿을 수 없어요. { $by }
barrier-current = 해류가 다른 쪽으로 흘러요.
barrier-gap = 틈은 크기 { $size }까지만 지나가는데 상어는 크기 { $shark }짜리예요.
barrier-gate = 수문이 닫혀 있어요. 한 마리를 먹으면 열려요.
barrier-fish = 크기 { $size }짜리 큰 물고기가 길을 막고 있어요.
barrier-rock = 바위가 길을 막고 있어요.
reason-further = { $steps }칸 거리예요. 가장 가까운 먹이는 { $nearest }칸만 가면 돼요.
reason-lower = 거리는 { $steps }칸으로 같지만, 다른 물고기가 더 위에 있어요.
reason-further-right = 거리({ $steps }칸)도 높이도 같지만, 다른 물고기가 더 왼쪽에 있어요.
hunt-status = { $second }초  ·  크기 { $size }  ·  { $fish }마리 남음
hunt-total = { $seconds }초  ·  { $meals }마리 먹음  ·  크기 { $size }
hunt-call = 엄마! 이제 먹을 수 있는 게 없어요!
picture-failed = 그림을 만들지 못했습니다: { $cause }
render-no-challenge = { $level }: 도전 과제가 없는 레벨이라 그릴 해답이 없습니다
render-race-search = { $level }: 경주의 해답은 상어를 직접 조종한 것이라 --search 옵션으로 보여 줄 탐색이 없습니다
render-best-known = { $level }: 탐색이 도중에 멈춰서, 지금까지 찾은 가장 좋은 해답을 그립니다

## Pieces and goals

piece-rock = 바위
piece-bait = 크기 { $size } 미끼
piece-current-up = 위쪽 해류
piece-current-left = 왼쪽 해류
piece-current-right = 오른쪽 해류
piece-current-down = 아래쪽 해류
piece-gap = 틈 { $size }
piece-gate-open = 열린 수문
piece-gate-shut = 닫힌 수문
race-score = { $moves }번 움직여 { $meals }마리
goal-eat-all = 물고기 모두 먹기
goal-reach-size = 크기 { $size }까지 자라기
goal-within = { $seconds }초 안에 끝내기
goal-spare = { $cell }의 물고기 지키기
goal-last-meal = { $cell }의 물고기 마지막에 먹기
goal-in-order = 깃발 물고기 { $count }마리 순서대로 먹기
goal-visit = { $cell }의 진주 줍기
goal-avoid = { $cell }의 해파리 피하기
broke-at = { $second }초: { $how }
broke-eat-all = 물고기 { $fish }마리를 남기고 사냥이 끝났어요.
broke-reach-size = 크기 { $wanted }까지 자라야 하는데, { $size }에서 사냥이 끝났어요.
broke-within = 시간이 다 됐어요. 제한 시간은 { $limit }초인데, 사냥에 { $seconds }초가 걸려요.
broke-spare = { $cell }의 물고기를 먹어 버렸어요.
broke-last-meal-early = 디저트를 너무 일찍 먹었어요.
broke-last-meal-uneaten = 디저트를 먹지 못하고 사냥이 끝났어요.
broke-order = 깃발 물고기를 먹는 순서가 틀렸어요.
broke-order-uneaten = 깃발 물고기를 남기고 사냥이 끝났어요.
broke-visit = { $cell }의 진주를 줍지 못하고 사냥이 끝났어요.
broke-avoid = 상어가 { $cell }의 해파리에 쏘였어요.

## Reading a level in any form

read-at-place = { $file }, { $line }번째 줄, { $column }번째 글자: { $cause }
read-in-file = { $file }: { $cause }
read-cancelled = 읽기를 취소했습니다
read-empty = 내용이 비어 있습니다
read-too-large = 레벨이나 팩의 최대 용량인 { $max } MiB를 넘습니다
read-not-text = 텍스트가 아닙니다
read-too-deep = 괄호가 { $max }겹보다 깊게 중첩되어 있습니다
read-newer-version = 더 새로운 버전의 Sharkling에서 만들었습니다. 열려면 업데이트하세요
read-row-length = { $row }번째 행은 { $cells }칸인데, 다른 행은 { $others }칸입니다
read-second-shark = 두 번째 상어입니다. 보드에는 상어가 한 마리만 있어야 합니다

## Reading RON

ron-expected-symbol = 여기에는 `{ $symbol }` 기호가 와야 합니다
ron-expected-name = 여기에는 따옴표 없는 이름이 와야 합니다
ron-expected-number = 여기에는 정수가 와야 합니다
ron-expected-text = 여기에는 곧은 큰따옴표로 감싼 텍스트가 와야 합니다
ron-expected-cell = 여기에는 행과 열을 나타내는 두 수가 와야 합니다
ron-expected-end = 마지막 `)` 뒤에는 아무것도 없어야 합니다
ron-expected-something-else = 여기에 올 수 없는 내용입니다
ron-unclosed = 이 `{ $opening }` 기호가 닫히지 않았습니다
ron-bad-escape = 올바른 이스케이프가 아닙니다. 백슬래시는 `\\`로 쓰세요
ron-number-out-of-range = 음수이거나 너무 큰 수입니다
ron-unknown-field = `{ $found }` 필드는 없습니다. { $advice }
ron-unknown-name = `{ $found }` 이름은 여기에 쓸 수 없습니다. { $advice }
ron-did-you-mean = 혹시 `{ $name }`입니까?
ron-choices = 쓸 수 있는 이름은 { $names }입니다
ron-missing-field = `{ $field }` 필드가 빠졌습니다
ron-repeated-field = `{ $field }` 필드가 두 번 나옵니다
ron-unknown-version = 버전은 숫자 1 또는 2여야 합니다
ron-needs-version-2 = 버전 1에는 `{ $what }` 표기가 없습니다. 쓰려면 `version: 2`라고 적으세요
ron-level-newer-than-pack = 이 팩에는 버전 2가 필요한 레벨이 있습니다. 여기에도 `version: 2`라고 적으세요
ron-list-too-long = 이 목록의 항목이 { $max }개를 넘습니다
ron-unknown-mark = `{ $mark }` 기호는 쓸 수 없습니다. 물은 ., 깊은 물은 ~, 물고기는 1-8, 상어는 S, 바위는 #, 해류는 ^ < > v, 틈은 a-i, 수문은 + 또는 x입니다
ron-empty-pack = 팩에 레벨이 없습니다
ron-only-manifest = 팩의 파일 목록일 뿐입니다. 이 파일이 들어 있는 폴더를 여세요
ron-not-a-file-name = `{ $name }` 항목은 팩 폴더 안에 있는 파일의 이름이 아닙니다
ron-side-not-listed = `{ $name }` 파일이 `side`에만 있고 `levels`에는 없습니다. 샛길 레벨은 양쪽에 모두 적어야 합니다
ron-side-out-of-pack = `side`에는 팩에 든 레벨의 번호를 1부터 { $levels }까지 적을 수 있습니다

## Reading and writing judge text

judge-no-board = 보드를 찾지 못했습니다. RON 레벨, 공유 코드, 또는 수가 N개씩 적힌 N개의 줄이 필요합니다
judge-not-a-cell = `{ $word }` 값은 칸에 쓸 수 없습니다. 물은 0, 물고기는 1-8, 상어는 9입니다
judge-empty-cell = 이 칸이 비어 있습니다. 물은 0으로 적거나, 스프레드시트의 행과 열 수를 같게 맞추세요
judge-side-out-of-range = 보드의 크기가 범위를 벗어났습니다. 보드는 1×1부터 { $max }×{ $max }까지만 가능합니다
judge-side-differs = N은 { $side }인데, 각 행은 { $cells }칸입니다
judge-missing-rows = 행이 모자랍니다. { $side }개 행이 필요한데, { $rows }개 행만 있고 여기서 끝납니다
judge-extra-row = { $side }×{ $side } 보드에 들어가지 않는 남는 행입니다
judge-not-square = 수 { $numbers }개로는 정사각형 보드가 되지 않습니다. 한 줄로 쓴 보드는 N×N칸이어야 하며, 맨 앞의 N은 생략할 수 있습니다
judge-count-differs = 보드가 { $count }개라고 적혀 있지만, 실제로는 { $boards }개입니다
judge-loose-number = 이 수는 보드의 N도, 보드의 개수도, 정답도 아닙니다. 칸 사이에는 공백이나 쉼표가 필요합니다
judge-refuses-shape = 백준 형식에는 정사각형 보드만 담을 수 있는데, 이 보드는 { $rows }×{ $cols }입니다
judge-refuses-rock = 백준 형식에는 바위가 없는데, { $cell }에 바위가 있습니다
judge-refuses-current = 백준 형식에는 해류가 없는데, { $cell }에 해류가 있습니다
judge-refuses-gap = 백준 형식에는 틈이 없는데, { $cell }에 틈이 있습니다
judge-refuses-gate = 백준 형식에는 수문이 없는데, { $cell }에 수문이 있습니다
judge-refuses-shark-size = 백준 형식에서 상어의 처음 크기는 { $usual }인데, 이 레벨에서는 { $size }입니다
judge-drops-name = 백준 형식에서는 레벨 이름이 빠집니다
judge-drops-author = 백준 형식에서는 만든 이가 빠집니다
judge-drops-intro = 백준 형식에서는 소개가 빠집니다
judge-drops-hint = 백준 형식에서는 힌트가 빠집니다
judge-drops-water = 백준 형식에서는 레벨의 배경인 `water` 값이 빠집니다
judge-drops-challenge = 백준 형식에서는 도전 과제가 빠집니다
judge-drops-deep = 백준 형식에서는 깊은 물이 보통 물로 바뀝니다

## Reading share codes

code-cut-short = 공유 코드가 중간에 잘렸습니다. 전체를 다시 복사하세요
code-damaged = 공유 코드가 손상되었거나 일부가 빠졌습니다. 다시 복사하세요
code-too-large = 공유 코드를 풀면 레벨의 최대 용량인 { $max } MiB를 넘습니다

## The command line

cli-error = 오류
cli-warning = 경고
cli-note = 참고
cli-standard-input = 표준 입력
cli-share-code = 공유 코드
cli-waiting = 보드를 붙여 넣고, 빈 줄에서 Ctrl+D를 누르세요(Windows에서는 Ctrl+Z 다음 Enter).
cli-no-such-file = { $file }: 그런 파일이 없습니다
cli-is-folder = { $file }: 레벨이 아니라 폴더입니다
cli-cannot-read = { $file }: 읽을 수 없습니다({ $reason })
cli-cannot-write = 출력을 쓸 수 없습니다({ $reason })
cli-passed-over = { $file }, { $lines }번째 줄: 보드가 아닌 숫자 { $count }곳을 건너뛰었습니다
cli-several-levels = { $file }: 레벨이 { $count }개 들어 있지만, 이 명령은 하나만 받습니다
cli-in-level = 레벨 { $number }: { $message }
solve-board = 보드 { $number }
solve-meal = { $second }초: { $cell }에서 먹음, 물고기 { $fish }, 거리 { $distance }, 크기 { $size }
solve-meal-tied = { $second }초: { $cell }에서 먹음, 물고기 { $fish }, 거리 { $distance }, 같은 거리 { $others }, 크기 { $size }
solve-end = 아기 상어는 { $second }초에 엄마 상어에게 도움을 요청합니다. 남은 물고기는 { $fish }마리입니다.
convert-drops-pack = 팩의 제목과 만든 이가 빠집니다
convert-drops-side = 어느 레벨이 샛길 레벨인지가 빠집니다
pack-already-there = 이 팩은 이미 내 레벨에 있습니다.
convert-single-cell = 1×1 보드는 단독으로 있을 때만 백준 형식에서 읽을 수 있습니다
convert-too-large = 결과가 { $max } MiB를 넘어 다시 읽을 수 없게 됩니다

## Known mistakes in a solution, and their fixes

mistake-first-found = 처음 찾은 물고기를 먹음
fix-first-found = 최단 거리에 있는 칸을 모두 살펴본 뒤 (행, 열)이 가장 작은 물고기를 고르세요. 방향 순서만으로는 그렇게 되지 않아요.
mistake-left-before-top = 위보다 왼쪽을 먼저 고름
fix-left-before-top = 행을 먼저 비교하세요. x와 y가 바뀌지 않았는지도 확인해 보세요.
mistake-straight-line = 맨해튼 거리로 계산함
fix-straight-line = 좌표의 차이가 아니라 경로의 길이를 쓰세요.
mistake-chosen-by-straight-line = 맨해튼 거리로 물고기를 고름
fix-chosen-by-straight-line = 물고기를 고를 때도 좌표의 차이가 아니라 경로의 길이를 쓰세요.
mistake-eating-an-equal = 같은 크기의 물고기를 먹음
fix-eating-an-equal = 0 < 물고기 < 상어 크기일 때만 먹이예요.
mistake-blocked-by-an-equal = 같은 크기의 물고기에 막힘
fix-blocked-by-an-equal = 물고기 <= 상어 크기이면 그 칸을 지나갈 수 있어요.
mistake-leftover-nine = 시작 칸의 9를 지우지 않음
fix-leftover-nine = 보드를 읽을 때 시작 칸을 0으로 바꾸세요.
mistake-eating-itself = 크기 9를 넘으면 자기를 먹음
fix-eating-itself = 상어의 위치는 보드에 9로 적지 말고 변수에 두세요.
mistake-count-not-reset = 먹은 수를 초기화하지 않음
fix-count-not-reset = 상어가 자랄 때마다 먹은 수를 0으로 되돌리세요.
mistake-growing-late = 한 끼 늦게 자람
fix-growing-late = 먹은 수를 먼저 늘리고, 그 수가 크기와 같으면 다음 탐색 전에 바로 키우세요.
mistake-out-of-reach = 갈 수 없는 먹이를 끝없이 기다림
fix-out-of-reach = 보드에 무엇이 남아 있든, 탐색에서 아무것도 찾지 못하면 끝내세요.
mistake-giving-up = 갈 수 없는 먹이가 있으면 포기함
fix-giving-up = 갈 수 없는 물고기는 건너뛰고, 갈 수 있는 먹이가 하나도 없을 때만 끝내세요.
mistake-missing-the-edge = 첫 행과 첫 열을 빼먹음
fix-missing-the-edge = 0부터 센다면 0 <= 행 < N, 0 <= 열 < N일 때 보드 안이에요.
mistake-small-infinity = 작은 수를 무한대로 씀
fix-small-infinity = { $steps }칸 이상 떨어진 물고기를 놓치고 있어요. 경로는 200칸을 넘을 수도 있으니, 최소 거리의 초깃값을 N × N보다 크게 잡으세요.
mistake-joined-coordinates = 이어 붙인 좌표가 겹침
fix-joined-times-ten = 행 × 10 + 열로는 (0, 10)과 (1, 0)이 같은 키예요. 방문 표시는 2차원 배열에 하세요.
fix-joined-text = 문자열로 이어 붙이면 (1, 11)과 (11, 1)이 같은 키예요. 방문 표시는 2차원 배열에 하세요.
mistake-unknown = 그런 실수는 없어요. 알려진 실수: { $ids }

## Starting up

launch-no-display = 창을 열 디스플레이가 없습니다. solve, check, convert, generate, render 명령은 디스플레이 없이도 동작합니다.
launch-no-adapter = 게임을 그릴 수 있는 그래픽 어댑터가 없습니다. { $advice }
launch-advice-windows = Windows 업데이트나 Intel, AMD, NVIDIA 웹사이트에서 그래픽 드라이버를 업데이트하세요.
launch-advice-macos = Mac을 재시동하고 macOS 업데이트를 설치하세요. 이 게임에는 Metal이 필요한데, 일부 가상 머신은 이를 지원하지 않습니다.
launch-advice-linux = 그래픽 카드의 Vulkan 또는 OpenGL 드라이버를 설치하세요(Debian과 Ubuntu에서는 mesa-vulkan-drivers 등).
launch-crashed = Sharkling이 예기치 않게 종료되었습니다. 진행 상황은 저장되어 있으며, 편집기에서 저장하지 않은 작업은 다음에 시작할 때 복구할 수 있습니다.
launch-graphics-lost = 그래픽 어댑터가 작동을 멈췄습니다. 진행 상황은 저장되어 있으니 게임을 다시 시작하세요. 같은 문제가 계속되면 다음을 시도하세요. { $advice }
launch-with-log = { $message } 자세한 내용: { $log }
task-failed = 문제가 생겨서 작업을 끝내지 못했어요. 자세한 내용: { $log }
launch-not-built = "game" 기능 없이 빌드되어 창을 열 수 없습니다. 쓸 수 있는 명령은 --help에서 확인하세요.
language-needs-font = 이 컴퓨터에 "{ $code }" 언어의 글꼴이 없어서 영어로 표시해요. 한국어로 하려면 fonts-nanum이나 fonts-noto-cjk 같은 한글 글꼴을 설치하고 게임을 다시 시작해 주세요.

## Buttons and notices

button-ok = 확인
button-cancel = 취소
button-clear = 비우기
button-open = 열기…
button-paste = 붙여넣기
notice-problem = 문제가 생겼어요
mode-watch = 구경
mode-puzzle = 퍼즐
mode-race = 경주

## The title screen and level select

title-play = 시작
title-editor = 편집기
title-quit = 종료
title-welcome = 배고픈 아기 상어가 기다리고 있어요.
title-next-up = 다음 레벨: { $name }
title-all-solved = 모든 레벨을 풀었어요. 무한 모드에 도전해 보세요!
title-side-left = 끝까지 왔어요. 어려운 샛길 레벨이 { $count }개 남았어요!
levels-title = 레벨
levels-mine = 내 레벨
levels-solved = { $of }개 중 { $count }개 성공
levels-perfect = { $count }개 완벽
levels-side = 샛길 { $of }개 중 { $count }개 성공
levels-broken = 아직 플레이할 수 없어요. 눌러서 이유를 확인하세요.
levels-empty = 아직 아무것도 없어요. 편집기에서 레벨을 만들거나, 친구의 레벨을 붙여 넣거나, 이 폴더에 레벨 파일을 넣어 보세요:
levels-empty-pack = 이 팩은 비어 있어요. 새 레벨을 만들거나, 레벨의 메뉴에서 이 팩으로 옮기거나, 팩 폴더에 레벨 파일을 넣어 보세요:
level-untitled = 이름 없는 레벨
level-by = 만든 이: { $author }
level-in-pack = { $pack }  ·  { $number } / { $of }
level-off-path = { $pack }  ·  샛길
card-best = { $mode }  ·  { $seconds }초
card-best-race = { $meals }마리  ·  { $moves }번
card-side = 샛길 · 더 어려움

## My levels

mine-manage = 편집, 이름 변경, 이동, 삭제
mine-shared-file = 이 파일에는 보드가 { $count }개 들어 있어요. 옮기거나 지우면 모두 함께 움직여요.
mine-rename = 이름 변경
mine-duplicate = 복제
mine-earlier = 앞으로 이동
mine-later = 뒤로 이동
mine-off-path = 샛길 레벨로 바꾸기
mine-on-path = 보통 레벨로 되돌리기
mine-move-to = { $pack } 팩으로 이동
mine-delete = 삭제
mine-deleted = "{ $name }" 항목을 휴지통으로 옮겼어요.
mine-new-pack = 새 팩
mine-delete-pack = 팩 삭제
mine-export-pack = 팩 내보내기
mine-copy-pack = 팩 복사
mine-manage-pack = 더 보기
mine-set-author = 만든 이 정하기
mine-trash = 휴지통
mine-trash-empty = 삭제한 항목이 없어요.
mine-trash-restore = 되살릴 항목을 골라 주세요.
folder-open = 폴더 열기
folder-not-opened = 파일 관리자를 열지 못했어요. 폴더 위치: { $path }
saved-title = 저장 완료

## Bringing and sharing levels

paste-reading = 읽는 중…
paste-empty = 먼저 보드나 레벨, 공유 코드를 복사한 다음 여기에 붙여 넣어 주세요.
paste-failed = 붙여 넣은 내용은 레벨이 아니에요: { $cause }
paste-failed-at =
    붙여 넣은 내용의 { $line }번째 줄, { $column }번째 글자: { $cause }

    { $text }
pack-importing = 팩을 내 레벨에 넣는 중…
pack-imported = 레벨 { $count }개가 든 팩이 내 레벨에 있어요.
update-title = 이미 가지고 있는 팩이에요
update-ask = "{ $title }" 팩의 다른 판이에요. 업데이트해도 내 기록과 내가 고친 내용은 그대로 남아요.
update-nothing-new = "{ $title }" 팩에 새로 더할 내용이 없어요. 둘 다 보관하면 내가 고친 팩 옆에 원래 팩이 하나 더 생겨요.
update-yes = 업데이트
update-keep-both = 둘 다 보관
update-working = 팩을 업데이트하는 중…
update-done = 팩을 업데이트했어요
update-updated = • 바뀐 레벨: { $count }개
update-new-boards = • 그중 보드나 도전 과제가 달라져 기록이 없는 레벨: { $count }개
update-added = • 새 레벨: { $count }개
update-removed = • 만든 이가 뺀 레벨: { $count }개
update-both-changed = • 양쪽에서 모두 고쳐서 둘 다 남기는 레벨: { $count }개
update-both-unrecorded = • 누가 고쳤는지 알 수 없어 둘 다 남기는 레벨: { $count }개
update-own-kept = • 그대로 두는 내 레벨: { $count }개
update-left-out = • 내가 빼서 다시 넣지 않는 레벨: { $count }개
update-rearranged = • 순서 또는 샛길 레벨 변경
update-retitled = • 제목 또는 만든 이 변경
update-trashed = 바뀌기 전의 레벨과 빠진 레벨은 휴지통에 있어요.
send-checking = 모든 레벨을 풀 수 있는지 확인하는 중…
send-warning = 팩을 공유하기 전에 확인하세요
send-no-solution = "{ $name }" 레벨은 풀 수 없어요.
send-none-found = "{ $name }" 레벨은 해답이 없을지도 몰라요. 해답을 찾기 전에 탐색이 멈췄어요.
send-not-valid = "{ $name }" 파일은 올바른 레벨이 아니어서 빠져요.
send-more = 그 밖에 { $count }개가 더 있어요.
send-export-anyway = 그래도 내보내기
send-copy-anyway = 그래도 복사
choose-board = 어느 보드를 열까요?
choose-board-number = 보드 { $number }
file-dialog-missing = 이 데스크톱에는 파일 선택 창이 없어요. 내 레벨을 이용하거나, xdg-desktop-portal 또는 zenity를 설치해 주세요.
file-filter-levels = 레벨과 보드
file-filter-all = 모든 파일
file-reloaded = 파일이 바뀌어서 다시 불러왔어요.
share-code = 공유 코드 복사
share-ron = RON으로 복사
share-judge = 백준 형식으로 복사
share-keep = 내 레벨에 보관
share-no-clipboard = 클립보드를 쓸 수 없어요: { $cause }
shared-code = 공유 코드를 복사했어요. 채팅창에 붙여 넣어 보세요.
shared-ron = RON으로 복사했어요.
shared-judge = 백준 형식으로 복사했어요.
shared-pack = 팩을 복사했어요. 친구는 붙여 넣기만 하면 돼요.
shared-kept = 내 레벨에 보관했어요.
export-title = 그림 내보내기
export-gif = 움직이는 GIF
export-gif-search = 움직이는 GIF(탐색 포함)
export-png = 전체 경로 PNG
export-png-search = 지금 탐색 장면 PNG
export-working = 사냥을 그리는 중…

## Endless and the ending

endless-title = 무한 모드
endless-about = 할 때마다 새 레벨이 나와요. 모든 퍼즐에는 해답이 있고, 모든 경주는 이길 수 있어요.
endless-daily = 오늘의 퍼즐
endless-daily-about = 모두가 같은 퍼즐을 풀어요. 한국 시간 오전 9시에 바뀌어요.
endless-making = 레벨을 만드는 중…
endless-failed = 레벨을 만들지 못했어요. 다시 시도해 주세요.
ending-title = 이제 다 컸어요
ending-story = 간식만 먹고 나면 엄마 상어를 부르던 아기 상어가 이제는 산호초의 물길을 구석구석 알아요. 함께한 여러분도 그렇고요. 오늘 밤에는 도와 달라고 부를 일이 없어요. 둘이 나란히 헤엄치러 갈 뿐이에요. 플레이해 주셔서 고마워요!
ending-tally = 레벨 { $levels }개 중 { $solved }개를 풀었고, 그중 { $perfect }개는 완벽했어요.
ending-side = 그 밖에 더 어려운 샛길 레벨은 { $levels }개 중 { $solved }개를 풀었어요.

## Watching

stat-size = 크기 { $size }
stat-hunger = 성장까지 { $meals }마리
stat-seconds = { $seconds }초
stat-fish-left = { $fish }마리 남음
caption-watch = 상어는 자기보다 작은 물고기 중 가장 가까운 것을 노려요. 궁금한 물고기를 가리켜 보세요.
study-ring = 범위
mistake-about = 유령은 위, 왼쪽, 오른쪽, 아래 순서로 살피다가 처음 찾은 물고기를 먹어요.
mistake-totals = 정답: { $right }초  ·  유령: { $wrong }초
mistake-jump = { $meal }번째 식사에서 갈림
mistake-harmless = 이 보드에서는 유령도 매번 같은 물고기를 골라요.
mistake-parting = 이 순서로 찾으면 유령은 { $first }부터 만나요. 하지만 { $target }도 거리가 같고, 더 위나 왼쪽에 있어요.
log-title = 식사: { $eaten } / { $meals }
log-second = { $second }초
log-grew = 크기 { $size }!
log-earlier = 이전 식사
log-later = 이후 식사
menu-watch = 구경하기
menu-puzzle = 퍼즐 풀기
menu-race = 경주하기

## Puzzles and races

goals-title = 목표
tray-bait = 미끼 { $size }
caption-place = 물을 클릭해서 아이템을 놓아 보세요. 화살표는 상어가 먼저 갈 길이에요.
caption-place-keys = 테두리를 옮기고 { $key } 키를 누르면 아이템을 놓거나 거둘 수 있어요.
caption-placed = 클릭하면 아이템을 거두고, 끌면 다른 칸으로 옮겨요.
caption-release = 준비됐나요? { $key } 키로 상어를 출발시키거나, 아이템을 더 옮겨 보세요.
caption-deep = 깊은 물이에요. 상어는 지나갈 수 있지만 아이템은 놓을 수 없어요.
caption-current = 해류는 일방통행이에요. 흐르는 쪽으로만 빠져나갈 수 있어요.
caption-gap = 이 틈은 크기 { $size } 이하인 상어만 지나가요.
caption-gap-tight = 너무 좁아요. 이 틈은 크기 { $size }까지인데 상어는 크기 { $shark }짜리예요.
caption-gate-open = 열린 수문이에요. 한 마리를 먹으면 닫혀요.
caption-gate-shut = 닫힌 수문이에요. 한 마리를 먹으면 열려요.
caption-race = { $keys } 키로 움직이거나 갈 곳을 클릭하세요. 움직인 횟수만 세니 천천히 해도 돼요.
caption-race-steps = 클릭하면 { $steps }칸 헤엄쳐서 그곳으로 가요.
caption-race-behind = 유령이 먼저 끝냈어요. 몇 칸 되돌리거나 다시 시작해 보세요.
caption-race-over = 이제 먹을 물고기가 없어요.
caption-race-ended = 방금 움직임으로 경주가 끝났어요. 남은 먹이에 { $why }
race-goal = 유령의 기록({ $score })을 넘어서요
race-meals-first = 오래 걸려도 더 많이 먹으면 이겨요. 먹은 수가 같으면 적게 움직인 쪽이 이겨요.
race-yours = 나: { $score }
race-ghosts = 유령: { $score }
hint-thinking = 생각하는 중…
hint-can-work = 지금 놓은 아이템을 그대로 두고도 풀 수 있어요.
hint-cannot-work = 지금 놓은 아이템을 모두 그대로 두면 풀 수 없어요.
hint-place-first = 아이템을 놓으면 맞는 자리인지 알려 줄게요. 한 번 더 물으면 하나를 보여 줄게요.
hint-no-solution = 이 퍼즐에는 해답이 없어요.
hint-unknown = 배치가 너무 많아서 제때 알아낼 수 없어요.
hint-piece = { $piece }: { $cell }에 놓아 보세요.
hint-all = 별이 표시된 칸에 모두 놓으면 풀려요.
hint-race = 별이 붙은 물고기를 다음에 먹어요. 여기서 낼 수 있는 최고 기록: { $score }
hint-race-unproven = 별이 붙은 물고기를 먹어 보세요. { $score }까지 가능하고, 더 좋은 길이 있을 수도 있어요.
result-perfect = 완벽해요!
result-solved = 성공!
result-unsolved = 아쉬워요
result-best = { $result }. 이보다 좋은 기록은 없어요.
result-can-improve = { $result }. 별을 받으려면: { $best }
result-checking = { $result }. 더 좋은 방법이 있는지 확인하고 있어요…
result-unproven = { $result }. 보드가 너무 커서 최고 기록인지는 알 수 없어요.
result-beaten = 나는 { $result }, 유령은 { $hunt }.
result-watched = 아기 상어는 먹을 수 있는 만큼 다 먹고 엄마 상어를 불렀어요.
result-again = 다시 도전
result-next = 다음 레벨
result-next-chapter = 다음 챕터
result-another = 한 판 더
result-ending = 엔딩
result-to-editor = 편집기로 돌아가기

## How to play

how-title = 게임 방법
how-rules = 사냥
how-challenges = 퍼즐과 경주
how-passages = 해류, 틈, 수문
how-food = 상어보다 작은 물고기는 먹이예요. 숫자가 동그라미 안에 있어요.
how-door = 크기가 같은 물고기는 문이라서 지나갈 수 있어요. 숫자가 마름모 안에 있어요.
how-wall = 더 큰 물고기는 바위 같은 벽이에요. 숫자가 네모 안에 있어요.
how-nearest = 상어는 1초에 한 칸씩 가장 가까운 먹이로 가요. 거리가 같으면 가장 위, 그다음은 가장 왼쪽을 골라요. 길이가 같은 길은 위, 왼쪽, 오른쪽, 아래 순으로 골라요.
how-grow = 자기 크기와 같은 수의 물고기를 먹으면 자라요. 그러면 벽은 문이 되고, 문은 먹이가 돼요.
how-end = 갈 수 있는 곳에 먹이가 없으면 엄마 상어를 부르고, 사냥이 끝나요.
how-current = 해류는 일방통행이에요. 뒤나 옆에서 들어갈 수 있고, 흐르는 쪽으로만 빠져나가요.
how-gap = 틈은 적힌 숫자보다 크지 않은 상어만 지나가요.
how-gap-tight = 상어가 자라면 틈은 영영 막혀요. 그래서 먹는 순서가 중요해요.
how-gate = 한 마리 먹을 때마다 물때가 바뀌어요. 열린 수문은 닫히고, 닫힌 수문은 열려요.
how-tide-shuts = 수문에 이 표시가 있으면 다음 먹이를 먹을 때 닫혀요.
how-tide-opens = 이 표시가 있으면 다음 먹이를 먹을 때 열려요.
how-puzzle = 퍼즐에서는 아이템을 돌리지 않고 그대로 놓은 뒤 상어를 출발시켜요. 바위를 놓으면 상어가 다른 길로 가요.
how-bait = 미끼는 직접 놓는 보통 물고기로, 찌가 달려 있어요. 상어를 꾀거나, 먹여 키우거나, 길을 막을 수 있어요.
how-deep = 깊은 물은 지나갈 수 있지만, 아이템을 놓을 수는 없어요.
how-race = 경주에서는 직접 상어를 움직여요. 늘 가장 가까운 물고기만 쫓는 유령보다 더 많이 먹거나, 같은 수를 더 적게 움직여서 먹으면 이겨요.
how-solved = 목표를 모두 이루거나 유령을 이기면 성공이에요.
how-perfect = 가능한 최고 기록을 내면 완벽이에요.
how-eat-all = 미끼까지 물고기를 모두 먹어요.
how-reach-size = 정해진 크기 이상으로 자라요.
how-within = 제한 시간 안에 사냥을 끝내요.
how-spare = 하트가 달린 물고기는 먹으면 안 돼요.
how-last-meal = 체리가 달린 물고기는 디저트예요. 맨 마지막에 먹어야 해요.
how-in-order = 깃발 물고기는 순서대로 먹어야 해요. 사이에 다른 물고기를 먹어도 괜찮아요.
how-visit = 상어가 진주 위를 지나가야 해요.
how-avoid = 해파리에 닿으면 안 돼요. 상어는 알아서 피하지 않아요!

## Settings and controls

settings-title = 설정
settings-language = 언어
settings-auto = 자동
settings-on = 켬
settings-off = 끔
settings-music = 음악
settings-effects = 효과음
settings-mute = 전체 음소거
settings-fullscreen = 전체 화면
settings-scale = 인터페이스 크기
settings-scale-held = 지금 창에서는 { $percent }%까지 커져요. 창을 넓히면 더 키울 수 있어요.
settings-speed = 시작 속도
settings-reduced-motion = 움직임 줄이기
settings-plain-view = 단순한 고대비 보드
controls-title = 조작법
controls-how = 바꿀 키를 골라 주세요.
controls-keyboard = 키보드
controls-gamepad = 게임패드
controls-mouse = 마우스 휠이나 두 손가락 핀치로 확대하고 축소해요. 가운데 버튼으로 끌거나 오른쪽 스틱을 움직이면 화면이 이동해요.
controls-press = 누르세요…
controls-reset = 초기화
controls-conflict = 키가 겹쳐요: { $other }
context-menu = 메뉴
context-watch = 구경
context-place = 퍼즐
context-race = 경주
context-edit = 편집기
action-up = 위
action-left = 왼쪽
action-right = 오른쪽
action-down = 아래
action-confirm = 선택 또는 놓기
action-play-pause = 재생 / 일시 정지
action-step-back = 1초 뒤로
action-step-forward = 1초 앞으로
action-previous-meal = 이전 식사
action-next-meal = 다음 식사
action-to-start = 처음으로
action-to-end = 끝으로
action-slower = 느리게
action-faster = 빠르게
action-search = 왜 저 물고기?
action-previous-ring = 범위 좁히기
action-next-ring = 범위 넓히기
action-next-fish = 다음 물고기 살펴보기
action-mistake = 흔한 실수
action-parting = 실수가 처음 드러나는 곳
action-release = 상어 출발
action-next-piece = 다음 아이템
action-erase = 지우기
action-clear-pieces = 아이템 모두 거두기
action-hint = 힌트
action-restart = 재시작
action-undo = 되돌리기
action-redo = 재실행
action-playtest = 테스트
action-brush = 붓
action-line = 직선
action-rectangle = 사각형
action-fill = 채우기
action-picker = 스포이트
action-select = 선택과 이동
action-water = 물
action-deep-water = 깊은 물(아이템을 놓을 수 없음)
action-rock = 바위
action-current = 해류
action-gap = 틈
action-gate = 수문
action-mirror = 대칭으로 그리기
action-fish-1 = 크기 1 물고기
action-fish-2 = 크기 2 물고기
action-fish-3 = 크기 3 물고기
action-fish-4 = 크기 4 물고기
action-fish-5 = 크기 5 물고기
action-fish-6 = 크기 6 물고기
action-fish-7 = 크기 7 물고기
action-fish-8 = 크기 8 물고기
action-shark = 아기 상어
action-flip-across = 좌우 뒤집기
action-flip-over = 상하 뒤집기
action-rotate = 시계 방향 회전
action-scatter = 무작위 채우기
action-select-all = 모두 선택
action-cut = 잘라내기
action-save = 저장
action-save-as = 다른 이름으로 저장…
action-new = 새 레벨
action-edit = 편집기에서 열기
action-export = 내보내기…
action-copy = 복사
action-paste = 보드, 레벨, 공유 코드 붙여넣기
action-open = 파일 열기…
action-zoom-in = 확대
action-zoom-out = 축소
action-fit = 화면에 맞추기
action-follow = 상어 따라가기
action-pan-up = 화면 위로
action-pan-left = 화면 왼쪽으로
action-pan-right = 화면 오른쪽으로
action-pan-down = 화면 아래로
action-back = 뒤로
action-next-control = 다음 버튼
action-previous-control = 이전 버튼
action-more = 더 보기
action-controls = 조작법
action-mute = 음소거
action-fullscreen = 전체 화면

## The editor

editor-unsaved = 저장 안 됨
editor-saved = 저장됨
editor-no-file = 아직 내 레벨에 없음
editor-previous-level = 팩의 이전 레벨
editor-next-level = 팩의 다음 레벨
editor-new-in-pack = 이 팩에 새 레벨 만들기
editor-no-neighbour = 그쪽에는 바로 편집할 수 있는 레벨이 더 없어요.
editor-copied = 선택 영역을 복사했어요. 붙여넣기 버튼으로 붙여 넣으세요.
editor-goals-cropped = 사라진 칸에 있던 목표 { $count }개도 함께 지워졌어요. 되돌리기로 살릴 수 있어요.
editor-not-valid = 아직 안 돼요: { $problem }.
tab-board = 보드
tab-challenge = 도전
tab-design = 설계
tab-text = 설명
tool-brush = 끌어서 칠하고, 오른쪽 클릭으로 지워요.
tool-line = 끌어서 직선을 그려요.
tool-outline = 끌어서 테두리를 그려요. 도구를 다시 고르면 속까지 채워요.
tool-filled = 끌어서 꽉 찬 사각형을 그려요. 도구를 다시 고르면 테두리만 그려요.
tool-fill = 클릭하면 이어진 영역을 모두 채워요.
tool-picker = 칸을 클릭하면 그 칸에 있는 것으로 칠할 수 있어요.
tool-select = 끌어서 선택하고, 선택 영역을 다시 끌어서 옮겨요.
tool-paste = 복사한 영역의 왼쪽 위 모서리가 놓일 칸을 클릭하세요.
tool-goal-water = 이 목표를 놓을 물 칸을 클릭하세요.
tool-goal-fish = 이 목표로 삼을 물고기를 클릭하세요.
tool-order = 물고기를 순서대로 클릭하세요. 고른 것을 다시 클릭하면 끝나요.
tool-piece = 물을 클릭해서 이 아이템을 놓아 보세요. 주황색 칸은 해답에서 이 아이템이 놓이는 자리예요.
tool-lock = 클릭하거나 드래그해서 칸을 잠가요. 깜짝 퍼즐은 잠근 칸을 건드리지 않아요.
mirror-none = 대칭
mirror-left-right = 좌우 대칭
mirror-top-bottom = 상하 대칭
mirror-both = 사방 대칭
board-whole = 보드 전체
board-selection = 선택 영역
board-clear = 보드 비우기
board-shark-size = 상어 크기
board-top = 위쪽 행
board-bottom = 아래쪽 행
board-left = 왼쪽 열
board-right = 오른쪽 열
board-resize = 크기 지정…
board-resize-rule = 행과 열을 1부터 { $max }까지로 적어요. 예: 8 x 12
challenge-watch = 도전 과제가 없으면 구경하는 레벨이 돼요.
challenge-add-piece = 아이템 추가
challenge-add-goal = 목표 추가
challenge-tray = 주어지는 아이템
challenge-remove = 삭제
challenge-number = 숫자 바꾸기
challenge-mute = 이 목표를 잠시 끄거나 다시 켜기
challenge-not-a-number = "{ $text }" 대신 정수를 적어 주세요.
text-name = 이름
text-author = 만든 이
text-intro = 소개
text-hint = 힌트
verdict-uneaten = { $fish ->
        [0] 그냥 두면 물고기를 모두 먹어요.
       *[other] 그냥 두면 { $fish }마리(×)는 못 먹어요.
    }
verdict-route = 경로 보이기 / 숨기기
verdict-problem = 고칠 점: { $problem }.
verdict-solving = 푸는 중… { $percent }%
verdict-stopped = 다 풀기 전에 멈췄어요.
verdict-go-on = 이어서 풀기
verdict-solvable = 배치 { $layouts }가지 중 { $solutions }가지가 해답이에요. 최고 기록: { $best }초.
verdict-solvable-early = 풀 수 있어요. 탐색을 도중에 멈췄지만, 처음 { $layouts }가지 배치 중 { $solutions }가지가 해답이고 지금까지 최고 기록은 { $best }초예요.
verdict-unsolvable = 배치 { $layouts }가지 중에 해답이 없어요.
verdict-unknown = 탐색을 도중에 멈췄어요. 처음 { $layouts }가지 배치에는 해답이 없어요.
verdict-needs-no-pieces = 아이템을 하나도 놓지 않아도 풀려요.
verdict-step-through = 해답 보기
verdict-hunt = 사냥 { $number } / { $of }
verdict-own-layout = 내 배치
verdict-earlier = 이전 해답 사냥
verdict-later = 다음 해답 사냥
verdict-pin = 이 배치를 의도한 해답으로 고정하기
verdict-unpin = 고정한 해답 풀기
verdict-clear = 시험 삼아 놓은 아이템 치우기
verdict-muted = 목표 { $count }개가 꺼져 있어요. 테스트 플레이에서는 모두 적용돼요.
trial-wins = 이 배치는 성공해요.
trial-loses = 이 배치는 실패해요. { $how }
pinned-broken = 고정한 해답이 깨졌어요. { $how }
pinned-displaced = 아이템 하나가 놓일 칸을 잃었거나 더는 주어지지 않아요.
trial-idea = { $layouts ->
        [1] 이 사냥을 만드는 배치는 이것뿐이에요.
       *[other] 해답 { $layouts }가지가 이와 똑같은 사냥을 만들어요.
    }
verdict-hunts = { $hunts ->
        [1] 모든 해답이 똑같은 사냥을 만들어요.
       *[other] 서로 다른 사냥은 { $hunts }가지예요.
    }
verdict-hunts-shown = 서로 다른 사냥은 { $hunts }가지예요. 화살표로 가장 빠른 { $shown }가지를 볼 수 있어요.
verdict-census-early = 사냥 목록과 분포도에는 살펴본 배치까지만 담겨 있어요.
verdict-see-design = 이유는 설계 탭에 있어요.
design-no-puzzle = 보드를 대충 그린 뒤 깜짝 퍼즐을 눌러 보세요. 아이템과 목표를 직접 정한 다음 여기서 해답을 줄여도 돼요.
design-try = 놓아 보기
design-time-limit = 제한 시간을 최고 기록에 맞추기
design-show-miss = 가장 아까운 배치 보기
design-muted = 꺼 둔 목표: { $goal }
tighten = 해답 줄이기
tighten-tip = 고정한 해답은 남기고 다른 해답을 없애는 수정을 제안해요
tighten-thinking = 수정안을 따져 보는 중… { $percent }%
tighten-needs-pin = 남길 해답을 먼저 고정해 주세요.
tighten-leaves = 해답 { $solutions }가지가 남아요
tighten-leaves-spare = { $solutions }가지가 남고, 안 써도 되는 아이템이 있어요
tighten-done = 해답이 하나만 남았어요.
tighten-nothing = 한 번의 수정으로는 고정한 해답을 지키면서 다른 해답을 없앨 수 없어요. 다른 해답을 고정해 보세요.
tighten-same-hunt = 남은 해답은 모두 같은 사냥을 만들고, 한 번의 수정으로는 가려낼 수 없어요. 두 아이템이 자리를 바꿔도 된다면 같은 종류로 맞추거나 하나를 빼 보세요.
surprise-me = 깜짝 퍼즐
surprise-tip = 이 보드를 조금씩 바꿔서 해답이 적고 깊이 있는 퍼즐을 찾아요
surprise-lock = 깜짝 퍼즐이 건드리지 않을 칸 잠그기
surprise-climbing = 이 보드와 닮은 퍼즐을 찾는 중…
surprise-nothing = 이 보드에서는 퍼즐을 찾지 못했어요. 물고기를 더 넣거나, 잠금을 풀거나, 보드를 줄여서 다시 해 보세요.
surprise-title = 이 보드와 닮은 퍼즐
surprise-about = 이어서 다듬을 퍼즐을 고르세요. 되돌리기를 누르면 원래 보드로 돌아가요.
surprise-solutions = 해답 { $solutions }가지
surprise-deep = 계획이 필요해요
surprise-shallow = 이리저리 놓다 보면 풀려요
surprise-again = 다른 퍼즐 찾기
verdict-race = 이길 수 있어요. 최고 기록은 { $best }, 사냥은 { $hunt }.
verdict-race-early = 이길 수 있어요. 찾은 기록은 { $best }, 사냥은 { $hunt }. 탐색이 일찍 멈춰서 더 좋은 기록이 있을 수 있어요.
verdict-race-unbeatable = 이길 수 없어요. 유령의 길이 이미 가장 빨라요.
verdict-race-unknown = 유령을 이기는 길을 찾지 못한 채 탐색을 멈췄어요.
verdict-best-route = 가장 빠른 경로 보기
unsaved-title = 저장하지 않은 변경 사항
unsaved-ask = 편집 중인 레벨에 저장하지 않은 변경 사항이 있어요.
unsaved-discard = 버리기
open-elsewhere = 다른 파일 열기…
save-as-title = 다른 이름으로 저장
save-as-name = 레벨 이름을 정해 주세요. { $pack }에 새 파일로 저장돼요.
save-elsewhere = 다른 위치…
save-failed = 저장하지 못했지만, 작업은 그대로 있어요
save-overwrite = 백업하고 덮어쓰기
saved-as = { $file } 파일로 저장했어요
saved-with-backup = 저장했어요. 이전 파일은 { $backup }에 남겨 두었어요
conflict-title = 파일이 바뀌었어요
conflict-ask = 다른 프로그램이 이 레벨의 파일을 바꿨고, 여기서 고친 내용도 있어요. 파일을 불러와도 되돌리기로 내 작업을 되찾을 수 있어요.
conflict-mine = 내 것 유지
conflict-theirs = 파일 불러오기
recover-title = 저장하지 않은 작업이 있어요
recover-ask = "{ $name }"의 변경 사항을 저장하지 않은 채 게임이 종료됐어요.
recover-yes = 복구
recover-later = 나중에 묻기

## Generated levels

generate-easy = 쉬움
generate-medium = 보통
generate-hard = 어려움
generate-title-watch = 산호초 { $seed }
generate-title-puzzle = 퍼즐 { $seed } ({ $difficulty })
generate-title-race = 경주 { $seed } ({ $difficulty })
generate-size = 이 종류의 보드에서 --size 값은 { $min } 이상 { $max } 이하여야 합니다
generate-judge-challenge = 백준 형식에는 도전 과제를 담을 수 없으므로, --judge 옵션은 --mode watch에서만 쓸 수 있습니다
generate-failed = 이 시드로는 레벨을 만들지 못했습니다. 다른 시드를 써 보세요

## The check command

check-level = { $file } "{ $name }"
check-passed = 통과  { $level }: { $figures }
check-failed = 실패  { $level }: { $figures }
check-watch = 사냥 { $seconds }초
check-puzzle = 퍼즐, 사냥 { $seconds }초, { $best }, { $counts }
check-puzzle-unsolved = 퍼즐, 사냥 { $seconds }초, { $counts }
check-counts = 배치 { $layouts }가지 중 해답 { $solutions }가지
check-counts-stopped = 살펴본 배치 { $layouts }가지 중 해답 { $solutions }가지(도중에 멈춤, 전체 { $total }가지)
check-race = 경주, 사냥 { $seconds }초, { $best }
check-race-unbeatable = 경주, 사냥 { $seconds }초, 이길 수 없음
check-race-meals = 경주, 사냥 { $seconds }초에 { $meals }마리, { $best }에 { $most }마리
check-race-stopped = { $figures }(도중에 멈춤)
check-best = 최고 기록 { $seconds }초
check-best-known = 지금까지 최고 기록 { $seconds }초
check-totals = { $passed }개 통과, { $failed }개 실패
check-needs-no-pieces = { $level }: 아이템 없이도 퍼즐이 풀립니다
check-no-solution = { $level }: 퍼즐에 해답이 없습니다
check-none-found = { $level }: 탐색을 멈출 때까지 해답을 찾지 못했습니다
check-spare = { $level }: 어느 해답에도 필요 없는 아이템이 있습니다. 남는 아이템: { $pieces }
check-remark = { $level }: { $remark }
check-unlisted = { $file }: pack.ron의 목록에 없는 파일입니다
check-no-levels = { $file }: 이 폴더에는 레벨이 없습니다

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
design-list = { $list }, { $next }
design-list-more = { $list } 외 { $more }개

## Files that cannot be read or written

storage-no-home = 홈 폴더를 찾을 수 없어 저장할 곳이 없습니다
storage-changed-outside = { $file } 파일을 연 뒤에 다른 프로그램이 내용을 바꿨습니다
storage-cannot-read = { $file } 읽기에 실패했습니다: { $cause }
storage-cannot-save = { $file } 저장에 실패했습니다: { $cause }
storage-cannot-move = { $file } 이동에 실패했습니다: { $cause }
storage-cannot-remove = { $file } 삭제에 실패했습니다: { $cause }

## The causes, which end those messages

storage-disk-full = 디스크가 가득 찼습니다
storage-read-only = 읽기 전용입니다
storage-forbidden = 권한이 없거나 폴더가 읽기 전용입니다
storage-missing = 그런 파일이나 폴더가 없습니다
storage-bad-name = 쓸 수 없는 이름입니다
storage-not-a-file = 일반 파일이 아닙니다
storage-not-a-folder = 폴더가 있어야 할 자리에 파일이 있습니다
storage-not-a-pack = 팩의 폴더가 아닙니다
storage-busy = 실행 중인 다른 Sharkling이 사용하고 있습니다
storage-garbled = 쓴 내용과 다시 읽은 내용이 다릅니다
storage-too-large = 파일의 최대 용량은 { $max } MiB입니다
storage-not-one-level = 레벨이 여러 개 들어 있습니다. 원하는 레벨의 사본을 만들어 고치세요
storage-not-ron = RON 레벨이 아니어서 저장하면 형식이 바뀝니다. 사본으로 저장하세요
storage-no-levels = 팩에 플레이할 수 있는 레벨이 없습니다

## Saved data

storage-damaged-set-aside = { $file } 파일이 손상되어 { $kept } 파일로 따로 보관했습니다
storage-newer-set-aside = { $file } 파일은 더 새로운 Sharkling에서 만든 것이어서 { $kept } 파일로 따로 보관했습니다

## The bundled pack in levels/chapter-1

pack-chapter-1 = 얕은 바다
level-chapter-1-snack-time-name = 간식 시간
level-chapter-1-snack-time-intro = 아기 상어는 자기보다 작은 물고기만 먹고, 두 마리를 먹어야 자라요. 물에 미끼를 놓고 상어를 출발시켜 보세요!
level-chapter-1-snack-time-hint = 한 마리만 더 먹으면 마지막 물고기를 먹을 만큼 자라요.
level-chapter-1-little-friend-name = 꼬마 친구
level-chapter-1-little-friend-intro = 하트가 달린 물고기는 우리 친구예요. 상어는 작은 물고기라면 닥치는 대로 먹지만, 바위는 지나가지 못해요.
level-chapter-1-little-friend-hint = 입구가 하나뿐인 동굴은 바위 하나면 충분해요.
level-chapter-1-your-turn-name = 이번엔 내 차례
level-chapter-1-your-turn-intro = 이제 직접 움직여 봐요! 유령은 늘 가장 가까운 물고기만 쫓아요. 유령보다 적게 움직여서 세 마리를 모두 먹어 보세요.
level-chapter-1-your-turn-hint = 짧은 쪽부터 먹으면 긴 쪽은 한 번만 가도 돼요.
level-chapter-1-dessert-comes-last-name = 디저트는 마지막에
level-chapter-1-dessert-comes-last-intro = 상어는 가장 적은 칸을 지나 닿는 물고기를 노려요. 체리가 달린 물고기는 디저트라서 마지막에 먹어야 해요.
level-chapter-1-dessert-comes-last-hint = 바위 하나로 가까운 물고기를 먼 물고기로 만들 수 있어요.
level-chapter-1-round-the-island-name = 섬 한 바퀴
level-chapter-1-round-the-island-intro = 크기가 같은 물고기는 지나갈 수 있지만, 아직 먹을 수는 없어요. 섬을 돌며 유령과 겨뤄 보세요!
level-chapter-1-round-the-island-hint = 큰 물고기보다 작은 물고기 두 마리를 먼저 만나는 쪽으로 도세요.
level-chapter-1-three-doors-name = 문이 세 개
level-chapter-1-three-doors-intro = 친구가 현관문이 세 개나 되는 멋진 집으로 이사했어요. 바위는 두 개뿐이에요.
level-chapter-1-three-doors-hint = 상어가 자라야만 친구를 먹을 수 있으니, 친구 대신 먹이를 숨기세요.
level-chapter-1-top-of-the-class-name = 위가 먼저야
level-chapter-1-top-of-the-class-intro = 깃발 물고기를 순서대로 먹어요. 거리가 같으면 상어는 더 위쪽을, 그다음은 왼쪽을 골라요. 깊은 물에는 미끼를 놓을 수 없어요.
level-chapter-1-top-of-the-class-hint = 거리가 같아도 미끼가 더 위에 있으면 미끼부터 먹어요.
level-chapter-1-pudding-can-wait-name = 푸딩은 이따가
level-chapter-1-pudding-can-wait-intro = 식탁이 차려졌는데, 상어가 맨 먼저 노리는 게 하필 디저트예요.
level-chapter-1-pudding-can-wait-hint = 미끼로 첫 방향을 잡아 주고, 바위로 가로지르는 길을 막으세요.
level-chapter-1-two-windows-name = 창문 두 개
level-chapter-1-two-windows-intro = 지붕 위에서 디저트가 식고 있어요. 상어가 벌써 냄새를 맡았네요.
level-chapter-1-two-windows-hint = 지금 디저트로 통하는 길은 열어 두고, 상어가 나중에 지나갈 길을 막으세요.
level-chapter-1-the-snail-shell-name = 달팽이 껍데기
level-chapter-1-the-snail-shell-intro = 상어가 금이 간 낡은 껍데기 속에서 눈을 떴어요. 디저트는 현관 앞에서 기다려요.
level-chapter-1-the-snail-shell-hint = 금 간 곳 하나는 바위로 막고, 다른 하나는 더 가까운 먹이로 꾀어서 지나치게 하세요.

## The bundled pack in levels/chapter-2

pack-chapter-2 = 문과 벽
level-chapter-2-not-for-long-name = 안심은 금물
level-chapter-2-not-for-long-intro = 상어보다 큰 물고기는 벽이고, 크기가 같은 물고기는 문이에요. 큰 물고기 세 마리가 친구를 지켜 주기로 했어요.
level-chapter-2-not-for-long-hint = 상어가 자라면 벽 하나가 문으로 바뀌어요.
level-chapter-2-growth-spurt-name = 폭풍 성장
level-chapter-2-growth-spurt-intro = 시간 안에 끝내 보세요! 상어가 오늘은 집에 일찍 가기로 약속했거든요.
level-chapter-2-growth-spurt-hint = 한 끼 먼저 자라면 되돌아올 필요가 없어요.
level-chapter-2-the-fish-counter-name = 생선 가게
level-chapter-2-the-fish-counter-intro = 생선이 한 줄로 가지런히 놓였어요. 유령도 줄을 섰네요.
level-chapter-2-the-fish-counter-hint = 큰 물고기 뒤의 두 마리부터 먹으면, 큰 물고기가 나머지로 가는 문이 돼요.
level-chapter-2-living-wall-name = 살아 있는 벽
level-chapter-2-living-wall-intro = 이번 미끼는 상어보다 커요! 게다가 디저트가 아슬아슬하게 가까워요.
level-chapter-2-living-wall-hint = 큰 물고기는 상어가 그만큼 자랄 때까지만 벽이에요.
level-chapter-2-big-one-first-name = 큰 것부터
level-chapter-2-big-one-first-intro = 오늘은 메인 요리부터 나와요. 전채 요리는 기다려야 해요.
level-chapter-2-big-one-first-hint = 작은 깃발은 가둬 두고, 큰 깃발 옆에서 미끼를 먹으며 자라게 하세요.
level-chapter-2-so-near-so-far-name = 가깝고도 먼
level-chapter-2-so-near-so-far-intro = 첫 번째 깃발은 울타리 바로 너머에 있어요. 돌아가는 길은 멀기만 해요.
level-chapter-2-so-near-so-far-hint = 곧 문이 될 물고기 옆에서 자라게 하세요.
level-chapter-2-a-faster-feast-name = 후다닥 잔치
level-chapter-2-a-faster-feast-intro = 식탁은 길고 손님은 배고픈데, 주방은 곧 문을 닫아요.
level-chapter-2-a-faster-feast-hint = 두 번 일찍 자라게 하세요. 한 번은 가운데를 열 때, 한 번은 한쪽을 단번에 비울 때예요.
level-chapter-2-the-night-watchman-name = 야간 경비원
level-chapter-2-the-night-watchman-intro = 들러야 할 깃발은 셋, 갈림길에서는 큰 물고기가 보초를 서요.
level-chapter-2-the-night-watchman-hint = 첫 깃발을 먹으면 보초가 문이 되니, 바위가 그 일을 대신해야 해요.
level-chapter-2-the-cellar-name = 지하실
level-chapter-2-the-cellar-intro = 저녁은 위층에, 디저트는 복도 끝에 있어요. 마루 밑에는 커다란 누군가가 살아요.
level-chapter-2-the-cellar-hint = 먼저 디저트 쪽으로 이끌어서, 윗줄을 디저트에서 먼 쪽에서 끝내게 하세요.
level-chapter-2-the-butterfly-name = 나비
level-chapter-2-the-butterfly-intro = 양 날개에는 물고기가 가득하고, 한가운데에는 체리가 있어요. 부스러기 하나도 남기면 안 돼요.
level-chapter-2-the-butterfly-hint = 디저트가 아직 문일 때 건너편 날개에 다녀오게 하세요.

## The bundled pack in levels/chapter-3

pack-chapter-3 = 굽이굽이 물길
level-chapter-3-pearl-diver-name = 진주잡이
level-chapter-3-pearl-diver-intro = 상어는 진주 위를 지나가면서 진주를 주워요. 그런데 먹을 게 있는 곳으로만 헤엄친답니다.
level-chapter-3-pearl-diver-hint = 진주 너머에 미끼를 놓아 보세요.
level-chapter-3-eye-of-the-needle-name = 바늘귀
level-chapter-3-eye-of-the-needle-intro = 진주가 아무도 다니지 않는 산호초 한가운데로 굴러 들어갔어요.
level-chapter-3-eye-of-the-needle-hint = 터널은 한쪽 입구에서 반대쪽 입구로 갈 때만 지름길이에요.
level-chapter-3-last-minute-dive-name = 막판 잠수
level-chapter-3-last-minute-dive-intro = 해파리는 따갑지만 상어는 피할 줄 몰라요. 길이가 같은 길이 여럿이면 위, 왼쪽, 오른쪽, 아래 순서로 먼저 움직여요.
level-chapter-3-last-minute-dive-hint = 상어는 되도록 위에 머무르니까, 내려가야 할 곳에서 앞을 막으세요.
level-chapter-3-the-bandstand-name = 야외 무대
level-chapter-3-the-bandstand-intro = 해파리가 무대에 올랐어요. 관객들이 참 맛있어 보이네요.
level-chapter-3-the-bandstand-hint = 상어를 반대 방향으로 돌게 하고, 바깥쪽 길에 붙잡아 두세요.
level-chapter-3-on-the-way-name = 가는 길에
level-chapter-3-on-the-way-intro = 부둣가 가게마다 물고기가 있어요. 유령보다 먼저 장을 다 보세요.
level-chapter-3-on-the-way-hint = 어차피 지나갈 길에 있는 물고기는 나중으로 미루세요.
level-chapter-3-round-trip-name = 갈 때 따로 올 때 따로
level-chapter-3-round-trip-intro = 섬의 양쪽 기슭에 진주가 하나씩 밀려왔어요.
level-chapter-3-round-trip-hint = 가는 지름길과 오는 지름길이 서로 다른 자리를 찾아보세요.
level-chapter-3-slalom-name = 요리조리
level-chapter-3-slalom-intro = 진주 세 알로 코스를 표시해 두었어요. 제자리에, 준비!
level-chapter-3-slalom-hint = 올라갈 때 하나, 건너갈 때 하나, 내려올 때 하나씩 진주를 주우세요.
level-chapter-3-the-mushroom-name = 버섯
level-chapter-3-the-mushroom-intro = 진주 하나는 갓 위에 있고, 하나는 밑동까지 굴러 내려갔어요.
level-chapter-3-the-mushroom-hint = 바위 하나로 가는 길은 막고, 오는 길은 휘게 할 수 있어요.
level-chapter-3-wall-door-dinner-name = 따끔한 심부름
level-chapter-3-wall-door-dinner-intro = 구석에는 진주, 길목에는 해파리. 주머니에는 큰 미끼 하나뿐이에요.
level-chapter-3-wall-door-dinner-hint = 미끼는 처음에는 길을 막고, 마지막에는 진주 너머에 있어야 해요.
level-chapter-3-under-your-nose-name = 등잔 밑
level-chapter-3-under-your-nose-intro = 진주가 딱 한 칸 옆에 있어요. 이쯤이야 쉽겠죠?
level-chapter-3-under-your-nose-hint = 진주 너머의 먹이는 큰 물고기뿐이니, 다섯 번째 먹이는 반대편에서 먹어야 해요.
level-chapter-3-three-tunnels-name = 세 개의 터널
level-chapter-3-three-tunnels-intro = 산을 뚫고 지나가는 터널이 셋, 터널마다 무언가 반짝여요.
level-chapter-3-three-tunnels-hint = 세 번 건너세요. 큰 미끼는 처음에는 벽이 되고, 마지막에는 다시 건너갈 이유가 돼요.

## The bundled pack in levels/chapter-4

pack-chapter-4 = 해류를 타고
level-chapter-4-one-way-water-name = 한쪽으로만 흐르는 물
level-chapter-4-one-way-water-intro = 해류는 한쪽으로만 흘러요. 상어는 뒤나 옆에서 들어갈 수 있지만, 나올 때는 화살표 쪽으로만 나와요.
level-chapter-4-one-way-water-hint = 동굴에는 나오는 길이 없어요. 가는 길을 더 멀게 만들어 마지막에 들르게 하세요.
level-chapter-4-going-my-way-name = 같은 방향이세요?
level-chapter-4-going-my-way-intro = 이번 해류는 직접 놓아요. 놓은 자리에서는 물이 왼쪽으로 흘러요.
level-chapter-4-going-my-way-hint = 해류가 갈 때는 벽이 되고 돌아올 때는 길이 되게 하세요.
level-chapter-4-two-rivers-name = 두 줄기 강
level-chapter-4-two-rivers-intro = 두 강이 같은 웅덩이로 흘러가요. 여기서는 빨리 먹는 것보다 많이 먹는 게 먼저예요!
level-chapter-4-two-rivers-hint = 지나친 물고기는 되돌아가 먹을 수 없어요. 작은 물고기가 먼저 나오는 강을 고르세요.
level-chapter-4-the-new-lodger-name = 새로 온 세입자
level-chapter-4-the-new-lodger-intro = 안뜰에 해파리가 이사 왔어요. 상어는 해류에 옆에서도 들어갈 수 있다는 걸 잊지 마세요.
level-chapter-4-the-new-lodger-hint = 해파리 옆의 해류는 한쪽에서 오는 상어만 막아요. 그러니 그쪽 물고기부터 먹게 하세요.
level-chapter-4-the-anchor-name = 낡은 닻
level-chapter-4-the-anchor-intro = 낡은 닻의 끝마다 물고기가 있어요. 꼭대기에서는 아주 맛있는 냄새가 나네요.
level-chapter-4-the-anchor-hint = 해류 앞을 두 번 지나가게 해야 해요. 돌아오는 길까지 기다려 줄 미끼는 하나뿐이에요.
level-chapter-4-twin-falls-name = 쌍둥이 폭포
level-chapter-4-twin-falls-intro = 폭포가 둘, 웅덩이가 둘, 그리고 꼭대기에는 배고픈 상어가 한 마리.
level-chapter-4-twin-falls-hint = 한 폭포의 들머리에 해류를 놓으면, 상어는 그 앞을 지나가되 내려가지는 못해요.
level-chapter-4-the-friend-downstairs-name = 아랫집 친구
level-chapter-4-the-friend-downstairs-intro = 폭포 아래 웅덩이에 친구가 살아요. 윗집에서 나는 소리가 영 불안하대요.
level-chapter-4-the-friend-downstairs-hint = 상어를 서둘러 폭포 아래로 보내세요. 먹이를 위에 두고 오면 더 자라지 못해요.
level-chapter-4-eddies-name = 맴도는 물
level-chapter-4-eddies-intro = 두 물살이 나란히 맴돌아요. 유령은 어지러울 때까지 돌고 또 돌아요.
level-chapter-4-eddies-hint = 먹이가 많은 쪽을 마지막에 돌고 그 전에 나머지를 다 먹으면, 한 바퀴씩으로 충분해요.
level-chapter-4-open-water-name = 탁 트인 바다
level-chapter-4-open-water-intro = 상어는 더 자라고 싶은데, 친구는 숨을 곳이 없어요.
level-chapter-4-open-water-hint = 친구를 울타리로 둘러쌀 수는 없어도, 상어가 들어갈 막다른 곳은 만들 수 있어요.
level-chapter-4-the-flounder-name = 넙치
level-chapter-4-the-flounder-intro = 납작한 늙은 넙치가 물고기 떼를 통째로 삼켰어요. 꼬리로 들어가면 다시는 못 나와요.
level-chapter-4-the-flounder-hint = 윗줄을 반대쪽 끝부터 먹게 하고, 되돌아서지 못하게 하세요.
level-chapter-4-the-plughole-name = 배수구
level-chapter-4-the-plughole-intro = 누가 바다의 마개를 뽑아 버렸어요. 빨려 들어가기 전에 밥은 다 먹어야죠!
level-chapter-4-the-plughole-hint = 가운데 물고기를 탐내지 못할 만큼 작을 때 가로지르고, 그다음에는 한 방향으로만 돌게 하세요.

## The bundled pack in levels/chapter-5

pack-chapter-5 = 자물쇠와 열쇠
level-chapter-5-five-meal-lock-name = 다섯 끼 자물쇠
level-chapter-5-five-meal-lock-intro = 큰 미끼는 자물쇠, 식사는 열쇠예요. 상어가 이만큼 자랐으니 이번 자물쇠는 다섯 끼에 열려요.
level-chapter-5-five-meal-lock-hint = 자물쇠 밖에 딱 다섯 마리만 남기고, 외톨이 물고기를 다섯 번째로 먹게 하세요.
level-chapter-5-room-for-dessert-name = 디저트 배는 따로
level-chapter-5-room-for-dessert-intro = 물고기 네 마리, 그리고 달콤한 후식. 이보다 쉬울 수 있을까요?
level-chapter-5-room-for-dessert-hint = 디저트를 먹고 자란 상어는 돌아서서 자물쇠까지 먹으니, 물고기를 한 마리 덜 주세요.
level-chapter-5-the-padlock-name = 맹꽁이자물쇠
level-chapter-5-the-padlock-intro = 바다 밑 낡은 자물쇠의 열쇠 구멍에 큰 물고기가 들어앉았어요. 유령은 이곳 길에 훤해요.
level-chapter-5-the-padlock-hint = 열쇠를 다 챙겨 가세요. 다섯 번째 식사는 자물쇠 건너편에서 해야 해요.
level-chapter-5-far-from-home-name = 집 떠나면
level-chapter-5-far-from-home-intro = 골목 끝에서 잔치가 열렸으니 상어가 빠질 리 없죠. 첫 번째 깃발은 집에 있어요.
level-chapter-5-far-from-home-hint = 내 미끼를 가둬 두면, 상어가 다섯 번째 식사를 하러 집으로 돌아와요.
level-chapter-5-leftovers-name = 남겨도 괜찮아
level-chapter-5-leftovers-intro = 진주 네 알과 소풍 바구니, 그리고 구경하러 온 친구가 있어요.
level-chapter-5-leftovers-hint = 미끼 하나는 남겨 두고, 올라가면서 진주 둘, 내려오면서 둘을 주우세요.
level-chapter-5-the-horseshoe-name = 말굽
level-chapter-5-the-horseshoe-intro = 말굽은 행운을 가져다준대요. 이 말굽에는 못마다 깃발이 꽂혀 있어요.
level-chapter-5-the-horseshoe-hint = 자물쇠마다 상어를 한 번씩 돌려보내요. 첫 자물쇠는 자기를 열어 줄 간식까지 가둬야 해요.
level-chapter-5-the-old-king-name = 바다의 늙은 왕
level-chapter-5-the-old-king-intro = 바다에서 가장 큰 물고기가 해파리 경비병들을 거느리고 이곳에 머문대요.
level-chapter-5-the-old-king-hint = 한 구간씩 차례로 길을 고치고, 마지막 미끼는 경비병이 없는 쪽에 쓰세요.
level-chapter-5-two-locks-name = 이중 자물쇠
level-chapter-5-two-locks-intro = 굽이진 계단이 둘, 깃발이 셋, 그리고 묵직한 자물쇠 한 쌍.
level-chapter-5-two-locks-hint = 남는 먹이 하나를 가둬서, 상어가 첫 번째 깃발을 먹으며 자라게 하세요.
level-chapter-5-the-crossroads-name = 네거리
level-chapter-5-the-crossroads-intro = 네 갈래 길이 만나는 한복판에 해파리가 자리를 잡았어요.
level-chapter-5-the-crossroads-hint = 작은 자물쇠는 결국 먹이가 돼요. 먹으러 가는 길이 해파리를 비껴가는 곳에 놓으세요.
level-chapter-5-the-vault-name = 금고
level-chapter-5-the-vault-intro = 바다에서 가장 귀한 디저트가 문이 넷 달린 금고에 들어 있어요. 자물쇠는 세 개예요.
level-chapter-5-the-vault-hint = 더 가까운 물고기가 있는 동안에는 문을 잠그지 않아도 돼요. 가장 작은 자물쇠로는 상어가 바깥을 빙 돌도록 이끄세요.

## The bundled pack in levels/chapter-6

pack-chapter-6 = 좁은 물길
level-chapter-6-tight-squeeze-name = 아슬아슬
level-chapter-6-tight-squeeze-intro = 틈은 적힌 크기 이하의 상어만 지나갈 수 있어요. 그런데 이 상어는 쑥쑥 자라네요.
level-chapter-6-tight-squeeze-hint = 아무것도 먹기 전에 상어를 틈으로 보내세요.
level-chapter-6-market-day-name = 장날
level-chapter-6-market-day-intro = 오늘은 골목마다 좌판이 섰는데, 유령은 한 마리를 놓쳐요. 빨리 먹는 것보다 많이 먹는 게 먼저예요!
level-chapter-6-market-day-hint = 들어갈 때는 간식을 모두 피해 가고, 돌아올 때 먹으세요.
level-chapter-6-ship-in-a-bottle-name = 병 속의 배
level-chapter-6-ship-in-a-bottle-intro = 저렇게 큰 물고기가 저 작은 병에 어떻게 들어갔을까요? 더 큰 상어는 또 어떻게 들어가죠?
level-chapter-6-ship-in-a-bottle-hint = 상어는 병 안에서 자라야 해요. 그 먹이를 너무 일찍 찾지 못하게 하세요.
level-chapter-6-do-not-disturb-name = 깨우지 마세요
level-chapter-6-do-not-disturb-intro = 동굴에는 좁은 문과 넓은 문이 있어요. 넓은 문에서는 아주 큰 물고기가 자고 있네요.
level-chapter-6-do-not-disturb-hint = 상어가 동굴에 갇히게 두세요. 자라서 나올 만큼 먹이를 챙겨 주고요.
level-chapter-6-two-little-caves-name = 작은 동굴 둘
level-chapter-6-two-little-caves-intro = 왼쪽에도 동굴, 오른쪽에도 동굴, 그 사이 길목은 북적북적해요.
level-chapter-6-two-little-caves-hint = 가운데 물고기들이 아직 먹기에 클 때 먼 동굴로 건너가세요.
level-chapter-6-the-old-quarter-name = 옛 골목
level-chapter-6-the-old-quarter-intro = 이번에는 틈 두 개를 직접 놓아요. 상어는 결국 동굴을 찾아가지만, 나오는 건 또 다른 문제예요.
level-chapter-6-the-old-quarter-hint = 붐비는 구석을 두 틈으로 지나가게 하고, 빠져나온 뒤에 자라게 하세요.
level-chapter-6-room-to-grow-name = 자랄 방 고르기
level-chapter-6-room-to-grow-intro = 방 셋, 좁은 문 셋, 물고기 일곱. 유령은 여섯 마리를 먹어요.
level-chapter-6-room-to-grow-hint = 다섯 번째 먹이를 먹으면 문이 모두 막혀요. 갇힐 방을 골라 그대로 남겨 두세요.
level-chapter-6-the-summerhouse-name = 바닷속 정자
level-chapter-6-the-summerhouse-intro = 친구가 문이 여섯 달린 작은 집에서 여름을 나고 있어요. 잠기는 문은 하나도 없어요.
level-chapter-6-the-summerhouse-hint = 어느 문에도 못 들어갈 만큼 상어를 키우세요. 그때까지는 한눈팔 틈을 주지 말고요.
level-chapter-6-the-frying-pan-name = 프라이팬
level-chapter-6-the-frying-pan-intro = 저녁은 팬 안에, 디저트는 손잡이 끝에 있어요.
level-chapter-6-the-frying-pan-hint = 다섯 번째 먹이로 상어를 틈 너머로 꾀어내세요. 돌아오는 길은 큰 물고기 쪽뿐이에요.
level-chapter-6-closing-time-name = 문 닫을 시간
level-chapter-6-closing-time-intro = 산호초의 골목이 하나씩 문을 닫아요. 디저트는 하필 가장 붐비는 모퉁이에 있고요.
level-chapter-6-closing-time-hint = 처음에는 필요하지만 나중에는 디저트로 너무 일찍 이끄는 길, 거기가 틈의 자리예요.
level-chapter-6-the-trident-name = 삼지창
level-chapter-6-the-trident-intro = 오래전에 높으신 분이 떨어뜨린 물건이에요. 갈래마다 먹이가 있고, 자루에는 더 큰 먹이가 있어요.
level-chapter-6-the-trident-hint = 미끼 하나하나가 갈래와 갈래 사이에서 상어를 자라게 해요. 그러니 하나는 맨 끝까지 남아 있어야 해요.

## The bundled pack in levels/chapter-7

pack-chapter-7 = 물때와 수문
level-chapter-7-turn-of-the-tide-name = 물때가 바뀌면
level-chapter-7-turn-of-the-tide-intro = 한 마리 먹을 때마다 물때가 바뀌어요. 열린 수문은 닫히고, 닫힌 수문은 열려요.
level-chapter-7-turn-of-the-tide-hint = 한 마리를 먹으면 갇히니까, 한 마리를 더 먹고 나오게 해 주세요.
level-chapter-7-three-harbours-name = 세 항구
level-chapter-7-three-harbours-intro = 작은 항구가 셋, 수문은 모두 활짝 열려 있어요. 직접 헤엄쳐 보세요!
level-chapter-7-three-harbours-hint = 물고기가 홀수인 항구에서는 나올 수 없으니 맨 나중에 가세요.
level-chapter-7-breakfast-by-the-canal-name = 운하의 아침밥
level-chapter-7-breakfast-by-the-canal-intro = 상어가 두 수문 사이에서 눈을 떴어요. 아침밥은 양쪽 끝에서 기다려요.
level-chapter-7-breakfast-by-the-canal-hint = 나갈 때는 너무 커서 못 먹는 먹이를 두 수문 사이에 남겨 두세요.
level-chapter-7-morning-calls-name = 아침 인사
level-chapter-7-morning-calls-intro = 오늘은 복도 양쪽에 사는 이웃들을 찾아가는 날이에요.
level-chapter-7-morning-calls-hint = 양쪽 방 사이에서 물때가 한 번 더 바뀌어야 해요. 처음에는 지나칠 곳에 미끼를 숨기세요.
level-chapter-7-the-crab-name = 꽃게
level-chapter-7-the-crab-intro = 나만의 수문이 두 개 생겼어요. 처음에는 열려 있고, 다른 수문처럼 물때를 따라 움직여요.
level-chapter-7-the-crab-hint = 가까운 물고기를 잠깐 가둬 두되, 뒷문이 될 수문도 울타리 안에 넣으세요.
level-chapter-7-lullaby-name = 자장가
level-chapter-7-lullaby-intro = 산호초 한가운데에서 친구가 자고 있어요. 깨우지 말고 저녁을 먹어요.
level-chapter-7-lullaby-hint = 외딴 물고기를 다섯 번째로 먹어야 해요. 수문 하나로 친구도 지키고 되돌아가는 길도 막으세요.
level-chapter-7-six-locks-name = 여섯 갑문
level-chapter-7-six-locks-intro = 갑문마다 물고기가 한 마리씩 사는 운하 마을이에요. 한 번에 다 돌아볼 수 있을까요?
level-chapter-7-six-locks-hint = 갑문은 한 번씩만 건널 수 있고, 밖에 있는 물고기를 먹으면 들어갈 수 있는 갑문이 바뀌어요.
level-chapter-7-the-tea-rooms-name = 바닷속 찻집
level-chapter-7-the-tea-rooms-intro = 세 방에 다과상이 차려졌어요. 상어는 하나도 놓치고 싶지 않대요.
level-chapter-7-the-tea-rooms-hint = 세 마리가 있는 방을 짝수로 채우지 마세요. 두 마리만 먹고 나오게 하고, 남은 한 마리는 맨 나중에 먹게 하세요.
level-chapter-7-the-oyster-beds-name = 오래된 굴밭
level-chapter-7-the-oyster-beds-intro = 아무도 다니지 않는 오래된 굴밭에서 진주 두 알이 나왔어요.
level-chapter-7-the-oyster-beds-hint = 가장 가까운 물고기를 두 번째로 먹게 하세요. 그때는 그리로 가는 지름길을 한꺼번에 막을 수 있어요.
level-chapter-7-mind-the-jellyfish-name = 해파리 조심
level-chapter-7-mind-the-jellyfish-intro = 해파리 한 마리가 길에 떠내려왔어요. 하필 점심밥 바로 옆이에요.
level-chapter-7-mind-the-jellyfish-hint = 상어를 가운데 길로 보내세요. 먼 세 마리를 거꾸로 먹으면 해파리에게서 먼 곳에서 끝나요.
level-chapter-7-old-friends-name = 소꿉친구
level-chapter-7-old-friends-intro = 상어와 소꿉친구는 늘 몸집이 같았어요. 그런데 이제 곧 달라질 거예요.
level-chapter-7-old-friends-hint = 굴 전체를 갑문으로 만들고, 다 비우기 전에는 상어를 내보내지 마세요.
level-chapter-7-the-salmon-ladder-name = 연어의 계단
level-chapter-7-the-salmon-ladder-intro = 언덕을 따라 웅덩이 넷이 이어져 있어요. 웅덩이마다 먹을 것이 있어요.
level-chapter-7-the-salmon-ladder-hint = 상어는 한 웅덩이를 세 번 건너요. 건널 때마다 더 커져 있고, 그때마다 거기서 한 마리를 먹어야 해요.

## The bundled pack in levels/chapter-8

pack-chapter-8 = 물이 만나는 곳
level-chapter-8-the-terraces-name = 계단 연못
level-chapter-8-the-terraces-intro = 연못 셋이 층층이 놓여 있어요. 내려가는 건 언제나 쉽죠.
level-chapter-8-the-terraces-hint = 맨 아래 연못에서는 한 마리만 먹고 작을 때 올라가세요. 나머지는 나중에 먹으러 와요.
level-chapter-8-the-cloister-name = 수도원 뜰
level-chapter-8-the-cloister-intro = 조용한 안뜰과 그 둘레의 산책길. 담 밑에서는 통통한 수도사 둘이 졸고 있어요.
level-chapter-8-the-cloister-hint = 다섯 번째 끼니는 마지막에 먹을 물고기에게서 멀어야 해요. 미끼를 맨 먼저 먹여 물때를 바꾸세요.
level-chapter-8-checking-out-name = 퇴실 시간
level-chapter-8-checking-out-intro = 손님방이 둘. 방마다 좁은 문 하나와 제 시간에만 열리는 문 하나가 있어요.
level-chapter-8-checking-out-hint = 방마다 틈으로 들어가 수문으로 나오세요. 그렇게 되는 순서는 하나뿐이에요.
level-chapter-8-the-two-lanterns-name = 등불 두 개
level-chapter-8-the-two-lanterns-intro = 줄 하나에 종이 등불이 둘. 작은 물고기들이 불빛을 구경하러 왔어요.
level-chapter-8-the-two-lanterns-hint = 두 등불에 두 번씩 들러야 해요. 붐비는 쪽의 일부를 네 번째 끼니까지 막아 두세요.
level-chapter-8-the-balcony-name = 발코니
level-chapter-8-the-balcony-intro = 공작 부인이 극장에서 가장 좋은 자리에 앉았어요. 양옆에는 시동이 하나씩 있고요.
level-chapter-8-the-balcony-hint = 다섯 번째 끼니는 위층에서 먹어야 하고, 그 먹이는 이미 거기 있어요. 미끼로 상어를 아래로 불러내세요.
level-chapter-8-upstream-name = 강을 거슬러
level-chapter-8-upstream-intro = 강은 한쪽으로만 흐르고, 뒷길은 위로 갈수록 좁아져요.
level-chapter-8-upstream-hint = 집 앞의 먹이에 손대기 전에, 하류에서 작은 물고기를 하나만 먹고 오세요.
level-chapter-8-the-boathouse-name = 보트 창고
level-chapter-8-the-boathouse-intro = 한 창고는 북적이고 다른 창고는 거의 비었어요. 상어는 진수대에서 자고 있었죠.
level-chapter-8-the-boathouse-hint = 북적이는 창고는 문간에서 한 입만 먹으세요. 나머지를 다 먹은 뒤에 해류를 타고 들어가요.
level-chapter-8-the-strongroom-name = 금고실
level-chapter-8-the-strongroom-intro = 문 두 개 뒤에 통통한 물고기가 셋. 한쪽 문은 끼니를 세고, 다른 쪽 문은 허리를 재요.
level-chapter-8-the-strongroom-hint = 금고실에 보탤 한 끼는 작은 먹이여야 해요. 나머지 셋보다 먼저 먹는 거죠.
level-chapter-8-the-undercroft-name = 지하 회랑
level-chapter-8-the-undercroft-intro = 예배당이 둘, 그리고 그 밑에는 커다란 무언가가 잠들어 있어요.
level-chapter-8-the-undercroft-hint = 아래의 큰 물고기로는 딱 한 번만 건널 수 있어요. 그 옆의 작은 물고기들은 일찍 먹고, 위층에서 자라게 하세요.
level-chapter-8-the-aquarium-name = 수족관
level-chapter-8-the-aquarium-intro = 가장 귀한 물고기의 수조에는 문이 셋 있어요. 오늘은 상어도 입장권이 있답니다.
level-chapter-8-the-aquarium-hint = 수조는 마지막에만 들르는 곳이 아니에요. 일찍 한 번 들러 두 끼를 먹으면 다시 나올 수 있어요.
level-chapter-8-the-mill-wheel-name = 물레방아
level-chapter-8-the-mill-wheel-intro = 낡은 물레방아는 오늘도 삐걱삐걱 돌아가요. 방앗간 주인은 잡힌 적이 없대요.
level-chapter-8-the-mill-wheel-hint = 바퀴마다 양쪽에서 홀수 번씩 먹어야 해요. 다음 바퀴에 필요한 물고기는 그냥 지나치게 이끄세요.

## The bundled pack in levels/chapter-9

pack-chapter-9 = 늙은 왕의 깊은 바다
level-chapter-9-the-skating-pond-name = 스케이트 연못
level-chapter-9-the-skating-pond-intro = 추운 아침이면 신하들이 여기서 스케이트를 타요. 오늘은 코스를 직접 짜 보세요.
level-chapter-9-the-skating-pond-hint = 이웃 세 마리는 맨 나중에 먹어요. 두 고리를 모두 돌고 뒤쪽 수문으로 들어가게 하세요.
level-chapter-9-the-kings-errand-name = 왕의 심부름
level-chapter-9-the-kings-errand-intro = 큰길 맨 끝에 물고기가 한 마리 살아요. 왕이 그 물고기를 찾아요. 이번에는 아이템이 넷이나 돼요.
level-chapter-9-the-kings-errand-hint = 먼 물고기부터 먹고, 앞길을 막아서 왔던 길로 되돌아오게 하세요.
level-chapter-9-the-back-stairs-name = 뒷계단
level-chapter-9-the-back-stairs-intro = 저녁은 위층에 차려져 있는데, 아직 지하실에 누가 남아 있어요.
level-chapter-9-the-back-stairs-hint = 계단 양 끝에 수문을 놓으세요. 하나는 상어를 내려보내고, 하나는 되돌아오지 못하게 해요.
level-chapter-9-just-this-once-name = 이번 한 번만
level-chapter-9-just-this-once-intro = 긴 복도 양 끝에 큰 물고기가 한 마리씩 살아요. 아직은 둘 다 느긋해요.
level-chapter-9-just-this-once-hint = 상어가 자란 바로 다음에는 돌아오는 길이 둘 다 막혀 있어야 해요. 늘 막혀 있으면 안 돼요.
level-chapter-9-the-royal-stables-name = 왕의 마구간
level-chapter-9-the-royal-stables-intro = 왕은 여기서 훌륭한 군마 두 마리를 길러요. 조랑말도 많고요.
level-chapter-9-the-royal-stables-hint = 놓은 수문 둘은 홀수 번째 식사에만 열리는 우리가 돼요. 큰 물고기가 그 차례를 가로채지 못하게 틈으로 막으세요.
level-chapter-9-the-royal-regatta-name = 왕실 경주 대회
level-chapter-9-the-royal-regatta-intro = 물길은 셋, 상품은 여덟, 온 궁궐이 지켜보고 있어요. 직접 헤엄쳐 보세요.
level-chapter-9-the-royal-regatta-hint = 바로 옆 물고기는 다 자라서 돌아올 때 물때를 바꾸도록 남겨 두세요. 두 번째 먹이는 틈 너머에서 구하세요.
level-chapter-9-the-royal-fountain-name = 왕의 분수
level-chapter-9-the-royal-fountain-intro = 가운데로 솟아서 양옆으로 떨어져요. 분수란 원래 그런 거죠.
level-chapter-9-the-royal-fountain-hint = 돌아올 때 꼭대기에서 한 마리를 먹어야 해요. 그 먹이에 닿을 수 있을 때는 상어를 바쁘게 해 두세요.
level-chapter-9-the-servants-hall-name = 하인들의 방
level-chapter-9-the-servants-hall-intro = 다시 작은 상어예요. 집 안에는 큰 물고기가 가득하고, 저녁은 길어요.
level-chapter-9-the-servants-hall-hint = 두 번째 먹이가 모든 것을 정해요. 엉뚱한 먹이는 막고, 알맞은 먹이는 수문 뒤에 두세요.
level-chapter-9-the-dungeon-name = 지하 감옥
level-chapter-9-the-dungeon-intro = 죄수가 하나, 간수가 셋, 그리고 면회객이 몇 있어요. 가진 것은 바위 두 개뿐이에요.
level-chapter-9-the-dungeon-hint = 감방은 다 자란 상어에게만 막다른 길이에요. 반대쪽 구석의 물고기를 먹은 다음, 두 번째로 들르게 하세요.
level-chapter-9-the-bell-tower-name = 종탑
level-chapter-9-the-bell-tower-intro = 종지기 둘이 탑 계단에 있고, 우두머리는 동쪽 별채에서 졸고 있어요.
level-chapter-9-the-bell-tower-hint = 처음에 상어를 오른쪽으로 돌려세운 아이템은 마지막 길도 막아요. 먼저 탑을 오르게 하고, 꼭대기에서 돌려보내세요.
level-chapter-9-the-kings-palace-name = 왕의 궁전
level-chapter-9-the-kings-palace-intro = 궁전 한가운데에서 늙은 왕이 기다려요. 아기 상어야, 여덟 마리만 더 먹으면 너도 어른이란다.
level-chapter-9-the-kings-palace-hint = 물고기가 하나인 갑문은 한 번만 건너는 다리예요. 하지만 둘이면 상어는 들어온 쪽으로 되돌아 나가요.

## The bundled pack in levels/extra

pack-extra = 바위틈 웅덩이
level-extra-ouch-name = 앗, 따가워!
level-extra-ouch-intro = 상어는 해파리가 있어도 늘 가장 짧은 길로 가요. 쏘이지 않게 지켜 주세요.
level-extra-ouch-hint = 짧은 길을 막으면 상어는 먼 길로 돌아가요.
level-extra-four-guards-name = 경비병 사총사
level-extra-four-guards-intro = 경비병 넷이 친구를 둘러싸고 있어요. 하나같이 무서워 보여요.
level-extra-four-guards-hint = 경비병 셋은 벽이니까, 문이 되는 하나만 막으세요.
level-extra-the-little-tree-name = 꼬마 나무
level-extra-the-little-tree-intro = 누가 꼬마 나무에 물고기를 주렁주렁 달아 놓았어요. 유령보다 빨리 따 보세요!
level-extra-the-little-tree-hint = 줄지어 있는 물고기는 가운데 말고 한쪽 끝부터 먹어요.
level-extra-stay-small-name = 자라면 안 돼
level-extra-stay-small-intro = 친구가 탁 트인 곳에서 아무 걱정 없이 햇볕을 쬐고 있어요.
level-extra-stay-small-hint = 먹이 하나를 숨기면 상어는 친구를 먹을 만큼 자라지 못해요.
level-extra-just-right-name = 딱 좋아
level-extra-just-right-intro = 상어는 자라고 싶고, 친구는 내일도 헤엄치고 싶어요.
level-extra-just-right-hint = 두 번째로 자라지 못할 만큼 물고기를 가두되, 처음 자랄 때 먹을 물고기는 남겨 두세요.
level-extra-save-it-for-later-name = 아껴 먹기
level-extra-save-it-for-later-intro = 이번 미끼는 상어와 크기가 같고, 진주는 바로 코앞에 있어요.
level-extra-save-it-for-later-hint = 상어가 자라게 될 칸을 기준으로 미끼 자리를 잡으세요.
level-extra-grand-tour-name = 바다 일주
level-extra-grand-tour-intro = 산호초 명소를 모두 둘러보고, 유령보다 먼저 끝내 보세요.
level-extra-grand-tour-hint = 터널 옆 물고기는 들어가는 길에 먹도록 남겨 두세요.
level-extra-stepping-stone-name = 징검다리
level-extra-stepping-stone-intro = 왼쪽에도 해파리, 오른쪽에도 해파리. 점심은 저 아래에 있어요.
level-extra-stepping-stone-hint = 바로 아래에 먹이가 있으면 안전한 곳에서 다시 출발할 수 있어요.
level-extra-side-streets-name = 골목골목
level-extra-side-streets-intro = 시내가 한창 붐빌 시간이에요. 유령도 마음이 급해요.
level-extra-side-streets-hint = 지나는 골목마다 들르고, 맨 끝에서 마무리하세요.
level-extra-split-the-twins-name = 쌍둥이 떼어 놓기
level-extra-split-the-twins-intro = 위쪽의 쌍둥이는 무엇이든 함께해요. 그런데 디저트는 둘 중 하나뿐이에요!
level-extra-split-the-twins-hint = 이웃한 둘 사이에 바위를 놓으면 상어는 다른 곳부터 가요.
level-extra-think-ahead-name = 한 수 앞
level-extra-think-ahead-intro = 웅덩이 저 끝에서 깃발 두 개가 나부껴요.
level-extra-think-ahead-hint = 시작 칸이 아니라 두 번째로 먹은 자리에서 칸을 세어 보세요.
level-extra-garden-paths-name = 정원 오솔길
level-extra-garden-paths-intro = 잘 가꾼 정원이에요. 오솔길 끝마다 맛있는 게 있어요.
level-extra-garden-paths-hint = 다른 곳에서 자란 다음, 붐비는 쪽을 한 번에 해치우세요.
level-extra-a-gentle-nudge-name = 살짝만 이쪽으로
level-extra-a-gentle-nudge-intro = 깃발 두 개가 나란히 있는데, 상어는 엉뚱한 쪽에 눈독을 들여요.
level-extra-a-gentle-nudge-hint = 두 깃발까지 거리가 같은 곳으로 상어를 데려가면 왼쪽부터 먹어요.
level-extra-second-course-name = 두 번째 요리
level-extra-second-course-intro = 오늘 저녁 주방장은 요리 순서에 무척 까다로워요.
level-extra-second-course-hint = 첫 식사는 그대로 두고, 바로 다음에 미끼로 상어를 붙잡으세요.
level-extra-two-birds-name = 일석이조
level-extra-two-birds-intro = 큰 물고기 세 마리가 웅덩이를 맴돌아요. 유령도 벌써 봤어요.
level-extra-two-birds-hint = 큰 물고기 바로 옆의 물고기를 먹으면서 자라 보세요.
level-extra-the-necklace-name = 물고기 목걸이
level-extra-the-necklace-intro = 물고기들이 실에 꿴 구슬처럼 줄지어 있어요.
level-extra-the-necklace-hint = 어느 쪽 끝에서 시작할지만 정해 주면 나머지는 술술 풀려요.
level-extra-the-shortcut-name = 지름길
level-extra-the-shortcut-intro = 저녁밥은 산호초 건너편에 있는데, 날이 저물고 있어요.
level-extra-the-shortcut-hint = 산호초 이쪽에서 자라면 터널이 제때 열려요.
level-extra-not-so-fast-name = 급할수록 돌아가라
level-extra-not-so-fast-intro = 해파리 한 마리가 터널에 둥지를 틀었어요.
level-extra-not-so-fast-hint = 아무것도 남기지 않으면 상어가 되돌아올 이유도 없어요.
level-extra-the-castle-name = 용궁
level-extra-the-castle-intro = 성 안에도 성벽 둘레에도 잔칫상이 차려졌어요. 안팎을 남김없이 먹어 치워요.
level-extra-the-castle-hint = 아래쪽부터 먹은 다음, 성을 옆으로 가로지르세요.
level-extra-less-is-more-name = 막아야 빨라진다
level-extra-less-is-more-intro = 시간은 흐르는데, 가진 건 바위 하나뿐이에요.
level-extra-less-is-more-hint = 잘못 드는 길을 막아서, 상어가 아래쪽을 다 먹고 위로 가게 하세요.
level-extra-breadcrumbs-name = 빵 부스러기
level-extra-breadcrumbs-intro = 진주 둘, 해파리 둘. 먹을 건 한 입도 없어요.
level-extra-breadcrumbs-hint = 진주 두 개를 한 줄로 지나고, 해파리 아래에서 멈추게 하세요.
level-extra-three-pearls-name = 진주 세 알
level-extra-three-pearls-intro = 끊어진 목걸이에서 진주 세 알이 쏟아졌어요.
level-extra-three-pearls-hint = 작은 미끼로 아래쪽 진주를 줍고, 큰 미끼로 나머지 둘을 한 번에 지나가세요.
level-extra-up-and-over-name = 오르락내리락
level-extra-up-and-over-intro = 상어 코앞에서 해파리가 진주 두 알을 지키고 있어요.
level-extra-up-and-over-hint = 올라가는 길은 미끼가, 내려오는 길은 바위가 정해요.
level-extra-on-a-diet-name = 다이어트 중
level-extra-on-a-diet-intro = 상어가 진주를 주우러 나섰어요. 덩치 큰 친구는 조금 불안해요.
level-extra-on-a-diet-hint = 바위 하나로 물고기 한 마리를 메뉴에서 빼고, 다른 하나로 첫 식사를 정하세요.
level-extra-everything-at-once-name = 종합 선물 세트
level-extra-everything-at-once-intro = 친구와 진주와 디저트. 정말 바쁜 하루예요!
level-extra-everything-at-once-hint = 바위는 친구에게, 작은 미끼는 진주에 쓰고, 큰 미끼로는 엉뚱한 통로를 잠깐 막으세요.
level-extra-four-rooms-name = 네 개의 방
level-extra-four-rooms-intro = 방마다 물고기가 있고 복도에는 유령이 나오는, 크고 오래된 집이에요.
level-extra-four-rooms-hint = 아래쪽 방들에서 자란 다음, 문을 지나며 한 바퀴 도세요.
level-extra-lap-of-honour-name = 영광의 한 바퀴
level-extra-lap-of-honour-intro = 가장 작은 물고기부터 가장 큰 물고기까지, 산호초 식구들이 모두 응원하러 나왔어요.
level-extra-lap-of-honour-hint = 거꾸로 생각해 보세요. 마지막 물고기가 위에 있으니 그 앞 코스도 위에서 끝내요.
level-extra-backwards-name = 거꾸로 거꾸로
level-extra-backwards-intro = 상어는 이 세 마리를 왼쪽부터 먹고 싶어 해요. 오늘은 거꾸로 먹게 해 봐요.
level-extra-backwards-hint = 미끼가 매번 어느 물고기보다도 가까워야 하니, 조금씩 나눠서 이끄세요.
level-extra-lock-and-latch-name = 자물쇠와 빗장
level-extra-lock-and-latch-intro = 동굴 두 개가 나란히 있어요. 한쪽에는 디저트가 있고, 다른 쪽에는 친구가 살아요.
level-extra-lock-and-latch-hint = 바위는 동굴을 영영 막고, 큰 미끼는 잠깐만 막아요.
level-extra-eat-before-you-go-name = 금강산도 식후경
level-extra-eat-before-you-go-intro = 동굴 끝에서 큰 물고기가 졸고 있어요. 유령도 눈독을 들이고 있어요.
level-extra-eat-before-you-go-hint = 바깥을 다 먹고 들어가면 동굴은 한 번만 지나도 돼요.
level-extra-roadblock-name = 통행금지
level-extra-roadblock-intro = 탁 트인 물에 깃발이 넷. 상어가 엉뚱한 깃발부터 먹으려고 해요.
level-extra-roadblock-hint = 가장 짧은 길을 모두 막아야 물고기가 비로소 멀어져요.
level-extra-under-the-swarm-name = 해파리 떼 아래로
level-extra-under-the-swarm-intro = 상어와 점심 사이로 해파리 떼가 흘러들었어요.
level-extra-under-the-swarm-hint = 미끼 하나로 상어를 내려보내고, 다른 하나로 아래에 붙잡아 두세요.

## The bundled pack in levels/watch

pack-watch = 느긋하게 물멍
level-watch-first-bites-name = 첫 한 입
level-watch-first-bites-intro = 작은 물고기 두 마리를 먹으면 상어가 자라고, 자란 상어는 먹을 게 더 많아져요.
level-watch-hourglass-name = 모래시계
level-watch-hourglass-intro = 큰 물고기가 가운데를 꽉 막고 있어요. 벽에서 문으로, 문에서 먹이로 바뀌는 모습을 지켜보세요.
level-watch-lunch-box-name = 도시락
level-watch-lunch-box-intro = 칸마다 물고기가 빼곡해요. 꼬마 상어가 먹고 또 먹어서 가장 큰 상어가 돼요.
level-watch-by-a-whisker-name = 간발의 차
level-watch-by-a-whisker-intro = 모퉁이 넷, 틈 넷, 그리고 자꾸만 자라는 상어. 네 곳 모두 들어갔다가 나올 수 있을까요?
level-watch-the-reef-name = 산호초
level-watch-the-reef-intro = 이 산호초에는 물고기가 여덟 종류 살아요. 끝날 무렵이면 상어는 모두를 만나 봤을 거예요.
level-watch-sweetheart-name = 두근두근 하트
level-watch-sweetheart-intro = 물고기로 만든 하트 한가운데에 아기 상어가 있어요. 한 겹씩 먹으면서 밖으로 나와요.
level-watch-one-step-away-name = 한 칸 차이
level-watch-one-step-away-intro = 해류 너머에 작은 물고기 한 마리가 있어요. 들어가면 못 나오니, 어느 끼니든 마지막이 될 수 있어요.
level-watch-nautilus-name = 앵무조개
level-watch-nautilus-intro = 돌돌 말린 긴 통로 하나. 상어는 크기가 같은 물고기를 지나쳤다가, 자란 뒤에 다시 먹으러 와요.
level-watch-hide-and-seek-name = 숨바꼭질
level-watch-hide-and-seek-intro = 가운데 작은 물고기는 수문이 닫혀 있을 때만 안전해요. 그런데 수문은 한 끼 걸러 한 번씩 열려요.
level-watch-ripples-name = 퍼지는 물결
level-watch-ripples-intro = 바깥으로 갈수록 큰 물고기가 겹겹이 둘러싸고 있어요. 한 겹 한 겹이 상어가 그만큼 자랄 때까지 벽이에요.
level-watch-the-lagoon-name = 산호 호수
level-watch-the-lagoon-intro = 호수는 안전하지만, 큰 물고기들이 네 문을 지키고 있어요. 상어가 충분히 자라면 드넓은 바다가 기다려요.
level-watch-twenty-one-rooms-name = 스물한 개의 방
level-watch-twenty-one-rooms-intro = 방마다 물고기가 한 마리씩. 한 끼 먹을 때마다 열린 문이 바뀌어요. 다음 방으로 가는 길이 끝까지 있을까요?
level-watch-the-maze-name = 바닷속 미로
level-watch-the-maze-intro = 골목 끝마다 물고기가 숨어 있어요. 상어는 늘 가장 짧은 길을 알아서 헤매는 법이 없어요.
level-watch-fishbone-name = 생선 가시
level-watch-fishbone-intro = 가시마다 먹이가 들어 있고, 상어가 먹고 나면 등 뒤에서 수문이 닫혀요. 별미는 머리에 있어요. 마지막 물때만 맞는다면요.
level-watch-the-whale-name = 고래 배 속
level-watch-the-whale-intro = 물고기로 만든 고래, 그 배 속에 상어 한 마리. 누가 누구를 삼킨 걸까요?
level-watch-the-bonbon-name = 알사탕
level-watch-the-bonbon-intro = 커다란 물고기가 지름길을 떡하니 막고 있는데, 밥은 늘 건너편에 있어요. 두고 보자, 언젠가는!
level-watch-the-citadel-name = 바닷속 성채
level-watch-the-citadel-intro = 물고기 한 마리를 여섯 겹 성벽이 둘러싸고, 성벽마다 입구는 하나뿐이에요. 한 끼라도 더 먹거나 덜 먹으면 끝까지 갈 수 없어요.
level-watch-whirlpool-name = 소용돌이
level-watch-whirlpool-intro = 물고기 여덟 줄기가 휘돌아요. 가운데는 작고 끝은 거대해요. 속도를 올려서 상어가 얼마나 커지는지 보세요.

## The bundled pack in levels/wrong-answers

pack-wrong-answers = 맞는데 왜 틀리죠?
level-wrong-answers-first-found-name = 먼저 찾은 물고기
level-wrong-answers-first-found-intro = 정답은 7이에요. 위, 왼쪽, 오른쪽, 아래 순서로 탐색해 처음 찾은 물고기를 먹으면 8이 나와요. 여기서는 그 순서로 아래쪽 물고기를 먼저 만나거든요. 가장 가까운 물고기를 모두 비교해서 가장 위를 고르세요.
level-wrong-answers-left-before-top-name = 위보다 왼쪽 먼저
level-wrong-answers-left-before-top-intro = 정답은 4예요. 거리가 같을 때 가장 왼쪽 물고기를 고르면 5가 나와요. 가장 위가 먼저이고, 왼쪽은 같은 행의 물고기끼리만 따져요. x와 y가 바뀌지 않았는지 확인해 보세요.
level-wrong-answers-straight-line-name = 맨해튼 거리의 함정
level-wrong-answers-straight-line-intro = 정답은 6이에요. 상어와 물고기 사이의 행과 열 차이를 더하면 2가 나와요. 더 큰 물고기가 길을 막고 있으니, 거리는 돌아가는 경로의 길이예요.
level-wrong-answers-chosen-by-straight-line-name = 가까워 보일 뿐
level-wrong-answers-chosen-by-straight-line-intro = 정답은 6이에요. 행과 열 차이로 물고기를 고른 뒤 실제 경로로 헤엄치면 7이 나와요. 벽 뒤의 물고기는 가까워 보일 뿐이거든요. 고를 때도 경로의 길이를 쓰세요.
level-wrong-answers-eating-an-equal-name = 같은 크기를 꿀꺽
level-wrong-answers-eating-an-equal-intro = 정답은 2예요. 상어와 크기가 같은 물고기를 먹으면 6이 나와요. 더 작은 물고기만 먹이라서, 여기서 크기 2 물고기는 끝까지 먹지 못해요.
level-wrong-answers-blocked-by-an-equal-name = 같은 크기에 쿵
level-wrong-answers-blocked-by-an-equal-intro = 정답은 2예요. 상어와 크기가 같은 물고기를 벽으로 보면 6이 나와요. 상어는 크기 2 물고기를 먹지 않고 그대로 지나가요.
level-wrong-answers-the-leftover-nine-name = 지우지 않은 9
level-wrong-answers-the-leftover-nine-intro = 정답은 3이에요. 상어를 뜻하는 9를 보드에 남겨 두면 5가 나와요. 거대한 물고기처럼 길을 막아서 상어가 자기 시작 칸을 빙 돌아가거든요. 그 칸은 물이에요.
level-wrong-answers-eating-itself-name = 내가 나를 먹다니
level-wrong-answers-eating-itself-intro = 정답은 48이에요. 움직일 때마다 상어 자리를 9로 표시하는 프로그램은 끝나지 않아요. 크기 10이 되면 그 9가 제자리에 있는 더 작은 물고기가 되어, 상어가 끝없이 자기를 먹거든요.
level-wrong-answers-count-not-reset-name = 너무 빨리 자라요
level-wrong-answers-count-not-reset-intro = 정답은 3이에요. 먹은 수를 초기화하지 않으면 4가 나와요. 세 번째 식사에서 또 자라서 크기 3 물고기까지 먹거든요. 자란 뒤에는 새로 세 마리를 먹어야 해요.
level-wrong-answers-growing-late-name = 한 끼 늦게 자라요
level-wrong-answers-growing-late-intro = 정답은 3이에요. 한 끼 늦게 자라면 2가 나와요. 두 번째 식사에서 상어는 곧바로 크기 3이 되니까, 크기 2 물고기는 이미 먹이예요.
level-wrong-answers-out-of-reach-name = 그림의 떡
level-wrong-answers-out-of-reach-intro = 정답은 2예요. 작은 물고기가 남아 있는 동안 반복하는 프로그램은 끝나지 않아요. 마지막 한 마리가 벽에 갇혀 있거든요. 갈 수 있는 곳에 먹이가 없으면 사냥은 끝나요.
level-wrong-answers-giving-up-name = 너무 이른 포기
level-wrong-answers-giving-up-intro = 정답은 4예요. 갈 수 없는 먹이가 하나라도 있을 때 멈추면 0이 나와요. 그 물고기는 건너뛰고 다른 먹이부터 먹으세요. 여기서는 자라고 나면 그리로 가는 길도 열려요.
level-wrong-answers-missing-the-edge-name = 가장자리를 놓쳤어요
level-wrong-answers-missing-the-edge-intro = 정답은 3이에요. 범위 검사에서 첫 행과 첫 열을 빼먹으면 1이 나와요. 0부터 센다면 행과 열이 0 이상일 때 보드 안이에요.
level-wrong-answers-small-infinity-name = 너무 작은 무한대
level-wrong-answers-small-infinity-intro = 정답은 53이에요. 최소 거리의 초깃값을 무한대 삼아 50으로 두면 0이 나와요. 구불구불한 경로는 보드의 가로와 세로를 합친 것보다 훨씬 길 수 있으니, 칸 수보다 큰 값으로 시작하세요.
level-wrong-answers-joined-coordinates-name = 두 칸에 키 하나
level-wrong-answers-joined-coordinates-intro = 정답은 11이에요. 방문한 칸을 행 × 10 + 열로 표시하면 0이 나와요. (1, 0)의 상어와 (0, 10)의 물고기가 같은 키를 써서 탐색이 그 칸에 가지 않거든요. 행과 열을 따로 두세요.

## What can be wrong with a level

problem-board-size = 보드가 { $rows }×{ $cols }입니다. 보드는 1×1부터 { $max }×{ $max }까지만 가능합니다
problem-fish-size = { $cell }에 있는 물고기의 크기는 1 이상 { $max } 이하여야 합니다
problem-gap-size = { $cell }에 있는 틈의 크기는 1 이상 { $max } 이하여야 합니다
problem-no-shark = 보드에 상어가 없습니다
problem-shark-size = 상어의 크기가 { $size }입니다. 1 이상 { $max } 이하여야 합니다
problem-sister-start = 누나 상어가 있는 { $cell } 칸은 아기 상어의 시작 칸이 아닌 물이어야 합니다
problem-sister-size = 누나 상어의 크기가 { $size }입니다. 1 이상 { $max } 이하여야 합니다
problem-second-sister = 퍼즐에 누나 상어가 두 번 나옵니다. 보드와 아이템을 통틀어 한 마리만 둘 수 있습니다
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

## Reading a level in any form

language-domain = kr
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
read-second-sister = 두 번째 누나 상어입니다. 보드에는 누나 상어를 한 마리만 둘 수 있습니다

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
ron-unknown-version = 버전은 1 이상 { $newest } 이하의 숫자여야 합니다
ron-needs-version = `{ $what }` 표기는 버전 { $version }부터 있습니다. 쓰려면 버전을 `version: { $version }`처럼 적으세요
ron-level-newer-than-pack = 이 팩에는 버전 { $version } 형식이 필요한 레벨이 있습니다. 여기에도 `version: { $version }`처럼 적으세요
ron-list-too-long = 이 목록의 항목이 { $max }개를 넘습니다
ron-unknown-symbol = `{ $symbol }` 기호는 쓸 수 없습니다. 물은 ., 깊은 물은 ~, 물고기는 1-8, 상어는 S, 누나 상어는 Z, 바위는 #, 해류는 ^ < > v, 틈은 a-i, 수문은 + 또는 x입니다
ron-empty-pack = 팩에 레벨이 없습니다
ron-only-manifest = 팩의 파일 목록일 뿐입니다. 이 파일이 들어 있는 폴더를 여세요
ron-not-a-file-name = `{ $name }` 항목은 팩 폴더 안에 있는 파일의 이름이 아닙니다
ron-side-not-listed = `{ $name }` 파일이 `side`에만 있고 `levels`에는 없습니다. 샛길 레벨은 양쪽에 모두 적어야 합니다
ron-side-out-of-pack = `side`에는 팩에 든 레벨의 번호를 1부터 { $levels }까지 적을 수 있습니다

## Reading bare grids

grid-quoting-or-currents = 모든 행이 `>` 기호로 시작해서 인용 표시인지 해류인지 알 수 없습니다. 인용 표시라면 지우고, 해류라면 각 행을 큰따옴표로 감싸세요

## Reading and writing BOJ text, which messages call judge text

boj-no-board = 보드를 찾지 못했습니다. RON 레벨, 공유 코드, 또는 수가 N개씩 적힌 N개의 줄이 필요합니다
boj-not-a-cell = `{ $word }` 값은 칸에 쓸 수 없습니다. 물은 0, 물고기는 1-8, 상어는 9입니다
boj-empty-cell = 이 칸이 비어 있습니다. 물은 0으로 적거나, 스프레드시트의 행과 열 수를 같게 맞추세요
boj-side-out-of-range = 보드의 크기가 범위를 벗어났습니다. 보드는 1×1부터 { $max }×{ $max }까지만 가능합니다
boj-side-differs = N은 { $side }인데, 각 행은 { $cells }칸입니다
boj-missing-rows = 행이 모자랍니다. { $side }개 행이 필요한데, { $rows }개 행만 있고 여기서 끝납니다
boj-extra-row = { $side }×{ $side } 보드에 들어가지 않는 남는 행입니다
boj-not-square = 수 { $numbers }개로는 정사각형 보드가 되지 않습니다. 한 줄로 쓴 보드는 N×N칸이어야 하며, 맨 앞의 N은 생략할 수 있습니다
boj-count-differs = 보드가 { $count }개라고 적혀 있지만, 실제로는 { $boards }개입니다
boj-loose-number = 이 수는 보드의 N도, 보드의 개수도, 정답도 아닙니다. 칸 사이에는 공백이나 쉼표가 필요합니다
boj-refuses-shape = 백준 형식에는 정사각형 보드만 담을 수 있는데, 이 보드는 { $rows }×{ $cols }입니다
boj-refuses-rock = 백준 형식에는 바위가 없는데, { $cell }에 바위가 있습니다
boj-refuses-current = 백준 형식에는 해류가 없는데, { $cell }에 해류가 있습니다
boj-refuses-gap = 백준 형식에는 틈이 없는데, { $cell }에 틈이 있습니다
boj-refuses-gate = 백준 형식에는 수문이 없는데, { $cell }에 수문이 있습니다
boj-refuses-sister = 백준 형식에는 상어가 한 마리뿐인데, { $cell }에 누나 상어가 있습니다
boj-refuses-shark-size = 백준 형식에서 상어의 처음 크기는 { $usual }인데, 이 레벨에서는 { $size }입니다
boj-drops-name = 백준 형식에서는 레벨 이름이 빠집니다
boj-drops-author = 백준 형식에서는 만든 이가 빠집니다
boj-drops-intro = 백준 형식에서는 소개가 빠집니다
boj-drops-hint = 백준 형식에서는 힌트가 빠집니다
boj-drops-habitat = 백준 형식에서는 레벨의 배경인 `water` 값이 빠집니다
boj-drops-challenge = 백준 형식에서는 도전 과제가 빠집니다
boj-drops-deep = 백준 형식에서는 깊은 물이 보통 물로 바뀝니다

## Reading share codes

code-cut-short = 공유 코드가 중간에 잘렸습니다. 전체를 다시 복사하세요
code-damaged = 공유 코드가 손상되었거나 일부가 빠졌습니다. 다시 복사하세요
code-too-large = 공유 코드를 풀면 레벨의 최대 용량인 { $max } MiB를 넘습니다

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
solve-meal = { $second }초: { $eats }, 물고기 { $fish }, 거리 { $distance }, 크기 { $size }
solve-meal-tied = { $second }초: { $eats }, 물고기 { $fish }, 거리 { $distance }, 같은 거리 { $others }, 크기 { $size }
solve-eats = { $cell }에서 먹음
solve-shark-eats = 아기 상어가 { $cell }에서 먹음
solve-sister-eats = 누나 상어가 { $cell }에서 먹음
solve-end = 아기 상어는 { $second }초에 엄마 상어에게 도움을 요청합니다. 남은 물고기는 { $fish }마리입니다.
convert-drops-pack = 팩의 제목과 만든 이가 빠집니다
convert-drops-side = 어느 레벨이 샛길 레벨인지가 빠집니다
pack-already-there = 이 팩은 이미 내 레벨에 있습니다.
convert-single-cell = 1×1 보드는 단독으로 있을 때만 백준 형식에서 읽을 수 있습니다
convert-too-large = 결과가 { $max } MiB를 넘어 다시 읽을 수 없게 됩니다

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
check-duel = 대결, 사냥 { $seconds }초에 격차 { $lead }, { $best }에 격차 { $greatest }
check-race-stopped = { $figures }(도중에 멈춤)
check-best = 최고 기록 { $seconds }초
check-best-known = 지금까지 최고 기록 { $seconds }초
check-totals = { $passed }개 통과, { $failed }개 실패
check-needs-no-pieces = { $level }: 아이템 없이도 퍼즐이 풀립니다
check-no-solution = { $level }: 퍼즐에 해답이 없습니다
check-duel-lost = { $level }: 이길 수 없는 대결입니다
check-none-found = { $level }: 탐색을 멈출 때까지 해답을 찾지 못했습니다
check-spare = { $level }: 어느 해답에도 필요 없는 아이템이 있습니다. 남는 아이템: { $pieces }
check-remark = { $level }: { $remark }
check-unlisted = { $file }: pack.ron의 목록에 없는 파일입니다
check-no-levels = { $file }: 이 폴더에는 레벨이 없습니다

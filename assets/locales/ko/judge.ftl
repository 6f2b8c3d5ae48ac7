## The judge command

program-unknown-language = { $file }: .c, .cpp, .java, .py, .js 파일이 아닙니다. 다른 프로그램은 sharkling judge -- ./mine 처럼 -- 뒤에 명령을 쓰세요
program-other-language =
    이 언어는 먼저 빌드해야 합니다. 다음 두 명령을 입력하세요:
    { $commands }
program-no-tool = 이 파일에 필요한 컴파일러나 인터프리터가 PATH에 없습니다(찾아본 이름: { $tools }). 설치하거나, -- 뒤에 명령을 직접 쓰세요
program-no-command = { $program }: 그런 프로그램이 없거나 실행할 수 없는 파일입니다. 현재 폴더의 프로그램은 ./이름 으로 씁니다
program-cannot-run = { $program }: 실행할 수 없습니다({ $reason })
program-no-temporary = 임시 파일을 쓸 수 없습니다({ $reason })
program-no-interrupt = Ctrl+C로 멈출 수 있게 준비하지 못해 프로그램을 실행하지 않았습니다({ $reason })
program-cancelled = 중단되었습니다
program-bad-limit = 0.01에서 3600 사이의 초를 써야 합니다
judging-compile = 컴파일하는 중
judging-boards = 보드 { $boards }개로 채점하는 중
judging-failure = 틀린 보드를 줄이고 원인을 찾는 중
judged-accepted = 맞았습니다! 보드 { $boards }개를 모두 통과했어요. 가장 오래 걸린 보드는 { $slowest }초이고, 제한은 { $limit }초예요.
judged-compile-error = 컴파일 에러:
judged-visual-cpp = Visual C++용 코드 같아요. scanf와 int main, 표준 헤더를 쓰거나, 거기서 빌드한 뒤 실행 명령을 적어 주세요: sharkling judge -- mine.exe
judged-filled-array = 백준의 GCC는 받아 주지만 이 컴파일러는 거부하는 코드예요. 배열 크기를 20 같은 상수로 바꾸고 다시 채점해 보세요.
judged-cpp-named-as-c = C++ 코드인데 파일 이름이 .c로 끝나요. 이름을 .cpp로 바꾸고 C++로 제출하세요.
judged-wrong-answer = 틀렸습니다
judged-time-limit = 시간 초과
judged-memory = 메모리 초과
judged-crash = 런타임 에러
judged-as-saved = 저장된 그대로 채점한 결과: { $verdict }
judged-on-board = { $verdict }. 실패한 보드:
judged-on-minimal = { $verdict }. 물고기도 행도 열도 더는 뺄 수 없을 만큼 줄인 보드:
judged-answer = 정답은 { $answer }초예요. 칸은 0부터 센 (행, 열)이에요:
judged-answer-none = 정답은 0초예요. 상어가 갈 수 있는 곳에 먹이가 없어요.
judged-watch = 보드를 저장했어요. 이 보드의 사냥을 보려면:
judged-watch-ghost = 보드를 저장했어요. 진짜 상어 옆에서 유령이 이 실수를 하는 모습을 보려면:
judged-watch-one-of-pair = 보드를 저장했어요. 진짜 상어 옆에서 유령이 두 실수 중 하나를 하는 모습을 보려면:
habit-local-file = input.txt 같은 내 컴퓨터의 파일을 열고 있어요. 그 부분을 지우고 표준 입출력을 쓰세요.
habit-test-count = 테스트 케이스의 개수를 먼저 읽는데, 이 문제의 입력에는 개수가 없어요. 그 부분과 반복문, 답 앞의 "#1" 같은 출력을 지우세요.
habit-debug-prints = 답 말고 다른 내용도 출력해요. 디버그 출력을 지우거나 표준 에러로 보내세요.
habit-line = { $line }번째 줄: { $code }
habit-output = 한 보드에서의 출력:
habit-hunt-right = 그것만 빼면 사냥은 보드 { $boards }개에서 모두 맞아요.
habit-hunt-wrong = 그것을 빼고 채점해도 사냥이 틀려요.
habit-hunt-unknown = 아래의 실패도 그것 때문일 수 있어서, 고치기 전에는 사냥이 맞는지 알 수 없어요.
fault-number = 프로그램의 출력: { $got }
fault-no-output = 프로그램이 아무것도 출력하지 않았어요. 답이 0일 때도 표준 출력으로 내보내야 해요.
fault-extra = 정답은 출력했지만 다른 내용도 함께 출력했어요. 디버그 출력을 지우거나 표준 에러로 보내세요:
fault-text = 정수 하나만 출력해야 하니, 디버그 출력이 있다면 지우세요. 프로그램의 출력:
fault-flood = 출력이 끝없이 이어져서 프로그램을 멈췄어요. 끝나지 않는 반복문 안에 디버그 출력이 있는지 보세요. 출력의 앞부분:
fault-crash = 프로그램이 비정상 종료했어요({ $status }). 표준 에러의 끝부분:
fault-crash-silent = 프로그램이 표준 에러에 아무것도 남기지 않고 비정상 종료했어요({ $status }). 배열 범위와 재귀 깊이, main이 0을 반환하는지 확인해 보세요.
fault-crash-after = 정답을 출력한 뒤에 비정상 종료했어요({ $status }). main이 0을 반환하는지, 보드를 다 읽은 뒤에 입력을 더 읽지 않는지 확인해 보세요.
fault-late = 프로그램이 너무 느려요. { $took }초가 걸렸는데 제한은 { $limit }초예요.
fault-slow = 프로그램이 너무 느려요. 더 쉬운 보드는 끝내지만 이 보드는 제한인 { $limit }초 안에 끝내지 못했어요.
fault-slow-advice = 탐색은 물고기마다가 아니라 식사마다 한 번만 하고, 방문 표시는 칸을 큐에 넣을 때 하세요.
fault-endless = 프로그램이 끝나지 않는 것 같아요. { $after }초가 지나도 계속 돌고 있었어요.
fault-idle = 프로그램이 { $after }초가 지나도 끝나지 않았고, CPU도 거의 쓰지 않았어요. 잠들어 있거나, 입력이나 다른 프로세스를 기다리는 것 같아요.
fault-memory = 프로그램의 메모리가 바닥났어요(최대 { $mebibytes } MiB). 큐가 끝없이 커지고 있을 수 있으니, 칸을 큐에 넣을 때 방문 표시를 하세요.
explain-mistake =
    원인: { $name }
    이 실수를 한 프로그램과 보드 { $boards }개 모두에서 결과가 똑같아요.
explain-pair = 실수가 두 가지예요. 두 실수를 모두 한 프로그램과 보드 { $boards }개 모두에서 결과가 똑같아요.
explain-one-of-pair = 원인: { $name }
explain-none = 알려진 실수 중에는 모든 결과를 설명하는 것이 없어요. 보드 { $boards }개 중 { $failed }개에서 이렇게 실패했어요.
explain-only-number = 어떤 보드에서든 같은 값({ $number })만 출력했어요. input.txt 같은 파일이 아니라 표준 입력을 읽는지, 상어의 위치를 찾는지 확인해 보세요.
explain-always = 통과한 보드가 하나도 없어요. input.txt 같은 파일이 아니라 표준 입력을 읽는지 확인해 보세요.
explain-always-busy = 통과한 보드가 하나도 없어요. 탐색에서 방문 표시를 하는지, 탐색이 아무것도 찾지 못하면 사냥을 끝내는지, 보드 뒤에 입력을 더 기다리지 않는지 확인해 보세요.
explain-nothing-shared = 실패한 보드와 통과한 보드 사이에 뚜렷한 차이는 찾지 못했어요.
explain-shared = 실패한 보드의 공통점:
explain-passed-alike = 통과한 보드 { $passed }개 중에 이런 보드는 { $alike ->
        [0] 없어요
       *[other] { $alike }개예요
    }.
pattern-same = 실패할 때마다 같은 값을 출력했어요: { $number }
pattern-over-by = 실패할 때마다 답이 { $by }만큼 컸어요.
pattern-under-by = 실패할 때마다 답이 { $by }만큼 작았어요.
pattern-over = 실패할 때마다 답이 정답보다 컸어요.
pattern-under = 실패할 때마다 답이 정답보다 작았어요.
alike-no-fish = 물고기가 없어요
alike-no-meal = 상어가 아무것도 먹지 못해요
alike-meals = 상어가 물고기를 { $least }마리 이상 먹어요
alike-starts-first = 상어가 첫 행이나 첫 열에서 시작해요
alike-starts-last = 상어가 마지막 행이나 마지막 열에서 시작해요
alike-first-row = 상어가 첫 행을 지나가요
alike-first-column = 상어가 첫 열을 지나가요
alike-last-row = 상어가 마지막 행을 지나가요
alike-last-column = 상어가 마지막 열을 지나가요
alike-first-edge = 상어가 첫 행이나 첫 열을 지나가요
alike-last-edge = 상어가 마지막 행이나 마지막 열을 지나가요
alike-tie = 가장 가까운 물고기가 { $least }마리 이상일 때가 있어요
alike-tie-in-row = 가장 가까운 물고기 둘이 같은 행에 있을 때가 있어요
alike-prey-left = 갈 수 없는 먹이를 남기고 사냥이 끝나요
alike-prey-walled-in = 갈 수 없는 먹이가 있을 때가 있어요
alike-fish-left = 끝까지 먹지 못하는 물고기가 있어요
alike-through-equal = 상어가 같은 크기의 물고기를 지나가요
alike-detour = 상어가 더 큰 물고기를 피해 돌아가야 해요
alike-through-start = 상어가 시작 칸을 다시 지나가요
alike-size = 상어가 크기 { $least } 이상으로 자라요
alike-largest-meal = 상어가 크기 { $least } 이상인 물고기를 먹어요
alike-side = N이 { $least } 이상이에요 (배열이나 큐가 작지 않나요?)
alike-route = { $least }칸 이상 떨어진 먹이를 먹으러 가요
alike-answer = 정답이 { $least } 이상이에요
alike-fish = 물고기가 { $least }마리 이상이에요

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
fix-passable-nine = 상어가 9를 지나다니다가 크기가 10이 되면 물고기로 보고 먹어요. 보드를 읽을 때 시작 칸을 0으로 바꾸세요.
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
fix-small-type = { $steps }칸 이상 떨어진 물고기를 놓치고 있어요. 경로는 200칸을 넘을 수도 있으니, 거리는 char나 byte가 아닌 int에 담고 최소 거리의 초깃값은 N × N보다 크게 잡으세요.
mistake-joined-coordinates = 이어 붙인 좌표가 겹침
fix-joined-times-ten = 행 × 10 + 열로는 (0, 10)과 (1, 0)이 같은 키예요. 방문 표시는 2차원 배열에 하세요.
fix-joined-text = 문자열로 이어 붙이면 (1, 11)과 (11, 1)이 같은 키예요. 방문 표시는 2차원 배열에 하세요.
mistake-unknown = 그런 실수는 없어요. 알려진 실수: { $ids }

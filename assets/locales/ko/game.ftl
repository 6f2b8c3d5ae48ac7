# This translation was written by a language model. Corrections are welcome.
#
# The game speaks in 해요체, buttons are nouns, and errors and the command line use 합니다체.
# A particle that changes with the sound before it (이/가, 을/를, 은/는, 로/으로) never follows a
# variable: put a counter or a noun between them.
#
# board 보드, cell 칸, second 초, move 칸, size 크기, hunt 사냥, food 먹이, meal 식사, route 경로,
# piece 아이템, bait 미끼, rock 바위, pearl 진주, jellyfish 해파리, dessert 디저트, ghost 유령,
# goal 목표, layout 배치, solution 해답, puzzle 퍼즐, race 경주, watch 구경, level 레벨, pack 팩,
# solved 성공, perfect 완벽, judge text 백준 형식

language-name = 한국어
verbatim = { $text }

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

leg-further = { $choice } 동그라미 친 물고기는 { $steps }칸 거리예요.
leg-waiting = 동그라미 친 물고기는 아직 못 먹어요. { $why }
leg-missed = 동그라미 친 물고기가 남았어요. { $why }
strip-meal = { $number }번째 식사
strip-end = { $fish ->
    [0] 다 먹음
   *[other] { $fish } 남음
}
hunt-status = { $second }칸 이동  ·  크기 { $size }  ·  { $fish }마리 남음
hunt-total = { $seconds }칸 이동  ·  { $meals }마리 먹음  ·  크기 { $size }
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
race-score = { $moves }칸 움직여 { $meals }마리
goal-eat-all = 물고기 모두 먹기
goal-reach-size = 크기 { $size }까지 자라기
goal-within = { $seconds }칸 안에 끝내기
goal-spare = { $cell }의 물고기 지키기
goal-last-meal = { $cell }의 물고기 마지막에 먹기
goal-in-order = 깃발 물고기 { $count }마리 순서대로 먹기
goal-visit = { $cell }의 진주 줍기
goal-avoid = { $cell }의 해파리 피하기
goals-spare = 친구 { $count }마리 지키기
goals-last-meal = 디저트는 마지막에 먹기
goals-visit = 진주 줍기 { $met }/{ $count }
goals-avoid = 해파리 { $count }마리 피하기
broke-at = { $second }칸째: { $how }
broke-eat-all = 물고기 { $fish }마리를 남기고 사냥이 끝났어요.
broke-reach-size = 크기 { $wanted }까지 자라야 하는데, { $size }에서 사냥이 끝났어요.
broke-within = { $limit }칸 안에 끝내야 하는데, 사냥에 { $seconds }칸이 걸려요.
broke-spare = 친구를 먹어 버렸어요.
broke-last-meal-early = 디저트를 너무 일찍 먹었어요.
broke-last-meal-uneaten = 디저트를 먹지 못하고 사냥이 끝났어요.
broke-order = 깃발 물고기를 먹는 순서가 틀렸어요.
broke-order-uneaten = 깃발 물고기를 남기고 사냥이 끝났어요.
broke-visit = 진주를 남겨 둔 채 사냥이 끝났어요.
broke-avoid = 상어가 해파리에 쏘였어요.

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

wait-files = 파일을 처리하고 있어요…
wait-clipboard = 클립보드를 기다리고 있어요…
button-ok = 확인
button-cancel = 취소
button-clear = 비우기
button-release = 출발
button-play = 재생
button-pause = 정지
button-open = 열기…
button-paste = 붙여넣기
notice-problem = 문제가 생겼어요
mode-watch = 구경
mode-puzzle = 퍼즐
mode-race = 경주

## The title screen and level select

title-play = 시작
title-editor = 편집기
title-more = 더 보기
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
level-in-pack = { $pack }  ·  { $number }/{ $of }
level-off-path = { $pack }  ·  샛길
card-best = { $mode }  ·  { $seconds }칸
card-best-race = { $meals }마리  ·  { $moves }칸
card-side = 샛길 · 더 어려움
for-programmers = 프로그래머용
levels-paste-judge = 백준 형식 붙여넣기
map-title = 지도
map-chapter = { $number }. { $title }
map-scene = 이 장의 이야기 보기
looks-title = 꾸미기
looks-about = 완벽하게 풀면 별을 받고, 별을 모으면 새 모습이 열려요. 지금까지 { $stars }개 모았어요.
looks-at-the-end = 마지막에
looks-earned = 새 모습: { $look }! 지도의 꾸미기에서 입어 보세요.
look-plain = 평소대로
look-sailor = 선원
look-tiger = 호랑이
look-pirate = 해적
look-blossom = 꽃단장
look-scholar = 선비
look-glow = 야광
look-gold = 황금
look-crown = 왕관

## Endless and the ending

endless-title = 무한 모드
endless-about = 할 때마다 새 레벨이 나와요. 모든 퍼즐에는 해답이 있고, 모든 경주는 이길 수 있어요.
endless-daily = 오늘의 퍼즐
endless-daily-about = 모두가 같은 퍼즐을 풀어요. 한국 시간 오전 9시에 바뀌어요.
endless-making = 레벨을 만드는 중…
endless-failed = 레벨을 만들지 못했어요. 다시 시도해 주세요.
ending-title = 이제 다 컸어요
ending-story = 간식만 먹고 나면 엄마를 부르던 아기 상어가 이제는 온 바다의 물길을 알아요. 함께한 여러분도요. 플레이해 줘서 고마워요!
ending-tally = 레벨 { $levels }개 중 { $solved }개를 풀었고, 그중 { $perfect }개는 완벽했어요.
ending-side = 그 밖에 더 어려운 샛길 레벨은 { $levels }개 중 { $solved }개를 풀었어요.
story-chapter = { $number }장
story-next = 다음
story-skip = 넘기기
story-shark = 아기 상어
host-lagoon = 엄마
story-lagoon-1 = 이제 저녁은 네가 직접 잡아 보렴. 먹을 게 없으면 엄마를 부르고.
story-lagoon-2 = 쉬워요! 제일 가까운 간식한테 가면 되잖아요. 언제나요.
story-lagoon-3 = 그래서 걱정이란다. 누가 바위라도 좀 옮겨 줘야겠구나.
host-coral = 문지기 복어 씨
story-coral-1 = 잠깐! 산호 마을에서는 너만 한 물고기는 문, 더 큰 물고기는 벽이란다.
story-coral-2 = 숨을 참고 커 보이게 하면요?
story-coral-3 = 그건 내가 몇 년째 해 봤다. 그냥 먹고 크는 수밖에 없어.
host-kelp = 길 안 잃은 해달 오토
story-kelp-1 = 오, 여행자로군! 이 숲에서는 가까워 보이는 게 실은 멀 때가 많지.
story-kelp-2 = 늙은 왕의 궁전은 어느 쪽이에요? 바다에서 제일 큰 한 끼라던데.
story-kelp-3 = 왼쪽, 왼쪽, 왼쪽, 또 왼쪽. 나도 삼 년째 가는 중이야.
host-stream = 거북 우체국장
story-stream-1 = 해류 조심하렴, 꼬마야! 한쪽으로만 흐르거든.
story-stream-2 = 그럼 돌아올 땐 어떻게 해요?
story-stream-3 = 다른 길로 와야지. 나는 옆집 소포를 돌려주는 데 사십 년 걸렸단다.
host-wreck = 열쇠공 문어 먹물이
story-wreck-1 = 팔은 여덟, 열쇠는 여든 개인데 맞는 게 없어. 여기 자물쇠는 물고기거든.
story-wreck-2 = 그럼 열쇠는 뭐예요?
story-wreck-3 = 점심이지. 딱 맞는 순간에 자라면 뭐든 열린단다.
host-ice = 물범 만두
story-ice-1 = 난 신경 쓰지 마. 아침 먹기 전에는 이 틈을 지나갔었거든.
story-ice-2 = 그래도 크면 클수록 좋은 거잖아요. 아니에요?
story-ice-3 = 먼저 지나가고, 그다음에 먹어. 그리고 누구 좀 불러 줘.
host-ruins = 수문장 가재 똑딱 대장
story-ruins-1 = 똑! 한 끼 먹을 때마다 물때가 바뀐다. 열린 수문은 닫히고, 닫힌 수문은 열리지.
story-ruins-2 = 한 끼마다요? 아주 작은 거라도요?
story-ruins-3 = 딱! 작은 것일수록. 삼킬 때 어느 쪽에 있는지 잘 봐 둬라.
host-vents = 털게 주방장
story-vents-1 = 해류에 틈에 수문까지 한 냄비에! 내 최고의 찌개란다.
story-vents-2 = 휴, 뜨거워요. 왕이 있는 데까지 아직 멀었어요?
story-vents-3 = 바로 아래층이야. 이걸 다 먹고 나면 왕만큼 커질 게다.
host-palace = 늙은 왕
story-palace-1 = 감히 누가 짐의 바다를 헤엄치느냐? 짐은 삼백 년 동안 가장 큰 몸이었느니라.
story-palace-2 = 아기 상어예요. 얕은 바다에서 여기까지, 내내 먹으면서 왔어요.
story-palace-3 = 그럼 어디 짐의 궁전을 지나와 보아라. 그런데 왜 그런 눈으로 보느냐?
story-ending-1 = 해냈다. 늙은 왕을 먹었어. 근데… 엄청 꿈틀거려. 딸꾹!
story-ending-2 = 퉤! 삼백 년을 살았지만 디저트가 되어 보기는 처음이로다.
story-ending-3 = 바다를 읽는 솜씨가 짐보다 낫구나. 받아라! 짐의 두 번째로 좋은 왕관이니라.
story-ending-4 = 부르지도 않길래 그냥 와 봤단다. 세상에! 언제 엄마보다 커졌니?
story-ending-5 = 엄마, 이제 먹을 건 없지만 도움은 필요 없어요. 우리 그냥 헤엄치러 갈까요?

## Watching

stat-size = 크기 { $size }
stat-hunger = 성장까지 { $meals }마리
stat-seconds = { $seconds }칸 이동
stat-fish-left = { $fish }마리 남음
caption-watch = 상어는 자기보다 작은 물고기 중 가장 가까운 것을 노려요. 궁금한 물고기를 누르거나 가리켜 보세요.
study-ring = 범위
mistake-about = 많은 프로그램에 있는 버그예요. 유령은 위, 왼쪽, 오른쪽, 아래 순서로 살피다가 처음 찾은 물고기를 먹어요.
mistake-totals = 정답: { $right }  ·  유령: { $wrong }
mistake-totals-endless = 정답: { $right }  ·  유령: 끝나지 않음
mistake-jump = { $meal }번째 식사에서 갈림
mistake-harmless = 이 보드에서는 유령도 매번 같은 물고기를 골라요.
mistake-parting = 이 순서로 찾으면 유령은 { $first }부터 만나요. 하지만 { $target }도 거리가 같고, 더 위나 왼쪽에 있어요.
log-title = 식사: { $eaten } / { $meals }
log-second = { $second }칸째
log-grew = 크기 { $size }!
log-earlier = 이전 식사
log-later = 이후 식사
menu-watch = 구경하기
menu-puzzle = 퍼즐 풀기
menu-race = 경주하기
watch-autoplay = 다음 보드 자동 재생
cinema-leave = { $key } 키를 누르거나 클릭하면 돌아와요.

## Puzzles and races

goals-title = 목표
tray-bait = 미끼 { $size }
caption-place = 물을 클릭해서 아이템을 놓아 보세요. 화살표는 상어가 먼저 갈 길이에요.
caption-place-keys = 테두리를 옮기고 { $key } 키를 누르면 아이템을 놓거나 거둘 수 있어요.
caption-forecast = 아래 식사 순서는 아이템에 따라 바뀌어요. 하나를 고르면 그때의 보드가 보여요.
caption-tie = 거리가 같으면 더 위, 그다음은 더 왼쪽 물고기가 먼저예요. { $advice }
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
hint-piece-starred = { $piece }: 별이 있는 칸에 놓아 보세요.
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
result-chapter = 챕터 완료!
result-journey = 여정 완료!
result-replay = 다시
result-again = 다시 도전
result-next = 다음 레벨
result-next-chapter = 다음 챕터
result-another = 한 판 더
result-ending = 엔딩
result-to-editor = 편집기로 돌아가기
act-call-1 = 엄마! 이제 먹을 수 있는 게 없어요!
act-call-2 = 엄마! 다 먹었어요!
act-call-3 = 엄마, 더 없어요?
act-cheer-1 = 방금 봤어요?
act-cheer-2 = 다 계획대로지!
act-cheer-3 = 짜잔!
act-rumble-1 = 아직 배고픈데…
act-rumble-2 = 바로 저기 보이는데!
act-rumble-3 = 내가 아니라 배가 낸 소리야.
act-puff-1 = 이만하면 크지?
act-puff-2 = 끄으응! 거의… 다…
act-puff-3 = 마음만은 크거든.
act-pant-1 = 오 분만… 더…
act-pant-2 = 바다는 왜 이렇게 긴 거야?
act-pant-3 = 경치 구경 좀 했어.
act-gulp-1 = 헉. 방금 그거 철수였어.
act-gulp-2 = 친구? 무슨 친구?
act-gulp-3 = 인사만 하려고 했는데!
act-hiccup-1 = 딸꾹! 디저트부터 먹지 말걸.
act-hiccup-2 = 엄마한텐 비밀이야. 딸꾹!
act-hiccup-3 = 체리가 날 불렀어. 딸꾹!
act-reel-1 = 하나, 셋… 둘?
act-reel-2 = 빈속에는 숫자를 못 세!
act-reel-3 = 깃발이 자꾸 흔들려서.
act-wonder-1 = 진주? 무슨 진주?
act-wonder-2 = 뭔가 잊은 것 같더라니.
act-wonder-3 = 먹지도 못하는 건데!
act-sting-1 = 앗 따가! 매운 젤리야!
act-sting-2 = 푸딩이 아니었어!
act-sting-3 = 내 코! 내 불쌍한 코!

## How to play

how-title = 게임 방법
how-rules = 사냥
how-challenges = 퍼즐과 경주
how-passages = 해류, 틈, 수문
how-food = 상어보다 작은 물고기는 먹이예요. 숫자가 동그라미 안에 있어요.
how-door = 크기가 같은 물고기는 문이라서 지나갈 수 있어요. 숫자가 마름모 안에 있어요.
how-wall = 더 큰 물고기는 바위 같은 벽이에요. 숫자가 네모 안에 있어요.
how-nearest = 상어는 한 칸씩 가장 가까운 먹이로 가요. 거리가 같으면 가장 위, 그다음은 가장 왼쪽을 골라요. 길이가 같은 길은 위, 왼쪽, 오른쪽, 아래 순으로 골라요.
how-grow = 자기 크기와 같은 수의 물고기를 먹으면 자라요. 그러면 벽은 문이 되고, 문은 먹이가 돼요.
how-end = 갈 수 있는 곳에 먹이가 없으면 엄마 상어를 부르고, 사냥이 끝나요.
how-current = 해류는 일방통행이에요. 뒤나 옆에서 들어갈 수 있고, 흐르는 쪽으로만 빠져나가요.
how-gap = 틈은 적힌 숫자보다 크지 않은 상어만 지나가요.
how-gap-tight = 상어가 자라면 틈은 영영 막혀요. 그래서 먹는 순서가 중요해요.
how-gate = 한 마리 먹을 때마다 물때가 바뀌어요. 열린 수문은 닫히고, 닫힌 수문은 열려요.
how-gate-round = 둥근 파란 수문은 열린 채로 시작하고, 모두 함께 움직여요.
how-gate-square = 네모난 빨간 수문은 닫힌 채로 시작하고, 파란 수문이 닫히면 열려요.
how-puzzle = 퍼즐에서는 아이템을 돌리지 않고 그대로 놓은 뒤 상어를 출발시켜요. 바위를 놓으면 상어가 다른 길로 가요.
how-bait = 미끼는 직접 놓는 보통 물고기예요. 상어를 꾀거나, 먹여 키우거나, 길을 막을 수 있어요.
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
action-step-back = 한 칸 뒤로
action-step-forward = 한 칸 앞으로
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
action-mistake = 버그 있는 프로그램
action-parting = 실수가 처음 드러나는 곳
action-cinema = 화면만 보기
action-study = 분석
action-distances = 거리
action-earlier-meal = 이전 식사 보기
action-later-meal = 다음 식사 보기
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

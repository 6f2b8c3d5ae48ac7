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
mine-copy-pack = RON으로 복사
mine-manage-pack = 더 보기
mine-set-author = 만든 이 정하기
mine-describe = 팩 소개 쓰기
mine-trash = 휴지통
overview-level = { $number }. { $name }
overview-about = 막대는 1부터 10까지로 어림한 난이도예요. 레벨을 고르면 편집할 수 있어요.
overview-working = 모든 레벨을 푸는 중…
overview-title = 한눈에 보기
mine-trash-empty = 삭제한 항목이 없어요.
mine-trash-restore = 되살릴 항목을 골라 주세요.
folder-open = 폴더 열기
folder-not-opened = 파일 관리자를 열지 못했어요. 폴더 위치: { $path }
saved-title = 저장 완료
saved-download = 파일을 다운로드했어요.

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
update-ask-with-losses = "{ $title }"의 다른 판이에요. 업데이트해도 직접 고친 내용은 남고, 기록은 다음만 빼고 그대로예요.
update-nothing-new = "{ $title }" 팩에 새로 더할 내용이 없어요. 둘 다 보관하면 내가 고친 팩 옆에 원래 팩이 하나 더 생겨요.
update-yes = 업데이트
update-keep-both = 둘 다 보관
update-working = 팩을 업데이트하는 중…
update-done = 팩을 업데이트했어요
update-updated = • 바뀐 레벨: { $count }개
update-added = • 새 레벨: { $count }개
update-removed = • 만든 이가 뺀 레벨: { $count }개
update-both-changed = • 양쪽에서 모두 고쳐서 둘 다 남기는 레벨: { $count }개
update-both-unrecorded = • 누가 고쳤는지 알 수 없어 둘 다 남기는 레벨: { $count }개
update-own-kept = • 그대로 두는 내 레벨: { $count }개
update-left-out = • 내가 빼서 다시 넣지 않는 레벨: { $count }개
update-rearranged = • 순서 또는 샛길 레벨 변경
update-retitled = • 제목, 만든 이 또는 소개가 바뀜
update-trashed = 바뀌기 전의 레벨과 빠진 레벨은 휴지통에 있어요.
marks-star-lost = • "{ $name }": 더 나은 풀이가 생겨서 별이 사라져요.
marks-lost = • "{ $name }": 예전 풀이로는 이길 수 없어서 기록이 사라져요.
send-checking = 모든 레벨을 풀 수 있는지 확인하는 중…
send-warning = 팩을 공유하기 전에 확인하세요
send-too-long = 이 팩은 너무 커서 링크나 코드에 담을 수 없어요. 파일로 내보내 주세요.
send-author-why = 이름은 팩의 첫 화면에 나와요. 비워 두면 이름 없이 공유해요.
send-author = 누가 만든 팩인가요?
send-marks = 지난번에 내보낸 팩에서 업데이트하는 사람은 이렇게 돼요.
send-needs-no-pieces = "{ $name }" 레벨은 아무것도 놓지 않아도 풀려요.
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
share-link = 링크 복사
share-embed = 삽입용 HTML 복사
share-ron = RON으로 복사
share-judge = 백준 형식으로 복사
share-keep = 내 레벨에 보관
share-no-clipboard = 클립보드를 쓸 수 없어요: { $cause }
shared-code = 공유 코드를 복사했어요. 채팅창에 붙여 넣어 보세요.
shared-link = 링크를 복사했어요. 어느 브라우저에서나 이 레벨이 열려요.
shared-embed = HTML을 복사했어요. 글에 붙여 넣어 보세요.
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

## Links

link-damaged = 이 링크로는 레벨을 열 수 없어요: { $cause }
link-no-such-day = 그날의 퍼즐이 없어요. 2026-12-28 이후의 날짜를 YYYY-MM-DD로 적어 주세요
link-no-code = # 뒤에 공유 코드가 없어요

## Backups

backup-save = 백업 저장
backup-restore = 백업 가져오기
backup-about = 파일 하나로 진행 상황과 레벨을 다른 기기로 옮겨요. 가져와도 지금 있는 것은 그대로 남아요.
backup-restored = 백업을 가져왔어요
backup-added = 진행 상황을 합쳤어요. { $count ->
        [0] 레벨은 모두 이미 있었어요.
       *[other] 새 레벨이나 팩은 { $count }개예요.
    }
backup-damaged = 백업 파일이 손상되었거나 일부만 있어요. 아무것도 바꾸지 않았어요.
backup-newer = 더 새로운 버전에서 만든 백업이에요. 게임을 업데이트한 뒤에 가져오세요.

## In a browser

browser-no-storage = 브라우저에 저장 공간이 없거나 저장이 막혀 있어요. 게임은 계속할 수 있어요. 진행 상황과 레벨을 남기려면 페이지를 닫기 전에 설정에서 백업을 저장하세요.
browser-no-font = 한글 글꼴을 받지 못했어요. 인터넷에 연결한 뒤 새로 고침해 주세요. (The Korean font could not be downloaded.)

## The daily puzzle

daily-title = 오늘의 퍼즐
daily-done = 오늘의 퍼즐 완료
daily-done-streak = 완료, { $days }일 연속
daily-calendar = 달력
daily-about = 모두가 같은 퍼즐을 풀고, 자정마다 새 퍼즐이 나와요. 월요일이 가장 쉽고 토요일이 가장 어려워요. 놓친 날도 나중에 풀면 기록에 들어가요.
daily-earlier = 이전 달
daily-later = 다음 달
daily-streak = { $days }일 연속
daily-streaks = 연속 { $current }일 · 최고 { $longest }일

## Dates

date-day = { $month } { $day }일 { $weekday ->
        [1] 월요일
        [2] 화요일
        [3] 수요일
        [4] 목요일
        [5] 금요일
        [6] 토요일
       *[7] 일요일
    }
date-weekday = { $weekday ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
date-month = { $month }월
date-month-of-year = { $year }년 { $month }

## Sharing a win

win-share = 공유
win-daily = { $date }의 퍼즐
win-effort = { $tries }번 도전 · { $hints ->
        [0] 힌트 없음
       *[other] 힌트 { $hints }번
    } · { $result }
win-copied = 레벨을 여는 방법과 함께 복사했어요. 글에도 그림에도 정답은 드러나지 않아요.
win-picture = 그림 저장
win-solution = 내 풀이 내보내기…

## The daily puzzle

daily-title = Daily puzzle
daily-done = Daily puzzle solved
daily-done-streak = Solved, { $days } days in a row
daily-calendar = Calendar
daily-about = Everyone has the same puzzle, and a new one comes at your midnight. They climb from an easy Monday to a hard Saturday. A day that you missed still counts when you solve it.
daily-earlier = The month before
daily-later = The month after
daily-streak = { $days } days in a row
daily-streaks = Streak: { $current } · Longest: { $longest }

## Dates

date-day = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month }
date-weekday = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
date-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-month-of-year = { $month } { $year }

## Sharing a win

win-share = Share
win-daily = Daily puzzle { $date }
win-effort = { $tries ->
        [one] 1 try
       *[other] { $tries } tries
    } · { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    } · { $result }
win-copied = This is copied, with a way to play the level. It gives nothing away, and nor does the picture.
win-picture = Save the picture
win-solution = Export my solution…

//! The player's run of daily puzzles, and how dates are said.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};

use crate::phrase;
use crate::phrase::Phrase;

/// Runs of days whose puzzles have been won.
///
/// Only the puzzle's day counts, and never the moment of the win. So no change of clock or time
/// zone can take a day away, and one that a journey has skipped can still be played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// The longest run that has not been over for a whole day.
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    pub fn of(won: &BTreeSet<NaiveDate>, today: NaiveDate) -> Self {
        let days: Vec<_> = won.iter().copied().collect();
        let runs = || days.chunk_by(|day, next| day.succ_opt() == Some(*next));
        let is_alive = |run: &&[NaiveDate]| run.last().copied() >= today.pred_opt();
        Self {
            current: runs().filter(is_alive).map(<[_]>::len).max().unwrap_or(0),
            longest: runs().map(<[_]>::len).max().unwrap_or(0),
        }
    }
}

/// Says a day without its year, such as "Thursday 31 December".
pub fn day_name(day: NaiveDate) -> Phrase {
    let month = phrase!("date-month", month = day.month());
    phrase!(
        "date-day",
        weekday = day.weekday().number_from_monday(),
        day = day.day(),
        month
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streak(won: &[u32], today: u32) -> (usize, usize) {
        let day = |day: &u32| NaiveDate::from_ymd_opt(2027, 1, *day).unwrap();
        let streak = Streak::of(&won.iter().map(day).collect(), day(&today));
        (streak.current, streak.longest)
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_a_missed_day_can_be_made_up() {
        assert_eq!(streak(&[], 5), (0, 0));
        assert_eq!(streak(&[1, 2, 3], 4), (3, 3));
        assert_eq!(streak(&[1, 2, 3], 5), (0, 3));
        assert_eq!(streak(&[1, 2, 3, 5], 5), (1, 3));
        assert_eq!(streak(&[1, 2, 3, 4, 5], 5), (5, 5));
    }

    #[test]
    fn a_clock_set_back_or_a_win_from_the_future_takes_nothing_from_a_streak() {
        assert_eq!(streak(&[8, 9, 10], 2), (3, 3));
        assert_eq!(streak(&[8, 9, 10, 20], 10), (3, 3));
    }
}

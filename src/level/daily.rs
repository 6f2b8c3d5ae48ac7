//! The daily puzzles: a share code for each day, in `assets/daily.txt`.

use chrono::{Local, NaiveDate};

use super::{Draft, Level, code};
use crate::control::Control;

const LIST: &str = include_str!("../../assets/daily.txt");
/// A day's puzzle is named by this and its date, in every language.
const NAME: &str = "Daily puzzle ";

/// The day of the list's first puzzle, which is a Monday.
pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 28).expect("a real date");

/// The date by this machine's clock and time zone, but never before the first day.
pub fn today() -> NaiveDate {
    Local::now().date_naive().max(FIRST_DAY)
}

impl Level {
    /// The puzzle of `day`. The list repeats when it runs out, and has none before its first day.
    pub fn daily(day: NaiveDate) -> Option<Self> {
        let number = usize::try_from((day - FIRST_DAY).num_days()).ok()?;
        let line = LIST
            .lines()
            .nth(number.checked_rem(LIST.lines().count())?)?;
        let level = code::read(line, &Control::default())
            .ok()?
            .into_levels()
            .pop()?;
        let name = format!("{NAME}{day}");
        Level::new(Draft {
            name,
            ..level.draft().clone()
        })
        .ok()
    }

    /// The day whose puzzle this is, if it is one and has not been changed.
    pub fn day(&self) -> Option<NaiveDate> {
        let day = self.name.strip_prefix(NAME)?.parse().ok()?;
        (Self::daily(day)? == *self).then_some(day)
    }
}

#[cfg(test)]
mod tests {
    use chrono::Days;

    use super::*;

    #[test]
    fn the_list_starts_on_its_first_day_and_repeats_when_it_runs_out() {
        let after = |days| Level::daily(FIRST_DAY + Days::new(days)).unwrap();
        let length = LIST.lines().count() as u64;
        assert_eq!(Level::daily(FIRST_DAY - Days::new(1)), None);
        assert_ne!(after(0).fingerprint(), after(1).fingerprint());
        assert_eq!(after(length + 1).fingerprint(), after(1).fingerprint());
        assert!(Level::daily(NaiveDate::MAX).is_some());
    }

    #[test]
    fn a_puzzle_knows_its_day_until_it_is_changed() {
        let level = Level::daily(FIRST_DAY).unwrap();
        assert_eq!(level.day(), Some(FIRST_DAY));
        let changed = Draft {
            shark_size: 9,
            ..level.draft().clone()
        };
        assert_eq!(Level::new(changed).unwrap().day(), None);
    }
}

//! The mistakes that solutions of the original problem are known to make.

use std::fmt;
use std::ops::RangeInclusive;

use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Dir;

/// A mistake, in one of the forms that programs give it. All its forms share an [`id`](Self::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// The program takes the first fish that a search in this order finds.
    FirstFound([Dir; 4]),
    LeftBeforeTop,
    /// The program chooses a fish, and counts its time, by rows plus columns.
    StraightLine {
        /// Whether the program even goes for fish that no route leads to.
        walled_in: bool,
    },
    /// The program chooses a fish by rows plus columns, and counts the time of the real route.
    ChosenByStraightLine,
    EatingAnEqual,
    BlockedByAnEqual,
    LeftoverNine(StartingNine),
    EatingItself,
    CountNotReset,
    GrowingLate {
        /// Whether each size takes an extra meal, or the delay is one meal in all.
        adds_up: bool,
    },
    /// The program goes on while any prey is left, so it loops or crashes if it cannot reach any.
    OutOfReach,
    /// The program stops as soon as any prey cannot be reached.
    GivingUp,
    /// The program never enters row 0 or column 0.
    MissingTheEdge,
    /// The program overlooks prey this many steps away, or more.
    SmallInfinity(usize),
    /// The program overlooks prey `times * N + plus` steps away, or more.
    InfinityOfSide {
        times: usize,
        plus: isize,
    },
    /// The program searches in this order, and records visits by a key that two cells can share.
    JoinedCoordinates(JoinedKey, [Dir; 4]),
}

/// What a program takes the 9 for, when it leaves it on the shark's starting cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StartingNine {
    /// The 9 is an ordinary fish of that size.
    Fish,
    /// The 9 blocks a smaller shark, and is never eaten.
    Inedible,
    /// The 9 is swum over at any size, and eaten from size 10.
    Passable,
}

/// How a row and a column are made into one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JoinedKey {
    /// The key is `row * 10 + col`.
    TimesTen,
    /// The key is the digits of the row, and then those of the column.
    Text,
}

use Mistake::*;

/// An infinity is modelled at each of these steps, up to the longest route on the judge's boards.
pub(super) const INFINITIES: RangeInclusive<usize> = 5..=209;

impl Mistake {
    /// The folder of the bundled pack that has a board for each mistake, named by its id.
    pub const PACK: &str = "wrong-answers";

    /// Each mistake in the form that its board shows, in the pack's order.
    pub const ALL: [Self; 15] = [
        FirstFound(Dir::ALL),
        LeftBeforeTop,
        StraightLine { walled_in: false },
        ChosenByStraightLine,
        EatingAnEqual,
        BlockedByAnEqual,
        LeftoverNine(StartingNine::Fish),
        EatingItself,
        CountNotReset,
        GrowingLate { adds_up: true },
        OutOfReach,
        GivingUp,
        MissingTheEdge,
        SmallInfinity(50),
        JoinedCoordinates(JoinedKey::TimesTen, Dir::ALL),
    ];

    /// Lists every form of every mistake, with each one's usual form before its others.
    pub fn forms() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().flat_map(|usual| {
            let mut forms = match usual {
                FirstFound(_) => orders().map(FirstFound).collect(),
                StraightLine { .. } => vec![StraightLine { walled_in: true }],
                LeftoverNine(_) => vec![
                    LeftoverNine(StartingNine::Inedible),
                    LeftoverNine(StartingNine::Passable),
                ],
                GrowingLate { .. } => vec![GrowingLate { adds_up: false }],
                SmallInfinity(_) => INFINITIES
                    .map(SmallInfinity)
                    .chain((1..=4).flat_map(|times| {
                        [0, 1, -1, -2].map(|plus| InfinityOfSide { times, plus })
                    }))
                    .collect(),
                JoinedCoordinates(..) => [JoinedKey::TimesTen, JoinedKey::Text]
                    .into_iter()
                    .flat_map(|join| orders().map(move |order| JoinedCoordinates(join, order)))
                    .collect(),
                _ => Vec::new(),
            };
            forms.retain(|&form| form != usual);
            [usual].into_iter().chain(forms)
        })
    }

    /// Returns the id that `judge --json` prints, which must never change.
    pub fn id(self) -> &'static str {
        match self {
            FirstFound(_) => "first-found",
            LeftBeforeTop => "left-before-top",
            StraightLine { .. } => "straight-line",
            ChosenByStraightLine => "chosen-by-straight-line",
            EatingAnEqual => "eating-an-equal",
            BlockedByAnEqual => "blocked-by-an-equal",
            LeftoverNine(_) => "the-leftover-nine",
            EatingItself => "eating-itself",
            CountNotReset => "count-not-reset",
            GrowingLate { .. } => "growing-late",
            OutOfReach => "out-of-reach",
            GivingUp => "giving-up",
            MissingTheEdge => "missing-the-edge",
            SmallInfinity(_) | InfinityOfSide { .. } => "small-infinity",
            JoinedCoordinates(..) => "joined-coordinates",
        }
    }

    /// Finds the form whose `to_string` is `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::forms().find(|form| form.to_string() == name)
    }

    /// Finds the mistake that a bundled board shows, by its pack's folder and its file name.
    pub fn of_board(pack: &str, file: &str) -> Option<Self> {
        Self::named(file.strip_suffix(".ron")?).filter(|_| pack == Self::PACK)
    }

    /// Returns the mistake's name, as a heading.
    pub fn phrase(self) -> Phrase {
        match self {
            FirstFound(_) => phrase!("mistake-first-found"),
            LeftBeforeTop => phrase!("mistake-left-before-top"),
            StraightLine { .. } => phrase!("mistake-straight-line"),
            ChosenByStraightLine => phrase!("mistake-chosen-by-straight-line"),
            EatingAnEqual => phrase!("mistake-eating-an-equal"),
            BlockedByAnEqual => phrase!("mistake-blocked-by-an-equal"),
            LeftoverNine(_) => phrase!("mistake-leftover-nine"),
            EatingItself => phrase!("mistake-eating-itself"),
            CountNotReset => phrase!("mistake-count-not-reset"),
            GrowingLate { .. } => phrase!("mistake-growing-late"),
            OutOfReach => phrase!("mistake-out-of-reach"),
            GivingUp => phrase!("mistake-giving-up"),
            MissingTheEdge => phrase!("mistake-missing-the-edge"),
            SmallInfinity(_) | InfinityOfSide { .. } => phrase!("mistake-small-infinity"),
            JoinedCoordinates(..) => phrase!("mistake-joined-coordinates"),
        }
    }

    /// Says what to do instead, in a sentence or two.
    pub fn fix(self) -> Phrase {
        match self {
            FirstFound(_) => phrase!("fix-first-found"),
            LeftBeforeTop => phrase!("fix-left-before-top"),
            StraightLine { .. } => phrase!("fix-straight-line"),
            ChosenByStraightLine => phrase!("fix-chosen-by-straight-line"),
            EatingAnEqual => phrase!("fix-eating-an-equal"),
            BlockedByAnEqual => phrase!("fix-blocked-by-an-equal"),
            LeftoverNine(StartingNine::Passable) => phrase!("fix-passable-nine"),
            LeftoverNine(_) => phrase!("fix-leftover-nine"),
            EatingItself => phrase!("fix-eating-itself"),
            CountNotReset => phrase!("fix-count-not-reset"),
            GrowingLate { .. } => phrase!("fix-growing-late"),
            OutOfReach => phrase!("fix-out-of-reach"),
            GivingUp => phrase!("fix-giving-up"),
            MissingTheEdge => phrase!("fix-missing-the-edge"),
            SmallInfinity(steps @ 127..=128) => phrase!("fix-small-type", steps),
            SmallInfinity(steps) => phrase!("fix-small-infinity", steps),
            InfinityOfSide { times, plus } => {
                phrase!("fix-small-infinity", steps = of_side(times, plus))
            }
            JoinedCoordinates(JoinedKey::TimesTen, _) => phrase!("fix-joined-times-ten"),
            JoinedCoordinates(JoinedKey::Text, _) => phrase!("fix-joined-text"),
        }
    }
}

/// Writes what `watch --mistake` takes: the id, and after a colon any form but the usual one.
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())?;
        let letters = |order: [Dir; 4]| order.into_iter().map(Dir::letter).collect::<String>();
        match *self {
            _ if Self::ALL.contains(self) => Ok(()),
            FirstFound(order) => write!(f, ":{}", letters(order)),
            StraightLine { .. } => f.write_str(":walled-in"),
            LeftoverNine(StartingNine::Inedible) => f.write_str(":inedible"),
            LeftoverNine(StartingNine::Passable) => f.write_str(":passable"),
            GrowingLate { .. } => f.write_str(":once"),
            SmallInfinity(steps) => write!(f, ":{steps}"),
            InfinityOfSide { times, plus } => write!(f, ":{}", of_side(times, plus)),
            JoinedCoordinates(JoinedKey::TimesTen, order) => write!(f, ":ten-{}", letters(order)),
            JoinedCoordinates(JoinedKey::Text, order) => write!(f, ":text-{}", letters(order)),
            _ => Ok(()),
        }
    }
}

/// Writes a formula such as `N` or `2N-1`.
fn of_side(times: usize, plus: isize) -> String {
    match (times, plus) {
        (..=1, 0) => "N".into(),
        (..=1, _) => format!("N{plus:+}"),
        (_, 0) => format!("{times}N"),
        _ => format!("{times}N{plus:+}"),
    }
}

/// Lists the 24 orders in which a search can try the four directions.
fn orders() -> impl Iterator<Item = [Dir; 4]> {
    let order = |digits: usize| [6, 4, 2, 0].map(|shift| Dir::ALL[digits >> shift & 3]);
    let is_whole = |order: &[Dir; 4]| Dir::ALL.iter().all(|dir| order.contains(dir));
    (0..256).map(order).filter(is_whole)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_form_has_a_name_of_its_own_that_starts_with_its_id() {
        let mut names = HashSet::new();
        for form in Mistake::forms() {
            let name = form.to_string();
            assert_eq!(name.split(':').next(), Some(form.id()));
            assert!(names.insert(name), "{form:?}");
        }

        assert_eq!(
            Mistake::named("small-infinity:100"),
            Some(SmallInfinity(100))
        );
        let udlr = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];
        assert_eq!(Mistake::named("first-found:UDLR"), Some(FirstFound(udlr)));
        assert_eq!(Mistake::named("first-found:UUUU"), None);
    }

    #[test]
    fn only_the_wrong_answers_pack_shows_mistakes() {
        let file = "giving-up.ron";
        assert_eq!(Mistake::of_board(Mistake::PACK, file), Some(GivingUp));
        assert_eq!(Mistake::of_board("watch", file), None);
    }
}

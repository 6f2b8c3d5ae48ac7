//! Which of a puzzle's meals the player is shown.

use super::{Finish, Placement, Timeline};
use crate::rules::{Gate, Leg, Meal, Outcome};

/// The meals of the hunt on the board, or of the one that the layout would give.
#[derive(Clone, Copy, Debug)]
pub struct MealStrip<'a> {
    pub hunt: &'a Outcome,
    /// The meals that have been seen. After a failure these are all of them.
    pub meals: &'a [Meal],
    /// How many of them have been eaten on the board.
    pub eaten: usize,
    /// The meal on the way to which a goal broke. After the last comes the end.
    pub fault: Option<usize>,
}

impl<'a> MealStrip<'a> {
    pub(super) fn of(placement: &'a Placement, timeline: Option<&'a Timeline>) -> Option<Self> {
        let (hunt, second, seen) = match timeline {
            Some(timeline) => {
                let is_broken = matches!(timeline.finish, Some(Finish::Broke { .. }));
                let seen = (!is_broken && !placement.has_failed).then_some(timeline.furthest());
                (timeline.hunt()?, timeline.second(), seen)
            }
            None => (
                placement.forecast.hunt()?,
                placement.leg().map_or(0, Leg::second),
                None,
            ),
        };
        Some(Self {
            hunt,
            meals: &hunt.meals()[..hunt.meals_by(seen.unwrap_or(usize::MAX))],
            eaten: hunt.meals_by(second),
            fault: timeline.and_then(|it| Some(hunt.meals_by(it.fault?))),
        })
    }

    /// Each meal, with how the gates began that are open on the way to it.
    pub fn with_tides(&self) -> impl Iterator<Item = (&'a Meal, Gate)> + use<'a> {
        let mut shark = self.hunt.start().shark();
        self.meals.iter().map(move |meal| {
            let open = shark.finds(Gate::Open);
            shark.eat();
            (meal, open)
        })
    }

    pub fn is_whole(&self) -> bool {
        self.meals.len() == self.hunt.meals().len()
    }
}

//! Which of a hunt's meals the player is shown.

use super::{Finish, Placement, Timeline};
use crate::rules::{Gate, Leg, Meal, Outcome};

/// The meals of the hunt on the board, or of the one that the layout would give.
#[derive(Clone, Copy, Debug)]
pub struct MealStrip<'a> {
    pub hunt: &'a Outcome,
    /// The meals that have been seen. After a failure these are all of them.
    pub meals: &'a [Meal],
    /// The number, from 0, of the meal that is next on the board. After the last comes the end.
    pub chosen: usize,
    /// The meal on the way to which a goal broke. After the last comes the end.
    pub fault: Option<usize>,
}

impl<'a> MealStrip<'a> {
    pub(super) fn of(
        placement: Option<&'a Placement>,
        timeline: Option<&'a Timeline>,
    ) -> Option<Self> {
        let (hunt, second, seen) = match timeline {
            Some(timeline) => {
                let is_broken = matches!(timeline.finish, Some(Finish::Broke { .. }));
                let has_failed = is_broken || placement.is_some_and(|it| it.has_failed);
                let seen = (!has_failed).then_some(timeline.furthest());
                (timeline.hunt()?, timeline.second(), seen)
            }
            None => (
                placement?.forecast.hunt()?,
                placement?.leg().map_or(0, Leg::second),
                None,
            ),
        };
        let leg = timeline.map_or_else(|| placement?.leg(), Timeline::leg);
        let fault = timeline.and_then(|it| it.fault);
        Some(Self {
            hunt,
            meals: &hunt.meals()[..hunt.meals_by(seen.unwrap_or(usize::MAX))],
            chosen: leg.map_or(hunt.meals_by(second), |leg| hunt.meal_after(leg.by, second)),
            fault: fault.map(|(by, second)| hunt.meal_after(by, second)),
        })
    }

    /// Returns how the gates began that are open on the way to the meal numbered `index` from 0.
    pub fn open_gates(&self, index: usize) -> Gate {
        let at_first = self.hunt.start().shark().finds(Gate::Open);
        let before = self.hunt.meals_by(self.hunt.route_start(index));
        if before.is_multiple_of(2) {
            at_first
        } else {
            at_first.swung()
        }
    }

    /// Returns how many moments can be chosen: the meals, and the end once they are all known.
    pub fn choices(&self) -> usize {
        self.meals.len() + usize::from(self.meals.len() == self.hunt.meals().len())
    }
}

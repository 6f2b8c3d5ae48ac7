//! A second shark that touches nothing: the greedy one in a race, or a program with a mistake.

use std::sync::Arc;

use crate::judge::Mistake;
use crate::rules::{Cell, Outcome};

/// Where a ghost is at each second.
#[derive(Clone, Debug, PartialEq)]
pub enum GhostPath {
    Hunt(Arc<Outcome>),
    /// A cell for each second, from second 0.
    Cells(Vec<Cell>),
}

impl GhostPath {
    /// The second at which the path ends.
    pub fn seconds(&self) -> usize {
        match self {
            Self::Hunt(hunt) => hunt.seconds(),
            Self::Cells(cells) => cells.len().saturating_sub(1),
        }
    }

    pub fn cell_at(&self, second: usize) -> Cell {
        match self {
            Self::Hunt(hunt) => hunt.cell_at(second),
            Self::Cells(cells) => cells
                .get(second)
                .or(cells.last())
                .copied()
                .unwrap_or_default(),
        }
    }
}

/// How a mistaken hunt differs from the true one.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The ghost's mistake, unless it is the classic one, which any board can show.
    pub named: Option<Mistake>,
    /// The ghost's total, unless it never ends.
    pub total: Option<usize>,
    /// The number of the first meal that the ghost takes elsewhere, at another time, or not at all.
    pub parts_at: Option<usize>,
    /// The second and cell of each of the ghost's meals.
    pub meals: Vec<(usize, Cell)>,
    pub(super) path: GhostPath,
}

impl Comparison {
    /// Compares `hunt` with a known mistake's, if that can be modelled on its board.
    pub(super) fn with_mistake(hunt: &Outcome, mistake: Mistake) -> Option<Self> {
        let ghost = mistake.ghost(hunt.start())?;
        Some(Self {
            named: Some(mistake),
            total: ghost.answer,
            parts_at: first_difference(hunt, &ghost.meals),
            meals: ghost.meals,
            path: GhostPath::Cells(ghost.path),
        })
    }

    pub(super) fn with_classic(hunt: &Outcome, classic: &Arc<Outcome>) -> Self {
        let meals = meals_of(classic);
        Self {
            named: None,
            total: Some(classic.seconds()),
            parts_at: first_difference(hunt, &meals),
            meals,
            path: GhostPath::Hunt(classic.clone()),
        }
    }

    /// The second at which the two sharks set out for the first meal that differs.
    pub fn parting(&self, hunt: &Outcome) -> Option<usize> {
        Some(hunt.route_start(self.parts_at?))
    }
}

fn meals_of(hunt: &Outcome) -> Vec<(usize, Cell)> {
    hunt.meals()
        .iter()
        .map(|meal| (meal.second, meal.cell))
        .collect()
}

fn first_difference(hunt: &Outcome, meals: &[(usize, Cell)]) -> Option<usize> {
    let right = meals_of(hunt);
    (0..meals.len().max(right.len())).find(|&nth| meals.get(nth) != right.get(nth))
}

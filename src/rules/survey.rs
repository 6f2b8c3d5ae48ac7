//! The details of one search, to explain why the shark picks the fish it does.

use std::sync::OnceLock;

use super::barriers::first_barriers;
use super::search::Search;
use super::{Cell, Choice, Dir, Encounter, Grid, Sea, Tile};

/// Everything the shark's search sees from where it is.
#[derive(Clone, Debug)]
pub struct Survey {
    sea: Sea,
    distances: Grid<Option<u32>>,
    /// The cells the search reaches before it stops, in the order it reaches them.
    order: Vec<Cell>,
    candidates: Vec<Cell>,
    target: Option<Cell>,
    /// Each cell's first barrier, worked out when a fish that is cut off is first asked about.
    barriers: OnceLock<Grid<Option<Cell>>>,
}

/// Why a fish is, or is not, the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Target {
        steps: u32,
    },
    TooBig,
    SameSize,
    /// The fish is out of reach, behind this tile.
    CutOff {
        by: Tile,
        at: Cell,
    },
    Further {
        steps: u32,
        nearest: u32,
    },
    /// The fish is as near as the target, but lower down.
    Lower {
        steps: u32,
    },
    /// The fish is as near and as high as the target, but further right.
    FurtherRight {
        steps: u32,
    },
}

impl Survey {
    pub fn of(sea: &Sea) -> Self {
        let mut search = Search::new(sea);
        let target = search.target(sea.board(), sea.shark(), Choice::TopLeft);
        let (order, candidates) = (search.order().to_vec(), search.found().to_vec());

        search.spread(sea.board(), sea.shark(), |_, _| false);
        let mut distances = Grid::filled(sea.board().rows(), sea.board().cols(), None);
        distances[sea.shark().cell] = Some(0);
        for &cell in &search.order()[1..] {
            distances[cell] = distances[search.parent(cell)].map(|steps| steps + 1);
        }
        Self {
            sea: sea.clone(),
            distances,
            order,
            candidates,
            target,
            barriers: OnceLock::new(),
        }
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    pub fn target(&self) -> Option<Cell> {
        self.target
    }

    /// Returns all the nearest edible fish, in the order the search finds them.
    pub fn candidates(&self) -> &[Cell] {
        &self.candidates
    }

    /// Returns how many candidates share the target's row, the target included.
    pub fn topmost(&self) -> usize {
        let row = self.target.map(|target| target.row);
        let in_row = |cell: &&Cell| Some(cell.row) == row;
        self.candidates.iter().filter(in_row).count()
    }

    /// Returns the last ring: the target's distance, or with no target the furthest reached.
    pub fn rings(&self) -> u32 {
        self.reached().last().map_or(0, |(_, ring)| ring)
    }

    /// Returns each cell that the search reaches and its ring, in order, from the shark's own.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = (Cell, u32)> + '_ {
        let with_ring = |&cell| Some((cell, self.distances[cell]?));
        self.order.iter().filter_map(with_ring)
    }

    /// Returns the steps to `cell`, however far, if the shark can get there.
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        *self.distances.get(cell)?
    }

    /// Returns each wall that the search runs into, with the ring that it would have been in.
    pub fn blocked(&self) -> Vec<(Cell, u32)> {
        let last = self.rings();
        // A current that the search enters from one side is not crossed out for barring another.
        let is_unreached = |steps: &Option<u32>| steps.is_none_or(|steps| steps > last);
        let mut walls: Vec<(Cell, u32)> = self
            .reached()
            .filter(|&(_, ring)| ring < last || self.target.is_none())
            .flat_map(|(cell, ring)| Dir::ALL.map(|dir| (cell, dir, ring + 1)))
            .filter(|&(from, dir, _)| !self.sea.step(from, dir).is_passable())
            .map(|(from, dir, ring)| (self.sea.barrier(from, dir), ring))
            .filter(|&(cell, _)| self.distances.get(cell).is_some_and(is_unreached))
            .collect();
        walls.sort_unstable();
        walls.dedup_by_key(|(cell, _)| *cell);
        walls
    }

    /// Returns why the fish in `cell` is or is not the target, or `None` if there is no fish.
    pub fn reason(&self, cell: Cell) -> Option<Reason> {
        self.sea.tile(cell)?.fish()?;
        let nearest = self.rings();
        Some(
            match (
                self.sea.encounter(cell),
                self.distances[cell].zip(self.target),
            ) {
                (Encounter::Wall, _) => Reason::TooBig,
                (Encounter::Door, _) => Reason::SameSize,
                (_, None) => {
                    let at = self.barriers.get_or_init(|| first_barriers(&self.sea))[cell]?;
                    let by = self.sea.board()[at];
                    Reason::CutOff { by, at }
                }
                (_, Some((steps, _))) if steps > nearest => Reason::Further { steps, nearest },
                (_, Some((steps, target))) if cell.row > target.row => Reason::Lower { steps },
                (_, Some((steps, target))) if cell != target => Reason::FurtherRight { steps },
                (_, Some((steps, _))) => Reason::Target { steps },
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::rules::testing::{any_sea, sea, seeded};
    use crate::rules::*;

    #[test]
    fn every_fish_has_its_own_reason() {
        let survey = Survey::of(&sea(&["1.1.#1", "3S2..#", "1...1."]));
        let reason = |row, col| survey.reason(Cell::new(row, col));
        assert_eq!(reason(0, 0), Some(Reason::Target { steps: 2 }));
        assert_eq!(reason(0, 2), Some(Reason::FurtherRight { steps: 2 }));
        assert_eq!(reason(2, 0), Some(Reason::Lower { steps: 2 }));
        assert_eq!(
            reason(2, 4),
            Some(Reason::Further {
                steps: 4,
                nearest: 2
            })
        );
        assert_eq!(
            reason(0, 5),
            Some(Reason::CutOff {
                by: Tile::Rock,
                at: Cell::new(0, 4)
            })
        );
        assert_eq!(reason(1, 0), Some(Reason::TooBig));
        assert_eq!(reason(1, 2), Some(Reason::SameSize));
        assert_eq!(
            (reason(0, 1), reason(0, 4), reason(9, 9)),
            (None, None, None)
        );
        assert_eq!((survey.candidates().len(), survey.topmost()), (3, 2));
        assert_eq!(survey.blocked(), [(Cell::new(1, 0), 1)]);
    }

    #[test]
    fn with_no_target_the_rings_cover_all_the_shark_can_reach() {
        let survey = Survey::of(&sea(&["S.2#1"]));
        assert_eq!((survey.target(), survey.rings()), (None, 2));
        assert_eq!(survey.blocked(), [(Cell::new(0, 3), 3)]);
    }

    #[test]
    fn a_current_is_a_wall_only_to_a_search_that_never_gets_in() {
        let blocked = |row| Survey::of(&sea(&[row])).blocked();
        assert_eq!(blocked("S.<1"), [(Cell::new(0, 2), 2)]);
        assert_eq!(blocked("S>.1"), []);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_survey_explains_the_choice_the_hunt_makes(sea in any_sea(8)) {
            let (survey, hunt) = (Survey::of(&sea), Hunt::new(sea.clone()));
            let is_target = |&(cell, _): &(Cell, u8)| {
                matches!(survey.reason(cell), Some(Reason::Target { steps }) if steps as usize == hunt.route(Hunter::Shark).len())
            };
            let targets: Vec<Cell> = sea.board().fish().filter(is_target).map(|(cell, _)| cell).collect();
            prop_assert_eq!(targets, Vec::from_iter(hunt.target(Hunter::Shark)));
        }
    }
}

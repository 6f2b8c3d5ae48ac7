//! Where one hunter is going, and when it has to choose again.

use super::search::Search;
use super::{Cell, Choice, Dir, Encounter, Hunter, Move, Sea, Shark, Swim, Tick, Tile};

/// A hunter's target and its route there.
///
/// By the rules a hunter chooses afresh in every second. Only a meal can change the choice, so a
/// plan is kept until one does.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    by: Hunter,
    choice: Choice,
    /// Whether the other hunter's meals swing any gates.
    shares_gates: bool,
    pub search: Search,
    /// How many cells have been searched since the last meal by either hunter.
    pub searched: usize,
    pub target: Option<Cell>,
    route: Vec<Dir>,
    swum: usize,
}

impl Plan {
    pub fn new(sea: &Sea, by: Hunter, choice: Choice) -> Self {
        let is_gate = |(_, tile): (Cell, &Tile)| matches!(tile, Tile::Gate(_));
        let mut plan = Self {
            by,
            choice,
            shares_gates: sea.sister().is_some() && sea.board().iter().any(is_gate),
            search: Search::new(sea),
            searched: 0,
            target: None,
            route: Vec::new(),
            swum: 0,
        };
        plan.choose(sea);
        plan
    }

    pub fn of_sister(sea: &Sea, choice: Choice) -> Option<Self> {
        sea.sister().map(|_| Self::new(sea, Hunter::Sister, choice))
    }

    /// Returns what is left of the route to the target.
    #[inline]
    pub fn route(&self) -> &[Dir] {
        &self.route[self.swum..]
    }

    #[inline]
    fn choose(&mut self, sea: &Sea) {
        self.swum = 0;
        self.target = sea
            .hunter(self.by)
            .and_then(|shark| self.search.target(sea.board(), shark, self.choice));
        self.searched = self.search.order().len();
        match self.target {
            Some(target) => self.search.route_to(target, &mut self.route),
            None => self.route.clear(),
        }
    }

    /// Takes the next step, unless there is no food in reach.
    #[inline]
    pub fn act(&mut self, sea: &mut Sea) -> Option<Swim> {
        let swim = sea.swim_as(self.by, *self.route.get(self.swum)?)?;
        self.swum += 1;
        if swim.ate.is_some() {
            self.choose(sea);
        }
        Some(swim)
    }

    /// Chooses again, if the other hunter's step has taken the target or may have opened a way.
    #[inline]
    pub fn notice(&mut self, sea: &Sea, other: Option<Swim>) {
        if let Some((cell, fish)) = other.and_then(|swim| Some((swim.cell, swim.ate?))) {
            self.searched = 0;
            if self.shares_gates || self.target == Some(cell) || self.finds_way(sea, cell, fish) {
                self.choose(sea);
            }
        }
    }

    /// Returns whether other food may be nearer, now that `fish` has gone from `cell`.
    fn finds_way(&mut self, sea: &Sea, cell: Cell, fish: u8) -> bool {
        let was_wall = |shark: &Shark| Encounter::of_fish(fish, shark.size) == Encounter::Wall;
        let Some(shark) = sea.hunter(self.by).filter(was_wall) else {
            return false;
        };
        if self.target.is_some() {
            return self.search.borders(cell);
        }
        // A hunter that waits has searched all that it could reach, so only new water is searched.
        let before = self.search.order().len();
        self.search.spread_into(sea.board(), shark, cell);
        self.searched = self.search.order().len() - before;
        !self.search.found().is_empty()
    }
}

/// Plays a second in which the shark is steered, and the sister answers. It cannot wait alone, or
/// step into a wall.
pub(super) fn steer(sea: &mut Sea, sister: &mut Option<Plan>, chosen: Move) -> Option<Tick> {
    let shark = match chosen {
        Move::Step(dir) => Some(sea.swim_as(Hunter::Shark, dir)?),
        Move::Wait if sister.is_some() => None,
        Move::Wait => return None,
    };
    let sister = sister.as_mut().and_then(|plan| {
        plan.notice(sea, shark);
        plan.act(sea)
    });
    sea.pass_second();
    Some(Tick { shark, sister })
}

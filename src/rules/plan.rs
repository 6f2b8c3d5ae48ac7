//! Where one hunter is going, and when it has to choose again.

use super::search::Search;
use super::{Cell, Choice, Dir, Encounter, Hunter, Move, Sea, Swim, Tick, Tile};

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
    pub fn route(&self) -> &[Dir] {
        &self.route[self.swum..]
    }

    #[inline]
    fn choose(&mut self, sea: &Sea) {
        self.swum = 0;
        self.target = sea
            .hunter(self.by)
            .and_then(|shark| self.search.target(sea.board(), shark, self.choice));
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
    pub fn notice(&mut self, sea: &Sea, other: Option<Swim>) {
        let Some((cell, fish)) = other.and_then(|swim| Some((swim.cell, swim.ate?))) else {
            return;
        };
        let was_wall = sea
            .hunter(self.by)
            .is_some_and(|shark| Encounter::of_fish(fish, shark.size) == Encounter::Wall);
        if self.shares_gates || self.target == Some(cell) || (was_wall && self.search.borders(cell))
        {
            self.choose(sea);
        }
    }
}

/// Ends the second in which the shark has taken this step, or none. The sister acts after him.
#[inline]
pub(super) fn answer(sea: &mut Sea, sister: &mut Option<Plan>, shark: Option<Swim>) -> Tick {
    let sister = sister.as_mut().and_then(|plan| {
        plan.notice(sea, shark);
        plan.act(sea)
    });
    sea.pass_second();
    Tick { shark, sister }
}

/// Plays a second in which the shark is steered. It cannot wait alone, or step into a wall.
pub(super) fn steer(sea: &mut Sea, sister: &mut Option<Plan>, chosen: Move) -> Option<Tick> {
    let swim = match chosen {
        Move::Step(dir) => Some(sea.swim_as(Hunter::Shark, dir)?),
        Move::Wait if sister.is_some() => None,
        Move::Wait => return None,
    };
    Some(answer(sea, sister, swim))
}

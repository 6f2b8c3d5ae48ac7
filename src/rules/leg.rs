//! One leg of a hunt: where the shark goes, and the fish that it passes over.

use super::{Cell, Dir, Encounter, Goal, Hunt, Hunter, Outcome, Reason, Sea, Survey, Tile};

/// A hunter's next choice. With no food in reach it has no target, and may still have a rival.
#[derive(Clone, Debug)]
pub struct Leg {
    pub by: Hunter,
    /// The sea in which the leg begins.
    pub sea: Sea,
    /// The search, in the sea as this hunter sees it.
    pub survey: Survey,
    pub route: Vec<Dir>,
    /// The fish to compare with the target: the next nearest food, or else one out of reach.
    pub rival: Option<Cell>,
    /// The way to the rival, if that is food within reach.
    pub rival_route: Vec<Dir>,
    /// The route that the other hunter is following meanwhile.
    pub other_route: Vec<Dir>,
}

impl Leg {
    pub fn of(sea: &Sea, by: Hunter) -> Self {
        Self::against(sea, by, None)
    }

    /// Returns the leg of `hunt` that leads to the meal numbered `index` from 0.
    pub fn to_meal(hunt: &Outcome, index: usize) -> Self {
        let sea = hunt.sea_at(hunt.route_start(index));
        match hunt.meals().get(index) {
            Some(meal) => Self::of(&sea, meal.by),
            None => Self::nearest_miss(&sea, None),
        }
    }

    /// Returns the leg on which `hunt` breaks `goal`, if one choice or one fish is to blame.
    pub fn breaking(goal: &Goal, hunt: &Outcome) -> Option<Self> {
        let is_waiting = |sea: &Sea, cell: Cell| sea.board()[cell].fish().is_some();
        let named = || goal.cells().iter().copied();
        match (goal, goal.culprit(hunt)) {
            (Goal::Within(_) | Goal::Visit(_), _) => None,
            (Goal::ReachSize(_), _) => Some(Self::of(hunt.end(), Hunter::Shark)),
            (_, None) => {
                let left = named().find(|&cell| is_waiting(hunt.end(), cell));
                Some(Self::nearest_miss(hunt.end(), left))
            }
            (_, Some(by)) => {
                let index = hunt.meals_by(goal.settle(hunt).second.saturating_sub(1));
                let sea = hunt.sea_at(hunt.route_start(index));
                let target = Hunt::new(sea.clone()).target(by);
                let rival = named().find(|&cell| Some(cell) != target && is_waiting(&sea, cell));
                Some(Self::against(&sea, by, rival))
            }
        }
    }

    /// Returns the leg, at the end of a hunt, of the hunter that came nearer to eating what is left.
    fn nearest_miss(sea: &Sea, rival: Option<Cell>) -> Self {
        let remoteness = |leg: &Self| match leg.reason() {
            Some(Reason::CutOff { by: Tile::Rock, .. }) => 2,
            Some(Reason::CutOff { .. }) => 0,
            _ => 1,
        };
        let his = Self::against(sea, Hunter::Shark, rival);
        let hers = sea
            .sister()
            .map(|_| Self::against(sea, Hunter::Sister, rival));
        hers.filter(|hers| remoteness(hers) < remoteness(&his))
            .unwrap_or(his)
    }

    fn against(sea: &Sea, by: Hunter, rival: Option<Cell>) -> Self {
        let other_route = match sea.sister() {
            Some(_) => Hunt::new(sea.clone()).route(by.other()).to_vec(),
            None => Vec::new(),
        };
        let others_target = sea.cells()[by.other()].and_then(|it| it.along(&other_route).last());
        let (start, sea) = (sea.clone(), &sea.as_seen_by(by));
        let survey = Survey::of(sea);
        let steps_to_food = |cell| {
            let is_food = sea.encounter(cell) == Encounter::Food;
            survey.distance(cell).filter(|_| is_food)
        };
        let others = || {
            let fish = sea.board().fish().map(|(cell, _)| cell);
            fish.filter(|&cell| Some(cell) != survey.target())
        };
        let food = others().filter_map(|cell| Some((steps_to_food(cell)?, cell)));
        let rival = rival
            .or_else(|| Some(food.min()?.1))
            .or_else(|| sea.most_missed(others().filter(|&cell| Some(cell) != others_target)));
        let route_to = |cell: Option<Cell>| {
            let food = cell.filter(|&cell| steps_to_food(cell).is_some());
            food.and_then(|cell| sea.route_to(cell)).unwrap_or_default()
        };
        Self {
            by,
            sea: start,
            other_route,
            route: route_to(survey.target()),
            rival_route: route_to(rival),
            rival,
            survey,
        }
    }

    /// Returns the second at which the leg begins.
    pub fn second(&self) -> usize {
        self.sea.seconds()
    }

    /// Returns why the rival is not the target.
    pub fn reason(&self) -> Option<Reason> {
        self.survey.reason(self.rival?)
    }

    /// Returns the way in which the target lies beyond the rival, if a tie was broken by that.
    pub fn tie_break(&self) -> Option<Dir> {
        match self.reason()? {
            Reason::Lower { .. } => Some(Dir::Up),
            Reason::FurtherRight { .. } => Some(Dir::Left),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{hunt, sea};

    #[test]
    fn the_rival_is_the_fish_that_would_have_been_chosen_next() {
        let of = |rows| {
            let leg = Leg::of(&sea(rows), Hunter::Shark);
            let Cell { row, col } = leg.rival.unwrap();
            (row, col, leg.rival_route.len(), leg.tie_break())
        };
        assert_eq!(of(&["1..2S1...1"]), (0, 0, 4, None));
        assert_eq!(of(&["1.1", ".S.", "1.."]), (0, 2, 2, Some(Dir::Left)));
        assert_eq!(of(&["..1", ".S.", "1.."]), (2, 0, 2, Some(Dir::Up)));
        assert_eq!(of(&["1#53S1"]), (0, 0, 0, None));
        assert_eq!(of(&["3.5S1"]), (0, 0, 0, None));
    }

    #[test]
    fn a_broken_goal_is_traced_to_its_leg_and_to_the_fish_that_it_names() {
        let at = |col| Cell::new(0, col);
        let traced = |goal, row| {
            let leg = Leg::breaking(&goal, &hunt(&[row]))?;
            Some((leg.second(), leg.survey.target(), leg.rival))
        };
        let row = "1...S1.1.1";
        assert_eq!(
            traced(Goal::Spare(at(7)), row),
            Some((1, Some(at(7)), Some(at(9))))
        );
        let order = Goal::EatInOrder(vec![at(0), at(7)]);
        assert_eq!(traced(order, row), Some((1, Some(at(7)), Some(at(0)))));
        assert_eq!(
            traced(Goal::Avoid(at(6)), row),
            Some((1, Some(at(7)), Some(at(9))))
        );
        assert_eq!(
            traced(Goal::LastMeal(at(3)), "1S45"),
            Some((1, None, Some(at(3))))
        );
        assert_eq!(traced(Goal::Within(2), row), None);
    }

    #[test]
    fn a_goal_that_the_sister_breaks_is_traced_to_her_leg() {
        let hunt = hunt(&["1..S#1.Z"]);
        for goal in [Goal::Spare(Cell::new(0, 5)), Goal::Avoid(Cell::new(0, 6))] {
            let leg = Leg::breaking(&goal, &hunt).unwrap();
            let lengths = (leg.route.len(), leg.other_route.len());
            assert_eq!((leg.by, lengths), (Hunter::Sister, (2, 3)));
        }
    }

    #[test]
    fn a_fish_left_over_is_traced_to_what_cut_it_off() {
        let leg = Leg::breaking(&Goal::EatAll, &hunt(&["51S.+1"])).unwrap();
        let Some(Reason::CutOff {
            by: Tile::Gate(_),
            at,
        }) = leg.reason()
        else {
            panic!("{:?}", leg.reason());
        };
        assert_eq!((leg.rival, at), (Some(Cell::new(0, 5)), Cell::new(0, 4)));
    }

    #[test]
    fn what_is_left_over_is_explained_for_the_hunter_that_came_nearer_to_it() {
        let by = |row| Leg::breaking(&Goal::EatAll, &hunt(&[row])).unwrap().by;
        assert_eq!(by("Sx1#Z"), Hunter::Shark);
        assert_eq!(by("S#1xZ"), Hunter::Sister);
    }
}

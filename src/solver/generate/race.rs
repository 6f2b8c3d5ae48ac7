//! Races, climbed from a random board until the hunt is proven to be beaten by a clear margin.
//! A duel is climbed until the hunt does not win it, and some other way does.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::scatter::{clear_idle, food, passage_kinds, passages, scatter};
use super::widen::{Margin, widen};
use super::{Difficulty, Recipe};
use crate::level::{Challenge, Draft};
use crate::rules::{Encounter, Move, Outcome, Race, Score, Sea, Tile};
use crate::solver::climb::{Climb, Objective, repainted, shuffled};
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Control, race};

/// The climb may take this much work. An attempt that needs more is dropped.
const CLIMB_WORK: u64 = 200_000_000;
/// All that follows the climb may take this much work.
const FINISH_WORK: u64 = 2_000_000_000;

struct RaceSpec {
    side: usize,
    /// The number of fish, all of which the best race eats unless it is a duel.
    fish: RangeInclusive<usize>,
    /// The number of fish that the hunt leaves.
    left: RangeInclusive<usize>,
    /// The least moves by which the best race beats a hunt that leaves none, or the least lead of the
    /// best duel.
    margin: usize,
    /// How many passages change the hunt, at least, and how many kinds of them there may be.
    passages: usize,
    /// Whether choosing another first meal must be enough to win. With `None` it does not matter.
    won_by_opening: Option<bool>,
}

fn spec(recipe: &Recipe) -> RaceSpec {
    let (side, fish, left, margin, passages, won_by_opening) = match recipe.difficulty {
        Difficulty::Easy if recipe.sister => (6, 4..=5, 0..=0, 1, 1, Some(true)),
        Difficulty::Medium if recipe.sister => (7, 6..=7, 0..=1, 2, 2, None),
        Difficulty::Hard if recipe.sister => (7, 8..=9, 0..=1, 2, 2, Some(false)),
        Difficulty::Easy => (6, 4..=5, 0..=1, 3, 1, Some(true)),
        Difficulty::Medium => (7, 7..=8, 0..=2, 4, 2, None),
        Difficulty::Hard => (8, 10..=12, 1..=2, 0, 3, Some(false)),
    };
    RaceSpec {
        side,
        fish,
        left,
        margin,
        passages,
        won_by_opening,
    }
}

pub fn attempt(recipe: &Recipe, rng: &mut ChaCha8Rng, control: &Control) -> Option<Draft> {
    let spec = spec(recipe);
    let side = recipe.size.unwrap_or(spec.side);
    let first_side = side.min(spec.side);
    let cells = first_side * first_side;
    let mut tiles = food(rng.random_range(spec.fish.clone()), recipe.sister, rng);
    let passage_kinds = passage_kinds(recipe.seed, rng.get_stream(), spec.passages);
    tiles.extend(passages(
        &passage_kinds,
        (cells / 8).max(spec.passages + 1),
        rng,
    ));
    tiles.extend(repeat_n(Tile::Rock, cells / 5));
    let sea = scatter(first_side, recipe.sister, tiles, rng);
    let draft = Draft {
        challenge: Challenge::Race,
        ..Draft::of_sea(&sea)
    };

    let tracker = |work| BudgetTracker::of_work(work, control);
    let climbing = &mut tracker(CLIMB_WORK);
    let tracker = &mut tracker(FINISH_WORK);
    let mut climb = Climb::new(&spec, draft, climbing);
    let cells: Vec<_> = sea.board().cells().collect();
    climb.run(climbing, |draft| shuffled(draft, &cells, rng));
    if !climb.is_flawless() || !widen(&mut climb, side, Margin::Water, rng, tracker) {
        return None;
    }

    let start = climb.draft.sea()?;
    let hunted = tracker.hunt(&start)?.score();
    let best = best(&start, tracker)?;
    let mut clears = |climb: &mut Climb<RaceSpec>, bare: Draft| {
        let is_same = bare.sea().is_some_and(|sea| {
            hunt_score(&sea, tracker) == Some(hunted) && self::best(&sea, tracker) == Some(best)
        });
        if is_same {
            climb.draft = bare;
        }
        is_same
    };
    while clear_idle(&mut climb, &mut clears) {}
    let cleared = Climb::new(&spec, climb.draft, tracker);
    cleared.is_flawless().then_some(cleared.draft)
}

impl Objective for RaceSpec {
    /// The cost is how far the hunt falls short of what is wanted, and then how far the best race
    /// does.
    type Cost = (usize, usize);

    fn cost(
        &self,
        draft: &Draft,
        _: Option<&Self::Cost>,
        tracker: &mut BudgetTracker,
    ) -> Option<Self::Cost> {
        let start = draft.sea()?;
        let hunted = tracker.hunt(&start)?;
        let left = hunted.end().fish_left();
        let score = hunted.score();
        let lead = score
            .sister_meals
            .map(|hers| score.meals.saturating_sub(hers));
        let off =
            left.abs_diff(left.clamp(*self.left.start(), *self.left.end())) + lead.unwrap_or(0);
        if off > 0 {
            return Some((off + self.passages + 1, 0));
        }
        let matters = |&(cell, tile): &(_, &Tile)| {
            let bare = tile
                .is_passage()
                .then(|| repainted(draft, cell, Tile::Water).sea());
            let without = bare.flatten().and_then(|bare| hunt_score(&bare, tracker));
            without.is_some_and(|without| without != score)
        };
        let at_work = draft
            .board
            .iter()
            .filter(matters)
            .take(self.passages)
            .count();
        let opens_wrongly = |wanted| is_won_by_opening(&hunted, tracker) != Some(wanted);
        let off =
            self.passages - at_work + usize::from(self.won_by_opening.is_some_and(opens_wrongly));
        if off > 0 {
            return Some((off, 0));
        }
        let best = best(&start, tracker)?;
        let short = match (start.fish_left() - best.meals, left) {
            _ if best.is_duel() => self.margin.saturating_add_signed(-best.lead()),
            (0, 0) => (best.moves + self.margin).saturating_sub(hunted.seconds()),
            (0, _) => 0,
            (uneaten, _) => self.margin + uneaten,
        };
        Some((0, short))
    }

    fn is_flawless(&self, cost: &Self::Cost) -> bool {
        *cost == (0, 0)
    }
}

fn hunt_score(start: &Sea, tracker: &mut BudgetTracker) -> Option<Score> {
    Some(tracker.hunt(start)?.score())
}

/// Returns the best score, if it is proven.
fn best(start: &Sea, tracker: &mut BudgetTracker) -> Option<Score> {
    let report = race::search(start, tracker);
    report.complete.then_some(report.best)
}

/// Whether the hunt is beaten by swimming to some fish and hunting greedily from there.
fn is_won_by_opening(hunted: &Outcome, tracker: &mut BudgetTracker) -> Option<bool> {
    let start = hunted.start();
    let is_food = |&(cell, _): &_| start.encounter(cell) == Encounter::Food;
    let food = start.board().fish().filter(is_food);
    for route in food.filter_map(|(cell, _)| start.route_to(cell)) {
        let moves: Vec<Move> = route.into_iter().map(Move::Step).collect();
        let opening = Race::resumed(start.clone(), &moves);
        let so_far = Score {
            moves: moves.len(),
            ..opening.score()
        };
        let score = so_far.then(hunt_score(opening.sea(), tracker)?);
        if score.wins_against(hunted.score()) {
            return Some(true);
        }
    }
    Some(false)
}

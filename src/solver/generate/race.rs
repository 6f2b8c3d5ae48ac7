//! Races, climbed from a random board until the hunt is proven to be beaten by a clear margin.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use rand::RngExt;

use super::scatter::{clear_idle, families, ladder, passages, scatter};
use super::widen::widen;
use super::{Difficulty, Recipe};
use crate::level::{Challenge, Draft};
use crate::rules::{Encounter, Outcome, Race, Score, Sea, Shark, Tile};
use crate::solver::climb::{Climb, Dice, Judge, hunt, repainted, shuffled};
use crate::solver::design::Meter;
use crate::solver::{Control, race};

/// For the climb. One that needs more is dropped.
const CLIMBING: u64 = 200_000_000;
/// For all that follows it.
const FINISHING: u64 = 2_000_000_000;

struct Standard {
    side: usize,
    /// The best race eats them all.
    fish: RangeInclusive<usize>,
    /// How many of them the hunt leaves.
    left: RangeInclusive<usize>,
    /// The least moves by which the best race beats a hunt that leaves none.
    margin: usize,
    /// How many passages change the hunt, at least, and how many kinds of them there may be.
    passages: usize,
    /// Whether another first meal must be enough to win, or must not be, if it matters.
    won_by_opening: Option<bool>,
}

fn standard(difficulty: Difficulty) -> Standard {
    let (side, fish, left, margin, passages, won_by_opening) = match difficulty {
        Difficulty::Easy => (6, 4..=5, 0..=1, 3, 1, Some(true)),
        Difficulty::Medium => (7, 7..=8, 0..=2, 4, 2, None),
        Difficulty::Hard => (8, 10..=12, 1..=2, 0, 3, Some(false)),
    };
    Standard {
        side,
        fish,
        left,
        margin,
        passages,
        won_by_opening,
    }
}

pub fn attempt(recipe: &Recipe, dice: &mut Dice, control: &Control) -> Option<Draft> {
    let standard = standard(recipe.difficulty);
    let side = recipe.size.unwrap_or(standard.side);
    let first_side = side.min(standard.side);
    let cells = first_side * first_side;
    let mut tiles = ladder(
        Shark::USUAL_SIZE,
        dice.random_range(standard.fish.clone()),
        dice,
    );
    let families = families(recipe.seed, dice.get_stream(), standard.passages);
    tiles.extend(passages(
        &families,
        (cells / 8).max(standard.passages + 1),
        dice,
    ));
    tiles.extend(repeat_n(Tile::Rock, cells / 5));
    let sea = scatter(first_side, Shark::USUAL_SIZE, tiles, dice);
    let draft = Draft {
        challenge: Challenge::Race,
        ..Draft::of_sea(&sea)
    };

    let meter = |work| Meter::of_work(work, control);
    let (climbing, meter) = (&mut meter(CLIMBING), &mut meter(FINISHING));
    let mut climb = Climb::new(&standard, draft, climbing);
    let cells = Vec::from_iter(sea.board().cells());
    climb.run(climbing, |draft| shuffled(draft, &cells, dice));
    if !climb.is_flawless() || !widen(&mut climb, side, dice, meter) {
        return None;
    }

    let start = climb.draft.sea()?;
    let (hunted, best) = (hunt(&start, meter).score(), best(&start, meter)?);
    let mut clears = |climb: &mut Climb<Standard>, bare: Draft| {
        let is_same = bare.sea().is_some_and(|sea| {
            hunt(&sea, meter).score() == hunted && self::best(&sea, meter) == Some(best)
        });
        if is_same {
            climb.draft = bare;
        }
        is_same
    };
    while clear_idle(&mut climb, &mut clears) {}
    let cleared = Climb::new(&standard, climb.draft, meter);
    cleared.is_flawless().then_some(cleared.draft)
}

impl Judge for Standard {
    /// By how much the hunt falls short of the standard, and then the best race.
    type Fault = (usize, usize);

    fn fault(
        &self,
        draft: &Draft,
        _: Option<&Self::Fault>,
        meter: &mut Meter,
    ) -> Option<Self::Fault> {
        let start = draft.sea()?;
        let hunted = hunt(&start, meter);
        let left = hunted.end().fish_left();
        let off = left.abs_diff(left.clamp(*self.left.start(), *self.left.end()));
        if off > 0 {
            return Some((off + self.passages + 1, 0));
        }
        let matters = |&(cell, tile): &(_, &Tile)| {
            let bare = tile
                .is_passage()
                .then(|| repainted(draft, cell, Tile::Water).sea());
            (bare.flatten()).is_some_and(|bare| hunt(&bare, meter).score() != hunted.score())
        };
        let at_work = draft
            .board
            .iter()
            .filter(matters)
            .take(self.passages)
            .count();
        let opens_wrongly = |wanted| is_won_by_opening(&hunted, meter) != wanted;
        let off =
            self.passages - at_work + usize::from(self.won_by_opening.is_some_and(opens_wrongly));
        if off > 0 {
            return Some((off, 0));
        }
        let best = best(&start, meter)?;
        let short = match (start.fish_left() - best.meals, left) {
            (0, 0) => (best.moves + self.margin).saturating_sub(hunted.seconds()),
            (0, _) => 0,
            (uneaten, _) => self.margin + uneaten,
        };
        Some((0, short))
    }

    fn is_flawless(&self, fault: &Self::Fault) -> bool {
        *fault == (0, 0)
    }
}

/// The best race, if it is proven.
fn best(start: &Sea, meter: &mut Meter) -> Option<Score> {
    let (report, work) = race::search(start, meter.left(), &meter.control.part());
    meter.work += work;
    report.complete.then_some(report.best)
}

/// Whether the hunt is beaten by swimming to some fish and hunting greedily from there.
fn is_won_by_opening(hunted: &Outcome, meter: &mut Meter) -> bool {
    let start = hunted.start();
    let food = (start.board().fish()).filter(|&(cell, _)| start.encounter(cell) == Encounter::Food);
    food.filter_map(|(cell, _)| start.route_to(cell))
        .any(|route| {
            let opening = Race::resumed(start.clone(), &route);
            let rest = hunt(opening.sea(), meter).score();
            let score = Score {
                meals: opening.score().meals + rest.meals,
                moves: route.len() + rest.moves,
            };
            score > hunted.score()
        })
}

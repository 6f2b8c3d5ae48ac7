//! Puzzles, climbed from a random board until they have one solution.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::scatter::{clear_idle, food, passage_kinds, passages, scatter};
use super::widen::widen;
use super::{Difficulty, Recipe};
use crate::level::{Challenge, Draft, Puzzle};
use crate::rules::{Cell, Goal, Piece, Sea, Shark, Tile};
use crate::solver::Control;
use crate::solver::climb::{Climb, PassageKind, TightPuzzle, shuffled};
use crate::solver::tracker::BudgetTracker;

/// All that follows the climb may take this much work.
const FINISH_WORK: u64 = 2_000_000_000;
/// Bait and the sister are tried on every cell, which on a wider board is too slow beside other pieces.
const WIDEST_FOR_BAIT: usize = 8;

struct PuzzleSpec {
    side: usize,
    /// The number of fish. A board starts near the most, and loses those that do nothing.
    fish: RangeInclusive<usize>,
    pieces: usize,
    /// How many kinds of passage the puzzle may have.
    passage_kinds: usize,
    /// The climb may take this much work. An attempt that needs more is dropped.
    work: u64,
}

fn spec(difficulty: Difficulty) -> PuzzleSpec {
    let (side, fish, pieces, passage_kinds, work) = match difficulty {
        Difficulty::Easy => (5, 3..=4, 1, 1, 5_000_000),
        Difficulty::Medium => (6, 4..=6, 2, 2, 30_000_000),
        Difficulty::Hard => (7, 5..=8, 3, 3, 250_000_000),
    };
    PuzzleSpec {
        side,
        fish,
        pieces,
        passage_kinds,
        work,
    }
}

pub fn attempt(recipe: &Recipe, rng: &mut ChaCha8Rng, control: &Control) -> Option<Draft> {
    let spec = spec(recipe.difficulty);
    let side = recipe.size.unwrap_or(spec.side);
    let passage_kinds = passage_kinds(recipe.seed, rng.get_stream(), spec.passage_kinds);
    let mut sea = random_sea(
        side.min(spec.side),
        &spec,
        recipe.sister,
        &passage_kinds,
        rng,
    );
    // The seed decides this, or most levels would have her wherever she succeeds more easily.
    let places_sister = recipe.sister && side <= WIDEST_FOR_BAIT && recipe.seed.is_multiple_of(3);
    if places_sister {
        sea = sea.with_sister(None, Shark::USUAL_SIZE);
    }
    let puzzle = Puzzle {
        pieces: random_hand(&spec, side, places_sister, &passage_kinds, rng),
        goals: random_goals(&sea, &spec, rng),
    };
    let draft = Draft {
        challenge: Challenge::Puzzle(puzzle),
        ..Draft::of_sea(&sea)
    };

    let tracker = |work| BudgetTracker::of_work(work, control);
    let climbing = &mut tracker(spec.work);
    let finishing = &mut tracker(FINISH_WORK);
    let mut climb = Climb::new(&TightPuzzle, draft, climbing);
    let cells: Vec<_> = sea.board().cells().collect();
    climb.run(climbing, |draft| shuffled(draft, &cells, rng));
    if !climb.is_flawless() {
        return None;
    }
    let is_worth_playing = |climb: &mut Climb<TightPuzzle>, tracker: &mut BudgetTracker| {
        simplify(climb, tracker);
        let board = &climb.draft.board;
        spec.fish.contains(&board.fish().count())
            && board.has_passages()
            && (!recipe.sister || feeds_both(climb, tracker) == Some(true))
            && !tracker.is_spent()
    };
    let is_done = is_worth_playing(&mut climb, finishing)
        && (side <= spec.side
            || widen(&mut climb, side, rng, finishing) && is_worth_playing(&mut climb, finishing));
    is_done.then_some(climb.draft)
}

/// Whether each hunter has a meal in the solution.
fn feeds_both(climb: &Climb<TightPuzzle>, tracker: &mut BudgetTracker) -> Option<bool> {
    let solution = climb.cost.as_ref()?.samples.first()?.clone();
    let hunt = tracker.hunt(&climb.draft.sea()?.with_pieces(solution))?;
    Some(hunt.score().meals > 0 && hunt.score().sister_meals? > 0)
}

fn random_sea(
    side: usize,
    spec: &PuzzleSpec,
    sister: bool,
    passage_kinds: &[PassageKind],
    rng: &mut ChaCha8Rng,
) -> Sea {
    let fish = *spec.fish.end() - usize::from(rng.random_ratio(1, 2));
    let mut tiles = food(fish, sister, rng);
    tiles.extend(passages(passage_kinds, side * side / 8, rng));
    tiles.extend(repeat_n(Tile::Rock, side * side / 5));
    scatter(side, sister, tiles, rng)
}

/// Of several pieces, at least one is a passage and at most one is bait or the sister.
fn random_hand(
    spec: &PuzzleSpec,
    side: usize,
    sister: bool,
    passage_kinds: &[PassageKind],
    rng: &mut ChaCha8Rng,
) -> Vec<Piece> {
    let is_alone = spec.pieces == 1;
    let mut hand = Vec::new();
    for nth in (0..spec.pieces).rev() {
        let takes_bait = nth == 0 && (is_alone || side <= WIDEST_FOR_BAIT);
        let may_be_plain = is_alone || !hand.is_empty();
        match rng.random_range(0..5) {
            _ if sister && nth == 0 => hand.push(Piece::Sister),
            0 if takes_bait => hand.push(Piece::Bait(1)),
            1 | 2 if may_be_plain => hand.push(Piece::Rock),
            _ => hand.extend(
                passages(passage_kinds, 1, rng)
                    .into_iter()
                    .filter_map(Piece::of),
            ),
        }
    }
    hand.sort();
    hand
}

/// `EatAll` is goal enough for pieces that work together. A single piece may be given one more.
fn random_goals(sea: &Sea, spec: &PuzzleSpec, rng: &mut ChaCha8Rng) -> Vec<Goal> {
    let fish: Vec<_> = sea.board().fish().map(|(cell, _)| cell).collect();
    let water = Puzzle::default().free_cells(sea);
    let (cells, goal): (_, fn(Cell) -> Goal) = match rng.random_range(0..6) {
        _ if spec.pieces > 1 => return vec![Goal::EatAll],
        0 => (fish, Goal::LastMeal),
        1 => (water, Goal::Visit),
        2 => (water, Goal::Avoid),
        _ => return vec![Goal::EatAll],
    };
    let second = cells.choose(rng).copied().map(goal);
    [Goal::EatAll].into_iter().chain(second).collect()
}

/// Takes away every goal, fish, rock and passage that the puzzle is flawless without.
fn simplify(climb: &mut Climb<TightPuzzle>, tracker: &mut BudgetTracker) {
    loop {
        let before = climb.draft.clone();
        for index in (0..before.challenge.goals().len()).rev() {
            let mut fewer = climb.draft.clone();
            if let Challenge::Puzzle(puzzle) = &mut fewer.challenge {
                puzzle.goals.remove(index);
            }
            climb.offer(fewer, tracker);
        }
        clear_idle(climb, |climb, bare| climb.offer(bare, tracker));
        if climb.draft == before {
            return;
        }
    }
}

//! Puzzles, climbed inside a drawn shape until they have one solution that takes no counting.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::scatter::{ATTEMPTS_PER_CHOICE, food, passage_kinds, passages, things};
use super::widen::{Margin, widen};
use super::{Difficulty, Recipe, shape};
use crate::level::{Challenge, Draft, Puzzle};
use crate::rules::{Board, Goal, GoalKind, Piece, Sea, Shark, Tile};
use crate::solver::climb::{Climb, PassageKind, TightPuzzle, repainted, shuffled};
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Control, review};

/// All that follows the climb may take this much work.
const FINISH_WORK: u64 = 2_000_000_000;
/// Bait and the sister are tried on every cell, which on a wider board is too slow beside other pieces.
const WIDEST_FOR_BAIT: usize = 9;

/// The goals that a puzzle starts with. It loses any that it does not need.
const GOALS: [&[GoalKind]; 9] = {
    use GoalKind::*;
    [
        &[EatAll],
        &[EatAll],
        &[ReachSize],
        &[EatInOrder],
        &[EatAll, LastMeal],
        &[ReachSize, LastMeal],
        &[ReachSize, Spare],
        &[EatAll, Visit],
        &[EatAll, Avoid],
    ]
};

struct PuzzleSpec {
    /// The number of cells that are not rock.
    water: RangeInclusive<usize>,
    /// The number of fish. A board starts near the most, and loses those that do nothing.
    fish: RangeInclusive<usize>,
    pieces: usize,
    /// How many kinds of passage the puzzle may have.
    passage_kinds: usize,
    /// The climb may take this much work. An attempt that needs more is dropped.
    work: u64,
}

fn spec(difficulty: Difficulty) -> PuzzleSpec {
    let (water, fish, pieces, passage_kinds, work) = match difficulty {
        Difficulty::Easy => (16..=22, 3..=4, 1, 1, 5_000_000),
        Difficulty::Medium => (18..=27, 3..=6, 2, 2, 20_000_000),
        Difficulty::Hard => (20..=29, 4..=7, 3, 2, 80_000_000),
    };
    PuzzleSpec {
        water,
        fish,
        pieces,
        passage_kinds,
        work,
    }
}

pub fn attempt(recipe: &Recipe, rng: &mut ChaCha8Rng, control: &Control) -> Option<Draft> {
    let spec = spec(recipe.difficulty);
    let side = recipe.size.unwrap_or(WIDEST_FOR_BAIT);
    // Several attempts share these, or most levels would have whichever succeed most easily.
    let shared = &mut ChaCha8Rng::seed_from_u64(recipe.seed.rotate_left(32));
    shared.set_stream(rng.get_stream() / ATTEMPTS_PER_CHOICE);
    let (outline, goals) = (
        shape::draw(spec.water.clone(), side, shared)?,
        GOALS.choose(shared)?,
    );
    let passage_kinds = passage_kinds(recipe.seed, rng.get_stream(), spec.passage_kinds);
    let places_sister = recipe.sister && side <= WIDEST_FOR_BAIT && recipe.seed.is_multiple_of(3);

    let cells = shape::open_cells(&outline);
    let mut sea = random_sea(outline, &spec, recipe.sister, &passage_kinds, rng);
    if places_sister {
        sea = sea.with_sister(None, Shark::USUAL_SIZE);
    }
    let puzzle = Puzzle {
        pieces: random_hand(&spec, side, places_sister, &passage_kinds, rng),
        goals: random_goals(&sea, goals, rng)?,
    };
    let draft = Draft {
        challenge: Challenge::Puzzle(puzzle),
        ..Draft::of_sea(&sea)
    };

    let tracker = |work| BudgetTracker::of_work(work, control);
    let climbing = &mut tracker(spec.work);
    let finishing = &mut tracker(FINISH_WORK);
    let mut climb = Climb::new(&TightPuzzle, draft, climbing);
    climb.run(climbing, |draft| shuffled(draft, &cells, rng));
    if !climb.is_flawless() {
        return None;
    }
    simplify(&mut climb, finishing);
    let is_done = spec.fish.contains(&climb.draft.board.fish().count())
        && (!recipe.sister || feeds_both(&climb, finishing)?)
        && has_nothing_idle(&climb.draft, finishing)?
        && (recipe.size.is_none() || widen(&mut climb, side, Margin::Rock, rng, finishing));
    is_done.then_some(climb.draft)
}

fn has_nothing_idle(draft: &Draft, tracker: &BudgetTracker) -> Option<bool> {
    let (start, puzzle) = (draft.sea()?, draft.challenge.puzzle()?);
    let found = review(&start, puzzle, tracker.left(), tracker.control);
    Some(found.complete && found.idle_cells.is_empty() && found.idle_goals.is_empty())
}

/// Whether each hunter has a meal in the solution.
fn feeds_both(climb: &Climb<TightPuzzle>, tracker: &mut BudgetTracker) -> Option<bool> {
    let solution = climb.cost.as_ref()?.samples.first()?.clone();
    let hunt = tracker.hunt(&climb.draft.sea()?.with_pieces(solution))?;
    Some(hunt.score().meals > 0 && hunt.score().sister_meals? > 0)
}

fn random_sea(
    mut board: Board,
    spec: &PuzzleSpec,
    sister: bool,
    passage_kinds: &[PassageKind],
    rng: &mut ChaCha8Rng,
) -> Sea {
    let mut cells = shape::open_cells(&board);
    cells.shuffle(rng);
    let fish = *spec.fish.end() - usize::from(rng.random_ratio(1, 2));
    let mut tiles = food(fish, sister, rng);
    tiles.extend(passages(passage_kinds, cells.len() / 7, rng));
    for (&cell, tile) in cells[2..].iter().zip(tiles) {
        board[cell] = tile;
    }
    let size = Shark::USUAL_SIZE;
    Sea::new(board, Shark::new(cells[0], size)).with_sister(sister.then_some(cells[1]), size)
}

/// At most one piece is bait or the sister.
fn random_hand(
    spec: &PuzzleSpec,
    side: usize,
    sister: bool,
    passage_kinds: &[PassageKind],
    rng: &mut ChaCha8Rng,
) -> Vec<Piece> {
    let mut hand = Vec::new();
    for nth in 0..spec.pieces {
        let takes_bait = nth == 0 && (spec.pieces == 1 || side <= WIDEST_FOR_BAIT);
        match rng.random_range(0..6) {
            _ if sister && nth == 0 => hand.push(Piece::Sister),
            0 | 1 if takes_bait => hand.push(Piece::Bait(rng.random_range(1..=2))),
            0..=2 => hand.push(Piece::Rock),
            _ => {
                let tiles = passages(passage_kinds, 1, rng);
                hand.extend(tiles.into_iter().filter_map(Piece::of));
            }
        }
    }
    hand.sort();
    hand
}

fn random_goals(sea: &Sea, kinds: &[GoalKind], rng: &mut ChaCha8Rng) -> Option<Vec<Goal>> {
    let mut fish: Vec<_> = sea.board().fish().map(|(cell, _)| cell).collect();
    fish.shuffle(rng);
    let water = *Puzzle::default().free_cells(sea).choose(rng)?;
    let smallest = *fish.iter().min_by_key(|&&cell| sea.board()[cell].fish())?;
    // Two meals make size 3, and five make size 4. The sister takes her share.
    let size = 3 + u32::from(fish.len() > 5 && sea.sister().is_none());
    let goal = |kind: &GoalKind| match kind {
        GoalKind::EatAll | GoalKind::Within => Goal::EatAll,
        GoalKind::ReachSize => Goal::ReachSize(size),
        GoalKind::Spare => Goal::Spare(smallest),
        GoalKind::LastMeal => Goal::LastMeal(smallest),
        GoalKind::EatInOrder => Goal::EatInOrder(fish[..3].to_vec()),
        GoalKind::Visit => Goal::Visit(water),
        GoalKind::Avoid => Goal::Avoid(water),
    };
    Some(kinds.iter().map(goal).collect())
}

/// Takes away every goal, fish and passage that the puzzle is flawless without. Rock is its shape.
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
        for cell in things(&before) {
            if before.board[cell] != Tile::Rock {
                climb.offer(repainted(&climb.draft, cell, Tile::Water), tracker);
            }
        }
        if climb.draft == before {
            return;
        }
    }
}

//! The beam search over orders of meals, which serves boards with passages and without.
//!
//! A pass goes meal by meal. It keeps the quickest way to each pair of fish eaten and fish last
//! eaten, but no more of them than its width. Narrow passes find good races quickly, and a pass
//! that never had to drop a state is a proof.

use std::ops::Range;

use rayon::prelude::*;

use crate::solver::tracker::BudgetTracker;

/// Each pass is this many times as wide as the one before.
const WIDENING: usize = 6;
/// A task has at least this many groups, which is enough work to hand to another thread.
const GROUPS_PER_TASK: usize = 128;
const MAX_TASKS: usize = 32;

/// The quickest known way to a set of fish eaten and a fish last eaten.
#[derive(Clone, Copy)]
pub struct BeamState<Extra> {
    pub extra: Extra,
    pub moves: u32,
    /// No race that goes on from here to eat every fish takes fewer moves in all.
    pub at_least: u32,
    pub last: LastMeal,
}

#[derive(Clone, Copy)]
pub struct LastMeal {
    /// The number of the fish. Before any meal it is the count of fish, which stands for the start.
    pub fish: u32,
    /// The index, in the layer before, of the state that led here.
    pub parent: u32,
}

/// The states that a pass keeps after some number of meals.
pub struct BeamLayer<Extra> {
    pub meals: usize,
    pub states: Vec<BeamState<Extra>>,
    /// Whether the pass has dropped a state for lack of width.
    pub narrowed: bool,
}

/// What the search needs to know about one kind of board. `Extra` is its own part of each state,
/// and `Buffer` the memory that one task reuses.
pub trait BeamProblem<Extra, Buffer>: Sync {
    const FIRST_WIDTH: usize;

    /// How many fish a race might eat. There is at least one.
    fn fish_count(&self) -> usize;

    /// Of equally promising states, those with the lowest keys are kept.
    fn tie_break(state: &BeamState<Extra>) -> u64;

    /// Gets ready to extend `layer`, and sorts it into groups that have eaten the same fish.
    /// Returns the indices of each group.
    fn group(&mut self, layer: &mut BeamLayer<Extra>, work: &mut u64) -> Vec<Range<usize>>;

    /// Adds to `next` the quickest way from `group` to each next fish. Returns the work.
    fn extend(
        &self,
        layer: &BeamLayer<Extra>,
        group: Range<usize>,
        buffer: &mut Buffer,
        next: &mut Vec<BeamState<Extra>>,
    ) -> u64;

    /// Takes the quickest order of meals in the last layer that a pass reached.
    /// Returns `None` if it may be the best so far but could not be kept.
    fn offer(&mut self, order: &[usize], moves: u32, tracker: &mut BudgetTracker) -> Option<()>;
}

/// Runs ever wider passes. Returns true if no race is better than the best that `problem` now has.
pub fn search<Extra, Buffer, P>(problem: &mut P, tracker: &mut BudgetTracker) -> bool
where
    Extra: Copy + Default + Send + Sync,
    Buffer: Default + Send,
    P: BeamProblem<Extra, Buffer>,
{
    // A state has at most one successor for each fish. They are held twice as they are gathered.
    let bytes = 2 * size_of::<BeamState<Extra>>() + size_of::<LastMeal>();
    let widest = (tracker.left().memory / (problem.fish_count() * bytes)).max(1);
    let mut width = P::FIRST_WIDTH.min(widest);
    let mut buffers = Vec::new();
    while let Some(last) = pass(problem, width, &mut buffers, tracker) {
        if !last.narrowed || width == widest {
            return !last.narrowed;
        }
        width = (width * WIDENING).min(widest);
    }
    false
}

/// Returns the last layer, or `None` if the pass was stopped.
fn pass<Extra, Buffer, P>(
    problem: &mut P,
    width: usize,
    buffers: &mut Vec<Buffer>,
    tracker: &mut BudgetTracker,
) -> Option<BeamLayer<Extra>>
where
    Extra: Copy + Default + Send + Sync,
    Buffer: Default + Send,
    P: BeamProblem<Extra, Buffer>,
{
    let start = BeamState {
        extra: Extra::default(),
        moves: 0,
        at_least: 0,
        last: LastMeal {
            fish: problem.fish_count() as u32,
            parent: 0,
        },
    };
    let mut layer = BeamLayer {
        meals: 0,
        states: vec![start],
        narrowed: false,
    };
    let mut groups = problem.group(&mut layer, &mut tracker.work);
    let mut history: Vec<Vec<LastMeal>> = Vec::new();
    let mut stopped = false;
    while layer.meals < problem.fish_count() {
        let Some(mut states) = successors(problem, &layer, &groups, buffers, tracker) else {
            stopped = true;
            break;
        };
        if states.is_empty() {
            break;
        }
        if states.len() > width {
            layer.narrowed = true;
            states.select_nth_unstable_by_key(width, |state| {
                (state.at_least, P::tie_break(state), state.last.fish)
            });
            states.truncate(width);
            states.shrink_to_fit();
        }
        layer.meals += 1;
        layer.states = states;
        groups = problem.group(&mut layer, &mut tracker.work);
        history.push(layer.states.iter().map(|state| state.last).collect());
    }

    if layer.meals > 0 {
        let states = layer.states.iter().enumerate();
        let (mut index, quickest) = states.min_by_key(|(_, state)| state.moves)?;
        let mut order = vec![0; layer.meals];
        for (fish, meals) in order.iter_mut().zip(&history).rev() {
            *fish = meals[index].fish as usize;
            index = meals[index].parent as usize;
        }
        problem.offer(&order, quickest.moves, tracker)?;
    }
    (!stopped).then_some(layer)
}

/// Returns the states one meal on from `layer`, or `None` if the search was stopped.
fn successors<Extra: Copy + Send + Sync, Buffer: Default + Send>(
    problem: &impl BeamProblem<Extra, Buffer>,
    layer: &BeamLayer<Extra>,
    groups: &[Range<usize>],
    buffers: &mut Vec<Buffer>,
    tracker: &mut BudgetTracker,
) -> Option<Vec<BeamState<Extra>>> {
    let per_task = groups.len().div_ceil(MAX_TASKS).max(GROUPS_PER_TASK);
    let tasks = groups.len().div_ceil(per_task);
    buffers.resize_with(tasks.max(buffers.len()), Buffer::default);
    let left = tracker.left().work;
    let control = tracker.control;
    let run_task = |(own_groups, buffer): (&[Range<usize>], &mut Buffer)| {
        let share = left / groups.len() as u64 * own_groups.len() as u64;
        let mut next = Vec::new();
        let mut work = 0;
        for group in own_groups {
            if work >= share || control.is_cancelled() {
                return None;
            }
            work += problem.extend(layer, group.clone(), buffer, &mut next);
        }
        next.shrink_to_fit();
        Some((next, work))
    };
    let tasks = groups.par_chunks(per_task).zip(buffers);
    let Some(parts) = tasks.map(run_task).collect::<Option<Vec<_>>>() else {
        tracker.work += left;
        return None;
    };
    let (parts, work): (Vec<_>, Vec<u64>) = parts.into_iter().unzip();
    tracker.work += work.iter().sum::<u64>();
    tracker.show_progress();
    Some(parts.concat())
}

/// The indices of each run of equal items.
pub fn equal_runs<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut previous = None;
    for (index, item) in items.map(Some).enumerate() {
        match runs.last_mut() {
            Some(run) if item == previous => run.end += 1,
            _ => runs.push(index..index + 1),
        }
        previous = item;
    }
    runs
}

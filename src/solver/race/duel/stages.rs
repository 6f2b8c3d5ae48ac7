//! The stages of a duel and the sister's answers in them, each worked out once by the rules.

use std::iter::repeat_n;

use rustc_hash::FxHashMap;

use crate::rules::{Board, Cell, Choice, Encounter, Hunter, LARGEST_FISH, Pair, Score, Sea};
use crate::rules::{Search, Shark, Tile};
use crate::solver::position::{cell_of, position_of};
use crate::solver::tracker::BudgetTracker;

/// An entry of a map takes about this much memory, and looking one up this much work.
const ENTRY_BYTES: usize = 32;
const LOOKUP_WORK: u64 = 20;

/// What stays the same between two meals: the fish left, and how many each hunter has eaten.
pub struct Stage {
    /// The hunters' cells here mean nothing.
    pub sea: Sea,
    /// The meals so far, with no moves.
    pub score: Score,
    /// The shark cannot eat more fish than this from here on.
    pub edible: usize,
}

/// A stage with the sister on one cell. It is all that her next step depends on.
#[derive(Clone, Copy)]
pub struct Position {
    pub stage: u32,
    sister: u32,
    /// The position after her step, once that is known. It is this one if she waits.
    answer: Option<u32>,
}

/// The stages and positions found so far, by number. The start is number 0 of each.
pub struct Stages {
    pub stages: Vec<Stage>,
    pub positions: Vec<Position>,
    /// The memory that all this takes.
    pub bytes: usize,
    stage_numbers: FxHashMap<(Board, usize), u32>,
    position_numbers: FxHashMap<(u32, u32), u32>,
    /// The stage that follows another when a hunter eats the fish on a cell.
    meals: FxHashMap<(u32, Hunter, u32), u32>,
    /// Whether the shark can reach food from a cell in a stage.
    has_food: FxHashMap<(u32, u32), bool>,
    search: Search,
}

impl Stages {
    pub fn new(start: &Sea, sister: Cell, tracker: &mut BudgetTracker) -> Self {
        let mut stages = Self {
            stages: Vec::new(),
            positions: Vec::new(),
            bytes: 0,
            stage_numbers: FxHashMap::default(),
            position_numbers: FxHashMap::default(),
            meals: FxHashMap::default(),
            has_food: FxHashMap::default(),
            search: Search::new(start),
        };
        let stage = stages.stage_number(start.clone(), Score::at_start(start), tracker);
        stages.position_number(stage, position_of(start.board(), sister) as u32, tracker);
        stages
    }

    #[inline]
    pub fn stage(&self, position: u32) -> &Stage {
        &self.stages[self.positions[position as usize].stage as usize]
    }

    /// Returns the sea of `position` with the shark on the cell numbered `shark`.
    pub fn sea(&self, position: u32, shark: u32) -> Sea {
        let sea = &self.stage(position).sea;
        let cell = |pos: u32| Some(cell_of(sea.board(), pos as usize));
        sea.with_cells(Pair {
            shark: cell(shark),
            sister: cell(self.positions[position as usize].sister),
        })
    }

    /// Returns the position after the shark has eaten the fish on the cell numbered `fish`.
    pub fn after_meal(&mut self, position: u32, fish: u32, tracker: &mut BudgetTracker) -> u32 {
        let Position { stage, sister, .. } = self.positions[position as usize];
        let stage = self.stage_after(stage, Hunter::Shark, fish, tracker);
        self.position_number(stage, sister, tracker)
    }

    /// Returns the position after the sister has acted, which is the same one if she has no food.
    #[inline]
    pub fn answer(&mut self, position: u32, tracker: &mut BudgetTracker) -> u32 {
        let known = self.positions[position as usize].answer;
        known.unwrap_or_else(|| self.follow_sister(position, tracker))
    }

    /// Finds her answer in `first` and in each position along her route.
    fn follow_sister(&mut self, first: u32, tracker: &mut BudgetTracker) -> u32 {
        let Position { stage, sister, .. } = self.positions[first as usize];
        let mut route = Vec::new();
        if let Some(target) = self.target(stage, Hunter::Sister, sister, tracker) {
            self.search.route_to(target, &mut route);
        }
        let board = self.stages[stage as usize].sea.board();
        let cells = cell_of(board, sister as usize).along(&route);
        let path: Vec<u32> = cells.map(|cell| position_of(board, cell) as u32).collect();
        let mut position = first;
        for (step, &pos) in (1..).zip(&path) {
            let stage = if step == path.len() {
                self.stage_after(stage, Hunter::Sister, pos, tracker)
            } else {
                stage
            };
            let next = self.position_number(stage, pos, tracker);
            self.positions[position as usize].answer = Some(next);
            position = next;
        }
        *self.positions[first as usize].answer.get_or_insert(first)
    }

    /// Returns whether neither hunter can reach food, with the shark on the cell numbered `shark`.
    #[inline]
    pub fn is_over(&mut self, position: u32, shark: u32, tracker: &mut BudgetTracker) -> bool {
        if self.answer(position, tracker) != position {
            return false;
        }
        tracker.work += LOOKUP_WORK;
        let stage = self.positions[position as usize].stage;
        if let Some(has_food) = self.has_food.get(&(stage, shark)) {
            return !has_food;
        }
        let has_food = self.target(stage, Hunter::Shark, shark, tracker).is_some();
        self.has_food.insert((stage, shark), has_food);
        self.bytes += ENTRY_BYTES;
        !has_food
    }

    fn target(
        &mut self,
        stage: u32,
        by: Hunter,
        pos: u32,
        tracker: &mut BudgetTracker,
    ) -> Option<Cell> {
        let sea = &self.stages[stage as usize].sea;
        let hunter = Shark {
            cell: cell_of(sea.board(), pos as usize),
            ..sea.hunter(by)?
        };
        let target = self.search.target(sea.board(), hunter, Choice::TopLeft);
        tracker.work += 80 + 16 * self.search.order().len() as u64;
        target
    }

    fn stage_after(
        &mut self,
        stage: u32,
        by: Hunter,
        fish: u32,
        tracker: &mut BudgetTracker,
    ) -> u32 {
        tracker.work += LOOKUP_WORK;
        if let Some(&next) = self.meals.get(&(stage, by, fish)) {
            return next;
        }
        let Stage { sea, score, .. } = &self.stages[stage as usize];
        let sea = sea.after_meal(by, cell_of(sea.board(), fish as usize));
        let score = score.then(Score {
            meals: usize::from(by == Hunter::Shark),
            sister_meals: Some(usize::from(by == Hunter::Sister)),
            moves: 0,
        });
        let next = self.stage_number(sea, score, tracker);
        self.meals.insert((stage, by, fish), next);
        self.bytes += ENTRY_BYTES;
        next
    }

    fn stage_number(&mut self, sea: Sea, score: Score, tracker: &mut BudgetTracker) -> u32 {
        let cells = sea.board().rows() * sea.board().cols();
        tracker.work += 200 + 6 * cells as u64;
        let key = (sea.board().clone(), score.meals);
        *self.stage_numbers.entry(key).or_insert_with(|| {
            self.bytes += 2 * (size_of::<Stage>() + ENTRY_BYTES + cells * size_of::<Tile>());
            let edible = edible(&sea);
            self.stages.push(Stage { sea, score, edible });
            self.stages.len() as u32 - 1
        })
    }

    fn position_number(&mut self, stage: u32, sister: u32, tracker: &mut BudgetTracker) -> u32 {
        tracker.work += LOOKUP_WORK;
        let entry = self.position_numbers.entry((stage, sister));
        *entry.or_insert_with(|| {
            self.bytes += size_of::<Position>() + ENTRY_BYTES;
            self.positions.push(Position {
                stage,
                sister,
                answer: None,
            });
            self.positions.len() as u32 - 1
        })
    }
}

/// Counts the fish that the shark could eat if it could reach them all and she ate none.
fn edible(sea: &Sea) -> usize {
    let mut by_size = [0; LARGEST_FISH as usize + 1];
    for (_, size) in sea.board().fish() {
        by_size[usize::from(size)] += 1;
    }
    let mut shark = sea.shark();
    let sizes = (0..).zip(by_size);
    let fish = sizes.flat_map(|(size, count)| repeat_n(size, count));
    let eats = |&size: &u8| {
        let is_food = Encounter::of_fish(size, shark.size) == Encounter::Food;
        shark.eat();
        is_food
    };
    fish.take_while(eats).count()
}

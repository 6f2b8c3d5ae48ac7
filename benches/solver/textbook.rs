//! The baselines: what a good solution to the original problem does, and no more.

use std::collections::{HashSet, VecDeque};

use sharkling::rules::{Dir, Encounter, Gate, Grid, Piece, Score, Sea, Tile};

const ROCK: u32 = u32::MAX;
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

#[derive(Clone)]
pub struct Textbook {
    side: usize,
    /// Each cell holds 0 for water, or its fish's size.
    sizes: Vec<u32>,
    /// The currents, gaps and gates, with water elsewhere.
    passages: Vec<Tile>,
    passage_count: usize,
    shark: (usize, usize),
    sister: Option<(usize, usize)>,
}

/// These buffers are kept between hunts, so that the baseline does not pay for allocation.
#[derive(Default)]
pub struct HuntBuffers {
    sizes: Vec<u32>,
    distance: Vec<i32>,
    queue: VecDeque<(usize, usize)>,
    /// The cell from which the search first reached each cell.
    parents: Vec<(usize, usize)>,
    /// The cells that each hunter has yet to enter, the last first.
    routes: [Vec<(usize, usize)>; 2],
}

fn size_of(tile: Tile) -> u32 {
    match tile {
        Tile::Rock => ROCK,
        _ => tile.fish().map_or(0, u32::from),
    }
}

impl Textbook {
    pub fn new(sea: &Sea) -> Self {
        let shark = sea.shark().cell;
        let cells = sea.board().rows() * sea.board().cols();
        let mut textbook = Self {
            side: sea.board().rows(),
            sizes: vec![0; cells],
            passages: vec![Tile::Water; cells],
            passage_count: 0,
            shark: (shark.row, shark.col),
            sister: sea.cells().sister.map(|cell| (cell.row, cell.col)),
        };
        for (pos, (_, &tile)) in sea.board().iter().enumerate() {
            textbook.put(pos, tile);
        }
        textbook
    }

    fn put(&mut self, pos: usize, tile: Tile) {
        self.passage_count -= usize::from(self.passages[pos].is_passage());
        self.passage_count += usize::from(tile.is_passage());
        self.passages[pos] = if tile.is_passage() { tile } else { Tile::Water };
        self.sizes[pos] = size_of(tile);
    }

    /// Whether the passages allow a step between two neighbours.
    fn lets_by(&self, from: usize, to: usize, size: u32, meals: usize) -> bool {
        let points_at = |pos: usize, flow: Dir| {
            let (down, right) = STEPS[flow as usize];
            pos.wrapping_add_signed(down * self.side as isize + right)
        };
        let leaves = self.passages[from]
            .flow()
            .is_none_or(|flow| points_at(from, flow) == to);
        leaves
            && match self.passages[to] {
                Tile::Current(flow) => points_at(to, flow) != from,
                Tile::Gap(widest) => size <= widest.into(),
                Tile::Gate(gate) => (gate == Gate::Open) == meals.is_multiple_of(2),
                _ => true,
            }
    }

    fn beside(&self, (row, col): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        let step = move |(down, right)| {
            (
                row.wrapping_add_signed(down),
                col.wrapping_add_signed(right),
            )
        };
        let cells = STEPS.into_iter().map(step);
        cells.filter(|&(row, col)| row < self.side && col < self.side)
    }

    /// A queue search that stops at the first ring with prey and clears its grid for every meal.
    /// Returns the seconds and the number of meals.
    pub fn hunt(&self, buffers: &mut HuntBuffers) -> (usize, usize) {
        buffers.sizes.clone_from(&self.sizes);
        buffers.distance.resize(self.sizes.len(), -1);
        // A board without passages does not pay for asking about them.
        match (self.sister, self.passage_count) {
            (None, 0) => self.hunt_among::<false>(buffers),
            (None, _) => self.hunt_among::<true>(buffers),
            (Some(sister), 0) => self.hunt_together::<false>(sister, buffers),
            (Some(sister), _) => self.hunt_together::<true>(sister, buffers),
        }
    }

    /// Returns the distance and cell of the chosen fish. With `ROUTES` it notes each cell's parent.
    #[inline(always)]
    fn prey<const PASSAGES: bool, const ROUTES: bool>(
        &self,
        (shark, size): ((usize, usize), u32),
        meals: usize,
        buffers: &mut HuntBuffers,
    ) -> Option<(i32, (usize, usize))> {
        let HuntBuffers {
            sizes,
            distance,
            queue,
            parents,
            ..
        } = buffers;
        let index = |(row, col)| row * self.side + col;
        distance.fill(-1);
        distance[index(shark)] = 0;
        queue.clear();
        queue.push_back(shark);
        let mut prey: Option<(i32, (usize, usize))> = None;
        while let Some(cell) = queue.pop_front() {
            let further = distance[index(cell)] + 1;
            if prey.is_some_and(|(nearest, _)| further > nearest) {
                break;
            }
            for next in self.beside(cell) {
                if distance[index(next)] < 0
                    && sizes[index(next)] <= size
                    && (!PASSAGES || self.lets_by(index(cell), index(next), size, meals))
                {
                    distance[index(next)] = further;
                    queue.push_back(next);
                    if ROUTES {
                        parents[index(next)] = cell;
                    }
                    let is_food = (1..size).contains(&sizes[index(next)]);
                    if is_food && prey.is_none_or(|best| (further, next) < best) {
                        prey = Some((further, next));
                    }
                }
            }
        }
        prey
    }

    fn hunt_among<const PASSAGES: bool>(&self, buffers: &mut HuntBuffers) -> (usize, usize) {
        let (mut shark, mut size, mut fed) = (self.shark, 2, 0);
        let (mut seconds, mut meals) = (0, 0);
        while let Some((swum, cell)) = self.prey::<PASSAGES, false>((shark, size), meals, buffers) {
            (shark, seconds, meals, fed) = (cell, seconds + swum as usize, meals + 1, fed + 1);
            buffers.sizes[cell.0 * self.side + cell.1] = 0;
            if fed == size {
                (size, fed) = (size + 1, 0);
            }
        }
        (seconds, meals)
    }

    /// The hunters take turns along their routes, and each searches again only after a meal.
    fn hunt_together<const PASSAGES: bool>(
        &self,
        sister: (usize, usize),
        buffers: &mut HuntBuffers,
    ) -> (usize, usize) {
        buffers.parents.resize(self.sizes.len(), (0, 0));
        let mut hunters = [(self.shark, 2, 0), (sister, 2, 0)];
        let (mut turns, mut meals) = (0usize, 0);
        loop {
            for (nth, &(from, size, _)) in hunters.iter().enumerate() {
                let prey = self.prey::<PASSAGES, true>((from, size), meals, buffers);
                let mut cell = prey.map_or(from, |(_, cell)| cell);
                buffers.routes[nth].clear();
                while cell != from {
                    buffers.routes[nth].push(cell);
                    cell = buffers.parents[cell.0 * self.side + cell.1];
                }
            }
            if buffers.routes.iter().all(Vec::is_empty) {
                return (turns.div_ceil(2), meals);
            }
            let (cell, size, fed) = loop {
                let (route, hunter) = (&mut buffers.routes[turns % 2], &mut hunters[turns % 2]);
                turns += 1;
                if let Some(cell) = route.pop() {
                    hunter.0 = cell;
                    if route.is_empty() {
                        break hunter;
                    }
                }
            };
            buffers.sizes[cell.0 * self.side + cell.1] = 0;
            (meals, *fed) = (meals + 1, *fed + 1);
            if fed == size {
                (*size, *fed) = (*size + 1, 0);
            }
        }
    }

    /// Hunts on every layout of the sorted `pieces`, and counts those that eat every fish in time.
    pub fn count_solutions(
        &mut self,
        pieces: &[Piece],
        from: usize,
        within: usize,
        buffers: &mut HuntBuffers,
    ) -> u64 {
        let fish = self
            .sizes
            .iter()
            .filter(|&&size| size != 0 && size != ROCK)
            .count();
        let (seconds, meals) = self.hunt(buffers);
        let mut solutions = u64::from(meals == fish && seconds <= within);
        for (nth, piece) in pieces.iter().enumerate() {
            if nth > 0 && pieces[nth - 1] == *piece {
                continue;
            }
            let rest = &pieces[nth + 1..];
            // `from` keeps identical pieces in reading order; a new kind starts at the top again.
            for pos in if nth == 0 { from } else { 0 }..self.sizes.len() {
                let (cell, sister) = ((pos / self.side, pos % self.side), self.sister);
                if self.sizes[pos] == 0
                    && !self.passages[pos].is_passage()
                    && cell != self.shark
                    && Some(cell) != sister
                {
                    match piece.tile() {
                        Some(tile) => self.put(pos, tile),
                        None => self.sister = Some(cell),
                    }
                    let from = if rest.first() == Some(piece) {
                        pos + 1
                    } else {
                        0
                    };
                    solutions += self.count_solutions(rest, from, within, buffers);
                    self.put(pos, Tile::Water);
                    self.sister = sister;
                }
            }
        }
        solutions
    }

    /// A breadth-first search over the shark's cell and the set of fish eaten.
    pub fn best_race(&self) -> usize {
        let (_, meals) = self.hunt(&mut HuntBuffers::default());
        let mut bits = vec![0u32; self.sizes.len()];
        let fish = (0..bits.len()).filter(|&pos| (1..ROCK).contains(&self.sizes[pos]));
        for (nth, pos) in fish.enumerate() {
            bits[pos] = 1 << nth;
        }
        let size_after: Vec<u32> = (2..)
            .flat_map(|size| (0..size).map(move |_| size))
            .take(33)
            .collect();

        let mut seen = HashSet::<_, rustc_hash::FxBuildHasher>::default();
        let mut queue = VecDeque::from([(self.shark, 0u32, 0)]);
        while let Some((cell, eaten, moves)) = queue.pop_front() {
            if eaten.count_ones() as usize == meals {
                return moves;
            }
            let size = size_after[eaten.count_ones() as usize];
            for next in self.beside(cell) {
                let pos = next.0 * self.side + next.1;
                let eaten = eaten | if self.sizes[pos] < size { bits[pos] } else { 0 };
                if self.sizes[pos] <= size && seen.insert((pos as u32, eaten)) {
                    queue.push_back((next, eaten, moves + 1));
                }
            }
        }
        unreachable!("the hunt itself finishes the race")
    }
}

/// The search of [`Textbook::best_race`] for a board with passages, where it cannot stop early.
pub fn best_score(sea: &Sea) -> Score {
    let board = sea.board();
    let mut bits = Grid::filled(board.rows(), board.cols(), 0u32);
    for (nth, (cell, _)) in board.fish().enumerate() {
        bits[cell] = 1 << nth;
    }
    let mut seen = HashSet::<_, rustc_hash::FxBuildHasher>::default();
    let mut queue = VecDeque::from([(sea.shark(), 0u32, 0)]);
    let mut best = Score::default();
    while let Some((shark, eaten, moves)) = queue.pop_front() {
        let meals = eaten.count_ones() as usize;
        best = best.max(Score::alone(meals, moves));
        for dir in Dir::ALL {
            let mut next = shark;
            let mut eaten = eaten;
            next.cell = shark.cell.step(dir);
            let step = |&to| shark.step(board[shark.cell], dir, to);
            match board.get(next.cell).map_or(Encounter::Wall, step) {
                Encounter::Wall => continue,
                Encounter::Food if eaten & bits[next.cell] == 0 => {
                    eaten |= bits[next.cell];
                    next.eat();
                }
                _ => {}
            }
            if seen.insert((next.cell, eaten)) {
                queue.push_back((next, eaten, moves + 1));
            }
        }
    }
    best
}

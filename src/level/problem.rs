//! What can be wrong with a level, whatever form it came in.

use super::{Draft, MAX_GOALS, MAX_PIECES, MAX_SHARK_SIZE, MAX_SIDE, Puzzle};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Cell, Goal, GoalKind, Hunter, LARGEST_FISH, Piece, Tile, WIDEST_GAP};

/// What keeps a draft from being a level. `piece` and `goal` count from 0 in the puzzle's lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    BoardSize {
        rows: usize,
        cols: usize,
    },
    FishSize {
        cell: Cell,
    },
    GapSize {
        cell: Cell,
    },
    NoShark,
    SharkSize(u32),
    /// The sister starts off the water, or in the shark's cell.
    SisterStart {
        cell: Cell,
    },
    SisterSize(u32),
    /// The sister is a piece, and is on the board or an earlier piece too.
    SecondSister {
        piece: usize,
    },
    NoPieces,
    TooManyPieces(usize),
    BaitSize {
        piece: usize,
        size: u8,
    },
    GapPieceSize {
        piece: usize,
        size: u8,
    },
    NoGoals,
    TooManyGoals(usize),
    GoalOffBoard {
        goal: usize,
        kind: GoalKind,
        cell: Cell,
    },
    GoalNeedsFish {
        goal: usize,
        kind: GoalKind,
        cell: Cell,
    },
    GoalNeedsWater {
        goal: usize,
        kind: GoalKind,
        cell: Cell,
    },
    OrderTooShort {
        goal: usize,
    },
    OrderRepeats {
        goal: usize,
        cell: Cell,
    },
}

impl Draft {
    /// Lists everything that keeps this draft from being a level.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let (rows, cols) = (self.board.rows(), self.board.cols());
        if !(1..=MAX_SIDE).contains(&rows) || !(1..=MAX_SIDE).contains(&cols) {
            problems.push(Problem::BoardSize { rows, cols });
        }
        if let Some((cell, _)) = self.board.fish().find(|&(_, size)| !is_fish_size(size)) {
            problems.push(Problem::FishSize { cell });
        }
        let is_bad_gap = |tile: Tile| matches!(tile, Tile::Gap(size) if !is_gap_size(size));
        if let Some((cell, _)) = self.board.iter().find(|&(_, &tile)| is_bad_gap(tile)) {
            problems.push(Problem::GapSize { cell });
        }
        if self.start_in_water(Hunter::Shark).is_none() {
            problems.push(Problem::NoShark);
        }
        if !(1..=MAX_SHARK_SIZE).contains(&self.shark_size) {
            problems.push(Problem::SharkSize(self.shark_size));
        }
        if let (Some(cell), None) = (self.sister, self.start_in_water(Hunter::Sister)) {
            problems.push(Problem::SisterStart { cell });
        }
        if !(1..=MAX_SHARK_SIZE).contains(&self.sister_size) {
            problems.push(Problem::SisterSize(self.sister_size));
        }
        if let Some(puzzle) = self.challenge.puzzle() {
            problems.extend(piece_problems(puzzle, self.sister.is_some()));
            match puzzle.goals.len() {
                0 => problems.push(Problem::NoGoals),
                count if count > MAX_GOALS => problems.push(Problem::TooManyGoals(count)),
                _ => {
                    let goals = puzzle.goals.iter().enumerate();
                    problems.extend(goals.filter_map(|(i, goal)| self.goal_problem(i, goal)));
                }
            }
        }
        problems
    }

    /// Whether `goal` is of a kind that may name `cell`.
    pub fn suits(&self, goal: &Goal, cell: Cell) -> bool {
        match self.board.get(cell) {
            Some(Tile::Water | Tile::Deep) => {
                goal.kind().names_water() && !self.starts().contains(&cell)
            }
            Some(Tile::Fish(_)) => !goal.kind().names_water(),
            Some(Tile::Rock | Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_)) | None => false,
        }
    }

    fn goal_problem(&self, index: usize, goal: &Goal) -> Option<Problem> {
        let kind = goal.kind();
        let mut seen = std::collections::HashSet::new();
        for &cell in goal.cells() {
            if !self.board.contains(cell) {
                return Some(Problem::GoalOffBoard {
                    goal: index,
                    kind,
                    cell,
                });
            } else if !self.suits(goal, cell) && kind.names_water() {
                return Some(Problem::GoalNeedsWater {
                    goal: index,
                    kind,
                    cell,
                });
            } else if !self.suits(goal, cell) {
                return Some(Problem::GoalNeedsFish {
                    goal: index,
                    kind,
                    cell,
                });
            } else if !seen.insert(cell) {
                return Some(Problem::OrderRepeats { goal: index, cell });
            }
        }
        match goal {
            Goal::EatInOrder(cells) => {
                (cells.len() < 2).then_some(Problem::OrderTooShort { goal: index })
            }
            Goal::EatAll | Goal::ReachSize(_) | Goal::Within(_) => None,
            Goal::Spare(_) | Goal::LastMeal(_) | Goal::Visit(_) | Goal::Avoid(_) => None,
        }
    }
}

fn is_fish_size(size: u8) -> bool {
    (1..=LARGEST_FISH).contains(&size)
}

fn is_gap_size(size: u8) -> bool {
    (1..=WIDEST_GAP).contains(&size)
}

fn piece_problems(puzzle: &Puzzle, mut has_sister: bool) -> Vec<Problem> {
    let problem = |(piece, kind): (usize, &Piece)| match *kind {
        Piece::Bait(size) if !is_fish_size(size) => Some(Problem::BaitSize { piece, size }),
        Piece::Gap(size) if !is_gap_size(size) => Some(Problem::GapPieceSize { piece, size }),
        Piece::Sister => {
            std::mem::replace(&mut has_sister, true).then_some(Problem::SecondSister { piece })
        }
        Piece::Bait(_) | Piece::Rock => None,
        Piece::Current(_) | Piece::Gap(_) | Piece::Gate(_) => None,
    };
    match puzzle.pieces.len() {
        0 => vec![Problem::NoPieces],
        count if count > MAX_PIECES => vec![Problem::TooManyPieces(count)],
        _ => puzzle
            .pieces
            .iter()
            .enumerate()
            .filter_map(problem)
            .collect(),
    }
}

impl Problem {
    /// The cell that the problem is about, if there is one. It may be off the board.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Problem::FishSize { cell }
            | Problem::GapSize { cell }
            | Problem::SisterStart { cell }
            | Problem::GoalOffBoard { cell, .. }
            | Problem::GoalNeedsFish { cell, .. }
            | Problem::GoalNeedsWater { cell, .. }
            | Problem::OrderRepeats { cell, .. } => Some(cell),
            _ => None,
        }
    }

    pub fn phrase(&self) -> Phrase {
        let cell = self.cell().unwrap_or_default().to_string();
        match *self {
            Problem::BoardSize { rows, cols } => {
                phrase!("problem-board-size", rows, cols, max = MAX_SIDE)
            }
            Problem::FishSize { .. } => {
                phrase!("problem-fish-size", cell, max = LARGEST_FISH)
            }
            Problem::GapSize { .. } => phrase!("problem-gap-size", cell, max = WIDEST_GAP),
            Problem::NoShark => phrase!("problem-no-shark"),
            Problem::SharkSize(size) => {
                phrase!("problem-shark-size", size, max = MAX_SHARK_SIZE)
            }
            Problem::SisterStart { .. } => phrase!("problem-sister-start", cell),
            Problem::SisterSize(size) => {
                phrase!("problem-sister-size", size, max = MAX_SHARK_SIZE)
            }
            Problem::SecondSister { .. } => phrase!("problem-second-sister"),
            Problem::NoPieces => phrase!("problem-no-pieces"),
            Problem::TooManyPieces(count) => {
                phrase!("problem-too-many-pieces", count, max = MAX_PIECES)
            }
            Problem::BaitSize { size, .. } => {
                phrase!("problem-bait-size", size, max = LARGEST_FISH)
            }
            Problem::GapPieceSize { size, .. } => {
                phrase!("problem-gap-piece-size", size, max = WIDEST_GAP)
            }
            Problem::NoGoals => phrase!("problem-no-goals"),
            Problem::TooManyGoals(count) => {
                phrase!("problem-too-many-goals", count, max = MAX_GOALS)
            }
            Problem::GoalOffBoard { kind, .. } => {
                phrase!("problem-goal-off-board", goal = subject(kind), cell)
            }
            Problem::GoalNeedsFish { kind, .. } => {
                phrase!("problem-goal-needs-fish", goal = subject(kind), cell)
            }
            Problem::GoalNeedsWater { kind, .. } => {
                phrase!("problem-goal-needs-water", goal = subject(kind), cell)
            }
            Problem::OrderTooShort { .. } => phrase!("problem-order-too-short"),
            Problem::OrderRepeats { .. } => phrase!("problem-order-repeats", cell),
        }
    }
}

/// What a goal of `kind` puts on a cell, as a thing in a sentence.
fn subject(kind: GoalKind) -> Phrase {
    match kind {
        GoalKind::Spare => phrase!("subject-spare"),
        GoalKind::LastMeal => phrase!("subject-last-meal"),
        GoalKind::EatInOrder => phrase!("subject-in-order"),
        GoalKind::Visit => phrase!("subject-visit"),
        GoalKind::Avoid => phrase!("subject-avoid"),
        GoalKind::EatAll | GoalKind::ReachSize | GoalKind::Within => phrase!("subject-goal"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Challenge;
    use crate::rules::testing::sea;

    fn problems(pieces: &[Piece], goals: &[Goal]) -> Vec<Problem> {
        let challenge = Challenge::Puzzle(Puzzle {
            pieces: pieces.to_vec(),
            goals: goals.to_vec(),
        });
        Draft {
            challenge,
            ..Draft::of_sea(&sea(&["S1~#2"]))
        }
        .problems()
    }

    const fn at(col: usize) -> Cell {
        Cell::new(0, col)
    }

    #[test]
    fn a_puzzle_needs_pieces_and_goals_within_the_limits() {
        assert_eq!(problems(&[], &[]), [Problem::NoPieces, Problem::NoGoals]);
        assert_eq!(
            problems(&[Piece::Rock; 13], &vec![Goal::EatAll; 33]),
            [Problem::TooManyPieces(13), Problem::TooManyGoals(33)]
        );
        assert_eq!(
            problems(&[Piece::Rock, Piece::Bait(9)], &[Goal::EatAll]),
            [Problem::BaitSize { piece: 1, size: 9 }]
        );
    }

    #[test]
    fn a_goal_must_name_the_right_kind_of_cell() {
        let goals = [
            Goal::Spare(at(2)),
            Goal::Visit(at(0)),
            Goal::Avoid(at(3)),
            Goal::LastMeal(at(5)),
            Goal::EatInOrder(vec![at(1)]),
            Goal::EatInOrder(vec![at(1), at(4), at(1)]),
        ];
        assert_eq!(
            problems(&[Piece::Rock], &goals),
            [
                Problem::GoalNeedsFish {
                    goal: 0,
                    kind: GoalKind::Spare,
                    cell: at(2)
                },
                Problem::GoalNeedsWater {
                    goal: 1,
                    kind: GoalKind::Visit,
                    cell: at(0)
                },
                Problem::GoalNeedsWater {
                    goal: 2,
                    kind: GoalKind::Avoid,
                    cell: at(3)
                },
                Problem::GoalOffBoard {
                    goal: 3,
                    kind: GoalKind::LastMeal,
                    cell: at(5)
                },
                Problem::OrderTooShort { goal: 4 },
                Problem::OrderRepeats {
                    goal: 5,
                    cell: at(1)
                },
            ]
        );
    }

    #[test]
    fn the_sister_starts_in_water_of_her_own() {
        for cell in [at(0), at(1), at(9)] {
            let mut draft = Draft::of_sea(&sea(&["S1."]));
            draft.sister = Some(cell);
            assert_eq!(draft.problems(), [Problem::SisterStart { cell }]);
        }
    }

    #[test]
    fn goals_that_contradict_each_other_are_valid() {
        let goals = [Goal::Visit(at(2)), Goal::Avoid(at(2)), Goal::Within(0)];
        assert_eq!(problems(&[Piece::Rock], &goals), []);
    }
}

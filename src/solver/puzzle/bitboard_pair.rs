//! The hunt of the shark and its sister, each on a bitboard of what it can pass and eat.

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::hunt_state::{HuntState, NextMeal, Route};
use crate::rules::{Hunter, Pair, Piece, Sea, Shark};
use crate::solver::position::FlatPos;

#[derive(Clone)]
pub struct BitboardPair<B> {
    boards: Pair<Bitboard<B>>,
    /// The hunter that acts next.
    turn: Hunter,
}

impl<B: Bits> BitboardPair<B> {
    /// Returns `None` if the board does not fit. A sister who is not on it may come as a piece.
    pub fn new(sea: &Sea) -> Option<Self> {
        Some(Self {
            boards: Pair {
                shark: Bitboard::new(sea, Hunter::Shark)?,
                sister: Bitboard::new(sea, Hunter::Sister)?,
            },
            turn: Hunter::Shark,
        })
    }
}

impl<B: Bits> HuntState for BitboardPair<B> {
    type TraceBuffer = Vec<B>;

    const CAN_RUN_LONG: bool = false;

    #[inline]
    fn with_piece(&self, pos: FlatPos, piece: Piece, work: &mut u64) -> Self {
        let mut boards = Pair {
            shark: self.boards.shark.with_piece(pos, piece, work),
            sister: self.boards.sister.with_piece(pos, piece, work),
        };
        if piece == Piece::Sister {
            boards.sister.move_to(pos);
        }
        Self { boards, ..*self }
    }

    #[inline(always)]
    fn plan(&self, work: &mut u64) -> Option<NextMeal> {
        let hers = |meal: NextMeal| Route {
            by: Hunter::Sister,
            ..meal.eater
        };
        let routes = Pair {
            shark: self.boards.shark.plan(work).map(|meal| meal.eater),
            sister: self.boards.sister.plan(work).map(hers),
        };
        NextMeal::first_of(routes, self.turn)
    }

    #[inline]
    fn trace(&self, route: Route, path: &mut Vec<FlatPos>, rings: &mut Vec<B>, work: &mut u64) {
        self.boards[route.by].trace(route, path, rings, work);
    }

    #[inline(always)]
    fn swim(&mut self, meal: NextMeal, rings: &mut Vec<B>, work: &mut u64) {
        *work += 15;
        self.turn = meal.eater.by.other();
        let other = &mut self.boards[self.turn];
        if let Some(route) = meal.other.filter(|route| route.swum > 0) {
            other.swim_part(route, rings, work);
        }
        other.notice_meal(meal.eater.target);
        self.boards[meal.eater.by].swim(meal, rings, work);
    }

    #[inline]
    fn hunter(&self, by: Hunter) -> Shark {
        self.boards[by].hunter(by)
    }

    #[inline]
    fn meals_per_second(&self) -> usize {
        Hunter::ALL.len()
    }

    #[inline]
    fn has_fish(&self, pos: FlatPos) -> bool {
        self.boards.shark.has_fish(pos)
    }

    #[inline]
    fn fish_left(&self) -> usize {
        self.boards.shark.fish_left()
    }
}

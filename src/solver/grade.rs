//! The grade that a finished challenge earns.

use crate::rules::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Unsolved,
    Solved,
    Perfect,
}

impl Grade {
    /// Grades a hunt that met a puzzle's goals. Without a proven best time, nothing is perfect.
    pub fn of_solution(seconds: usize, proven_best: Option<usize>) -> Self {
        if proven_best == Some(seconds) {
            Grade::Perfect
        } else {
            Grade::Solved
        }
    }

    /// Grades a finished race. Equalling the `hunt` counts only where nothing can beat it, and a
    /// duel is solved only with a lead.
    pub fn of_race(score: Score, hunt: Score, proven_best: Option<Score>) -> Self {
        let wins = score.wins_against(hunt);
        if proven_best == Some(score) && (wins || !score.is_duel()) {
            Grade::Perfect
        } else if wins {
            Grade::Solved
        } else {
            Grade::Unsolved
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proven_best_time_is_perfect() {
        assert_eq!(Grade::of_solution(9, Some(9)), Grade::Perfect);
        assert_eq!(Grade::of_solution(9, Some(8)), Grade::Solved);
        assert_eq!(Grade::of_solution(9, None), Grade::Solved);
    }

    fn race(score: (usize, usize), hunt: (usize, usize), best: Option<(usize, usize)>) -> Grade {
        let of = |(meals, moves)| Score::alone(meals, moves);
        Grade::of_race(of(score), of(hunt), best.map(of))
    }

    #[test]
    fn a_race_must_beat_the_hunt_unless_that_is_proven_impossible() {
        assert_eq!(race((3, 9), (3, 10), Some((3, 8))), Grade::Solved);
        assert_eq!(race((3, 10), (3, 10), Some((3, 8))), Grade::Unsolved);
        assert_eq!(race((3, 10), (3, 10), None), Grade::Unsolved);
        assert_eq!(race((3, 10), (3, 10), Some((3, 10))), Grade::Perfect);
    }

    #[test]
    fn a_duel_is_solved_by_any_lead_and_by_nothing_less() {
        let duel = |meals, hers, moves| Score {
            sister_meals: Some(hers),
            ..Score::alone(meals, moves)
        };
        let (hunt, best) = (duel(3, 0, 9), Some(duel(3, 0, 7)));
        assert_eq!(Grade::of_race(duel(2, 1, 20), hunt, best), Grade::Solved);
        assert_eq!(Grade::of_race(duel(4, 1, 7), hunt, best), Grade::Perfect);
        let draw = duel(1, 1, 2);
        assert_eq!(
            Grade::of_race(draw, duel(0, 2, 4), Some(draw)),
            Grade::Unsolved
        );
    }

    #[test]
    fn meals_count_before_moves() {
        assert_eq!(race((4, 30), (3, 10), Some((4, 20))), Grade::Solved);
        assert_eq!(race((2, 2), (3, 10), None), Grade::Unsolved);
        assert_eq!(race((3, 20), (3, 10), Some((4, 20))), Grade::Unsolved);
    }
}

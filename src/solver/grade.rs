//! The marks that a finished challenge earns.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Unsolved,
    Solved,
    Perfect,
}

impl Grade {
    /// For a hunt that met a puzzle's goals. Without a proven best time, nothing is perfect.
    pub fn of_solution(seconds: usize, proven_best: Option<usize>) -> Self {
        if proven_best == Some(seconds) {
            Grade::Perfect
        } else {
            Grade::Solved
        }
    }

    /// For a race of `moves`. Equalling the `hunt` counts only where nothing can beat it.
    pub fn of_race(moves: usize, hunt: usize, proven_best: Option<usize>) -> Self {
        match Self::of_solution(moves, proven_best) {
            Grade::Solved if moves >= hunt => Grade::Unsolved,
            grade => grade,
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

    #[test]
    fn a_race_must_beat_the_hunt_unless_that_is_proven_impossible() {
        assert_eq!(Grade::of_race(9, 10, Some(8)), Grade::Solved);
        assert_eq!(Grade::of_race(10, 10, Some(8)), Grade::Unsolved);
        assert_eq!(Grade::of_race(10, 10, None), Grade::Unsolved);
        assert_eq!(Grade::of_race(10, 10, Some(10)), Grade::Perfect);
    }
}

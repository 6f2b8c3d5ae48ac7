//! Random fill that gives the shark something to do.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Area;
use super::state::{EditState, WATER};
use crate::rules::{Cell, Hunt, LARGEST_FISH, Sea, Shark, Symbol, Tile};

const ATTEMPTS: usize = 12;
/// By this many meals the shark has outgrown every fish, so the rest need not be tried.
const ENOUGH_MEALS: usize = 40;

impl EditState {
    /// Refills `area`, apart from the hunters and the cells that goals name.
    pub fn scatter(&mut self, area: Area, seed: u64) {
        let Some(area) = area.within(self.whole()) else {
            return;
        };
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let goals = self.draft.challenge.goals().iter();
        let mut kept: Vec<Cell> = goals.flat_map(|goal| goal.cells()).copied().collect();
        kept.extend(self.draft.starts().present().map(|(_, cell)| cell));
        kept.sort();
        let is_free = |cell: &Cell| kept.binary_search(cell).is_err();
        let mut cells: Vec<Cell> = area.cells().filter(is_free).collect();
        if self.draft.shark.is_none() && !cells.is_empty() {
            let cell = cells.swap_remove(rng.random_range(0..cells.len()));
            self.put(cell, Symbol::SHARK);
        }
        let Some(start) = self.draft.sea() else {
            return;
        };

        let wanted = cells.len().div_ceil(3).min(ENOUGH_MEALS);
        let mut best: Option<(usize, EditState)> = None;
        for _ in 0..ATTEMPTS {
            self.fill_randomly(&mut cells, &start, &mut rng);
            let hunt = self.draft.sea().into_iter().flat_map(Hunt::new);
            let meals = hunt.filter(|tick| tick.has_meal()).take(wanted).count();
            if meals == wanted {
                return;
            } else if best.as_ref().is_none_or(|(most, _)| meals > *most) {
                best = Some((meals, self.clone()));
            }
        }
        if let Some((_, state)) = best {
            *self = state;
        }
    }

    /// Places random rocks, and fish sized as a food chain that begins roughly nearest to each hunter.
    fn fill_randomly(&mut self, cells: &mut [Cell], start: &Sea, rng: &mut ChaCha8Rng) {
        self.paint(cells.iter().copied(), WATER);
        cells.shuffle(rng);
        let (fish, rest) = cells.split_at_mut(cells.len().div_ceil(3));
        let rocks = rest.iter().take(rest.len() / 7);
        self.paint(rocks.copied(), Symbol::Tile(Tile::Rock));

        let able_to_eat = |(_, it): (_, Shark)| Shark::new(it.cell, it.size.max(Shark::USUAL_SIZE));
        let mut hunters: Vec<Shark> = start.hunters().present().map(able_to_eat).collect();
        let away = |cell: Cell, from: &Shark| {
            cell.row.abs_diff(from.cell.row) + cell.col.abs_diff(from.cell.col)
        };
        fish.sort_by_cached_key(|&cell| {
            let nearest = hunters.iter().map(|hunter| away(cell, hunter)).min();
            nearest.unwrap_or(0) + rng.random_range(0..6)
        });
        for &cell in &*fish {
            let Some(shark) = hunters.iter_mut().min_by_key(|hunter| away(cell, hunter)) else {
                return;
            };
            let largest = (shark.size - 1).min(LARGEST_FISH.into()) as u8;
            // The larger of two draws is used, so that most fish start out too large to eat.
            let size = rng
                .random_range(1..=largest)
                .max(rng.random_range(1..=largest));
            self.put(cell, Symbol::Tile(Tile::Fish(size)));
            shark.eat();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::editing::edits::testing::{area, at, editor, puzzle, rows};
    use crate::editing::edits::{Area, Edit, Editor};
    use crate::rules::{Goal, Outcome};

    fn scatter(mut editor: Editor, seed: u64) -> Editor {
        let area = Area::of(&editor.draft().board);
        editor.apply(Edit::Scatter { area, seed });
        editor
    }

    #[test]
    fn a_random_fill_feeds_the_shark_until_it_has_grown_a_few_times() {
        for seed in 0..50 {
            let editor = scatter(Editor::new(Editor::blank()), seed);
            let hunt = Outcome::of(&editor.draft().sea().unwrap());
            assert!(hunt.end().shark().size >= 5, "seed {seed}");
        }
    }

    #[test]
    fn a_random_fill_leaves_the_sister_in_place_and_feeds_both() {
        let mut rows = ["......."; 7];
        (rows[1], rows[5]) = (".S.....", ".....Z.");
        for seed in 0..20 {
            let start = scatter(editor(&rows), seed).draft().sea().unwrap();
            assert_eq!(start.cells().sister, Some(at(5, 5)));
            let score = Outcome::of(&start).score();
            assert!(
                score.meals > 0 && score.sister_meals > Some(0),
                "seed {seed}"
            );
        }
    }

    #[test]
    fn a_random_fill_follows_from_its_seed() {
        let board = |seed| rows(&scatter(Editor::new(Editor::blank()), seed));
        assert_eq!(board(1), board(1));
        assert_ne!(board(1), board(2));
    }

    #[test]
    fn a_random_fill_spares_the_shark_goals_and_everything_outside() {
        let mut editor = puzzle(&["S8~~~~", "~~~~~~"], &[Goal::Spare(at(0, 1))]);
        let area = area((0, 0), (0, 5));
        editor.apply(Edit::Scatter { area, seed: 7 });
        let rows = rows(&editor);
        assert!(rows[0].starts_with("S8") && !rows[0].contains('~'));
        assert_eq!(rows[1], "~~~~~~");
    }

    #[test]
    fn a_random_fill_brings_a_shark_if_there_is_none() {
        let mut editor = editor(&["S..", "..."]);
        editor.apply(Edit::Erase(area((0, 0), (0, 0))));
        assert_eq!(scatter(editor, 3).draft().problems(), []);
    }
}

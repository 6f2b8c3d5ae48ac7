//! Overlays that the editor draws for a level's author.

use super::Overlay;
use crate::art::{Colour, Detail, Drawing, Icon, Sight, Stamp, centre, numeral, palette};
use crate::rules::{Board, Cell, Grid};

impl Overlay {
    /// Draws a heat map of `counts`. Passages on `board` show through the colour.
    pub fn heat(&mut self, sight: &Sight, counts: &Grid<u64>, board: &Board) {
        let most = counts.iter().map(|(_, &count)| count).max().unwrap_or(0);
        for cell in sight.region.cells() {
            let Some(&count @ 1..) = counts.get(cell) else {
                continue;
            };
            let is_covered = board.get(cell).is_some_and(|tile| tile.is_passage());
            let colour =
                palette::CREAM.towards(palette::EMBER, 0.1 + 0.9 * count as f32 / most as f32);
            let tile = Stamp::on(Drawing::Tile, cell).tinted(colour);
            self.under
                .push(tile.faded(if is_covered { 0.35 } else { 1.0 }));
            if sight.detail() >= Detail::Small {
                // The count goes in a free corner, since trails run through the middle.
                let is_fish = board.get(cell).is_some_and(|tile| tile.fish().is_some());
                let down = if is_fish { -0.34 } else { 0.34 };
                let ([x, y], count) = (centre(cell), usize::try_from(count).unwrap_or(usize::MAX));
                let (at, size) = ([x - 0.27, y + down], sight.badge() * 0.62);
                self.under
                    .extend(numeral(count, at, size, 0.4, palette::INK));
            }
        }
    }

    /// Draws an icon on a disc, at the top left of `cell`.
    pub fn icon_badge(&mut self, sight: &Sight, cell: Cell, icon: Icon, colour: Colour) {
        let (side, corner) = (sight.badge() * 0.86, sight.badge() * 0.43 - 0.47);
        let stamp = |drawing| {
            Stamp::on(drawing, cell)
                .scaled(side)
                .shifted(corner, corner)
        };
        let icon = stamp(Drawing::Icon(icon)).scaled(0.72);
        self.over
            .extend([stamp(Drawing::Disc).tinted(colour), icon]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::sea;

    #[test]
    fn only_cells_that_win_are_warm_and_a_passage_shows_through() {
        let (sea, mut overlay) = (sea(&["S..>"]), Overlay::default());
        let counts = Grid::from_fn(1, 4, |cell| [0, 1, 9, 9][cell.col]);
        overlay.heat(&Sight::whole(sea.board(), 10.0), &counts, sea.board());
        let tints: Vec<_> = overlay.under.iter().map(|stamp| stamp.tint).collect();
        assert_eq!(tints[1..], [palette::EMBER, palette::EMBER.faded(0.35)]);
        assert_ne!(tints[0], palette::EMBER);
    }
}

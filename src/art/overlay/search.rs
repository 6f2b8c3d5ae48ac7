//! Overlays that show the shark's search on the board.

use super::Overlay;
use crate::art::{Colour, Detail, Drawing, Sight, Stamp, centre, numeral, palette};
use crate::rules::{Cell, Survey};

impl Overlay {
    /// Draws the search as far as ring `upto`: distances, the walls it met, and the tied fish.
    pub fn search(&mut self, sight: &Sight, survey: &Survey, upto: u32) {
        let upto = upto.min(survey.rings());
        let done = upto == survey.rings();
        for (cell, ring) in survey
            .reached()
            .skip(1)
            .take_while(|&(_, ring)| ring <= upto)
        {
            // Zoomed far out, the frontier alone says how the search spreads.
            let worth_drawing = ring == upto || sight.detail() > Detail::Map;
            if worth_drawing && sight.region.contains(cell) {
                let colour = if ring == upto {
                    palette::SUN
                } else {
                    ring_colour(ring)
                };
                self.tint_cell(survey, cell, colour);
                self.number(sight, survey, cell, ring as usize, palette::INK);
            }
        }
        if sight.detail() > Detail::Map {
            for (cell, ring) in survey.blocked() {
                if (ring <= upto || done) && sight.region.contains(cell) {
                    self.corner_badge(sight, cell, Drawing::Cross, palette::CRIMSON);
                }
            }
        }
        if done {
            for &cell in survey.candidates() {
                let bracket = Stamp::on(Drawing::Bracket, cell).scaled(sight.at_least(1.0, 8.0));
                self.under.push(bracket.tinted(palette::WHITE));
            }
            if let Some(target) = survey.target() {
                self.brackets(sight, target, palette::INK);
            }
        }
    }

    /// Draws the order in which a queue visits cells, and the fish that is first in it.
    pub fn visiting_order(&mut self, sight: &Sight, survey: &Survey) {
        for (index, (cell, ring)) in survey.reached().enumerate().skip(1) {
            if sight.detail() > Detail::Map && sight.region.contains(cell) {
                self.tint_cell(survey, cell, ring_colour(ring));
                self.number(sight, survey, cell, index, palette::VIOLET);
            }
        }
        if let Some((&first, target)) = survey.candidates().first().zip(survey.target()) {
            self.under
                .push(Stamp::on(Drawing::Tile, target).tinted(palette::SUN));
            self.brackets(sight, target, palette::INK);
            let ring = Stamp::on(Drawing::Ring, first).scaled(sight.at_least(1.1, 14.0));
            self.over.push(ring.tinted(palette::VIOLET));
        }
    }

    /// Draws a ring and a cross on `cell`, to show that it cuts a fish off.
    pub fn barrier(&mut self, sight: &Sight, cell: Cell) {
        let ring = Stamp::on(Drawing::Target, cell).scaled(sight.at_least(1.06, 14.0));
        self.over.push(ring.tinted(palette::CRIMSON));
        self.corner_badge(sight, cell, Drawing::Cross, palette::CRIMSON);
    }

    /// Colours a cell, lightly where a passage has to show through.
    fn tint_cell(&mut self, survey: &Survey, cell: Cell, colour: Colour) {
        let opacity = if survey.sea().board()[cell].is_passage() {
            0.3
        } else {
            0.8
        };
        let tile = Stamp::on(Drawing::Tile, cell);
        self.under.push(tile.tinted(colour.faded(opacity)));
    }

    /// Draws a number in a cell: large in open water, and on a tag where something is in the way.
    fn number(&mut self, sight: &Sight, survey: &Survey, cell: Cell, number: usize, ink: Colour) {
        let tile = survey.sea().board()[cell];
        if tile.fish().is_some() || tile.is_passage() {
            self.tag(sight, cell, number, ink);
        } else if sight.scale >= 12.0 {
            self.under.extend(numeral(
                number,
                centre(cell),
                sight.at_least(0.42, 10.0),
                0.84,
                ink,
            ));
        }
    }
}

/// Returns a search ring's colour. Two colours alternate, so that each ring reads as a band.
fn ring_colour(ring: u32) -> Colour {
    if ring % 2 == 1 {
        palette::CREAM
    } else {
        palette::LILAC
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::sea;

    /// Returns the digit drawn in each cell of a one-row board, or a dot.
    fn digits(overlay: &Overlay, cols: usize) -> String {
        let mut row = vec!['.'; cols];
        for stamp in overlay.under.iter().chain(&overlay.over) {
            if let Drawing::Digit(digit) = stamp.drawing {
                row[stamp.at[0] as usize] = char::from(b'0' + digit);
            }
        }
        row.into_iter().collect()
    }

    #[test]
    fn the_search_is_numbered_by_distance_one_ring_at_a_time() {
        let sea = sea(&["#..S..1."]);
        let (sight, survey) = (Sight::whole(sea.board(), 64.0), Survey::of(&sea));
        let rings = [1, 2, 9].map(|upto| {
            let mut overlay = Overlay::default();
            overlay.search(&sight, &survey, upto);
            digits(&overlay, 8)
        });
        assert_eq!(rings, ["..1.1...", ".21.12..", ".21.123."]);
    }

    #[test]
    fn the_visiting_order_numbers_cells_as_the_queue_takes_them() {
        let sea = sea(&["#..S..1."]);
        let mut overlay = Overlay::default();
        overlay.visiting_order(&Sight::whole(sea.board(), 64.0), &Survey::of(&sea));
        assert_eq!(digits(&overlay, 8), ".31.245.");
    }
}

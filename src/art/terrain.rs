//! The water, deep water and reefs that a hunt swims over.

use super::{Colour, Drawing, Habitat, Point, Region, Sight, Stamp, palette};
use crate::rules::{Cell, Encounter, Tile};

/// How far the rim reaches past the outer cells, in cells.
pub const RIM: f32 = 0.16;

/// Returns the rounded slab under a board of `rows` by `cols`.
pub fn rim(rows: usize, cols: usize, sight: &Sight) -> Vec<Stamp> {
    let (width, height) = (cols as f32, rows as f32);
    let floor = floor(sight);
    let mut stamps = Vec::new();
    // Only the rims of the outer slabs are drawn: software rendering pays for every covered pixel.
    for (reach, colour) in [
        (RIM, palette::INK),
        (RIM - 0.035, palette::CREAM),
        (0.05, floor),
    ] {
        let radius = reach + 0.12;
        let (near, right, bottom) = (
            radius - reach,
            width + reach - radius,
            height + reach - radius,
        );
        for corner in [[near, near], [right, near], [near, bottom], [right, bottom]] {
            // The disc's drawing leaves a thin margin in its box.
            let disc = Stamp::new(Drawing::Disc, corner).scaled(radius * 2.0 * 64.0 / 62.0);
            stamps.push(disc.tinted(colour));
        }
        let sides: [(Point, Point); 4] = [
            ([near, -reach], [right, near]),
            ([near, bottom], [right, height + reach]),
            ([-reach, near], [near, bottom]),
            ([right, near], [width + reach, bottom]),
        ];
        stamps.extend(sides.map(|(from, to)| Stamp::rectangle(from, to, colour)));
    }
    // The corners' discs reach into the board, where they would show between the tiles.
    for [x, y] in [
        [0.25, 0.25],
        [width - 0.25, 0.25],
        [0.25, height - 0.25],
        [width - 0.25, height - 0.25],
    ] {
        stamps.push(
            Stamp::new(Drawing::Square, [x, y])
                .scaled(0.5)
                .tinted(floor),
        );
    }
    stamps
}

/// Returns the colour that shows between tiles.
pub fn floor(sight: &Sight) -> Colour {
    let [.., floor] = sight.habitat.colours();
    if sight.plain { palette::BLACK } else { floor }
}

/// Returns the water's colour in `cell`: a faint chequer that deepens down a board of `rows`.
fn shade(habitat: Habitat, cell: Cell, rows: usize) -> Colour {
    // A few bands keep the number of colours low enough for a GIF.
    let depth = ((cell.row as f32 + 0.5) / rows as f32 * 12.0).floor() / 12.0;
    let [top, bottom, _] = habitat.colours();
    let shade = top.towards(bottom, depth);
    shade.towards(palette::WHITE, ((cell.row + cell.col) % 2) as f32 * 0.13)
}

/// Returns the tiles of `region` on a board of `rows`. `tile` gives `None` off the board.
pub fn tiles(
    region: &Region,
    rows: usize,
    sight: &Sight,
    tile: impl Fn(Cell) -> Option<Tile>,
) -> impl Iterator<Item = Stamp> {
    let (plain, habitat) = (sight.plain, sight.habitat);
    region.cells().filter_map(move |cell| {
        let flat = |colour| Stamp::on(Drawing::Tile, cell).tinted(colour);
        Some(match (tile(cell)?, plain) {
            (Tile::Rock, true) => Stamp::on(Drawing::Cross, cell).scaled(0.4).faded(0.6),
            (Tile::Deep, _) => Stamp::on(Drawing::Deep, cell),
            (_, true) => flat(palette::WHITE),
            (_, false) => flat(shade(habitat, cell, rows)),
        })
    })
}

/// Returns the reefs of `region`, where neighbouring rocks join into one shape.
pub fn reefs(region: &Region, habitat: Habitat, tile: impl Fn(Cell) -> Option<Tile>) -> Vec<Stamp> {
    let is_rock = |cell| tile(cell) == Some(Tile::Rock);
    // A region draws the corners at its cells' top left, and the far ones where the board ends.
    let last = Cell::new(
        region.rows.end.saturating_sub(1),
        region.cols.end.saturating_sub(1),
    );
    let ends = |row, col| usize::from(tile(Cell::new(row, col)).is_none());
    let corners = Region {
        rows: region.rows.start..region.rows.end + ends(last.row + 1, last.col),
        cols: region.cols.start..region.cols.end + ends(last.row, last.col + 1),
    };

    let mut stamps = Vec::new();
    for Cell { row, col } in corners.cells() {
        let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let around = [(above, left), (above, col), (row, left), (row, col)];
        let bits = around.map(|(row, col)| u8::from(is_rock(Cell::new(row, col))));
        let mask = bits[0] | bits[1] << 1 | bits[2] << 2 | bits[3] << 3;
        if mask != 0 {
            stamps.push(Stamp::new(
                Drawing::Reef(habitat, mask),
                [col as f32, row as f32],
            ));
        }
        // This corner completes the cell to its top left, so an ornament there stays on top.
        let done = Cell::new(above, left);
        let kind = (scatter(done) % (u32::from(Drawing::DECORS) * 2)) as u8 + 1;
        if is_rock(done) && kind <= Drawing::DECORS {
            stamps.push(Stamp::on(Drawing::Decor(habitat, kind), done).shifted(0.0, -0.06));
        }
    }
    stamps
}

/// Returns the colour of a cell too small to draw, given what its tile is to the shark.
pub fn map_colour(tile: Tile, encounter: Encounter, habitat: Habitat) -> Colour {
    match (tile, encounter) {
        (Tile::Water, _) => habitat.colours()[0],
        (Tile::Deep, _) => palette::DEEP,
        (Tile::Rock, _) => palette::STONE,
        (Tile::Current(_), _) => palette::TRAIL,
        (Tile::Gap(_), Encounter::Wall) => palette::PLUM,
        (Tile::Gap(_), _) => palette::LILAC,
        (Tile::Gate(_), Encounter::Wall) => palette::CORAL,
        (Tile::Gate(_), _) => palette::WHITE,
        // Larger food is darker, so a board keeps its pattern when all of it is food.
        (Tile::Fish(size), Encounter::Food) => {
            palette::KELP.towards(palette::INK, (f32::from(size) - 1.0) * 0.045)
        }
        (Tile::Fish(_), Encounter::Door | Encounter::Water) => palette::SUN,
        (Tile::Fish(_), Encounter::Wall) => palette::CRIMSON.towards(palette::BLACK, 0.2),
    }
}

/// Returns a number that looks random but is always the same for a cell.
pub fn scatter(cell: Cell) -> u32 {
    let seed =
        (cell.row as u32).wrapping_mul(0x9e37_79b1) ^ (cell.col as u32).wrapping_mul(0x85eb_ca6b);
    (seed ^ (seed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 12
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::sea;

    #[test]
    fn reefs_are_the_same_drawn_whole_or_in_parts() {
        let sea = sea(&["S###", ".#.#", "####"]);
        let draw = |rows, cols| reefs(&Region { rows, cols }, Habitat::Ice, |cell| sea.tile(cell));
        let whole = draw(0..3, 0..4);
        let parts = [
            draw(0..2, 0..2),
            draw(0..2, 2..4),
            draw(2..3, 0..2),
            draw(2..3, 2..4),
        ]
        .concat();
        assert_eq!(parts.len(), whole.len());
        assert!(whole.iter().all(|stamp| parts.contains(stamp)));
        assert!(whole.contains(&Stamp::new(Drawing::Reef(Habitat::Ice, 1), [4.0, 3.0])));
    }
}

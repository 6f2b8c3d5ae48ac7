//! The board in square chunks, so that only what is in view and has changed is drawn again.

use bevy::prelude::*;

use super::sheet::Sheet;
use super::{Depth, Draw, Lens, Seen};
use crate::art::{Detail, Region, terrain};
use crate::game::simulation::{Ate, Census, Loaded, Pieces, Terrain};
use crate::rules::{Cell, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_out, spoil).chain().in_set(Draw::Actors))
        .add_systems(Update, draw_terrain.in_set(Draw::Scene));
}

const SIDE: usize = 16;

#[derive(Component)]
#[require(Sheet)]
pub(super) struct Chunk {
    pub region: Region,
    pub layer: Layer,
    /// Whether its sheet shows what is there now.
    pub fresh: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Tiles,
    Reefs,
    Fish,
}

impl Chunk {
    /// Whether there is anything to draw. A chunk that has left the view is emptied.
    pub fn is_in_view(&mut self, seen: &Seen, sheet: &mut Mut<Sheet>) -> bool {
        // Reefs reach half a cell past their chunk.
        let reach = Region {
            rows: self.region.rows.start.saturating_sub(1)..self.region.rows.end + 1,
            cols: self.region.cols.start.saturating_sub(1)..self.region.cols.end + 1,
        };
        let in_view = seen.detail() > Detail::Map && seen.region.overlaps(&reach);
        if !in_view {
            self.fresh = false;
            sheet.set_if_neq(Sheet::default());
        }
        in_view
    }
}

fn lay_out(
    mut loads: MessageReader<Loaded>,
    census: Res<Census>,
    old: Query<Entity, With<Chunk>>,
    mut commands: Commands,
) {
    if loads.read().filter(|loaded| loaded.reshaped).count() == 0 {
        return;
    }
    old.iter()
        .for_each(|chunk| commands.entity(chunk).despawn());
    let spans = |cells: usize| {
        (0..cells)
            .step_by(SIDE)
            .map(move |start| start..cells.min(start + SIDE))
    };
    let regions = spans(census.rows()).flat_map(|rows| {
        spans(census.cols()).map(move |cols| Region {
            rows: rows.clone(),
            cols,
        })
    });
    for (index, region) in regions.enumerate() {
        for (layer, depth) in [
            (Layer::Tiles, Depth::Tiles),
            (Layer::Reefs, Depth::Reefs),
            (Layer::Fish, Depth::Fish),
        ] {
            // Later chunks lie on top, as later stamps do within one.
            let transform = Transform::from_xyz(0.0, 0.0, depth.z() + index as f32 * 0.001);
            commands.spawn((
                Chunk {
                    region: region.clone(),
                    layer,
                    fresh: false,
                },
                transform,
            ));
        }
    }
}

fn spoil(
    mut loads: MessageReader<Loaded>,
    mut meals: MessageReader<Ate>,
    (seen, lens, pieces): (Res<Seen>, Res<Lens>, Res<Pieces>),
    mut style: Local<Option<(Detail, bool, bool)>>,
    mut chunks: Query<&mut Chunk>,
) {
    let now = Some((seen.detail(), seen.plain, lens.is_scenery()));
    let restyled = std::mem::replace(&mut *style, now) != now || pieces.is_changed();

    let chunk_of = |cell: Cell| (cell.row / SIDE, cell.col / SIDE);
    let eaten: Vec<_> = meals.read().map(|ate| chunk_of(ate.cell)).collect();
    // A rock shapes the reef at its far corners too, which the next chunks may draw.
    let changed: bevy::platform::collections::HashSet<_> =
        (loads.read().flat_map(|loaded| &loaded.changed))
            .flat_map(|cell| {
                [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(|(down, right)| Cell::new(cell.row + down, cell.col + right))
            })
            .map(chunk_of)
            .collect();
    for mut chunk in chunks.iter_mut().filter(|chunk| chunk.fresh) {
        let this = chunk_of(Cell::new(chunk.region.rows.start, chunk.region.cols.start));
        if restyled
            || changed.contains(&this)
            || (chunk.layer == Layer::Fish && eaten.contains(&this))
        {
            chunk.fresh = false;
        }
    }
}

fn draw_terrain(
    mut chunks: Query<(&mut Chunk, &mut Sheet)>,
    (census, pieces, seen, lens): (Res<Census>, Res<Pieces>, Res<Seen>, Res<Lens>),
    terrain: Query<&Terrain>,
) {
    // A rock that the player placed is a loose boulder, drawn with the fish, and no part of a reef.
    let tile = |cell| match terrain.get(census.tile(cell)?).ok()?.0 {
        Tile::Rock if pieces.contains_key(&cell) => Some(Tile::Water),
        tile => Some(tile),
    };
    for (mut chunk, mut sheet) in &mut chunks {
        if chunk.layer == Layer::Fish || !chunk.is_in_view(&seen, &mut sheet) || chunk.fresh {
            continue;
        }
        chunk.fresh = true;
        sheet.0 = match chunk.layer {
            Layer::Tiles if !lens.is_scenery() => {
                terrain::tiles(&chunk.region, census.rows(), seen.plain, tile).collect()
            }
            Layer::Reefs if !seen.plain => terrain::reefs(&chunk.region, tile),
            _ => Vec::new(),
        };
    }
}

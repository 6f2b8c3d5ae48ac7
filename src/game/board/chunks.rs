//! The board in square chunks, so that only what is in view and has changed is drawn again.

use bevy::prelude::*;

use super::drawing::{Depth, DrawSystems};
use super::stamp_mesh::StampMesh;
use super::{BoardCamera, BoardView};
use crate::art::{Detail, Habitat, Region, terrain};
use crate::game::simulation::{Ate, CellIndex, Loaded, Placed, Terrain};
use crate::rules::{Cell, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lay_out, invalidate).chain().in_set(DrawSystems::Actors),
    )
    .add_systems(Update, draw_terrain.in_set(DrawSystems::Scene));
}

const SIDE: usize = 16;

#[derive(Component)]
#[require(StampMesh)]
pub(super) struct Chunk {
    pub region: Region,
    pub layer: ChunkLayer,
    /// Whether the chunk's stamps are up to date.
    pub fresh: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChunkLayer {
    Tiles,
    Reefs,
    Passages,
    Fish,
}

impl Chunk {
    /// Returns whether the chunk is in view, and empties its stamps if it is not.
    pub fn is_in_view(&mut self, view: &BoardView, stamps: &mut Mut<StampMesh>) -> bool {
        // Reefs reach half a cell past their chunk.
        let reach = Region {
            rows: self.region.rows.start.saturating_sub(1)..self.region.rows.end + 1,
            cols: self.region.cols.start.saturating_sub(1)..self.region.cols.end + 1,
        };
        let in_view = view.detail() > Detail::Map && view.region.overlaps(&reach);
        if !in_view {
            self.fresh = false;
            stamps.set_if_neq(StampMesh::default());
        }
        in_view
    }
}

fn lay_out(
    mut loads: MessageReader<Loaded>,
    index: Res<CellIndex>,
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
    let regions = spans(index.rows()).flat_map(|rows| {
        spans(index.cols()).map(move |cols| Region {
            rows: rows.clone(),
            cols,
        })
    });
    for (order, region) in regions.enumerate() {
        for (layer, depth) in [
            (ChunkLayer::Tiles, Depth::Tiles),
            (ChunkLayer::Reefs, Depth::Reefs),
            (ChunkLayer::Passages, Depth::Passages),
            (ChunkLayer::Fish, Depth::Fish),
        ] {
            // Later chunks lie on top, as later stamps do within one.
            let transform = Transform::from_xyz(0.0, 0.0, depth.z() + order as f32 * 0.001);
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

fn invalidate(
    mut loads: MessageReader<Loaded>,
    mut meals: MessageReader<Ate>,
    view: Res<BoardView>,
    camera: Res<BoardCamera>,
    mut style: Local<Option<(Detail, Habitat, [bool; 3])>>,
    mut chunks: Query<&mut Chunk>,
) {
    let now = Some((
        view.detail(),
        view.habitat,
        [view.plain, view.numbered, camera.is_scenery()],
    ));
    let restyled = std::mem::replace(&mut *style, now) != now;

    let chunk_of = |cell: Cell| (cell.row / SIDE, cell.col / SIDE);
    let eaten: Vec<_> = meals.read().map(|ate| chunk_of(ate.cell)).collect();
    // A rock shapes the reef at its far corners too, which the next chunks may draw.
    let changed: bevy::platform::collections::HashSet<_> = loads
        .read()
        .flat_map(|loaded| &loaded.changed)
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
            || (chunk.layer == ChunkLayer::Fish && eaten.contains(&this))
        {
            chunk.fresh = false;
        }
    }
}

fn draw_terrain(
    mut chunks: Query<(&mut Chunk, &mut StampMesh)>,
    index: Res<CellIndex>,
    view: Res<BoardView>,
    camera: Res<BoardCamera>,
    terrain: Query<(&Terrain, Has<Placed>)>,
) {
    // A rock that the player placed is a loose boulder, drawn with the fish, and no part of a reef.
    let tile = |cell| match terrain.get(index.tile(cell)?).ok()? {
        (Terrain(Tile::Rock), true) => Some(Tile::Water),
        (&Terrain(tile), _) => Some(tile),
    };
    for (mut chunk, mut stamps) in &mut chunks {
        let is_terrain = matches!(chunk.layer, ChunkLayer::Tiles | ChunkLayer::Reefs);
        if !is_terrain || !chunk.is_in_view(&view, &mut stamps) || chunk.fresh {
            continue;
        }
        chunk.fresh = true;
        stamps.0 = match chunk.layer {
            ChunkLayer::Tiles if !camera.is_scenery() => {
                terrain::tiles(&chunk.region, index.rows(), &view, tile).collect()
            }
            ChunkLayer::Reefs if !view.plain => terrain::reefs(&chunk.region, view.habitat, tile),
            _ => Vec::new(),
        };
    }
}

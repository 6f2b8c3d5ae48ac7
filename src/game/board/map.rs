//! A board zoomed too far out to draw, as a picture with one pixel a cell.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::drawing::{Depth, DrawSystems};
use super::fish::capped_shark_size;
use super::motion::SharkMotion;
use super::{BoardCamera, BoardView};
use crate::art::{Bitmap, Detail, Habitat, terrain};
use crate::game::simulation::{
    Ate, CellIndex, Fish, Loaded, MainShark, Passable, Position, Terrain,
};
use crate::game::ui::image_of;
use crate::rules::{Cell, Encounter, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((
            Map::default(),
            Sprite::default(),
            Anchor::TOP_LEFT,
            Depth::Map.transform(),
        ));
    })
    .add_systems(Update, draw_map.in_set(DrawSystems::Scene));
}

#[derive(Component, Default)]
struct Map {
    /// The shark size and habitat that the picture was coloured for, if it is up to date.
    coloured_for: Option<(u32, Habitat)>,
}

fn draw_map(
    map: Single<(&mut Map, &mut Sprite, &mut Visibility)>,
    mut loads: MessageReader<Loaded>,
    mut meals: MessageReader<Ate>,
    index: Res<CellIndex>,
    view: Res<BoardView>,
    camera: Res<BoardCamera>,
    tiles: Query<(&Position, &Terrain)>,
    fish: Query<(&Position, &Fish)>,
    passages: Query<(&Position, &Terrain, Ref<Passable>)>,
    shark: Option<Single<&SharkMotion, With<MainShark>>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut map, mut sprite, mut visibility) = map.into_inner();
    let eaten: Vec<Cell> = meals.read().map(|ate| ate.cell).collect();
    let shown = camera.is_shown() && view.detail() == Detail::Map;
    visibility.set_if_neq(if shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    if loads.read().count() > 0 || !shown {
        map.coloured_for = None;
    }
    if !shown {
        return;
    }

    let size = capped_shark_size(shark.as_deref().copied());
    let offset = |cell: Cell| cell.row * index.cols() + cell.col;
    let is_stale = map.coloured_for.replace((size, view.habitat)) != Some((size, view.habitat));
    let passages = passages
        .iter()
        .filter(|(.., passable)| is_stale || passable.is_changed())
        .map(|(at, terrain, passable)| {
            if passable.0 {
                (at.0, terrain.0, Encounter::Water)
            } else {
                (at.0, terrain.0, Encounter::Wall)
            }
        });
    if is_stale {
        let mut pixels = vec![[0; 4]; index.rows() * index.cols()];
        let tiles = tiles
            .iter()
            .map(|(at, terrain)| (at.0, terrain.0, Encounter::Water));
        let fish = fish.iter().map(|(at, fish)| {
            (
                at.0,
                Tile::Fish(fish.size),
                Encounter::of_fish(fish.size, size),
            )
        });
        for (cell, tile, encounter) in tiles.chain(passages).chain(fish) {
            pixels[offset(cell)] = terrain::map_colour(tile, encounter, view.habitat).0;
        }
        let (width, height) = (index.cols() as u32, index.rows() as u32);
        let mut image = image_of(Bitmap {
            width,
            height,
            pixels,
        });
        image.sampler = ImageSampler::nearest();
        sprite.image = images.add(image);
    } else if !eaten.is_empty()
        && let Some(mut image) = images.get_mut(&sprite.image)
        && let Some(data) = &mut image.data
    {
        let eaten = eaten
            .into_iter()
            .map(|cell| (cell, Tile::Water, Encounter::Water));
        for (cell, tile, encounter) in eaten.chain(passages) {
            data[offset(cell) * 4..][..4]
                .copy_from_slice(&terrain::map_colour(tile, encounter, view.habitat).0);
        }
    }
}

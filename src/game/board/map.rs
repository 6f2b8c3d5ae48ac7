//! A board zoomed too far out to draw, as a picture with one pixel a cell.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::drawing::{Depth, DrawSystems};
use super::fish::appetite;
use super::swimmer::Swimmer;
use super::{BoardCamera, BoardView};
use crate::art::{Bitmap, Detail, terrain};
use crate::game::simulation::{Ate, CellIndex, Fish, Loaded, Position, Shark, Terrain};
use crate::game::ui::image_of;
use crate::rules::{Cell, Tile};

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
    /// The size of shark that the picture was coloured for, if it is up to date.
    coloured_for: Option<u32>,
}

fn draw_map(
    map: Single<(&mut Map, &mut Sprite, &mut Visibility)>,
    (mut loads, mut meals): (MessageReader<Loaded>, MessageReader<Ate>),
    (index, view, camera): (Res<CellIndex>, Res<BoardView>, Res<BoardCamera>),
    (tiles, fish): (Query<(&Position, &Terrain)>, Query<(&Position, &Fish)>),
    shark: Option<Single<&Swimmer, With<Shark>>>,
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

    let size = appetite(shark.as_deref().copied());
    let offset = |cell: Cell| cell.row * index.cols() + cell.col;
    if map.coloured_for.replace(size) != Some(size) {
        let mut pixels = vec![[0; 4]; index.rows() * index.cols()];
        let fish = fish
            .iter()
            .map(|(position, fish)| (position, Tile::Fish(fish.size)));
        for (position, tile) in tiles
            .iter()
            .map(|(position, terrain)| (position, terrain.0))
            .chain(fish)
        {
            pixels[offset(position.0)] = terrain::map_colour(tile, size).0;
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
        for cell in eaten {
            data[offset(cell) * 4..][..4]
                .copy_from_slice(&terrain::map_colour(Tile::Water, size).0);
        }
    }
}

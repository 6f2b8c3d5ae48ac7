//! The texture with every board drawing, redrawn from its vectors to suit the zoom and habitat.

use bevy::image::{ImageFilterMode, ImageSampler};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use super::drawing::{DrawSystems, SoftwareRendering};
use super::material::{BoardMaterial, texture_of};
use super::{BoardCamera, BoardStyle, BoardView};
use crate::art::{Atlas, Bitmap, Habitat};
use crate::game::platform::{BackgroundTask, Tasks};

pub(super) fn plugin(app: &mut App) {
    let handle = app.world_mut().add_asset(BoardMaterial {
        picture: None,
        alpha_mode: AlphaMode2d::Blend,
    });
    app.insert_resource(AtlasMaterial {
        handle,
        habitat: None,
    })
    .add_systems(
        Update,
        (upload, request_atlas).chain().in_set(DrawSystems::Upload),
    );
}

#[derive(Resource)]
pub(super) struct AtlasMaterial {
    pub handle: Handle<BoardMaterial>,
    /// Whose drawings the texture holds, once there is one.
    pub habitat: Option<Habitat>,
}

/// The atlas that was last asked for.
#[derive(Resource)]
pub(super) struct NextAtlas {
    /// Pixels to a cell.
    resolution: u32,
    habitat: Habitat,
    mip_levels: BackgroundTask<Vec<Bitmap>>,
}

impl NextAtlas {
    fn at(resolution: u32, habitat: Habitat, tasks: &Tasks) -> Self {
        let mip_levels = tasks.spawn_in_turn(move || Atlas::draw(resolution, habitat));
        Self {
            resolution,
            habitat,
            mip_levels,
        }
    }
}

impl FromWorld for NextAtlas {
    /// Asks for the coarsest atlas first, so that there is soon something to see.
    fn from_world(world: &mut World) -> Self {
        Self::at(Atlas::RESOLUTIONS[0], default(), world.resource())
    }
}

fn upload(
    mut next: ResMut<NextAtlas>,
    mut atlas: ResMut<AtlasMaterial>,
    software: SoftwareRendering,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let mut levels = next.mip_levels.poll().into_iter().flatten();
    if let Some(mut image) = levels.next().map(texture_of)
        && let Some(mut material) = materials.get_mut(&atlas.handle)
    {
        let smaller = levels.flat_map(|level| level.pixels.into_flattened());
        image.data.get_or_insert_default().extend(smaller);
        image.texture_descriptor.mip_level_count = Atlas::MIP_LEVELS;
        image.sampler = ImageSampler::linear();
        if software.is_on() {
            image.sampler.get_or_init_descriptor().mipmap_filter = ImageFilterMode::Nearest;
        }
        (material.picture, atlas.habitat) = (Some(images.add(image)), Some(next.habitat));
    }
}

fn request_atlas(
    camera: Res<BoardCamera>,
    tasks: Res<Tasks>,
    view: Res<BoardView>,
    style: Res<BoardStyle>,
    window: Single<&Window>,
    mut next: ResMut<NextAtlas>,
) {
    let needed = view.scale * window.scale_factor() * 1.1;
    let [.., sharpest] = Atlas::RESOLUTIONS;
    let enough = Atlas::RESOLUTIONS
        .into_iter()
        .find(|&pixels| pixels as f32 >= needed);
    let wanted = enough.unwrap_or(sharpest);
    let too_sharp_for_its_mips =
        next.resolution as f32 > needed.max(26.0) * 2.5 && camera.is_shown();
    let is_unfit = wanted > next.resolution || too_sharp_for_its_mips;
    if !next.mip_levels.is_pending() && (is_unfit || style.habitat != next.habitat) {
        let resolution = if is_unfit { wanted } else { next.resolution };
        *next = NextAtlas::at(resolution, style.habitat, &tasks);
    }
}

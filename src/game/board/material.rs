//! The one material: a picture, tinted by the mesh's own colours.
//!
//! Bevy's `ColorMaterial` draws the same, but software rendering pays dearly: it reads its options
//! again for every pixel, and leaves sRGB for each texel that is filtered, not once for the result.

use bevy::asset::{RenderAssetUsages, embedded_asset};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, TextureFormat};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

use crate::art::Bitmap;
use crate::game::ui::image_of;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "material.wgsl");
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct BoardMaterial {
    #[texture(0)]
    #[sampler(1)]
    pub picture: Option<Handle<Image>>,
    pub alpha_mode: AlphaMode2d,
}

/// Makes an image for a [`BoardMaterial`], whose shader converts the colours from sRGB.
pub(super) fn texture_of(bitmap: Bitmap) -> Image {
    let mut image = image_of(bitmap);
    image.texture_descriptor.format = TextureFormat::Rgba8Unorm;
    image.asset_usage = RenderAssetUsages::RENDER_WORLD;
    image
}

impl Material2d for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://sharkling/game/board/material.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        self.alpha_mode
    }
}

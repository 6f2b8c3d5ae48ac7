//! The one material: a picture, tinted by the mesh's own colours.
//!
//! Bevy's `ColorMaterial` draws the same, but reads its options again for every pixel, and software
//! rendering pays dearly for that.

use bevy::asset::embedded_asset;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "print.wgsl");
    app.add_plugins(Material2dPlugin::<Print>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Print {
    #[texture(0)]
    #[sampler(1)]
    pub picture: Option<Handle<Image>>,
    pub alpha_mode: AlphaMode2d,
}

impl Material2d for Print {
    fn fragment_shader() -> ShaderRef {
        "embedded://sharkling/game/view/print.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        self.alpha_mode
    }
}

//! Drawings and level thumbnails in the interface, drawn at the size they are shown.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy::window::PrimaryWindow;

use super::{Widget, theme};
use crate::art::{Bitmap, Colour, Drawing, palette};
use crate::game::schedule::GameSystems;
use crate::level::Level;
use crate::picture;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_pictures, draw_thumbnails).in_set(GameSystems::Widgets),
    );
}

/// A drawing and its tint, which fills a node whose size is given in pixels.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(ImageNode)]
struct Picture {
    drawing: Drawing,
    colour: Colour,
}

/// A level's board, in a square node whose width is given in pixels.
#[derive(Component, Clone)]
#[require(ImageNode, ThumbnailTask)]
pub struct Thumbnail(pub Arc<Level>);

impl PartialEq for Thumbnail {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Component, Default)]
struct ThumbnailTask(Option<Task<Option<Bitmap>>>);

impl Widget {
    #[track_caller]
    pub fn picture(&mut self, drawing: Drawing, side: f32) -> &mut Self {
        self.tinted_picture(drawing, side, palette::WHITE)
    }

    /// Adds a white drawing, tinted `colour`.
    #[track_caller]
    pub fn tinted_picture(&mut self, drawing: Drawing, side: f32, colour: Colour) -> &mut Self {
        self.child()
            .size(side, side)
            .with(Picture { drawing, colour })
    }
}

pub fn image_of(bitmap: Bitmap) -> Image {
    let size = Extent3d {
        width: bitmap.width,
        height: bitmap.height,
        ..default()
    };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(
        size,
        TextureDimension::D2,
        bitmap.pixels.into_flattened(),
        format,
        usage,
    )
}

fn pixels(node: &Node, scale: f32) -> [u32; 2] {
    [node.width, node.height].map(|length| match length {
        Val::Px(length) => ((length * scale).round() as u32).max(1),
        _ => 1,
    })
}

fn draw_pictures(
    mut pictures: Query<(Ref<Picture>, &Node, &mut ImageNode)>,
    window: Single<&Window, With<PrimaryWindow>>,
    ui_scale: Res<UiScale>,
    mut drawn: Local<HashMap<(Drawing, [u32; 2]), Handle<Image>>>,
    mut drawn_at: Local<f32>,
    mut images: ResMut<Assets<Image>>,
) {
    let scale = window.scale_factor() * ui_scale.0;
    let rescaled = std::mem::replace(&mut *drawn_at, scale) != scale;
    if rescaled {
        drawn.clear();
    }
    for (picture, node, mut image) in &mut pictures {
        if picture.is_changed() || rescaled {
            let [width, height] = pixels(node, scale);
            let handle = drawn
                .entry((picture.drawing, [width, height]))
                .or_insert_with(|| {
                    let bitmap = Bitmap::of_drawing(picture.drawing, width, height, 0);
                    bitmap
                        .map(|bitmap| images.add(image_of(bitmap)))
                        .unwrap_or_default()
                });
            (image.image, image.color) = (handle.clone(), theme::paint(picture.colour));
        }
    }
}

fn draw_thumbnails(
    mut thumbnails: Query<(Ref<Thumbnail>, &mut ThumbnailTask, &Node, &mut ImageNode)>,
    window: Single<&Window, With<PrimaryWindow>>,
    ui_scale: Res<UiScale>,
    mut images: ResMut<Assets<Image>>,
) {
    for (thumbnail, mut task, node, mut image) in &mut thumbnails {
        if thumbnail.is_changed() || ui_scale.is_changed() {
            let [side, _] = pixels(node, window.scale_factor() * ui_scale.0);
            let level = thumbnail.0.clone();
            task.0 = Some(
                AsyncComputeTaskPool::get().spawn(async move { picture::thumbnail(&level, side) }),
            );
        }
        if let Some(drawn) = task.0.as_mut().and_then(check_ready) {
            task.0 = None;
            if let Some(bitmap) = drawn {
                image.image = images.add(image_of(bitmap));
            }
        }
    }
}

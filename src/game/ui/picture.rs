//! Drawings and level thumbnails in the interface, drawn at the size they are shown.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy::window::PrimaryWindow;

use crate::art::{Bitmap, Drawing};
use crate::game::Frame;
use crate::game::view::image_of;
use crate::level::Level;
use crate::picture;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_pictures, draw_thumbnails).in_set(Frame::Dress),
    );
}

/// A drawing that fills a node whose width and height are given in pixels.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(ImageNode, Pickable::IGNORE)]
pub struct Picture(pub Drawing);

/// A level's board, in a square node whose width is given in pixels.
#[derive(Component)]
#[require(ImageNode, Pickable::IGNORE)]
pub struct Thumbnail {
    level: Arc<Level>,
    drawing: Option<Task<Option<Bitmap>>>,
}

impl Thumbnail {
    pub fn of(level: &Arc<Level>) -> Self {
        Self {
            level: level.clone(),
            drawing: None,
        }
    }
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
    (mut drawn, mut drawn_at): (
        Local<HashMap<(Drawing, [u32; 2]), Handle<Image>>>,
        Local<f32>,
    ),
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
                .entry((picture.0, [width, height]))
                .or_insert_with(|| {
                    let bitmap = Bitmap::of_drawing(picture.0, width, height, 0);
                    bitmap
                        .map(|bitmap| images.add(image_of(bitmap)))
                        .unwrap_or_default()
                });
            image.image = handle.clone();
        }
    }
}

fn draw_thumbnails(
    mut thumbnails: Query<(&mut Thumbnail, &Node, &mut ImageNode)>,
    window: Single<&Window, With<PrimaryWindow>>,
    ui_scale: Res<UiScale>,
    mut images: ResMut<Assets<Image>>,
) {
    for (mut thumbnail, node, mut image) in &mut thumbnails {
        if thumbnail.is_added() || ui_scale.is_changed() {
            let (level, [side, _]) = (
                thumbnail.level.clone(),
                pixels(node, window.scale_factor() * ui_scale.0),
            );
            thumbnail.drawing = Some(
                AsyncComputeTaskPool::get().spawn(async move { picture::thumbnail(&level, side) }),
            );
        }
        if let Some(drawn) = thumbnail.drawing.as_mut().and_then(check_ready) {
            thumbnail.drawing = None;
            if let Some(bitmap) = drawn {
                image.image = images.add(image_of(bitmap));
            }
        }
    }
}

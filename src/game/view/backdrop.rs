//! The open sea behind every screen, and the slab and light of a board.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::sheet::{Sheet, image_of};
use super::{Depth, Draw, Lens, Seen};
use crate::art::{Bitmap, Detail, Drawing, Stamp, palette, terrain};
use crate::game::job::{self, Job};
use crate::game::rest::Waker;
use crate::game::settings::Prefs;
use crate::game::ui::theme::paint;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(paint(palette::NAVY)))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Backdrop::default(), Sprite::default(), Visibility::Hidden));
            commands.spawn((Slab, Sheet::default(), Depth::Frame.transform()));
            commands.spawn((Light, Sheet::default(), Depth::Light.transform()));
        })
        .add_systems(
            Update,
            (cover_window, draw_slab, draw_light).in_set(Draw::Scene),
        );
}

#[derive(Component, Default)]
struct Backdrop {
    /// Of the picture, in pixels, or 0 before the first is ready.
    width: u32,
    drawing: Option<Job<Option<Bitmap>>>,
}

#[derive(Component)]
struct Slab;

#[derive(Component)]
struct Light;

const SHAPE: Vec2 = Vec2::new(16.0, 9.0);

fn cover_window(
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<&Transform, (With<Camera2d>, Without<Backdrop>)>,
    backdrop: Single<(&mut Backdrop, &mut Sprite, &mut Transform, &mut Visibility)>,
    (prefs, waker): (Res<Prefs>, Res<Waker>),
    mut images: ResMut<Assets<Image>>,
) {
    let (mut backdrop, mut sprite, mut transform, mut visibility) = backdrop.into_inner();
    let size = SHAPE * (window.size() / SHAPE).max_element();
    let wanted = ((size.x * window.scale_factor()) as u32)
        .next_multiple_of(640)
        .clamp(640, 2560);
    if let Some(bitmap) = job::finish(&mut backdrop.drawing).flatten() {
        backdrop.width = bitmap.width;
        sprite.image = images.add(image_of(bitmap));
    }
    if wanted > backdrop.width && backdrop.drawing.is_none() {
        let draw = move |_: &_| Bitmap::of_drawing(Drawing::Backdrop, wanted, wanted * 9 / 16, 0);
        backdrop.drawing = Some(Job::start(&waker, draw));
    }

    sprite.custom_size = Some(size + 2.0);
    transform.set_if_neq(camera.with_translation(camera.translation.with_z(Depth::Backdrop.z())));
    let shown = backdrop.width > 0 && !prefs.plain_view;
    visibility.set_if_neq(if shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}

fn draw_slab(lens: Res<Lens>, seen: Res<Seen>, mut sheet: Single<&mut Sheet, With<Slab>>) {
    let (extent, mut stamps) = (lens.extent(), Vec::new());
    if !lens.is_scenery() {
        stamps = terrain::frame(extent.y as usize, extent.x as usize, seen.plain);
        if seen.detail() > Detail::Map {
            stamps.push(Stamp::rectangle(
                [0.0; 2],
                extent.into(),
                terrain::floor(seen.plain),
            ));
        }
    }
    sheet.set_if_neq(Sheet(stamps));
}

/// Shafts of sunlight that drift slowly over the tiles.
fn draw_light(
    (lens, seen, prefs, time): (Res<Lens>, Res<Seen>, Res<Prefs>, Res<Time>),
    mut sheet: Single<&mut Sheet, With<Light>>,
) {
    let extent = lens.extent();
    let now = if prefs.reduced_motion {
        0.0
    } else {
        time.elapsed_secs_wrapped()
    };
    let shaft = |(across, length, phase): (f32, f32, f32)| {
        let sway = (now * 0.25 + phase).sin();
        Stamp::new(
            Drawing::Ray,
            [extent.x * (across + sway * 0.04), extent.y * length / 2.0],
        )
        .stretched(extent.x * 0.2, extent.y * length)
        .faded(0.36 + 0.1 * (now * 0.4 + phase * 2.0).cos())
    };
    let shafts = [(0.2, 0.8, 0.0), (0.5, 0.6, 2.0), (0.78, 0.9, 4.0)].map(shaft);
    let lit = !lens.is_scenery() && seen.shows_fish();
    sheet.set_if_neq(Sheet(if lit { shafts.into() } else { Vec::new() }));
}

//! The open sea behind every screen, and the slab and light of a board.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use bevy::window::PrimaryWindow;

use super::print::{Print, plate};
use super::sheet::{Sheet, quads};
use super::{Depth, Draw, Lens, Seen, Software};
use crate::art::{Bitmap, Drawing, Stamp, terrain};
use crate::game::job::{self, Job};
use crate::game::rest::Waker;
use crate::game::settings::{Prefs, Settings};
use crate::game::ui::theme::paint;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((
            Backdrop::default(),
            Transform::default(),
            Visibility::Hidden,
        ));
        commands.spawn((Slab, Sheet::default(), Depth::Frame.transform()));
        commands.spawn((Light, Sheet::default(), Depth::Light.transform()));
    })
    .add_systems(
        Update,
        (paint_backdrop, surround_board, draw_slab, draw_light).in_set(Draw::Scene),
    );
}

#[derive(Component, Default)]
struct Backdrop {
    /// Of the picture, in pixels, or 0 before the first is ready.
    width: u32,
    /// The window's size, and the parts of it that the mesh covers.
    covers: (Vec2, Vec<Rect>),
}

/// The picture that is being drawn.
#[derive(Resource)]
pub(super) struct NextBackdrop(Option<Job<Option<Bitmap>>>);

impl NextBackdrop {
    fn wide(width: u32, waker: &Waker) -> Self {
        let draw = move || Bitmap::of_drawing(Drawing::Backdrop, width, width * 9 / 16, 0);
        Self(Some(Job::in_turn(waker, draw)))
    }
}

impl FromWorld for NextBackdrop {
    /// There is no window yet, so the first picture suits one of the usual size.
    fn from_world(world: &mut World) -> Self {
        Self::wide(Settings::default().window.0, world.resource())
    }
}

#[derive(Component)]
struct Slab;

#[derive(Component)]
struct Light;

const SHAPE: Vec2 = Vec2::new(16.0, 9.0);

/// The size at which the picture covers a window.
fn cover(window: Vec2) -> Vec2 {
    SHAPE * (window / SHAPE).max_element()
}

fn paint_backdrop(
    window: Single<&Window, With<PrimaryWindow>>,
    backdrop: Single<(Entity, &mut Backdrop)>,
    (mut next, waker, software): (ResMut<NextBackdrop>, Res<Waker>, Software),
    (mut images, mut materials): (ResMut<Assets<Image>>, ResMut<Assets<Print>>),
    mut commands: Commands,
) {
    let (entity, mut backdrop) = backdrop.into_inner();
    if let Some(bitmap) = job::finish(&mut next.0).flatten() {
        backdrop.width = bitmap.width;
        let mut image = plate(bitmap);
        if software.is_rendering() {
            image.sampler = ImageSampler::nearest();
        }
        let material = Print {
            picture: Some(images.add(image)),
            alpha_mode: AlphaMode2d::Opaque,
        };
        commands
            .entity(entity)
            .insert(MeshMaterial2d(materials.add(material)));
    }
    let wanted = (cover(window.physical_size().as_vec2()).x as u32)
        .next_multiple_of(640)
        .clamp(640, 2560);
    if wanted > backdrop.width && next.0.is_none() {
        *next = NextBackdrop::wide(wanted, &waker);
    }
}

/// The backdrop is drawn only where no panel or board will cover it, since software rendering pays
/// for every pixel. The clear colour shows through the hole, and is the floor between the tiles.
fn surround_board(
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<&Transform, (With<Camera2d>, Without<Backdrop>)>,
    backdrop: Single<(Entity, &mut Backdrop, &mut Transform, &mut Visibility)>,
    (lens, prefs): (Res<Lens>, Res<Prefs>),
    (mut meshes, mut clear): (ResMut<Assets<Mesh>>, ResMut<ClearColor>),
    mut commands: Commands,
) {
    let (entity, mut backdrop, mut transform, mut visibility) = backdrop.into_inner();
    clear.0 = paint(terrain::floor(prefs.plain_view));
    transform.set_if_neq(camera.with_translation(camera.translation.with_z(Depth::Backdrop.z())));
    visibility.set_if_neq(if prefs.plain_view {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });

    let size = window.size();
    let parts = if lens.is_shown() && !lens.is_scenery() {
        let view = lens.viewport().inflate(1.0);
        let [min, max] = [Vec2::ZERO, lens.extent()]
            .map(|corner| lens.to_window(corner).clamp(view.min, view.max));
        vec![
            Rect::new(view.min.x, view.min.y, view.max.x, min.y),
            Rect::new(view.min.x, max.y, view.max.x, view.max.y),
            Rect::new(view.min.x, min.y, min.x, max.y),
            Rect::new(max.x, min.y, view.max.x, max.y),
        ]
    } else {
        vec![Rect::from_corners(Vec2::ZERO, size)]
    };
    if backdrop.covers.0 != size || backdrop.covers.1 != parts {
        let corners = parts
            .iter()
            .flat_map(|Rect { min, max }| [*min, min.with_x(max.x), *max, max.with_x(min.x)]);
        let from_middle = corners.map(|corner| corner - size / 2.0);
        let (positions, uvs) = from_middle
            .map(|at| ([at.x, -at.y, 0.0], (at / cover(size) + 0.5).to_array()))
            .unzip();
        commands
            .entity(entity)
            .insert((Mesh2d(meshes.add(quads(positions, uvs))), NoFrustumCulling));
        backdrop.covers = (size, parts);
    }
}

fn draw_slab(lens: Res<Lens>, seen: Res<Seen>, mut sheet: Single<&mut Sheet, With<Slab>>) {
    let extent = lens.extent().as_usizevec2();
    sheet.set_if_neq(Sheet(if lens.is_scenery() {
        Vec::new()
    } else {
        terrain::rim(extent.y, extent.x, seen.plain)
    }));
}

/// Shafts of sunlight that drift slowly over the tiles.
fn draw_light(
    (lens, seen, prefs, time): (Res<Lens>, Res<Seen>, Res<Prefs>, Res<Time>),
    software: Software,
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
    let lit = !lens.is_scenery() && seen.shows_fish() && !software.is_rendering();
    sheet.set_if_neq(Sheet(if lit { shafts.into() } else { Vec::new() }));
}

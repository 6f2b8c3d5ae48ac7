//! The open sea behind every screen, and the slab and light of a board.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use bevy::window::PrimaryWindow;

use super::drawing::{Depth, DrawSystems, SoftwareRendering};
use super::material::{BoardMaterial, texture_of};
use super::stamp_mesh::{StampMesh, quads};
use super::{BoardCamera, BoardStyle, BoardView};
use crate::art::{Bitmap, Drawing, Habitat, Sight, Stamp, terrain};
use crate::game::data::{Persistent, Settings};
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::ui::theme::paint;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((
            Backdrop::default(),
            Transform::default(),
            Visibility::Hidden,
        ));
        commands.spawn((BoardRim, StampMesh::default(), Depth::Rim.transform()));
        commands.spawn((Light, StampMesh::default(), Depth::Light.transform()));
    })
    .add_systems(
        Update,
        (paint_backdrop, shape_backdrop, draw_rim, draw_light).in_set(DrawSystems::Scene),
    );
}

#[derive(Component, Default)]
struct Backdrop {
    /// The window's size, and the parts of it that the mesh covers.
    covers: (Vec2, Vec<Rect>),
}

/// The backdrop picture that was last asked for.
#[derive(Resource)]
pub(super) struct NextBackdrop {
    task: BackgroundTask<Option<Bitmap>>,
    width: u32,
    habitat: Habitat,
}

impl NextBackdrop {
    fn new(width: u32, habitat: Habitat, tasks: &Tasks) -> Self {
        let draw = move || Bitmap::of_drawing(Drawing::Backdrop(habitat), width, width * 9 / 16, 0);
        Self {
            task: tasks.spawn_in_turn(draw),
            width,
            habitat,
        }
    }

    pub fn is_shown_for(&self, habitat: Habitat) -> bool {
        self.habitat == habitat && !self.task.is_pending()
    }
}

impl FromWorld for NextBackdrop {
    /// There is no window yet, so the first picture suits one of the usual size.
    fn from_world(world: &mut World) -> Self {
        Self::new(Settings::default().window.0, default(), world.resource())
    }
}

#[derive(Component)]
struct BoardRim;

#[derive(Component)]
struct Light;

const SHAPE: Vec2 = Vec2::new(16.0, 9.0);

/// Returns the size at which the picture covers a window.
fn cover(window: Vec2) -> Vec2 {
    SHAPE * (window / SHAPE).max_element()
}

fn paint_backdrop(
    window: Single<&Window, With<PrimaryWindow>>,
    backdrop: Single<Entity, With<Backdrop>>,
    style: Res<BoardStyle>,
    mut next: ResMut<NextBackdrop>,
    tasks: Res<Tasks>,
    software: SoftwareRendering,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut commands: Commands,
) {
    if let Some(bitmap) = next.task.poll().flatten() {
        let mut image = texture_of(bitmap);
        if software.is_on() {
            image.sampler = ImageSampler::nearest();
        }
        let material = BoardMaterial {
            picture: Some(images.add(image)),
            alpha_mode: AlphaMode2d::Opaque,
        };
        commands
            .entity(*backdrop)
            .insert(MeshMaterial2d(materials.add(material)));
    }
    let wanted = (cover(window.physical_size().as_vec2()).x as u32)
        .next_multiple_of(640)
        .clamp(640, 2560);
    if (wanted > next.width || style.habitat != next.habitat) && !next.task.is_pending() {
        *next = NextBackdrop::new(wanted, style.habitat, &tasks);
    }
}

/// Shapes the backdrop to leave out what the board covers, since software rendering pays for
/// every pixel. The clear colour shows through the hole, as the floor between the tiles.
fn shape_backdrop(
    window: Single<&Window, With<PrimaryWindow>>,
    camera_transform: Single<&Transform, (With<Camera2d>, Without<Backdrop>)>,
    backdrop: Single<(Entity, &mut Backdrop, &mut Transform, &mut Visibility)>,
    camera: Res<BoardCamera>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut clear: ResMut<ClearColor>,
    mut commands: Commands,
) {
    let (entity, mut backdrop, mut transform, mut visibility) = backdrop.into_inner();
    clear.0 = paint(terrain::floor(&Sight {
        plain: settings.plain_view,
        ..(**view).clone()
    }));
    transform.set_if_neq(
        camera_transform.with_translation(camera_transform.translation.with_z(Depth::Backdrop.z())),
    );
    visibility.set_if_neq(if settings.plain_view {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });

    let size = window.size();
    let parts = if camera.is_shown() && !camera.is_scenery() {
        let view = Rect::from_corners(Vec2::ZERO, size);
        let [min, max] = [Vec2::ZERO, camera.extent()]
            .map(|corner| camera.to_window(corner).clamp(view.min, view.max));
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

fn draw_rim(
    camera: Res<BoardCamera>,
    view: Res<BoardView>,
    mut stamps: Single<&mut StampMesh, With<BoardRim>>,
) {
    let extent = camera.extent().as_usizevec2();
    stamps.set_if_neq(StampMesh(if camera.is_scenery() {
        Vec::new()
    } else {
        terrain::rim(extent.y, extent.x, &view)
    }));
}

/// Draws shafts of sunlight that drift slowly over the tiles.
fn draw_light(
    camera: Res<BoardCamera>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
    software: SoftwareRendering,
    mut stamps: Single<&mut StampMesh, With<Light>>,
) {
    let extent = camera.extent();
    let now = if settings.reduced_motion {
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
    let lit = !camera.is_scenery() && view.shows_fish() && !software.is_on();
    stamps.set_if_neq(StampMesh(if lit { shafts.into() } else { Vec::new() }));
}

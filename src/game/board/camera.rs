//! The camera: which part of the board fills the viewport.

use std::f32::consts::PI;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::motion::SharkMotion;
use super::{BoardStyle, BoardView, Viewport};
use crate::art::shark::dimensions;
use crate::art::{Region, Sight, centre, terrain};
use crate::game::data::{Persistent, Settings};
use crate::game::schedule::GameSystems;
use crate::game::simulation::{CellIndex, Clock, MainShark, Simulation};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCamera>()
        .init_resource::<BoardView>()
        .init_resource::<BoardStyle>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (aim_camera, zoom_on_growth, update_view)
                .chain()
                .in_set(GameSystems::Camera),
        );
}

/// How thick a strip of row or column numbers is, in the interface's pixels.
pub(super) const RULER: f32 = 22.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    #[default]
    Fit,
    Free,
    /// The camera follows the shark, backs away as it grows, and shows the whole board at the end.
    Follow,
}

/// The point of the board in the middle of the viewport, and logical pixels to a cell.
#[derive(Clone, Copy, PartialEq)]
struct CameraPose {
    centre: Vec2,
    scale: f32,
}

/// The default places drawings in the window's own pixels, for when there is no board.
impl Default for CameraPose {
    fn default() -> Self {
        Self {
            centre: Vec2::ZERO,
            scale: 1.0,
        }
    }
}

#[derive(Resource, Default)]
pub struct BoardCamera {
    pub(super) framing: Framing,
    /// `now`, with the brief zoom that is added as the shark grows.
    shown: CameraPose,
    now: CameraPose,
    /// What `now` is easing towards.
    wanted: CameraPose,
    fitted: CameraPose,
    /// How much closer than usual the player likes to follow, as a logarithm.
    closeness: f32,
    /// Seconds for which the whole board is still shown, before the shark is followed.
    overview: f32,
    /// The board's part of the window, in logical pixels.
    viewport: Rect,
    /// The board's columns and rows.
    extent: Vec2,
    scenery: bool,
}

impl BoardCamera {
    pub(super) fn reset_framing(&mut self) {
        self.framing = Framing::Fit;
    }

    pub fn framing(&self) -> Framing {
        self.framing
    }

    pub fn scale(&self) -> f32 {
        self.shown.scale
    }

    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    pub fn is_shown(&self) -> bool {
        !self.viewport.is_empty() && self.extent.x > 0.0
    }

    pub(super) fn is_scenery(&self) -> bool {
        self.scenery
    }

    pub(super) fn extent(&self) -> Vec2 {
        self.extent
    }

    pub fn to_window(&self, point: Vec2) -> Vec2 {
        self.viewport.center() + (point - self.shown.centre) * self.shown.scale
    }

    pub(super) fn to_board(&self, position: Vec2) -> Vec2 {
        self.shown.centre + (position - self.viewport.center()) / self.shown.scale
    }

    /// Returns the cell nearest to a position in the window.
    pub(super) fn nearest_cell(&self, position: Vec2) -> Cell {
        let point = self
            .to_board(position)
            .min(self.extent - 1.0)
            .max(Vec2::ZERO);
        Cell::new(point.y as usize, point.x as usize)
    }

    pub(super) fn cell_at(&self, position: Vec2) -> Option<Cell> {
        let on_board =
            Rect::from_corners(Vec2::ZERO, self.extent).contains(self.to_board(position));
        (self.is_shown() && self.viewport.contains(position) && on_board)
            .then(|| self.nearest_cell(position))
    }

    /// Zooms, keeping whatever is at the window position `anchor` there.
    pub(super) fn zoom(&mut self, factor: f32, anchor: Vec2) {
        let closest = (self.viewport.size().min_element() / 2.5).max(self.fitted.scale);
        let scale = (self.wanted.scale * factor).min(closest);
        // A trackpad zooms in by steps far smaller than the margin that zooming out snaps across.
        if !self.is_shown() || (factor <= 1.0 && scale <= self.fitted.scale * 1.01) {
            self.framing = Framing::Fit;
            return;
        }
        let offset = anchor - self.viewport.center();
        self.wanted.centre += offset / self.wanted.scale - offset / scale;
        self.closeness += (scale / self.wanted.scale).ln();
        self.wanted.scale = scale;
        if self.framing == Framing::Fit {
            self.framing = Framing::Free;
        }
    }

    /// Drags the board by `pixels`. A board that is wholly in view stays put.
    pub(super) fn pan(&mut self, pixels: Vec2) {
        if self.framing != Framing::Fit {
            self.framing = Framing::Free;
            self.wanted.centre -= pixels / self.now.scale;
            self.now.centre =
                (self.now.centre - pixels / self.now.scale).clamp(Vec2::ZERO, self.extent);
        }
    }

    /// Pans just far enough to bring `cell` into view.
    pub fn reveal(&mut self, cell: Cell) {
        let reach = (self.viewport.half_size() / self.wanted.scale.max(0.01) - 1.2).max(Vec2::ZERO);
        let point = Vec2::from(centre(cell));
        self.wanted.centre = self.wanted.centre.clamp(point - reach, point + reach);
    }

    /// Follows the shark, after showing the whole board for `seconds`.
    pub fn follow_after(&mut self, seconds: f32) {
        (self.framing, self.closeness, self.overview) = (Framing::Follow, 0.0, seconds);
    }

    /// Returns the scale at which a shark of `size` is followed.
    fn following_scale(&self, size: u32) -> f32 {
        let cells = 4.6 + 1.7 * dimensions(size)[0];
        (self.viewport.size().min_element() / cells * self.closeness.exp()).max(self.fitted.scale)
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn aim_camera(
    viewport: Option<Single<(&Viewport, &ComputedNode, &UiGlobalTransform)>>,
    window: Single<&Window, With<PrimaryWindow>>,
    shark: Option<Single<&SharkMotion, With<MainShark>>>,
    index: Res<CellIndex>,
    settings: Res<Persistent<Settings>>,
    ui_scale: Res<UiScale>,
    time: Res<Time>,
    style: Res<BoardStyle>,
    simulation: Res<Simulation>,
    clock: Res<Clock>,
    mut camera: ResMut<BoardCamera>,
) {
    let Some((kind, node, transform)) = viewport.map(Single::into_inner) else {
        *camera = default();
        return;
    };
    let to_logical = window.scale_factor().recip();
    let viewport =
        Rect::from_center_size(transform.translation * to_logical, node.size() * to_logical);
    let extent = Vec2::new(index.cols() as f32, index.rows() as f32);
    let jumped = viewport != camera.viewport || extent != camera.extent;
    if extent != camera.extent && camera.framing == Framing::Free {
        camera.framing = Framing::Fit;
    }
    (camera.viewport, camera.extent, camera.scenery) =
        (viewport, extent, *kind == Viewport::Scenery);

    // The labels sit above and to the left, so the board is set a little down and to the right.
    let ruler = if style.rulers {
        RULER * ui_scale.0
    } else {
        0.0
    };
    let margin = if camera.scenery {
        0.0
    } else {
        (viewport.size().min_element() * 0.025).min(16.0 * ui_scale.0)
    };
    let room = viewport.size() - ruler - 2.0 * margin;
    let scale = (room / (extent.max(Vec2::splat(3.0)) + 2.0 * terrain::RIM))
        .min_element()
        .max(0.05);
    camera.fitted = CameraPose {
        centre: extent / 2.0 - ruler / 2.0 / scale,
        scale,
    };

    camera.overview = (camera.overview - time.delta_secs()).max(0.0);
    let is_following = camera.framing == Framing::Follow && camera.overview == 0.0;
    match shark.filter(|_| is_following && !simulation.is_over()) {
        Some(shark) => {
            let scale = camera.following_scale(shark.size());
            camera.wanted = CameraPose {
                centre: shark.at(),
                scale,
            };
        }
        None if camera.framing != Framing::Free => camera.wanted = camera.fitted,
        None => {}
    }
    if camera.wanted.scale <= camera.fitted.scale {
        camera.wanted.centre = camera.fitted.centre;
    } else {
        // No more than a margin of open water shows beyond the board's edge.
        let reach = viewport.half_size() / camera.wanted.scale
            - terrain::RIM
            - (ruler + margin) / camera.wanted.scale;
        let reach = reach.min(extent / 2.0);
        camera.wanted.centre = camera.wanted.centre.max(reach).min(extent - reach);
    }

    let (now, wanted) = (camera.now, camera.wanted);
    // A camera that kept right up with the shark would jerk at every corner.
    let rate = if is_following {
        clock.speed().ticks_per_second().clamp(2.5, 14.0)
    } else {
        14.0
    };
    let ease = 1.0 - (-rate * time.delta_secs()).exp();
    let near = now.centre.distance(wanted.centre) * now.scale < 0.3
        && (now.scale / wanted.scale - 1.0).abs() < 0.002;
    camera.now = if jumped || near || settings.reduced_motion {
        wanted
    } else {
        CameraPose {
            centre: now.centre.lerp(wanted.centre, ease),
            scale: now.scale.lerp(wanted.scale, ease),
        }
    };
}

/// Zooms in briefly on the shark as it grows.
fn zoom_on_growth(
    shark: Option<Single<&SharkMotion, With<MainShark>>>,
    settings: Res<Persistent<Settings>>,
    clock: Res<Clock>,
    style: Res<BoardStyle>,
    mut camera: ResMut<BoardCamera>,
) {
    let is_steady = settings.reduced_motion
        || clock.is_hurried()
        || !style.zooms_on_growth
        || !camera.is_shown();
    camera.shown = camera.now;
    if let Some(shark) = shark.filter(|shark| !is_steady && shark.since_growth < 1.1) {
        let closer = 1.0 + 0.1 * (shark.since_growth / 1.1 * PI).sin().powi(2);
        camera.shown.centre = shark.grew_at + (camera.now.centre - shark.grew_at) / closer;
        camera.shown.scale *= closer;
    }
}

fn update_view(
    camera: Res<BoardCamera>,
    style: Res<BoardStyle>,
    settings: Res<Persistent<Settings>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut transform: Single<&mut Transform, With<Camera2d>>,
    mut view: ResMut<BoardView>,
) {
    let middle = camera.to_board(window.size() / 2.0);
    let scale = Vec2::splat(camera.shown.scale.recip()).extend(1.0);
    transform.set_if_neq(Transform::from_xyz(middle.x, -middle.y, 0.0).with_scale(scale));
    if !camera.is_shown() {
        view.set_if_neq(BoardView::default());
        return;
    }

    let cells = |corner: Vec2| corner.clamp(Vec2::ZERO, camera.extent).as_usizevec2();
    let first = cells(camera.to_board(Vec2::ZERO).floor());
    let last = cells(camera.to_board(window.size()).ceil());
    view.set_if_neq(BoardView(Sight {
        region: Region {
            rows: first.y..last.y,
            cols: first.x..last.x,
        },
        scale: camera.now.scale,
        plain: settings.plain_view && !camera.scenery,
        numbered: style.numbered,
        habitat: style.habitat,
    }));
}

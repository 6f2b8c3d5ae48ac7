//! The camera: which part of the board fills the viewport.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::rulers::RULER;
use super::swimmers::Swimmer;
use crate::art::{Region, Sight, centre, terrain};
use crate::game::Frame;
use crate::game::input::Action;
use crate::game::platform::window::is_focused;
use crate::game::settings::Prefs;
use crate::game::simulation::{Census, Shark};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .init_resource::<Seen>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (pan_by_stick.run_if(is_focused), aim, look)
                .chain()
                .in_set(Frame::Look),
        )
        .add_observer(obey);
}

/// The interface node that the board is shown in. With none, no board is shown.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Node, Hovered)]
pub enum Viewport {
    /// With its frame, tiles and labels.
    #[default]
    Board,
    /// Only what lives there, in open water.
    Scenery,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Framing {
    #[default]
    Fit,
    Free,
    Follow,
}

/// The point of the board in the middle of the viewport, and logical pixels to a cell.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shot {
    centre: Vec2,
    scale: f32,
}

#[derive(Resource, Default)]
pub struct Lens {
    framing: Framing,
    now: Shot,
    /// What `now` is easing towards.
    wanted: Shot,
    fitted: Shot,
    /// In the window's logical pixels.
    viewport: Rect,
    /// The board's columns and rows.
    extent: Vec2,
    scenery: bool,
}

/// What is in view, for all that draws on the board.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct Seen(Sight);

impl Lens {
    pub fn framing(&self) -> Framing {
        self.framing
    }

    pub fn scale(&self) -> f32 {
        self.now.scale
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
        self.viewport.center() + (point - self.now.centre) * self.now.scale
    }

    pub(super) fn to_board(&self, position: Vec2) -> Vec2 {
        self.now.centre + (position - self.viewport.center()) / self.now.scale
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

    pub fn follow(&mut self) {
        self.framing = Framing::Follow;
        self.wanted.scale = self.wanted.scale.max(44.0).max(self.fitted.scale * 1.3);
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

fn obey(action: On<Action>, mut lens: ResMut<Lens>) {
    let (middle, stride) = (
        lens.viewport.center(),
        lens.viewport.size().min_element() / 8.0,
    );
    match *action {
        Action::ZoomIn => lens.zoom(1.4, middle),
        Action::ZoomOut => lens.zoom(1.0 / 1.4, middle),
        Action::Fit => lens.framing = Framing::Fit,
        Action::Follow if lens.framing == Framing::Follow => lens.framing = Framing::Fit,
        Action::Follow => lens.follow(),
        Action::PanUp => lens.pan(Vec2::Y * stride),
        Action::PanLeft => lens.pan(Vec2::X * stride),
        Action::PanRight => lens.pan(Vec2::NEG_X * stride),
        Action::PanDown => lens.pan(Vec2::NEG_Y * stride),
        _ => {}
    }
}

fn pan_by_stick(gamepads: Query<&Gamepad>, time: Res<Time>, mut lens: ResMut<Lens>) {
    for stick in gamepads
        .iter()
        .map(Gamepad::right_stick)
        .filter(|stick| stick.length() > 0.25)
    {
        lens.pan(stick * Vec2::new(-700.0, 700.0) * time.delta_secs());
    }
}

fn aim(
    viewport: Option<Single<(Ref<Viewport>, &ComputedNode, &UiGlobalTransform)>>,
    window: Single<&Window, With<PrimaryWindow>>,
    shark: Option<Single<&Swimmer, With<Shark>>>,
    (census, prefs, ui_scale, time): (Res<Census>, Res<Prefs>, Res<UiScale>, Res<Time>),
    mut lens: ResMut<Lens>,
) {
    let Some((kind, node, transform)) = viewport.map(Single::into_inner) else {
        lens.viewport = Rect::default();
        return;
    };
    let to_logical = window.scale_factor().recip();
    let viewport =
        Rect::from_center_size(transform.translation * to_logical, node.size() * to_logical);
    let extent = Vec2::new(census.cols() as f32, census.rows() as f32);
    let jumped = viewport != lens.viewport || extent != lens.extent;
    if kind.is_added() || extent != lens.extent {
        lens.framing = Framing::Fit;
    }
    (lens.viewport, lens.extent, lens.scenery) = (viewport, extent, *kind == Viewport::Scenery);

    // The labels sit above and to the left, so the board is set a little down and to the right.
    let (ruler, margin) = if lens.scenery {
        (0.0, 0.0)
    } else {
        (RULER * ui_scale.0, 12.0 * ui_scale.0)
    };
    let room = viewport.size() - ruler - 2.0 * margin;
    let scale = (room / (extent.max(Vec2::splat(3.0)) + 2.0 * terrain::RIM))
        .min_element()
        .max(0.05);
    lens.fitted = Shot {
        centre: extent / 2.0 - ruler / 2.0 / scale,
        scale,
    };

    match (lens.framing, shark) {
        (Framing::Fit, _) => lens.wanted = lens.fitted,
        (Framing::Follow, Some(shark)) => lens.wanted.centre = shark.at,
        _ => {}
    }
    if lens.framing != Framing::Fit {
        // No more than a margin of open water shows beyond the board's edge.
        let reach = viewport.half_size() / lens.wanted.scale
            - terrain::RIM
            - (ruler + margin) / lens.wanted.scale;
        let reach = reach.min(extent / 2.0);
        lens.wanted.centre = lens.wanted.centre.max(reach).min(extent - reach);
    }

    let (now, wanted) = (lens.now, lens.wanted);
    let ease = 1.0 - (-14.0 * time.delta_secs()).exp();
    let near = now.centre.distance(wanted.centre) * now.scale < 0.3
        && (now.scale / wanted.scale - 1.0).abs() < 0.002;
    lens.now = if jumped || near || prefs.reduced_motion {
        wanted
    } else {
        Shot {
            centre: now.centre.lerp(wanted.centre, ease),
            scale: now.scale.lerp(wanted.scale, ease),
        }
    };
}

fn look(
    (lens, prefs): (Res<Lens>, Res<Prefs>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    mut seen: ResMut<Seen>,
) {
    if !lens.is_shown() {
        seen.set_if_neq(Seen::default());
        return;
    }
    let middle = lens.to_board(window.size() / 2.0);
    let scale = Vec2::splat(lens.now.scale.recip()).extend(1.0);
    camera.set_if_neq(Transform::from_xyz(middle.x, -middle.y, 0.0).with_scale(scale));

    let cells = |corner: Vec2| corner.clamp(Vec2::ZERO, lens.extent).as_usizevec2();
    let first = cells(lens.to_board(lens.viewport.min).floor());
    let last = cells(lens.to_board(lens.viewport.max).ceil());
    seen.set_if_neq(Seen(Sight {
        region: Region {
            rows: first.y..last.y,
            cols: first.x..last.x,
        },
        scale: lens.now.scale,
        plain: prefs.plain_view && !lens.scenery,
    }));
}

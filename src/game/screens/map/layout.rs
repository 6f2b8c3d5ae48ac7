//! Where everything is on the map, in the units of its drawings, and where that is on screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::art::Habitat;
use crate::game::data::PlayerJourney;
use crate::game::state::{Screen, remove};
use crate::play::{PackEntry, SolvedCount, habitat_of};
use crate::store::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Map), lay_out)
        .add_systems(OnExit(Screen::Map), remove::<MapLayout>);
}

/// The size of one chapter's drawing.
pub(super) const BAND: Vec2 = Vec2::new(1600.0, 700.0);

/// The width of the middle of a drawing, which holds all the stops and is never cut off.
const PATH_WIDTH: f32 = 840.0;

/// Where the path ends, in the last chapter's drawing.
const PALACE_GATE: Vec2 = Vec2::new(800.0, 630.0);

#[derive(Resource)]
pub(super) struct MapLayout {
    pub chapters: Vec<Chapter>,
    pub stops: Vec<MapStop>,
    /// The curve through the main path's stops, whose parameter rises by one at each stop.
    pub path: CubicCurve<Vec2>,
    /// The stop that the player has got to.
    pub reached: usize,
    /// The size that the shark has grown to by then.
    pub shark_size: u32,
}

pub(super) struct Chapter {
    pub first: PackEntry,
    pub habitat: Habitat,
    pub solved: SolvedCount,
}

/// A level on the map.
pub(super) struct MapStop {
    pub entry: PackEntry,
    pub record: Option<Record>,
    pub at: Vec2,
    pub chapter: usize,
    /// The stop's place along the main path, or that of the stop which it branches from.
    pub along: usize,
    /// The stop's number in its chapter. A side level has none.
    pub number: Option<usize>,
}

/// Places stop `nth` of `count` in its band: out along the top, and back along the bottom.
fn place(nth: usize, count: usize) -> Vec2 {
    let top = count.div_ceil(2);
    let (part, y) = match nth.checked_sub(top) {
        None => (nth as f32 / (top.max(2) - 1) as f32, 255.0),
        Some(nth) => (
            1.0 - (nth as f32 + 0.25) / ((count - top) as f32 - 0.5),
            500.0,
        ),
    };
    Vec2::new(450.0 + 700.0 * part, y + (part * 9.0).sin() * 22.0)
}

/// Returns a side level's place: under its fork, towards the middle unless another stop is there.
fn branch(fork: Vec2, stops: &[MapStop]) -> Vec2 {
    let inward = (BAND.x / 2.0 - fork.x).signum();
    let [inner, outer] = [inward, -inward].map(|side| fork + Vec2::new(75.0 * side, 122.0));
    let is_taken = stops.iter().any(|stop| stop.at.distance(inner) < 75.0);
    if is_taken { outer } else { inner }
}

pub(super) fn lay_out(journey: PlayerJourney, mut commands: Commands) -> Result {
    let journey = journey.get();
    let (mut chapters, mut stops, mut points) =
        (Vec::new(), Vec::<MapStop>::new(), Vec::<Vec2>::new());
    for (chapter, pack) in journey.catalogue.chapters().enumerate() {
        let (count, before) = (
            pack.entries.iter().filter(|it| !it.side).count(),
            points.len(),
        );
        for entry in PackEntry::all_of(pack) {
            let (nth, is_side) = (points.len() - before, entry.file().side);
            let at = match points.last() {
                Some(&fork) if is_side => branch(fork, &stops),
                _ => *points.push_mut(place(nth, count) + Vec2::Y * BAND.y * chapter as f32),
            };
            let record = journey.record(&entry).cloned();
            let (along, number) = (points.len() - 1, (!is_side).then_some(nth + 1));
            stops.push(MapStop {
                entry,
                record,
                at,
                chapter,
                along,
                number,
            });
        }
        chapters.push(Chapter {
            first: PackEntry {
                pack: pack.clone(),
                index: 0,
            },
            habitat: habitat_of(pack),
            solved: journey.count(PackEntry::all_of(pack)),
        });
    }
    if let Some((stop, point)) = stops.last_mut().zip(points.last_mut()) {
        *point = PALACE_GATE + Vec2::Y * BAND.y * stop.chapter as f32;
        stop.at = *point;
    }
    let next = journey.reached();
    let reached = stops
        .iter()
        .position(|stop| Some(&stop.entry) == next.as_ref());
    let path = CubicCardinalSpline::new(0.6, points).to_curve()?;
    let reached = reached.unwrap_or(stops.len() - 1);
    commands.insert_resource(MapLayout {
        shark_size: journey.catalogue.size_at(&stops[reached].entry),
        chapters,
        stops,
        path,
        reached,
    });
    Ok(())
}

/// The part of the screen that scrolls.
#[derive(Component)]
pub(super) struct MapScroll;

#[derive(SystemParam)]
pub(super) struct MapView<'w, 's> {
    node: Single<'w, 's, &'static ComputedNode, With<MapScroll>>,
    transform: Single<'w, 's, &'static UiGlobalTransform, With<MapScroll>>,
    scroll: Single<'w, 's, &'static mut ScrollPosition, With<MapScroll>>,
    window: Single<'w, 's, &'static Window>,
    ui_scale: Res<'w, UiScale>,
    layout: Res<'w, MapLayout>,
}

impl MapView<'_, '_> {
    /// Returns the interface's pixels to a map unit. A narrow window cuts off the sides.
    pub fn zoom(&self) -> f32 {
        let width = self.window.width() / self.ui_scale.0;
        (width / BAND.x).max((width / PATH_WIDTH).min(0.75))
    }

    /// Returns the window's pixels to a map unit.
    pub fn scale(&self) -> f32 {
        self.zoom() * self.ui_scale.0
    }

    pub fn height(&self) -> f32 {
        self.layout.chapters.len() as f32 * BAND.y * self.zoom()
    }

    /// Returns where a point is in the scrolling part of the interface.
    pub fn to_node(&self, point: Vec2) -> Vec2 {
        (point - Vec2::X * BAND.x / 2.0) * self.zoom()
            + Vec2::X * self.window.width() / self.ui_scale.0 / 2.0
    }

    pub fn to_window(&self, point: Vec2) -> Vec2 {
        let top = (self.transform.translation.y - self.node.size().y / 2.0)
            * self.node.inverse_scale_factor();
        let scrolled = self.scroll.y.min(self.height() - self.seen()).max(0.0);
        (self.to_node(point) + Vec2::Y * (top - scrolled)) * self.ui_scale.0
    }

    /// Returns whether anything within `reach` of `point` is in the window.
    pub fn shows(&self, point: Vec2, reach: f32) -> bool {
        let reach = reach * self.scale();
        (-reach..self.window.height() + reach).contains(&self.to_window(point).y)
    }

    /// Scrolls `point` to the middle, and returns whether the map has been laid out yet.
    pub fn centre_on(&mut self, point: Vec2) -> bool {
        self.scroll.y = (self.to_node(point).y - self.seen() / 2.0).max(0.0);
        self.node.content_size().y * self.node.inverse_scale_factor() > self.height() / 2.0
    }

    /// Scrolls just far enough to leave room above and below `point`.
    pub fn reveal(&mut self, point: Vec2) {
        let (middle, slack) = (
            self.to_node(point).y - self.seen() / 2.0,
            self.seen() * 0.22,
        );
        self.scroll.y = self.scroll.y.clamp(middle - slack, middle + slack).max(0.0);
    }

    fn seen(&self) -> f32 {
        self.node.size().y * self.node.inverse_scale_factor()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_stops_of_a_chapter_touch() {
        for count in 1..=12 {
            for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
                assert!(
                    place(a, count).distance(place(b, count)) > 110.0,
                    "{a} and {b} of {count}"
                );
            }
        }
    }
}

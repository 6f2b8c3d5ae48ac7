//! Fingers on a touch screen.
//!
//! One finger works the mouse's pointer, so that all that a mouse can do or be told needs no more
//! code. It presses only once it is known to be a tap or a drag, and not a hold, scroll, swipe or pinch.

use std::collections::VecDeque;

use bevy::camera::RenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::picking::PickingSystems;
use bevy::picking::hover::HoverMap;
use bevy::picking::input::PointerInputSettings;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::TakesActions;
use crate::game::input::{Action, CancelGestures};
use crate::game::state::InputContext;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PointerInputSettings {
        is_touch_enabled: false,
        ..default()
    })
    .add_systems(First, follow_fingers.in_set(PickingSystems::Input));
}

/// What fingers do that a mouse cannot.
#[derive(Event, Clone, Copy)]
pub enum Finger {
    At(Vec2),
    Lifted,
    /// Two fingers have moved. `middle` is now between them.
    Pinch {
        middle: Vec2,
        pan: Vec2,
        zoom: f32,
    },
}

/// A finger that strays less than this many logical pixels has not moved.
const SLOP: f32 = 10.0;
/// A finger that stays for this many seconds is asking about something, and does not tap it.
const HOLD: f32 = 0.6;
/// A slow frame counts for no more than this towards a hold, or it could turn a tap into one.
const LONGEST_FRAME: f32 = 0.1;
const OFF_SCREEN: Vec2 = Vec2::splat(-1000.0);

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    /// One finger has been still for this many seconds.
    Still(f32),
    Drag,
    Scroll,
    /// The finger has steered one step, and does no more until it is lifted.
    Swiped,
    Pinch,
    /// The last finger has gone, and the pointer is to follow it.
    Over,
}

#[derive(Default)]
struct Hand {
    waiting: VecDeque<TouchInput>,
    fingers: Vec<(u64, Vec2)>,
    gesture: Gesture,
}

/// The mouse's pointer, and what is under it.
#[derive(SystemParam)]
struct MousePointer<'w, 's> {
    inputs: MessageWriter<'w, PointerInput>,
    window: Single<'w, 's, Entity, With<PrimaryWindow>>,
    hovered: Res<'w, HoverMap>,
    parents: Query<'w, 's, &'static ChildOf>,
    areas: Query<'w, 's, &'static ComputedNode, With<ScrollArea>>,
    boards: Query<'w, 's, (), With<TakesActions>>,
    context: Res<'w, State<InputContext>>,
    scale: Res<'w, UiScale>,
    position: Local<'s, Vec2>,
}

impl MousePointer<'_, '_> {
    fn send(&mut self, action: PointerAction) {
        if let Some(target) = RenderTarget::default().normalize(Some(*self.window)) {
            let position = *self.position;
            let location = Location { target, position };
            self.inputs
                .write(PointerInput::new(PointerId::Mouse, location, action));
        }
    }

    fn move_to(&mut self, position: Vec2) {
        let delta = position - std::mem::replace(&mut *self.position, position);
        self.send(PointerAction::Move { delta });
    }

    fn scroll(&mut self, by: Vec2) {
        let [x, y] = (by / self.scale.0).into();
        let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
        self.send(PointerAction::Scroll { unit, x, y, phase });
    }

    fn targets(&self) -> impl Iterator<Item = Entity> {
        let hits = self.hovered.get(&PointerId::Mouse).into_iter();
        hits.flat_map(|hits| hits.keys().copied())
    }

    fn can_scroll(&self, way: Vec2) -> bool {
        let axis = way.abs().max_position();
        let with_ancestors = |target| {
            [target]
                .into_iter()
                .chain(self.parents.iter_ancestors(target))
        };
        let mut areas = self
            .areas
            .iter_many(self.targets().flat_map(with_ancestors));
        areas.any(|area| area.content_size()[axis] > area.size()[axis] + 1.0)
    }

    fn can_steer(&self) -> bool {
        *self.context == InputContext::Race && self.targets().any(|it| self.boards.contains(it))
    }
}

fn follow_fingers(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut pointer: MousePointer,
    mut hand: Local<Hand>,
    mut commands: Commands,
) {
    for event in events.read() {
        if let WindowEvent::TouchInput(touch) = event {
            hand.waiting.push_back(*touch);
        }
    }
    match &mut hand.gesture {
        Gesture::Still(seconds) => *seconds += time.delta_secs().min(LONGEST_FRAME),
        Gesture::Over => {
            pointer.move_to(OFF_SCREEN);
            hand.gesture = Gesture::None;
        }
        _ => {}
    }
    // Picking looks under the pointer once a frame, so a frame takes only one change of gesture.
    while let Some(touch) = hand.waiting.pop_front() {
        let before = hand.gesture;
        match touch.phase {
            TouchPhase::Started => hand.put_down(touch, &mut pointer, &mut commands),
            TouchPhase::Moved => hand.slide(touch, &mut pointer, &mut commands),
            TouchPhase::Ended | TouchPhase::Canceled => {
                hand.lift(touch, &mut pointer, &mut commands)
            }
        }
        if hand.gesture != before {
            break;
        }
    }
}

impl Hand {
    fn put_down(&mut self, touch: TouchInput, pointer: &mut MousePointer, commands: &mut Commands) {
        self.fingers.retain(|&(id, _)| id != touch.id);
        self.fingers.push((touch.id, touch.position));
        if self.fingers.len() == 1 {
            self.gesture = Gesture::Still(0.0);
            pointer.move_to(touch.position);
            commands.trigger(Finger::At(touch.position));
        } else {
            self.gesture = Gesture::Pinch;
            commands.trigger(CancelGestures);
        }
    }

    fn slide(&mut self, touch: TouchInput, pointer: &mut MousePointer, commands: &mut Commands) {
        let Some(index) = self.fingers.iter().position(|&(id, _)| id == touch.id) else {
            return;
        };
        let (from, to) = (self.fingers[index].1, touch.position);
        match self.gesture {
            Gesture::Still(_) if from.distance(to) < SLOP => return,
            Gesture::Still(seconds) => {
                self.gesture = set_off(to - from, seconds >= HOLD, pointer, commands);
                return self.waiting.push_front(touch);
            }
            Gesture::Drag => {
                pointer.move_to(to);
                commands.trigger(Finger::At(to));
            }
            Gesture::Scroll => pointer.scroll(to - from),
            Gesture::Pinch if let [_, _] = self.fingers[..] => {
                let other = self.fingers[1 - index].1;
                commands.trigger(Finger::Pinch {
                    middle: to.midpoint(other),
                    pan: (to - from) / 2.0,
                    zoom: to.distance(other).max(SLOP) / from.distance(other).max(SLOP),
                });
            }
            _ => {}
        }
        self.fingers[index].1 = to;
    }

    fn lift(&mut self, touch: TouchInput, pointer: &mut MousePointer, commands: &mut Commands) {
        self.fingers.retain(|&(id, _)| id != touch.id);
        match self.gesture {
            _ if touch.phase == TouchPhase::Canceled => commands.trigger(CancelGestures),
            Gesture::Still(seconds) if seconds < HOLD => {
                pointer.send(PointerAction::Press(PointerButton::Primary));
                pointer.send(PointerAction::Release(PointerButton::Primary));
            }
            Gesture::Drag => pointer.send(PointerAction::Release(PointerButton::Primary)),
            _ => {}
        }
        if self.fingers.is_empty() {
            self.gesture = Gesture::Over;
            commands.trigger(Finger::Lifted);
        }
    }
}

/// Decides what a finger that has begun to move is doing. After a hold it always drags.
fn set_off(
    way: Vec2,
    is_held: bool,
    pointer: &mut MousePointer,
    commands: &mut Commands,
) -> Gesture {
    if pointer.can_steer() {
        commands.trigger(
            match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
                (true, true, _) => Action::Right,
                (true, false, _) => Action::Left,
                (false, _, true) => Action::Down,
                (false, _, false) => Action::Up,
            },
        );
        Gesture::Swiped
    } else if !is_held && pointer.can_scroll(way) {
        Gesture::Scroll
    } else {
        pointer.send(PointerAction::Press(PointerButton::Primary));
        Gesture::Drag
    }
}

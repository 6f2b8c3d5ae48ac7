//! Draws fewer frames, or none, when nobody is looking or nothing is happening.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings, WinitUserEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Minimised>()
        .init_resource::<KeepAwake>()
        .init_resource::<Ambience>()
        .add_systems(Last, choose_pace.run_if(resource_exists::<WinitSettings>));
}

/// Lets another thread wake the event loop.
#[derive(Resource, Clone, Default)]
pub(super) struct Waker {
    /// The event loop's proxy, which is empty until there is an event loop.
    proxy: Arc<OnceLock<EventLoopProxy<WinitUserEvent>>>,
    woken: Arc<AtomicBool>,
}

impl Waker {
    pub fn wake(&self) {
        self.woken.store(true, Ordering::Relaxed);
        if let Some(proxy) = self.proxy.get() {
            // This fails only when the game has quit.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

#[derive(Resource, Default, PartialEq)]
pub struct Minimised(pub bool);

/// Whether there is something worth drawing while the player is in another window.
#[derive(Resource, Default)]
pub struct KeepAwake(pub bool);

/// Marks an entity that keeps a focused window drawing at full rate for as long as it exists.
#[derive(Component)]
pub struct InMotion;

/// What still moves when nothing is happening.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Ambience {
    #[default]
    Moving,
    /// The background moves, but every frame is drawn by the processor.
    Costly,
    Still,
}

/// How long frames go on after the last event, for animations and delayed saves to finish.
const LINGER: Duration = Duration::from_secs(3);
/// How long a focused window is left alone before it draws fewer frames.
const IDLE_AFTER: Duration = Duration::from_secs(30);
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// The real time at which the window was last active.
#[derive(Default)]
struct WindowActivity {
    /// When there was last input, or something running.
    work: Duration,
    /// When there was last input, or a task finished.
    event: Duration,
    /// Whether a gamepad is in use. It cannot wake the event loop, so the window then never idles.
    is_on_pad: bool,
}

impl WindowActivity {
    /// Returns how long a focused window waits between frames, if it does. Any event ends the wait.
    fn idle_wait(&self, now: Duration, ambience: Ambience, has_pad: bool) -> Option<Duration> {
        let is_idle = now > self.work + IDLE_AFTER && now > self.event + LINGER;
        (is_idle && !(self.is_on_pad && has_pad)).then_some(match ambience {
            Ambience::Moving => FRAME * 3,
            Ambience::Still if !has_pad => LONGEST_WAIT,
            Ambience::Costly | Ambience::Still => FRAME * 30,
        })
    }
}

fn choose_pace(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut events: MessageReader<WindowEvent>,
    mut pad_events: MessageReader<GamepadEvent>,
    awake: Res<KeepAwake>,
    waker: Res<Waker>,
    proxy: Res<EventLoopProxyWrapper>,
    in_motion: Query<(), With<InMotion>>,
    pads: Query<(), With<Gamepad>>,
    time: Res<Time<Real>>,
    ambience: Res<Ambience>,
    mut last: Local<WindowActivity>,
    mut minimised: ResMut<Minimised>,
    mut settings: ResMut<WinitSettings>,
    _main_thread: NonSendMarker,
) {
    let ((entity, window), now) = (*window, time.elapsed());
    waker.proxy.get_or_init(|| proxy.clone());
    // Raw mouse motion is reported wherever on the desktop it happens.
    let is_aimed_here = |event: &&WindowEvent| !matches!(event, WindowEvent::MouseMotion(_));
    let had_input = events.read().filter(is_aimed_here).count() > 0;
    let is_press = |event: &&GamepadEvent| !matches!(event, GamepadEvent::Connection(_));
    let had_pad_input = pad_events.read().filter(is_press).count() > 0;
    last.is_on_pad = had_pad_input || (last.is_on_pad && !had_input);
    if had_input || awake.0 || !in_motion.is_empty() {
        last.work = now;
    }
    if waker.woken.swap(false, Ordering::Relaxed) || had_input {
        last.event = now;
    }
    let is_minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized())
            == Some(true);
    minimised.set_if_neq(Minimised(is_minimised));

    let busy = (awake.0 && !is_minimised) || now < last.event + LINGER;
    settings.unfocused_mode =
        UpdateMode::reactive_low_power(if busy { FRAME } else { LONGEST_WAIT });
    let idle_wait = last.idle_wait(now, *ambience, !pads.is_empty());
    settings.focused_mode =
        idle_wait.map_or(UpdateMode::Continuous, UpdateMode::reactive_low_power);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_idle_window_waits_as_long_between_frames_as_what_moves_in_it_allows() {
        let (last, at) = (WindowActivity::default(), Duration::from_secs);
        assert_eq!(last.idle_wait(at(29), Ambience::Still, false), None);
        let waits = [Ambience::Moving, Ambience::Costly, Ambience::Still];
        let waits = waits.map(|ambience| last.idle_wait(at(31), ambience, false).unwrap());
        assert!(waits.is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn a_gamepad_is_never_slept_through() {
        let (mut last, later) = (WindowActivity::default(), Duration::from_secs(99));
        assert!(last.idle_wait(later, Ambience::Still, true).unwrap() < Duration::from_secs(1));
        last.is_on_pad = true;
        assert_eq!(last.idle_wait(later, Ambience::Still, true), None);
    }
}

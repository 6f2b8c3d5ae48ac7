//! Stops drawing frames that nobody is looking at.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings, WinitUserEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Minimised>()
        .init_resource::<KeepAwake>()
        .add_systems(Last, choose_pace.run_if(resource_exists::<WinitSettings>));
}

/// Lets another thread rouse a resting game.
#[derive(Resource, Clone, Default)]
pub(super) struct Waker {
    /// Empty until there is an event loop.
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

/// How long frames go on after the last event, for animations and delayed saves to finish.
const LINGER: Duration = Duration::from_secs(3);

fn choose_pace(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut events: MessageReader<WindowEvent>,
    (awake, waker, proxy): (Res<KeepAwake>, Res<Waker>, Res<EventLoopProxyWrapper>),
    time: Res<Time<Real>>,
    mut last_event: Local<Duration>,
    mut minimised: ResMut<Minimised>,
    mut settings: ResMut<WinitSettings>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    waker.proxy.get_or_init(|| proxy.clone());
    // Raw mouse motion is reported wherever on the desktop it happens.
    let stirred = events
        .read()
        .filter(|event| !matches!(event, WindowEvent::MouseMotion(_)))
        .count()
        > 0;
    if waker.woken.swap(false, Ordering::Relaxed) || stirred {
        *last_event = time.elapsed();
    }
    let is_minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized())
            == Some(true);
    minimised.set_if_neq(Minimised(is_minimised));

    let busy = (awake.0 && !is_minimised) || time.elapsed() < *last_event + LINGER;
    let wait = if busy {
        Duration::from_secs(1) / 60
    } else {
        Duration::from_secs(60)
    };
    settings.unfocused_mode = UpdateMode::reactive_low_power(wait);
}

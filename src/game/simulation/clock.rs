//! Whether time runs, and how fast.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_observer(set_clock)
        .add_systems(
            RunFixedMainLoop,
            set_timestep
                .run_if(resource_changed::<Clock>)
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
        );
}

/// Whether ticks run, and how fast. Only [`SetClock`] changes this.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    playing: bool,
    held: bool,
    lingering: bool,
    speed: Speed,
    stop_at: Option<usize>,
}

#[derive(Event, Clone, Copy)]
pub enum SetClock {
    /// Runs until the hunt ends, or a race runs out of moves.
    Run,
    Pause,
    /// Holds or releases the clock, which afterwards goes on as it was.
    Hold(bool),
    /// Puts off the next tick while this is set, though the clock counts as running.
    Linger(bool),
    Speed(Speed),
    /// Pauses on exactly this second's tick, however many ticks are due in that frame.
    StopAt(Option<usize>),
    Reset,
}

impl Clock {
    pub fn is_running(&self) -> bool {
        self.playing && !self.held
    }

    /// Returns whether the clock runs too fast for the player to follow each meal.
    pub fn is_hurried(&self) -> bool {
        self.is_running() && self.speed.doublings() > 2
    }

    pub(super) fn is_ticking(&self) -> bool {
        self.is_running() && !self.lingering
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub(super) fn stop_at(&self) -> Option<usize> {
        self.stop_at
    }
}

fn set_clock(set: On<SetClock>, mut clock: ResMut<Clock>) {
    let mut next = *clock;
    match *set {
        SetClock::Run => next.playing = true,
        SetClock::Pause => next.playing = false,
        SetClock::Hold(held) => next.held = held,
        SetClock::Linger(lingering) => next.lingering = lingering,
        SetClock::Speed(speed) => next.speed = speed,
        SetClock::StopAt(second) => next.stop_at = second,
        SetClock::Reset => next = default(),
    }
    clock.set_if_neq(next);
}

/// A power of two times the usual speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Speed(i8);

impl Speed {
    pub const SLOWEST: Self = Self(-2);
    /// The fastest that a level can be set to open at.
    pub const FASTEST_KEPT: Self = Self(4);
    /// The top speed, which finishes a full 256×256 board in about a minute.
    pub const FASTEST: Self = Self(9);

    pub fn new(doublings: i8) -> Self {
        Self(doublings).clamp(Self::SLOWEST, Self::FASTEST)
    }

    pub fn doublings(self) -> i8 {
        self.0
    }

    pub fn ticks_per_second(self) -> f32 {
        3.0 * 2f32.powi(self.0.into())
    }

    pub fn label(self) -> String {
        match self.0 {
            -2 => "¼×".into(),
            -1 => "½×".into(),
            doublings => format!("{}×", 1 << doublings),
        }
    }
}

/// Applies the speed to the fixed timestep and not virtual time, so animations keep their pace.
fn set_timestep(clock: Res<Clock>, mut time: ResMut<Time<Fixed>>) {
    // Time owed at a slow speed would otherwise be paid as a burst of ticks at a fast one.
    let owed = time.overstep_fraction_f64().min(1.0);
    let overstep = time.overstep();
    time.discard_overstep(overstep);
    if clock.is_running() {
        time.set_timestep_hz(clock.speed.ticks_per_second().into());
        let carried = time.timestep().mul_f64(owed);
        time.accumulate_overstep(carried);
    } else {
        // Bevy drops old messages only after a fixed step, so an idle clock must keep stepping.
        time.set_timestep_hz(30.0);
    }
}

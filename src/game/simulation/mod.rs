//! The board as entities, and the tick that moves the hunters. It needs no window.
//!
//! [`Simulation`] holds the state of the `rules`. Each tick asks it for one step and carries the
//! answer to the entities; loading or seeking replaces it and reconciles them.

mod clock;
mod entities;
mod ghost;
mod load;
mod model;
mod passages;
mod tick;

use bevy::prelude::*;

pub use clock::{Clock, SetClock, Speed};
pub use entities::{CellIndex, Fish, MainShark, Passable, Placed, Position, SharkState, Terrain};
pub use ghost::{Ghost, ShownGhost};
pub use load::{LoadSimulation, Loaded};
pub use model::Simulation;
pub use tick::{Ate, MoveQueue, Moved, TickOnce};

pub fn plugin(app: &mut App) {
    app.init_resource::<Simulation>()
        .init_resource::<CellIndex>()
        .add_plugins((clock::plugin, ghost::plugin, load::plugin, tick::plugin));
}

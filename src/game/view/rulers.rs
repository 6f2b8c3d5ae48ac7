//! Row and column numbers.

use bevy::prelude::*;

use super::sheet::Sheet;
use super::{Depth, Draw, Lens, Seen};
use crate::art::overlay::Overlay;
use crate::art::terrain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Rulers, Sheet::default(), Depth::Rulers.transform()));
    })
    .add_systems(Update, draw_rulers.in_set(Draw::Scene));
}

#[derive(Component)]
struct Rulers;

/// How thick a strip of numbers is, in the interface's pixels.
pub(super) const RULER: f32 = 22.0;

/// They lie along the board's edge, or the viewport's when that is nearer.
fn draw_rulers(
    (lens, seen, ui_scale): (Res<Lens>, Res<Seen>, Res<UiScale>),
    mut sheet: Single<&mut Sheet, With<Rulers>>,
) {
    let mut overlay = Overlay::default();
    if lens.is_shown() && !lens.is_scenery() {
        let strip = RULER * ui_scale.0 / lens.scale();
        let corner = lens
            .to_board(lens.viewport().min)
            .max(Vec2::splat(-terrain::RIM - strip));
        overlay.rulers(&seen, corner.into(), strip);
    }
    sheet.set_if_neq(Sheet(overlay.over));
}

//! How a race stands against the ghost.

use bevy::prelude::*;

use crate::art::{Drawing, Icon};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::state::PlayPhase;
use crate::game::ui::{Panel, TextStyle};
use crate::phrase;
use crate::rules::Score;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(PlayPhase::Racing)),
    );
}

#[derive(Component)]
pub struct Standings;

fn show(mut panel: Panel<Standings>, play: Res<CurrentPlay>) {
    panel.show(|ui| {
        let Some((steering, hunt)) = play.steering().and_then(|it| Some((it, it.hunt()?))) else {
            return;
        };
        let moves = steering.race().moves().len();
        let yours = Score {
            moves,
            ..steering.race().score()
        };
        let ghosts = Score {
            meals: hunt.meals_by(moves),
            moves: moves.min(hunt.seconds()),
        };
        let goal = phrase!("race-goal", score = explain::score(hunt.score()));
        ui.captioned(Drawing::Icon(Icon::Flag), 26.0, TextStyle::STRONG, goal);
        if steering.can_eat_more {
            ui.small(phrase!("race-meals-first"));
        }
        let yours = phrase!("race-yours", score = explain::score(yours));
        ui.captioned(Drawing::Bones, 26.0, TextStyle::BODY, yours);
        let ghosts = phrase!("race-ghosts", score = explain::score(ghosts));
        ui.captioned(Drawing::Icon(Icon::Ghost), 26.0, TextStyle::BODY, ghosts);
    });
}

//! Surprise me: a few puzzles climbed from the board in hand, to choose from.

use std::sync::Arc;

use bevy::prelude::*;

use super::document::Document;
use crate::art::Icon;
use crate::art::pieces::piece_drawing;
use crate::editing::Edit;
use crate::game::platform::fresh_seed;
use crate::game::requests::Notice;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, CardGrid, CloseModal, FirstFocus, Thumbnail, open_modal, theme};
use crate::game::widgets::{card, with_progress};
use crate::level::{Level, Problem};
use crate::phrase;
use crate::solver::{self, Surprise};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(climb)
        .add_observer(offer)
        .add_observer(adopt);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct SurpriseMe;

#[derive(Event)]
struct Found(Vec<Surprise>);

#[derive(Component)]
struct Offers(Vec<Arc<Level>>);

#[derive(Event, Clone, Debug, PartialEq)]
struct Adopt(usize);

fn climb(_: On<SurpriseMe>, document: Res<Document>, mut commands: Commands) {
    let (draft, locked) = (document.draft().clone(), document.workings().locked.clone());
    if draft.sea().is_none() {
        let problem = Problem::NoShark.phrase();
        return commands.trigger(Notice::Brief(phrase!("editor-not-valid", problem)));
    }
    commands.queue(with_progress(
        phrase!("surprise-climbing"),
        move |control| {
            let found = solver::surprise(&draft, &locked, fresh_seed(), control);
            (!found.is_empty())
                .then_some(Found(found))
                .ok_or(phrase!("surprise-nothing"))
        },
    ));
}

fn offer(found: On<Found>, mut commands: Commands) {
    const PICTURE: f32 = CardGrid::CARD.x - 2.0 * theme::MEDIUM;
    let levels = Vec::from_iter(found.0.iter().map(|it| Arc::new(it.level.clone())));
    open_modal(&mut commands, phrase!("surprise-title"), 730.0, |ui| {
        ui.body(phrase!("surprise-about"));
        let row = ui
            .row(theme::MEDIUM)
            .align(AlignItems::Stretch)
            .with(FirstFocus);
        for (index, (surprise, level)) in found.0.iter().zip(&levels).enumerate() {
            let slot = row.child().width(px(CardGrid::CARD.x + 6.0));
            let card = card(slot, ButtonSpec::sends(Adopt(index))).border(2.0, theme::RAISED);
            card.child()
                .size(PICTURE, PICTURE)
                .centred()
                .with(Thumbnail(level.clone()));
            let hand = card.wrapping(2.0);
            for &piece in level
                .challenge
                .puzzle()
                .iter()
                .flat_map(|puzzle| &puzzle.pieces)
            {
                hand.picture(piece_drawing(piece), 22.0);
            }
            card.strong(phrase!(
                "surprise-solutions",
                solutions = surprise.solutions
            ));
            card.small(match surprise.deep {
                true => phrase!("surprise-deep"),
                false => phrase!("surprise-shallow"),
            });
        }
        let again = ButtonSpec::sends(SurpriseMe).after(CloseModal);
        ui.button(again.face(Icon::Wand, phrase!("surprise-again")));
    })
    .insert((Offers(levels), DespawnOnExit(Screen::Editor)));
}

fn adopt(
    adopt: On<Adopt>,
    offers: Single<&Offers>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    if let Some(level) = offers.0.get(adopt.0) {
        let cells = document.workings().locked.iter().copied().collect();
        let replace = Edit::Replace(level.draft().clone());
        document.apply(Edit::all([
            replace,
            Edit::Lock {
                cells,
                locked: true,
            },
        ]));
        commands.trigger(CloseModal);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Opening, headless};
    use crate::level::Draft;
    use crate::rules::Cell;
    use crate::rules::testing::sea;
    use crate::store::Home;

    #[test]
    fn a_surprise_that_is_chosen_keeps_the_locks_and_is_one_step_to_undo() {
        let home = tempfile::tempdir().unwrap();
        let mut app = headless(Home::at(home.path()), Opening::Editor(None));
        (0..3).for_each(|_| app.update());
        let (world, cells) = (app.world_mut(), vec![Cell::new(0, 1)]);
        world.resource_mut::<Document>().apply(Edit::Lock {
            cells,
            locked: true,
        });
        let before = world.resource::<Document>().draft().clone();

        let level = Level::new(Draft::of_sea(&sea(&["S.1"]))).unwrap();
        let draft = level.draft().clone();
        world.trigger(Found(vec![Surprise {
            level,
            solutions: 1,
            deep: true,
        }]));
        world.flush();
        world.trigger(Adopt(0));
        let mut document = world.resource_mut::<Document>();
        assert_eq!(
            (document.draft(), document.workings().locked.len()),
            (&draft, 1)
        );
        document.undo();
        assert_eq!(*document.draft(), before);
    }
}

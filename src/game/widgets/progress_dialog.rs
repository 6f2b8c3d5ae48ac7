//! A task that the player waits for, behind a progress bar that can be cancelled.

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

use crate::control::Control;
use crate::game::platform::{BackgroundTask, InMotion, Tasks};
use crate::game::requests::Notice;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, CloseModal, FirstFocus, open_modal, theme};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(GameSystems::Logic));
}

/// On the bar itself, so that closing the dialog drops the task and so cancels it.
#[derive(Component)]
#[require(InMotion = InMotion)]
pub struct ProgressDialog(BackgroundTask<Outcome>);

/// Not a `CommandQueue`, which would log a warning when a cancelled task dropped it.
type Outcome = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// A command that does `work` in the background, and then triggers its event or shows its error.
pub fn with_progress<E>(
    title: Phrase,
    work: impl FnOnce(&Control) -> Result<E, Phrase> + Send + 'static,
) -> impl Command<Out = ()>
where
    E: for<'a> Event<Trigger<'a> = GlobalTrigger>,
{
    move |world: &mut World| {
        let task = world.resource::<Tasks>().spawn(|control| -> Outcome {
            match work(control) {
                Ok(event) => Box::new(|world| world.trigger(event)),
                Err(problem) => Box::new(|world| world.trigger(Notice::Problem(problem))),
            }
        });
        let screen = *world.resource::<State<Screen>>().get();
        open_modal(&mut world.commands(), title, 380.0, |ui| {
            let track = ui.child().height(px(12)).boxed(0.0, theme::WELL);
            track
                .child()
                .boxed(0.0, theme::ACCENT)
                .once(ProgressDialog(task));
            ui.button(ButtonSpec::sends(CloseModal).label(phrase!("button-cancel")))
                .with(FirstFocus);
        })
        .insert(DespawnOnExit(screen));
    }
}

fn follow(
    mut bars: Query<(Entity, &mut ProgressDialog, &mut Node)>,
    parents: Query<&ChildOf>,
    mut commands: Commands,
) {
    for (bar, mut dialog, mut node) in &mut bars {
        node.width = percent(dialog.0.progress() * 100.0);
        let outcome = dialog.0.poll();
        if !dialog.0.is_pending() {
            commands.entity(parents.root_ancestor(bar)).despawn();
        }
        if let Some(outcome) = outcome {
            commands.queue(outcome);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::*;
    use crate::game::{Inspection, Opening, headless};
    use crate::store::Home;

    #[test]
    fn a_task_that_panics_is_reported_and_its_dialog_closes() {
        let home = tempfile::tempdir().unwrap();
        let mut app = headless(Home::at(home.path()), Opening::Title);
        app.update();
        let work = |_: &Control| -> Result<CloseModal, Phrase> { panic!("on purpose") };
        app.world_mut()
            .commands()
            .queue(with_progress(Phrase::verbatim("Busy"), work));

        let (mut dialogs, started) = (app.world_mut().query::<&ProgressDialog>(), Instant::now());
        while !Inspection::of(app.world_mut()).says("sharkling.log")
            || dialogs.iter(app.world()).count() > 0
        {
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "it is still waiting"
            );
            app.update();
        }
    }
}

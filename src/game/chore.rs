//! Slow work that the player waits for, behind a progress bar that can be cancelled.

use bevy::prelude::*;

use super::Frame;
use super::job::Job;
use super::rest::Waker;
use super::screens::Screen;
use super::ui::{Build, CloseModal, Control, FirstFocus, open_modal, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Frame::Play));
}

type Then = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// A command that does `work` in the background, and `then` with its result.
pub struct Chore {
    title: Phrase,
    work: Box<dyn FnOnce(&solver::Control) -> Then + Send>,
}

impl Chore {
    pub fn new<T: Send + Sync + 'static>(
        title: Phrase,
        work: impl FnOnce(&solver::Control) -> T + Send + 'static,
        then: impl FnOnce(&mut World, T) + Send + Sync + 'static,
    ) -> Self {
        let work = move |control: &solver::Control| -> Then {
            let result = work(control);
            Box::new(move |world| then(world, result))
        };
        Self {
            title,
            work: Box::new(work),
        }
    }
}

/// On the modal, so that closing it drops the job and so cancels it.
#[derive(Component)]
struct Waiting {
    job: Job<Then>,
    bar: Entity,
}

impl Command for Chore {
    type Out = ();

    fn apply(self, world: &mut World) {
        let job = Job::start(world.resource::<Waker>(), self.work);
        let (screen, mut bar) = (
            *world.resource::<State<Screen>>().get(),
            Entity::PLACEHOLDER,
        );
        let mut commands = world.commands();
        let mut modal = open_modal(&mut commands, self.title, 380.0, |ui| {
            ui.group(
                theme::boxed(
                    Node {
                        height: px(12),
                        ..default()
                    },
                    0.0,
                    theme::WELL,
                ),
                |ui| {
                    bar = ui.spawn(theme::boxed(default(), 0.0, theme::ACCENT)).id();
                },
            );
            ui.control(
                Control::new("Cancel", |world| world.trigger(CloseModal))
                    .label(phrase!("button-cancel")),
            )
            .insert(FirstFocus);
        });
        modal.insert((Waiting { job, bar }, DespawnOnExit(screen)));
        world.flush();
    }
}

fn follow(
    mut chores: Query<(Entity, &mut Waiting)>,
    mut bars: Query<&mut Node>,
    mut commands: Commands,
) {
    for (modal, mut waiting) in &mut chores {
        if let Ok(mut bar) = bars.get_mut(waiting.bar) {
            bar.width = percent(waiting.job.progress() * 100.0);
        }
        if let Some(then) = waiting.job.poll() {
            commands.entity(modal).despawn();
            commands.queue(then);
        }
    }
}

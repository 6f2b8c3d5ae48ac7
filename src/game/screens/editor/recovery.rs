//! A draft in the store that follows every edit, and is offered back after a crash.

use bevy::prelude::*;

use crate::art::Icon;
use crate::editing::{Destination, EditingCommand, Unsaved};
use crate::game::data::DataStore;
use crate::game::platform::WriteQueue;
use crate::game::ui::{ButtonSpec, Dialog};
use crate::phrase;
use crate::play::name_or_untitled;
use crate::store::{AbandonedDraft, Recovery};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecoveryQueue>()
        .add_systems(PostStartup, offer);
}

#[derive(Resource, Deref)]
pub(super) struct RecoveryQueue(WriteQueue<RecoveryChange>);

pub(super) enum RecoveryChange {
    Keep(Option<Unsaved>),
    Forget(AbandonedDraft),
}

impl FromWorld for RecoveryQueue {
    fn from_world(world: &mut World) -> Self {
        let mut recovery = Recovery::new(world.resource::<DataStore>());
        Self(WriteQueue::new(world.resource(), move |changes| {
            let (mut latest, mut abandoned) = (None, Vec::new());
            for change in changes {
                match change {
                    RecoveryChange::Keep(work) => latest = Some(work),
                    RecoveryChange::Forget(abandoned_draft) => abandoned.push(abandoned_draft),
                }
            }
            match latest {
                Some(Some(work)) => recovery.write(&work.draft, work.file.as_ref(), work.notes)?,
                Some(None) => recovery.clear(),
                None => {}
            }
            abandoned.iter().for_each(AbandonedDraft::discard);
            Ok(())
        }))
    }
}

/// One draft is offered a run, since the editor holds one. Any others wait for later runs.
fn offer(store: Res<DataStore>, mut commands: Commands) {
    let Some(abandoned_draft) = Recovery::abandoned(&store).into_iter().next() else {
        return;
    };
    let name = name_or_untitled(&abandoned_draft.draft.name);
    let recover = EditingCommand::Go(Destination::Recover(Box::new(abandoned_draft.clone())));
    commands.trigger(
        Dialog::new(phrase!("recover-title"))
            .says(phrase!("recover-ask", name))
            .choice(ButtonSpec::new(recover, Icon::Undo, phrase!("recover-yes")).primary())
            .choice(ButtonSpec::new(
                EditingCommand::Forget(abandoned_draft),
                Icon::Trash,
                phrase!("unsaved-discard"),
            ))
            .dismiss(phrase!("recover-later"))
            .lasting(),
    );
}

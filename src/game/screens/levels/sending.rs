//! Exporting or copying a pack, after a look for levels that a friend could not win.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::requests::{CopyText, Export};
use crate::game::ui::{ButtonSpec, Dialog, WaitCommands};
use crate::job::Job;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::PackEntry;
use crate::store::Pack;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send);
}

/// A warning names at most this many levels.
const NAMED: usize = 6;

#[derive(Event, Clone, PartialEq)]
pub(super) struct SendPack {
    pack: Arc<Pack>,
    is_to_file: bool,
    is_checked: bool,
}

impl SendPack {
    pub fn to_file(pack: &Arc<Pack>) -> Self {
        Self {
            pack: pack.clone(),
            is_to_file: true,
            is_checked: false,
        }
    }

    pub fn to_clipboard(pack: &Arc<Pack>) -> Self {
        Self {
            is_to_file: false,
            ..Self::to_file(pack)
        }
    }
}

fn send(request: On<SendPack>, mut commands: Commands) {
    let pack = request.pack.clone();
    if !request.is_checked {
        check(
            SendPack {
                is_checked: true,
                ..request.clone()
            },
            &mut commands,
        );
    } else if request.is_to_file {
        commands.wait_for_store(
            move |_| Ok((pack.to_text()?.into_bytes(), pack.title.clone())),
            |(bytes, name), commands| {
                commands.trigger(Export {
                    name,
                    extension: "ron",
                    bytes,
                })
            },
        );
    } else {
        let done = Some(phrase!("shared-pack"));
        commands.wait_for_store(
            move |_| pack.to_text(),
            |text, commands| commands.trigger(CopyText { text, done }),
        );
    }
}

fn check(send: SendPack, commands: &mut Commands) {
    let levels = PackEntry::all_of(&send.pack).filter_map(|entry| entry.level().cloned());
    commands.wait_for_job(
        phrase!("send-checking"),
        Job::Verify(levels.collect()),
        |answer, commands| {
            let mut winnable = answer.try_as_winnable().into_iter().flatten();
            let flaw = |entry: PackEntry| match entry.level().map(|_| winnable.next().flatten()) {
                None => Some(phrase!("send-not-valid", name = entry.name())),
                Some(None) => Some(phrase!("send-none-found", name = entry.name())),
                Some(Some(false)) => Some(phrase!("send-no-solution", name = entry.name())),
                Some(Some(true)) => None,
            };
            let flaws: Vec<_> = PackEntry::all_of(&send.pack).filter_map(flaw).collect();
            if flaws.is_empty() {
                commands.trigger(send);
            } else {
                commands.trigger(warning(send, &flaws));
            }
        },
    );
}

fn warning(send: SendPack, flaws: &[Phrase]) -> Dialog {
    let more = (flaws.len() > NAMED).then(|| phrase!("send-more", count = flaws.len() - NAMED));
    let anyway = if send.is_to_file {
        ButtonSpec::new(send, Icon::Share, phrase!("send-export-anyway"))
    } else {
        ButtonSpec::new(send, Icon::Copy, phrase!("send-copy-anyway"))
    };
    let lines = flaws.iter().take(NAMED).cloned().chain(more);
    lines
        .fold(Dialog::new(phrase!("send-warning")), Dialog::says)
        .dismiss(phrase!("button-cancel"))
        .choice(anyway)
}

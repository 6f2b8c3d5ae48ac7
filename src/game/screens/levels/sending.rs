//! Exporting or copying a pack, after a look for levels that a friend could not win.

use std::sync::Arc;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::selection::Packs;
use crate::art::Icon;
use crate::control::Control;
use crate::game::data::DataFolder;
use crate::game::platform::clipboard::copy;
use crate::game::requests::Notice;
use crate::game::session::PackEntry;
use crate::game::ui::{ButtonSpec, Dialog};
use crate::game::widgets::{saved_to, with_progress};
use crate::level::{Layout, Level};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::{Budget, solve_puzzle};
use crate::store::{Pack, my_levels};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(check)
        .add_observer(warn)
        .add_observer(send);
}

/// The most levels that a warning names.
const NAMED: usize = 6;

/// Sends the chosen pack this way.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum SendPack {
    ToFile,
    ToClipboard,
}

#[derive(Event)]
struct Checked(SendNow, Vec<Phrase>);

#[derive(Event, Clone, Debug, PartialEq)]
struct SendNow(SendPack, Arc<Pack>);

fn check(way: On<SendPack>, packs: Packs, mut commands: Commands) {
    let Some((pack, _)) = packs.chosen() else {
        return;
    };
    let send = SendNow(*way, pack.clone());
    commands.queue(with_progress(phrase!("send-checking"), move |control| {
        let share = |index| index as f32 / send.1.entries.len() as f32;
        let entries = PackEntry::all_of(&send.1).take_while(|_| !control.is_cancelled());
        let flaws = entries.filter_map(|entry| {
            let stage = control.stage(share(entry.index)..share(entry.index + 1));
            match entry.level() {
                Some(level) => flaw(level, entry.name(), &stage),
                None => Some(phrase!("send-not-valid", name = entry.name())),
            }
        });
        let flaws = flaws.collect();
        Ok(Checked(send, flaws))
    }));
}

/// Only a puzzle can have one: a race is won by equalling a hunt that cannot be beaten.
fn flaw(level: &Level, name: Phrase, control: &Control) -> Option<Phrase> {
    let puzzle = level.challenge.puzzle()?;
    // One solution is enough, and the quick search nearly always finds it.
    for (budget, stage) in [(Budget::QUICK, 0.0..0.2), (Budget::FULL, 0.2..1.0)] {
        let report = solve_puzzle(
            level.start(),
            puzzle,
            &Layout::new(),
            budget,
            &control.stage(stage),
        );
        if report.solutions > 0 {
            return None;
        } else if report.complete {
            return Some(phrase!("send-no-solution", name));
        }
    }
    Some(phrase!("send-none-found", name))
}

fn warn(checked: On<Checked>, mut commands: Commands) {
    let Checked(send, flaws) = checked.event();
    if flaws.is_empty() {
        return commands.trigger(send.clone());
    }
    let named = flaws.iter().take(NAMED).cloned();
    let more = (flaws.len() > NAMED).then(|| phrase!("send-more", count = flaws.len() - NAMED));
    let (icon, label) = match send.0 {
        SendPack::ToFile => (Icon::Share, phrase!("send-export-anyway")),
        SendPack::ToClipboard => (Icon::Copy, phrase!("send-copy-anyway")),
    };
    let dialog = named
        .chain(more)
        .fold(Dialog::new(phrase!("send-warning")), Dialog::says);
    commands.trigger(
        dialog
            .dismiss(phrase!("button-cancel"))
            .choice(ButtonSpec::new(send.clone(), icon, label)),
    );
}

fn send(
    send: On<SendNow>,
    home: Res<DataFolder>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    let SendNow(way, pack) = send.event();
    let sent = match way {
        SendPack::ToFile => {
            my_levels::export(&home, pack).map(|it| commands.trigger(saved_to(&it)))
        }
        SendPack::ToClipboard => my_levels::pack_text(pack)
            .map(|text| commands.trigger(copy(&mut clipboard, text, phrase!("shared-pack")))),
    };
    if let Err(error) = sent {
        commands.trigger(Notice::Problem(error.phrase()));
    }
}

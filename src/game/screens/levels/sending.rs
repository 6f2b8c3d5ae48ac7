//! Handing a pack on, once it has an author and has been looked over for what would let a friend down.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::data::{Persistent, ReloadLibrary, SetSetting, Settings};
use crate::game::platform::site;
use crate::game::requests::{CopyText, Export, Notice};
use crate::game::ui::{ButtonSpec, Dialog, WaitCommands};
use crate::job::Job;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{MarksAtStake, PackEntry};
use crate::solver::Flaw;
use crate::store::Pack;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(advance);
}

/// A warning names at most this many levels.
const NAMED: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SendAs {
    File,
    Text,
    Link,
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct SendPack {
    pack: Arc<Pack>,
    form: SendAs,
    step: Step,
}

#[derive(Clone, PartialEq)]
enum Step {
    Begin,
    /// The author has given this name, which may be empty.
    Sign(String),
    Deliver,
}

impl SendPack {
    pub fn new(pack: &Arc<Pack>, form: SendAs) -> Self {
        let (pack, step) = (pack.clone(), Step::Begin);
        Self { pack, form, step }
    }

    fn at(&self, step: Step) -> Self {
        Self {
            step,
            ..self.clone()
        }
    }
}

fn advance(request: On<SendPack>, settings: Res<Persistent<Settings>>, mut commands: Commands) {
    let send = request.clone();
    match &request.step {
        Step::Begin if send.pack.author.is_empty() => {
            let sign = move |name| send.at(Step::Sign(name));
            let ask = Dialog::prompt(phrase!("send-author"), &settings.author, sign);
            commands.trigger(ask.says(phrase!("send-author-why")));
        }
        Step::Sign(name) if !name.is_empty() => sign(send, name.clone(), &mut commands),
        Step::Begin | Step::Sign(_) => check(send, &mut commands),
        Step::Deliver => deliver(send, &mut commands),
    }
}

fn sign(mut send: SendPack, name: String, commands: &mut Commands) {
    commands.trigger(SetSetting::Author(name.clone()));
    Arc::make_mut(&mut send.pack).author.clone_from(&name);
    let pack = send.pack.id.clone();
    commands.wait_for_store(
        move |store| store.set_pack_author(&pack, &name),
        |(), commands| {
            commands.write_message(ReloadLibrary);
            check(send, commands);
        },
    );
}

/// Looks for flawed levels, and then for marks that the last export's players would lose.
fn check(send: SendPack, commands: &mut Commands) {
    let levels = PackEntry::all_of(&send.pack).filter_map(|entry| entry.level().cloned());
    commands.wait_for_job(
        phrase!("send-checking"),
        Job::Verify(levels.collect()),
        |answer, commands| {
            let mut found = answer.try_as_flaws().into_iter().flatten();
            let flaw = |entry: PackEntry| {
                let name = entry.name();
                Some(match entry.level().map(|_| found.next().flatten()) {
                    None => phrase!("send-not-valid", name),
                    Some(flaw) => match flaw? {
                        Flaw::NoneFound => phrase!("send-none-found", name),
                        Flaw::NoSolution => phrase!("send-no-solution", name),
                        Flaw::NeedsNoPieces => phrase!("send-needs-no-pieces", name),
                    },
                })
            };
            let flaws = PackEntry::all_of(&send.pack).filter_map(flaw).collect();
            let pack = send.pack.clone();
            commands.wait_for_store(
                move |store| {
                    Ok(MarksAtStake::of_best_player(
                        &store.reworked_since_export(&pack),
                    ))
                },
                |stake, commands| check_marks(send, stake, flaws, commands),
            );
        },
    );
}

fn check_marks(
    send: SendPack,
    stake: MarksAtStake,
    mut flaws: Vec<Phrase>,
    commands: &mut Commands,
) {
    commands.wait_for_job(
        phrase!("send-checking"),
        stake.job(),
        move |answer, commands| {
            let losses = stake.outcome(answer).losses;
            flaws.extend((!losses.is_empty()).then(|| phrase!("send-marks")));
            flaws.extend(losses);
            if flaws.is_empty() {
                deliver(send, commands);
            } else {
                commands.trigger(warning(send.at(Step::Deliver), &flaws));
            }
        },
    );
}

fn warning(send: SendPack, flaws: &[Phrase]) -> Dialog {
    let more = (flaws.len() > NAMED).then(|| phrase!("send-more", count = flaws.len() - NAMED));
    let anyway = match send.form {
        SendAs::File => ButtonSpec::new(send, Icon::Share, phrase!("send-export-anyway")),
        SendAs::Text | SendAs::Link => {
            ButtonSpec::new(send, Icon::Copy, phrase!("send-copy-anyway"))
        }
    };
    let lines = flaws.iter().take(NAMED).cloned().chain(more);
    lines
        .fold(Dialog::new(phrase!("send-warning")), Dialog::says)
        .dismiss(phrase!("button-cancel"))
        .choice(anyway)
}

fn deliver(SendPack { pack, form, .. }: SendPack, commands: &mut Commands) {
    let (name, site) = (pack.title.clone(), site());
    commands.wait_for_store(
        move |store| {
            let text = match (form, pack.to_text()?) {
                (SendAs::Link, _) => pack.bundle().to_link(site.as_deref()),
                (_, text) => Some(text),
            };
            if text.is_some() {
                // Without the note, the next export only lacks its warning about marks.
                let _ = store.note_export(&pack);
            }
            Ok(text)
        },
        move |text, commands| match text {
            None => commands.trigger(Notice::Problem(phrase!("send-too-long"))),
            Some(text) if form == SendAs::File => commands.trigger(Export {
                name,
                extension: "ron",
                bytes: text.into_bytes(),
            }),
            Some(text) => commands.trigger(CopyText {
                text,
                done: Some(phrase!("shared-pack")),
            }),
        },
    );
}

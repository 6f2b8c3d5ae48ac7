//! Applying commands to the editor, and carrying out their effects.

use bevy::prelude::*;

use super::current::{CurrentEditing, send_to_store, show_on_board};
use super::recovery::{RecoveryChange, RecoveryQueue};
use super::{dialogs, surprise};
use crate::editing::{AuthorData, EditingCommand, EditingEffect};
use crate::game::board::Burst;
use crate::game::data::{LevelLibrary, Persistent, ReloadLibrary, SetSetting, Settings};
use crate::game::requests::{Browse, CopyText, GoTo, Notice, Open, PickFile, PlayLevel, PlaySound};
use crate::game::requests::{Purpose, Share, ShareAs};
use crate::game::state::Screen;
use crate::play::{Session, Source};
use crate::store::Designs;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply);
}

fn apply(
    command: On<EditingCommand>,
    mut editing: ResMut<CurrentEditing>,
    settings: Res<Persistent<Settings>>,
    mut designs: ResMut<Persistent<Designs>>,
    library: Res<LevelLibrary>,
    screen: Res<State<Screen>>,
    recovery: Res<RecoveryQueue>,
    mut commands: Commands,
) {
    let author = AuthorData {
        name: &settings.author,
        designs: &designs,
    };
    for effect in editing.apply(&command, author) {
        match effect {
            EditingEffect::Show => commands.set_state(Screen::Editor),
            EditingEffect::Redraw if *screen == Screen::Editor => {
                commands.run_system_cached(show_on_board)
            }
            EditingEffect::Redraw => {}
            EditingEffect::Painted => commands.trigger(PlaySound::PutDown),
            EditingEffect::Erased => commands.trigger(PlaySound::Lift),
            EditingEffect::Refused(cell) => commands.trigger(Burst::Refusal(cell)),
            EditingEffect::Say(phrase) => commands.trigger(Notice::Brief(phrase)),
            EditingEffect::Problem(phrase) => commands.trigger(Notice::Problem(phrase)),
            // With no clipboard the area can still be pasted here, so a failure is not told of.
            EditingEffect::CopyText(text) => commands.trigger(CopyText { text, done: None }),
            EditingEffect::CopyCode(level) => commands.trigger(Share(level, ShareAs::Code)),
            EditingEffect::OpenText(text) => commands.trigger(Open::Text(text, Purpose::Edit)),
            EditingEffect::RememberAuthor(name) => commands.trigger(SetSetting::Author(name)),
            EditingEffect::Surprise(job, excuse) => {
                surprise::search(job, excuse, editing.document().draft(), &mut commands)
            }
            EditingEffect::Playtest(level, trial) => {
                commands.trigger(PlayLevel(Session::new(level, Source::Playtest(trial))));
            }
            EditingEffect::File(request) => send_to_store(*request, &mut commands),
            EditingEffect::Keep(work) => recovery.push(RecoveryChange::Keep(work)),
            EditingEffect::KeepNotes(id, draft, notes) => {
                designs.change(move |it| it.keep(&id, &draft, &notes))
            }
            EditingEffect::Forget(abandoned_draft) => {
                recovery.push(RecoveryChange::Forget(abandoned_draft))
            }
            EditingEffect::LibraryChanged => _ = commands.write_message(ReloadLibrary),
            EditingEffect::AskToSave(to) => commands.trigger(dialogs::unsaved(to)),
            EditingEffect::AskName => commands.trigger(dialogs::name(editing.document(), &library)),
            EditingEffect::AskPlace => commands.trigger(PickFile::Save),
            EditingEffect::AskWhichToKeep(file) => commands.trigger(dialogs::conflict(file)),
            EditingEffect::SaveFailed(error) => {
                commands.trigger(dialogs::save_failed(&error, editing.document().draft()))
            }
            EditingEffect::Leave(Some(pack)) => commands.trigger(Browse::Pack(pack)),
            EditingEffect::Leave(None) => commands.trigger(GoTo(Screen::Title)),
            EditingEffect::Quit => _ = commands.write_message(AppExit::Success),
        }
    }
}

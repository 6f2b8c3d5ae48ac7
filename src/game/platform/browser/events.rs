//! What the page has to tell the game, and the clipboard and file dialog that it offers.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{fonts, host};
use crate::game::platform::task::Tasks;
use crate::game::requests::{CopyText, Notice, Open, PickFile, Purpose, ReplaceText};
use crate::game::state::Screen;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    let wake = app.world().resource::<Tasks>().wake();
    host::on_event(Closure::<dyn Fn()>::new(wake).into_js_value());
    app.add_systems(First, receive)
        .add_observer(copy)
        .add_observer(|_: On<PickFile>| host::pick_file());
}

fn receive(screen: Res<State<Screen>>, mut commands: Commands) {
    let purpose = Purpose::on(*screen.get());
    while let Some(event) = host::next_event() {
        let text = event.text();
        match event.kind().as_str() {
            "link" => commands.trigger(Open::Link(text)),
            "file" => commands.trigger(Open::Bytes(text, event.bytes(), purpose)),
            "typed" => commands.trigger(ReplaceText(text)),
            "font" => commands.run_system_cached_with(fonts::add, event.bytes()),
            "no-font" => commands.trigger(Notice::Problem(phrase!("browser-no-font"))),
            "no-storage" => commands.trigger(Notice::Problem(phrase!("browser-no-storage"))),
            other => warn!("the page sent an unknown event: {other}"),
        }
    }
}

fn copy(request: On<CopyText>, tasks: Res<Tasks>) {
    let (CopyText { text, done }, tasks) = (request.clone(), tasks.clone());
    spawn_local(async move {
        match host::write_clipboard(text).await.as_string() {
            Some(cause) => tasks.report(phrase!("share-no-clipboard", cause)),
            None => done
                .into_iter()
                .for_each(|done| tasks.tell(Notice::Brief(done))),
        }
    });
}

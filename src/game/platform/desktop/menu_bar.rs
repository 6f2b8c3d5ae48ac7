//! The application menu on macOS. Quit in winit's own ends the process with no chance to save.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use muda::accelerator::{Accelerator, Code, Modifiers};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use super::file_dialog::FileDialog;
use crate::game::platform::pacing::Waker;
use crate::phrase;
use crate::text::Language;

pub fn plugin(app: &mut App) {
    // winit installs its menu as the event loop starts, which is before `Startup`.
    app.add_systems(Startup, install)
        .add_systems(PreUpdate, (request_close, show_edit_menu));
}

static QUIT_CHOSEN: AtomicBool = AtomicBool::new(false);

struct MenuBar {
    menu: Menu,
    edit: Submenu,
}

/// Installs the menu. The system is exclusive so that it runs on the main thread, as AppKit needs.
fn install(world: &mut World) -> Result {
    let shortcut = Accelerator::new(Modifiers::META, Code::KeyQ);
    let label = Language::of_system().say(&phrase!("title-quit"));
    let application = Submenu::with_items(
        "Sharkling",
        true,
        &[
            &PredefinedMenuItem::about(None, None),
            &PredefinedMenuItem::separator(),
            &PredefinedMenuItem::hide(None),
            &PredefinedMenuItem::hide_others(None),
            &PredefinedMenuItem::show_all(None),
            &PredefinedMenuItem::separator(),
            &MenuItem::with_id("quit", label, true, Some(shortcut)),
        ],
    )?;
    let menu = Menu::with_items(&[&application])?;
    menu.init_for_nsapp();
    let edit = Submenu::with_items(
        Language::of_system().say(&phrase!("menu-edit")),
        true,
        &[
            &PredefinedMenuItem::undo(None),
            &PredefinedMenuItem::cut(None),
            &PredefinedMenuItem::copy(None),
            &PredefinedMenuItem::paste(None),
            &PredefinedMenuItem::select_all(None),
        ],
    )?;
    world.insert_non_send(MenuBar { menu, edit });

    let waker = world.resource::<Waker>().clone();
    MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
        if event.id() == "quit" {
            QUIT_CHOSEN.store(true, Ordering::Relaxed);
            waker.wake();
        }
    })));
    Ok(())
}

/// The system's dialogs get Cmd+C and Cmd+V only through this menu, but it would take them from the game.
fn show_edit_menu(
    bar: NonSend<MenuBar>,
    dialog: Res<FileDialog>,
    mut is_shown: Local<bool>,
) -> Result {
    match (
        std::mem::replace(&mut *is_shown, dialog.is_open()),
        dialog.is_open(),
    ) {
        (false, true) => bar.menu.append(&bar.edit)?,
        (true, false) => bar.menu.remove(&bar.edit)?,
        _ => {}
    }
    Ok(())
}

fn request_close(
    window: Single<Entity, With<Window>>,
    mut requests: MessageWriter<WindowCloseRequested>,
) {
    if QUIT_CHOSEN.swap(false, Ordering::Relaxed) {
        requests.write(WindowCloseRequested { window: *window });
    }
}

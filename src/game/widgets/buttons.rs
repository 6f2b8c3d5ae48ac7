//! Buttons that look the same wherever they are.

use std::sync::Arc;

use crate::art::Icon;
use crate::game::platform::{IN_BROWSER, site};
use crate::game::requests::{GoTo, OpenFolder, OpenMenu, Share, ShareAs};
use crate::game::state::Screen;
use crate::game::ui::ButtonSpec;
use crate::level::Level;
use crate::phrase;

/// The ways a level goes on the clipboard.
pub const COPIES: [ShareAs; 3] = [ShareAs::Code, ShareAs::Ron, ShareAs::Boj];

pub fn share_button(level: &Arc<Level>, form: ShareAs) -> ButtonSpec {
    let (icon, label) = match form {
        ShareAs::Code if site().is_some() => (Icon::Share, phrase!("share-link")),
        ShareAs::Embed => (Icon::Copy, phrase!("share-embed")),
        ShareAs::Code => (Icon::Share, phrase!("share-code")),
        ShareAs::Ron => (Icon::Copy, phrase!("share-ron")),
        ShareAs::Boj => (Icon::Copy, phrase!("share-judge")),
        ShareAs::OwnLevel => (Icon::Save, phrase!("share-keep")),
    };
    ButtonSpec::new(Share(level.clone(), form), icon, label)
}

pub fn menu_button(menu: OpenMenu) -> ButtonSpec {
    let (icon, label) = match menu {
        OpenMenu::Settings => (Icon::Settings, phrase!("settings-title")),
        OpenMenu::Controls => (Icon::Keyboard, phrase!("controls-title")),
        OpenMenu::HowToPlay => (Icon::Help, phrase!("how-title")),
        OpenMenu::Calendar => (Icon::Calendar, phrase!("daily-calendar")),
        OpenMenu::Endless => (Icon::Infinity, phrase!("endless-title")),
        OpenMenu::Looks => (Icon::Hat, phrase!("looks-title")),
    };
    ButtonSpec::new(menu, icon, label)
}

pub fn map_button() -> ButtonSpec {
    ButtonSpec::new(GoTo(Screen::Map), Icon::Map, phrase!("map-title"))
}

/// Returns the button that shows a folder, where there are folders to show.
pub fn folder_button(folder: OpenFolder) -> Option<ButtonSpec> {
    (!IN_BROWSER).then(|| ButtonSpec::new(folder, Icon::Folder, phrase!("folder-open")))
}

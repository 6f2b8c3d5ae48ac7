//! The looks that stars earn, to choose from.

use bevy::prelude::*;

use crate::art::{Drawing, Icon, Look, SharkFace, palette};
use crate::game::data::{LevelLibrary, Persistent, Price, Settings, Wardrobe, look_name};
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, FirstFocus, Panel, TextStyle, Widget, open_modal, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface))
        .add_observer(
            |wear: On<Wear>, mut settings: ResMut<Persistent<Settings>>| {
                let look = wear.0;
                settings.change(move |settings| look.name().clone_into(&mut settings.look));
            },
        );
}

#[derive(Component)]
struct LooksMenu(Wardrobe);

#[derive(Event, Clone, Debug, PartialEq)]
struct Wear(Look);

pub(super) fn open(
    library: Res<LevelLibrary>,
    progress: Res<Persistent<Progress>>,
    mut commands: Commands,
) {
    let wardrobe = Wardrobe::of(&library, &progress);
    open_modal(&mut commands, phrase!("looks-title"), 690.0, |ui| {
        ui.captioned(
            Drawing::Star,
            28.0,
            TextStyle::BODY,
            phrase!("looks-about", stars = wardrobe.stars),
        );
        ui.scrolling(0.0)
            .wrapping(theme::MEDIUM)
            .justify(JustifyContent::Center)
            .once(LooksMenu(wardrobe));
    });
}

fn show(
    mut panel: Panel<LooksMenu>,
    menu: Single<&LooksMenu>,
    settings: Res<Persistent<Settings>>,
) {
    panel.show(|ui| {
        for &look in Look::ALL {
            card(ui, look, menu.0.has(look), look == settings.look());
        }
    });
}

fn card(ui: &mut Widget, look: Look, is_earned: bool, is_worn: bool) {
    let button = ButtonSpec::sends(Wear(look))
        .chosen(is_worn)
        .enabled(is_earned);
    let (ink, card) = (button.ink(), ui.button(button).with_if(is_worn, FirstFocus));
    card.flow(FlexDirection::Column, 2.0).size(122.0, 164.0);
    let face = if is_worn {
        SharkFace::Proud
    } else {
        SharkFace::Calm
    };
    let tint = palette::WHITE.faded(if is_earned { 1.0 } else { 0.4 });
    card.symbol(Drawing::SharkPortrait(1, face, look), 100.0, tint);
    card.strong(look_name(look)).colour(ink);
    let price = card.row(theme::SMALL).height(px(22));
    match Price::of(look) {
        _ if is_earned => {}
        Price::Stars(stars) => {
            price.picture(Drawing::Star, 18.0);
            price.label(Phrase::verbatim(stars));
        }
        Price::Ending => {
            price.picture(Drawing::Icon(Icon::Lock), 14.0);
            price.label(phrase!("looks-at-the-end"));
        }
    }
}

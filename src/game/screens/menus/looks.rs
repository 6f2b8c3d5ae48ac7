//! The looks that stars earn, to choose from.

use bevy::prelude::*;

use crate::art::{Drawing, Icon, Look, SharkFace, palette};
use crate::game::data::{Earned, SetSetting, WornLook};
use crate::game::schedule::GameSystems;
use crate::game::ui::{ButtonSpec, FirstFocus, Panel, TextStyle, Widget, open_modal, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Price, look_name};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface));
}

#[derive(Component)]
struct LooksMenu;

pub(super) fn open(earned: Res<Earned>, mut commands: Commands) {
    open_modal(&mut commands, phrase!("looks-title"), 690.0, |ui| {
        ui.captioned(
            Drawing::Star,
            28.0,
            TextStyle::BODY,
            phrase!("looks-about", stars = earned.stars),
        );
        ui.scrolling(0.0)
            .wrapping(theme::MEDIUM)
            .justify(JustifyContent::Center)
            .once(LooksMenu);
    });
}

fn show(mut panel: Panel<LooksMenu>, earned: Res<Earned>, worn: WornLook) {
    panel.show(|ui| {
        for &look in Look::ALL {
            card(ui, look, earned.has(look), look == worn.get());
        }
    });
}

fn card(ui: &mut Widget, look: Look, is_earned: bool, is_worn: bool) {
    let button = ButtonSpec::sends(SetSetting::Look(look))
        .named(look_name(look).id)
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
    card.tinted_picture(Drawing::SharkPortrait(1, face, look), 100.0, tint);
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

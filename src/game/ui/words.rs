//! Phrases on screen, in the player's language.

use bevy::asset::uuid_handle;
use bevy::prelude::*;

use super::{Notice, theme};
use crate::art::{Colour, lettering};
use crate::game::Frame;
use crate::game::input::{Action, Strokes};
use crate::game::settings::Prefs;
use crate::level::is_control;
use crate::phrase;
use crate::phrase::Phrase;
use crate::picture::has_fonts_for;
use crate::text::Language;

const BOLD: Handle<Font> = uuid_handle!("5b0e7c52-1c0a-4d0e-9a53-16236b01d000");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (id, bytes) in [
        (AssetId::default(), lettering::REGULAR),
        (BOLD.id(), lettering::BOLD),
    ] {
        // Inserting can fail only under an index, and these are UUIDs.
        let _ = fonts.insert(id, Font::from_bytes(bytes.to_vec()));
    }
    app.insert_resource(Speech(Language::english()))
        .add_systems(
            Update,
            (
                choose_language.run_if(resource_changed::<Prefs>),
                name_keys,
                speak,
            )
                .chain()
                .in_set(Frame::Dress),
        );
}

/// The language on screen.
#[derive(Resource, Clone, Copy, Deref)]
pub struct Speech(pub &'static Language);

#[derive(Component, Clone, PartialEq)]
#[require(Text, Pickable::IGNORE)]
pub struct Words(pub Phrase);

/// Makes [`Words`] the name of an action's key, or its button if a gamepad is in use.
#[derive(Component)]
pub struct KeyCap(pub Action);

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    bold: bool,
    colour: Colour,
}

impl Style {
    pub const TITLE: Self = Self::new(26.0, true, theme::TEXT);
    pub const HEADING: Self = Self::new(19.0, true, theme::TEXT);
    pub const STRONG: Self = Self::new(15.0, true, theme::TEXT);
    pub const BODY: Self = Self::new(15.0, false, theme::TEXT);
    pub const SMALL: Self = Self::new(13.0, false, theme::DIM);
    pub const LABEL: Self = Self::new(13.0, true, theme::DIM);

    const fn new(size: f32, bold: bool, colour: Colour) -> Self {
        Self { size, bold, colour }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn components(self) -> (TextFont, TextColor, TextLayout, bevy::text::LineHeight) {
        let font = TextFont {
            font: if self.bold { BOLD.into() } else { default() },
            font_size: FontSize::Px(self.size),
            // The bold face is chosen by its handle, but a fallback font is chosen by weight.
            weight: if self.bold {
                FontWeight::BOLD
            } else {
                FontWeight::NORMAL
            },
            ..default()
        };
        // A path or a share code has no spaces to wrap at.
        let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
        (
            font,
            TextColor(theme::paint(self.colour)),
            layout,
            bevy::text::LineHeight::RelativeToFont(1.3),
        )
    }
}

fn choose_language(
    prefs: Res<Prefs>,
    mut chosen: Local<Option<Option<String>>>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    if chosen.replace(prefs.language.clone()).as_ref() == Some(&prefs.language) {
        return;
    }
    let wanted = prefs
        .language
        .as_deref()
        .and_then(Language::of_locale)
        .unwrap_or_else(Language::of_system);
    speech.0 = if has_fonts_for(wanted) {
        wanted
    } else {
        commands.trigger(Notice::Problem(phrase!(
            "language-needs-font",
            code = wanted.code()
        )));
        Language::english()
    };
}

fn name_keys(mut caps: Query<(&KeyCap, &mut Words)>, prefs: Res<Prefs>, strokes: Res<Strokes>) {
    for (KeyCap(action), mut words) in &mut caps {
        words.set_if_neq(Words(Phrase::verbatim(
            prefs.bindings.label(*action, strokes.on_pad),
        )));
    }
}

fn speak(mut labels: Query<(Ref<Words>, &mut Text)>, speech: Res<Speech>) {
    for (words, mut text) in &mut labels {
        if words.is_changed() || speech.is_changed() {
            text.0 = typeset(&speech.say(&words.0));
        }
    }
}

/// Makes any text safe to lay out, and keeps Korean words and times such as "12 s" on one line.
fn typeset(text: &str) -> String {
    /// A level's text can be megabytes long, and no box shows more than this.
    const LONGEST: usize = 2000;
    const WORD_JOINER: char = '\u{2060}';
    /// Bevy ends a line at a plain no-break space that happens to fall on the edge of its box.
    const NARROW_NO_BREAK: char = '\u{202f}';
    let is_hangul = |c: char| ('가'..='힣').contains(&c);

    let shown: Vec<char> = text.chars().take(LONGEST + 1).collect();
    let mut set = String::with_capacity(shown.len());
    for (index, &c) in shown.iter().enumerate().take(LONGEST) {
        let last = set.chars().next_back().unwrap_or(' ');
        let before_unit = || match shown[index + 1..] {
            ['s', next, ..] => !next.is_alphabetic(),
            ['s'] => true,
            _ => false,
        };
        let c = match c {
            '\u{a0}' => NARROW_NO_BREAK,
            ' ' if last.is_ascii_digit() && before_unit() => NARROW_NO_BREAK,
            _ if c != '\n' && is_control(c) => ' ',
            _ => c,
        };
        if (is_hangul(c) || is_hangul(last)) && !c.is_whitespace() && !last.is_whitespace() {
            set.push(WORD_JOINER);
        }
        set.push(c);
    }
    set.extend(shown.get(LONGEST).map(|_| '…'));
    set
}

#[cfg(test)]
mod tests {
    use bevy::text::TextLayoutInfo;

    use super::*;
    use crate::game::{Opening, headless};
    use crate::storage::Home;

    #[test]
    fn korean_can_break_only_between_words() {
        assert_eq!(
            typeset("상어 3초, ok").replace('\u{2060}', "+"),
            "상+어 3+초+, ok"
        );
    }

    #[test]
    fn a_time_or_a_cell_stays_on_one_line_whatever_the_width() {
        let home = tempfile::tempdir().unwrap();
        let mut app = headless(Home::at(home.path()), Opening::Title);
        let lines: Vec<Entity> = (60..130)
            .flat_map(|width| {
                ["Best time: 12 s", "The fish (1,\u{a0}2)"].map(|text| {
                    let node = Node {
                        width: px(width),
                        ..default()
                    };
                    app.world_mut()
                        .spawn((
                            Words(Phrase::verbatim(text)),
                            Style::BODY.components(),
                            node,
                        ))
                        .id()
                })
            })
            .collect();
        (0..3).for_each(|_| app.update());
        for line in lines {
            let glyphs = &app.world().get::<TextLayoutInfo>(line).unwrap().glyphs;
            let (last, earlier) = (&glyphs[glyphs.len() - 1], &glyphs[glyphs.len() - 4]);
            assert_eq!(
                last.line_index,
                earlier.line_index,
                "{:?}",
                app.world().get::<Text>(line)
            );
        }
    }

    #[test]
    fn a_unit_that_is_spelt_out_keeps_its_usual_space() {
        assert_eq!(typeset("5 seconds, 5 s."), "5 seconds, 5\u{202f}s.");
    }

    #[test]
    fn a_huge_text_is_cut_short_and_controls_are_blanked() {
        let set = typeset(&"a\u{1b}".repeat(5000));
        assert!(set.starts_with("a a ") && set.ends_with('…') && set.len() < 2100);
    }
}

//! Phrases on screen, in the player's language.

use bevy::asset::uuid_handle;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, EditableText, FontCx, LineHeight, TextLayoutInfo};
use fontique::Blob;

use super::{Widget, theme};
use crate::art::Colour;
use crate::art::lettering::{self, is_hangul};
use crate::game::data::{Persistent, Settings};
use crate::game::input::{Action, InputQueue};
use crate::game::platform::Locale;
use crate::game::schedule::GameSystems;
use crate::level::is_control;
use crate::phrase::Phrase;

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
    let mut context = app.world_mut().resource_mut::<FontCx>();
    context.source_cache.make_shared();
    app.add_systems(
        Update,
        (name_keys, localize).chain().in_set(GameSystems::Widgets),
    )
    .add_systems(Last, keep_system_fonts);
}

/// Keeps system fonts in the shared cache by holding them. Otherwise Bevy forgets a font that the
/// last two texts did not use, and on loading it again makes new atlases beside the old.
fn keep_system_fonts(
    texts: Query<AnyOf<(&ComputedTextBlock, &EditableText)>, Changed<TextLayoutInfo>>,
    mut kept: Local<Vec<Blob<u8>>>,
) {
    let layouts = texts.iter().flat_map(|(block, field)| {
        let field = field.and_then(|field| field.editor.try_layout());
        block
            .map(ComputedTextBlock::buffer)
            .into_iter()
            .chain(field)
    });
    for line in layouts.flat_map(|layout| layout.lines()) {
        for run in line.runs() {
            if !kept.contains(&run.font().data) {
                kept.push(run.font().data.clone());
            }
        }
    }
}

#[derive(Component, Clone, PartialEq)]
// A path or a share code has no spaces to wrap at.
#[require(Text, TextLayout::linebreak(LineBreak::WordOrCharacter))]
pub struct Localized(pub Phrase);

/// Makes an entity's text the name of an action's key.
#[derive(Component, Clone, PartialEq)]
#[require(Localized(Phrase::verbatim("")))]
pub(super) struct KeyCap(pub Action);

/// The names of actions' keys, or of their buttons if a gamepad is in use.
#[derive(SystemParam)]
pub struct KeyNames<'w> {
    settings: Res<'w, Persistent<Settings>>,
    queue: Res<'w, InputQueue>,
}

impl KeyNames<'_> {
    pub fn of(&self, action: Action) -> String {
        self.settings.bindings.label(action, self.are_on_pad())
    }

    pub fn are_on_pad(&self) -> bool {
        self.queue.on_pad
    }
}

/// Defines a method that adds text for each of the usual styles.
macro_rules! styled_text {
    ($($name:ident: $style:ident),*) => {$(
        #[track_caller]
        pub fn $name(&mut self, phrase: Phrase) -> &mut Self {
            self.text(TextStyle::$style, phrase)
        }
    )*};
}

impl Widget {
    styled_text!(heading: HEADING, strong: STRONG, body: BODY, caption: CAPTION, small: SMALL, label: LABEL);

    #[track_caller]
    pub fn text(&mut self, style: TextStyle, phrase: Phrase) -> &mut Self {
        self.child().with(Localized(phrase)).font(style)
    }

    pub(super) fn font(&mut self, style: TextStyle) -> &mut Self {
        // The bold face is chosen by its handle, but a fallback font is chosen by weight.
        let (font, weight) = if style.bold {
            (BOLD.into(), FontWeight::BOLD)
        } else {
            (default(), FontWeight::NORMAL)
        };
        let font = TextFont {
            font,
            weight,
            font_size: FontSize::Px(style.size),
            ..default()
        };
        self.with(font).with(LineHeight::RelativeToFont(1.3));
        self.colour(style.colour)
    }

    /// Sets the colour of the widget's text.
    pub fn colour(&mut self, colour: Colour) -> &mut Self {
        self.with(TextColor(theme::paint(colour)))
    }
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    size: f32,
    bold: bool,
    colour: Colour,
}

impl TextStyle {
    pub const TITLE: Self = Self::new(26.0, true, theme::TEXT);
    pub const HEADING: Self = Self::new(19.0, true, theme::TEXT);
    pub const STRONG: Self = Self::new(15.0, true, theme::TEXT);
    pub const BODY: Self = Self::new(15.0, false, theme::TEXT);
    pub const SMALL: Self = Self::new(13.0, false, theme::DIM);
    pub const LABEL: Self = Self::new(13.0, true, theme::DIM);
    pub const CAPTION: Self = Self::new(14.0, false, theme::TEXT);
    pub const TINY: Self = Self::new(11.0, true, theme::DIM);

    const fn new(size: f32, bold: bool, colour: Colour) -> Self {
        Self { size, bold, colour }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

fn name_keys(mut caps: Query<(&KeyCap, &mut Localized)>, keys: KeyNames) {
    for (&KeyCap(action), mut text) in &mut caps {
        text.set_if_neq(Localized(Phrase::verbatim(keys.of(action))));
    }
}

fn localize(mut labels: Query<(Ref<Localized>, &mut Text)>, locale: Res<Locale>) {
    for (words, mut text) in &mut labels {
        if words.is_changed() || locale.is_changed() {
            text.0 = typeset(&locale.say(&words.0));
        }
    }
}

/// Makes any text safe to lay out, and keeps Korean words and times such as "12 s" on one line.
fn typeset(text: &str) -> String {
    /// The most characters that any box shows. A level's text can be megabytes long.
    const LONGEST: usize = 2000;
    const WORD_JOINER: char = '\u{2060}';
    /// Replaces the plain no-break space, at which Bevy still breaks a line on the edge of its box.
    const NARROW_NO_BREAK: char = '\u{202f}';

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
    use crate::store::Store;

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
        let mut app = headless(Store::at(home.path()), Opening::Title);
        let lines: Vec<Entity> = (60..130)
            .flat_map(|width| {
                ["Best time: 12 s", "The fish (1,\u{a0}2)"].map(|text| {
                    let mut line = Widget::default();
                    line.with(Localized(Phrase::verbatim(text)))
                        .font(TextStyle::BODY)
                        .width(px(width));
                    line.spawn(&mut app.world_mut().commands()).id()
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

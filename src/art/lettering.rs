//! The game's font, and lines of text painted in software.

use std::sync::{LazyLock, OnceLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Node, Options, Resolvers, Tree, fontdb};

use super::{Colour, Point};

pub const REGULAR: &[u8] = notosans::REGULAR_TTF;
pub const BOLD: &[u8] = notosans::BOLD_TTF;

/// A font for a system that lends none. It must be set before any text needs it.
pub static EXTRA_FONT: OnceLock<Vec<u8>> = OnceLock::new();

static OWN_FONT: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(own_font));
/// Reading the system's fonts is slow, so it is left until some text needs them.
static ALL_FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| {
    FontdbResolver::new(|| {
        let mut fonts = own_font();
        fonts.load_system_fonts();
        if let Some(file) = EXTRA_FONT.get() {
            fonts.load_font_data(file.clone());
        }
        remove_placeholders(&mut fonts);
        fonts
    })
});

fn own_font() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(BOLD.to_vec());
    fonts
}

/// Removes macOS's font of last resort, which claims every character and draws each as a box.
fn remove_placeholders(fonts: &mut fontdb::Database) {
    let faces = fonts.faces();
    let placeholders = faces.filter(|face| face.post_script_name.contains("LastResort"));
    for id in placeholders.map(|face| face.id).collect::<Vec<_>>() {
        fonts.remove_face(id);
    }
}

pub fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ')
}

/// Returns whether this machine has fonts for every character of `text`.
pub fn can_draw(text: &str) -> bool {
    text.is_ascii() || lay_out_text(text, 16.0, Colour::hex(0)).is_some_and(|tree| is_whole(&tree))
}

/// Returns a line's width in pixels, when it is `size` high.
pub fn width(text: &str, size: f32) -> f32 {
    let bounds =
        lay_out_text(text, size, Colour::hex(0)).and_then(|tree| tree.root().abs_bounding_box());
    bounds.map_or(0.0, |bounds| bounds.width())
}

/// Paints one line centred on `at`, `size` pixels high, or smaller if it is wider than `width`.
pub fn paint(pixmap: &mut Pixmap, text: &str, at: Point, size: f32, width: f32, colour: Colour) {
    let Some(tree) = lay_out_text(text, size, colour) else {
        return;
    };
    let bounds = tree.root().abs_bounding_box();
    let shrink = bounds.map_or(1.0, |bounds| (width / bounds.width()).min(1.0));
    let placed = Transform::from_translate(0.0, size * 0.36)
        .post_scale(shrink, shrink)
        .post_translate(at[0], at[1]);
    resvg::render(&tree, placed, &mut pixmap.as_mut());
}

fn lay_out_text(text: &str, size: f32, Colour([red, green, blue, _]): Colour) -> Option<Tree> {
    let escaped: String = text
        .chars()
        .filter(|c| !c.is_control())
        .map(|c| format!("&#{};", u32::from(c)))
        .collect();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text text-anchor="middle"
        font-family="Noto Sans" font-weight="bold" font-size="{size}"
        fill="rgb({red},{green},{blue})">{escaped}</text></svg>"#
    );
    let with = |font: &FontdbResolver| {
        let resolvers = Resolvers {
            font,
            ..Resolvers::default()
        };
        Tree::from_str(&svg, &Options::default(), &resolvers).ok()
    };
    with(&OWN_FONT)
        .filter(is_whole)
        .or_else(|| with(&ALL_FONTS))
}

/// Returns whether no character fell back to glyph 0, the box that stands for a missing one.
fn is_whole(tree: &Tree) -> bool {
    tree.root().children().iter().all(|node| match node {
        Node::Text(text) => text
            .layouted()
            .iter()
            .flat_map(|span| &span.positioned_glyphs)
            .all(|glyph| glyph.id.0 != 0),
        _ => true,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_that_no_font_has_cannot_be_drawn() {
        assert!(can_draw("Français"));
        assert!(!can_draw("\u{3fffd}"));
    }

    #[test]
    fn the_font_of_last_resort_does_not_count() {
        let mut fonts = own_font();
        let real = fonts.faces().next().unwrap().clone();
        fonts.push_face_info(fontdb::FaceInfo {
            post_script_name: ".LastResort".into(),
            ..real.clone()
        });
        remove_placeholders(&mut fonts);
        assert_eq!(
            fonts.faces().map(|face| face.id).collect::<Vec<_>>(),
            [real.id]
        );
    }

    #[test]
    fn markup_in_a_name_is_painted_as_text() {
        let mut pixmap = Pixmap::new(200, 30).unwrap();
        paint(
            &mut pixmap,
            "</text> & <g\u{7}",
            [100.0, 15.0],
            16.0,
            190.0,
            Colour::hex(0),
        );
        assert!(
            pixmap
                .pixels()
                .iter()
                .filter(|pixel| pixel.alpha() > 0)
                .count()
                > 200
        );
    }
}

//! Links: the address of the game's site, `#`, and a share code.

use std::sync::Arc;

use super::{Level, holds_code, read};
use crate::phrase;
use crate::phrase::Phrase;

/// What the part of an address after its `#` asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Home,
    Daily,
    Level(Arc<Level>),
}

impl Link {
    /// The error says what is wrong with the fragment.
    pub fn read(fragment: &str) -> Result<Self, Phrase> {
        match fragment {
            "" => Ok(Self::Home),
            "daily" => Ok(Self::Daily),
            _ if holds_code(fragment) => {
                let contents = read(fragment.as_bytes()).map_err(|error| error.phrase())?;
                let first = contents.into_levels().into_iter().next();
                Ok(first.map_or(Self::Home, |level| Self::Level(Arc::new(level))))
            }
            _ => Err(phrase!("link-no-code")),
        }
    }
}

impl Level {
    pub fn to_link(&self, site: &str) -> String {
        format!("{site}#{}", self.to_code())
    }

    /// Returns the HTML that shows this level inside another page.
    pub fn to_iframe(&self, site: &str) -> String {
        let source = escaped(&self.to_link(&format!("{site}?embed")));
        let title = escaped(format!("Sharkling: {}", self.name).trim_end_matches([':', ' ']));
        let style = "width:100%;height:560px;border:0";
        format!(
            r#"<iframe src="{source}" title="{title}" style="{style}" loading="lazy"></iframe>"#
        )
    }
}

/// Makes any text safe in a quoted attribute.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' | '"' | '\'' | '\n' | '\r' => format!("&#{};", u32::from(c)),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Contents, Draft};
    use crate::rules::testing::sea;

    fn named(name: &str) -> Level {
        let draft = Draft {
            name: name.into(),
            ..Draft::of_sea(&sea(&["S.1"]))
        };
        Level::new(draft).unwrap()
    }

    #[test]
    fn a_link_or_its_html_is_read_wherever_a_code_is_whatever_the_site_is_called() {
        let level = named("Snack");
        for site in [
            "https://example.org/",
            "http://localhost:8000/a_(b)/index.html",
            "https://shk1-games.example/shk2-/",
        ] {
            let link = level.to_link(site);
            let in_words = format!("Try [this]({link}), it is short.");
            for text in [link, in_words, level.to_iframe(site)] {
                let expected = Contents::Levels(vec![level.clone()]);
                assert_eq!(read(text.as_bytes()), Ok(expected), "{text}");
            }
        }
    }

    #[test]
    fn a_fragment_is_a_level_the_daily_puzzle_nothing_or_damaged() {
        let (level, code) = (named("Snack"), named("Snack").to_code());
        assert_eq!(Link::read(&code), Ok(Link::Level(Arc::new(level))));
        assert_eq!(Link::read("daily"), Ok(Link::Daily));
        assert_eq!(Link::read(""), Ok(Link::Home));
        assert_eq!(Link::read("S.1"), Err(phrase!("link-no-code")));
        assert_eq!(Link::read(&code[..20]), Err(phrase!("code-cut-short")));
    }

    #[test]
    fn a_name_stays_text_in_html() {
        let html = named(r#""><script>&"#).to_iframe("https://example.org/");
        assert!(html.contains(r#"title="Sharkling: &#34;&#62;&#60;script&#62;&#38;" "#));
        assert!(html.contains(r#"src="https://example.org/?embed#SHK1-"#));
    }
}

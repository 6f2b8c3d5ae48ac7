//! Links: the address of the game's site, `#`, and a share code or the day of a daily puzzle.

use super::error::{Span, SpanError};
use super::{Bundle, Cause, Level, today};

const DAILY: &str = "#daily";
/// Mail and most chat programs pass a link of this length whole.
const LONGEST_LINK: usize = 8000;
const DATE_LENGTH: usize = "YYYY-MM-DD".len();

/// Finds the `#daily` or `#daily=DATE` of the first link in `text` that has one.
pub(super) fn find_daily(text: &str) -> Option<Span> {
    let mut offset = 0;
    let start = text.split_inclusive(char::is_whitespace).find_map(|word| {
        offset += word.len();
        let (address, rest) = word.split_once(DAILY)?;
        let is_link = address.contains("://") && !rest.starts_with(char::is_alphanumeric);
        is_link.then_some(offset - word.len() + address.len())
    })?;
    let end = start + DAILY.len();
    let date = text[end..].strip_prefix('=').map(|rest| {
        let is_date = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
        1 + rest.bytes().take(DATE_LENGTH).take_while(is_date).count()
    });
    Some(start..end + date.unwrap_or(0))
}

/// Reads what [`find_daily`] has found.
pub(super) fn read_daily(text: &str, span: Span) -> Result<Level, SpanError> {
    let day = match text[span.clone()].split_once('=') {
        Some((_, date)) => date.parse().ok(),
        None => Some(today()),
    };
    day.and_then(Level::daily).ok_or(Cause::NoSuchDay.at(span))
}

impl Bundle {
    /// Gives the pack's link, or with no site its code, unless that is too long to pass round.
    pub fn to_link(&self, site: Option<&str>) -> Option<String> {
        let code = self.to_code();
        let link = site.map_or(code.clone(), |site| format!("{site}#{code}"));
        (link.len() <= LONGEST_LINK).then_some(link)
    }
}

impl Level {
    /// What follows the `#` in this level's link.
    pub fn to_fragment(&self) -> String {
        match self.day() {
            Some(day) => format!("{}={day}", &DAILY[1..]),
            None => self.to_code(),
        }
    }

    pub fn to_link(&self, site: &str) -> String {
        format!("{site}#{}", self.to_fragment())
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
    use crate::level::{Contents, Draft, FIRST_DAY, read, read_fragment};
    use crate::phrase;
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
    fn a_daily_puzzle_has_a_short_link_that_is_read_among_other_words() {
        let level = Level::daily(FIRST_DAY).unwrap();
        let link = level.to_link("https://example.org/");
        assert_eq!(link, "https://example.org/#daily=2026-12-28");
        let text = format!("#daily 3 tries · 9 moves\n({link}).");
        assert_eq!(read(text.as_bytes()), Ok(Contents::Levels(vec![level])));
    }

    #[test]
    fn a_fragment_is_a_level_a_daily_puzzle_or_damaged() {
        let (level, code) = (named("Snack"), named("Snack").to_code());
        assert_eq!(read_fragment(&code), Ok(Contents::Levels(vec![level])));
        assert!(
            read_fragment("daily").unwrap().into_levels()[0]
                .day()
                .is_some()
        );
        assert_eq!(read_fragment("S.1"), Err(phrase!("link-no-code")));
        assert_eq!(read_fragment(&code[..20]), Err(phrase!("code-cut-short")));
        for day in ["daily=2026-12-27", "daily=2027-02-30", "daily=", "daily=é"] {
            assert_eq!(read_fragment(day), Err(phrase!("link-no-such-day")));
        }
    }

    #[test]
    fn a_pack_goes_whole_through_a_link_if_it_fits() {
        let mut pack = Bundle {
            title: "연못".into(),
            description: "Two \"ponds\".".into(),
            levels: vec![named("One"), named("Two")],
            side: [1].into(),
            ..Bundle::default()
        };
        let link = pack.to_link(Some("https://example.org/")).unwrap();
        assert_eq!(read(link.as_bytes()), Ok(Contents::Pack(pack.clone())));
        pack.levels = FIRST_DAY
            .iter_days()
            .take(300)
            .filter_map(Level::daily)
            .collect();
        assert_eq!(pack.to_link(None), None);
    }

    #[test]
    fn a_name_stays_text_in_html() {
        let html = named(r#""><script>&"#).to_iframe("https://example.org/");
        assert!(html.contains(r#"title="Sharkling: &#34;&#62;&#60;script&#62;&#38;" "#));
        assert!(html.contains(r#"src="https://example.org/?embed#SHK1-"#));
    }
}

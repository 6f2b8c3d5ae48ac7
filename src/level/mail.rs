//! What mail and chat do to a level in any form: quote it, put words round it, and turn its
//! hyphens into dashes.

use super::decode::is_blank;
use super::rewrite::Rewrite;
use crate::rules::Symbol;

pub(super) const DASHES: [char; 7] = ['‐', '‑', '‒', '–', '—', '―', '−'];

/// Takes off the `>` that quote lines, but none that could be a current.
pub(super) fn unquote(text: &str) -> Rewrite<'_> {
    let mut rewrite = Rewrite::new(text);
    if !text.contains('>') {
        return rewrite;
    }
    let depth = text.lines().filter_map(depth_of_grid_row).min();
    let mut lines = text.lines().peekable();
    while lines.peek().is_some() {
        let in_block = |line: &&str| is_quoted(line) || !is_words(line);
        let block: Vec<&str> = lines.by_ref().take_while(in_block).collect();
        // Among rows that are not quoted, a `>` is a current or starts a comment.
        if block.iter().all(|line| is_quoted(line)) {
            for line in block {
                rewrite.replace(quoting(line, depth.unwrap_or(usize::MAX)), "");
            }
        }
    }
    rewrite
}

/// Turns every dash back into a hyphen.
pub(super) fn hyphenate(text: &str) -> Rewrite<'_> {
    let mut rewrite = Rewrite::new(text);
    if !text.is_ascii() {
        for dash in text.matches(DASHES) {
            rewrite.replace(dash, "-");
        }
    }
    rewrite
}

/// Whether `line` is prose, a rule, or blank but for its quoting. A single word that is spelt in
/// symbols, such as "cave", counts as a row.
pub(super) fn is_words(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line == ">" || !line.contains(is_symbol) || (has_word(line) && !line.chars().all(is_symbol))
}

pub(super) fn is_symbol(c: char) -> bool {
    Symbol::from_char(c).is_some()
}

fn has_word(line: &str) -> bool {
    let mut runs = line.split(|c: char| !c.is_alphabetic());
    runs.any(|letters| letters.chars().nth(1).is_some())
}

pub(super) fn is_quoted(line: &str) -> bool {
    line.trim_start_matches(is_blank).starts_with('>')
}

/// Splits `line` after the `>` and blanks that it starts with.
fn split_margin(line: &str) -> (&str, &str) {
    let rest = line.trim_start_matches(|c| c == '>' || is_blank(c));
    line.split_at(line.len() - rest.len())
}

/// How many `>` surely quote `line`, if it is a row of a bare grid. Only a space that the cells
/// do not have between them tells quoting from currents.
fn depth_of_grid_row(line: &str) -> Option<usize> {
    let (margin, rest) = split_margin(line);
    let row = rest.trim_end_matches(|c| c == ',' || is_blank(c));
    let is_spaced = row.contains(is_blank) || (row.len() == 1 && !margin.ends_with('>'));
    let is_row = row.contains(['.', '#', '~', 'S', 's'])
        && row.chars().all(|c| is_symbol(c) || is_blank(c))
        && !(is_spaced && has_word(row));
    let quoting = if is_spaced {
        ""
    } else {
        margin.trim_end_matches('>')
    };
    is_row.then(|| quoting.matches('>').count())
}

/// The start of `line` that holds its first `depth` levels of quoting, and one space after them.
fn quoting(line: &str, depth: usize) -> &str {
    let last = split_margin(line).0.match_indices('>').take(depth).last();
    let rest = last.map_or(line, |(at, _)| {
        let rest = &line[at + 1..];
        rest.strip_prefix([' ', '\u{a0}']).unwrap_or(rest)
    });
    &line[..line.len() - rest.len()]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::level::testing::{any_level, level, levels, refusal};
    use crate::level::{Bundle, Cause, Draft, Level, holds_code, read};
    use crate::rules::testing::seeded;

    const MESSAGES: [(&str, &str); 6] = [
        ("", ""),
        ("Enjoy\n", "Thanks\n"),
        (
            "Hi Dave,\n\nTry this (note: it's hard), from (https://a.b):\n",
            "\n-- \nSam Lee\n",
        ),
        (
            "2026. 12. 28. 오후 3:15, 상어 <a@b.kr> 작성:\n",
            "풀어 보세요!\n",
        ),
        ("Here:\n```text\n", "```\nsam: good luck :)\n"),
        ("> On Monday, Sam wrote:\n>\n", ">\n\nToo hard.\n"),
    ];

    fn quoted(text: &str, prefix: &str) -> String {
        text.lines()
            .map(|line| format!("{prefix}{line}\n"))
            .collect()
    }

    #[test]
    fn every_form_is_read_quoted_and_among_words() {
        let square = level(&["1.2", ".S1", "3.."]);
        let pack = Bundle {
            levels: vec![square.clone(), level(&["S>1"])],
            ..Bundle::default()
        };
        let (start, end) = (
            square.to_code()[..20].to_owned(),
            square.to_code().split_off(20),
        );
        for form in [
            square.to_ron(),
            pack.to_ron(),
            format!("{start}\n{end}"),
            square.to_boj().unwrap(),
            "1\t\t2\n\t9\t1\n3\t\t".into(),
            "1.S.1\n>#.~.\n>>>>>\nabcde".into(),
        ] {
            let expected = Ok(read(form.as_bytes()).unwrap());
            for prefix in ["", "> ", ">> ", "> > ", "  >\u{a0}"] {
                for (before, after) in MESSAGES {
                    let inside = format!("{before}{}{after}", quoted(&form, prefix));
                    let all = quoted(&format!("{before}{form}\n{after}"), prefix);
                    for text in [inside, all] {
                        assert_eq!(read(text.as_bytes()), expected, "{text}");
                    }
                }
            }
        }
    }

    #[test]
    fn quoting_needs_no_space_where_it_cannot_be_a_current() {
        let square = level(&["S1", ".."]);
        for form in [square.to_ron(), square.to_code(), "9,1\n,".into()] {
            assert_eq!(levels(&quoted(&form, ">")), std::slice::from_ref(&square));
        }
    }

    #[test]
    fn currents_at_the_start_of_rows_are_kept() {
        for text in [
            ">>>\n>.S\n1..",
            ">>>\n\n>.S\n\n1..",
            "> > >\n> . S\n1 . .",
            "> >>>\n> >.S\n> 1..",
        ] {
            assert_eq!(levels(text), [level(&[">>>", ">.S", "1.."])], "{text}");
        }
        assert_eq!(levels(">\nS\n>"), [level(&[">", "S", ">"])]);
        assert_eq!(levels("\">.S\"\n\">1.\""), [level(&[">.S", ">1."])]);
    }

    #[test]
    fn a_column_that_could_be_quoting_or_currents_is_refused() {
        for (text, line, column) in [
            (">.S\n>1.", 1, 1),
            ("Try this:\n> . S\n> 1 .", 2, 1),
            ("> >.S\n> >1.", 1, 3),
        ] {
            assert_eq!(refusal(text), (Cause::QuotingOrCurrents, line, column));
        }
    }

    #[test]
    fn an_error_keeps_its_line_and_column() {
        let ron = level(&["S1", ".."]).to_ron().replace("..", ".S");
        for (form, cause, line, column) in [
            (&*ron, Cause::SecondShark, 6, 11),
            ("S1\n.S", Cause::SecondShark, 2, 2),
            ("9,,\n,,\n,,9", Cause::SecondShark, 3, 3),
            ("2 — N\n2\n9 0\n0 −1", Cause::NotACell("-1".into()), 4, 3),
            ("— SHK1–AB", Cause::CodeCutShort, 1, 3),
        ] {
            let text = format!("상어 wrote:\n{}", quoted(form, "> > "));
            assert_eq!(refusal(&text), (cause, line + 1, column + 4), "{text}");
        }
    }

    #[test]
    fn a_dash_is_a_hyphen_except_in_a_levels_own_text() {
        let square = level(&["S1", ".."]);
        let named = Level::new(Draft {
            name: super::DASHES.iter().collect(),
            ..square.draft().clone()
        })
        .unwrap();
        for dash in super::DASHES {
            let code = named.to_code().replace('-', &dash.to_string());
            assert!(holds_code(&code));
            assert_eq!(levels(&code), std::slice::from_ref(&named));
            let listed = format!("{dash} [9, 1]\n{dash} [0, 0]");
            assert_eq!(levels(&listed), std::slice::from_ref(&square));
        }
        assert_eq!(levels(&quoted(&named.to_ron(), "> ")), [named]);
    }

    #[test]
    fn a_level_file_keeps_the_quoting_in_its_own_text() {
        let file = "(version: 1, name: \"Sam said\n> hello\nto me\", grid: [\"S\"])";
        assert_eq!(levels(file)[0].name, "Sam said\n> hello\nto me");
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn no_grid_is_read_as_another_board(
            level in any_level(),
            prefix in prop::sample::select(&["", "> ", ">", "> > "][..]),
            first in prop::sample::select(&["", ">"][..]),
            space in prop::sample::select(&["", " "][..]),
        ) {
            let rows: Vec<String> = level.rows().iter().map(|row| format!("{first}{row}")).collect();
            let spaced = rows.join("\n").split("").collect::<Vec<_>>().join(space);
            let text = quoted(spaced.trim(), prefix);
            if let Ok(contents) = read(text.as_bytes()) {
                prop_assert_eq!(contents.into_levels()[0].rows(), rows, "{}", text);
            }
        }
    }
}

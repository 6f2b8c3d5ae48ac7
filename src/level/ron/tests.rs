//! RON as people type it, and as the game writes it.

use proptest::prelude::*;

use super::survives_rewriting;
use crate::level::testing::{any_level, level, levels, refusal};
use crate::level::{Cause, Challenge, Draft, Expected, MAX_LIST, Problem, Puzzle, Version, read};
use crate::rules::testing::seeded;
use crate::rules::{Cell, Goal, GoalKind};
use crate::text::Language;

const TIDY: &str = r#"(
    version: 1,
    name: "상어의 길",
    hint: "Say \"hi\".",
    shark_size: 3,
    grid: [
        "S.1",
        "~#2",
        "1..",
    ],
    challenge: Puzzle(
        pieces: [Rock, Bait(2)],
        goals: [
            Within(14),
            EatInOrder([(0, 2), (2, 0)]),
            Visit(1, 0),
        ],
    ),
)
"#;

fn edited(from: &str, to: &str) -> String {
    assert!(TIDY.contains(from), "{from}");
    TIDY.replacen(from, to, 1)
}

#[track_caller]
fn refused(from: &str, to: &str, cause: Cause, line: usize, column: usize) {
    assert_eq!(refusal(&edited(from, to)), (cause, line, column), "{to}");
}

fn message(from: &str, to: &str) -> String {
    let error = read(edited(from, to).as_bytes()).unwrap_err();
    Language::english().say(&error.located("a.ron"))
}

#[test]
fn a_level_is_written_a_row_a_line_without_its_defaults() {
    assert_eq!(levels(TIDY)[0].to_ron(), TIDY);
    let least = "(\n    version: 1,\n    name: \"\",\n    grid: [\n        \"S1\",\n    ],\n)\n";
    assert_eq!(level(&["S1"]).to_ron(), least);
}

#[test]
fn typing_by_hand_is_forgiven() {
    for text in [
        edited(
            "(\n",
            "\u{feff}// A comment, with (brackets\n/* and /* more */ */ Level(\n",
        ),
        edited("(\n", "#![enable(implicit_some)]\n("),
        edited("\"S.1\",", "\"s 0\t1\", // the top row"),
        edited("\"~#2\"", "r#\"~#2\"#"),
        edited("    version: 1,\n", "").replace("    ),\n", "    ), version: 1\n"),
        TIDY.replace("    ", "\u{a0}\u{3000}").replace('\n', "\r\n"),
    ] {
        assert_eq!(levels(&text), levels(TIDY), "{text}");
    }
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    assert_eq!(
        message("shark_size", "sharksize"),
        "a.ron, line 5, column 5: there is no field `sharksize`; did you mean `shark_size`?"
    );
    for (right, wrong) in [
        ("version", "verison"),
        ("grid", "gird"),
        ("goals", "goal"),
        ("Puzzle", "puzzle"),
        ("Rock", "ROCK"),
        ("Bait", "Bate"),
        ("Within", "Withn"),
        ("EatInOrder", "eat_in_order"),
    ] {
        let message = message(right, wrong);
        assert!(
            message.ends_with(&format!("did you mean `{right}`?")),
            "{message}"
        );
    }
    assert!(
        message("Rock", "Net").ends_with("the choices are Rock, Bait, Current, Gap, Gate, Sister")
    );
}

#[test]
fn a_newer_version_says_to_upgrade_whatever_else_is_new_in_it() {
    refused(
        "version: 1,",
        "tide: {1: High}, version: 4,",
        Cause::NewerVersion,
        2,
        31,
    );
    refused(
        "version: 1",
        "version: 99999999999999999999",
        Cause::NewerVersion,
        2,
        14,
    );
    for version in ["version: 0", "version: \"1\"", "version: one"] {
        refused("version: 1", version, Cause::UnknownVersion, 2, 14);
    }
    refused("version: 1,", "", Cause::MissingField("version"), 1, 1);
}

#[test]
fn what_came_with_version_2_asks_for_it_at_its_place() {
    for (from, to, what, line, column) in [
        ("~#2", "~ X2", "X", 8, 12),
        ("~#2", "~>2", ">", 8, 11),
        ("Bait(2)", "Current(Up)", "Current", 12, 24),
        ("Bait(2)", "Gap(3)", "Gap", 12, 24),
        ("Bait(2)", "Gate(Shut)", "Gate", 12, 24),
        (
            "    shark_size",
            "    water: \"kelp\",\n    shark_size",
            "water",
            5,
            12,
        ),
    ] {
        refused(
            from,
            to,
            Cause::NeedsVersion(what.into(), Version::Two),
            line,
            column,
        );
        assert!(message(from, to).contains("`version: 2`"));
        let newer = edited(from, to).replace("version: 1", "version: 2");
        assert_eq!(levels(&newer)[0].to_ron(), newer.replace(" X", "x"));
    }
}

#[test]
fn the_sister_asks_for_version_3_at_her_place() {
    for (from, to, what, line, column) in [
        ("1..", "1.z", "z", 9, 12),
        ("Bait(2)", "Sister", "Sister", 12, 24),
        ("shark_size", "sister_size", "sister_size", 5, 18),
    ] {
        for older in ["version: 1", "version: 2"] {
            let text = edited(from, to).replace("version: 1", older);
            let cause = Cause::NeedsVersion(what.into(), Version::Three);
            assert_eq!(refusal(&text), (cause, line, column));
        }
        assert!(message(from, to).contains("`version: 3`"));
    }
}

#[test]
fn a_mistake_about_the_sister_is_pointed_at() {
    let refusal = |from, to| {
        let text = edited("1..", "1.Z").replace("version: 1", "version: 3");
        refusal(&text.replacen(from, to, 1))
    };
    let invalid = Cause::Invalid;
    let second = |piece| invalid(Problem::SecondSister { piece });
    assert_eq!(refusal("S.1", "Sz1"), (Cause::SecondSister, 9, 12));
    assert_eq!(refusal("Bait(2)", "Sister"), (second(1), 12, 24));
    let too_small = invalid(Problem::SisterSize(0));
    assert_eq!(
        refusal("shark_size: 3", "sister_size: 0"),
        (too_small, 5, 18)
    );
    let on_her_start = invalid(Problem::GoalNeedsWater {
        goal: 2,
        kind: GoalKind::Visit,
        cell: Cell::new(2, 2),
    });
    assert_eq!(
        refusal("Visit(1, 0)", "Visit(2, 2)"),
        (on_her_start, 16, 13)
    );

    let twice = edited("Bait(2)", "Sister, Sister").replace("version: 1", "version: 3");
    assert_eq!(self::refusal(&twice), (second(2), 12, 32));
}

#[test]
fn a_newer_file_that_needs_only_version_1_is_the_same_level() {
    for newer in ["version: 2, water: \"\",", "version: 3, sister_size: 5,"] {
        assert_eq!(levels(&edited("version: 1,", newer)), levels(TIDY));
    }
}

#[test]
fn a_gap_piece_has_a_size_from_1_to_9() {
    for size in [0, 10] {
        let text = edited("Bait(2)", &format!("Gap({size})")).replace("version: 1", "version: 2");
        let problem = Problem::GapPieceSize { piece: 1, size };
        assert_eq!(refusal(&text), (Cause::Invalid(problem), 12, 24));
    }
}

#[test]
fn a_mistake_of_syntax_is_pointed_at() {
    let expected = Cause::Expected;
    let symbol = |symbol| expected(Expected::Symbol(symbol));
    refused("\"S.1\",", "\"S.1\"", symbol(','), 7, 14);
    refused("길\",", "길,", Cause::Unclosed("\""), 3, 11);
    refused("\"1..\",", "\"1..,", Cause::Unclosed("\""), 9, 9);
    refused("    ),\n)", "    ),", Cause::Unclosed("("), 1, 1);
    refused("shark_size", "/* shark_size", Cause::Unclosed("/*"), 5, 5);
    refused("(\n", "", symbol('('), 1, 5);
    refused("name:", "name =", symbol(':'), 3, 10);
    refused("name:", "\"name\":", expected(Expected::Name), 3, 5);
    refused("\"상어의 길\"", "“길”", expected(Expected::Text), 3, 11);
    refused("길", "길\\d", Cause::BadEscape, 3, 17);
    refused("Bait(2)]", "Bait(2))", symbol(']'), 12, 31);
    refused("Bait(2)", "Bait", symbol('('), 12, 28);
    refused("Bait(2)", "Bait(2.5)", expected(Expected::Number), 12, 29);
    refused("Bait(2)", "Bait(two)", expected(Expected::Number), 12, 29);
    refused("Within(14)", "Within(-1)", Cause::NumberOutOfRange, 14, 20);
    refused("Visit(1, 0)", "Visit(1)", expected(Expected::Cell), 16, 20);
    refused("hint", "name", Cause::RepeatedField("name"), 4, 5);
    let end = || expected(Expected::End);
    refused("    ),\n)", "    ),\n), more", end(), 19, 2);
    refused("    ],\n", "    ])\n", end(), 11, 5);
}

#[test]
fn a_mistake_in_the_grid_is_pointed_at() {
    let length = |row, cells| Cause::RowLength {
        row,
        cells,
        others: 3,
    };
    refused("S.1", "S.", length(0, 2), 7, 9);
    refused("1..", "1...", length(2, 4), 9, 9);
    refused("~#2", "~ # 상", Cause::UnknownSymbol('상'), 8, 14);
    refused("~#2", "\\u{7e}#q", Cause::UnknownSymbol('q'), 8, 9);
    refused("1..", "1.9", Cause::SecondShark, 9, 12);
    assert_eq!(
        message("1..", "1."),
        "a.ron, line 9, column 9: row 3 has 2 cells, the others have 3"
    );
}

#[test]
fn an_invalid_level_is_pointed_at_the_part_at_fault() {
    let invalid = Cause::Invalid;
    let cell = Cell::new(1, 1);
    refused("S.1", "..1", invalid(Problem::NoShark), 6, 11);
    refused(
        "shark_size: 3",
        "shark_size: 100",
        invalid(Problem::SharkSize(100)),
        5,
        17,
    );
    refused("Rock, Bait(2)", "", invalid(Problem::NoPieces), 12, 17);
    refused(
        "Bait(2)",
        "/* , */ Bait(9)",
        invalid(Problem::BaitSize { piece: 1, size: 9 }),
        12,
        32,
    );
    refused(
        "Visit(1, 0)",
        "Visit(1, 1)",
        invalid(Problem::GoalNeedsWater {
            goal: 2,
            kind: GoalKind::Visit,
            cell,
        }),
        16,
        13,
    );
}

#[test]
fn what_is_past_the_limits_is_refused() {
    let size = |rows, cols| Cause::Invalid(Problem::BoardSize { rows, cols });
    refused("1..", &".".repeat(257), size(3, 257), 9, 9);
    refused("\"1..\",", &"\"1..\",\n".repeat(255), size(257, 3), 263, 1);
    assert_eq!(refusal(r#"(version: 1, name: "", grid: [])"#).0, size(0, 0));
    assert_eq!(
        refusal(&edited("[Rock", &"[".repeat(9999))).0,
        Cause::TooDeep
    );
    assert_eq!(
        refusal(&edited("Rock,", &"Rock,".repeat(MAX_LIST + 1))).0,
        Cause::ListTooLong
    );
}

#[test]
fn an_invalid_draft_comes_back_as_it_was() {
    let goals = vec![Goal::Spare(Cell::new(9, 9)), Goal::EatInOrder(vec![])];
    for goals in [goals, vec![]] {
        let draft = Draft {
            shark: None,
            shark_size: 0,
            challenge: Challenge::Puzzle(Puzzle {
                pieces: vec![],
                goals,
            }),
            ..level(&["S1"]).draft().clone()
        };
        assert_eq!(Draft::from_ron(&draft.to_ron()), Ok(draft));
    }
}

#[test]
fn a_level_among_words_does_not_survive_rewriting() {
    assert!(survives_rewriting(TIDY.as_bytes()));
    for text in [format!("Try\n{TIDY}"), format!("{TIDY}Enjoy")] {
        assert!(!survives_rewriting(text.as_bytes()), "{text}");
    }
}

#[test]
fn slashes_in_a_string_are_not_a_comment() {
    let has_comments = |ron: &str| !survives_rewriting(ron.as_bytes());
    assert!(!has_comments(&edited("길", r#"http://a \" /* b"#)));
    assert!(!has_comments(&edited("\"상어의 길\"", r##"r#"a" // b"#"##)));
    assert!(has_comments(&edited("길\",", "길\\\\\", // b")));
    assert!(has_comments(&edited("Rock", "/**/ Rock")));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_level_comes_back_from_ron_with_no_control_character_written(level in any_level()) {
        let text = level.to_ron();
        prop_assert!(!text.contains(|c| c != '\n' && crate::level::is_control(c)));
        prop_assert_eq!(levels(&text), [level]);
    }
}

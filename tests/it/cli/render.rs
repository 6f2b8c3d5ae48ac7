//! `render --solution` as a shell runs it.

use super::Shell;

const PUZZLE: &str = r##"(version: 1, name: "Long Way",
    grid: [".#S.1", "2...1", ".#.#.", ".1..2", "#...3"],
    challenge: Puzzle(pieces: [Rock], goals: [EatAll, Within(14)]))"##;
const RACE: &str = r#"(version: 2, name: "Gap", grid: ["1.1S..b1"], challenge: Race)"#;

#[test]
fn a_solution_is_another_picture_than_the_unaided_hunt() {
    let shell = Shell::new();
    for level in [PUZZLE, RACE] {
        shell.out(&["render", "-", "-o", "hunt.png"], level);
        shell.out(&["render", "-", "-o", "best.png", "--solution"], level);
        assert!(shell.read("hunt.png").unwrap() != shell.read("best.png").unwrap());
    }
}

#[test]
fn there_is_no_picture_of_a_solution_that_cannot_be_had() {
    let shell = Shell::new();
    let solution = ["render", "-", "-o", "best.png", "--solution", "--search"];
    for (level, why) in [
        (PUZZLE.replace("14", "3"), "has no solution"),
        (RACE.replace("Race", "Watch"), "no challenge"),
        (RACE.into(), "--search"),
    ] {
        let message = shell.err(&solution, &level, 1);
        assert!(message.contains(why), "{message}");
        assert_eq!(shell.read("best.png"), None);
    }
}

//! The main journeys, in a real window under Xvfb.

mod desk;
mod storm;
mod system;

use std::fs;

use desk::{Desk, wait_for};

/// Waits until the middle of a cell has pixels of which `is_colour` holds, given red, green and blue.
#[track_caller]
fn wait_for_colour(
    desk: &Desk,
    (row, col): (usize, usize),
    is_colour: impl Fn(i32, i32, i32) -> bool,
) {
    wait_for("the cell to be drawn", || {
        let (seen, picture) = (desk.sees(), desk.screenshot());
        let ([x, y], reach) = (seen.cell(row, col)?, (seen.board?.1 / 5.0) as i32);
        let around = (-reach..reach)
            .flat_map(|dy| (-reach..reach).map(move |dx| (x as i32 + dx, y as i32 + dy)));
        let pixels = around.filter_map(|(x, y)| picture.pixel(x as u32, y as u32));
        let matching = pixels.filter(|pixel| {
            is_colour(
                pixel.red().into(),
                pixel.green().into(),
                pixel.blue().into(),
            )
        });
        (matching.count() as i32 > reach * reach / 2).then_some(())
    });
}

#[test]
fn from_the_title_to_the_end_of_a_hunt_everything_is_drawn_by_each_back_end() {
    for backend in ["vulkan", "gl"] {
        let mut desk = Desk::new();
        desk.set_variable("WGPU_BACKEND", backend);
        watch_the_first_board(desk);
    }
}

fn watch_the_first_board(mut desk: Desk) {
    desk.start(&[]);
    desk.presses("mode-watch");
    desk.presses("card-0");
    desk.keys(&["Home"]);
    assert_eq!(desk.sees().rows, ["1.2", "3S1", "2.2"]);
    let is_lagoon = |red, green, blue| green > 190 && blue > 190 && red < green - 20;
    wait_for_colour(&desk, (0, 1), is_lagoon);
    wait_for_colour(&desk, (0, 2), |red, green, blue| {
        red > 220 && (90..170).contains(&green) && blue < 110
    });
    wait_for_colour(&desk, (1, 1), |red, green, blue| {
        blue > 200 && green < blue - 40 && red < green
    });

    desk.presses("play-pause");
    assert!(desk.reads("called for help").says("0 fish left"));
    // The mother may lie over some of it, but her blue is not the fish's orange.
    wait_for_colour(&desk, (0, 2), |red, _, blue| blue > 150 && red < blue);
    desk.quit();
}

#[test]
fn a_puzzle_won_by_mouse_and_a_race_by_keys_are_still_won_after_a_restart() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.presses("title-play");
    desk.presses("back");
    desk.clicks_cell(2, 3);
    desk.presses("release");
    desk.reads("Perfect!");
    desk.keys(&["Escape"]);
    desk.presses("stop-2");
    desk.keys(&[["Left"; 3].as_slice(), &["d"; 8]].concat());
    desk.reads("Perfect!");
    desk.quit();

    desk.start(&[]);
    desk.presses("title-more");
    desk.presses("levels-title");
    assert!(desk.reads("2 of 8 solved").says("Race  ·  11 moves"));
    desk.quit();
}

#[test]
fn a_puzzle_is_drawn_saved_playtested_and_won() {
    let mut desk = Desk::new();
    desk.start(&["edit"]);
    desk.clicks_cell(3, 1);
    desk.clicks_cell(3, 6);
    for name in [
        "tab-challenge",
        "mode-puzzle",
        "piece-rock",
        "how-last-meal",
    ] {
        desk.presses(name);
    }
    desk.clicks_cell(3, 1);
    desk.reads("1 of 47 layouts wins");
    desk.keys(&["ctrl+s"]);
    desk.types("My first");
    desk.keys(&["Return"]);
    let saved = fs::read_to_string(desk.path("sharkling/levels/my-first.ron")).unwrap();
    assert!(
        saved.contains("\".1.S..1\"") && saved.contains("LastMeal(3, 1)"),
        "{saved}"
    );

    desk.keys(&["p"]);
    desk.clicks_cell(3, 2);
    desk.keys(&["space"]);
    desk.reads("Perfect!");
    desk.presses("result-to-editor");
    assert_eq!(desk.sees().screen, "Editor");
    desk.quit();
}

#[test]
fn a_gate_that_is_drawn_shut_is_seen_to_open_at_the_meal() {
    let mut desk = Desk::new();
    desk.start(&["edit"]);
    desk.clicks_cell(3, 5);
    desk.keys(&["x", "x"]);
    desk.clicks_cell(1, 1);
    desk.clicks_cell(5, 1);
    wait_for_colour(&desk, (1, 1), |red, green, _| red > 150 && green < 110);
    desk.keys(&["p"]);
    desk.reads("called for help");
    wait_for_colour(&desk, (1, 1), |red, green, blue| {
        green > 190 && blue > 190 && red < green - 20
    });
}

#[test]
fn work_is_recovered_after_the_editor_is_killed() {
    let mut desk = Desk::new();
    desk.start(&["edit"]);
    desk.keys(&["5"]);
    desk.clicks_cell(3, 3);
    wait_for("a draft", || {
        let mut drafts = fs::read_dir(desk.path("sharkling/drafts"))
            .ok()?
            .flatten()
            .map(|entry| entry.path());
        drafts.find(|path| {
            path.extension().is_some_and(|ext| ext == "ron")
                && fs::read_to_string(path).is_ok_and(|text| text.contains("...5..."))
        })
    });

    desk.start(&[]);
    desk.presses("recover-yes");
    let seen = desk.reads("the board has no shark");
    assert_eq!(seen.rows[3], "...5...");
}

#[test]
fn a_pasted_board_is_played_and_shared_and_a_bad_one_is_explained() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.copies("// 예제 1\n// 2\n// 9 0\n// 0 O\n");
    desk.presses("title-more");
    desk.presses("paste");
    desk.reads("line 4");
    desk.keys(&["Escape"]);

    desk.copies("예제 1\r\n[[9, 0],\r\n [0, 1]]\r\n");
    desk.keys(&["ctrl+v"]);
    assert!(desk.reads("called for help").says("2 moves"));
    desk.keys(&["ctrl+c"]);
    let code = wait_for("a share code", || {
        Some(desk.clipboard()).filter(|text| text.starts_with("SHK1"))
    });
    assert_eq!(
        desk.command(&["solve", &code]).output().unwrap().stdout,
        b"2\n"
    );
    desk.quit();
}

//! Graphics that fail, crashes, and the desktop's own dialogs.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use super::desk::{Desk, wait_for};

/// A message box or a file dialog that writes down what it was asked, and then runs `answer`.
fn fake_zenity(desk: &mut Desk, answer: &str) {
    desk.install_only("zenity", &format!("echo \"$@\" >asked\n{answer}"));
}

fn asked(desk: &Desk) -> String {
    wait_for("a dialog", || {
        let asked = fs::read_to_string(desk.path("asked")).ok();
        asked.filter(|asked| asked.ends_with('\n'))
    })
}

fn without_vulkan(desk: &mut Desk) {
    desk.set_variable("VK_ICD_FILENAMES", "none.json");
    desk.set_variable("VK_DRIVER_FILES", "none.json");
}

#[test]
fn with_no_display_or_no_adapter_a_terminal_is_told_in_a_sentence_and_no_box_opens() {
    let mut desk = Desk::new();
    fake_zenity(&mut desk, "");
    without_vulkan(&mut desk);
    desk.set_variable("WGPU_BACKEND", "vulkan");
    let no_display = desk.command(&[]).env_remove("DISPLAY").output();
    for (output, sentence) in [
        (no_display, "no display"),
        (desk.command(&[]).output(), "No graphics adapter"),
    ] {
        let output = output.unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            said.contains(sentence) && said.lines().count() == 1,
            "{said}"
        );
        assert_eq!(output.status.code(), Some(1));
    }
    assert!(!desk.path("asked").exists());
}

#[test]
fn with_no_terminal_a_level_that_will_not_open_is_explained_in_a_box() {
    let mut desk = Desk::new();
    fake_zenity(&mut desk, "");
    fs::write(desk.path("bad.txt"), "2\n9 0\n0 O\n").unwrap();
    let status = desk.command(&["bad.txt"]).stderr(Stdio::null()).status();
    assert_eq!(status.unwrap().code(), Some(1));
    assert!(asked(&desk).contains("bad.txt"));
}

#[test]
fn the_window_opens_within_a_small_screen() {
    let mut desk = Desk::new();
    desk.start(&[]);
    let picture = desk.screenshot();
    assert_eq!((picture.width(), picture.height()), (880, 640));
}

#[test]
fn a_machine_with_no_vulkan_draws_with_opengl() {
    let mut desk = Desk::new();
    without_vulkan(&mut desk);
    desk.start(&[]);
    assert_eq!(desk.sees().backend.as_deref(), Some("gl"));
    desk.quit();
}

#[test]
fn a_back_end_whose_driver_once_ended_the_process_is_a_last_resort() {
    for (order, chosen) in [("vulkan,gl", "gl"), ("vulkan", "vulkan")] {
        let mut desk = Desk::new();
        let note = desk.path("sharkling/opening-vulkan");
        fs::create_dir_all(desk.path("sharkling")).unwrap();
        fs::write(&note, "").unwrap();
        desk.set_variable("WGPU_BACKEND", order);
        desk.start(&[]);
        assert_eq!(desk.sees().backend.as_deref(), Some(chosen));
        assert_eq!(note.exists(), chosen == "gl");
    }
}

#[test]
fn a_window_that_shrinks_to_nothing_is_drawn_again_when_it_comes_back() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.resize([1, 1]);
    desk.resize([700, 500]);
    wait_for("the title screen", || {
        let picture = desk.screenshot();
        picture.pixel(690, 490).filter(|pixel| pixel.blue() > 0)
    });
    desk.quit();
}

#[test]
fn a_back_end_that_fails_at_the_start_gives_way_to_the_next_with_the_same_level() {
    let mut desk = Desk::new();
    fs::write(desk.path("seen.fault"), "lose the device").unwrap();
    let mut command = desk.command(&["watch", "-"]);
    let (level, mut pipe) = std::io::pipe().unwrap();
    pipe.write_all(b"2\n9 0\n0 1\n").unwrap();
    drop(pipe);
    command.stdin(level);
    desk.spawn(command);
    desk.until(|seen| seen.backend.as_deref() == Some("gl") && seen.says("2 moves"));
    desk.focus();
    assert!(desk.close().success());
}

#[test]
fn a_lost_device_or_a_crash_ends_in_a_box_with_advice_and_a_log() {
    for (fault, advice, logged) in [
        ("lose the device", "mesa-vulkan-drivers", "Caught"),
        ("a bug", "has crashed", "a bug"),
    ] {
        let mut desk = Desk::new();
        fake_zenity(&mut desk, "");
        desk.set_variable("WGPU_BACKEND", "vulkan");
        desk.start(&[]);
        fs::write(desk.path("fault"), fault).unwrap();
        fs::rename(desk.path("fault"), desk.path("seen.fault")).unwrap();

        let (message, log) = (asked(&desk), desk.path("sharkling/sharkling.log"));
        assert!(message.contains(advice), "{message}");
        assert!(message.contains(log.to_str().unwrap()), "{message}");
        assert!(fs::read_to_string(log).unwrap().contains(logged));
        assert_eq!(desk.exit_status().code(), Some(1));
        assert!(!desk.stderr().contains("unwrap"), "{}", desk.stderr());
    }
}

#[test]
fn a_file_dialog_has_a_filter_and_the_name_that_is_typed_gains_its_extension() {
    let mut desk = Desk::new();
    fake_zenity(&mut desk, "echo \"$PWD/my reef\"");
    desk.start(&["edit"]);
    desk.keys(&["ctrl+s"]);
    desk.presses("save-elsewhere");
    desk.reads("Saved");
    assert!(asked(&desk).contains("*.ron") && desk.path("my reef.ron").exists());
    desk.quit();
}

#[test]
fn a_quick_cancel_is_told_from_a_missing_dialog() {
    let mut desk = Desk::new();
    // It cancels at once, and the next time chooses a board.
    let answers = "[ -e cancelled ] && echo \"$PWD/board.txt\" && exit\n: >cancelled\nexit 1";
    fake_zenity(&mut desk, answers);
    fs::write(desk.path("board.txt"), "2\n9 0\n0 1\n").unwrap();
    desk.start(&[]);
    let seen = wait_for("a board, or a complaint", || {
        desk.keys(&["ctrl+o"]);
        Some(desk.sees()).filter(|seen| seen.widget("title-play").is_none())
    });
    assert!(seen.says("board.txt"), "{seen:#?}");

    fs::remove_file(desk.path("bin/zenity")).unwrap();
    wait_for("a complaint", || {
        desk.keys(&["ctrl+o"]);
        desk.sees().says("no file dialog").then_some(())
    });
}

#[test]
fn a_paste_from_a_program_that_hangs_leaves_the_window_answering() {
    let mut desk = Desk::new();
    desk.start(&["edit"]);
    let _owner = desk.copies_and_hangs("S.1");
    desk.presses("tab-text");
    for target in ["tab-text", "text-name"] {
        desk.presses(target);
        desk.keys(&["ctrl+v"]);
        desk.reads("Waiting for the clipboard");
        desk.presses("button-cancel");
        desk.until(|seen| !seen.busy);
    }
}

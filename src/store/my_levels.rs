//! What "My levels" does to the user's files. Each operation keeps `pack.ron` in step.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{create_among, create_folder_among, move_among, write_with_backup};
pub use super::import::{Imported, import};
use super::limit::within_limit;
use super::name_resolver::is_same;
use super::names::{absolute, extension, folder_of, numbered, numbered_after, stem_for};
use super::order::{ListedFile, PackPosition};
pub use super::order::{reorder, set_side};
pub use super::trash::{delete, delete_pack, restore, trashed};
pub use super::update::{Changes, Revision, revision_of, update};
use super::{
    FileError, Home, LevelFile, Operation, Pack, Result, StoreError, create_new, order,
    write_atomically,
};
use crate::level::{Level, Manifest, survives_rewriting};

/// Adds a level to the user's loose levels.
pub fn keep(home: &Home, level: &Level) -> Result<PathBuf> {
    Ok(LevelFile::create(&home.levels(), level)?.path().to_owned())
}

/// Renames a level, and its file to match. Gives the file's new path.
///
/// The format never changes: where it has no place for a name, only the file or link is renamed.
pub fn rename(path: &Path, new_name: &str) -> Result<PathBuf> {
    let (file, draft) = LevelFile::open(path)?;
    if draft.name == new_name {
        return Ok(path.to_owned());
    }
    let Some(bytes) = file.renamed(new_name)? else {
        return rename_file(path, new_name);
    };
    if survives_rewriting(file.bytes()) {
        write_atomically(path, &bytes)?;
    } else {
        write_with_backup(path, &bytes, file.bytes())?;
    }
    // The level has its new name either way, and its old file name does no harm.
    Ok(rename_file(path, new_name).unwrap_or_else(|_| path.to_owned()))
}

/// Puts a copy in the same format right after the level, with a number after its name.
pub fn duplicate(path: &Path) -> Result<PathBuf> {
    let (file, draft) = LevelFile::open(path)?;
    let folder = folder_of(path);
    let pack = Pack::read_folder(folder);
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let base = match draft
        .name
        .strip_suffix(')')
        .and_then(|name| name.rsplit_once('('))
    {
        Some((base, number)) if is_number(number) => base.trim_end(),
        _ => &draft.name,
    };
    let mut names = (2u64..).map(|number| format!("{base} ({number})").trim_start().to_owned());
    let is_free = |name: &String| *name != draft.name && pack.levels().all(|l| l.name != *name);
    let name = names.find(is_free).unwrap_or_default();

    let copy = match file.renamed(&name)? {
        Some(bytes) => create_new(folder, &name, &extension(path), &bytes)?,
        None => create_among(folder, numbered_after(path), file.bytes())?,
    };
    let mut place = ListedFile::of(path).place();
    place.position = place.position.map(|position| position + 1);
    order::list(&copy, place);
    Ok(copy)
}

/// Moves a level to the end of the pack in `folder`. Gives its new path.
pub fn move_to(path: &Path, folder: &Path) -> Result<PathBuf> {
    let real = |folder| fs::canonicalize(folder).unwrap_or_else(|_| absolute(folder));
    if real(folder_of(path)) == real(folder) {
        return Ok(path.to_owned());
    }
    let side = ListedFile::of(path).place().side;
    let moved = relocate(path, folder, numbered_after(path))?;
    order::list(
        &moved,
        PackPosition {
            position: None,
            side,
        },
    );
    Ok(moved)
}

/// Makes an empty pack, and gives its folder.
pub fn new_pack(home: &Home, title: &str, author: &str) -> Result<PathBuf> {
    let folder = create_folder_among(&home.levels(), numbered(&stem_for(title), ""))?;
    let name =
        |manifest: &mut Manifest| (manifest.title, manifest.author) = (title.into(), author.into());
    order::rewrite(&folder, name).inspect_err(|_| _ = fs::remove_dir(&folder))?;
    Ok(folder)
}

/// Changes a pack's title. Its folder keeps its name, so that open levels stay where they are.
pub fn rename_pack(folder: &Path, title: &str) -> Result<()> {
    order::rewrite(folder, |manifest| manifest.title = title.to_owned())
}

pub fn set_pack_author(folder: &Path, author: &str) -> Result<()> {
    order::rewrite(folder, |manifest| manifest.author = author.to_owned())
}

/// Writes a pack's playable levels as one new file among the user's exports.
pub fn export(home: &Home, pack: &Pack) -> Result<PathBuf> {
    create_new(
        &home.exports(),
        &pack.title,
        "ron",
        pack_text(pack)?.as_bytes(),
    )
}

/// A pack's playable levels as the text of a pack file, if that could be read back.
pub fn pack_text(pack: &Pack) -> Result<String> {
    let (bundle, named) = (pack.bundle(), Path::new(&pack.title));
    if bundle.levels.is_empty() {
        return Err(StoreError::failed(
            Operation::Save,
            named,
            FileError::NoLevels,
        ));
    }
    let text = bundle.to_ron();
    within_limit(named, text.clone()).map(|_| text)
}

/// Names a file after `name`, unless it is named so already. It keeps its extension.
fn rename_file(path: &Path, name: &str) -> Result<PathBuf> {
    let folder = folder_of(path);
    let names = || numbered(&stem_for(name), &extension(path));
    let is_own = |other: &Path| other == path || (!path.is_symlink() && is_same(other, path));
    let mut paths = names().map(|name| path.with_file_name(name));
    match paths.find(|other| is_own(other) || fs::symlink_metadata(other).is_err()) {
        Some(own) if is_own(&own) => Ok(path.to_owned()),
        _ => relocate(path, folder, names()),
    }
}

/// Moves a file and corrects the list that it was on, or does neither.
fn relocate(
    path: &Path,
    folder: &Path,
    names: impl Iterator<Item = String>,
) -> Result<PathBuf> {
    let listing = ListedFile::of(path);
    let moved = move_among(path, folder, names)?;
    let successor = (folder == folder_of(path)).then_some(moved.as_path());
    let move_back = |_: &_| _ = move_among(&moved, folder_of(path), numbered_after(path));
    listing.unlist(successor).inspect_err(move_back)?;
    Ok(moved)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Bundle;
    use crate::store::testing::{TempStore, level, make_read_only, names_in, playing_order, text};

    fn level_names(folder: &Path) -> Vec<String> {
        let pack = Pack::read_folder(folder);
        pack.levels().map(|level| level.name.clone()).collect()
    }

    #[test]
    fn a_renamed_level_keeps_its_place_and_replaces_no_other() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["c", "b", "a"]);
        let path = rename(&folder.join("b.ron"), "../A").unwrap();
        assert_eq!(playing_order(&folder), ["c.ron", "a-2.ron", "a.ron"]);
        assert_eq!(level_names(&folder), ["c", "../A", "a"]);
        assert_eq!(rename(&path, "A!").unwrap(), path);
    }

    #[test]
    fn a_duplicate_follows_its_original_under_a_name_of_its_own() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["b", "a"]);
        duplicate(&duplicate(&folder.join("b.ron")).unwrap()).unwrap();
        assert_eq!(level_names(&folder), ["b", "b (2)", "b (3)", "a"]);
    }

    #[test]
    fn levels_are_gathered_into_a_pack_in_the_order_they_come() {
        let scratch = TempStore::new();
        let (old, new) = (
            scratch.pack("old", &["z", "y"]),
            new_pack(&scratch.home, "새 \"팩\"", ""),
        );
        let new = new.unwrap();
        move_to(&old.join("z.ron"), &new).unwrap();
        for name in ["z", "a"] {
            move_to(&keep(&scratch.home, &level(name, "S1")).unwrap(), &new).unwrap();
        }
        move_to(&new.join("z.ron"), &new).unwrap();
        assert_eq!(playing_order(&old), ["y.ron"]);
        assert_eq!(playing_order(&new), ["z.ron", "z-2.ron", "a.ron"]);
        assert_eq!(Pack::read_folder(&new).title, "새 \"팩\"");
    }

    #[test]
    fn a_level_stays_in_its_pack_if_the_list_cannot_be_changed() {
        let scratch = TempStore::new();
        let (from, to) = (scratch.pack("from", &["a"]), scratch.pack("to", &[]));
        make_read_only(&from.join("pack.ron"));
        assert!(move_to(&from.join("a.ron"), &to).is_err());
        assert_eq!(playing_order(&from), ["a.ron"]);
        assert_eq!(names_in(&to), ["pack.ron"]);
    }

    #[test]
    fn reordering_lists_a_plain_folder_and_stops_at_the_ends() {
        let scratch = TempStore::new();
        let [a, _, c] =
            ["a", "b", "c"].map(|name| keep(&scratch.home, &level(name, "S1")).unwrap());
        let folder = scratch.home.levels();
        reorder(&a, 1).unwrap();
        assert_eq!(level_names(&folder), ["b", "a", "c"]);
        reorder(&c, isize::MIN).unwrap();
        reorder(&a, isize::MAX).unwrap();
        keep(&scratch.home, &level("0", "S1")).unwrap();
        assert_eq!(playing_order(&folder), ["c.ron", "b.ron", "a.ron", "0.ron"]);
    }

    #[cfg(unix)]
    #[test]
    fn a_file_name_that_no_manifest_may_hold_stays_unlisted() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["a", "b"]);
        let odd = move_to(&scratch.level("levels/1: x.ron", "x"), &folder).unwrap();
        reorder(&folder.join("a.ron"), 1).unwrap();
        assert_eq!(
            reorder(&odd, -1).unwrap_err().cause(),
            Some(&FileError::BadName)
        );
        assert_eq!(playing_order(&folder), ["b.ron", "a.ron", "1: x.ron?"]);
    }

    #[test]
    fn a_broken_manifest_is_never_overwritten() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["a"]);
        let manifest = scratch.file("levels/reef/pack.ron", "(version: 2)");
        assert!(rename_pack(&folder, "new").is_err());
        assert!(reorder(&folder.join("a.ron"), 1).is_err());
        rename(&folder.join("a.ron"), "b").unwrap();
        assert_eq!(text(&manifest), "(version: 2)");
    }

    #[test]
    fn a_manifests_comments_are_backed_up() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["a"]);
        let commented = format!("// easy first\n{}", text(&folder.join("pack.ron")));
        scratch.file("levels/reef/pack.ron", &commented);
        rename_pack(&folder, "new").unwrap();
        assert_eq!(Pack::read_folder(&folder).title, "new");
        assert_eq!(text(&folder.join("pack.ron.bak")), commented);
    }

    const JUDGE_TEXT: &str = "2\r\n9 1\r\n0 0\r\n";

    #[test]
    fn a_file_with_no_place_for_a_name_is_renamed_and_copied_as_it_is() {
        let message = format!("try {}", level("a", "S1").to_code());
        for (extension, content) in [("txt", JUDGE_TEXT), ("ron", JUDGE_TEXT), ("txt", &message)] {
            let scratch = TempStore::new();
            let path = scratch.file(&format!("levels/input.{extension}"), content);
            let renamed = rename(&path, "My Reef").unwrap();
            let copy = duplicate(&renamed).unwrap();
            let expected = ["my-reef-2", "my-reef"].map(|stem| format!("{stem}.{extension}"));
            assert_eq!(names_in(&scratch.home.levels()), expected);
            assert_eq!([text(&renamed), text(&copy)], [content; 2]);
        }
    }

    #[test]
    fn a_file_with_a_place_for_a_name_keeps_its_format_and_extension() {
        let forms: [fn(Level) -> String; 3] = [
            |level| level.to_ron(),
            |level| level.to_code() + "\n",
            |level| {
                Bundle {
                    title: "t".into(),
                    levels: vec![level],
                    ..Bundle::default()
                }
                .to_ron()
            },
        ];
        for form in forms {
            let scratch = TempStore::new();
            let path = rename(&scratch.file("levels/a.txt", &form(level("a", "S1"))), "b").unwrap();
            let copy = duplicate(&path).unwrap();
            assert_eq!(names_in(&scratch.home.levels()), ["b-2.txt", "b.txt"]);
            assert_eq!(
                [text(&path), text(&copy)],
                ["b", "b (2)"].map(|name| form(level(name, "S1")))
            );
        }
    }

    #[cfg(unix)]
    #[test]
    fn renaming_a_link_to_judge_text_leaves_its_target_alone() {
        let scratch = TempStore::new();
        let (target, folder) = (
            scratch.file("input.txt", JUDGE_TEXT),
            scratch.pack("reef", &[]),
        );
        std::os::unix::fs::symlink("../../input.txt", folder.join("input.txt")).unwrap();
        let link = rename(&folder.join("input.txt"), "mine").unwrap();
        assert_eq!(names_in(&folder), ["mine.txt", "pack.ron"]);
        assert_eq!(fs::read_link(link).unwrap(), Path::new("../../input.txt"));
        assert_eq!(text(&target), JUDGE_TEXT);
    }

    #[test]
    fn an_empty_pack_is_not_exported() {
        let scratch = TempStore::new();
        let pack = Pack::read_folder(&scratch.pack("reef", &[]));
        let error = export(&scratch.home, &pack).unwrap_err();
        assert_eq!(error.cause(), Some(&FileError::NoLevels));
    }
}

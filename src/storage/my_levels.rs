//! What "My levels" does to the user's files. Each operation keeps `pack.ron` in step.

use std::fs;
use std::path::{Path, PathBuf};

use super::level_file::within_limit;
use super::names::{absolute, folder_of, like, numbered, stem_for};
use super::safely::{create_folder_among, move_among};
pub use super::trash::{delete, delete_pack, restore, trashed};
use super::{Cause, Home, LevelFile, Operation, Pack, Result, StorageError, create_new, order};
use crate::level::{Bundle, Level};

/// Adds a level to the user's loose levels.
pub fn keep(home: &Home, level: &Level) -> Result<PathBuf> {
    Ok(LevelFile::create(home, level)?.path().to_owned())
}

/// Renames a level, and its file to match. Gives the file's new path.
pub fn rename(path: &Path, new_name: &str) -> Result<PathBuf> {
    let (mut file, mut draft) = LevelFile::open(path)?;
    if draft.name == new_name {
        return Ok(path.to_owned());
    }
    draft.name = new_name.to_owned();
    file.save(&draft)?;

    let folder = folder_of(path);
    let names = || numbered(&stem_for(new_name), "ron");
    let mut usable = names().filter(|name| path.ends_with(name) || !folder.join(name).exists());
    if path.is_symlink() || usable.next().is_some_and(|name| path.ends_with(name)) {
        return Ok(path.to_owned());
    }
    // The level has its new name either way, and its old file name does no harm.
    Ok(relocate(path, folder, names()).unwrap_or_else(|_| path.to_owned()))
}

/// Puts a copy right after the level, with a number after its name.
pub fn duplicate(path: &Path) -> Result<PathBuf> {
    let (_, mut draft) = LevelFile::open(path)?;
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
    draft.name = names.find(is_free).unwrap_or_default();

    let copy = LevelFile::create_in(folder, &draft.name, &draft)?;
    order::list(copy.path(), order::position(path).map(|place| place + 1));
    Ok(copy.path().to_owned())
}

/// Moves a level to the end of the pack in `folder`. Gives its new path.
pub fn move_to(path: &Path, folder: &Path) -> Result<PathBuf> {
    let real = |folder| fs::canonicalize(folder).unwrap_or_else(|_| absolute(folder));
    if real(folder_of(path)) == real(folder) {
        return Ok(path.to_owned());
    }
    let moved = relocate(path, folder, like(path))?;
    order::list(&moved, None);
    Ok(moved)
}

/// Moves a level later in its pack by `offset` places, or as far as it can go.
pub fn reorder(path: &Path, offset: isize) -> Result<()> {
    let name = order::listable_name(path).ok_or(Cause::BadName);
    let name = name.map_err(Operation::Move.on(path))?.to_owned();
    order::rewrite(folder_of(path), |manifest| {
        let names = &mut manifest.levels;
        if let Some(from) = names.iter().position(|other| *other == name) {
            names.remove(from);
            names.insert(from.saturating_add_signed(offset).min(names.len()), name);
        }
    })
}

/// Makes an empty pack, and gives its folder.
pub fn new_pack(home: &Home, title: &str) -> Result<PathBuf> {
    let empty = Bundle {
        title: title.to_owned(),
        author: String::new(),
        levels: Vec::new(),
    };
    import(home, &empty)
}

/// Changes a pack's title. Its folder keeps its name, so that open levels stay where they are.
pub fn rename_pack(folder: &Path, title: &str) -> Result<()> {
    order::rewrite(folder, |manifest| manifest.title = title.to_owned())
}

/// Unpacks a bundle as a new pack, whole or not at all, and gives its folder.
pub fn import(home: &Home, bundle: &Bundle) -> Result<PathBuf> {
    let folder = create_folder_among(&home.levels(), numbered(&stem_for(&bundle.title), ""))?;
    let unpack = || {
        // The numbers put the files in playing order, and keep equal names apart.
        let digits = bundle.levels.len().to_string().len().max(2);
        for (level, number) in bundle.levels.iter().zip(1..) {
            LevelFile::create_in(&folder, &format!("{number:0digits$} {}", level.name), level)?;
        }
        order::rewrite(&folder, |manifest| {
            manifest.title.clone_from(&bundle.title);
            manifest.author.clone_from(&bundle.author);
        })
    };
    unpack().inspect_err(|_| _ = fs::remove_dir_all(&folder))?;
    Ok(folder)
}

/// Writes a pack's playable levels as one new file among the user's exports.
pub fn export(home: &Home, pack: &Pack) -> Result<PathBuf> {
    let (folder, bundle) = (home.exports(), pack.bundle());
    let named = Path::new(&pack.title);
    if bundle.levels.is_empty() {
        return Err(StorageError::failed(
            Operation::Save,
            named,
            Cause::NoLevels,
        ));
    }
    create_new(
        &folder,
        &pack.title,
        "ron",
        &within_limit(named, bundle.to_ron())?,
    )
}

/// Moves a file and corrects the list that it was on, or does neither.
fn relocate(path: &Path, folder: &Path, names: impl Iterator<Item = String>) -> Result<PathBuf> {
    let moved = move_among(path, folder, names)?;
    let successor = (folder == folder_of(path)).then_some(moved.as_path());
    let move_back = |_: &_| _ = move_among(&moved, folder_of(path), like(path));
    order::unlist(path, successor).inspect_err(move_back)?;
    Ok(moved)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::testing::{Scratch, level, make_read_only, names_in, playing_order, text};

    fn level_names(folder: &Path) -> Vec<String> {
        let pack = Pack::read_folder(folder);
        pack.levels().map(|level| level.name.clone()).collect()
    }

    #[test]
    fn a_renamed_level_keeps_its_place_and_replaces_no_other() {
        let scratch = Scratch::new();
        let folder = scratch.pack("reef", &["c", "b", "a"]);
        let path = rename(&folder.join("b.ron"), "../A").unwrap();
        assert_eq!(playing_order(&folder), ["c.ron", "a-2.ron", "a.ron"]);
        assert_eq!(level_names(&folder), ["c", "../A", "a"]);
        assert_eq!(rename(&path, "A!").unwrap(), path);
    }

    #[test]
    fn a_duplicate_follows_its_original_under_a_name_of_its_own() {
        let scratch = Scratch::new();
        let folder = scratch.pack("reef", &["b", "a"]);
        duplicate(&duplicate(&folder.join("b.ron")).unwrap()).unwrap();
        assert_eq!(level_names(&folder), ["b", "b (2)", "b (3)", "a"]);
    }

    #[test]
    fn levels_are_gathered_into_a_pack_in_the_order_they_come() {
        let scratch = Scratch::new();
        let (old, new) = (
            scratch.pack("old", &["z", "y"]),
            new_pack(&scratch.home, "새 \"팩\""),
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
        let scratch = Scratch::new();
        let (from, to) = (scratch.pack("from", &["a"]), scratch.pack("to", &[]));
        make_read_only(&from.join("pack.ron"));
        assert!(move_to(&from.join("a.ron"), &to).is_err());
        assert_eq!(playing_order(&from), ["a.ron"]);
        assert_eq!(names_in(&to), ["pack.ron"]);
    }

    #[test]
    fn reordering_lists_a_plain_folder_and_stops_at_the_ends() {
        let scratch = Scratch::new();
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
        let scratch = Scratch::new();
        let folder = scratch.pack("reef", &["a", "b"]);
        let odd = move_to(&scratch.level("levels/1: x.ron", "x"), &folder).unwrap();
        reorder(&folder.join("a.ron"), 1).unwrap();
        assert_eq!(
            reorder(&odd, -1).unwrap_err().cause(),
            Some(&Cause::BadName)
        );
        assert_eq!(playing_order(&folder), ["b.ron", "a.ron", "1: x.ron?"]);
    }

    #[test]
    fn a_broken_manifest_is_never_overwritten() {
        let scratch = Scratch::new();
        let folder = scratch.pack("reef", &["a"]);
        let manifest = scratch.file("levels/reef/pack.ron", "(version: 2)");
        assert!(rename_pack(&folder, "new").is_err());
        assert!(reorder(&folder.join("a.ron"), 1).is_err());
        rename(&folder.join("a.ron"), "b").unwrap();
        assert_eq!(text(&manifest), "(version: 2)");
    }

    #[test]
    fn a_manifests_comments_are_backed_up() {
        let scratch = Scratch::new();
        let folder = scratch.pack("reef", &["a"]);
        let commented = format!("// easy first\n{}", text(&folder.join("pack.ron")));
        scratch.file("levels/reef/pack.ron", &commented);
        rename_pack(&folder, "new").unwrap();
        assert_eq!(Pack::read_folder(&folder).title, "new");
        assert_eq!(text(&folder.join("pack.ron.bak")), commented);
    }

    #[test]
    fn an_exported_pack_imports_as_the_same_pack_and_replaces_none() {
        let scratch = Scratch::new();
        let bundle = Bundle {
            title: "../CON".into(),
            author: "상어".into(),
            levels: (1..=11)
                .rev()
                .map(|n| level("pack", &format!("S{}", "1".repeat(n))))
                .collect(),
        };
        let first = import(&scratch.home, &bundle).unwrap();
        let exported = export(&scratch.home, &Pack::read_folder(&first)).unwrap();
        let Ok(crate::level::Contents::Pack(read)) = crate::level::read(text(&exported).as_bytes())
        else {
            panic!("the export is not a pack");
        };
        let second = import(&scratch.home, &read).unwrap();
        assert_eq!(Pack::read_folder(&second).bundle(), bundle);
        assert_eq!(names_in(&scratch.home.levels()), ["con-1", "con-1-2"]);
    }

    #[test]
    fn a_failed_import_leaves_nothing() {
        let scratch = Scratch::new();
        let mut bundle = Pack::read_folder(&scratch.pack("reef", &["a"])).bundle();
        bundle
            .levels
            .push(level(&"x".repeat(crate::level::MAX_FILE_BYTES), "S1"));
        assert!(import(&scratch.home, &bundle).is_err());
        assert_eq!(names_in(&scratch.home.levels()), ["reef"]);
    }

    #[test]
    fn an_empty_pack_is_not_exported() {
        let scratch = Scratch::new();
        let pack = Pack::read_folder(&scratch.pack("reef", &[]));
        let error = export(&scratch.home, &pack).unwrap_err();
        assert_eq!(error.cause(), Some(&Cause::NoLevels));
    }
}

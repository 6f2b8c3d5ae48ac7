//! What "My levels" does to the user's files. Each operation keeps `pack.ron` in step.

use std::path::Path;

use super::files::Names;
use super::names::{extension, folder_of, numbered, numbered_after, stem_for};
use super::order::{self, ListedFile, PackPosition};
use super::{LevelId, Origin, Pack, PackId, Result, Store};

impl Store {
    /// Renames a level, and its file to match.
    ///
    /// The format never changes: where it has no place for a name, only the file is renamed.
    pub fn rename_level(&self, id: &LevelId, name: &str) -> Result<LevelId> {
        let file = self.open(id)?;
        if file.saved().name == name {
            return Ok(id.clone());
        }
        let Some(bytes) = file.renamed(name)? else {
            return self.rename_file(id, name);
        };
        self.files.rewrite(&id.path, &bytes, file.bytes())?;
        // The level has its new name either way, and its old file name does no harm.
        Ok(self.rename_file(id, name).unwrap_or_else(|_| id.clone()))
    }

    /// Puts a copy in the same format right after the level, with a number after its name.
    pub fn duplicate_level(&self, id: &LevelId) -> Result<LevelId> {
        let files = &self.files;
        let file = self.open(id)?;
        let folder = folder_of(&id.path);
        let name = name_of_copy(&file.saved().name, &Pack::load(files, folder, Origin::Mine));
        let path = match file.renamed(&name)? {
            Some(bytes) => files.create(folder, &name, &extension(&id.path), &bytes)?,
            None => files.create_among(folder, numbered_after(&id.path), file.bytes())?,
        };
        let mut position = ListedFile::of(files, &id.path).position();
        position.index = position.index.map(|index| index + 1);
        order::list(files, &path, position);
        Ok(LevelId { path })
    }

    /// Moves a level later in its pack by `offset` places, or as far as it can go.
    pub fn reorder_level(&self, id: &LevelId, offset: isize) -> Result<()> {
        let name = order::listed_name(&self.files, &id.path)?;
        order::rewrite(&self.files, folder_of(&id.path), |manifest| {
            let names = &mut manifest.levels;
            if let Some(from) = names.iter().position(|other| *other == name) {
                names.remove(from);
                names.insert(from.saturating_add_signed(offset).min(names.len()), name);
            }
        })
    }

    /// Takes a level off its pack's main path, or puts it back.
    pub fn set_side(&self, id: &LevelId, side: bool) -> Result<()> {
        order::set_side(&self.files, &id.path, side)
    }

    /// Moves a level to the end of another pack.
    pub fn move_level(&self, id: &LevelId, pack: &PackId) -> Result<LevelId> {
        let folder = pack.folder()?;
        if self.files.real_path(folder_of(&id.path)) == self.files.real_path(folder) {
            return Ok(id.clone());
        }
        let side = ListedFile::of(&self.files, &id.path).position().side;
        let moved = self.move_file(&id.path, folder, numbered_after(&id.path))?;
        order::list(&self.files, &moved.path, PackPosition { index: None, side });
        Ok(moved)
    }

    pub fn new_pack(&self, title: &str, author: &str) -> Result<PackId> {
        let names = numbered(&stem_for(title), "");
        let folder = self.files.create_folder_among(&self.levels(), names)?;
        order::rewrite(&self.files, &folder, |manifest| {
            manifest.title = title.into();
            manifest.author = author.into();
        })
        .inspect_err(|_| _ = self.files.backend.remove(&folder))?;
        Ok(PackId::of_folder(&folder))
    }

    /// Changes a pack's title. Its id, and those of its levels, stay the same.
    pub fn rename_pack(&self, pack: &PackId, title: &str) -> Result<()> {
        order::rewrite(&self.files, pack.folder()?, |it| it.title = title.into())
    }

    pub fn set_pack_author(&self, pack: &PackId, author: &str) -> Result<()> {
        order::rewrite(&self.files, pack.folder()?, |it| it.author = author.into())
    }

    /// Names a file after `name`, unless it is named so already. It keeps its extension.
    fn rename_file(&self, id: &LevelId, name: &str) -> Result<LevelId> {
        let files = &self.files;
        let path = &id.path;
        let names = || numbered(&stem_for(name), &extension(path));
        let is_own = |it: &Path| it == path || (!files.is_link(path) && files.is_same(it, path));
        let mut paths = names().map(|name| path.with_file_name(name));
        match paths.find(|other| is_own(other) || !files.exists(other)) {
            Some(own) if is_own(&own) => Ok(id.clone()),
            _ => self.move_file(path, folder_of(path), names()),
        }
    }

    /// Moves a file and corrects the list that it was on, or does neither.
    fn move_file(&self, from: &Path, folder: &Path, names: impl Names) -> Result<LevelId> {
        let files = &self.files;
        let listed = ListedFile::of(files, from);
        let path = files.move_among(from, folder, names)?;
        let successor = (folder == folder_of(from)).then_some(path.as_path());
        let move_back = |_: &_| _ = files.move_among(&path, folder_of(from), numbered_after(from));
        listed.unlist(successor).inspect_err(move_back)?;
        Ok(LevelId { path })
    }
}

/// Gives `name (2)`, or the next such name that no level in `pack` has.
fn name_of_copy(name: &str, pack: &Pack) -> String {
    let base = match name.strip_suffix(')').and_then(|it| it.rsplit_once('(')) {
        Some((base, number)) if number.parse::<u32>().is_ok() => base.trim_end(),
        _ => name,
    };
    let mut names = (2u64..).map(|number| format!("{base} ({number})").trim_start().to_owned());
    let is_free = |copy: &String| copy != name && pack.levels().all(|level| level.name != *copy);
    names.find(is_free).unwrap_or_default()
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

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

    pub fn describe_pack(&self, pack: &PackId, text: &str) -> Result<()> {
        order::rewrite(&self.files, pack.folder()?, |it| {
            it.description = text.into()
        })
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
    use crate::level::{Bundle, Level};
    use crate::store::testing::*;

    fn level_names(pack: &PackId) -> Vec<String> {
        pack.read().levels().map(|it| it.name.clone()).collect()
    }

    fn add(store: &Store, name: &str) -> LevelId {
        let written = store.create(&store.my_levels(), &level(name, "S1"));
        written.unwrap().file.id().clone()
    }

    #[test]
    fn a_renamed_level_keeps_its_place_and_replaces_no_other() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["c", "b", "a"]);
        let id = store.rename_level(&pack.file("b.ron"), "../A").unwrap();
        assert_eq!(playing_order(&pack), "c.ron a-2.ron a.ron");
        assert_eq!(level_names(&pack), ["c", "../A", "a"]);
        assert_eq!(store.rename_level(&id, "A!"), Ok(id));
    }

    #[test]
    fn a_duplicate_follows_its_original_under_a_name_of_its_own() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["b", "a"]);
        let copy = store.duplicate_level(&pack.file("b.ron")).unwrap();
        store.duplicate_level(&copy).unwrap();
        assert_eq!(level_names(&pack), ["b", "b (2)", "b (3)", "a"]);
    }

    #[test]
    fn levels_are_gathered_into_a_pack_in_the_order_they_come() {
        let store = TempStore::new();
        let old = store.pack("old", &["z", "y"]);
        let new = store.new_pack("새 \"팩\"", "").unwrap();
        let loose = ["z", "a"].map(|name| add(&store, name));
        for id in [&old.file("z.ron"), &loose[0], &loose[1], &new.file("z.ron")] {
            assert_eq!(store.move_level(id, &new).unwrap().pack(), new);
        }
        assert_eq!(playing_order(&old), "y.ron");
        assert_eq!(playing_order(&new), "z.ron z-2.ron a.ron");
        assert_eq!(new.read().title, "새 \"팩\"");
    }

    #[test]
    fn a_level_stays_in_its_pack_if_the_list_cannot_be_changed() {
        let store = TempStore::new();
        let from = store.pack("from", &["a"]);
        let to = store.pack("to", &[]);
        make_read_only(&from.path.join("pack.ron"));
        assert!(store.move_level(&from.file("a.ron"), &to).is_err());
        assert_eq!(playing_order(&from), "a.ron");
        assert_eq!(names_in(&to.path), ["pack.ron"]);
    }

    #[test]
    fn reordering_lists_a_plain_folder_and_stops_at_the_ends() {
        let store = TempStore::new();
        let [a, _, c] = ["a", "b", "c"].map(|name| add(&store, name));
        store.reorder_level(&a, 1).unwrap();
        assert_eq!(level_names(&store.my_levels()), ["b", "a", "c"]);
        store.reorder_level(&c, isize::MIN).unwrap();
        store.reorder_level(&a, isize::MAX).unwrap();
        add(&store, "0");
        assert_eq!(playing_order(&store.my_levels()), "c.ron b.ron a.ron 0.ron");
    }

    #[cfg(unix)]
    #[test]
    fn a_file_name_that_no_manifest_may_hold_stays_unlisted() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["a", "b"]);
        let odd = store.move_level(&store.level("levels/1: x.ron", "x"), &pack);
        store.reorder_level(&pack.file("a.ron"), 1).unwrap();
        let refused = store.reorder_level(&odd.unwrap(), -1);
        assert_fails(refused, crate::store::FileError::BadName);
        assert_eq!(playing_order(&pack), "b.ron a.ron 1: x.ron?");
    }

    #[test]
    fn a_broken_manifest_is_never_overwritten() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["a"]);
        let manifest = store.file("levels/reef/pack.ron", "(version: 2)");
        assert!(store.rename_pack(&pack, "new").is_err());
        assert!(store.reorder_level(&pack.file("a.ron"), 1).is_err());
        store.rename_level(&pack.file("a.ron"), "b").unwrap();
        assert_eq!(text(&manifest.path), "(version: 2)");
    }

    #[test]
    fn a_manifests_comments_are_backed_up() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["a"]);
        let commented = format!("// easy first\n{}", text(&pack.path.join("pack.ron")));
        store.file("levels/reef/pack.ron", &commented);
        store.rename_pack(&pack, "new").unwrap();
        assert_eq!(pack.read().title, "new");
        assert_eq!(text(&pack.path.join("pack.ron.bak")), commented);
    }

    const BOJ_TEXT: &str = "2\r\n9 1\r\n0 0\r\n";

    #[test]
    fn a_file_with_no_place_for_a_name_is_renamed_and_copied_as_it_is() {
        let message = format!("try {}", level("a", "S1").to_code());
        for (extension, content) in [("txt", BOJ_TEXT), ("ron", BOJ_TEXT), ("txt", &message)] {
            let store = TempStore::new();
            let id = store.file(&format!("levels/input.{extension}"), content);
            let renamed = store.rename_level(&id, "My Reef").unwrap();
            let copy = store.duplicate_level(&renamed).unwrap();
            let expected = ["my-reef-2", "my-reef"].map(|stem| format!("{stem}.{extension}"));
            assert_eq!(names_in(&store.levels()), expected);
            assert_eq!([text(&renamed.path), text(&copy.path)], [content; 2]);
        }
    }

    #[test]
    fn a_file_with_a_place_for_a_name_keeps_its_format_and_extension() {
        let pack_file = |level| {
            let bundle = Bundle {
                title: "t".into(),
                levels: vec![level],
                ..Bundle::default()
            };
            bundle.to_ron()
        };
        let forms: [fn(Level) -> String; 3] =
            [|it| it.to_ron(), |it| it.to_code() + "\n", pack_file];
        for form in forms {
            let store = TempStore::new();
            let id = store.file("levels/a.txt", form(level("a", "S1")));
            let renamed = store.rename_level(&id, "b").unwrap();
            let copy = store.duplicate_level(&renamed).unwrap();
            assert_eq!(names_in(&store.levels()), ["b-2.txt", "b.txt"]);
            let expected = ["b", "b (2)"].map(|name| form(level(name, "S1")));
            assert_eq!([text(&renamed.path), text(&copy.path)], expected);
        }
    }

    #[cfg(unix)]
    #[test]
    fn renaming_a_link_to_boj_text_leaves_its_target_alone() {
        let store = TempStore::new();
        let target = store.file("input.txt", BOJ_TEXT);
        let pack = store.pack("reef", &[]);
        std::os::unix::fs::symlink("../../input.txt", pack.path.join("input.txt")).unwrap();
        let link = store.rename_level(&pack.file("input.txt"), "mine").unwrap();
        assert_eq!(names_in(&pack.path), ["mine.txt", "pack.ron"]);
        assert_eq!(link.path.read_link().unwrap(), Path::new("../../input.txt"));
        assert_eq!(text(&target.path), BOJ_TEXT);
    }
}

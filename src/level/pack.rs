//! Packs of levels: as one file, and as a folder's list of files.

use std::collections::BTreeSet;

use super::Level;

/// A whole pack as one file. [`super::read`] reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle {
    pub title: String,
    pub author: String,
    pub description: String,
    pub levels: Vec<Level>,
    /// The indices of the levels that are off the main path.
    pub side: BTreeSet<usize>,
}

/// A folder's `pack.ron`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub title: String,
    pub author: String,
    pub description: String,
    /// The names of level files in the same folder, in playing order.
    pub levels: Vec<String>,
    /// The names in `levels` that are off the main path.
    pub side: BTreeSet<String>,
}

/// Whether `name` stays inside its folder on every system.
pub(crate) fn is_plain_file_name(name: &str) -> bool {
    let leaves = |c: char| matches!(c, '/' | '\\' | ':') || c.is_control();
    !name.trim_matches(['.', ' ']).is_empty() && !name.contains(leaves)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::testing::{any_level, any_text, level, refusal};
    use crate::level::{Cause, Contents, Version, read};
    use crate::rules::testing::seeded;

    fn manifest(levels: &[&str]) -> Manifest {
        Manifest {
            title: "The \"Reef\"".into(),
            levels: levels.iter().map(|&name| name.into()).collect(),
            ..Manifest::default()
        }
    }

    fn bundle(levels: Vec<Level>) -> Bundle {
        Bundle {
            title: "Reef".into(),
            levels,
            ..Bundle::default()
        }
    }

    #[test]
    fn a_manifest_comes_back_as_it_was_written() {
        for manifest in [manifest(&["b.ron", "첫 입.ron"]), manifest(&[])] {
            assert_eq!(Manifest::read(manifest.to_ron().as_bytes()), Ok(manifest));
        }
    }

    #[test]
    fn side_levels_need_version_2_and_must_be_in_the_pack() {
        let mut manifest = manifest(&["a.ron", "b.ron"]);
        manifest.side.insert("b.ron".into());
        let text = manifest.to_ron();
        assert_eq!(Manifest::read(text.as_bytes()), Ok(manifest));
        let refused = |from, to| {
            let error = Manifest::read(text.replacen(from, to, 1).as_bytes()).unwrap_err();
            (error.cause().clone(), error.location().unwrap().line)
        };
        let needs_2 = Cause::NeedsVersion("side".into(), Version::Two);
        assert_eq!(refused("version: 2", "version: 1"), (needs_2, 8));
        let unlisted = Cause::SideNotListed("b.ron".into());
        assert_eq!(refused("b.ron", "c.ron"), (unlisted, 9));

        let mut bundle = bundle(vec![level(&["S1"])]);
        bundle.side.insert(0);
        for number in ["0", "2"] {
            let text = bundle.to_ron().replace("[1]", &format!("[{number}]"));
            assert_eq!(refusal(&text), (Cause::SideOutOfPack { levels: 1 }, 13, 12));
        }
    }

    #[test]
    fn a_pack_file_is_as_new_as_its_newest_level() {
        for (row, version) in [("S>", Version::Two), ("SZ", Version::Three)] {
            let text = bundle(vec![level(&["S1"]), level(&[row])]).to_ron();
            let newest = format!("version: {},", version.number());
            let versions = text
                .lines()
                .map(str::trim)
                .filter(|line| line.starts_with("version"));
            assert!(versions.eq([&newest, "version: 1,", &newest]));
            assert_eq!(
                refusal(&text.replacen(&newest, "version: 1,", 1)),
                (Cause::LevelNewerThanPack(version), 2, 14)
            );
        }
    }

    #[test]
    fn a_manifest_names_nothing_outside_its_folder() {
        for name in [
            "../a.ron",
            "/a.ron",
            "sub/a.ron",
            "sub\\a.ron",
            "C:a.ron",
            "..",
            "",
        ] {
            let error = Manifest::read(manifest(&["a.ron", name]).to_ron().as_bytes()).unwrap_err();
            assert_eq!(error.cause(), &Cause::NotAFileName(name.into()));
            assert_eq!(error.location().map(|place| place.line), Some(6));
        }
    }

    #[test]
    fn a_manifest_read_as_a_level_says_what_it_is() {
        assert_eq!(
            refusal(&manifest(&["a.ron"]).to_ron()).0,
            Cause::OnlyManifest
        );
    }

    #[test]
    fn a_pack_file_needs_a_level() {
        assert_eq!(refusal(&bundle(vec![]).to_ron()).0, Cause::EmptyPack);
    }

    #[test]
    fn an_error_in_a_pack_file_points_into_the_level_at_fault() {
        let text = bundle(vec![level(&["S1"]), level(&["2S"])]).to_ron();
        assert_eq!(
            refusal(&text.replace("2S", "SS")),
            (Cause::SecondShark, 16, 19)
        );
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn a_pack_file_comes_back_as_it_was_written(
            title in any_text(),
            author in any_text(),
            levels in prop::collection::vec(any_level(), 1..4),
            mut side in prop::collection::btree_set(0..6usize, 0..3),
        ) {
            side.retain(|&index| index < levels.len());
            let bundle = Bundle { title, author, levels, side, ..Default::default() };
            prop_assert_eq!(read(bundle.to_ron().as_bytes()), Ok(Contents::Pack(bundle)));
        }
    }
}

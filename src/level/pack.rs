//! Packs of levels: as one file, and as a folder's list of files.

use super::Level;

/// A whole pack as one file. [`super::read`] reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bundle {
    pub title: String,
    pub author: String,
    pub levels: Vec<Level>,
}

/// A folder's `pack.ron`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub title: String,
    pub author: String,
    /// Names of files in the same folder, in playing order.
    pub levels: Vec<String>,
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
    use crate::level::{Cause, Contents, read};
    use crate::rules::testing::seeded;

    fn manifest(levels: &[&str]) -> Manifest {
        Manifest {
            title: "The \"Reef\"".into(),
            author: String::new(),
            levels: levels.iter().map(|&name| name.into()).collect(),
        }
    }

    fn bundle(levels: Vec<Level>) -> Bundle {
        Bundle {
            title: "Reef".into(),
            author: String::new(),
            levels,
        }
    }

    #[test]
    fn a_manifest_comes_back_as_it_was_written() {
        for manifest in [manifest(&["b.ron", "첫 입.ron"]), manifest(&[])] {
            assert_eq!(Manifest::read(manifest.to_ron().as_bytes()), Ok(manifest));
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
        ) {
            let bundle = Bundle { title, author, levels };
            prop_assert_eq!(read(bundle.to_ron().as_bytes()), Ok(Contents::Pack(bundle)));
        }
    }
}

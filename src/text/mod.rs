//! Phrases put into words, in each language that has a folder in `assets/locales`.

pub mod explain;

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, File, include_dir};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::phrase::{Arg, Phrase};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let mut languages: Vec<Language> = FOLDERS.dirs().filter_map(Language::of_folder).collect();
    languages.sort_by_key(|language| (language.code != "en", language.code));
    languages
});

pub struct Language {
    code: &'static str,
    folder: &'static Dir<'static>,
    /// The messages are parsed when first needed, which `solve` never does unless it fails.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Language {}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.code.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Ok(Language::of_locale(&code).unwrap_or_else(Language::english))
    }
}

impl Language {
    /// Lists every language: English first, and then the rest by code.
    pub fn all() -> &'static [Language] {
        &LANGUAGES
    }

    pub fn english() -> &'static Language {
        &LANGUAGES[0]
    }

    /// The language of a locale such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<&'static Language> {
        let code = locale.split(['-', '_', '.']).next()?;
        LANGUAGES.iter().find(|language| language.code == code)
    }

    /// The first of the user's preferred languages that the game speaks, or else English.
    pub fn of_system() -> &'static Language {
        // sys-locale reads this variable on Linux alone.
        let chosen = std::env::var("LANGUAGE").unwrap_or_default();
        chosen
            .split(':')
            .map(str::to_owned)
            .chain(sys_locale::get_locales())
            .find_map(|locale| Self::of_locale(&locale))
            .unwrap_or_else(Self::english)
    }

    fn of_folder(folder: &'static Dir) -> Option<Self> {
        Some(Self {
            code: folder.path().to_str()?,
            folder,
            bundle: OnceLock::new(),
        })
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            bundle.set_use_isolating(false);
            // Text editors leave backup files beside the real ones.
            let is_fluent = |file: &&File| file.path().extension().is_some_and(|it| it == "ftl");
            for source in self
                .folder
                .files()
                .filter(is_fluent)
                .filter_map(File::contents_utf8)
            {
                // A message that does not parse falls back to English; a test keeps that from shipping.
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The language's name, as its speakers write it.
    pub fn name(&self) -> String {
        self.say(&crate::phrase!("language-name"))
    }

    /// The phrase in this language, or in English where it has not been translated.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.try_say(phrase)
            .or_else(|| Self::english().try_say(phrase))
            .unwrap_or_else(|| phrase.original().to_owned())
    }

    /// The phrase in this language, if it has a message for it.
    pub fn try_say(&self, phrase: &Phrase) -> Option<String> {
        let pattern = self.bundle().get_message(&phrase.id)?.value()?;
        let mut args = FluentArgs::new();
        for (name, arg) in &phrase.args {
            match arg {
                Arg::Number(number) => args.set(*name, *number),
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Phrase(inner) => args.set(*name, self.say(inner)),
            }
        }
        let words = self
            .bundle()
            .format_pattern(pattern, Some(&args), &mut Vec::new());
        Some(words.into_owned())
    }
}

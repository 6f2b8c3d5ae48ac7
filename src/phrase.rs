//! Something to say, as data, before a language is chosen for it.

use std::borrow::Cow;

/// A Fluent message's id and arguments. [`crate::text`] turns it into words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Arg {
    Number(u64),
    /// The text is shown as it is, in every language.
    Text(String),
    /// The inner phrase is put into words in the same language.
    Phrase(Phrase),
}

/// Makes a [`Phrase`], as in `phrase!("row-short", row = 3, cells)`. `cells` means `cells = cells`.
/// A test holds every literal id to the messages.
#[macro_export]
#[doc(hidden)]
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::phrase::Phrase {
            id: ::std::borrow::Cow::from($id),
            args: vec![$((stringify!($name), $crate::phrase::Arg::from($crate::phrase!(@value $name $($value)?)))),*],
        }
    };
}

impl Phrase {
    /// A user's own text, which no language changes.
    pub fn verbatim(text: impl ToString) -> Self {
        phrase!("verbatim", text = text.to_string())
    }

    /// A bundled pack's title, which is written in English in the pack and translated by its folder.
    pub fn of_pack(pack: &str, title: &str) -> Self {
        phrase!(format!("pack-{pack}"), original = title)
    }

    /// A bundled level's `name`, `intro` or `hint`, translated by its pack and file.
    pub fn of_level(pack: &str, file: &str, field: &str, text: &str) -> Self {
        let file = file.trim_end_matches(".ron");
        phrase!(format!("level-{pack}-{file}-{field}"), original = text)
    }

    /// What to say when no language has a message for this.
    pub fn original(&self) -> &str {
        match self.args.first() {
            Some(("original", Arg::Text(original))) => original,
            _ => &self.id,
        }
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Arg::Number(number as u64)
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize);

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Arg::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Arg::Text(text.to_owned())
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Arg::Phrase(phrase)
    }
}

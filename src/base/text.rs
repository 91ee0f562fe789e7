//! Text that is cheap to copy, and that remembers how it was filled so that it can be translated.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A string that is filled from strings that were filled, and so on, forgets past this depth.
const DEEPEST_RECIPE: u8 = 4;

/// How a string with `{}` in it was made.
#[derive(Debug)]
pub struct Recipe {
    /// The string as it is written, which is what translations are keyed by.
    pub key: Text,
    pub parts: Vec<Text>,
    depth: u8,
}

#[derive(Debug, Default)]
struct Body {
    filled: String,
    recipe: Option<Box<Recipe>>,
}

/// One pointer wide, so that a script's value stays at two words. It compares as its characters.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Text(Arc<Body>);

impl Text {
    pub fn filled(filled: String, key: Text, parts: Vec<Text>) -> Self {
        let depth = 1 + parts
            .iter()
            .filter_map(Text::recipe)
            .map(|it| it.depth)
            .max()
            .unwrap_or(0);
        let recipe = (depth <= DEEPEST_RECIPE).then(|| Box::new(Recipe { key, parts, depth }));
        Self(Arc::new(Body { filled, recipe }))
    }

    /// The player's own words, which no translation replaces.
    pub fn verbatim(text: String) -> Self {
        Self::filled(text, Self::default(), Vec::new())
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        self.0.recipe.as_deref()
    }
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.filled
    }
}

impl std::borrow::Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Text {}

impl Ord for Text {
    fn cmp(&self, other: &Self) -> Ordering {
        (**self).cmp(other)
    }
}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl From<String> for Text {
    fn from(filled: String) -> Self {
        Self(Arc::new(Body {
            filled,
            recipe: None,
        }))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.to_string()
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(self)
    }
}

/// For `#[serde(with)]`: a [`Text`] together with its recipe.
pub mod worded {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Text;

    #[derive(Serialize, Deserialize)]
    struct Worded {
        text: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<(Text, Vec<Worded>)>,
    }

    fn pack(text: &Text) -> Worded {
        let from = text
            .recipe()
            .map(|it| (it.key.clone(), it.parts.iter().map(pack).collect()));
        Worded {
            text: text.to_string(),
            from,
        }
    }

    fn unpack(Worded { text, from }: Worded) -> Text {
        match from {
            Some((key, parts)) => Text::filled(text, key, parts.into_iter().map(unpack).collect()),
            None => text.into(),
        }
    }

    pub fn serialize<S: Serializer>(text: &Text, serializer: S) -> Result<S::Ok, S::Error> {
        pack(text).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Text, D::Error> {
        Worded::deserialize(deserializer).map(unpack)
    }
}

//! The game's buttons, and the names of the keys that can stand for them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Direction, Problem};

/// A button of the game's pad, whichever key stands for it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum Button {
    /// Walks up, or moves a cursor.
    Up,
    /// Walks right.
    Right,
    /// Walks down.
    Down,
    /// Walks left.
    Left,
    /// Talks, and confirms.
    A,
    /// Runs, and cancels.
    B,
    /// Opens the menu.
    Start,
    /// This and the next three are for a game's named actions.
    X,
    /// See [`Button::X`].
    Y,
    /// See [`Button::X`].
    L,
    /// See [`Button::X`].
    R,
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        Self::VARIANTS[direction as usize]
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Buttons(u16);

impl Buttons {
    /// Whether it is in the set.
    #[inline]
    pub fn has(self, button: Button) -> bool {
        self.0 >> button as u8 & 1 == 1
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(
            buttons
                .into_iter()
                .fold(0, |set, button| set | 1 << button as u8),
        )
    }
}

impl std::ops::BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Those that type a character come first. F2 to F4 are the debugger's.
const KEYS: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 Space \
    Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket RightBracket Backslash GraveAccent \
    Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd LeftShift \
    RightShift Up Down Left Right Enter KpEnter Escape Tab Backspace Insert Delete Home End PageUp \
    PageDown LeftControl RightControl LeftAlt RightAlt F1 F5 F6 F7 F8 F9 F10 F11 F12";

/// A key of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(u8);

impl Key {
    /// By a name such as `"Z"`, `"Space"` or `"LeftShift"`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        KEYS.split(' ')
            .position(|known| known.eq_ignore_ascii_case(name))
            .map(|at| Self(at as u8))
    }

    /// While the player types, these are not buttons.
    pub(crate) fn takes_part_in_typing(self) -> bool {
        Some(self) < Self::named("Up") || self.enters() || self.erases()
    }

    pub(crate) fn enters(self) -> bool {
        ["Enter", "KpEnter"].map(Self::named).contains(&Some(self))
    }

    pub(crate) fn erases(self) -> bool {
        Some(self) == Self::named("Backspace")
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(KEYS.split(' ').nth(self.0.into()).unwrap_or_default())
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name)
            .ok_or_else(|| Problem::unknown("key", &name, KEYS.split(' ')).to_string())
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

pub type Bindings = BTreeMap<Button, Vec<Key>>;

pub fn usual_bindings() -> Bindings {
    let keys = [
        "Up W",
        "Right D",
        "Down S",
        "Left A",
        "Z Space Enter E",
        "X LeftShift RightShift Backspace",
        "Escape Tab",
        "C J",
        "V K",
        "Q U",
        "F I",
    ];
    Button::VARIANTS
        .iter()
        .copied()
        .zip(keys.map(|names| names.split(' ').filter_map(Key::named).collect()))
        .collect()
}

/// Gives a button its keys. Another that is left with none takes the first one's old keys.
pub fn rebind(bindings: &mut Bindings, button: Button, keys: &[Key]) {
    let mut old = bindings.remove(&button).unwrap_or_default();
    old.retain(|key| !keys.contains(key));
    for others in bindings.values_mut() {
        others.retain(|key| !keys.contains(key));
        if others.is_empty() {
            *others = std::mem::take(&mut old);
        }
    }
    bindings.insert(button, keys.to_vec());
}

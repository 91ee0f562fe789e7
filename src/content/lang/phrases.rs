//! The engine's own words. A game's translations cover these too.

use strum::VariantArray;

use super::holes;
use crate::base::Text;

macro_rules! phrases {
    ($($name:ident $text:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
        pub enum Phrase {
            $($name,)*
        }

        impl Phrase {
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }
        }
    };
}

phrases! {
    NewGame "New game"
    Continue "Continue"
    Settings "Settings"
    Quit "Quit"
    Items "Items"
    Party "Party"
    Save "Save"
    Load "Load"
    Title "Title screen"
    NoItems "You have nothing."
    NoParty "Nobody is with you."
    CannotUse "That cannot be used now."
    Slot "Slot {number}"
    Autosave "Autosave"
    Empty "Empty"
    Unreadable "Unreadable"
    Overwrite "Replace this save?"
    LoseProgress "What has not been saved will be lost."
    Yes "Yes"
    No "No"
    Ok "OK"
    Back "Back"
    Saved "Saved."
    NotSaved "The game could not be saved: {reason}"
    NotLoaded "This save cannot be loaded: {reason}"
    NotKept "The settings could not be kept: {reason}"
    Music "Music"
    Sounds "Sounds"
    TextSpeed "Text speed"
    Slow "Slow"
    Normal "Normal"
    Fast "Fast"
    Instant "Instant"
    WindowScale "Window scale"
    Automatic "Auto"
    FullScreen "Full screen"
    On "On"
    Off "Off"
    Language "Language"
    Keys "Keys"
    ResetKeys "Reset the keys"
    PressKey "Press a key for {button}."
    Up "Up"
    Right "Right"
    Down "Down"
    Left "Left"
    ButtonA "Talk"
    ButtonB "Run, back"
    ButtonStart "Menu"
    Won "The End"
    Lost "Game Over"
    Needs "Needs {item}"
    NeedsCoins "Needs {count} coins"
    Score "Score {score}"
    Wave "Wave {number}"
    Lap "Lap {count}"
    Lives "Lives {count}"
    Base "Base {count}"
    Coins "Coins {count}"
    Enemies "Enemies {count}"
    You "You {count}"
    Rivals "Rivals {count}"
    Ready "Move to begin"
    Welcome "What would you like?"
    WhatToSell "What will you sell?"
    NothingToSell "You have nothing that I would buy."
    Bought "One {item}. Anything else?"
    Sold "I will take the {item}."
    TooDear "You do not have enough for that."
    Held "You have {count}."
    Sell "Sell"
    Leave "Leave"
    Erase "Erase"
    Letters "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -'"
}

impl Phrase {
    pub fn text(self) -> Text {
        self.key().into()
    }

    /// With its one `{}` filled.
    pub fn with(self, part: impl Into<Text>) -> Text {
        let (key, part) = (self.key(), part.into());
        let filled = holes(key).first().map_or(key.to_owned(), |hole| {
            key.replace(&format!("{{{hole}}}"), &part)
        });
        Text::filled(filled, key.into(), vec![part])
    }
}

//! Roles: the built-in templates.

use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Player,
    Npc,
    Prop,
    Text,
    Trigger,
    Warp,
    Interactable,
}

impl Role {
    /// Where it differs from the table of properties, as the values would be typed in Tiled.
    pub fn defaults(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Npc | Self::Prop | Self::Text => &[("solid", "true"), ("on", "interact")],
            Self::Interactable => &[("on", "interact")],
            Self::Player | Self::Trigger | Self::Warp => &[],
        }
    }

    /// Whether it is an object in the world, as opposed to a mark on the map.
    pub fn is_object(self) -> bool {
        matches!(self, Self::Npc | Self::Prop | Self::Text)
    }
}

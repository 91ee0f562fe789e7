//! Roles: the built-in templates.

use strum::{Display, EnumString, VariantArray};

type Defaults = &'static [(&'static str, &'static str)];

macro_rules! roles {
    ($($role:ident $color:literal [$($name:literal = $value:literal),*] $doc:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum Role { $($role,)* }

        impl Role {
            /// Where it differs from the table of properties, as the values would be typed in Tiled.
            pub fn defaults(self) -> Defaults {
                match self { $(Self::$role => &[$(($name, $value)),*],)* }
            }

            /// Of its class in Tiled, and of its placeholder.
            pub fn color(self) -> u32 {
                match self { $(Self::$role => $color,)* }
            }

            pub fn doc(self) -> &'static str {
                match self { $(Self::$role => $doc,)* }
            }
        }
    };
}

roles! {
    Player 0x3f7fd9 [] "Marks a start, and can give the player's sprite, portrait, speed and `hp`."
    Npc 0xd95f4c ["solid" = "true", "on" = "interact"] "Shows its `label` in reach. A shows its `text`, if it has no handler."
    Prop 0xb07a3c ["solid" = "true", "on" = "interact"] "Scenery. It stops shots."
    Obstacle 0x8a8fa0 ["solid" = "true"] "The same, with `touch` as its event."
    Text 0xe8d8a0 ["solid" = "true", "on" = "interact"] "A sign: A shows its `text`."
    Trigger 0xffe020 [] "Unseen. Fires when a step ends inside it."
    Warp 0xff40ff [] "Unseen. Leads to its `target`."
    Interactable 0x30d0d0 ["on" = "interact"] "Unseen. Fires on A."
    Platform 0xc89858 ["floats" = "true", "flat" = "true", "ignores_entities" = "true", "touches_ignored" = "true", "pause" = "1"] "Follows its `route`, bears walkers over water and pits, and carries them. They get on and off while it rests."
    Coin 0xf8d040 [] "Is collected on contact, and gives `value` of the item `\"coin\"`."
    Key 0xf0c060 [] "Is collected on contact, and gives its `item`, or else the item that has its id."
    Door 0x9a6238 ["solid" = "true"] "Opens for good on contact, unless the player lacks what it `needs`. The item is kept, unless it `uses_up`. It stops shots."
    Checkpoint 0x58c8e8 [] "On contact, becomes where the player returns after losing all HP."
    Finish 0xf4f1e8 [] "Wins the game on contact, if the player has the map's `coins_to_win`."
    Enemy 0x78c850 ["speed" = "2.2"] "Contact costs the player 1 HP, and then a second is safe. At 0 HP it dies, and `kill` fires."
    Hazard 0xd0d4e0 ["flat" = "true"] "On contact, sends the player back to the last safe tile."
    Boost 0xf08838 ["flat" = "true"] "On contact, launches the player 2 x `strength` tiles onward, if the landing tile is free."
    Spawn 0xb060e0 ["flat" = "true"] "Marks where waves come from. It has no rule on a story map."
    Light 0xffd58a ["tint" = "#ffd58a", "radius" = "8"] "Unseen. Lights the map's `ambient` darkness with its `tint`, `radius` and `strength`."
    Spawner 0x684878 ["flat" = "true"] "Makes entities, which inherit its `tag`."
    Sound 0x60a0ff [] "Unseen. Plays a sound that fades and pans with distance."
    Flag 0xe04848 [] "A team's flag. It has no rule on a story map."
    Base 0xe04848 ["solid" = "true"] "A team's home. It has no rule on a story map."
    Turret 0x7088a8 ["solid" = "true"] "Shoots the nearest enemy within `range`. A shot costs 1 HP."
    Waypoint 0xf8f0a0 ["flat" = "true"] "Marks a stop on the way of waves. It has no rule on a story map."
    Weapon 0xc8c8d8 [] "Its template is what `weapon` names. One that lies on the map is equipped on contact."
    Projectile 0xf08838 ["floats" = "true"] "Its template is what `shooter.projectile` names. One that is spawned flies the way that it faces."
}

impl Role {
    /// Whether A reaches it even if it has nothing to say.
    pub fn is_object(self) -> bool {
        matches!(self, Self::Npc | Self::Prop | Self::Text)
    }

    /// Whether it is a thing in the world, as opposed to a mark on the map.
    pub fn has_body(self) -> bool {
        !matches!(
            self,
            Self::Player
                | Self::Trigger
                | Self::Warp
                | Self::Interactable
                | Self::Light
                | Self::Sound
        )
    }

    /// Whether meeting the player does something by itself.
    pub fn has_contact_rule(self) -> bool {
        self.disturbs() || matches!(self, Self::Coin | Self::Key | Self::Door | Self::Checkpoint)
    }

    /// Whether that moves the player, hurts them or ends the game.
    pub fn disturbs(self) -> bool {
        matches!(
            self,
            Self::Finish | Self::Enemy | Self::Hazard | Self::Boost
        )
    }

    pub fn stops_shots(self) -> bool {
        matches!(self, Self::Prop | Self::Obstacle | Self::Door)
    }
}

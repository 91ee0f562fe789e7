//! The properties and roles that the search knows. Any other counts as not searched.

use std::sync::LazyLock;

use crate::base::{Id, PropertyId};
use crate::content::entities::property::*;
use crate::content::entities::{PROPERTIES, Physics, Properties, Role};

/// Scripts can read these, and no rule that the search plays does.
const INERT: &[PropertyId] = &[
    speed,
    delay,
    pause,
    radius,
    flat,
    animate,
    wind_sway,
    wind_anchor,
    wind_tolerance,
    rotation,
    scale,
    tint,
    text,
    label,
    speaker,
    portrait,
    sprite,
    category,
    order,
    team,
    hp,
    range,
    fire_rate,
    spawner_every,
    spawner_max,
    spawner_total,
    spawner_radius,
    sound_file,
    sound_radius,
    sound_volume,
    sound_loop,
    light_radius,
    light_tint,
    light_strength,
    clips_idle,
    clips_move,
    clips_jump,
    clips_hit,
    clips_attack,
    clips_spin,
    stops_on_interaction,
    facing,
    when,
];

/// These shape where walkers go. The search follows them when scripts assign them, too.
pub const SHAPING: &[PropertyId] = &[
    solid,
    swims,
    behavior,
    z,
    floats,
    avoids_entities,
    ignores_entities,
    ignores_obstacles,
    pushable,
    bounds,
    range_x,
    range_y,
    route,
    size_x,
    size_y,
    target,
    warp_style,
];

/// The search follows these as pages set them.
const OF_PAGES: &[PropertyId] = &[
    avoids_pits,
    touches_ignored,
    fix_direction,
    turns_when_moving,
    face_on_interaction,
    hidden,
    on,
    script,
    actions,
    once,
    needs,
    uses_up,
    player_facing,
    persist,
    tag,
    x,
    y,
    sight,
    value,
    item,
    strength,
    spawner_entity,
];

pub const MAP_PROPERTIES: &[&str] = &[
    "name",
    "music",
    "ambient",
    "wind_strength",
    "wind_direction",
    "coins_to_win",
    "solution",
    "movement",
    "mode",
    "on_win",
    "on_lose",
];

/// The free `tags.*` are, too.
pub fn is_inert(id: PropertyId) -> bool {
    INERT.contains(&id) || super::combat::INERT.contains(&id) || id.index() >= PROPERTIES.len()
}

/// Whether two pages differ only in looks and words.
pub fn play_alike(a: &Properties, b: &Properties) -> bool {
    std::ptr::eq(a, b)
        || SHAPING
            .iter()
            .chain(OF_PAGES)
            .all(|&id| a.own(id) == b.own(id))
}

/// A property that is set, and that none of the lists has.
pub fn stranger(properties: &Properties) -> Option<PropertyId> {
    static UNKNOWN: LazyLock<Vec<PropertyId>> = LazyLock::new(|| {
        let ids = (0..PROPERTIES.len()).map(PropertyId::at);
        // Those of free movement do nothing on a grid, and a free map is not searched at all.
        ids.filter(|id| {
            !Physics::has_row(*id)
                && ![
                    INERT,
                    SHAPING,
                    OF_PAGES,
                    super::combat::INERT,
                    super::combat::STIRRING,
                ]
                .iter()
                .any(|list| list.contains(id))
        })
        .collect()
    });
    UNKNOWN
        .iter()
        .copied()
        .find(|&id| properties.own(id) != Properties::default().own(id))
}

/// Roles that do nothing but what their properties and scripts say.
pub fn is_passive(role: Role) -> bool {
    use Role::*;
    matches!(
        role,
        Player
            | Npc
            | Prop
            | Obstacle
            | Text
            | Trigger
            | Warp
            | Interactable
            | Spawn
            | Light
            | Sound
            | Flag
            | Base
            | Waypoint
    )
}

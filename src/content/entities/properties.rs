//! The table of properties. It gives templates, maps, scripts and the reference page their
//! names, types and defaults.

use std::sync::Arc;

use super::combat::{COMBAT_ROWS, Combat};
use super::physics::{PHYSICAL_ROWS, Physics};
use super::roles::Role;
use super::settings::*;
use super::shapes::Route;
use super::table::{Form, PropertyRow, table};
use super::words::*;
use crate::base::{
    Area, ChunkId, Direction, Height, Id, Problem, PropertyId, SpriteId, TemplateId, Text, Ticks,
    TilePos,
};
use crate::content::art::Color;
use crate::content::ground::WarpStyle;
use crate::script::{Type, Value};

impl PropertyRow {
    /// Stands for every free tag.
    pub const TAG: Self = Self {
        name: "tags.NAME",
        form: Form::Plain(Type::Text),
        only: None,
        is_read_only: false,
        doc: "Free values for scripts, under any names. One that is unset reads as an empty string.",
    };

    pub fn of(id: PropertyId) -> &'static Self {
        PROPERTIES.get(id.index()).unwrap_or(&Self::TAG)
    }
}

table! {
    /// An entity's properties, with every layer applied.
    struct Properties {
        /// The free `tags.*` values. Their ids follow the tables'.
        tags: Vec<(PropertyId, Value)>,
        physics: Option<Arc<Physics>>,
        combat: Option<Arc<Combat>>,
    }
    mod property from 0; const COMMON_ROWS;

    solid: bool = false, "It blocks walkers."
    swims: bool = false, "Water does not block it."
    behavior: Behavior = Behavior::Still, "What it does while it is not locked."
    speed: Option<Speed> = None, "Tiles a second, from 0.01 to 60. Unset, it idles at 2 and scripts move it at 4."
    delay: Option<Seconds> = None, "Seconds between moves. Unset, 1 for turning and wandering, else 0."
    z: Option<Height> = None, "Its height, if not its tile's."
    floats: bool = false, "It goes over water and pits."
    avoids_pits: bool = true, "Without this, it can walk or be pushed into a pit, and is then removed."
    avoids_entities: bool = false, "While it idles, it keeps off tiles with any visible entity on them, solid or not."
    ignores_entities: bool = false, "It passes through entities and the player, and they through it."
    ignores_obstacles: bool = false, "It passes through walls, water and changes of height."
    touches_ignored: bool = false, "With `ignores_entities`: passing through the player still counts as contact."
    pushable: bool = false, "It slides one tile when the player walks into it, if that tile is free."
    fix_direction: bool = false, "Only `face` turns it."
    turns_when_moving: bool = true, "It faces the way that it steps."
    face_on_interaction: bool = true, "It turns to the player on A."
    stops_on_interaction: bool = true, "It is locked while its script for A runs."
    flat: bool = false, "It lies on the ground, under all that stands."
    animate: Animate = Animate::Moving, "`moving` plays its walk while it steps and its idle clip at rest; `always` plays its walk; `once` plays through when it appears or turns a page; `never` shows one frame."
    wind_sway as "wind.sway": Sway = Sway::None, "How the map's wind moves it: leaning with it, wagging across it, or swinging about its anchor."
    rotation: Number<-36_000, 36_000> = Number(0.0), "Degrees clockwise. It changes only the picture, as do the next two."
    scale: Number<10, 800> = Number(1.0), "From 0.1 to 8."
    tint: Option<Color> = None, "A colour that its picture is multiplied by. For a `light`, the light's colour."
    when: Option<Condition> = None, "While it is false the entity is absent: unseen, not solid, and it fires nothing."
    hidden: bool = false, "Absent until `show`."
    on: Trip = Trip::Touch, "The entity's event. Only a `platformer` stomps."
    script: Option<Link<ChunkId>> = None, "A script to run on the entity's event."
    actions: Option<Statements> = None, "Statements to run on the entity's event."
    once: bool = false, "The event fires once a game."
    needs: Option<Text> = None, "An item that the event needs. Without it the player reads \"Needs ...\", and `once` is not spent."
    uses_up: bool = false, "The event takes one of what it `needs`."
    text: Option<Line> = None, "What A shows, if the entity has no `on interact`. A trigger shows it when entered."
    label: Option<Line> = None, "A prompt over the entity while A would reach it."
    speaker: Option<Text> = None, "The name on the text box when the entity speaks."
    portrait: Option<Link<SpriteId>> = None, "A sprite that stands by the text box when the entity speaks."
    player_facing: Option<Direction> = None, "A works only while the player faces this way."
    persist: Persist = Persist::Locals, "What survives leaving the map."
    tag: Option<Text> = None, "A label for rules, `show_tag`, `remove_tag` and `at(X, Y, TAG)`."
    sprite: Option<Link<SpriteId>> = None, "Its sheet in `sprites/`. Without one, its tile or its role's placeholder is drawn."
    facing: Direction = Direction::Down, "The way it faces. On a door, the way that the player steps out."
    x: Option<Coordinate> = None, "On a page: the column where it stands when the map is entered."
    y: Option<Coordinate> = None, "On a page: the row."
    bounds: Option<Link<Area>> = None, "Its box: a rectangle object, by name or by reference."
    range_x: Option<Reach> = None, "Its box: tiles to each side of where it was placed. Unset, 2 for wandering and pacing, else the map."
    range_y: Option<Reach> = None, "The same, up and down."
    route: Option<Link<Arc<Route>>> = None, "A polyline (there and back) or a polygon (round). It makes `patrol` the default `behavior`."
    radius: Radius = Radius(6.0), "For `chase`, `guard`, `flee`, `auto_attack` and `on alert`: how near the player has to be, in tiles. For a `light`, its reach."
    sight: Reach = Reach(0), "Fires `on sight` when it gains a view of the player, straight ahead within so many tiles."
    pause: Seconds = Seconds(0.0), "Seconds of rest at each end of its `route`."
    size_x: Option<Whole<1, 256>> = None, "Its width in tiles, if not its object's."
    size_y: Option<Whole<1, 256>> = None, "Its height in tiles."
    hp: Option<Whole<1, 9999>> = None, "Its hit points at first. Unset, `max_hp`, or 3 for the player and else 1. A script reads what is left; assigning sets that, and raises the full count if it is more."
    category: Option<Text> = None, "Templates of one category share a colour in Tiled."
    value for Coin: Whole<0, { i32::MAX }> = Whole(1), "How many coins it gives."
    item for Key: Option<Text> = None, "The item that it gives, if not its id."
    strength: Number<0, 10_000> = Number(1.0), "Of a `boost` or a `light`."
    order: Whole<0, { i32::MAX }> = Whole(0), "The place of a `waypoint` or a `checkpoint` in a course. `race` and `defense` go by it."
    team: Team = Team::Red, "Of a `flag`, a `base` or the player, in `ctf`. It colours their placeholders."
    range for Turret: Number<0, 25_600> = Number(7.0), "In tiles."
    fire_rate for Turret: Number<1, 6000> = Number(1.2), "Shots a second."
    spawner_entity as "spawner.entity" for Spawner: Option<Link<TemplateId>> = None, "The role or template that it makes."
    spawner_every as "spawner.every" for Spawner: Number<1, 8_640_000> = Number(3.0), "Seconds from one to the next, from 0.01."
    spawner_max as "spawner.max" for Spawner: Whole<1, 1000> = Whole(3), "How many of its own can be there at once."
    spawner_total as "spawner.total" for Spawner: Whole<0, { i32::MAX }> = Whole(0), "How many it makes in all. 0 is no limit."
    spawner_radius as "spawner.radius" for Spawner: Number<0, 3200> = Number(2.0), "How far from it they appear, up to 32 tiles."
    sound_file as "sound.file" for Sound: Option<SoundName> = None, "Its sound in `audio/`."
    sound_radius as "sound.radius" for Sound: Number<10, 100_000> = Number(8.0), "How far it is heard, in tiles."
    sound_volume as "sound.volume" for Sound: Number<0, 100> = Number(1.0), "From 0 to 1."
    sound_loop as "sound.loop" for Sound: bool = true, "Without this, it plays once each time the player comes within its radius."
    light_radius as "light.radius": Radius = Radius(0.0), "The reach of a light that it carries, in tiles. 0 is none."
    light_tint as "light.tint": Color = Color::rgb(0xffd58a), "That light's colour."
    light_strength as "light.strength": Number<0, 10_000> = Number(1.0), "Its brightness."
    wind_anchor as "wind.anchor": Anchor = Anchor(0.5, 0.0), "The point of its picture that stays still: across and up, each from 0 to 1. `0.5 1` is the top."
    wind_tolerance as "wind.tolerance": Number<0, 1000> = Number(1.0), "What the map's `wind_strength` is multiplied by for it."
    clips_idle as "clips.idle": Option<ClipName> = None, "The clip of its sprite for standing, if not `idle`."
    clips_move as "clips.move": Option<ClipName> = None, "For walking, if not `walk`."
    clips_jump as "clips.jump": Option<ClipName> = None, "For a hop or a launch."
    clips_hit as "clips.hit": Option<ClipName> = None, "For the second after it is hurt."
    clips_attack as "clips.attack": Option<ClipName> = None, "For one that has just swung or fired."
    clips_spin as "clips.spin": Option<ClipName> = None, "For the behaviour `spin`."
    target for Warp: Option<Link<Target>> = None, "Where a warp leads: a place, or `dynamic`."
    warp_style for Warp: Option<WarpStyle> = None, "A warp's style, if not its tile's."
}

/// The rows of all three tables.
pub const PROPERTIES: &[PropertyRow] = &{
    let mut all = [PropertyRow::TAG; COMMON_ROWS.len() + PHYSICAL_ROWS.len() + COMBAT_ROWS.len()];
    let (common, rest) = all.split_at_mut(COMMON_ROWS.len());
    let (physical, combat) = rest.split_at_mut(PHYSICAL_ROWS.len());
    common.copy_from_slice(COMMON_ROWS);
    physical.copy_from_slice(PHYSICAL_ROWS);
    combat.copy_from_slice(COMBAT_ROWS);
    all
};

impl Properties {
    #[inline]
    pub fn physics(&self) -> &Physics {
        self.physics.as_deref().unwrap_or_else(|| Physics::usual())
    }

    #[inline]
    pub fn combat(&self) -> &Combat {
        self.combat.as_deref().unwrap_or_else(|| Combat::usual())
    }

    /// For any but the player, who always is.
    #[inline]
    pub fn is_hurtable(&self, role: Role) -> bool {
        match role {
            Role::Enemy => true,
            Role::Player | Role::Projectile | Role::Weapon => false,
            _ => self.hp.is_some() || self.combat.as_ref().is_some_and(|it| it.max_hp.is_some()),
        }
    }

    fn any_row(&self, id: PropertyId) -> Option<(Value, bool)> {
        self.row(id)
            .or_else(|| self.physics().row(id))
            .or_else(|| self.combat().row(id))
    }

    fn store(&mut self, id: PropertyId, value: &Value, links: Links) -> Result<(), Problem> {
        if Physics::has_row(id) {
            return Arc::make_mut(self.physics.get_or_insert_default()).set(id, value, links);
        }
        if Combat::has_row(id) {
            return Arc::make_mut(self.combat.get_or_insert_default()).set(id, value, links);
        }
        if !self.store_row(id, value, links)? {
            self.tags.retain(|(other, _)| *other != id);
            self.tags.push((id, value.clone()));
        }
        Ok(())
    }

    /// `None` while it is unset.
    pub fn own(&self, id: PropertyId) -> Option<Value> {
        let (value, is_set) = self.any_row(id)?;
        is_set.then_some(value)
    }

    /// An unset property reads as zero, or as an empty string.
    pub fn get(&self, id: PropertyId) -> Value {
        let tag = || {
            self.tags
                .iter()
                .find(|it| it.0 == id)
                .map_or(Value::Text(Text::default()), |it| it.1.clone())
        };
        self.any_row(id).map_or_else(tag, |it| it.0)
    }

    pub fn find(name: &str) -> Option<PropertyId> {
        PROPERTIES
            .iter()
            .position(|row| row.name == name)
            .map(PropertyId::at)
    }

    pub fn set(
        &mut self,
        role: Role,
        id: PropertyId,
        value: &Value,
        links: Links,
    ) -> Result<(), Problem> {
        let PropertyRow { name, only, .. } = *PropertyRow::of(id);
        match only {
            Some(only) if only != role => Err(Problem::new(format!(
                "only a `{only}` can have `{name}`, and this is a `{role}`"
            ))),
            _ => self.store(id, value, links),
        }
    }

    /// Its colour, radius and strength.
    pub fn light(&self, role: Role) -> Option<(Color, f64, f64)> {
        match role {
            _ if self.light_radius.0 > 0.0 => {
                Some((self.light_tint, self.light_radius.0, self.light_strength.0))
            }
            Role::Light if self.radius.0 > 0.0 => Some((
                self.tint.unwrap_or(Color::WHITE),
                self.radius.0,
                self.strength.0,
            )),
            _ => None,
        }
    }

    #[inline]
    pub fn crosses_pits(&self) -> bool {
        self.floats || self.ignores_obstacles || !self.avoids_pits
    }

    /// The box of one whose home is here.
    pub fn box_round(&self, home: Area) -> Area {
        let usual = self.behavior.default_range().unwrap_or(TilePos::LIMIT);
        let [x, y] = [self.range_x, self.range_y].map(|range| range.map_or(usual, |it| it.0));
        self.bounds
            .as_ref()
            .map_or_else(|| home.grown(x, y), |bounds| bounds.to)
    }

    pub fn idle_speed(&self) -> f64 {
        self.speed.map_or(2.0, |speed| speed.0)
    }

    /// The player's own pace is this too.
    pub fn scripted_speed(&self) -> f64 {
        self.speed.map_or(4.0, |speed| speed.0)
    }

    pub fn pause(&self) -> Ticks {
        let dawdles = self.behavior.wanders() || !self.behavior.walks();
        Ticks::from_seconds(self.delay.map_or(f64::from(dawdles), |delay| delay.0))
    }
}

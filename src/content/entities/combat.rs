//! The table of the components of combat. Any template can carry any of them.

use std::sync::{Arc, LazyLock};

use super::measures::{Length, Share};
use super::physics::PHYSICAL_ROWS;
use super::properties::COMMON_ROWS;
use super::roles::Role;
use super::settings::{Link, Links, Number, Seconds, Setting, Whole, linked, setting, text};
use super::table::{Form, PropertyRow, table};
use crate::base::{Problem, PropertyId, TemplateId};
use crate::script::{Symbols, Type, Value};

const FIRST: usize = COMMON_ROWS.len() + PHYSICAL_ROWS.len();
/// Of one kind, from one entity.
const MOST_DROPS: u8 = 20;

type Points = Whole<0, 9999>;
type Tiles = Number<0, 1600>;
type Amount = Number<0, 1_000_000>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weapon(pub TemplateId);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projectile(pub TemplateId);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loot {
    pub template: TemplateId,
    pub least: u8,
    pub most: u8,
}

impl Loot {
    /// As in `coin 3 5`, `heart 0 1` or `key`.
    fn parse(written: &str, symbols: &Symbols) -> Result<Self, Problem> {
        let mut words = written.split_whitespace();
        let template = symbols.template(words.next().unwrap_or_default())?;
        match words.map(|it| it.parse().ok().filter(|&it| it <= MOST_DROPS)).collect::<Vec<_>>()[..] {
            [] => Ok(Self { template, least: 1, most: 1 }),
            [Some(count)] => Ok(Self { template, least: count, most: count }),
            [Some(least), Some(most)] if least <= most => Ok(Self { template, least, most }),
            _ => Err(Problem::new(format!("`{}` is not a drop", written.trim())).help(format!("write a template, and the least and the most of it up to {MOST_DROPS}, as in `coin 3 5`"))),
        }
    }
}

linked!(Weapon: Form::Name, |name, links| links.symbols.template_of("weapon", &name).map(Weapon));
linked!(Projectile: Form::Name, |name, links| links.symbols.template_of("projectile", &name).map(Projectile));
linked!(Arc<[Loot]>: Form::Plain(Type::Text), |name, links| {
    name.split(',').filter(|it| !it.trim().is_empty()).map(|it| Loot::parse(it, links.symbols)).collect::<Result<_, _>>()
});

table! {
    /// How an entity fights, and is fought.
    struct Combat {
        /// It has been given a `melee.*`.
        swings: bool,
    }
    mod combative from super::FIRST; const COMBAT_ROWS;

    max_hp: Option<Whole<1, 9999>> = None, "The most that it can be healed to. With this or `hp`, any entity can be hit."
    safe_time: Option<Seconds> = None, "After it is hurt, nothing hits it for so long. Unset, 1 for the player and else 0."
    health_bar: bool = false, "A bar over it shows its hit points, once it has lost any."
    custom_death: bool = false, "At 0 HP it stays, and `on death` decides what comes of it."
    drops: Option<Link<Arc<[Loot]>>> = None, "What it leaves at its death, as in `coin 3 5, heart 0 1`: a template, the least and the most."
    cost: Whole<0, 999> = Whole(1), "Its share of a wave's budget. An enemy of cost 0 is not copied, and fights as it is placed."
    damage: Points = Whole(1), "What contact with an `enemy` costs."
    knockback: Tiles = Number(0.0), "How far that knocks the player back, in tiles."
    knockback_scale: Number<0, 1000> = Number(1.0), "What a knock to it is multiplied by."
    fall_damage: Points = Whole(0), "For the player: what a fall costs. Any other that falls is gone."
    draw_layer: Whole<-8, 8> = Whole(0), "It is drawn over all entities of a lower one, whatever their rows."

    weapon: Option<Link<Weapon>> = None, "The template of what it holds. One with a `melee.*` or `shooter.*` of its own needs none."
    auto_attack: bool = true, "Any but the player attacks the nearest foe within its `radius` that it can see."
    cooldown: Seconds = Seconds(0.4), "Of a weapon: seconds from one attack to the next."
    max_ammo: Points = Whole(0), "Of a weapon. 0 is without end."
    reload_time: Seconds = Seconds(0.0), "Of a weapon: seconds in which one shot comes back. 0 is never."
    ammo: Option<Points> = None, "Of whoever holds it: the shots that are left."
    stamina_cost as "stamina.cost": Amount = Number(0.0), "Of a weapon: what an attack takes. Without that much, there is none."

    melee_damage as "melee.damage": Points = Whole(1), "Of a swing."
    reach as "melee.reach": Length = Number(1.3), "In tiles, from the centre of whoever swings."
    arc as "melee.arc": Number<100, 36_000> = Number(150.0), "In degrees."
    duration as "melee.duration": Number<1, 1000> = Number(0.2), "Seconds for which it hits."
    windup as "melee.windup": Number<0, 1000> = Number(0.0), "Seconds before that."
    melee_knockback as "melee.knockback": Tiles = Number(1.0), "In tiles."
    can_hit as "melee.can_hit": bool = true, "Without this, a swing only deflects."
    deflects as "melee.deflects": bool = false, "A swing sends a foe's shot back as its own."
    deflect_speed as "melee.deflect_speed": Number<10, 1000> = Number(1.5), "What that multiplies the shot's speed by."

    projectile as "shooter.projectile": Option<Link<Projectile>> = None, "The template that it shoots. `projectile` is a plain one."
    count as "shooter.count": Whole<1, 64> = Whole(1), "How many a shot is."
    spread as "shooter.spread": Number<0, 36_000> = Number(30.0), "The degrees that several fan out over."
    thrown as "shooter.thrown": Option<Link<Projectile>> = None, "What the weapon itself flies as, when it is thrown. It cannot be used until it is recovered."
    rideable as "shooter.rideable": bool = false, "`ride`, or `throw` again, takes the thrower along with it, over pits and water."

    projectile_damage as "projectile.damage" for Projectile: Points = Whole(1), "Of a hit."
    projectile_speed as "projectile.speed" for Projectile: Number<10, 20_000> = Number(12.0), "Tiles a second."
    projectile_range as "projectile.range" for Projectile: Length = Number(10.0), "In tiles."
    projectile_knockback as "projectile.knockback" for Projectile: Tiles = Number(0.0), "In tiles."
    bounces as "projectile.bounces" for Projectile: Whole<0, 99> = Whole(0), "How many times it comes back off a wall."
    pierces as "projectile.pierces" for Projectile: Whole<0, 99> = Whole(0), "How many it goes through."
    deflectable as "projectile.deflectable" for Projectile: bool = true, "A swing can send it back."
    returns as "projectile.returns" for Projectile: bool = false, "A thrown weapon flies back, and does not lie where it has landed."
    homing as "projectile.homing" for Projectile: Number<0, 360_000> = Number(0.0), "Degrees a second by which it turns to the nearest foe."
    spin as "projectile.spin" for Projectile: Number<-360_000, 360_000> = Number(0.0), "Degrees a second by which its picture turns. At 0 the picture's top points the way, if it `turns_when_moving`."

    max_stamina as "stamina.max": Amount = Number(0.0), "With 0 it never tires."
    stamina as "stamina.value": Option<Amount> = None, "What is left."
    recovery as "stamina.recovery": Amount = Number(30.0), "A second."
    recovery_delay as "stamina.delay": Seconds = Seconds(0.6), "Seconds from its last use until it recovers."
    run_cost as "stamina.run": Amount = Number(0.0), "For the player: what running takes, a second."

    assist_radius as "aim_assist.radius": Number<0, 25_600> = Number(0.0), "Its aim goes to a foe within so many tiles."
    assist_angle as "aim_assist.angle": Number<0, 18_000> = Number(40.0), "If that is within so many degrees of the aim."
    assist_strength as "aim_assist.strength": Share = Number(1.0), "The share of the way that it goes."
    assist_timeout as "aim_assist.timeout": Seconds = Seconds(0.6), "For so long after an attack, it keeps to that foe at any angle."
}

impl Combat {
    pub fn usual() -> &'static Self {
        static USUAL: LazyLock<Combat> = LazyLock::new(Combat::default);
        &USUAL
    }

    pub fn has_row(id: PropertyId) -> bool {
        (FIRST..FIRST + COMBAT_ROWS.len()).contains(&(id.0 as usize))
    }

    pub fn set(&mut self, id: PropertyId, value: &Value, links: Links) -> Result<(), Problem> {
        self.swings |= (combative::melee_damage..=combative::deflect_speed).contains(&id);
        self.store_row(id, value, links).map(drop)
    }

    /// It is a weapon in itself.
    pub fn is_arms(&self) -> bool {
        self.swings || self.projectile.is_some() || self.thrown.is_some()
    }

    pub fn is_armed(&self) -> bool {
        self.is_arms() || self.weapon.is_some()
    }

    /// What the player shoots with in a mode, for want of a weapon.
    pub fn pea_shooter() -> Arc<Self> {
        let plain = Link {
            name: Role::Projectile.to_string().into(),
            to: Projectile(TemplateId(Role::Projectile as u32)),
        };
        Arc::new(Self {
            projectile: Some(plain),
            cooldown: Seconds(0.25),
            assist_radius: Number(8.0),
            ..Self::default()
        })
    }
}

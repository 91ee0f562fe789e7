//! The footprints of modes, weapons, named actions and the handlers of a fight. The search plays none of them.

use super::Cause;
use super::reader::{Reader, doubt};
use super::terms::Term;
use crate::base::*;
use crate::content::entities::combative::*;
use crate::content::entities::{Combat, Placement, Role};
use crate::content::ground::Terrain;
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Aspect::{Gone, Stance};
use crate::prove::facts::Subject;
use crate::script::syntax::Event;

/// These can arm an entity, or change what contact, a fall or a death does. This file answers for them.
pub const STIRRING: &[PropertyId] = &[
    max_hp,
    custom_death,
    drops,
    damage,
    knockback,
    fall_damage,
    weapon,
    melee_damage,
    reach,
    arc,
    duration,
    windup,
    melee_knockback,
    can_hit,
    deflects,
    deflect_speed,
    projectile,
    thrown,
    rideable,
];

/// These matter only once a fight is on.
pub const INERT: &[PropertyId] = &[
    safe_time,
    health_bar,
    cost,
    knockback_scale,
    draw_layer,
    auto_attack,
    cooldown,
    max_ammo,
    reload_time,
    ammo,
    stamina_cost,
    count,
    spread,
    projectile_damage,
    projectile_speed,
    projectile_range,
    projectile_knockback,
    bounces,
    pierces,
    deflectable,
    returns,
    homing,
    spin,
    max_stamina,
    stamina,
    recovery,
    recovery_delay,
    run_cost,
    assist_radius,
    assist_angle,
    assist_strength,
    assist_timeout,
];

pub fn any(placement: &Placement, test: impl Fn(&Combat) -> bool) -> bool {
    placement
        .pages
        .iter()
        .any(|page| test(page.properties.combat()))
}

fn is_hurtable(placement: &Placement) -> bool {
    placement
        .pages
        .iter()
        .any(|page| page.properties.is_hurtable(placement.role))
}

impl<'g> Reader<'g> {
    fn unsearched(
        &mut self,
        me: Option<Subject>,
        what: Unsearched,
        chunk: ChunkId,
        args: Vec<Term>,
    ) {
        self.routine(Cause::Background, me, |reader| {
            reader.guard = reader.opaque(vec![doubt(what, reader.game.program[chunk].span)]);
            reader.call(chunk, args);
        });
    }

    /// The handlers of `owner` that can run here, with `subject` as their `self`.
    pub fn reactions(
        &mut self,
        subject: Subject,
        owner: &Placement,
        can_run: impl Fn(Event) -> bool,
    ) {
        let is_wanted = |event: Event| {
            (event.is_reaction()
                || (event == Event::Parallel && subject == Subject::Player)
                || matches!(
                    (owner.role, subject),
                    (Role::Projectile, Subject::Spawned(_))
                ))
                && can_run(event)
        };
        let is_mark =
            subject != Subject::Player && matches!(owner.role, Role::Player | Role::Weapon);
        let mut handlers: Vec<_> = owner
            .pages
            .iter()
            .flat_map(|page| page.handlers.iter())
            .filter(|it| is_wanted(it.event) && !is_mark)
            .collect();
        handlers.sort_by_key(|it| it.chunk);
        handlers.dedup_by_key(|it| it.chunk);
        for handler in handlers {
            let (what, other) = match handler.event {
                event if !event.is_reaction() => (Unsearched::Background, None),
                Event::Action => (Unsearched::Action, Some(Term::from(Vec::new()))),
                _ => (Unsearched::Fight, Some(Term::from(Vec::new()))),
            };
            self.unsearched(
                Some(subject),
                what,
                handler.chunk,
                other.into_iter().collect(),
            );
        }
    }

    /// What the map's mode and the player can do on it.
    pub fn combat(&mut self, id: MapId) {
        let (game, map, arming) = (self.game, &self.game.maps[id], self.knowledge.arming);
        let (contest, avatar) = (&map.atmosphere.contest, &game.avatar);
        for script in [contest.on_win, contest.on_lose].into_iter().flatten() {
            self.unsearched(None, Unsearched::Mode, script, Vec::new());
        }
        for &(_, rule) in &game.rules.actions {
            self.unsearched(Some(Subject::Player), Unsearched::Action, rule, Vec::new());
        }
        let has_fight = map.placements.iter().any(|it| {
            is_hurtable(it)
                || matches!(it.role, Role::Spawner | Role::Projectile | Role::Turret)
                || (it.role != Role::Player && any(it, Combat::is_armed))
        });
        let has_floor = |wanted: &dyn Fn(Terrain) -> bool| {
            !map.switched.is_empty()
                || map
                    .ground
                    .kinds()
                    .any(|cell| wanted(cell.floor.terrain) || wanted(cell.top().terrain))
        };
        let (has_drop, hurts) = (
            has_floor(&|it| matches!(it, Terrain::Pit | Terrain::Water)),
            self.knowledge.hurts,
        );

        let is_fall_costly = has_drop && self.knowledge.has_fall_damage;
        let can_run = |event| match event {
            Event::Hit | Event::Deflect => has_fight,
            Event::Harmed | Event::Death => has_fight || hurts || is_fall_costly,
            Event::Fall => has_drop,
            _ => true,
        };
        self.reactions(Subject::Player, avatar, can_run);
        let mut rides = false;
        for template in game
            .symbols
            .templates
            .ids()
            .filter(|_| arming.is_some() || has_fight)
        {
            let it = game.prototype(template);
            rides |= any(it, |it| it.rideable);
            match it.role {
                Role::Weapon => self.reactions(Subject::Player, it, can_run),
                Role::Projectile => {
                    self.reactions(Subject::Spawned(template), it, can_run);
                    let attached = it.pages.iter().flat_map(|page| {
                        [
                            page.properties.script.as_ref().map(|link| link.to),
                            page.properties.actions.map(|code| code.0),
                        ]
                    });
                    attached.flatten().for_each(|chunk| {
                        self.unsearched(
                            Some(Subject::Spawned(template)),
                            Unsearched::Fight,
                            chunk,
                            Vec::new(),
                        )
                    });
                }
                _ => {}
            }
        }
        // A ride goes nowhere that a walk does not, unless it passes over something.
        let can_skip = || {
            has_floor(&|it| {
                matches!(
                    it,
                    Terrain::Pit | Terrain::Water | Terrain::Ice | Terrain::Conveyor(_)
                )
            }) || map.placements.iter().any(|it| {
                it.role == Role::Hazard || it.pages.iter().any(|page| page.properties.sight.0 > 0)
            })
        };
        let ride = arming.filter(|_| (rides || self.knowledge.starts_rideable) && can_skip());
        let cheats_death = (has_fight || hurts) && self.knowledge.has_custom_death;
        let changes_form = avatar
            .pages
            .iter()
            .any(|page| !super::kinds::play_alike(&page.properties, &avatar.pages[0].properties));
        self.routine(Cause::Standing, None, |reader| {
            let doubts = [
                (
                    Unsearched::Mode,
                    contest
                        .is_held()
                        .then(|| contest.span.unwrap_or(map.layout.span)),
                ),
                (Unsearched::Fight, ride),
                (
                    Unsearched::Health,
                    (is_fall_costly || cheats_death).then_some(game.start_span),
                ),
                (Unsearched::Action, changes_form.then_some(game.start_span)),
            ];
            doubts
                .into_iter()
                .filter_map(|it| Some((it.0, it.1?)))
                .for_each(|(what, span)| reader.give_up(what, span));
        });
    }

    /// What its own weapon, and the player's, can do.
    pub fn fighter(&mut self, subject: Subject) {
        let placement = self.placement(subject);
        let stirs = |it: &Combat| {
            it.is_armed()
                || it.custom_death
                || it.drops.is_some()
                || it.knockback.0 > 0.0
                || it.damage.0 != 1
        };
        if !matches!(placement.role, Role::Player | Role::Weapon) && any(placement, stirs) {
            self.give_up(Unsearched::Fight, placement.span);
        }
        if self.knowledge.arming.is_some()
            && (is_hurtable(placement)
                || self
                    .knowledge
                    .assigned
                    .contains(&crate::content::entities::property::hp))
        {
            for aspect in [Gone, Stance] {
                self.write(
                    subject.fact(aspect),
                    vec![doubt(Unsearched::Fight, placement.span)],
                    placement.span,
                );
            }
        }
    }
}

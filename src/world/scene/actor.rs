//! The state of one thing that stands on the map.

use serde::{Deserialize, Serialize};

use crate::base::*;
use crate::content::Meaning;
use crate::content::entities::{Links, Mode, Placement, Properties, Role};
use crate::script::Value;
use crate::script::syntax::Event;
use crate::world::Derived;
use crate::world::behaviors::Errand;
use crate::world::free::Body;
use crate::world::roles::Vitals;

/// A time in 256ths of a tick. Steps are timed in these, so that any speed comes out exact.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Instant(pub u64);

impl Instant {
    pub const A_TICK: u64 = 256;

    pub fn of(tick: Ticks) -> Self {
        Self(tick.0 * Self::A_TICK)
    }

    /// The first tick that is not before it.
    pub fn tick(self) -> Ticks {
        Ticks(self.0.div_ceil(Self::A_TICK))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gait {
    Walk,
    Hop,
    /// On ice or a conveyor.
    Slide,
}

/// Who has set a step going, which decides what its end fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mover {
    /// The player's buttons, or an idle behaviour.
    Itself,
    /// A script, or the leader that a party member follows. It fires nothing.
    Another,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Step {
    pub to: Stance,
    pub direction: Direction,
    pub gait: Gait,
    pub mover: Mover,
    pub began: Instant,
    pub ends: Instant,
}

impl Step {
    /// From 0 to 1.
    pub fn progress(&self, now: Ticks) -> f64 {
        let passed = Instant::of(now).0.saturating_sub(self.began.0);
        (passed as f64 / (self.ends.0 - self.began.0).max(1) as f64).min(1.0)
    }
}

/// What scripts have assigned, and the page's properties with that laid over them.
#[derive(Clone, Debug, Hash)]
struct Assigned {
    values: Vec<(PropertyId, Value)>,
    properties: Derived<Properties>,
}

#[derive(Clone, Debug, Hash)]
pub struct Actor<'g> {
    /// The last tile that it arrived on. For a large one, its top left tile.
    pub stance: Stance,
    pub facing: Direction,
    pub step: Option<Step>,
    /// When its last step ended. The next one follows on from there, with no pause.
    pub rested: Instant,
    /// When its step ends, or else when its behaviour next has something to do.
    pub wake: Option<Ticks>,
    pub errand: Errand,
    /// Where it was placed, which its box and a guard's post are measured from.
    pub home: TilePos,
    /// An index into its placement's pages.
    pub page_number: u32,
    /// Its page holds, and its handlers run.
    pub active: bool,
    /// Active, or kept here by a script that has it as `self`.
    pub present: bool,
    /// By `show` and `remove`, which override `hidden`.
    pub shown: Option<bool>,
    /// Its `once` event has fired.
    pub spent: bool,
    /// It is in the party.
    pub enlisted: bool,
    /// It has the player in view.
    pub sees: bool,
    pub locks: u16,
    /// In the order of its placement's.
    pub locals: Box<[Value]>,
    pub vitals: Option<Box<Vitals>>,
    /// On a free map.
    pub body: Option<Box<Body>>,
    assigned: Option<Box<Assigned>>,
    pub placement: Derived<&'g Placement>,
    /// Its page's, and its placement's role, kept at hand for every step.
    page_properties: Derived<&'g Properties>,
    role: Derived<Role>,
    /// Of that role, in the map's mode.
    pub meaning: Derived<Meaning>,
    /// The tiles that `stance` may be on without any part of it leaving its box.
    pub pen: Derived<Area>,
    /// Its own behaviour, and no script, had the last say in where it stands.
    pub has_roamed: Derived<bool>,
    /// Tiles to the right of and below the first.
    pub(super) extent: Derived<(i32, i32)>,
}

impl<'g> Actor<'g> {
    pub fn new(placement: &'g Placement, stance: Stance) -> Self {
        let page = &placement.pages[0];
        Self {
            stance,
            facing: page.properties.facing,
            step: None,
            rested: Instant::default(),
            wake: None,
            errand: Errand::default(),
            home: stance.pos,
            page_number: 0,
            active: false,
            present: false,
            shown: None,
            spent: false,
            enlisted: false,
            sees: false,
            locks: 0,
            locals: placement
                .locals
                .iter()
                .map(|(_, value)| value.clone())
                .collect(),
            assigned: None,
            vitals: None,
            body: None,
            placement: Derived(placement),
            page_properties: Derived(&page.properties),
            role: Derived(placement.role),
            meaning: Derived(Mode::Story.meaning(placement.role)),
            pen: Derived::default(),
            has_roamed: Derived(false),
            extent: Derived((placement.area.width() - 1, placement.area.height() - 1)),
        }
    }

    #[inline]
    pub fn properties(&self) -> &Properties {
        self.assigned
            .as_ref()
            .map_or(self.page_properties.0, |assigned| &assigned.properties)
    }

    pub fn role(&self) -> Role {
        self.role.0
    }

    /// Its mixins' first.
    #[inline]
    pub fn own_handlers(&self, event: Event) -> impl DoubleEndedIterator<Item = ChunkId> + use<'g> {
        self.placement.0.pages[self.page_number as usize]
            .handlers_of(event)
            .map(|it| it.chunk)
    }

    pub fn assignments(&self) -> &[(PropertyId, Value)] {
        self.assigned
            .as_ref()
            .map_or(&[], |assigned| &assigned.values)
    }

    pub fn turn_to_page(&mut self, number: usize, links: Links) {
        (self.page_number, *self.page_properties) =
            (number as u32, &self.placement.0.pages[number].properties);
        if let Some(assigned) = &mut self.assigned {
            *assigned.properties = self.page_properties.0.clone();
            for (property, value) in &assigned.values {
                // Each value passed this same check when it was assigned.
                _ = assigned
                    .properties
                    .set(self.placement.role, *property, value, links);
            }
        }
    }

    pub fn assign(
        &mut self,
        property: PropertyId,
        value: Value,
        links: Links,
    ) -> Result<(), Problem> {
        let page = self.page_properties.0;
        let fresh = || {
            Box::new(Assigned {
                values: Vec::new(),
                properties: Derived(page.clone()),
            })
        };
        let assigned = self.assigned.get_or_insert_with(fresh);
        assigned
            .properties
            .set(self.placement.role, property, &value, links)?;
        match assigned
            .values
            .binary_search_by_key(&property, |(id, _)| *id)
        {
            Ok(at) => assigned.values[at].1 = value,
            Err(at) => assigned.values.insert(at, (property, value)),
        }
        Ok(())
    }

    pub fn local_slot(&self, local: LocalId) -> Option<usize> {
        self.placement
            .locals
            .iter()
            .position(|(id, _)| *id == local)
    }

    #[inline]
    pub fn blocks(&self) -> bool {
        self.present && self.properties().solid && !self.properties().ignores_entities
    }

    /// Of its own accord.
    pub fn turn(&mut self, direction: Direction) {
        if !self.properties().fix_direction {
            self.facing = direction;
        }
    }

    #[inline]
    pub fn turn_to_step(&mut self, direction: Direction) {
        if self.properties().turns_when_moving {
            self.turn(direction);
        }
    }

    #[inline]
    pub fn is_large(&self) -> bool {
        *self.extent != (0, 0)
    }

    #[inline]
    pub fn area_at(&self, min: TilePos) -> Area {
        Area {
            min,
            max: TilePos::new(min.x + self.extent.0.0, min.y + self.extent.0.1),
        }
    }

    #[inline]
    pub fn area(&self) -> Area {
        self.area_at(self.stance.pos)
    }

    /// Where it is, or will be when its step ends.
    pub fn destination(&self) -> Stance {
        self.step.map_or(self.stance, |step| step.to)
    }

    fn covers_from(&self, min: TilePos, pos: TilePos) -> bool {
        let placed = self.placement.area;
        let mask = self
            .placement
            .mask
            .as_ref()
            .filter(|_| self.area_at(placed.min) == placed);
        self.area_at(min)
            .index(pos)
            .is_some_and(|index| mask.is_none_or(|mask| mask[index]))
    }

    /// As of the last tile that it arrived on.
    pub fn covers(&self, pos: TilePos) -> bool {
        self.covers_from(self.stance.pos, pos)
    }

    /// For a tile that the occupancy lists it near.
    #[inline]
    pub(super) fn holds(&self, pos: TilePos) -> bool {
        !self.is_large()
            || self.covers(pos)
            || self
                .step
                .is_some_and(|step| self.covers_from(step.to.pos, pos))
    }

    pub(super) fn fit_pen(&mut self, map: Area) {
        let whole = self.properties().box_round(self.area_at(self.home));
        let Area { min, max } = whole.intersection(map);
        let max = TilePos::new(
            (max.x - self.extent.0.0).max(min.x),
            (max.y - self.extent.0.1).max(min.y),
        );
        *self.pen = Area { min, max };
    }
}

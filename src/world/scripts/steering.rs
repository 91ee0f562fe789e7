//! Scripted movement: `move` and `walk`. It ignores boxes, fires nothing and never hangs.

use serde::{Deserialize, Serialize};

use super::host::{Mode, Running};
use super::tasks::Hold;
use super::waits::Countdown;
use crate::base::{ActorId, Area, Direction, MapId, Problem, Stance, Ticks, TilePos};
use crate::world::scene::{Blockers, Goal, Manner, Move, Mover, Search, Stride, Way};
use crate::world::{PLAYER, Scene, World};

/// How long a walker waits for an entity to make way before it passes through.
const PATIENCE: Ticks = Ticks::SECOND;
/// After this many ways round it only waits, so two who dodge each other still arrive.
const MOST_DETOURS: u8 = 8;

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub enum Heading {
    Fixed(Direction),
    Forward,
    Backward,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub enum Plan {
    Straight {
        heading: Heading,
        left: i64,
    },
    ToTile(TilePos),
    /// To the course's target.
    ToEntity,
    /// The end is settled, whoever gets in the way.
    Following {
        way: Way,
        last_step: Option<Direction>,
        detours: u8,
        at: Stance,
    },
}

impl Plan {
    /// `None` for one that no script could have made.
    pub fn checked(self) -> Option<Self> {
        let is_near = |pos: TilePos| pos == TilePos::clamped(pos.x.into(), pos.y.into());
        let is_sound = match &self {
            Self::Straight { left, .. } => *left >= 0,
            Self::ToTile(pos) => is_near(*pos),
            Self::ToEntity => true,
            Self::Following { way, at, .. } => is_near(way.end.pos) && is_near(at.pos),
        };
        is_sound.then_some(self)
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Course {
    pub map: MapId,
    pub walker: ActorId,
    /// It is held still until the walker is there.
    pub target: Option<ActorId>,
    pub plan: Plan,
    pub blocked: Option<Countdown>,
}

impl Course {
    fn new(world: &World, walker: ActorId, plan: Plan) -> Self {
        Self {
            map: world.scene.id,
            walker,
            target: None,
            plan,
            blocked: None,
        }
    }

    pub fn straight(
        world: &World,
        walker: ActorId,
        heading: Heading,
        left: i64,
    ) -> Result<Self, Problem> {
        if left < 0 {
            return Err(Problem::new(format!("a number of steps cannot be {left}")));
        }
        Ok(Self::new(world, walker, Plan::Straight { heading, left }))
    }

    pub fn to_tile(world: &World, walker: ActorId, pos: TilePos) -> Self {
        Self::new(world, walker, Plan::ToTile(pos))
    }

    pub fn to_entity(world: &World, walker: ActorId, target: ActorId) -> Self {
        Self {
            target: Some(target),
            ..Self::new(world, walker, Plan::ToEntity)
        }
    }
}

impl Running<'_, '_> {
    /// True once the walker has arrived.
    pub fn steer(&mut self, course: &mut Course) -> Result<bool, Problem> {
        let world = &mut *self.world;
        if course.map != world.scene.id {
            return Ok(true);
        }
        let involved = [Some(course.walker), course.target].into_iter().flatten();
        involved
            .clone()
            .for_each(|id| self.holds.take(&mut world.scene, id, Hold::Steered));
        let is_moving = |id: ActorId| world.scene.actors[id].step.is_some();
        // A background script does not walk someone out of their own conversation.
        let is_engaged = self.mode == Mode::Background && world.scene.pinned == Some(course.walker);
        if is_engaged
            || is_moving(course.walker)
            || (matches!(course.plan, Plan::ToEntity) && course.target.is_some_and(is_moving))
        {
            return Ok(false);
        }
        world.refresh();
        world.note_moment();
        if let Some(direction) = world.next_direction(course)? {
            return world.step_along(course, direction).map(|()| false);
        }
        course
            .target
            .into_iter()
            .for_each(|target| world.face(course.walker, target));
        involved.for_each(|id| self.holds.release(&mut world.scene, id, Hold::Steered));
        Ok(true)
    }
}

impl World<'_> {
    pub(crate) fn name_of(&self, id: ActorId) -> String {
        let name = self.scene.actors[id]
            .placement
            .id
            .map(|name| format!("`{}`", self.game.symbols.entities[name]));
        name.unwrap_or("the player".to_owned())
    }

    /// `None` at the end of the course.
    fn next_direction(&self, course: &mut Course) -> Result<Option<Direction>, Problem> {
        let (scene, id) = (&self.scene, course.walker);
        let (here, facing) = (scene.actors[id].stance, scene.actors[id].facing);
        let search = Search::over_ground(scene, id);
        let (planned, destination) = match &mut course.plan {
            Plan::Straight { left: 0, .. } => return Ok(None),
            Plan::Straight {
                heading: Heading::Fixed(way),
                ..
            } => return Ok(Some(*way)),
            Plan::Straight {
                heading: Heading::Forward,
                ..
            } => return Ok(Some(facing)),
            Plan::Straight {
                heading: Heading::Backward,
                ..
            } => return Ok(Some(facing.opposite())),
            Plan::ToTile(pos) => (plan_to_area(scene, id, Goal::tile(*pos)), pos.to_string()),
            Plan::ToEntity => match course.target.filter(|&target| target != id) {
                Some(target) => (plan_to_entity(scene, id, target), self.name_of(target)),
                None => return Ok(None),
            },
            Plan::Following {
                way, last_step, at, ..
            } => match way.steps.last() {
                None if *at == here => return Ok(*last_step),
                Some(&next) if *at == here && search.step(here, next) != Move::Wall => {
                    return Ok(Some(next));
                }
                // The ground has changed, or something else has moved the walker.
                _ => {
                    let again = search.way_round(here, Goal::stance(way.end), Blockers::Standing);
                    (again.map(|way| (way, *last_step)), way.end.pos.to_string())
                }
            },
        };
        let lost = || {
            Problem::new(format!(
                "no way leads {} from {} to {destination}",
                self.name_of(id),
                here.pos
            ))
        };
        let (way, last_step) = planned.ok_or_else(lost)?;
        let next = way.steps.last().copied().or(last_step);
        course.plan = Plan::Following {
            way,
            last_step,
            detours: 0,
            at: here,
        };
        Ok(next)
    }

    fn step_along(&mut self, course: &mut Course, direction: Direction) -> Result<(), Problem> {
        let (scene, id) = (&self.scene, course.walker);
        let here = scene.actors[id].stance;
        let stride = match scene.try_move(id, here, direction, Blockers::None) {
            Move::Go(stride) => stride,
            _ => scene.doorway(here, direction).ok_or_else(|| {
                Problem::new(format!(
                    "{} cannot move {direction} from {}: a wall is in the way",
                    self.name_of(id),
                    here.pos
                ))
            })?,
        };
        let blocked = matches!(
            scene.try_move(id, here, direction, Blockers::All),
            Move::Bump(_)
        );
        if blocked && let Some(round) = course.look_for_way_round(scene) {
            return self.step_along(course, round);
        }
        if !matches!(
            course.plan,
            Plan::Straight {
                heading: Heading::Backward,
                ..
            }
        ) {
            self.scene.actors[id].turn_to_step(direction);
        }
        if blocked
            && !course
                .blocked
                .get_or_insert(Countdown::new(PATIENCE))
                .is_over(self.scene.now)
        {
            return Ok(());
        }
        course.took(stride);
        let speed = self.scene.actors[id].properties().scripted_speed();
        let step = self.scene.begin_step(
            id,
            stride,
            direction,
            Manner {
                speed,
                slides: false,
                mover: Mover::Another,
            },
        );
        if id == PLAYER {
            self.player.sliding = None;
            self.note_safe_tile(here);
            self.lead_party(step);
        }
        Ok(())
    }
}

impl Course {
    /// Once for each time that it is held up. Returns the first step of the new way.
    fn look_for_way_round(&mut self, scene: &Scene) -> Option<Direction> {
        let Plan::Following {
            way, detours, at, ..
        } = &mut self.plan
        else {
            return None;
        };
        (self.blocked.is_none() && *detours < MOST_DETOURS && !way.steps.is_empty())
            .then_some(())?;
        *detours += 1;
        *way = Search::over_ground(scene, self.walker)
            .avoiding(Blockers::All)
            .detour(*at, Goal::stance(way.end), way)?;
        way.steps.last().copied()
    }

    fn took(&mut self, stride: Stride) {
        self.blocked = None;
        match &mut self.plan {
            Plan::Straight { left, .. } => *left -= 1,
            Plan::Following {
                way, last_step, at, ..
            } => {
                *at = stride.to;
                if way.steps.pop().is_none() {
                    *last_step = None;
                }
            }
            Plan::ToTile(_) | Plan::ToEntity => {}
        }
    }
}

/// A way, and the step into a doorway that may follow it.
type Planned = Option<(Way, Option<Direction>)>;

fn plan_to_area(scene: &Scene, id: ActorId, goal: Goal) -> Planned {
    let (search, here) = (Search::over_ground(scene, id), scene.actors[id].stance);
    search
        .way_round(here, goal, Blockers::Standing)
        .map(|way| (way, None))
        .or_else(|| {
            let way = search.way_round(
                here,
                Goal {
                    beside: true,
                    ..goal
                },
                Blockers::Standing,
            )?;
            let direction = way
                .end
                .pos
                .direction_to(goal.area.nearest_to(way.end.pos))?;
            scene
                .doorway(way.end, direction)
                .map(|_| (way, Some(direction)))
        })
}

/// Onto an entity that is not solid, if that can be stood on; else beside it.
fn plan_to_entity(scene: &Scene, id: ActorId, target: ActorId) -> Planned {
    let (walker, other) = (&scene.actors[id], &scene.actors[target]);
    let (size, Area { min, max }) = (walker.area(), other.area());
    let overlapping = Area {
        min: TilePos::new(min.x - size.width() + 1, min.y - size.height() + 1),
        max,
    };
    let level = Some(other.stance).filter(|_| !other.is_large());
    let goal = Goal {
        area: overlapping,
        beside: false,
        level,
    };
    let onto = if other.properties().solid {
        None
    } else {
        plan_to_area(scene, id, goal)
    };
    onto.or_else(|| {
        let way = Search::over_ground(scene, id).way_round(
            walker.stance,
            Goal {
                beside: true,
                ..goal
            },
            Blockers::Standing,
        );
        way.map(|way| (way, None))
    })
}

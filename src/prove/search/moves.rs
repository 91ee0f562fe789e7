//! Does one thing on the real world, with each result that chance and the counters allow.

use std::sync::Arc;

use super::Search;
use super::region::{Act, Deed, Region};
use super::{Key, Kind, State};
use crate::base::*;
use crate::content::ground::WarpStyle;
use crate::driver::{Line, Mishap, Rehearsal, VERB_LIMIT};
use crate::prove::doubt::{Doubt, Unsearched};
use crate::prove::slice::Cap;
use crate::script::{Command, Value};
use crate::world::{Answer, Draw, Input, News, Outcome, PLAYER, PromptKind, World};

/// Of `random` in one action, and of their results together.
const MOST_DRAWS: usize = 64;
const MOST_RUNS: usize = 200_000;

/// A state that an action has led to.
#[derive(Clone)]
pub struct Arrival<'g> {
    pub state: State<'g>,
    pub kind: Kind,
    /// The player cannot count on coming here.
    pub doubt: Option<Doubt>,
    /// It could have gone in ways that are not searched.
    pub gap: Option<Doubt>,
    /// It rests on a simplification that a later search can do without.
    pub is_blurred: bool,
    /// What `random` gave on the way.
    pub rolls: Vec<i64>,
}

pub struct Settled<'g> {
    pub arrival: Arrival<'g>,
    pub key: Key,
    pub region: Option<Arc<Region>>,
}

impl<'g> Search<'_, 'g> {
    pub fn settle(&self, mut arrival: Arrival<'g>) -> Settled<'g> {
        if arrival.kind.is_last() {
            return Settled {
                key: Key::last(&arrival.kind),
                arrival,
                region: None,
            };
        }
        arrival.gap = arrival
            .gap
            .or(self.normalise(&mut arrival.state.world, &arrival.kind));
        let scene = &arrival.state.world.scene;
        let region = (arrival.kind == Kind::Control).then(|| self.region(scene));
        arrival.doubt = arrival.doubt.or(region.as_ref().and_then(|it| it.danger));
        // What moves on a map with a `solution` changes its regions from tick to tick.
        let first = region.as_ref().map(|it| {
            if scene.is_stilled() {
                it.first
            } else {
                scene.player().stance
            }
        });
        Settled {
            key: self.key(&arrival.state, first),
            arrival,
            region,
        }
    }

    /// What a world at rest counts as.
    pub fn judge(&self, world: &mut World) -> Option<Kind> {
        world.refresh();
        let kind = Kind::of(world)?;
        let is_met = match self.goal {
            Some(goal) => {
                // It may name an entity of another map, and is then simply not met.
                let (known, holds) = (world.news.len(), world.holds(goal, None));
                world.news.truncate(known);
                holds
            }
            None => world.story.outcome() == Some(Outcome::Won),
        };
        Some(if is_met { Kind::Goal } else { kind })
    }

    /// Everything that an action can lead to. Which of a bundle it is, the player cannot tell.
    pub fn bundles(&self, from: &State<'g>, act: &Act) -> Vec<Vec<Arrival<'g>>> {
        let mut bundles = Vec::new();
        let was_hurt = self.each_roll(from, act, &mut bundles);
        if was_hurt {
            let mut weak = from.clone();
            let player = &mut weak.world.scene.actors[PLAYER];
            player.set_hp(1);
            self.each_roll(&weak, act, &mut bundles);
        }
        bundles
    }

    /// The rolls to try next, after a run that was given the first `fixed` of its draws.
    pub fn other_rolls(&self, draws: &[Draw], fixed: usize) -> impl Iterator<Item = Vec<i64>> {
        (fixed..draws.len()).flat_map(move |at| {
            let others = self
                .slice
                .results(draws[at])
                .filter(move |&it| it != draws[at].result);
            others.map(move |other| {
                draws[..at]
                    .iter()
                    .map(|it| it.result)
                    .chain([other])
                    .collect()
            })
        })
    }

    /// True if the player was hurt.
    fn each_roll(&self, from: &State<'g>, act: &Act, bundles: &mut Vec<Vec<Arrival<'g>>>) -> bool {
        let (mut left, mut runs, mut was_hurt) = (vec![Vec::new()], 0, false);
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some(rolls) = left.pop() {
            let Some(mut arrival) = self.play(from.clone(), act, &rolls) else {
                continue;
            };
            let world = &mut arrival.state.world;
            let (draws, span) = (
                world.chance.draws.take().unwrap_or_default(),
                self.span_of(from, act),
            );
            if world.scene.player().vitals().hurt_at.is_some()
                && world.scene.is_stilled()
                && act.deed != Deed::Solve
            {
                (was_hurt, arrival.doubt) =
                    (true, arrival.doubt.or(Some(Unsearched::Health.at(span))));
            }
            runs += 1;
            let before = left.len();
            left.extend(
                self.other_rolls(&draws, rolls.len())
                    .filter(|_| act.deed != Deed::Solve)
                    .take(MOST_RUNS + 1),
            );
            let is_out_of_time = runs % 1024 == 0 && !self.may_go_on();
            if runs + left.len() > MOST_RUNS
                || left[before..].iter().any(|it| it.len() > MOST_DRAWS)
                || is_out_of_time
            {
                arrival.gap = Some(Unsearched::Chance.at(span));
                left.clear();
            }
            let rolls: Vec<_> = draws.iter().map(|it| it.result).collect();
            arrival.rolls.clone_from(&rolls);
            // Most results of a wide range come to the same.
            if runs < 16 || arrival.gap.is_some() || seen.insert(self.settle(arrival.clone()).key) {
                bundles.push(self.spread(from, act, &rolls, arrival));
            }
        }
        was_hurt
    }

    pub fn span_of(&self, from: &State, act: &Act) -> Span {
        let map = &from.world.scene.map;
        match (Kind::of(&from.world), act.with) {
            (Some(Kind::Choice(Some(span))), _) => span,
            (_, Some(id)) => map.placements[id].span,
            _ => map.layout.span,
        }
    }

    /// A counter at its cap stands for all beyond. Taking from it can leave any of those less that much.
    fn spread(
        &self,
        from: &State<'g>,
        act: &Act,
        rolls: &[i64],
        mut arrival: Arrival<'g>,
    ) -> Vec<Arrival<'g>> {
        if act.deed == Deed::Start {
            return vec![arrival];
        }
        let leaves = |cap: &'_ Cap| {
            let (before, after) = (
                cap.fact.count(&from.world),
                cap.fact.count(&arrival.state.world),
            );
            let outward = if before == cap.most {
                cap.stride
            } else {
                -cap.stride
            };
            ((before == cap.most && after < before) || (before == cap.least && after > before))
                .then_some((before, after, outward))
        };
        let left: Vec<_> = self
            .slice
            .caps
            .iter()
            .filter_map(|cap| Some((cap, leaves(cap)?)))
            .collect();
        if left.is_empty() || arrival.kind.is_last() {
            return vec![arrival];
        }
        let mut further = from.clone();
        left.iter().for_each(|(cap, (before, _, outward))| {
            cap.fact.set_count(&mut further.world, before + outward)
        });
        let further = self.play(further, act, rolls);
        let mut counts = Vec::new();
        for (cap, (before, after, outward)) in left {
            match further
                .as_ref()
                .map(|it| cap.fact.count(&it.state.world) - after)
            {
                Some(0) => {}
                Some(shift)
                    if shift == outward
                        && (if outward > 0 {
                            after >= cap.marks.1
                        } else {
                            after < cap.marks.0
                        }) =>
                {
                    counts.push((
                        cap,
                        (0..=(before - after) / outward).map(move |it| after + it * outward),
                    ));
                }
                _ => arrival.gap = Some(Unsearched::Other.at(self.span_of(from, act))),
            }
        }
        arrival.is_blurred |= !counts.is_empty();
        let mut bundle = vec![arrival];
        for (cap, counts) in counts {
            if bundle.len().saturating_mul(counts.size_hint().0) > MOST_RUNS / 16 {
                bundle[0].gap = Some(Unsearched::Other.at(self.span_of(from, act)));
                break;
            }
            let each = |arrival: &Arrival<'g>, count| {
                let mut other = arrival.clone();
                cap.fact.set_count(&mut other.state.world, count);
                other
            };
            bundle = bundle
                .iter()
                .flat_map(|it| counts.clone().map(move |count| each(it, count)))
                .collect();
        }
        bundle
    }

    /// `None` if the map's solution fails.
    fn play(
        &self,
        State { mut world, visit }: State<'g>,
        act: &Act,
        rolls: &[i64],
    ) -> Option<Arrival<'g>> {
        let (first_map, junk) = (world.scene.id, |world: &World| {
            self.slice.junk.iter().any(|it| world.story.count(it) == 0)
        });
        world.news.clear();
        (world.chance.draws, world.chance.rolls) =
            (Some(Vec::new()), rolls.iter().copied().collect());
        let mut world = self.begin(world, act)?;
        let (mut gap, mut kind) = (None, None);
        for _ in 0..VERB_LIMIT.0 {
            let scene = &world.scene;
            gap = gap.or(self
                .slice
                .map(scene.id)
                .doubt
                .filter(|_| scene.is_stilled()));
            let falls = world
                .stage
                .transition
                .is_some_and(|it| it.style == WarpStyle::Hole)
                && scene.terrain(scene.player().stance) == crate::content::ground::Terrain::Pit;
            if falls && world.player.safe == scene.player().stance && world.player.spared.is_none()
            {
                gap = gap.or(Some(Unsearched::Fall.at(scene.map.layout.span)));
            }
            kind = self.judge(&mut world);
            let error = world.news.iter().find_map(|news| match news {
                News::ScriptError(fault) if !self.slice.foreign_risks.contains(&fault.span) => {
                    Some(fault)
                }
                _ => None,
            });
            kind = error
                .map(|fault| Kind::Error(fault.clone().into()))
                .or(kind);
            if kind.is_some() {
                break;
            }
            let answer = world.prompt().map(|prompt| match prompt.kind {
                PromptKind::Question { .. } => Answer::Typed(String::new()),
                _ => Answer::Read,
            });
            world.tick(&Input::default(), answer);
        }
        world.chance.rolls.clear();
        let (kind, is_blurred) = (
            kind.unwrap_or_else(|| Kind::hang(&world)),
            matches!(act.deed, Deed::Windfall(..))
                || (matches!(act.deed, Deed::Pick(..)) && junk(&world)),
        );
        let doubt = act
            .doubt
            .or(is_blurred.then(|| Unsearched::Other.at(world.scene.map.layout.span)));
        let visit = visit.after(first_map, &world, &act.deed);
        Some(Arrival {
            state: State { world, visit },
            kind,
            doubt,
            gap,
            is_blurred,
            rolls: Vec::new(),
        })
    }

    fn begin(&self, mut world: World<'g>, act: &Act) -> Option<World<'g>> {
        if let Some(from) = act.from.filter(|&it| it != world.scene.player().stance) {
            world.put_party(from);
        }
        if let (Some(id), Some(meeting)) = (act.with.map(|it| world.scene.placed(it)), act.meeting)
        {
            world.scene.put(id, meeting);
            *world.scene.actors[id].has_roamed = true;
        }
        if let Deed::Push(way) | Deed::Talk(way) | Deed::Turn(way) | Deed::Use(_, Some(way)) =
            act.deed
        {
            (world.scene.actors[PLAYER].facing, world.player.pace) = (way, Default::default());
        }
        let (mut input, mut answer) = (Input::default(), None);
        match act.deed {
            Deed::Start => {
                self.slice
                    .lost_coins
                    .iter()
                    .for_each(|&(map, id)| world.memory_mut(map, id).shown = Some(false));
                if let Err(problem) = world.start(None) {
                    world
                        .news
                        .push(News::ScriptError(problem.at(self.game.start_span)));
                }
                return Some(world);
            }
            Deed::Solve => return solve(world).ok(),
            Deed::Push(way) => input = Input::hold(way.into()),
            Deed::Talk(_) => input = Input::press(Button::A),
            Deed::Turn(_) => {}
            Deed::Windfall(ref item, count) => {
                _ = world.obey(
                    Command::Give,
                    &[Value::Text(item.clone()), Value::Int(count)],
                    self.game.start_span,
                )
            }
            Deed::Use(ref item, _) => world.use_item(item),
            Deed::Pick(option, _) => answer = Some(Answer::Pick(option)),
            Deed::Forfeit => _ = world.obey(Command::Lose, &[], self.game.start_span),
            Deed::Fall => {
                _ = world.obey(
                    Command::Hurt,
                    &[Value::Int(i32::MAX.into())],
                    self.game.start_span,
                )
            }
        }
        *world.scene.keeps_to_grid = true;
        world.tick(&input, answer);
        *world.scene.keeps_to_grid = false;
        Some(world)
    }
}

/// Plays the map's `solution`. Fails with the place at which that does.
pub fn solve(world: World) -> Result<World, Span> {
    let (script, _) = world
        .scene
        .map
        .atmosphere
        .solution
        .ok_or(world.scene.map.layout.span)?;
    match Rehearsal::within(world).play(&[Line::Call(script)]) {
        (rehearsal, Ok(())) => Ok(rehearsal.session.world),
        (_, Err(Mishap::Failed(span) | Mishap::ScriptError(Fault { span, .. }))) => Err(span),
    }
}

//! Follows the search's graph with a real game, in which wanderers walk and all chatter is heard.
//!
//! After each action it looks up which state that game is in, and goes on from there.

use std::collections::VecDeque;

use pathfinding::directed::bfs::bfs;
use rustc_hash::FxHashSet;

use super::lines::{brief, go, press, verb};
use crate::base::{Direction, Stance};
use crate::driver::{Line, Mishap, Rehearsal, VERB_LIMIT};
use crate::prove::search::{
    Act, Arrival, Deed, Edge, Graph, Key, Kind, NEVER, NodeId, ROOT, Search, State, Visit,
};
use crate::script::{Value, Verb};
use crate::world::{PromptKind, World};

/// For one action: of its choices and rolls, and of the times that a walk is taken up again.
const MOST_TRIES: usize = 3000;
const MOST_STOPS: usize = 64;
/// Of the actions that lead on from one state.
const MOST_EDGES: usize = 6;

#[derive(Clone)]
pub struct Take<'g> {
    rehearsal: Rehearsal<'g>,
    visit: Visit,
    /// Since the state that it set out from.
    pub lines: Vec<Line>,
    pub kind: Kind,
    key: Option<Key>,
}

pub struct Replayed<'g> {
    pub lines: Vec<Line>,
    /// Where the last action begins among them, and the world before it.
    pub last: (usize, World<'g>),
    pub world: World<'g>,
    pub kind: Kind,
}

struct Replay<'r, 's, 'g> {
    search: &'r Search<'s, 'g>,
    graph: &'r Graph,
    distances: &'r [u32],
}

/// Plays to a state whose distance is 0.
pub fn follow<'g>(
    search: &Search<'_, 'g>,
    graph: &Graph,
    distances: &[u32],
) -> Option<Replayed<'g>> {
    let replay = Replay {
        search,
        graph,
        distances,
    };
    let mut at = Take {
        rehearsal: Rehearsal::new(search.game),
        visit: Visit::default(),
        lines: Vec::new(),
        kind: Kind::Control,
        key: None,
    };
    let mut lines = Vec::new();
    loop {
        let mut next = replay.advance(&at)?;
        let first = lines.len();
        lines.append(&mut next.lines);
        if replay.distance(&next) == 0 {
            return Some(Replayed {
                lines,
                last: (first, at.rehearsal.session.world),
                world: next.rehearsal.session.world,
                kind: next.kind,
            });
        }
        at = next;
    }
}

impl<'g> Take<'g> {
    fn world(&self) -> &World<'g> {
        &self.rehearsal.session.world
    }

    /// The ways to answer what is being asked.
    fn answers(&self) -> Vec<Vec<Line>> {
        let Some(prompt) = self.world().prompt() else {
            return Vec::new();
        };
        let pick = |at: usize| match prompt.options[..at]
            .iter()
            .any(|it| it.text == prompt.options[at].text)
        {
            false => vec![verb(
                Verb::Pick,
                [Value::Text(prompt.options[at].text.clone())],
            )],
            // `pick` takes the first of two options that read alike.
            true => (0..at)
                .map(|_| verb(Verb::Press, [Value::Direction(Direction::Down)]))
                .chain([press("a"), verb(Verb::Settle, [])])
                .collect(),
        };
        match prompt.kind {
            PromptKind::Question { .. } => {
                vec![vec![verb(Verb::Type, [Value::Text(Default::default())])]]
            }
            _ => prompt
                .cancel
                .into_iter()
                .chain((0..prompt.options.len()).filter(|&at| Some(at) != prompt.cancel))
                .map(pick)
                .collect(),
        }
    }
}

impl<'g> Replay<'_, '_, 'g> {
    fn node(&self, take: &Take) -> Option<NodeId> {
        take.key
            .map_or(Some(ROOT), |key| self.graph.ids.get(&key).copied())
    }

    fn distance(&self, take: &Take) -> u32 {
        self.node(take)
            .map_or(NEVER, |id| self.distances[id as usize])
    }

    /// The edges that lead nearer, the best first.
    fn onward(&self, from: NodeId) -> Vec<&Edge> {
        let distance = |id: NodeId| self.distances[id as usize];
        let mut edges: Vec<_> = self
            .graph
            .node(from)
            .edges
            .iter()
            .filter(|edge| distance(edge.to) < distance(from))
            .collect();
        edges.sort_by_key(|edge| (edge.act.doubt.is_some(), distance(edge.to)));
        edges
    }

    /// One `go` or `talk` in place of the steps, hops and slides that lead up to it.
    fn short_cut(&self, from: &Take<'g>) -> Option<Take<'g>> {
        let (scene, mut at) = (&from.world().scene, self.node(from)?);
        let edge = loop {
            let edge = *self.onward(at).first()?;
            let (next, is_behind) = (self.graph.node(edge.to), |id| {
                edge.act
                    .from
                    .is_some_and(|it| scene.actors[scene.placed(id)].covers(it.pos))
            });
            let only_moves = matches!(edge.act.deed, Deed::Push(_))
                && edge.act.with.is_none_or(is_behind)
                && next.map == scene.id
                && next.kind == Kind::Control;
            if !only_moves {
                break edge;
            }
            at = edge.to;
        };
        let line = brief(scene, &edge.act).filter(|_| {
            Some(at) != self.node(from)
                && scene.map.atmosphere.solution.is_none()
                && edge.act.with.is_some()
        })?;
        self.explore(from, &[line], &|take| {
            self.distance(take) < self.distances[at as usize]
        })
    }

    /// To a state that is nearer.
    fn advance(&self, from: &Take<'g>) -> Option<Take<'g>> {
        let (edges, now) = (self.onward(self.node(from)?), self.distance(from));
        let is_nearer = |take: &Take| self.distance(take) < now;
        if let Some(further) = self.short_cut(from) {
            return Some(further);
        }
        // Someone may be in the way for a moment.
        [0, 47, 131].into_iter().find_map(|ticks| {
            let waited = if ticks == 0 {
                from.clone()
            } else {
                self.stay(
                    from,
                    &[
                        verb(Verb::Tick, [Value::Int(ticks)]),
                        verb(Verb::Settle, []),
                    ],
                )?
            };
            edges
                .iter()
                .take(MOST_EDGES)
                .find_map(|edge| self.attempt(&waited, &edge.act, &is_nearer))
        })
    }

    fn attempt(
        &self,
        from: &Take<'g>,
        act: &Act,
        is_wanted: &dyn Fn(&Take) -> bool,
    ) -> Option<Take<'g>> {
        let scene = &from.world().scene;
        let turn = |way| verb(Verb::Turn, [Value::Direction(way)]);
        let exactly = match &act.deed {
            Deed::Start => vec![verb(Verb::Start, [])],
            &Deed::Push(way) => vec![verb(Verb::Step, [Value::Direction(way)])],
            &Deed::Talk(way) => vec![turn(way), press("a"), verb(Verb::Settle, [])],
            &Deed::Turn(way) => vec![turn(way)],
            Deed::Use(item, way) => way
                .map(turn)
                .into_iter()
                .chain([verb(Verb::Use, [Value::Text(item.clone())])])
                .collect(),
            Deed::Solve => vec![
                Line::Call(scene.map.atmosphere.solution?.0),
                verb(Verb::Settle, []),
            ],
            Deed::Pick(..) | Deed::Fall | Deed::Forfeit | Deed::Windfall(..) => return None,
        };
        let briefly = brief(scene, act);
        let from_afar = |from: &Take<'g>| {
            self.explore(from, std::slice::from_ref(briefly.as_ref()?), is_wanted)
        };
        from_afar(from).or_else(|| {
            let there = act
                .from
                .map_or(Some(from.clone()), |spot| self.walk(from, spot))?;
            from_afar(&there).or_else(|| self.explore(&there, &exactly, is_wanted))
        })
    }

    /// Lines after which the game is in the same state, or is none the worse for a coin on the way.
    fn stay(&self, from: &Take<'g>, lines: &[Line]) -> Option<Take<'g>> {
        self.explore(from, lines, &|take| {
            let is_richer = !self.search.slice.windfalls.is_empty()
                && take.kind == Kind::Control
                && take.world().scene.id == from.world().scene.id;
            take.key == from.key || (is_richer && self.distance(take) <= self.distance(from))
        })
    }

    /// Within a region. Where `go` would take a short cut that changes something, it goes from corner to corner.
    fn walk(&self, from: &Take<'g>, to: Stance) -> Option<Take<'g>> {
        let here = |take: &Take| take.world().scene.player().stance;
        let keep_going = |from: &Take<'g>, to: Stance| {
            let mut at = from.clone();
            for _ in 0..MOST_STOPS {
                if here(&at) == to {
                    return Some(at);
                }
                at = self
                    .stay(&at, &[go(to)])
                    .filter(|next| here(next) != here(&at))?;
            }
            None
        };
        keep_going(from, to).or_else(|| {
            let mut still = from.world().clone();
            self.search.normalise(&mut still, &Kind::Control);
            let neighbours = self.search.neighbours(&still.scene);
            let path = bfs(&here(from), |&at| neighbours(at), |&at| at == to)?;
            let corners = path
                .windows(3)
                .filter(|it| it[0].pos.x != it[2].pos.x && it[0].pos.y != it[2].pos.y)
                .map(|it| it[1]);
            let by = |stops: Vec<Stance>| {
                stops
                    .into_iter()
                    .try_fold(from.clone(), |at, stop| keep_going(&at, stop))
            };
            by(corners.chain([to]).collect()).or_else(|| by(path.clone()))
        })
    }

    /// Plays some lines and then each choice and roll, the fewest first, until a wanted state.
    fn explore(
        &self,
        from: &Take<'g>,
        lines: &[Line],
        is_wanted: &dyn Fn(&Take) -> bool,
    ) -> Option<Take<'g>> {
        let mut left =
            VecDeque::from([(std::rc::Rc::new(from.clone()), lines.to_vec(), Vec::new())]);
        let mut seen = FxHashSet::default();
        for _ in 0..MOST_TRIES {
            let (from, lines, rolls) = left.pop_front()?;
            let Some((mut take, draws)) = self.play(&from, &lines, &rolls) else {
                continue;
            };
            let is_first = rolls.is_empty() && !draws.is_empty();
            let onward = self
                .node(&from)
                .filter(|_| is_first)
                .map(|id| self.onward(id))
                .unwrap_or_default();
            let known = onward
                .iter()
                .filter(|edge| !edge.act.rolls.is_empty())
                .take(MOST_EDGES);
            known.for_each(|edge| {
                left.push_front((from.clone(), lines.clone(), edge.act.rolls.to_vec()))
            });
            left.extend(
                self.search
                    .other_rolls(&draws, rolls.len())
                    .take(MOST_TRIES)
                    .map(|rolls| (from.clone(), lines.clone(), rolls)),
            );
            // Luck that matters is written down, so that the test passes with any seed.
            if draws.len() > rolls.len()
                && (!rolls.is_empty() || self.search.other_rolls(&draws, 0).next().is_some())
            {
                let rolls: Vec<_> = draws.iter().map(|it| it.result).collect();
                let Some(again) = self.play(&from, &lines, &rolls) else {
                    continue;
                };
                take = again.0;
            }
            let answers = if take.kind.is_last() {
                Vec::new()
            } else {
                take.answers()
            };
            if is_wanted(&take) && (answers.is_empty() || self.distance(&take) == 0) {
                return Some(take);
            }
            if !answers.is_empty()
                && seen.insert((
                    take.key,
                    take.world().prompt().map(|it| it.text.clone()),
                    take.world().story.items.clone(),
                ))
            {
                // A choice that leads the right way is gone into before all others.
                let (is_promising, take) = (
                    self.distance(&take) < self.distance(&from),
                    std::rc::Rc::new(take),
                );
                let tries = answers
                    .into_iter()
                    .map(|lines| (take.clone(), lines, Vec::new()));
                if is_promising {
                    tries.rev().for_each(|it| left.push_front(it))
                } else {
                    left.extend(tries)
                }
            }
        }
        None
    }

    fn play(
        &self,
        from: &Take<'g>,
        lines: &[Line],
        rolls: &[i64],
    ) -> Option<(Take<'g>, Vec<crate::world::Draw>)> {
        let lines: Vec<_> = rolls
            .iter()
            .map(|&it| verb(Verb::Roll, [Value::Int(it)]))
            .chain(lines.iter().cloned())
            .collect();
        let (mut rehearsal, began) = (from.rehearsal.clone(), from.world().scene.now);
        rehearsal.session.world.chance.draws = Some(Vec::new());
        let (mut rehearsal, played) = rehearsal.play(&lines);
        let draws = rehearsal
            .session
            .world
            .chance
            .draws
            .take()
            .unwrap_or_default();
        let mut world = rehearsal.session.world.clone();
        let kind = match played {
            Ok(()) if world.chance.rolls.is_empty() => {
                self.search.judge(&mut world).unwrap_or(Kind::Choice(None))
            }
            Err(Mishap::ScriptError(fault)) => Kind::Error(fault.into()),
            Err(Mishap::Failed(_))
                if (world.scene.now - began).0 + 1 >= VERB_LIMIT.0
                    && Kind::of(&world).is_none() =>
            {
                Kind::hang(&world)
            }
            _ => return None,
        };
        let deed = match lines
            .iter()
            .find(|it| !matches!(it, Line::Verb(Verb::Roll, _)))
        {
            Some(Line::Call(_)) => Deed::Solve,
            Some(Line::Verb(Verb::Go | Verb::Step, _)) => Deed::Push(Direction::default()),
            _ => Deed::Start,
        };
        let visit = from.visit.after(from.world().scene.id, &world, &deed);
        let arrival = Arrival {
            state: State { world, visit },
            kind: kind.clone(),
            doubt: None,
            gap: None,
            is_blurred: false,
            rolls: Vec::new(),
        };
        let key = Some(self.search.settle(arrival).key);
        Some((
            Take {
                rehearsal,
                visit,
                lines: [from.lines.clone(), lines].concat(),
                kind,
                key,
            },
            draws,
        ))
    }
}

//! Plays recorded inputs again, and parts them into the things that the player did.

use std::ops::Range;

use super::super::play::{Driver, TEST_LIMIT};
use crate::base::{ActorId, Button, Direction, Text, TilePos};
use crate::screens::Session;
use crate::script::Value;
use crate::script::syntax::{Event, quote, spelled};
use crate::world::{Input, World};

/// A test says no more of a line than this, so that a small edit to it breaks nothing.
const QUOTED: usize = 40;

/// Where the player stands.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot(pub TilePos, pub Direction);

impl Spot {
    pub fn of(world: &World) -> Self {
        Self(world.scene.player().stance.pos, world.scene.player().facing)
    }
}

/// From one moment at which the player could act to the next after something has happened.
pub struct Beat {
    pub ticks: Range<usize>,
    /// The tick that set it off, where the player stood then, and the world's time.
    pub trigger: (usize, Option<Spot>, f64),
    /// Verbs that may do the same, the most readable first.
    pub verbs: Vec<String>,
    pub expectations: String,
    pub progress: u64,
}

impl Session<'_> {
    /// The player can walk or answer, or the game has ended.
    pub fn is_at_rest(&self) -> bool {
        let can_act = !self.menus.is_open() && (self.world.has_control() || self.is_asking());
        !self.menus.is_at_title() && (can_act || self.world.story.ending.is_some())
    }

    /// A recording stops here.
    pub fn has_left_play(&self) -> bool {
        self.world.story.ending.is_some() || self.menus.is_at_title()
    }
}

/// Each with the condition that says it.
pub fn facts(world: &World) -> Vec<(String, String)> {
    let (story, symbols) = (&world.story, &world.game.symbols);
    let equal = |name: String, value: String| (name.clone(), format!("{name} == {value}"));
    let flag = |name: String, holds: bool| {
        (
            name.clone(),
            if holds { name } else { format!("not {name}") },
        )
    };
    let mut facts = vec![
        equal("game.map".to_owned(), quote(world.map())),
        equal("game.score".to_owned(), story.score.to_string()),
        flag(
            "game.won".to_owned(),
            story.outcome() == Some(crate::world::Outcome::Won),
        ),
        flag(
            "game.lost".to_owned(),
            story.outcome() == Some(crate::world::Outcome::Lost),
        ),
    ];
    for (var, value) in story.globals.entries() {
        let name = spelled(&symbols.globals[var]);
        match value {
            &Value::Bool(holds) => facts.push(flag(name, holds)),
            // No literal spells it.
            Value::Int(i64::MIN) => {}
            Value::Int(_) | Value::Text(_) | Value::Direction(_) => {
                facts.push(equal(name, value.literal()))
            }
            _ => {}
        }
    }
    facts.extend(
        story
            .items
            .iter()
            .map(|(item, count)| equal(format!("count({})", quote(item)), count.to_string())),
    );
    facts.extend(world.game.members.ids().map(|id| {
        flag(
            format!("in_party({})", quote(&symbols.members[id])),
            story.party.contains(&id),
        )
    }));
    facts
}

pub fn expectations(
    before: &[(String, String)],
    after: &[(String, String)],
    said: &[Text],
) -> String {
    let old: std::collections::BTreeSet<_> = before.iter().collect();
    let changed = after
        .iter()
        .filter(|fact| !old.contains(fact))
        .map(|(_, condition)| condition.clone());
    let gone = before
        .iter()
        .filter(|(name, _)| name.starts_with("count(") && after.iter().all(|it| it.0 != *name));
    let beginning = |line: &Text| {
        let line = line.lines().next().unwrap_or_default();
        let cut = &line[..line.floor_char_boundary(QUOTED)];
        quote(if cut == line {
            line
        } else {
            cut.rsplit_once(' ').map_or(cut, |it| it.0)
        })
    };
    let mut lines: Vec<_> = said
        .iter()
        .map(beginning)
        .filter(|line| line != "\"\"")
        .map(|line| format!("said({line})"))
        .collect();
    lines.dedup();
    let conditions = lines
        .into_iter()
        .chain(changed)
        .chain(gone.map(|(name, _)| format!("{name} == 0")));
    conditions
        .map(|condition| format!("expect {condition}\n"))
        .collect()
}

fn named(world: &World, verb: &str, id: ActorId) -> Option<String> {
    let entity = world.scene.actors[id].placement.id?;
    Some(format!(
        "{verb} {}",
        spelled(&world.game.symbols.entities[entity])
    ))
}

/// The ways to talk to whoever the player faces.
fn talks(world: &World) -> Vec<String> {
    let (scene, Spot(pos, facing)) = (&world.scene, Spot::of(world));
    let listener = scene
        .within_reach(scene.player().stance, facing)
        .into_iter()
        .find(|&id| scene.actors[id].answers(Event::Interact));
    listener
        .and_then(|id| named(world, "talk", id))
        .map(|talk| vec![talk.clone(), format!("go {}\n{talk}", tile(pos))])
        .unwrap_or_default()
}

/// The verbs that this input may stand for.
fn verbs_for(session: &Session, input: &Input) -> Vec<String> {
    let (world, scene) = (&session.world, &session.world.scene);
    if let Some((dialogue, prompt)) = session.dialogue() {
        let picked = if input.pressed.has(Button::A) {
            Some(dialogue.cursor)
        } else {
            prompt.cancel
        };
        // The cursor can move on the same tick.
        let moved = [Button::Up, Button::Down]
            .iter()
            .any(|&it| input.pressed.has(it));
        let others = prompt.options.iter().filter(|_| moved);
        let picks = picked
            .and_then(|at| prompt.options.get(at))
            .into_iter()
            .chain(others)
            .map(|option| format!("pick {}", quote(&option.text)));
        return picks
            .chain(
                dialogue
                    .entry()
                    .map(|entry| format!("type {}", quote(&(entry.text.clone() + &input.typed)))),
            )
            .collect();
    }
    let Spot(pos, facing) = Spot::of(world);
    let there = format!("go {}", tile(pos));
    if input.pressed.has(Button::A) {
        let mut verbs = talks(world);
        verbs.push(format!("{there}\nturn {facing}\npress a\nsettle"));
        return verbs;
    }
    let Some(way) = input.direction(facing) else {
        return Vec::new();
    };
    let met = [pos.next(way), pos]
        .into_iter()
        .flat_map(|pos| scene.holders(pos))
        .filter(|&id| scene.placement_of(id).is_some());
    met.filter_map(|id| named(world, "go", id))
        .take(2)
        .chain([
            format!("go {}", tile(pos.next(way))),
            format!("{there}\nstep {way}"),
        ])
        .collect()
}

/// A minus sign would join two numbers into one.
pub fn tile(TilePos { x, y }: TilePos) -> String {
    if y < 0 {
        format!("{x} ({y})")
    } else {
        format!("{x} {y}")
    }
}

/// The beats, and where the player last stood at rest. They end before a script error or a quit.
pub fn part(mut driver: Driver, inputs: &[Input]) -> (Vec<Beat>, (usize, Spot)) {
    let world = &driver.session.world;
    let (mut beats, mut before, mut progress) =
        (Vec::<Beat>::new(), facts(world), world.progress());
    let (mut rest, mut is_eventful) = ((0, Spot::of(world)), !driver.session.is_at_rest());
    let (mut trigger, mut verbs) = ((0, None, 0.0), vec!["settle".to_owned()]);
    // A message of `on start` belongs to `start`, and the first verb would forget it.
    if !is_eventful && !driver.said.is_empty() {
        beats.push(Beat {
            ticks: 0..0,
            trigger,
            verbs: std::mem::take(&mut verbs),
            expectations: expectations(&before, &before, &std::mem::take(&mut driver.said)),
            progress,
        });
    }
    driver.deadline = TEST_LIMIT;
    for (tick, input) in inputs.iter().enumerate() {
        let session = &driver.session;
        if session.has_left_play() {
            break;
        } else if session.is_at_rest() {
            trigger = (
                tick,
                (!session.is_asking()).then(|| Spot::of(&session.world)),
                session.world.scene.now.seconds(),
            );
            verbs = verbs_for(session, input);
        } else if let Some(listing) = session
            .listing()
            .filter(|_| input.pressed.has(Button::A) && !is_eventful)
        {
            let used = listing
                .rows
                .get(listing.cursor)
                .and_then(|row| row.item.as_ref())
                .map(|item| format!("use {}", quote(item)));
            verbs = used
                .into_iter()
                .flat_map(|verb| {
                    [
                        verb.clone(),
                        format!("go {}\n{verb}", tile(Spot::of(&session.world).0)),
                    ]
                })
                .collect();
        }
        let was_asking = session.is_asking();
        let Ok(felt) = driver.tick(input) else { break };
        let (session, world) = (&driver.session, &driver.session.world);
        let was_eventful = is_eventful;
        is_eventful |= felt.warped || !driver.said.is_empty() || was_asking != session.is_asking();
        let is_changed = session.is_at_rest() && world.progress() != progress;
        // A press of A during a step takes effect later, on a tick whose input does not show it.
        if !was_eventful && !was_asking && (is_eventful || is_changed) {
            let more: Vec<_> = talks(world)
                .into_iter()
                .filter(|it| !verbs.contains(it))
                .collect();
            verbs.extend(more);
        }
        if !session.is_at_rest() {
            continue;
        }
        rest = (tick + 1, Spot::of(world));
        if std::mem::take(&mut is_eventful) || is_changed {
            let after = facts(world);
            progress = world.progress();
            let (ticks, expectations) = (
                beats.last().map_or(0, |it| it.ticks.end)..tick + 1,
                expectations(&before, &after, &driver.said),
            );
            beats.push(Beat {
                ticks,
                trigger,
                verbs: std::mem::take(&mut verbs),
                expectations,
                progress,
            });
            before = after;
            driver.said.clear();
        }
    }
    (beats, rest)
}

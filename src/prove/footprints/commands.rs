//! The footprints of commands. One that has no arm here counts as not searched.

use super::Cause;
use super::logic::{Formula, Input};
use super::reader::{Reader, doubt, facts};
use super::terms::Term;
use crate::base::*;
use crate::content::entities::property;
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Aspect::{Assigned, Page};
use crate::prove::facts::{Fact, Subject};
use crate::script::{Command, Staging, Value, Who};
use crate::world::World;

pub fn inputs_of(args: &[Term]) -> Vec<Input> {
    args.iter().flat_map(Term::inputs).collect()
}

pub fn is_entity(term: &Term) -> bool {
    matches!(term, Term::Known(Value::Who(_)))
}

impl Reader<'_> {
    /// Gives the answer, for those that have one.
    pub fn command(&mut self, command: Command, args: &[Term], span: Span) -> Term {
        use Command::*;
        let is_background = self.routine.cause == Cause::Background;
        let holds_player = matches!(command, Say | Choose | Ask | Shop)
            || (command == Lock && args == [Term::Known(Value::Who(Who::Player))]);
        if is_background && holds_player {
            self.affect_player(Vec::new(), span);
        }
        self.pauses += usize::from(command.takes_time());
        match command {
            Choose => return self.choose(args, span),
            Ask => return Term::from(vec![doubt(Unsearched::Question, span)]),
            Message | Save | NextTick => {}
            Say => args[..args.len() - 1]
                .iter()
                .for_each(|who| self.speaker(who, span)),
            Lock | Release => args.iter().for_each(|who| _ = self.subjects(who, span)),
            Shop => self.shop(args, span),
            Win | Lose => self.affect_player(Vec::new(), span),
            Move | MoveForward | MoveBackward | Walk | Place => {
                self.moving(command, &args[0], &args[1..], span)
            }
            Teleport => self.affect_player(inputs_of(args), span),
            Face => self.face(&args[0], &args[1], span),
            Warp | SetDynamicWarp => self.lead(command, args, span),
            Give | Take => self.hand_over(
                command,
                &args[0],
                args.get(1).unwrap_or(&Term::Known(Value::Int(1))),
                span,
            ),
            PartyAdd | PartyRemove => match args[0]
                .known()
                .and_then(|name| self.game.symbols.members.get(&name.to_string()))
            {
                Some(member) => self.set(Fact::InParty(member), command == PartyAdd, span),
                None => self.give_up(Unsearched::Other, span),
            },
            Show | Remove => self.assign_presence(&args[0], command == Remove, span),
            ShowTag | RemoveTag => {
                for subject in self.tagged(&args[0]) {
                    let pages = &self.placement(subject).pages;
                    let mut inputs = args[0].inputs();
                    inputs.extend(
                        pages
                            .iter()
                            .any(|page| page.properties.tag != pages[0].properties.tag)
                            .then_some(Input::Fact(subject.fact(Page))),
                    );
                    let is_meant = if inputs.is_empty() && self.map.is_some() {
                        Formula::constant(true)
                    } else {
                        self.opaque(inputs)
                    };
                    self.under(&is_meant, |reader| {
                        reader.hide(
                            subject,
                            &Term::Known(Value::Bool(command == RemoveTag)),
                            span,
                        )
                    });
                }
            }
            Score => self.add(Fact::Score, &args[0], 1, span),
            Heal | Hurt => {
                let (who, points) = args.split_at(args.len() - 1);
                let subjects = who
                    .first()
                    .map_or(vec![Subject::Player], |who| self.subjects(who, span));
                self.risk_of_negative(&points[0], span);
                subjects
                    .into_iter()
                    .filter(|_| command == Hurt)
                    .for_each(|it| self.hurt(it, inputs_of(points), span));
            }
            // What it can set off counts as coming at any time.
            Send => _ = self.subjects(&args[0], span),
            Equip => self.assign(
                &args[0],
                crate::script::Field::Property(crate::content::entities::combative::weapon),
                &args[1],
                span,
            ),
            Hitstop => self.for_show(command, args, span),
            Particle | SpriteParticle => {
                // A handler's `other` is always there, whoever it is.
                let mut args = args.to_vec();
                if is_background && args[1].known().is_none() {
                    args[1] = Term::Known(Value::Who(Who::Player));
                }
                self.for_show(command, &args, span)
            }
            Stage(Staging::Animate | Staging::Loop) => self.animate(&args[0], &args[1], span),
            Music | StopMusic | MapMusic | Sound | Wait | Speed | FadeOut | FadeIn | Stage(_) => {
                self.for_show(command, args, span)
            }
            _ => self.give_up(
                if command == Spawn {
                    Unsearched::Spawner
                } else {
                    Unsearched::Other
                },
                span,
            ),
        }
        Term::from(Vec::new())
    }

    /// `self` can speak, and be shown or removed, from a map that has been left.
    fn speaker(&mut self, who: &Term, span: Span) {
        if !matches!(who, Term::Known(Value::Who(Who::Placed(..)))) {
            self.subjects(who, span);
        }
    }

    fn assign_presence(&mut self, who: &Term, is_gone: bool, span: Span) {
        let is_gone = Term::Known(Value::Bool(is_gone));
        match who.known() {
            Some(Value::Who(Who::Placed(map, id))) => {
                self.hide(Subject::Placed(map, id), &is_gone, span)
            }
            _ => self.assign(
                who,
                crate::script::Field::Property(property::hidden),
                &is_gone,
                span,
            ),
        }
    }

    /// Each option has an atom for "the player would take it". If that leads to none on offer, the
    /// first on offer is taken, so the formulas cover just what the player can do.
    fn choose(&mut self, args: &[Term], span: Span) -> Term {
        let has_speaker = is_entity(&args[0]);
        if has_speaker {
            self.speaker(&args[0], span);
        }
        let is_offered = |option: &Term| {
            if self.guard.implies(&option.truth()) {
                Formula::constant(true)
            } else {
                option.truth()
            }
        };
        let offered: Vec<_> = args[1 + usize::from(has_speaker)..args.len() - 1]
            .iter()
            .map(is_offered)
            .collect();
        let cancel = args.last().and_then(Term::bounds).map(|it| it.0 as usize);
        let fallback = cancel
            .into_iter()
            .chain((0..offered.len()).rev())
            .find(|&it| offered[it].known() == Some(true));
        let (mut taken, mut left) = (
            vec![Formula::constant(false); offered.len()],
            Formula::constant(true),
        );
        let wished: Vec<_> = (0..offered.len())
            .filter(|&it| Some(it) != fallback)
            .map(|it| (it, &self.opaque(Vec::new()) & &offered[it]))
            .collect();
        for (option, wish) in wished.into_iter().chain(
            fallback
                .into_iter()
                .chain(0..offered.len())
                .map(|it| (it, offered[it].clone())),
        ) {
            taken[option] = &taken[option] | &(&left & &wish);
            left = &left & &!&wish;
        }
        self.choices.extend(
            self.loops
                .last()
                .map(|inner| (inner.clone(), &self.guard & &!&left)),
        );
        Term::Pick(taken)
    }

    fn animate(&mut self, who: &Term, clip: &Term, span: Span) {
        let (sprites, name) = (
            &self.game.sprites,
            clip.known().unwrap_or(Value::UNKNOWN).to_string(),
        );
        for subject in self.subjects(who, span) {
            let has_clip = |page: &crate::content::entities::Page| {
                page.properties
                    .sprite
                    .as_ref()
                    .and_then(|link| sprites.get(link.to))
                    .is_some_and(|it| {
                        Direction::ALL
                            .iter()
                            .all(|&way| it.clip(&name, way).is_some())
                    })
            };
            let pages = &self.placement(subject).pages;
            if self.knowledge.assigned.contains(&property::sprite)
                || !pages[usize::from(pages.len() > 1)..].iter().all(has_clip)
            {
                self.risk(
                    [
                        clip.inputs(),
                        facts(subject, [Page, Assigned(property::sprite)]),
                    ]
                    .concat(),
                    span,
                );
            }
        }
    }

    /// A command that changes nothing that the search keeps. The world says whether it can fail.
    fn for_show(&mut self, command: Command, args: &[Term], span: Span) {
        let mut values = Vec::new();
        for arg in args {
            values.extend(match arg.known() {
                Some(Value::Who(_)) => {
                    self.subjects(arg, span);
                    Some(Value::Who(Who::Player))
                }
                Some(Value::Code(chunk)) => {
                    // The HUD goes with the player.
                    let (map, has_asked) = (self.map.take(), self.has_asked_for_map);
                    self.ever_after(chunk, span);
                    (self.map, self.has_asked_for_map) = (map, has_asked);
                    Some(Value::Code(chunk))
                }
                known => known,
            });
        }
        let map = if command == Command::Stage(Staging::Pan) {
            self.current_map()
        } else {
            Some(self.map.unwrap_or(self.game.start_map()))
        };
        let game = self.game;
        let passes = map
            .filter(|_| values.len() == args.len())
            .is_some_and(|map| {
                self.trial.take_if(|world| world.scene.id != map);
                let world = self
                    .trial
                    .get_or_insert_with(|| World::new(game, 0).preview(map));
                world.obey(command, &values, span).is_ok()
            });
        if !passes {
            self.risk(inputs_of(args), span);
        }
    }

    /// An expression that the screen keeps up to date. The search never evaluates it.
    pub fn ever_after(&mut self, chunk: ChunkId, span: Span) {
        let unseen = self.opaque(vec![doubt(Unsearched::Stage, span)]);
        self.under(&unseen, |reader| _ = reader.call(chunk, Vec::new()));
    }
}

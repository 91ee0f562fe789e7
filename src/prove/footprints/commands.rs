//! The footprints of commands. One that has no arm here counts as not searched.

use super::logic::{Atom, Formula, Input, Test};
use super::reader::{Reader, doubt, facts};
use super::terms::{LARGEST, Term};
use super::{Cause, Change, Target};
use crate::base::*;
use crate::content::entities::property;
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Aspect::{Assigned, Facing, Page, Roams, Stance};
use crate::prove::facts::{Fact, Subject};
use crate::script::{Command, Operator, Place, Staging, Value, Who};
use crate::world::{MONEY, World};

fn inputs_of(args: &[Term]) -> Vec<Input> {
    args.iter().flat_map(Term::inputs).collect()
}

fn is_entity(term: &Term) -> bool {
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

    fn add(&mut self, fact: Fact, amount: &Term, sign: i64, span: Span) {
        let signed = amount
            .bounds()
            .and_then(|(low, high)| low.checked_mul(sign).zip(high.checked_mul(sign)));
        let mut inputs = amount.inputs();
        if self.size(amount) + self.knowledge.reach > LARGEST / 1e3 {
            self.risk(
                [inputs.clone(), vec![Input::Fact(fact.clone())]].concat(),
                span,
            );
        }
        inputs.extend(signed.is_none().then(|| Input::Fact(fact.clone())));
        self.effect(
            Target::Fact(fact),
            signed.map_or(Change::Other, |(a, b)| Change::Add(a.min(b), a.max(b))),
            inputs,
            span,
        );
        self.note_feeds(amount.inputs(), sign > 0);
    }

    fn risk_of_negative(&mut self, amount: &Term, span: Span) {
        if amount.bounds().is_none_or(|(least, _)| least < 0) {
            let is_negative = self
                .apply(Operator::Less, amount, &Term::Known(Value::Int(0)), span)
                .truth();
            self.under(&is_negative, |reader| reader.risk(Vec::new(), span));
        }
    }

    pub fn hand_over(&mut self, command: Command, item: &Term, amount: &Term, span: Span) {
        self.risk_of_negative(amount, span);
        let Some(Value::Text(name)) = item.known() else {
            let inputs = [item.inputs(), amount.inputs()].concat();
            if command == Command::Take {
                self.risk(
                    [inputs.clone(), vec![Input::Fact(Fact::EveryItem)]].concat(),
                    span,
                );
            }
            return self.write(Fact::SomeItem, inputs, span);
        };
        let fact = Fact::Item(name);
        match (command, amount.bounds()) {
            (Command::Give, _) => return self.add(fact, amount, 1, span),
            (_, Some((_, most))) if self.is_sure_to_hold(&fact, most) => {}
            (_, Some((_, most))) => {
                let lacks = !&self.at_least(fact.clone(), most);
                let exact =
                    (amount.known().is_none() || self.forks > 0).then(|| Input::Fact(fact.clone()));
                let may_fail = if self.forks > 0 || self.knowledge.takes_in_background {
                    &lacks | &self.opaque(Vec::new())
                } else {
                    lacks
                };
                self.under(&may_fail, |reader| {
                    reader.risk(amount.inputs().into_iter().chain(exact).collect(), span)
                });
            }
            _ => self.risk(
                [amount.inputs(), vec![Input::Fact(fact.clone())]].concat(),
                span,
            ),
        }
        self.add(fact, amount, -1, span);
    }

    /// Whether a test on the way here has found enough, for this and all that was taken since.
    fn is_sure_to_hold(&self, item: &Fact, count: i64) -> bool {
        let mut earlier = self.routine.effects.iter().filter(|it| matches!(&it.target, Target::Fact(fact) if fact == item || *fact == Fact::SomeItem));
        let needed = earlier.try_fold(count, |needed, effect| match effect.change {
            _ if (&effect.guard & &self.guard).is_false() => Some(needed),
            Change::Add(0.., _) => Some(needed),
            Change::Add(least, _) if !effect.is_in_loop && effect.price.is_none() => {
                needed.checked_sub(least)
            }
            _ => None,
        });
        let finds_enough = |index: usize| matches!(&self.routine.atoms[index], Atom::Test { fact, test: Test::AtLeast(found), .. } if fact == item && needed.is_some_and(|it| it <= *found));
        let is_undisturbed = self.forks == 0
            && self.loops.is_empty()
            && !self.has_warped
            && !self.knowledge.takes_in_background;
        is_undisturbed
            && self
                .guard
                .atoms()
                .into_iter()
                .any(|atom| finds_enough(atom) && self.guard.implies(&Formula::atom(atom)))
    }

    fn shop(&mut self, args: &[Term], span: Span) {
        let (money, items) = (Text::from(MONEY), &self.game.manifest.items);
        let priced = |item: &Term| {
            items
                .get_key_value(item.known()?.to_string().as_str())
                .and_then(|(id, it)| Some((id, i64::from(it.price?))))
        };
        let Some(stock) = args.iter().map(priced).collect::<Option<Vec<_>>>() else {
            return self.give_up(Unsearched::Other, span);
        };
        let bought = stock
            .into_iter()
            .map(|(item, price)| ((item, 1), (&money, price)));
        let sold = items
            .iter()
            .filter(|it| *it.0 != money)
            .filter_map(|(id, item)| Some(((&money, item.resale()?), (id, 1))));
        for ((gained, gain), (lost, loss)) in bought.chain(sold) {
            for (item, change) in [(gained, gain), (lost, -loss)]
                .into_iter()
                .filter(|_| !self.guard.is_false())
                .collect::<Vec<_>>()
            {
                self.effect(
                    Target::Fact(Fact::Item(item.clone())),
                    Change::Add(change, change),
                    Vec::new(),
                    span,
                );
                self.routine
                    .effects
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.price = Some((lost.clone(), loss)));
            }
        }
    }

    /// What a subject's tile hangs on at this point.
    fn whereabouts(&self, subject: Subject) -> Vec<Input> {
        let placings = self.anchored.iter().filter(|it| it.0 == subject);
        match self
            .guard
            .implies(&placings.fold(Formula::constant(false), |any, it| &any | &it.1))
        {
            true => facts(subject, [Stance]),
            false => facts(subject, [Stance, Roams]),
        }
    }

    fn moving(&mut self, command: Command, who: &Term, rest: &[Term], span: Span) {
        let subjects = self.subjects(who, span);
        let others = rest
            .iter()
            .filter(|_| command == Command::Walk && rest.len() == 1)
            .flat_map(|it| self.subjects(it, span))
            .collect::<Vec<_>>();
        for &subject in &subjects {
            let mut inputs = [
                inputs_of(rest),
                Self::choice_among(&subjects),
                facts(subject, [Page, Stance]),
            ]
            .concat();
            inputs.extend(others.iter().flat_map(|&it| facts(it, [Stance, Page])));
            if matches!(command, Command::MoveForward | Command::MoveBackward) {
                inputs.push(Input::Fact(subject.fact(Facing)));
            }
            if !matches!(command, Command::Walk | Command::Place) {
                inputs.extend(self.whereabouts(subject));
            }
            self.risk(inputs.clone(), span);
            // Which side of another it ends on hangs on where each began.
            let always_walks = self
                .placement(subject)
                .pages
                .iter()
                .all(|page| page.properties.behavior.walks())
                && !self.knowledge.assigned.contains(&property::behavior);
            if !others.is_empty() && !always_walks {
                inputs.extend(
                    others
                        .iter()
                        .chain([&subject])
                        .flat_map(|&it| self.whereabouts(it)),
                );
            }
            match subject {
                Subject::Player => self.affect_player(inputs, span),
                _ => {
                    self.write(subject.fact(Facing), inputs.clone(), span);
                    self.write(subject.fact(Stance), inputs, span);
                }
            }
            if rest.len() == 2 && matches!(command, Command::Walk | Command::Place) {
                self.anchored.push((subject, self.guard.clone()));
            }
            let tile = match rest.iter().filter_map(Term::known).collect::<Vec<_>>()[..] {
                [Value::Int(x), Value::Int(y)]
                    if matches!(command, Command::Walk | Command::Place) =>
                {
                    Some(TilePos::clamped(x, y))
                }
                _ => None,
            };
            self.routine.moves.push((subject, tile));
        }
    }

    fn face(&mut self, who: &Term, towards: &Term, span: Span) {
        let others = if is_entity(towards) {
            self.subjects(towards, span)
        } else {
            Vec::new()
        };
        let subjects = self.subjects(who, span);
        for &subject in &subjects {
            let places = others
                .iter()
                .chain(others.first().map(|_| &subject))
                .flat_map(|&it| self.whereabouts(it));
            self.write(
                subject.fact(Facing),
                places
                    .chain(towards.inputs())
                    .chain(Self::choice_among(&subjects))
                    .collect(),
                span,
            );
        }
    }

    pub fn place_inputs(place: Place) -> Vec<Input> {
        match place {
            Place::Here => facts(Subject::Player, [Stance]),
            Place::Back => vec![Input::Fact(Fact::Back)],
            Place::Entity(map, id) => facts(Subject::Placed(map, id), [Stance, Roams]),
            _ => Vec::new(),
        }
    }

    fn lead(&mut self, command: Command, args: &[Term], span: Span) {
        let place = match args[0].known().filter(|_| args.len() == 1) {
            Some(Value::Place(place)) => Some(place),
            Some(Value::Text(spelling)) => self.game.symbols.place(&spelling).ok(),
            _ => None,
        };
        let mut inputs = place.map_or_else(|| inputs_of(args), Self::place_inputs);
        if is_entity(&args[0]) {
            inputs.extend(
                self.subjects(&args[0], span)
                    .into_iter()
                    .flat_map(|it| facts(it, [Stance, Roams, Page])),
            );
        } else if place.is_none() {
            // A string can spell `here` or `back`.
            inputs.extend(
                [Place::Here, Place::Back]
                    .into_iter()
                    .filter(|_| args.len() == 1)
                    .flat_map(Self::place_inputs),
            );
        }
        if command == Command::SetDynamicWarp {
            if !matches!(place, Some(Place::Here | Place::Entity(..))) {
                self.risk(inputs.clone(), span);
            }
            return self.write(Fact::DynamicWarp, inputs, span);
        }
        self.affect_player(inputs, span);
        let map = if place == Some(Place::Here) {
            self.map
        } else {
            place.and_then(Place::map)
        };
        if self.forks > 0 && self.map.is_some() && map != self.map {
            self.give_up(Unsearched::Other, span);
        }
        self.map = map.filter(|_| self.forks == 0 || map == self.map);
        // Rules for the arrival run in the middle of this script.
        self.forget_values();
        self.has_warped = true;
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

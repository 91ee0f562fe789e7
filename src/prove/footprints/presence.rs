//! The footprint of an entity that is only there.

use super::kinds;
use super::logic::Input;
use super::reader::{Reader, doubt, facts};
use super::{Change, Target};
use crate::base::*;
use crate::content::entities::{self, Behavior, Line, Persist, Role, property};
use crate::content::ground::Terrain;
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Aspect::{self, Assigned, Facing, Gone, Roams, Spent, Stance};
use crate::prove::facts::{Fact, Subject};

impl Reader<'_> {
    /// What an entity does by being there.
    pub fn standing(
        &mut self,
        subject: Subject,
        placed: Option<PlacementId>,
        turret: Option<Span>,
    ) {
        let (placement, first_atom) = (self.placement(subject), self.routine.atoms.len());
        let (pages, span, role) = (
            self.pages(subject, true, |_, _| true),
            placement.span,
            placement.role,
        );
        let conditions: Vec<_> = (first_atom..self.routine.atoms.len())
            .map(Input::Atom)
            .collect();
        self.write(subject.fact(Aspect::Page), conditions, span);
        let varies = |id| {
            placement
                .pages
                .iter()
                .any(|page| page.properties.own(id) != placement.pages[0].properties.own(id))
        };
        let page = || facts(subject, [Aspect::Page]);
        if [
            property::x,
            property::y,
            property::z,
            property::size_x,
            property::size_y,
        ]
        .into_iter()
        .any(varies)
        {
            self.write(subject.fact(Stance), page(), span);
        }
        if [
            property::facing,
            property::fix_direction,
            property::face_on_interaction,
            property::turns_when_moving,
        ]
        .into_iter()
        .any(varies)
        {
            self.write(subject.fact(Facing), page(), span);
        }
        if self.is_on_counter(subject) {
            self.effect(
                Target::Ground(None),
                Change::Other,
                facts(
                    subject,
                    [Aspect::Page, Assigned(property::text), Spent, Stance],
                ),
                span,
            );
        }
        if self.knowledge.has_computed_places {
            self.effect(
                Target::Ground(None),
                Change::Other,
                facts(subject, [Stance]),
                span,
            );
        }
        if role == Role::Warp {
            let arrival = [
                facts(subject, [Stance, Facing]),
                page()
                    .into_iter()
                    .filter(|_| varies(property::warp_style))
                    .collect(),
            ];
            self.effect(Target::Ground(None), Change::Other, arrival.concat(), span);
        }
        if varies(property::persist) || varies(property::hidden) {
            self.effect(Target::Ground(None), Change::Other, page(), span);
        }
        let any = |test: &dyn Fn(&entities::Properties) -> bool| {
            placement.pages.iter().any(|page| test(&page.properties))
        };
        let wanderer = || vec![doubt(Unsearched::Wanderer, span)];
        if any(&|it| it.behavior != Behavior::Still) {
            self.write(subject.fact(Facing), wanderer(), span);
        }
        if any(&|it| it.behavior.walks()) {
            self.write(subject.fact(Roams), wanderer(), span);
        }
        if any(&|it| !it.avoids_pits) && self.has_pits() {
            self.write(subject.fact(Gone), facts(subject, [Stance, Roams]), span);
        }
        if let Some(turret) =
            turret.filter(|_| role == Role::Enemy || any(&|it| it.physics().layer.is_some()))
        {
            self.write(
                subject.fact(Gone),
                vec![doubt(Unsearched::Turret, turret)],
                span,
            );
        }
        self.fighter(subject);
        let stops_for_good = pages.iter().any(|it| it.1.properties.behavior.walks())
            && pages.iter().any(|it| !it.1.properties.behavior.walks());
        for (active, page) in pages {
            self.under(&active, |reader| {
                let it = &page.properties;
                if it.solid || role == Role::Enemy {
                    reader.effect(
                        Target::Ground(placed),
                        Change::Other,
                        facts(subject, [Stance]),
                        span,
                    );
                }
                if let Some(Line::Filled(label)) = it.label {
                    reader.ever_after(label, span);
                }
                match role {
                    _ if kinds::stranger(it).is_some() => reader.give_up(Unsearched::Other, span),
                    _ if stops_for_good && it.persist == Persist::All => {
                        reader.give_up(Unsearched::Wanderer, span)
                    }
                    Role::Platform => reader.give_up(Unsearched::Platform, span),
                    Role::Spawner if placed.is_none() => reader.give_up(Unsearched::Spawner, span),
                    Role::Enemy => reader.affect_player(vec![Input::Fact(Fact::Checkpoint)], span),
                    Role::Coin
                    | Role::Key
                    | Role::Door
                    | Role::Checkpoint
                    | Role::Finish
                    | Role::Hazard
                    | Role::Boost
                    | Role::Turret
                    | Role::Weapon
                    | Role::Spawner => {}
                    _ if kinds::is_passive(role) => {}
                    _ => reader.give_up(Unsearched::Other, span),
                }
            });
        }
    }

    fn has_pits(&self) -> bool {
        self.map.is_none_or(|map| {
            let (map, ground) = (&self.game.maps[map], &self.game.maps[map].ground);
            !map.switched.is_empty()
                || ground.kinds().any(|cell| {
                    cell.floor.terrain == Terrain::Pit || cell.top().terrain == Terrain::Pit
                })
        })
    }

    /// One that answers there keeps A from reaching across.
    fn is_on_counter(&self, subject: Subject) -> bool {
        let Subject::Placed(map, _) = subject else {
            return false;
        };
        self.game.maps[map]
            .ground
            .cell(self.placement(subject).area.min)
            .is_some_and(|cell| cell.top().terrain == Terrain::Counter)
    }
}

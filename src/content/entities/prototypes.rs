//! What a template makes when it is spawned: a placement that is on no map.

use super::templates::Assignment;
use super::{Links, Page, Placement, Properties, Role, Templates};
use crate::base::{Span, TemplateId};

impl Placement {
    pub fn of_template(
        id: TemplateId,
        role: Role,
        templates: &Templates,
        links: Links,
        span: Span,
    ) -> Self {
        // The avatar is a `player`'s template, with only what suits it.
        let suits = |it: &&Assignment| role != Role::Player || super::suits_avatar(it.property);
        let stack = |mut properties: Properties, assignments: &[Assignment]| {
            // Each was checked when its template was compiled.
            assignments
                .iter()
                .filter(suits)
                .for_each(|it| _ = properties.set(role, it.property, &it.value, links));
            super::placement::follow_route(&mut properties, assignments);
            properties
        };
        let template = &templates[id];
        let mut placement = Self::unplaced(
            role,
            stack(
                Properties {
                    solid: role == Role::Player,
                    ..Properties::default()
                },
                &template.layer.assignments,
            ),
            span,
        );
        placement.pages[0].handlers = template.layer.handlers.clone();
        for page in &template.pages {
            let first = &placement.pages[0];
            let page = Page::of(
                page,
                stack(
                    Properties::clone(&first.properties),
                    &page.layer.assignments,
                )
                .into(),
                None,
            );
            placement.pages.push(page);
        }
        Self {
            locals: links.symbols.template_locals[id].clone(),
            class: Some(id),
            assignments: template.layer.assignments.clone(),
            ..placement
        }
    }
}

//! The objects of a map that properties can name.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::measures::Landmark;
use crate::base::{Area, PlacementId, Problem, TilePos};
use crate::content::bodies::{in_tiles, vector};
use crate::content::geometry::{Outline, Shape, Size};
use crate::content::tiled::Object;

#[derive(Debug, Default, PartialEq)]
pub struct Route {
    pub stops: Vec<TilePos>,
    /// A polygon is walked round; a polyline there and back.
    pub closed: bool,
}

#[derive(Debug)]
struct Named {
    area: Area,
    route: Option<Arc<Route>>,
    /// In tiles.
    shape: Shape,
    entity: Option<PlacementId>,
}

/// By name, and by Tiled's object id. `None` where several objects share the name.
#[derive(Debug, Default)]
pub struct Shapes(FxHashMap<String, Option<Named>>);

impl Shapes {
    pub fn add(&mut self, object: &Object, shape: &Shape, tile: Size, entity: Option<PlacementId>) {
        let route = match &shape.outline {
            Outline::Polyline(points) | Outline::Polygon(points) => Some(Arc::new(Route {
                stops: points
                    .iter()
                    .map(|&point| tile.tile_at(shape.transform.apply(point)))
                    .collect(),
                closed: matches!(shape.outline, Outline::Polygon(_)),
            })),
            _ => None,
        };
        let named = || {
            Some(Named {
                area: shape.footprint(tile),
                route: route.clone(),
                shape: in_tiles(shape, tile),
                entity,
            })
        };
        self.0.entry(object.id.to_string()).or_insert_with(named);
        if !object.name.is_empty() {
            self.0
                .entry(object.name.clone())
                .and_modify(|twin| *twin = None)
                .or_insert_with(named);
        }
    }

    fn find(&self, name: &str) -> Result<&Named, Problem> {
        match self.0.get(name) {
            Some(Some(named)) => Ok(named),
            Some(None) => Err(Problem::new(format!(
                "several objects on this map are named `{name}`"
            ))),
            None => Err(Problem::new(format!("this map has no object `{name}`"))
                .suggest(name, self.0.keys().map(String::as_str))),
        }
    }

    pub fn area(&self, name: &str) -> Result<Area, Problem> {
        Ok(self.find(name)?.area)
    }

    pub fn landmark(&self, name: &str) -> Result<Landmark, Problem> {
        if name == "player" {
            return Ok(Landmark {
                is_player: true,
                ..Landmark::default()
            });
        }
        let Named { shape, entity, .. } = self.find(name)?;
        Ok(Landmark {
            entity: *entity,
            is_player: false,
            at: vector(shape.centre()),
        })
    }

    /// Of a list with commas between.
    pub fn outlines(&self, names: &str) -> Result<Arc<[Shape]>, Problem> {
        let names = names.split(',').map(str::trim).filter(|it| !it.is_empty());
        names
            .map(|name| {
                let shape =
                    Some(&self.find(name)?.shape).filter(|it| it.bounds().0 != it.bounds().1);
                shape
                    .cloned()
                    .ok_or_else(|| Problem::new(format!("`{name}` is a point, and has no area")))
            })
            .collect()
    }

    pub fn route(&self, name: &str) -> Result<Arc<Route>, Problem> {
        let route = self.find(name)?.route.clone();
        route.ok_or_else(|| Problem::new(format!("`{name}` is not a polyline or a polygon")))
    }
}

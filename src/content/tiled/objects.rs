//! Objects: their Tiled templates, their shapes and their tiles.

use tiled::{ObjectAlignment, ObjectData, ObjectShape};

use super::element::{Element, Property};
use super::layers::Builder;
use super::layout::{Object, Stamp};
use crate::base::Fault;
use crate::content::geometry::{Flips, Outline, Point, Shape, Transform};

const SHAPES: [&str; 6] = ["ellipse", "capsule", "point", "polygon", "polyline", "text"];

/// What a Tiled template's file holds.
pub fn object_of(template: &Element) -> Result<&Element, Fault> {
    let empty = || Fault::error(template.span, "this template holds no object");
    let object = template.child("object").ok_or_else(empty)?;
    match object.attribute("template") {
        Some(inner) => Err(Fault::error(
            inner.span,
            "a Tiled template cannot include a template",
        )),
        None => Ok(object),
    }
}

/// Gives an instance what its Tiled template has and it lacks.
pub fn instantiate(object: &mut Element, template: &Element) {
    let has_class = object.class().is_some();
    // Exporters write an empty name and a size of zero where Tiled writes nothing.
    let has_name = object.get("name").is_some_and(|name| !name.is_empty());
    let is_set = |side| object.get(side).is_some_and(|it| it.parse() != Ok(0.0));
    let has_size = is_set("width") || is_set("height");
    for attribute in &template.attributes {
        let own = match attribute.name.as_str() {
            "id" | "x" | "y" | "gid" | "template" => true,
            "type" | "class" => has_class,
            "name" => has_name,
            "width" | "height" if !has_size => false,
            name => object.attribute(name).is_some(),
        };
        if !own {
            object.unset(&attribute.name);
            object.attributes.push(attribute.clone());
        }
    }
    let is_shape = |child: &&Element| SHAPES.contains(&child.name.as_str());
    if !object.children.iter().any(|child| is_shape(&child)) {
        object
            .children
            .extend(template.children.iter().filter(is_shape).cloned());
    }
    Property::inherit(&mut object.properties, &template.properties);
}

pub fn shape_of(object: &ObjectData) -> Shape {
    let points = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| Point::new(x, y)).collect();
    let outline = match &object.shape {
        ObjectShape::Point(..) => Outline::Point,
        ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => {
            Outline::Rect(Point::new(*width, *height))
        }
        ObjectShape::Ellipse { width, height } => Outline::Ellipse(Point::new(*width, *height)),
        ObjectShape::Capsule { width, height } => Outline::Capsule(Point::new(*width, *height)),
        ObjectShape::Polygon { points: corners } => Outline::Polygon(points(corners)),
        ObjectShape::Polyline { points: corners } => Outline::Polyline(points(corners)),
    };
    let transform =
        Transform::rotation(object.rotation.into()).shifted(Point::new(object.x, object.y));
    Shape { outline, transform }
}

/// Where a tile object's position lies in its box, as shares of the width and the height.
fn anchor(alignment: ObjectAlignment) -> (f64, f64) {
    match alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    }
}

impl Builder<'_> {
    pub fn object(&mut self, data: tiled::Object, element: &mut Element) -> Object {
        let mut object = Object {
            id: data.id(),
            name: element.get("name").unwrap_or_default().trim().to_owned(),
            class: element.class().cloned(),
            span: element.headline,
            visible: data.visible,
            shape: shape_of(&data),
            stamp: None,
            properties: std::mem::take(&mut element.properties),
        };
        self.add_tile(&mut object, data);
        self.reader
            .project
            .complete(object.class.as_ref(), &mut object.properties);
        object
    }

    fn add_tile(&mut self, object: &mut Object, data: tiled::Object) -> Option<()> {
        let placed = data.tile_data()?;
        let &tiled::TilesetLocation::Map(tileset) = placed.tileset_location() else {
            return None;
        };
        let flips = Flips {
            diagonal: placed.flip_d,
            horizontal: placed.flip_h,
            vertical: placed.flip_v,
        };
        let index = self.tile(tileset, placed.id(), flips, object.span, None)?;
        let tile = &self.tiles[index];
        let written = if let Outline::Rect(size) = object.shape.outline {
            size
        } else {
            Point::default()
        };
        let or_own = |written: f64, own: i32| if written == 0.0 { own.into() } else { written };
        let size = Point::new(
            or_own(written.x, tile.size.width),
            or_own(written.y, tile.size.height),
        );
        let (across, down) = anchor(self.tilesets[tileset].data.object_alignment);
        let transform = Transform::shift(Point::new(-across * size.x, -down * size.y))
            .then(object.shape.transform);
        object.shape = Shape {
            outline: Outline::Rect(size),
            transform,
        };
        let opacity = (data.opacity * 255.0).round() as u8;
        object.stamp = Some(Stamp {
            tile: index,
            transform: tile.fitted(size).then(transform),
            opacity,
        });
        object.class = object.class.take().or_else(|| tile.notes.class.clone());
        // The defaults that count are those of the class that the object ends up with.
        let is_tiles_class = object.class.as_ref().map(|it| &it.value)
            == tile.notes.class.as_ref().map(|it| &it.value);
        let own: Vec<_> = tile
            .notes
            .properties
            .iter()
            .filter(|it| is_tiles_class || !it.is_class_default)
            .cloned()
            .collect();
        Property::inherit(&mut object.properties, &own);
        Some(())
    }
}

//! Tiled's JSON to the elements that its TMX twin would give.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::element::{Attribute, DEEPEST_ELEMENT, Element, OnClass};
use crate::base::{Fault, Span};
use crate::content::files::Document;

/// A JSON value that is not parsed further than it has to be, and so still knows its place.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    raw: &'a RawValue,
    document: &'a Document,
    depth: usize,
}

pub type Members<'a> = BTreeMap<String, Node<'a>>;

impl<'a> Node<'a> {
    pub fn root(document: &'a Document) -> Result<Self, Fault> {
        let raw = serde_json::from_str(&document.file.text).map_err(|error| {
            let reason = error.to_string();
            let reason = reason.split(" at line ").next().unwrap_or_default();
            Fault::error(
                document.at(error.line(), error.column()),
                format!("this file is damaged: {reason}"),
            )
        })?;
        Ok(Self {
            raw,
            document,
            depth: 0,
        })
    }

    pub fn span(self) -> Span {
        let start = self.raw.get().as_ptr().addr() - self.document.file.text.as_ptr().addr();
        Span::new(self.document.span.file, start..start + self.raw.get().len())
    }

    /// Without its quotes or brackets.
    fn inside(self) -> Span {
        let span = self.span();
        let wrapped = u32::from(self.starts_with('"') || self.starts_with('['));
        Span {
            start: span.start + wrapped,
            end: span.end - wrapped,
            ..span
        }
    }

    fn starts_with(self, c: char) -> bool {
        self.raw.get().starts_with(c)
    }

    fn parse<T: Deserialize<'a>>(self, wanted: &str) -> Result<T, Fault> {
        if self.depth > DEEPEST_ELEMENT {
            return Err(Fault::error(
                self.span(),
                format!("this is nested over {DEEPEST_ELEMENT} deep"),
            ));
        }
        serde_json::from_str(self.raw.get())
            .map_err(|_| Fault::error(self.span(), format!("this has to be {wanted}")))
    }

    fn child(self, raw: &'a RawValue) -> Self {
        Self {
            raw,
            depth: self.depth + 1,
            ..self
        }
    }

    /// Without those that are `null`.
    pub fn members(self) -> Result<Members<'a>, Fault> {
        let members: BTreeMap<String, &RawValue> = self.parse("an object")?;
        Ok(members
            .into_iter()
            .filter(|(_, raw)| raw.get() != "null")
            .map(|(key, raw)| (key, self.child(raw)))
            .collect())
    }

    pub fn items(self) -> Result<Vec<Self>, Fault> {
        Ok(self
            .parse::<Vec<&RawValue>>("a list")?
            .into_iter()
            .map(|raw| self.child(raw))
            .collect())
    }

    /// A string's contents, or a number or bool as it is written. `None` for a list or an object.
    pub fn scalar(self) -> Option<String> {
        match self.raw.get() {
            _ if self.starts_with('{') || self.starts_with('[') => None,
            raw if self.starts_with('"') => serde_json::from_str(raw).ok(),
            raw => Some(raw.to_owned()),
        }
    }

    pub fn attribute(self, name: &str) -> Option<Attribute> {
        Some(Attribute {
            name: name.to_owned(),
            value: self.scalar()?,
            span: self.inside(),
        })
    }
}

pub fn list<'a>(members: &Members<'a>, key: &str) -> Result<Vec<Node<'a>>, Fault> {
    members.get(key).map_or(Ok(Vec::new()), |node| node.items())
}

pub fn text(members: &Members, key: &str) -> Option<String> {
    members.get(key)?.scalar()
}

/// What a JSON file holds: `map`, `tileset` or `template`. Old files do not say.
pub fn kind(members: &Members) -> String {
    let has = |key| members.contains_key(key);
    let guess = match () {
        _ if has("layers") && has("tilewidth") => "map",
        _ if has("object") => "template",
        _ if has("tilewidth") => "tileset",
        _ => "something else",
    };
    text(members, "type").unwrap_or(guess.to_owned())
}

pub fn parse(document: &Document, on_class: OnClass) -> Result<Element, Fault> {
    let root = Node::root(document)?;
    convert(root, &kind(&root.members()?), on_class)
}

fn convert(node: Node, name: &str, on_class: OnClass) -> Result<Element, Fault> {
    let members = node.members()?;
    let name = match (name, text(&members, "type").as_deref()) {
        ("layer", Some(kind @ ("objectgroup" | "imagelayer" | "group"))) => kind.to_owned(),
        _ => name.to_owned(),
    };
    let mut element = Element::new(&name, node.span());
    // Only on these is `type` the class, and not the kind of thing that it is.
    let is_own = |key: &str| key != "data" && (key != "type" || name == "object" || name == "tile");
    let scalars = members.iter().filter(|(key, _)| is_own(key));
    element.attributes = scalars
        .filter_map(|(key, value)| value.attribute(key))
        .collect();
    // A fault in an object is shown at its name, not at a lone brace.
    element.headline = members.get("name").map_or(element.span, |name| name.span());
    for (key, &value) in &members {
        let children = &mut element.children;
        let mut all = |name| {
            value
                .items()?
                .into_iter()
                .map(|item| convert(item, name, on_class)?.announced(on_class))
                .collect::<Result<Vec<_>, _>>()
        };
        match (name.as_str(), key.as_str()) {
            (_, "properties") => children.push(properties(value, members.get("propertytypes"))?),
            ("map" | "group", "layers") => children.extend(all("layer")?),
            ("map", "tilesets") => children.extend(all("tileset")?),
            ("objectgroup", "objects") => children.extend(all("object")?),
            ("tileset", "tiles") if value.starts_with('[') => children.extend(all("tile")?),
            ("tileset", "tiles" | "tileproperties") => old_tiles(value, key, children)?,
            ("tile", "animation") => children.push(Element {
                children: all("frame")?,
                ..Element::new(key, value.span())
            }),
            ("template", "object" | "tileset")
            | ("tile", "objectgroup")
            | ("tileset", "tileoffset") => {
                children.push(convert(value, key, on_class)?);
            }
            ("tileset" | "tile" | "imagelayer", "image") => {
                let mut image = Element::new(key, value.span());
                let trans = members
                    .get("transparentcolor")
                    .and_then(|color| color.attribute("trans"));
                image
                    .attributes
                    .extend(value.attribute("source").into_iter().chain(trans));
                children.push(image);
            }
            ("layer", "data" | "chunks") => children.push(layer_data(value, key, &members)?),
            ("object", "polygon" | "polyline") => children.push(points(value, key)?),
            ("object", "ellipse" | "capsule" | "point" | "text") if value.raw.get() != "false" => {
                children.push(Element::new(key, value.span()));
            }
            _ => {}
        }
    }
    Ok(element)
}

/// Before Tiled 1.2, tiles and their properties were two objects, each keyed by id.
fn old_tiles(node: Node, key: &str, tiles: &mut Vec<Element>) -> Result<(), Fault> {
    let mut known: BTreeMap<_, _> = tiles
        .iter()
        .enumerate()
        .filter_map(|(at, tile)| Some((tile.get("id")?.to_owned(), at)))
        .collect();
    for (id, value) in node.members()? {
        let at = *known.entry(id.clone()).or_insert_with(|| {
            tiles.push(Element::new("tile", value.span()));
            tiles.len() - 1
        });
        if key == "tiles" {
            let tile = convert(value, "tile", &mut |_| Ok(()))?;
            tiles[at].attributes = tile.attributes;
            tiles[at].children.extend(tile.children);
        } else {
            tiles[at].children.push(properties(value, None)?);
        }
        tiles[at].set("id", id);
    }
    Ok(())
}

fn layer_data(node: Node, key: &str, layer: &Members) -> Result<Element, Fault> {
    let mut data = Element::new("data", node.span());
    let fill = |element: &mut Element, cells: Node| {
        element.text_span = cells.inside();
        element.text = cells
            .scalar()
            .unwrap_or_else(|| cells.document.file.text[element.text_span.range()].to_owned());
        cells.starts_with('"')
    };
    let mut is_base64 = key == "data" && fill(&mut data, node);
    for chunk in if key == "chunks" {
        node.items()?
    } else {
        Vec::new()
    } {
        let mut element = convert(chunk, "chunk", &mut |_| Ok(()))?;
        is_base64 |= chunk
            .members()?
            .get("data")
            .is_some_and(|&cells| fill(&mut element, cells));
        data.children.push(element);
    }
    data.set("encoding", if is_base64 { "base64" } else { "csv" });
    data.attributes.extend(
        layer
            .get("compression")
            .and_then(|it| it.attribute("compression")),
    );
    Ok(data)
}

fn points(node: Node, name: &str) -> Result<Element, Fault> {
    let pair = |point: Node| {
        let point = point.members()?;
        Ok(["x", "y"]
            .map(|axis| text(&point, axis).unwrap_or_default())
            .join(","))
    };
    let mut element = Element::new(name, node.span());
    element.set(
        "points",
        node.items()?
            .into_iter()
            .map(pair)
            .collect::<Result<Vec<_>, Fault>>()?
            .join(" "),
    );
    Ok(element)
}

/// A list of typed properties, or an object of bare values as in old files and in a class's value.
pub fn properties(node: Node, old_types: Option<&Node>) -> Result<Element, Fault> {
    let mut list = Element::new("properties", node.span());
    if node.starts_with('[') {
        for item in node.items()? {
            let members = item.members()?;
            let mut element = property(
                members.get("value").copied(),
                members.get("name").unwrap_or(&item).span(),
            )?;
            for (key, name) in [
                ("name", "name"),
                ("type", "type"),
                ("propertytype", "propertytype"),
                ("propertyType", "propertytype"),
            ] {
                element
                    .attributes
                    .extend(members.get(key).and_then(|value| value.attribute(name)));
            }
            list.children.push(element);
        }
        return Ok(list);
    }
    let types = old_types
        .map(|types| types.members())
        .transpose()?
        .unwrap_or_default();
    for (name, value) in node.members()? {
        let mut element = property(Some(value), value.span())?;
        element
            .attributes
            .extend(types.get(&name).and_then(|kind| kind.attribute("type")));
        element.set("name", name);
        list.children.push(element);
    }
    Ok(list)
}

fn property(value: Option<Node>, span: Span) -> Result<Element, Fault> {
    let mut element = Element::new("property", span);
    match value {
        Some(value) if value.starts_with('{') => {
            element.set("type", "class");
            element.children.push(properties(value, None)?);
        }
        Some(value) if value.starts_with('[') => element.set("type", "list"),
        _ => element
            .attributes
            .extend(value.and_then(|value| value.attribute("value"))),
    }
    Ok(element)
}

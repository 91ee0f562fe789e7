//! `.world` files: where maps lie beside each other.

use regex_lite::Regex;

use super::json::{Members, Node, list};
use crate::base::{Fault, Span};
use crate::content::files::Files;
use crate::content::source::join;

/// One map of a world.
pub struct Site {
    pub path: String,
    /// Of the map's origin, in pixels.
    pub position: (i64, i64),
    pub span: Span,
}

fn number(members: &Members, key: &str, default: i64) -> Result<i64, Fault> {
    let attribute = members.get(key).and_then(|value| value.attribute(key));
    attribute.map_or(Ok(default), |it| it.whole_number::<i32>().map(i64::from))
}

/// Sites that are faulty are reported and left out.
pub fn read(files: &Files, path: &str) -> Result<Vec<Site>, Fault> {
    let document = files.text(path)?;
    let world = Node::root(&document)?.members()?;
    let mut sites = Vec::new();
    for node in list(&world, "maps")? {
        sites.extend(files.ok(listed(files, path, node)));
    }
    for node in list(&world, "patterns")? {
        sites.extend(files.ok(matched(files, path, node)).into_iter().flatten());
    }
    Ok(sites)
}

fn required(node: Node, members: &Members, key: &str) -> Result<super::element::Attribute, Fault> {
    let attribute = members.get(key).and_then(|value| value.attribute(key));
    attribute.ok_or_else(|| Fault::error(node.span(), format!("this has no `{key}`")))
}

fn listed(files: &Files, world: &str, node: Node) -> Result<Site, Fault> {
    let members = node.members()?;
    let name = required(node, &members, "fileName")?;
    let position = (number(&members, "x", 0)?, number(&members, "y", 0)?);
    Ok(Site {
        path: files.locate(world, &name.value, name.span)?,
        position,
        span: name.span,
    })
}

fn matched(files: &Files, world: &str, node: Node) -> Result<Vec<Site>, Fault> {
    let members = node.members()?;
    let written = required(node, &members, "regexp")?;
    let pattern = Regex::new(&written.value)
        .ok()
        .filter(|pattern| pattern.captures_len() == 3);
    let pattern = pattern.ok_or_else(|| written.is_not("a regular expression with two groups"))?;
    let (step_x, step_y) = (
        number(&members, "multiplierX", 1)?,
        number(&members, "multiplierY", 1)?,
    );
    let (shift_x, shift_y) = (
        number(&members, "offsetX", 0)?,
        number(&members, "offsetY", 0)?,
    );
    let folder = world.rsplit_once('/').map_or("", |(folder, _)| folder);
    let site = |name: &str| {
        let groups = pattern.captures(name)?;
        let [x, y] = [1, 2].map(|group| {
            groups
                .get(group)
                .and_then(|it| it.as_str().parse::<i32>().ok())
                .map_or(0, i64::from)
        });
        let position = (x * step_x + shift_x, y * step_y + shift_y);
        Some(Site {
            path: join(folder, name),
            position,
            span: written.span,
        })
    };
    let maps = files.in_folder(folder, &super::MAP_EXTENSIONS);
    Ok(maps
        .iter()
        .filter_map(|path| site(path.rsplit('/').next()?))
        .collect())
}

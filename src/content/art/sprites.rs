//! Sprite sheets: a PNG, with an optional RON beside it or a grid in its name.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::{Animation, Cutout, Picture};
use crate::base::{Direction, Fault, Names, Problem, SpriteId, Table};
use crate::content::files::Files;
use crate::content::geometry::{Rect, Size};
use crate::content::source::split_name;

const FRAME_SECONDS: f64 = 0.125;
/// The rows of a walk sheet, from the top.
const ROWS: [Direction; 4] = [
    Direction::Down,
    Direction::Left,
    Direction::Right,
    Direction::Up,
];

pub type Clips = BTreeMap<String, Animation>;

#[derive(Clone, Debug)]
pub struct Sprite {
    /// By direction.
    idle: [Animation; 4],
    walk: [Animation; 4],
    clips: Clips,
    pub size: Size,
}

impl Sprite {
    /// Each pose takes the most fitting clip that there is.
    pub fn new(clips: &Clips, first: Cutout) -> Self {
        let clip = |name: &str, direction| {
            clips
                .get(&format!("{name}_{direction}"))
                .or_else(|| clips.get(name))
        };
        let idle = Direction::ALL.map(|direction| {
            let standing = clip("walk", direction).map_or(&first, Animation::first);
            clip("idle", direction)
                .cloned()
                .unwrap_or_else(|| Animation::still(standing.clone()))
        });
        let walk = Direction::ALL.map(|it| clip("walk", it).unwrap_or(&idle[it as usize]).clone());
        Self {
            idle,
            walk,
            clips: clips.clone(),
            size: first.rect.size(),
        }
    }

    /// `wave_left` stands for `wave` while it faces left.
    pub fn clip(&self, name: &str, facing: Direction) -> Option<&Animation> {
        self.clips
            .get(&format!("{name}_{facing}"))
            .or_else(|| self.clips.get(name))
    }

    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.clips.keys().map(String::as_str)
    }

    #[inline]
    pub fn pose(&self, facing: Direction, walking: bool) -> &Animation {
        let poses = if walking { &self.walk } else { &self.idle };
        &poses[facing as usize]
    }
}

#[derive(Debug, Default)]
pub struct Sprites {
    names: Names<SpriteId>,
    /// `None` where the file is faulty, so that its name still exists.
    sprites: Table<SpriteId, Option<Sprite>>,
}

impl Sprites {
    pub fn load(files: &Files, paths: &[String]) -> Self {
        // An Aseprite file is often kept beside the PNG that was exported from it, and is the newer.
        let is_png = |path: &String| split_name(path).1 == "png";
        let drawn: FxHashSet<_> = paths
            .iter()
            .filter(|path| !is_png(path))
            .map(|path| name_of(path).0)
            .collect();
        let paths: Vec<_> = paths
            .iter()
            .filter(|path| !is_png(path) || !drawn.contains(name_of(path).0))
            .collect();
        let loaded: Vec<_> = paths
            .par_iter()
            .map(|path| files.ok(load_sheet(files, path)))
            .collect();
        let mut all = Self::default();
        for (path, sprite) in paths.iter().zip(loaded) {
            let name = name_of(path).0;
            if all.names.get(name).is_some() {
                files.report(Fault::error(
                    files.whole(path),
                    format!("two sprites are named `{name}`"),
                ));
                continue;
            }
            all.names.intern(name);
            all.sprites.push(sprite);
        }
        all
    }

    /// By name, or by the path that a file property in Tiled gives.
    pub fn find(&self, name: &str) -> Result<SpriteId, Problem> {
        let by_path = || {
            self.names
                .get(name_of(name).0)
                .filter(|_| name.starts_with("sprites/"))
        };
        self.names.get(name).or_else(by_path).ok_or_else(|| {
            Problem::new(format!("there is no sprite `{name}`"))
                .help(format!("add sprites/{name}.png"))
                .suggest(name, self.names.all())
        })
    }

    pub fn get(&self, id: SpriteId) -> Option<&Sprite> {
        self.sprites[id].as_ref()
    }

    pub fn named(&self, name: &str) -> Option<&Sprite> {
        self.get(self.find(name).ok()?)
    }

    /// Which sprite plays a clip is known only in play, but some sprite has to have it.
    pub fn check_clip(&self, name: &str) -> Result<(), Problem> {
        let has_it = |sprite: &Option<Sprite>| {
            sprite.as_ref().is_none_or(|it| {
                Direction::ALL
                    .iter()
                    .any(|&way| it.clip(name, way).is_some())
            })
        };
        match self.sprites.iter().any(has_it) {
            true => Ok(()),
            false => Err(
                Problem::new(format!("no sprite has a clip `{name}`")).suggest(
                    name,
                    self.sprites.iter().flatten().flat_map(Sprite::clip_names),
                ),
            ),
        }
    }

    pub fn largest(&self) -> Size {
        self.sprites
            .iter()
            .flatten()
            .fold(Size::default(), |most, sprite| {
                Size::new(
                    most.width.max(sprite.size.width),
                    most.height.max(sprite.size.height),
                )
            })
    }
}

/// The sprite's name, and the columns of its walk sheet if the file's name gives them.
fn name_of(path: &str) -> (&str, Option<i32>) {
    let inside = path.split_once('/').map_or(path, |(_, inside)| inside);
    let stem = inside.rsplit_once('.').map_or(inside, |(stem, _)| stem);
    match stem.rsplit_once('.') {
        Some((name, grid)) if grid.eq_ignore_ascii_case("3x4") => (name, Some(3)),
        Some((name, grid)) if grid.eq_ignore_ascii_case("4x4") => (name, Some(4)),
        _ => (stem, None),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    frame: Option<(u16, u16)>,
    #[serde(default)]
    clips: BTreeMap<String, Clip>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Clip {
    frames: Vec<u16>,
    seconds: Option<f64>,
}

/// A picture, cut into equal frames that are numbered row by row.
struct Grid {
    picture: Arc<Picture>,
    frame: Size,
}

impl Grid {
    fn new(picture: Picture, frame: Size) -> Result<Self, Problem> {
        let Size { width, height } = picture.size;
        if Rect::of(frame).is_empty() || width % frame.width != 0 || height % frame.height != 0 {
            let Size {
                width: w,
                height: h,
            } = frame;
            return Err(Problem::new(format!(
                "a {width}x{height} sheet does not part into frames of {w}x{h}"
            )));
        }
        Ok(Self {
            picture: Arc::new(picture),
            frame,
        })
    }

    fn columns(&self) -> i32 {
        self.picture.size.width / self.frame.width
    }

    fn cut(&self, number: i32) -> Cutout {
        let Size { width, height } = self.frame;
        let (column, row) = (number % self.columns(), number / self.columns());
        Cutout::new(
            &self.picture,
            Rect::new(column * width, row * height, width, height),
        )
    }

    fn clip(
        &self,
        frames: impl IntoIterator<Item = i32>,
        seconds: f64,
    ) -> Result<Animation, Problem> {
        let count = self.columns() * (self.picture.size.height / self.frame.height);
        if !(0.001..=3600.0).contains(&seconds) {
            return Err(Problem::new("`seconds` has to be from 0.001 to 3600"));
        }
        let timed = frames.into_iter().map(|number| match number < count {
            true => Ok((self.cut(number), (seconds * 1000.0).round() as u32)),
            false => Err(Problem::new(format!("there is no frame {number}"))
                .help(format!("this sheet's frames are 0 to {}", count - 1))),
        });
        Animation::new(timed.collect::<Result<Vec<_>, _>>()?)
            .ok_or_else(|| Problem::new("this clip has no frames"))
    }
}

fn load_sheet(files: &Files, path: &str) -> Result<Sprite, Fault> {
    let blame = |problem: Problem| problem.at(files.whole(path));
    if split_name(path).1 != "png" {
        return super::aseprite::decode(&files.bytes(path)?).map_err(blame);
    }
    let picture = Picture::decode(&files.bytes(path)?).map_err(blame)?;
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    let described = files.child(folder, &format!("{}.ron", split_name(path).0));
    let (size, columns) = (picture.size, name_of(path).1);
    let implied = columns.map_or(size, |columns| {
        Size::new(size.width / columns, size.height / 4)
    });
    let Some(described) = described else {
        let grid = Grid::new(picture, implied).map_err(blame)?;
        let clips = columns
            .map(|_| walk_clips(&grid))
            .transpose()
            .map_err(blame)?;
        return Ok(Sprite::new(&clips.unwrap_or_default(), grid.cut(0)));
    };
    let document = files.text(&described)?;
    let sheet: Sheet = document.ron()?;
    let frame = sheet.frame.map_or(implied, |(width, height)| {
        Size::new(width.into(), height.into())
    });
    let grid = Grid::new(picture, frame).map_err(|problem| problem.at(document.find("frame")))?;
    let mut clips = columns
        .map(|_| walk_clips(&grid))
        .transpose()
        .map_err(blame)?
        .unwrap_or_default();
    for (name, clip) in sheet.clips {
        let frames = clip.frames.into_iter().map(i32::from);
        let animation = grid.clip(frames, clip.seconds.unwrap_or(FRAME_SECONDS));
        let span = document.find_quoted(&name);
        files.report_all(misspelt_clip(&name).map(|problem| problem.warn_at(span)));
        clips.insert(
            name.to_lowercase(),
            animation.map_err(|problem| problem.at(span))?,
        );
    }
    Ok(Sprite::new(&clips, grid.cut(0)))
}

/// Three columns are step, stand, step. Four are stand, step, stand, step.
fn walk_clips(grid: &Grid) -> Result<Clips, Problem> {
    let cycle = if grid.columns() == 3 {
        [1, 0, 1, 2]
    } else {
        [0, 1, 2, 3]
    };
    let clip = |(row, direction): (i32, Direction)| {
        let frames = cycle.map(|column| row * grid.columns() + column);
        Ok((
            format!("walk_{direction}"),
            grid.clip(frames, FRAME_SECONDS)?,
        ))
    };
    (0..).zip(ROWS).map(clip).collect()
}

/// Clips can have any name, so only a near miss of a pose is reported.
fn misspelt_clip(name: &str) -> Option<Problem> {
    let poses = ["walk", "idle"]
        .into_iter()
        .flat_map(|pose| ROWS.map(|way| format!("{pose}_{way}")));
    let near = poses
        .into_iter()
        .find(|pose| strsim::osa_distance(pose, &name.to_lowercase()) == 1)?;
    Some(Problem::new(format!("no pose uses the clip `{name}`")).suggest(name, [near.as_str()]))
}

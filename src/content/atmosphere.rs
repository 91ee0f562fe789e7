//! A map's own properties.

use strum::VariantNames;

use super::bodies::Laws;
use super::entities::{Link, Links, Mode, Movement, Number, Setting, Whole, typed_value};
use super::ground::misspelt;
use super::modes::Contest;
use super::tiled::{Layout, Property};
use crate::base::{Area, ChunkId, Direction, Fault, Id, Problem, Span, Text, Ticks};
use crate::content::art::Color;
use crate::content::entities::SoundName;
use crate::script::{Runner, Type, Value};

/// The solver counts in 32 bits, and would be too coarse further out.
const FREE_REACH: i32 = 8192;

#[derive(Debug)]
pub struct Atmosphere {
    /// What the player reads for the map.
    pub name: Option<Text>,
    /// `None` leaves the music as it is; `Some(None)` stops it.
    pub music: Option<Option<Text>>,
    /// The light where no lamp shines.
    pub ambient: Color,
    pub wind_strength: f64,
    /// The way that it blows to.
    pub wind_direction: Direction,
    pub coins_to_win: i64,
    /// The script of test verbs that `prove` takes as the way through.
    pub solution: Option<(ChunkId, Span)>,
    pub contest: Contest,
    /// `None` on a grid map.
    pub laws: Option<Box<Laws>>,
}

fn read<T: Setting>(property: &Property, links: Links) -> Result<T, Problem> {
    T::read(
        &typed_value(&property.value, T::FORM.ty().unwrap_or(Type::Text))?,
        links,
    )
}

impl Atmosphere {
    /// With each one's type.
    pub const PROPERTIES: [(&str, Type); 26] = [
        ("mode", Type::Word(Mode::VARIANTS)),
        ("on_win", Type::Text),
        ("on_lose", Type::Text),
        ("lives", Type::Int),
        ("laps", Type::Int),
        ("waves", Type::Int),
        ("wave_budget", Type::Int),
        ("time_limit", Type::Float),
        ("captures_to_win", Type::Int),
        ("turret_cost", Type::Int),
        ("starting_coins", Type::Int),
        ("run_direction", Type::Direction),
        ("name", Type::Text),
        ("music", Type::Text),
        ("ambient", Type::Text),
        ("wind_strength", Type::Float),
        ("wind_direction", Type::Direction),
        ("coins_to_win", Type::Int),
        ("solution", Type::Text),
        ("movement", Type::Word(Movement::VARIANTS)),
        ("physics.gravity_x", Type::Float),
        ("physics.gravity_y", Type::Float),
        ("physics.substeps", Type::Int),
        ("physics.ignore_pairs", Type::Text),
        ("physics.allow_sleep", Type::Bool),
        ("physics.enabled", Type::Bool),
    ];

    /// Where that is not zero, or empty.
    pub fn default_of(property: &str) -> Option<Value> {
        let (usual, count) = (Contest::default(), |it: i32| Some(Value::Int(it.into())));
        match property {
            "lives" => count(usual.lives),
            "laps" => count(usual.laps),
            "waves" => count(usual.waves),
            "wave_budget" => count(usual.wave_budget),
            "captures_to_win" => count(usual.captures_to_win),
            "turret_cost" => count(usual.turret_cost),
            "starting_coins" => count(usual.starting_coins),
            "run_direction" => Some(Value::Direction(usual.run_direction)),
            "wind_direction" => Some(Value::Direction(Direction::Right)),
            "physics.substeps" => Some(Value::Int(1)),
            "physics.allow_sleep" | "physics.enabled" => Some(Value::Bool(true)),
            _ => None,
        }
    }

    pub fn of(layout: &Layout, links: Links, usual: Movement, faults: &mut Vec<Fault>) -> Self {
        let own_movement = layout
            .properties
            .iter()
            .find(|it| it.key() == "movement" && !it.is_blank());
        let movement = own_movement.and_then(|it| {
            read(it, links)
                .map_err(|problem| faults.push(problem.at(it.value_span)))
                .ok()
        });
        let is_free = movement.unwrap_or(usual) == Movement::Free;
        if is_free
            && layout
                .area
                .intersection(Area::default().grown(FREE_REACH, FREE_REACH))
                != layout.area
        {
            faults.push(Fault::error(
                layout.span,
                format!("a free map has to lie within {FREE_REACH} tiles of (0, 0)"),
            ));
        }
        let mut own = Self {
            name: None,
            music: None,
            ambient: Color::WHITE,
            wind_strength: 0.0,
            wind_direction: Direction::Right,
            coins_to_win: 0,
            solution: None,
            contest: Contest::default(),
            laws: is_free.then(Box::default),
        };
        for property in layout
            .properties
            .iter()
            .filter(|property| !property.is_blank())
        {
            match own.set(property, links) {
                Ok(true) if !is_free && property.key().starts_with("physics.") => faults.push(
                    Problem::new(format!("`{}` does nothing on a grid map", property.name))
                        .help("set the map's `movement` to `free`")
                        .warn_at(property.span),
                ),
                Ok(true) => {}
                Ok(false) => faults.extend(misspelt(property, Self::PROPERTIES.map(|it| it.0))),
                Err(problem) => faults.push(problem.at(property.value_span)),
            }
        }
        // One mode may leave another's terms unused, so that a map changes mode by `mode` alone.
        let is_term =
            |it: &&Property| !it.is_blank() && Contest::TERMS.contains(&it.key().as_str());
        let idle = layout
            .properties
            .iter()
            .filter(|_| own.contest.span.is_none())
            .filter(is_term);
        faults.extend(idle.map(|it| {
            Problem::new(format!("`{}` does nothing without a `mode`", it.name)).warn_at(it.span)
        }));
        own
    }

    /// False for a property that is not the engine's.
    fn set(&mut self, property: &Property, links: Links) -> Result<bool, Problem> {
        let text = || read::<Text>(property, links);
        let count = || read::<Whole<1, 999>>(property, links).map(|it| it.0);
        let mut unused = Laws::default();
        let laws = self.laws.as_deref_mut().unwrap_or(&mut unused);
        match property.key().as_str() {
            "movement" => {}
            "mode" => {
                (self.contest.mode, self.contest.span) =
                    (read(property, links)?, Some(property.value_span))
            }
            "on_win" => self.contest.on_win = Some(read::<Link<ChunkId>>(property, links)?.to),
            "on_lose" => self.contest.on_lose = Some(read::<Link<ChunkId>>(property, links)?.to),
            "lives" => self.contest.lives = count()?,
            "laps" => self.contest.laps = count()?,
            "waves" => self.contest.waves = count()?,
            "wave_budget" => self.contest.wave_budget = count()?,
            "captures_to_win" => self.contest.captures_to_win = count()?,
            "turret_cost" => self.contest.turret_cost = count()?,
            "starting_coins" => {
                self.contest.starting_coins = read::<Whole<0, 9999>>(property, links)?.0
            }
            "time_limit" => {
                self.contest.time_limit = Some(Ticks::from_seconds(
                    read::<Number<0, 8_640_000>>(property, links)?.0,
                ))
            }
            "run_direction" => self.contest.run_direction = read(property, links)?,
            "physics.gravity_x" => {
                laws.gravity.x = read::<Number<-100_000, 100_000>>(property, links)?.real()
            }
            "physics.gravity_y" => {
                laws.gravity.y = read::<Number<-100_000, 100_000>>(property, links)?.real()
            }
            "physics.substeps" => laws.substeps = read::<Whole<1, 8>>(property, links)?.0 as u8,
            "physics.ignore_pairs" => laws.ignore(&text()?, links.symbols)?,
            "physics.allow_sleep" => laws.allows_sleep = read(property, links)?,
            "physics.enabled" => laws.is_enabled = read(property, links)?,
            "name" => self.name = text().ok(),
            "music" if text()?.eq_ignore_ascii_case("none") => self.music = Some(None),
            "music" => self.music = Some(Some(read::<SoundName>(property, links)?.0)),
            // A number is how dark it is.
            "ambient" if text()?.parse::<f64>().is_ok() => {
                let light = (255.0 * (1.0 - read::<Number<0, 100>>(property, links)?.0)) as u8;
                self.ambient = Color::from_straight([light, light, light, 255]);
            }
            "ambient" => self.ambient = read::<Color>(property, links)?.over(Color::WHITE),
            "wind_strength" => self.wind_strength = read::<Number<0, 1000>>(property, links)?.0,
            "wind_direction" => self.wind_direction = read(property, links)?,
            "coins_to_win" => {
                self.coins_to_win = read::<Whole<0, { i32::MAX }>>(property, links)?.0.into()
            }
            "solution" => {
                let name = text()?;
                let script = links.symbols.script(name.trim())?;
                if links.runners[script.index()] != Runner::Test {
                    return Err(Problem::new(format!(
                        "`{name}` holds no test verb, so it cannot play the map"
                    ))
                    .help("a solution is made of verbs such as `go`, `step` and `press`"));
                }
                self.solution = Some((script, property.value_span));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

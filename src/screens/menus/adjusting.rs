//! The settings page.

use strum::VariantArray;

use super::listing::{Deed, Row};
use super::{Page, Request};
use crate::base::{Button, Key, rebind};
use crate::content::lang::{Phrase, language_name};
use crate::screens::settings::TextSpeed;
use crate::screens::{Session, Settings};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Dial {
    Music,
    Sounds,
    TextSpeed,
    WindowScale,
    FullScreen,
    Language,
}

fn turned(at: usize, by: i32, count: usize) -> usize {
    (at as i32 + by).rem_euclid(count as i32) as usize
}

impl Session<'_> {
    /// 0 is the game's own language.
    fn language_number(&self) -> usize {
        let chosen = self
            .world
            .game
            .languages
            .iter()
            .position(|it| Some(&it.code) == self.settings.language.as_ref());
        chosen.map_or(0, |index| index + 1)
    }

    pub(super) fn settings_rows(&self) -> Vec<Row> {
        let (game, settings) = (&self.world.game, &self.settings);
        let row = |&dial: &Dial| {
            let (label, value) = match dial {
                Dial::Music => (Phrase::Music, settings.music.to_string()),
                Dial::Sounds => (Phrase::Sounds, settings.sounds.to_string()),
                Dial::TextSpeed => (
                    Phrase::TextSpeed,
                    self.phrase(
                        [Phrase::Slow, Phrase::Normal, Phrase::Fast, Phrase::Instant]
                            [settings.text_speed as usize],
                    ),
                ),
                Dial::WindowScale if settings.window_scale == 0 => {
                    (Phrase::WindowScale, self.phrase(Phrase::Automatic))
                }
                Dial::WindowScale => (Phrase::WindowScale, format!("{}x", settings.window_scale)),
                Dial::FullScreen => (
                    Phrase::FullScreen,
                    self.phrase(if settings.full_screen {
                        Phrase::On
                    } else {
                        Phrase::Off
                    }),
                ),
                Dial::Language => (
                    Phrase::Language,
                    match self.language_number() {
                        0 => language_name(game.manifest.language.as_deref().unwrap_or("en"))
                            .to_string(),
                        number => game.languages[number - 1].name.to_string(),
                    },
                ),
            };
            Row {
                value,
                ..self.row(label, Deed::Adjust(dial))
            }
        };
        let dials = Dial::VARIANTS
            .iter()
            .filter(|&&dial| dial != Dial::Language || !game.languages.is_empty());
        dials
            .map(row)
            .chain([self.row(Phrase::Keys, Deed::Open(Page::Keys))])
            .collect()
    }

    /// One that has only a named action goes by that.
    pub(super) fn button_name(&self, button: Button) -> crate::base::Text {
        let usual = [
            Phrase::Up,
            Phrase::Right,
            Phrase::Down,
            Phrase::Left,
            Phrase::ButtonA,
            Phrase::ButtonB,
            Phrase::ButtonStart,
        ];
        let action = || {
            Some(
                self.world
                    .game
                    .manifest
                    .actions
                    .iter()
                    .find(|it| it.1.0 == button)?
                    .0
                    .clone(),
            )
        };
        usual
            .get(button as usize)
            .map(|it| it.text())
            .or_else(action)
            .unwrap_or_else(|| button.to_string().into())
    }

    pub(super) fn key_rows(&self) -> Vec<Row> {
        let row = |(&button, keys): (&Button, &Vec<Key>)| Row {
            value: keys
                .iter()
                .map(Key::to_string)
                .collect::<Vec<_>>()
                .join(", "),
            label: self.translate(&self.button_name(button)),
            ..self.row(Phrase::Keys, Deed::Rebind(button))
        };
        self.bindings
            .iter()
            .map(row)
            .chain([self.row(Phrase::ResetKeys, Deed::ResetKeys)])
            .collect()
    }

    pub(super) fn adjust(&mut self, dial: Dial, by: i32) {
        let languages = &self.world.game.0.languages;
        let language = turned(self.language_number(), by, languages.len() + 1)
            .checked_sub(1)
            .map(|at| languages[at].code.clone());
        let volume = |level: u8| (i32::from(level) + by).clamp(0, Settings::LOUDEST.into()) as u8;
        self.menus.click(true, false);
        self.change_settings(|it| match dial {
            Dial::Music => it.music = volume(it.music),
            Dial::Sounds => it.sounds = volume(it.sounds),
            Dial::TextSpeed => {
                it.text_speed = TextSpeed::VARIANTS
                    [turned(it.text_speed as usize, by, TextSpeed::VARIANTS.len())]
            }
            Dial::WindowScale => {
                it.window_scale = turned(
                    it.window_scale.into(),
                    by,
                    usize::from(Settings::LARGEST_SCALE) + 1,
                ) as u8
            }
            Dial::FullScreen => it.full_screen ^= true,
            // An empty code is a choice too, so the system's language no longer decides.
            Dial::Language => it.language = Some(language.unwrap_or_default()),
        });
    }

    pub(super) fn bind(&mut self, button: Button, key: Key) {
        let mut bindings = self.bindings.clone();
        rebind(&mut bindings, button, &[key]);
        self.change_settings(|settings| settings.keys = Some(bindings));
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.apply_settings(settings);
        self.menus.requests.push(Request::KeepSettings);
    }
}

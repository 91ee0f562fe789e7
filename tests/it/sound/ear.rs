//! Playing a sketch and listening to it.

use tilewright::internal::{Input, Jukebox, Keeper, MemoryStorage, Samples, Session, Storage};
use tilewright::{Button, Game, MemorySource};

use crate::sketch;

pub const RATE: usize = Samples::RATE.get() as usize;
pub const TICK: usize = RATE / 60;

/// Left and right.
pub type Frame = [f32; 2];

pub struct Ear<'g> {
    pub session: Session<'g>,
    pub keeper: Keeper,
    jukebox: Jukebox,
    samples: Samples,
    pub heard: Vec<Frame>,
}

impl<'g> Ear<'g> {
    /// A new game at full volume.
    pub fn new(game: &'g Game) -> Self {
        Self::with_volumes(game, 10, 10)
    }

    pub fn with_volumes(game: &'g Game, music: u8, sounds: u8) -> Self {
        let mut storage = MemoryStorage::default();
        let settings = format!("(music: {music}, sounds: {sounds})");
        storage.write("settings.ron", settings.as_bytes()).unwrap();
        let mut keeper = Keeper::new(storage, 0);
        let mut session = Session::start(game, 0, None).unwrap();
        keeper.welcome(&mut session);
        let (mut jukebox, samples) = Jukebox::new();
        jukebox.follow(&session);
        Self {
            session,
            keeper,
            jukebox,
            samples,
            heard: Vec::new(),
        }
    }

    pub fn tick(&mut self, input: &Input) -> &mut Self {
        self.session.tick(input);
        self.jukebox.follow(&self.session);
        self.keeper.serve(&mut self.session);
        for _ in 0..TICK {
            self.heard
                .push([(); 2].map(|()| self.samples.next().unwrap()));
        }
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).fold(self, |ear, _| ear.tick(&Input::default()))
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        self.tick(&Input::press(button))
    }

    /// Moves a menu's cursor to the row that starts so.
    pub fn point_at(&mut self, row: &str) -> &mut Self {
        for _ in 0..20 {
            let lines = self.session.text_on_screen();
            if lines.iter().any(|it| it.starts_with(&format!("> {row}"))) {
                return self;
            }
            self.press(Button::Down);
        }
        panic!("no `{row}` in {:?}", self.session.text_on_screen())
    }

    #[track_caller]
    pub fn hears(&mut self, wanted: Frame) -> &mut Self {
        let last = self.heard.last().unwrap();
        let is_close = (0..2).all(|side| (last[side] - wanted[side]).abs() < 0.02);
        assert!(is_close, "heard {last:?}, not {wanted:?}");
        self
    }
}

/// A stereo file of 32-bit floats.
pub fn wav(frames: impl IntoIterator<Item = Frame>) -> Vec<u8> {
    let samples = frames.into_iter().flatten();
    let data: Vec<u8> = samples.flat_map(f32::to_le_bytes).collect();
    let (size, rate) = (data.len() as u32, RATE as u32);
    let format = [16, 3 | 2 << 16, rate, rate * 8, 8 | 32 << 16].map(u32::to_le_bytes);
    [
        b"RIFF",
        &(size + 36).to_le_bytes()[..],
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &size.to_le_bytes(),
        &data,
    ]
    .concat()
}

/// A file that `tones/make.sh` wrote.
pub fn tone(file: &str) -> Vec<u8> {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read(format!("{root}/tests/it/sound/tones/{file}")).unwrap()
}

/// A game that starts by giving its one file, `audio/it.EXTENSION`, to `music` or to `sound`.
pub fn playing(command: &str, extension: &str, bytes: Vec<u8>) -> MemorySource {
    let mut source = sketch::source(&format!(
        "--- map room\n.\nput home player 0 0\n--- scripts/main.tw\non start {{ {command} \"it\" }}"
    ));
    source.insert(format!("audio/it.{extension}"), bytes);
    source
}

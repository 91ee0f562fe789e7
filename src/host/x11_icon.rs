//! Gives the window its icon under X11, where macroquad sets none.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use crate::content::art::Picture;

/// Window managers put a window inside frames of their own.
const DEEPEST: usize = 3;

/// macroquad does not tell which window it made, so it is found by its class and title.
pub fn set(class: &str, title: &str, icons: &[Picture]) -> Result<(), Box<dyn Error>> {
    let (x, screen) = x11rb::connect(None)?;
    let atom = |name: &[u8]| Ok::<_, Box<dyn Error>>(x.intern_atom(false, name)?.reply()?.atom);
    let (name, icon) = (atom(b"_NET_WM_NAME")?, atom(b"_NET_WM_ICON")?);
    let text = |window, property| {
        Some(
            x.get_property(false, window, property, AtomEnum::ANY, 0, 1024)
                .ok()?
                .reply()
                .ok()?
                .value,
        )
    };
    let mut data = Vec::new();
    for picture in icons {
        data.extend([picture.size.width as u32, picture.size.height as u32]);
        data.extend(
            picture
                .rgba()
                .as_chunks()
                .0
                .iter()
                .map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b])),
        );
    }
    let mut windows = vec![x.setup().roots[screen].root];
    for _ in 0..DEEPEST {
        windows = windows
            .iter()
            .filter_map(|&it| x.query_tree(it).ok()?.reply().ok())
            .flat_map(|it| it.children)
            .collect();
        for &window in &windows {
            let is_of_class = text(window, AtomEnum::WM_CLASS.into())
                .is_some_and(|it| it.starts_with(class.as_bytes()));
            if is_of_class && text(window, name).is_some_and(|it| it == title.as_bytes()) {
                x.change_property32(PropMode::REPLACE, window, icon, AtomEnum::CARDINAL, &data)?
                    .check()?;
            }
        }
    }
    Ok(())
}

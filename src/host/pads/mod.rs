//! Gamepads, plugged in at any time.
//!
//! On Linux they are read with evdev, since gilrs would need libudev to build.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;

pub use system::Pads;

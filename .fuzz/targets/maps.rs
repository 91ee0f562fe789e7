#![no_main]

tilewright_fuzz::target!("maps");

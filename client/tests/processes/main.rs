//! The real binaries, over real TCP on this machine.
#![allow(clippy::unwrap_used)]

mod commands;
mod errors;
mod hosting;
mod line_door;
mod modes;
#[cfg(unix)]
mod operating;
mod playing;
mod proxy;
mod releases;
mod resilience;
mod support;
mod teaching;
#[cfg(unix)]
mod terminal;
mod tls;
mod web_door;

//! What a player of wordrace types and sees. Keys and events go in; lines or a frame, and effects
//! for the caller to carry out, come out. Nothing here knows a socket, a file or a terminal.
//!
//! [`text`] serves every front end. `screen`, behind the feature of that name, is the full screen.

#[cfg(feature = "screen")]
pub mod screen;
pub mod text;

//! One command or press: what Discord says of it, and the ways to answer it.

pub mod permissions;

mod interaction;
mod responder;

pub use interaction::Interaction;
pub use responder::Responder;

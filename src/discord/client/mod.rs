//! The two connections to Discord. They know nothing of games or commands.

pub mod gateway;
pub mod rest;
pub mod tls;

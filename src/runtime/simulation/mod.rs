//! Runs the real runtime, referee and store on simulated time, over a chat and a disk that fail to order.

mod cases;
mod channel;
mod checks;
mod commands;
mod crowd;
mod jobs;
mod moderation;
mod phones;
mod players;
mod random;
mod rules;
mod schedules;
mod world;
mod year;

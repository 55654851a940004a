//! Whole conversations with the real binary, over real WebSocket and HTTP, through the sandbox.
//!
//! Every test also checks, as it ends, that the sandbox refused no request as malformed, that every
//! interaction was answered, and that no token reached the log.

mod support;

mod browser;
mod champions_role;
mod cli;
mod coach;
mod computer;
mod connect_four;
mod countdowns;
mod crashes;
mod dailies;
mod daily_post;
mod dares;
mod dares_with_no_host;
mod doctor;
mod every_screen;
mod fair_dares;
mod fair_shares;
mod fixtures;
mod gateway;
mod host;
mod house_rules;
mod house_rules_walk;
mod http_faults;
mod init;
mod invitations;
mod languages;
mod leaderboards;
mod live_boards;
mod misleading_errors;
mod misleading_screens;
mod moderation;
mod names;
mod nudges;
mod own_emoji;
mod own_faults;
mod party;
mod periods;
mod phones;
mod pictures;
mod places;
mod players_data;
mod postgres;
mod restore;
mod schedules;
mod server_day;
mod simon;
mod stars;
mod startup;
mod taps_and_copies;
mod tidiness;
mod tournament;
mod training;
mod true_screens;
mod tune_sleuth;
mod upgrades;
mod usage;
mod welcome;

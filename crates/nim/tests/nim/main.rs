//! The heap games, held against plain searches and published figures.

mod against_search;
mod codes;
mod counting;
mod every_rule;
mod explanations;
mod kept;
mod learning;
mod teaching;
mod values;

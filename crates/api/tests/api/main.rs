//! Requests as the page sends them.

mod matches;
mod requests;

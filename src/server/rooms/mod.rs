//! Rooms on the network and on the disk. Their rules are in `parlour_rooms`.
//!
//! A `listener` takes connections and `routes` their requests. Each room is a `task` of its own,
//! which hears from its devices' `socket`s and has the `store` keep each change before it tells
//! them. The `registry` knows the rooms by their codes.

mod addresses;
mod code;
mod handle;
mod keeping;
mod listener;
mod local;
mod rate;
mod registry;
mod routes;
mod slow_work;
mod socket;
mod store;
mod task;

pub(super) use addresses::Origin;
pub(super) use keeping::Keeping;
pub(super) use listener::Listener;
pub(super) use local::LocalRooms;
pub(super) use registry::Registry;
pub(super) use routes::{Role, is_for_rooms};

//! Rooms on the network and on the disk. Their rules are in `parlour_api::rooms`.
//!
//! A `listener` takes connections and `routes` their requests. Each room is a `task` of its own,
//! which hears from its devices' `socket`s and has the `store` keep each change before it tells
//! them. The `registry` knows the rooms by their codes.

mod addresses;
mod code;
mod handle;
mod heavy;
mod keeping;
mod listener;
mod own;
mod rate;
mod registry;
mod routes;
mod socket;
mod store;
mod task;

pub(super) use addresses::Origin;
pub(super) use keeping::Keeping;
pub(super) use listener::Listener;
pub(super) use own::OwnRooms;
pub(super) use registry::Registry;
pub(super) use routes::{Role, is_for_rooms};

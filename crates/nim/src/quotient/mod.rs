//! Misère quotients, after Plambeck and Siegel, "Misère quotients for impartial games" (2008).
//!
//! A `candidate` gives each heap an element of a `monoid`, and says which elements are lost. It is
//! built one heap at a time. Mostly an element that is there already passes the `check`. If none
//! does, the candidate is made right at the least position that it gets wrong by `refine`, again
//! and again until it passes. Nothing is believed that has not passed the check.

mod bits;
mod budget;
mod candidate;
mod check;
mod growth;
mod kept;
mod monoid;
mod presentation;
mod refine;

pub use growth::{Quotient, Reach};
pub(crate) use kept::KeptQuotient;
pub(crate) use monoid::ONE;
pub use presentation::{Generator, Presentation};

//! What decides each game.

mod given;
pub(crate) mod golden;
pub(crate) mod kayles;
mod misere;
pub(crate) mod moore;
mod search;
pub(crate) mod staircase;
pub(crate) mod sum;
mod wythoff_values;

use crate::moves::Sink;
use crate::rule::Kind;
use crate::{Convention, Error, Position, Rule};

/// The theorem or method that decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theory {
    /// The heaps' Grundy values decide.
    Sum,
    MisereKayles,
    Wythoff,
    Fibonacci,
    Moore,
    Staircase,
    /// Misère play of a code: its quotient, or else a search.
    Quotient,
    /// No theorem is known, so the game tree is searched.
    Search,
    /// Misère play of a given rule, which searches for itself.
    Given,
}

impl Theory {
    pub(crate) fn of(rule: &Rule, convention: Convention) -> Self {
        match (&rule.0, convention) {
            (Kind::Given(_), Convention::Misere) => Self::Given,
            (Kind::Wythoff, _) => Self::Wythoff,
            (Kind::Fibonacci, _) => Self::Fibonacci,
            (Kind::Moore(_), _) => Self::Moore,
            (Kind::Staircase, Convention::Normal) => Self::Staircase,
            (Kind::Staircase, Convention::Misere) => Self::Search,
            (Kind::Code(code), Convention::Misere) if code.is_kayles() => Self::MisereKayles,
            (Kind::Code(code), Convention::Misere) if !code.is_plain_taking() => Self::Quotient,
            _ => Self::Sum,
        }
    }

    pub(crate) fn needs_values(self) -> bool {
        matches!(self, Self::Sum | Self::MisereKayles)
    }

    pub(crate) fn winning_moves(self, position: &Position, sink: Sink<'_>) -> Result<(), Error> {
        // Whether the sink stopped the list is for the sink to remember.
        let _ = match self {
            Self::Sum => return sum::Sum::of(position).winning_moves(sink),
            Self::Given => return given::winning_moves_in_misere(position, sink),
            Self::MisereKayles => kayles::winning_moves(position, sink),
            Self::Wythoff => golden::wythoff(position).into_iter().try_for_each(sink),
            Self::Fibonacci => golden::fibonacci(position).try_for_each(sink),
            Self::Moore => moore::winning_moves(position, sink),
            Self::Staircase => staircase::winning_moves(&position.heaps).try_for_each(sink),
            Self::Quotient | Self::Search => {
                return match &position.rule.0 {
                    Kind::Code(code) => misere::winning_moves(position, code, sink),
                    _ => search::winning_moves(position, &|_| false, sink),
                };
            }
        };
        Ok(())
    }

    pub(crate) fn grundy(self, position: &Position) -> Option<u64> {
        match self {
            Self::Sum if position.convention == Convention::Normal => {
                Some(sum::Sum::of(position).nim_sum)
            }
            Self::Wythoff if position.convention == Convention::Normal => {
                wythoff_values::value(position.heaps[0], position.heaps[1])
            }
            Self::Staircase => Some(staircase::nim_sum(&position.heaps)),
            _ => None,
        }
    }
}

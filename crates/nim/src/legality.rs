//! Why a move is not legal.

use parlour_words::{Message, first_few, msg, quoted};

use crate::code::Cut;
use crate::given::Given;
use crate::rule::Kind;
use crate::{Move, Position};

/// The most legal moves that a refusal lists.
const MOST_NAMED: usize = 12;

impl Position {
    /// Why a move is not legal, if it is not.
    pub(crate) fn why_illegal(&self, play: &Move) -> Option<Message> {
        if play.takes.len() as u64 > self.rule.heaps_per_move() {
            let rule = self.rule.instruction();
            return Some(msg!(nim_too_many_heaps_in_move, heaps = play.takes.len(), rule));
        }
        let (index, rule) = (play.heap(), self.rule_of(play.heap()));
        match (rule.as_given(), self.heaps.get(index)) {
            (Some(given), Some(&size)) => return self.why_not_given(given, size, play),
            (None, Some(_)) if play.replaces => {
                return Some(msg!(nim_cut_not_allowed, rule = rule.instruction()));
            }
            _ => {}
        }
        for pair in play.takes.windows(2) {
            if pair[0].0 == pair[1].0 {
                return Some(msg!(nim_heap_twice, heap = pair[0].0 + 1));
            } else if self.rule.0 == Kind::Wythoff && pair[0].1 != pair[1].1 {
                return Some(msg!(nim_amounts_differ, rule = self.rule.instruction()));
            }
        }
        play.takes
            .iter()
            .find_map(|&(index, amount)| self.why_illegal_on_heap(index, amount, &play.parts))
    }

    fn why_not_given(&self, given: &Given, size: u64, play: &Move) -> Option<Message> {
        let moves: Vec<String> =
            self.moves_on(play.heap(), size).map(|play| play.to_string()).collect();
        match given.allows(size, play) {
            Ok(true) => None,
            Ok(false) if moves.is_empty() => Some(msg!(nim_given_no_move, heap = play.heap() + 1)),
            Ok(false) => {
                let moves = first_few(moves.iter().map(|play| quoted(play)), MOST_NAMED);
                Some(msg!(nim_given_not_allowed, heap = play.heap() + 1, moves))
            }
            Err(error) => Some(error.message()),
        }
    }

    /// Why this cannot be taken from one heap, if it cannot.
    fn why_illegal_on_heap(&self, index: usize, amount: u64, parts: &[u64]) -> Option<Message> {
        let (heap, kind) = (index + 1, &self.rule_of(index).0);
        let rule = || self.rule_of(index).instruction();
        let cut = match *parts {
            [part, middle, _] => Cut { amount, part, middle },
            [part, ..] => Cut::splitting(amount, part),
            [] => Cut::taking(amount),
        };
        let in_parts: u128 = parts.iter().map(|&part| u128::from(part)).sum();
        let Some(&size) = self.heaps.get(index) else {
            return Some(msg!(nim_no_such_heap, heap, heaps = self.heaps.len()));
        };
        Some(match (parts, self.most_allowed()) {
            _ if size == 0 => msg!(nim_heap_empty, heap),
            _ if amount > size => msg!(nim_heap_too_small, heap, size),
            ([0, ..], _) => msg!(nim_empty_part),
            ([_, ..], _) if in_parts != u128::from(size - amount) => {
                msg!(nim_wrong_parts, rest = size - amount, heap)
            }
            ([], _) if amount == 0 && !kind.splits() => msg!(nim_takes_nothing),
            (_, Some(most)) if amount > most => msg!(nim_most_allowed, most),
            _ if kind.allows(size, cut) => return None,
            _ if kind.splits() => msg!(nim_cut_not_allowed, rule = rule()),
            _ if cut.part > 0 => msg!(nim_split_not_allowed, rule = rule()),
            _ => msg!(nim_amount_not_allowed, amount, rule = rule()),
        })
    }
}

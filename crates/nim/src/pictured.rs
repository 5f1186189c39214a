//! A position as people see it.

use parlour_game::Pictured;
use parlour_game::figure::Figure;
use parlour_words::{Message, msg};

use crate::Position;

impl Pictured for Position {
    fn figure(&self) -> Figure {
        let own_rules = if self.is_mixed() { self.heaps().len() } else { 0 };
        let rules = (0..own_rules).map(|index| self.rule_of(index).to_string()).collect();
        Figure::Heaps { heaps: self.heaps().to_vec(), rules }
    }

    fn move_format(&self) -> Message {
        match self.most_allowed() {
            _ if self.has_given_rule() => msg!(nim_format_given),
            Some(most) => msg!(format_amount_up_to, most),
            None if (0..self.heaps().len()).any(|index| self.rule_of(index).splits()) => {
                msg!(format_split)
            }
            None if self.heaps().len() == 1 => msg!(format_amount),
            None if self.rule().heaps_per_move() > 1 => msg!(format_several_heaps),
            None => msg!(format_heap_and_amount),
        }
    }
}

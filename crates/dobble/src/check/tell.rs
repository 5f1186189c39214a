//! A report in words.

use parlour_game::Explanation;
use parlour_game::parts::{Cell, Table};
use parlour_words::{
    Message, Setting, Value, all_of, first_few, in_a_row, msg, printable, quoted, sentences,
};

use super::{Completion, Culprit, Fault, Flaw, Report};
use crate::plane::full_size;

const MOST_CULPRITS: usize = 20;
const MOST_NAMED: usize = 10;

impl Report {
    /// The verdict, and then the faults by the card that causes them, or the missing cards.
    /// Where the cards came from a file, `lines` has the line of each.
    pub fn explain(&self, lines: Option<&[usize]>) -> Explanation {
        let mut text = Explanation::default();
        let (cards, per_card, symbols) = (self.cards, self.per_card, self.symbols);
        if self.valid {
            text.add(msg!(check_valid, cards, per_card, symbols));
            self.explain_completion(&mut text);
            return text;
        }
        let mut verdict = vec![msg!(check_not_valid, cards, per_card, symbols)];
        match self.faults.len() {
            0 => {}
            pairs if self.more => verdict.push(msg!(check_too_many_bad_pairs, pairs)),
            pairs => verdict.push(msg!(check_bad_pairs, pairs)),
        }
        verdict.push(msg!(check_culprits, cards = self.culprits.len()));
        text.add_all(verdict);
        let mut shown: Vec<&Culprit> = self.culprits.iter().take(MOST_CULPRITS).collect();
        shown.sort_by_key(|culprit| culprit.card);
        for culprit in shown {
            text.add(self.describe_culprit(culprit, lines));
        }
        if self.culprits.len() > MOST_CULPRITS {
            let more = msg!(check_more_culprits, cards = self.culprits.len() - MOST_CULPRITS);
            text.add(more.with_way_out(msg!(check_list_all, setting = Setting::Json)));
        }
        let order = self.per_card - 1;
        if self.repairs.is_empty()
            && self.cards == full_size(order)
            && self.culprits.len() > order
            && (2..order).any(|factor| order.is_multiple_of(factor))
        {
            text.add(msg!(check_not_prime, order, per_card));
        }
        text
    }

    fn describe_culprit(&self, culprit: &Culprit, lines: Option<&[usize]>) -> Message {
        let (card, per_card) = (culprit.card, self.per_card);
        let mut said = Vec::new();
        for fault in self.card_faults.iter().filter(|fault| fault.card == card) {
            said.push(match &fault.flaw {
                &Flaw::Short { symbols } => msg!(check_short, symbols, per_card),
                &Flaw::Long { symbols } => msg!(check_long, symbols, per_card),
                Flaw::SymbolTwice { symbol } => msg!(check_symbol_twice, symbol = quoted(symbol)),
                &Flaw::CardTwice { of } => msg!(check_card_twice, other = of),
            });
        }
        let other = |fault: &Fault| fault.cards[0] + fault.cards[1] - card;
        let others =
            |faults: &[&Fault]| first_few(faults.iter().map(|fault| other(fault)), MOST_NAMED);
        let faults = culprit.faults.iter().map(|&index| &self.faults[index]);
        let (apart, close): (Vec<&Fault>, Vec<&Fault>) = faults
            .filter(|fault| fault.shared.len() < per_card)
            .partition(|fault| fault.shared.is_empty());
        if !apart.is_empty() {
            said.push(msg!(check_shares_nothing, count = apart.len(), others = others(&apart)));
        }
        match close[..] {
            [] => {}
            [only] => {
                let symbols = all_of(only.shared.iter().map(|name| quoted(name)));
                said.push(msg!(check_shares_these, symbols, other = other(only)));
            }
            _ => said.push(msg!(check_shares_several, others = others(&close))),
        }
        let repair = self.repairs.iter().find(|repair| repair.card == card);
        said.extend(repair.map(|repair| msg!(check_repair, change = repair.message())));
        sentences(said).at(match lines.and_then(|lines| lines.get(card - 1)) {
            Some(&line) if line != card => msg!(check_card_at_line, card, line),
            _ => msg!(check_card, card),
        })
    }

    fn explain_completion(&self, text: &mut Explanation) {
        let full = full_size(self.per_card - 1);
        match self.completion {
            Some(Completion::Found) => {
                text.add(msg!(check_missing, cards = self.missing.len(), full));
                let row = |card: &Vec<String>| {
                    vec![Cell::label(in_a_row(card.iter().map(|name| self.shown(name))))]
                };
                text.add(Table::of(self.missing.iter().map(row)));
            }
            Some(Completion::Impossible) => text.add(msg!(check_never_full, full)),
            Some(Completion::GaveUp) => {
                text.add(msg!(check_gave_up, full, cards = full - self.cards))
            }
            _ => text.add(msg!(check_full)),
        }
    }

    fn shown(&self, name: &str) -> Value {
        match self.new_symbols.get(name) {
            Some(&number) => msg!(check_new_symbol, number).into(),
            None => printable(name).into(),
        }
    }
}

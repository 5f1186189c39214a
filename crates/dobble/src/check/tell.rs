//! A report in words.

use parlour_game::Explanation;
use parlour_game::words::{counted, listed, listed_briefly, printable, quoted};

use super::{Completion, Culprit, Fault, Flaw, Report};
use crate::plane::full_size;

const MOST_CULPRITS: usize = 20;
const MOST_NAMED: usize = 10;

impl Report {
    /// The verdict, and then the faults by the card that causes them, or the missing cards.
    /// Where the cards came from a file, `lines` has the line of each.
    pub fn explain(&self, lines: Option<&[usize]>) -> Explanation {
        let mut text = Explanation::default();
        let size =
            format!("{} cards of {}, over {} symbols", self.cards, self.per_card, self.symbols);
        if self.valid {
            text.say(format!("The deck is valid: {size}. Any two cards share exactly one symbol."));
            self.tell_completion(&mut text);
            return text;
        }
        let pairs = match self.faults.len() {
            0 => String::new(),
            1 => " 1 pair of cards does not share exactly one symbol.".into(),
            count if self.more => format!(
                " Over {count} pairs do not share exactly one symbol, and the check stopped there."
            ),
            count => format!(" {count} pairs of cards do not share exactly one symbol."),
        };
        text.say(format!(
            "The deck is not valid: {size}.{pairs} The cause lies in {}.",
            counted(self.culprits.len(), "card")
        ));
        let mut shown: Vec<&Culprit> = self.culprits.iter().take(MOST_CULPRITS).collect();
        shown.sort_by_key(|culprit| culprit.card);
        shown.into_iter().for_each(|culprit| text.say(self.tell_culprit(culprit, lines)));
        if self.culprits.len() > MOST_CULPRITS {
            text.say(format!(
                "{} more at fault; --json lists them all.",
                counted(self.culprits.len() - MOST_CULPRITS, "card")
            ));
        }
        let order = self.per_card - 1;
        if self.repairs.is_empty()
            && self.cards == full_size(order)
            && self.culprits.len() > order
            && (2..order).any(|factor| order.is_multiple_of(factor))
        {
            text.say(format!(
                "If the deck was made by arithmetic mod {order}, that is the cause: it works only for a prime. \
                 \"parlour dobble deck --per-card {}\" gives the largest right one.",
                self.per_card
            ));
        }
        text
    }

    fn tell_culprit(&self, culprit: &Culprit, lines: Option<&[usize]>) -> String {
        let card = culprit.card;
        let flaws = self.card_faults.iter().filter(|fault| fault.card == card).map(|fault| {
            match &fault.flaw {
                Flaw::Short { symbols } => format!(
                    "is short, with {} rather than {}",
                    counted(symbols, "symbol"),
                    self.per_card
                ),
                Flaw::Long { symbols } => {
                    format!("has {symbols} symbols rather than {}", self.per_card)
                }
                Flaw::SymbolTwice { symbol } => format!("has {} twice", quoted(symbol)),
                Flaw::CardTwice { of } => format!("is the same as card {of}"),
            }
        });
        let other = |fault: &Fault| fault.cards[0] + fault.cards[1] - card;
        let faults = culprit.faults.iter().map(|&index| &self.faults[index]);
        let (apart, close): (Vec<&Fault>, Vec<&Fault>) = faults
            .filter(|fault| fault.shared.len() < self.per_card)
            .partition(|fault| fault.shared.is_empty());
        let cards = |faults: &[&Fault]| {
            let numbers = listed_briefly(faults.iter().map(|fault| other(fault)), MOST_NAMED);
            format!("card{} {numbers}", if faults.len() == 1 { "" } else { "s" })
        };
        let apart = (!apart.is_empty()).then(|| format!("shares nothing with {}", cards(&apart)));
        let close = match close[..] {
            [] => None,
            [only] => Some(format!(
                "shares {} with {}",
                listed(only.shared.iter().map(|name| quoted(name)), "and"),
                cards(&close)
            )),
            _ => Some(format!("shares more than one symbol with {}", cards(&close))),
        };
        let line = lines.and_then(|lines| lines.get(card - 1)).filter(|&&line| line != card);
        let repair = self.repairs.iter().find(|repair| repair.card == card);
        format!(
            "Card {card}{} {}.{}",
            line.map_or_else(String::new, |line| format!(" (line {line})")),
            flaws.chain(apart).chain(close).collect::<Vec<_>>().join("; it "),
            repair.map_or_else(String::new, |repair| format!(" To mend it, {repair}."))
        )
    }

    fn tell_completion(&self, text: &mut Explanation) {
        let full = full_size(self.per_card - 1);
        match self.completion {
            Some(Completion::Found) => {
                let these = if self.missing.len() == 1 { "This card makes".into() } else { format!("These {} cards make", self.missing.len()) };
                text.say(format!("{these} it the full deck of {full}:"));
                text.draw(self.missing.iter().map(|card| printable(&card.join(", "))));
            }
            Some(Completion::Impossible) => text.say(format!("No cards can make it a full deck of {full} over as many symbols.")),
            Some(Completion::GaveUp) => text.say(format!(
                "A full deck has {full} cards. The search for the other {} gave up at its bound, so it is not known whether they exist.",
                full - self.cards
            )),
            _ => text.say("It is full: no card can be added."),
        }
    }
}

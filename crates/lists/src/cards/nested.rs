//! Finding a deck among nested lists, whatever else the file holds.

use super::labels::label;
use super::list::CardList;
use crate::data::{Data, Group};
use crate::tidy;

/// The keys under which a card has its symbols, and a symbol its name, the likeliest first.
const SYMBOLS: [&str; 8] =
    ["symbols", "symbole", "images", "pictures", "icons", "emojis", "items", "words"];
const NAME: [&str; 10] =
    ["name", "symbol", "label", "emoji", "text", "word", "id", "value", "image", "src"];

/// The decks among the groups inside `outer`, at any depth: the first, with any `others`. Where there
/// are not several, it is the group that is most like one.
pub(super) fn deck_within(outer: &Group<'_>) -> Option<CardList> {
    let mut decks = Vec::new();
    let all = find_decks(outer, "", &mut decks);
    let mut list = if decks.len() < 2 {
        best_within(outer)?
    } else {
        let first = decks.remove(0);
        CardList { others: decks, ..first }
    };
    list.note_unread(all);
    Some(list)
}

/// Adds each group that is surely meant as a deck, and counts all that have the shape of one. `name` is
/// what `outer` is called.
fn find_decks(outer: &Group<'_>, name: &str, decks: &mut Vec<CardList>) -> usize {
    let name = outer.field(&["name", "title"]).and_then(Data::text).unwrap_or(name);
    let (mut keys, mut count) = (outer.fields().map(|(key, _)| key), 0);
    for item in &outer.items {
        let key = keys.next().filter(|key| !["cards", "deck", "decks"].contains(key));
        let (Some(group), name) = (item.group(), key.unwrap_or(name)) else { continue };
        match deck_of(group) {
            Some(deck) if deck.cards.len() > 2 && deck.badness() <= 0.5 => {
                decks.push(CardList { name: tidy(name), ..with_names(deck, outer) });
                count += 1;
            }
            unsure => count += find_decks(group, name, decks).max(unsure.is_some().into()),
        }
    }
    count
}

fn best_within(outer: &Group<'_>) -> Option<CardList> {
    // A small list that happens to be a valid deck must not win over a large one with a slip.
    let merit = |deck: &CardList| {
        deck.cards.iter().map(Vec::len).sum::<usize>() as f64 * (1.05 - deck.badness())
    };
    let own = outer.groups().filter_map(|group| Some(with_names(deck_of(group)?, outer)));
    let decks = own.chain(outer.groups().filter_map(best_within));
    let rated = decks.map(|deck| (merit(&deck), deck));
    rated.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, deck)| deck)
}

/// The deck whose cards are this group's own items. Beside keys, it may hold a title and the like.
pub(super) fn deck_of(group: &Group<'_>) -> Option<CardList> {
    let cards: Vec<&Group<'_>> = if group.has_keys() {
        group.fields().filter_map(|(_, item)| item.group()).collect()
    } else {
        group.items.iter().map(Data::group).collect::<Option<_>>()?
    };
    let symbols: Vec<Vec<&str>> =
        cards.iter().map(|card| symbols_of(card)).collect::<Option<_>>()?;
    if symbols.is_empty() || group.has_keys() && symbols.len() < 2 {
        return None;
    }
    let mut deck = CardList::of(symbols.into_iter().map(Vec::into_iter));
    for name in &mut deck.symbols {
        *name = tidy(name);
    }
    let lines: Vec<usize> = cards.iter().map(|card| card.line).collect();
    deck.lines = lines.is_sorted_by(|above, below| above < below).then_some(lines);
    Some(deck)
}

fn symbols_of<'a>(card: &'a Group<'_>) -> Option<Vec<&'a str>> {
    if !card.has_keys() {
        let listed = card.items.iter().map(name_of).collect::<Option<_>>();
        // A card may also be its number and then its list, as in `Card(1, [a, b, c])`.
        let mut lists = card.groups();
        return listed.or_else(|| symbols_of(lists.next().filter(|_| lists.next().is_none())?));
    }
    match card.field(&SYMBOLS) {
        Some(Data::Group(list)) => symbols_of(list),
        Some(Data::Text(text)) => Some(text.split([',', ';', '|']).map(str::trim).collect()),
        None => {
            card.groups().filter_map(symbols_of).max_by_key(Vec::len).or_else(|| numbered(card))
        }
    }
}

/// The symbols of a card that has a key for each, as `symbol1` and `symbol2`.
fn numbered<'a>(card: &'a Group<'_>) -> Option<Vec<&'a str>> {
    let fields = card.fields().filter(|(key, _)| label(key).is_some());
    let symbols: Vec<&str> = fields.map(|(_, item)| name_of(item)).collect::<Option<_>>()?;
    (symbols.len() > 1).then_some(symbols)
}

fn name_of<'a>(symbol: &'a Data<'_>) -> Option<&'a str> {
    match symbol {
        Data::Text(text) => Some(text),
        Data::Group(object) if object.has_keys() => {
            object.field(&NAME).filter(|_| object.field(&SYMBOLS).is_none())?.text()
        }
        // This is a call such as `Symbol("cat")`.
        Data::Group(call) => call.items.first().filter(|_| call.items.len() == 1)?.text(),
    }
}

/// Gives numbered symbols the names that stand in a list beside the deck.
fn with_names(mut deck: CardList, outer: &Group<'_>) -> CardList {
    let Some(names) = outer.field(&["names", "symbols"]).and_then(Data::group) else { return deck };
    let first = usize::from(deck.symbols.iter().all(|symbol| symbol != "0"));
    let name = |symbol: &String| {
        let index = symbol.parse::<usize>().ok()?.checked_sub(first)?;
        names.items.get(index).and_then(name_of).map(tidy)
    };
    let named = deck.symbols.iter().map(|symbol| name(symbol).unwrap_or_else(|| symbol.clone()));
    let named: Vec<String> = named.collect();
    deck.rename(&named);
    deck
}

//! Articles that have a column of their own, and belong before their nouns.

use parlour_words::{Setting, msg};

use super::table::Role;
use crate::content::Record;
use crate::notes::guess;
use crate::row::Row;

const ARTICLES: &str =
    "der die das le la les l' l’ un une el los las il lo i gli o a os as an the de het en ett";

/// Puts the articles of a column before the words beside them. With words on both sides, nothing says
/// which are their nouns, so such a column stays as it is.
pub(super) fn join(rows: &mut [Row], roles: &[Role], record: &mut Record) {
    let mut body: Vec<&mut Row> = rows
        .iter_mut()
        .zip(roles)
        .filter(|(_, role)| **role == Role::Words)
        .map(|(row, _)| row)
        .collect();
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_letters =
        |&column: &usize| body.iter().any(|row| row.cell(column).contains(char::is_alphabetic));
    let lettered: Vec<usize> = (0..width).filter(has_letters).collect();
    let (articles, nouns) = match lettered[..] {
        [first, second, ..] if has_articles(&body, first) => (first, second),
        [.., before, last] if has_articles(&body, last) => (last, before),
        _ => return,
    };
    for row in
        body.iter_mut().filter(|row| !row.cell(articles).is_empty() && !row.cell(nouns).is_empty())
    {
        let article = std::mem::take(&mut row.cells[articles]);
        let space = if article.ends_with(['\'', '’']) { "" } else { " " };
        row.cells[nouns].insert_str(0, &(article + space));
    }
    let note = msg!(list_articles, column = articles + 1, nouns = nouns + 1);
    record.notes.push(guess(note, Setting::Columns));
}

/// Whether a column has only articles, and some of them more than once, as a list of letters has not.
fn has_articles(body: &[&mut Row], column: usize) -> bool {
    let cells = body.iter().map(|row| row.cell(column).to_lowercase());
    let mut cells: Vec<String> = cells.filter(|cell| !cell.is_empty()).collect();
    let count = cells.len();
    cells.sort();
    cells.dedup();
    count * 2 > body.len()
        && cells.len() < count
        && cells.iter().all(|cell| ARTICLES.split(' ').any(|article| article == cell))
}

//! Telling a title and a header from the words below them.

use parlour_words::{Message, Setting};

use crate::notes::{guess, took_line};
use crate::row::Row;
use crate::same_word_key;

const MOST_TITLE_ROWS: usize = 4;

/// What people call a column of words, and the languages that they most often learn.
const HEADINGS: &str = "word words name names symbol symbols term terms text item items vocabulary \
    vocab translation meaning definition question answer picture emoji label pupil student first-name \
    last-name surname wort wörter vokabel vokabeln begriff übersetzung vorname nachname mot mots nom \
    prénom traduction palabra palabras nombre traducción parola parole nome woord woorden naam слово \
    слова переклад перевод english german french spanish italian dutch portuguese polish ukrainian \
    russian latin greek arabic chinese japanese korean turkish welsh irish swedish englisch deutsch \
    französisch spanisch italienisch latein anglais français allemand espagnol inglés español francés \
    alemán inglese italiano engels nederlands português polski angielski українська англійська русский \
    английский svenska türkçe";
/// These make a header only together, since a list may well start with one of them.
const SIDE_HEADINGS: &str = "# no no. nr nr. number id front back en de fr es it nl notes class";

fn is_among(list: &str, cell: &str) -> bool {
    let key = same_word_key(cell.trim_end_matches(':')).replace([' ', '_'], "-");
    let stem = key.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '-');
    list.split(' ').any(|heading| heading == stem)
}

fn is_heading(cell: &str) -> bool {
    is_among(HEADINGS, cell)
        || cell.split(' ').count() == 2 && cell.split(' ').all(|word| is_among(HEADINGS, word))
}

fn starts_upper(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

/// Whether `row` passes a test that few rows of the body pass.
fn stands_out(row: &Row, body: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    test(row) && body.iter().filter(|other| test(other)).count() * 4 <= body.len()
}

fn is_header(row: &Row, body: &[Row]) -> bool {
    let all_known = row.filled().all(|cell| is_heading(cell) || is_among(SIDE_HEADINGS, cell));
    if stands_out(row, body, |row| row.filled().any(is_heading)) {
        all_known || row.filled().all(starts_upper)
    } else {
        all_known && row.filled().count() > 1
    }
}

/// Above a table, a title is a cell alone. So is half a pair, but that is a plain word.
fn title_of_table(rows: &[Row]) -> usize {
    let alone = rows.iter().take_while(|row| row.filled().count() == 1).count();
    let is_phrase = |row: &Row| starts_upper(&row.text()) || row.text().contains(' ');
    let is_title =
        rows[..alone].iter().any(is_phrase) || is_header(&rows[alone], &rows[alone + 1..]);
    if alone <= MOST_TITLE_ROWS && is_title { alone } else { 0 }
}

/// Above a single column, a title is marked as one, or is set apart and looks unlike the words.
fn title_of_column(rows: &[Row]) -> usize {
    let words = |row: &Row| row.text().split(' ').count();
    let has_gap = |pair: &[Row]| pair[1].line > pair[0].line + 1;
    let is_marked = |row: &Row| {
        row.text().len() > 2 && (row.text().ends_with(':') || row.text().starts_with("# "))
    };
    let is_title = |&count: &usize| {
        let (title, body) = rows.split_at(count);
        let set_apart = has_gap(&rows[count - 1..])
            && body.windows(2).filter(|pair| has_gap(pair)).count() * 4 <= body.len();
        let unlike_words = |row: &Row| {
            stands_out(row, body, |other| starts_upper(&other.text()))
                || stands_out(row, body, |other| words(other) >= words(row))
        };
        title.iter().all(|row| set_apart && unlike_words(row) || stands_out(row, body, is_marked))
    };
    (1..rows.len().saturating_sub(1).min(MOST_TITLE_ROWS + 1)).rfind(is_title).unwrap_or(0)
}

/// Takes a title and a header off the top, and says whether there was a header.
pub(crate) fn strip(rows: &mut Vec<Row>, header: Option<bool>, notes: &mut Vec<Message>) -> bool {
    if header == Some(false) {
        return false;
    }
    let mut passed = |row: Row, what| notes.push(guess(took_line(&row, what), Setting::HeaderNo));
    let is_table = rows.iter().filter(|row| row.filled().count() > 1).count() * 2 > rows.len();
    let mut title = if is_table { title_of_table(rows) } else { title_of_column(rows) };
    // In a single column, the header that the user speaks of may be what looked like a title.
    if header == Some(true)
        && !is_table
        && title > 0
        && !is_header(&rows[title], &rows[title + 1..])
    {
        title -= 1;
    }
    rows.drain(..title).for_each(|row| passed(row, "title"));
    let has_header = rows.split_first().is_some_and(|(first, body)| {
        header.unwrap_or_else(|| !body.is_empty() && is_header(first, body))
    });
    if has_header {
        passed(rows.remove(0), "header");
    }
    has_header
}


### Reading word lists and decks. Most of these follow the name of the file.

## Refusals

list_too_large = The file is past the limit of { $limit } for a list.
list_too_many = { $what ->
    [lines] The file is past the limit of { $limit } lines.
    [cells] The file is past the limit of { $limit } cells.
   *[words] The file is past the limit of { $limit } words.
}
list_not_text = { $format ->
    [pdf] This is a PDF.
    [rich_text] This is rich text (RTF).
    [old_office] This is an old or password-protected Office file.
    [archive] This is a document or archive of another kind.
   *[binary] This is not text.
} Save the list as plain text, CSV or xlsx.
list_bad_text = Line { $line } is not valid { $encoding }. Save the file as UTF-8.
list_name_encoding = Or name its encoding with { $setting }.
list_unknown_encoding = { $name } is not an encoding. Try utf-8, utf-16, windows-1252, windows-1251 or macintosh.
list_bad_workbook = The workbook is damaged. Save it again as xlsx or CSV.
list_no_such_sheet = The workbook has no such sheet.
list_choose_sheet = Set { $setting } to a number from 1 to { $sheets }.
# What the next messages are about.
list_line = Line { $line }, { $text }
list_open_quote = This quotation mark is never closed. Close it or take it out.
list_cell_error = A cell of the sheet { $sheet } holds an error. Mend its formula.
list_other_sheet = Or choose another sheet with { $setting }.
list_no_column = There is no column { $column }.
list_half_a_pair = A pair needs two words, in two columns or as in cat;Katze.
list_not_a_tick = Column { $column } is neither a tick (1 or x) nor empty.
list_not_ticks = Mend it, or use { $setting }.
list_numbers_or_symbols = The first column counts up, so it may hold the cards' numbers or their first symbols.
    Neither makes a deck.
list_say_which_column = Set { $setting } to 2 if they are numbers, or to 1 if they are symbols.

## How a file was read

list_encoding = The text was read as { $encoding }.
list_sheet = Sheet { $sheet }, { $name }, was read.
list_took_line = { $what ->
    [header] Line { $line }, { $text }, was taken for a header.
    [unnumbered] Line { $line }, { $text }, was taken for a title, as it has no number or bullet.
    [remark] Line { $line }, { $text }, was taken for a remark.
    [totals] Line { $line }, { $text }, was taken for totals.
    [odd_card] Line { $line }, { $text }, was taken for a card, though it is like no other.
   *[title] Line { $line }, { $text }, was taken for a title.
}
list_took_column = { $what ->
    [header] Column { $column }, { $text }, was taken for a header.
    [remark] Column { $column }, { $text }, was taken for a remark.
    [odd_card] Column { $column }, { $text }, was taken for a card, though it is like no other.
   *[title] Column { $column }, { $text }, was taken for a title.
}
list_first_column = Only the first of { $columns } columns was taken.
list_use_columns = { EDGE() ->
    [terminal] { $column } takes another, and { $pairs } takes two.
   *[page] To use two, turn on { $pairs } and add the list again.
}
list_first_two_columns = The first two columns were taken, though line { $line } has more.
list_row_numbers = The first column was taken for row numbers.
list_json = The cards were read from JSON.
list_card_labels = The label before each card was passed over.
list_separator = { $mark ->
    [tab] Each line was split at every tab.
    [semicolon] Each line was split at every semicolon.
    [bar] Each line was split at every bar.
    [comma] Each line was split at every comma.
    [spaces] Each line was split at every run of spaces.
    [nothing] No line was split.
   *[space] Each line was split at every space.
}
list_prose = The text from line { $line } on was passed over.
list_ticks = { $in_columns ->
    [yes] The file was read as a table of ticks, with a card in each column.
   *[no] The file was read as a table of ticks, with a card in each row.
}
list_labels = Column { $column } was taken for labels.
list_cards_in_columns = Each column was taken for a card.
list_other_headings = What stands under { $headings } was taken for the cards' numbers or remarks.
list_card_numbers = { $is_turned ->
    [yes] The first row was taken for the cards' numbers.
   *[no] The first column was taken for the cards' numbers.
}
list_counting_symbols = { $is_turned ->
    [yes] The first row was taken for symbols, though it counts up.
   *[no] The first column was taken for symbols, though it counts up.
}

### Model-translated from ../en/lists.ftl, which explains the arguments.

## Refusals

list_too_large = Die Datei ist größer als die { $limit }, die für eine Liste erlaubt sind.
list_too_many = { $what ->
    [lines] Die Datei hat mehr als die erlaubten { $limit } Zeilen.
    [cells] Die Datei hat mehr als die erlaubten { $limit } Zellen.
   *[words] Die Datei hat mehr als die erlaubten { $limit } Wörter.
}
list_not_text = { $format ->
    [pdf] Das ist ein PDF.
    [rich_text] Das ist formatierter Text (RTF).
    [old_office] Das ist eine alte Office-Datei oder eine mit Passwort.
    [archive] Das ist eine andere Art von Dokument oder Archiv.
   *[binary] Das ist kein Text.
} Speichere die Liste als einfachen Text, CSV oder xlsx.
list_bad_text = Zeile { $line } ist kein gültiges { $encoding }. Speichere die Datei als UTF-8.
list_name_encoding = Ihre Kodierung lässt sich auch angeben: { $setting }.
list_unknown_encoding = { $name } ist keine Kodierung. Versuche utf-8, utf-16, windows-1252, windows-1251 oder
    macintosh.
list_bad_workbook = Die Arbeitsmappe ist beschädigt. Speichere sie noch einmal als xlsx oder CSV.
list_no_such_sheet = Dieses Tabellenblatt gibt es in der Arbeitsmappe nicht.
list_choose_sheet = Stelle { $setting } auf eine Zahl von 1 bis { $sheets }.
list_line = Zeile { $line }, { $text }
list_open_quote = Dieses Anführungszeichen wird nie geschlossen. Schließe es oder lösche es.
list_cell_error = In einer Zelle im Tabellenblatt { $sheet } steht ein Fehler. Korrigiere ihre Formel.
list_other_sheet = Ein anderes Tabellenblatt wählt { $setting }.
list_no_column = Es gibt keine Spalte { $column }.
list_half_a_pair = Ein Paar braucht zwei Wörter, zum Beispiel Katze;cat. Ergänze das zweite
    und füge die Liste noch einmal hinzu.
list_not_a_tick = Spalte { $column } ist weder ein Kreuz (1 oder x) noch leer.
list_not_ticks = Korrigiere das. Sonst hilft { $setting }.
list_numbers_or_symbols = Die erste Spalte zählt aufwärts. Das können die Nummern der Karten sein oder ihre ersten
    Symbole. Beides ergibt keinen Kartensatz.
list_say_which_column = Stelle { $setting } auf 2, wenn es Nummern sind, oder auf 1, wenn es Symbole sind.

## How a file was read

list_encoding = Der Text wurde als { $encoding } gelesen.
list_sheet = Gelesen wurde Tabellenblatt { $sheet }, { $name }.
list_took_line = { $what ->
    [header] Zeile { $line }, { $text }, gilt als Kopfzeile.
    [unnumbered] Zeile { $line }, { $text }, gilt als Titel, denn davor steht keine Nummer und kein Punkt.
    [remark] Zeile { $line }, { $text }, gilt als Bemerkung.
    [totals] Zeile { $line }, { $text }, gilt als Summe.
    [odd_card] Zeile { $line }, { $text }, gilt als Karte, obwohl sie zu keiner anderen passt.
   *[title] Zeile { $line }, { $text }, gilt als Titel.
}
list_took_column = { $what ->
    [header] Spalte { $column }, { $text }, gilt als Beschriftung.
    [remark] Spalte { $column }, { $text }, gilt als Bemerkung.
    [odd_card] Spalte { $column }, { $text }, gilt als Karte, obwohl sie zu keiner anderen passt.
   *[title] Spalte { $column }, { $text }, gilt als Titel.
}
list_first_column = Von { $columns } Spalten wurde nur die erste genommen.
list_use_columns = { EDGE() ->
    [terminal] { $column } nimmt eine andere, und { $pairs } nimmt zwei.
   *[page] Willst du zwei? Dann schalte { $pairs } ein und füge die Liste noch einmal hinzu.
}
list_first_two_columns = Die ersten zwei Spalten wurden genommen, obwohl Zeile { $line } mehr hat.
list_row_numbers = Die erste Spalte gilt als Nummerierung.
list_json = Die Karten wurden aus JSON gelesen.
list_card_labels = Die Beschriftung vor jeder Karte wurde übersprungen.
list_separator = { $mark ->
    [tab] Jede Zeile wurde an den Tabulatoren getrennt.
    [semicolon] Jede Zeile wurde an den Semikolons getrennt.
    [bar] Jede Zeile wurde an den senkrechten Strichen getrennt.
    [comma] Jede Zeile wurde an den Kommas getrennt.
    [spaces] Jede Zeile wurde dort getrennt, wo mehrere Leerzeichen stehen.
    [nothing] Keine Zeile wurde getrennt.
   *[space] Jede Zeile wurde an den Leerzeichen getrennt.
}
list_prose = Der Text ab Zeile { $line } wurde übersprungen.
list_ticks = { $in_columns ->
    [yes] Die Datei wurde als Tabelle mit Kreuzen gelesen, mit einer Karte in jeder Spalte.
   *[no] Die Datei wurde als Tabelle mit Kreuzen gelesen, mit einer Karte in jeder Zeile.
}
list_labels = Spalte { $column } gilt als Beschriftung.
list_cards_in_columns = Jede Spalte gilt als eine Karte.
list_other_headings = Was unter { $headings } steht, gilt als Nummer der Karte oder als Bemerkung.
list_card_numbers = { $is_turned ->
    [yes] In der ersten Zeile stehen wohl die Nummern der Karten.
   *[no] In der ersten Spalte stehen wohl die Nummern der Karten.
}
list_counting_symbols = { $is_turned ->
    [yes] In der ersten Zeile stehen wohl Symbole, obwohl sie aufwärts zählt.
   *[no] In der ersten Spalte stehen wohl Symbole, obwohl sie aufwärts zählt.
}

### Model-translated from ../en/requests.ftl, which explains the arguments.

request_unreadable = Parlour hat diese Anfrage nicht verstanden.
request_failed = Das hat Parlour nicht geschafft. Deine übrige Arbeit ist sicher.
request_too_large = Das ist mehr als die { $limit }, die auf einmal erlaubt sind. Füge die Bilder als Ordner oder in
    kleineren Teilen hinzu.
request_lacks_file = Ein Bild fehlt. Füge es noch einmal hinzu.
request_unknown_language = Die Sprache { $code } hat Parlour nicht.
request_past_limit = { $what ->
    [cards_in_game] In einem Spiel sind höchstens { $limit } Karten erlaubt.
    [calls] In einem Spiel sind höchstens { $limit } Versuche erlaubt.
    [per_card] Auf dieser Seite sind höchstens { $limit } Symbole pro Karte erlaubt.
    [deals] In einem Spiel sind höchstens { $limit } Runden erlaubt.
    [heaps] Auf dieser Seite sind höchstens { $limit } Haufen erlaubt.
    [plotted] Auf dieser Seite sind höchstens { $limit } Haufen erlaubt. Die Kommandozeile schafft mehr.
    [moves] In einem Spiel sind höchstens { $limit } Züge erlaubt.
    [puzzles] Das sind mehr als die erlaubten { $limit } Rätsel auf einmal.
    [edits] Auf einmal sind höchstens { $limit } Änderungen erlaubt.
    [cards] Auf einmal sind höchstens { $limit } Karten erlaubt.
    [cells] Auf dieser Seite darf eine Liste höchstens { $limit } Zellen haben.
    [faces] Auf einmal sind höchstens { $limit } Ansichten erlaubt.
    [files] Auf einmal sind höchstens { $limit } Dateien erlaubt.
    [width] Auf dieser Seite darf eine Karte höchstens { $limit } Millimeter breit sein.
    [saved] Ein gespeicherter Kartensatz darf höchstens { $limit } MiB groß sein. Entferne ein paar Bilder.
    [matches] Für eine Klasse sind höchstens { $limit } Kartenpaare erlaubt.
    [setting] Eine Einstellung in einem Raum hat höchstens { $limit } Zeichen.
   *[pictures] Es sind höchstens { $limit } Bilder erlaubt.
}
server_one_host = Eine Anfrage nennt genau einen Host.
server_foreign = Nur die eigene Seite von Parlour darf fragen.
server_no_such_page = Diese Seite gibt es nicht.
server_wrong_method = Benutze { $methods }.

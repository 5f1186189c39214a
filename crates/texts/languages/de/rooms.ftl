### What a room, or its server, says to a device.

room_unknown = Es gibt keinen Raum mit diesem Code. Prüfe ihn, oder frag, ob der Raum geschlossen wurde.
room_closed = Der Raum wurde geschlossen.
room_removed = Du bist nicht mehr in diesem Raum.
room_locked = Dieser Raum ist gesperrt. Wer ihn geöffnet hat, kann ihn wieder freigeben.
room_full = Dieser Raum ist voll. Er hat Platz für { $limit } Personen.
room_needs_name = Wie heißt du?
room_name_length = Ein Name hat 1 bis { $limit } Buchstaben.
room_name_unclear = An diesem Namen erkennen die anderen dich nicht. Wähle einen anderen.
room_name_taken = In diesem Raum heißt schon jemand { $name }. Häng einen Buchstaben an deinen Namen. Wenn
    du das auf einem anderen Gerät bist, lass dich dort aus dem Raum entfernen.
room_other_tab = Du bist jetzt in einem anderen Tab in diesem Raum.
room_members_only = Das darf nur sehen, wer im Raum ist.
room_only_opener = Das darf nur, wer den Raum geöffnet hat.
room_opener_stays = Wer den Raum geöffnet hat, bleibt darin und kann ihn schließen.
room_under_way = Das Spiel ist noch nicht zu Ende.
room_moved_on = Das Spiel ist schon weiter. Schau noch einmal hin.
room_answer_first = Dein Gegner möchte gerade einen Zug zurücknehmen. Antworte zuerst darauf.
room_too_few = Es sind noch nicht genug Spieler da.
room_news_gone = { $is_removed ->
    [yes] { $name } wurde aus dem Raum entfernt.
   *[no] { $name } hat den Raum verlassen.
}
room_news_ended = Das Spiel wurde beendet.
room_no_deck = Dieser Raum hat keinen Kartensatz. Wähle einen für Dobble.
room_deck_too_large = Der Kartensatz ist größer als die { $limit }, die in einem Raum erlaubt sind. Nimm weniger
    Symbole.
room_only_linked_decks = Dieser Server nimmt nur eingebaute Kartensätze und solche, die in einen Link passen.
room_too_slow = Das würde hier zu lange dauern. Parlour auf deinem eigenen Computer hat diese Grenze nicht.
room_busy = Der Server ist beschäftigt. Versuch es gleich noch einmal.
room_no_space = Der Server hat keinen Platz für noch einen Raum. Schließe einen, oder versuch es später.
room_not_stored = Der Server konnte diesen Raum nicht speichern. Vielleicht ist seine Festplatte voll. Schaffe Platz,
    oder nimm einen kleineren Kartensatz.
room_too_many_opened = Aus deinem Netz wurden zu viele Räume geöffnet. Versuch es in einer Minute noch einmal.
room_too_many_tries = Aus deinem Netz kamen zu viele falsche Codes. Warte eine Minute und prüfe den Code.
room_too_fast = Dieses Gerät hat zu schnell zu viel gesendet.
room_bad_message = Der Server konnte eine Nachricht nicht lesen. Jede ist JSON von bis zu { $limit } Bytes.
room_not_here = Räume lassen sich hier nur an dem Computer öffnen, auf dem Parlour läuft.
room_needs_consent = Ein Raum öffnet diesen Computer für die Geräte in seinem Netz. Dem musst du zustimmen.
room_cannot_listen = Parlour bekommt die Adresse { $address } nicht: { $cause }.
room_no_folder = Es gibt keinen Ordner für die Räume. Nenne einen in PARLOUR_DATA.
room_store_in_use = Ein anderes Parlour speichert seine Räume in { $path }. Beende es, oder nenne in PARLOUR_DATA einen
    anderen Ordner.
room_store_later = Der Raum in { $path } ist von einem neueren Parlour und bleibt für dieses liegen.
room_store_failed = In { $path } lassen sich keine Räume speichern: { $cause }.
report_column = { $choice ->
    [symbol] Symbol
    [pupils] Kinder, die es hatten
    [missed] Kinder mit Fehler
    [wrong] Falsche Antworten
    [seconds] Sekunden (Median)
   *[names] Fehler bei
}
puzzle_column = { $choice ->
    [puzzle] Rätsel
    [pupils] Beantwortet von
    [missed] Falsch gelöst von
    [commonest] Häufigster falscher Zug
    [solution] Lösung
   *[names] Namen
}

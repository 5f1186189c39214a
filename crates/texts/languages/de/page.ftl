### Model-translated from ../en/page.ftl, which explains the arguments.

## Every screen

sections = Bereiche
language = Sprache
language_not_loaded = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
screen_not_loaded = Diese Ansicht ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.
tagline = Spiele, in denen Mathe steckt
home_play = Jetzt spielen
home_play_blurb = Diese zwei Karten haben ein Symbol gemeinsam. Findest du es zuerst?
home_turns = Nachdenken und abwechselnd ziehen
home_spotting = Hinsehen und schnell sein
home_more = Mit anderen oder nach eigenen Regeln
progress_steps = Kurs: { $done } von { $all } Schritten
progress_about = Dein Fortschritt bleibt in diesem Browser.
progress_save = Fortschritt speichern
progress_restore = Fortschritt laden
progress_restored = Der Fortschritt aus der Datei ist zu dem in diesem Browser hinzugekommen.
progress_unreadable = Das ist keine vollständige Datei aus „Fortschritt speichern“, darum wurde nichts geändert.
progress_later = Diese Datei stammt aus einem späteren Parlour, darum wurde nichts geändert.
progress_not_kept = Dieser Browser hat nicht alles behalten. Sein Speicher ist vielleicht voll oder abgeschaltet.
credit = Eingebaute Symbole: Twemoji, © Twitter, Inc. und andere, CC BY 4.0; Material Design Icons, Apache 2.0.
    Schriften: DejaVu Sans, Inter, KaTeX.
close = Schließen
cancel = Abbrechen
undo = Rückgängig
redo = Wiederherstellen
rules = Regeln
card_numbered = Karte { $card }
button_for = { $label }: { $name }
setting_elsewhere = { EDGE() ->
    [served] { $flag } in der Kommandozeile
   *[hosted] { $flag } im installierten Parlour
}
server_silent = Parlour antwortet nicht. Starte es neu.
browser_too_old = Dieser Browser ist zu alt für Parlour. Es braucht mindestens Safari 16.4, Firefox 115 oder Chrome
    111.
link_unknown = Dieser Link führt zu keiner Seite von Parlour.
page_failed = Im Browser ist etwas schiefgegangen ({ $cause }). Versuche es noch einmal oder lade die Seite neu.
field_needs_number = { $whole ->
    [yes] Schreibe eine ganze Zahl von { $least } bis { $most }.
   *[no] Schreibe eine Zahl von { $least } bis { $most }.
}
field_needs_seed = Schreibe eine ganze Zahl mit höchstens 19 Ziffern.
field_needs_paper = Schreibe eine Breite und eine Höhe, zum Beispiel 100x150mm.
title = { $choice ->
    [dobble] Dobble
    [make] Basteln
    [plane] So funktioniert Dobble
    [values] Grundy-Werte
    [rule] Dein eigenes Spiel
    [learn] Lernen
    [puzzles] Rätsel
    [deck] Ein Kartensatz für dich
    [together] Zusammen spielen
    [room] Raum
   *[check] Kartensatz prüfen
}
blurb = { $choice ->
    [dobble] Je zwei Karten haben ein Symbol gemeinsam. Finde es zuerst, in fünf verschiedenen Spielen.
    [together] { EDGE() ->
        [hosted] Verschicke deinen Zug oder deine Bestzeit als Link.
       *[served] Alle spielen am eigenen Handy oder Tablet: zu zweit, als Familie oder als ganze Klasse.
    }
    [make] Mach aus deinen Bildern oder Wörtern Karten zum Ausdrucken.
    [rule] Schreib die Regeln in ein paar Zeilen Python, sieh das Muster der Werte und spiel es.
   *[plane] Sieh dir die Linien im Gitter an, durch die sich je zwei Karten genau einmal treffen.
}

## The static site

site_credits = Alle Quellen.
site_private = Deine Bilder und Wörter bleiben in diesem Browser.
site_keeping = Der Rest wird geladen, damit es auch ohne Internet geht …
site_kept = Geht jetzt auch ohne Internet.
site_not_kept = Dieser Browser hat die Seite nicht gespeichert. Sie braucht also Internet.
site_insecure = Damit es ohne Internet geht, braucht diese Seite eine https-Adresse.
site_not_loaded = Dieser Teil von Parlour ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
    Oder nimm einen neueren Browser.
site_failed = Das hat der Browser nicht geschafft. Wahrscheinlich reicht der Speicher nicht. Deine Arbeit ist sicher.
    Versuche etwas Kleineres oder installiere Parlour.

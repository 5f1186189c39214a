own_lead = Schreib die Regeln eines Spiels in ein paar Zeilen Python. Parlour berechnet, wer gewinnt, und spielt es
    gegen dich.
own_example = Beginnen mit
own_examples = { $choice ->
    [wythoff] Wythoffs Spiel, mit zwei Haufen
    [taking] 1, 3 oder 4 nehmen
    [splitting] Einen Haufen ungleich teilen
    [euclid] Euklids Spiel
    [points] Münzen um Punkte
    [cycles] Ein Spiel mit Kreisen
    [earlier] Der zuletzt ersetzte Text
   *[opened] Die geöffnete Datei oder der Link
}
own_rules = Die Regeln
own_run = Ausführen
own_stop = Anhalten
own_save = Als Datei speichern
own_open = Datei öffnen
own_restore = Meine Änderungen verwerfen
own_how_title = So schreibst du Regeln
own_how = Schreib @game über eine Funktion. Ein Aufruf davon ist eine Stellung, und jedes yield liefert eine Stellung,
    zu der ein Zug führt. + verbindet Teile, die nebeneinander gespielt werden, und NOTHING bleibt übrig, wenn nichts
    mehr da ist.
own_how_more = Unter @game(scored=True) liefert yield erst die Punkte und dann die Stellung. Unter @game(cycles=True)
    darf das Spiel ewig dauern. Du kannst ganze Zahlen, Tupel und Listen verwenden, dazu def, if, for und while.
own_table = Die Tabelle
own_game = Spiel
own_to = Bis
own_no_table = Nur ein Spiel mit einer oder zwei Zahlen hat eine Tabelle. Du kannst dieses trotzdem spielen und danach
    fragen.
own_legend = { $shows ->
    [values] Das sind Grundy-Werte. Die dunklen Stellungen sind verloren. Tippe auf eine, um von dort zu spielen.
    [margins] Mit so vielen Punkten gewinnt, wer am Zug ist. Die dunklen Stellungen sind verloren. Tippe auf eine, um
        von dort zu spielen.
   *[outcomes] Die dunklen Stellungen sind verloren, die hellen gewonnen und goldene unentschieden. Tippe auf eine, um
        von dort zu spielen.
}
own_axes = Nach unten läuft { $down }, nach rechts { $across }.
own_table_cut = Ein Gitter endet bei { $to }.
own_picture = Die Stellungen von 0 bis { $to } als farbiges Gitter
own_outcome_letter = { $outcome ->
    [win] G
    [draw] U
   *[loss] V
}
own_play = Spielen
own_position = Stellung
own_other_move = Weitere Züge: { $count }. Tippe die neue Stellung ein
own_move = Ziehen
own_question = Frag mit value, outcome, lost, winning oder margin
own_ask = Fragen
own_link = Ein Link zu diesem Spiel

own_question_misere = Eine Frage gilt dem normalen Spiel, außer sie hat misere=True.
own_not_rules = Diese Datei ist kein Text, oder sie ist für die Regeln eines Spiels viel zu groß.

### Model-translated from ../en/games.ftl, which explains the arguments.

game_over = Das Spiel ist vorbei.
not_provable = Diese Stellung ist zu groß, um sie exakt zu lösen.
match_round_unfinished = Das Spiel ist noch nicht zu Ende.
prospect = { $outcome ->
    [win] Damit gewinnst du.
    [draw] Damit hältst du das Unentschieden.
   *[loss] Gegen perfektes Spiel verliert auch dieser Zug.
}
prospect_with_points = { $wins ->
    [yes] Damit gewinnst du mit einem Vorsprung von { $points }.
   *[no] Gegen perfektes Spiel verliert auch dieser Zug, mit einem Rückstand von { $points }.
}
prospect_unproven = Das sieht gut aus, ist aber nicht bewiesen.

## The review of a game

review_lesson = So stand es vor Zug { $number }.
review_mistake = { $which ->
    [first] Der erste Fehler war Zug { $number } ({ $player }).
    [last] Der letzte Fehler war Zug { $number } ({ $player }).
    [only_proven] Der einzige bewiesene Fehler war Zug { $number } ({ $player }).
   *[only] Der einzige Fehler war Zug { $number } ({ $player }).
} Richtig war: { $better }.
review_no_mistake = { $is_proven ->
    [yes] Kein Zug hat geändert, wer gewinnt. Das stand von Anfang an fest.
   *[no] Von den Zügen, die sich prüfen ließen, hat keiner geändert, wer gewinnt.
}
review_costliest = Ein Fehler ist ein Zug, der ändert, wer gewinnt. Von den anderen Zügen hat Zug { $number }
    ({ $player }) am meisten gekostet: { $points ->
        [one] { $points } Punkt.
       *[other] { $points } Punkte.
    }
remark_win_to_draw = Fehler: Aus dem Sieg wird ein Unentschieden.
remark_win_to_loss = Fehler: Aus dem Sieg wird eine Niederlage.
remark_draw_to_loss = Fehler: Aus dem Unentschieden wird eine Niederlage.
remark_same_outcome = { $wins ->
    [yes] Immer noch ein Sieg.
   *[no] Immer noch eine Niederlage.
}
remark_best = { $outcome ->
    [win] Bester Zug: Damit kann man sicher gewinnen.
    [draw] Bester Zug: Damit bleibt es unentschieden.
   *[loss] Bester Zug, aber gegen perfektes Spiel reicht das nicht.
}
remark_unproven = Nicht bewiesen.
remark_cost = { $points ->
    [one] Das kostet { $points } Punkt.
   *[other] Das kostet { $points } Punkte.
}
remark_better = Besser: { $better }.

## A match

match_not_your_seat = Auf diesem Platz spielt kein Mensch.
match_not_your_turn = Der andere Spieler ist am Zug.
match_nothing_to_undo = Es gibt keinen Zug, der sich rückgängig machen lässt.
match_no_move = In dieser Stellung könnte niemand ziehen. Gib eine an, in der es mehr zu spielen gibt.

## Puzzles

puzzle_answers = Der Gewinnzug: { $moves }.
puzzle_reason_for_first = Darum gewinnt der erste: { $reason }
puzzle_sample_line = Danach verliert jede Antwort. Auf „{ $reply }“ folgt dein Zug „{ $answer }“.
puzzle_bad_grade = Eine Stufe ist eine Zahl von 1 bis 5.
puzzle_none = Diese Regel ergibt keine Rätsel dieser Schwierigkeit, weil zu viele Züge gewinnen oder keiner. Versuche
    eine andere Schwierigkeit oder Regel.

unknown_name = { $word } geht hier nicht. Nimm { $names }.
player_name = { $who ->
    [you] Du
    [computer] Computer
    [robot] Computer { $number }
   *[player] Spieler { $number }
}
number_not_whole = { $word } ist keine ganze Zahl.
last_move = { $loses ->
    [yes] Wer den letzten Zug macht, verliert.
   *[no] Wer den letzten Zug macht, gewinnt.
}
score_sheet = Punktestand
score_total = Summe
puzzle_title = { $game }: Rätsel { $stars }
match_paused = Das Spiel macht Pause.
board_heap = Haufen { $heap }: { $size }
board_more_heaps = und { $count } weitere
row_empty = Die Reihe ist leer.
row_top = oben

link_later = Er kommt aus einem neueren Parlour.
link_incomplete = Er wurde abgeschnitten oder verändert. Lass dir den ganzen Link noch einmal schicken.
link_refused = Dieser Link ist beschädigt, darum siehst du ein neues Spiel. { $fault }

board_bad_size = Eine Größe besteht aus den Zeilen, einem x und den Spalten.
board_cell_count = Ein Brett hat 1 bis { $limit } Felder.
board_uneven_rows = { $cells ->
    [one] Zeile { $row } hat { $cells } Feld, aber Zeile 1 hat { $columns }.
   *[other] Zeile { $row } hat { $cells } Felder, aber Zeile 1 hat { $columns }.
}
why_replies = Auf jeden Zug gibt es eine Antwort, die gewinnt:
no_reply = (Ende)

board_bad_cell = In Zeile { $row } steht { $letter }. Ein Feld ist aber ein o, oder ein . für eine Lücke.
grundy_value_is = Ihr Grundy-Wert ist { $value }.

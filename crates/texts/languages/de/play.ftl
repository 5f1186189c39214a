link_damaged = Dieser Link ist beschädigt. { $fault } Du siehst so viel vom Spiel, wie sich lesen ließ.
coach_no_bundles = Hier zeigen keine Bündel, wer gewinnt. „Warum?“ nennt den Grund.
coach_no_move_left = Dann bliebe kein Zug übrig.
room_game_too_large = In einem Raum hat Nim bis zu 10 Haufen von bis zu 40, und 160 insgesamt. Tac Tix hat bis zu 25
    Felder.
room_puzzles_too_slow = Im Rätselrennen gehen die Regeln nim, wythoff, fibonacci und alle, die mit take beginnen. Für
    andere gibt es das Arbeitsblatt.
gist_won = Der leuchtende Zug gewinnt, denn danach verliert jeder Zug.
gist_lost = Diese Stellung ist verloren, denn jeder Zug lässt dem Gegner einen Weg zum Sieg.
gist_gold = Etwas ist golden, also gewinnt der leuchtende Zug, nach dem nichts mehr golden ist.
gist_no_gold = Nichts ist golden, also ist die Stellung verloren: Nach jedem Zug ist etwas golden, was der Gegner
    wieder ausgleicht.
gist_draw = Mit dem leuchtenden Zug und bestem Spiel beider Seiten endet es unentschieden.
gist_points = { $wins ->
    [yes] Der leuchtende Zug ist der beste und gewinnt gegen jede Abwehr mit { $points } Vorsprung.
   *[no] Selbst der beste Zug, der hier leuchtet, verliert gegen perfektes Spiel mit { $points }
        Rückstand.
}

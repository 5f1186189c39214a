link_damaged = Dieser Link ist beschädigt. { $fault } Du siehst so viel vom Spiel, wie sich lesen ließ.
coach_no_bundles = Hier zeigen keine Bündel, wer gewinnt. „Warum?“ nennt den Grund.
coach_no_move_left = Dann bliebe kein Zug übrig.
room_game_too_large = In einem Raum hat Nim bis zu 10 Haufen von bis zu 40, und 160 insgesamt. Tac Tix hat bis zu 25
    Felder.

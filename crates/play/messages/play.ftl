### Links, and the coach. $fault is a whole sentence.

link_damaged = This link is damaged. { $fault } As much of the game as could be read is shown.
coach_no_bundles = No bundles show who wins here. “Why?” gives the reason.
coach_no_move_left = No move would be left.
room_game_too_large = In a room, Nim has up to 10 heaps of up to 40, and 160 in all. Tac Tix has up to 25 cells.
room_puzzles_too_slow = A puzzle race takes the rules nim, wythoff, fibonacci and any that starts with take. For
    another, print a worksheet.
gist_won = The lit move wins, because it leaves a position in which every move loses.
gist_lost = This position is lost, because every move leaves the other player a way to win.
gist_gold = Something is gold, so the lit move wins by leaving nothing gold.
gist_no_gold = Nothing is gold, so this position is lost: every move leaves something gold for the other player to put
    right.
gist_draw = With the lit move and best play on both sides, this is a draw.
gist_points = { $wins ->
    [yes] The lit move is best, and wins by { $points } against any defence.
   *[no] Even the best move, which is lit, loses by { $points } to perfect play.
}

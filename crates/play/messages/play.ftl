### Links, and the coach. $fault is a whole sentence.

link_damaged = This link is damaged. { $fault } As much of the game as could be read is shown.
coach_no_bundles = No bundles show who wins here. “Why?” gives the reason.
coach_no_move_left = No move would be left.
room_game_too_large = In a room, Nim has up to 10 heaps of up to 40, and 160 in all. Tac Tix has up to 25 cells.

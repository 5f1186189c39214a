## The games with turns. $described is a move, such as "take 2 from heap 1".

turn_to_move = { $who ->
    [you] Your move.
    [computer] The computer is thinking…
   *[other] { $name } to move.
}
turn_moved = { $name }: { $described }.
turn_made = { $who ->
    [you] You: { $described }.
    [computer] Computer: { $described }.
   *[other] { $name }: { $described }.
}
turn_unproven = That move is not proven best.
turn_wins = { $who ->
    [you] You win!
    [computer] Computer wins!
   *[other] { $name } wins!
}
turn_draw = A draw.
turn_working = Working it out…
turn_no_such_move = That is not a move.
turn_choose = Choose a move
turn_make = { $kind ->
    [split] Split here
    [lower] Move { $count } down
    [pass] Let the dealer start
   *[take] Take { $count }
}
turn_ask_again = Let the computer try again
turn_rules_trying = A first tap only lights a move, so that you can try it. Tap again, or press the button below the
    board, to make it. Tap beside the pieces to put the light out.
game_would_end = The game that you are playing would be lost.
game_go_on = Keep playing
game_end_it = Start anew
game_sounds = Sounds
game_home = All games
game_menu = Menu
game_play_again = Play again
game_scores = Scores
game_try_again = Try again
game_play = Play { $game }
turn_hint = Hint
turn_hinted = Try this: { $described }. { $prospect }
turn_why = Why?
turn_why_for = { $who ->
    [you] It is your move, so this is told from your side.
    [computer] It is the computer’s move, so this is told from its side.
   *[other] { $name } is to move, so this is told from their side.
}
turn_again = New game
turn_review = Review the game
turn_setup = Set up a game
turn_start = Start
turn_opponent = Opponent
turn_first = First move
turn_last_loses = The last move loses
first_you = You
first_opponent = Your opponent
level = { $choice ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [perfect] Perfect
   *[two] A friend
}
review_title = Review
review_deal = Deal { $number }
review_move = Move
review_verdict = Verdict

## Nim

nim_rules_play = Take turns to take matches. In plain Nim, take as many as you like from one heap. Whoever takes the
    last match wins, unless you choose that the last move loses.
nim_rules_coach = There is a trick to winning, and the course leads you to it. The coach draws it: the matches gather
    into bundles, and the gold ones show what to take.
nim_rules_typing = You can also type a move. “2 3” takes three from heap 2, “2 1 3+4” takes one and splits the rest,
    and “1 5 2 5” takes five from each of two heaps.
nim_preset = { $choice ->
    [classic] 3-4-5
    [matches] 13 matches
    [marienbad] Marienbad
    [kayles] Kayles
   *[wythoff] Wythoff
}
nim_field_heaps = Heaps
nim_field_rule = Rule
nim_field_move = Your move: heap, then amount
nim_make_move = Move
nim_heap = Heap { $heap }
nim_match = Heap { $heap }, match { $place } of { $size }
nim_gesture = { $choice ->
    [range] Tap the first and the last to take.
    [split] Tap a match to split its heap just before it.
    [several] Tap a match in one heap or more.
   *[take] Tap a match to choose it and all to its right.
}
nim_type_move = Type your move: the heap, and then how many to take.
nim_at_most = At most { $most } now.
coach = Coach
coach_now = { $wins ->
    [yes] You can win from here.
   *[no] From here, only a mistake can save you.
}
coach_after = { $wins ->
    [yes] That wins, with perfect play.
   *[no] After that, your opponent can win.
}
coach_unknown = Who wins here is not proven.
values_lead = A heap’s Grundy value is the least number that is not the value of anything it can become. A heap of
    value 0 is lost.
values_to = Up to heap
values_plot = Plot
values_period = The values repeat every { $period } heaps, from heap { $start } on. { $shown ->
    [none] That is past the end of this plot.
    [part] The first period is shaded, as far as the plot goes.
   *[whole] The first period is shaded.
}
values_rising = The values rise by { $saltus } with each period of { $period }, from heap { $start } on.
values_stopped = The plot stops at heap { $to }, since going on to { $wanted } would take too long here.
values_no_period = No period is proven this far.
values_alt = The values of heaps 0 to { $to }. The largest is { $largest }.
values_first = The first heaps, and their values

## Tac Tix

tactix_rules_play = Take one or more coins that lie next to each other in one row or column, with no gap between them.
tactix_rules_goal = Whoever takes the last coin loses. The other way around is too easy, since you could simply mirror
    your opponent.
tactix_how = Drag along a line of coins, or tap its two ends.
tactix_board = The board
tactix_cell = { $coin ->
    [yes] { $cell }, coin
   *[no] { $cell }, empty
}
tactix_rows = Rows
tactix_columns = Columns
tactix_edit = Tap to take coins off, or to put them back.
tactix_lay_out = Lay out the board
tactix_editor = The starting position
tactix_needs_table = { EDGE() ->
    [served] Past 30 coins, perfect play needs a table. The command “parlour tactix table 6x6” builds one of 1 GiB,
        which this page then uses. Without it, the first moves are good but not proven.
   *[hosted] Past 30 coins, perfect play needs a table of 1 GiB or more, which is too much for a browser. So the first
        moves are good but not proven. For those, install Parlour and run “parlour tactix table 6x6”.
}

## Abstrac

abstrac_rules_take = Take turns to take 1, 2 or 3 cards from the top of the row, which is its right end.
abstrac_rules_points = Three or four of a rank make 2 or 8 points. A run of 3, 4, 5 or 6 in one suit makes 3, 4, 6
    or 12. A card may count in both.
abstrac_rules_score = Your score is your points times the number of cards that your opponent took.
abstrac_rules_reversal = With the reversal, a player with no combination takes the other’s score.
abstrac_rules_start = The player who did not deal chooses who starts, and the deal alternates.
abstrac_rules_target = This match goes to { $points } points.
abstrac_rules_deals = Deals in this match: { $deals }.
card_name = { $rank ->
    [nine] 9
    [ten] 10
    [jack] J
    [queen] Q
    [king] K
   *[ace] A
} of { $suit ->
    [spades] spades
    [hearts] hearts
    [diamonds] diamonds
   *[clubs] clubs
}
card_in_hand = { $lit ->
    [yes] { $card }, in a combination
   *[no] { $card }
}
abstrac_row = The row, with its top card last
abstrac_choose = You choose who starts: take cards, or let the dealer start.
abstrac_reminder = Take 1, 2 or 3 cards. Collect sets and runs, with few cards to spare.
abstrac_held = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}, { $points ->
    [one] { $points } point
   *[other] { $points } points
}
abstrac_combination = { $name } ({ $points })
abstrac_deal = Deal
abstrac_next = Next deal
abstrac_wins_deal = { $who ->
    [you] You win the deal.
    [computer] Computer wins the deal.
   *[other] { $name } wins the deal.
}
abstrac_match_end = The totals are { $higher } to { $lower }. The last deal went like this:
abstrac_length = Length
abstrac_deals = { $deals ->
    [one] One deal
   *[other] { $deals } deals
}
abstrac_target = To { $points }
abstrac_fair = Deal only fair rows
abstrac_reversal = Play with the reversal

## Dobble

dobble_game = { $choice ->
    [tower] The Tower
    [gift] Poisoned Gift
    [potato] Hot Potato
    [catch] Catch Them All
    [solo] Against the clock
   *[well] The Well
}
dobble_aim = { $choice ->
    [tower] Match your card with the middle one, to take that. Most cards wins.
    [gift] Match the middle card with another player’s, to lay it on theirs. Fewest cards wins.
    [potato] Match your card with another player’s, to hand them all that you hold. Fewest cards after five rounds wins.
    [catch] Match the middle card with one of those around it, to take that one. Most cards wins.
    [solo] Find the symbol that is on both cards, as quickly as you can.
   *[well] Match your card with the middle one, to lay it there. The first with no cards left wins.
}
dobble_rules_match = Any two cards share exactly one symbol, though its size and its turn differ. Everyone looks at
    once.
dobble_rules_call = Tap the symbol on either of the two cards, or press its number. Two people each tap on their own
    side. A wrong call costs two seconds.
dobble_field_game = Game
dobble_field_people = People
dobble_field_computers = Computers
dobble_field_pace = Their speed
dobble_field_deck = Deck
dobble_one_person = One
dobble_two_people = Two
dobble_pace = { $choice ->
    [child] A small child
    [medium] Medium
    [hard] Hard
    [champion] A champion
   *[easy] Easy
}
dobble_deck_size = { $symbols } on a card
dobble_own_deck = My own deck
dobble_no_own_deck = You have no deck of your own yet. Choose another, or make one first.
dobble_play = Play
dobble_packing = Laying out the cards…
race_go = Go!
race_score = { $cards ->
    [one] { $name }: { $cards } card
   *[other] { $name }: { $cards } cards
}
race_card_of = { $who ->
    [you] Your card
    [computer] Computer’s card
   *[other] { $name }’s card
}
race_waiting = Out until the next round.
race_right = { $who ->
    [you] You found “{ $symbol }”.
    [computer] Computer found “{ $symbol }”.
   *[other] { $name } found “{ $symbol }”.
}
race_wrong = { $who ->
    [you] You called “{ $symbol }” wrongly, and must wait.
    [computer] Computer called “{ $symbol }” wrongly, and must wait.
   *[other] { $name } called “{ $symbol }” wrongly, and must wait.
}
race_late = { $name }: just too late.
race_tie = A tie: { $names }.
race_pause = Pause
alone_seconds = { $seconds } s
alone_left = { $count } to go
alone_finished = Finished in { $time }.
alone_new_best = That is your best time with this deck!
alone_best = Your best time is { $time }.
alone_practise = These were slow or missed:
alone_no_trouble = No symbol gave you trouble.
alone_trouble = { $wrong ->
    [0] { $name }: { $time }
    [one] { $name }: { $time }, with 1 wrong call
   *[other] { $name }: { $time }, with { $wrong } wrong calls
}
plane_start = Here is a whole deck of { $cards } cards. Choose any two: they share exactly one symbol. The grid shows
    why.
plane_field = A card is a line through the grid, plus one symbol for its direction. In a grid of { $order }, though, a
    line is not straight: steps of equal size would meet some lines more than once and others never. Rows and columns
    are counted in a “finite field”, a way to add and multiply { $order } numbers in which one can always divide. A line
    is all the cells (x, y) with y = m·x + c there, or one column. So its cells are coloured and not joined, and it
    still meets each line of another direction exactly once.
plane_build = Build the seven cards yourself
plane_lead = A card is a straight line through the grid, plus one symbol for its direction. A line that leaves at one
    edge comes back in at the opposite one. Lines of different directions share one symbol of the grid, and lines of one
    direction share just their direction. What strokes do between the symbols does not count.
plane_extra_card = One card is different: it has all the directions, and nothing else.
plane_directions = The directions
plane_grid = The grid
plane_cards = The cards
plane_symbol = Symbol { $symbol }
plane_ask = Choose two cards to see their lines cross, or two symbols to see their card.
plane_crossing = { $direction ->
    [yes] Cards { $first } and { $second } run the same way. They share their direction, { $symbol }, and no other
        symbol.
   *[no] The lines of cards { $first } and { $second } both pass through { $symbol }, and share no other symbol.
}
plane_with_directions = Card { $card } is no line: it has all the directions. With card { $other } it shares that
    one’s direction, { $symbol }, and no other symbol.
plane_joining = Symbols { $first } and { $second } are together on card { $card }, and on no other.
plane_holds = Card { $card }: { $symbols }

## Puzzles and courses

puzzle_grade = Grade { $grade }
puzzle_task = { $choice ->
    [tactix] Find the move that wins. Whoever takes the last coin loses.
    [abstrac] Find the move that wins the deal: take 1, 2 or 3 cards.
   *[nim] Find the move that wins. Take as many as you like from one heap. Whoever takes the last match wins.
}
puzzle_right = That is right!
puzzle_wrong = That does not win.
puzzle_refuted = Your opponent keeps you from winning with this move: { $described }.
puzzle_next = Next puzzle
puzzle_another = Another
puzzle_play_on = Play it out
worksheet = Worksheet
worksheet_grade = Grade
worksheet_count = Number of puzzles
worksheet_download = Download PDF
worksheet_downloaded = Downloaded “{ $name }”. The answers are on its last page.
course_title = Learn { $game }
course_step = { $done ->
    [yes] Step { $number }, done
   *[no] Step { $number }
}
course_well_done = Well done!
course_next = Next step
course_restart = Start over
course_lost = Not this time. Watch what the computer leaves you, and try again. A hint shows a winning move.
course_task = { $choice ->
    [six_matches] Take 1, 2 or 3 matches. Whoever takes the last one wins. How many should you leave?
    [thirteen_matches] This game starts with 13, and has the same rule. How can you be sure to leave 4 in the end?
    [two_heaps] Two heaps. Take as many as you like, but from one heap only. The last match wins.
    [three_heaps] Three heaps. Do not let the computer make two equal heaps and nothing else!
    [bundles] Each heap is tied into bundles of 4, 2 and 1. A gold bundle has no partner. Try moves, and watch the gold.
    [columns] Now tie the bundles in your head. Count the 4s, the 2s and the 1s: which have no partner?
    [last_loses] A new rule: whoever takes the last match loses! What should you leave now?
    [misere_game] The last match still loses. How long does the old trick hold?
    [two_lines] Take coins that lie side by side in one line. Here, whoever takes the last coin wins.
    [copying] The computer starts, and the last coin wins. Look at the two shapes: what is your answer?
    [centre] You start, and the last coin wins. One coin here has no twin. Which?
    [full_board] This board has no middle coin, and the computer starts. The last coin wins.
    [last_coin] Now whoever takes the last coin loses. Count the coins that lie alone.
    [real_game] A real game: the last coin loses. When must you stop mirroring?
    [sets] Take 1, 2 or 3 cards from the end of the row. Three of a rank make 2 points, and four make 8. What do your
        cards need?
    [runs] A run of 3, 4, 5 or 6 in one suit makes 3, 4, 6 or 12 points. Which card fills a gap?
    [leaving] Your score is your points times the number of your opponent’s cards. Is more always better?
    [reach] The card that you need lies deep in the row. Nobody can take more than 3. How do you get it?
    [second_card] Choose three pictures for a second card. It must share exactly one with the first.
    [third_card] Make a third card that shares exactly one picture with each of these two.
   *[seven_cards] Four more cards can be made from these seven pictures. Can you find them all?
}
course_idea = { $choice ->
    [six_matches] You left 4. Whether your opponent then takes 1, 2 or 3, you can take the rest.
    [thirteen_matches] Leave 12, then 8, then 4. Whatever your opponent takes, you make it up to 4.
    [two_heaps] Make the two heaps equal. Then copy each move in the other heap, and the last match is yours.
    [three_heaps] 1, 2 and 3 is as good as two equal heaps. Think of the 3 as a 2 and a 1: then every part has a
        partner.
    [bundles] Leave every bundle with a partner of its size. Any move breaks a pair, and you can always mend it.
    [columns] Bundles are binary numbers: 5 is 101, for one 4, no 2 and one 1. Write the heaps below each other, and
        leave an even number of ones in each column.
    [last_loses] When only one heap has several matches, leave an odd number of single ones. This way to play is called
        misère.
    [misere_game] Pair the bundles as before, until only one heap has several matches. Then leave an odd number of
        single ones. Now you know all of Nim!
    [two_lines] Leave two parts that are alike. Whatever your opponent does to one, you do to the other.
    [copying] Each coin has a twin on the other side of the middle. Take the twins of what was taken, and you always
        have a move.
    [centre] Take the middle coin, and every other coin has a twin. From then on, mirror each move.
    [full_board] Mirroring through the middle always wins here. That is too easy, so in real Tac Tix the last coin
        loses.
    [last_coin] At the end, leave an odd number of lone coins. Then the last one falls to your opponent.
    [real_game] Mirroring is a good start, but you must break off in time to leave an odd number of lone coins. No
        simple rule is known for larger boards.
    [sets] Count before you take: the fourth card of a rank turns 2 points into 8.
    [runs] One card in a gap can make a whole run. It may count in a set as well.
    [leaving] Each card that you take counts for your opponent. With all three, you would have had the same
        points, and lost. So count, and leave cards.
    [reach] Leave the card that you want in fourth place. Your opponent cannot reach it, and must bring it within your
        reach.
    [second_card] One old picture and two new ones. That is the whole rule of Dobble: any two cards share exactly one.
    [third_card] Either use the picture that both cards have, or take another from each. Two pictures that were together
        once may never be together again.
   *[seven_cards] Seven cards, seven pictures, and each picture on three cards. This is the Fano plane. With 8 pictures
        on a card, the same idea gives 57 cards.
}
course_dobble_rule = Any two cards must share exactly one picture.
building_count = Cards: { $cards } of { $goal }.
building_add = Add this card
building_shares_none = That card shares nothing with card { $card }.
building_shares_more = That card shares too much with card { $card }: { $names }.

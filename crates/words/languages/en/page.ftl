
### What only the page says. In a choice by $who, [you] is the reader, and [other] is $name.

## Every screen

sections = Sections
language = Language
language_not_loaded = That language could not be loaded. Check your connection and try again.
tagline = Four table games with mathematics inside
lead = Play at your own level, learn why you lost, and make a Dobble deck of your own.
credit = Built-in symbols: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0. Font: DejaVu Sans.
close = Close
cancel = Cancel
undo = Undo
redo = Redo
rules = Rules
card_numbered = Card { $card }
# What a screen reader calls a button that many things have, as in "Remove apple".
button_for = { $label } { $name }
# In the place of a setting that the page has no control for.
setting_elsewhere = { EDGE() ->
    [served] the command line’s { $flag }
   *[hosted] the installed Parlour’s { $flag }
}
server_silent = Parlour is not answering. Start it again.
link_unknown = This link leads to no screen of Parlour’s.
# $cause is in the browser's own words.
page_failed = Something went wrong in the browser ({ $cause }). Try again, or reload the page.
field_needs_number = { $whole ->
    [yes] Type a whole number from { $least } to { $most }.
   *[no] Type a number from { $least } to { $most }.
}
field_needs_seed = Type a whole number of up to 19 digits.
field_needs_paper = Type a width and a height, such as 100x150mm.
title = { $choice ->
    [nim] Nim
    [tactix] Tac Tix
    [abstrac] Abstrac
    [dobble] Dobble
    [make] Make a deck
    [plane] How Dobble works
    [values] Grundy values
    [learn] Learn
    [puzzles] Puzzles
    [deck] A deck for you
    [together] Play with others
    [room] Room
   *[check] Check a deck
}
blurb = { $choice ->
    [nim] Take matches from heaps, and take the last one. There is a trick: can you find it?
    [tactix] Take lines of coins from a grid, and leave the last one to your opponent.
    [abstrac] Collect sets and runs from a row of 24 cards. Nothing is hidden, and nothing is luck.
    [dobble] Any two cards share one symbol. Spot it first, in five different games.
    [together] { EDGE() ->
        [hosted] Send a friend your move, or a time to beat, as a link.
       *[served] Everyone plays on their own phone or tablet: two friends, a family or a whole class.
    }
    [make] Turn your pictures or words into cards that are ready to print.
   *[plane] See the lines on a grid that make any two cards meet exactly once.
}

## The static site

site_credits = All credits.
site_private = Your pictures and words never leave this browser.
site_keeping = Fetching the rest, to work offline…
site_kept = Ready to work offline.
site_not_kept = This browser did not keep the site, so it needs a connection.
site_insecure = To work offline, this site needs an https address.
site_not_loaded = This part of Parlour could not be loaded. Check your connection and try again, or use a newer browser.
site_failed = The browser could not finish that, most likely for lack of memory. Your work is safe. Try something
    smaller, or install Parlour.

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
abstrac_rules_score = Your score is your points times the number of cards that your opponent took. With the reversal,
    a player with no combination takes the other’s score.
abstrac_rules_start = The player who did not deal chooses who starts, and the deal alternates. A match goes to 500
    points,
    unless you set it up otherwise.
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
puzzle_refuted = Your opponent beats it with this move: { $described }.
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
    [leaving] Each card that you take counts for your opponent. With all three, you would have had more points, and
        still have lost. So count, and leave cards.
    [reach] Leave the card that you want in fourth place. Your opponent cannot reach it, and must bring it within your
        reach.
    [second_card] One old picture and two new ones. That is the whole rule of Dobble: any two cards share exactly one.
    [third_card] Either use the picture that both cards have, or take another from each. Two pictures that were together
        once may never be together again.
   *[seven_cards] Seven cards, seven pictures, and each picture on three cards. This is the Fano plane. With 8 pictures
        on a card, the same idea gives 57 cards.
}
building_count = Cards: { $cards } of { $goal }.
building_add = Add this card
building_shares_none = That card shares nothing with card { $card }.
building_shares_more = That card shares too much with card { $card }: { $names }.

## The checker

checker_lead = Paste or drop a deck that you arranged yourself: one card a line, a table of ticks, JSON, YAML, a list
    in a program, or a saved deck.
checker_text = Your deck
checker_go = Check
checker_file = Choose a file
checker_empty = Type or paste your deck first, or choose a file.
checker_read = How it was read
checker_yes = Yes
checker_no = No
checker_column = First column of symbols
checker_ticks = A table of ticks
checker_cards_in = Each card is
checker_in_rows = A row
checker_in_columns = A column

## A list as a table

table_title = { $name }, as it was read
table_words = Single words
table_pairs = Pairs
table_header = The first row is a header
table_numbered = Take off numbers and bullets
table_row = Row
table_column = Column { $column }
table_use_row = Use row { $line }
table_cell = Row { $line }, column { $column }
table_more = { $rows ->
    [one] Show 1 more row
   *[other] Show more of the other { $rows } rows
}
table_add = { $what ->
    [pairs] { $count ->
        [one] Add 1 pair
       *[other] Add { $count } pairs
    }
   *[words] { $count ->
        [one] Add 1 word
       *[other] Add { $count } words
    }
}
table_update = { $what ->
    [pairs] Use these pairs ({ $count })
   *[words] Use these words ({ $count })
}
table_added = { $what ->
    [pairs] { $name }: { $count ->
        [one] 1 pair is in the deck.
       *[other] { $count } pairs are in the deck.
    }
   *[words] { $name }: { $count ->
        [one] 1 word is in the deck.
       *[other] { $count } words are in the deck.
    }
}
table_discard = Discard
table_open = Show as a table
table_waits = { $name }: Its words are not in the deck yet. Look at the table, and add them.
table_is_open = The table is still open, for rows that you want to mend.
table_needs_columns = { $pairs ->
    [yes] Tick two columns.
   *[no] Tick a column.
}
table_first_guess = How it was first read:
table_otherwise = Read it in another way
table_guessed = Work it out
table_separator = Separator
table_own_separator = Or any other separator
table_separators = { $choice ->
    [tab] Tab
    [comma] Comma
    [semicolon] Semicolon
    [bar] Bar
    [space] Space
   *[none] None
}
table_encoding = Encoding
table_sheet = Sheet of the workbook

## The deck maker: symbols

make_symbols = Symbols
make_drop = Drop or paste pictures, a folder, a zip, a word list, a font or a saved deck here.
make_choose_files = Choose files
make_choose_folder = Choose a folder
make_built_in = Built-in symbols
make_words = Or type words, one a line or with commas
make_add = Add words
make_clear = Remove all
# These two stand in the place of a file's name.
make_typed_words = Typed words
pasted_text = Pasted text
make_name = Name of symbol { $symbol }
make_face = { $face ->
    [2] Second face of symbol { $symbol }
   *[other] Face { $face } of symbol { $symbol }
}
make_pair = Pair
make_unpair = Unpair
make_pairing = Now press Pair on the symbol that goes with “{ $name }”.
make_remove = Remove
make_replace = Replace
make_replace_face = Replace face { $face }
make_frame = Crop
make_frame_face = Crop face { $face }
make_choose_font = Choose a font
make_each_face = A symbol for each face in the photos that I add
make_may_be_group = Is this a photo of a group? It can give a symbol for each face.
make_alike = Symbols that look alike
# What they are called in the list of a deck's fonts.
make_drawn_letters = letters that the browser drew
make_not_used = Not used
make_show_more = Show more of the other { $symbols }
make_font = Font: { $name }
make_remove_font = Remove the font { $name }
make_none = With no symbols of your own, the deck is made of the built-in ones.
make_unread = { $count ->
    [1] Reading was stopped before { $names }. Add it again if you want to.
   *[other] Reading was stopped before { $names }. Add them again if you want to.
}
make_nothing_found = There were no pictures or words in that.
make_words_wait = The words that you typed are not in the deck until you press Add words.
upload_too_large = The file is past the limit of { $limit }. Add its pictures as a folder.
upload_unreadable = The file could not be read. Add it again.
upload_not_held = The browser had no room to keep the file until it was read. Add it again.

## The deck maker: options. Refusals name these controls too, so keep them short.

make_cards = Cards
make_paper = Paper
option_best = Best fit
option_all = All
option_usual = Usual
option_per_card = Symbols on a card
option_cards = Number of cards
option_fill = Fill up with built-in symbols
option_pairs = Two faces for each symbol
option_shape = Shape
option_shapes = { $choice ->
    [square] Square
    [hexagon] Hexagon
    [poker] Playing card
   *[round] Round
}
option_size = Width in mm
option_gap = Gap between symbols, mm
option_margin = Margin at the edge, mm
option_sizes = Sizes of symbols
option_sizes_varied = Large and small
option_sizes_even = All alike
option_smallest_words = Smallest words in points
option_smallest_symbols = Smallest pictures in mm
option_old_look = This deck has the look that it was saved with.
option_new_look = Use plates, new inks and underlines
option_photos = Photos
option_photo_shapes = { $choice ->
    [round] Discs
   *[rounded] Round corners
}
option_upright = All symbols the same way up
option_keep_alike = Keep pictures that look alike
option_seed = Seed of the shuffle
option_paper = Size of paper
option_papers = { $choice ->
    [letter] Letter
    [a3] A3
    [a5] A5
    [legal] Legal
   *[a4] A4
}
option_paper_card = One card a page
option_paper_own = Another size
option_own_paper = Width × height, such as 100x150mm
option_marks = Where to cut
option_markings = { $choice ->
    [crop] Crop marks
    [none] No marks
   *[line] A faint line
}
option_bleed = Bleed for a print shop, mm
option_back = Words on the back
option_back_picture = Picture for the back
option_back_shown = The picture on the backs
option_no_back = Remove the back’s picture
option_flip = Printer turns the sheet on its
option_flips = { $choice ->
    [short] Short edge
   *[long] Long edge
}
option_legend = Add a sheet with the rules and all symbols
option_numbers = Put a small number on each card

## The deck maker: the deck. $cards lists $count cards by their numbers, where a message has both.

make_preview = Your deck
make_summary = { $legend ->
    [yes] { $sheets ->
        [one] { $cards } cards of { $per_card } symbols, on { $sheets } sheet, and then the rules.
       *[other] { $cards } cards of { $per_card } symbols, on { $sheets } sheets, and then the rules.
    }
   *[no] { $sheets ->
        [one] { $cards } cards of { $per_card } symbols, on { $sheets } sheet.
       *[other] { $cards } cards of { $per_card } symbols, on { $sheets } sheets.
    }
}
make_summary_of_cards = { $cards } cards of { $per_card } symbols.
make_clashes = { $count ->
    [1] On card { $cards }, a symbol is too near another or the edge.
   *[other] On cards { $cards }, a symbol is too near another or the edge.
} It prints as you see it.
make_has_clash = A symbol is too near another or the edge
make_mend = Mend card { $card }
make_sheets = Sheets
make_page = { $kind ->
    [backs] Page { $page } of { $pages }: backs
    [legend] Page { $page } of { $pages }: rules
   *[fronts] Page { $page } of { $pages }: cards
}
make_which_page = Page to show
make_previous_page = Previous page
make_next_page = Next page
make_edit_hint = Choose a card to shuffle it, or to move its symbols.
make_print_at = Print at 100%, on card if you can.
make_reshuffle = Shuffle all
make_play = Play with this deck
make_pdf = Download PDF
make_png = Download PNG
make_save = Save deck
make_only = Lost some cards? Type their numbers
make_download_only = Download just these
make_which_cards = Type the numbers of the cards, such as 3, 17-19.
# The names of files, without their endings.
file_name_deck = deck
file_name_cards = cards
file_name_some_cards = { $name } - card { $cards }
downloaded_whole = Downloaded “{ $name }”.
downloaded_but = Downloaded “{ $name }”, but without what is named below.
downloaded_with_warnings = Before you print it, see the warnings about the cards.

## The deck maker: one card

editor_laying_out = Laying out this card…
editor_not_laid_out = This card is laid out once all its symbols can be printed.
editor_checking = Checking…
editor_gone = The deck no longer has a card with this number.
editor_clear = No symbols touch.
editor_touching = “{ $name }” is too near “{ $other }”.
editor_at_edge = “{ $name }” is too near the edge.
editor_mend = Move it, make it smaller, or shuffle the card.
editor_how = Drag a symbol, or choose it and use the arrow keys.
editor_turn = Turn
editor_size = Size
editor_shuffle = Shuffle this card
editor_download = Download this card
editor_done = Done

## Framing a picture

frame_title = Crop { $name }
frame_how = Drag the picture, or pinch and twist it. On a keyboard, the arrows move it, + and − zoom, and the comma and
    the full stop turn it.
frame_shapes = { $choice ->
    [cutout] Cut-out
    [disc] Disc
   *[rectangle] Rectangle
}
frame_zoom = Zoom
frame_proportions = Tall or wide
frame_quarter = Quarter turn
frame_reset = Reset
frame_each_face = A symbol for each face
frame_result = What is cut out
frame_no_ground = It cannot be cut out here, since the frame’s edge is not on a plain ground.

## The deck maker: the bar at the foot

make_bar = Undo and progress
make_show = Show
make_stop = Stop
make_dismiss = Dismiss this message
make_working = Working
make_packing = Laying out cards
make_writing = Making the file…
make_reading = Reading files: { $done } of { $files }.
make_will_follow = { $actions ->
    [one] { $actions } more action will follow.
   *[other] { $actions } more actions will follow.
}
make_changes_wait = Your changes are kept, and will be made then.
make_not_kept = This browser would not keep your work, so save it as a file before you leave.
make_no_room = The browser has no room to keep that change. Delete some decks for good, or free some space, and try
    again.
# $news is what was said of that step.
news_undone = Undone: { $news }
news_redone = Redone: { $news }
news_nothing_to_undo = There is nothing to undo.
news_nothing_to_redo = There is nothing to redo.
news_copied = This is the copy. The first deck is in My decks.
news_opened = Opened as a deck of its own, in My decks.
news_added = { $symbols ->
    [one] Added { $symbols } symbol.
   *[other] Added { $symbols } symbols.
}
news_cropped = Cropped “{ $name }”.
news_removed = Removed “{ $name }”.
news_renamed = Renamed “{ $old }” to “{ $name }”.
news_new_face = Changed a face of “{ $name }”.
news_paired = Paired “{ $name }” with “{ $other }”.
news_unpaired = Unpaired “{ $name }”.
news_edit = { $edit ->
    [name] Named the deck.
    [remove_some] Took out the words that the table no longer has.
    [remove_all] Removed all symbols.
    [add_font] Added a font.
    [remove_font] Removed a font.
    [arrange] Arranged the deck.
    [move] Moved a symbol.
   *[shuffle] Shuffled a card.
}
news_set = { $setting ->
    [per_card] Set the symbols on a card.
    [cards] Set the number of cards.
    [fill] Set whether the deck is filled up.
    [pairs] Set whether symbols have two faces.
    [photos] Set the shape of photos.
    [keep_alike] Set whether look-alikes are kept.
    [seed] Shuffled the deck.
    [shape] Set the shape.
    [size] Set the width.
    [gap] Set the gap.
    [margin] Set the margin.
    [sizes] Set the sizes of symbols.
    [upright] Set whether symbols stand upright.
    [smallest_words] Set the smallest size of words.
    [smallest_symbols] Set the smallest size of pictures.
    [new_look] Gave the deck the new look.
    [paper] Set the paper.
    [bleed] Set the bleed.
    [marks] Set where to cut.
    [back] Set the backs.
    [flip] Set how the sheet is turned.
    [legend] Set whether there is a sheet of rules.
    [words_in] Set the language of the words.
    [theme] Set the theme.
    [pictures] Set whether words get pictures.
    [school] Set the topic.
    [age] Set the players’ age.
    [ink] Set the ink.
    [registration] Set whether sheets have marks for a cutting machine.
    [back_offset] Moved the backs.
    [site] Set whether the rules have a QR code.
   *[numbers] Set whether cards have numbers.
}
news_changed = { $count ->
    [1] Changed card { $cards }.
   *[other] Changed cards { $cards }.
}
news_changed_all = All cards changed.
news_changed_none = No card changed.
news_as_earlier = { $count ->
    [0] The deck is as it last was at this size.
    [1] The deck is as it last was at this size, but for card { $cards }.
   *[other] The deck is as it last was at this size, but for cards { $cards }.
}
news_kept_by_hand = { $count ->
    [1] Kept card { $cards }, which you changed by hand.
   *[other] Kept cards { $cards }, which you changed by hand.
}
news_lost_by_hand = { $count ->
    [1] Your changes by hand to card { $cards } do not fit the new deck.
   *[other] Your changes by hand to cards { $cards } do not fit the new deck.
} Undo brings them back.

## The deck maker: the shelf

shelf_title = My decks
shelf_name = Name of this deck
shelf_untitled = Untitled deck
shelf_earlier_work = My deck
shelf_copy_of = { $name } (copy)
shelf_new = New deck
shelf_copy = Copy
shelf_open = Open
shelf_delete = Delete
shelf_restore = Restore
shelf_for_good = Delete for good
shelf_confirm = Delete “{ $name }” and its pictures for good? That cannot be undone.
shelf_deleted = Deleted decks
shelf_was_deleted = “{ $name }” was deleted.
shelf_about = { $symbols ->
    [0] Built-in symbols
    [one] { $symbols } symbol: { $names }
   *[other] { $symbols } symbols: { $names }
}
shelf_later = Some decks here are from a later Parlour. They are left as they are.
shelf_where = These are kept in this browser only. “Save deck” gives a file that opens anywhere.

## The first screen of a deck, the library, and passing a deck on

way_question = What goes on your cards?
way = { $choice ->
    [photos] My photos
    [words] My words
    [theme] A theme
   *[school] A school topic
}
way_about = { $choice ->
    [photos] Faces, drawings, or a saved deck
    [words] Parlour finds their pictures
    [theme] Animals, food, Christmas…
   *[school] Sums, clocks, letters…
}
way_example = { $choice ->
    [short] sun
   *[long] house
}
way_link = Or paste a deck’s link
way_plain = Take the usual pictures
way_back = Back
way_which_theme = Which theme?
way_which_topic = Which topic?
topic = { $choice ->
    [times] Times tables
    [sums] Plus and minus
    [fractions] Fractions
    [clock] The clock
   *[letters] Letters
}
topic_choice = { $choice ->
    [times] Tables
    [sums] Numbers up to
    [fractions] Denominators up to
    [clock] Steps in minutes
   *[letters] Letters, such as a-m
}
option_topic = Topic
option_theme = Theme
option_theme_to_fill = Theme to fill up from
option_none = None
option_words_in = Language of the words
option_second_language = Second language
option_show_words = Show each picture’s word too
option_pictures = Find a picture for each word
option_age = Players’ age
option_ink = Ink (black for a photocopier)
option_offset_about = If the backs miss the fronts, a test sheet shows how far to move them.
option_registration = Marks for a cutting machine
make_test_sheet = Download the test sheet
make_cut_file = Download the cut file
make_more = More: sizes, gaps, shuffle and printer
make_printer = Printer and cutting
make_swap = Another
make_words_first = Type or paste your words, one on each line or with commas
file_name_test_sheet = test-sheet
pick_picture = Picture
pick_picture_for = A picture for “{ $name }”
pick_search = Search
pick_theme = Or browse a theme
pick_nothing = Nothing was found. Try another word for it.
pick_no_picture = No picture
share_title = Pass it on
share_link = The deck’s link
share_copy = Copy the link
share_copied = Copied
share_qr_code = The link as a QR code
share_on_legend = Print the QR code with the rules
share_site = Address of a Parlour on the web
share_no_site = Without one there is no QR code, and the link is pasted into “Make a deck” in any Parlour.
share_file = Save it as a file
linked_play = Play
linked_copy = Copy, change and print
option_inks = { $choice ->
    [colour] Colour
   *[black] Black only
}
option_offset = { $axis ->
    [x] Move backs right, mm (X)
   *[y] Move backs down, mm (Y)
}
news_begun = Started the deck.
make_print_now = Get all { $cards } cards as a PDF
puzzle_see_why = Play on to see why, or try again.
abstrac_reversal_warning = Beware of the reversal: a player who ends with no set or run gets the other’s score.
make_black_hint = These print as black outlines, as “Sheets” shows.
make_few_pictures = Most words found no picture. Is their language set rightly?
option_for_age = To suit the age

## Playing together

together_no_server = This site has no server, so it has no rooms. For those, run Parlour on a computer in your network.
    Here you can play by sending links.
together_by_turns = Make a move and send its link. Your friend opens it, moves, and sends one back.
together_by_challenge = Play Dobble against the clock. Then send a friend the same cards, and your time to beat.
send_move = Send my move
send_move_text = Your move in { $game }!
send_how = Send this link to your friend, in any way that you like. It holds the whole game.
send_link = Link
send_share = Share…
challenge_send = Challenge a friend
challenge_text = I found every match in { $time }. Can you beat that?
challenge_to_beat = The time to beat is { $time }.
challenge_deck = The challenge’s deck
make_play_class = Play it with a class, on their own devices
room_open = Open a room
room_open_on_network = Open a room on my network
room_network_notice = While a room is open, any device on your network can reach this computer’s page for joining. With
    the code it can come in, and see the names and the deck’s pictures. Your other decks and files stay private. The
    connection is not encrypted, so use a network that you trust. Your computer may ask whether to allow it.
room_dobble = Dobble, for 2 to 8
room_class = Class game, up to 60
room_deck_from_link = A deck from a link
room_your_name = Your name
room_join_one = Join a room
room_join = Join
room_code = The room’s code
room_code_length = A code has 8 letters.
room_named = Room { $code }
room_back = Back to room { $code }
room_other_room = Another room
room_play_here = Play in this tab
room_server_silent = The room’s server is not answering. Check that you are on its network.
room_reconnecting = No connection. Your seat is kept. Trying again…
room_how_to_join = Scan this, or open the address and type the code.
room_qr_code = QR code that leads into this room
room_no_network = This computer is on no network, so nobody can join. Connect it, and load this page again.
room_trouble = Someone cannot get in?
room_trouble_network = Their device has to be on the same network. A guest network or a firewall may keep devices apart.
    A phone’s hotspot does not.
room_other_addresses = This computer also has these addresses:
room_people = In the room: { $count }
room_only_watch = Only watch
room_you_watch = You are watching.
room_lock = Lock the room, so that nobody new comes in
room_is_locked = The room is locked.
room_remove = Remove
room_remove_asked = Remove { $name } from the room?
room_leave = Leave the room
room_leave_asked = You would lose your seat.
room_close = Close the room
room_close_asked = It ends for everyone, and its names and results are deleted.
room_stop = End the game
room_other_game = Another game
room_never_mind = Never mind
room_ready = Start when everyone is in.
room_waiting_for_players = Waiting for players to join.
room_waiting_for_start = You are in. { $name } starts the game.
room_fetching_deck = Fetching the cards…
room_get_ready = Get ready!
room_rules_fair = Tap the symbol on either card. A wrong one costs two seconds. In a close race, it counts how soon you
    tapped after the cards showed on your device.
room_rematch = Rematch
room_allow = Allow it
room_refuse = No
room_awaits_answer = Waiting for { $name } to agree.
room_is_away = { $name } has no connection just now.
room_has_gone = { $name } is no longer in the room.
room_just_late = You were just too late.
room_change_code = Correct the code
class_ended = The game has been ended.
class_join_at = To join, open { $address } and type the code.
class_game = Class game
class_aim = Find the symbol that is on both cards. Everyone gets the same cards, at their own pace.
class_length = Matches to find
class_show_ranks = Show ranks
class_together = Finished: { $done } of { $pupils }
class_found = { $found } of { $all }
class_place = Place { $place }
class_done = Finished!
class_others_play = The others are still playing.
class_stop_asked = It ends for those who have not finished, and you see the report.
class_report = What was hard
class_report_about = The symbols that most pupils missed come first, and then the slowest. The file also says who missed
    each.
class_report_goes = This report will be gone, unless you have saved it.
class_save = Save as CSV
class_file = class-report
class_symbol = Symbol
class_missed = Missed by
class_time = Median time
challenge_result = { $beaten ->
    [yes] You have beaten { $time }!
   *[no] The time to beat was { $time }.
}
room_role = { $choice ->
    [plays] plays
    [leads] leads the game
    [away] no connection
   *[watches] watches
}
room_proposed = { $what ->
    [undo] { $name } asks to take their last move back.
    [next_round] { $name } is ready for the next deal.
   *[rematch] { $name } would like a rematch.
}

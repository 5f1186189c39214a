
### What only the page says. In a choice by $who, [you] is the reader, and [other] is $name.

## Every screen

sections = Sections
language = Language
language_not_loaded = That language could not be loaded. Check your connection and try again.
tagline = Four table games with mathematics inside
lead = Play against a perfect opponent, learn why you lost, and make a Dobble deck of your own.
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
   *[check] Check a deck
}
blurb = { $choice ->
    [nim] Take matches from heaps. A coach shows the binary trick behind every winning move.
    [tactix] Take lines of coins from a grid, and leave the last one to your opponent.
    [abstrac] Collect sets and runs from a row of 24 cards. Nothing is hidden, and nothing is luck.
    [dobble] Any two cards share one symbol. Spot it first, in five different games.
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
review_move = Move
review_verdict = Verdict

## Nim

nim_rules_play = Take turns to take matches. In plain Nim, take as many as you like from one heap. Whoever takes the
    last match wins, unless you choose that the last move loses.
nim_rules_trick = The trick: write each heap in binary. If you always leave an even number of ones in every column,
    you cannot lose.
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
    [range] Choose the first and the last match to take, and then press Move.
    [split] Choose a match to split its heap just before it.
    [several] Choose a match in one heap or more, and then press Move.
   *[take] Choose a match to take it and all to its right.
}
nim_at_most = At most { $most } now.
nim_explore = Grundy values of any rule
coach = Coach
coach_show = Show the coach
coach_now = { $wins ->
    [yes] The player to move can win. Type or point at a move to see what it leaves.
   *[no] The player to move loses against perfect play.
}
coach_after = Suppose you play: { $described }. { $wins ->
    [yes] Then you win with perfect play.
   *[no] Then your opponent can win.
}
coach_unknown = Who wins here is not proven.
values_lead = A heap’s Grundy value is the least number that is not the value of anything it can become. A heap of
    value 0 is lost.
values_to = Up to heap
values_plot = Plot
values_period = The values repeat every { $period } heaps, from heap { $start } on. The first period is shaded.
values_no_period = No period is proven this far.
values_alt = The values of heaps 0 to { $to }. The largest is { $largest }.
values_first = The first heaps, and their values

## Tac Tix

tactix_rules_play = Take one or more coins that lie next to each other in one row or column, with no gap between them.
tactix_rules_goal = Whoever takes the last coin loses. The other way round is too easy, since you could simply mirror
    your opponent.
tactix_how = Drag along a line of coins, or choose its two ends. Choose one coin twice to take it alone.
tactix_board = The board
tactix_cell = { $coin ->
    [yes] { $cell }, coin
   *[no] { $cell }, empty
}
tactix_rows = Rows
tactix_columns = Columns
tactix_edit = Choose cells to take coins off, or to put them back.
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
abstrac_rules_start = The player who did not deal chooses who starts, and the deal alternates.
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
abstrac_take = Take { $count }
abstrac_pass = Let the dealer start
abstrac_choose = You choose who starts: take cards, or let the dealer start.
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
   *[well] The Well
}
dobble_aim = { $choice ->
    [tower] Match your card with the middle one, to take that. Most cards wins.
    [gift] Match the middle card with another player’s, to lay it on theirs. Fewest cards wins.
    [potato] Match your card with another player’s, to hand them all that you hold. Fewest cards after five rounds wins.
    [catch] Match the middle card with one of those round it, to take that one. Most cards wins.
   *[well] Match your card with the middle one, to lay it there. The first with no cards left wins.
}
dobble_rules_match = Any two cards share exactly one symbol, though its size and its turn differ. Everyone looks at once.
dobble_rules_call = Tap the symbol on a card on your side, or press its number. A wrong call costs two seconds.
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
dobble_play = Play
dobble_stop = Change the game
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
race_side = { $name } taps here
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
plane_lead = Lay the symbols out in a grid. A card is a straight line through it, which wraps round at the edges, plus
    one symbol for its direction. Lines of different directions cross once, and lines of one direction share just that.
plane_directions = The directions
plane_grid = The grid
plane_cards = The cards
plane_symbol = Symbol { $symbol }
plane_ask = Choose two cards to see their lines cross, or two symbols to see their card.
plane_crossing = Cards { $first } and { $second } meet at symbol { $symbol }, and nowhere else.
plane_joining = Symbols { $first } and { $second } are together on card { $card }, and on no other.
plane_holds = Card { $card }: { $symbols }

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
make_no_room = The browser has no room to keep that change. Delete some decks for good, or free some space, and try again.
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

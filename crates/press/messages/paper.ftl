### All that is printed or drawn.

## A deck's PDF, and its sheet of rules

paper_title = Dobble deck
paper_credit = Emoji art: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0
    (creativecommons.org/licenses/by/4.0)
paper_credit_outlined = { $credit }, changed to outlines
paper_credit_adapted = { $credit }, partly combined and recoloured
paper_heading = How to play
paper_promise = Any two of these { $cards } cards share exactly one symbol.
paper_differs = { $what ->
    [size] Its size may differ.
    [turn] It may be turned.
   *[both] Its size and its turn may differ.
}
paper_faces = { $are_pairs ->
    [yes] Each symbol has two faces, and either one matches the other.
   *[no] A symbol can have several faces, and each of them matches the others.
}
paper_game_name = { $game ->
    [tower] The Tower
    [gift] Poisoned Gift
    [potato] Hot Potato
    [catch] Catch Them All
   *[well] The Well
}
paper_game_rules = { $game ->
    [tower] Each player gets one card, and the rest lie face up in a pile in the middle. Look for the symbol that your
        top card shares with the middle one. The first to name it takes the middle card as their new top card. When
        the pile is gone, the player with the most cards wins.
    [gift] Each player gets one card, and the rest lie face up in a pile in the middle. Look for the symbol that the
        middle card shares with another player’s top card. The first to name it lays the middle card on that player’s
        pile. When the pile is gone, the player with the fewest cards wins.
    [potato] Each player holds up one card. Look for the symbol that yours shares with another player’s, name it, and
        lay all that you hold on their card. The last one holding cards keeps them all. Play five rounds or more. The
        player with the fewest cards wins.
    [catch] Lay one card face up in the middle, and one for each player around it. Look for a symbol that the middle
        card shares with an outer one, name it, and take that outer card. Then lay out the next round. When the cards
        run out, the player with the most wins.
   *[well] Deal out all the cards but one, face down, and lay that one face up in the middle. Everyone turns their
        pile over at once, and looks for the symbol that their top card shares with the middle one. The first to name
        it lays their card on the middle, and play goes straight on. The first with no cards left wins.
}
paper_box_part = { $is_lid ->
    [yes] The lid of the box.
   *[no] The tray of the box.
} Cards that it holds: { $count }, each up to { $thickness } thick.
paper_box_how = Print it on card at 100%. Cut along the solid line. Score the dashed lines, and fold them with the
    print on the outside. Glue each tab inside the next wall.
paper_label_how = A label for a tin, { $width } wide. Cut along the line, and glue it on the lid.

## A worksheet of puzzles

worksheet_heap = Heap { $heap }
worksheet_hand = { $is_own ->
    [yes] Your cards: { $cards }
   *[no] Your opponent’s cards: { $cards }
}
worksheet_answers = { $title }: the answers
worksheet_name = Name:
worksheet_chart_key = W means that the player to move can win, and L that they lose against best play.
worksheet_chart_letter = { $is_won ->
    [yes] W
   *[no] L
}

## The legend's QR code, and the sheet that measures the backs

paper_scan = Scan to play this deck, or to copy it.
paper_test_front = Print this sheet on both sides, at 100%, just as you will print the cards. The line at the foot
    must be 100 mm long. Then turn the sheet over.
paper_test_back = Hold this side towards you, against the light. The cross shows through. Read X where it meets the
    upper
    scale, and Y where it meets the left one. Move the backs by those millimetres: X to the right, and Y down.
paper_test_moved = This side is moved already, by X = { $x } mm and Y = { $y } mm. Add what you read to those. If you
    read 0 and 0, they are right.

## What a screen reader calls a drawn face

face_pie = a disc, with { $top } of its { $bottom } parts filled
face_bar = a bar, with { $top } of its { $bottom } parts filled
face_dots = dots, { $rows } by { $columns }
face_clock = a clock at { $time }
face_counted = { $choice ->
    [fingers] fingers: { $count }
    [dice] pips of dice: { $count }
    [frames] dots in frames of ten: { $count }
   *[beads] beads: { $count }
}

## The plans of two lessons

lesson_minutes = { $minutes } min
lesson_answers = Answers
lesson_nim = { $choice ->
    [title] A lesson on Nim: who wins, and why?
    [aim] For ages 9 to 14, in 45 minutes. The pupils work backwards from the end of a game, find a pattern, and say
        why it must go on.
    [needs] Each pair needs 20 counters, and each pupil the chart and a worksheet for “take 1, 2 or 3”. With tablets,
        open a room with “Class tournament” or “Puzzle race” instead.
    [begin] Lay out 13 counters. In turn, each player takes 1, 2 or 3, and whoever takes the last one wins. Play the
        class twice. Begin by taking 1, and then always make their take up to 4. Do not tell them how you win.
    [explore] Pairs play from 13, and change who begins. Ask: at what point did you know that you would lose? Collect
        those numbers on the board. Most will say 4, and some 8.
    [record] Hand out the chart, and do the heaps 0 to 5 together. A heap is won if some move leaves a lost heap, and
        lost if every move leaves a won one. The pupils fill in the rest, and test it against their partner. Ask:
        would you rather begin with 100?
    [extend] Play with two heaps, of 5 and 3, where a move takes any number from one heap. Look for the lost
        positions. Quick pairs try the heaps 1, 2 and 3, or make a chart for “take 1, 3 or 4”.
    [close] Each pupil solves two puzzles of the worksheet alone, and writes one sentence that begins “I leave …
        because …”.
   *[answers] With 1, 2 or 3, the lost heaps are the multiples of 4: whatever one player takes, the other makes it up
        to 4. So with 100 it is better to go second. Two heaps are lost when they are equal, since the second player
        copies each move. The heaps 1, 2, 3 are lost, because any move lets the other player leave two equal heaps.
        With 1, 3 or 4, the lost heaps leave 0 or 2 when divided by 7.
}
lesson_dobble = { $choice ->
    [title] A lesson on Dobble: why is there always one match?
    [aim] For ages 10 to 16, in 45 minutes. The pupils build a small deck, count its symbols in two ways, and see its
        cards as lines.
    [needs] Each group needs a printed deck with 4 symbols on a card, which has 13 cards, and ten slips of paper. Show
        “How Dobble works” on the projector.
    [begin] Play one quick game. Then let the groups hunt for two cards with no match, or with two. Ask: is that luck?
    [explore] The groups sort their deck. How many symbols are there? Lay out all the cards that have one chosen
        symbol: how many are there, and what else is on them? Is it the same for another symbol?
    [record] Each group makes a deck with 3 symbols on a card, using the numbers 1 to 7. Any two cards must share
        exactly one, and no number may be on every card. A hint: first write all the cards with a 1. Groups swap decks
        and check them.
    [extend] Draw a grid of 3 by 3 dots, each a symbol. Every row, column and diagonal is a card, where a diagonal
        that leaves at one edge comes back at the other. Two such lines cross once, unless they are parallel. So give
        each direction a symbol of its own, and add one card with all the directions. Count the cards.
    [close] Each pupil works out how many cards there can be with 8 symbols on each, and writes down why.
   *[answers] The deck has 13 symbols. Each is on 4 cards, and these show each of the other 12 once. One deck of seven
        is 123, 145, 167, 246, 257, 347, 356. The grid has 4 directions of 3 lines, so 12 + 1 = 13 cards. With 8
        symbols, take one card: each of its symbols is on at most 7 others, so there are at most 1 + 8 × 7 = 57 cards.
        The shop’s game has 55.
}

### "Your own game". Python's own words, such as yield, are not translated.

own_lead = Write the rules of a game in a few lines of Python. Parlour works out who wins, and plays it against you.
own_example = Start from
own_examples = { $choice ->
    [wythoff] Wythoff’s game
    [taking] Take 1, 3 or 4
    [splitting] Splitting a heap
    [euclid] Euclid’s game
    [points] Coins for points
    [cycles] A game with cycles
    [earlier] The earlier text
   *[opened] Your file or link
}
own_rules = The rules
own_run = Run
own_stop = Stop
own_save = Save as a file
own_open = Open a file
own_restore = Drop my changes
own_not_rules = This file is no text, or is far too large for the rules of a game.
own_how_title = How to write rules
own_how = Put @game above a function. A call of it is a position, and each yield gives a position that one move leads to.
    + joins parts that are played side by side, and NOTHING is what is left when nothing is.
own_how_more = Under @game(scored=True), yield the points and then the position. Under @game(cycles=True), play may go on
    for ever. You can use integers, tuples and lists, with def, if, for and while.
own_table = The table
own_game = Game
own_to = Up to
own_no_table = Only a game of one or two numbers has a table. You can still play this one, and ask about it.
own_legend = { $shows ->
    [values] These are Grundy values. The dark positions are lost. Tap one to play from it.
    [margins] These are the points by which the player to move wins. The dark positions are lost. Tap one to play from it.
   *[outcomes] The dark positions are lost, the pale ones won, and any gold ones drawn. Tap one to play from it.
}
own_axes = Downwards runs { $down }, and across runs { $across }.
own_table_cut = A grid ends at { $to }.
own_picture = The positions from 0 to { $to } as a coloured grid
# One letter, for a cell of a table.
own_outcome_letter = { $outcome ->
    [win] W
    [draw] D
   *[loss] L
}
own_play = Play it
own_position = Position
own_other_move = Further moves: { $count }. Type the new position
own_move = Move
own_question = Ask with value, outcome, lost, winning or margin
own_question_misere = A question is about normal play unless it has misere=True.
own_ask = Ask
own_link = A link to this game

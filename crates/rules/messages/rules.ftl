### Rule files. $function, $method, $operator, $what, $word and $kind are Python's own words, and are not translated.

## Where a fault lies

rule_place = line { $line }, column { $column }
rule_place_in_expression = the expression, column { $column }
rule_in_position = This happened in the position { $position }.

## Text that cannot be compiled

# $reason is the parser's, in English.
rule_syntax = This is not valid Python: { $reason }.
rule_too_long = The text is past the limit of { $limit }.
rule_too_deep = This statement is past the limit of { $limit } operators and brackets that stand open. Split it.
rule_too_many_variables = This function is past the limit of { $limit } variables and intermediate values. Split it.
rule_unsupported = Parlour does not run this part of Python: { $what }. A rule file has integers, booleans, tuples and
    lists, with def, if, for and while.
rule_text = The only texts in a rule file are "win", "loss" and "draw". Use numbers for anything else.
rule_true_division = / gives a float, and a rule file has only integers. Use // to divide.
rule_identity = Here "is" works only with None, True and False. Use == to compare.
rule_misplaced = { $word } cannot stand here.
rule_unknown_name = { $name } is not defined in the file, and is not one of the functions that Parlour has.
rule_unknown_import = { $name } cannot be imported. A rule file has the names of parlour, and gcd, isqrt and comb from
    math.

## Faults while it runs

rule_unbound = This name has no value yet.
rule_assertion = This assertion is false.
rule_division_by_zero = This divides by zero.
rule_negative = { $function } cannot take a negative number here.
rule_no_inverse = This number has no inverse for that modulus.
rule_wrong_operands = { $operator } does not work on { $left } and { $right }.
rule_no_order = Values of the types { $left } and { $right } cannot be put in order.
rule_wrong_type = { $function } cannot take a value of the type { $kind } here.
rule_no_items = A value of the type { $kind } has no items to take.
rule_no_method = A value of the type { $kind } has no method { $method }.
rule_unchangeable = A value of the type { $kind } cannot be changed.
rule_not_callable = A value of the type { $kind } cannot be called.
rule_no_such_index = The index { $index } is out of range, since the length is { $length }.
rule_item_count = The number of items is { $found }, and has to be { $wanted }.
rule_zero_step = A step cannot be zero.
rule_empty = { $function } has no item to give.
rule_not_found = { $function } does not find that item.
rule_argument_count = { $function } does not take this number of arguments: { $count }.
rule_missing_argument = { $function } needs the argument { $name }.
rule_unknown_argument = { $function } takes no argument by the name { $name }.
rule_given_twice = { $name } is given twice.
rule_generator_running = This generator is already running.
rule_cannot_show = A value of the type { $kind } cannot be shown. Ask for numbers, tuples, lists or positions.

## Limits

rule_too_many_steps = This is past the limit of { $limit } steps. The question is too large, or a loop never ends.
rule_too_much_memory = This is past the limit of { $limit } of memory. The question is too large, or the game never
    ends.
rule_integer_too_large = An integer here is past the limit of { $limit } bits.
rule_range_too_large = A range is past the limit of 2^62 for its numbers and its length.
rule_nested_too_deep = This is past the limit of { $limit } levels within each other.
rule_position_too_large = A position is past the limit of { $limit }.

## Games

rule_no_game = The file has no game. Put @game above the function that yields the options.
rule_expression_no_position = { $text } is not a position. Call a game, as in { $example }.
rule_not_a_position = A position is needed here, and this is of the type { $kind }. Call a game, or give NOTHING.
rule_must_yield = A game has to yield its options, but this one returns a value of the type { $kind }.
rule_game_by_name = The arguments of a game are given in their order, without names.
rule_hint_negative = A number in it is negative. Is a condition missing?
rule_hint_sum = To add up positions, write sum(parts, NOTHING).
rule_bad_game_argument = A game's arguments are integers or tuples of them, and this one is of the type { $kind }.
rule_has_points = This option has points. A game for points is marked with @game(scored=True), and is asked with
    margin, not with value, outcome or winning.
rule_comma_for_sum = The parts of a position are joined with +, not with a comma.
rule_not_yielded = This would have no effect. An option needs yield, and those of a generator need yield from.
rule_needs_points = This option has no points. In a scored game, yield the points and then the position.
rule_scored_sum = A scored game cannot be a sum of parts. Keep its whole state in one call.
rule_misere_with_points = A game that is played for points has no misère play.
rule_misere_with_cycles = A game with cycles is solved only in normal play.
rule_cycle = Play can go round for ever: { $cycle }. { $has_cycles ->
    [yes] Such a position has an outcome, but no value.
   *[no] If that is meant, mark the game with @game(cycles=True).
}
rule_not_one_heap = A rule for heaps has just one game, with one integer, and without points or cycles. Use parlour
    rule solve or parlour rule eval for this file.
rule_not_a_heap = A move leaves { $position }, which is no heap from 0 to 2^64 − 1.

## Play. $described is a move.

rule_goal_points = The player with more points at the end wins.
rule_verdict_draw = A draw: with perfect play the game goes on for ever.
rule_move = move to { $position }
rule_move_with_points = move to { $position }, scoring { $points }
rule_move_format = its number, or the new position
rule_not_a_move = { $text } is no move here. Give a number from 1 to { $count }, or a position such as { $example }.
rule_more_moves = Further moves that are not listed: { $count }.
rule_points_of = { $player }: { $points }.
rule_label_value = value { $value }
rule_label_margin = margin { $margin }
rule_label_outcome = { $outcome ->
    [win] the opponent wins
    [draw] a draw
   *[loss] the opponent loses
}
rule_why_over = No move is left, so the game is over.
rule_why_value = This position has the Grundy value { $value }: the least number that no move leads to. { $is_sum ->
    [yes] It is also the XOR of the values of its parts. A move wins if it leads to the value 0.
   *[no] A move wins if it leads to the value 0.
}
rule_why_outcomes = { $has_cycles ->
    [yes] A position is won if some move leads to a lost one, and lost if every move leads to a won one. From any other,
        play goes on for ever, which is a draw.
   *[no] Each move has been followed to the end of the game. A position is won if some move leaves the opponent lost.
}
rule_why_points = The margin of a move is its points, less the margin that the opponent then gets with perfect play.
rule_why_best = No move is better than this: { $described }.

### Nim and the other heap games. Rules such as take:1-3, and moves such as 1 2, are typed alike in every language.

## Rules

nim_rule_nim = Take any number from one heap.
nim_rule_take = Take { $amounts } from one heap.
nim_rule_squares = Take a square number (1, 4, 9, 16…) from one heap.
nim_rule_fibonacci_numbers = Take a Fibonacci number (1, 2, 3, 5, 8…) from one heap.
nim_rule_primes = Take a prime number (2, 3, 5, 7…) from one heap.
nim_rule_powers = Take 1, { $base } or a higher power of { $base } from one heap.
nim_rule_given = Make one of the moves that { $name } allows on one heap.
nim_rule_wythoff = Take any number from one heap, or the same number from both.
nim_rule_fibonacci = At first, take any number but not all. After that, take at most twice as many as the move before.
nim_rule_moore = Take as many as you like, from up to { $heaps } heaps at once.
nim_rule_staircase = Move any number from one heap to the heap before it, or from heap 1 off the table.
nim_rule_split = { $unequal ->
    [yes] Split one heap into two of different sizes.
   *[no] Split one heap in two.
}
nim_rule_or_split = You may also split a heap in two without taking any.
nim_rule_rest = { $rest ->
    [nothing] That must be the whole heap.
    [something] Something must be left of it.
    [split] Then split what is left in two.
    [nothing_or_split] If anything is left, split it in two.
    [something_or_split] Something must be left, and you may split that in two.
   *[anything] You may split what is left in two.
}
nim_rule_rest_if = { $rest ->
    [nothing] If you take { $amounts }, that must be the whole heap.
    [something] If you take { $amounts }, something must be left.
    [split] If you take { $amounts }, you must split what is left in two.
    [nothing_or_split] If you take { $amounts } and anything is left, you must split that in two.
    [something_or_split] If you take { $amounts }, something must be left, and you may split that in two.
   *[anything] If you take { $amounts }, you may split what is left in two.
}

## Moves. Each stands after a colon or in a table.

nim_move_take = take { $amount } from heap { $heap }
nim_move_take_several = take { $takes }
# One item of $takes above.
nim_one_take = { $amount } from heap { $heap }
nim_move_split = split heap { $heap } into { $first } and { $second }
nim_move_take_and_split = take { $amount } from heap { $heap }, splitting the rest into { $first } and { $second }
nim_move_replace = replace heap { $heap } by { $parts }
nim_move_remove = remove heap { $heap }
nim_format_given = heap and amount, or 1 = 3+4
nim_given_no_move = Heap { $heap } has no move.
nim_given_not_allowed = The rule does not allow that. The moves on heap { $heap } are { $moves }.
nim_move_step = move { $amount } from heap { $heap } to heap { $lower }

## Moves that are refused. $rule and $fault are whole sentences.

nim_not_a_move = Type the heap's number and an amount, such as 1 2.
nim_bad_number_in_move = { $fault } Type the heap's number and an amount, such as 1 2.
nim_heap_zero = Heaps are counted from 1.
nim_too_many_heaps_in_move = That takes from { $heaps } heaps. { $rule }
nim_heap_twice = Heap { $heap } is named twice.
nim_amounts_differ = The amounts differ. { $rule }
nim_no_such_heap = There is no heap { $heap }. { $heaps ->
    [one] This game has { $heaps } heap.
   *[other] This game has { $heaps } heaps.
}
nim_heap_empty = Heap { $heap } is empty.
nim_heap_too_small = Heap { $heap } has only { $size }.
nim_empty_part = Each part of a split needs at least 1.
nim_wrong_parts = The parts must add up to { $rest }, which is what is left of heap { $heap }.
nim_takes_nothing = A move takes at least 1.
nim_most_allowed = At most { $most } may be taken now.
nim_cut_not_allowed = The rule does not allow that. { $rule } A split is typed as in 1 2 3+4.
nim_split_not_allowed = The rule does not allow a split. { $rule }
nim_amount_not_allowed = The rule does not allow { $amount }. { $rule }
nim_heap_overflows = Heap { $heap } would grow past { $largest }.

## Positions and rules that are refused

nim_no_heaps = There are no heaps. Give their sizes, such as 3 4 5.
nim_bad_heap = Heap { $heap } cannot be read. { $fault } { $is_too_large ->
    [yes] A heap is a whole number from 0 to { $largest }.
   *[no] Give whole numbers with spaces between them, such as 3 4 5.
}
nim_bad_rule = { $text } is not a rule. { $fault }
nim_unknown_rule = Use nim, take:1-3, take:1,3,4, take:squares, take:fibonacci, take:primes, take:powers-of-2,
    a code such as 0.77, kayles, lasker, dawson,
    dawson-kayles, officers, treblecross, grundy, wythoff, fibonacci, moore:2 or staircase.
nim_bad_moore = Give the most heaps that a move takes from, 1 or more, as in moore:2.
nim_amount_zero = A move takes at least 1, so leave 0 out.
nim_bad_amount = { $fault } Write amounts as in take:1-3 or take:1,3,4.
nim_range_backwards = { $first }-{ $last } runs backwards. Write { $last }-{ $first }.
nim_code_start = A code starts with 0., 4., 8. or C., since a move that takes nothing has to split the heap.
nim_code_digit = A code has the digits 0 to 9 and A to F, each perhaps with a ! after it, and not { $letter }.
nim_code_other_sign = Of CGSuite's notation, Parlour reads the digits 0 to F, ! and square brackets, but not
    { $sign }. A rule file can describe such a game.
nim_bad_base = Give a base of 2 or more, as in take:powers-of-2.
nim_code_no_move = It allows no move. Give a digit that is not 0.
nim_code_too_long = It is past the limit of { $limit } digits.
nim_heap_too_large = A heap of { $heap } is out of reach, because this rule shows no period in the heaps
    that can be worked out. Use heaps up to { $largest }.
nim_value_past_64_bits = The value of a heap of { $heap } does not fit in 64 bits. Use a smaller heap.
nim_heap_count = { $wanted ->
    [one] The rule { $rule } is played with { $wanted } heap, not { $given }.
   *[other] The rule { $rule } is played with { $wanted } heaps, not { $given }.
}
nim_bad_last_take = The last take is 1 or more, and counts only under the rule fibonacci.
nim_no_values = Under the rule { $rule } a heap has no Grundy value of its own, so there is no list or period.
    Solve a position instead.
nim_no_quotient = Under the rule { $rule } heaps are not played apart from each other, so it has no misère quotient.
nim_no_quotient_of_file = Quotients are worked out for codes and take: rules, and not for rule files.
nim_search_too_large = The misère quotient of this rule does not reach these heaps, and a search passes the limit of
    2 million positions or their moves. Use fewer or smaller heaps.
nim_too_many_heaps = This rule shows no early period, so its values can be worked out only for heaps below { $limit }.
nim_value_too_large = The value of heap { $heap } is past the limit of { $limit }. Use smaller heaps.
nim_out_of_memory = There is not enough memory for the values of { $heaps } heaps. Use fewer.
nim_kept_foreign = The file does not hold values that Parlour saved.
nim_kept_newer = The file is in format { $version }, which needs a later Parlour.
nim_kept_other_rule = The file holds the values of { $kept }, and not of { $rule }.
nim_kept_damaged = The start of the file is damaged, so its rule is not known.

## The labels of tables

nim_label_heap = heap { $heap }
nim_label_size_and_value = { $size } (value { $value })
nim_label_others = { $count ->
    [one] { $count } other
   *[other] { $count } others
}
nim_label_odd = odd
nim_label_remainder = remainder
nim_label_heaps = heap
nim_label_values = value
nim_label_lost = lost

## Why a position is won or lost. $winning is one of the next two messages.

nim_winning_move = A winning move is: { $described }. That leaves { $leaves }.
nim_winning_split = A winning move is: { $described }.
nim_why_over = { $has_won ->
    [yes] No move is left. In misère play the last move loses, so the player to move has won.
   *[no] No move is left. The last move wins, so the player to move has lost.
}
nim_why_unknown = Who wins is not known. { $reason }
nim_why_won = The position is won. { $winning } After that, every reply loses.
nim_why_lost = The position is lost: the opponent has a winning answer to every move.
nim_why_binary = { $by_size ->
    [yes] Write the heaps in binary, one under another, and count the ones in each column.
   *[no] Write the heaps' values in binary, one under another, and count the ones in each column.
} A ^ marks an odd count.
nim_why_values = Give each heap a value: the least number that is not the value of a heap it can become.
nim_why_two_heaps = Two heaps together have the nim-sum (XOR) of their values.
nim_why_lost_value = { $misere ->
    [yes] Misère play differs in the ending: on its own, a heap is lost where its value is 1, not 0.
   *[no] On its own, a heap is lost where its value is 0.
}
nim_why_period = { $start ->
    [0] The values repeat every { $length } heaps.
   *[other] The values repeat every { $length } heaps from heap { $start } on.
}
nim_why_none_lost = None of those heaps is lost.
nim_why_remainders = One of those heaps is lost if dividing it by { $length } leaves { $remainders }.
# The last item of $remainders above.
nim_other_remainders = any other remainder with the value { $value }
nim_why_heap_won = A heap of { $heap } has the value { $value }, so it is won. { $winning } Whatever the
    opponent takes then, move to the value of a lost heap again.
nim_why_heap_lost = A heap of { $heap } has the value { $value }, so it is lost: every move leaves a position that
    is won for the opponent.
nim_why_all_even = Every column is even (the nim-sum is 0), so the position is lost. A move changes just one row,
    which makes some column odd, and the opponent can always make them all even again.
nim_why_odd_columns = { $columns ->
    [1] One column is odd (the nim-sum is { $nim_sum }), so the position is won.
   *[other] { $columns } columns are odd (the nim-sum is { $nim_sum }), so the position is won.
}
nim_why_evening = Its row goes from { $before } to { $after }. That flips just the odd columns, so all are even.
    { $is_smaller ->
        [yes] The row has a 1 in the highest odd column, so the flip makes it smaller, and a move can always do that.
       *[no] This rule happens to let that heap move up to the larger value.
    } Any reply changes one row and makes some column odd again.
nim_why_end_is_even = The final position is even too, so whoever keeps leaving even columns makes the last move.
nim_why_misere_later = Misère play differs only in the ending. { $by_size ->
    [yes] When just one heap of 2 or more is left, the winner stops evening the columns and leaves an odd number
        of heaps of 1 instead.
   *[no] When just one heap with a value of 2 or more is left, the winner stops evening the columns and leaves an
        odd number of heaps with the value 1 instead.
}
nim_why_ending_by_size = This is the ending, where misère play differs from normal play. { $has_large ->
    [yes] Just one heap of 2 or more is left.
   *[no] No heap of 2 or more is left.
} The number of heaps of 1 is { $ones }. Even columns no longer help. Now the lost positions are those with an odd
    number of heaps of 1 and nothing larger. After any move from one, the opponent can make the number odd again, or
    has no move and so has won.
nim_why_ending_by_value = This is the ending, where misère play differs from normal play. { $has_large ->
    [yes] Just one heap with a value of 2 or more is left.
   *[no] No heap with a value of 2 or more is left.
} The number of heaps with the value 1 is { $ones }. Even columns no longer help. Now the lost positions are those
    with an odd number of heaps with the value 1 and nothing larger. After any move from one, the opponent can make
    the number odd again, or has no move and so has won.
nim_why_ending_won = So the position is won. { $winning } Then the number of those heaps is odd.
nim_why_ending_lost = That number is odd, so the position is lost.
nim_why_golden_pairs = The lost positions are the golden pairs { $pairs }… In the pair with the difference n, the
    smaller heap is n times the golden ratio 1.618…, rounded down. Each number and each difference is in just one
    pair, so no move leads from one pair to another.
nim_why_golden_misere = Misère play changes only the first two pairs.
nim_why_golden_here = These heaps differ by { $difference }, and the pair with that difference is { $pair }.
nim_why_golden_won = So the position is won. { $winning } That is a golden pair.
nim_why_golden_lost = That is this position, so it is lost.
nim_why_fibonacci_misere = In misère play the aim is to leave just the last match, so set that one aside.
nim_why_fibonacci_last = Only that one is left and it must be taken, so the position is lost.
nim_why_fibonacci_terms = Write the heap as a sum of Fibonacci numbers (1, 2, 3, 5, 8, 13…), always taking the
    largest that fits. These are its Zeckendorf terms.
nim_why_fibonacci_won = The smallest term is { $smallest } and up to { $most } may be taken, so the position is won.
    { $winning } Each term is more than twice the one below it, so the opponent cannot take the next.
nim_why_fibonacci_lost = The smallest term is { $smallest }, but at most { $most } may be taken, so the position is
    lost. After any smaller take, the opponent can take the new smallest term.
nim_why_moore_binary = Write the heaps in binary, count the ones in each column, and divide by { $modulus }. The last
    line has the remainders.
nim_why_moore_goal = { $is_ending ->
    [yes] This is the ending, where misère play differs. The lost positions have only heaps of 1, and one more of
        them than a multiple of { $modulus }.
   *[no] In the lost positions, every remainder is 0.
} A move changes at most { $most } rows, which is too few to lead from one such position to another.
nim_why_moore_won = This one is won. { $winning } That is such a position.
nim_why_moore_lost = This is one of them, so it is lost.
nim_why_staircase = Only heaps 1, 3, 5… count, and they play as Nim: whatever is moved onto one of them can be moved
    on at once. Write those in binary. A ^ marks a column with an odd count of ones.
nim_why_staircase_won = Some column is odd, so the position is won. { $winning } Then every column is even.
nim_why_staircase_lost = Every column is even, so the position is lost: each move changes exactly one of these rows.
nim_why_kayles = Misère Kayles has the outcome of normal play, except in a few families of positions whose heaps are
    all among 1, 4, 5, 9, 12, 17, 20 and 25 (Sibert and Conway). { $wins_normally ->
        [yes] The heaps' values have the nim-sum { $nim_sum }, which is won in normal play.
       *[no] The heaps' values have the nim-sum { $nim_sum }, which is lost in normal play.
    } { $is_exception ->
        [yes] This position is one of the exceptions.
       *[no] This position is no exception.
    }
nim_why_searched = No theorem is used for misère play of this rule, since the shortcut that serves for Nim fails
    here. The answer comes from a search of the game to its end.

## The coach's bundles. Those that make a position won are drawn in gold.

coach_pairs = { $is_misere ->
    [yes] Leave no gold bundle, which is one without a partner, until only one heap has several matches.
   *[no] A gold bundle has no partner of its size. Leave none.
}
coach_full = { $is_misere ->
    [yes] Keep one match for your opponent, and leave only full bundles of { $full } besides.
   *[no] Leave only full bundles of { $full }. Gold matches are too many.
}
coach_full_then_pairs = Bundles of { $full } do not count. Leave every smaller one with a partner of its size.
coach_ending = { $has_limit ->
    [yes] Besides full bundles, leave an odd number of single matches.
   *[no] The ending: leave an odd number of single matches, and nothing else.
}
coach_teams = Bundles of one size make teams of { $team }. Gold ones are in no team, so leave none.
coach_steps = Only heaps 1, 3, 5… count. A gold bundle has no partner among them, so leave none.
coach_values = Each group plays as a Nim heap of the number above it. Leave numbers whose 4s, 2s and 1s pair off.

## Puzzles

nim_puzzle_task = Take as many matches as you like from one heap. Whoever takes the last match wins. It is your move,
    and you can win: what do you take?
nim_puzzle_question = It is your move, and you can win: what do you do?
nim_reason_one_heap = That leaves { $size }. The lost heaps up to there are { $lost }, and no move leads from one of
    them to another.
nim_reason_equal = That leaves two heaps of { $size }, so you can copy each move in the other heap.
nim_reason_groups = That leaves { $heaps }. Full groups of { $full } do not count, since you can make any take up to {
    $full }. The rest are { $rests }, which is lost in plain Nim.
nim_reason_bundles = That leaves { $heaps }. In bundles of 1, 2, 4 and 8 these are { $sums }, so every bundle has a
    partner.
nim_reason_values = That leaves { $heaps }, with the Grundy values { $values }. Their nim-sum is 0, so the next player
    loses.
nim_chart_task = { $has_two ->
    [yes] Each box stands for two heaps.
   *[no] Each box stands for one heap.
} Begin with the smallest. A box is won if some move leads from it to a lost one, and lost if every move leads to
    a won one. What pattern do the lost ones make?
nim_chart_title = Won and lost heaps

## Codes with three heaps, unequal ones or a tail

nim_code_tail = The digits that repeat stand in square brackets at the end, as in 4.[3].
nim_amounts_on = { $first }, { $second }, { $third } and so on
nim_rest = { $rest ->
    [nothing] nothing
    [one] one heap
    [two] two heaps
   *[three] three heaps
}
nim_rule_leave = { $unequal ->
    [yes] You may take { $amounts } from a heap, and leave { $rests } of it, no two of the same size.
   *[no] You may take { $amounts } from a heap, and leave { $rests } of it.
}
nim_move_split_in_three = { $takes ->
    [yes] take { $amount } from heap { $heap } and split the rest into { $first }, { $second } and { $third }
   *[no] split heap { $heap } into { $first }, { $second } and { $third }
}

## Several rules, own rules and counts

nim_mixed_misere = Heaps with rules of their own can be solved only in normal play.
    For misère play, give all heaps one rule, without @.
nim_cannot_mix = Under the rule { $rule } a heap has no Grundy value of its own, so it does not go with @.
    Make it the rule of the whole game, and give the heaps without @.
nim_too_many_rules = That is past the limit of { $limit } different rules in one position.
nim_why_mixed = These heaps are played by different rules, but each move is on just one of them.
nim_option_not_smaller = A move on a heap of { $heap } leaves one of { $part }. Each heap that it leaves must be
    smaller.
nim_count_steps_in_order = On a staircase the order of the heaps decides who wins, so they can only be counted in order.
nim_count_searches_too_long = Each of these positions has to be searched, which is past the limit of a few seconds’ work.
    Use fewer or smaller heaps.
nim_count_one_by_one = No theorem counts these positions, so each has to be solved, and they are past the limit of
    { $limit }. Use fewer or smaller heaps.
nim_count_too_large = That count has too many digits to be worked out in a few seconds. Use fewer heaps. Where
    their order counts and they may be equal, its remainder is quick for any number.

## Misère quotients

nim_why_quotient = In misère play of this rule, nim-sums do not decide. Instead each heap has an element of the
    game’s misère quotient, written in letters with powers, and a position has the product of its heaps’ elements.
nim_why_quotient_whole = For heaps of any size there are { $order } elements, of which { $lost } are lost.
nim_why_quotient_part = For heaps of up to { $heap } there are { $order } elements, of which { $lost } are lost.
nim_why_quotient_product = { $is_lost ->
    [yes] Here the product is { $element }, which is one of the lost elements.
   *[no] Here the product is { $element }, which is none of the lost elements.
}
nim_why_quotient_after = That move makes the product { $element }, which is lost.

nim_title = Nim

## Typing

number_negative = { $word } is negative.
number_too_large = { $word } is too large.
format_amount = amount
format_amount_up_to = amount, up to { $most }
format_heap_and_amount = heap amount
format_several_heaps = heap amount, or heap amount heap amount
format_split = heap amount, or to split: heap amount 3+4

## On the page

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
nim_rule_examples = For example: nim, kayles, or take 1, 2 or 3.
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
nim_blurb = Take matches from heaps, and take the last one. There is a trick: can you find it?
nim_puzzle_prompt = Find the move that wins. Take as many as you like from one heap. Whoever takes the last match
    wins.
nim_course_task = { $choice ->
    [six_matches] Take 1, 2 or 3 matches. Whoever takes the last one wins. How many should you leave?
    [thirteen_matches] This game starts with 13, and has the same rule. How can you be sure to leave 4 in the end?
    [two_heaps] Two heaps. Take as many as you like, but from one heap only. The last match wins.
    [three_heaps] Three heaps. Do not let the computer make two equal heaps and nothing else!
    [bundles] Each heap is tied into bundles of 4, 2 and 1. A gold bundle has no partner. Try moves, and watch the gold.
    [columns] Now tie the bundles in your head. Count the 4s, the 2s and the 1s: which have no partner?
    [last_loses] A new rule: whoever takes the last match loses! What should you leave now?
   *[misere_game] The last match still loses. How long does the old trick hold?
}
nim_course_idea = { $choice ->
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
   *[misere_game] Pair the bundles as before, until only one heap has several matches. Then leave an odd number of
        single ones. Now you know all of Nim!
}

quotient_whole = The misère quotient has { $order } elements, of which { $lost } are lost. The heaps' elements are
    proven
    to repeat every { $period } heaps from heap { $start } on, so it holds for heaps of any size.
quotient_part = The partial misère quotient of the heaps up to { $heap } has { $order ->
    [one] { $order } element
   *[other] { $order } elements
}, of which { $lost } are lost. No period is proven, so it says nothing of larger heaps.
quotient_heading = { $choice ->
    [generators] Generators, each with its first heap
    [relations] Relations
    [lost] Lost elements
   *[heaps] Each heap's element
}

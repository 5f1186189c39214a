### Abstrac. Cards such as QH, and the move "pass", are typed alike in every language.

## Moves. Each stands after a colon or in a table.

abstrac_move_take = take { $count } ({ $cards })
abstrac_move_pass = pass, so that the dealer starts

## Refusals

abstrac_not_a_move = { $text } is not a move. Take 1, 2 or 3.
abstrac_bad_count = Take 1, 2 or 3.
abstrac_no_card_left = No card is left.
abstrac_may_not_pass = Only the player who did not deal may pass, and only before any card is taken.
abstrac_too_few_left = { $cards ->
    [one] The row has only { $cards } card left.
   *[other] The row has only { $cards } cards left.
}
abstrac_not_a_card = Word { $place }, { $word }, is not a card. Write a rank (A K Q J 10 9) and a suit (S H D C),
    as in QH or 10S.
abstrac_twice_in_hand = { $card } is given twice, as card { $first } and card { $second }. Leave one out.
abstrac_twice_in_row = { $card } is given twice, as card { $first } and card { $second }. The row lacks { $missing }.
abstrac_short_row = A row has 24 cards, and this one has { $cards }. Add { $missing }.
abstrac_odd_deals = A match of { $deals } deals would not be fair, since the players take turns to deal. Give an
    even number from 2, or 1 for a single deal.
abstrac_match_over = The match is over.
abstrac_unfinished_deal = An earlier deal was not played to its end.

## Hands

abstrac_three_of = { $rank ->
    [nine] three nines
    [ten] three tens
    [jack] three jacks
    [queen] three queens
    [king] three kings
   *[ace] three aces
}
abstrac_four_of = { $rank ->
    [nine] four nines
    [ten] four tens
    [jack] four jacks
    [queen] four queens
    [king] four kings
   *[ace] four aces
}
abstrac_hand_title = { $cards ->
    [one] { $name }: { $cards } card
   *[other] { $name }: { $cards } cards
}
abstrac_label_points = points
abstrac_product = { $points ->
    [one] { $points } point
   *[other] { $points } points
} × { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
} of the other hand = { $product }

## Why a deal is won or lost

abstrac_player_to_move = Player to move
abstrac_opponent = Opponent
abstrac_why_row = The row, with its top card last:
abstrac_why_options = This is what each move leads to, with perfect play afterwards.
abstrac_why_taking = { $outcome ->
    [win] Taking { $count } wins by { $points }.
    [draw] Taking { $count } draws.
   *[loss] Taking { $count } loses by { $points }.
}
abstrac_why_passing = { $outcome ->
    [win] Passing wins by { $points }.
    [draw] Passing draws.
   *[loss] Passing loses by { $points }.
}
abstrac_why_line = The best line:
abstrac_why_hands = It leaves these hands:
abstrac_why_reversed = One hand has no combination, so the scores are reversed: { $first } { $first_score },
    { $second } { $second_score }.
abstrac_why_result = { $outcome ->
    [win] The player to move wins by { $points }.
    [draw] The player to move draws.
   *[loss] The player to move loses by { $points }.
}

## Puzzles

abstrac_puzzle_task = Take 1, 2 or 3 cards from the right end of the row. Three or four of a rank make 2 or 8 points,
    and
    a run of 3, 4, 5 or 6 in one suit makes 3, 4, 6 or 12. You score your points times your opponent’s cards, but a hand
    with no points takes the other’s score. It is your move, and you can win: how many do you take?

abstrac_title = Abstrac

## On the page

abstrac_rules_take = Take turns to take 1, 2 or 3 cards from the top of the row, which is its right end.
abstrac_rules_points = Three or four of a rank make 2 or 8 points. A run of 3, 4, 5 or 6 in one suit makes 3, 4, 6
    or 12. A card may count in both.
abstrac_rules_score = Your score is your points times the number of cards that your opponent took.
abstrac_rules_reversal = With the reversal, a player with no combination takes the other’s score.
abstrac_rules_start = The player who did not deal chooses who starts, and the deal alternates.
abstrac_rules_target = This match goes to { $points } points.
abstrac_rules_deals = Deals in this match: { $deals }.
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
abstrac_match_end = The totals are { $higher } to { $lower }. The last deal went like this:
abstrac_length = Length
abstrac_deals = { $deals ->
    [one] One deal
   *[other] { $deals } deals
}
abstrac_target = To { $points }
abstrac_fair = Deal only fair rows
abstrac_reversal = Play with the reversal
abstrac_blurb = Collect sets and runs from a row of 24 cards. Nothing is hidden, and nothing is luck.
abstrac_puzzle_prompt = Find the move that wins the deal: take 1, 2 or 3 cards.
abstrac_course_task = { $choice ->
    [sets] Take 1, 2 or 3 cards from the end of the row. Three of a rank make 2 points, and four make 8. What do your
        cards need?
    [runs] A run of 3, 4, 5 or 6 in one suit makes 3, 4, 6 or 12 points. Which card fills a gap?
    [leaving] Your score is your points times the number of your opponent’s cards. Is more always better?
   *[reach] The card that you need lies deep in the row. Nobody can take more than 3. How do you get it?
}
abstrac_course_idea = { $choice ->
    [sets] Count before you take: the fourth card of a rank turns 2 points into 8.
    [runs] One card in a gap can make a whole run. It may count in a set as well.
    [leaving] Each card that you take counts for your opponent. With all three, you would have had the same
        points, and lost. So count, and leave cards.
   *[reach] Leave the card that you want in fourth place. Your opponent cannot reach it, and must bring it within your
        reach.
}
abstrac_reversal_warning = Beware of the reversal: a player who ends with no set or run gets the other’s score.

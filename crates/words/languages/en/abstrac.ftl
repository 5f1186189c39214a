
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

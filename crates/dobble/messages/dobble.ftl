### Dobble's decks, and the checker.

dobble_size = { $cards } cards of { $per_card }

## Refusals

dobble_per_card = { $symbols ->
    [one] A card cannot have { $symbols } symbol.
   *[other] A card cannot have { $symbols } symbols.
} Choose from 2 to { $limit }.
dobble_too_few_symbols = There are too few symbols. A deck with { $per_card } on a card needs at least { $needed },
    not { $symbols }.
dobble_too_few_cards = A deck needs at least 2 cards, not { $cards }.
dobble_too_many_cards = { $cards } cards are too many: this deck has { $most } cards of { $per_card } symbols.
dobble_fewer_cards = Make { $setting } smaller, or use more symbols, with more on each card.
dobble_bad_card = Card { $card } does not have { $per_card } different symbols.
dobble_bad_pair = Cards { $first } and { $second } share { $shared } symbols, not 1.
dobble_too_many_to_check = { $cards } cards are past the limit of { $limit }.
dobble_unnamed = Card { $card } has a symbol that has no name.
dobble_players = A game is for 2 to 8 players, not { $players }.
dobble_too_few_to_play = This game needs { $needed } cards for so many players, and the deck has { $cards }. Use a
    larger deck, or fewer players.

## Why a deck works

dobble_why_from_full = This deck comes from the full deck of { $cards } cards of { $per_card }. The numbers below are
    that deck's.
dobble_why_own_symbols = Each pair of cards has a symbol of its own, so any two cards meet exactly once.
dobble_why_no_more = Why there can be no more than { $cards } cards of { $per_card }: take any symbol, and a card
    without it. Each card with that symbol meets this card in a different place, so at most { $per_card } cards bear
    any symbol. Now take one card. Every other card has one of its { $per_card } symbols, and each of those is on at
    most { $others } other cards: 1 + { $per_card } × { $others } in all. (The one way around this is to put the same
    symbol on every card, which makes no game.)
dobble_why_stand_in = The grid of { $order } × { $order } is too wide to draw, so here is the deck with
    { $per_card } symbols on a card, which works in the same way.
dobble_why_grid = Symbols 1 to { $directions } stand for directions, and the rest fill a grid of
    { $order } × { $order }. A card is a straight line through the grid, which wraps round at the edge, plus the
    symbol for its direction. One more card holds all the directions.
dobble_key_card = card { $card }: { $symbols }
dobble_key_shared = the symbol that they share
dobble_why_meet = Why two cards meet exactly once: lines of the same direction never cross in the grid, so they share
    only their direction. Lines of different directions draw apart by the same step in each row, so they cross in
    exactly one row. { $is_prime ->
        [yes] That needs division, which works when counting round { $order } because { $order } is prime.
       *[no] That needs division, which fails when counting round { $order }, since { $order } is not prime. So
            these lines use the finite field of { $order } elements, and may not look straight.
    }

## Why a deck is not full

dobble_full_needs = A full deck of { $per_card } on a card needs { $symbols } symbols.
dobble_full_impossible = No full deck of { $per_card } on a card exists, as there is no projective plane of order
    { $order }.
dobble_full_unknown = No full deck of { $per_card } on a card is known, as { $order } is not a power of a prime.
dobble_by_dropping = Dropping symbols, and every card that bears one, leaves { $cards } cards.
dobble_by_adding = { $added ->
    [one] The deck of { $per_card } on a card, with { $added } new symbol added to each card, gives { $cards } cards.
   *[other] The deck of { $per_card } on a card, with { $added } new symbols added to each card, gives { $cards } cards.
}
dobble_by_pairs = A symbol for each pair of cards gives { $cards } cards.
dobble_idle_symbols = { $count ->
    [1] Symbol { $symbols } is on one card only, and never matches.
   *[other] Symbols { $symbols } are on one card each, and never match.
}

## The checker

check_valid = The deck is valid: { $cards } cards of { $per_card }, over { $symbols } symbols. Any two cards share
    exactly one symbol.
check_not_valid = The deck is not valid: { $cards } cards of { $per_card }, over { $symbols } symbols.
check_bad_pairs = { $pairs ->
    [one] { $pairs } pair of cards does not share exactly one symbol.
   *[other] { $pairs } pairs of cards do not share exactly one symbol.
}
check_too_many_bad_pairs = Over { $pairs } pairs do not share exactly one symbol, and the check stopped there.
check_culprits = { $cards ->
    [one] The cause lies in { $cards } card.
   *[other] The cause lies in { $cards } cards.
}
check_more_culprits = { $cards ->
    [one] { $cards } more card is at fault.
   *[other] { $cards } more cards are at fault.
}
check_list_all = To list them all, use { $setting }.
check_not_prime = If the deck was made by arithmetic mod { $order }, that is the cause: it works only for a prime.
    { EDGE() ->
        [terminal] "parlour dobble deck --per-card { $per_card }" gives the largest right one.
       *[page] Parlour's deck maker gives the largest right one with { $per_card } symbols on a card.
    }
# The sentences after these two are about that card.
check_card = Card { $card }
check_card_at_line = Card { $card } (line { $line })
check_short = { $symbols ->
    [one] It is short, with { $symbols } symbol rather than { $per_card }.
   *[other] It is short, with { $symbols } symbols rather than { $per_card }.
}
check_long = It has { $symbols } symbols rather than { $per_card }.
check_symbol_twice = It has { $symbol } twice.
check_card_twice = It is the same as card { $other }.
check_shares_nothing = { $count ->
    [1] It shares nothing with card { $others }.
   *[other] It shares nothing with cards { $others }.
}
check_shares_these = It shares { $symbols } with card { $other }.
check_shares_several = It shares more than one symbol with cards { $others }.
# $change is one of the next three.
check_repair = To mend it: { $change }.
check_replace = replace { $old } with { $new }
check_take_off = take off { $old }
check_split = put a comma between { $names }
check_add = add { $new }
check_missing = { $cards ->
    [1] This card makes it the full deck of { $full }:
   *[other] These { $cards } cards make it the full deck of { $full }:
}
check_new_symbol = new symbol { $number }
check_never_full = No cards can make it a full deck of { $full } over as many symbols.
check_gave_up = A full deck has { $full } cards. The search for the other { $cards } gave up at its bound, so it is
    not known whether they exist.
check_full = It is full: no card can be added.

## Shared by the terminal and the page

the_middle = The middle

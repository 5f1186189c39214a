### What the turn-based games share. A move, such as $better, is an instruction like "take 2 from heap 1".

game_over = The game is over.
not_provable = This position is too large to be solved exactly.
match_round_unfinished = The game is not over yet.
prospect = { $outcome ->
    [win] That wins.
    [draw] That holds the draw.
   *[loss] Against perfect play even that loses.
}
prospect_with_points = { $wins ->
    [yes] That wins by { $points }.
   *[no] Against perfect play even that loses by { $points }.
}
prospect_unproven = That looks good, but is not proven.

## The review of a game

review_lesson = This is how things stood for the player who made move { $number }.
review_mistake = { $which ->
    [first] The first mistake was move { $number } ({ $player }).
    [last] The last mistake was move { $number } ({ $player }).
    [only_proven] The one proven mistake was move { $number } ({ $player }).
   *[only] The only mistake was move { $number } ({ $player }).
} The right move was: { $better }.
review_no_mistake = { $is_proven ->
    [yes] No move changed the outcome: it was settled from the start.
   *[no] None of the moves that could be proven changed the outcome.
}
review_costliest = A mistake is a move that changes who wins. Of the other moves, move { $number }
    ({ $player }) cost the most: { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
remark_win_to_draw = Mistake: it turns a win into a draw.
remark_win_to_loss = Mistake: it turns a win into a loss.
remark_draw_to_loss = Mistake: it turns a draw into a loss.
remark_same_outcome = { $wins ->
    [yes] Still a win.
   *[no] Still a loss.
}
remark_best = { $outcome ->
    [win] Best, and wins.
    [draw] Best, and holds the draw.
   *[loss] Best, but loses to perfect play.
}
remark_unproven = Not proven.
remark_cost = { $points ->
    [one] It costs { $points } point.
   *[other] It costs { $points } points.
}
remark_better = Better: { $better }.

## A match

match_not_your_seat = No person has that seat.
match_not_your_turn = It is the other player's turn.
match_nothing_to_undo = There is no move to take back.
match_no_move = Nobody could move in that position. Give one with more to play.

## Puzzles

puzzle_answers = The winning move: { $moves }.
puzzle_reason_for_first = Here is why the first one wins. { $reason }
puzzle_sample_line = Every reply then loses. If it is “{ $reply }”, you answer with “{ $answer }”.
puzzle_bad_grade = A grade is a number from 1 to 5.
puzzle_none = This rule gives no puzzles of that difficulty, since too many moves win or none does. Try another
    difficulty or another rule.

## Shared by the terminal and the page

unknown_name = { $word } is not { $names }.
player_name = { $who ->
    [you] You
    [computer] Computer
    [robot] Computer { $number }
   *[player] Player { $number }
}
number_not_whole = { $word } is not a whole number.
last_move = { $loses ->
    [yes] Whoever makes the last move loses.
   *[no] Whoever makes the last move wins.
}
score_sheet = Score sheet
score_total = Total
puzzle_title = { $game } puzzles { $stars }
match_paused = The game is paused.
board_heap = heap { $heap }: { $size }
board_more_heaps = and { $count } more
row_empty = The row is empty.
# Beside the end of the row that cards are taken from.
row_top = top

link_later = It is from a later Parlour.
link_incomplete = It has been cut short or changed. Ask for the whole link again.
link_refused = This link is damaged, so a new game is shown. { $fault }

## Boards as they are typed

board_bad_size = A size is rows, an x, and columns.
board_cell_count = A board has from 1 to { $limit } cells.
board_uneven_rows = { $cells ->
    [one] Row { $row } has { $cells } cell, and row 1 has { $columns }.
   *[other] Row { $row } has { $cells } cells, and row 1 has { $columns }.
}
why_replies = Every move has a winning reply:
# In the place of a reply, where the move has ended the game.
no_reply = (ends)
board_bad_cell = Row { $row } has { $letter }, but a cell is o, or . for a gap.
grundy_value_is = Its Grundy value is { $value }.

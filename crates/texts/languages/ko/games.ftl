### Model-translated from ../en/games.ftl, which explains the arguments.

game_over = 게임이 끝났어요.
not_provable = 이 국면은 너무 커서 정확히 풀 수 없어요.
match_round_unfinished = 아직 게임이 끝나지 않았어요.
prospect = { $outcome ->
    [win] 그러면 이겨요.
    [draw] 그러면 비길 수 있어요.
   *[loss] 상대가 완벽하게 두면 그래도 져요.
}
prospect_with_points = { $wins ->
    [yes] 그러면 { $points }점 차로 이겨요.
   *[no] 상대가 완벽하게 두면 그래도 { $points }점 차로 져요.
}
prospect_unproven = 좋아 보이지만 증명되지는 않았어요.

review_lesson = { $number }번째 수를 둔 사람은 이런 상황이었어요.
review_mistake = { $which ->
    [first] 첫 실수는 { $number }번째 수였어요({ $player }).
    [last] 마지막 실수는 { $number }번째 수였어요({ $player }).
    [only_proven] 증명된 실수는 { $number }번째 수 하나였어요({ $player }).
   *[only] 실수는 { $number }번째 수 하나뿐이었어요({ $player }).
} 올바른 수: { $better }.
review_no_mistake = { $is_proven ->
    [yes] 결과를 바꾼 수는 없어요. 처음부터 정해져 있었어요.
   *[no] 증명할 수 있었던 수 중에는 결과를 바꾼 수가 없어요.
}
review_costliest = 실수란 승패를 바꾸는 수예요. 나머지 수 중에서는 { $number }번째 수({ $player })의 손해가
    { $points }점으로 가장 컸어요.
remark_win_to_draw = 실수: 이길 게임을 비기게 돼요.
remark_win_to_loss = 실수: 이길 게임을 지게 돼요.
remark_draw_to_loss = 실수: 비길 게임을 지게 돼요.
remark_same_outcome = { $wins ->
    [yes] 여전히 이겨요.
   *[no] 여전히 져요.
}
remark_best = { $outcome ->
    [win] 최선의 수이고, 이겨요.
    [draw] 최선의 수이고, 비길 수 있어요.
   *[loss] 최선의 수지만, 상대가 완벽하게 두면 져요.
}
remark_unproven = 증명되지 않았어요.
remark_cost = { $points }점 손해예요.
remark_better = 더 좋은 수: { $better }.

match_not_your_seat = 그 자리에는 사람이 없어요.
match_not_your_turn = 상대 차례예요.
match_nothing_to_undo = 무를 것이 없어요.
match_no_move = 그 상황에서는 아무도 둘 수 없어요. 둘 수 있는 상황을 넣어 주세요.

puzzle_answers = 이기는 수: { $moves }.
puzzle_reason_for_first = 첫 번째 수가 이기는 까닭은 이래요. { $reason }
puzzle_sample_line = 그다음에는 상대가 어떻게 두어도 져요. 상대의 수: “{ $reply }”, 내 응수: “{ $answer }”.
puzzle_bad_grade = 난이도는 1부터 5까지예요.
puzzle_none = 이 규칙으로는 그 난이도의 퍼즐을 만들 수 없어요. 이기는 수가 너무 많거나 없어요. 다른 난이도나 규칙을 골라 보세요.

unknown_name = 쓸 수 없는 값이에요: { $word }. { $names } 중에서 고르세요.
player_name = { $who ->
    [you] 나
    [computer] 컴퓨터
    [robot] 컴퓨터 { $number }
   *[player] 플레이어 { $number }
}
number_not_whole = 정수가 아니에요: { $word }.
last_move = { $loses ->
    [yes] 마지막 수를 두는 사람이 져요.
   *[no] 마지막 수를 두는 사람이 이겨요.
}
score_sheet = 점수표
score_total = 합계
puzzle_title = { $game } 퍼즐 { $stars }
match_paused = 게임을 잠시 멈췄어요.
board_heap = { $heap }번 더미: { $size }
board_more_heaps = 그 밖의 { $count }개
row_empty = 카드 줄이 비었어요.
row_top = 맨 위

link_later = 더 새로운 버전의 Parlour에서 만든 링크예요.
link_incomplete = 중간에 끊겼거나 바뀌었어요. 링크 전체를 다시 보내 달라고 하세요.
link_refused = 링크가 손상돼서 새 게임을 보여 줘요. { $fault }

board_bad_size = 크기는 가로줄 수, x, 세로줄 수 순서로 써요.
board_cell_count = 게임판은 1칸부터 { $limit }칸까지예요.
board_uneven_rows = { $row }번째 가로줄은 { $cells }칸인데 첫 가로줄은 { $columns }칸이에요.
why_replies = 어떤 수를 둬도 상대에게 이기는 수가 있어요:
no_reply = (끝)

board_bad_cell = { $row }번째 가로줄에 { $letter } 글자가 있어요. 칸은 o, 빠진 칸은 마침표(.)로 써요.
grundy_value_is = 그런디 값: { $value }.

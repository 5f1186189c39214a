### Model-translated from ../en/abstrac.ftl, which explains the arguments.

abstrac_move_take = { $count }장 가져가기 ({ $cards })
abstrac_move_pass = 패스하고 딜러가 먼저 하기
abstrac_not_a_move = 둘 수 없는 수예요: { $text }. 1장, 2장 또는 3장을 가져가세요.
abstrac_bad_count = 1장, 2장 또는 3장을 가져가세요.
abstrac_no_card_left = 남은 카드가 없어요.
abstrac_may_not_pass = 패스는 딜러가 아닌 사람만, 아무도 카드를 가져가기 전에만 할 수 있어요.
abstrac_too_few_left = 카드 줄에 { $cards }장만 남았어요.
abstrac_not_a_card = { $place }번째 낱말은 카드가 아니에요: { $word }. QH나 10S처럼 숫자(A K Q J 10 9)와
    무늬(S H D C)를 쓰세요.
abstrac_twice_in_hand = { $card } 카드가 { $first }번째와 { $second }번째에 두 번 나와요. 하나를 빼세요.
abstrac_twice_in_row = { $card } 카드가 { $first }번째와 { $second }번째에 두 번 나와요. 빠진 카드: { $missing }.
abstrac_short_row = 카드 줄은 24장이어야 하는데 { $cards }장이에요. 더 넣을 카드: { $missing }.
abstrac_odd_deals = 딜러를 번갈아 맡으니까 { $deals }판 경기는 공평하지 않아요. 2 이상의 짝수를 쓰세요. 한 판만
    하려면 1을 쓰세요.
abstrac_match_over = 경기가 끝났어요.
abstrac_unfinished_deal = 앞의 판을 끝까지 하지 않았어요.

abstrac_three_of = { $rank ->
    [nine] 9 세 장
    [ten] 10 세 장
    [jack] J 세 장
    [queen] Q 세 장
    [king] K 세 장
   *[ace] A 세 장
}
abstrac_four_of = { $rank ->
    [nine] 9 네 장
    [ten] 10 네 장
    [jack] J 네 장
    [queen] Q 네 장
    [king] K 네 장
   *[ace] A 네 장
}
abstrac_hand_title = { $name }: { $cards }장
abstrac_label_points = 조합 점수
abstrac_product = { $points }점 × 상대 패 { $cards }장 = { $product }

abstrac_player_to_move = 둘 차례인 사람
abstrac_opponent = 상대
abstrac_why_row = 카드 줄 (맨 위 카드가 마지막):
abstrac_why_options = 그다음부터 둘 다 완벽하게 두면 각 수의 결과는 이래요.
abstrac_why_taking = { $outcome ->
    [win] { $count }장을 가져가면 { $points }점 차로 이겨요.
    [draw] { $count }장을 가져가면 비겨요.
   *[loss] { $count }장을 가져가면 { $points }점 차로 져요.
}
abstrac_why_passing = { $outcome ->
    [win] 패스하면 { $points }점 차로 이겨요.
    [draw] 패스하면 비겨요.
   *[loss] 패스하면 { $points }점 차로 져요.
}
abstrac_why_line = 가장 좋은 수순:
abstrac_why_hands = 그러면 패가 이렇게 돼요:
abstrac_why_reversed = 한쪽 패에 조합이 없어서 점수를 서로 바꿔요: { $first } { $first_score }점,
    { $second } { $second_score }점.
abstrac_why_result = { $outcome ->
    [win] 둘 차례인 사람이 { $points }점 차로 이겨요.
    [draw] 둘 차례인 사람이 비겨요.
   *[loss] 둘 차례인 사람이 { $points }점 차로 져요.
}

abstrac_puzzle_task = 카드 줄의 오른쪽 끝에서 1장, 2장 또는 3장을 가져가요. 같은 숫자 3장은 2점, 4장은 8점이에요.
    같은 무늬로 3, 4, 5, 6장이 연속되면 각각 3, 4, 6, 12점이에요. 이 조합 점수에 상대의 카드 수를 곱하면 내 점수예요.
    하지만 조합이 없는 사람은 상대의 점수를 가져가요. 지금은 내 차례이고, 이길 수 있어요. 몇 장을 가져갈까요?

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

abstrac_title = Abstrac

abstrac_rules_take = 번갈아 카드 줄의 맨 위, 즉 오른쪽 끝에서 1장, 2장 또는 3장을 가져가요.
abstrac_rules_points = 같은 숫자 3장으로 된 세트는 2점, 4장이면 8점이에요. 같은 무늬로 3, 4, 5, 6장이 연속되면 각각
    3, 4, 6, 12점이에요. 카드 한 장을 양쪽에 다 써도 돼요.
abstrac_rules_score = 내 조합 점수에 상대가 가져간 카드 수를 곱하면 내 점수예요.
abstrac_rules_reversal = 점수 바꾸기 규칙에 따라 조합이 없는 사람이 상대의 점수를 가져가요.
abstrac_rules_start = 딜러가 아닌 사람이 누가 먼저 할지 정해요. 딜러는 번갈아 맡아요.
abstrac_rules_target = 이 경기는 { $points }점까지 해요.
abstrac_rules_deals = 이 경기는 { $deals }판이에요.
abstrac_row = 카드 줄 (맨 위 카드가 마지막)
abstrac_choose = 누가 먼저 할지 정하세요. 카드를 가져가거나 딜러가 먼저 하게 하세요.
abstrac_reminder = 1~3장을 가져가세요. 남는 카드는 적게, 세트와 연속을 모으세요.
abstrac_held = { $cards }장, { $points }점
abstrac_combination = { $name } ({ $points })
abstrac_deal = 판
abstrac_match_end = 합계는 { $higher } 대 { $lower }. 마지막 판은 이랬어요:
abstrac_length = 경기 길이
abstrac_deals = { $deals ->
    [1] 한 판
   *[other] { $deals }판
}
abstrac_target = { $points }점까지
abstrac_fair = 공평한 카드 줄만 쓰기
abstrac_reversal = 점수 바꾸기 규칙 쓰기
abstrac_blurb = 한 줄로 놓인 카드 24장에서 세트와 연속을 모아요. 숨긴 것도 없고 운도 없어요.
abstrac_puzzle_prompt = 이번 판을 이기는 수를 찾으세요. 1장, 2장 또는 3장을 가져가요.
abstrac_course_task = { $choice ->
    [sets] 카드 줄의 끝에서 1장, 2장 또는 3장을 가져가요. 같은 숫자 3장은 2점, 4장은 8점이에요. 내 패에는 무엇이
        필요할까요?
    [runs] 같은 무늬로 3, 4, 5, 6장이 연속되면 각각 3, 4, 6, 12점이에요. 어느 카드가 빈자리를 채울까요?
    [leaving] 내 조합 점수에 상대의 카드 수를 곱하면 내 점수예요. 많이 가져가면 늘 좋을까요?
   *[reach] 필요한 카드가 카드 줄 깊숙이 있어요. 누구도 3장보다 많이 가져갈 수는 없어요. 어떻게 손에 넣을까요?
}
abstrac_course_idea = { $choice ->
    [sets] 가져가기 전에 세어 보세요. 같은 숫자의 네 번째 카드는 2점을 8점으로 만들어요.
    [runs] 빈자리에 한 장만 들어가도 연속이 완성될 수 있어요. 그 카드는 세트에도 함께 쓸 수 있어요.
    [leaving] 내가 가져가는 카드마다 상대의 점수가 올라가요. 세 장을 다 가져갔다면 조합 점수는 같은데 졌을 거예요.
        그러니 세어 보고 카드를 남기세요.
   *[reach] 원하는 카드가 네 번째 자리에 오게 남기세요. 상대는 거기에 닿지 못하고, 그 카드를 내 손이 닿는 곳으로
        가져다줄 수밖에 없어요.
}
abstrac_reversal_warning = 점수 바꾸기를 조심하세요. 세트도 연속도 없이 끝난 사람이 상대의 점수를 가져가요.

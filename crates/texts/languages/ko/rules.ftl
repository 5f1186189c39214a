rule_place = { $line }번째 줄, { $column }번째 글자
rule_place_in_expression = 식의 { $column }번째 글자
rule_in_position = 문제가 생긴 상황: { $position }.
rule_syntax = 올바른 Python이 아니에요: { $reason }.
rule_too_long = 글이 한도({ $limit })를 넘어요.
rule_too_deep = 이 문장은 열려 있는 연산자와 괄호의 한도인 { $limit }개를 넘어요. 나눠서 쓰세요.
rule_too_many_variables = 이 함수는 변수와 중간값의 한도인 { $limit }개를 넘어요. 나눠서 쓰세요.
rule_unsupported = Parlour가 실행하지 않는 Python 기능이에요: { $what }. 규칙 파일에는 정수, 참거짓, 튜플, 리스트와 def, if, for, while을 쓸 수 있어요.
rule_text = 규칙 파일에 쓸 수 있는 문자열은 "win", "loss", "draw"뿐이에요. 다른 것은 수로 나타내세요.
rule_true_division = / 연산은 소수를 만들지만 규칙 파일에는 정수만 있어요. 나눌 때는 // 연산을 쓰세요.
rule_identity = 여기서 is 연산은 None, True, False에만 쓸 수 있어요. 비교할 때는 == 연산을 쓰세요.
rule_misplaced = 여기에는 쓸 수 없어요: { $word }.
rule_unknown_name = 파일에 정의되어 있지 않고 Parlour의 함수도 아닌 이름이에요: { $name }.
rule_unknown_import = 불러올 수 없어요: { $name }. 규칙 파일에는 parlour의 이름들과 math의 gcd, isqrt, comb가 있어요.
rule_unbound = 이 이름에는 아직 값이 없어요.
rule_assertion = 이 조건은 거짓이에요.
rule_division_by_zero = 0으로 나누고 있어요.
rule_negative = 여기에는 음수를 쓸 수 없어요: { $function }.
rule_no_inverse = 이 수는 그 법에 대한 역원이 없어요.
rule_wrong_operands = { $operator } 연산은 이 자료형들에 쓸 수 없어요: { $left }, { $right }.
rule_no_order = 이 자료형들은 크기를 비교할 수 없어요: { $left }, { $right }.
rule_wrong_type = 여기에는 { $kind } 자료형의 값을 쓸 수 없어요: { $function }.
rule_no_items = { $kind } 자료형의 값에는 꺼낼 항목이 없어요.
rule_no_method = { $kind } 자료형의 값에는 { $method } 메서드가 없어요.
rule_unchangeable = { $kind } 자료형의 값은 바꿀 수 없어요.
rule_not_callable = { $kind } 자료형의 값은 호출할 수 없어요.
rule_no_such_index = 인덱스({ $index })가 범위를 벗어났어요. 길이: { $length }.
rule_item_count = 항목이 { $found }개인데 { $wanted }개여야 해요.
rule_zero_step = 간격은 0일 수 없어요.
rule_empty = 내줄 항목이 없어요: { $function }.
rule_not_found = 그 항목을 찾지 못했어요: { $function }.
rule_argument_count = { $function } 함수는 인자 { $count }개를 받지 않아요.
rule_missing_argument = { $function } 함수에는 { $name } 인자가 필요해요.
rule_unknown_argument = { $function } 함수는 이 이름의 인자를 받지 않아요: { $name }.
rule_given_twice = 두 번 나왔어요: { $name }.
rule_generator_running = 이 제너레이터는 이미 실행 중이에요.
rule_cannot_show = { $kind } 자료형의 값은 보여 줄 수 없어요. 수, 튜플, 리스트, 상황 중에서 물어보세요.
rule_too_many_steps = 한도인 { $limit }단계를 넘어요. 질문이 너무 크거나 끝나지 않는 반복이 있어요.
rule_too_much_memory = 메모리 한도({ $limit })를 넘어요. 질문이 너무 크거나 게임이 끝나지 않아요.
rule_integer_too_large = 정수가 한도인 { $limit }비트를 넘어요.
rule_range_too_large = range의 수나 길이가 한도인 2^62를 넘어요.
rule_nested_too_deep = 한도인 { $limit }겹보다 깊이 겹쳐 있어요.
rule_position_too_large = 상황 하나가 한도({ $limit })를 넘어요.
rule_no_game = 파일에 게임이 없어요. 둘 수 있는 수를 내주는 함수 위에 @game 표시를 쓰세요.
rule_expression_no_position = 상황이 아니에요: { $text }. { $example }처럼 게임을 호출하세요.
rule_not_a_position = 여기에는 상황이 와야 하는데 { $kind } 자료형이에요. 게임을 호출하거나 NOTHING을 쓰세요.
rule_bad_game_argument = 게임의 인자는 정수나 정수의 튜플이어야 하는데 { $kind } 자료형이에요.
rule_needs_points = 이 수에는 점수가 없어요. 점수 게임에서는 yield 뒤에 점수와 상황을 차례로 쓰세요.
rule_scored_sum = 점수 게임은 여러 부분의 합일 수 없어요. 호출 하나에 상태를 모두 담으세요.
rule_misere_with_points = 점수 게임에는 미제르 방식이 없어요.
rule_misere_with_cycles = 순환이 있는 게임은 보통 방식으로만 풀어요.
rule_cycle = 게임이 끝없이 돌 수 있어요: { $cycle }. { $has_cycles ->
    [yes] 이런 상황에는 승패는 있지만 값은 없어요.
   *[no] 일부러 그런 것이라면 게임에 @game(cycles=True) 표시를 하세요.
}
rule_not_one_heap = 더미 규칙에는 정수 하나를 받고 점수나 순환이 없는 게임 하나만 있어야 해요. 이 파일에는 parlour rule solve 또는 parlour rule eval 명령을
    쓰세요.
rule_not_a_heap = 어떤 수를 두면 0부터 2^64 − 1까지의 더미가 아닌 것이 남아요: { $position }.
rule_goal_points = 끝났을 때 점수가 더 많은 사람이 이겨요.
rule_verdict_draw = 무승부예요. 둘 다 완벽하게 두면 게임이 끝나지 않아요.
rule_move = { $position } 상황으로 가기
rule_move_with_points = { $position } 상황으로 가며 { $points }점 얻기
rule_move_format = 번호 또는 새 상황
rule_not_a_move = 여기서 둘 수 없는 수예요: { $text }. 1부터 { $count }까지의 번호나 { $example } 같은 상황을 쓰세요.
rule_more_moves = 목록에 없는 수: { $count }개.
rule_points_of = { $player }: { $points }점.
rule_label_value = 값 { $value }
rule_label_margin = 점수 차 { $margin }
rule_label_outcome = { $outcome ->
    [win] 상대가 이김
    [draw] 무승부
   *[loss] 상대가 짐
}
rule_why_over = 둘 수 있는 수가 없어서 게임이 끝났어요.
rule_why_value = 이 상황의 그런디 값: { $value }. 어떤 수를 두어도 나오지 않는 가장 작은 값이에요. { $is_sum ->
    [yes] 각 부분의 값을 XOR한 것이기도 해요. 값이 0이 되게 두면 이겨요.
   *[no] 값이 0이 되게 두면 이겨요.
}
rule_why_outcomes = { $has_cycles ->
    [yes] 지는 상황으로 가는 수가 있으면 이기는 상황이고, 모든 수가 이기는 상황으로 가면 지는 상황이에요. 그 밖의 상황에서는 게임이 끝나지 않아 무승부예요.
   *[no] 모든 수를 게임 끝까지 따라가 봤어요. 상대에게 지는 상황을 넘기는 수가 있으면 이기는 상황이에요.
}
rule_why_points = 어떤 수의 점수 차는 그 수의 점수에서, 그 뒤 상대가 완벽하게 두어 얻는 점수 차를 뺀 것이에요.
rule_why_best = 이보다 좋은 수는 없어요: { $described }.

rule_must_yield = 게임은 둘 수 있는 수를 yield로 내줘야 하는데, 이 게임은 { $kind } 자료형의 값을 돌려줘요.
rule_game_by_name = 게임의 인자는 이름 없이 순서대로 써요.
rule_hint_negative = 그 안에 음수가 있어요. 조건이 빠지지 않았나요?
rule_hint_sum = 상황들을 더하려면 sum(parts, NOTHING)처럼 쓰세요.

rule_has_points = 이 수에는 점수가 있어요. 점수 게임에는 @game(scored=True) 표시를 하고, value, outcome, winning 대신 margin으로 물어보세요.
rule_comma_for_sum = 상황의 부분들은 쉼표가 아니라 + 기호로 이어요.
rule_not_yielded = 이대로는 아무 효과가 없어요. 수에는 yield, 제너레이터의 수에는 yield from이 필요해요.

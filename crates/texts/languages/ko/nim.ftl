### Model-translated from ../en/nim.ftl, which explains the arguments.

nim_rule_nim = 한 더미에서 원하는 만큼 가져가요.
nim_rule_take = 한 더미에서 { $amounts }개를 가져가요.
nim_rule_squares = 한 더미에서 제곱수(1, 4, 9, 16…)만큼 가져가요.
nim_rule_wythoff = 한 더미에서 원하는 만큼 가져가거나, 두 더미에서 같은 개수씩 가져가요.
nim_rule_fibonacci = 처음에는 원하는 만큼 가져가되, 다 가져가면 안 돼요. 그다음부터는 바로 앞에서 가져간 개수의 두
    배까지 가져갈 수 있어요.
nim_rule_moore = 한 번에 더미 { $heaps }개까지 골라 원하는 만큼 가져가요.
nim_rule_staircase = 한 더미에서 바로 앞 더미로 원하는 만큼 옮겨요. 1번 더미에서는 밖으로 빼요.
nim_rule_split = { $unequal ->
    [yes] 한 더미를 크기가 다른 두 더미로 나눠요.
   *[no] 한 더미를 둘로 나눠요.
}
nim_rule_or_split = 가져가지 않고 더미를 둘로 나누기만 해도 돼요.
nim_rule_rest = { $rest ->
    [nothing] 그것이 더미 전체여야 해요.
    [something] 더미에 남는 것이 있어야 해요.
    [split] 그런 다음 남은 것을 둘로 나눠요.
    [nothing_or_split] 남은 것이 있으면 둘로 나눠요.
    [something_or_split] 남는 것이 있어야 하고, 그것을 둘로 나눠도 돼요.
   *[anything] 남은 것을 둘로 나눠도 돼요.
}
nim_rule_rest_if = { $rest ->
    [nothing] { $amounts }개를 가져갈 때는 그것이 더미 전체여야 해요.
    [something] { $amounts }개를 가져갈 때는 남는 것이 있어야 해요.
    [split] { $amounts }개를 가져갈 때는 남은 것을 둘로 나눠야 해요.
    [nothing_or_split] { $amounts }개를 가져가고 남은 것이 있으면 둘로 나눠야 해요.
    [something_or_split] { $amounts }개를 가져갈 때는 남는 것이 있어야 하고, 그것을 둘로 나눠도 돼요.
   *[anything] { $amounts }개를 가져갈 때는 남은 것을 둘로 나눠도 돼요.
}

nim_move_take = { $heap }번 더미에서 { $amount }개 가져가기
nim_move_take_several = { $takes } 가져가기
nim_one_take = { $heap }번 더미에서 { $amount }개
nim_move_split = { $heap }번 더미를 { $first }개와 { $second }개로 나누기
nim_move_take_and_split = { $heap }번 더미에서 { $amount }개 가져가고 나머지를 { $first }개와 { $second }개로 나누기
nim_move_step = { $heap }번 더미에서 { $lower }번 더미로 { $amount }개 옮기기

nim_not_a_move = 1 2처럼 더미 번호와 개수를 입력하세요.
nim_bad_number_in_move = { $fault } 1 2처럼 더미 번호와 개수를 입력하세요.
nim_heap_zero = 더미 번호는 1부터 시작해요.
nim_too_many_heaps_in_move = 그러면 더미 { $heaps }개에서 가져가게 돼요. { $rule }
nim_heap_twice = { $heap }번 더미가 두 번 나와요.
nim_amounts_differ = 개수가 서로 달라요. { $rule }
nim_no_such_heap = { $heap }번 더미는 없어요. 이 게임의 더미는 { $heaps }개예요.
nim_heap_empty = { $heap }번 더미는 비어 있어요.
nim_heap_too_small = { $heap }번 더미에는 { $size }개밖에 없어요.
nim_empty_part = 나눈 더미마다 적어도 1개는 있어야 해요.
nim_wrong_parts = 나눈 것을 합하면 { $heap }번 더미에 남은 { $rest }개가 되어야 해요.
nim_takes_nothing = 적어도 1개는 가져가야 해요.
nim_most_allowed = 지금은 { $most }개까지만 가져갈 수 있어요.
nim_cut_not_allowed = 이 규칙에서는 그렇게 할 수 없어요. { $rule } 나눌 때는 1 2 3+4처럼 입력하세요.
nim_split_not_allowed = 이 규칙에서는 나눌 수 없어요. { $rule }
nim_amount_not_allowed = 이 규칙에서는 { $amount }개를 가져갈 수 없어요. { $rule }
nim_heap_overflows = { $heap }번 더미가 { $largest }개를 넘게 돼요.

nim_no_heaps = 더미가 없어요. 3 4 5처럼 더미의 크기를 쓰세요.
nim_bad_heap = { $heap }번 더미를 읽을 수 없어요. { $fault } { $is_too_large ->
    [yes] 더미의 크기는 0부터 { $largest }까지의 정수예요.
   *[no] 3 4 5처럼 정수를 띄어서 적어 주세요.
}
nim_bad_rule = 규칙이 아니에요: { $text }. { $fault }
nim_unknown_rule = nim, take:1-3, take:1,3,4, take:squares, take:fibonacci, take:primes, take:powers-of-2,
    0.77 같은 코드, kayles, lasker, dawson,
    dawson-kayles, officers, treblecross, grundy, wythoff, fibonacci, moore:2, staircase 중에서 쓰세요.
nim_bad_moore = 한 번에 더미를 몇 개까지 고를 수 있는지, moore:2처럼 1 이상의 수로 쓰세요.
nim_amount_zero = 적어도 1개는 가져가야 하니까 0은 빼세요.
nim_bad_amount = { $fault } 개수는 take:1-3이나 take:1,3,4처럼 쓰세요.
nim_range_backwards = { $first }-{ $last } 범위는 거꾸로예요. { $last }-{ $first }처럼 쓰세요.
nim_code_start = 코드는 0., 4., 8., C. 중 하나로 시작해요. 아무것도 가져가지 않는 수는 더미를 나눠야 하기 때문이에요.
nim_code_digit = 코드에는 0~9와 A~F를 쓰고, 각각 뒤에 !를 붙일 수 있어요. 쓸 수 없는 글자: { $letter }.
nim_code_no_move = 둘 수 있는 수가 하나도 없는 코드예요. 0이 아닌 숫자를 넣으세요.
nim_code_too_long = 한도인 { $limit }자리를 넘어요.
nim_heap_too_large = { $heap }개짜리 더미는 계산할 수 없어요. 계산할 수 있는 범위에서는 이 규칙의 주기가 보이지 않기
    때문이에요. { $largest }개 이하의 더미를 쓰세요.
nim_value_past_64_bits = { $heap }개짜리 더미의 값은 64비트에 들어가지 않아요. 더 작은 더미를 쓰세요.
nim_heap_count = { $rule } 규칙은 더미 { $given }개가 아니라 { $wanted }개로 해요.
nim_bad_last_take = 바로 앞에서 가져간 개수는 1 이상이고, fibonacci 규칙에서만 써요.
nim_no_values = { $rule } 규칙에서는 더미마다 그런디 값이 따로 있지 않아서 목록도 주기도 없어요. 대신 상황 하나를 풀어
    보세요.
nim_no_quotient = { $rule } 규칙에서는 더미들이 서로 독립이 아니라서 미제르 몫이 없어요.
nim_search_too_large = 이 규칙의 미제르 몫은 이 더미들까지 닿지 않고, 탐색하면 상황이나 수가 한도인 200만 개를 넘어요.
    더미의 개수나 크기를 줄이세요.
nim_too_many_heaps = 이 규칙은 주기가 일찍 나타나지 않아서 { $limit }개 미만의 더미만 값을 계산할 수 있어요.
nim_value_too_large = { $heap }개짜리 더미의 값이 한도를 넘어요({ $limit }). 더 작은 더미를 쓰세요.
nim_out_of_memory = 더미 { $heaps }개의 값을 담기에는 메모리가 모자라요. 개수를 줄이세요.
nim_kept_foreign = Parlour가 저장한 값이 든 파일이 아니에요.
nim_kept_newer = { $version }번 형식의 파일이라서 더 새로운 버전의 Parlour가 필요해요.
nim_kept_other_rule = 이 파일에는 { $rule } 규칙이 아니라 { $kept } 규칙의 값이 들어 있어요.
nim_kept_damaged = 파일 앞부분이 손상돼서 어떤 규칙인지 알 수 없어요.

nim_label_heap = { $heap }번 더미
nim_label_size_and_value = { $size } (값 { $value })
nim_label_others = 그 밖의 { $count }개
nim_label_odd = 홀수
nim_label_remainder = 나머지
nim_label_heaps = 더미
nim_label_values = 값
nim_label_lost = 패배

nim_winning_move = 이기는 수: { $described }. 그러면 남는 것: { $leaves }.
nim_winning_split = 이기는 수: { $described }.
nim_why_over = { $has_won ->
    [yes] 남은 수가 없어요. 미제르 방식에서는 마지막 수를 둔 사람이 지니까, 둘 차례인 사람이 이겼어요.
   *[no] 남은 수가 없어요. 마지막 수를 둔 사람이 이기니까, 둘 차례인 사람이 졌어요.
}
nim_why_unknown = 누가 이기는지 알 수 없어요. { $reason }
nim_why_won = 이기는 상황이에요. { $winning } 그 뒤에는 상대가 어떻게 둬도 상대가 져요.
nim_why_lost = 지는 상황이에요. 어떤 수를 둬도 상대에게 이기는 수가 있어요.
nim_why_binary = { $by_size ->
    [yes] 더미의 크기를 이진수로 위아래에 맞춰 쓰고, 세로줄마다 1의 개수를 세어 보세요.
   *[no] 더미의 값을 이진수로 위아래에 맞춰 쓰고, 세로줄마다 1의 개수를 세어 보세요.
} ^ 표시는 홀수 개라는 뜻이에요.
nim_why_values = 더미마다 값을 매겨요. 한 수로 만들 수 있는 더미들의 값에 없는, 가장 작은 수가 그 더미의 값이에요.
nim_why_two_heaps = 두 더미를 함께 본 값은 두 값의 님 합(XOR)이에요.
nim_why_lost_value = { $misere ->
    [yes] 미제르 방식은 끝부분이 달라요. 더미가 하나뿐이면 값이 0일 때가 아니라 1일 때 져요.
   *[no] 더미가 하나뿐이면 값이 0일 때 져요.
}
nim_why_period = { $start ->
    [0] 값은 더미가 { $length }개 커질 때마다 되풀이돼요.
   *[other] { $start }개짜리 더미부터 값은 더미가 { $length }개 커질 때마다 되풀이돼요.
}
nim_why_none_lost = 그중에 지는 더미는 없어요.
nim_why_remainders = 그중에서 { $length }개씩 묶고 남는 나머지가 다음과 같으면 지는 더미예요: { $remainders }.
nim_other_remainders = 값이 { $value }인 그 밖의 나머지
nim_why_heap_won = { $heap }개짜리 더미는 값이 { $value }인 이기는 더미예요. { $winning } 그다음 상대가 얼마를
    가져가든, 다시 지는 더미의 값이 되게 두세요.
nim_why_heap_lost = { $heap }개짜리 더미는 값이 { $value }인 지는 더미예요. 어떤 수를 둬도 상대가 이기는 상황이 돼요.
nim_why_all_even = 모든 세로줄이 짝수라서(님 합 0) 지는 상황이에요. 한 수는 가로줄 하나만 바꾸니까 어떤 세로줄은 홀수가
    돼요. 그러면 상대는 언제나 다시 모두 짝수로 만들 수 있어요.
nim_why_odd_columns = { $columns ->
    [1] 세로줄 하나가 홀수라서(님 합 { $nim_sum }) 이기는 상황이에요.
   *[other] 세로줄 { $columns }개가 홀수라서(님 합 { $nim_sum }) 이기는 상황이에요.
}
nim_why_evening = 그 더미의 가로줄은 이렇게 바뀌어요: { $before } → { $after }. 홀수인 세로줄만 뒤집혀서 모두 짝수가
    돼요. { $is_smaller ->
        [yes] 이 가로줄은 홀수인 세로줄 중 가장 높은 자리에 1이 있어서 뒤집으면 작아져요. 그런 수는 언제나 둘 수 있어요.
       *[no] 이 규칙에서는 마침 그 더미를 더 큰 값으로 바꿀 수 있어요.
    } 상대가 어떻게 둬도 가로줄 하나가 바뀌어서 다시 홀수인 세로줄이 생겨요.
nim_why_end_is_even = 마지막 상황도 모두 짝수예요. 그래서 계속 짝수로 남기는 사람이 마지막 수를 둬요.
nim_why_misere_later = 미제르 방식은 끝부분만 달라요. { $by_size ->
    [yes] 2개 이상인 더미가 하나만 남으면, 이기는 쪽은 짝수 맞추기를 그만두고 1개짜리 더미를 홀수 개 남겨요.
   *[no] 값이 2 이상인 더미가 하나만 남으면, 이기는 쪽은 짝수 맞추기를 그만두고 값이 1인 더미를 홀수 개 남겨요.
}
nim_why_ending_by_size = 지금은 미제르 방식이 보통 방식과 달라지는 끝부분이에요. { $has_large ->
    [yes] 2개 이상인 더미가 하나만 남았어요.
   *[no] 2개 이상인 더미는 남아 있지 않아요.
} 1개짜리 더미는 { $ones }개예요. 짝수 맞추기는 이제 소용없어요. 이제는 1개짜리 더미가 홀수 개 있고 더 큰 더미가 없으면
    지는 상황이에요. 거기서는 어떻게 둬도 상대가 다시 홀수 개로 만들거나, 둘 것이 없어서 이겨요.
nim_why_ending_by_value = 지금은 미제르 방식이 보통 방식과 달라지는 끝부분이에요. { $has_large ->
    [yes] 값이 2 이상인 더미가 하나만 남았어요.
   *[no] 값이 2 이상인 더미는 남아 있지 않아요.
} 값이 1인 더미는 { $ones }개예요. 짝수 맞추기는 이제 소용없어요. 이제는 값이 1인 더미가 홀수 개 있고 더 큰 값이 없으면
    지는 상황이에요. 거기서는 어떻게 둬도 상대가 다시 홀수 개로 만들거나, 둘 것이 없어서 이겨요.
nim_why_ending_won = 그래서 이기는 상황이에요. { $winning } 그러면 그런 더미가 홀수 개가 돼요.
nim_why_ending_lost = 그 개수가 홀수라서 지는 상황이에요.
nim_why_golden_pairs = 지는 상황은 다음과 같은 황금 쌍이에요: { $pairs }… 차가 n인 쌍에서 작은 더미는 n에 황금비
    1.618…을 곱하고 소수점 아래를 버린 크기예요. 어떤 크기든, 어떤 차든 딱 한 쌍에만 나와요. 그래서 한 수로는 한 쌍에서
    다른 쌍으로 갈 수 없어요.
nim_why_golden_misere = 미제르 방식에서는 처음 두 쌍만 달라져요.
nim_why_golden_here = 두 더미의 차는 { $difference }개예요. 차가 그만큼인 쌍: { $pair }.
nim_why_golden_won = 그래서 이기는 상황이에요. { $winning } 그것이 황금 쌍이에요.
nim_why_golden_lost = 지금이 바로 그 쌍이라서 지는 상황이에요.
nim_why_fibonacci_misere = 미제르 방식에서는 마지막 성냥 하나만 남기는 것이 목표예요. 그러니 하나는 따로 빼 두세요.
nim_why_fibonacci_last = 그 하나만 남았고 꼭 가져가야 해서 지는 상황이에요.
nim_why_fibonacci_terms = 더미를 피보나치 수(1, 2, 3, 5, 8, 13…)의 합으로 써 보세요. 언제나 들어갈 수 있는 가장 큰 수를
    골라요. 이것이 제켄도르프 표현의 항이에요.
nim_why_fibonacci_won = 가장 작은 항은 { $smallest }개이고 { $most }개까지 가져갈 수 있어서 이기는 상황이에요.
    { $winning } 각 항은 바로 아래 항의 두 배보다 커서 상대는 다음 항을 가져갈 수 없어요.
nim_why_fibonacci_lost = 가장 작은 항은 { $smallest }개인데 { $most }개까지만 가져갈 수 있어서 지는 상황이에요. 그보다
    적게 가져가면 상대가 새로 생긴 가장 작은 항을 가져갈 수 있어요.
nim_why_moore_binary = 더미를 이진수로 쓰고, 세로줄마다 1을 { $modulus }개씩 묶어 보세요. 마지막 줄이 그 나머지예요.
nim_why_moore_goal = { $is_ending ->
    [yes] 지금은 미제르 방식이 달라지는 끝부분이에요. 1개짜리 더미만 있고, 그 개수가 { $modulus }의 배수보다 하나 많으면
        지는 상황이에요.
   *[no] 지는 상황에서는 나머지가 모두 0이에요.
} 한 수는 가로줄을 { $most }개까지만 바꿔요. 그것으로는 그런 상황에서 또 다른 그런 상황으로 갈 수 없어요.
nim_why_moore_won = 지금은 이기는 상황이에요. { $winning } 그러면 상대가 그런 상황을 맞아요.
nim_why_moore_lost = 지금이 바로 그런 상황이라서 져요.
nim_why_staircase = 1, 3, 5…번 더미만 중요하고, 이 더미들은 님 게임과 같아요. 그 위로 옮겨진 것은 곧바로 다시 옮길 수
    있으니까요. 이 더미들을 이진수로 써 보세요. ^ 표시는 1이 홀수 개인 세로줄이에요.
nim_why_staircase_won = 홀수인 세로줄이 있어서 이기는 상황이에요. { $winning } 그러면 모든 세로줄이 짝수가 돼요.
nim_why_staircase_lost = 모든 세로줄이 짝수라서 지는 상황이에요. 어떤 수든 이 가로줄 중 딱 하나를 바꾸니까요.
nim_why_kayles = 미제르 케일스의 승패는 보통 방식과 같아요. 다만 더미가 모두 1, 4, 5, 9, 12, 17, 20, 25 중에 있는 몇
    가지 유형은 예외예요(Sibert와 Conway). { $wins_normally ->
        [yes] 더미 값들의 님 합이 { $nim_sum }인 상황은 보통 방식에서 이겨요.
       *[no] 더미 값들의 님 합이 { $nim_sum }인 상황은 보통 방식에서 져요.
    } { $is_exception ->
        [yes] 지금 상황은 그 예외 중 하나예요.
       *[no] 지금 상황은 예외가 아니에요.
    }
nim_why_searched = 이 규칙의 미제르 방식에는 정리를 쓰지 않아요. 님 게임에서 쓰는 지름길이 여기서는 통하지 않거든요.
    게임을 끝까지 탐색해서 얻은 답이에요.

coach_pairs = { $is_misere ->
    [yes] 금색 묶음은 짝이 없는 묶음이에요. 성냥이 여러 개인 더미가 하나만 남을 때까지는 금색 묶음을 남기지 마세요.
   *[no] 금색 묶음은 크기가 같은 짝이 없어요. 하나도 남기지 마세요.
}
coach_full = { $is_misere ->
    [yes] 상대 몫으로 성냥 하나를 두고, 그 밖에는 { $full }개짜리 꽉 찬 묶음만 남기세요.
   *[no] { $full }개짜리 꽉 찬 묶음만 남기세요. 금색 성냥은 남아도는 성냥이에요.
}
coach_full_then_pairs = { $full }개짜리 묶음은 세지 않아요. 더 작은 묶음은 모두 크기가 같은 짝이 있게 남기세요.
coach_ending = { $has_limit ->
    [yes] 꽉 찬 묶음 말고는 낱개 성냥을 홀수 개 남기세요.
   *[no] 끝부분이에요. 낱개 성냥만 홀수 개 남기세요.
}
coach_teams = 크기가 같은 묶음 { $team }개가 한 팀이에요. 금색 묶음은 팀이 없으니 남기지 마세요.
coach_steps = 1, 3, 5…번 더미만 중요해요. 금색 묶음은 그 안에 짝이 없으니 남기지 마세요.
coach_values = 각 무리는 위에 적힌 수만 한 님 게임 더미와 같아요. 그 수들의 4, 2, 1이 모두 짝을 이루게 남기세요.

nim_puzzle_task = 한 더미에서 성냥을 원하는 만큼 가져가요. 마지막 성냥을 가져가는 사람이 이겨요. 지금은 내 차례이고,
    이길 수 있어요. 무엇을 가져갈까요?
nim_puzzle_question = 내 차례이고 이길 수 있어요. 어떻게 둘까요?
nim_reason_one_heap = 남는 수: { $size }. 거기까지의 지는 더미: { $lost }. 한 수로는 지는 더미에서 다른 지는 더미로 갈 수 없어요.
nim_reason_equal = { $size }개짜리 더미가 둘 남아서, 상대의 수를 다른 더미에서 그대로 따라 하면 돼요.
nim_reason_groups = 남는 더미: { $heaps }. 상대가 몇 개를 가져가든 합을 { $full }개로 맞출 수 있어서 { $full }개 묶음은 세지 않아요. 나머지: { $rests }.
    보통 님 게임에서 지는 상황이에요.
nim_reason_bundles = 남는 더미: { $heaps }. 1, 2, 4, 8개씩 묶으면: { $sums }. 모든 묶음에 짝이 있어요.
nim_reason_values = 남는 더미: { $heaps }. 그런디 값: { $values }. 님 합이 0이라서 다음 사람이 져요.
nim_chart_task = { $has_two ->
    [yes] 한 칸은 더미 두 개를 뜻해요.
   *[no] 한 칸은 더미 하나를 뜻해요.
} 가장 작은 것부터 시작하세요. 지는 칸으로 가는 수가 하나라도 있으면 이기는 칸이고, 모든 수가 이기는 칸으로 가면 지는 칸이에요. 지는 칸에는 어떤 규칙이 있나요?
nim_chart_title = 이기는 더미와 지는 더미

nim_code_tail = 되풀이되는 숫자는 4.[3]처럼 맨 끝의 대괄호 안에 써요.
nim_amounts_on = { $first }, { $second }, { $third }…
nim_rest = { $rest ->
    [nothing] 없음
    [one] 한 더미
    [two] 두 더미
   *[three] 세 더미
}
nim_rule_leave = { $unequal ->
    [yes] 한 더미에서 { $amounts }개를 가져갈 수 있어요. 이때 남길 것: { $rests }(크기가 모두 달라야 해요).
   *[no] 한 더미에서 { $amounts }개를 가져갈 수 있어요. 이때 남길 것: { $rests }.
}
nim_move_split_in_three = { $takes ->
    [yes] { $heap }번 더미에서 { $amount }개 가져가고 나머지를 { $first }개, { $second }개, { $third }개로 나누기
   *[no] { $heap }번 더미를 { $first }개, { $second }개, { $third }개로 나누기
}

nim_mixed_misere = 규칙이 저마다 다른 더미는 보통 방식에서만 풀 수 있어요.
    미제르에서는 @ 없이 모든 더미에 한 가지 규칙을 쓰세요.
nim_cannot_mix = { $rule } 규칙에서는 더미마다 그런디 값이 따로 있지 않아서 @ 기호와 함께 쓸 수 없어요.
    게임 전체의 규칙으로 정하고, 더미는 @ 없이 쓰세요.
nim_too_many_rules = 한 상황에 서로 다른 규칙은 { $limit }가지까지만 쓸 수 있어요.
nim_why_mixed = 이 더미들은 규칙이 서로 다르지만, 한 수는 그중 한 더미에만 둬요.
nim_option_not_smaller = { $heap }개짜리 더미에 둔 수가 { $part }개짜리 더미를 남겨요. 남는 더미는 모두 더 작아야 해요.

nim_why_quotient = 이 규칙의 미제르 방식에서는 님 합으로 승패가 정해지지 않아요. 대신 더미마다 이 게임의 미제르 몫의
    원소가 하나씩 있고, 문자와 거듭제곱으로 나타내요. 한 상황의 원소는 그 더미들의 원소를 곱한 거예요.
nim_why_quotient_whole = 더미의 크기에 상관없이 원소는 { $order }개이고, 그중 { $lost }개가 지는 원소예요.
nim_why_quotient_part = { $heap }개 이하의 더미에서 원소는 { $order }개이고, 그중 { $lost }개가 지는 원소예요.
nim_why_quotient_product = { $is_lost ->
    [yes] 지금의 곱: { $element }. 지는 원소 중 하나예요.
   *[no] 지금의 곱: { $element }. 지는 원소가 아니에요.
}
nim_why_quotient_after = 그 수를 두면 곱이 지는 원소가 돼요: { $element }.

nim_title = 님 게임

number_negative = 음수예요: { $word }.
number_too_large = 너무 큰 수예요: { $word }.
format_amount = 개수
format_amount_up_to = 개수, { $most }개까지
format_heap_and_amount = 더미번호 개수
format_several_heaps = 더미번호 개수, 또는 더미번호 개수 더미번호 개수
format_split = 더미번호 개수, 나눌 때는: 더미번호 개수 3+4

nim_rules_play = 번갈아 성냥을 가져가요. 기본 님 게임에서는 한 더미에서 원하는 만큼 가져가요. 마지막 성냥을 가져가는
    사람이 이겨요. 마지막 수를 두면 지도록 정할 수도 있어요.
nim_rules_coach = 이기는 비법이 있어요. 배우기를 따라가면 알 수 있어요. 코치는 비법을 그림으로 보여 줘요. 성냥이
    묶음으로 모이고, 금색 묶음이 무엇을 가져갈지 알려 줘요.
nim_rules_typing = 수를 입력해도 돼요. “2 3”은 2번 더미에서 세 개를 가져가요. “2 1 3+4”는 한 개를 가져가고 나머지를
    나눠요. “1 5 2 5”는 두 더미에서 다섯 개씩 가져가요.
nim_preset = { $choice ->
    [classic] 3-4-5
    [matches] 성냥 13개
    [marienbad] 마리엔바트
    [kayles] 케일스
   *[wythoff] 위토프
}
nim_field_heaps = 더미
nim_field_rule = 규칙
nim_rule_examples = 예: nim, kayles, 또는 ‘1, 2, 3개 가져가기’는 take 1,2,3.
nim_field_move = 내 수: 더미 번호, 개수
nim_make_move = 두기
nim_heap = { $heap }번 더미
nim_match = { $heap }번 더미, 성냥 { $size }개 중 { $place }번째
nim_gesture = { $choice ->
    [range] 가져갈 첫 성냥과 마지막 성냥을 누르세요.
    [split] 성냥을 누르면 그 바로 앞에서 더미가 나뉘어요.
    [several] 한 더미나 여러 더미에서 성냥을 누르세요.
   *[take] 성냥을 누르면 그 성냥과 오른쪽 성냥을 모두 골라요.
}
nim_type_move = 수를 입력하세요. 더미 번호를 쓰고, 가져갈 개수를 써요.
nim_at_most = 지금은 { $most }개까지예요.
nim_blurb = 더미에서 성냥을 가져가요. 마지막 성냥을 차지하세요. 비법이 있는데, 찾을 수 있나요?
nim_puzzle_prompt = 이기는 수를 찾으세요. 한 더미에서 원하는 만큼 가져가요. 마지막 성냥을 가져가는 사람이 이겨요.
nim_course_task = { $choice ->
    [six_matches] 성냥을 1개, 2개 또는 3개 가져가요. 마지막 성냥을 가져가면 이겨요. 몇 개를 남겨야 할까요?
    [thirteen_matches] 이번에는 13개로 시작하고, 규칙은 같아요. 마지막에 꼭 4개를 남기려면 어떻게 할까요?
    [two_heaps] 더미가 둘이에요. 한 더미에서만 원하는 만큼 가져가요. 마지막 성냥을 가져가면 이겨요.
    [three_heaps] 더미가 셋이에요. 컴퓨터가 크기가 같은 두 더미만 남기지 못하게 하세요!
    [bundles] 더미마다 4개, 2개, 1개짜리 묶음으로 묶었어요. 금색 묶음은 짝이 없어요. 수를 눌러 보며 금색을 살펴보세요.
    [columns] 이제 머릿속으로 묶어 보세요. 4개, 2개, 1개짜리 묶음을 세어요. 어느 것이 짝이 없나요?
    [last_loses] 새 규칙이에요. 마지막 성냥을 가져가면 져요! 이제 무엇을 남겨야 할까요?
   *[misere_game] 이번에도 마지막 성냥을 가져가면 져요. 앞의 비법은 언제까지 통할까요?
}
nim_course_idea = { $choice ->
    [six_matches] 4개를 남겼어요. 그러면 상대가 1개, 2개, 3개 중 몇 개를 가져가든 내가 나머지를 가져갈 수 있어요.
    [thirteen_matches] 12개, 8개, 4개를 차례로 남기세요. 상대가 몇 개를 가져가든 합해서 4개가 되게 가져가요.
    [two_heaps] 두 더미를 같게 만드세요. 그다음 상대의 수를 다른 더미에서 따라 하면 마지막 성냥은 내 거예요.
    [three_heaps] 1, 2, 3은 크기가 같은 두 더미만큼 좋아요. 3을 2와 1로 생각해 보세요. 그러면 모두 짝이 있어요.
    [bundles] 모든 묶음에 크기가 같은 짝이 있게 남기세요. 상대가 어떻게 둬도 짝이 깨지고, 나는 늘 다시 맞출 수 있어요.
    [columns] 묶음은 이진수예요. 5는 4가 하나, 2는 없고, 1이 하나라서 101이에요. 더미들을 위아래로 쓰고, 세로줄마다
        1이 짝수 개가 되게 남기세요.
    [last_loses] 성냥이 여러 개인 더미가 하나뿐이면 낱개 성냥을 홀수 개 남기세요. 이런 방식을 미제르라고 해요.
   *[misere_game] 성냥이 여러 개인 더미가 하나만 남을 때까지는 전처럼 묶음의 짝을 맞추세요. 그다음 낱개 성냥을 홀수 개
        남기세요. 이제 님 게임을 다 알게 됐어요!
}

quotient_whole = 미제르 몫의 원소는 { $order }개이고, 그중 { $lost }개가 지는 원소예요. { $start }개짜리 더미부터 원소가
    더미 { $period }개마다 되풀이된다는 것이 증명돼서, 어떤 크기의 더미에도 성립해요.
quotient_part = { $heap }개 이하 더미의 부분 미제르 몫은 원소가 { $order }개이고, 그중 { $lost }개가 지는 원소예요.
    주기가 증명되지 않아서 더 큰 더미에 대해서는 알 수 없어요.
quotient_heading = { $choice ->
    [generators] 생성원과 그것이 처음 나오는 더미
    [relations] 관계식
    [lost] 지는 원소
   *[heaps] 각 더미의 원소
}

nim_rule_fibonacci_numbers = 한 더미에서 피보나치 수(1, 2, 3, 5, 8…)만큼 가져가세요.
nim_rule_primes = 한 더미에서 소수(2, 3, 5, 7…)만큼 가져가세요.
nim_rule_powers = 한 더미에서 1개, { $base }개 또는 { $base }의 거듭제곱만큼 가져가세요.
nim_rule_given = 한 더미에서 { $name } 규칙이 허락하는 수 하나를 두세요.
nim_move_replace = { $heap }번 더미 바꾸기({ $parts })
nim_move_remove = { $heap }번 더미 없애기
nim_format_given = 더미와 개수, 또는 1 = 3+4
nim_given_no_move = { $heap }번 더미에는 둘 수 있는 수가 없어요.
nim_given_not_allowed = 규칙에 맞지 않아요. { $heap }번 더미에서 둘 수 있는 수: { $moves }.
nim_code_other_sign = Parlour는 CGSuite 표기 중 0부터 F까지의 숫자, !, 대괄호만 읽어요. 읽지 않는 기호: { $sign }. 그런 게임은 규칙 파일로 쓸 수 있어요.
nim_bad_base = take:powers-of-2처럼 2 이상의 밑을 쓰세요.
nim_no_quotient_of_file = 미제르 몫은 코드와 take: 규칙에서만 구하고, 규칙 파일에서는 구하지 않아요.
nim_count_steps_in_order = 계단에서는 더미의 순서가 승패를 정하므로 순서를 따져서만 셀 수 있어요.
nim_count_one_by_one = 이 상황들을 세는 정리가 없어서 하나씩 풀어야 하는데, 한도인 { $limit }개를 넘어요. 더미를 줄이거나 작게 하세요.

nim_count_searches_too_long = 이 상황들을 하나씩 탐색해야 하는데, 몇 초 분량인 한도를 넘어요. 더미를 줄이거나 작게 하세요.
nim_count_too_large = 자릿수가 너무 많아서 몇 초 안에 셀 수 없어요. 더미를 줄이세요. 더미의 순서를 따지고 크기가 같아도 될 때는 더미가 몇 개든 나머지를 빨리 구할 수 있어요.

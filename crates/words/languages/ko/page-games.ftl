## The games with turns

turn_to_move = { $who ->
    [you] 내 차례예요.
    [computer] 컴퓨터가 생각하고 있어요…
   *[other] { $name } 님 차례예요.
}
turn_moved = { $name }: { $described }.
turn_made = { $who ->
    [you] 나: { $described }.
    [computer] 컴퓨터: { $described }.
   *[other] { $name }: { $described }.
}
turn_unproven = 그 수가 최선인지는 증명되지 않았어요.
turn_wins = { $who ->
    [you] 축하해요, 이겼어요!
    [computer] 컴퓨터가 이겼어요!
   *[other] { $name } 승리!
}
turn_draw = 무승부예요.
turn_working = 계산 중…
turn_no_such_move = 그렇게는 둘 수 없어요.
turn_choose = 수를 고르세요
turn_make = { $kind ->
    [split] 여기서 나누기
    [lower] { $count }개 옮기기
    [pass] 딜러가 먼저 하기
   *[take] { $count }개 가져가기
}
turn_ask_again = 컴퓨터에게 다시 시키기
turn_rules_trying = 한 번 누르면 불만 켜져서 수를 미리 볼 수 있어요. 한 번 더 누르거나 게임판 아래의 버튼을 누르면 그
    수를 둬요. 빈 곳을 누르면 불이 꺼져요.
game_would_end = 지금 하고 있는 게임이 사라져요.
game_go_on = 계속하기
game_end_it = 새로 시작
game_sounds = 소리
game_home = 모든 게임
game_menu = 메뉴
game_play_again = 한 번 더
game_scores = 점수
game_try_again = 다시 하기
game_play = { $game } 하기
turn_hint = 힌트
turn_hinted = 이렇게 해 보세요: { $described }. { $prospect }
turn_why = 왜?
turn_why_for = { $who ->
    [you] 내 차례이므로 내 쪽에서 본 설명이에요.
    [computer] 컴퓨터 차례이므로 컴퓨터 쪽에서 본 설명이에요.
   *[other] { $name } 차례이므로 그쪽에서 본 설명이에요.
}
turn_again = 새 게임
turn_review = 복기하기
turn_setup = 게임 설정
turn_start = 시작
turn_opponent = 상대
turn_first = 먼저 할 사람
turn_last_loses = 마지막 수를 두면 패배
first_you = 나
first_opponent = 상대
level = { $choice ->
    [easy] 쉬움
    [medium] 보통
    [hard] 어려움
    [perfect] 완벽
   *[two] 친구
}
review_title = 복기
review_deal = { $number }번째 판
review_move = 수
review_verdict = 평가

## Nim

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
coach = 코치
coach_now = { $wins ->
    [yes] 여기서는 이길 수 있어요.
   *[no] 여기서는 상대가 실수해야만 이길 수 있어요.
}
coach_after = { $wins ->
    [yes] 그렇게 두고 완벽하게 이어 가면 이겨요.
   *[no] 그렇게 두면 상대가 이길 수 있어요.
}
coach_unknown = 여기서 누가 이기는지는 증명되지 않았어요.
values_lead = 더미의 그런디 값은, 한 수로 만들 수 있는 상황들의 값에 없는 가장 작은 수예요. 값이 0이면 지는 더미예요.
values_to = 최대 더미 크기
values_plot = 그리기
values_period = { $start }개짜리 더미부터 값이 더미 { $period }개마다 되풀이돼요. { $shown ->
    [none] 그 부분은 이 그래프보다 뒤에 있어요.
    [part] 첫 주기를 그래프에 보이는 데까지 색칠했어요.
   *[whole] 첫 주기를 색칠했어요.
}
values_rising = { $start }개짜리 더미부터 값이 더미 { $period }개마다 { $saltus }씩 커져요.
values_stopped = { $wanted }개짜리 더미까지는 여기서 너무 오래 걸려서 { $to }개짜리까지만 그렸어요.
values_no_period = 여기까지는 증명된 주기가 없어요.
values_alt = 크기가 0부터 { $to }까지인 더미의 값. 가장 큰 값: { $largest }.
values_first = 처음 더미들과 그 값

## Tac Tix

tactix_rules_play = 한 가로줄이나 세로줄에서 빈칸 없이 나란히 붙어 있는 동전을 한 개 이상 가져가요.
tactix_rules_goal = 마지막 동전을 가져가는 사람이 져요. 반대로 하면 너무 쉬워요. 상대를 대칭으로 따라 하기만 하면
    되니까요.
tactix_how = 동전을 따라 끌거나, 줄의 양 끝을 누르세요.
tactix_board = 게임판
tactix_cell = { $coin ->
    [yes] { $cell }, 동전
   *[no] { $cell }, 빈칸
}
tactix_rows = 가로줄
tactix_columns = 세로줄
tactix_edit = 눌러서 동전을 빼거나 다시 놓으세요.
tactix_lay_out = 게임판 배치
tactix_editor = 시작 상황
tactix_needs_table = { EDGE() ->
    [served] 동전이 30개를 넘으면 완벽하게 두는 데 계산표가 필요해요. “parlour tactix table 6x6” 명령으로 1 GiB짜리
        계산표를 만들면 이 페이지에서 그것을 써요. 계산표가 없으면 처음 몇 수는 좋은 수이지만 증명되지는 않아요.
   *[hosted] 동전이 30개를 넘으면 완벽하게 두는 데 1 GiB 이상의 계산표가 필요한데, 브라우저에는 너무 커요. 그래서 처음
        몇 수는 좋은 수이지만 증명되지는 않아요. 증명하려면 Parlour를 설치하고 “parlour tactix table 6x6” 명령을
        실행하세요.
}

## Abstrac

abstrac_rules_take = 번갈아 카드 줄의 맨 위, 즉 오른쪽 끝에서 1장, 2장 또는 3장을 가져가요.
abstrac_rules_points = 같은 숫자 3장으로 된 세트는 2점, 4장이면 8점이에요. 같은 무늬로 3, 4, 5, 6장이 연속되면 각각
    3, 4, 6, 12점이에요. 카드 한 장을 양쪽에 다 써도 돼요.
abstrac_rules_score = 내 조합 점수에 상대가 가져간 카드 수를 곱하면 내 점수예요.
abstrac_rules_reversal = 점수 바꾸기 규칙에 따라 조합이 없는 사람이 상대의 점수를 가져가요.
abstrac_rules_start = 딜러가 아닌 사람이 누가 먼저 할지 정해요. 딜러는 번갈아 맡아요.
abstrac_rules_target = 이 경기는 { $points }점까지 해요.
abstrac_rules_deals = 이 경기는 { $deals }판이에요.
card_name = { $suit ->
    [spades] 스페이드
    [hearts] 하트
    [diamonds] 다이아몬드
   *[clubs] 클로버
} { $rank ->
    [nine] 9
    [ten] 10
    [jack] J
    [queen] Q
    [king] K
   *[ace] A
}
card_in_hand = { $lit ->
    [yes] { $card }, 조합에 들어감
   *[no] { $card }
}
abstrac_row = 카드 줄 (맨 위 카드가 마지막)
abstrac_choose = 누가 먼저 할지 정하세요. 카드를 가져가거나 딜러가 먼저 하게 하세요.
abstrac_reminder = 1~3장을 가져가세요. 남는 카드는 적게, 세트와 연속을 모으세요.
abstrac_held = { $cards }장, { $points }점
abstrac_combination = { $name } ({ $points })
abstrac_deal = 판
abstrac_next = 다음 판
abstrac_wins_deal = { $who ->
    [you] 축하해요, 이번 판을 이겼어요.
    [computer] 이번 판은 컴퓨터가 이겼어요.
   *[other] 이번 판은 { $name } 님이 이겼어요.
}
abstrac_match_end = 합계는 { $higher } 대 { $lower }. 마지막 판은 이랬어요:
abstrac_length = 경기 길이
abstrac_deals = { $deals ->
    [1] 한 판
   *[other] { $deals }판
}
abstrac_target = { $points }점까지
abstrac_fair = 공평한 카드 줄만 쓰기
abstrac_reversal = 점수 바꾸기 규칙 쓰기

## Dobble

dobble_game = { $choice ->
    [tower] 탑 쌓기
    [gift] 독이 든 선물
    [potato] 뜨거운 감자
    [catch] 모두 잡아라
    [solo] 기록 도전
   *[well] 우물
}
dobble_aim = { $choice ->
    [tower] 내 카드와 가운데 카드에서 같은 심볼을 찾아 가운데 카드를 가져와요. 카드가 가장 많으면 이겨요.
    [gift] 가운데 카드와 다른 사람의 카드에서 같은 심볼을 찾아 그 사람에게 얹어 줘요. 카드가 가장 적으면 이겨요.
    [potato] 내 카드와 다른 사람의 카드에서 같은 심볼을 찾아 내 카드를 모두 넘겨요. 5라운드 뒤 가장 적으면 이겨요.
    [catch] 가운데 카드와 둘레의 카드에서 같은 심볼을 찾아 그 둘레 카드를 가져와요. 카드가 가장 많으면 이겨요.
    [solo] 두 카드에 모두 있는 심볼을 최대한 빨리 찾아요.
   *[well] 내 카드와 가운데 카드에서 같은 심볼을 찾아 내 카드를 내려놓아요. 먼저 다 내려놓으면 이겨요.
}
dobble_rules_match = 어느 두 장에나 같은 심볼이 딱 하나 있어요. 크기와 방향은 다를 수 있어요. 모두 동시에 찾아요.
dobble_rules_call = 두 카드 중 아무 쪽에서나 심볼을 누르거나, 그 번호 키를 누르세요. 둘이 할 때는 각자 자기 쪽을
    눌러요. 틀리면 2초를 기다려야 해요.
dobble_field_game = 게임
dobble_field_people = 사람
dobble_field_computers = 컴퓨터
dobble_field_pace = 컴퓨터 속도
dobble_field_deck = 덱
dobble_one_person = 한 명
dobble_two_people = 두 명
dobble_pace = { $choice ->
    [child] 어린아이
    [medium] 보통
    [hard] 어려움
    [champion] 챔피언
   *[easy] 쉬움
}
dobble_deck_size = 한 장에 { $symbols }개
dobble_own_deck = 내 덱
dobble_no_own_deck = 아직 내 덱이 없어요. 다른 덱을 고르거나 먼저 하나 만드세요.
dobble_play = 시작
dobble_packing = 카드 배치 중…
race_go = 시작!
race_score = { $name }: { $cards }장
race_card_of = { $who ->
    [you] 내 카드
    [computer] 컴퓨터의 카드
   *[other] { $name }의 카드
}
race_waiting = 다음 라운드까지 쉬어요.
race_right = { $who ->
    [you] 내가 찾았어요: “{ $symbol }”.
    [computer] 컴퓨터가 찾았어요: “{ $symbol }”.
   *[other] { $name } 정답: “{ $symbol }”.
}
race_wrong = { $who ->
    [you] 틀렸어요: “{ $symbol }”. 잠깐 기다려야 해요.
    [computer] 컴퓨터가 틀렸어요: “{ $symbol }”. 잠깐 기다려야 해요.
   *[other] { $name } 오답: “{ $symbol }”. 잠깐 기다려야 해요.
}
race_late = { $name }: 아깝게 늦었어요.
race_tie = 무승부: { $names }.
race_pause = 일시 정지
alone_seconds = { $seconds }초
alone_left = { $count }개 남음
alone_finished = { $time } 만에 끝냈어요.
alone_new_best = 이 덱에서 내 최고 기록이에요!
alone_best = 내 최고 기록: { $time }.
alone_practise = 오래 걸렸거나 틀린 심볼:
alone_no_trouble = 어려웠던 심볼이 없어요.
alone_trouble = { $wrong ->
    [0] { $name }: { $time }
   *[other] { $name }: { $time }, { $wrong }번 틀림
}
plane_start = 카드 { $cards }장으로 된 덱 전체예요. 아무거나 두 장을 골라 보세요. 같은 심볼이 딱 하나 있어요. 격자를
    보면 왜 그런지 알 수 있어요.
plane_field = 카드는 격자를 지나는 직선 하나에 그 방향의 심볼을 더한 거예요. 그런데 한 변이 { $order }칸인 격자에서는
    직선이 곧지 않아요. 같은 만큼씩 나아가면 어떤 직선과는 여러 번 만나고, 어떤 직선과는 만나지 않거든요. 그래서
    가로줄과 세로줄을 “유한체”로 세어요. 수 { $order }개를 더하고 곱하되, 언제나 나눌 수도 있게 하는 방법이에요. 직선은
    거기서 y = m·x + c를 만족하는 모든 칸 (x, y)이거나 세로줄 하나예요. 그래서 칸을 잇지 않고 색칠했어요. 그래도 방향이
    다른 직선과는 딱 한 번씩 만나요.
plane_build = 카드 일곱 장 직접 만들기
plane_lead = 카드는 격자를 지나는 직선 하나에 그 방향의 심볼을 더한 거예요. 한쪽 끝으로 나간 직선은 반대쪽에서 다시
    들어와요. 방향이 다른 직선은 격자의 심볼 하나가 같고, 방향이 같은 직선은 방향 심볼만 같아요. 심볼과 심볼 사이에서
    선이 겹치는 것은 세지 않아요.
plane_extra_card = 카드 한 장만 달라요. 그 카드에는 방향 심볼만 모두 있어요.
plane_directions = 방향
plane_grid = 격자
plane_cards = 카드
plane_symbol = 심볼 { $symbol }
plane_ask = 카드 두 장을 고르면 직선이 만나는 곳이, 심볼 두 개를 고르면 그 카드가 보여요.
plane_crossing = { $direction ->
    [yes] { $first }번과 { $second }번 카드는 방향이 같아요. 같은 심볼은 방향 심볼 하나뿐이에요: { $symbol }.
   *[no] { $first }번과 { $second }번 카드의 직선은 둘 다 { $symbol } 심볼을 지나요. 그 밖에 같은 심볼은 없어요.
}
plane_with_directions = { $card }번 카드는 직선이 아니라 모든 방향을 모은 카드예요. { $other }번 카드와 같은 심볼은 그 카드의 방향 하나뿐이에요: { $symbol }.
plane_joining = { $first } 심볼과 { $second } 심볼은 { $card }번 카드에만 함께 있어요.
plane_holds = { $card }번 카드: { $symbols }

## Puzzles and courses

puzzle_grade = 난이도 { $grade }
puzzle_task = { $choice ->
    [tactix] 이기는 수를 찾으세요. 마지막 동전을 가져가는 사람이 져요.
    [abstrac] 이번 판을 이기는 수를 찾으세요. 1장, 2장 또는 3장을 가져가요.
   *[nim] 이기는 수를 찾으세요. 한 더미에서 원하는 만큼 가져가요. 마지막 성냥을 가져가는 사람이 이겨요.
}
puzzle_right = 정답이에요!
puzzle_wrong = 그 수로는 이길 수 없어요.
puzzle_refuted = 상대가 이렇게 두면 이길 수 없어요: { $described }.
puzzle_next = 다음 퍼즐
puzzle_another = 다른 퍼즐
puzzle_play_on = 끝까지 하기
worksheet = 학습지
worksheet_grade = 난이도
worksheet_count = 퍼즐 수
worksheet_download = PDF 내려받기
worksheet_downloaded = “{ $name }” 파일을 내려받았어요. 정답은 마지막 쪽에 있어요.
course_title = { $game } 배우기
course_step = { $done ->
    [yes] { $number }단계, 완료
   *[no] { $number }단계
}
course_well_done = 잘했어요!
course_next = 다음 단계
course_restart = 처음부터
course_lost = 이번에는 아쉬워요. 컴퓨터가 무엇을 남기는지 잘 보고 다시 해 보세요. 힌트를 누르면 이기는 수가 나와요.
course_task = { $choice ->
    [six_matches] 성냥을 1개, 2개 또는 3개 가져가요. 마지막 성냥을 가져가면 이겨요. 몇 개를 남겨야 할까요?
    [thirteen_matches] 이번에는 13개로 시작하고, 규칙은 같아요. 마지막에 꼭 4개를 남기려면 어떻게 할까요?
    [two_heaps] 더미가 둘이에요. 한 더미에서만 원하는 만큼 가져가요. 마지막 성냥을 가져가면 이겨요.
    [three_heaps] 더미가 셋이에요. 컴퓨터가 크기가 같은 두 더미만 남기지 못하게 하세요!
    [bundles] 더미마다 4개, 2개, 1개짜리 묶음으로 묶었어요. 금색 묶음은 짝이 없어요. 수를 눌러 보며 금색을 살펴보세요.
    [columns] 이제 머릿속으로 묶어 보세요. 4개, 2개, 1개짜리 묶음을 세어요. 어느 것이 짝이 없나요?
    [last_loses] 새 규칙이에요. 마지막 성냥을 가져가면 져요! 이제 무엇을 남겨야 할까요?
    [misere_game] 이번에도 마지막 성냥을 가져가면 져요. 앞의 비법은 언제까지 통할까요?
    [two_lines] 한 줄에 나란히 붙어 있는 동전을 가져가요. 여기서는 마지막 동전을 가져가면 이겨요.
    [copying] 컴퓨터가 먼저 하고, 마지막 동전을 가져가면 이겨요. 두 모양을 보세요. 어떻게 받아칠까요?
    [centre] 내가 먼저 하고, 마지막 동전을 가져가면 이겨요. 쌍둥이가 없는 동전이 하나 있어요. 어느 것일까요?
    [full_board] 이 게임판에는 가운데 동전이 없고, 컴퓨터가 먼저 해요. 마지막 동전을 가져가면 이겨요.
    [last_coin] 이제 마지막 동전을 가져가면 져요. 혼자 떨어져 있는 동전을 세어 보세요.
    [real_game] 진짜 게임이에요. 마지막 동전을 가져가면 져요. 따라 하기를 언제 그만둬야 할까요?
    [sets] 카드 줄의 끝에서 1장, 2장 또는 3장을 가져가요. 같은 숫자 3장은 2점, 4장은 8점이에요. 내 패에는 무엇이
        필요할까요?
    [runs] 같은 무늬로 3, 4, 5, 6장이 연속되면 각각 3, 4, 6, 12점이에요. 어느 카드가 빈자리를 채울까요?
    [leaving] 내 조합 점수에 상대의 카드 수를 곱하면 내 점수예요. 많이 가져가면 늘 좋을까요?
    [reach] 필요한 카드가 카드 줄 깊숙이 있어요. 누구도 3장보다 많이 가져갈 수는 없어요. 어떻게 손에 넣을까요?
    [second_card] 두 번째 카드에 넣을 그림 세 개를 고르세요. 첫 카드와 같은 그림이 딱 하나여야 해요.
    [third_card] 이 두 카드와 각각 같은 그림이 딱 하나씩 있는 세 번째 카드를 만드세요.
   *[seven_cards] 이 그림 일곱 개로 카드를 네 장 더 만들 수 있어요. 모두 찾을 수 있나요?
}
course_idea = { $choice ->
    [six_matches] 4개를 남겼어요. 그러면 상대가 1개, 2개, 3개 중 몇 개를 가져가든 내가 나머지를 가져갈 수 있어요.
    [thirteen_matches] 12개, 8개, 4개를 차례로 남기세요. 상대가 몇 개를 가져가든 합해서 4개가 되게 가져가요.
    [two_heaps] 두 더미를 같게 만드세요. 그다음 상대의 수를 다른 더미에서 따라 하면 마지막 성냥은 내 거예요.
    [three_heaps] 1, 2, 3은 크기가 같은 두 더미만큼 좋아요. 3을 2와 1로 생각해 보세요. 그러면 모두 짝이 있어요.
    [bundles] 모든 묶음에 크기가 같은 짝이 있게 남기세요. 상대가 어떻게 둬도 짝이 깨지고, 나는 늘 다시 맞출 수 있어요.
    [columns] 묶음은 이진수예요. 5는 4가 하나, 2는 없고, 1이 하나라서 101이에요. 더미들을 위아래로 쓰고, 세로줄마다
        1이 짝수 개가 되게 남기세요.
    [last_loses] 성냥이 여러 개인 더미가 하나뿐이면 낱개 성냥을 홀수 개 남기세요. 이런 방식을 미제르라고 해요.
    [misere_game] 성냥이 여러 개인 더미가 하나만 남을 때까지는 전처럼 묶음의 짝을 맞추세요. 그다음 낱개 성냥을 홀수 개
        남기세요. 이제 님 게임을 다 알게 됐어요!
    [two_lines] 똑같은 두 부분을 남기세요. 상대가 한쪽에 한 것을 다른 쪽에 그대로 하면 돼요.
    [copying] 동전마다 가운데의 반대편에 쌍둥이가 있어요. 상대가 가져간 동전의 쌍둥이를 가져가면 늘 둘 곳이 있어요.
    [centre] 가운데 동전을 가져가면 나머지 동전은 모두 쌍둥이가 있어요. 그다음부터는 대칭으로 따라 하세요.
    [full_board] 여기서는 대칭으로 따라 하면 늘 이겨요. 너무 쉽죠? 그래서 진짜 Tac Tix에서는 마지막 동전을 가져가면
        져요.
    [last_coin] 끝에 가서 낱개 동전을 홀수 개 남기세요. 그러면 마지막 동전은 상대 차지예요.
    [real_game] 처음에는 따라 하기가 좋아요. 하지만 제때 그만두고 낱개 동전을 홀수 개 남겨야 해요. 더 큰 게임판에서
        통하는 간단한 방법은 알려져 있지 않아요.
    [sets] 가져가기 전에 세어 보세요. 같은 숫자의 네 번째 카드는 2점을 8점으로 만들어요.
    [runs] 빈자리에 한 장만 들어가도 연속이 완성될 수 있어요. 그 카드는 세트에도 함께 쓸 수 있어요.
    [leaving] 내가 가져가는 카드마다 상대의 점수가 올라가요. 세 장을 다 가져갔다면 조합 점수는 같은데 졌을 거예요.
        그러니 세어 보고 카드를 남기세요.
    [reach] 원하는 카드가 네 번째 자리에 오게 남기세요. 상대는 거기에 닿지 못하고, 그 카드를 내 손이 닿는 곳으로
        가져다줄 수밖에 없어요.
    [second_card] 있던 그림 하나에 새 그림 둘이에요. 이것이 도블 규칙의 전부예요. 어느 두 장에나 같은 그림이 딱 하나
        있어요.
    [third_card] 두 카드에 모두 있는 그림을 쓰거나, 각 카드에서 다른 그림을 하나씩 가져오세요. 한 번 함께 나온 두 그림은
        다시 함께 나오면 안 돼요.
   *[seven_cards] 카드 일곱 장, 그림 일곱 개, 그림마다 카드 세 장. 이것이 파노 평면이에요. 한 장에 그림을 8개 넣으면
        같은 원리로 57장이 나와요.
}
course_dobble_rule = 어느 두 카드든 같은 그림이 꼭 하나 있어야 해요.
building_count = 카드: { $goal }장 중 { $cards }장.
building_add = 이 카드 넣기
building_shares_none = 그 카드는 { $card }번 카드와 같은 그림이 없어요.
building_shares_more = 그 카드는 { $card }번 카드와 같은 그림이 너무 많아요: { $names }.

### Model-translated from ../en/page.ftl, which explains the arguments.

## Every screen

sections = 화면 목록
language = 언어
language_not_loaded = 그 언어를 불러오지 못했어요. 연결을 확인하고 다시 해 보세요.
tagline = 수학이 숨어 있는 네 가지 보드게임
lead = 내 실력에 맞게 놀고, 왜 졌는지 배우고, 나만의 도블 덱도 만들어 보세요.
credit = 기본 심볼: Twemoji, © Twitter, Inc. 및 기여자들, CC BY 4.0. 글꼴: DejaVu Sans.
close = 닫기
cancel = 취소
undo = 되돌리기
redo = 다시 실행
rules = 규칙
card_numbered = { $card }번 카드
button_for = { $name } { $label }
setting_elsewhere = { EDGE() ->
    [served] 명령줄의 { $flag }
   *[hosted] 설치한 Parlour의 { $flag }
}
server_silent = Parlour가 응답하지 않아요. 다시 시작하세요.
link_unknown = 이 링크에 맞는 Parlour 화면이 없어요.
page_failed = 브라우저에서 문제가 생겼어요({ $cause }). 다시 해 보거나 페이지를 새로 고치세요.
field_needs_number = { $whole ->
    [yes] { $least }부터 { $most }까지의 정수를 입력하세요.
   *[no] { $least }부터 { $most }까지의 수를 입력하세요.
}
field_needs_seed = 19자리 이하의 정수를 입력하세요.
field_needs_paper = 100x150mm처럼 너비와 높이를 입력하세요.
title = { $choice ->
    [nim] 님 게임
    [tactix] Tac Tix
    [abstrac] Abstrac
    [dobble] 도블
    [make] 덱 만들기
    [plane] 도블의 원리
    [values] 그런디 값
    [learn] 배우기
    [puzzles] 퍼즐
    [deck] 받은 덱
    [together] 함께 놀기
    [room] 방
   *[check] 덱 검사
}
blurb = { $choice ->
    [nim] 더미에서 성냥을 가져가요. 마지막 성냥을 차지하세요. 비법이 있는데, 찾을 수 있나요?
    [tactix] 격자에서 동전을 줄줄이 가져가요. 마지막 동전은 상대에게 남기세요.
    [abstrac] 한 줄로 놓인 카드 24장에서 세트와 연속을 모아요. 숨긴 것도 없고 운도 없어요.
    [dobble] 어느 두 장에나 같은 심볼이 하나 있어요. 다섯 가지 게임에서 먼저 찾아보세요.
    [together] { EDGE() ->
        [hosted] 내가 둔 수나 깨야 할 기록을 친구에게 링크로 보내요.
       *[served] 각자 자기 휴대폰이나 태블릿으로 해요. 친구 둘이서도, 가족끼리도, 반 전체도 돼요.
    }
    [make] 내 그림이나 낱말로 바로 인쇄할 수 있는 카드를 만들어요.
   *[plane] 어느 두 장이든 딱 한 번 만나게 하는 격자 위의 직선을 살펴봐요.
}

## The static site

site_credits = 모든 출처 보기.
site_private = 내 그림과 낱말은 이 브라우저 밖으로 나가지 않아요.
site_keeping = 오프라인에서도 쓸 수 있게 나머지를 받는 중…
site_kept = 오프라인에서도 쓸 수 있어요.
site_not_kept = 이 브라우저가 사이트를 보관하지 않아서 인터넷 연결이 필요해요.
site_insecure = 오프라인에서 쓰려면 이 사이트의 주소가 https여야 해요.
site_not_loaded = Parlour의 이 부분을 불러오지 못했어요. 연결을 확인하고 다시 해 보거나, 최신 브라우저를 쓰세요.
site_failed = 브라우저가 그 일을 끝내지 못했어요. 메모리가 모자란 것 같아요. 작업한 내용은 안전해요. 더 작은 것으로 해
    보거나 Parlour를 설치하세요.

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
abstrac_rules_score = 내 조합 점수에 상대가 가져간 카드 수를 곱하면 내 점수예요. 점수 바꾸기 규칙을 쓰면 조합이 없는
    사람이 상대의 점수를 가져가요.
abstrac_rules_start = 딜러가 아닌 사람이 누가 먼저 할지 정해요. 딜러는 번갈아 맡아요. 따로 정하지 않으면 경기는
    500점까지 해요.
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
plane_directions = 방향
plane_grid = 격자
plane_cards = 카드
plane_symbol = 심볼 { $symbol }
plane_ask = 카드 두 장을 고르면 직선이 만나는 곳이, 심볼 두 개를 고르면 그 카드가 보여요.
plane_crossing = { $direction ->
    [yes] { $first }번과 { $second }번 카드는 방향이 같아요. 같은 심볼은 방향 심볼 하나뿐이에요: { $symbol }.
   *[no] { $first }번과 { $second }번 카드의 직선은 둘 다 { $symbol } 심볼을 지나요. 그 밖에 같은 심볼은 없어요.
}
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
puzzle_refuted = 상대가 이렇게 두면 져요: { $described }.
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
    [leaving] 내가 가져가는 카드마다 상대의 점수가 올라가요. 세 장을 다 가져갔다면 조합 점수는 높아도 졌을 거예요.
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
building_count = 카드: { $goal }장 중 { $cards }장.
building_add = 이 카드 넣기
building_shares_none = 그 카드는 { $card }번 카드와 같은 그림이 없어요.
building_shares_more = 그 카드는 { $card }번 카드와 같은 그림이 너무 많아요: { $names }.

## The checker

checker_lead = 직접 구성한 덱을 붙여 넣거나 끌어다 놓으세요. 한 줄에 한 장씩 쓴 글, 체크 표, JSON, YAML, 프로그램 속
    목록, 저장된 덱 모두 돼요.
checker_text = 내 덱
checker_go = 검사
checker_file = 파일 고르기
checker_empty = 먼저 덱을 입력하거나 붙여 넣으세요. 파일을 골라도 돼요.
checker_read = 읽은 방법
checker_yes = 예
checker_no = 아니요
checker_column = 심볼이 시작되는 열
checker_ticks = 체크 표
checker_cards_in = 카드 한 장은
checker_in_rows = 행 하나
checker_in_columns = 열 하나

## A list as a table

table_title = { $name }: 읽은 내용
table_words = 낱말 하나씩
table_pairs = 짝
table_header = 첫 행은 머리글
table_numbered = 번호와 글머리표 빼기
table_row = 행
table_column = { $column }열
table_use_row = { $line }행 쓰기
table_cell = { $line }행 { $column }열
table_more = { $rows ->
    [1] 1행 더 보기
   *[other] 더 보기 ({ $rows }행 남음)
}
table_add = { $what ->
    [pairs] 짝 { $count }개 넣기
   *[words] 낱말 { $count }개 넣기
}
table_update = { $what ->
    [pairs] 이 짝 쓰기 ({ $count })
   *[words] 이 낱말 쓰기 ({ $count })
}
table_added = { $what ->
    [pairs] { $name }: 짝 { $count }개가 덱에 들어 있어요.
   *[words] { $name }: 낱말 { $count }개가 덱에 들어 있어요.
}
table_discard = 버리기
table_open = 표로 보기
table_waits = { $name }: 낱말이 아직 덱에 들어가지 않았어요. 표를 확인하고 넣으세요.
table_is_open = 고치고 싶은 행이 있으면 고칠 수 있게 표를 열어 뒀어요.
table_needs_columns = { $pairs ->
    [yes] 열 두 개에 체크하세요.
   *[no] 열 하나에 체크하세요.
}
table_first_guess = 처음 읽은 방법:
table_otherwise = 다른 방법으로 읽기
table_guessed = 자동
table_separator = 구분 기호
table_own_separator = 또는 다른 구분 기호
table_separators = { $choice ->
    [tab] 탭
    [comma] 쉼표
    [semicolon] 세미콜론
    [bar] 세로선
    [space] 공백
   *[none] 없음
}
table_encoding = 인코딩
table_sheet = 통합 문서의 시트

## The deck maker: symbols

make_symbols = 심볼
make_drop = 그림, 폴더, zip 파일, 낱말 목록, 글꼴, 저장된 덱을 여기에 끌어다 놓거나 붙여 넣으세요.
make_choose_files = 파일 고르기
make_choose_folder = 폴더 고르기
make_built_in = 기본 심볼
make_words = 또는 낱말을 한 줄에 하나씩, 아니면 쉼표로 나눠 입력하세요
make_add = 낱말 넣기
make_clear = 모두 빼기
make_typed_words = 입력한 낱말
pasted_text = 붙여 넣은 글
make_name = { $symbol }번 심볼의 이름
make_face = { $face ->
    [2] { $symbol }번 심볼의 두 번째 모습
   *[other] { $symbol }번 심볼의 { $face }번째 모습
}
make_pair = 짝짓기
make_unpair = 짝 풀기
make_pairing = 이제 “{ $name }” 심볼과 짝이 될 심볼에서 짝짓기를 누르세요.
make_remove = 빼기
make_replace = 바꾸기
make_replace_face = 모습 { $face } 바꾸기
make_frame = 자르기
make_frame_face = 모습 { $face } 자르기
make_choose_font = 글꼴 고르기
make_each_face = 넣는 사진의 얼굴마다 심볼 만들기
make_may_be_group = 단체 사진인가요? 얼굴마다 심볼을 하나씩 만들 수 있어요.
make_alike = 비슷해 보이는 심볼
make_drawn_letters = 브라우저가 그린 글자
make_not_used = 쓰지 않음
make_show_more = 더 보기 ({ $symbols }개 남음)
make_font = 글꼴: { $name }
make_remove_font = { $name } 글꼴 빼기
make_none = 내 심볼이 없으면 기본 심볼로 덱을 만들어요.
make_unread = 읽기를 멈춰서 읽지 못한 것: { $names }. 필요하면 다시 넣으세요.
make_nothing_found = 그 안에는 그림이나 낱말이 없었어요.
make_words_wait = 입력한 낱말은 낱말 넣기를 눌러야 덱에 들어가요.
upload_too_large = 파일이 크기 한도를 넘어요({ $limit }). 그림을 폴더로 넣으세요.
upload_unreadable = 파일을 읽지 못했어요. 다시 넣으세요.
upload_not_held = 파일을 읽을 때까지 보관할 공간이 브라우저에 없었어요. 다시 넣으세요.

## The deck maker: options

make_cards = 카드
make_paper = 용지
option_best = 알맞게
option_all = 전부
option_usual = 기본값
option_per_card = 한 장의 심볼 수
option_cards = 카드 수
option_fill = 기본 심볼로 채우기
option_pairs = 심볼마다 두 가지 모습
option_shape = 모양
option_shapes = { $choice ->
    [square] 정사각형
    [hexagon] 육각형
    [poker] 트럼프 카드
   *[round] 원
}
option_size = 너비(mm)
option_gap = 심볼 간격(mm)
option_margin = 가장자리 여백(mm)
option_sizes = 심볼 크기
option_sizes_varied = 크고 작게
option_sizes_even = 모두 같게
option_smallest_words = 낱말 최소 크기(pt)
option_smallest_symbols = 그림 최소 크기(mm)
option_old_look = 이 덱은 저장했을 때의 디자인이에요.
option_new_look = 바탕판, 새 색, 밑줄 쓰기
option_photos = 사진
option_photo_shapes = { $choice ->
    [round] 원
   *[rounded] 둥근 모서리
}
option_upright = 심볼을 모두 똑바로 놓기
option_keep_alike = 비슷한 그림도 쓰기
option_seed = 섞기 시드
option_paper = 용지 크기
option_papers = { $choice ->
    [letter] 레터
    [a3] A3
    [a5] A5
    [legal] 리걸
   *[a4] A4
}
option_paper_card = 한 쪽에 한 장
option_paper_own = 다른 크기
option_own_paper = 너비 × 높이 (예: 100x150mm)
option_marks = 자를 곳 표시
option_markings = { $choice ->
    [crop] 재단선
    [none] 표시 없음
   *[line] 옅은 선
}
option_bleed = 인쇄소용 재단 여분(mm)
option_back = 뒷면에 넣을 글
option_back_picture = 뒷면에 넣을 그림
option_back_shown = 뒷면 그림
option_no_back = 뒷면 그림 빼기
option_flip = 양면 인쇄 때 넘기는 쪽
option_flips = { $choice ->
    [short] 짧은 쪽
   *[long] 긴 쪽
}
option_legend = 규칙과 모든 심볼이 실린 용지 넣기
option_numbers = 카드마다 작은 번호 넣기

## The deck maker: the deck

make_preview = 내 덱
make_summary = { $legend ->
    [yes] 심볼 { $per_card }개짜리 카드 { $cards }장이 용지 { $sheets }장에 들어가고, 그 뒤에 규칙이 붙어요.
   *[no] 심볼 { $per_card }개짜리 카드 { $cards }장이 용지 { $sheets }장에 들어가요.
}
make_summary_of_cards = 심볼 { $per_card }개짜리 카드 { $cards }장이에요.
make_clashes = { $count ->
    [1] { $cards }번 카드에서 심볼이 다른 심볼이나 가장자리에 너무 가까워요.
   *[other] 다음 카드에서 심볼이 다른 심볼이나 가장자리에 너무 가까워요: { $cards }.
} 보이는 그대로 인쇄돼요.
make_has_clash = 심볼이 다른 심볼이나 가장자리에 너무 가까워요
make_mend = { $card }번 카드 고치기
make_sheets = 인쇄 용지
make_page = { $kind ->
    [backs] { $pages }쪽 중 { $page }쪽: 뒷면
    [legend] { $pages }쪽 중 { $page }쪽: 규칙
   *[fronts] { $pages }쪽 중 { $page }쪽: 카드
}
make_which_page = 볼 쪽
make_previous_page = 이전 쪽
make_next_page = 다음 쪽
make_edit_hint = 카드를 고르면 섞거나 심볼을 옮길 수 있어요.
make_print_at = 100% 크기로, 되도록 두꺼운 종이에 인쇄하세요.
make_reshuffle = 모두 섞기
make_play = 이 덱으로 놀기
make_pdf = PDF 내려받기
make_png = PNG 내려받기
make_save = 덱 저장
make_only = 카드를 잃어버렸나요? 번호를 입력하세요
make_download_only = 이것만 내려받기
make_which_cards = 3, 17-19처럼 카드 번호를 입력하세요.
file_name_deck = 덱
file_name_cards = 카드
file_name_some_cards = { $name } - 카드 { $cards }
downloaded_whole = “{ $name }” 파일을 내려받았어요.
downloaded_but = “{ $name }” 파일을 내려받았지만, 아래에 적힌 것은 빠졌어요.
downloaded_with_warnings = 인쇄하기 전에 카드에 대한 경고를 확인하세요.

## The deck maker: one card

editor_laying_out = 이 카드 배치 중…
editor_not_laid_out = 심볼을 모두 인쇄할 수 있게 되면 이 카드를 배치해요.
editor_checking = 검사 중…
editor_gone = 덱에 이 번호의 카드는 이제 없어요.
editor_clear = 서로 닿는 심볼이 없어요.
editor_touching = “{ $name }” 심볼이 “{ $other }” 심볼에 너무 가까워요.
editor_at_edge = “{ $name }” 심볼이 가장자리에 너무 가까워요.
editor_mend = 심볼을 옮기거나 줄이세요. 카드를 섞어도 돼요.
editor_how = 심볼을 끌거나, 고른 뒤 화살표 키를 쓰세요.
editor_turn = 회전
editor_size = 크기
editor_shuffle = 이 카드 섞기
editor_download = 이 카드 내려받기
editor_done = 완료

## Framing a picture

frame_title = { $name } 자르기
frame_how = 그림을 끌거나, 두 손가락으로 벌리고 돌리세요. 키보드에서는 화살표로 옮기고, +와 −로 확대하거나 줄이고,
    쉼표와 마침표로 돌려요.
frame_shapes = { $choice ->
    [cutout] 오려 내기
    [disc] 원
   *[rectangle] 직사각형
}
frame_zoom = 확대
frame_proportions = 가로세로 비율
frame_quarter = 90° 돌리기
frame_reset = 처음대로
frame_each_face = 얼굴마다 심볼 만들기
frame_result = 오려 낸 결과
frame_no_ground = 틀의 가장자리가 단색 배경 위에 있지 않아서 여기서는 오려 낼 수 없어요.

## The deck maker: the bar at the foot

make_bar = 되돌리기와 진행 상태
make_show = 보기
make_stop = 멈추기
make_dismiss = 이 메시지 닫기
make_working = 작업 중
make_packing = 카드 배치 중
make_writing = 파일 만드는 중…
make_reading = 파일 읽는 중: { $files }개 중 { $done }개.
make_will_follow = 작업 { $actions }개가 더 남아 있어요.
make_changes_wait = 바꾼 내용은 기억해 두었다가 그때 반영해요.
make_not_kept = 이 브라우저는 작업을 보관하지 않아요. 나가기 전에 파일로 저장하세요.
make_no_room = 바꾼 내용을 보관할 공간이 브라우저에 없어요. 덱을 몇 개 완전히 삭제하거나 공간을 비우고 다시 해 보세요.
news_undone = 되돌림: { $news }
news_redone = 다시 실행함: { $news }
news_nothing_to_undo = 되돌릴 것이 없어요.
news_nothing_to_redo = 다시 실행할 것이 없어요.
news_copied = 이것은 복사본이에요. 원래 덱은 내 덱 목록에 있어요.
news_opened = 내 덱 목록에 새 덱으로 열었어요.
news_added = 심볼 { $symbols }개를 넣었어요.
news_cropped = “{ $name }” 심볼을 잘랐어요.
news_removed = “{ $name }” 심볼을 뺐어요.
news_renamed = 이름을 바꿨어요: “{ $old }” → “{ $name }”.
news_new_face = “{ $name }” 심볼의 모습을 하나 바꿨어요.
news_paired = “{ $name }” 심볼과 “{ $other }” 심볼을 짝지었어요.
news_unpaired = “{ $name }” 심볼의 짝을 풀었어요.
news_edit = { $edit ->
    [name] 덱에 이름을 붙였어요.
    [remove_some] 표에서 없어진 낱말을 뺐어요.
    [remove_all] 심볼을 모두 뺐어요.
    [add_font] 글꼴을 넣었어요.
    [remove_font] 글꼴을 뺐어요.
    [arrange] 덱을 구성했어요.
    [move] 심볼을 옮겼어요.
   *[shuffle] 카드 한 장을 섞었어요.
}
news_set = { $setting ->
    [per_card] 한 장의 심볼 수를 정했어요.
    [cards] 카드 수를 정했어요.
    [fill] 덱을 채울지 정했어요.
    [pairs] 심볼마다 두 가지 모습을 쓸지 정했어요.
    [photos] 사진 모양을 정했어요.
    [keep_alike] 비슷한 그림도 쓸지 정했어요.
    [seed] 덱을 섞었어요.
    [shape] 모양을 정했어요.
    [size] 너비를 정했어요.
    [gap] 간격을 정했어요.
    [margin] 여백을 정했어요.
    [sizes] 심볼 크기를 정했어요.
    [upright] 심볼을 똑바로 놓을지 정했어요.
    [smallest_words] 낱말의 최소 크기를 정했어요.
    [smallest_symbols] 그림의 최소 크기를 정했어요.
    [new_look] 덱을 새 디자인으로 바꿨어요.
    [paper] 용지를 정했어요.
    [bleed] 재단 여분을 정했어요.
    [marks] 자를 곳 표시를 정했어요.
    [back] 뒷면을 정했어요.
    [flip] 용지 넘기는 쪽을 정했어요.
    [legend] 규칙 용지를 넣을지 정했어요.
    [words_in] 낱말의 언어를 정했어요.
    [theme] 테마를 정했어요.
    [pictures] 낱말에 그림을 붙일지 정했어요.
    [school] 학습 주제를 정했어요.
    [age] 노는 사람의 나이를 정했어요.
    [ink] 잉크를 정했어요.
    [registration] 커팅기용 표시를 넣을지 정했어요.
    [back_offset] 뒷면을 옮겼어요.
    [site] 규칙에 QR 코드를 넣을지 정했어요.
   *[numbers] 카드에 번호를 넣을지 정했어요.
}
news_changed = { $count ->
    [1] { $cards }번 카드가 바뀌었어요.
   *[other] 바뀐 카드: { $cards }.
}
news_changed_all = 모든 카드가 바뀌었어요.
news_changed_none = 바뀐 카드가 없어요.
news_as_earlier = { $count ->
    [0] 덱이 지난번 이 크기였을 때와 같아요.
    [1] { $cards }번 카드만 빼면 덱이 지난번 이 크기였을 때와 같아요.
   *[other] 다음 카드만 빼면 덱이 지난번 이 크기였을 때와 같아요: { $cards }.
}
news_kept_by_hand = { $count ->
    [1] 직접 고친 { $cards }번 카드는 그대로 뒀어요.
   *[other] 직접 고친 카드는 그대로 뒀어요: { $cards }.
}
news_lost_by_hand = { $count ->
    [1] { $cards }번 카드에서 직접 고친 내용은 새 덱에 맞지 않아요.
   *[other] 다음 카드에서 직접 고친 내용은 새 덱에 맞지 않아요: { $cards }.
} 되돌리기를 누르면 돌아와요.

## The deck maker: the shelf

shelf_title = 내 덱 목록
shelf_name = 이 덱의 이름
shelf_untitled = 이름 없는 덱
shelf_earlier_work = 내 덱
shelf_copy_of = { $name } (복사본)
shelf_new = 새 덱
shelf_copy = 복사
shelf_open = 열기
shelf_delete = 삭제
shelf_restore = 복원
shelf_for_good = 완전히 삭제
shelf_confirm = “{ $name }” 덱과 그 그림을 완전히 삭제할까요? 되돌릴 수 없어요.
shelf_deleted = 삭제한 덱
shelf_was_deleted = “{ $name }” 덱을 삭제했어요.
shelf_about = { $symbols ->
    [0] 기본 심볼
   *[other] 심볼 { $symbols }개: { $names }
}
shelf_later = 더 새로운 버전의 Parlour에서 만든 덱이 있어요. 그 덱은 그대로 둬요.
shelf_where = 이 덱들은 이 브라우저에만 보관돼요. “덱 저장”을 누르면 어디서나 열 수 있는 파일이 생겨요.

## The first screen of a deck, the library, and passing a deck on

way_question = 카드에 무엇을 넣을까요?
way = { $choice ->
    [photos] 내 사진
    [words] 내 낱말
    [theme] 테마
   *[school] 학습 주제
}
way_about = { $choice ->
    [photos] 얼굴, 그림, 저장된 덱
    [words] Parlour가 그림을 찾아 줘요
    [theme] 동물, 음식, 크리스마스…
   *[school] 셈, 시계, 글자…
}
way_example = { $choice ->
    [short] 해
   *[long] 나무
}
way_link = 또는 덱 링크 붙여 넣기
way_plain = 기본 그림 쓰기
way_back = 뒤로
way_which_theme = 어떤 테마로 할까요?
way_which_topic = 어떤 주제로 할까요?
topic = { $choice ->
    [times] 곱셈구구
    [sums] 덧셈과 뺄셈
    [fractions] 분수
    [clock] 시계 보기
   *[letters] 글자
}
topic_choice = { $choice ->
    [times] 몇 단
    [sums] 가장 큰 수
    [fractions] 가장 큰 분모
    [clock] 간격(분)
   *[letters] 글자 (예: a-m)
}
option_topic = 학습 주제
option_theme = 테마
option_theme_to_fill = 채울 때 쓸 테마
option_none = 없음
option_words_in = 낱말의 언어
option_second_language = 두 번째 언어
option_show_words = 그림의 낱말도 보여 주기
option_pictures = 낱말마다 그림 찾기
option_age = 노는 사람의 나이
option_ink = 잉크 (복사기용은 검정)
option_offset_about = 뒷면이 앞면과 어긋나면, 시험 용지로 얼마나 옮겨야 하는지 알 수 있어요.
option_registration = 커팅기용 표시
make_test_sheet = 시험 용지 내려받기
make_cut_file = 커팅 파일 내려받기
make_more = 더 보기: 크기, 간격, 섞기, 프린터
make_printer = 프린터와 재단
make_swap = 다른 것
make_words_first = 낱말을 한 줄에 하나씩, 또는 쉼표로 나눠 입력하거나 붙여 넣으세요
file_name_test_sheet = 시험-용지
pick_picture = 그림
pick_picture_for = “{ $name }”에 쓸 그림
pick_search = 검색
pick_theme = 또는 테마 둘러보기
pick_nothing = 찾지 못했어요. 다른 낱말로 찾아보세요.
pick_no_picture = 그림 없음
share_title = 공유하기
share_link = 덱 링크
share_copy = 링크 복사
share_copied = 복사했어요
share_qr_code = 링크의 QR 코드
share_on_legend = 규칙과 함께 QR 코드 인쇄하기
share_site = 웹에 있는 Parlour의 주소
share_no_site = 주소가 없으면 QR 코드도 없어요. 링크는 어느 Parlour에서든 “덱 만들기”에 붙여 넣으면 돼요.
share_file = 파일로 저장
linked_play = 놀기
linked_copy = 복사해서 고치고 인쇄하기
option_inks = { $choice ->
    [colour] 컬러
   *[black] 검정만
}
option_offset = { $axis ->
    [x] 뒷면 오른쪽 이동, mm (X)
   *[y] 뒷면 아래쪽 이동, mm (Y)
}
news_begun = 덱을 만들기 시작했어요.
make_print_now = 카드 { $cards }장 모두 PDF로 받기
puzzle_see_why = 계속 두면서 이유를 알아보거나, 다시 해 보세요.
abstrac_reversal_warning = 점수 바꾸기를 조심하세요. 세트도 연속도 없이 끝난 사람이 상대의 점수를 가져가요.
make_black_hint = “인쇄 용지”에 보이는 것처럼 검은 윤곽선으로 인쇄돼요.
make_few_pictures = 그림을 찾지 못한 낱말이 대부분이에요. 낱말의 언어를 맞게 정했나요?
option_for_age = 나이에 맞게

## Playing together

together_no_server = 이 사이트에는 서버가 없어서 방도 없어요. 방을 쓰려면 같은 네트워크의 컴퓨터에서 Parlour를
    실행하세요. 여기서는 링크를 주고받으며 놀 수 있어요.
together_by_turns = 수를 두고 링크를 보내세요. 친구가 링크를 열어 수를 두고, 다시 링크를 보내요.
together_by_challenge = 도블 기록 도전을 해 보세요. 그런 다음 친구에게 같은 카드와 내 기록을 보내요.
send_move = 내 수 보내기
send_move_text = { $game }, 둘 차례예요!
send_how = 이 링크를 원하는 방법으로 친구에게 보내세요. 게임 전체가 담겨 있어요.
send_link = 링크
send_share = 공유…
challenge_send = 친구에게 도전장 보내기
challenge_text = 같은 심볼을 { $time } 만에 다 찾았어요. 이 기록을 깰 수 있나요?
challenge_to_beat = 깨야 할 기록: { $time }.
challenge_deck = 도전장의 덱
make_play_class = 반 전체가 각자 기기로 놀기
room_open = 방 열기
room_open_on_network = 내 네트워크에 방 열기
room_network_notice = 방이 열려 있는 동안에는 같은 네트워크의 어느 기기든 이 컴퓨터의 참가 페이지에 접속할 수 있어요.
    코드를 알면 들어와서 이름과 덱의 그림을 볼 수 있어요. 다른 덱과 파일은 공개되지 않아요. 연결은 암호화되지 않으니
    믿을 수 있는 네트워크를 쓰세요. 컴퓨터가 허용할지 물어볼 수도 있어요.
room_dobble = 도블, 2~8명
room_class = 학급 게임, 60명까지
room_deck_from_link = 링크로 받은 덱
room_your_name = 내 이름
room_join_one = 방에 들어가기
room_join = 들어가기
room_code = 방 코드
room_code_length = 코드는 8글자예요.
room_named = { $code } 방
room_back = { $code } 방으로 돌아가기
room_other_room = 다른 방
room_play_here = 이 탭에서 하기
room_server_silent = 방의 서버가 응답하지 않아요. 같은 네트워크에 연결돼 있는지 확인하세요.
room_reconnecting = 연결이 끊겼어요. 내 자리는 그대로 있어요. 다시 연결하는 중…
room_how_to_join = 이것을 스캔하거나, 주소를 열고 코드를 입력하세요.
room_qr_code = 이 방으로 들어오는 QR 코드
room_no_network = 이 컴퓨터가 네트워크에 연결돼 있지 않아서 아무도 들어올 수 없어요. 연결하고 페이지를 새로 고치세요.
room_trouble = 못 들어오는 사람이 있나요?
room_trouble_network = 그 사람의 기기가 같은 네트워크에 있어야 해요. 게스트 네트워크나 방화벽은 기기끼리의 연결을 막을
    수 있어요. 휴대폰 핫스팟은 막지 않아요.
room_other_addresses = 이 컴퓨터에는 다음 주소도 있어요:
room_people = 방에 있는 사람: { $count }명
room_only_watch = 구경만 하기
room_you_watch = 구경하고 있어요.
room_lock = 더 들어오지 못하게 방 잠그기
room_is_locked = 방이 잠겨 있어요.
room_remove = 내보내기
room_remove_asked = { $name } 님을 방에서 내보낼까요?
room_leave = 방 나가기
room_leave_asked = 내 자리가 없어져요.
room_close = 방 닫기
room_close_asked = 모두의 게임이 끝나고, 이름과 결과가 삭제돼요.
room_stop = 게임 끝내기
room_other_game = 다른 게임
room_never_mind = 취소
room_ready = 모두 들어오면 시작하세요.
room_waiting_for_players = 사람들이 들어오기를 기다리고 있어요.
room_waiting_for_start = 들어왔어요. { $name } 님이 게임을 시작할 거예요.
room_fetching_deck = 카드 받는 중…
room_get_ready = 준비!
room_rules_fair = 두 카드 중 아무 쪽에서나 심볼을 누르세요. 틀리면 2초를 기다려야 해요. 거의 동시에 눌렀을 때는 각자
    기기에 카드가 뜬 뒤 얼마나 빨리 눌렀는지로 정해요.
room_rematch = 재대결
room_allow = 좋아요
room_refuse = 안 돼요
room_awaits_answer = { $name } 님의 동의를 기다리고 있어요.
room_is_away = { $name } 님은 지금 연결이 끊겼어요.
room_has_gone = { $name } 님은 이제 방에 없어요.
room_just_late = 아깝게 늦었어요.
room_change_code = 코드 고치기
class_ended = 게임을 끝냈어요.
class_join_at = 참가하려면 { $address } 주소를 열고 코드를 입력하세요.
class_game = 학급 게임
class_aim = 두 카드에 모두 있는 심볼을 찾으세요. 모두 같은 카드를 받고, 각자 자기 속도로 해요.
class_length = 찾을 심볼 수
class_show_ranks = 순위 보여 주기
class_together = 끝낸 사람: { $pupils }명 중 { $done }명
class_found = { $all }개 중 { $found }개
class_place = { $place }등
class_done = 다 했어요!
class_others_play = 다른 친구들은 아직 하고 있어요.
class_stop_asked = 아직 못 끝낸 사람도 게임이 끝나고, 보고서가 나와요.
class_report = 어려웠던 것
class_report_about = 많은 학생이 틀린 심볼이 먼저 나오고, 그다음은 오래 걸린 순서예요. 파일에는 누가 틀렸는지도 나와요.
class_report_goes = 저장하지 않았다면 이 보고서는 사라져요.
class_save = CSV로 저장
class_file = 학급-보고서
class_symbol = 심볼
class_missed = 틀린 학생
class_time = 시간 중앙값
challenge_result = { $beaten ->
    [yes] { $time } 기록을 깼어요!
   *[no] 깨야 했던 기록: { $time }.
}
room_role = { $choice ->
    [plays] 참가
    [leads] 진행
    [away] 연결 끊김
   *[watches] 구경
}
room_proposed = { $what ->
    [undo] { $name } 님이 마지막 수를 무르고 싶어 해요.
    [next_round] { $name } 님이 다음 판을 할 준비가 됐어요.
   *[rematch] { $name } 님이 재대결을 하고 싶어 해요.
}

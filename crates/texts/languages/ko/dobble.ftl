### Model-translated from ../en/dobble.ftl, which explains the arguments.

dobble_size = 심볼 { $per_card }개짜리 카드 { $cards }장

dobble_per_card = 카드 한 장에 심볼을 { $symbols }개 넣을 수는 없어요. 2개부터 { $limit }개까지 중에서 고르세요.
dobble_too_few_symbols = 심볼이 너무 적어요. 한 장에 { $per_card }개씩 넣으려면 적어도 { $needed }개가 필요한데
    { $symbols }개뿐이에요.
dobble_too_few_cards = 덱에는 카드가 적어도 2장 필요해요. { $cards }장으로는 안 돼요.
dobble_too_many_cards = { $cards }장은 너무 많아요. 이 덱은 심볼 { $per_card }개짜리 카드 { $most }장이에요.
dobble_fewer_cards = { $setting } 값을 줄이세요. 또는 심볼을 늘리고 한 장에 더 많이 넣으세요.
dobble_bad_card = { $card }번 카드의 서로 다른 심볼이 { $per_card }개가 아니에요.
dobble_bad_pair = { $first }번과 { $second }번 카드에 같은 심볼이 1개가 아니라 { $shared }개 있어요.
dobble_too_many_to_check = 카드 { $cards }장은 한도인 { $limit }장을 넘어요.
dobble_unnamed = { $card }번 카드에 이름 없는 심볼이 있어요.
dobble_players = 게임은 2~8명이 해요. { $players }명은 안 돼요.
dobble_too_few_to_play = 이 인원으로 하려면 카드가 { $needed }장 필요한데 덱에는 { $cards }장이 있어요. 더 큰 덱을
    쓰거나 인원을 줄이세요.

dobble_why_from_full = 이 덱은 심볼 { $per_card }개짜리 카드 { $cards }장으로 된 완전한 덱에서 나왔어요. 아래 번호는
    그 덱의 번호예요.
dobble_why_own_symbols = 카드 두 장마다 그 둘만의 심볼이 있어요. 그래서 어느 두 장이든 딱 한 번 만나요.
dobble_why_no_more = 심볼 { $per_card }개짜리 카드는 왜 { $cards }장을 넘을 수 없을까요? 심볼 하나와, 그 심볼이 없는
    카드 한 장을 골라 보세요. 그 심볼이 있는 카드들은 저마다 다른 곳에서 이 카드와 만나요. 그래서 한 심볼은 많아야
    { $per_card }장에 들어가요. 이제 카드 한 장을 보세요. 다른 카드에는 모두 이 카드의 심볼 { $per_card }개 중 하나가
    있어요. 그 심볼은 저마다 많아야 다른 카드 { $others }장에 있어요. 그러니 모두
    1 + { $per_card } × { $others }장이에요. (모든 카드에 같은 심볼을 넣을 때만 예외인데, 그러면 게임이 안 돼요.)
dobble_why_stand_in = { $order } × { $order } 격자는 너무 넓어서 그릴 수 없어요. 대신 한 장에 심볼이 { $per_card }개인
    덱을 보여 줄게요. 원리는 같아요.
dobble_why_grid = 1번부터 { $directions }번까지의 심볼은 방향을 뜻하고, 나머지는 { $order } × { $order } 격자를 채워요.
    카드는 격자를 지나는 직선 하나에 그 방향의 심볼을 더한 거예요. 직선은 끝에 닿으면 반대쪽에서 이어져요. 방향을 모두
    모은 카드도 한 장 있어요.
dobble_key_card = { $card }번 카드: { $symbols }
dobble_key_shared = 두 카드의 같은 심볼
dobble_why_meet = 두 카드는 왜 딱 한 번 만날까요? 방향이 같은 직선은 격자에서 만나지 않아서 방향 심볼만 같아요. 방향이
    다른 직선은 가로줄마다 같은 만큼씩 벌어져서 딱 한 가로줄에서 만나요. { $is_prime ->
        [yes] 그러려면 나눗셈이 필요해요. { $order }칸마다 돌아오게 세어도, 이 수가 소수라서 나눗셈이 돼요.
       *[no] 그러려면 나눗셈이 필요해요. 그런데 { $order }칸마다 돌아오게 세면, 이 수가 소수가 아니라서 나눗셈이 안
            돼요. 그래서 이 직선들은 원소가 { $order }개인 유한체를 쓰고, 곧아 보이지 않을 수도 있어요.
    }

dobble_full_needs = 한 장에 { $per_card }개씩인 완전한 덱에는 심볼이 { $symbols }개 필요해요.
dobble_full_impossible = 한 장에 { $per_card }개씩인 완전한 덱은 없어요. 위수가 { $order }인 사영평면이 없기 때문이에요.
dobble_full_unknown = 한 장에 { $per_card }개씩인 완전한 덱은 알려져 있지 않아요. { $order }의 값이 소수의 거듭제곱이
    아니기 때문이에요.
dobble_by_dropping = 심볼 몇 개와 그 심볼이 있는 카드를 모두 빼면 { $cards }장이 남아요.
dobble_by_adding = 한 장에 { $per_card }개씩인 덱에서 카드마다 새 심볼을 { $added }개 더하면 { $cards }장이 나와요.
dobble_by_pairs = 카드 두 장마다 심볼을 하나씩 쓰면 { $cards }장이 나와요.
dobble_idle_symbols = { $count ->
    [1] 이 심볼은 카드 한 장에만 있어서 맞출 일이 없어요: { $symbols }.
   *[other] 이 심볼들은 각각 카드 한 장에만 있어서 맞출 일이 없어요: { $symbols }.
}

check_valid = 올바른 덱이에요. 심볼 { $per_card }개짜리 카드 { $cards }장이고, 심볼은 모두 { $symbols }가지예요. 어느 두
    장에나 같은 심볼이 딱 하나 있어요.
check_not_valid = 올바르지 않은 덱이에요. 심볼 { $per_card }개짜리 카드 { $cards }장이고, 심볼은 모두
    { $symbols }가지예요.
check_bad_pairs = 같은 심볼이 딱 하나가 아닌 카드가 { $pairs }쌍 있어요.
check_too_many_bad_pairs = 같은 심볼이 딱 하나가 아닌 카드가 { $pairs }쌍을 넘어서 검사를 멈췄어요.
check_culprits = 원인은 카드 { $cards }장에 있어요.
check_more_culprits = 잘못된 카드가 { $cards }장 더 있어요.
check_list_all = 모두 보려면 { $setting } 옵션을 쓰세요.
check_not_prime = mod { $order } 계산으로 덱을 만들었다면 그게 원인이에요. 그 방법은 소수일 때만 돼요.
    { EDGE() ->
        [terminal] "parlour dobble deck --per-card { $per_card }" 명령으로 가장 큰 올바른 덱을 만들 수 있어요.
       *[page] Parlour의 덱 만들기에서 한 장에 심볼이 { $per_card }개인 가장 큰 올바른 덱을 만들 수 있어요.
    }
check_card = { $card }번 카드
check_card_at_line = { $card }번 카드 ({ $line }번째 줄)
check_short = 심볼이 { $per_card }개여야 하는데 { $symbols }개뿐이에요.
check_long = 심볼이 { $per_card }개여야 하는데 { $symbols }개예요.
check_symbol_twice = { $symbol } 심볼이 두 번 있어요.
check_card_twice = { $other }번 카드와 똑같아요.
check_shares_nothing = { $count ->
    [1] { $others }번 카드와 같은 심볼이 없어요.
   *[other] 다음 카드들과 같은 심볼이 없어요: { $others }.
}
check_shares_these = { $other }번 카드와 같은 심볼: { $symbols }.
check_shares_several = 다음 카드들과 같은 심볼이 둘 이상 있어요: { $others }.
check_repair = 고치는 방법: { $change }.
check_replace = { $old } 대신 { $new } 넣기
check_take_off = { $old } 빼기
check_split = { $names } 사이에 쉼표 넣기
check_add = { $new } 넣기
check_missing = { $cards ->
    [1] 이 카드를 더하면 { $full }장짜리 완전한 덱이 돼요:
   *[other] 이 카드 { $cards }장을 더하면 { $full }장짜리 완전한 덱이 돼요:
}
check_new_symbol = 새 심볼 { $number }
check_never_full = 어떤 카드를 더해도 카드와 심볼이 { $full }개씩인 완전한 덱이 되지 않아요.
check_gave_up = 완전한 덱은 { $full }장이에요. 나머지 { $cards }장을 찾다가 한도에 닿아 멈췄어요. 그래서 그런 카드가
    있는지는 알 수 없어요.
check_full = 완전한 덱이에요. 카드를 더 넣을 수 없어요.

the_middle = 가운데

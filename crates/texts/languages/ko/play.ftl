link_damaged = 링크가 손상됐어요. { $fault } 읽을 수 있는 데까지 게임을 보여 줘요.
coach_no_bundles = 여기서는 묶음으로 누가 이기는지 알 수 없어요. “왜?”를 누르면 이유가 나와요.
coach_no_move_left = 그러면 남는 수가 없어요.
room_game_too_large = 방에서 하는 님 게임은 더미 10개까지, 한 더미에 40개까지, 모두 160개까지예요. Tac Tix는
    25칸까지예요.
room_puzzles_too_slow = 퍼즐 경주에는 nim, wythoff, fibonacci와 take로 시작하는 규칙을 쓸 수 있어요. 다른 규칙은 학습지로 인쇄하세요.
gist_won = 빛나는 수를 두면 상대가 어떻게 두어도 지는 상황이 되어서 이겨요.
gist_lost = 어떻게 두어도 상대에게 이길 길이 남아서 지는 상황이에요.
gist_gold = 금색이 있으니, 금색을 하나도 남기지 않는 빛나는 수로 이겨요.
gist_no_gold = 금색이 없어서 지는 상황이에요. 어떻게 두어도 금색이 생기고, 상대가 그것을 없앨 수 있어요.
gist_draw = 빛나는 수를 두고 둘 다 최선을 다하면 무승부예요.
gist_points = { $wins ->
    [yes] 빛나는 수가 최선이고, 상대가 어떻게 두어도 { $points }점 차로 이겨요.
   *[no] 최선인 빛나는 수를 두어도 완벽한 상대에게는 { $points }점 차로 져요.
}

link_damaged = 링크가 손상됐어요. { $fault } 읽을 수 있는 데까지 게임을 보여 줘요.
coach_no_bundles = 여기서는 묶음으로 누가 이기는지 알 수 없어요. “왜?”를 누르면 이유가 나와요.
coach_no_move_left = 그러면 남는 수가 없어요.
room_game_too_large = 방에서 하는 님 게임은 더미 10개까지, 한 더미에 40개까지, 모두 160개까지예요. Tac Tix는
    25칸까지예요.

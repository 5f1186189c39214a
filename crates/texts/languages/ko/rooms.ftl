### Model-translated from ../en/rooms.ftl, which explains the arguments.

room_unknown = 이 코드의 방은 없어요. 코드를 확인하거나, 방이 닫혔는지 물어보세요.
room_closed = 방이 닫혔어요.
room_removed = 이제 이 방에 들어와 있지 않아요.
room_locked = 이 방은 잠겨 있어요. 방장에게 열어 달라고 하세요.
room_full = 방이 꽉 찼어요. { $limit }명까지 들어올 수 있어요.
room_needs_name = 이름이 뭐예요?
room_name_length = 이름은 1자부터 { $limit }자까지예요.
room_name_unclear = 그 이름으로는 다른 사람들이 누구인지 알 수 없어요. 다른 이름을 고르세요.
room_name_taken = 이 방에는 이미 { $name } 님이 있어요. 이름에 한 글자를 더하세요. 내가 다른 기기로 들어와 있는 거라면
    방장에게 그 이름을 내보내 달라고 하세요.
room_other_tab = 지금은 다른 탭에서 이 방에 들어와 있어요.
room_members_only = 방에 있는 사람만 볼 수 있어요.
room_only_opener = 방장만 할 수 있어요.
room_opener_stays = 방장은 방을 나갈 수 없어요. 방을 닫을 수는 있어요.
room_under_way = 게임이 아직 끝나지 않았어요.
room_moved_on = 그사이 게임이 진행됐어요. 다시 보세요.
room_answer_first = 상대가 방금 무르기를 요청했어요. 먼저 답해 주세요.
room_too_few = 아직 사람이 모자라요.
room_news_gone = { $is_removed ->
    [yes] { $name } 님을 방에서 내보냈어요.
   *[no] { $name } 님이 방에서 나갔어요.
}
room_news_ended = 게임을 끝냈어요.
room_no_deck = 이 방에는 덱이 없어요. 도블에 쓸 덱을 골라 주세요.
room_deck_too_large = 덱이 방의 크기 한도를 넘어요({ $limit }). 심볼을 줄이세요.
room_only_linked_decks = 이 서버에서는 기본 덱과, 링크에 담을 수 있는 덱만 쓸 수 있어요.
room_too_slow = 여기서는 너무 오래 걸려요. 내 컴퓨터에 설치한 Parlour에는 이런 한도가 없어요.
room_busy = 서버가 바빠요. 잠시 뒤에 다시 해 보세요.
room_no_space = 서버에 방을 더 열 자리가 없어요. 방 하나를 닫거나 나중에 다시 해 보세요.
room_not_stored = 서버가 이 방을 저장하지 못했어요. 디스크가 가득 찼을 수 있어요. 공간을 비우거나 더 작은 덱을 쓰세요.
room_too_many_opened = 이 네트워크에서 방을 너무 많이 열었어요. 1분 뒤에 다시 해 보세요.
room_too_many_tries = 이 네트워크에서 틀린 코드를 너무 많이 입력했어요. 1분 기다렸다가 코드를 확인하세요.
room_too_fast = 이 기기가 너무 많이, 너무 빨리 보냈어요.
room_bad_message = 서버가 메시지를 읽지 못했어요. 메시지는 { $limit }바이트 이하의 JSON이어야 해요.
room_not_here = 여기서는 Parlour를 실행한 컴퓨터에서만 방을 열 수 있어요.
room_needs_consent = 방을 열면 같은 네트워크의 기기가 이 컴퓨터에 접속할 수 있어요. 먼저 동의해야 해요.
room_cannot_listen = Parlour가 { $address } 주소에서 연결을 받을 수 없어요: { $cause }.
room_no_folder = 방을 보관할 폴더가 없어요. PARLOUR_DATA에 폴더를 지정하세요.
room_store_in_use = 다른 Parlour가 { $path }에 방을 보관하고 있어요. 그것을 끄거나 PARLOUR_DATA에 다른 폴더를
    지정하세요.
room_store_later = { $path } 파일의 방은 더 새로운 Parlour에서 만든 것이라 그대로 두었어요.
room_store_failed = { $path }에 방을 보관할 수 없어요: { $cause }.
report_column = { $choice ->
    [symbol] 심볼
    [pupils] 받은 학생 수
    [missed] 틀린 학생 수
    [wrong] 틀린 횟수
    [seconds] 시간 중앙값(초)
   *[names] 틀린 학생
}
puzzle_column = { $choice ->
    [puzzle] 퍼즐
    [pupils] 답한 학생 수
    [missed] 틀린 학생 수
    [commonest] 가장 많은 오답
    [solution] 풀이
   *[names] 틀린 학생
}

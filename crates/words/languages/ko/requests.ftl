### Model-translated from ../en/requests.ftl, which explains the arguments.

request_unreadable = Parlour가 그 요청을 이해하지 못했어요.
request_failed = Parlour가 이 일을 하지 못했어요. 나머지 작업은 안전해요.
request_too_large = 한 번에 넣을 수 있는 한도를 넘어요({ $limit }). 그림을 폴더로 넣거나 조금씩 나눠 넣으세요.
request_lacks_file = 그림 하나가 없어요. 다시 넣으세요.
request_unknown_language = Parlour에 없는 언어예요: { $code }.
request_past_limit = { $what ->
    [cards_in_game] 한 게임에 카드는 { $limit }장까지만 쓸 수 있어요.
    [calls] 한 게임에 { $limit }번까지만 외칠 수 있어요.
    [per_card] 이 페이지에서는 카드 한 장에 심볼을 { $limit }개까지만 넣을 수 있어요.
    [deals] 한 경기는 { $limit }판까지만 할 수 있어요.
    [heaps] 이 페이지에서는 더미를 { $limit }개까지만 쓸 수 있어요.
    [plotted] 이 페이지에서는 더미를 { $limit }개까지만 그릴 수 있어요. 명령줄에서는 더 많이 돼요.
    [moves] 한 게임에 { $limit }수까지만 둘 수 있어요.
    [puzzles] 퍼즐은 한 번에 { $limit }개까지만 돼요.
    [edits] 편집은 한 번에 { $limit }개까지만 돼요.
    [cards] 카드는 한 번에 { $limit }장까지만 돼요.
    [cells] 이 페이지에서는 목록의 셀이 { $limit }개까지만 돼요.
    [faces] 얼굴은 한 번에 { $limit }개까지만 돼요.
    [files] 파일은 한 번에 { $limit }개까지만 돼요.
    [width] 이 페이지에서는 카드 너비가 { $limit }밀리미터까지만 돼요.
    [saved] 덱은 { $limit } MiB까지만 저장할 수 있어요. 그림을 몇 개 빼세요.
    [matches] 학급 게임에서 찾을 심볼은 { $limit }개까지만 돼요.
    [setting] 방의 설정 하나는 { $limit }자까지만 돼요.
   *[pictures] 그림은 { $limit }개까지만 돼요.
}
server_one_host = 요청에는 Host가 딱 하나 있어야 해요.
server_foreign = Parlour의 페이지만 요청할 수 있어요.
server_no_such_page = 그런 페이지는 없어요.
server_wrong_method = { $methods } 메서드를 쓰세요.

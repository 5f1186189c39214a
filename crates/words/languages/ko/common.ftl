### Model-translated from ../en/common.ftl, which explains the arguments.

language_name = 한국어
plain = { $value }
at_place = { $place }: { $message }
at_line = { $file }, { $line }번째 줄
quoted = { EDGE() ->
    [terminal] "{ $text }"
   *[page] “{ $text }”
}
decimal_mark = { "." }
between_sentences = { " " }
between_items = { ", " }
list_and = { $others }, { $last }
list_or = { $others } 또는 { $last }
list_more = 그 밖의 { $count }개
range = { $from }~{ $to }
bytes = { $count }바이트
kibibytes = { $count } KiB
mebibytes = { $count } MiB
gibibytes = { $count } GiB
millimetres = { $count } mm
percent = { $count }%
cancelled = 작업이 끝나기 전에 멈췄어요.
unknown_name = 쓸 수 없는 값이에요: { $word }. { $names } 중에서 고르세요.

player_name = { $who ->
    [you] 나
    [computer] 컴퓨터
    [robot] 컴퓨터 { $number }
   *[player] 플레이어 { $number }
}

io_not_found = 그런 파일이나 폴더가 없어요.
io_not_allowed = 그럴 권한이 없어요.
io_is_folder = 그것은 폴더예요.
io_disk_full = 디스크가 꽉 찼어요.
io_file_too_large = 그 디스크에 넣기에는 파일이 너무 커요.
io_bad_name = 이름이 너무 길거나, 쓸 수 없는 글자가 있어요.
io_closed_pipe = 읽고 있던 프로그램이 끝났어요.
io_no_memory = 메모리가 모자라요.
io_cut_short = 파일이 중간에 끊겼어요.
io_damaged = 파일이 손상됐어요.
io_other = 시스템이 알린 내용: { $cause }.

number_negative = 음수예요: { $word }.
number_too_large = 너무 큰 수예요: { $word }.
number_not_whole = 정수가 아니에요: { $word }.
file_empty = 파일이 비어 있어요.

way_if_wrong = 그게 아니라면 { $setting } 옵션을 쓰세요.
way_if_wrong_set = 그게 아니라면 { $setting } 옵션을 이렇게 정하세요: { $value }.
note_left_out = 뺀 것: { $names }.

last_move = { $loses ->
    [yes] 마지막 수를 두는 사람이 져요.
   *[no] 마지막 수를 두는 사람이 이겨요.
}
score_sheet = 점수표
score_total = 합계
the_middle = 가운데
print_duplex = { $long ->
    [yes] 100% 크기로 양면 인쇄하세요. 긴 쪽으로 넘기기를 고르세요.
   *[no] 100% 크기로 양면 인쇄하세요. 짧은 쪽으로 넘기기를 고르세요.
}

puzzle_title = { $game } 퍼즐, 난이도 { $grade }
link_later = 더 새로운 버전의 Parlour에서 만든 링크예요.
link_refused = 링크가 손상돼서 새 게임을 보여 줘요. { $fault }
link_incomplete = 중간에 끊겼거나 바뀌었어요. 링크 전체를 다시 보내 달라고 하세요.
match_paused = 게임을 잠시 멈췄어요.

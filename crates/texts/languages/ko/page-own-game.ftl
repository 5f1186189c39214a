own_lead = 게임 규칙을 Python 몇 줄로 써 보세요. Parlour가 누가 이기는지 계산하고 상대도 해 줘요.
own_example = 시작할 예
own_examples = { $choice ->
    [wythoff] 위토프 게임(더미 두 개)
    [taking] 1, 3, 4개 가져가기
    [splitting] 더미를 다르게 나누기
    [euclid] 유클리드 게임
    [points] 동전으로 점수 얻기
    [cycles] 순환이 있는 게임
    [earlier] 마지막으로 바뀌기 전의 글
   *[opened] 연 파일이나 링크
}
own_rules = 규칙
own_run = 실행
own_stop = 멈추기
own_save = 파일로 저장
own_open = 파일 열기
own_restore = 바꾼 내용 버리기
own_how_title = 규칙 쓰는 법
own_how = 함수 위에 @game 표시를 쓰세요. 그 함수를 호출한 것이 상황이고, yield마다 한 수를 둔 뒤의 상황을 내줘요. + 기호는 나란히 두는 부분들을 잇고, NOTHING은 아무것도 남지 않은
    상황이에요.
own_how_more = @game(scored=True) 아래에서는 yield 뒤에 점수와 상황을 차례로 쓰세요. @game(cycles=True) 아래에서는 게임이 끝없이 이어져도 돼요. 정수, 튜플,
    리스트와 def, if, for, while을 쓸 수 있어요.
own_table = 표
own_game = 게임
own_to = 가장 큰 수
own_no_table = 수가 하나나 둘인 게임에만 표가 있어요. 그래도 이 게임을 하거나 질문할 수 있어요.
own_legend = { $shows ->
    [values] 그런디 값이에요. 어두운 칸은 지는 상황이에요. 칸을 누르면 거기서 게임을 시작해요.
    [margins] 둘 차례인 사람이 이기는 점수 차예요. 어두운 칸은 지는 상황이에요. 칸을 누르면 거기서 게임을 시작해요.
   *[outcomes] 어두운 칸은 지는 상황, 밝은 칸은 이기는 상황, 금색 칸은 무승부예요. 칸을 누르면 거기서 게임을 시작해요.
}
own_axes = 세로: { $down }. 가로: { $across }.
own_table_cut = 격자는 { $to }까지만 그려요.
own_picture = 0부터 { $to }까지의 상황을 색칠한 격자
own_outcome_letter = { $outcome ->
    [win] 승
    [draw] 무
   *[loss] 패
}
own_play = 게임하기
own_position = 상황
own_other_move = 그 밖의 수: { $count }개. 새 상황을 쓰세요
own_move = 두기
own_question = value, outcome, lost, winning, margin으로 질문하기
own_ask = 질문하기
own_link = 이 게임의 링크

own_question_misere = misere=True를 붙이지 않은 질문은 보통 방식으로 답해요.
own_not_rules = 이 파일은 글이 아니거나 게임 규칙이라기에는 너무 커요.

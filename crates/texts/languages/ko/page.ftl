### Model-translated from ../en/page.ftl, which explains the arguments.

## Every screen

sections = 화면 목록
language = 언어
language_not_loaded = 그 언어를 불러오지 못했어요. 연결을 확인하고 다시 해 보세요.
screen_not_loaded = 이 화면을 불러오지 못했어요. 연결을 확인하고 페이지를 새로 고쳐 주세요.
tagline = 수학이 숨어 있는 보드게임
home_play = 바로 하기
home_play_blurb = 이 두 카드에는 같은 심볼이 하나 있어요. 먼저 찾을 수 있나요?
home_turns = 생각하며 번갈아 두기
home_spotting = 잘 보고 빨리 찾기
home_more = 친구와 함께, 나만의 규칙으로
progress_steps = 배우기: { $all }단계 중 { $done }
progress_about = 진행 기록은 이 브라우저에만 남아요.
progress_save = 기록 저장
progress_restore = 기록 불러오기
progress_restored = 파일의 기록을 이 브라우저의 기록에 더했어요.
progress_unreadable = ‘기록 저장’으로 만든 온전한 파일이 아니라서 아무것도 바꾸지 않았어요.
progress_later = 더 새로운 Parlour에서 만든 파일이라서 아무것도 바꾸지 않았어요.
progress_not_kept = 이 브라우저가 모두 저장하지 못했어요. 저장 공간이 가득 찼거나 꺼져 있을 수 있어요.
credit = 기본 심볼: Twemoji, © Twitter, Inc. 및 기여자들, CC BY 4.0; Material Design Icons, Apache 2.0.
    글꼴: DejaVu Sans, Inter, KaTeX.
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
browser_too_old = 이 브라우저는 너무 오래되어 Parlour를 쓸 수 없어요. Safari 16.4, Firefox 115, Chrome 111 이상이 필요해요.
link_unknown = 이 링크에 맞는 Parlour 화면이 없어요.
page_failed = 브라우저에서 문제가 생겼어요({ $cause }). 다시 해 보거나 페이지를 새로 고치세요.
field_needs_number = { $whole ->
    [yes] { $least }부터 { $most }까지의 정수를 입력하세요.
   *[no] { $least }부터 { $most }까지의 수를 입력하세요.
}
field_needs_seed = 19자리 이하의 정수를 입력하세요.
field_needs_paper = 100x150mm처럼 너비와 높이를 입력하세요.
title = { $choice ->
    [dobble] 도블
    [make] 덱 만들기
    [plane] 도블의 원리
    [values] 그런디 값
    [rule] 나만의 게임
    [learn] 배우기
    [puzzles] 퍼즐
    [deck] 받은 덱
    [together] 함께 놀기
    [room] 방
   *[check] 덱 검사
}
blurb = { $choice ->
    [dobble] 어느 두 장에나 같은 심볼이 하나 있어요. 다섯 가지 게임에서 먼저 찾아보세요.
    [together] { EDGE() ->
        [hosted] 내가 둔 수나 깨야 할 기록을 친구에게 링크로 보내요.
       *[served] 각자 자기 휴대폰이나 태블릿으로 해요. 친구 둘이서도, 가족끼리도, 반 전체도 돼요.
    }
    [make] 내 그림이나 낱말로 바로 인쇄할 수 있는 카드를 만들어요.
    [rule] 규칙을 Python 몇 줄로 쓰고, 값의 무늬를 보고, 직접 해 보세요.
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

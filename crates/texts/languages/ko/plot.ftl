plot_with_period = { $title }의 그런디 값: 크기 { $start }부터 주기 { $length }
plot_without_period = { $title }의 그런디 값: 증명된 주기 없음
plot_axis = 더미 크기

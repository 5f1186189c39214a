plot_with_period = Значення Ґранді для { $title }: період { $length } від купки { $start }
plot_without_period = Значення Ґранді для { $title }: період не доведено
plot_axis = купка

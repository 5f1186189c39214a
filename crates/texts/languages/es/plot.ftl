plot_with_period = Valores de Grundy de { $title }: periodo { $length } desde el montón { $start }
plot_without_period = Valores de Grundy de { $title }: sin periodo demostrado
plot_axis = montón

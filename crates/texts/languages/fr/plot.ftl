plot_with_period = Valeurs de Grundy pour { $title } : période { $length } à partir du tas de { $start }
plot_without_period = Valeurs de Grundy pour { $title } : aucune période prouvée
plot_axis = tas

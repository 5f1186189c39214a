plot_with_period = Grundy-Werte von { $title }: Periode { $length } ab Haufen { $start }
plot_without_period = Grundy-Werte von { $title }: keine Periode bewiesen
plot_axis = Haufen

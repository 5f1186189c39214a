### The labels of a plot of Grundy values.

plot_with_period = Grundy values of { $title }: period { $length } from heap { $start }
plot_without_period = Grundy values of { $title }: no period proven
plot_axis = heap

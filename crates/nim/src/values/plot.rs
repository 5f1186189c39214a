//! The values as a picture.

use parlour_words::{Language, Message, msg};

use super::{Cycle, MAX_HEAPS, Values};

const WIDTH: f64 = 840.0;
const HEIGHT: f64 = 360.0;
/// Heaps and values share a cell where there are more than this, which bounds the file's size.
const COLUMNS: u64 = 420;
const ROWS: u64 = 120;

impl Values {
    /// An SVG of the heaps to `to`, with the first period shaded, if their values are known and
    /// there are at most [`MAX_HEAPS`]. Its labels are in the `language`, and it stays
    /// under 400 kB.
    pub fn plot(&self, to: u64, title: &str, language: &Language) -> Option<String> {
        let top = self.summary(to).filter(|_| to < MAX_HEAPS as u64)?.max_value;
        let (columns, rows) = ((to + 1).min(COLUMNS), (top + 1).min(ROWS));
        let mut dots = String::new();
        for column in 0..columns {
            let mut is_hit = vec![false; rows as usize];
            let heaps =
                (column * (to + 1)).div_ceil(columns)..((column + 1) * (to + 1)).div_ceil(columns);
            heaps.for_each(|heap| is_hit[(self.at(heap) * rows / (top + 1)) as usize] = true);
            let mut row = 0;
            for run in is_hit.chunk_by(|a, b| a == b) {
                if run[0] {
                    dots += &format!("M{column} {row}v{}", run.len());
                }
                row += run.len();
            }
        }
        let (cell_width, cell_height) = (WIDTH / columns as f64, HEIGHT / rows as f64);
        let x = |heap: u128| WIDTH * heap.min(u128::from(to) + 1) as f64 / (to + 1) as f64;
        let (shade, heading) = match self.cycle() {
            Some(Cycle { start, length }) => {
                let width =
                    if start > to.into() { 0.0 } else { (x(start + length) - x(start)).max(2.0) };
                let shade = format!(
                    "<rect x=\"{:.1}\" width=\"{width:.1}\" height=\"{HEIGHT}\" fill=\"#fbd9a5\"/>",
                    x(start)
                );
                (shade, msg!(plot_with_period, title, length, start))
            }
            None => (String::new(), msg!(plot_without_period, title)),
        };
        let across = ticks(to).map(|heap| {
            format!(
                "<text x=\"{:.1}\" y=\"{}\" text-anchor=\"middle\">{heap}</text>",
                x(heap.into()) + cell_width / 2.0,
                HEIGHT + 18.0
            )
        });
        let up = ticks(top).map(|value| {
            let y = HEIGHT * (1.0 - value as f64 / (top + 1) as f64) - cell_height / 2.0;
            format!("<text x=\"-8\" y=\"{:.1}\" text-anchor=\"end\">{value}</text>", y + 4.0)
        });
        let escaped =
            |message: Message| language.say(&message).replace('&', "&amp;").replace('<', "&lt;");
        let (heading, axis) = (escaped(heading), escaped(msg!(plot_axis)));
        Some(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-80 -44 960 450\" \
             font-family=\"sans-serif\" font-size=\"13\" fill=\"#333\">\n\
             <rect x=\"-80\" y=\"-44\" width=\"960\" height=\"450\" fill=\"#fff\"/>{shade}\n\
             <text y=\"-16\" font-size=\"17\">{heading}</text>\n\
             <path d=\"M0 0V{HEIGHT}H{WIDTH}\" fill=\"none\" stroke=\"#888\"/>\n{}\n\
             <text x=\"{WIDTH}\" y=\"{}\" text-anchor=\"end\">{axis}</text>\n\
             <path transform=\"matrix({cell_width} 0 0 -{cell_height} {} {HEIGHT})\" \
             stroke=\"#1f5f8b\" stroke-width=\"0.9\" d=\"{dots}\"/>\n</svg>\n",
            across.chain(up).collect::<String>(),
            HEIGHT + 36.0,
            cell_width / 2.0,
        ))
    }
}

/// Up to eight round numbers from 0 to `last`.
fn ticks(last: u64) -> impl Iterator<Item = u64> {
    let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let step = steps.into_iter().find(|step| last / step < 8).unwrap_or(u64::MAX);
    (0..=last / step).map(move |index| index * step)
}

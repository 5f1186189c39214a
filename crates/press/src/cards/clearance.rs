//! The exact distances between placed symbols, which are the final check of every card.

use crate::options::frame::Frame;
use crate::{Clash, Millimetres, Placement, Style, Symbol};
use parlour_art::geometry::{Point, contains, edges, squared_distance_between};

/// The extra distance that covers rounding in the sums here and in the output, in millimetres.
const SPARE: f32 = 0.005;

/// A symbol's outline on the card, in millimetres.
pub(crate) struct Footprint {
    centre: Point,
    radius: f32,
    slack: f32,
    polygon: Vec<Point>,
}

impl Footprint {
    pub(crate) fn new(placement: &Placement, symbols: &[Symbol]) -> Self {
        let outline = placement.face_in(symbols).outline();
        let (centre, radius) = (placement.centre(), placement.width.0 / 2.0);
        let heading = Point::direction(placement.turn.to_radians()) * radius;
        let polygon =
            outline.polygon.iter().map(|corner| centre + corner.turned(heading)).collect();
        Self { centre, radius, slack: outline.slack * radius, polygon }
    }

    /// How far the outline reaches past an edge, which is negative inside, and the outward direction there.
    pub(crate) fn beyond(&self, edge: Frame) -> (f32, Point) {
        let corners = self.polygon.iter().map(|&corner| edge.beyond(corner));
        let (depth, outwards) = corners.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        (depth + self.slack, outwards)
    }

    /// Whether no part of the symbol is within `distance` of a point.
    pub(crate) fn is_clear_of(&self, at: Point, distance: f32) -> bool {
        if (self.centre - at).length() > self.radius + distance {
            return true;
        }
        let needed = distance + self.slack;
        !contains(&self.polygon, at)
            && edges(&self.polygon).all(|edge| at.squared_distance_to_edge(edge) >= needed * needed)
    }

    /// How far apart the two outlines are.
    pub(super) fn distance_to(&self, other: &Self) -> f32 {
        let distances = edges(&self.polygon).flat_map(|ours| {
            edges(&other.polygon).map(move |theirs| squared_distance_between(ours, theirs))
        });
        distances.fold(f32::INFINITY, f32::min).sqrt()
    }

    /// How much nearer than `gap` the two are. It is zero or less if they keep their distance.
    fn shortfall(&self, other: &Self, gap: f32) -> f32 {
        if (self.centre - other.centre).length() > self.radius + other.radius + gap {
            return 0.0;
        }
        let needed = gap + self.slack + other.slack;
        if contains(&self.polygon, other.polygon[0]) || contains(&other.polygon, self.polygon[0]) {
            return needed;
        }
        let facing = |own: &Self, other: &Self| -> Vec<[Point; 2]> {
            let reach = other.radius + needed;
            edges(&own.polygon)
                .filter(|&edge| other.centre.squared_distance_to_edge(edge) < reach * reach)
                .collect()
        };
        let (ours, theirs) = (facing(self, other), facing(other, self));
        let mut least = f32::INFINITY;
        for &edge in &ours {
            // An edge that lies wholly to one side of this one, by more than is needed, cannot clash with it.
            let is_apart = |other: &[Point; 2], axis: fn(Point) -> f32| {
                let ([a, b], [c, d]) = (edge.map(axis), other.map(axis));
                c.min(d) - a.max(b) > needed || a.min(b) - c.max(d) > needed
            };
            for other in &theirs {
                if !is_apart(other, |at| at.x) && !is_apart(other, |at| at.y) {
                    least = least.min(squared_distance_between(edge, *other));
                }
            }
        }
        needed - least.sqrt()
    }
}

/// Each place where a symbol is nearer to another, or to the edge, than the style allows.
pub(crate) fn clashes(card: &[Placement], symbols: &[Symbol], style: &Style) -> Vec<Clash> {
    let room = style.frame().grown(-style.margin.0 - SPARE);
    let prints: Vec<Footprint> =
        card.iter().map(|placement| Footprint::new(placement, symbols)).collect();
    let mut clashes = Vec::new();
    for (index, print) in prints.iter().enumerate() {
        let others =
            prints[..index].iter().map(|other| print.shortfall(other, style.gap.0 + SPARE));
        let lacks = others.enumerate().map(|(other, lack)| (Some(other), lack));
        let lacks = lacks.chain([(None, print.beyond(room).0)]).filter(|&(_, lack)| lack > 0.0);
        clashes.extend(lacks.map(|(with, lack)| Clash {
            placement: index,
            with,
            by: Millimetres(lack),
        }));
    }
    clashes
}

pub(super) fn any_overlap(card: &[Placement], symbols: &[Symbol]) -> bool {
    let bare = |placement| Footprint { slack: 0.0, ..Footprint::new(placement, symbols) };
    let prints: Vec<Footprint> = card.iter().map(bare).collect();
    (0..prints.len()).any(|index| {
        prints[..index].iter().any(|other| prints[index].shortfall(other, SPARE) > 0.0)
    })
}

/// The symbol moved, and if need be made smaller, until all of it is inside the cut.
pub(crate) fn kept_on_card(
    mut placement: Placement,
    symbols: &[Symbol],
    style: &Style,
) -> Placement {
    const PUSHES: usize = 20;
    loop {
        for _ in 0..PUSHES {
            let (depth, outwards) = Footprint::new(&placement, symbols).beyond(style.frame());
            if depth <= 0.0 {
                return placement;
            }
            let centre = placement.centre() - outwards * (depth + SPARE);
            (placement.x.0, placement.y.0) = (centre.x, centre.y);
        }
        placement.width.0 *= 0.98;
    }
}

//! Colouring the edges of the graph that joins each card to its symbols.

use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Colours the edges of a bipartite graph so that those at one vertex all differ.
///
/// By Kőnig's theorem that takes only as many colours as the most edges at a vertex: where the two
/// ends have no free colour in common, swapping two colours along a path makes one.
pub(super) fn colour(edges: &[[usize; 2]], colours: usize, random: &mut ChaCha8Rng) -> Vec<usize> {
    let vertices = edges.iter().flatten().max().map_or(0, |last| last + 1);
    let mut edge_with: Vec<Vec<Option<usize>>> = vec![vec![None; colours]; vertices];
    let mut colour_of = vec![0; edges.len()];
    for (edge, ends) in edges.iter().enumerate() {
        let [wanted, spare] = ends.map(|end| {
            let free =
                (0..colours as u32).filter(|&colour| edge_with[end][colour as usize].is_none());
            free.choose_stable(random).expect("no vertex has more edges than there are colours")
                as usize
        });
        let (mut at, mut leaving, mut taking) = (ends[1], wanted, spare);
        loop {
            edge_with[at].swap(wanted, spare);
            let Some(next) = edge_with[at][taking] else { break };
            colour_of[next] = taking;
            at = edges[next][0] + edges[next][1] - at;
            (leaving, taking) = (taking, leaving);
        }
        colour_of[edge] = wanted;
        ends.iter().for_each(|&end| edge_with[end][wanted] = Some(edge));
    }
    colour_of
}

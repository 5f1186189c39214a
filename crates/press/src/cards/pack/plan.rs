//! Which size and which face each symbol has on each of its cards.

use parlour_dobble::Deck;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::colouring::colour;

/// One symbol on one card.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub(crate) symbol: usize,
    pub(crate) face: usize,
    /// 0 for the largest on the card.
    pub(crate) rank: usize,
    /// Some shapes suit the middle so well that they would always be found there.
    pub(crate) may_be_central: bool,
}

#[derive(Debug)]
pub(crate) struct Plan {
    pub(crate) cards: Vec<Vec<Part>>,
}

impl Plan {
    /// A card has each rank once, and a symbol has no rank twice before it has had them all.
    ///
    /// A symbol shows each of its faces equally often, which gives the most matches between unlike
    /// faces that there can be. A card, too, has as many first faces as second ones. `faces` has
    /// their number for each symbol, and changes nothing but which of them shows.
    pub(crate) fn new(deck: &Deck, faces: &[usize], seed: u64) -> Self {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let per_card = deck.per_card();
        let all = deck.cards().iter().flatten();
        let mut parts: Vec<Part> = all
            .map(|symbol| Part { symbol: symbol.index(), face: 0, rank: 0, may_be_central: true })
            .collect();
        let ends = |index: usize, parts: &[Part]| [index / per_card, parts[index].symbol];

        let uses: Vec<_> = (0..parts.len()).map(|index| ends(index, &parts)).collect();
        let [ranks, turns] = [(); 2].map(|()| colour(&split(&uses, per_card), per_card, random));
        for ((part, rank), turn) in parts.iter_mut().zip(ranks).zip(turns) {
            part.rank = rank;
            // With few symbols on a card, it has no middle to speak of.
            part.may_be_central = per_card < 6 || turn < per_card * 3 / 8;
        }

        for count in 2..=faces.iter().copied().max().unwrap_or(0) {
            let has_so_many = |&index: &usize| faces[parts[index].symbol] == count;
            let mut chosen: Vec<usize> = (0..parts.len()).filter(has_so_many).collect();
            // In order of rank, so that each face gets its share of large and small.
            chosen.sort_by_key(|&index| parts[index].rank);
            let uses: Vec<_> = chosen.iter().map(|&index| ends(index, &parts)).collect();
            for (index, face) in chosen.into_iter().zip(colour(&split(&uses, count), count, random))
            {
                parts[index].face = face;
            }
        }
        Self { cards: parts.chunks(per_card).map(<[Part]>::to_vec).collect() }
    }
}

/// Turns pairs of a card and a symbol into edges, with a new vertex after each `most` edges.
fn split(uses: &[[usize; 2]], most: usize) -> Vec<[usize; 2]> {
    let count = uses.iter().flatten().max().map_or(0, |last| last + 1);
    let mut current = vec![[(0, 0); 2]; count];
    let mut vertices = 0;
    let mut vertex_of = |owner: usize, side: usize| {
        let (vertex, room) = &mut current[owner][side];
        if *room == 0 {
            (*vertex, *room) = (vertices, most);
            vertices += 1;
        }
        *room -= 1;
        *vertex
    };
    uses.iter().map(|&[card, symbol]| [vertex_of(card, 0), vertex_of(symbol, 1)]).collect()
}

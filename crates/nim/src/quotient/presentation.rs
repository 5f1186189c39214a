//! A quotient in writing.

use std::collections::HashSet;

use serde::Serialize;

use super::monoid::{Element, Heaps, Monoid};

/// A quotient by generators and relations. An element is written as the generators of the least
/// position that has it, each with its power, as in `ab2c`. The empty product is `1`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Presentation {
    /// The generators, in the order of their heaps.
    pub generators: Vec<Generator>,
    /// The relations. Putting the right side of each for its left side, in any order, brings every
    /// product into the form that its element is written in.
    pub relations: Vec<[String; 2]>,
    /// The elements of the lost positions.
    pub lost: Vec<String>,
    /// The element of each heap from 0, to the end of the first period or as far as they are known.
    pub heaps: Vec<String>,
}

/// An element that the heaps before its own do not give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Generator {
    /// The generator's name: from `a` to `z`, and then `Aa`, `Ab` and so on.
    pub name: String,
    /// The first heap that has this element.
    pub heap: u64,
}

impl Presentation {
    pub(super) fn of(monoid: &Monoid, elements: &[Element]) -> Self {
        let (generators, name) = (generators(monoid), namer(monoid));
        let least: Vec<Heaps> = monoid.elements().map(|one| monoid.least_position(one)).collect();
        let is_least: HashSet<&Heaps> = least.iter().collect();
        let mut relations = Vec::new();
        for &(heap, generator) in &generators {
            for (element, heaps) in (0..).zip(&least) {
                // A relation is needed for each position that is not least, though all its parts are.
                let sum = [&[heap], &heaps[..]].concat();
                let part = |left_out: usize| [&sum[..left_out], &sum[left_out + 1..]].concat();
                if sum.is_sorted_by(|a, b| a >= b)
                    && !is_least.contains(&sum)
                    && (1..sum.len()).all(|left_out| is_least.contains(&part(left_out)))
                {
                    let product = monoid.product(element, generator);
                    relations.push([written(&sum, &generators), name(product)]);
                }
            }
        }
        let generator = |(number, &(heap, _)): (usize, &(u32, Element))| Generator {
            name: letters(number),
            heap: heap.into(),
        };
        Self {
            generators: generators.iter().enumerate().map(generator).collect(),
            relations,
            lost: monoid.elements().filter(|&one| monoid.is_lost(one)).map(&name).collect(),
            heaps: elements.iter().copied().map(&name).collect(),
        }
    }
}

pub(super) fn namer(monoid: &Monoid) -> impl Fn(Element) -> String + '_ {
    let generators = generators(monoid);
    move |element| written(&monoid.least_position(element), &generators)
}

/// The heaps that are the least position of their element, each with that element.
fn generators(monoid: &Monoid) -> Vec<(u32, Element)> {
    let generator = |element| match monoid.least_position(element)[..] {
        [heap] => Some((heap, element)),
        _ => None,
    };
    monoid.elements().filter_map(generator).collect()
}

fn written(heaps: &Heaps, generators: &[(u32, Element)]) -> String {
    let power = |run: &[u32]| {
        let name = letters(generators.partition_point(|&(heap, _)| heap < run[0]));
        if run.len() == 1 { name } else { format!("{name}{}", run.len()) }
    };
    if heaps.is_empty() { "1".into() } else { heaps.chunk_by(u32::eq).rev().map(power).collect() }
}

/// The name of the generator with this number. Only its last letter is small, so that a product can
/// be read without separators.
fn letters(number: usize) -> String {
    let last = char::from(b'a' + (number % 26) as u8);
    match (number / 26).checked_sub(1) {
        Some(before) => format!("{}{last}", letters(before).to_uppercase()),
        None => last.into(),
    }
}

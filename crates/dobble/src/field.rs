//! Finite fields.
//!
//! The field of order `p^n` is the polynomials over the integers mod `p`, taken modulo one of
//! degree `n` that has no factors. An element is stored as the number whose base-`p` digits are
//! its coefficients, so that for a prime order this is plain arithmetic mod `p`.

pub(crate) struct Field {
    order: usize,
    sums: Vec<usize>,
    products: Vec<usize>,
}

/// The prime of which `order` is a power, if there is one.
pub(crate) fn prime_of(order: usize) -> Option<usize> {
    let prime = (2..=order).find(|&factor| order.is_multiple_of(factor))?;
    (prime.pow(order.ilog(prime)) == order).then_some(prime)
}

impl Field {
    /// The field of this order, which exists only for a prime power.
    pub(crate) fn new(order: usize) -> Option<Self> {
        let prime = prime_of(order)?;
        let places = || (0..order.ilog(prime)).map(|power| prime.pow(power));
        let add = |a: usize, b: usize| {
            places().map(|place| (a / place + b / place) % prime * place).sum()
        };
        let sums = (0..order * order).map(|cell| add(cell / order, cell % order)).collect();
        let mut field = Self { order, sums, products: Vec::new() };
        // The modulus has no factors exactly when no two non-zero elements multiply to 0.
        field.products = (0..order).map(|top_power| field.products_where(prime, top_power)).find(
            |products| products.iter().filter(|&&product| product == 0).count() == 2 * order - 1,
        )?;
        Some(field)
    }

    /// The multiplication table in which `x^n` equals `top_power`.
    fn products_where(&self, prime: usize, top_power: usize) -> Vec<usize> {
        let top_place = self.order / prime;
        let times_x = |a: usize| {
            (0..a / top_place).fold(a % top_place * prime, |sum, _| self.add(sum, top_power))
        };
        let mut products = vec![0; self.order * self.order];
        for (a, row) in products.chunks_mut(self.order).enumerate() {
            for b in 1..self.order {
                row[b] =
                    if b % prime == 0 { times_x(row[b / prime]) } else { self.add(row[b - 1], a) };
            }
        }
        products
    }

    pub(crate) fn add(&self, a: usize, b: usize) -> usize {
        self.sums[a * self.order + b]
    }

    pub(crate) fn multiply(&self, a: usize, b: usize) -> usize {
        self.products[a * self.order + b]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_obey_their_axioms() {
        for order in [2, 4, 7, 8, 9, 16, 25, 27, 32] {
            let field = Field::new(order).unwrap();
            for a in 0..order {
                assert_eq!(
                    (0..order).filter(|&b| field.multiply(a, b) == 1).count(),
                    usize::from(a > 0)
                );
                for (b, c) in (0..order * order).map(|cell| (cell / order, cell % order)) {
                    let (ab, ac) = (field.multiply(a, b), field.multiply(a, c));
                    assert_eq!(ab, field.multiply(b, a));
                    assert_eq!(field.multiply(a, field.add(b, c)), field.add(ab, ac));
                    assert_eq!(field.multiply(a, field.multiply(b, c)), field.multiply(ab, c));
                }
            }
        }
    }

    #[test]
    fn only_prime_powers_have_a_field() {
        let orders: Vec<_> = (0..17).filter(|&order| Field::new(order).is_some()).collect();
        assert_eq!(orders, [2, 3, 4, 5, 7, 8, 9, 11, 13, 16]);
    }
}

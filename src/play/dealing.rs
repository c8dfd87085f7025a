//! Chooses a seed, and deals the pieces that it stands for: for both games, and for a student's too.

use rand::{Rng, RngCore};
use rand_pcg::Pcg32;

/// A seed that is short enough to write on a blackboard.
pub fn choose_seed(mut chance: impl Rng) -> u64 {
    chance.gen_range(0..1_000_000)
}

/// One that differs from run to run. In the book, the browser supplies the chance.
#[cfg(not(target_family = "wasm"))]
pub fn random_seed() -> u64 {
    choose_seed(rand::thread_rng())
}

/// 10,000 of these pieces. They must never change, because classes share seeds: hence `%`, since
/// rand may change how it picks from a range. Any piece after the seventh is slipped in from another
/// stream, so the first seven keep their order.
pub fn seeded_pieces(seed: u64, pieces: &[u8]) -> Vec<u8> {
    let (mut usual, mut added) = (Pcg32::new(seed, 54), Pcg32::new(seed, 57));
    let next = |_| match added.next_u32() as usize % pieces.len() {
        ..7 => pieces[usual.next_u32() as usize % pieces.len().min(7)],
        later => pieces[later],
    };
    (0..10_000).map(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_42_follows_the_published_pcg32_sequence_whatever_is_added() {
        // What the PCG reference program prints for seed 42 and stream 54.
        let published = [
            0xa15c02b7_u32,
            0x7b47f409,
            0xba1d3330,
            0x83d2f293,
            0xbfa4784b,
            0xcbed606e,
        ];
        let seven = seeded_pieces(42, &[0, 1, 2, 3, 4, 5, 6]);
        assert_eq!(
            (seven.len(), &seven[..6]),
            (10_000, &published.map(|n| (n % 7) as u8)[..])
        );
        let mut eight = seeded_pieces(42, &[0, 1, 2, 3, 4, 5, 6, 12]);
        eight.retain(|&piece| piece != 12);
        // 8,750 are expected, with a standard deviation of 33.
        assert!((8650..8850).contains(&eight.len()) && seven.starts_with(&eight));
    }
}

//! The generator behind the turtle's `random`.

/// PCG32 (XSH RR 64/32), as in the crate `rand_pcg`. It is written out because a student's project
/// builds with no crate. The Tetris does not use it: its pieces are dealt by `rand`.
#[derive(Clone, Copy, Debug)]
pub struct Dice {
    state: u64,
    increment: u64,
}

impl Dice {
    /// Streams give unrelated sequences for one seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        let increment = (stream << 1) | 1;
        let mut dice = Self {
            state: seed.wrapping_add(increment),
            increment,
        };
        dice.roll(1);
        dice
    }

    /// A number below `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        let old = self.state;
        self.state = (old.wrapping_mul(6_364_136_223_846_793_005)).wrapping_add(self.increment);
        let mixed = (((old >> 18) ^ old) >> 27) as u32;
        mixed.rotate_right((old >> 59) as u32) as usize % sides
    }
}

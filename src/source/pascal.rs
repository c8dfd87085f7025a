//! The files of `src/pascal/` that students read, in reading order.

pub const FILES: super::Files = super::embed![
    "pascal/mod.rs",
    "pascal/zestaw.rs",
    "pascal/program.rs",
    "pascal/plansza.rs",
    "pascal/figura.rs",
    "pascal/ruchy.rs",
    "pascal/wiersze.rs"
];

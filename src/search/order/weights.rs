// Written by `cargo run --release --example refit`.
[
    11.1, // Nearness
    -4.6, // OtherProvider
    -2.0, // Opposite
    -0.2, // Narrower
    0.3, // JobAskedFor
    2.9, // SameVerb
    -4.3, // ReadForChange
    -0.4, // WriteForQuestion
    -2.3, // OneForMany
    -2.2, // LackedTerms
    -2.0, // LackedWords
    -4.6, // LackedAsides
]

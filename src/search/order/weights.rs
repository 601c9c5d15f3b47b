// Written by `cargo run --release --example refit`.
[
    13.1, // Nearness
    -4.1, // OtherProvider
    -0.2, // Opposite
    0.4, // Narrower
    -0.2, // JobAskedFor
    3.4, // SameVerb
    -3.6, // ReadForChange
    -0.3, // WriteForQuestion
    -3.0, // OneForMany
    -2.4, // LackedTerms
    -1.8, // LackedWords
    -3.9, // LackedAsides
]

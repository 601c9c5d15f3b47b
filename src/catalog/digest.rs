//! A catalog's identity. Users pin these digests, so the way they are computed never changes.

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Entry;

const BUILD_ID_LEN: usize = 16;

/// SHA-256 over one line of compact JSON for each entry, in id order, and then the vocabulary.
pub fn digest<'a>(entries: impl IntoIterator<Item = &'a Entry>, vocabulary: &str) -> String {
    let mut hasher = Sha256::new();
    for entry in entries {
        hasher.update(json(entry));
        hasher.update("\n");
    }
    hasher.update(vocabulary);
    hex::encode(hasher.finalize())
}

/// The short form of a digest that every result carries.
pub fn build_id(digest: &str) -> &str {
    &digest[..BUILD_ID_LEN]
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

pub(super) fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("catalog types have string keys and finite numbers")
}

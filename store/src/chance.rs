//! Randomness for what must not be guessed.

/// For codes and tokens, which must not follow from `--seed`.
pub fn unpredictable(below: usize) -> usize {
    rand::random_range(..below)
}

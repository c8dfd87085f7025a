//! Compares results as values, whatever their types.

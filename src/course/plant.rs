//! A slip planted in our edition, and the mark that tells a copy which has had it.

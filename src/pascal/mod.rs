//! The pascal.

/// How a `rules pascal` game file stands when its keys run out.
pub fn outcome(_game: &crate::script::GameFile) -> anyhow::Result<crate::script::Outcome> {
    anyhow::bail!("the Pascal game is not built yet")
}

"""Studies of the balance of Daydream, by its skilled bot. See docs/daydream-balance.md."""

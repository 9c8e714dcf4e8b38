"""The export for browsers. Internal. docs/browser.md describes the whole.

Built once, into the user's cache: `toolchain`, `sources`, `template` and `interpreter`.
For each export, `exporter` links the extension and runs the engine's exporter, and `site` then
turns what the engine wrote into a release. `server` is `dev.py play --web`.
"""

"""The manual as pages of the workbench, so that it can be read with no network.

`pages` reads the Markdown files that come with the package, and `route` serves them with their pictures, the
list of contents that `docs/README.md` gives, and a search.
"""

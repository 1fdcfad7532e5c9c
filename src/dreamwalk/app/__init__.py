"""The application under the server and the site. Private, and it knows no HTTP."""

from dreamwalk.app import features  # Importing them declares their commands, kinds and workers.
from dreamwalk.app.core.application import App

__all__ = ["App", "features"]

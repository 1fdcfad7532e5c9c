"""Routes and live updates, thin over `dreamwalk.tables`. Only the routes under /api/games are public."""

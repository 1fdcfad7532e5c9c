"""The application, its table of commands and its scheduler. It knows no feature."""

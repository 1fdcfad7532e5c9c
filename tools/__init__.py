"""What `run.py` runs. Standard library only, because nothing is installed yet when it starts."""

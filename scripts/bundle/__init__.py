"""The parts of scripts/build_app.py that run inside the private environment."""

"""`python3 build.py bench`. Every time is set beside a baseline measured in the same run."""

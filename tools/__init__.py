"""Asset makers, benchmarks, matches and tuning. Run each as `python -m tools.FOLDER.NAME`."""

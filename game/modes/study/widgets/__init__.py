"""The tools of the study board. Each reads a `TreeEditor`, and edits it through its methods."""

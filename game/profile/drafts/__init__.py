"""Drafts: the study board's unsaved work, kept so that a crash loses none of it."""

"""A game's review: `analysis` searches, `grades` judges, `comments` and `report` tell of it."""

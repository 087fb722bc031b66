"""The page to print: one HTML file with its diagrams and answers."""

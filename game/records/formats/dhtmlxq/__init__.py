"""DhtmlXQ, the bracketed fields that Chinese sites and forums embed in their pages."""

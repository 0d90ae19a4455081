"""Training and export. This half needs torch."""

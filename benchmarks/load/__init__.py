"""Load and faults on loopback, with wrk. docs/deploy.md has the method and the figures."""

"""Pipeline components. Model archives name these modules, so they must not move."""

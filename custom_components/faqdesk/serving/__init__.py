"""Runs a project: what `faqdesk serve` does."""

import os
import warnings

import sanic  # noqa: F401

# Keep the libraries' start-up notices from burying the address. Importing Sanic turns these on.
warnings.simplefilter("ignore", DeprecationWarning)
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")

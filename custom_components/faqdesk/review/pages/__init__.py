"""One module for each part of the review page. Their functions run in worker threads."""

"""`faqdesk serve`"""

import click


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens it to others.")
@click.option("--port", default=5005, show_default=True, type=click.IntRange(1, 65535))
def serve(host: str, port: int) -> None:
    """Serve the newest model of the project in this folder."""
    from faqdesk.serving.server import serve_project

    serve_project(host, port)

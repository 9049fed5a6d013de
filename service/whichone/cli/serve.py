"""The command that starts the HTTP service."""

import sys

import click

NOT_ON_WINDOWS = (
    "`serve` needs gunicorn, which does not run on Windows. Use WSL or the Docker image, or for local use:\n"
    "  pip install waitress\n"
    "  waitress-serve --listen 127.0.0.1:8000 --call whichone.web.app:create_app"
)


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8000]")
@click.option("--workers", type=click.IntRange(min=1), help="Processes.  [default: one for each CPU]")
def serve(host: str | None, port: int | None, workers: int | None) -> None:
    """Start the HTTP service.

    Further settings come from the environment: WHICHONE_API_KEY, WHICHONE_CORS_ORIGINS, WHICHONE_PROFILES
    and the others in docs/deployment.md.
    """
    if sys.platform == "win32":
        raise click.ClickException(NOT_ON_WINDOWS)
    from whichone.web import server, settings

    server.serve(settings.read_settings(host=host, port=port, workers=workers))

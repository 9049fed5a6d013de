"""The bare echo in place of our application, under the very server that `whichone serve` starts."""

from unittest.mock import patch

from benchmarks.operation.echo import app
from whichone.cli import main

if __name__ == "__main__":
    with patch("whichone.web.app.create_app", return_value=app):
        main()

"""Trees as the JSON descriptions of requests and replies."""

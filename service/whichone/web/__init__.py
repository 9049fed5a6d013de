"""The HTTP door: `app` is the WSGI application, and `server` runs it under gunicorn."""

ARG BASE=python:3.11-slim

FROM ${BASE} AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY service service
RUN python3 -m venv /opt/whichone \
    && /opt/whichone/bin/pip install --no-cache-dir . \
    && /opt/whichone/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
COPY --from=build /opt/whichone /opt/whichone
# With one heap, each thread does not keep its own peak of memory.
ENV PATH=/opt/whichone/bin:$PATH \
    MALLOC_ARENA_MAX=1 \
    PYTHONDONTWRITEBYTECODE=1 \
    WHICHONE_HOST=0.0.0.0
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s \
    CMD ["python3", "-I", "-S", "-c", "import http.client, os; port = os.environ.get('WHICHONE_PORT') or 8000; server = http.client.HTTPConnection('127.0.0.1', int(port), timeout=4); server.request('GET', '/health'); raise SystemExit(server.getresponse().status != 200)"]
ENTRYPOINT ["whichone"]
CMD ["serve"]

"""What one request may ask for."""

BODY_BYTES = 16 * 1024 * 1024
OBJECTS = 10_000
LABELLED_OBJECTS = 2_000
ATTRIBUTES = 256
VALUE_LENGTH = 200
TEXT_LENGTH = 1_000
ALTERNATIVES = 20
TEMPLATE_LENGTH = 20_000
TOP = 10_000
SAMPLES = 10_000
DESCRIPTIONS = 100_000
BATCH = 1_000
MENTIONS = 2_000
QUESTIONS = 200
VOCABULARY_ENTRIES = 10_000
# Units of about a microsecond each, summed over a request: see work.py.
WORK = 5_000_000


def published() -> dict[str, int]:
    return {name.lower(): value for name, value in globals().items() if name.isupper()}

"""A scene as `inspect` tells it: for showing, not for speaking or listening."""

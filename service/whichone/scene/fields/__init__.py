"""A scene's fields, with a module for each kind. `inference` decides which kind each key is."""

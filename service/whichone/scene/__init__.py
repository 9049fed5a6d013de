"""From objects to properties, and from a description to the objects that it fits."""

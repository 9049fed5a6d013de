"""From a tree and a scene to the objects that the tree fits."""

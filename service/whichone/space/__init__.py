"""From boxes and poses to measurements, and to the spatial relations and orders that they show."""

"""The listener's models: arrays and parameters in, probabilities out."""

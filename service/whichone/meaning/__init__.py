"""The tree that speaking and listening share, and the concepts that all languages have words for."""

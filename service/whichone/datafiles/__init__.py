"""Text files, CSV, workbooks and JSON Lines as people save them. Scenes and trials are read from these."""

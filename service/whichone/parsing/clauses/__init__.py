"""Reads a whole text, in three stages.

1. `splitting` cuts it into clauses. `openings` tells from the first words of each whether it is a command.
2. `grouping` makes steps of the clauses: each command with the remarks, bans and conditions that go with it.
3. `reading` reads one step into an utterance. Its noun phrases go into a `PhraseList`, and what stands
   around them into a `Command`.
"""

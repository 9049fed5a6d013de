"""Runs the command as `python -m whichone.cli`."""

from whichone.cli import main

main(prog_name="whichone")

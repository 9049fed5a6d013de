from whichone.cli import main

main(prog_name="whichone")

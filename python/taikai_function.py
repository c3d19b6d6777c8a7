"""Plays a function that does not speak the protocol itself. Taikai starts this; it is not for people.

    taikai_function.py NAME SCRIPT [ARGUMENT...]    the function or class NAME of a script
    taikai_function.py FILE                         what taikai.tournament() has pickled
"""

import sys

from taikai._launch import play_from_script, play_pickled

if __name__ == "__main__":
    if len(sys.argv) == 2:
        play_pickled(sys.argv[1])
    else:
        play_from_script(sys.argv[1], sys.argv[2:])

from gladcode import *


# Runs once, at the start.
def setup():
    pass


# Runs again and again.
def loop():
    # Type your lines in place of pass, lined up with it.
    pass

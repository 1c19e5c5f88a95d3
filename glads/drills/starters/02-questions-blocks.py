from gladcode import *


def setup():
    pass


def loop():
    pass


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false},{"type":"loop","x":20,"y":130,"de
# letable":false}]}}

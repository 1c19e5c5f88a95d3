from gladcode import *


def setup():
    pass


def loop():
    moveTo(getMyHp(), getMyAp())


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false},{"type":"loop","x":20,"y":130,"de
# letable":false,"inputs":{"DO":{"block":{"type":"do_moveTo","inputs":{"x":{"block":{"type":"get_getMyHp"}},"y":{"block"
# :{"type":"get_getMyAp"}}}}}}}]}}

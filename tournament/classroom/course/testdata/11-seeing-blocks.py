from gladcode import *


found_x = found_y = 0


def found(place):
    global found_x, found_y
    if place:
        found_x, found_y = place
    return place is not None


def setup():
    setSTR(5)
    setAGI(5)


def loop():
    if found(getCloseEnemy()):
        attackRanged(found_x, found_y)
    else:
        turn(50)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false,"inputs":{"DO":{"block":{"type":"d
# o_setSTR","inputs":{"points":{"shadow":{"type":"math_number","fields":{"NUM":5}}}},"next":{"block":{"type":"do_setAGI"
# ,"inputs":{"points":{"shadow":{"type":"math_number","fields":{"NUM":5}}}}}}}}}},{"type":"loop","x":20,"y":184,"deletab
# le":false,"inputs":{"DO":{"block":{"type":"controls_if","extraState":{"hasElse":true},"inputs":{"IF0":{"block":{"type"
# :"get_getCloseEnemy"}},"DO0":{"block":{"type":"do_attackRanged","inputs":{"x":{"block":{"type":"found_x"}},"y":{"block
# ":{"type":"found_y"}}}}},"ELSE":{"block":{"type":"do_turn","inputs":{"degrees":{"shadow":{"type":"math_number","fields
# ":{"NUM":50}}}}}}}}}}}]}}

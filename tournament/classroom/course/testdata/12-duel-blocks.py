from gladcode import *


found_x = found_y = 0


def found(place):
    global found_x, found_y
    if place:
        found_x, found_y = place
    return place is not None


def setup():
    setSTR(10)
    setAGI(5)


def loop():
    if found(getCloseEnemy()):
        attackRanged(found_x, found_y)
    elif getDist(12, 12) > 1:
        moveTo(12, 12)
    else:
        turn(50)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false,"inputs":{"DO":{"block":{"type":"d
# o_setSTR","inputs":{"points":{"shadow":{"type":"math_number","fields":{"NUM":10}}}},"next":{"block":{"type":"do_setAGI
# ","inputs":{"points":{"shadow":{"type":"math_number","fields":{"NUM":5}}}}}}}}}},{"type":"loop","x":20,"y":184,"deleta
# ble":false,"inputs":{"DO":{"block":{"type":"controls_if","extraState":{"elseIfCount":1,"hasElse":true},"inputs":{"IF0"
# :{"block":{"type":"get_getCloseEnemy"}},"DO0":{"block":{"type":"do_attackRanged","inputs":{"x":{"block":{"type":"found
# _x"}},"y":{"block":{"type":"found_y"}}}}},"IF1":{"block":{"type":"logic_compare","fields":{"OP":"GT"},"inputs":{"A":{"
# block":{"type":"get_getDist","inputs":{"x":{"shadow":{"type":"math_number","fields":{"NUM":12}}},"y":{"shadow":{"type"
# :"math_number","fields":{"NUM":12}}}}}},"B":{"shadow":{"type":"math_number","fields":{"NUM":1}}}}}},"DO1":{"block":{"t
# ype":"do_moveTo","inputs":{"x":{"shadow":{"type":"math_number","fields":{"NUM":12}}},"y":{"shadow":{"type":"math_numbe
# r","fields":{"NUM":12}}}}}},"ELSE":{"block":{"type":"do_turn","inputs":{"degrees":{"shadow":{"type":"math_number","fie
# lds":{"NUM":50}}}}}}}}}}}]}}

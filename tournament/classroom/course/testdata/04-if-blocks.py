from gladcode import *


def setup():
    pass


def loop():
    if getMyHp() < 50:
        moveTo(3, 12)
    else:
        moveTo(21, 12)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false},{"type":"loop","x":20,"y":130,"de
# letable":false,"inputs":{"DO":{"block":{"type":"controls_if","extraState":{"hasElse":true},"inputs":{"IF0":{"block":{"
# type":"logic_compare","fields":{"OP":"LT"},"inputs":{"A":{"block":{"type":"get_getMyHp"}},"B":{"shadow":{"type":"math_
# number","fields":{"NUM":50}}}}}},"DO0":{"block":{"type":"do_moveTo","inputs":{"x":{"shadow":{"type":"math_number","fie
# lds":{"NUM":3}}},"y":{"shadow":{"type":"math_number","fields":{"NUM":12}}}}}},"ELSE":{"block":{"type":"do_moveTo","inp
# uts":{"x":{"shadow":{"type":"math_number","fields":{"NUM":21}}},"y":{"shadow":{"type":"math_number","fields":{"NUM":12
# }}}}}}}}}}}]}}

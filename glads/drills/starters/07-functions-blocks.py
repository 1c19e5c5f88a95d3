from gladcode import *


paces = 0


def setup():
    pass


def loop():
    global paces
    paces = getMyHp()
    for count in range(int(paces)):
        moveForward()
    turn(90)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[{"name":"paces"}],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false},{"type":"loop","x
# ":20,"y":130,"deletable":false,"inputs":{"DO":{"block":{"type":"variables_set","fields":{"VAR":{"name":"paces"}},"inpu
# ts":{"VALUE":{"block":{"type":"get_getMyHp"}}},"next":{"block":{"type":"controls_repeat_ext","inputs":{"TIMES":{"block
# ":{"type":"variables_get","fields":{"VAR":{"name":"paces"}}}},"DO":{"block":{"type":"do_moveForward"}}},"next":{"block
# ":{"type":"do_turn","inputs":{"degrees":{"shadow":{"type":"math_number","fields":{"NUM":90}}}}}}}}}}}}]}}

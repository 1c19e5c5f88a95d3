from gladcode import *


extra = 0


def walk(paces):
    for count in range(int(paces)):
        moveForward()
    turn(90)


def setup():
    global extra
    extra = 0


def loop():
    global extra
    walk(getMyHp() + extra)
    extra += 1


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[{"name":"extra"},{"name":"paces"}],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false,"
# inputs":{"DO":{"block":{"type":"variables_set","fields":{"VAR":{"name":"extra"}},"inputs":{"VALUE":{"shadow":{"type":"
# math_number","fields":{"NUM":0}}}}}}}},{"type":"procedures_defnoreturn","x":20,"y":137,"extraState":{"params":[{"name"
# :"paces"}]},"fields":{"NAME":"walk"},"inputs":{"STACK":{"block":{"type":"controls_repeat_ext","inputs":{"TIMES":{"bloc
# k":{"type":"variables_get","fields":{"VAR":{"name":"paces"}}}},"DO":{"block":{"type":"do_moveForward"}}},"next":{"bloc
# k":{"type":"do_turn","inputs":{"degrees":{"shadow":{"type":"math_number","fields":{"NUM":90}}}}}}}}}},{"type":"loop","
# x":20,"y":316,"deletable":false,"inputs":{"DO":{"block":{"type":"procedures_callnoreturn","extraState":{"name":"walk",
# "params":["paces"]},"inputs":{"ARG0":{"block":{"type":"math_arithmetic","fields":{"OP":"ADD"},"inputs":{"A":{"block":{
# "type":"get_getMyHp"}},"B":{"block":{"type":"variables_get","fields":{"VAR":{"name":"extra"}}}}}}}},"next":{"block":{"
# type":"math_change","fields":{"VAR":{"name":"extra"}},"inputs":{"DELTA":{"shadow":{"type":"math_number","fields":{"NUM
# ":1}}}}}}}}}}]}}

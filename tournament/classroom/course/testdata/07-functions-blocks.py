from gladcode import *


def walk(paces):
    for count in range(int(paces)):
        moveForward()
    turn(90)


def setup():
    pass


def loop():
    walk(getMyHp())
    walk(9)
    walk(12)
    walk(5)
    walk(7)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[{"name":"paces"}],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false},{"type":"procedur
# es_defnoreturn","x":20,"y":130,"extraState":{"params":[{"name":"paces"}]},"fields":{"NAME":"walk"},"inputs":{"STACK":{
# "block":{"type":"controls_repeat_ext","inputs":{"TIMES":{"block":{"type":"variables_get","fields":{"VAR":{"name":"pace
# s"}}}},"DO":{"block":{"type":"do_moveForward"}}},"next":{"block":{"type":"do_turn","inputs":{"degrees":{"shadow":{"typ
# e":"math_number","fields":{"NUM":90}}}}}}}}}},{"type":"loop","x":20,"y":309,"deletable":false,"inputs":{"DO":{"block":
# {"type":"procedures_callnoreturn","extraState":{"name":"walk","params":["paces"]},"inputs":{"ARG0":{"block":{"type":"g
# et_getMyHp"}}},"next":{"block":{"type":"procedures_callnoreturn","extraState":{"name":"walk","params":["paces"]},"inpu
# ts":{"ARG0":{"shadow":{"type":"math_number","fields":{"NUM":9}}}},"next":{"block":{"type":"procedures_callnoreturn","e
# xtraState":{"name":"walk","params":["paces"]},"inputs":{"ARG0":{"shadow":{"type":"math_number","fields":{"NUM":12}}}},
# "next":{"block":{"type":"procedures_callnoreturn","extraState":{"name":"walk","params":["paces"]},"inputs":{"ARG0":{"s
# hadow":{"type":"math_number","fields":{"NUM":5}}}},"next":{"block":{"type":"procedures_callnoreturn","extraState":{"na
# me":"walk","params":["paces"]},"inputs":{"ARG0":{"shadow":{"type":"math_number","fields":{"NUM":7}}}}}}}}}}}}}}}}]}}

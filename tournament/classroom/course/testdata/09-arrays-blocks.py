from gladcode import *


door = 0
xs = 0


def setup():
    pass


def loop():
    global door, xs
    door = getMyAp()
    xs = [15, 3, 21, 9, 23, 6, 18, 1, 12, 20]
    moveTo(xs[int(door)], 3)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[{"name":"door"},{"name":"xs"}],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false},{"ty
# pe":"loop","x":20,"y":130,"deletable":false,"inputs":{"DO":{"block":{"type":"variables_set","fields":{"VAR":{"name":"d
# oor"}},"inputs":{"VALUE":{"block":{"type":"get_getMyAp"}}},"next":{"block":{"type":"variables_set","fields":{"VAR":{"n
# ame":"xs"}},"inputs":{"VALUE":{"block":{"type":"lists_create_with","extraState":{"itemCount":10},"inputs":{"ADD0":{"sh
# adow":{"type":"math_number","fields":{"NUM":15}}},"ADD1":{"shadow":{"type":"math_number","fields":{"NUM":3}}},"ADD2":{
# "shadow":{"type":"math_number","fields":{"NUM":21}}},"ADD3":{"shadow":{"type":"math_number","fields":{"NUM":9}}},"ADD4
# ":{"shadow":{"type":"math_number","fields":{"NUM":23}}},"ADD5":{"shadow":{"type":"math_number","fields":{"NUM":6}}},"A
# DD6":{"shadow":{"type":"math_number","fields":{"NUM":18}}},"ADD7":{"shadow":{"type":"math_number","fields":{"NUM":1}}}
# ,"ADD8":{"shadow":{"type":"math_number","fields":{"NUM":12}}},"ADD9":{"shadow":{"type":"math_number","fields":{"NUM":2
# 0}}}}}}},"next":{"block":{"type":"do_moveTo","inputs":{"x":{"block":{"type":"lists_getIndex","fields":{"MODE":"GET","W
# HERE":"FROM_START"},"inputs":{"VALUE":{"block":{"type":"variables_get","fields":{"VAR":{"name":"xs"}}}},"AT":{"block":
# {"type":"variables_get","fields":{"VAR":{"name":"door"}}}}}}},"y":{"shadow":{"type":"math_number","fields":{"NUM":3}}}
# }}}}}}}}}]}}

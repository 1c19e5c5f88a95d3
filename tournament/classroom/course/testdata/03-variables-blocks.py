from gladcode import *


x = 0
y = 0


def setup():
    pass


def loop():
    global x, y
    x = getMyX()
    y = getMyY()
    teleport(12, 12)
    teleport(x, y)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[{"name":"x"},{"name":"y"}],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false},{"type":
# "loop","x":20,"y":130,"deletable":false,"inputs":{"DO":{"block":{"type":"variables_set","fields":{"VAR":{"name":"x"}},
# "inputs":{"VALUE":{"block":{"type":"get_getMyX"}}},"next":{"block":{"type":"variables_set","fields":{"VAR":{"name":"y"
# }},"inputs":{"VALUE":{"block":{"type":"get_getMyY"}}},"next":{"block":{"type":"do_teleport","inputs":{"x":{"shadow":{"
# type":"math_number","fields":{"NUM":12}}},"y":{"shadow":{"type":"math_number","fields":{"NUM":12}}}},"next":{"block":{
# "type":"do_teleport","inputs":{"x":{"block":{"type":"variables_get","fields":{"VAR":{"name":"x"}}}},"y":{"block":{"typ
# e":"variables_get","fields":{"VAR":{"name":"y"}}}}}}}}}}}}}}}]}}

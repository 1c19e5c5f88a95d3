from gladcode import *


wayX = 0
wayY = 0
x = 0
y = 0


def setup():
    pass


def loop():
    global wayX, wayY, x, y
    x = getMyX()
    y = getMyY()
    wayX = 12 - x
    wayY = 12 - y
    teleport(x + wayX / 2, y + wayY / 2)
    teleport(x + wayX * 2, y + wayY * 2)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[{"name":"wayX"},{"name":"wayY"},{"name":"x"},{"name":"y"}],"blocks":{"blocks":[{"type":"setup","x":20,"y
# ":20,"deletable":false},{"type":"loop","x":20,"y":130,"deletable":false,"inputs":{"DO":{"block":{"type":"variables_set
# ","fields":{"VAR":{"name":"x"}},"inputs":{"VALUE":{"block":{"type":"get_getMyX"}}},"next":{"block":{"type":"variables_
# set","fields":{"VAR":{"name":"y"}},"inputs":{"VALUE":{"block":{"type":"get_getMyY"}}},"next":{"block":{"type":"variabl
# es_set","fields":{"VAR":{"name":"wayX"}},"inputs":{"VALUE":{"block":{"type":"math_arithmetic","fields":{"OP":"MINUS"},
# "inputs":{"A":{"shadow":{"type":"math_number","fields":{"NUM":12}}},"B":{"block":{"type":"variables_get","fields":{"VA
# R":{"name":"x"}}}}}}}},"next":{"block":{"type":"variables_set","fields":{"VAR":{"name":"wayY"}},"inputs":{"VALUE":{"bl
# ock":{"type":"math_arithmetic","fields":{"OP":"MINUS"},"inputs":{"A":{"shadow":{"type":"math_number","fields":{"NUM":1
# 2}}},"B":{"block":{"type":"variables_get","fields":{"VAR":{"name":"y"}}}}}}}},"next":{"block":{"type":"do_teleport","i
# nputs":{"x":{"block":{"type":"math_arithmetic","fields":{"OP":"ADD"},"inputs":{"A":{"block":{"type":"variables_get","f
# ields":{"VAR":{"name":"x"}}}},"B":{"block":{"type":"math_arithmetic","fields":{"OP":"DIVIDE"},"inputs":{"A":{"block":{
# "type":"variables_get","fields":{"VAR":{"name":"wayX"}}}},"B":{"shadow":{"type":"math_number","fields":{"NUM":2}}}}}}}
# }},"y":{"block":{"type":"math_arithmetic","fields":{"OP":"ADD"},"inputs":{"A":{"block":{"type":"variables_get","fields
# ":{"VAR":{"name":"y"}}}},"B":{"block":{"type":"math_arithmetic","fields":{"OP":"DIVIDE"},"inputs":{"A":{"block":{"type
# ":"variables_get","fields":{"VAR":{"name":"wayY"}}}},"B":{"shadow":{"type":"math_number","fields":{"NUM":2}}}}}}}}}},"
# next":{"block":{"type":"do_teleport","inputs":{"x":{"block":{"type":"math_arithmetic","fields":{"OP":"ADD"},"inputs":{
# "A":{"block":{"type":"variables_get","fields":{"VAR":{"name":"x"}}}},"B":{"block":{"type":"math_arithmetic","fields":{
# "OP":"MULTIPLY"},"inputs":{"A":{"block":{"type":"variables_get","fields":{"VAR":{"name":"wayX"}}}},"B":{"shadow":{"typ
# e":"math_number","fields":{"NUM":2}}}}}}}}},"y":{"block":{"type":"math_arithmetic","fields":{"OP":"ADD"},"inputs":{"A"
# :{"block":{"type":"variables_get","fields":{"VAR":{"name":"y"}}}},"B":{"block":{"type":"math_arithmetic","fields":{"OP
# ":"MULTIPLY"},"inputs":{"A":{"block":{"type":"variables_get","fields":{"VAR":{"name":"wayY"}}}},"B":{"shadow":{"type":
# "math_number","fields":{"NUM":2}}}}}}}}}}}}}}}}}}}}}}}}]}}

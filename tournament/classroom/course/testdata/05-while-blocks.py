from gladcode import *


x = 0
y = 0


def setup():
    pass


def loop():
    global x, y
    x = getMyX()
    y = getMyY()
    while getDist(12, 12) > 0:
        moveTo(12, 12)
    while getDist(x, y) > 0:
        moveTo(x, y)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[{"name":"x"},{"name":"y"}],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false},{"type":
# "loop","x":20,"y":130,"deletable":false,"inputs":{"DO":{"block":{"type":"variables_set","fields":{"VAR":{"name":"x"}},
# "inputs":{"VALUE":{"block":{"type":"get_getMyX"}}},"next":{"block":{"type":"variables_set","fields":{"VAR":{"name":"y"
# }},"inputs":{"VALUE":{"block":{"type":"get_getMyY"}}},"next":{"block":{"type":"controls_whileUntil","fields":{"MODE":"
# WHILE"},"inputs":{"BOOL":{"block":{"type":"logic_compare","fields":{"OP":"GT"},"inputs":{"A":{"block":{"type":"get_get
# Dist","inputs":{"x":{"shadow":{"type":"math_number","fields":{"NUM":12}}},"y":{"shadow":{"type":"math_number","fields"
# :{"NUM":12}}}}}},"B":{"shadow":{"type":"math_number","fields":{"NUM":0}}}}}},"DO":{"block":{"type":"do_moveTo","inputs
# ":{"x":{"shadow":{"type":"math_number","fields":{"NUM":12}}},"y":{"shadow":{"type":"math_number","fields":{"NUM":12}}}
# }}}},"next":{"block":{"type":"controls_whileUntil","fields":{"MODE":"WHILE"},"inputs":{"BOOL":{"block":{"type":"logic_
# compare","fields":{"OP":"GT"},"inputs":{"A":{"block":{"type":"get_getDist","inputs":{"x":{"block":{"type":"variables_g
# et","fields":{"VAR":{"name":"x"}}}},"y":{"block":{"type":"variables_get","fields":{"VAR":{"name":"y"}}}}}}},"B":{"shad
# ow":{"type":"math_number","fields":{"NUM":0}}}}}},"DO":{"block":{"type":"do_moveTo","inputs":{"x":{"block":{"type":"va
# riables_get","fields":{"VAR":{"name":"x"}}}},"y":{"block":{"type":"variables_get","fields":{"VAR":{"name":"y"}}}}}}}}}
# }}}}}}}}}]}}

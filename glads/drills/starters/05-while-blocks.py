from gladcode import *


x = 0
y = 0


def setup():
    pass


def loop():
    global x, y
    x = getMyX()
    y = getMyY()


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[{"name":"x"},{"name":"y"}],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false},{"type":
# "loop","x":20,"y":130,"deletable":false,"inputs":{"DO":{"block":{"type":"variables_set","fields":{"VAR":{"name":"x"}},
# "inputs":{"VALUE":{"block":{"type":"get_getMyX"}}},"next":{"block":{"type":"variables_set","fields":{"VAR":{"name":"y"
# }},"inputs":{"VALUE":{"block":{"type":"get_getMyY"}}}}}}}}}]}}

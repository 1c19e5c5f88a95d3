from gladcode import *


def setup():
    setSTR(18)
    setAGI(8)
    setINT(4)


def loop():
    upgradeSTR(5)


# gladcode blocks: the Python above is made from them. If it is changed, it opens as text.
# {"variables":[],"blocks":{"blocks":[{"type":"setup","x":20,"y":20,"deletable":false,"inputs":{"DO":{"block":{"type":"d
# o_setSTR","inputs":{"points":{"shadow":{"type":"math_number","fields":{"NUM":18}}}},"next":{"block":{"type":"do_setAGI
# ","inputs":{"points":{"shadow":{"type":"math_number","fields":{"NUM":8}}}},"next":{"block":{"type":"do_setINT","inputs
# ":{"points":{"shadow":{"type":"math_number","fields":{"NUM":4}}}}}}}}}}}},{"type":"loop","x":20,"y":220,"deletable":fa
# lse,"inputs":{"DO":{"block":{"type":"do_upgradeSTR","inputs":{"points":{"shadow":{"type":"math_number","fields":{"NUM"
# :5}}}}}}}}]}}

"""A BattleIA display or cockpit for a terminal.

    python3 grid_watch.py [HOST:PORT]              draws the map
    python3 grid_watch.py [HOST:PORT] --guid GUID  follows one bot
"""

import argparse
import asyncio
import struct
import sys

from websockets.client import connect

EMPTY, WALL, POD, BOT = 0, 2, 3, 4
SYMBOLS = {EMPTY: ".", WALL: "#", POD: "*", BOT: "@"}
CLEAR_SCREEN = "\x1b[H\x1b[J"


class Map:
    """The map, as the messages to a display change it."""

    def __init__(self) -> None:
        self.rows: list[bytearray] = []

    def apply(self, letter: bytes, data: bytes) -> None:
        if letter == b"M":
            width, height = struct.unpack_from("<2H", data)
            self.rows = [bytearray(data[4 + y * width:][:width]) for y in range(height)]
        elif letter == b"P":
            self.rows[data[1]][data[0]] = EMPTY
            self.rows[data[3]][data[2]] = BOT
        elif letter in (b"R", b"C"):
            self.rows[data[1]][data[0]] = EMPTY
        elif letter == b"E":
            self.rows[data[1]][data[0]] = POD

    def __str__(self) -> str:
        return "\n".join("".join(SYMBOLS[cell] for cell in row) for row in reversed(self.rows))


async def display(address: str) -> None:
    """Draws each change on a terminal, and anywhere else only the last."""
    board = Map()
    async with connect(f"ws://{address}/display") as server:
        print("Watching", file=sys.stderr, flush=True)
        async for message in server:
            data = message.encode() if isinstance(message, str) else message
            board.apply(data[:1], data[1:])
            if sys.stdout.isatty():
                print(CLEAR_SCREEN, board, sep="", flush=True)
    if not sys.stdout.isatty():
        print(board)


async def cockpit(address: str, guid: str) -> None:
    async with connect(f"ws://{address}/cockpit") as server:
        await server.send(guid)
        await server.recv()  # OK
        print("Watching", file=sys.stderr, flush=True)
        async for message in server:
            assert isinstance(message, bytes)
            letter, data = message[:1], message[1:]
            if letter == b"N":
                print("name", data.decode())
            elif letter == b"C":
                print("energy {} shield {} cloak {} score {}".format(*struct.unpack("<4H", data)))
            elif letter == b"I":
                print("sees", data[1:].count(POD), "pods")
            elif letter == b"P":
                print("at", data[0], data[1])
            elif letter == b"D":
                print("dead")


def main() -> None:
    parser = argparse.ArgumentParser(description="Watch BattleIA until the server stops.")
    parser.add_argument("address", nargs="?", default="127.0.0.1:4226")
    parser.add_argument("--guid", help="follow the bot with this GUID")
    arguments = parser.parse_args()
    address, guid = arguments.address, arguments.guid
    try:
        asyncio.run(cockpit(address, guid) if guid else display(address))
    except OSError as error:
        sys.exit(f"{address}: {error}")


if __name__ == "__main__":
    main()

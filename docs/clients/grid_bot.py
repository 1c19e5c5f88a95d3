"""A BattleIA bot to start from: it shoots what is in line, and else walks to the nearest pod.

    python3 grid_bot.py [HOST:PORT] [--name NAME] [--guid GUID]
"""

import argparse
import asyncio
import random
import struct
import sys
import uuid

from websockets.client import connect
from websockets.exceptions import ConnectionClosed

RADIUS = 2
EMPTY, WALL, POD, BOT = 0, 2, 3, 4
NOTHING, MOVE, SHIELD, CLOAK, SHOOT = range(5)

# The direction for each step in x and y. Shots have 2 and 4 the other way round.
MOVES = {(0, 1): 1, (1, 0): 2, (0, -1): 3, (-1, 0): 4}
SHOTS = {(0, 1): 1, (-1, 0): 2, (0, -1): 3, (1, 0): 4}

View = dict[tuple[int, int], int]


def read_scan(message: bytes) -> View:
    """Returns the cells of an I message by their offset from the bot."""
    side, cells = message[1], message[2:]
    radius = side // 2
    return {(i % side - radius, radius - i // side): cell for i, cell in enumerate(cells)}


def decide(view: View, turn: int) -> bytes:
    if turn > 1:  # a shot on the first turn hits the shooter
        for (x, y), direction in SHOTS.items():
            if any(view[x * n, y * n] == BOT for n in range(1, RADIUS + 1)):
                return bytes([SHOOT, direction])

    steps = [step for step in MOVES if view[step] in (EMPTY, POD)]
    if not steps:
        return bytes([NOTHING])
    pods = [at for at, cell in view.items() if cell == POD]
    random.shuffle(steps)
    if pods:
        steps.sort(key=lambda step: min(abs(x - step[0]) + abs(y - step[1]) for x, y in pods))
    return bytes([MOVE, MOVES[steps[0]]])


async def play(address: str, name: str, guid: str) -> None:
    turn = score = 0
    async with connect(f"ws://{address}/bot") as server:
        try:
            await server.send(guid)
            await server.recv()  # OK
            await server.send("N" + name)
            print("Playing as", guid, flush=True)
            async for message in server:
                assert isinstance(message, bytes)
                if message.startswith(b"T"):
                    turn, _energy, _shield, _cloak = struct.unpack("<4H", message[1:])
                    await server.send(bytes([ord("D"), RADIUS]))
                elif message.startswith(b"I"):
                    await server.send(decide(read_scan(message), turn))
                elif message.startswith(b"C"):
                    _energy, _shield, _cloak, score = struct.unpack("<4H", message[1:])
        except ConnectionClosed:
            pass
    print(f"Turn {turn}, score {score}: {server.close_reason or 'the server hung up'}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Play one match of BattleIA.")
    parser.add_argument("address", nargs="?", default="127.0.0.1:4226")
    parser.add_argument("--name", default="Python")
    parser.add_argument("--guid", default=str(uuid.uuid4()), help="what a cockpit knows it by")
    arguments = parser.parse_args()
    try:
        asyncio.run(play(arguments.address, arguments.name, arguments.guid))
    except OSError as error:
        sys.exit(f"{arguments.address}: {error}")


if __name__ == "__main__":
    main()

"""A CodeBattle bot to start from: its marines run about, and shoot whenever they arrive.

    protoc --python_out=. codebattle.proto
    python3 marines_bot.py ROOM [HOST:PORT]
"""

import argparse
import random
import socket
import struct
import sys

import codebattle_pb2 as pb

STRIDE = 8
FLARE_CHANCE = 0.1
REFUSALS = {14: "there is none", 15: "it is full"}


class Connection:
    """Sends and receives messages, each after its length."""

    def __init__(self, address: str) -> None:
        host, _, port = address.rpartition(":")
        self.socket = socket.create_connection((host.strip("[]"), int(port)))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send(self, cmd: pb.Cmd) -> None:
        body = cmd.SerializeToString()
        self.socket.sendall(struct.pack(">I", len(body)) + body)

    def receive(self) -> pb.Message:
        (length,) = struct.unpack(">I", self.read(4))
        message: pb.Message = pb.Message.FromString(self.read(length))
        return message

    def read(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            part = self.socket.recv(count - len(data))
            if not part:
                raise ConnectionError("the server hung up")
            data += part
        return data


class Squad:
    """What the bot knows, and what it does about it."""

    def __init__(self, connection: Connection, joined: pb.Joined) -> None:
        self.connection = connection
        self.size = joined.size
        self.own = list(joined.marines)
        self.enemies: dict[int, pb.Marine] = {}

    def start(self) -> None:
        for marine in self.own:
            self.act(marine)

    def learn(self, update: pb.Update) -> None:
        self.enemies.update((enemy.id, enemy) for enemy in update.others)
        # An update of one's own marine alone says that it has arrived.
        if not update.others:
            for marine in update.own:
                self.act(marine)

    def act(self, marine: pb.Marine) -> None:
        """Shoots at the weakest enemy, at times fires a flare, and runs on."""
        living = [enemy for enemy in self.enemies.values() if enemy.hp > 0]
        if living:
            self.order(marine, pb.GUN_ATTACK, min(living, key=lambda enemy: enemy.hp).position)
        if marine.flares > 0 and (not living or random.random() < FLARE_CHANCE):
            self.order(marine, pb.FLARES)
        x = marine.position.x + random.uniform(-STRIDE, STRIDE)
        z = marine.position.z + random.uniform(-STRIDE, STRIDE)
        on_field = pb.Vector(x=min(max(x, 0), self.size.x), z=min(max(z, 0), self.size.z))
        self.order(marine, pb.RUN, on_field)

    def order(self, marine: pb.Marine, status: pb.Status, target: pb.Vector | None = None) -> None:
        operate = pb.Operate(marine=marine.id, status=status, target=target)
        self.connection.send(pb.Cmd(kind=pb.Cmd.OPERATE, operate=operate))


def play(connection: Connection, room: int) -> pb.End:
    connection.send(pb.Cmd(kind=pb.Cmd.JOIN, join=pb.Join(room=room, colour="blue")))
    response = connection.receive().response
    if response.code != 0:
        reason = REFUSALS.get(response.code, f"code {response.code}")
        sys.exit(f"cannot join room {room}: {reason}; name the room that the server opened last")
    squad = Squad(connection, response.joined)

    while True:
        # A response tells of an order that failed, such as a shot during the cooldown.
        message = connection.receive()
        if message.kind == pb.Message.START:
            squad.start()
        elif message.kind == pb.Message.UPDATE:
            squad.learn(message.update)
        elif message.kind == pb.Message.END:
            return message.end


def main() -> None:
    parser = argparse.ArgumentParser(description="Play one battle of CodeBattle.")
    parser.add_argument("room", type=int, help="the id that the server printed")
    parser.add_argument("address", nargs="?", default="127.0.0.1:11012")
    arguments = parser.parse_args()
    try:
        end = play(Connection(arguments.address), arguments.room)
    except OSError as error:
        sys.exit(f"{arguments.address}: {error}")
    print("Victory:" if end.win else "No victory:", end.reason)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""A wordrace client that plays one match, by trying the commonest letters first.

It follows docs/protocol.md, and needs only Python 3.9. Start your own at `Bot.move`.
"""

import argparse
import io
import os
import socket
import sys
import time
from typing import BinaryIO

HELLO = b"\0WRD\0\1"
COMMONEST_FIRST = "etaoinsrlcdupmhgbfywkvxzjq"

ENTER, LEAVE, PONG, GUESS = 0, 2, 3, 4
WELCOME, DONE, REFUSED, PING, CLOSED = 0, 1, 2, 3, 4
ROUND_STARTED, PLAYED, FREE_LETTER, ROUND_ENDED, SUMMARY = 9, 10, 13, 14, 15
REFUSALS = """Because NotALetter CannotFit Cooldown GuessPending OutOfTries OldRound
    NoRound Paused NotPlaying Finished TooFast NotHost NotSeated WrongCode CodeNeeded
    RoomFull Locked Banned SeatGone Restarted Unsupported"""


def number(value: int) -> bytes:
    return bytes([value]) if value < 251 else b"\xfc" + value.to_bytes(4, "little")


def text(value: str) -> bytes:
    return number(len(value.encode())) + value.encode()


class Fields(io.BytesIO):
    """The unread part of one event."""

    def number(self) -> int:
        """Also reads a bool, a variant's number, and whether an option has a value."""
        first = self.read(1)[0]
        if first < 251:
            return first
        return int.from_bytes(self.read(2 << (first - 251)), "little")

    def signed(self) -> int:
        zigzag = self.number()
        return (zigzag >> 1) ^ -(zigzag & 1)

    def text(self) -> str:
        return self.read(self.number()).decode()

    def char(self) -> str:
        first = self.read(1)
        more = sum(first[0] >= start for start in (0xC0, 0xE0, 0xF0))
        return (first + self.read(more)).decode()

    def skip(self, shape: str) -> None:
        """Passes over fields: n is a number, s a str, and N and S optional ones."""
        for kind in shape:
            if kind.isupper() and not self.number():
                continue
            if kind in "nN":
                self.number()
            else:
                self.text()

    def skip_list(self, shape: str) -> None:
        for _ in range(self.number()):
            self.skip(shape)

    def standing(self) -> tuple[int, int]:
        """The player's id and reward."""
        player = self.number()
        self.skip("sn")
        reward = self.signed()
        self.skip("nnnnnn")
        return player, reward


class Bot:
    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self.me = -1
        self.round = 0
        self.untried: list[str] = []
        self.awaits_answer = True

    def send(self, request: int, fields: bytes = b"") -> None:
        message = number(request) + fields
        self.connection.sendall(len(message).to_bytes(2, "big") + message)

    def move(self) -> None:
        if self.untried and not self.awaits_answer:
            self.awaits_answer = True
            self.send(GUESS, number(self.round) + text(self.untried[0]))

    def play(self, stream: BinaryIO) -> None:
        while length := stream.read(2):
            fields = Fields(stream.read(int.from_bytes(length, "big")))
            event = fields.number()
            if event == CLOSED:
                has_left = fields.number() < 3
                sys.exit(None if has_left else "The server closed the connection.")
            self.hear(event, fields)
            self.move()
        sys.exit("The connection was lost.")

    def hear(self, event: int, fields: Fields) -> None:
        if event in (WELCOME, DONE, REFUSED):
            self.awaits_answer = False
        if event == WELCOME:
            self.read_welcome(fields)
        elif event == REFUSED:
            self.read_refusal(fields)
        elif event == PING:
            self.send(PONG)
        elif event == ROUND_STARTED:
            self.read_round(fields)
        elif event == PLAYED:
            fields.skip("ns")
            if fields.number() < 4:  # the other moves are solves
                self.cross_out(fields.char())
        elif event == FREE_LETTER:
            self.cross_out(fields.char())
        elif event == ROUND_ENDED:
            self.untried = []
            print("The word was", fields.text())
        elif event == SUMMARY:
            self.read_summary(fields)

    def cross_out(self, letter: str) -> None:
        self.untried = [other for other in self.untried if other != letter]

    def read_welcome(self, fields: Fields) -> None:
        fields.skip("sn")  # the token and the time
        if fields.number():  # the page's port or URL
            fields.skip("ns"[fields.number()])
        fields.skip_list("s")  # packs
        fields.skip_list("s")  # languages
        fields.skip("s" if fields.number() < 2 else "")  # the room's name or code
        fields.skip("ns" if fields.number() else "")  # its host
        fields.skip("nn")  # the mode and the rounds
        fields.skip("n" if fields.number() == 2 else "")  # tries
        fields.skip("Nnnnnnsnnn")  # the cooldown, and the rest of the room
        fields.skip("nnN")  # the phase and the pace
        self.me, _ = fields.standing()
        fields.skip("N")  # my rank
        for _ in range(fields.number()):  # my counts
            fields.char()
            fields.skip("n")
        fields.skip("nn")
        for _ in range(fields.number()):  # the standings
            fields.standing()
        fields.skip("nnn")
        if fields.number():
            self.read_round(fields)

    def read_round(self, fields: Fields) -> None:
        self.round = fields.number()
        fields.skip("nsS")  # its number, category and hint
        for _ in range(fields.number()):  # a cell that is a letter or a mark has a str
            fields.skip("s" if fields.number() in (1, 2) else "")
        alphabet = fields.text()
        common = [letter for letter in COMMONEST_FIRST if letter in alphabet]
        self.untried = common + [letter for letter in alphabet if letter not in common]
        for _ in range(fields.number()):
            self.cross_out(fields.char())
            fields.skip("n")
        fields.skip("NN")  # tries and the setter
        if fields.number():  # its word is told, so it is over
            self.untried = []

    def read_refusal(self, fields: Fields) -> None:
        refusal = REFUSALS.split()[fields.number()]
        if self.me < 0:
            sys.exit(fields.text() if refusal == "Because" else f"Refused: {refusal}")
        elif refusal in ("Cooldown", "TooFast"):
            time.sleep(fields.number() / 1000)
        elif refusal in ("Because", "Paused"):
            # Such as another player's turn at the wheel, or a vowel that is too dear.
            self.untried = self.untried[1:] + self.untried[:1]
            time.sleep(0.5)
        elif refusal in ("OutOfTries", "NoRound", "NotPlaying", "Finished"):
            self.untried = []

    def read_summary(self, fields: Fields) -> None:
        fields.skip("n")
        rows = [(fields.number(), fields.standing()) for _ in range(fields.number())]
        if fields.number():  # the last round
            reward = dict(standing for _rank, standing in rows).get(self.me, 0)
            print(f"Final reward: {'-' if reward < 0 else ''}${abs(reward)}")
            self.send(LEAVE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=7878)
    parser.add_argument("--name", default="Python")
    parser.add_argument("--code", help="a hosted room's; without it, the room main")
    flags = parser.parse_args()

    target = number(1) + text(flags.code) if flags.code else number(0) + text("main")
    with socket.create_connection((flags.host, flags.port), timeout=40) as connection:
        connection.sendall(HELLO)
        stream = connection.makefile("rb")
        _greeting, verdict = stream.readline(), stream.readline()
        if verdict != b"OK\r\n":
            sys.exit(f"The server said {verdict!r}")
        bot = Bot(connection)
        bot.send(ENTER, text(flags.name) + os.urandom(16) + target + b"\0")
        bot.play(stream)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"error: {error}")

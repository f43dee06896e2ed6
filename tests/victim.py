"""A command in a process of its own, which says when it has reached a given SQL statement."""

import sqlite3

from commands import run


def traced(tell):
    """A stand-in for `sqlite3.connect` that tells of each statement."""
    connect = sqlite3.connect

    def connect_traced(*given, **options):
        db = connect(*given, **options)
        db.set_trace_callback(tell)
        return db

    return connect_traced


def play(command, moment, pipe):
    left = iter(range(moment, -(10**9), -1))
    sqlite3.connect = traced(lambda _: next(left) or pipe.send("now"))
    run(command)
    pipe.send("done")

"""A command in a process of its own, to be killed."""

import signal
import sqlite3
from itertools import count

from commands import run


def traced(tell):
    """A stand-in for `sqlite3.connect` that tells of each statement."""
    connect = sqlite3.connect

    def connect_traced(*given, **options):
        db = connect(*given, **options)
        db.set_trace_callback(tell)
        return db

    return connect_traced


def tell_when(command, statement, pipe):
    """Say when that many SQL statements have been run."""
    numbers = count()
    sqlite3.connect = traced(lambda _: next(numbers) == statement and pipe.send("now"))
    run(command)
    pipe.send("done")


def die_at(command, offset):
    """The system kills the process when it writes this far into any file, so a commit is cut off half made."""
    import resource

    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (offset, offset))
    run(command)

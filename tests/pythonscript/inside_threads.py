"""Where the engine's threads and locks meet the GIL."""

import gc
import sys
import threading
import time

from godot import Array, Callable, Dictionary, HTTPRequest, Semaphore, TCPServer, load

from tests.pythonscript.samples.token import Token
from tests.support.inside import frames

SAMPLES = "res://tests/pythonscript/samples"


def outcome_of(pack, drop):
    """Whether a Python thread can run while `drop` frees the object that `pack` wrapped."""
    dying, answered, outcome = Semaphore(), Semaphore(), Array()
    lingerer = load(f"{SAMPLES}/lingerer.gd").new()
    lingerer.dying, lingerer.answered, lingerer.outcome = dying, answered, outcome
    holders = [pack(lingerer)]
    del lingerer
    helper = threading.Thread(target=lambda: (dying.wait(), answered.post()))
    helper.start()
    drop(holders)
    helper.join()
    return outcome[0]


def test_python_threads_run_while_an_object_dies_with_its_wrapper():
    assert outcome_of(lambda last: last, list.clear) == "answered"


def test_and_while_it_dies_with_a_container():
    packs = (lambda last: Array([[last]]), lambda last: Dictionary(key=last), Callable(print).bind)
    assert [outcome_of(pack, list.clear) for pack in packs] == ["answered"] * 3


def test_and_while_it_is_taken_out_of_a_container():
    in_array = (
        lambda array: array.clear(),
        lambda array: array.resize(0),
        lambda array: array.remove_at(0),
        lambda array: array.fill(None),
        lambda array: array.assign([]),
        lambda array: array.set(0, None),
        lambda array: array.__setitem__(0, None),
        lambda array: array.__delitem__(0),
    )
    in_dictionary = (
        lambda items: items.clear(),
        lambda items: items.erase("key"),
        lambda items: items.assign({}),
        lambda items: items.merge({"key": 1}, True),
        lambda items: items.set("key", None),
        lambda items: items.__setitem__("key", None),
    )
    cases = [(lambda last: Array([last]), change) for change in in_array]
    cases += [(lambda last: Dictionary(key=last), change) for change in in_dictionary]
    for number, (pack, change) in enumerate(cases):
        assert outcome_of(pack, lambda held, change=change: change(held[0])) == "answered", number


async def test_a_script_survives_one_thread_dropping_it_as_another_takes_it():
    token, courier = Token(), load(f"{SAMPLES}/courier.gd").new()
    token.word = "kept"
    courier.parcel = token
    courier.wait_for_the_order()
    holder, interval = Array([None]), sys.getswitchinterval()
    sys.setswitchinterval(60)
    courier.order.post()
    # Nothing here gives up the GIL, so the courier's thread has to wait to say that it let go.
    deadline = time.monotonic() + 20
    while token.get_reference_count() > 1:
        assert time.monotonic() < deadline
    holder[0] = token
    sys.setswitchinterval(interval)
    courier.thread.wait_to_finish()
    del token
    gc.collect()
    await frames(2)
    assert holder[0].word == "kept"


async def test_a_call_that_keeps_the_gil_can_wait_for_an_engine_thread_to_end(root):
    server = TCPServer()
    server.listen(0, "127.0.0.1")
    root.add_child(request := HTTPRequest())
    request.use_threads = True
    request.request(f"http://127.0.0.1:{server.get_local_port()}/")
    while not server.is_connection_available():
        await frames()
    server.stop()
    request.cancel_request()
    assert request.get_http_client_status() == 0

import json


def stored(seat, key):
    text = seat.page.evaluate("key => localStorage.getItem(key)", f"sixtysix.{key}")
    return text and json.loads(text)["value"]


def saved_state(seat, kind="computer"):
    return stored(seat, f"game.{kind}")["data"]["state"]


def storing(key, text):
    """A script that stores this text on the first visit alone."""
    return f"""if (!sessionStorage.done) localStorage.setItem("sixtysix.{key}", {json.dumps(text)});
        sessionStorage.done = 1;"""

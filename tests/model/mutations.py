"""Ways to spoil a file. Each takes the content and a `random.Random`, and returns other content."""

import io
import json
import re
import tomllib
import zipfile

import tomli_w

WORDS = [b"", b"0", b"1", b"-1", b"2", b"255", b"65536", b"999999999", b"9" * 30, b"9" * 5000, b"1e308", b"1e99"]
WORDS += [b"1e-320", b"nan", b"inf", b"1,5", b"50%", b'"', b"\0", b"\r", b"\n", b"\t", b";", b",", b"x" * 5000]
WORDS += [text.encode() for text in ("²", "٣", "−5", "数", "\u2028", "\ufeff", "{cost}", "{p_99}", "=1+1")]
PATTERNS = [b"\0", b"\xff", b"\x7f", b"\x80", b"\xff\xff\xff\x7f", b"\xff" * 8, b"\0" * 8, b"\0\0\0\0\0\0\xf0\x7f"]
# As JSON writes them. TOML's are the same, but for the three names.
VALUES = ["null", "true", "false", "0", "1", "-1", "2", "7", "1000", "4294967296", "9" * 30, "9" * 400, "0.0", "0.5"]
VALUES += ["-0.5", "0.999", "1e-320", "1e99", "-1e99", "1e308", "NaN", "Infinity", '""', '" "', '"x"', '"\\u0000"']
VALUES += ['"\\ud800"', '"1e999"', f'"{"x" * 1999}"', "[]", "[[]]", '[1, "a"]', "{}", "[" * 5000 + "]" * 5000]
HOLE = "a hole for a value"


def in_bytes(raw, dice):
    for _ in range(dice.choice([1, 1, 1, 2, 8])):
        at, other = (dice.randrange(min(len(raw), dice.choice([200, len(raw)])) or 1) for _ in range(2))
        size, pattern = dice.choice([1, 4, 30, 500]), dice.choice(PATTERNS)
        word = dice.choice(list(re.finditer(rb"[\w.]+", raw)) or [re.match(b"", raw)])
        start, end, new = dice.choice(
            [
                (at, at + 1, bytes(byte ^ 1 << dice.randrange(8) for byte in raw[at : at + 1])),
                (at, at + len(pattern), pattern),
                (at, dice.choice([at + size, len(raw)]), b""),
                (at, dice.choice([at, at + size]), raw[other : other + size]),
                (at, at, raw[at : at + size] * dice.choice([1, 3, 200])),
                (*word.span(), dice.choice(WORDS)),
                (*word.span(), dice.choice(WORDS)),
            ]
        )
        raw = raw[:start] + new + raw[end:]
    return raw


def unpacked(raw):
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return file.getvalue()


def in_member(raw, dice):
    members = unpacked(raw)
    (name,) = dice.choices(list(members), [len(content) ** 0.3 for content in members.values()])
    if dice.random() < 0.05:
        del members[name]
    else:
        members[name] = in_bytes(members[name], dice)
    return packed(members)


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(inner)


def _with_one_value_changed(tree, dice, write, values):
    found = list(places(tree))
    owner, key = dice.choice(found)
    old, move = owner[key], dice.random()
    if move < 0.1:
        del owner[key]
    elif move < 0.15 and isinstance(owner, list):
        owner.append(old)
    elif move < 0.45:  # a value of the right type gets past the first checks
        alike = [each[at] for each, at in found if type(each[at]) is type(old)]
        owner[key] = json.loads(json.dumps(dice.choice(alike)))
    else:
        alike = [text for text in values if text[0] in "-0123456789"] if type(old) in (int, float) else values
        owner[key], values = HOLE, dice.choice([alike, values])
    return write(tree).replace(f'"{HOLE}"', dice.choice(values)).encode()


def in_json_value(raw, dice):
    members = unpacked(raw)
    session = _with_one_value_changed(json.loads(members["session.json"]), dice, json.dumps, VALUES)
    return packed(members | {"session.json": session})


def in_toml_value(raw, dice):
    names = {"null": "2020-01-01", "NaN": "nan", "Infinity": "inf"}
    values = [names.get(text, text) for text in VALUES]
    return _with_one_value_changed(tomllib.loads(raw.decode()), dice, tomli_w.dumps, values)

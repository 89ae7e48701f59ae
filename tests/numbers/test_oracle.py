"""Compares numbers, the calendar and zones with Python's, which share no code with ours.

ST_RUN names the program. ORACLE_SEED and ORACLE_CASES choose other cases, or more.
"""

import datetime
import math
import operator
import os
import random
import struct
import subprocess
import tempfile
import unittest
import zoneinfo
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

SEED = int(os.environ.get("ORACLE_SEED", "1"))
CASES = int(os.environ.get("ORACLE_CASES", "150"))
BATCH = 150
ZONES = ["Europe/Lisbon", "America/St_Johns", "Australia/Lord_Howe", "America/Havana", "Asia/Tokyo"]


def evaluate(expressions, **environment):
    """The text of each expression's value."""
    code = "{" + ". ".join(expressions) + "} do: [ :each | Transcript show: each; cr ]. nil"
    run = subprocess.run(
        [os.environ["ST_RUN"], code],
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if run.returncode != 0:
        raise AssertionError(run.stderr)
    return run.stdout.splitlines()[: len(expressions)]


def printed(value):
    """Pharo's printString, from Python's digits."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Fraction) and value.denominator != 1:
        return f"({value})"
    if not isinstance(value, float):
        return str(value)
    # Between two last digits that are equally near, Pharo takes the larger and Python the even one.
    shortest = Decimal(value).quantize(Decimal(repr(value)), ROUND_HALF_UP)
    if float(shortest) != value:
        shortest = Decimal(repr(value))
    if value == 0 or 1e-4 <= abs(value) < 1e6:
        return f"{shortest:f}"
    sign, digits, _ = shortest.as_tuple()
    text = "".join(map(str, digits)).rstrip("0")
    return f"{'-' * sign}{text[0]}.{text[1:] or 0}e{shortest.adjusted()}"


def source(value):
    """Floats go in as bits, so that reading them is tested apart from the rest."""
    if isinstance(value, float):
        return f"(Float fromIEEE64BitWord: {struct.unpack('<Q', struct.pack('<d', value))[0]})"
    return printed(value)


def half_away(value):
    return math.floor(abs(value) + Fraction(1, 2)) * (1 if value > 0 else -1)


class OracleTest(unittest.TestCase):
    def setUp(self):
        self.random = random.Random(SEED)

    def check(self, make_cases, **environment):
        cases = [case for _ in range(CASES) for case in make_cases()]
        for start in range(0, len(cases), BATCH):
            batch = cases[start : start + BATCH]
            answers = evaluate([expression for expression, _ in batch], **environment)
            for (expression, expected), answer in zip(batch, answers, strict=True):
                self.assertEqual(answer, printed(expected), expression)

    def integer(self):
        """Never zero, and often where the representation changes."""
        bits = self.random.choice([3, 30, 53, 54, 59, 60, 61, 63, 64, 65, 125, 126, 127, 128, 300])
        near_power = 2**bits + self.random.randint(-2, 2)
        magnitude = self.random.choice([near_power, self.random.getrandbits(bits) + 1])
        return magnitude * self.random.choice([1, -1])

    def fraction(self):
        return Fraction(self.integer(), self.integer())

    def float(self):
        return self.random.choice([1, -1]) * self.random.choice(
            [
                math.ldexp(self.random.random(), self.random.randint(-1074, 1024)),
                math.ldexp(1, self.random.randint(-1074, 1023)),
                round(self.random.uniform(0, 1000), self.random.randint(0, 4)),
                float(self.integer()),
            ]
        )

    def test_integers(self):
        def cases():
            a, b, count = self.integer(), self.integer(), self.random.randint(0, 130)
            quotient = int(Fraction(a, b))
            results = {
                "+": a + b,
                "-": a - b,
                "*": a * b,
                "/": Fraction(a, b),
                "//": a // b,
                "\\\\": a % b,
                "quo:": quotient,
                "rem:": a - quotient * b,
                "bitAnd:": a & b,
                "bitOr:": a | b,
                "bitXor:": a ^ b,
                "gcd:": math.gcd(a, b),
            }
            yield from ((f"{a} {selector} {b}", value) for selector, value in results.items())
            yield f"{a} << {count}", a << count
            yield f"{a} >> {count}", a >> count
            yield f"{a} bitShift: {count - 65}", a << count >> 65
            yield f"{a} raisedTo: {count % 6}", a ** (count % 6)
            yield f"{a} asFloat", float(a)
            yield f"{a} abs sqrtFloor", math.isqrt(abs(a))
            yield f"{a} numberOfDigits", len(str(abs(a)))
            yield f"{a} printStringHex", f"{a:X}"

        self.check(cases)

    def test_floats(self):
        def cases():
            x = self.float()
            yield source(x), x
            yield f"(Number readFrom: '{printed(x)}') hex", struct.pack(">d", x).hex().upper()
            yield f"{printed(x)} = {source(x)}", True
            yield f"{source(x)} asTrueFraction", Fraction(x)
            yield f"{source(x)} rounded", half_away(Fraction(x))
            yield f"{source(x)} floor", math.floor(x)
            yield f"{source(x)} ulp", math.ulp(x)
            yield f"{source(x)} round: 2", float(Fraction(half_away(Fraction(x) * 100), 100))
            yield f"(Number readFrom: ({source(x)} abs storeStringBase: 7))", abs(x)

        self.check(cases)

    def test_fractions(self):
        def cases():
            a, b = self.fraction(), self.fraction()
            for selector, result in {"+": a + b, "*": a * b, "/": a / b, "\\\\": a % b}.items():
                yield f"{source(a)} {selector} {source(b)}", result
            yield f"{source(a)} asFloat", float(a)
            yield f"{source(a)} rounded", half_away(a)
            shift = self.random.randint(1050, 1140)
            tiny = self.random.getrandbits(self.random.randint(1, 70)) + 1
            yield f"({tiny} / (1 << {shift})) asFloat", tiny / 2**shift

        self.check(cases)

    def test_comparisons(self):
        def cases():
            a = self.random.choice([self.integer, self.fraction, self.float])()
            b = self.random.choice([float(a), Fraction(a), self.integer(), self.float()])
            for selector, compare in {
                "<": operator.lt,
                ">=": operator.ge,
                "=": operator.eq,
            }.items():
                yield f"{source(a)} {selector} {source(b)}", compare(a, b)
                yield f"{source(b)} {selector} {source(a)}", compare(b, a)
            if a == b:
                yield f"{source(a)} hash = {source(b)} hash", True

        self.check(cases)

    def test_calendar(self):
        def cases():
            day = datetime.date.fromordinal(self.random.randint(1000, 3_000_000))
            count = self.random.randint(-999, 99_999)
            date = f"(Date year: {day.year} month: {day.month} day: {day.day})"
            yield f"({date} addDays: {count}) yyyymmdd", day + datetime.timedelta(count)
            yield f"{date} dayOfWeek", day.isoweekday() % 7 + 1
            yield f"{date} dayOfYear", day.timetuple().tm_yday
            year, week, weekday = day.isocalendar()
            yield f"(Date year: {year} week: {week} day: {weekday}) yyyymmdd", day

        self.check(cases, TZ="America/Havana")

    def test_zones(self):
        for name in ZONES:
            zone = zoneinfo.ZoneInfo(name)

            def cases(name=name, zone=zone):
                # Most clocks change in the small hours of a Sunday in these months.
                month = self.random.choice([3, 4, 10, 11])
                first = datetime.datetime(self.random.randint(1975, 2100), month, 1, tzinfo=zone)
                days = 6 - first.weekday() + 7 * self.random.randint(0, 4)
                clock = first + datetime.timedelta(days, minutes=15 * self.random.randint(0, 15))
                seconds = int(clock.timestamp())
                shown = datetime.datetime.fromtimestamp(seconds, zone).isoformat()
                yield f"'{clock:%Y-%m-%dT%H:%M}' asDateAndTime", shown
                yield f"(DateAndTime fromUnixTime: {seconds}) asUTC inZone: '{name}'", shown

            with self.subTest(name):
                self.check(cases, TZ=name)

    def test_money_follows_the_locale_and_nothing_else_does(self):
        code = ["-1234.5 asCurrency: 'EUR'", "1234.5", "'1234.5' asNumber * 2"]
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(
                ["localedef", "-i", "de_DE", "-f", "ISO-8859-15", f"{folder}/de_DE"], check=True
            )
            # glibc's newlocale() leaks its copy of LOCPATH.
            german = evaluate(code, LOCPATH=folder, LC_ALL="de_DE", LSAN_OPTIONS="detect_leaks=0")
        self.assertEqual(german, ["-1.234,50\N{NO-BREAK SPACE}€", "1234.5", "2469.0"])
        self.assertEqual(evaluate(code, LC_ALL="C")[0], "-€1,234.50")


if __name__ == "__main__":
    unittest.main()

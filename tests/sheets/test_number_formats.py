"""A CSV file holds each number as the spreadsheet showed it, in its country's way."""

from fractions import Fraction

import pytest

from tests.sheets.books import problems, rule, values, xlsx


def axe(price, **more):
    cells = {"Name": "Axe", "Price": price, **more}
    lines = (",".join(f'"{each}"' for each in row) for row in (cells, cells.values()))
    return rule({"weapons.csv": "\n".join(lines)})


@pytest.mark.parametrize(
    ("shown", "number"),
    [
        ("12,- €", 12),
        (" $-   ", 0),
        ("- €", 0),
        ("CHF 1'200.50", Fraction(2401, 2)),
        ("12,50 kr.", Fraction(25, 2)),
        ("1.234", Fraction(1234, 1000)),
        ("(2 + 3)", 5),
        ("1/3", Fraction(1, 3)),
    ],
)
def test_a_format_with_one_meaning_is_read(shown, number):
    assert values(axe(shown), "axe.price") == [number]


@pytest.mark.parametrize(
    ("shown", "more", "said"),
    [
        ("(5)", {}, "may mean -5"),
        ("($1,200.00)", {}, "may mean -1200"),
        ("$ (5.00)", {}, "may mean -5"),
        ("1.234 €", {}, "may mean 1234 or 1.234"),
        ("1.234", {"both_hands": "WAHR"}, "may mean 1234 or 1.234"),
        ("1.234", {"damage": "12,50 €"}, "may mean 1234 or 1.234"),
        ("1.234", {"damage": "1.000.000"}, "may mean 1234 or 1.234"),
        ("01/03", {}, "is a date"),
        ("12-01", {}, "is a date"),
        ("N/A", {}, "is no number"),
        ("1", {"bands": "30, 1,200"}, "may mean 1200 or 1.2"),
        ("1", {"bands": "1,200"}, "the two numbers 1 and 200"),
    ],
)
def test_a_format_with_two_meanings_is_named(shown, more, said):
    [found] = problems(axe(shown, **more))
    assert said in found.message and found.line == 2


def test_a_workbook_under_the_name_of_a_csv_file_is_known():
    [found] = problems(rule({"weapons.csv": xlsx({"Weapons": [["Name"], ["Axe"]]})}))
    assert found.message == "This is no CSV file, but a workbook or a pack."

import doctest
import re

import pytest

from driving.host import POLICY
from tests.deals import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_the_python_examples_run(name):
    text = (ROOT / name).read_text().replace("```", "")
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    )
    assert results.attempted > 5
    assert results.failed == 0


def test_the_documented_policy_is_the_one_that_the_browser_tests_run_under():
    assert POLICY in (ROOT / "docs" / "hosting.md").read_text()


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    ]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []

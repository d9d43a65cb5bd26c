import pytest

from tests.deals import ROOT
from tests.engine.conformance import check_all
from tests.in_pyodide import in_pyodide

CASES = ROOT.parent / "shared" / "conformance"


@pytest.mark.skipif(not CASES.is_dir(), reason="the optional folder of cases is not there")
def test_every_case_holds_natively_and_in_pyodide():
    count = check_all(CASES)
    code = "from tests.engine.conformance import check_all; print(check_all('/cases'))"
    assert int(in_pyodide(code, cases=CASES)) == count > 0

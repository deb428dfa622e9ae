"""Each page's examples run as one program, away from the checkout, and print what their comments say."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from conftest import EXAMPLES, ROOT

PYTHON = os.environ.get("CAROM_CLEAN_PYTHON", sys.executable)


@pytest.mark.parametrize("page", ["python.md", "python-batches.md"])
def test_the_examples_run(page, tmp_path):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    program = "\n".join(re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    promised = re.findall(r"^print\(.*\)  # (.*)$", program, re.MULTILINE)
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    # Given as text, so that Dask's workers do not run it again as their main module.
    done = subprocess.run([PYTHON, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == promised != []

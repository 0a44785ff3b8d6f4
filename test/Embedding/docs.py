# UNSUPPORTED: sanitized
# RUN: %python %s %kerf_source %kerf_build %t
"""Runs the commands of the pages on embedding, and checks the code they quote.

A comment before a fenced block says what it is:

    from: PATH   an excerpt of a file that another test compiles
    file: NAME   a file for the commands
    output       what the last commands printed
    slow         commands that run only with --slow

The other blocks are commands. All run in one shell.
"""

import pathlib
import re
import shlex
import shutil
import subprocess
import sys

BLOCK = re.compile(
    r"^(?:<!-- (\w+):? ?(\S*) -->\n)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL
)


def unindent(text):
    return re.sub(r"^ +", "", text, flags=re.MULTILINE)


source, build, scratch = (pathlib.Path(path) for path in sys.argv[1:4])
shutil.rmtree(scratch, ignore_errors=True)
scratch.mkdir(parents=True)
(scratch / "build").symlink_to(build)

script = ["set -euxo pipefail"]
for page in ("embedding", "extending"):
    blocks = BLOCK.findall((source / "docs" / f"{page}.md").read_text())
    assert blocks, page
    for role, path, language, text in blocks:
        if role == "from":
            original = unindent((source / path).read_text())
            assert unindent(text) in original, f"{path} does not have:\n{text}"
        elif role == "file":
            (scratch / path).write_text(text)
        elif role == "output":
            script.append(f"printf %s {shlex.quote(text)} | diff - printed")
        else:
            assert language == "sh" and role in ("", "slow"), f"untested:\n{text}"
            if role != "slow" or "--slow" in sys.argv:
                script.append(f"{{\n{text}}} > printed")
subprocess.run(["bash", "-c", "\n".join(script)], cwd=scratch, check=True)

"""Fails if a test skipped for any reason but that ../shared, which is no part of the project, is absent."""

import sys
from pathlib import Path
from xml.etree import ElementTree

reports = [*Path().glob("**/target/*-reports/TEST-*.xml")]
if not reports:
    sys.exit("no tests ran")

shared_is_absent = not Path("../shared").is_dir()
wrongly_skipped = []
for report in reports:
    for case in ElementTree.parse(report).iter("testcase"):
        for skip in case.iter("skipped"):
            reason = skip.get("message") or (skip.text or "").strip().partition("\n")[0]
            if not (shared_is_absent and "shared" in reason):
                wrongly_skipped.append(f"{case.get('classname')}.{case.get('name')} could have run, but skipped: {reason}")

sys.exit("\n".join(wrongly_skipped) or None)

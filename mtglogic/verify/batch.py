"""Verify claims one after another. One that runs out of memory is undecided, and the others are still tested."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from mtglogic.verify.claims import Claim
from mtglogic.verify.needed_rules import grounds
from mtglogic.verify.reports import verdict_data
from mtglogic.verify.verdicts import Finding, Verdict, verify
from mtglogic.workers.batches import run_all
from mtglogic.workers.supervision import Stopped

Data = dict[str, Any]


def verify_all(claims: Sequence[Claim], *, rests_on: bool, timeout: float, max_memory: int) -> Iterator[Data]:
    """Each claim's verdict as data, in order. `timeout` is for each position."""
    for index, result in run_all(partial(_verified, rests_on=rests_on, timeout=timeout), claims, max_memory=max_memory):
        yield stopped_data(claims[index], result) | {"rests_on": None} if isinstance(result, Stopped) else result


def stopped_data(claim: Claim, stopped: Stopped) -> Data:
    """The verdict on a claim whose process was stopped."""
    verdict = Verdict(claim, Finding("undecided", stopped.message), seconds=stopped.seconds)
    return verdict_data(verdict) | {"verdict": stopped.status}


def _verified(claim: Claim, rests_on: bool, timeout: float) -> Data:
    result = verdict_data(verify(claim, timeout=timeout)) | {"rests_on": None}
    if rests_on and result["verdict"] == "follows":
        result["rests_on"] = asdict(grounds(claim, timeout=timeout))
    return result

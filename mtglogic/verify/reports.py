"""Verdicts as plain data: what `--json` prints, and what the templates are given."""

from __future__ import annotations

import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from mtglogic.errors import MalformedError
from mtglogic.scenario.model import write
from mtglogic.verify.claims import Claim
from mtglogic.verify.consistency import Clash
from mtglogic.verify.drift import Drift
from mtglogic.verify.substitution import plain
from mtglogic.verify.verdicts import Verdict


def claim_data(claim: Claim) -> dict[str, Any]:
    """A claim's labels."""
    card = claim.bindings.get("card")
    return {
        "id": claim.id,
        "claim": claim.statement,
        "rulings": list(claim.rulings),
        "card": card.full_name if card else None,
        "outdated": claim.outdated,
        "negated": claim.negated,
        "file": claim.where.file,
        "line": claim.where.line,
    }


def verdict_data(verdict: Verdict) -> dict[str, Any]:
    """A verdict, with the smallest position that calls for it unless the claim follows."""
    finding, member = verdict.finding, None if verdict.kind == "follows" else verdict.member
    return claim_data(verdict.claim) | {
        "verdict": verdict.kind,
        "message": finding.message,
        "positions": verdict.size,
        "tested": dict(verdict.counts),
        "values": plain(dict(member.values)) if member else None,
        "where": str(member or ""),
        "counterexample": write(finding.counterexample) if finding.counterexample else None,
        "holds_when": finding.holds_when,
        "fails_when": finding.fails_when,
        "seconds": round(verdict.seconds, 4),
    }


def clash_data(claims: list[Claim], clash: Clash | None) -> dict[str, Any]:
    """Whether some claims are consistent."""
    return {
        "consistent": clash is None,
        "claims": list(map(claim_data, claims)),
        "clash": list(map(claim_data, clash.claims)) if clash else [],
        "outright": bool(clash and clash.outright),
        "values": plain(dict(clash.member.values)) if clash else None,
        "where": str(clash.member) if clash else "",
    }


def drift_data(found: Drift, claims: list[Claim]) -> dict[str, Any]:
    """What became of a CR number, the places that cite it, and the ledger's claims that use it."""
    touched = [{"id": claim.id, "rulings": list(claim.rulings)} for claim in claims]
    cited = [f"asp/{citation.file}:{citation.line}" for citation in found.cited]
    return asdict(found) | {"cited": cited, "claims": touched}


def scenario_text(scenario: dict[str, Any]) -> str:
    """A scenario as YAML."""
    return yaml.safe_dump(scenario, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)


def save(result: dict[str, Any], folder: Path) -> Path:
    """Write a verdict's counterexample to a new file in a folder."""
    stem = re.sub(r"[^a-z0-9]+", "-", f"{result['id']} {result['card'] or ''}".lower()).strip("-")[:100] or "claim"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path, copy = folder / f"{stem}.yaml", 1
        while path.exists():
            path = folder / f"{stem}-{(copy := copy + 1)}.yaml"
        path.write_text(scenario_text(result["counterexample"]), encoding="utf-8")
    except OSError as error:
        raise MalformedError(f"{folder}: cannot be written to: {error.strerror}") from None
    return path

"""Why a permanent is as it is, from the rules' own reports."""

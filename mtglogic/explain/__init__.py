"""Why a permanent is as it is, and what boards look like, from the rules' own reports."""

import os
from pathlib import Path

from mtglogic.machine import collect_less_often

# The tests are about the built-in cards, whatever `mtglogic cards update` has put in this user's data folder.
os.environ["MTGLOGIC_DATA"] = str(Path(__file__).with_name("no-such-folder"))
collect_less_often()
